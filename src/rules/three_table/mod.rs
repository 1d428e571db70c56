//! The Three Table Battle: two corps meet across three tables, fought one after another.

mod command;
mod edit;
mod forces;
mod options;
mod play;
mod rulebook;
mod table;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use command::Command;
pub(crate) use edit::{Edit, Named, Part};
pub(crate) use forces::{Commander, Formation, FormationId, Pattern, Temperament, UnitId};
pub(crate) use options::{Options, Switch};
pub(crate) use play::{Battle, Phase, Token};
pub(crate) use table::{Feature, Field, Piece, TABLE, zone_area};

use super::collection::{Kit, Tally};
use super::dice::{Roll, Rolled, Step, Umpire};
use super::error::{Checked, ensure};
use super::options::Personal;
use super::saving::is_default;
use super::scenario::Scenario;
use super::side::{Colour, Side, Sides};
use super::system::Profile;
use forces::figures;
use serde::{Deserialize, Serialize};
use table::{Table, models};

pub(crate) const PROFILE: Profile = Profile {
    slug: "three-table",
    sides: Sides::new("French", "Austrian"),
    colours: Sides::new(Colour::Blue, Colour::Gold),
    table: TABLE,
    figures: &[
        "Line battalions",
        "Conscript battalions",
        "Elite battalions",
        "Light battalions",
        "Light cavalry regiments",
        "Heavy cavalry regiments",
        "Foot batteries",
        "Horse batteries",
    ],
    terrain: &[
        "light wood",
        "heavy wood",
        "building",
        "gentle hill",
        "large hill",
        "walled fields",
        "stream",
        "river",
        "bridge",
    ],
    rulebook: rulebook::RULEBOOK,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Encounter {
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
    second: Option<Rolled<Field>>,
    /// The third battle was declined, at two wins to none.
    #[serde(default, skip_serializing_if = "is_default")]
    stopped: bool,
}

impl Encounter {
    pub(crate) fn roll(options: Options, umpire: &mut Umpire) -> Step<Encounter> {
        let mut corps_commanders = Sides::<Commander>::default();
        for side in Side::ALL {
            appoint_corps_commander(&mut corps_commanders[side], side, umpire)?;
        }
        let mut table = |field| Table::roll(field, &options.collection, umpire);
        let (west, centre, east) = (table(Field::West)?, table(Field::Centre)?, table(Field::East)?);
        Ok(Encounter {
            options,
            corps_commanders,
            west,
            centre,
            east,
            locked: vec![],
            battles: vec![],
            second: None,
            stopped: false,
        })
    }

    pub(crate) fn names(&self) -> Sides<&str> {
        self.options.personal.names_or(PROFILE.sides)
    }

    pub(crate) fn table(&self, field: Field) -> &Table {
        match field {
            Field::West => &self.west,
            Field::Centre => &self.centre,
            Field::East => &self.east,
        }
    }

    fn table_mut(&mut self, field: Field) -> &mut Table {
        match field {
            Field::West => &mut self.west,
            Field::Centre => &mut self.centre,
            Field::East => &mut self.east,
        }
    }

    /// What a side puts on one table.
    fn figures(&self, field: Field, side: Side) -> Tally {
        figures(&self.formations(field, side).iter().map(|(_, formation)| formation.troops).collect::<Vec<_>>())
    }
}

/// The same table as a divisional commander's, with no modifiers.
fn appoint_corps_commander(commander: &mut Commander, side: Side, umpire: &mut Umpire) -> Step {
    commander.appoint(Roll::d6("corps commander"), umpire.turn_to(side, ""))
}

impl Scenario for Encounter {
    fn personal(&self) -> &Personal {
        &self.options.personal
    }

    fn status(&self) -> String {
        match (self.battle(), self.upcoming()) {
            (Some(battle), _) => format!("{} battle, turn {}", battle.field, battle.turn),
            (None, Some(Field::Centre)) => "Ready to play".into(),
            (None, Some(field)) => format!("The {field} battle is next"),
            (None, None) => self.verdict(),
        }
    }

    fn is_untouched(&self) -> bool {
        self.battles.is_empty()
    }

    fn is_over(&self) -> bool {
        self.battle().is_none() && self.upcoming().is_none()
    }

    fn keeps_secrets(&self) -> bool {
        false
    }

    fn brief(&mut self, _: Side) {}

    /// The battles are fought in turn, so this is the most of each thing that any one table needs.
    fn kit(&self) -> Kit {
        let remark = "The tables are laid one after another, so this is the most that any one of them needs. \
                      An event on turn 4 may call for another brigade or battery.";
        let mut kit = Kit { remark, ..Kit::default() };
        for field in Field::ALL {
            for side in Side::ALL {
                kit.figures[side].cover(&Tally(vec![("Corps commander", 1), ("Divisional commander", 1)]));
                kit.figures[side].cover(&self.figures(field, side));
            }
            let mut terrain = models(&self.table(field).terrain);
            terrain.add("objective marker", self.table(field).objectives().count());
            kit.terrain.cover(&terrain);
        }
        kit
    }

    fn check(&self) -> Checked {
        self.options.personal.check()?;
        Side::ALL.into_iter().try_for_each(|side| self.corps_commanders[side].check())?;
        Field::ALL.into_iter().try_for_each(|field| self.table(field).check())?;
        let once = |field| self.battles.iter().filter(|battle| battle.field == field).count() <= 1;
        ensure(Field::ALL.into_iter().all(once), "a table is fought over twice")?;
        self.battles.iter().try_for_each(Battle::check)
    }
}
