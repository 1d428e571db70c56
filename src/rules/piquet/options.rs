//! What the players settle before a scenario is rolled.

use super::army::Muster;
use super::cards::{AcadCard, Function, standard_acad_deck};
use crate::rules::flaw::{Checked, ensure};
use crate::rules::journal::is_default;
use crate::rules::side::{Side, Sides};
use serde::{Deserialize, Serialize};

terms! {
    /// House rules, each of which sets a ruling aside.
    enum Switch {
        OpenHands: "Both ACAD hands are open, as suits solo play.",
    }
}

/// The highest D10 that gives a red, a green and a blue bead. Anything more is purple.
const BEAD_BANDS: [u8; 3] = [2, 7, 9];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) armies: Sides<Muster>,
    /// A side is dealt one ACAD card for this many units.
    pub(crate) divisor: u8,
    /// The umpire's gift.
    pub(crate) extra_cards: Sides<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) switches: Vec<Switch>,
    /// In place of the stand-in bead rolls.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) bead_bands: Option<[u8; 3]>,
    /// In place of the stand-in ACAD deck.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) acad_deck: Option<Vec<AcadCard>>,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            armies: Sides::default(),
            divisor: 4,
            extra_cards: Sides::new(0, 1),
            switches: Vec::new(),
            bead_bands: None,
            acad_deck: None,
        }
    }
}

impl Options {
    pub(crate) fn has(&self, switch: Switch) -> bool {
        self.switches.contains(&switch)
    }

    pub(crate) fn bead_bands(&self) -> [u8; 3] {
        self.bead_bands.unwrap_or(BEAD_BANDS)
    }

    pub(crate) fn acad_deck(&self) -> Vec<AcadCard> {
        self.acad_deck.clone().unwrap_or_else(standard_acad_deck)
    }

    pub(crate) fn check(&self) -> Checked {
        Side::ALL.into_iter().try_for_each(|side| self.armies[side].check())?;
        ensure((1..=20).contains(&self.divisor), "the divisor must be 1 to 20")?;
        let bands = self.bead_bands();
        ensure(bands.is_sorted() && bands[2] <= 10, "the beads must run in order from red to purple, on a D10")?;
        let deck = self.acad_deck();
        ensure((2..=100).contains(&deck.len()), "the ACAD deck must have 2 to 100 cards")?;
        let sound = |card: &AcadCard| card.0 <= 30 && !matches!(card.1, Some(Function::Zones(0 | 10..)));
        ensure(deck.iter().all(sound), "an ACAD card has at most 30 chips and 9 zones")
    }
}
