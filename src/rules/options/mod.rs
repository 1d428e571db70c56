//! What the options of every system have in common, and whose each part of them is.
//!
//! House rules, the sides and the table are a game's. The collection and the armies are the player's: a game only has
//! a copy of his [`Belongings`], from when it was last rolled or changed.

mod belongings;
mod kept_table;
mod picks;
mod sides_and_table;

pub(crate) use belongings::{Belonging, BelongingId, Belongings};
pub(crate) use kept_table::KeptTable;
pub(crate) use picks::{PickSlot, Picks};
pub(crate) use sides_and_table::SidesAndTable;

use super::collection::Collection;
use super::error::{CheckResult, CommandResult, require};
use super::set::remove_one;
use super::system::Options;
use crate::rules::geometry::Ruler;
use crate::rules::maker::Maker;
use crate::rules::rulebook::Chapter;
use crate::rules::side::Sides;
use crate::rules::system::System;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// What a set of options is for: a built-in system, or one maker.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ruleset {
    pub(crate) system: System,
    pub(crate) maker: Option<BelongingId>,
}

pub(crate) trait SystemOptions {
    fn sides_and_table(&self) -> &SidesAndTable;
    fn sides_and_table_mut(&mut self) -> &mut SidesAndTable;
    fn collection(&self) -> &Collection;
    fn collection_mut(&mut self) -> &mut Collection;
    fn picks(&self) -> &Picks;
    fn picks_mut(&mut self) -> &mut Picks;
    /// The text that they roll, unless their system is built in.
    fn maker(&self) -> Option<&Maker> {
        None
    }

    fn maker_mut(&mut self) -> Option<&mut Maker> {
        None
    }

    /// The rules as they are under these options.
    fn chapters(&self) -> Vec<Chapter>;
    /// Each switch that is on and each stand-in that is edited, in a sentence.
    fn house_rules(&self) -> Vec<String>;
    fn check(&self) -> CheckResult;

    /// Whether two players keep secrets from each other.
    fn keeps_secrets(&self) -> bool {
        false
    }

    /// A few words for each item of the stand-ins that the players can edit, by which two sets can be told apart.
    fn stand_in_items(&self) -> Vec<String> {
        Vec::new()
    }

    /// Format 1's rosters become armies of the player's own, which these then pick.
    fn turn_rosters_into_armies(&mut self) {}
}

/// For [`SystemOptions::house_rules`]: the switches that are on, then each of the stand-ins that is edited.
pub(crate) fn describe_house_rules(switches: &[impl ToString], stand_ins: &[(bool, &str)]) -> Vec<String> {
    let edited = stand_ins.iter().filter(|(is_edited, _)| *is_edited);
    let edited = edited.map(|(_, name)| format!("The {name} are the players’ own."));
    switches.iter().map(ToString::to_string).chain(edited).collect()
}

/// The players' own, or else the maker's, or else the system's.
pub(super) fn side_names(system: System, options: &dyn SystemOptions) -> Sides<&str> {
    let usual = options.maker().map_or(system.sides(), |maker| Sides::each(|side| &*maker.script().sides[side]));
    options.sides_and_table().names_or(usual)
}

impl Options {
    /// The name of their maker, or else of their system.
    pub(crate) fn title(&self) -> &str {
        self.shared().maker().map_or(self.system().name(), |maker| &maker.name)
    }

    pub(crate) fn side_names(&self) -> Sides<&str> {
        side_names(self.system(), self.shared())
    }

    /// Refuses a change that would give both sides one name, whatever its capitals. A saved game may already have that.
    pub(crate) fn require_distinct_names(&self, changed: &SidesAndTable) -> CommandResult {
        let mut options = self.clone();
        options.shared_mut().sides_and_table_mut().clone_from(changed);
        let names = options.side_names();
        let are_distinct = names.south.to_lowercase() != names.north.to_lowercase();
        require(are_distinct || names == self.side_names(), "The two sides need different names.")
    }

    /// Measures the player's table, or with none the one that their rules assume.
    pub(crate) fn ruler(&self) -> Ruler {
        let own = self.shared().sides_and_table();
        self.shared()
            .maker()
            .map_or(own.ruler(self.system().profile().table), |maker| maker.script().field.ruler(own.table))
    }

    pub(crate) fn credit(&self) -> &str {
        let own = self.shared().maker().map(|maker| maker.script().credit.as_str());
        own.filter(|credit| !credit.is_empty()).unwrap_or(self.system().profile().credit.text)
    }

    pub(crate) fn ruleset(&self) -> Ruleset {
        Ruleset { system: self.system(), maker: self.shared().maker().map(|maker| maker.id) }
    }

    /// With that maker in place of their own, if they have one.
    pub(crate) fn with_maker(mut self, maker: Option<&Maker>) -> Options {
        self.shared_mut().maker_mut().zip(maker).into_iter().for_each(|(own, maker)| own.clone_from(maker));
        self
    }

    /// Those of their system and their maker, before anything is changed.
    pub(crate) fn usual(&self) -> Options {
        self.system().default_options().with_maker(self.shared().maker())
    }

    /// Without a player's names, table, collection or armies.
    pub(crate) fn for_a_club(mut self) -> Options {
        *self.shared_mut().sides_and_table_mut() = SidesAndTable::default();
        *self.shared_mut().collection_mut() = Collection::default();
        *self.shared_mut().picks_mut() = Picks::default();
        self
    }

    /// These in place of `old`, as a Use or a Reset leaves them: with the same collection. The sides, the table and
    /// the armies and tables that are picked stay too, unless these name some.
    pub(crate) fn replacing(mut self, old: &Options) -> Options {
        let (new, old) = (self.shared_mut(), old.shared());
        if *new.sides_and_table() == SidesAndTable::default() {
            new.sides_and_table_mut().clone_from(old.sides_and_table());
        }
        new.collection_mut().clone_from(old.collection());
        if new.picks().armies == Sides::default() {
            new.picks_mut().armies.clone_from(&old.picks().armies);
        }
        if new.picks().tables.is_empty() {
            new.picks_mut().tables.clone_from(&old.picks().tables);
        }
        self
    }

    /// With the player's collection, and with whatever these pick as he now has it.
    pub(crate) fn with_belongings(mut self, belongings: &Belongings) -> Options {
        let system = self.system();
        *self.shared_mut().collection_mut() = belongings.collection(system);
        self.shared_mut().picks_mut().renew(belongings);
        self
    }

    /// A few words for each thing that the players have typed or arranged in these, and that `other` lacks.
    pub(crate) fn beyond(&self, other: &Options) -> Vec<String> {
        let contents = |options: &Options| {
            let (shared, mut contents) = (options.shared(), Vec::new());
            let SidesAndTable { names, table, .. } = shared.sides_and_table();
            contents.extend(
                [&names.south, &names.north]
                    .into_iter()
                    .filter(|name| !name.is_empty())
                    .map(|name| format!("“{name}”")),
            );
            contents.extend(table.map(|table| format!("a table of {} by {}", table.width, table.depth)));
            contents.extend(shared.stand_in_items());
            contents
        };
        let mut beyond = contents(self);
        for shared in contents(other) {
            remove_one(&mut beyond, &shared);
        }
        beyond.into_iter().unique().collect()
    }

    /// The copies that these hold of a player's belongings.
    pub(crate) fn belongings(&self) -> Vec<Belonging> {
        let collection =
            Belonging::Collection { system: self.system(), collection: self.shared().collection().clone() };
        let collection = Some(collection).filter(|collection| !collection.is_blank());
        collection.into_iter().chain(self.shared().picks().belongings()).collect()
    }
}
