//! What goes with a table's map.

use super::forces::TableForces;
use super::use_encounter;
use crate::rules::scenario::Scenario;
use crate::rules::three_table::{Sector, TABLE, ThreeTableGame};
use crate::rules::words::list;
use crate::ui::context::{Select, memo, use_map_view};
use crate::ui::widgets::Panel;
use itertools::Itertools;
use leptos::prelude::*;
#[component]
pub(crate) fn TableBriefing() -> impl IntoView {
    let (encounter, shown) = (use_encounter(), use_map_view().shown);
    let sector = memo(move |_| Sector::from(shown.get()));
    let brief = encounter.select(move |encounter| brief(encounter, sector.get()));
    let is_fighting = encounter.select(|encounter| encounter.battle().is_some());
    view! {
        <Panel title=move || format!("{} table", sector.get())>
            <p>{brief}</p>
        </Panel>
        {move || (!is_fighting.get()).then(|| view! { <TableForces sector=sector.get() /> })}
    }
}

fn brief(encounter: &ThreeTableGame, sector: Sector) -> String {
    let table = encounter.table(sector);
    let worths: Vec<String> = table.objectives().iter().map(|(_, worth)| worth.to_string()).collect();
    let objectives = match &worths[..] {
        [] => "There is no objective, so it is scored on losses alone.".into(),
        [worth] => format!("It has one objective, worth {worth} point{}.", if worth == "1" { "" } else { "s" }),
        [worth, ..] if worths.iter().all_equal() => {
            format!("It has {} objectives, worth {worth} points each.", worths.len())
        }
        _ => format!("It has {} objectives, worth {} points.", worths.len(), list(&worths)),
    };
    let when = match encounter.battle_on(sector) {
        Some(battle) => {
            return format!("{}. {objectives}", encounter.result(battle).unwrap_or("It is being fought".into()));
        }
        None if encounter.is_over() => return "It was not fought.".into(),
        None if encounter.battle().is_none() && encounter.upcoming() == Some(sector) => "Lay this table now.",
        None => "It is fought later.",
    };
    let (size, layer) = (encounter.options.sides_and_table.ruler(TABLE).table(), encounter.names()[table.laid_by]);
    let laying = match table.drawn {
        Some(_) => format!("Lay the terrain as it is drawn, on {size}."),
        None => format!("The {layer} side lays the terrain on {size}, and may move each piece within its zone."),
    };
    format!(
        "{when} {objectives} {laying} \
         Then deploy from your baselines, by your own rules. The battle lasts nine turns, and sometimes a tenth."
    )
}
