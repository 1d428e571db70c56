//! Rolling a battle, and locking its parts or rolling them again.
//!
//! Any line of a text may depend on any other, so the whole set-up is always run. The parts that are to stay are given
//! the dice that they had, and so come out as before unless what they depend on has changed.

use super::{Force, MakerGame};
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandError, CommandResult, Misfit};
use crate::rules::lockable::Lockable;
use crate::rules::maker::run::{SetUp, set_up};
use crate::rules::maker::{Options, landscaping};
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::MapId;
use crate::rules::words::list;
use crate::rules::{set, system};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

/// How much is rolled in search of a battle that fits the collection. After that, the last stands, with a notice.
const STEPS_TO_FIT: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Part {
    /// All that is neither terrain nor troops, or is both: the mission, the weather, the attacker.
    Scenario,
    Table,
    Force(Side),
}

impl Part {
    pub(crate) const ALL: [Part; 4] = [Part::Scenario, Part::Table, Part::Force(Side::South), Part::Force(Side::North)];
}

/// Saved as `[part, line, side, sides, face]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct KeptDie {
    pub(crate) part: Part,
    /// Of the text.
    pub(crate) line: usize,
    pub(crate) side: Option<Side>,
    pub(crate) sides: u32,
    pub(crate) face: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Edit {
    Lock(Part, bool),
    Reroll(Part),
}

impl Lockable for MakerGame {
    type Part = Part;

    fn is_locked(&self, part: Part) -> bool {
        self.locked.contains(&part)
    }

    fn part_name(&self, part: Part) -> String {
        match part {
            Part::Scenario => "the scenario".into(),
            Part::Table => "the terrain".into(),
            Part::Force(side) => format!("the {} army", self.names()[side]),
        }
    }

    fn lock_and_roll(part: Part, locked: bool) -> [system::Command; 2] {
        [Edit::Lock(part, locked).into(), Edit::Reroll(part).into()]
    }
}

impl MakerGame {
    /// Those that were rolled for, or are locked.
    pub(crate) fn parts(&self) -> Vec<Part> {
        let has_dice = |part: Part| self.dice.iter().any(|die| die.part == part);
        Part::ALL.into_iter().filter(|&part| has_dice(part) || self.is_locked(part)).collect()
    }

    /// Where the scenario's words cannot be relied on.
    pub(crate) fn caveat(&self) -> Option<String> {
        let parts = self.departures.iter().map(|&part| self.part_name(part)).collect_vec();
        (!parts.is_empty())
            .then(|| format!("These words may not fit {}, which you have kept or changed by hand.", list(&parts)))
    }

    pub(super) fn edit(&mut self, edit: Edit, umpire: &mut Umpire) -> CommandResult {
        match edit {
            Edit::Lock(part, is_locked) => set::include(&mut self.locked, part, is_locked),
            Edit::Reroll(part) => {
                self.require_unlocked(part)?;
                let others = Part::ALL.into_iter().filter(|&other| other != part).collect_vec();
                let mut rolled = self.rolled_keeping(&others, self.options.clone(), umpire)?;
                // A table that was drawn and then unlocked has no dice to bring it back.
                if matches!(part, Part::Force(_)) && self.departures.contains(&Part::Table) {
                    rolled.ground = self.ground.clone();
                    set::add(&mut rolled.departures, Part::Table);
                }
                *self = rolled;
            }
        }
        Ok(())
    }

    /// The `kept` parts have their old dice. The locked ones are also put back as they were, whatever has changed.
    pub(super) fn rolled_keeping(
        &self,
        kept: &[Part],
        mut options: Options,
        umpire: &mut Umpire,
    ) -> CommandResult<MakerGame> {
        options.script().first_error().map_or(Ok(()), |fault| Err(fault.clone()))?;
        let laid = std::mem::take(&mut options.picks.tables).pop().map(|(_, table)| table);
        let is_same_text = options.maker.text() == self.options.maker.text();
        let dice = self.dice.iter().filter(|die| is_same_text && kept.contains(&die.part)).copied().collect_vec();
        let blank = MakerGame::mustered(options)?;
        let mut steps = 0;
        let (mut game, rolled) = umpire.until_it_fits("battle", |umpire| {
            let mut game = blank.clone();
            let rolled = set_up(&mut game, kept, &dice, umpire)?;
            steps += rolled.steps;
            // Nobody wants to type a whole battle again.
            let may_try_again = steps < STEPS_TO_FIT && !umpire.has_typed();
            let is_free =
                |part: Part| may_try_again && !kept.contains(&part) && (part != Part::Table || laid.is_none());
            game.misfit(&rolled, is_free).map_or(Ok((game, rolled)), |misfit| Err(CommandError::DoesNotFit(misfit)))
        })?;
        let (table, old_table) = (game.script().field.table(), self.script().field.table());
        game.ground = landscaping::lay_out(&rolled.sketch, game.script().field, rolled.seed);
        if self.is_locked(Part::Table) {
            let called_for =
                std::mem::replace(&mut game.ground, landscaping::in_proportion(&self.ground, old_table, table));
            set::include(&mut game.departures, Part::Table, called_for != game.ground);
        }
        for side in Side::ALL.into_iter().filter(|&side| self.is_locked(Part::Force(side))) {
            let called_for = std::mem::replace(&mut game.forces[side], self.forces[side].clone());
            let layout =
                |force: &Force| force.units.iter().map(|it| (it.kind.clone(), it.sp, it.arrival)).collect_vec();
            set::include(&mut game.departures, Part::Force(side), layout(&called_for) != layout(&game.forces[side]));
            game.forces[side].units.iter_mut().for_each(|unit| _ = unit.post.take_if(|_| table != old_table));
        }
        (game.dice, game.locked) = (rolled.dice, self.locked.clone());
        if let Some(table) = laid {
            umpire.about("Table").note(&format!("it is “{}”", table.name));
            game.lay(MapId::default(), &table.plan, umpire)?;
        }
        Ok(game)
    }

    /// With any armies of the players' own, and nothing rolled.
    pub(crate) fn mustered(options: Options) -> CommandResult<MakerGame> {
        let forces = Sides::try_each(|side| match &options.picks.armies[side] {
            Some(army) => army.require_units().map(|()| Force::listed(army, options.script())),
            None => Ok(Force::default()),
        })?;
        Ok(MakerGame { options, forces, ..MakerGame::default() })
    }

    fn misfit(&self, rolled: &SetUp, is_free: impl Fn(Part) -> bool) -> Option<Misfit> {
        let Options { collection, picks, .. } = &self.options;
        let sides = Side::ALL.into_iter().filter(|&side| is_free(Part::Force(side)) && picks.armies[side].is_none());
        let mut figures = sides.filter_map(|side| collection.figures[side].shortfall(&self.forces[side].figures()));
        let terrain = || collection.terrain.shortfall(&rolled.sketch.models()).filter(|_| is_free(Part::Table));
        figures.next().or_else(terrain).map(Misfit::Shortfall)
    }
}
