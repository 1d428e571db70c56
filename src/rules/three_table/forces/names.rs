//! The names of commanders, formations and units: the usual ones, and the players' own.

use super::commander::Headquarters;
use super::corps::{FormationId, UnitId};
use super::division::{Division, Formation, Troops};
use crate::rules::counters::caption_of;
use crate::rules::error::{CommandResult, refusal};
use crate::rules::name::Name;
use crate::rules::set;
use crate::rules::side::Side;
use crate::rules::three_table::{Part, ThreeTableGame};
use crate::rules::words::ordinal;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// Something that can be given a name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Named {
    Commander(Side, Headquarters),
    Formation(FormationId),
    Unit(UnitId),
}

impl ThreeTableGame {
    /// An empty name brings back the usual one.
    pub(crate) fn rename(&mut self, named: Named, name: &str) -> CommandResult {
        let slot = match named {
            Named::Commander(side, headquarters) => Some(&mut self.commander_mut(side, headquarters).name),
            Named::Formation(id) => self.formation_mut(id).map(Formation::own_name_mut),
            Named::Unit(id) => self.formation_mut(id.formation).and_then(|formation| formation.unit_name_mut(id.index)),
        };
        *slot.ok_or_else(|| refusal("There is no such unit."))? = name.into();
        // Rolling again would otherwise bring back the list's own name.
        if let Named::Formation(id) | Named::Unit(UnitId { formation: id, .. }) = named
            && self.table(id.home).divisions[id.side].is_listed()
        {
            set::add(&mut self.locked, Part::Division(id.side, id.home));
        }
        Ok(())
    }
}

impl Division {
    /// "2nd Brigade". The second formation of one name is "Brigade (2)".
    pub(crate) fn formation_name(&self, index: usize) -> String {
        let name = self.plain_name(index);
        match (0..index).filter(|&earlier| self.plain_name(earlier) == name).count() {
            0 => name.into(),
            namesakes => format!("{name} ({})", namesakes + 1),
        }
    }

    /// The few letters that stand for a formation on its counters: "2" for the 2nd Brigade, or "Foot" for a battery.
    /// The second formation with the same letters has "-2" after them.
    pub(crate) fn formation_mark(&self, index: usize) -> String {
        let mark = self.plain_mark(index);
        match (0..index).filter(|&earlier| self.plain_mark(earlier) == mark).count() {
            0 => mark,
            namesakes => format!("{}-{}", mark.chars().take(4).collect::<String>(), namesakes + 1),
        }
    }

    /// Infantry brigades are numbered within the division, and the rest go by their arm.
    fn plain_name(&self, index: usize) -> Cow<'_, str> {
        if let Some(name) = self.formations.get(index).and_then(Formation::given_name) {
            return name.into();
        }
        let numbered = |formation: &&Formation| formation.troops.is_infantry() && formation.is_brigade();
        let number = ordinal(self.formations.iter().take(index + 1).filter(numbered).count());
        match self.formations.get(index).map(|formation| formation.troops) {
            None | Some(Troops::Infantry) => (number + " Brigade").into(),
            Some(Troops::Conscripts) => (number + " (Conscript) Brigade").into(),
            Some(Troops::Elite) => (number + " (Elite) Brigade").into(),
            Some(Troops::LightBattalion) => "Light Battalion".into(),
            Some(Troops::LightCavalry) => "Light Cavalry Brigade".into(),
            Some(Troops::HeavyCavalry) => "Heavy Cavalry Brigade".into(),
            Some(Troops::FootBattery) => "Foot Battery".into(),
            Some(Troops::HorseBattery) => "Horse Battery".into(),
            Some(Troops::ReserveBattery) => "Reserve Battery".into(),
        }
    }

    fn plain_mark(&self, index: usize) -> String {
        let name = self.plain_name(index);
        // "Brigade Gilly" is known by its second word.
        let caption = caption_of(name.trim_start_matches("Brigade ").trim_start_matches("Battery "));
        if !self.formations.get(index).is_some_and(Formation::is_brigade) {
            caption
        } else if caption.starts_with(|first: char| first.is_ascii_digit()) {
            caption.chars().take_while(char::is_ascii_digit).take(3).collect()
        } else {
            caption.chars().take(1).collect()
        }
    }
}

impl Formation {
    pub(crate) fn given_name(&self) -> Option<&str> {
        self.name_at(0)
    }

    pub(crate) fn given_unit_name(&self, unit: u8) -> Option<&str> {
        self.name_at(usize::from(unit) + 1)
    }

    fn own_name_mut(&mut self) -> &mut Name {
        self.name_at_mut(0)
    }

    fn unit_name_mut(&mut self, unit: u8) -> Option<&mut Name> {
        (unit < self.size()).then(|| self.name_at_mut(usize::from(unit) + 1))
    }

    fn name_at(&self, place: usize) -> Option<&str> {
        self.names.get(place).map(|name| &**name).filter(|name| !name.is_empty())
    }

    fn name_at_mut(&mut self, place: usize) -> &mut Name {
        self.names.resize(self.names.len().max(place + 1), Name::default());
        &mut self.names[place]
    }
}
