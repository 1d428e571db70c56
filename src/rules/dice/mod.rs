//! The one source of chance.

mod fitting;
mod roll;
mod scatter;
mod tape;
pub(crate) mod tray;
mod umpire;

pub(crate) use roll::{Roll, Rolled, Throw};
pub(crate) use scatter::Scatter;
pub(crate) use tape::{Roller, Tape};
pub(crate) use umpire::Umpire;

use super::journal::Entry;
use super::saving::is_default;
use super::side::Side;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

terms! {
    /// When a roll is made, which decides whether a player may be asked for it.
    enum Stage {
        SetUp: "set-up",
        Play: "play",
        /// Where exactly a tree or a bend falls, or a choice or a secret of the app's own side. Nobody is ever asked.
        Scatter: "scatter",
        /// A player decides it, so he is asked whoever rolls.
        Choice: "choice",
    }
}

/// A roll that the rules need.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub(crate) stage: Stage,
    /// Whose roll it is, unless it is shared.
    pub(crate) side: Option<Side>,
    pub(crate) purpose: String,
    /// The faces run from 1 to this.
    pub(crate) sides: u32,
    /// What each face stands for, when it is a card or a unit and not a number.
    pub(crate) labels: Vec<String>,
    /// For a draw: each thing that a player may say he drew, with like cards once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) draws: Vec<Draw>,
    /// Only its side may see the answer.
    pub(crate) secret: bool,
    /// The command leaves the game keeping secrets, whether or not it keeps any yet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) will_be_secret: bool,
    /// Why the last answer would not do, if this asks again.
    pub(crate) objection: String,
    /// The last few rolls of the same command, without any that is secret.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) earlier: Vec<Entry>,
}

/// Something that a player may say he drew.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draw {
    pub(crate) label: String,
    /// Nothing for a card that is listed only so as to keep a deck's make-up secret.
    pub(crate) face: Option<u32>,
}

/// Each of `listed` once, with the face that draws it from `deck`.
pub(crate) fn list_draws<T: PartialEq>(deck: &[T], listed: &[T], name: impl Fn(&T) -> String) -> Vec<Draw> {
    let distinct = listed.iter().enumerate().filter(|&(index, item)| !listed[..index].contains(item));
    let face_of = |item| (1..).zip(deck).find(|(_, card)| *card == item).map(|(face, _)| face);
    distinct.map(|(_, item)| Draw { label: name(item), face: face_of(item) }).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub(crate) face: u32,
    /// A player rolled it on the table.
    pub(crate) typed: bool,
}

pub(crate) trait Dice {
    /// The face rolled, or `None` when a player has to be asked for it.
    fn roll(&mut self, request: &Request) -> Option<Answer>;
}

/// The app's own dice.
pub(crate) struct AppDice(Xoshiro256PlusPlus);

impl AppDice {
    pub(crate) fn seeded(seed: u64) -> Self {
        AppDice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn face(&mut self, sides: u32) -> u32 {
        self.0.random_range(1..=sides.max(1))
    }
}

impl Dice for AppDice {
    fn roll(&mut self, request: &Request) -> Option<Answer> {
        Some(Answer { face: self.face(request.sides), typed: false })
    }
}
