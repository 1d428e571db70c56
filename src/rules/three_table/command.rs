//! The commands that only a Three Table Battle has.

use super::edit::Edit;
use super::forces::FormationId;
use super::play::{EVENT_TURN, LAST_TURN, Phase, Token};
use super::table::Sector;
use super::{Options, ThreeTableGame, example};
use crate::rules::battle::{Battle, Status, UnitId};
use crate::rules::dice::{Stage, Umpire};
use crate::rules::error::{CommandResult, require};
use crate::rules::general::Conditions;
use crate::rules::journal::PageKind;
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::set;
use crate::rules::side::Side;
use crate::rules::three_table::Headquarters;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command {
    /// Goes on to whatever comes next.
    Advance,
    Spend {
        side: Side,
        token: Token,
    },
    ReturnToken {
        side: Side,
        token: Token,
    },
    ChooseBrigade(FormationId),
    /// A unit bound to charge has made contact.
    Contact(UnitId),
    DeclineThirdBattle,
    Edit(Edit),
}

impl Playable for ThreeTableGame {
    type Options = Options;
    type Command = Command;

    fn roll(options: Options, umpire: &mut Umpire) -> CommandResult<ThreeTableGame> {
        ThreeTableGame::roll_afresh(options, umpire)
    }

    fn roll_again(&self, options: Options, umpire: &mut Umpire) -> CommandResult<ThreeTableGame> {
        self.roll_unlocked(options, umpire)
    }

    fn set_options(&mut self, options: Options, _: &mut Umpire) -> CommandResult {
        self.replace_options(options);
        Ok(())
    }

    fn raise(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        self.raise_corps(side, umpire)
    }

    fn example_options() -> CommandResult<Options> {
        example::options()
    }

    /// An encounter has no secrets.
    fn known_to(&self, _: Option<Side>) -> ThreeTableGame {
        ThreeTableGame {
            options: self.options.clone(),
            corps_commanders: self.corps_commanders.clone(),
            west: self.west.open_to_both(),
            centre: self.centre.open_to_both(),
            east: self.east.open_to_both(),
            locked: self.locked.clone(),
            progress: self.progress.clone(),
            second: self.second,
            stopped: self.stopped,
        }
    }

    fn describe(&self, command: &Command) -> String {
        let names = self.names();
        match *command {
            Command::Advance => self.describe_next(),
            Command::Spend { side, token: Token::Reroll } if self.event_waits_for(side) => "Re-roll the event".into(),
            Command::Spend { side, token } => format!("Use the {} {token}", names[side]),
            Command::ReturnToken { side, token } => format!("Give back the {} {token}", names[side]),
            Command::ChooseBrigade(id) => self.brigade_name(id),
            Command::Contact(unit) => format!("{} made contact", self.full_name(unit)),
            Command::DeclineThirdBattle => "End the encounter here".into(),
            Command::Edit(ref edit) => self.describe_edit(edit),
        }
    }

    fn page_kind(&self, command: &Command) -> PageKind {
        match command {
            Command::ReturnToken { .. } | Command::Edit(_) => PageKind::Edited,
            _ => PageKind::Played,
        }
    }

    fn apply(&mut self, command: &Command, umpire: &mut Umpire) -> CommandResult {
        match *command {
            Command::Advance => self.advance(umpire),
            Command::Spend { side, token } => self.spend(side, token, umpire),
            Command::ReturnToken { side, token } => {
                self.progress_mut().map(|progress| set::remove(&mut progress.spent[side], &token))
            }
            Command::ChooseBrigade(id) => self.choose_brigade(id, umpire),
            Command::Contact(unit) => {
                require(self.charging(unit.side()).contains(&unit), "That unit is not bound to charge.")?;
                self.set_status(unit, Status::Charging, false, umpire);
                Ok(())
            }
            Command::DeclineThirdBattle => {
                require(self.choices().contains(command), "The last battle can be declined only at two wins to none.")?;
                self.stopped = true;
                umpire.about("").announce(&self.encounter_verdict());
                Ok(())
            }
            Command::Edit(ref edit) => {
                require(self.is_untouched(), "Play has begun, so the scenario is settled.")?;
                self.edit(edit, umpire.at_stage(Stage::SetUp))
            }
        }
    }

    fn next(&self) -> Option<Command> {
        (!self.is_over() && self.brigades_on_offer().is_empty()).then_some(Command::Advance)
    }

    fn choices(&self) -> Vec<Command> {
        match self.phase() {
            Some(Phase::EventRolled(side, _)) if self.can_spend(side, Token::Reroll) => {
                vec![Command::Spend { side, token: Token::Reroll }]
            }
            Some(Phase::Part(side)) => self.charging(side).into_iter().map(Command::Contact).collect(),
            Some(_) => self.brigades_on_offer().into_iter().map(Command::ChooseBrigade).collect(),
            None if !self.is_over() && Side::ALL.iter().any(|&side| self.wins()[side] == 2) => {
                vec![Command::DeclineThirdBattle]
            }
            None => Vec::new(),
        }
    }

    fn play_solo_side(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        self.settle_solo_event(solo, umpire)
    }

    /// The corps commander leads in the Centre, and each flank has its divisional commander.
    fn conditions(&self, battle: &Battle, side: Side) -> Conditions {
        let sector = Sector::from(battle.map);
        let headquarters = if sector == Sector::Centre { Headquarters::Corps } else { Headquarters::Division(sector) };
        Conditions {
            temperament: Some(self.commander(side, headquarters).1),
            last_turn: Some(LAST_TURN),
            has_double_move: self.can_spend(side, Token::DoubleMove),
            ..Conditions::default()
        }
    }

    fn is_to_move(&self, side: Side) -> bool {
        self.phase() == Some(Phase::Part(side))
    }

    fn follow_orders(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        let is_doubled = self.battle().general.as_ref().is_some_and(|general| general.doubled_unit().is_some());
        if is_doubled { self.spend(solo, Token::DoubleMove, umpire) } else { Ok(()) }
    }

    fn solo_notes(&self, solo: Side) -> Vec<String> {
        let has_re_roll = self.is_to_move(solo) && self.can_spend(solo, Token::Reroll);
        has_re_roll
            .then(|| "He spends his re-roll token on the first of his dice that fails.".into())
            .into_iter()
            .collect()
    }
}

impl ThreeTableGame {
    fn describe_next(&self) -> String {
        let sector = self.current_sector();
        let Some(progress) = &self.progress else { return format!("Start the {sector} battle") };
        let names = self.names();
        let first = self.table(sector).player_1;
        let turn = self.battle().turn;
        let events_are_next =
            sector == Sector::Centre && !progress.reinforced && (EVENT_TURN - 1..LAST_TURN).contains(&turn);
        match progress.phase {
            Phase::Part(side) if side == first => format!("Start {} turn {turn}", names[side.enemy()]),
            Phase::Part(_) if events_are_next => format!("Start turn {} with events", turn + 1),
            Phase::Part(_) if turn < LAST_TURN => format!("Start turn {}", turn + 1),
            Phase::Part(_) if turn == LAST_TURN => {
                format!("Roll for turn 10 ({}%)", (self.chance_of_extra_turn() * 100 + 18) / 36)
            }
            Phase::Part(_) => "End the battle".into(),
            Phase::EventRolled(..) => "Accept the event".into(),
            Phase::EventResolved(side) if side == first => format!("Roll the {} event", names[side.enemy()]),
            Phase::EventResolved(_) => format!("Start {} turn {turn}", names[first]),
            Phase::CallingBrigade(..) | Phase::SeizingInitiative(_) => "No brigade is left: go on".into(),
            Phase::Scoring => "Declare the result".into(),
        }
    }

    fn event_waits_for(&self, side: Side) -> bool {
        matches!(self.phase(), Some(Phase::EventRolled(waiting, _)) if waiting == side)
    }

    pub(super) fn spend(&mut self, side: Side, token: Token, umpire: &mut Umpire) -> CommandResult {
        require(self.has_corps_commander(side), "The corps commander is not at this battle.")?;
        require(!self.tokens(side).contains(&(token, false)), "That has been used this turn.")?;
        require(self.can_spend(side, token), "The corps commander cannot give that now.")?;
        self.progress_mut()?.spent[side].push(token);
        umpire.about_turn(self.battle().turn, Some(side)).note(&format!("the corps commander gives his {token}"));
        if token == Token::Reroll && self.event_waits_for(side) { self.roll_event(side, umpire) } else { Ok(()) }
    }
}
