//! The players' own names for commanders, formations and units. An empty name brings back the usual one.

use super::use_encounter;
use crate::rules::side::Side;
use crate::rules::three_table::{Command, FormationId, Headquarters, Named, Sector, Troops, UnitId};
use crate::rules::words::capital;
use crate::ui::context::{Select, use_game, use_map_view, use_session};
use crate::ui::widgets::{Choice, DoneButton, KeyedList, Modal, TextField, labelled};
use leptos::prelude::*;
#[component]
pub(crate) fn NamesDialog() -> impl IntoView {
    let sector = RwSignal::new(Sector::from(use_map_view().shown.get_untracked()));
    view! {
        <Modal title="Names" class="tall" foot=DoneButton>
            <Choice
                label="Table"
                options=|| labelled(Sector::ALL)
                value=move || sector.get()
                on_change=move |to| sector.set(to)
            />
            <KeyedList
                each=move || Side::ALL.map(|side| (side, sector.get()))
                key=|division| *division
                children=|(side, sector)| {
                    view! { <DivisionNames side sector /> }
                }
            />
        </Modal>
    }
}

#[component]
fn DivisionNames(side: Side, sector: Sector) -> impl IntoView {
    let (session, game, encounter) = (use_session(), use_game(), use_encounter());
    let field = move |label: String, named: Named, value: Memo<String>| {
        view! {
            <TextField
                label
                value
                on_change=move |name: String| {
                    session
                        .send(Command::Rename {
                            named,
                            name: name.into(),
                        })
                }
            />
        }
    };
    let division = encounter.select(move |encounter| encounter.table(sector).divisions[side].clone());
    let formation = move |(index, troops, units): (usize, Troops, u8)| {
        let id = FormationId { side, home: sector, index };
        let unit = move |unit: u8| {
            let name =
                division.select(move |it| it.formations.get(index).map(|it| it.unit_name(unit)).unwrap_or_default());
            field(format!("Unit {}", unit + 1), Named::Unit(UnitId { formation: id, index: unit }), name)
        };
        view! {
            {field(capital(troops.name()), Named::Formation(id), division.select(move |it| it.formation_name(index)))}
            {(units > 0).then(|| view! { <div class="thirds">{(0..units).map(unit).collect_view()}</div> })}
        }
    };
    // Only a brigade's units have names apart from its own.
    let formations = division.select(|division| {
        let formations = division.formations.iter().enumerate();
        formations
            .map(|(index, it)| (index, it.troops, if it.is_brigade() { it.size() } else { 0 }))
            .collect::<Vec<_>>()
    });
    let chief = encounter.select(move |encounter| encounter.corps_commanders[side].name.to_string());
    view! {
        <h3>{move || game.name(side)}</h3>
        <div class="pair">
            {field("Corps commander".into(), Named::Commander(side, Headquarters::Corps), chief)}
            {field(
                "Divisional commander".into(),
                Named::Commander(side, Headquarters::Division(sector)),
                division.select(|division| division.commander.name.to_string()),
            )}
        </div>
        <KeyedList each=move || formations.get() key=|formation| *formation children=formation />
    }
}
