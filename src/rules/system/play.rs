//! The one way to change a game of any system.

use super::{Command, Game, NO_GAME, Options, System};
use crate::rules::battle::BattleStage;
use crate::rules::dice::{AppDice, Dice, Stage, Umpire};
use crate::rules::error::{CommandError, CommandResult, refusal, require};
use crate::rules::general::carry_out_orders;
use crate::rules::journal::{Page, PageKind};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;

const FIRST_ROLL: &str = "Roll the scenario";
const TABLE_SETTLED: &str = "Play has begun on this table, so it is settled.";
const ARMIES_SETTLED: &str = "Play has begun, so the armies are settled.";

/// Gives the next game and the journal's page for it, or fails and changes nothing.
pub(crate) fn play(game: &Game, command: &Command, dice: &mut dyn Dice) -> CommandResult<(Game, Page)> {
    let solo = match command {
        Command::Roll(options) | Command::SetOptions(options) => options.shared().sides_and_table().solo,
        Command::SetSidesAndTable(sides_and_table) => sides_and_table.solo,
        _ => game.solo(),
    };
    let (mut next, mut umpire) = (game.clone(), Umpire::new(dice, Stage::Play).with_solo_side(solo));
    let is_moving_on = solo.is_some() && game.stage() == BattleStage::Fighting && game.next().as_ref() == Some(command);
    if is_moving_on {
        carry_out_orders(next.require_scenario()?.battle_mut(), &mut umpire);
    }
    let kind = match next.apply(command, &mut umpire) {
        Err(CommandError::NeedsRoll(mut request)) if request.secret => {
            let options = if let Command::Roll(options) = command { (**options).clone() } else { next.options() };
            request.will_be_secret = options.shared().keeps_secrets() && solo.is_none();
            return Err(CommandError::NeedsRoll(request));
        }
        outcome => outcome?,
    };
    if kind != PageKind::Aside {
        next.take_generals_turn(kind != PageKind::Played, &mut umpire)?;
    }
    // What could not be loaded again is never made.
    next.check()?;
    Ok((next, Page { time: None, title: game.describe(command), kind, entries: umpire.into_entries() }))
}

/// What [`play`] gives for a first roll of a built-in system under its default options. This links none of the rules
/// of play, so a first battle can be rolled before they are downloaded.
pub(crate) fn roll_as_usual(system: System, dice: &mut AppDice) -> Option<(Game, Page)> {
    let mut umpire = Umpire::new(dice, Stage::SetUp);
    let game = system.usual_game(&mut umpire).filter(|game| game.check().is_ok())?;
    Some((game, Page { time: None, title: FIRST_ROLL.into(), kind: PageKind::Rolled, entries: umpire.into_entries() }))
}

impl Game {
    fn apply(&mut self, command: &Command, umpire: &mut Umpire) -> CommandResult<PageKind> {
        match command {
            Command::Roll(options) => {
                require(self.is_untouched(), "Play has begun. Roll a new game from Home, or undo to the start.")?;
                options.shared().check()?;
                // A rehearsal, so that nobody types in a handful of dice only to learn that nothing can fit.
                // A maker needs none, since it never insists on a fit.
                if **options != options.system().default_options() && options.maker().is_none() {
                    self.rolled(options, &mut Umpire::new(&mut AppDice::seeded(0), Stage::SetUp))?;
                }
                // The pages of whatever is locked still stand.
                let kind = if self.has_locks() { PageKind::Played } else { PageKind::Rolled };
                *self = self.rolled(options, umpire.at_stage(Stage::SetUp))?;
                // A new general has new dice, so that a table which was kept does not keep its plan.
                self.require_scenario()?.battles_mut().into_iter().for_each(|battle| battle.general = None);
                Ok(kind)
            }
            Command::SetOptions(options) => {
                options.shared().check()?;
                self.set_options(&self.with_settled_picks(options)?, umpire).map(|()| PageKind::Edited)
            }
            Command::FieldArmy { side, army } => {
                require(self.is_untouched(), ARMIES_SETTLED)?;
                let mut options = self.options();
                options.shared_mut().picks_mut().armies[*side] = army.as_deref().cloned();
                options.shared().check()?;
                self.set_options(&options, umpire)?;
                self.raise(*side, umpire.at_stage(Stage::SetUp)).map(|()| PageKind::Edited)
            }
            Command::SetSidesAndTable(sides_and_table) => {
                self.require_scenario()?;
                let mut options = self.options();
                options.shared_mut().sides_and_table_mut().clone_from(sides_and_table);
                self.set_options(&options, umpire).map(|()| PageKind::Edited)
            }
            Command::Draw { map, edit } => {
                require(self.is_table_open(*map), TABLE_SETTLED)?;
                self.require_scenario()?.draw(*map, edit).map(|()| PageKind::Edited)
            }
            Command::LayTable { map, table } => {
                require(self.is_table_open(*map), TABLE_SETTLED)?;
                (self.system().profile().check_terrain)(&table.plan)?;
                self.require_scenario()?
                    .lay(*map, &table.plan, umpire.at_stage(Stage::SetUp))
                    .map(|()| PageKind::Edited)
            }
            Command::Tray(dice) => dice.throw(umpire).map(|()| PageKind::Aside),
            Command::Battle(command) => self.apply_shared(command, umpire).map(|()| command.page_kind()),
            Command::General(command) => self.apply_general(command, umpire).map(|()| command.page_kind()),
            own => self.apply_own(own, umpire),
        }
    }

    /// Once play has begun, a game keeps its armies as they were. The player's changes to them are for his next.
    fn with_settled_picks(&self, options: &Options) -> CommandResult<Options> {
        let (mut options, own) = (options.clone(), self.options().shared().picks().clone());
        options.shared_mut().picks_mut().tables.clear();
        let picked = options.shared().picks().army_ids();
        require(self.is_untouched() || picked == own.army_ids(), ARMIES_SETTLED)?;
        // An army that stays picked stays as it was fielded, even if the player has since edited his own.
        for side in Side::ALL.into_iter().filter(|&side| picked[side] == own.army_ids()[side]) {
            options.shared_mut().picks_mut().armies[side].clone_from(&own.armies[side]);
        }
        Ok(options)
    }

    /// A command's words on its button and in the journal.
    pub(crate) fn describe(&self, command: &Command) -> String {
        match command {
            Command::Roll(_) if self.scenario().is_none() => FIRST_ROLL.into(),
            Command::Roll(_) if self.has_locks() => "Roll all that is not locked".into(),
            Command::Roll(_) => "Roll another".into(),
            Command::SetOptions(_) => "Change the options".into(),
            Command::SetSidesAndTable(_) => "Change the sides or the table".into(),
            Command::FieldArmy { army: Some(army), .. } => format!("Field “{}”", army.name),
            Command::FieldArmy { side, army: None } => format!("Raise the usual {} force", self.names()[*side]),
            Command::Draw { map, edit } => self.surveyed(*map, |survey| survey.describe(edit)).unwrap_or_default(),
            Command::LayTable { table, .. } => format!("Lay “{}”", table.name),
            Command::Tray(dice) => format!("Roll {dice}"),
            Command::Battle(command) => self.scenario().map(|game| command.describe(game)).unwrap_or_default(),
            Command::General(command) => command.describe(),
            own => self.describe_own(own).unwrap_or_default(),
        }
    }

    fn require_scenario(&mut self) -> CommandResult<&mut dyn Scenario> {
        self.scenario_mut().ok_or_else(|| refusal(NO_GAME))
    }
}
