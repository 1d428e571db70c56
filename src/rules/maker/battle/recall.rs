//! Recovering a set-up's results from what its game stores, so that some of them can be kept.
//!
//! A game stores its natural dice, and only those results that the dice do not give. Running the set-up on both gives
//! every result again.

use super::{Army, MakerGame, Part, UnitDetails, UnitTitle, all_names};
use crate::rules::dice::{AppDice, Stage, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::geometry::Rect;
use crate::rules::maker::Options;
use crate::rules::maker::landscaping::Sketch;
use crate::rules::maker::run::{Memory, Plan, Record, SetUp, Treatment, set_up};
use crate::rules::maker::script::Reach;
use crate::rules::name::Name;
use crate::rules::side::{Side, Sides};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};
use std::collections::HashMap;

/// Saved as `[part, line, side, sides, face]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct KeptDie {
    pub(crate) part: Part,
    /// The line of the text that rolled it.
    pub(crate) line: usize,
    pub(crate) side: Option<Side>,
    pub(crate) sides: u32,
    pub(crate) face: u32,
}

/// A result that stands whatever the dice now give. Saved as `[line, side, index, value]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct HeldResult {
    pub(crate) line: usize,
    pub(crate) side: Option<Side>,
    /// The index among the results that this line reaches for this side, from 0.
    pub(crate) index: usize,
    pub(crate) value: i32,
}

/// What the next set-up starts from.
pub(super) struct Recalled {
    /// The game before any line has run.
    pub(super) start: MakerGame,
    pub(super) memory: Memory,
    /// The terrain that the earlier set-up called for.
    pub(super) sketch: Sketch,
}

/// Runs a set-up that nobody sees, with dice of its own for anything that the memory lacks.
fn rehearse(mut game: MakerGame, memory: Memory) -> CommandResult<(MakerGame, SetUp)> {
    let rolled = set_up(&mut game, memory, &mut Umpire::new(&mut AppDice::seeded(0), Stage::SetUp))?;
    Ok((game, rolled))
}

impl MakerGame {
    pub(super) fn options_when_rolled(&self) -> Options {
        match &self.rolled_with {
            Some(choices) => self.options.clone().with_choices((**choices).clone()),
            None => self.options.clone(),
        }
    }

    /// Until the battle begins, the game also remembers the answers and armies that it was rolled with.
    pub(super) fn replace_options(&mut self, options: Options) {
        let choices = self.options_when_rolled().choices();
        self.rolled_with = (!self.battle.has_begun() && choices != options.choices()).then(|| choices.into());
        self.options = options;
    }

    /// Once the battle has begun, no part can be rolled again.
    pub(super) fn forget_set_up(&mut self) {
        self.dice.clear();
        self.held.clear();
        self.rolled_with = None;
    }

    /// A side's army as it can stand on a table of this size. Its places to deploy suit only its own table.
    pub(super) fn army_for(&self, side: Side, table: Rect) -> Army {
        let mut army = self.army(side);
        if table != self.script().field.table() {
            army.details = army.details.iter().map(|(id, it)| (id, UnitDetails { post: None, ..it.clone() })).collect();
        }
        army
    }

    pub(super) fn recall(&self, plan: Plan, mut options: Options) -> CommandResult<Recalled> {
        if Part::ALL.iter().all(|&part| plan.of(part) == Treatment::Roll) {
            let start = MakerGame::mustered(options)?;
            return Ok(Recalled { start, memory: Memory::default(), sketch: Sketch::default() });
        }
        let stays = Sides::each(|side| plan.forces[side] != Treatment::Roll);
        let earlier_armies = self.options_when_rolled().picks.armies;
        for side in Side::ALL.into_iter().filter(|&side| stays[side]) {
            options.picks.armies[side].clone_from(&earlier_armies[side]);
        }
        // A text that has been mended since may have stopped at a limit, and then there is nothing to keep of its run.
        let (record, sketch, mut renamed) = match self.replay() {
            Ok((replayed, rolled)) => (rolled.record, rolled.sketch, self.renamed_since(&replayed)),
            Err(_) => (Record::default(), Sketch::default(), HashMap::new()),
        };
        renamed.retain(|&(side, ..), _| stays[side]);

        // An army is frozen if its results do not give it again, as after an edit to the lines that raise it.
        let mut frozen = Sides::each(|side| stays[side] && self.departures.contains(&Part::Force(side)));
        let mut memory = Memory::of_record(&record, Plan::each(|_| Treatment::Keep), Reach::default());
        memory.renamed.clone_from(&renamed);
        memory.frozen = frozen;
        let (rehearsed, _) = rehearse(self.start_with(options.clone(), frozen)?, memory)?;
        let table = rehearsed.script().field.table();
        frozen = Sides::each(|side| {
            frozen[side] || stays[side] && !rehearsed.army(side).is_like(&self.army_for(side, table))
        });

        let protected = Reach {
            terrain: plan.table == Treatment::Keep && !self.has_own_table,
            troops: Side::ALL.iter().any(|&side| plan.forces[side] == Treatment::Keep),
            ..Reach::default()
        };
        let mut memory = Memory::of_record(&record, plan, protected);
        let people =
            Side::ALL.into_iter().filter(|&side| stays[side]).flat_map(|side| all_names(&self.battle.forces[side]));
        let places =
            self.battle.ground().pieces.iter().map(|piece| &piece.name).filter(|_| plan.table == Treatment::Keep);
        memory.taken_names = people.chain(places).map(ToString::to_string).collect();
        memory.renamed = renamed;
        memory.frozen = frozen;
        if plan.scenario == Treatment::Keep && options.maker.text() != self.options.maker.text() {
            memory.winners.clone_from(&self.facts.winners);
        }
        Ok(Recalled { start: self.start_with(options, frozen)?, memory, sketch })
    }

    /// A game with nothing rolled, which has this one's frozen armies already.
    fn start_with(&self, options: Options, frozen: Sides<bool>) -> CommandResult<MakerGame> {
        let mut game = MakerGame::mustered(options)?;
        for side in Side::ALL.into_iter().filter(|&side| frozen[side]) {
            game.set_army(side, self.army_for(side, game.script().field.table()));
        }
        Ok(game)
    }

    /// This game's set-up, run again as it went.
    fn replay(&self) -> CommandResult<(MakerGame, SetUp)> {
        let mut memory = Memory::of_game(&self.dice, &self.held);
        memory.frozen = Sides::each(|side| self.departures.contains(&Part::Force(side)));
        let start = self.start_with(self.options_when_rolled(), memory.frozen)?;
        let replayed = rehearse(start.clone(), memory.clone())?;
        if replayed.0.facts.winners == self.facts.winners {
            return Ok(replayed);
        }
        // The dice were rolled for an army that has since been frozen, and gave another modifier.
        memory.winners.clone_from(&self.facts.winners);
        rehearse(start, memory)
    }

    /// The units whose names are not those that the set-up gave them.
    fn renamed_since(&self, rolled: &MakerGame) -> HashMap<UnitTitle, Name> {
        let mut renamed = HashMap::new();
        for unit in self.battle.units() {
            if rolled.battle.unit(unit.id).is_some_and(|as_rolled| as_rolled.name != unit.name) {
                renamed.insert(self.title_of(unit.id), unit.name.clone());
            }
        }
        renamed
    }
}
