//! The ways of entering a value. Each acts at once, so no form has to be submitted.

use super::act;
use super::state::State;
use super::widgets::*;
use crate::rules::words::NAME_LIMIT;
use leptos::prelude::AriaAttributes;
use leptos::prelude::{ElementChild, IntoAny, OnAttribute, PropAttribute, event_target, event_target_value, view};
use std::rc::Rc;
use web_sys::HtmlInputElement;

struct Input<'a> {
    kind: &'static str,
    /// Radio buttons of one group share it.
    name: &'a str,
    value: &'a str,
    checked: bool,
    limit: usize,
}

const TEXT: Input = Input { kind: "text", name: "field", value: "", checked: false, limit: NAME_LIMIT };

/// A search field acts on every key, and any other when it is left.
#[inline(never)]
fn input(Input { kind, name, value, checked, limit }: Input, set: Setter<(String, bool)>) -> View {
    let react = move |live: bool| {
        let set = set.clone();
        move |event: leptos::ev::Event| {
            let input = event_target::<HtmlInputElement>(&event);
            if live == (kind == "search") && kind != "file" {
                act(&|state| set(state, (input.value(), input.checked())));
            }
        }
    };
    view! {
        <input
            type=kind.to_owned()
            name=name.to_owned()
            maxlength=(limit > 0).then(|| limit.to_string())
            autocomplete="off".to_owned()
            prop:value=value.to_owned()
            prop:checked=checked
            on:change=react(false)
            on:input=react(true)
        />
    }
    .into_any()
}

fn labelled(label: &str, control: View) -> View {
    tag("LABEL", "field", vec![span("", label), control])
}

pub(super) fn name_field(label: &str, value: &str, set: impl Fn(&mut State, String) + 'static) -> View {
    text_field(label, value, NAME_LIMIT, set)
}

/// A `limit` of 0 is none.
pub(super) fn text_field(label: &str, value: &str, limit: usize, set: impl Fn(&mut State, String) + 'static) -> View {
    labelled(
        label,
        input(Input { value, limit, ..TEXT }, Rc::new(move |state, (text, _)| set(state, text.trim().into()))),
    )
}

pub(super) fn search_field(label: &str, value: &str, set: fn(&mut State, String)) -> View {
    labelled(
        label,
        input(Input { kind: "search", value, limit: 0, ..TEXT }, Rc::new(move |state, (text, _)| set(state, text))),
    )
}

/// The file that is chosen arrives as a [`Happening`](crate::browser::device::Happening).
pub(super) fn file_field(label: &str) -> View {
    tag("LABEL", "file", vec![input(Input { kind: "file", limit: 0, ..TEXT }, Rc::new(|_, _| {})), text(label)])
}

fn tick(kind: &'static str, name: &str, label: &str, checked: bool, set: Setter<(String, bool)>) -> View {
    tag("LABEL", "tick", vec![input(Input { kind, name, checked, limit: 0, ..TEXT }, set), span("", label)])
}

pub(super) fn checkbox(label: &str, checked: bool, set: impl Fn(&mut State, bool) + 'static) -> View {
    tick("checkbox", "switch", label, checked, Rc::new(move |state, (_, checked)| set(state, checked)))
}

pub(super) fn radios(label: &str, options: &[&str], chosen: usize, set: impl Fn(&mut State, usize) + 'static) -> View {
    let set: Setter<usize> = Rc::new(set);
    let radio = |(index, option): (usize, &&str)| {
        let set = set.clone();
        tick("radio", label, option, index == chosen, Rc::new(move |state, _| set(state, index)))
    };
    element("DIV", "", "radiogroup", label, each(options.iter().enumerate(), radio))
}

/// Buttons side by side, of which one is pressed.
pub(super) fn chips(label: &str, options: &[&str], chosen: usize, set: impl Fn(&mut State, usize) + 'static) -> View {
    chips_of(label, options, chosen, Rc::new(set))
}

#[inline(never)]
fn chips_of(label: &str, options: &[&str], chosen: usize, set: Setter<usize>) -> View {
    let chip = |(index, option): (usize, &&str)| {
        let set = set.clone();
        button(option).class("chip").pressed(index == chosen).on(move |state| set(state, index))
    };
    chip_group(label, each(options.iter().enumerate(), chip))
}

pub(super) fn chip_group(label: &str, chips: Views) -> View {
    element("DIV", "chips", "group", label, views![span("legend", label), chips])
}

/// A drop-down list, for more options than fit side by side.
pub(super) fn select(label: &str, options: &[&str], chosen: usize, set: impl Fn(&mut State, usize) + 'static) -> View {
    labelled(label, select_of(label, options, chosen, Rc::new(set)))
}

#[inline(never)]
fn select_of(label: &str, options: &[&str], chosen: usize, set: Setter<usize>) -> View {
    let option = |(index, name): (usize, &&str)| {
        view! { <option value=index.to_string() prop:selected={index == chosen}>{(*name).to_owned()}</option> }
            .into_any()
    };
    let change = move |event| act(&|state| set(state, event_target_value(&event).parse().unwrap_or(0)));
    view! { <select aria-label=label.to_owned() on:change=change>{each(options.iter().enumerate(), option)}</select> }
        .into_any()
}

/// A number between two buttons, which give the number one lower or one higher.
pub(super) fn stepper(
    label: &str,
    value: i32,
    (least, most): (i32, i32),
    set: impl Fn(&mut State, i32) + 'static,
) -> View {
    stepper_showing(label, &value.to_string().replace('-', "−"), value, (least, most), Rc::new(set))
}

#[inline(never)]
pub(super) fn stepper_showing(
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
            .on(move |state| set(state, to))
    };
    div(
        "line stepper",
        vec![
            span("grow", label),
            step("−", "less", value - 1),
            words("OUTPUT", "", shown),
            step("+", "more", value + 1),
        ],
    )
}

pub(super) fn names<T>(items: impl IntoIterator<Item = T>, name: fn(T) -> &'static str) -> Vec<&'static str> {
    items.into_iter().map(name).collect()
}

pub(super) fn borrowed(names: &[String]) -> Vec<&str> {
    names.iter().map(String::as_str).collect()
}
