//! What is the player's own, whichever game he plays and whatever its house rules.

use super::SystemOptions;
use crate::rules::collection::Collection;
use crate::rules::error::CheckResult;
use crate::rules::side::Side;
use crate::rules::system::{OwnArmy, System};
use crate::rules::words::count;
use serde::{Deserialize, Serialize};

/// What an army or a table is known by, through any change of its name. It is random, so that two players' differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct BelongingId(pub(crate) u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Belonging {
    Collection { system: System, collection: Collection },
    Army { side: Side, army: OwnArmy },
}

impl Belonging {
    pub(crate) fn system(&self) -> System {
        match self {
            Belonging::Collection { system, .. } => *system,
            Belonging::Army { army, .. } => army.system(),
        }
    }

    /// A player has one collection for each system, and one army for each of its sides.
    fn takes_the_place_of(&self, other: &Belonging) -> bool {
        self.system() == other.system()
            && match (self, other) {
                (Belonging::Collection { .. }, Belonging::Collection { .. }) => true,
                (Belonging::Army { side, .. }, Belonging::Army { side: other, .. }) => side == other,
                _ => false,
            }
    }

    /// A collection with plenty of everything says nothing.
    pub(super) fn is_blank(&self) -> bool {
        matches!(self, Belonging::Collection { collection, .. } if *collection == Collection::default())
    }

    /// "Piquet collection", or "French roster of 20 units under Ney, for Piquet".
    pub(crate) fn title(&self) -> String {
        let system = self.system();
        match self {
            Belonging::Collection { .. } => format!("{system} collection"),
            Belonging::Army { side, army } => {
                let under = army.commander().map(|name| format!(" under {name}")).unwrap_or_default();
                format!("{} roster of {}{under}, for {system}", system.sides()[*side], count(army.units(), "unit"))
            }
        }
    }

    pub(crate) fn check(&self) -> CheckResult {
        match self {
            Belonging::Collection { .. } => Ok(()),
            Belonging::Army { army, .. } => army.check(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Belongings(Vec<Belonging>);

impl Belongings {
    pub(crate) fn all(&self) -> &[Belonging] {
        &self.0
    }

    /// What the player now has where this would go.
    pub(crate) fn in_place_of(&self, belonging: &Belonging) -> Option<&Belonging> {
        self.0.iter().find(|other| belonging.takes_the_place_of(other))
    }

    /// In place of any that he had.
    pub(crate) fn put(&mut self, belonging: Belonging) {
        self.0.retain(|other| !belonging.takes_the_place_of(other));
        if !belonging.is_blank() {
            self.0.push(belonging);
        }
    }

    /// Only where he has none.
    pub(crate) fn put_if_vacant(&mut self, belonging: Belonging) {
        if self.in_place_of(&belonging).is_none() {
            self.put(belonging);
        }
    }

    pub(crate) fn collection(&self, of: System) -> Collection {
        let found = self.0.iter().find_map(|belonging| match belonging {
            Belonging::Collection { system, collection } if *system == of => Some(collection.clone()),
            _ => None,
        });
        found.unwrap_or_default()
    }

    /// Puts in his armies, for each side that the options give an army of his own.
    pub(crate) fn field_armies(&self, system: System, options: &mut dyn SystemOptions) {
        for belonging in self.0.iter().filter(|belonging| belonging.system() == system) {
            if let Belonging::Army { side, army } = belonging
                && options.own_army(*side).is_some()
            {
                options.field_own_army(*side, army);
            }
        }
    }
}
