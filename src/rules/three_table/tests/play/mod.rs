//! Battles played with scripted dice.

mod names;
mod results;
mod set_up;
mod solo;
mod turns;

use super::{Scripted, unit};
use crate::rules::army::Temperament::{self, Average, Decisive, Lethargic};
use crate::rules::battle::Status;
use crate::rules::collection::Stock;
use crate::rules::dice::{Stage, Umpire};
use crate::rules::geometry::Edge;
use crate::rules::scenario::BattleCommand::{self, BringOn, Concede, Hold, RestoreLoss, SetTurn, TakeLoss};
use crate::rules::scenario::{Named, Playable, Scenario};
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::ObjectiveId;
use crate::rules::three_table::Command::{Advance, ChooseBrigade, Contact, DeclineThirdBattle, Spend};
use crate::rules::three_table::Sector::{self, Centre, East, West};
use crate::rules::three_table::play::{Phase, Progress, RandomEvent, Token};
use crate::rules::three_table::{FormationId, Headquarters, Options, Switch, ThreeTableGame, entry_edge, models};
use crate::testing::dice::{Script, assert_chance, chance, sample};
use itertools::Itertools;

pub(crate) const FRENCH: Side = Side::South;
pub(crate) const AUSTRIAN: Side = Side::North;

/// The French have type 5 divisions, with cavalry and two batteries, and the Austrians type 1. All are average.
/// Each table has a village in zone 1, an objective hill in zone 2 and a plain hill in zone 3.
pub(crate) fn encounter() -> ThreeTableGame {
    let table = [5, 1, 4, 1, 3, 1, 2, 3, 2, 1, 3, 3, 6, 1, 4, 1];
    Script::new(&[&[3, 3][..], &table, &table, &table].concat())
        .run(|umpire| ThreeTableGame::roll(Options::default(), umpire))
}

impl ThreeTableGame {
    fn with_corps_commander(mut self, side: Side, temperament: Temperament) -> ThreeTableGame {
        self.corps_commanders[side].temperament.result = temperament;
        self
    }

    fn with(mut self, switch: Switch) -> ThreeTableGame {
        self.options.switches.push(switch);
        self
    }

    /// Begins the next battle with the French as player 1, and goes to the last part of a turn.
    fn at_end_of(mut self, turn: u16) -> ThreeTableGame {
        let number = self.battles().iter().filter(|battle| battle.has_begun()).count();
        let table = self.table_mut(self.upcoming().unwrap());
        table.battle.begin(number, &mut Umpire::new(&mut dice![], Stage::Play));
        table.battle.turn = turn;
        table.player_1 = FRENCH;
        self.progress = Some(Progress { reinforced: turn >= 4, ..Progress::new(Phase::Part(AUSTRIAN)) });
        self
    }

    /// Rolls and accepts the next event.
    fn event(self, die: u32, follow_up: &[u32]) -> ThreeTableGame {
        self.play(Advance, dice![die]).play(Advance, Script::new(follow_up))
    }

    /// Concedes the Centre, with the West to come next.
    fn on_to_the_west(self) -> ThreeTableGame {
        self.play(Concede(AUSTRIAN), dice![1])
    }

    fn phase_now(&self) -> Phase {
        self.phase().unwrap()
    }

    /// Each unit is given by its group and its place in that.
    fn lose(self, side: Side, units: &[(usize, usize)]) -> ThreeTableGame {
        units.iter().fold(self, |game, &(group, place)| {
            let id = unit(&game, side, game.current_sector(), group, place);
            game.play(TakeLoss(id), dice![])
        })
    }

    fn losses(&self, sector: Sector, side: Side) -> usize {
        self.table(sector).force(side).units_lost()
    }

    fn group_names(&self, sector: Sector, side: Side) -> Vec<String> {
        self.groups_on(sector, side).map(|group| self.group_name(&self.table(sector).battle, group.first.id)).collect()
    }
}

fn eve_of_turn_4() -> ThreeTableGame {
    encounter().at_end_of(3)
}

fn assert_labels_differ(game: &ThreeTableGame, sector: Sector) {
    let battle = &game.table(sector).battle;
    let labels = battle.forces[FRENCH].units.iter().map(|unit| game.label(battle, unit.id)).collect_vec();
    assert!(labels.iter().map(|label| &label.caption).all_unique(), "{labels:?}");
    assert!(labels.iter().map(|label| &label.name).all_unique(), "{labels:?}");
}

pub(super) fn rename(named: Named, name: &str) -> BattleCommand {
    BattleCommand::Rename(named, name.into())
}
