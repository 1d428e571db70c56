//! The events that Belle Epoque's old journal told in words.
//!
//! Words about a unit that cannot be found become a described event. The unit may have been renamed since, or be of a
//! battle that was not kept.

use crate::rules::battle::{Battle, Morale, Presence, Unit, UnitId, UnitState};
use crate::rules::belle_epoque::{self, CardTarget, ChanceCard, DrawnCard, StandardCard, usual_name};
use crate::rules::geometry::Edge;
use crate::rules::journal::{Cause, Correction, Event, UnitChange};
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::rules::words::list;
use crate::save::migrations::old_journal::{Deed, OldEntry, OldPage};

pub(super) fn event(game: &Game, battle: &Battle, page: &OldPage, entry: usize) -> Option<(Option<Side>, Event)> {
    let Game::BelleEpoque(own) = game else { return None };
    let entry = page.entries.get(entry)?;
    let side = entry.side?;
    let reader = Reader { cards: own.options.cards(), battle, page, side, side_name: game.names()[side] };
    Some((Some(side), reader.read(entry)?))
}

/// A page that uses a Rally or a Loss of Nerve card changes no other unit.
pub(super) fn cause(page: &OldPage) -> Cause {
    let uses_card =
        |it: &OldEntry| it.notable && (it.text.ends_with(" rallies") || it.text.ends_with(" cannot fall back"));
    if page.entries.iter().any(uses_card) { Cause::Rule } else { Cause::Marked }
}

/// The name and the place in "1st Infantry comes on at the baseline".
fn arrival_in(entry: &OldEntry) -> Option<(&str, &str)> {
    entry.text.rsplit_once(" comes on at the ").filter(|_| entry.notable)
}

/// Reads one side's entries on one page.
struct Reader<'a> {
    cards: Vec<ChanceCard>,
    battle: &'a Battle,
    page: &'a OldPage,
    side: Side,
    side_name: &'a str,
}

impl Reader<'_> {
    fn read(&self, entry: &OldEntry) -> Option<Event> {
        let text = entry.text.as_str();
        if !entry.notable {
            return if text == "chance card" {
                self.drew(&entry.outcome)
            } else {
                self.struck(text).or(self.hit(text))
            };
        }
        let rally = StandardCard::Rally.card();
        let waver = StandardCard::LossOfNerve.card();
        if let Some((name, place)) = arrival_in(entry) {
            Some(self.arrived(name, place))
        } else if let Some(name) = text.strip_suffix(" is destroyed") {
            self.changed(name, None)
        } else if let Some(name) = text.strip_suffix(" rallies") {
            Some(self.used(&rally, name, format!("{} rallies, and recovers 1 SP", self.whose(name))))
        } else if let Some(name) = text.strip_suffix(" cannot fall back") {
            Some(self.used(&waver, name, format!("{} has nowhere to fall back to, and loses 1 SP", self.whose(name))))
        } else if let Some((card, name)) = text.split_once(" goes to ") {
            let chosen = ChanceCard { touches: CardTarget::Chosen, ..self.card(card) };
            Some(self.used(&chosen, name, format!("the {card} card goes to {}", self.whose(name))))
        } else {
            self.morale(text)
        }
    }

    fn whose(&self, name: &str) -> String {
        format!("the {} {name}", self.side_name)
    }

    /// The first unit that has this name, or else that would have it if it had not been given another.
    fn unit(&self, name: &str, fits: &dyn Fn(&Unit) -> bool) -> Option<&Unit> {
        let force = &self.battle.forces[self.side];
        let mut units = force.units.iter().filter(|unit| fits(unit));
        units.clone().find(|unit| *unit.name == *name).or_else(|| units.find(|unit| usual_name(force, unit) == name))
    }

    fn id(&self, name: &str) -> Option<UnitId> {
        Some(self.unit(name, &|_| true)?.id)
    }

    /// A card that has since left the deck is known only by its name.
    fn card(&self, name: &str) -> ChanceCard {
        let unknown = ChanceCard { name: name.into(), copies: 1, touches: CardTarget::One, text: String::new() };
        self.cards.iter().find(|card| *card.name == *name).cloned().unwrap_or(unknown)
    }

    fn drew(&self, name: &str) -> Option<Event> {
        let card = self.card(name);
        card.is_news_by_itself().then(|| Event::own(&belle_epoque::Event::Drew(DrawnCard::of(&card))))
    }

    /// "Ammo Shortage strikes 1st Infantry and General". Each unit has an entry of its own before this one.
    fn struck(&self, text: &str) -> Option<Event> {
        let drawn = &self.page.entries.iter().find(|entry| entry.text == "chance card")?.outcome;
        text.strip_prefix(drawn)?.strip_prefix(" strikes ")?;
        let card = self.card(drawn);
        let picks = self.page.entries.iter().filter(|entry| entry.text == "unit" && entry.topic.starts_with("turn "));
        if let Some(units) = picks.clone().map(|pick| self.id(&pick.outcome)).collect() {
            return Some(Event::own(&belle_epoque::Event::Struck(DrawnCard::of(&card), units)));
        }
        let names = list(&picks.map(|pick| pick.outcome.clone()).collect::<Vec<_>>());
        let effect = match card.standard_effect() {
            Some(StandardCard::AmmoShortage) => ", which cannot fire",
            Some(StandardCard::Confusion) => ", which cannot move",
            _ => "",
        };
        Some(Event::Described(format!("{drawn} strikes {}{effect}", self.whose(&names))))
    }

    fn used(&self, card: &ChanceCard, name: &str, words: String) -> Event {
        let used = |id| Event::own(&belle_epoque::Event::Used(DrawnCard::of(card), id));
        self.id(name).map_or(Event::Described(words), used)
    }

    /// "1st Infantry has 3 SP of 4".
    fn hit(&self, text: &str) -> Option<Event> {
        let (name, strength) = text.rsplit_once(" has ")?;
        self.changed(name, Some(strength.split_once(" SP of ")?.0.parse().ok()?))
    }

    /// A unit lost or regained 1 SP, and has so many `left`. `None` is a unit that is destroyed.
    fn changed(&self, name: &str, left: Option<u8>) -> Option<Event> {
        if !self.page.deeds.is_empty() && self.has_units() {
            return None;
        }
        let title = &self.page.title;
        let is_a_loss = left.is_none() || title.starts_with("Take 1 SP") || title.ends_with("take 1 SP");
        let cause = cause(self.page);
        let Some(unit) = self.unit(name, &|_| true) else {
            let words = match left {
                None => "is destroyed",
                Some(_) if cause == Cause::Rule => return None,
                Some(_) if is_a_loss => "loses 1 SP",
                Some(_) => "recovers 1 SP",
            };
            return Some(Event::Described(format!("{} {words}", self.whose(name))));
        };
        let state = |lost: u8| {
            let presence = if lost >= unit.strength { Presence::Lost } else { Presence::OnTable };
            UnitState { lost, presence, ..unit.state }
        };
        let lost = unit.strength.saturating_sub(left.unwrap_or(0));
        let before = if is_a_loss { lost.saturating_sub(1) } else { lost.saturating_add(1) };
        let change = UnitChange { unit: unit.id, from: state(before), to: state(lost) };
        Some(match cause {
            Cause::Marked if !is_a_loss => Event::Corrected(Correction::Unit(change)),
            _ => Event::UnitChanged(change, cause),
        })
    }

    fn has_units(&self) -> bool {
        self.battle.units().next().is_some()
    }

    fn arrived(&self, name: &str, place: &str) -> Event {
        let flank = [Edge::West, Edge::East].into_iter().find(|edge| place.starts_with(edge.name()));
        let unit = self.unit(name, &|unit| unit.state.is_awaited()).or_else(|| self.renamed_arrival());
        match (unit, flank) {
            (Some(unit), _) => {
                Event::Arrived { units: vec![(unit.id, None)], edge: flank.or(Some(Edge::baseline(self.side))) }
            }
            (None, Some(edge)) => Event::Described(format!("{} comes on from the {edge} flank", self.whose(name))),
            (None, None) => Event::Described(format!("{} comes on from the reserve", self.whose(name))),
        }
    }

    /// A unit that the page's deeds bring on, and that none of its words name.
    fn renamed_arrival(&self) -> Option<&Unit> {
        let named: Vec<UnitId> = self.page.entries.iter().filter_map(|entry| self.id(arrival_in(entry)?.0)).collect();
        let mut brought_on = self.page.deeds.iter().filter_map(|deed| match deed {
            Deed::Fared(counter, (_, status)) if counter.side == self.side && status == "Awaited" => {
                self.battle.forces[self.side].units.get(counter.group)
            }
            _ => None,
        });
        brought_on.find(|unit| unit.state.is_awaited() && !named.contains(&unit.id))
    }

    fn morale(&self, text: &str) -> Option<Event> {
        let (morale, words) = match text {
            "the army is broken" => (Morale::Broken, "has lost too much, and breaks"),
            "the army is no longer exhausted" => (Morale::Steady, "recovers its spirit"),
            _ if text.starts_with("the army is exhausted") => (Morale::Exhausted, "is now exhausted"),
            _ => return None,
        };
        let described = Event::Described(format!("{} {words}", self.whose("army")));
        Some(if self.has_units() { Event::MoraleChanged(morale) } else { described })
    }
}
