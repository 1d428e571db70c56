//! Commanders and their temperaments.

use crate::rules::army::Temperament;
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::{CheckResult, CommandResult, ensure};
use crate::rules::name::{Name, check_name};
use crate::rules::saving::is_default;
use crate::rules::three_table::table::Sector;
use crate::rules::words::capital;
use serde::{Deserialize, Serialize};

impl Temperament {
    pub(crate) fn of(total: i32) -> Temperament {
        match total {
            ..=1 => Temperament::Decisive,
            2..=5 => Temperament::Average,
            6.. => Temperament::Lethargic,
        }
    }

    /// What it does in a corps commander.
    pub(crate) fn effect(self) -> &'static str {
        match self {
            Temperament::Decisive => "Each turn he gives one re-roll, and doubles one unit’s move.",
            Temperament::Average => "Each turn he gives one re-roll.",
            Temperament::Lethargic => "Each turn he gives one re-roll, but one infantry unit cannot move.",
        }
    }
}

/// Which of a side's commanders. Saved as the division's sector, or as nothing for the corps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Option<Sector>", into = "Option<Sector>")]
pub(crate) enum Headquarters {
    Corps,
    Division(Sector),
}

impl From<Option<Sector>> for Headquarters {
    fn from(sector: Option<Sector>) -> Headquarters {
        sector.map_or(Headquarters::Corps, Headquarters::Division)
    }
}

impl From<Headquarters> for Option<Sector> {
    fn from(headquarters: Headquarters) -> Option<Sector> {
        match headquarters {
            Headquarters::Corps => None,
            Headquarters::Division(sector) => Some(sector),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Commander {
    /// The natural die, or 0 if he was chosen.
    pub(crate) die: u8,
    pub(crate) temperament: Temperament,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: Name,
    /// The flank that a corps commander has left the Centre for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) sent_to: Option<Sector>,
}

impl Commander {
    pub(crate) fn roll(&mut self, roll: Roll, umpire: &mut Umpire) -> CommandResult {
        let throw = umpire.roll(roll)?;
        (self.die, self.temperament) = (throw.natural, Temperament::of(throw.total));
        umpire.note_outcome(self.temperament.name());
        Ok(())
    }

    /// "Corps commander: decisive", or "Davout, corps commander: decisive".
    pub(crate) fn title(&self, post: &str) -> String {
        match &*self.name {
            "" => format!("{}: {}", capital(post), self.temperament),
            name => format!("{name}, {post}: {}", self.temperament),
        }
    }

    /// Reads his die again under new modifiers.
    pub(crate) fn review(&mut self, roll: &Roll, umpire: &mut Umpire) {
        let total = roll.total(self.die);
        if self.die > 0 && Temperament::of(total) != self.temperament {
            self.temperament = Temperament::of(total);
            umpire.note(&format!("the commander’s {} now comes to {total}, so he is {}", self.die, self.temperament));
        }
    }

    pub(crate) fn check(&self) -> CheckResult {
        ensure(self.die <= 6, "a D6 has no such face")?;
        check_name(&self.name)
    }
}
