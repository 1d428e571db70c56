//! The editor for a player's own roster.

use crate::rules::options::Belonging;
use crate::rules::piquet::{Arm, ArmySource, Bead, Options, Roster, RosterGroup, RosterUnit};
use crate::rules::side::Side;
use crate::rules::system::OwnArmy;
use crate::rules::words::capital;
use crate::ui::context::{ChangeKind, ListEditor, OwnOptions, RowEditor, Select, latest, use_session};
use crate::ui::widgets::{Button, Choice, EditorModal, Hint, Icon, IconButton, Look, TextField, labelled};
use leptos::prelude::*;
#[component]
pub(crate) fn RosterDialog(side: Side) -> impl IntoView {
    let (session, options) = (use_session(), OwnOptions::<Options>::from_context().current);
    let roster = latest(Roster::standard(side), move || match &options.read().armies[side] {
        ArmySource::Roster(roster) => Some(roster.clone()),
        ArmySource::Standard | ArmySource::Counts { .. } => None,
    });
    // A roster is the player's, whichever options it is opened from.
    let save = move |kind: ChangeKind, roster: Roster| {
        let army = Belonging::Army { side, army: OwnArmy::Piquet(roster) };
        session.act(|session| match kind {
            ChangeKind::Alters => _ = session.set_belonging(army),
            ChangeKind::Removes => session.replace_belonging(army),
        });
    };
    let groups = ListEditor::new(
        move || roster.read().groups.clone(),
        move |kind, groups| save(kind, Roster { groups, ..roster.get_untracked() }),
    );
    let set_chief = move |chief: RosterGroup| save(ChangeKind::Alters, Roster { chief, ..roster.get_untracked() });
    let add = move || groups.push(RosterGroup { units: vec![RosterUnit::new(Arm::Line)], ..RosterGroup::default() });
    view! {
        <EditorModal title="My roster" on_reset=move || save(ChangeKind::Removes, Roster::standard(side))>
            <Hint>"This roster is yours, for every game that you roll with it from now on."</Hint>
            <OfficerFields
                label="Commander’s name"
                group=roster.select(|roster| roster.chief.clone())
                on_change=set_chief
            />
            <For each=move || groups.entries() key=|(id, _)| *id let:entry>
                <GroupFields row=groups.row(entry) />
            </For>
            <Button on_press=add>"Add a command group"</Button>
        </EditorModal>
    }
}

#[component]
fn GroupFields(row: RowEditor<RosterGroup>) -> impl IntoView {
    let title = move || format!("Group {}", row.number.get());
    let units = ListEditor::new(
        move || row.item.read().units.clone(),
        move |kind, units| row.apply(kind, |group| group.units = units),
    );
    view! {
        <div class="roster-group" role="group" aria-label=title>
            <div class="line">
                <h3 class="grow">{title}</h3>
                <Button class="quiet danger" on_press=move || row.remove()>
                    "Remove group"
                </Button>
            </div>
            <OfficerFields
                label="Group’s name"
                group=row.item
                on_change=move |changed: RosterGroup| row.change(|group| *group = changed)
            />
            <For each=move || units.entries() key=|(id, _)| *id let:entry>
                <UnitFields row=units.row(entry) />
            </For>
            <Button on_press=move || units.push(RosterUnit::new(Arm::Line))>"Add a unit"</Button>
        </div>
    }
}

#[component]
fn OfficerFields(
    label: &'static str,
    group: Memo<RosterGroup>,
    #[prop(into)] on_change: Callback<RosterGroup>,
) -> impl IntoView {
    view! {
        <div class="pair">
            <TextField
                label
                value=move || group.read().name.to_string()
                on_change=move |name: String| {
                    on_change
                        .run(RosterGroup {
                            name: name.into(),
                            ..group.get_untracked()
                        })
                }
            />
            <BeadField
                label="Leadership"
                value=move || group.read().ld
                on_change={move |ld: Option<Bead>| {
                    on_change
                        .run(RosterGroup {
                            ld,
                            ..group.get_untracked()
                        })
                }}
            />
        </div>
    }
}

#[component]
fn UnitFields(row: RowEditor<RosterUnit>) -> impl IntoView {
    let unit = row.item;
    view! {
        <div class="roster-unit" role="group" aria-label=move || format!("Unit {}", row.number.get())>
            <TextField
                label="Name"
                placeholder=move || format!("Unit {}", row.number.get())
                value=move || unit.read().name.to_string()
                on_change=move |name: String| row.change(|unit| unit.name = name.into())
            />
            <Choice
                label="Arm"
                look=Look::Dropdown
                options=|| labelled(Arm::ALL)
                value=move || unit.read().arm
                on_change=move |arm| row.change(|unit| unit.arm = arm)
            />
            <BeadField
                label="Defence"
                value=move || unit.read().dd
                on_change={move |dd: Option<Bead>| row.change(|unit| unit.dd = dd)}
            />
            <BeadField
                label="Combat"
                value=move || unit.read().cd
                on_change={move |cd: Option<Bead>| row.change(|unit| unit.cd = cd)}
            />
            <IconButton icon=Icon::Bin name="Remove unit" on_press=move || row.remove() />
        </div>
    }
}

/// A bead, or none to have it rolled for each game.
#[component]
fn BeadField(
    label: &'static str,
    #[prop(into)] value: Signal<Option<Bead>>,
    #[prop(into)] on_change: Callback<Option<Bead>>,
) -> impl IntoView {
    let options = || {
        [(None, "Rolled".into())].into_iter().chain(Bead::ALL.map(|bead| (Some(bead), capital(bead.name())))).collect()
    };
    view! {
        <Choice label look=Look::Dropdown options value=move || value.get() on_change=move |bead| on_change.run(bead) />
    }
}
