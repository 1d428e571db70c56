//! The one way to change a game of any system, and what any game can tell.

use super::counters::Fielded;
use super::dice::{AppDice, Dice, Stage, Umpire};
use super::error::{CheckResult, CommandResult, require};
use super::journal::{Deed, NOTE_LIMIT, Page, PageKind, settle};
use super::options::{Belongings, SidesAndTable};
use super::scenario::{BattleStage, Scenario};
use super::side::{Colour, Side, Sides};
use super::system::{Command, Game};
use crate::rules::collection::Collection;
use crate::rules::error::{CommandError, refusal};
use crate::rules::options::side_names;
use crate::rules::system::Options;
use crate::rules::terrain::{MapId, Survey};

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
    let kind = match next.apply(command, &mut umpire) {
        Err(CommandError::NeedsRoll(mut request)) if request.secret => {
            let options = if let Command::Roll(options) = command { (**options).clone() } else { next.options() };
            request.will_be_secret = options.shared().keeps_secrets();
            return Err(CommandError::NeedsRoll(request));
        }
        outcome => outcome?,
    };
    if let Some(side) = next.solo().filter(|_| !matches!(kind, PageKind::Aside | PageKind::Marked)) {
        next.play_solo_side(side, &mut umpire)?;
    }
    let deeds = if let Command::Note { on, .. } = command { vec![Deed::Noted(*on)] } else { settle(game, &mut next) };
    // What could not be loaded again is never made.
    next.check()?;
    Ok((next, Page { title: game.describe(command), kind, entries: umpire.into_entries(), deeds }))
}

impl Game {
    fn apply(&mut self, command: &Command, umpire: &mut Umpire) -> CommandResult<PageKind> {
        match command {
            Command::Roll(options) => {
                require(self.is_untouched(), "Play has begun. Roll a new game from Home, or undo to the start.")?;
                options.shared().check()?;
                // A rehearsal, so that nobody types in a handful of dice only to learn that nothing can fit.
                // A maker needs none, since it never insists on a fit.
                if **options != options.system().default_options() && options.shared().maker().is_none() {
                    self.rolled(options, &mut Umpire::new(&mut AppDice::seeded(0), Stage::SetUp))?;
                }
                // The pages of whatever is locked still stand.
                let kind = if self.has_locks() { PageKind::Played } else { PageKind::Rolled };
                *self = self.rolled(options, umpire.at_stage(Stage::SetUp))?;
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
                require(self.scenario().is_some(), "There is no game yet.")?;
                let mut options = self.options();
                options.shared_mut().sides_and_table_mut().clone_from(sides_and_table);
                self.set_options(&options, umpire).map(|()| PageKind::Edited)
            }
            Command::Draw { map, edit } => {
                require(self.is_table_open(*map), TABLE_SETTLED)?;
                let game = self.scenario_mut().and_then(Scenario::drawable_mut);
                game.ok_or_else(|| refusal("This game’s board is made of tiles."))?.draw(*map, edit)?;
                Ok(PageKind::Edited)
            }
            Command::LayTable { map, table } => {
                require(self.is_table_open(*map), TABLE_SETTLED)?;
                (self.system().profile().check_plan)(&table.plan)?;
                let game = self.scenario_mut().ok_or_else(|| refusal("There is no game yet."))?;
                game.lay(*map, &table.plan, umpire.at_stage(Stage::SetUp)).map(|()| PageKind::Edited)
            }
            Command::Tray(dice) => dice.throw(umpire).map(|()| PageKind::Aside),
            Command::Move(moves) => {
                require(self.stage() == BattleStage::Fighting, "Counters are moved while a battle is being fought.")?;
                let game: &mut dyn Fielded = self.scenario_mut().ok_or_else(|| refusal("There is no game yet."))?;
                game.move_counters(moves).map(|()| PageKind::Marked)
            }
            Command::Note { on, text } => {
                let begun = self.scenario().map_or(0, |scenario| scenario.battles_begun());
                require(on.battle < begun && on.turn > 0, "A note goes on a turn that has begun.")?;
                require(text.chars().count() <= NOTE_LIMIT, "A note may have 2,000 characters at most.")?;
                if !text.trim().is_empty() {
                    umpire.about("").note(text.trim());
                }
                Ok(PageKind::Marked)
            }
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
            Command::Roll(_) if self.scenario().is_none() => "Roll the scenario".into(),
            Command::Roll(_) if self.has_locks() => "Roll all that is not locked".into(),
            Command::Roll(_) => "Roll another".into(),
            Command::SetOptions(_) => "Change the options".into(),
            Command::SetSidesAndTable(_) => "Change the sides or the table".into(),
            Command::FieldArmy { army: Some(army), .. } => format!("Field “{}”", army.name),
            Command::FieldArmy { side, army: None } => format!("Raise the usual {} force", self.names()[*side]),
            Command::Draw { map, edit } => self.surveyed(*map, |survey| survey.describe(edit)).unwrap_or_default(),
            Command::LayTable { table, .. } => format!("Lay “{}”", table.name),
            Command::Tray(dice) => format!("Roll {dice}"),
            Command::Move(moves) => self.fielded().map(|it| it.describe_moves(moves, self.names())).unwrap_or_default(),
            Command::Note { on, text } if text.trim().is_empty() => format!("Remove the note on turn {}", on.turn),
            Command::Note { on, .. } => format!("Note on turn {}", on.turn),
            own => self.describe_own(own).unwrap_or_default(),
        }
    }

    /// The same game, set to roll whatever it rolls next with the player's collection.
    ///
    /// His armies come only with a command that carries options, so rolling an army's dice again never swaps the army.
    /// Between the battles of a series they come too, since the next battle raises its forces afresh.
    pub(crate) fn with_collection(&self, belongings: &Belongings) -> Game {
        let mut game = self.clone();
        if let Some(scenario) = game.scenario_mut() {
            *scenario.options_mut().collection_mut() = belongings.collection(self.system());
            if scenario.stage() == BattleStage::Decided && scenario.clears_the_table() {
                let renewed = self.options().with_belongings(belongings);
                scenario.options_mut().picks_mut().clone_from(renewed.shared().picks());
            }
        }
        game
    }

    /// The game as one side may know it.
    pub(crate) fn briefing(&self, side: Side) -> Game {
        let mut game = self.clone();
        if let Some(scenario) = game.scenario_mut() {
            scenario.remove_enemy_secrets(side);
        }
        game
    }

    pub(crate) fn fielded(&self) -> Option<&dyn Fielded> {
        Some(self.scenario()?)
    }

    pub(crate) fn sides_and_table(&self) -> Option<&SidesAndTable> {
        Some(self.scenario()?.options().sides_and_table())
    }

    pub(crate) fn names(&self) -> Sides<&str> {
        self.scenario().map_or(self.system().sides(), |scenario| side_names(self.system(), scenario.options()))
    }

    pub(crate) fn colours(&self) -> Sides<Colour> {
        let chosen = self.sides_and_table().map(|own| own.colours).unwrap_or_default();
        Sides::each(|side| chosen[side].unwrap_or(self.system().colours()[side]))
    }

    /// The side that is left to the app.
    pub(crate) fn solo(&self) -> Option<Side> {
        self.sides_and_table()?.solo
    }

    pub(crate) fn status(&self) -> String {
        self.scenario().map_or("Being rolled".into(), Scenario::status)
    }

    pub(crate) fn stage(&self) -> BattleStage {
        self.scenario().map_or(BattleStage::SetUp, |scenario| scenario.stage())
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.scenario().is_none_or(Scenario::is_untouched)
    }

    pub(crate) fn is_table_open(&self, map: MapId) -> bool {
        self.scenario().is_some_and(|scenario| scenario.is_table_open(map))
    }

    /// Reads one of its tables, unless it is played on tiles.
    pub(crate) fn surveyed<T>(&self, map: MapId, read: impl FnOnce(Survey) -> T) -> Option<T> {
        let game = self.scenario()?.drawable()?;
        Some(read(Survey { ground: &game.ground(map), landscape: game.landscape() }))
    }

    pub(crate) fn is_over(&self) -> bool {
        self.scenario().is_some_and(Scenario::is_over)
    }

    pub(crate) fn has_locks(&self) -> bool {
        self.scenario().is_some_and(Scenario::has_locks)
    }

    /// What it calls for that the collection in its options lacks: each side's figures, and then the terrain.
    pub(crate) fn shortfalls(&self) -> Vec<String> {
        let Some(scenario) = self.scenario() else { return Vec::new() };
        let owned = scenario.options().collection();
        if *owned == Collection::default() {
            return Vec::new();
        }
        let kit = scenario.kit();
        let figures = Side::ALL.map(|side| {
            Some(format!("{} figures. {}", self.names()[side], owned.figures[side].shortfall(&kit.figures[side])?))
        });
        figures.into_iter().chain([owned.terrain.shortfall(&kit.terrain).map(|it| it.to_string())]).flatten().collect()
    }

    pub(crate) fn keeps_secrets(&self) -> bool {
        self.scenario().is_some_and(Scenario::keeps_secrets)
    }

    pub(crate) fn check(&self) -> CheckResult {
        let Some(scenario) = self.scenario() else { return Ok(()) };
        scenario.check()?;
        scenario.positions().check(scenario.battlefield().table)
    }
}
