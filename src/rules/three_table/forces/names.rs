//! The players' own names for commanders, formations and units.

use super::commander::Headquarters;
use super::corps::{FormationId, UnitId};
use super::division::Formation;
use crate::rules::error::{CommandResult, refusal};
use crate::rules::name::Name;
use crate::rules::set;
use crate::rules::side::Side;
use crate::rules::three_table::{Part, ThreeTableGame};
use serde::{Deserialize, Serialize};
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
