//! Commanders and their temperaments.

use crate::rules::army::{Leader, Temperament};
use crate::rules::dice::{Roll, Rolled, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::name::Name;
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use crate::rules::three_table::{Sector, ThreeTableGame};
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

    /// What a corps commander of this temperament does.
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
pub(crate) struct CorpsCommander {
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: Name,
    pub(crate) temperament: Rolled<Temperament>,
    /// The flank that he has left the Centre for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) sent_to: Option<Sector>,
}

impl ThreeTableGame {
    /// A commander's name, which may be empty, and his temperament.
    pub(crate) fn commander(&self, side: Side, headquarters: Headquarters) -> (&Name, Temperament) {
        match headquarters {
            Headquarters::Corps => (&self.corps_commanders[side].name, self.corps_temperament(side)),
            Headquarters::Division(sector) => {
                let table = self.table(sector);
                (&table.force(side).commander, table.divisions[side].temperament.result)
            }
        }
    }

    pub(crate) fn corps_temperament(&self, side: Side) -> Temperament {
        self.corps_commanders[side].temperament.result
    }

    /// "Corps commander: decisive", or "Davout, corps commander: decisive".
    pub(crate) fn commander_title(&self, side: Side, headquarters: Headquarters) -> String {
        let post = if headquarters == Headquarters::Corps { "corps commander" } else { "divisional commander" };
        match self.commander(side, headquarters) {
            (name, temperament) if name.is_empty() => format!("{}: {temperament}", capital(post)),
            (name, temperament) => format!("{name}, {post}: {temperament}"),
        }
    }

    pub(crate) fn temperament_mut(&mut self, side: Side, headquarters: Headquarters) -> &mut Rolled<Temperament> {
        match headquarters {
            Headquarters::Corps => &mut self.corps_commanders[side].temperament,
            Headquarters::Division(sector) => &mut self.table_mut(sector).divisions[side].temperament,
        }
    }

    /// Gives a commander whatever a list says of him. His temperament is rolled unless the list gives it.
    pub(crate) fn appoint(
        &mut self,
        side: Side,
        headquarters: Headquarters,
        listed: &Leader,
        umpire: &mut Umpire,
    ) -> CommandResult {
        let (roll, topic, name) = match headquarters {
            Headquarters::Corps => (Roll::d6("corps commander"), "", &mut self.corps_commanders[side].name),
            Headquarters::Division(sector) => {
                let table = self.table_mut(sector);
                (table.commander_roll(side), sector.name(), &mut table.battle.forces[side].commander)
            }
        };
        if !listed.name.is_empty() {
            name.clone_from(&listed.name);
        }
        umpire.about_side(side, topic);
        *self.temperament_mut(side, headquarters) = match listed.temperament {
            Some(temperament) => {
                umpire.note(&format!("the {} is {temperament}, as listed", roll.purpose));
                Rolled::chosen(temperament)
            }
            None => {
                let throw = umpire.roll(roll)?;
                let result = Temperament::of(throw.total);
                umpire.note_outcome(result.name());
                Rolled { die: throw.natural, result }
            }
        };
        Ok(())
    }
}
