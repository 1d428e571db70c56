//! The sheet's modifier tables, stated once. The calculators, the reference and the editor all read them.

use crate::rules::piquet::Options;

/// How far rifles reach, in inches.
pub(crate) const RIFLE_RANGE: u8 = 18;

terms! {
    /// A cell of a table, or a fact that selects one. A band of distance is named only as far as its figure, which
    /// [`Modifier::describe`] adds.
    enum Modifier {
        InferiorPosition: "inferior position", Obscured: "obscured by friends", Frontal: "frontal", FlankOrRear: "flank or rear",
        FirerShaken: "shaken", FirerDisordered: "disordered", FirerLoss: "each UI lost",
        Within48: "up to", Under36: "under", Under24: "under", Canister: "canister, under",
        Within12: "up to", Under8: "under", Under4: "under",
        FirerCompanies: "column of companies", FirerOneStand: "1-stand screen", FirerAttackColumn: "column of attack",
        FirerSquare: "square", FirerTown: "town", FirerTwoStands: "2-stand screen", FirerOther: "other", FirerLine: "formed infantry in line",
        AtGuns: "at unlimbered artillery", AtSkirmishers: "at skirmishers", AtOther: "at limbered artillery, or other",
        AtMass: "artillery at a column, waves or square",
        HardCover: "hard cover", SoftCover: "soft cover", NoCover: "no cover",

        TargetShaken: "shaken", TargetDisordered: "disordered", TargetLed: "attached leader",
        TwoDown: "2 or more UI down", OneDown: "1 UI down", FullStrength: "full strength",
        TargetRoute: "column of route", TargetOther: "other", TargetClose: "column of attack, square, waves or town",
        Threat3: "threat within", Threat12: "threat within", ThreatOver12: "threat over", ThreatOver24: "threat over",

        MeleeShaken: "shaken", MeleeDisordered: "disordered", MeleeLoss: "each UI lost", Outnumbered: "inferior numbers",
        HigherDefence: "higher DD", Initiating: "initiating", Outnumbering: "superior numbers",
        Outflanked: "own flank or rear to enemy front", FrontToFront: "front to front", FrontToFlank: "front to flank", FrontToRear: "front to rear",
        MeleeRoute: "column of route", MeleeGuns: "any artillery", AgainstSquare: "cavalry against square", MeleeSkirmish: "skirmish line",
        WavesAgainstCavalry: "waves against cavalry line", MeleeOther: "other", MeleeColumn: "column of attack",
        SquareAgainstCavalry: "square against cavalry", CavalryAgainstInfantry: "cavalry against infantry not in square",
        CavalryInRough: "cavalry in or against class II or III", InfantryInRough: "infantry in or against class II or III",
        Open: "open ground", SuperiorPosition: "superior position", DefendingTown: "defending a town",

        RallyRouting: "routing", RallyShaken: "shaken", RallyLed: "attached leader",
        InContact: "enemy in contact", EnemyUnder12: "enemy under", Enemy12To24: "enemy", EnemyOver24: "enemy over",

        RedBead: "red bead", GreenBead: "green bead", BlueBead: "blue bead", PurpleBead: "purple bead",
        Heroic: "Heroic Moment", Unsteady: "disordered or shaken, at contact", Impetuous: "British cavalry, by house rule",

        OutOfRange: "further", Opportunity: "opportunity fire", ClassTwo: "class II", ClassThree: "class III",
        EnemyAbove: "enemy in superior position", StolenInitiative: "this initiative was stolen",
    }
}
use Modifier::*;

terms! {
    enum ModifierSet { Firepower: "Firepower", Challenge: "Firepower challenge", Melee: "Melee", Leadership: "Leadership", Any: "Beads and other shifts" }
}

pub(crate) struct Row {
    pub(crate) set: ModifierSet,
    pub(crate) name: &'static str,
    /// The post's table lost its empty cells, and this row could sit a column away.
    pub(crate) inferred: bool,
    pub(crate) cells: &'static [(Modifier, i8)],
}

const fn row(set: ModifierSet, name: &'static str, cells: &'static [(Modifier, i8)]) -> Row {
    Row { set, name, inferred: false, cells }
}

const fn inferred(set: ModifierSet, name: &'static str, cells: &'static [(Modifier, i8)]) -> Row {
    Row { set, name, inferred: true, cells }
}

#[rustfmt::skip]
pub(crate) const MODIFIERS: [Row; 19] = [
    inferred(ModifierSet::Firepower, "Circumstance", &[(InferiorPosition, -1), (Obscured, -1), (Frontal, 0), (FlankOrRear, 1)]),
    row(ModifierSet::Firepower, "Losses", &[(FirerShaken, -2), (FirerDisordered, -1), (FirerLoss, -1)]),
    inferred(ModifierSet::Firepower, "Artillery range", &[(Within48, -1), (Under36, 0), (Under24, 1), (Canister, 2)]),
    inferred(ModifierSet::Firepower, "Infantry range", &[(Within12, -1), (Under8, 0), (Under4, 1)]),
    row(ModifierSet::Firepower, "Firer", &[
        (FirerCompanies, -2), (FirerOneStand, -2), (FirerAttackColumn, -1), (FirerSquare, -1), (FirerTown, -1),
        (FirerTwoStands, -1), (FirerOther, 0), (FirerLine, 1),
    ]),
    inferred(ModifierSet::Firepower, "Target", &[(AtGuns, -1), (AtSkirmishers, -1), (AtOther, 0), (AtMass, 1)]),
    row(ModifierSet::Firepower, "Cover", &[(HardCover, -2), (SoftCover, -1), (NoCover, 0)]),

    row(ModifierSet::Challenge, "Circumstance", &[(TargetShaken, -2), (TargetDisordered, -1), (TargetLed, 1)]),
    row(ModifierSet::Challenge, "Strength before this fire", &[(TwoDown, -2), (OneDown, -1), (FullStrength, 0)]),
    inferred(ModifierSet::Challenge, "Formation", &[(TargetRoute, -1), (TargetOther, 0), (TargetClose, 1)]),
    inferred(ModifierSet::Challenge, "Nearest threat", &[(Threat3, -2), (Threat12, -1), (ThreatOver12, 0), (ThreatOver24, 1)]),

    row(ModifierSet::Melee, "Circumstance", &[
        (MeleeShaken, -2), (MeleeDisordered, -1), (MeleeLoss, -1), (Outnumbered, -1), (HigherDefence, 1), (Initiating, 1),
        (Outnumbering, 1),
    ]),
    inferred(ModifierSet::Melee, "Orientation", &[(Outflanked, -1), (FrontToFront, 0), (FrontToFlank, 1), (FrontToRear, 2)]),
    row(ModifierSet::Melee, "Formation", &[
        (MeleeRoute, -2), (MeleeGuns, -2), (AgainstSquare, -2), (MeleeSkirmish, -1), (WavesAgainstCavalry, -1), (MeleeOther, 0),
        (MeleeColumn, 1), (SquareAgainstCavalry, 2), (CavalryAgainstInfantry, 2),
    ]),
    inferred(ModifierSet::Melee, "Terrain", &[(CavalryInRough, -2), (InfantryInRough, -1), (Open, 0), (SuperiorPosition, 1), (DefendingTown, 1)]),

    row(ModifierSet::Leadership, "Circumstance", &[(RallyRouting, -2), (RallyShaken, -1), (RallyLed, 1)]),
    inferred(ModifierSet::Leadership, "Nearest enemy", &[(InContact, -2), (EnemyUnder12, -1), (Enemy12To24, 0), (EnemyOver24, 1)]),

    row(ModifierSet::Any, "Bead", &[(RedBead, -1), (GreenBead, 0), (BlueBead, 1), (PurpleBead, 2)]),
    row(ModifierSet::Any, "Other", &[(Unsteady, -1), (Impetuous, -1), (Heroic, 1)]),
];

impl Modifier {
    /// The figure of a band of distance, in inches.
    pub(crate) fn inches(self) -> Option<u8> {
        Some(match self {
            Threat3 => 3,
            Under4 => 4,
            Under8 => 8,
            Canister | Within12 | Threat12 | ThreatOver12 | EnemyUnder12 => 12,
            Under24 | ThreatOver24 | Enemy12To24 | EnemyOver24 => 24,
            Under36 => 36,
            Within48 => 48,
            _ => return None,
        })
    }

    /// "hard cover", or "under 8″" in the players' units.
    pub(crate) fn describe(self, options: &Options) -> String {
        let Some(distance) = self.inches().map(|inches| options.distance(inches)) else { return self.name().into() };
        match self {
            Within12 => format!("{self} {distance} (rifles {})", options.distance(RIFLE_RANGE)),
            Enemy12To24 => format!("{self} {} to {distance}", options.distance(12)),
            _ => format!("{self} {distance}"),
        }
    }

    /// The shift on the sheet, before any house rule.
    pub(crate) fn printed_shift(self) -> i8 {
        MODIFIERS
            .iter()
            .flat_map(|row| row.cells)
            .find(|(modifier, _)| *modifier == self)
            .map_or(0, |&(_, shift)| shift)
    }
}
