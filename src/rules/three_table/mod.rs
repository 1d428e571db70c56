//! The Three Table Battle: two corps meet across three tables, fought one after another.

mod command;
mod counters;
mod edit;
mod example;
mod forces;
mod models;
mod options;
mod play;
mod rulebook;
mod summary;
mod table;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use command::Command;
pub(crate) use edit::{Edit, Part};
pub(crate) use forces::{Commander, EVENT_TURN, FormationId, Headquarters, Named, Pattern, Troops, UnitId};
pub(crate) use options::{Options, Switch};
pub(crate) use play::{LAST_TURN, Phase, Token};
pub(crate) use table::{Feature, LANDSCAPE, Piece, Sector, TABLE, zone_area};

use super::collection::{Kit, Tally};
use super::counters::Positions;
use super::dice::{Roll, Rolled, Umpire};
use super::error::{CheckResult, CommandResult, ensure};
use super::geometry::Spot;
use super::options::SystemOptions;
use super::saving::is_default;
use super::scenario::{Profile, Rollable, Scenario};
use super::side::{Colour, Side, Sides};
use crate::rules::set;
use crate::rules::system::TablePlan;
use crate::rules::terrain::{Drawable, Ground, GroundEdit, Landscape, MapId, Thing};
use play::Battle;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use table::Table;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ThreeTableGame {
    pub(crate) options: Options,
    pub(crate) corps_commanders: Sides<Commander>,
    west: Table,
    centre: Table,
    east: Table,
    /// Commanders and divisions that are kept when the rest is rolled again. Terrain has its own locks.
    #[serde(default, skip_serializing_if = "is_default")]
    locked: Vec<Part>,
    /// Those begun, in order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) battles: Vec<Battle>,
    /// The flank that is fought second.
    #[serde(default, skip_serializing_if = "is_default")]
    second: Option<Rolled<Sector>>,
    /// The third battle was declined, at two wins to none.
    #[serde(default, skip_serializing_if = "is_default")]
    stopped: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    positions: Positions,
}

impl ThreeTableGame {
    pub(crate) fn names(&self) -> Sides<&str> {
        self.options.sides_and_table.names_or(ThreeTableGame::PROFILE.sides)
    }

    pub(crate) fn table(&self, sector: Sector) -> &Table {
        match sector {
            Sector::West => &self.west,
            Sector::Centre => &self.centre,
            Sector::East => &self.east,
        }
    }

    fn table_mut(&mut self, sector: Sector) -> &mut Table {
        match sector {
            Sector::West => &mut self.west,
            Sector::Centre => &mut self.centre,
            Sector::East => &mut self.east,
        }
    }

    /// What a side puts on one table.
    fn figures(&self, sector: Sector, side: Side) -> Tally {
        let units = self.formations(sector, side).into_iter().flat_map(|(_, formation)| formation.kinds());
        units.map(|troops| (troops.model(), 1)).collect()
    }
}

/// The same table as a divisional commander's, with no modifiers.
fn roll_corps_commander(
    commander: &mut Commander,
    side: Side,
    options: &Options,
    umpire: &mut Umpire,
) -> CommandResult {
    let listed = options.listed_commander(side, Headquarters::Corps);
    commander.appoint(&listed, Roll::d6("corps commander"), umpire.about_side(side, ""))
}

impl Rollable for ThreeTableGame {
    const PROFILE: Profile = Profile {
        name: "Three Table Battle",
        slug: "three-table",
        blurb: "Two corps meet in 1809, in three linked battles fought one after another.",
        period: "Napoleonic, 1809",
        sides: Sides::new("French", "Austrian"),
        colours: Sides::new(Colour::Blue, Colour::Gold),
        table: TABLE,
        maps: &[(MapId(1), "West"), (MapId(0), "Centre"), (MapId(2), "East")],
        check_plan: |plan| LANDSCAPE.check(plan.ground()?),
        figures: models::FIGURES,
        terrain: models::TERRAIN,
        credit: rulebook::CREDIT,
        example: Some(example::EXAMPLE),
    };

    type Options = Options;

    fn roll(mut options: Options, umpire: &mut Umpire) -> CommandResult<ThreeTableGame> {
        let mut corps_commanders = Sides::<Commander>::default();
        for side in Side::ALL {
            roll_corps_commander(&mut corps_commanders[side], side, &options, umpire)?;
        }
        let mut table = |sector| Table::roll(sector, &options, umpire);
        let (west, centre, east) = (table(Sector::West)?, table(Sector::Centre)?, table(Sector::East)?);
        let locked = options.picks.tables.drain(..).map(|(map, _)| Part::Terrain(map.into())).collect();
        Ok(ThreeTableGame {
            options,
            corps_commanders,
            west,
            centre,
            east,
            locked,
            battles: vec![],
            second: None,
            stopped: false,
            positions: Positions::default(),
        })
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
}

impl Scenario for ThreeTableGame {
    fn options(&self) -> &dyn SystemOptions {
        &self.options
    }

    fn options_mut(&mut self) -> &mut dyn SystemOptions {
        &mut self.options
    }

    fn status(&self) -> String {
        match (self.battle(), self.upcoming()) {
            (Some(battle), _) => format!("{} battle, turn {}", battle.sector, battle.turn),
            (None, Some(Sector::Centre)) => "Ready to play".into(),
            (None, Some(sector)) => format!("The {sector} battle is next"),
            (None, None) => self.verdict(),
        }
    }

    fn is_untouched(&self) -> bool {
        self.battles.is_empty()
    }

    fn is_over(&self) -> bool {
        self.battle().is_none() && self.upcoming().is_none()
    }

    fn plan(&self, map: MapId) -> TablePlan {
        TablePlan::Free(self.ground(map).into_owned())
    }

    fn lay(&mut self, map: MapId, plan: &TablePlan, _: &mut Umpire) -> CommandResult {
        self.table_mut(map.into()).lay(plan.ground()?.clone());
        set::add(&mut self.locked, Part::Terrain(map.into()));
        Ok(())
    }

    /// A flank is laid only when its turn comes, so it can be changed until then.
    fn is_table_open(&self, map: MapId) -> bool {
        self.battle_on(map.into()).is_none() && !self.is_over()
    }

    fn drawable(&self) -> Option<&dyn Drawable> {
        Some(self)
    }

    fn drawable_mut(&mut self) -> Option<&mut dyn Drawable> {
        Some(self)
    }

    fn has_locks(&self) -> bool {
        let has_locked_piece = |sector| self.table(sector).terrain.iter().any(|piece| piece.locked);
        !self.locked.is_empty() || Sector::ALL.into_iter().any(has_locked_piece)
    }

    /// The battles are fought in turn, so this is the most of each thing that any one table needs.
    fn kit(&self) -> Kit {
        let remark = "The tables are laid one after another, so this is the most that any one of them needs. \
                      An event on turn 4 may call for another brigade or battery.";
        let mut kit = Kit { remark, ..Kit::default() };
        for sector in Sector::ALL {
            for side in Side::ALL {
                kit.figures[side]
                    .cover(&Tally::from_iter([(models::CORPS_COMMANDER, 1), (models::DIVISIONAL_COMMANDER, 1)]));
                kit.figures[side].cover(&self.figures(sector, side));
            }
            kit.terrain.cover(&self.table(sector).terrain_needed());
        }
        kit
    }

    fn check(&self) -> CheckResult {
        self.options.check()?;
        Side::ALL.into_iter().try_for_each(|side| self.corps_commanders[side].check())?;
        Sector::ALL.into_iter().try_for_each(|sector| self.table(sector).check())?;
        let once = |sector| self.battles.iter().filter(|battle| battle.sector == sector).count() <= 1;
        ensure(Sector::ALL.into_iter().all(once), "a table is fought over twice")?;
        self.battles.iter().try_for_each(Battle::check)
    }
}

impl Drawable for ThreeTableGame {
    fn ground(&self, map: MapId) -> Cow<'_, Ground> {
        self.table(map.into()).ground()
    }

    fn landscape(&self) -> Landscape {
        LANDSCAPE
    }

    fn moving(&self, map: MapId, thing: Thing, to: Spot) -> Option<GroundEdit> {
        self.table(map.into()).moving(thing, to)
    }

    fn draw(&mut self, map: MapId, edit: &GroundEdit) -> CommandResult {
        let table = self.table_mut(map.into());
        table.draw(edit)?;
        if table.drawn.is_some() {
            set::add(&mut self.locked, Part::Terrain(map.into()));
        }
        Ok(())
    }
}
