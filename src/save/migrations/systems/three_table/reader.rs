//! The events that an old encounter's journal tells in words.

use crate::rules::battle::{Battle, Presence, Unit, UnitId, UnitState};
use crate::rules::geometry::Edge;
use crate::rules::journal::{Cause, Correction, Event, UnitChange};
use crate::rules::name::Name;
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::three_table::{Event as Own, Group, Sector, ThreeTableGame, entry_edge, groups, home_of};
use crate::save::migrations::old_journal::OldEntry;
use std::cell::LazyCell;

pub(super) fn read_entry(
    game: &ThreeTableGame,
    battle: &Battle,
    entry: &OldEntry,
    has_deeds: bool,
) -> Vec<(Option<Side>, Event)> {
    let Some(side) = entry.side.filter(|_| entry.notable) else {
        let is_tenth_turn = entry.outcome.ends_with("a tenth turn");
        return Vec::from_iter(is_tenth_turn.then(|| (None, Event::own(&Own::TenthTurn))));
    };
    let events = Reader { game, battle, side, has_deeds }.read(&entry.text).unwrap_or_default();
    // A described event is a whole sentence, which names its side itself.
    events.into_iter().map(|event| (Some(side).filter(|_| !matches!(event, Event::Described(_))), event)).collect()
}

/// The name of the unit that these words mark, and whether they mark it lost.
pub(super) fn marked_unit(text: &str) -> Option<(&str, bool)> {
    let lost = text.strip_suffix(" is lost").map(|name| (name, true));
    lost.or(text.strip_suffix(" is not lost after all").map(|name| (name, false)))
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<(&'a str, &'a str)> {
    text.strip_prefix(start)?.rsplit_once(end)
}

/// The table whose name these words begin with.
fn sector_named(words: &str) -> Option<Sector> {
    ["West", "Centre", "East"].into_iter().zip(Sector::ALL).find(|(name, _)| words.starts_with(name)).map(|it| it.1)
}

/// A game with every name that a player gave taken away.
fn with_usual_names(game: &ThreeTableGame) -> ThreeTableGame {
    let mut game = game.clone();
    for battle in game.battles_mut() {
        for force in [&mut battle.forces.south, &mut battle.forces.north] {
            force.units.iter_mut().for_each(|unit| unit.name = Name::default());
            force.formations.iter_mut().for_each(|formation| formation.name = Name::default());
        }
    }
    game
}

/// Reads what one side did.
struct Reader<'a> {
    game: &'a ThreeTableGame,
    battle: &'a Battle,
    side: Side,
    has_deeds: bool,
}

impl Reader<'_> {
    fn read(&self, text: &str) -> Option<Vec<Event>> {
        let side = self.game.names()[self.side];
        let chief = format!("the {side} corps commander");
        let own = |event: Own| vec![Event::own(&event)];
        let described = |sentence: String| vec![Event::Described(sentence)];
        Some(if let Some((name, is_lost)) = marked_unit(text) {
            let fate = if is_lost { "is lost" } else { "is not lost after all" };
            let unit = if self.has_deeds { return None } else { self.unit_named(name) };
            unit.map_or_else(|| described(format!("the {side} {name} {fate}")), |unit| vec![mark(unit, is_lost)])
        } else if let Some(flank) = text.strip_prefix("the corps commander leaves for the ") {
            own(Own::CommanderLeft(sector_named(flank)?))
        } else if let Some((guns, flank)) = between(text, "take off the ", ", bound for turn 4 of the ") {
            let sentence = || described(format!("orders come for the {side} {guns} to limber up and join the {flank}"));
            self.guns_leaving(sector_named(flank)?).unwrap_or_else(sentence)
        } else if let Some((name, _)) = between(text, "a hothead leads the ", " at the nearest enemy") {
            let brigade = self.unit_named(name).and_then(|unit| self.game.brigade_of(unit.id));
            let sentence = || described(format!("a hothead leads the {side} {name} straight at the nearest enemy"));
            brigade.map(Own::Charged).map_or_else(sentence, own)
        } else if let Some((name, _)) = between(text, "the ", " has a bonus round") {
            let brigade = self.unit_named(name).and_then(|unit| self.game.brigade_of(unit.id));
            let sentence = || described(format!("{chief} seizes the initiative, and gives the {name} a free round"));
            brigade.map(Own::BonusRound).map_or_else(sentence, own)
        } else if text.ends_with(" table, to come on in its side’s part of this turn") {
            let brigade = self.latecomers().find(|group| group.is_brigade())?;
            vec![Event::own(&Own::BrigadeCalled(self.game.brigade_of(brigade.first.id)?)), self.arrival(brigade.first)?]
        } else if let Some((name, _)) = between(text, "the ", " arrives, limbered, on ") {
            let named = self.unit_named(name).filter(|unit| unit.is_reinforcement());
            let battery = named.or(self.latecomers().map(|group| group.first).find(|unit| unit.state.is_awaited()))?;
            vec![self.arrival(battery)?]
        } else if let Some((_, edge)) = between(text, "the ", " corps commander rides in from the ") {
            own(Own::CommanderArrived(if edge.starts_with("west") { Edge::West } else { Edge::East }))
        } else if let Some(flank) = text.strip_prefix("a reserve foot battery will reach the ") {
            own(Own::BatterySent(sector_named(flank)?))
        } else if text.starts_with("place a reserve foot battery") {
            vec![self.arrival(self.latecomers().find(|group| !group.is_brigade())?.first)?]
        } else if text.starts_with("the guns are ordered to a flank, but") {
            own(Own::NoGunsLeft)
        } else {
            return None;
        })
    }

    fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        groups(&self.battle.forces[self.side])
    }

    fn latecomers(&self) -> impl Iterator<Item = Group<'_>> {
        self.groups().filter(|group| group.first.is_reinforcement())
    }

    /// The arrival of a unit, with the rest of its brigade.
    fn arrival(&self, unit: &Unit) -> Option<Event> {
        let units = self.groups().find(|group| group.has(unit.id))?.units.iter().map(|unit| (unit.id, None)).collect();
        Some(Event::Arrived { units, edge: entry_edge(self.battle, unit) })
    }

    /// A side's guns leave only once, so they are those that the game now has on the flank.
    fn guns_leaving(&self, flank: Sector) -> Option<Vec<Event>> {
        let guns: Vec<UnitId> =
            self.game.table(flank).force(self.side).ids_where(|unit| home_of(unit.id) == Sector::Centre);
        guns.first()?;
        let to = UnitState { presence: Presence::Away, ..UnitState::default() };
        let leaving = guns.iter().filter_map(|&id| self.battle.unit(id)).filter(|_| !self.has_deeds);
        let changes = leaving.map(|unit| UnitChange { unit: unit.id, from: unit.state, to });
        let changes = changes.map(|change| Event::UnitChanged(change, Cause::Explained));
        Some([Event::own(&Own::GunsLeft(flank, guns.clone()))].into_iter().chain(changes).collect())
    }

    /// The unit that was called "West 2nd Brigade, 3rd Battalion", or the first of the group called "2nd Brigade". Either
    /// part may be the present name or the usual one.
    fn unit_named(&self, name: &str) -> Option<&Unit> {
        let usual = LazyCell::new(|| with_usual_names(self.game));
        let find = |namer: &ThreeTableGame| {
            self.groups().find_map(|group| {
                let home = home_of(group.first.id);
                let origin = if home == self.battle.map.into() { String::new() } else { format!("{home} ") };
                let rest = name.strip_prefix(&origin)?.strip_prefix(&namer.home_name(group.first.id))?;
                let Some(unit_name) = rest.strip_prefix(", ") else { return rest.is_empty().then_some(group.first) };
                let called = |namer: &ThreeTableGame| {
                    group.units.iter().find(|unit| namer.name_in_brigade(unit.id) == unit_name)
                };
                called(self.game).or_else(|| called(&usual))
            })
        };
        find(self.game).or_else(|| find(&usual))
    }
}

fn mark(unit: &Unit, is_lost: bool) -> Event {
    let change = UnitChange { unit: unit.id, from: unit.state, to: unit.state_after(if is_lost { 1 } else { -1 }, 1) };
    if is_lost { Event::UnitChanged(change, Cause::Marked) } else { Event::Corrected(Correction::Unit(change)) }
}
