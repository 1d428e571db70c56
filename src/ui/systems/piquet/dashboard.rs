//! A turn: the card, what can be done on it, the last result, and what follows from that.

use super::banks::BankCovers;
use super::calculator::{CalculatorDialog, TestButton};
use super::intent::GeneralsIntent;
use super::{PiquetContext, scroll_up_when, use_piquet};
use crate::rules::piquet::{AwaitedChoice, Calculator, CombatTest, Command, PiquetGame, TestKind};
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::side::Side;
use crate::rules::system::{self, Game};
use crate::ui::battle::{CommandButton, Corrections, Decisions, LatestNews, Objectives};
use crate::ui::context::{Select, use_dialogs, use_game, use_session};
use crate::ui::widgets::{Button, Checkbox, ChipGroup, GridTable, Now, Panel, Pips, Show, Stepper};
use leptos::prelude::*;

/// More IP than this are shown only as a number.
const MOST_PIPS: u8 = 20;

#[component]
pub(crate) fn TurnDashboard() -> impl IntoView {
    let (context, game) = (use_game(), use_piquet().game);
    let question = game.select(question);
    let choices = game.select(|game| {
        let own_cards = game.nameable_cards().into_iter().map(Command::NameCard).chain([Command::EndTurn]);
        let commands = if game.next().is_none() { game.choices() } else { own_cards.collect() };
        commands.into_iter().map(system::Command::from).collect::<Vec<_>>()
    });
    let other_choices =
        context.current.select(|current| if current.next().is_none() { Vec::new() } else { Game::choices(current) });
    let lists_cards = game.select(|game| !game.nameable_cards().is_empty() && game.checks_to_choose_from().is_empty());
    // The objectives are at the foot of the dashboard, and the next card or result is at its top.
    scroll_up_when(
        game.select(|game| (game.battle.turn, game.state.initiatives.clone(), game.state.awaited, game.owed_test())),
    );
    let has_no_ip = game
        .select(|game| game.state.awaited.is_some() || game.state.active().is_none_or(|initiative| initiative.ip == 0));
    let others = [TestKind::Pursuit, TestKind::Casualty, TestKind::Contact];
    view! {
        <GeneralsIntent />
        <Show when=move || question.read().is_some() fallback=FaceUpCard>
            <Now heading=move || question.get().unwrap_or_default()>
                <div class="answers" class:card-names=lists_cards>
                    <Decisions commands=choices />
                </div>
            </Now>
        </Show>
        <div class="actions">
            {[TestKind::Fire, TestKind::Melee, TestKind::Rally].map(|kind| view! { <TestButton kind /> })}
            <CommandButton command=Command::SpendIp disabled=has_no_ip />
        </div>
        <FollowUps />
        <Decisions commands=other_choices />
        <LatestNews />
        <BankCovers />
        <ChipGroup label="Other tests">{others.map(|kind| view! { <TestButton kind /> })}</ChipGroup>
        <Panel title="Who holds the objectives">
            <Objectives />
        </Panel>
    }
}

/// The choice that play waits for, if there is one.
fn question(game: &PiquetGame) -> Option<String> {
    let names = game.names();
    let check = game.owed_test().filter(CombatTest::lacks_officer);
    Some(match game.in_play()?.awaited {
        Some(AwaitedChoice::First { winner, ip }) => {
            format!("Both sides have {ip} IP. {}: who goes first?", names[winner])
        }
        Some(AwaitedChoice::Wild(side)) => format!("{}: which card is it to be?", names[side]),
        Some(AwaitedChoice::Arrival(side, group)) => {
            format!("{}: where does {} arrive?", names[side], game.group_name(side, group))
        }
        None => match check {
            Some(check) => format!("{}: which officer is with that unit?", names[check.side]),
            None if game.nameable_cards().is_empty() => return None,
            None => "Which card did you turn?".into(),
        },
    })
}

/// Large enough to read across the table, with the numbers that it calls for.
#[component]
fn FaceUpCard() -> impl IntoView {
    let (context, game) = (use_game(), use_piquet().game);
    let (side, ip) = (
        game.select(|game| Some(game.state.active()?.side)),
        game.select(|game| game.state.active().map_or(0, |it| it.ip)),
    );
    let card = game.select(move |game| game.state.showing[side.get()?]);
    let blundered = game.select(move |game| {
        let side = side.get()?;
        Some(format!(" Blundered: {}.", game.group_list(side, &game.state.blundered[side])?))
    });
    let title = game.select(move |game| match (card.get(), side.get()) {
        (Some(card), _) => game.options.card_name(card),
        (None, Some(_)) => "No card yet".into(),
        (None, None) => "Roll for initiative".into(),
    });
    let text = game.select(move |game| match card.get() {
        Some(card) => game.options.card_effect(card),
        None => "The winner spends initiative points (IP) to turn cards, and to act on each.".into(),
    });
    let corner = move || {
        let whose = side.get().map(|side| format!("{} · ", context.name(side))).unwrap_or_default();
        format!("{whose}turn {}", game.read().battle.turn)
    };
    let figures = game.select(move |game| card.get()?.figures(&game.options));
    let pips = move || ip.get().min(MOST_PIPS);
    view! {
        <section
            class=move || side.get().map_or("face-up".into(), |side| context.tinted("face-up", side))
            class:back=move || card.get().is_none()
        >
            <div class="top">
                <span class="corner">{corner}</span>
                <Pips left=pips of=pips />
                <b>{move || side.get().map(|_| format!("{} IP", ip.get()))}</b>
            </div>
            <h2 aria-live="polite">{title}</h2>
            <p>{text}{blundered}</p>
            {move || figures.get().map(|grid| view! { <GridTable grid /> })}
        </section>
    }
}

/// The tests that the last ones led to, each with its side and its units.
#[component]
fn FollowUps() -> impl IntoView {
    let (dialogs, context, PiquetContext { game, calculator, .. }) = (use_dialogs(), use_game(), use_piquet());
    // A check that lacks its officer is asked about above.
    let owed =
        game.select(|game| game.follow_ups().into_iter().filter(|test| !test.lacks_officer()).collect::<Vec<_>>());
    let button = move |test: CombatTest| {
        let (title, is_optional, detail) = (test.invitation(), !test.is_owed(), game.read().parties(&test));
        let open = move || {
            calculator.set(Calculator::ready(test.clone(), Some(&game.read())));
            dialogs.open(CalculatorDialog);
        };
        view! {
            <Button class=if is_optional { "" } else { "primary" } disabled=!context.can_play on_press=open>
                <b>{title}</b>
                " "
                <small>{detail}</small>
            </Button>
        }
    };
    view! { <div class="follow-ups">{move || owed.get().into_iter().rev().map(button).collect_view()}</div> }
}

#[component]
pub(crate) fn OwnCardsCheckbox() -> impl IntoView {
    let session = use_session();
    view! {
        <Checkbox
            checked=use_piquet().game.select(|game| game.options.own_cards)
            on_change=move |own: bool| session.send(Command::OwnCards { own })
        >
            "We turn sequence cards of our own"
        </Checkbox>
    }
}

#[component]
pub(crate) fn PlayCorrections() -> impl IntoView {
    let session = use_session();
    let context = use_game();
    let game = use_piquet().game;
    let initiative = move |side: Side| {
        let value = game.select(move |game| game.state.ip(side) as i32);
        let set = move |to: i32| session.send(Command::AdjustIp { side, change: (to - value.get()) as i8 });
        view! { <Stepper label=move || format!("{} IP", context.name(side)) value range=0..=999 on_change=set /> }
    };
    view! {
        <Corrections
            score_name="AMP"
            hint="The journal marks each one. To correct a unit or an officer, tap it under Forces."
            endings=vec![Command::Pass.into(), Command::Stop.into()]
        >
            {Side::ALL.map(initiative)}
        </Corrections>
    }
}
