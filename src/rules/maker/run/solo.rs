//! What a line's plain words mean for the enemy general's side.

use super::Frame;
use super::Run;
use super::lines::Said;
use crate::rules::army::TroopType;
use crate::rules::battle::Unit;
use crate::rules::geometry::Edge;
use crate::rules::maker::script::{Line, PlainChoice};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;

impl Run<'_, '_> {
    /// Notes which of his units a line has hindered, and adds his answer to a line that leaves him a choice.
    pub(super) fn heed_plain_words(&mut self, line: &Line, said: &mut Said, frame: &Frame) {
        let Some(solo) = self.game.options.sides_and_table.solo.filter(|_| self.is_in_play()) else { return };
        let units = said.hand.units.iter().filter(|id| id.side() == solo);
        self.game.hindered.extend(units.filter_map(|&id| Some((id, line.hindrance?))));
        if let Some(choice) = line.choice.filter(|_| frame.side == Some(solo)) {
            let answer = self.pick_for_general(solo, choice).unwrap_or("none".into());
            said.text = format!("{} (the general picks {answer}).", said.text.trim_end_matches([' ', '.']));
            said.repeated_roll = None;
        }
    }

    /// Strength goes to the unit that is nearest to being lost, and any other gift to the foremost.
    fn pick_for_general(&self, solo: Side, choice: PlainChoice) -> Option<String> {
        let battle = &self.game.battle;
        let troops = battle.forces[solo].units.iter().filter(|unit| unit.state.is_on_table());
        let advance = |unit: &Unit| unit.stand.map(|stand| stand.place().dot(Edge::baseline(solo).inward()) as i32);
        let is_mobile = |unit: &Unit| unit.arm != TroopType::General && !unit.arm.is_artillery();
        let unit = match choice {
            PlainChoice::WeakenedUnit => troops.filter(|unit| unit.state.lost > 0).min_by_key(|it| it.strength_left()),
            _ => troops.max_by_key(|unit| (is_mobile(unit), advance(unit), unit.strength_left())),
        };
        let label = self.game.label(battle, unit?.id);
        Some(label.formation.filter(|_| choice == PlainChoice::Formation).unwrap_or(label.name))
    }
}
