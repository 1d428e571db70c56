//! Battles played with scripted dice.

mod losses;
mod secrets;
mod series;
mod set_up;
mod solo;
mod turns;

use super::random::assert_invariants;
use super::set_up::{posts, scripted, sized};
use crate::rules::army::{ArmyFormation, ArmyList, ArmyUnit, Grade, TroopType};
use crate::rules::battle::{Ending, Morale, Outcome, UnitId};
use crate::rules::belle_epoque::Command::{self, Advance, AgreeDraw, Deploy, KeepSecrets, LiftExhaustion, UseCard};
use crate::rules::belle_epoque::{
    self, BelleEpoqueGame, CardTarget, ChanceCard, DeploymentChoice, DrawnCard, Earthwork, Edit, ForceNumbers, Options,
    Part, Placement, ReserveRoll, Size, Square, StandardCard, Switch, Tile, make_up,
};
use crate::rules::dice::{AppDice, Stage, Umpire};
use crate::rules::error::CommandError;
use crate::rules::geometry::{Edge, Facing, Stand};
use crate::rules::journal::{Cause, Correction, Event};
use crate::rules::scenario::BattleCommand::{
    self, AdjustScore, BringOn, Concede, Rally, Rename, RestoreLoss, TakeLoss,
};
use crate::rules::scenario::{Named, Playable, Scenario};
use crate::rules::side::Side;
use crate::rules::system::{self, Game, play};
use crate::rules::terrain::PieceId;
use crate::rules::terrain::tile::{Corner, Feature};
use crate::testing::dice::{Script, ScriptedPlay, assert_chance, chance, sample};

const ATTACKER: Side = Side::South;
const DEFENDER: Side = Side::North;
/// The first of the five No Event cards in a full deck.
const NO_EVENT: u32 = 11;

/// The attacker has the 1st and 3rd Infantry and the general on the table, 14 SP, and the 2nd and 4th on his flank.
fn small(options: Options) -> BelleEpoqueGame {
    scripted(Options { size: Size::Small, ..options }, [1, 1, 1, 1], &[4, 3, 1])
}

fn under_way(switches: &[Switch]) -> BelleEpoqueGame {
    small(Options { switches: switches.into(), ..Options::default() }).play(Advance, dice![NO_EVENT])
}

/// The defender's machine gun, unit 5, is in reserve until turn 3.
fn with_a_reserve(reserves: ReserveRoll) -> BelleEpoqueGame {
    let deployment: &[u32] = if reserves == ReserveRoll::D6EachTurn { &[4, 3, 1] } else { &[4, 3, 1, 2] };
    scripted(Options { reserves, ..sized(Size::Small) }, [1, 1, 3, 3], deployment)
}

fn attacker(number: usize) -> UnitId {
    UnitId::new(ATTACKER, number)
}

fn defender(number: usize) -> UnitId {
    UnitId::new(DEFENDER, number)
}

impl BelleEpoqueGame {
    /// Carries out one of the commands that every system has.
    fn after(mut self, command: BattleCommand) -> BelleEpoqueGame {
        dice![].run(|umpire| command.apply(&mut self, umpire));
        assert_eq!(self.check(), Ok(()));
        self
    }

    fn refusal_of(&self, command: BattleCommand) -> String {
        let Err(CommandError::Refused(reason)) = command.check(self) else { panic!("it was not refused") };
        reason
    }

    fn events(&self, command: impl Into<system::Command>, mut dice: Script) -> Vec<Event> {
        let (_, page) = play(&Game::BelleEpoque(self.clone().into()), &command.into(), &mut dice).unwrap();
        dice.assert_spent();
        page.events().cloned().collect()
    }

    fn lost(&self, id: UnitId) -> u8 {
        self.battle.unit(id).unwrap().state.lost
    }

    fn hit(self, side: Side, units: &[usize]) -> BelleEpoqueGame {
        let first = self.battle.number * UnitId::PER_FORCE;
        units.iter().fold(self, |game, &unit| game.after(TakeLoss(UnitId::new(side, first + unit))))
    }

    fn quiet_turns(self, turns: usize) -> BelleEpoqueGame {
        (0..turns).fold(self, |game, _| {
            let last = game.deck(game.following_turn().1).len() as u32;
            game.play(Advance, dice![last])
        })
    }
}

/// The defender has so many regulars.
fn outnumbered(regulars: u8) -> BelleEpoqueGame {
    let numbers = ForceNumbers { regulars, elites: 0, artillery: 0, machine_guns: 0 };
    let mut game = small(Options::default());
    let command = Command::Edit(Edit::ChooseForce { side: DEFENDER, numbers });
    game.apply(&command, &mut Umpire::new(&mut AppDice::seeded(1), Stage::SetUp)).unwrap();
    game
}

fn advanced(game: BelleEpoqueGame, mut dice: Script) -> BelleEpoqueGame {
    let (Game::BelleEpoque(next), _) = play(&Game::BelleEpoque(game.into()), &Advance.into(), &mut dice).unwrap()
    else {
        panic!("it changed its system")
    };
    *next
}
