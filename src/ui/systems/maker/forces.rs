//! Each side's units as a list, and what can be done with one.

use super::{MakerDialog, use_battle};
use crate::rules::maker::{Command, UnitId};
use crate::rules::scenario::{BattleStage, Playable};
use crate::rules::side::Side;
use crate::ui::context::{Select, latest, use_dialogs, use_game, use_session};
use crate::ui::widgets::{
    ArmSymbol, Button, DoneButton, Glyph, Hint, Icon, IconButton, ItemRow, Modal, Panel, TextField,
};
use leptos::prelude::*;

#[component]
pub(super) fn ForceList(side: Side) -> impl IntoView {
    let (game, battle) = (use_game(), use_battle());
    let groups = battle.select(move |battle| battle.forces[side].groups());
    let group = move |(heading, units): (String, Vec<UnitId>)| {
        view! {
            {(!heading.is_empty()).then(|| view! { <h3>{heading}</h3> })}
            {units.into_iter().map(|unit| view! { <UnitRow side unit /> }).collect_view()}
        }
    };
    view! {
        <Panel title=battle.select(move |battle| battle.army_title(side)) colour=move || game.colour(side)>
            <Show when=move || groups.read().is_empty()>
                <Hint>"This maker rolls no troops for this side. You can pick an army of your own under Options."</Hint>
            </Show>
            {move || groups.get().into_iter().map(group).collect_view()}
        </Panel>
    }
}

#[component]
fn UnitRow(side: Side, unit: UnitId) -> impl IntoView {
    let (session, dialogs, game, battle) = (use_session(), use_dialogs(), use_game(), use_battle());
    let read = move || battle.read().forces[side].units.get(unit).cloned();
    let (state, name) = (latest(untrack(read)?, read), battle.select(move |battle| battle.forces[side].name(unit)));
    let particulars = battle.select(move |battle| battle.particulars(side, unit));
    let detail = state.select(move |unit| {
        let strength = match unit.lost {
            0 => format!("{} SP", unit.sp),
            _ if unit.is_destroyed() => "Destroyed".into(),
            lost => format!("{} of {} SP", unit.sp - lost, unit.sp),
        };
        [strength, particulars.get()].join(". ").trim_end_matches(". ").to_owned()
    });
    let is_fighting = move || game.can_play && game.stage.get() == BattleStage::Fighting;
    let described = move |command: Command| Signal::derive(move || battle.read().describe(&command));
    let step = move |icon: Icon, command: Command, disabled: Signal<bool>| {
        view! {
            <Button
                class="step"
                repeats=true
                name=described(command.clone())
                disabled
                on_press=move || session.send(command.clone())
            >
                <Glyph icon />
            </Button>
        }
    };
    let strength = move || {
        view! {
            {step(Icon::Minus, Command::TakeSp { side, unit }, Signal::derive(move || state.read().is_destroyed()))}
            {step(Icon::Plus, Command::GiveSp { side, unit }, Signal::derive(move || state.read().lost == 0))}
        }
    };
    let rename = move || dialogs.open(MakerDialog::Unit(side, unit));
    Some(view! {
        <div class="unit-row">
            {move || view! { <ArmSymbol symbol=state.read().symbol() /> }} <ItemRow name detail>
                <Show when=is_fighting>
                    <Show when=move || state.read().arrival.is_awaited() fallback=strength>
                        <Button
                            name=described(Command::BringOn { side, unit })
                            on_press=move || session.send(Command::BringOn { side, unit })
                        >
                            "Bring on"
                        </Button>
                    </Show>
                </Show>
                <Show when=move || game.can_play && game.is_untouched.get()>
                    <IconButton
                        icon=Icon::Edit
                        name=move || format!("Rename {} {}", game.name(side), name.read())
                        on_press=rename
                    />
                </Show>
            </ItemRow>
        </div>
    })
}

#[component]
pub(super) fn UnitActions(side: Side, unit: UnitId) -> impl IntoView {
    let (session, game, battle) = (use_session(), use_game(), use_battle());
    let rename = move |name: String| session.send(Command::Rename { side, unit, name: name.into() });
    view! {
        <Show when=move || game.stage.get() == BattleStage::Fighting>
            <UnitRow side unit />
        </Show>
        <Show when=move || game.stage.get() != BattleStage::Decided>
            <TextField
                label="Name"
                value=battle.select(move |battle| battle.forces[side].name(unit))
                on_change=rename
            />
        </Show>
    }
}

#[component]
pub(super) fn UnitDialog(side: Side, unit: UnitId) -> impl IntoView {
    view! {
        <Modal title="Rename the unit" foot=DoneButton>
            <UnitActions side unit />
        </Modal>
    }
}
