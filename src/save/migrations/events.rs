//! The events of an old journal.
//!
//! Each battle is played forward through its pages, and the readers turn their words into events. Where format 2 left
//! deeds, those say exactly how each page left the battle, and events are added for whatever the words did not tell.

use super::entries::{entry, turn_named};
use super::old_journal::{Deed, OldEntry, OldPage};
use super::systems::OldSystem;
use crate::rules::battle::{Battle, Presence, Status, Statuses, Unit, UnitState};
use crate::rules::journal::{
    Cause, Correction, Entry, Event, Journal, Page, PageKind, PageStatus, Style, UnitChange, statuses,
};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::system::Game;
use itertools::Itertools;

type SidedEvent = (Option<Side>, Event);

/// `latest` is the game after the last of the pages that stand or can be redone, and `redoable` has the latter's indexes.
pub(super) fn journal(old: &[OldPage], redoable: &[usize], latest: &Game, system: &dyn OldSystem) -> Journal {
    let mut pages = old.iter().map(page_of_words).collect_vec();
    let Some(scenario) = latest.scenario() else { return Journal { pages } };
    let statuses = statuses(&pages.iter().collect_vec(), 0);
    let is_in_line = |index: &usize| {
        matches!(statuses[*index], PageStatus::Stands | PageStatus::RolledAgain) || redoable.contains(index)
    };
    let line = (0..old.len()).filter(is_in_line).collect_vec();
    let opens = |page: &OldPage| page.deeds.contains(&Deed::Opened) || system.opens_battle(page);
    // A journal may lack its first pages, so its last run is the last battle's.
    let runs = line.chunk_by(|_, &next| !opens(&old[next])).rev();
    for (run, ending) in runs.zip(scenario.begun().into_iter().rev()) {
        let reader = Reader { game: latest, scenario, system, ending };
        let old_pages = run.iter().map(|&index| &old[index]).collect_vec();
        let is_whole = old_pages.first().is_some_and(|page| opens(page));
        for (&index, entries) in run.iter().zip(reader.read(&old_pages, is_whole)) {
            pages[index].entries = entries;
        }
    }
    Journal { pages }
}

/// A page with its words, and with no event but a note.
fn page_of_words(old: &OldPage) -> Page {
    let entries = match old.deeds[..] {
        [Deed::Noted(on)] => {
            let text = old.entries.first().map(|entry| entry.text.clone()).unwrap_or_default();
            vec![Entry { event: Some(Event::Noted { on, text }), ..Entry::default() }]
        }
        _ => old.entries.iter().map(entry).collect(),
    };
    Page { time: None, title: old.title.clone(), kind: old.kind, entries }
}

fn unlisted((side, event): SidedEvent) -> Entry {
    Entry { side, event: Some(event), style: Style::Unlisted, ..Entry::default() }
}

/// Reads the pages of one battle.
struct Reader<'a> {
    game: &'a Game,
    scenario: &'a dyn Scenario,
    system: &'a dyn OldSystem,
    /// The battle after its last page.
    ending: &'a Battle,
}

impl Reader<'_> {
    /// The entries of each page, with its events among them.
    fn read(&self, pages: &[&OldPage], is_whole: bool) -> Vec<Vec<Entry>> {
        let mut rewound = self.ending.clone();
        let mut after_each = Vec::new();
        for page in pages.iter().rev() {
            after_each.push((!page.deeds.is_empty()).then(|| rewound.clone()));
            self.rewind(&mut rewound, page);
        }
        // A game that began in format 1 may have gone on in format 2.
        let format_1_pages = pages.iter().take_while(|page| page.deeds.is_empty()).count();
        let mut battle = if format_1_pages > 0 && is_whole { as_it_opened(&rewound) } else { rewound.clone() };
        battle.turn = if is_whole { 1 } else { 0 };
        let is_a_verdict = |entry: &OldEntry| entry.notable && entry.side.is_none();
        let last_verdict = pages.iter().rposition(|page| page.entries.iter().any(is_a_verdict));
        let mut read = Vec::new();
        for ((index, page), after) in pages.iter().enumerate().zip(after_each.into_iter().rev()) {
            let mut entries = self.read_page(page, index < format_1_pages, &mut battle);
            if index == 0 && is_whole {
                // The opening banks are no event.
                entries.retain(|entry| !matches!(entry.event, Some(Event::Awarded(_))));
                entries.insert(0, unlisted((None, Event::BattleBegan(self.ending.number))));
            }
            if let Some(after) = after {
                self.add_deeds(page, &after, &mut battle, &mut entries);
            } else if index + 1 == format_1_pages {
                entries.extend(unit_changes(&battle, &rewound, Cause::Explained).into_iter().map(unlisted));
                battle = Battle { turn: battle.turn, ..rewound.clone() };
            }
            if Some(index) == last_verdict && self.ending.outcome.is_some() {
                entries.push(unlisted((None, Event::BattleEnded(self.ending.number))));
            }
            read.push(entries);
        }
        read
    }

    /// Takes back what a page's deeds say that it did.
    fn rewind(&self, battle: &mut Battle, page: &OldPage) {
        for deed in &page.deeds {
            match deed {
                Deed::Moved(counter, stand) => {
                    if let Some(unit) =
                        self.system.unit_id_in_game(self.game, battle, *counter).and_then(|id| battle.unit_mut(id))
                    {
                        unit.stand = *stand;
                    }
                }
                Deed::Fared(counter, (left, status)) => {
                    if let Some(unit) =
                        self.system.unit_id_in_game(self.game, battle, *counter).and_then(|id| battle.unit_mut(id))
                    {
                        set_old_state(unit, *left, status);
                    }
                }
                Deed::Taken(objective, holder) => {
                    battle.holders.raw.get_mut(*objective).into_iter().for_each(|own| *own = *holder);
                }
                _ => {}
            }
        }
        // Whatever the units and the objectives do not account for was in the points.
        for deed in &page.deeds {
            if let Deed::Scored(scores) = deed {
                let accounted = self.scenario.scores(battle);
                for side in Side::ALL {
                    battle.replay(&Event::Awarded(scores[side].saturating_sub(accounted[side])), Some(side));
                }
            }
        }
    }

    /// A page's words, each followed by the events that it tells. The battle is played forward through them.
    fn read_page(&self, page: &OldPage, is_format_1: bool, battle: &mut Battle) -> Vec<Entry> {
        let words = page_of_words(page).entries;
        if matches!(page.deeds[..], [Deed::Noted(_)]) {
            return words;
        }
        let ending_turn = battle.turn;
        let named = page.deeds.iter().find_map(|deed| if let Deed::Turn(turn) = deed { Some(*turn) } else { None });
        let next_turn = if is_format_1 { turn_in_words(page, ending_turn) } else { named };
        let next_turn = next_turn.filter(|&turn| turn != ending_turn && (1..1000).contains(&turn));
        battle.turn = next_turn.unwrap_or(ending_turn);
        let mut entries = Vec::new();
        // What the page says of the turn that is ending comes before the next one begins.
        let mut closing = 0;
        for (index, (old, entry)) in page.entries.iter().zip(words).enumerate() {
            let is_closing = entry.turn == ending_turn && ending_turn > 0;
            entries.push(entry);
            if !old.secret {
                let mut events = self.read_shared(page, old, is_format_1, battle).into_iter().collect_vec();
                events.extend(self.system.read(self.game, battle, page, index));
                events.iter().for_each(|(side, event)| battle.replay(event, *side));
                entries.extend(events.into_iter().map(unlisted));
            }
            closing = if is_closing { entries.len() } else { closing };
        }
        if let Some(turn) = next_turn {
            let is_set = page.kind == PageKind::Edited;
            let event = if is_set { Event::Corrected(Correction::Turn(turn)) } else { Event::TurnBegan(turn) };
            entries.insert(closing, unlisted((None, event)));
        }
        if let Some((side, event)) = self.points_in_title(page).filter(|_| is_format_1) {
            battle.replay(&event, side);
            entries.insert(0, unlisted((side, event)));
        }
        entries
    }

    /// A concession or a capture, which every system worded alike.
    fn read_shared(&self, page: &OldPage, old: &OldEntry, is_format_1: bool, battle: &Battle) -> Option<SidedEvent> {
        let side = old.side.filter(|_| old.notable)?;
        if old.text == "concedes" && page.title.ends_with("concedes") {
            return Some((Some(side), Event::Conceded));
        } else if !is_format_1 || old.text.ends_with(" as the objectives are settled") {
            return None;
        }
        let text =
            old.text.rsplit_once(", and ").filter(|_| old.text.ends_with(" AMP with it")).map_or(&*old.text, |it| it.0);
        let (site, to, verb) = match text.strip_prefix("takes ") {
            Some(site) => (site, Some(side), "take"),
            None => (text.strip_prefix("gives up ")?, None, "give up"),
        };
        let survey = self.scenario.survey(battle)?;
        Some(match battle.holders.indices().find(|&objective| survey.site(objective) == site) {
            Some(objective) => {
                (Some(side), Event::Held { battle: battle.number, objective, from: battle.holder(objective), to })
            }
            None => (None, Event::Described(format!("{} troops {verb} {site}", self.game.names()[side]))),
        })
    }

    /// From a title such as "French score +1" or "British AMP −1".
    fn points_in_title(&self, page: &OldPage) -> Option<SidedEvent> {
        let (name, change) = page.title.rsplit_once(" score ").or(page.title.rsplit_once(" AMP "))?;
        let side = Side::ALL.into_iter().find(|&side| self.game.names()[side] == name)?;
        let points = change.replace('−', "-").parse().ok().filter(|_| page.kind == PageKind::Edited)?;
        Some((Some(side), Event::Corrected(Correction::Points(points))))
    }

    /// Adds the events that take `battle` to `after`, which is how the page's deeds say that it was left.
    fn add_deeds(&self, page: &OldPage, after: &Battle, battle: &mut Battle, entries: &mut Vec<Entry>) {
        for entry in entries.iter_mut() {
            if let Some(event @ Event::Arrived { .. }) = &mut entry.event {
                if let Event::Arrived { units, .. } = event {
                    units.iter_mut().for_each(|(id, stand)| *stand = after.unit(*id).and_then(|unit| unit.stand));
                }
                battle.replay(event, entry.side);
            }
        }
        let mut events = unit_changes(battle, after, self.system.cause(page));
        for (unit, before) in after.units().zip(battle.units()).filter(|(_, before)| !before.state.is_awaited()) {
            let to = unit.stand.filter(|&stand| Some(stand) != before.stand);
            events.extend(to.map(|to| (None, Event::Moved { unit: unit.id, from: before.stand, to })));
        }
        for (objective, &to) in after.holders.iter_enumerated().filter(|&(id, &to)| battle.holder(id) != to) {
            let from = battle.holder(objective);
            events.push((to.or(from), Event::Held { battle: after.number, objective, from, to }));
        }
        for side in Side::ALL.into_iter().filter(|&side| after.points[side] != battle.points[side]) {
            let points = after.points[side].saturating_sub(battle.points[side]);
            let is_by_hand = self.points_in_title(page).is_some();
            events.push((
                Some(side),
                if is_by_hand { Event::Corrected(Correction::Points(points)) } else { Event::Awarded(points) },
            ));
        }
        let is_a_consequence = |entry: &Entry| matches!(entry.event, Some(Event::MoraleChanged(_)));
        let place = entries.iter().position(is_a_consequence).unwrap_or(entries.len());
        entries.splice(place..place, events.into_iter().map(unlisted));
        *battle = Battle { turn: battle.turn, ..after.clone() };
    }
}

/// The arrivals and changes that take one battle's units to another's.
fn unit_changes(before: &Battle, after: &Battle, cause: Cause) -> Vec<SidedEvent> {
    let mut events = Vec::new();
    for (was, unit) in before.units().zip(after.units()) {
        let (side, mut from) = (Some(unit.id.side()), was.state);
        if from.is_awaited() && !unit.state.is_awaited() {
            events.push((side, Event::Arrived { units: vec![(unit.id, unit.stand)], edge: None }));
            from.presence = Presence::OnTable;
        }
        let change = UnitChange { unit: unit.id, from, to: unit.state };
        if cause == Cause::Marked && change.is_for_the_better() {
            events.push((side, Event::Corrected(Correction::Unit(change))));
        } else if from != unit.state {
            events.push((side, Event::UnitChanged(change, cause)));
        }
    }
    events
}

/// Format 2 had one status for all that is now a unit's presence and its statuses.
fn set_old_state(unit: &mut Unit, left: u8, status: &str) {
    let presence = match status {
        "Lost" => Presence::Lost,
        "Awaited" => Presence::Awaited,
        "Away" => Presence::Away,
        _ => Presence::OnTable,
    };
    let marker = Status::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(status));
    let statuses = Statuses::from(Vec::from_iter(marker));
    unit.state = UnitState { lost: unit.strength.saturating_sub(left), presence, statuses };
    if presence == Presence::Awaited {
        unit.stand = None;
        unit.came_on = false;
    }
}

/// Format 1 has no deeds to rewind, so every unit is made whole and every objective is given back.
fn as_it_opened(later: &Battle) -> Battle {
    let mut battle = later.clone();
    for unit in battle.forces.south.units.iter_mut().chain(&mut battle.forces.north.units) {
        // Troops that are away from a later battle left its table before it began.
        if later.number > 0 && unit.state.presence == Presence::Away {
            continue;
        }
        let presence = if unit.is_reinforcement() { Presence::Awaited } else { Presence::OnTable };
        unit.state = UnitState { presence, ..UnitState::default() };
    }
    battle.holders = later.ground().objectives.iter().map(|objective| objective.home).collect();
    battle.points = Default::default();
    battle
}

/// The turn that a page of format 1 begins or is set to.
fn turn_in_words(page: &OldPage, current: u16) -> Option<u16> {
    if let Some(number) = page.title.strip_prefix("Set the turn to ") {
        return number.parse().ok();
    }
    let started = page.title.strip_prefix("Start ").and_then(|rest| rest.rfind("turn ").map(|place| &rest[place..]));
    let words = page.entries.iter().flat_map(|entry| [&entry.topic, &entry.text]).map(String::as_str).chain(started);
    words.filter_map(turn_named).max().filter(|&turn| turn > current)
}
