//! What the players settle before an encounter is rolled.

use crate::rules::collection::Collection;
use crate::rules::error::CheckResult;
use crate::rules::options::{Picks, SidesAndTable, SystemOptions, describe_house_rules};
use crate::rules::rulebook::Chapter;
use crate::rules::saving::is_default;
use crate::rules::system::System;
use serde::{Deserialize, Serialize};

terms! {
    /// House rules, each of which sets a ruling aside.
    enum Switch {
        CommanderEverywhere: "The corps commander is at all three battles, not just where event 1 sends him.",
        RerollWithoutGuns: "Event 3 is rolled again when no battery is left, instead of doing nothing.",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) switches: Vec<Switch>,
    #[serde(rename = "personal", skip_serializing_if = "is_default")]
    pub(crate) sides_and_table: SidesAndTable,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) collection: Collection,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) picks: Picks,
}

impl SystemOptions for Options {
    fn sides_and_table(&self) -> &SidesAndTable {
        &self.sides_and_table
    }

    fn sides_and_table_mut(&mut self) -> &mut SidesAndTable {
        &mut self.sides_and_table
    }

    fn collection(&self) -> &Collection {
        &self.collection
    }

    fn collection_mut(&mut self) -> &mut Collection {
        &mut self.collection
    }

    fn picks(&self) -> &Picks {
        &self.picks
    }

    fn picks_mut(&mut self) -> &mut Picks {
        &mut self.picks
    }

    fn chapters(&self) -> Vec<Chapter> {
        super::rulebook::chapters(self)
    }

    fn house_rules(&self) -> Vec<String> {
        describe_house_rules(&self.switches, &[])
    }

    fn check(&self) -> CheckResult {
        self.picks.check(System::ThreeTable)?;
        self.sides_and_table.check()
    }
}
