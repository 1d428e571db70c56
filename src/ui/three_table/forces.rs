//! Orders of battle. In a battle, each unit is a button that marks it lost.

use crate::rules::side::Side;
use crate::rules::three_table::{Command, Commander, Formation, FormationId, Sector, ThreeTableGame, Token, UnitId};
use crate::rules::words::{capital, ordinal};
use crate::ui::state::State;
use crate::ui::view::*;

/// When and where a formation comes on, if it does not start on the table.
pub(super) fn arrival(encounter: &ThreeTableGame, id: FormationId) -> String {
    encounter.entry(id).map_or(String::new(), |edge| format!("From turn 4, at the {edge} edge"))
}

fn titled(commander: &Commander, post: &str) -> String {
    let name = if commander.name.is_empty() { post } else { &commander.name };
    format!("{name}: {}", commander.temperament)
}

impl ThreeTableGame {
    /// Both sides' troops on one table.
    pub(super) fn corps(&self, state: &State, sector: Sector) -> View {
        let fighting = state.can_play() && self.battle().is_some_and(|battle| battle.sector == sector);
        let side = |side: Side| {
            let engaged = if fighting { self.engaged(side) } else { Vec::new() };
            let formation =
                |(id, formation)| self.formation_line(id, formation, engaged.iter().any(|(other, _)| *other == id));
            let body = views![
                self.corps_commander(sector, side, fighting),
                line(&titled(&self.table(sector).divisions[side].commander, "Divisional commander"), "", views![]),
                each(self.formations(sector, side), formation),
            ];
            coloured_card(state.game().map_or("", |game| game.colours()[side].name()), self.names()[side], body)
        };
        div("halves", each(Side::ALL, side))
    }

    fn corps_commander(&self, sector: Sector, side: Side, fighting: bool) -> Option<View> {
        let commander = &self.corps_commanders[side];
        let here = fighting && self.has_corps_commander(side);
        let detail = match (commander.sent_to, self.commander_entry(sector, side)) {
            _ if here || (sector, commander.sent_to) == (Sector::Centre, None) => commander.temperament.effect().into(),
            (_, Some(edge)) => format!("From turn 4, at the {edge} edge"),
            (Some(flank), _) if sector == Sector::Centre => format!("Gone to the {flank} table"),
            _ => return None,
        };
        let token = |(token, unspent): (Token, bool)| {
            let command = if unspent { Command::Spend { side, token } } else { Command::ReturnToken { side, token } };
            button(&capital(token.name()))
                .class("unit")
                .label(&format!("{} {token}", self.names()[side]))
                .pressed(!unspent)
                .does(command)
        };
        Some(line(
            &titled(commander, "Corps commander"),
            &detail,
            if here { each(self.tokens(side), token) } else { views![] },
        ))
    }

    fn formation_line(&self, id: FormationId, formation: &Formation, engaged: bool) -> View {
        let frozen = self.battle().and_then(|battle| battle.frozen[id.side]);
        let unit = |index: u8| {
            let (unit, lost) = (UnitId { formation: id, index }, formation.lost.contains(&index));
            let short = match formation.troops.is_brigade() {
                true if formation.given_unit_name(index).is_some() => formation.unit_name(index),
                true => ordinal(usize::from(index) + 1),
                false => "1".into(),
            };
            let state = [(frozen == Some(unit), "frozen"), (formation.charging.contains(&index), "charge")]
                .into_iter()
                .find(|(is, _)| *is && !lost && engaged);
            let symbol = if formation.troops.is_cavalry() {
                "arm horse"
            } else if formation.troops.is_battery() {
                "arm guns"
            } else {
                "arm infantry"
            };
            let content = views![
                span(symbol, ""),
                formation.troops.is_brigade().then(|| text(&short)),
                state.map(|(_, word)| words("small", "", word))
            ];
            let name = format!("{} {}", self.names()[id.side], self.unit_name(unit));
            if engaged {
                let command = if lost { Command::Restore(unit) } else { Command::Lose(unit) };
                button_of(content).class("unit").label(&format!("{name} lost")).pressed(lost).does(command)
            } else {
                tag("span", if lost { "unit lost" } else { "unit" }, content)
                    .role("img", &(name + if lost { ", lost" } else { "" }))
            }
        };
        let units = formation.troops.units();
        let make_up = if units == 1 {
            String::new()
        } else {
            format!("{units} {}", if formation.troops.is_cavalry() { "regiments" } else { "battalions" })
        };
        let detail = Some(arrival(self, id)).filter(|arrival| !arrival.is_empty()).unwrap_or(make_up);
        line(&self.formation_name(id), &detail, views![div("units", each(0..units, unit))])
    }
}
