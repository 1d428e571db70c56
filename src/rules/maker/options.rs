//! What the players settle before a maker is rolled.

use super::Maker;
use super::script::{Question, Script};
use crate::rules::army::ArmyList;
use crate::rules::collection::Collection;
use crate::rules::error::CheckResult;
use crate::rules::options::{Picks, SidesAndTable, SystemOptions};
use crate::rules::rulebook::Chapter;
use crate::rules::saving::is_default;
use crate::rules::side::Sides;
use crate::rules::system::System;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    pub(crate) maker: Maker,
    /// By the author's words, so that they outlast an edit of the text. A first answer is left out.
    #[serde(skip_serializing_if = "is_default")]
    answers: BTreeMap<String, String>,
    #[serde(rename = "personal", skip_serializing_if = "is_default")]
    pub(crate) sides_and_table: SidesAndTable,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) collection: Collection,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) picks: Picks,
}

/// The options that a set-up's results depend on, besides the text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    #[serde(skip_serializing_if = "is_default")]
    answers: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) armies: Sides<Option<ArmyList>>,
}

impl Options {
    pub(crate) fn choices(&self) -> Choices {
        Choices { answers: self.answers.clone(), armies: self.picks.armies.clone() }
    }

    pub(crate) fn with_choices(mut self, choices: Choices) -> Options {
        self.answers = choices.answers;
        self.picks.armies = choices.armies;
        self
    }

    pub(crate) fn of(maker: Maker) -> Options {
        Options { maker, ..Options::default() }
    }

    pub(crate) fn script(&self) -> &Script {
        self.maker.script()
    }

    /// Its place among the question's answers.
    pub(crate) fn answer(&self, question: &Question) -> usize {
        let given = self.answers.get(&question.name);
        question.answers.iter().position(|answer| Some(answer) == given).unwrap_or(0)
    }

    pub(crate) fn set_answer(&mut self, question: &Question, place: usize) {
        match question.answers.get(place).filter(|_| place > 0) {
            Some(answer) => self.answers.insert(question.name.clone(), answer.clone()),
            None => self.answers.remove(&question.name),
        };
    }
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

    fn maker(&self) -> Option<&Maker> {
        Some(&self.maker)
    }

    fn maker_mut(&mut self) -> Option<&mut Maker> {
        Some(&mut self.maker)
    }

    fn chapters(&self) -> Vec<Chapter> {
        super::rulebook::chapters(self)
    }

    fn house_rules(&self) -> Vec<String> {
        Vec::new()
    }

    fn check(&self) -> CheckResult {
        self.maker.check()?;
        self.picks.check(System::Maker)?;
        self.sides_and_table.check()
    }
}
