//! How a Belle Epoque game is rolled, and the commands that it alone has.

use super::deployment::DeploymentChoice;
use super::edit::{Edit, Part};
use super::options::Options;
use super::play::CardTarget;
use super::series::require_figures_for_series;
use super::{BelleEpoqueGame, size_after};
use crate::rules::battle::{Battle, BattleStage, Ending, UnitId};
use crate::rules::dice::{Stage, Umpire};
use crate::rules::error::{CommandResult, require};
use crate::rules::general::Conditions;
use crate::rules::journal::PageKind;
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::set;
use crate::rules::side::{Side, Sides};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command {
    /// Starts the next turn, ends a battle in which a side is broken, or rolls the next battle of a series.
    Advance,
    Deploy {
        side: Side,
        choice: DeploymentChoice,
    },
    /// Uses this turn's chance card on one of its side's units.
    UseCard(UnitId),
    AgreeDraw,
    /// Takes back a mistaken exhaustion that giving back the loss did not lift.
    LiftExhaustion(Side),
    /// Sets whether the flank edge and the reserves' turns are secret.
    KeepSecrets {
        secret: bool,
    },
    Edit(Edit),
}

impl Playable for BelleEpoqueGame {
    type Options = Options;
    type Command = Command;

    fn roll(options: Options, umpire: &mut Umpire) -> CommandResult<BelleEpoqueGame> {
        require_figures_for_series(&options)?;
        BelleEpoqueGame::roll_after(Vec::new(), options, umpire)
    }

    fn roll_again(&self, options: Options, umpire: &mut Umpire) -> CommandResult<BelleEpoqueGame> {
        if self.earlier.is_empty() {
            require_figures_for_series(&options)?;
        }
        self.roll_unlocked(options, umpire)
    }

    fn set_options(&mut self, options: Options, umpire: &mut Umpire) -> CommandResult {
        self.change_options(options, umpire)
    }

    fn raise(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        set::remove(&mut self.locked, &Part::Force(side));
        self.edit(Edit::Reroll(Part::Force(side)), umpire)
    }

    fn describe(&self, command: &Command) -> String {
        let names = self.names();
        match *command {
            Command::Advance => match self.battle.stage() {
                BattleStage::SetUp => "Start the battle".into(),
                BattleStage::Fighting if self.has_broken_side() => "End the battle".into(),
                BattleStage::Fighting => {
                    let (number, side) = self.following_turn();
                    format!("Start {} turn {number}", names[side])
                }
                BattleStage::Decided => {
                    format!("Roll the {} battle", size_after(self.earlier.len() + 1, &self.options))
                }
            },
            Command::Deploy { choice, .. } => self.describe_choice(choice),
            Command::UseCard(unit) => self.card().map_or(String::new(), |(card, _)| match card.touches {
                CardTarget::Waver => format!("{} cannot fall back: take 1 SP", self.name(unit)),
                _ => format!("{}: {}", card.name, self.name(unit)),
            }),
            Command::AgreeDraw => "Agree a draw".into(),
            Command::LiftExhaustion(side) => format!("Lift {} exhaustion", names[side]),
            Command::KeepSecrets { secret } => format!("{} flanks and reserves", if secret { "Hide" } else { "Show" }),
            Command::Edit(edit) => self.describe_edit(edit),
        }
    }

    fn page_kind(&self, command: &Command) -> PageKind {
        match command {
            Command::LiftExhaustion(_) | Command::KeepSecrets { .. } | Command::Edit(_) => PageKind::Edited,
            Command::Advance | Command::Deploy { .. } | Command::UseCard(_) | Command::AgreeDraw => PageKind::Played,
        }
    }

    fn apply(&mut self, command: &Command, umpire: &mut Umpire) -> CommandResult {
        if matches!(command, Command::Deploy { .. } | Command::Edit(_)) {
            require(self.is_untouched(), "The battle has begun, so the deployment is settled.")?;
            umpire.at_stage(Stage::SetUp);
        }
        match *command {
            Command::Advance => self.advance(umpire),
            Command::Deploy { side, choice } => self.choose(side, choice, umpire),
            Command::UseCard(unit) => self.use_card(unit, umpire),
            Command::AgreeDraw => {
                require(self.may_agree_draw(), "A draw is offered when both sides are exhausted.")?;
                self.end(None, Ending::Agreed, umpire);
                Ok(())
            }
            Command::LiftExhaustion(side) => self.lift_exhaustion(side, umpire),
            Command::KeepSecrets { secret } => self.change_options(Options { secret, ..self.options.clone() }, umpire),
            Command::Edit(edit) => self.edit(edit, umpire),
        }
    }

    fn next(&self) -> Option<Command> {
        (!self.is_over()).then_some(Command::Advance)
    }

    fn choices(&self) -> Vec<Command> {
        let draw = self.may_agree_draw().then_some(Command::AgreeDraw);
        self.card_targets().into_iter().map(Command::UseCard).chain(draw).collect()
    }

    fn known_to(&self, reader: Option<Side>) -> BelleEpoqueGame {
        BelleEpoqueGame {
            options: self.options.clone(),
            battle: self.battle.open_to_both(),
            setup: self.setup.without_secrets(Sides::each(|side| self.hides(side) && reader != Some(side))),
            locked: self.locked.clone(),
            turn: self.turn.clone(),
            earlier: self.earlier.clone(),
        }
    }

    fn play_solo_side(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        self.make_solo_choices(solo, umpire)
    }

    fn conditions(&self, _: &Battle, side: Side) -> Conditions {
        self.conditions_for(side)
    }

    fn is_to_move(&self, side: Side) -> bool {
        self.side_to_play() == Some(side) && !self.has_broken_side()
    }

    fn deploy_for_general(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        self.shift_main_line(solo, umpire)
    }

    fn follow_orders(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        self.use_card_after_orders(solo, umpire)
    }

    fn solo_notes(&self, solo: Side) -> Vec<String> {
        let is_first_turn = self.battle.turn == 1 && self.side_to_play() == Some(self.attacker());
        self.earthworks_to_place(solo).filter(|_| is_first_turn).into_iter().collect()
    }
}
