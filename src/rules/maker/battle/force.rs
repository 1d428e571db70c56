//! A side's units, in their formations.

use crate::rules::army::{ArmyList, Grade, MOST_UNITS, TroopType};
use crate::rules::collection::Tally;
use crate::rules::error::{CheckResult, CommandResult, ensure};
use crate::rules::geometry::{Rect, Spot};
use crate::rules::maker::limits::MOST_STRENGTH;
use crate::rules::maker::models;
use crate::rules::maker::script::{Measure, Script};
use crate::rules::name::{Name, check_name};
use crate::rules::saving::is_default;
use crate::rules::words::{capital, list, ordinal};
use index_vec::{IndexVec, define_index_type};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

define_index_type! {
    /// A unit’s place in its side’s list.
    pub(crate) struct UnitId = usize;
}

/// When a unit is on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Arrival {
    #[default]
    FromTheStart,
    WhenCalled,
    OnTurn(u8),
    /// Once a D6, rolled each turn, shows from one of these to the other.
    OnRoll(u8, u8),
    Arrived,
}

impl Arrival {
    pub(crate) fn is_awaited(self) -> bool {
        !matches!(self, Arrival::FromTheStart | Arrival::Arrived)
    }
}

/// Where a unit deploys or comes on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Post {
    /// "on the west flank".
    pub(crate) words: Name,
    corners: [Spot; 2],
}

impl Post {
    pub(crate) fn new(words: &str, area: Rect) -> Post {
        Post { words: words.into(), corners: [area.min, area.max].map(Spot::nearest) }
    }

    pub(crate) fn area(&self) -> Rect {
        Rect { min: self.corners[0].point(), max: self.corners[1].point() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Unit {
    /// Its troop type, in the author's words.
    pub(crate) kind: Name,
    /// Nothing for a general.
    pub(crate) arm: Option<TroopType>,
    /// Among those of its type, from 1.
    pub(crate) number: u8,
    pub(crate) sp: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) lost: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) name: Name,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) grade: Name,
    /// Its place among its side's.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) formation: Option<usize>,
    /// With none, it is on its side's baseline.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) post: Option<Post>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) arrival: Arrival,
}

impl Unit {
    pub(crate) fn is_destroyed(&self) -> bool {
        self.lost == self.sp
    }

    pub(crate) fn is_on_table(&self) -> bool {
        !self.is_destroyed() && !self.arrival.is_awaited()
    }

    /// Nothing for one that starts on its baseline.
    pub(crate) fn whereabouts(&self) -> String {
        let wait = match self.arrival {
            Arrival::FromTheStart => return self.post.iter().map(|post| &post.words).join(""),
            Arrival::Arrived => return "has come on".into(),
            Arrival::WhenCalled => String::new(),
            Arrival::OnTurn(turn) => format!(" until turn {turn}"),
            Arrival::OnRoll(low, high) if low == high => format!(" until a D6 shows {low}"),
            Arrival::OnRoll(low, high) => format!(" until a D6 shows {low}–{high}"),
        };
        format!("in reserve{wait}{}", self.post.iter().map(|post| format!(", arriving {}", post.words)).join(""))
    }

    /// Its type and number if it has a name, its grade, and where it is.
    pub(super) fn particulars(&self, whereabouts: &str) -> String {
        let kind = if self.name.is_empty() { String::new() } else { format!("{} {}", self.kind, self.number) };
        capital(&[&kind, &*self.grade, whereabouts].iter().filter(|words| !words.is_empty()).join(", "))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Formation {
    pub(crate) name: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) commander: Name,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Force {
    pub(crate) units: IndexVec<UnitId, Unit>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) formations: Vec<Formation>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) commander: Name,
}

impl Force {
    /// Each unit is of the maker's first type of its arm, and has that type's strength unless its list gives one.
    pub(crate) fn listed(army: &ArmyList, script: &Script) -> CommandResult<Force> {
        let mut force = Force { commander: army.commander.name.clone(), ..Force::default() };
        for formation in army.numbered().formations {
            let place = (!formation.name.is_empty()).then_some(force.formations.len());
            force
                .formations
                .extend(place.map(|_| Formation { name: formation.name, commander: formation.commander.name }));
            for listed in formation.units {
                let (arm, troops) = (Some(listed.arm), script.troops.iter());
                let like =
                    troops.filter(|it| it.arm.map(broad_arm) == arm.map(broad_arm)).min_by_key(|it| it.arm != arm);
                let sp = match (listed.points(), like) {
                    (Some(points), _) => points,
                    (None, Some(troop)) => troop.usual_strength()?,
                    (None, None) => 1,
                };
                force.add(Unit {
                    kind: like.map_or_else(|| capital(listed.arm.name()).into(), |troop| troop.name.clone()),
                    sp,
                    grade: if listed.grade == Grade::Regular { "" } else { listed.grade.name() }.into(),
                    name: listed.name,
                    formation: place,
                    arm,
                    ..Unit::default()
                });
            }
        }
        Ok(force)
    }

    pub(crate) fn add(&mut self, unit: Unit) -> UnitId {
        let number = self.units.iter().filter(|other| other.kind == unit.kind).count() as u8 + 1;
        self.units.push(Unit { number, ..unit })
    }

    /// The name that it was given, or else "Foot 2". Units that were given one name are numbered.
    pub(crate) fn name(&self, id: UnitId) -> String {
        match self.units.get(id) {
            None => "that unit".into(),
            Some(unit) if !unit.name.is_empty() => {
                let namesakes = self.units.iter().positions(|other| other.name == unit.name).collect_vec();
                let place = namesakes.iter().position(|&other| other == id.index()).filter(|_| namesakes.len() > 1);
                place.map_or(unit.name.to_string(), |place| format!("{} ({})", unit.name, place + 1))
            }
            Some(unit) if self.units.iter().filter(|other| other.kind == unit.kind).nth(1).is_none() => {
                unit.kind.to_string()
            }
            Some(unit) => format!("{} {}", unit.kind, unit.number),
        }
    }

    /// Of its units and its commanders.
    pub(crate) fn all_names(&self) -> impl Iterator<Item = &Name> {
        let commanders = self.formations.iter().map(|formation| &formation.commander).chain([&self.commander]);
        self.units.iter().map(|unit| &unit.name).chain(commanders)
    }

    /// It is numbered if another has the same name.
    pub(crate) fn formation_name(&self, place: usize) -> String {
        let name = &self.formations[place].name;
        let namesakes = self.formations.iter().positions(|other| other.name == *name).collect_vec();
        let number = namesakes.iter().position(|&other| other == place).filter(|_| namesakes.len() > 1);
        number.map_or(String::new(), |number| ordinal(number + 1) + " ") + name
    }

    /// Its units under each formation's heading, after those that are in none.
    pub(crate) fn groups(&self) -> Vec<(String, Vec<UnitId>)> {
        let heading = |place: usize| match &*self.formations[place].commander {
            "" => self.formation_name(place),
            commander => format!("{} ({commander})", self.formation_name(place)),
        };
        let ids = self.units.indices().sorted_by_key(|&id| self.units[id].formation).collect_vec();
        let groups = ids.chunk_by(|&a, &b| self.units[a].formation == self.units[b].formation);
        groups.map(|ids| (self.units[ids[0]].formation.map(heading).unwrap_or_default(), ids.to_vec())).collect()
    }

    /// "4 × Foot and 1 × Gun".
    pub(crate) fn make_up(&self) -> String {
        let kinds = self.units.iter().map(|unit| &*unit.kind);
        let counts = kinds.clone().counts();
        list(&kinds.unique().map(|kind| format!("{} × {kind}", counts[kind])).collect_vec())
    }

    /// Reserves are counted.
    pub(crate) fn size(&self, measure: Measure) -> u32 {
        self.units.iter().map(|unit| if measure == Measure::Units { 1 } else { u32::from(unit.sp) }).sum()
    }

    pub(crate) fn lost(&self, measure: Measure, kind: Option<&Name>) -> u32 {
        let units = self.units.iter().filter(|unit| kind.is_none_or(|kind| *kind == unit.kind));
        units
            .map(|unit| if measure == Measure::Units { unit.is_destroyed().into() } else { u32::from(unit.lost) })
            .sum()
    }

    pub(crate) fn figures(&self) -> Tally {
        self.units.iter().map(|unit| (models::of_arm(unit.arm), 1)).collect()
    }

    pub(super) fn check(&self, table: Rect) -> CheckResult {
        ensure(self.units.len().max(self.formations.len()) <= MOST_UNITS, "a side has 250 units at most")?;
        for unit in &self.units {
            ensure(
                (1..=MOST_STRENGTH).contains(&unit.sp) && unit.lost <= unit.sp,
                "a unit's strength is out of range",
            )?;
            ensure(unit.formation.is_none_or(|place| place < self.formations.len()), "a formation is unknown")?;
            ensure(unit.post.iter().all(|post| table.encloses(post.area())), "a unit deploys off the table")?;
            check_name(&unit.name)?;
        }
        Ok(())
    }
}

/// Infantry, cavalry, artillery or machine guns.
pub(crate) fn broad_arm(arm: TroopType) -> TroopType {
    match arm {
        TroopType::Light | TroopType::Rifles => TroopType::Line,
        TroopType::LightCavalry | TroopType::HeavyCavalry => TroopType::Cavalry,
        TroopType::HorseArtillery => TroopType::FootArtillery,
        other => other,
    }
}
