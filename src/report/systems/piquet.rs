//! A Piquet game, whose fights the app rolled and so can tell blow by blow.

use super::{Force, Happening, Narrated, read_shared};
use crate::report::Block;
use crate::report::chronicle::Fortune;
use crate::report::phrases::{a, agreeing, clauses, so_many, times, whose};
use crate::rules::counters::{CounterId, Fielded};
use crate::rules::journal::{Entry, Page};
use crate::rules::piquet::{Card, OfficerId, PiquetGame, TestKind, UnitId};
use crate::rules::scenario::Summarised;
use crate::rules::side::{Side, Sides};
use crate::rules::words::list;
use itertools::Itertools;

/// Those that turn up in every turn, and so are no news.
const ORDINARY_CARDS: [Card; 11] = [
    Card::March,
    Card::MarchOne,
    Card::Manoeuvre,
    Card::Melee,
    Card::Leadership,
    Card::InfantryFirepower,
    Card::ArtilleryFirepower,
    Card::ReducedFirepower,
    Card::ArmyMorale,
    Card::Lull,
    Card::Delay,
];

/// A test from the sheet, as the journal has it.
struct Fight<'a> {
    kind: TestKind,
    side: Side,
    own: &'a str,
    enemy: &'a str,
    /// Without its advice to the players.
    headline: &'a str,
}

impl<'a> Fight<'a> {
    /// Its result is headed "Fire, 1st Line against 2nd Rifles", and the first die before that is its own side's.
    fn of(page: &'a Page, entry: &'a Entry) -> Option<Fight<'a>> {
        let (kind, parties) = entry.topic.split_once(", ").filter(|_| entry.side.is_none())?;
        let kind = TestKind::ALL.into_iter().find(|known| known.name() == kind)?;
        let earlier = page.entries.iter().take_while(|other| !std::ptr::eq(*other, entry)).collect_vec();
        let dice = earlier.into_iter().rev().take_while(|other| other.topic.eq_ignore_ascii_case(kind.name()));
        let (own, enemy) = parties.split_once(" against ").unwrap_or((parties, ""));
        Some(Fight { kind, side: dice.last()?.side?, own, enemy, headline: entry.text.split(". ").next()? })
    }

    fn is_a_miss(&self) -> bool {
        self.kind == TestKind::Fire && self.headline == "no loss"
    }

    fn tell(&self, names: Sides<&str>, variety: usize) -> Option<String> {
        // A unit that is on no roster goes by its side's name.
        let unit = |side: Side, name: &str| {
            if name == names[side] { a(&format!("{name} unit")) } else { whose(names[side], name) }
        };
        let (own, enemy) = (unit(self.side, self.own), unit(self.side.enemy(), self.enemy));
        let (does, loses) =
            (|words: &str| format!("{own} {}", agreeing(self.own, words)), agreeing(self.enemy, "loses"));
        let (first, rest) = self.headline.split_once(", ").unwrap_or((self.headline, ""));
        Some(match self.kind {
            TestKind::Fire => {
                let (loss, fate) = (
                    first.strip_suffix(" lost")?,
                    Some(rest).filter(|it| !it.is_empty()).map(|it| fate(self.enemy, it)),
                );
                match (fate, variety % 3) {
                    (Some(fate), 0) => format!("under fire from {own}, {enemy} {loses} {loss} and {fate}"),
                    (Some(fate), _) => format!("{} on {enemy}, which {loses} {loss} and {fate}", does("fires")),
                    (None, 0) => format!("fire from {own} costs {enemy} {loss}"),
                    (None, 1) => format!("{} {loss} off {enemy}", does("shoots")),
                    (None, _) => format!("{enemy} {loses} {loss} to the fire of {own}"),
                }
            }
            TestKind::Melee => match first.split_once(" loses ")? {
                ("defender", loss) => {
                    format!("{} {enemy} in a melee: the defender loses {loss} and {}", does("beats"), fate("", rest))
                }
                (_, loss) => format!(
                    "{} in a melee with {enemy}, at a cost of {loss}, and {}",
                    does("is beaten"),
                    fate(self.own, rest)
                ),
            },
            TestKind::Challenge if first == "no effect" => {
                format!("put to a test of nerve, {enemy} {}", agreeing(self.enemy, "stands firm"))
            }
            TestKind::Challenge => format!("put to a test of nerve, {enemy} {}", fate(self.enemy, self.headline)),
            TestKind::Pursuit if first == "held in hand" => does("is held in hand"),
            TestKind::Pursuit if rest.is_empty() => does("gallops off in pursuit"),
            TestKind::Pursuit => does("gallops off in pursuit, at a cost of 1 UI"),
            TestKind::Rally if first != "rallied" => does("fails to rally"),
            TestKind::Rally => match rest.split_once(" back") {
                Some((regained, _)) => does(&format!("rallies, with {regained} regained")),
                None => does("rallies"),
            },
            TestKind::Contact if first == "fails" => does("is caught in disorder by a charge"),
            TestKind::Contact if first == "forms square" => does("forms square"),
            TestKind::Contact => format!("the crew of {own} runs for shelter"),
            _ => return None,
        })
    }
}

/// The sheet's "halted, shaken" as "halts, shaken".
fn fate(name: &str, words: &str) -> String {
    let in_prose = |part| match part {
        "eliminated" | "destroyed" => "is destroyed",
        "routed" => "routs",
        "silenced" => "is silenced",
        "halted" => "halts",
        "limbers" => "limbers up",
        "skirmishers withdraw" => "calls in its skirmishers",
        other => other,
    };
    let (parts, shaken): (Vec<&str>, Vec<_>) = words.split(", ").partition(|part| *part != "shaken");
    parts.into_iter().map(|part| agreeing(name, in_prose(part))).join(" and ")
        + if shaken.is_empty() { "" } else { ", shaken" }
}

impl PiquetGame {
    /// "The French side has the run of the cards, 23 to 11; the British side draws Blunder".
    fn run_of_the_cards(&self, entries: &[&Entry]) -> Option<String> {
        let (names, turned) = (self.names(), |side: Side| {
            let own = entries.iter().filter(|entry| entry.side == Some(side));
            own.filter_map(|entry| entry.text.strip_prefix("turns ")).collect_vec()
        });
        let cards = Sides::each(turned);
        let side = if cards.north.len() > cards.south.len() { Side::North } else { Side::South };
        let (own, other) = (&cards[side], &cards[side.enemy()]);
        let run = match (own.len(), other.len()) {
            (0, _) => return None,
            (most, 0) => format!("only the {} side gets a run of cards, {} in all", names[side], most),
            (most, least) if most * 2 >= least * 3 => {
                format!("the {} side has the run of the cards, {most} to {least}", names[side])
            }
            (most, least) => format!("the cards run evenly, {most} {} to {least} {}", names[side], names[side.enemy()]),
        };
        let is_special = |name: &&&str| ORDINARY_CARDS.iter().all(|&card| self.options.card_name(card) != **name);
        let drawn = |side: Side| {
            let alone = cards[side].iter().filter(is_special).filter(|name| !cards[side.enemy()].contains(name));
            let alone = alone.unique().map(|name| name.to_string()).collect_vec();
            (!alone.is_empty()).then(|| format!("the {} side draws {}", names[side], list(&alone)))
        };
        let draws = Side::ALL.into_iter().filter_map(drawn).collect_vec();
        Some(if draws.is_empty() { run } else { format!("{run}; {}", clauses(&draws)) })
    }
}

impl Narrated for PiquetGame {
    fn introduction(&self) -> String {
        let names = self.names();
        format!(
            "A Napoleonic fight for objectives between the {} and {} armies, played with Piquet’s cards. A unit’s \
             strength is counted in unit integrity (UI), and an army’s will to fight in army morale points (AMP).",
            names.south, names.north
        )
    }

    fn last_turn_of(&self, _: usize) -> u16 {
        self.state.turn
    }

    fn scenario(&self, _: usize) -> Vec<String> {
        let army = |side: Side| {
            let army = &self.armies[side];
            format!(
                "the {} army has {} in {}",
                self.names()[side],
                so_many(army.size(), "unit"),
                so_many(army.groups.len(), "command group")
            )
        };
        vec![clauses(&Side::ALL.map(army))]
    }

    fn force(&self, _: usize, side: Side) -> Force {
        let army = &self.armies[side];
        let lines = army.groups.iter_enumerated().map(|(id, group)| {
            let commander = if group.officer.commander.is_empty() {
                String::new()
            } else {
                format!(" ({})", group.officer.commander)
            };
            let post = match group.zone() {
                _ if self.battles_begun() == 0 => String::new(),
                Some(zone) if !group.came_on => format!(", in {zone}"),
                _ => ", delayed".into(),
            };
            let units = army.unit_ids_of(id).into_iter().map(|unit| army.unit_name(unit)).collect_vec();
            let units = if units.is_empty() { String::new() } else { format!(": {}", list(&units)) };
            format!("{}{commander}{post}{units}", army.group_name(id))
        });
        let chief = army.officer(OfficerId::Chief).filter(|chief| !chief.name.is_empty());
        let chief = chief.map(|chief| format!(", under {}", chief.name)).unwrap_or_default();
        Force { heading: format!("{}{chief}", self.names()[side]), lines: lines.collect() }
    }

    fn opens_battle(&self, entry: &Entry) -> bool {
        entry.notable && entry.text == "turn 1 begins"
    }

    fn brings_on(&self, entry: &Entry, id: CounterId) -> bool {
        let arrived = entry.text.rsplit_once(" arrives at the edge of ").filter(|_| entry.side == Some(id.side));
        arrived.is_some_and(|(group, _)| group == self.armies[id.side].group_name(UnitId::of_counter(id).group))
    }

    fn read(&self, page: &Page, entry: &Entry, variety: usize) -> Option<Happening> {
        let (text, names) = (entry.text.as_str(), self.names());
        if let Some(fight) = Fight::of(page, entry) {
            return fight.tell(names, variety).map(Happening::During);
        }
        let side = entry.side.filter(|_| entry.notable)?;
        let (name, during) = (names[side], Happening::During);
        Some(if let Some((group, zone)) = text.rsplit_once(" arrives at the edge of ") {
            Happening::Arrival(format!("{} marches on at {zone}", whose(name, group)))
        } else if let Some((officer, health)) =
            ["killed", "incapacitated"].iter().find_map(|it| Some((text.strip_suffix(it)?.strip_suffix(" is ")?, it)))
        {
            during(format!(
                "on the {name} side, {} is {health}",
                if officer == "C-in-C" { "the C-in-C" } else { officer }
            ))
        } else if text.starts_with("morale fails") {
            during(format!("the morale of {} fails", whose(name, &entry.topic)))
        } else if let Some(unit) = text.strip_suffix(" is removed") {
            Happening::Lost(side, unit.into())
        } else if text.starts_with("army morale is down to 0") {
            Happening::Crisis {
                headline: format!("{name} morale gives out"),
                words: format!("the {name} army runs out of morale points"),
            }
        } else if let Some(moved) =
            text.strip_prefix("takes ").and_then(|it| it.strip_suffix(" as the objectives are settled"))
        {
            Happening::After(format!("the objectives that it holds are worth {moved} to the {name} army"))
        } else {
            return read_shared(
                side,
                text.rsplit_once(", and ").filter(|_| text.ends_with(" AMP with it")).map_or(text, |it| it.0),
                names,
            );
        })
    }

    fn sum_up(&self, turn: &[(&Page, &Entry)]) -> Vec<Happening> {
        let entries = turn.iter().map(|&(_, entry)| entry).collect_vec();
        let shots =
            turn.iter().filter_map(|(page, entry)| Fight::of(page, entry)).filter(|it| it.kind == TestKind::Fire);
        let misses = match shots.partition::<Vec<_>, _>(Fight::is_a_miss) {
            (misses, _) if misses.is_empty() => None,
            (misses, hits) if hits.is_empty() => Some(format!("shots are fired {}, to no effect", times(misses.len()))),
            (misses, _) => Some(format!(
                "{} no effect",
                so_many(misses.len(), "other shot") + if misses.len() == 1 { " has" } else { " have" }
            )),
        };
        let cards = self.run_of_the_cards(&entries).map(Happening::Setting);
        cards.into_iter().chain(misses.map(Happening::Aside)).collect()
    }

    fn has_told(&self, Fortune { page, .. }: &Fortune) -> bool {
        page.entries.iter().any(|entry| Fight::of(page, entry).is_some())
    }

    fn counts_losses(&self, side: Side) -> bool {
        self.knows_all_losses(side)
    }

    fn scores_in(&self, _: usize) -> Sides<i32> {
        self.scores()
    }

    fn score_name(&self) -> &'static str {
        "Army morale points"
    }

    fn standing(&self, scores: Sides<i32>) -> String {
        let names = self.names();
        format!("the {} army has {} AMP, and the {} {}", names.south, scores.south, names.north, scores.north)
    }

    fn result(&self, _: usize) -> Option<String> {
        let result = self.latest_result()?;
        Some(if result.winner.is_some() { result.verdict } else { format!("{}, with no winner", result.verdict) })
    }

    /// The cards of each hand that do more than count.
    fn epilogue(&self) -> Option<(String, Vec<Block>)> {
        let hand = |side: Side| {
            let cards = self.hand(side).into_iter().filter_map(|card| Some(card.function?.name())).collect_vec();
            (!cards.is_empty()).then(|| format!("{}: {}", self.names()[side], list(&cards)))
        };
        let hands = Side::ALL.into_iter().filter_map(hand).collect_vec();
        (!hands.is_empty()).then(|| ("The cards that each side was dealt".into(), vec![Block::List(hands)]))
    }
}
