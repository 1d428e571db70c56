//! The events that the words of an old journal tell.

use super::verdicts::{state_after, verdict, with_fate};
use crate::rules::battle::{Battle, Morale, Presence, Status, Unit, UnitState};
use crate::rules::journal::{Cause, Correction, Event, UnitChange};
use crate::rules::piquet::{self, Card, Fate, Health, OfficerId, PiquetGame, Tested, Verdict, sheet_arm};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::words::{capital, ordinal};
use crate::save::migrations::old_journal::{OldEntry, OldPage};

/// The tests that a game could make, each with the verb that tells one whose units cannot be found.
const TESTS: [(&str, &str); 7] = [
    ("Fire", "fires on"),
    ("Challenge", "challenges"),
    ("Melee", "fights a melee with"),
    ("Pursuit", "tests for pursuit"),
    ("Rally", "tries to rally"),
    ("Officer", ""),
    ("Square or shelter", "is charged"),
];

/// The names of [`Card::ALL`].
const CARDS: &str = "March|March One Command Group|Manoeuvre|Infantry Firepower|Artillery Firepower|Reduced Firepower|\
                     Melee!|Leadership|Army Morale|Lull|Heroic Moment|Blunder|C’est Magnifique!|Sacrebleu!|Delay";

/// The names of [`piquet::ARMS`].
const ARMS: [&str; 6] = ["Line", "Light Infantry", "Rifles", "Cavalry", "Foot Battery", "Horse Battery"];

type Events = Vec<(Option<Side>, Event)>;

/// A test's result was headed "Fire, 1st Line against 2nd Rifles". Gives the test's row of [`TESTS`], and its units.
pub(super) fn test_heading(entry: &OldEntry) -> Option<((&'static str, &'static str), &str)> {
    let (kind, parties) = entry.topic.split_once(", ").filter(|_| entry.side.is_none())?;
    Some((TESTS.into_iter().find(|&(known, _)| known == kind)?, parties))
}

pub(super) struct Reader<'a> {
    pub(super) game: &'a PiquetGame,
    /// As it stood just before the entry that is read.
    pub(super) battle: &'a Battle,
    pub(super) page: &'a OldPage,
}

impl Reader<'_> {
    pub(super) fn read(&self, index: usize) -> Option<Events> {
        let entry = self.page.entries.get(index)?;
        let mut events = match entry.side {
            Some(side) if entry.notable => self.news(side, entry)?,
            Some(side) => self.remark(side, entry)?,
            None => self.test(entry, index)?,
        };
        // A page's deeds say exactly what became of the units and the banks.
        let is_in_deeds =
            |event: &Event| matches!(event, Event::UnitChanged(..) | Event::Corrected(_) | Event::Awarded(_));
        events.retain(|(_, event)| self.page.deeds.is_empty() || !is_in_deeds(event));
        Some(events)
    }

    /// An entry that was announced.
    fn news(&self, side: Side, entry: &OldEntry) -> Option<Events> {
        let text = entry.text.as_str();
        let name = self.game.names()[side];
        let own = |event: piquet::Event| (Some(side), Event::own(&event));
        let described = |words: String| vec![(None, Event::Described(words))];
        let bank = self.battle.points[side];
        Some(if let Some((group, zone)) = text.rsplit_once(" arrives at the edge of ") {
            match self.group_named(side, group) {
                Some(group) => {
                    let units = self.battle.forces[side].units_in(group).filter(|unit| !unit.state.is_lost());
                    vec![(
                        Some(side),
                        Event::Arrived { units: units.map(|unit| (unit.id, None)).collect(), edge: None },
                    )]
                }
                None => described(format!("{name} {group} marches on at {zone}")),
            }
        } else if let Some((officer, health)) = casualty(text) {
            match self.officer_named(side, officer) {
                Some(officer) => vec![own(piquet::Event::OfficerHit(officer, health))],
                None => described(format!("on the {name} side, {text}")),
            }
        } else if text.starts_with("morale fails") {
            match self.group_named(side, &entry.topic) {
                Some(group) => vec![own(piquet::Event::MoraleFailed(group))],
                None => described(format!("the morale of {name} {} fails", entry.topic)),
            }
        } else if let Some(unit) = text.strip_suffix(" is removed") {
            match self.unit_named(side, unit) {
                Some(unit) => Vec::from_iter(change(unit, with_fate(unit.state, Fate::Gone), Cause::Rule)),
                None if self.page.deeds.is_empty() => described(format!("the {name} army loses the {unit}")),
                None => return None,
            }
        } else if text.starts_with("army morale is down to 0") {
            // The payment that emptied a bank had no entry of its own.
            let paid = (bank > 0).then_some(Event::Awarded(-bank));
            paid.into_iter().chain([Event::MoraleChanged(Morale::Exhausted)]).map(|event| (Some(side), event)).collect()
        } else if let Some(amp) = last_number(text, " AMP as the objectives are settled") {
            [own(piquet::Event::ObjectivesSettled(amp))].into_iter().chain(transfer(side, amp)).collect()
        } else if let Some(amp) = last_number(text, " AMP with it") {
            transfer(side, amp).into()
        } else {
            // "20 units and 30 AMP" opened the battle. Knowing the bank gives the last payment from it.
            vec![(Some(side), Event::Awarded(last_number(text, " AMP")?.saturating_sub(bank)))]
        })
    }

    /// An entry of a side's that was not announced.
    fn remark(&self, side: Side, entry: &OldEntry) -> Option<Events> {
        let (verb, rest) = entry.text.split_once(' ')?;
        let event = match verb {
            "turns" => Event::own(&piquet::Event::CardTurned(self.card_named(rest)?)),
            "pays" => Event::Awarded(-i32::from(rest.split(' ').next()?.parse::<u16>().ok()?)),
            "now" => {
                let unit = self.unit_named(side, &entry.topic)?;
                let change = UnitChange { unit: unit.id, from: unit.state, to: marked_state(unit, rest)? };
                match change.is_for_the_better() {
                    true => Event::Corrected(Correction::Unit(change)),
                    false => Event::UnitChanged(change, Cause::Marked),
                }
            }
            _ => return None,
        };
        Some(vec![(Some(side), event)])
    }

    /// The first die before a test's result was that of the side which made the test.
    fn test(&self, entry: &OldEntry, index: usize) -> Option<Events> {
        let ((kind, verb), parties) = test_heading(entry)?;
        let dice = self.page.entries.get(..index)?.iter().rev().take_while(|die| die.topic.eq_ignore_ascii_case(kind));
        let side = dice.last()?.side?;
        let verdict = verdict(kind, &entry.text)?;
        let (own_name, enemy_name) = parties.split_once(" against ").unwrap_or((parties, ""));
        let own = self.unit_named(side, own_name);
        let enemy = self.unit_named(side.enemy(), enemy_name);

        // A unit that was on no roster went by its side's name. Any other that is not found has since been renamed.
        let names = self.game.names();
        let is_known =
            |side: Side, name: &str, unit: Option<&Unit>| unit.is_some() || ["", names[side]].contains(&name);
        let is_typed = is_known(side, own_name, own) && is_known(side.enemy(), enemy_name, enemy);
        let told = if is_typed || verdict == Verdict::Shot(0, None) {
            let id = |unit: Option<&Unit>| unit.map(|unit| unit.id);
            Event::own(&piquet::Event::Tested(Tested { side, own: id(own), enemy: id(enemy), verdict }))
        } else {
            let party = |side: Side, name: &str| match name {
                "" => String::new(),
                _ if name == names[side] => format!(" a unit of the {name} side"),
                _ => format!(" the {} {name}", names[side]),
            };
            let words =
                format!("{} {verb}{}: {}", party(side, own_name), party(side.enemy(), enemy_name), verdict.headline());
            Event::Described(words.trim_start().into())
        };
        let changed = |(unit, is_own): (Option<&Unit>, bool)| {
            change(unit?, state_after(verdict, unit?, is_own), Cause::Explained)
        };
        Some([(None, told)].into_iter().chain([(own, true), (enemy, false)].into_iter().filter_map(changed)).collect())
    }

    /// The unit that has this name now, or else had it as its usual name.
    fn unit_named(&self, side: Side, name: &str) -> Option<&Unit> {
        let units = self.battle.forces[side].units.iter().filter(|unit| unit.strength > 0);
        let by_usual_name = || {
            let (number, arm) = name.split_once(' ')?;
            let (arm, _) = piquet::ARMS.into_iter().zip(ARMS).find(|&(_, known)| known == arm)?;
            let of_that_arm = units.clone().filter(|unit| sheet_arm(unit.arm).arm == arm);
            of_that_arm.zip(1..).find(|&(_, place)| ordinal(place) == number).map(|(unit, _)| unit)
        };
        units.clone().find(|unit| !name.is_empty() && *unit.name == *name).or_else(by_usual_name)
    }

    /// The group that has this name now, or else had it as its usual name.
    fn group_named(&self, side: Side, name: &str) -> Option<usize> {
        let groups = &self.battle.forces[side].formations;
        let by_usual_name = || (0..groups.len()).find(|index| format!("Group {}", index + 1) == name);
        groups.iter().position(|group| !name.is_empty() && capital(&group.name) == capital(name)).or_else(by_usual_name)
    }

    /// From "C-in-C", "Ney", "Ney (C-in-C)", "Group 1’s officer" or "Gilly (1st Brigade)".
    fn officer_named(&self, side: Side, name: &str) -> Option<OfficerId> {
        let post = name.strip_suffix(')').and_then(|name| name.rsplit_once(" (")).map_or(name, |(_, post)| post);
        if post == "C-in-C" || capital(&self.battle.forces[side].commander) == name {
            return Some(OfficerId::Chief);
        }
        self.group_named(side, name.strip_suffix("’s officer").unwrap_or(post)).map(OfficerId::Of)
    }

    fn card_named(&self, name: &str) -> Option<Card> {
        let own = (0..=u8::MAX).map(Card::Own).zip(self.game.options.own_sequence_cards.iter().map(|card| &*card.name));
        Card::ALL.into_iter().zip(CARDS.split('|')).chain(own).find(|&(_, known)| known == name).map(|(card, _)| card)
    }
}

/// The officer and his health, from "Group 1’s officer is killed".
fn casualty(text: &str) -> Option<(&str, Health)> {
    let endings = [(" is killed", Health::Killed), (" is incapacitated", Health::Incapacitated)];
    endings.into_iter().find_map(|(ending, health)| Some((text.strip_suffix(ending)?, health)))
}

/// The number just before `ending`, if the text ends so.
fn last_number(text: &str, ending: &str) -> Option<i32> {
    text.strip_suffix(ending)?.rsplit(' ').next()?.parse::<u16>().ok().map(i32::from)
}

/// A side takes AMP from its enemy.
fn transfer(side: Side, amp: i32) -> [(Option<Side>, Event); 2] {
    [(Some(side), Event::Awarded(amp)), (Some(side.enemy()), Event::Awarded(-amp))]
}

fn change(unit: &Unit, to: UnitState, cause: Cause) -> Option<(Option<Side>, Event)> {
    let change = UnitChange { unit: unit.id, from: unit.state, to };
    (to != unit.state).then_some((Some(unit.id.side()), Event::UnitChanged(change, cause)))
}

/// From "gone", or "2 of 4 UI, line, routing, shaken".
fn marked_state(unit: &Unit, words: &str) -> Option<UnitState> {
    if words == "gone" {
        return Some(with_fate(unit.state, Fate::Gone));
    }
    let left: u8 = words.split(' ').next()?.parse().ok()?;
    let markers = [
        ("disordered", Status::Disordered),
        ("shaken", Status::Shaken),
        ("silenced", Status::Silenced),
        ("routing", Status::Routing),
    ];
    let statuses: Vec<Status> =
        markers.into_iter().filter(|(word, _)| words.contains(word)).map(|(_, it)| it).collect();
    let presence = if unit.state.is_lost() { Presence::OnTable } else { unit.state.presence };
    Some(UnitState { lost: unit.strength.saturating_sub(left), presence, statuses: statuses.into() })
}
