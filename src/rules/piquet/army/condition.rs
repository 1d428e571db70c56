//! The state that a unit is in.

use super::Arm;
use crate::rules::saving::is_default;
use serde::{Deserialize, Serialize};

terms! {
    enum Formation {
        Line: "line",
        AttackColumn: "column of attack",
        CompanyColumn: "column of companies",
        RouteColumn: "column of route",
        Waves: "waves",
        Square: "square",
        Town: "in a town",
        OneStandScreen: "1-stand screen",
        TwoStandScreen: "2-stand screen",
        SkirmishLine: "skirmish line",
        Unlimbered: "unlimbered",
        Section: "unlimbered section",
        Limbered: "limbered",
    }
}
use Formation::*;

impl Formation {
    /// Those that an arm can take, the usual one first.
    pub(crate) fn open_to(arm: Arm) -> &'static [Formation] {
        match arm {
            Arm::Line => &Formation::ALL[..SkirmishLine as usize],
            Arm::Light | Arm::Rifles => &Formation::ALL[..Unlimbered as usize],
            Arm::Cavalry => &Formation::ALL[..Square as usize],
            Arm::FootArtillery | Arm::HorseArtillery => &Formation::ALL[Unlimbered as usize..],
        }
    }

    pub(crate) fn is_skirmish(self) -> bool {
        matches!(self, OneStandScreen | TwoStandScreen | SkirmishLine)
    }

    pub(crate) fn is_unlimbered(self) -> bool {
        matches!(self, Unlimbered | Section)
    }

    /// These reload on the Reduced Firepower card, and on no other.
    pub(crate) fn has_reduced_firepower(self) -> bool {
        matches!(self, Square | OneStandScreen | TwoStandScreen | Section)
    }
}

terms! {
    #[derive(Default)]
    enum Fate {
        #[default]
        Standing: "standing",
        Routing: "routing",
        Silenced: "silenced",
        Gone: "gone",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Condition {
    /// Unit integrity lost.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) lost: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) disordered: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) shaken: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) unloaded: bool,
    /// A leader is attached.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) led: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) fate: Fate,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) formation: Option<Formation>,
}

impl Condition {
    /// One that its arm cannot take counts as the arm's usual one.
    pub(crate) fn formation(self, arm: Arm) -> Formation {
        let open = Formation::open_to(arm);
        self.formation.filter(|formation| open.contains(formation)).unwrap_or(open[0])
    }

    /// "3 of 4 UI, square, shaken".
    pub(crate) fn describe(self, arm: Arm) -> String {
        if self.fate == Fate::Gone {
            return "gone".into();
        }
        let flags = [
            (self.fate != Fate::Standing, self.fate.name()),
            (self.shaken, "shaken"),
            (self.disordered, "disordered"),
            (self.unloaded, "unloaded"),
            (self.led, "leader attached"),
        ];
        let state: String = flags.iter().filter(|(set, _)| *set).flat_map(|(_, name)| [", ", name]).collect();
        format!(
            "{} of {} UI, {}{state}",
            arm.integrity().saturating_sub(self.lost),
            arm.integrity(),
            self.formation(arm)
        )
    }
}
