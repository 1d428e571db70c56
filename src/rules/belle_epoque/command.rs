//! What the players of a Belle Epoque battle can do.

use super::deployment::DeploymentChoice;
use super::edit::Edit;
use super::force::UnitId;
use super::options::Options;
use super::play::{CardTarget, Phase};
use super::{BelleEpoqueGame, size_after};
use crate::rules::belle_epoque::Part;
use crate::rules::dice::{Stage, Umpire};
use crate::rules::error::{CommandResult, refusal, require};
use crate::rules::journal::PageKind;
use crate::rules::name::Name;
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::set;
use crate::rules::side::Side;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command {
    /// On to whatever comes next.
    Advance,
    Deploy {
        side: Side,
        choice: DeploymentChoice,
    },
    /// This turn's chance card, on one of its side's units.
    UseCard(UnitId),
    BringOn {
        side: Side,
        unit: UnitId,
    },
    TakeSp {
        side: Side,
        unit: UnitId,
    },
    AgreeDraw,
    Concede(Side),
    GiveSp {
        side: Side,
        unit: UnitId,
    },
    SetTurn {
        turn: u16,
    },
    /// For an exhaustion that came of a slip.
    LiftExhaustion(Side),
    Rename {
        side: Side,
        unit: UnitId,
        name: Name,
    },
    /// Whether the flank edge and the reserves' turns are secret.
    KeepSecrets {
        secret: bool,
    },
    Edit(Edit),
}

impl Playable for BelleEpoqueGame {
    type Command = Command;

    fn describe(&self, command: &Command) -> String {
        let names = self.names();
        let whose = |side, unit| format!("{} {}", names[side], self.forces[side].name(unit));
        match *command {
            Command::Advance => match (&self.phase, self.following_turn()) {
                (Phase::Over(_), _) => {
                    format!("Roll the {} battle", size_after(self.earlier.len() + 1, &self.options))
                }
                (Phase::Turn(_), _) if self.has_broken_side() => "End the battle".into(),
                (Phase::Deploying, _) => "Start the battle".into(),
                (Phase::Turn(_), (number, side)) => format!("Start {} turn {number}", names[side]),
            },
            Command::Deploy { side, choice } => self.describe_choice(side, choice),
            Command::UseCard(unit) => self.card().map_or(String::new(), |(card, turn)| {
                let name = self.forces[turn.side].name(unit);
                if card.touches == CardTarget::Waver {
                    format!("{name} cannot fall back: take 1 SP")
                } else {
                    format!("{}: {name}", card.name)
                }
            }),
            Command::BringOn { side, unit } => format!("Bring on {}", self.forces[side].name(unit)),
            Command::TakeSp { side, unit } => format!("Take 1 SP from {}", whose(side, unit)),
            Command::GiveSp { side, unit } => format!("Give 1 SP to {}", whose(side, unit)),
            Command::AgreeDraw => "Agree a draw".into(),
            Command::Concede(side) => format!("{} side concedes", names[side]),
            Command::SetTurn { turn } => format!("Set the turn to {turn}"),
            Command::LiftExhaustion(side) => format!("Lift {} exhaustion", names[side]),
            Command::Rename { ref name, .. } => format!("Rename to “{name}”"),
            Command::KeepSecrets { secret } => format!("{} flanks and reserves", if secret { "Hide" } else { "Show" }),
            Command::Edit(edit) => self.describe_edit(edit),
        }
    }

    fn page_kind(&self, command: &Command) -> PageKind {
        use Command::*;
        match command {
            GiveSp { .. } | SetTurn { .. } | LiftExhaustion(_) | Rename { .. } | KeepSecrets { .. } | Edit(_) => {
                PageKind::Edited
            }
            _ => PageKind::Played,
        }
    }

    fn apply(&mut self, command: &Command, umpire: &mut Umpire) -> CommandResult {
        if matches!(command, Command::Deploy { .. } | Command::Edit(_)) {
            require(self.is_untouched(), "The battle has begun, so the deployment is settled.")?;
            umpire.at_stage(Stage::SetUp);
        }
        match *command {
            Command::Advance => {
                if let Some(solo) = self.options.sides_and_table.solo.filter(|_| self.is_untouched()) {
                    self.dig_in(solo, umpire);
                }
                self.advance(umpire)
            }
            Command::Deploy { side, choice } => self.choose(side, choice, umpire),
            Command::UseCard(unit) => self.use_card(unit, umpire),
            Command::BringOn { side, unit } => self.bring_on(side, unit, umpire),
            Command::TakeSp { side, unit } => self.take_sp(side, unit, umpire),
            Command::GiveSp { side, unit } => self.give_sp(side, unit, umpire),
            Command::AgreeDraw => {
                require(self.choices().contains(command), "A draw is offered when both sides are exhausted.")?;
                self.end(None, umpire)
            }
            Command::Concede(side) => {
                require(self.may_concede(side), "Its enemy is broken, and cannot win. End the battle instead.")?;
                umpire.about_side(side, &self.turn_topic()).announce("concedes");
                self.end(Some(side.enemy()), umpire)
            }
            Command::SetTurn { turn: number } => self.turn_mut().map(|turn| turn.number = number),
            Command::LiftExhaustion(side) => {
                require(self.losses(side).to_exhausted() > 0, "It has still lost a third. Give back its SP first.")?;
                self.forces[side].exhausted = false;
                Ok(())
            }
            Command::Rename { side, unit, ref name } => {
                self.forces[side]
                    .units
                    .get_mut(unit)
                    .ok_or_else(|| refusal("There is no such unit."))?
                    .name
                    .clone_from(name);
                // Rolling again would otherwise bring back the list's own name.
                if self.forces[side].is_listed {
                    set::add(&mut self.locked, Part::Force(side));
                }
                Ok(())
            }
            Command::KeepSecrets { secret } => self.change_options(Options { secret, ..self.options.clone() }, umpire),
            Command::Edit(edit) => self.edit(edit, umpire),
        }
    }

    fn next(&self) -> Option<Command> {
        (!self.is_over()).then_some(Command::Advance)
    }

    fn choices(&self) -> Vec<Command> {
        let stalled = matches!(self.phase, Phase::Turn(_)) && !self.has_broken_side();
        let draw = (stalled && Side::ALL.iter().all(|&side| self.forces[side].exhausted)).then_some(Command::AgreeDraw);
        self.card_targets().into_iter().map(Command::UseCard).chain(draw).collect()
    }

    fn play_solo_side(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        self.make_solo_choices(solo, umpire)
    }
}
