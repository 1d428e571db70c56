//! The players' own names for commanders, formations and units. An empty name brings back the usual one.

use super::use_encounter;
use crate::rules::battle::UnitId;
use crate::rules::scenario::Named;
use crate::rules::side::Side;
use crate::rules::three_table::{Group, Headquarters, Sector, ThreeTableGame, groups, home_of};
use crate::rules::words::capital;
use crate::ui::battle::NameField;
use crate::ui::context::{Select, use_game, use_map_view};
use crate::ui::widgets::{BoundChoice, DoneButton, KeyedList, Modal, labelled};
use leptos::prelude::*;

#[component]
pub(crate) fn NamesDialog() -> impl IntoView {
    let sector = RwSignal::new(Sector::from(use_map_view().shown.get_untracked()));
    view! {
        <Modal title="Names" class="tall" foot=DoneButton>
            <BoundChoice label="Table" options=|| labelled(Sector::ALL) to=sector />
            {move || Side::ALL.map(|side| view! { <DivisionNames side sector=sector.get() /> })}
        </Modal>
    }
}

#[component]
fn DivisionNames(side: Side, sector: Sector) -> impl IntoView {
    let game = use_game();
    let encounter = use_encounter();
    let map = sector.into();
    let commander = move |label: &'static str, named: Named, headquarters: Headquarters| {
        let value = encounter.select(move |it| it.commander(side, headquarters).0.to_string());
        view! { <NameField label named value /> }
    };
    let field = move |label: String, named: Named, id: UnitId, name: fn(&ThreeTableGame, UnitId) -> String| {
        view! { <NameField label named value=encounter.select(move |encounter| name(encounter, id)) /> }
    };
    let own_groups = encounter.select(move |encounter| {
        let own = groups(encounter.table(sector).force(side)).filter(|group| home_of(group.first.id) == sector);
        own.map(|group: Group| (group.kind(), group.first.formation, group.ids())).collect::<Vec<_>>()
    });
    // Only a brigade's units have names apart from its own.
    let group = move |(kind, brigade, units): (&str, Option<usize>, Vec<UnitId>)| {
        let first = *units.first()?;
        let named = brigade.map_or(Named::Unit(first), |index| Named::Formation(side, map, index));
        let unit = |(number, id)| field(format!("Unit {number}"), Named::Unit(id), id, ThreeTableGame::name_in_brigade);
        Some(view! {
            {field(capital(kind), named, first, ThreeTableGame::home_name)}
            {brigade.map(|_| view! { <div class="thirds">{(1..).zip(units).map(unit).collect_view()}</div> })}
        })
    };
    view! {
        <h3>{move || game.name(side)}</h3>
        <div class="pair">
            {commander("Corps commander", Named::Commander(side), Headquarters::Corps)}
            {commander("Divisional commander", Named::ForceCommander(side, map), Headquarters::Division(sector))}
        </div>
        <KeyedList each=move || own_groups.get() key=Clone::clone children=group />
    }
}
