//! The beads that rate a unit’s or an officer’s dice.

use crate::rules::army::{Grade, Rating, Traits};
use crate::rules::dice::{Roll, Rolled, Umpire};
use crate::rules::error::{CheckResult, CommandResult, ensure};
use crate::rules::piquet::combat::Modifier;
use crate::rules::piquet::options::Options;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

terms! {
    /// How good a die is, from the worst up.
    #[derive(Default)]
    enum Bead {
        Red: "red",
        #[default]
        Green: "green",
        Blue: "blue",
        Purple: "purple",
    }
}

/// How an army list saves each of [`Bead::ALL`].
const LEVELS: [&str; 4] = ["Red", "Green", "Blue", "Purple"];

const fn rating(key: &'static str, label: &'static str, words: &'static [&'static str]) -> Rating {
    Rating { key, label, words, levels: &LEVELS, is_of_a_leader: false }
}

pub(crate) const DEFENCE: Rating = rating("defence", "Piquet defence bead", &["defence", "defense", "dd"]);
pub(crate) const COMBAT: Rating = rating("combat", "Piquet combat bead", &["combat", "cd"]);
pub(crate) const LEADERSHIP: Rating =
    Rating { is_of_a_leader: true, ..rating("bead", "Piquet leadership bead", &["leadership", "ld"]) };

impl Bead {
    /// The bead that a list gives for a rating. If it gives none, this is a bead that has yet to be rolled.
    pub(super) fn listed(rating: Rating, traits: &Traits) -> Rolled<Bead> {
        let listed = Bead::ALL.into_iter().zip(LEVELS).find(|&(_, level)| traits.get(rating.key) == Some(level));
        // Any die but 0 marks a bead as not chosen.
        listed.map_or(Rolled { die: 1, result: Bead::default() }, |(bead, _)| Rolled::chosen(bead))
    }

    /// Makes the worse of a listed unit's two beads one better, or its combat bead if they are alike.
    pub(crate) fn raise_the_worse(traits: &mut Traits) {
        let beads = [COMBAT, DEFENCE].map(|rating| (rating, Bead::listed(rating, traits)));
        let worse = beads.into_iter().filter(|(_, bead)| bead.is_chosen()).min_by_key(|(_, bead)| bead.result);
        if let Some((rating, bead)) = worse {
            Bead::ALL.into_iter().find(|&better| better > bead.result).unwrap_or(bead.result).write(rating, traits);
        }
    }

    /// Writes this bead into a list's traits.
    pub(crate) fn write(self, rating: Rating, traits: &mut Traits) {
        traits.set(rating.key, Some(LEVELS[self as usize]));
    }

    pub(crate) fn roll(roll: Roll, options: &Options, umpire: &mut Umpire) -> CommandResult<Rolled<Bead>> {
        let throw = umpire.roll(roll)?;
        let bead = options.bead_bands().bead(throw.total);
        umpire.note_outcome(bead.name());
        Ok(Rolled { die: throw.natural, result: bead })
    }

    pub(crate) fn modifier(self) -> Modifier {
        match self {
            Bead::Red => Modifier::RedBead,
            Bead::Green => Modifier::GreenBead,
            Bead::Blue => Modifier::BlueBead,
            Bead::Purple => Modifier::PurpleBead,
        }
    }

    /// An officer's command radius, in inches.
    pub(crate) fn radius(self) -> u8 {
        match self {
            Bead::Red => 8,
            Bead::Green | Bead::Blue => 12,
            Bead::Purple => 16,
        }
    }

    /// The next worse bead. `None` for red.
    pub(crate) fn lowered(self) -> Option<Bead> {
        Bead::ALL.into_iter().rfind(|&bead| bead < self)
    }
}

/// A stand-in: what a unit's grade adds to the roll for each of its beads.
pub(crate) fn grade_bonus(grade: Grade) -> i32 {
    match grade {
        Grade::Conscript => -2,
        Grade::Regular => 0,
        Grade::Veteran => 1,
        Grade::Elite => 2,
    }
}

/// The highest D10 that gives each bead. Anything more is purple. Saved as a list, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct BeadBands {
    pub(crate) red: u8,
    pub(crate) green: u8,
    pub(crate) blue: u8,
}

impl BeadBands {
    pub(crate) const STAND_IN: BeadBands = BeadBands { red: 2, green: 7, blue: 9 };

    pub(crate) fn bead(self, total: i32) -> Bead {
        let bands = [(self.red, Bead::Red), (self.green, Bead::Green), (self.blue, Bead::Blue)];
        bands.into_iter().find(|&(top, _)| total <= top.into()).map_or(Bead::Purple, |(_, bead)| bead)
    }

    pub(crate) fn check(self) -> CheckResult {
        ensure(
            [self.red, self.green, self.blue, 10].is_sorted(),
            "the beads must run in order from red to purple, on a D10",
        )
    }
}
