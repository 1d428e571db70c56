//! Choosing the general's side, his difficulty and his move rates.

use leptos::prelude::*;

use super::orders::{ToDo, to_do_first};
use crate::rules::general::{Difficulty, Rates};
use crate::rules::options::SidesAndTable;
use crate::rules::side::Side;
use crate::session::Scope;
use crate::ui::context::{Binding, Select, bind, use_game, use_options, use_session};
use crate::ui::widgets::{BoundChoice, Choice, Hint, Panel, Show, Stepper, labelled};

/// A solo game's set-up: who plays which side, and where the general has deployed.
#[component]
pub(crate) fn GeneralBeforePlay() -> impl IntoView {
    let (session, game) = (use_session(), use_game());
    let current = game.select(|game| game.options().sides_and_table().clone());
    let to_do = game.current.select(to_do_first);
    let setup =
        bind(move || current.get(), move |changed| session.act(|it| it.set_sides_and_table(Scope::Game, changed)));
    let sides = move || Side::ALL.map(|side| (Some(side), game.name(side))).into();
    let take_side = move |side: Option<Side>| setup.change(|it| it.solo = side.map(Side::enemy));
    let is_solo = current.select(move |it| it.solo.is_some() && game.can_play);
    let has_news = move || game.is_untouched.get() || !to_do.read().is_empty();
    view! {
        <Show when=move || is_solo.get() && has_news()>
            <Panel title="Solo">
                <Show when=move || game.is_untouched.get()>
                    <Choice
                        label="You play"
                        options=sides
                        value=move || current.read().solo.map(Side::enemy)
                        on_change=take_side
                    />
                </Show>
                <BoundChoice
                    label="Difficulty"
                    options=|| labelled(Difficulty::ALL)
                    to=setup.field(|it| &mut it.difficulty)
                />
                <ToDo sentences=to_do />
                <Hint>
                    "The enemy general has a secret plan. He gives the orders, and you move his figures by your own rules."
                </Hint>
            </Panel>
        </Show>
    }
}

/// The general's difficulty and stand-in rates, among a game's or a system's options.
#[component]
pub(crate) fn SoloFields(setup: impl Binding<SidesAndTable>) -> impl IntoView {
    let options = use_options().current;
    let usual = options.select(|options| Rates::usual(options.shared().has_squares()));
    let rates = move || setup.value().rates.unwrap_or(usual.get());
    let rate = move |label: &'static str, field: fn(&mut Rates) -> &mut u8| {
        let set = move |to: i32| {
            let mut changed = rates();
            *field(&mut changed) = to as u8;
            setup.change(|it| it.rates = Some(changed).filter(|&changed| changed != usual.get()));
        };
        view! {
            <Stepper
                label
                value=move || i32::from(*field(&mut rates()))
                range=1..=Rates::MOST.into()
                on_change=set
                words=move |rate: i32| options.read().shared().say_rate(rate as u8)
            />
        }
    };
    view! {
        <BoundChoice label="Difficulty" options=|| labelled(Difficulty::ALL) to=setup.field(|it| &mut it.difficulty) />
        <Hint>"The general reckons with these stand-ins. Set them to suit your rules."</Hint>
        {rate("Foot move", |rates| &mut rates.foot)}
        {rate("Horse move", |rates| &mut rates.horse)}
        {rate("Gun move", |rates| &mut rates.guns)}
        {rate("Foot range", |rates| &mut rates.foot_range)}
        {rate("Gun range", |rates| &mut rates.gun_range)}
    }
}
