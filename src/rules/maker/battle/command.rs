//! What the players of a maker's battle can do.

use super::victory::Cause;
use super::{Edit, MakerGame, Part, Unit, UnitId};
use crate::rules::dice::{Stage, Umpire};
use crate::rules::error::{CommandResult, refusal, require};
use crate::rules::journal::PageKind;
use crate::rules::lockable::Lockable;
use crate::rules::maker::Arrival;
use crate::rules::maker::limits::MOST_TURNS;
use crate::rules::name::Name;
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::set;
use crate::rules::side::Side;
use crate::rules::terrain::ObjectiveId;
use crate::rules::words::signed;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command {
    /// On to whatever comes next.
    Advance,
    TakeSp {
        side: Side,
        unit: UnitId,
    },
    GiveSp {
        side: Side,
        unit: UnitId,
    },
    BringOn {
        side: Side,
        unit: UnitId,
    },
    Hold {
        objective: ObjectiveId,
        holder: Option<Side>,
    },
    /// As things stand.
    EndBattle,
    Concede(Side),
    AdjustScore {
        side: Side,
        points: i8,
    },
    SetTurn(u8),
    Rename {
        side: Side,
        unit: UnitId,
        name: Name,
    },
    Edit(Edit),
}

impl MakerGame {
    fn unit_mut(&mut self, side: Side, unit: UnitId) -> CommandResult<&mut Unit> {
        self.forces[side].units.get_mut(unit).ok_or_else(|| refusal("There is no such unit."))
    }

    fn fight(&mut self, command: &Command, umpire: &mut Umpire) -> CommandResult {
        let topic = self.turn_topic();
        match *command {
            Command::TakeSp { side, unit } => {
                require(self.unit_mut(side, unit)?.is_on_table(), "That unit is not on the table.")?;
                self.change_strength(side, unit, -1, umpire);
            }
            Command::GiveSp { side, unit } => {
                require(self.unit_mut(side, unit)?.lost > 0, "That unit is at full strength.")?;
                self.change_strength(side, unit, 1, umpire);
            }
            Command::BringOn { side, unit } => {
                require(self.unit_mut(side, unit)?.arrival.is_awaited(), "That unit is not in reserve.")?;
                self.bring_on(side, &[unit], umpire);
            }
            Command::Hold { objective, holder } => {
                let held = self.holders.get_mut(objective).ok_or_else(|| refusal("There is no such objective."))?;
                let (before, site) = (std::mem::replace(held, holder), self.survey().site(objective));
                require(before != holder, "That is how it stands already.")?;
                if let Some(side) = holder.or(before) {
                    let deed = if holder.is_some() { "takes" } else { "gives up" };
                    umpire.about_side(side, &topic).announce(&format!("{deed} {site}"));
                }
            }
            Command::EndBattle => self.end(self.outcome_now(), umpire),
            Command::Concede(side) => {
                umpire.about_side(side, &topic).announce("concedes");
                self.end((Some(side.enemy()), Cause::Conceded), umpire);
            }
            Command::AdjustScore { side, points } => self.bonus[side] = self.bonus[side].saturating_add(points.into()),
            Command::SetTurn(turn) => {
                require((1..=self.last_turn().unwrap_or(MOST_TURNS)).contains(&turn), "The battle has no such turn.")?;
                self.turn = turn;
            }
            Command::Advance | Command::Rename { .. } | Command::Edit(_) => {}
        }
        Ok(())
    }
}

impl Playable for MakerGame {
    type Command = Command;

    fn describe(&self, command: &Command) -> String {
        let names = self.names();
        let whose = |side: Side, unit| format!("{} {}", names[side], self.forces[side].name(unit));
        match *command {
            Command::Advance => self.describe_advance(),
            Command::TakeSp { side, unit } => format!("Take 1 SP from {}", whose(side, unit)),
            Command::GiveSp { side, unit } => format!("Give 1 SP to {}", whose(side, unit)),
            Command::BringOn { side, unit } => format!("Bring on {}", whose(side, unit)),
            Command::Hold { objective, holder } => {
                format!("{} holds {}", holder.map_or("Nobody", |side| names[side]), self.survey().site(objective))
            }
            Command::EndBattle => "End the battle now".into(),
            Command::Concede(side) => format!("{} side concedes", names[side]),
            Command::AdjustScore { side, points } => format!("{} score {}", names[side], signed(points.into())),
            Command::SetTurn(turn) => format!("Set the turn to {turn}"),
            Command::Rename { ref name, .. } => format!("Rename to “{name}”"),
            Command::Edit(Edit::Lock(part, true)) => format!("Lock {}", self.part_name(part)),
            Command::Edit(Edit::Lock(part, false)) => format!("Unlock {}", self.part_name(part)),
            Command::Edit(Edit::Reroll(part)) => format!("Roll {} again", self.part_name(part)),
        }
    }

    fn page_kind(&self, command: &Command) -> PageKind {
        use Command::*;
        match command {
            GiveSp { .. } | AdjustScore { .. } | SetTurn(_) | Rename { .. } | Edit(_) => PageKind::Edited,
            _ => PageKind::Played,
        }
    }

    fn apply(&mut self, command: &Command, umpire: &mut Umpire) -> CommandResult {
        require(!self.is_over(), "The battle is over.")?;
        match *command {
            Command::Advance => self.advance(umpire),
            Command::Edit(edit) => {
                require(self.is_untouched(), "The battle has begun, so the scenario is settled.")?;
                self.edit(edit, umpire.at_stage(Stage::SetUp))
            }
            Command::Rename { side, unit, ref name } => {
                self.unit_mut(side, unit)?.name.clone_from(name);
                // Rolling again would otherwise lose the name.
                set::add(&mut self.locked, Part::Force(side));
                if self.is_untouched() {
                    self.tell_again();
                }
                Ok(())
            }
            _ => require(!self.is_untouched(), "The battle has not begun.").and_then(|()| self.fight(command, umpire)),
        }
    }

    fn next(&self) -> Option<Command> {
        (!self.is_over()).then_some(Command::Advance)
    }

    fn choices(&self) -> Vec<Command> {
        Vec::new()
    }

    /// A reserve that waits to be called comes on in turn 2.
    fn play_solo_side(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        let units = self.forces[side].units.iter_enumerated().filter(|(_, unit)| unit.arrival == Arrival::WhenCalled);
        let called: Vec<UnitId> = units.map(|(id, _)| id).filter(|_| self.turn > 1 && !self.is_over()).collect();
        self.bring_on(side, &called, umpire);
        Ok(())
    }
}
