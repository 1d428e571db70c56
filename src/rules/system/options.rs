//! What can be done with the options of any system.

use super::{Belonging, Belongings, Options, System};
use crate::rules::collection::Collection;
use crate::rules::error::{CommandResult, require};
use crate::rules::geometry::Ruler;
use crate::rules::maker::Maker;
use crate::rules::options::{KeptTable, Picks, SidesAndTable};
use crate::rules::saving::BelongingId;
use crate::rules::set::remove_one;
use crate::rules::side::Sides;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// What a set of options is for: a built-in system, or one maker.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ruleset {
    pub(crate) system: System,
    pub(crate) maker: Option<BelongingId>,
}

impl KeptTable {
    /// The system or the maker that rolls its forces.
    pub(crate) fn ruleset(&self) -> Ruleset {
        Ruleset { system: self.system, maker: self.maker }
    }
}

impl Options {
    pub(crate) fn system(&self) -> System {
        self.shared().profile().system
    }

    /// The name of their maker, or else of their system.
    pub(crate) fn title(&self) -> &str {
        self.maker().map_or(self.system().name(), |maker| &maker.name)
    }

    pub(crate) fn side_names(&self) -> Sides<&str> {
        self.shared().side_names()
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
        self.shared().ruler()
    }

    pub(crate) fn credit(&self) -> &str {
        let own = self.maker().map(|maker| maker.script().credit.as_str());
        own.filter(|credit| !credit.is_empty()).unwrap_or(self.system().profile().credit.text)
    }

    pub(crate) fn ruleset(&self) -> Ruleset {
        Ruleset { system: self.system(), maker: self.maker().map(|maker| maker.id) }
    }

    /// With that maker in place of their own, if they have one.
    pub(crate) fn with_maker(mut self, maker: Option<&Maker>) -> Options {
        self.maker_mut().zip(maker).into_iter().for_each(|(own, maker)| own.clone_from(maker));
        self
    }

    /// Those of their system and their maker, before anything is changed.
    pub(crate) fn usual(&self) -> Options {
        self.system().default_options().with_maker(self.maker())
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
        new.picks_mut().campaign = old.picks().campaign;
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
        belongings.renew(self.shared_mut().picks_mut());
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
        collection.into_iter().chain(Belonging::picked_by(self.shared().picks())).collect()
    }
}
