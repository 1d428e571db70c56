//! What the players of a maker's battle can do, besides the commands that every system has.

use super::{Arrival, Edit, MakerGame, Part};
use crate::rules::battle::{Battle, Morale};
use crate::rules::dice::{Stage, Umpire};
use crate::rules::error::{CommandResult, require};
use crate::rules::general::Conditions;
use crate::rules::journal::PageKind;
use crate::rules::maker::Options;
use crate::rules::maker::run::{Plan, Treatment, on_demand};
use crate::rules::maker::script::{Award, Role, Section, SectionId, Who};
use crate::rules::maker::text::TURNS;
use crate::rules::scenario::{Lockable, Playable, Scenario};
use crate::rules::set;
use crate::rules::side::{Side, Sides};
use crate::rules::words::joined;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command {
    /// Goes on to whatever comes next.
    Advance,
    /// Ends the battle as things stand.
    EndBattle,
    /// Runs a section that acts on demand, for one side or for neither.
    Demand(SectionId, Option<Side>),
    Edit(Edit),
}

impl MakerGame {
    /// What the players may ask for in play.
    pub(crate) fn demands(&self) -> Vec<Command> {
        let sections =
            self.script().sections_for(Role::OnDemand).filter(|_| self.battle.has_begun() && !self.is_over());
        let of = |(id, section): (SectionId, &Section)| match section.needs_a_side() {
            true => Side::ALL.map(|side| Command::Demand(id, Some(side))).to_vec(),
            false => vec![Command::Demand(id, None)],
        };
        sections.flat_map(of).collect()
    }
}

impl Playable for MakerGame {
    type Options = Options;
    type Command = Command;

    fn roll(options: Options, umpire: &mut Umpire) -> CommandResult<MakerGame> {
        MakerGame::default().rolled(Plan::default(), options, umpire)
    }

    fn roll_again(&self, options: Options, umpire: &mut Umpire) -> CommandResult<MakerGame> {
        let plan = Plan::each(|part| if self.is_locked(part) { Treatment::Keep } else { Treatment::Roll });
        self.rolled(plan, options, umpire)
    }

    /// A game keeps the text that it was rolled from.
    fn set_options(&mut self, mut options: Options, _: &mut Umpire) -> CommandResult {
        options.maker = self.options.maker.clone();
        self.replace_options(options);
        Ok(())
    }

    fn raise(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        set::remove(&mut self.locked, &Part::Force(side));
        self.edit(Edit::Reroll(Part::Force(side)), umpire)
    }

    fn next(&self) -> Option<Command> {
        (!self.is_over()).then_some(Command::Advance)
    }

    fn describe(&self, command: &Command) -> String {
        match *command {
            Command::Advance => self.describe_advance(),
            Command::EndBattle => "End the battle now".into(),
            Command::Demand(id, side) => {
                let name = self.script().sections.get(id).map_or("", |section| &section.name);
                joined(&[side.map_or("", |side| self.names()[side]), name], ": ")
            }
            Command::Edit(Edit::Lock(part, true)) => format!("Lock {}", self.part_name(part)),
            Command::Edit(Edit::Lock(part, false)) => format!("Unlock {}", self.part_name(part)),
            Command::Edit(Edit::Reroll(part)) => format!("Roll {} again", self.part_name(part)),
        }
    }

    fn page_kind(&self, command: &Command) -> PageKind {
        if matches!(command, Command::Edit(_)) { PageKind::Edited } else { PageKind::Played }
    }

    fn apply(&mut self, command: &Command, umpire: &mut Umpire) -> CommandResult {
        require(!self.is_over(), "The battle is over.")?;
        match *command {
            Command::Advance => self.advance(umpire),
            Command::EndBattle => {
                require(!self.is_untouched(), "The battle has not begun.")?;
                self.battle.end(self.outcome_now(), umpire);
                Ok(())
            }
            Command::Demand(id, side) => {
                require(self.demands().contains(command), "That cannot be rolled now.")?;
                on_demand(self, id, side, umpire)
            }
            Command::Edit(edit) => {
                require(self.is_untouched(), "The battle has begun, so the scenario is settled.")?;
                self.edit(edit, umpire.at_stage(Stage::SetUp))
            }
        }
    }

    /// A reserve that waits to be called comes on in turn 2.
    fn play_solo_side(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        if self.battle.turn > 1 && !self.is_over() && self.is_to_move(side) {
            let force = &self.battle.forces[side];
            let called =
                force.ids_where(|it| it.state.is_awaited() && self.details(it.id).arrival == Arrival::WhenCalled);
            self.bring_on_reserves(&called, umpire);
        }
        Ok(())
    }

    /// A game with secrets gives none of its dice or its tables' results, since secrets follow from those.
    fn known_to(&self, reader: Option<Side>) -> MakerGame {
        let is_open = !self.keeps_secrets();
        MakerGame {
            options: self.options.clone(),
            battle: self.battle.open_to_both(),
            details: Sides::each(|side| self.details_for(reader, side)),
            scenario: self.told_to(reader, &self.scenario),
            facts: if is_open { self.facts.clone() } else { self.facts.without_results(TURNS) },
            news: self.told_to(reader, &self.news),
            acting: self.acting,
            hindered: self.hindered.iter().copied().filter(|(id, _)| is_open || Some(id.side()) == reader).collect(),
            locked: self.locked.clone(),
            departures: self.departures.clone(),
            dice: if is_open { self.dice.clone() } else { Vec::new() },
            held: if is_open { self.held.clone() } else { Vec::new() },
            rolled_with: self.rolled_with.clone(),
            has_own_table: self.has_own_table,
            labels: self.labels.clone(),
        }
    }

    /// An exhausted army makes no advance, whatever its maker's words would still allow it.
    fn conditions(&self, battle: &Battle, side: Side) -> Conditions {
        let script = self.script();
        let is_his = |who: &Who| self.side_named(who, None) == Some(side);
        let plans = script.plans.iter().filter(|plan| plan.side.as_ref().is_none_or(is_his));
        let force = &battle.forces[side.enemy()];
        let worth =
            |award: &Award| award.points as f32 * award.measure.size_of(force) as f32 / force.units.len().max(1) as f32;
        let awards = script.victory.awards().iter().filter(|award| award.troop.is_none());
        Conditions {
            attacker: self.attacker(),
            last_turn: self.last_turn(),
            unit_worth: Some(awards.map(worth).sum::<f32>().max(1.0)),
            is_held_back: self.morale(battle, side) != Morale::Steady,
            hindrances: self.hindered.clone(),
            plans: plans.map(|plan| (plan.name.clone(), plan.kind)).collect(),
            ..Conditions::default()
        }
    }

    fn is_to_move(&self, side: Side) -> bool {
        self.acting.is_none_or(|acting| acting == side)
    }
}
