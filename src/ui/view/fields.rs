//! The ways of entering a value. Each acts at once, so no form has to be submitted.

use super::action::Action;
use super::*;
use crate::rules::words::NAME_LIMIT;
use crate::ui::state::State;
use std::rc::Rc;

fn input(kind: &str) -> View {
    words("input", "", "").with("type", kind).with("autocomplete", "off")
}

fn labelled(label: &str, control: View) -> View {
    tag("label", "field", views![span("", label), control])
}

/// A search field acts on every key, and any other when it is left.
fn typed(kind: &str, label: &str, value: &str, limit: usize, action: Box<dyn Action>) -> View {
    let limit = if limit > 0 { limit.to_string() } else { String::new() };
    labelled(label, input(kind).with("maxlength", &limit).holding("value", value).acting(action))
}

pub(crate) fn name_field(label: &str, value: &str, set: impl Fn(&mut State, String) + 'static) -> View {
    text_field(label, value, NAME_LIMIT, set)
}

/// A `limit` of 0 is none.
pub(crate) fn text_field(label: &str, value: &str, limit: usize, set: impl Fn(&mut State, String) + 'static) -> View {
    typed("text", label, value, limit, Box::new(move |state: &mut State, text: &str| set(state, text.trim().into())))
}

pub(crate) fn search_field(label: &str, value: &str, set: fn(&mut State, String)) -> View {
    typed("search", label, value, 0, Box::new(move |state: &mut State, text: &str| set(state, text.into())))
}

/// The file that is chosen arrives as a [`BrowserEvent`](crate::browser::device::BrowserEvent).
pub(crate) fn file_field(label: &str) -> View {
    tag("label", "file", views![input("file"), text(label)])
}

fn tick(input: View, label: &str, checked: bool, action: Box<dyn Action>) -> View {
    let input = input.holding("checked", if checked { "checked" } else { "" });
    tag("label", "tick", views![input.acting(action), span("", label)])
}

pub(crate) fn checkbox(label: &str, checked: bool, set: impl Fn(&mut State, bool) + 'static) -> View {
    tick(input("checkbox"), label, checked, Box::new(move |state: &mut State, _: &str| set(state, !checked)))
}

pub(crate) fn radios(label: &str, options: &[&str], chosen: usize, set: impl Fn(&mut State, usize) + 'static) -> View {
    radios_of(label, options, chosen, Rc::new(set))
}

fn radios_of(label: &str, options: &[&str], chosen: usize, set: Setter<usize>) -> View {
    let radio = |(index, option): (usize, &&str)| {
        let set = set.clone();
        let choose = move |state: &mut State, _: &str| set.set(state, index);
        tick(input("radio").with("name", label), option, index == chosen, Box::new(choose))
    };
    div("", each(options.iter().enumerate(), radio)).role("radiogroup", label)
}

/// Buttons side by side, of which one is pressed.
pub(crate) fn chips(label: &str, options: &[&str], chosen: usize, set: impl Fn(&mut State, usize) + 'static) -> View {
    chips_of(label, options, chosen, Rc::new(set))
}

fn chips_of(label: &str, options: &[&str], chosen: usize, set: Setter<usize>) -> View {
    let one = |(index, option): (usize, &&str)| {
        let set = set.clone();
        chip(option, index == chosen).on(move |state| set.set(state, index))
    };
    chip_group(label, each(options.iter().enumerate(), one))
}

pub(crate) fn chip_group(label: &str, chips: Views) -> View {
    group("chips", label, views![span("legend", label), chips])
}

/// A drop-down list, for more options than fit side by side.
pub(crate) fn select(label: &str, options: &[&str], chosen: usize, set: impl Fn(&mut State, usize) + 'static) -> View {
    select_of(label, options, chosen, Rc::new(set))
}

fn select_of(label: &str, options: &[&str], chosen: usize, set: Setter<usize>) -> View {
    let option = |(index, name): (usize, &&str)| words("option", "", name).with("value", &index.to_string());
    let choose = move |state: &mut State, index: &str| set.set(state, index.parse().unwrap_or(0));
    let select = tag("select", "", each(options.iter().enumerate(), option)).with("aria-label", label);
    labelled(label, select.holding("value", &chosen.to_string()).acting(Box::new(choose)))
}

/// A number between two buttons, which give the number one lower or one higher.
pub(crate) fn stepper(
    label: &str,
    value: i32,
    (least, most): (i32, i32),
    set: impl Fn(&mut State, i32) + 'static,
) -> View {
    stepper_showing(label, &value.to_string().replace('-', "−"), value, (least, most), Rc::new(set))
}

pub(crate) fn stepper_showing(
    label: &str,
    shown: &str,
    value: i32,
    (least, most): (i32, i32),
    set: Setter<i32>,
) -> View {
    let step = |sign: &str, verb: &str, to: i32| {
        let set = set.clone();
        button(sign)
            .class("step")
            .label(&format!("{label}: {verb}"))
            .enabled((least..=most).contains(&to))
            .on(move |state| set.set(state, to))
    };
    div(
        "line stepper",
        views![
            span("grow", label),
            step("−", "less", value - 1),
            words("output", "", shown),
            step("+", "more", value + 1),
        ],
    )
}

pub(crate) fn names<T>(items: impl IntoIterator<Item = T>, name: fn(T) -> &'static str) -> Vec<&'static str> {
    items.into_iter().map(name).collect()
}

pub(crate) fn borrowed(names: &[String]) -> Vec<&str> {
    names.iter().map(String::as_str).collect()
}
