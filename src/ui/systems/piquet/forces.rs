//! The armies, and each unit's and officer's own dialog.

use super::set_up::Hands;
use super::unit_base::{BeadMark, UnitBase};
use super::{PiquetDialog, use_piquet};
use crate::rules::army::Bead;
use crate::rules::piquet::{
    Combatant, Command, Condition, Edit, Fate, Formation, GroupId, Health, Marker, OfficerId, UnitId, Whereabouts,
};
use crate::rules::scenario::BattleStage;
use crate::rules::side::Side;
use crate::rules::words::{capital, count};
use crate::ui::context::{Select, latest, use_dialogs, use_game, use_session};
use crate::ui::widgets::{
    Button, Checkbox, ChipGroup, Choice, DoneButton, Hint, KeyedList, Look, Modal, Panel, Stepper, TextField, labelled,
};
use leptos::prelude::*;
#[component]
pub(crate) fn BothArmies() -> impl IntoView {
    let stage = use_game().stage;
    let key = use_piquet().game.select(|game| match game.options.beads_only {
        true => "With beads only, you keep track of your units on the table. These are the beads that they started with: defence on the left, and combat on the right.",
        false => "A unit’s left bead rates its defence die, and its right bead its combat die. Its pips are its unit integrity.",
    });
    view! {
        <Hint>{key}</Hint>
        <div class="halves">{Side::ALL.map(|side| view! { <ArmyList side /> })}</div>
        <Show when=move || stage.get() != BattleStage::SetUp>
            <Hands />
        </Show>
    }
}

#[component]
fn ArmyList(side: Side) -> impl IntoView {
    let (context, game) = (use_game(), use_piquet().game);
    let groups = game.select(move |game| game.armies[side].groups.indices().collect::<Vec<_>>());
    let group = move |group: GroupId| {
        let units = game.select(move |game| game.armies[side].unit_ids_of(group));
        view! {
            <OfficerRow side id=OfficerId::Of(group) />
            <div class="bases">
                <KeyedList each=move || units.get() key=|id| *id let:id>
                    <UnitButton side id />
                </KeyedList>
            </div>
        }
    };
    view! {
        <Panel
            title=move || format!("{}: {}", context.name(side), count(game.read().armies[side].size(), "unit"))
            colour=move || context.colour(side)
        >
            <OfficerRow side id=OfficerId::Chief />
            <KeyedList each=move || groups.get() key=|group| *group children=group />
        </Panel>
    }
}

#[component]
fn OfficerRow(side: Side, id: OfficerId) -> impl IntoView {
    let (dialogs, can_play) = (use_dialogs(), use_game().can_play);
    let shown = use_piquet().game.select(move |game| {
        let army = &game.armies[side];
        let officer = army.officer(id)?;
        let (name, whereabouts) = match id {
            OfficerId::Chief => (army.officer_name(id), Whereabouts::Undeployed),
            OfficerId::Of(group) if !officer.commander.is_empty() => {
                (army.officer_name(id), army.groups.get(group)?.whereabouts)
            }
            OfficerId::Of(group) => (army.group_name(group), army.groups.get(group)?.whereabouts),
        };
        let place = match whereabouts {
            Whereabouts::Undeployed => "Command ".into(),
            Whereabouts::Delayed { .. } => "Delayed, ".into(),
            Whereabouts::Marching { zone, .. } => format!("Marching to {zone}, "),
            Whereabouts::Deployed(zone) => format!("From {zone}, "),
        };
        let casualty = if officer.health == Health::Fit { String::new() } else { format!(", {}", officer.health) };
        let radius = game.options.in_table_units(&format!("{}″", officer.ld.result.radius()));
        Some((name, format!("{place}radius {radius}{casualty}"), officer.ld.result))
    });
    view! {
        <Button class="officer" disabled=!can_play on_press=move || dialogs.open(PiquetDialog::Officer(side, id))>
            {move || {
                shown
                    .get()
                    .map(|(name, detail, bead)| {
                        view! {
                            <b>{name}</b>
                            <span class="muted grow">{detail}</span>
                            <BeadMark die="LD" bead />
                        }
                    })
            }}
        </Button>
    }
}

#[component]
fn UnitButton(side: Side, id: UnitId) -> impl IntoView {
    let (dialogs, can_play) = (use_dialogs(), use_game().can_play);
    let shown = use_piquet().game.select(move |game| {
        Some((game.armies[side].unit_name(id), game.combatant(side, id)?, !game.uses_roster(side)))
    });
    view! {
        <Button class="base" disabled=!can_play on_press=move || dialogs.open(PiquetDialog::Unit(side, id))>
            {move || shown.get().map(|(name, unit, is_unfollowed)| view! { <UnitBase name unit is_unfollowed /> })}
        </Button>
    }
}

#[component]
fn BeadChoice(
    label: &'static str,
    #[prop(into)] value: Signal<Bead>,
    #[prop(into)] on_change: Callback<Bead>,
) -> impl IntoView {
    view! {
        <Choice
            label
            options=|| labelled(Bead::ALL)
            value=move || value.get()
            on_change=move |bead| on_change.run(bead)
        />
    }
}

#[component]
pub(crate) fn OfficerDialog(side: Side, id: OfficerId) -> impl IntoView {
    let (session, context, game) = (use_session(), use_game(), use_piquet().game);
    let read = move || game.read().armies[side].officer(id).cloned();
    let officer = latest(untrack(read)?, read);
    let health = move || {
        (!context.is_untouched.get()).then(|| {
            view! {
                <Choice
                    label="Health"
                    options=|| labelled(Health::ALL)
                    value=move || officer.read().health
                    on_change=move |health| {
                        session
                            .send(Command::SetHealth {
                                side,
                                officer: id,
                                health,
                            })
                    }
                />
            }
        })
    };
    Some(view! {
        <Modal title=move || game.read().armies[side].officer_name(id) foot=DoneButton>
            <Show when=move || context.stage.get() != BattleStage::Decided>
                {health}
                <BeadChoice
                    label="Leadership die (LD)"
                    value=move || officer.read().ld.result
                    on_change=move |bead: Bead| {
                        session
                            .send(Edit::ChooseLeadership {
                                side,
                                officer: id,
                                bead,
                            })
                    }
                />
            </Show>
            <TextField
                label="Name"
                value=move || officer.read().name.to_string()
                on_change=move |name: String| {
                    session
                        .send(Command::RenameOfficer {
                            side,
                            officer: id,
                            name: name.into(),
                        })
                }
            />
        </Modal>
    })
}

#[component]
pub(crate) fn UnitDialog(side: Side, id: UnitId) -> impl IntoView {
    let (session, context, game) = (use_session(), use_game(), use_piquet().game);
    let read = move || game.read().combatant(side, id);
    let (unit, name) = (latest(untrack(read)?, read), game.select(move |game| game.armies[side].unit_name(id)));
    let has_state = game.select(move |game| game.uses_roster(side) && context.stage.get() != BattleStage::Decided);
    let state = move || has_state.get().then(|| view! { <UnitState side id unit /> });
    let choose = move |cd, dd| session.send(Edit::ChooseBeads { side, unit: id, cd, dd });
    Some(view! {
        <Modal title=name foot=DoneButton>
            <Show when=move || context.is_untouched.get() fallback=state>
                <BeadChoice
                    label="Defence die (DD)"
                    value=move || unit.get().dd
                    on_change=move |dd: Bead| choose(unit.get().cd, dd)
                />
                <BeadChoice
                    label="Combat die (CD)"
                    value=move || unit.get().cd
                    on_change=move |cd: Bead| choose(cd, unit.get().dd)
                />
            </Show>
            <TextField
                label="Name"
                value=name
                on_change=move |name: String| {
                    session
                        .send(Command::RenameUnit {
                            side,
                            unit: id,
                            name: name.into(),
                        })
                }
            />
        </Modal>
    })
}

#[component]
fn UnitState(side: Side, id: UnitId, unit: Memo<Combatant>) -> impl IntoView {
    let (session, now) = (use_session(), move || unit.get().condition);
    let correct = move |condition| session.send(Command::SetCondition { side, unit: id, condition });
    let marker = move |marker: Marker| {
        view! {
            <Button class="chip" pressed=move || now().has(marker) on_press=move || correct(now().toggled(marker))>
                {capital(marker.name())}
            </Button>
        }
    };
    view! {
        <FormationChoice
            unit
            on_change=move |formation: Formation| {
                session
                    .send(Command::Form {
                        side,
                        unit: id,
                        formation,
                    })
            }
        />
        <Checkbox
            checked=move || now().led
            on_change=move |led: bool| {
                session
                    .send(Command::Attach {
                        side,
                        unit: id,
                        led,
                    })
            }
        >
            "Its officer is with it. In play he joins for 1 IP, on a Leadership card."
        </Checkbox>
        <h3>"Corrections"</h3>
        <Stepper
            label="Unit integrity (UI) lost"
            value=move || i32::from(now().lost)
            range=0..=i32::from(unit.get_untracked().full_integrity())
            on_change=move |lost: i32| correct(Condition {
                lost: lost as u8,
                ..now()
            })
        />
        <ChipGroup label="State">
            {[Marker::Disordered, Marker::Shaken, Marker::Unloaded, Marker::Led].map(marker)}
        </ChipGroup>
        <Choice
            label="Fate"
            options=|| labelled(Fate::ALL)
            value=move || now().fate
            on_change=move |fate| correct(now().with_fate(fate))
        />
    }
}

#[component]
pub(crate) fn FormationChoice(unit: Memo<Combatant>, #[prop(into)] on_change: Callback<Formation>) -> impl IntoView {
    view! {
        <Choice
            label="Formation"
            look=Look::Dropdown
            options=move || labelled(Formation::open_to(unit.get().arm).iter().copied())
            value=move || unit.get().formation()
            on_change=move |formation| on_change.run(formation)
        />
    }
}
