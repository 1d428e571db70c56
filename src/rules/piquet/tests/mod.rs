//! Tests that cross the files of this system.

mod armies;
mod beads_only;
mod calculator;
mod distances;
mod events;
mod follow_ups;
mod own_rules;
mod play;
pub(crate) mod random;
mod reference_sheet;
mod secret_banks;
mod set_up;
mod table;

pub(crate) use play::plain;

use super::{Condition, PiquetGame};
use crate::report::Wording;
use crate::rules::battle::{Presence, UnitId};
use crate::rules::journal::Page;
use crate::rules::scenario::BattleCommand;
use crate::rules::side::{Side, Sides};
use crate::rules::system::{self, Game};
use crate::testing::dice::Script;

/// A unit of a standard army, by its group's index and its own within that.
pub(crate) type Place = (usize, usize);

pub(crate) fn unit_at(side: Side, (group, index): Place) -> UnitId {
    UnitId::new(side, Sides::new([0, 6, 11, 16], [0, 5, 10, 14])[side][group] + index)
}

impl PiquetGame {
    /// The game after any command, with the journal's page for that.
    #[track_caller]
    pub(crate) fn tap(&self, command: impl Into<system::Command>, mut dice: Script) -> (PiquetGame, Page) {
        let (game, page) = system::play(&Game::Piquet(self.clone().into()), &command.into(), &mut dice).unwrap();
        let Game::Piquet(game) = game else { unreachable!() };
        (*game, page)
    }

    #[track_caller]
    fn send(self, command: BattleCommand) -> PiquetGame {
        self.tap(command, dice![]).0
    }

    /// The news line after a command.
    #[track_caller]
    fn news_line(&self, command: impl Into<system::Command>, dice: Script) -> String {
        let (game, page) = self.tap(command, dice);
        Wording::of(&Game::Piquet(game.into())).news(&page.entries).text
    }

    /// Changes a unit that is on the table, and records nothing.
    fn with(mut self, side: Side, place: Place, change: fn(&mut Condition)) -> PiquetGame {
        let id = unit_at(side, place);
        let mut condition = self.combatant(id).unwrap().condition;
        change(&mut condition);
        self.write_on_roster(id, condition).unwrap();
        self.battle.unit_mut(id).unwrap().state = condition.shared_state(Presence::OnTable);
        self
    }

    /// All that the game knows of its troops.
    pub(crate) fn troops(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        (self.armies.clone(), self.battle.forces.clone())
    }

    /// Leaves a side only its first groups, and only so many units.
    fn cut_down(&mut self, side: Side, groups: usize, units: usize) {
        let force = &mut self.battle.forces[side];
        force.formations.truncate(groups);
        force.units.truncate(units);
        let army = &mut self.armies[side];
        army.groups.truncate(groups);
        army.roster.truncate(units);
    }
}
