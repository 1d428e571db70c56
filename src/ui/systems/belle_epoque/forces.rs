//! Each side's units as a list, and what can be done with one.

use super::deploy::Redeployment;
use super::use_battle;
use crate::map::Subject;
use crate::rules::belle_epoque::{Command, UnitId};
use crate::rules::scenario::BattleStage;
use crate::rules::side::{Secrets, Side};
use crate::ui::context::{Select, latest, use_game, use_session};
use crate::ui::dialogs::Dialog;
use crate::ui::systems::editing::ChooseButton;
use crate::ui::widgets::{Button, Covered, Glyph, Hint, Icon, ItemRow, KeyedList, Panel, Pips, TextField};
use leptos::prelude::*;
/// Whether whoever holds the phone may know a side's flank edge and reserve turns.
pub(super) fn use_secrets(side: Side) -> Memo<Secrets> {
    let battle = use_battle();
    let is_uncovered = use_session().select(move |session| session.shows_secrets_of(side));
    battle.select(move |battle| if is_uncovered.get() { Secrets::Shown } else { battle.secrets(side) })
}

#[component]
pub(crate) fn ForceList(side: Side) -> impl IntoView {
    let (game, battle) = (use_game(), use_battle());
    let title = battle.select(move |battle| {
        let (total, lost) = (battle.forces[side].total_sp(), battle.forces[side].lost_sp());
        let strength = if lost == 0 { total.to_string() } else { format!("{} of {total}", total - lost) };
        format!(
            "{}, {}: {strength} SP",
            battle.names()[side],
            if side == battle.attacker() { "attacking" } else { "defending" }
        )
    });
    let units = battle.select(move |battle| battle.forces[side].units.indices().collect::<Vec<_>>());
    view! {
        <Panel title colour=move || game.colour(side)>
            <Hint>{battle.select(move |battle| battle.standing_in_series(side))}</Hint>
            <Show when=move || battle.read().hides(side)>
                <Covered side noun="reserves" />
            </Show>
            <KeyedList each=move || units.get() key=|unit| *unit let:unit>
                <StrengthRow side unit />
            </KeyedList>
        </Panel>
    }
}

#[component]
fn StrengthRow(side: Side, unit: UnitId) -> impl IntoView {
    let (session, game, battle, secrets) = (use_session(), use_game(), use_battle(), use_secrets(side));
    let read = move || battle.read().forces[side].units.get(unit).cloned();
    let state = latest(untrack(read)?, read);
    let (name, left) =
        (battle.select(move |battle| battle.forces[side].name(unit)), state.select(|it| it.sp - it.lost));
    let detail = battle.select(move |battle| match left.get() {
        0 => "Destroyed".into(),
        left => format!("{left} SP, {}", battle.whereabouts(side, unit, secrets.get())),
    });
    let is_fighting =
        move || game.can_play && game.stage.get() == BattleStage::Fighting && !state.read().placement.is_off_table();
    let can_come_on = battle.select(move |battle| {
        game.can_play && secrets.get() == Secrets::Shown && battle.available(side).contains(&unit)
    });
    let whose = move || format!("{} {}", game.name(side), name.read());
    let bring_on = move || _ = session.act(|session| session.send_under_cover(Command::BringOn { side, unit }));
    Some(view! {
        <ItemRow name detail>
            <Pips left of=move || state.read().sp />
            <Show when=is_fighting>
                <StrengthButtons side unit />
            </Show>
            <Show when=move || can_come_on.get()>
                <Button name=move || format!("Bring on {} from the list", whose()) on_press=bring_on>
                    "Bring on"
                </Button>
            </Show>
            <Show when=move || game.can_play && game.is_untouched.get()>
                <ChooseButton dialog=Dialog::Place(Subject::Unit(side, unit)) name=move || format!("for {}", whose()) />
            </Show>
        </ItemRow>
    })
}

#[component]
pub(crate) fn StrengthButtons(side: Side, unit: UnitId) -> impl IntoView {
    let (session, game, battle) = (use_session(), use_game(), use_battle());
    let strength = battle
        .select(move |battle| battle.forces[side].units.get(unit).map_or((0, 0), |it| (it.sp - it.lost, it.lost)));
    let button = move |icon: Icon, command: fn(Side, UnitId) -> Command, disabled: Signal<bool>| {
        let name = move || game.current.read().describe(&command(side, unit).into());
        view! {
            <Button class="step" repeats=true name disabled on_press=move || session.send(command(side, unit))>
                <Glyph icon />
            </Button>
        }
    };
    view! {
        {button(
            Icon::Minus,
            |side, unit| Command::TakeSp { side, unit },
            Signal::derive(move || strength.get().0 == 0),
        )}
        {button(Icon::Plus, |side, unit| Command::GiveSp { side, unit }, Signal::derive(move || strength.get().1 == 0))}
    }
}

#[component]
pub(crate) fn UnitActions(side: Side, unit: UnitId) -> impl IntoView {
    let (session, game, battle) = (use_session(), use_game(), use_battle());
    view! {
        <Show when=move || game.is_untouched.get() fallback=move || view! { <StrengthRow side unit /> }>
            <Redeployment side unit />
        </Show>
        <TextField
            label="Name"
            value=battle.select(move |battle| battle.forces[side].name(unit))
            on_change=move |name: String| {
                session
                    .send(Command::Rename {
                        side,
                        unit,
                        name: name.into(),
                    })
            }
        />
    }
}
