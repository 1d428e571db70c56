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
            Arm::Line => {
                &[Line, AttackColumn, CompanyColumn, RouteColumn, Waves, Square, Town, OneStandScreen, TwoStandScreen]
            }
            Arm::Light | Arm::Rifles => &[
                Line,
                AttackColumn,
                CompanyColumn,
                RouteColumn,
                Waves,
                Square,
                Town,
                OneStandScreen,
                TwoStandScreen,
                SkirmishLine,
            ],
            Arm::Cavalry => &[Line, AttackColumn, CompanyColumn, RouteColumn, Waves],
            Arm::FootArtillery | Arm::HorseArtillery => &[Unlimbered, Section, Limbered],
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

terms! {
    /// Something about a unit's state that is either so or not.
    enum Marker {
        Disordered: "disordered",
        Shaken: "shaken",
        Unloaded: "unloaded",
        Routing: "routing",
        Led: "leader attached",
    }
}

impl Condition {
    pub(crate) fn has(self, marker: Marker) -> bool {
        match marker {
            Marker::Disordered => self.disordered,
            Marker::Shaken => self.shaken,
            Marker::Unloaded => self.unloaded,
            Marker::Routing => self.fate == Fate::Routing,
            Marker::Led => self.led,
        }
    }

    /// With a marker put on, or taken off if it was on.
    pub(crate) fn toggled(self, marker: Marker) -> Condition {
        let on = !self.has(marker);
        match marker {
            Marker::Disordered => Condition { disordered: on, ..self },
            Marker::Shaken => Condition { shaken: on, ..self },
            Marker::Unloaded => Condition { unloaded: on, ..self },
            Marker::Routing => self.with_fate(if on { Fate::Routing } else { Fate::Standing }),
            Marker::Led => Condition { led: on, ..self },
        }
    }

    /// A unit that routs has left its town or its square.
    pub(crate) fn with_fate(self, fate: Fate) -> Condition {
        let formation = self.formation.filter(|formation| fate != Fate::Routing || !matches!(formation, Town | Square));
        Condition { fate, formation, ..self }
    }

    /// One that its arm cannot take counts as the arm's usual one.
    pub(crate) fn formation(self, arm: Arm) -> Formation {
        let open = Formation::open_to(arm);
        self.formation.filter(|formation| open.contains(formation)).unwrap_or(open[0])
    }

    /// "3 of 4 UI, square, shaken".
    pub(crate) fn describe(self, arm: Arm, full_integrity: u8) -> String {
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
        format!("{} of {} UI, {}{state}", full_integrity.saturating_sub(self.lost), full_integrity, self.formation(arm))
    }
}
