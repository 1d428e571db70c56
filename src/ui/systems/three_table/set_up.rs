//! What goes with a table's map.

use super::forces::TableForces;
use super::use_encounter;
use crate::rules::scenario::Scenario;
use crate::rules::three_table::{Sector, TABLE, ThreeTableGame};
use crate::rules::words::{count, list};
use crate::ui::context::{Select, memo, use_map_view};
use crate::ui::widgets::Panel;
use itertools::Itertools;
use leptos::prelude::*;

#[component]
pub(crate) fn TableBriefing() -> impl IntoView {
    let (encounter, shown) = (use_encounter(), use_map_view().shown);
    let sector = memo(move |_| Sector::from(shown.get()));
    let brief = encounter.select(move |encounter| brief(encounter, sector.get()));
    let is_fighting = encounter.select(|encounter| encounter.sector_in_play().is_some());
    view! {
        <Panel title=move || format!("{} table", sector.get())>
            <p>{brief}</p>
        </Panel>
        {move || (!is_fighting.get()).then(|| view! { <TableForces sector=sector.get() /> })}
    }
}

fn brief(encounter: &ThreeTableGame, sector: Sector) -> String {
    let table = encounter.table(sector);
    let objectives = &table.battle.ground().objectives;
    let worths: Vec<String> = objectives.iter().map(|objective| objective.value.to_string()).collect();
    let objectives = match &worths[..] {
        [] => "There is no objective, so it is scored on losses alone.".into(),
        [_] => format!("It has one objective, worth {}.", count(objectives.raw[0].value.into(), "point")),
        [worth, ..] if objectives.iter().map(|objective| objective.value).all_equal() => {
            format!("It has {} objectives, worth {worth} points each.", worths.len())
        }
        _ => format!("It has {} objectives, worth {} points.", worths.len(), list(&worths)),
    };
    let when = match encounter.sector_in_play() {
        _ if table.battle.has_begun() => {
            let verdict = encounter.battle_verdict(&table.battle).unwrap_or("It is being fought".into());
            return format!("{verdict}. {objectives}");
        }
        _ if encounter.is_over() => return "It was not fought.".into(),
        None if encounter.upcoming() == Some(sector) => "Lay this table now.",
        _ => "It is fought later.",
    };
    let (size, layer) = (encounter.options.sides_and_table.ruler(TABLE).table(), encounter.names()[table.laid_by]);
    let laying = match table.is_drawn() {
        true => format!("Lay the terrain as it is drawn, on {size}."),
        false => format!("The {layer} side lays the terrain on {size}, and may move each piece within its zone."),
    };
    format!(
        "{when} {objectives} {laying} \
         Then deploy from your baselines, by your own rules. The battle lasts nine turns, and sometimes a tenth."
    )
}
