//! A campaign's places, and where the fighting goes next.

use super::Campaign;
use super::roster::Roster;
use crate::rules::dice::Scatter;
use crate::rules::error::{CommandResult, require};
use crate::rules::name::{Name, free_name};
use crate::rules::saving::is_default;
use crate::rules::side::{Side, Sides};
use crate::rules::system::Options;
use serde::{Deserialize, Serialize};

pub(crate) const MAX_PLACES: usize = 40;

const INVENTED_NAMES: [&str; 20] = [
    "Ambray", "Belcourt", "Corvin", "Dunmere", "Estrel", "Falkau", "Granmoor", "Halden", "Isenau", "Karsk", "Lorne",
    "Marvale", "Norvik", "Orsey", "Pellin", "Rothmar", "Sarn", "Tarvis", "Ulmen", "Varro",
];

terms! {
    enum Shape {
        /// Each win pushes the fighting one place toward the loser's capital.
        Ladder: "ladder",
        /// The sides move along a track by the die, to a final battle.
        Race: "race",
    }
}

terms! {
    /// What happens to an army that stops at a place of a race.
    #[derive(Default)]
    enum PlaceKind {
        #[default]
        Battle: "a battle",
        Rest: "rest: worn units make up their strength",
        Recruits: "recruits: an absent unit is back, or replaced",
        Drill: "drill: one unit gains a grade",
        Sickness: "sickness: one unit misses the next battle",
        Delay: "bad roads: the army loses its next move",
    }
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Place {
    pub(crate) name: Name,
    pub(crate) kind: PlaceKind,
    /// Its own system or maker, with its house rules and any kept table. `None` leaves those to the campaign.
    pub(crate) options: Option<Box<Options>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outlook {
    /// Dice are still to be rolled for what came of a battle.
    Unsettled,
    Battle {
        place: usize,
        attacker: Option<Side>,
    },
    Over {
        winner: Option<Side>,
        ending: Ending,
    },
}

impl Outlook {
    pub(crate) fn is_over(self) -> bool {
        matches!(self, Outlook::Over { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ending {
    CapitalTaken,
    /// A ladder has had its last battle, and goes to the side that has gained ground.
    SeasonOver,
    FinalBattle,
    /// An army has no unit left to put in the field.
    NoArmy,
}

/// The places that a new campaign starts with.
pub(super) fn invented(shape: Shape, seed: u32) -> Vec<Place> {
    use PlaceKind::{Battle, Delay, Drill, Recruits, Rest, Sickness};
    let kinds: &[PlaceKind] = match shape {
        Shape::Ladder => &[Battle; 5],
        Shape::Race => {
            &[Battle, Drill, Battle, Battle, Sickness, Battle, Rest, Battle, Delay, Battle, Recruits, Battle, Battle]
        }
    };
    let mut names = INVENTED_NAMES.to_vec();
    let mut scatter = Scatter::new(seed);
    let mut name = || Name::from(names.swap_remove(scatter.whole(0, names.len() as i16 - 1) as usize));
    kinds.iter().map(|&kind| Place { name: name(), kind, options: None }).collect()
}

impl Campaign {
    pub(crate) fn last_place(&self) -> usize {
        self.places.len().saturating_sub(1)
    }

    pub(crate) fn place_name(&self, index: usize) -> &str {
        self.places.get(index).map_or("", |place| &place.name)
    }

    /// Every place of a ladder is a battlefield, and so are both ends of a race.
    pub(crate) fn kind_at(&self, index: usize) -> PlaceKind {
        let may_be_an_event = self.shape == Shape::Race && (1..self.last_place()).contains(&index);
        self.places.get(index).filter(|_| may_be_an_event).map_or(PlaceKind::Battle, |place| place.kind)
    }

    /// Whether the next battle will end the campaign whoever wins it, if it is fought at this place.
    pub(crate) fn is_last_battle_at(&self, place: usize) -> bool {
        match self.shape {
            Shape::Ladder => self.log.len() + 1 >= usize::from(self.most_battles),
            Shape::Race => place == self.last_place(),
        }
    }

    /// Where a ladder's fighting stood after so many battles.
    pub(crate) fn front_after(&self, battles: usize) -> usize {
        self.log.iter().take(battles).fold(self.start, |front, entry| match entry.battle.winner {
            Some(Side::South) => (front + 1).min(self.last_place()),
            Some(Side::North) => front.saturating_sub(1),
            None => front,
        })
    }

    /// `rosters` are the campaign's own, as they now stand.
    pub(crate) fn outlook(&self, rosters: &Sides<Roster>) -> Outlook {
        let Some(last) = self.log.last() else {
            return Outlook::Battle { place: if self.shape == Shape::Ladder { self.start } else { 0 }, attacker: None };
        };
        if self.log.iter().any(|entry| !entry.is_settled) {
            return Outlook::Unsettled;
        }
        let ahead = match self.shape {
            Shape::Ladder => self.outlook_on_ladder(),
            Shape::Race => self.outlook_in_race(last),
        };
        let can_fight = Sides::each(|side| rosters[side].is_unlisted() || rosters[side].fit_units().next().is_some());
        match ahead {
            Outlook::Battle { .. } if can_fight != Sides::new(true, true) => {
                Outlook::Over { winner: can_fight.greater(), ending: Ending::NoArmy }
            }
            ahead => ahead,
        }
    }

    /// The winner of the last battle attacks.
    fn outlook_on_ladder(&self) -> Outlook {
        let battles = self.log.len();
        let front = self.front_after(battles);
        let last = self.log.last().map(|entry| &entry.battle);
        let winner = last.and_then(|battle| battle.winner);
        let losers_capital = winner.map(|winner| if winner == Side::South { self.last_place() } else { 0 });
        // After a correction, a battle may have been fought somewhere else than the results now lead to.
        if losers_capital == Some(self.front_after(battles - 1)) && losers_capital == last.map(|battle| battle.place) {
            Outlook::Over { winner, ending: Ending::CapitalTaken }
        } else if battles >= usize::from(self.most_battles) {
            Outlook::Over { winner: Sides::new(front, self.start).greater(), ending: Ending::SeasonOver }
        } else {
            Outlook::Battle { place: front, attacker: winner }
        }
    }

    /// The log names places by their indexes, so they are fixed once it has a battle.
    fn require_open_map(&self) -> CommandResult {
        require(!self.has_begun(), "A battle has been fought, so the map is settled. Its places can still be renamed.")
    }

    /// Places that the player has not touched give way to those that suit the new shape.
    pub(crate) fn set_shape(&mut self, shape: Shape) -> CommandResult {
        self.require_open_map()?;
        if self.places == invented(self.shape, self.seed) {
            self.places = invented(shape, self.seed);
            self.start = self.places.len() / 2;
        }
        self.shape = shape;
        Ok(())
    }

    /// Adds a place before the last. A ladder that began in its middle still does.
    pub(crate) fn add_place(&mut self) -> CommandResult {
        let is_taken = |name: &str| self.places.iter().any(|place| &*place.name == name);
        let name = INVENTED_NAMES.into_iter().find(|name| !is_taken(name)).unwrap_or(INVENTED_NAMES[0]);
        let place = Place { name: free_name(name, is_taken).into(), ..Place::default() };
        let before_the_last = self.last_place();
        self.rearrange(|places| places.insert(before_the_last, place))
    }

    pub(crate) fn remove_place(&mut self, index: usize) -> CommandResult {
        require(index < self.places.len(), "There is no such place.")?;
        self.rearrange(|places| _ = places.remove(index))
    }

    pub(crate) fn swap_places(&mut self, first: usize, second: usize) -> CommandResult {
        require(first.max(second) < self.places.len(), "There is no such place.")?;
        self.rearrange(|places| places.swap(first, second))
    }

    fn rearrange(&mut self, change: impl FnOnce(&mut Vec<Place>)) -> CommandResult {
        self.require_open_map()?;
        let was_in_the_middle = self.start == self.places.len() / 2;
        change(&mut self.places);
        self.start = if was_in_the_middle { self.places.len() / 2 } else { self.start.min(self.last_place()) };
        Ok(())
    }
}
