//! An encounter over three tables, with a chapter for each.

use super::{Force, Happening, Narrated, lead_in_points, read_shared};
use crate::report::Block;
use crate::report::phrases::{a, sentence, so_many, the, whose};
use crate::rules::journal::{Entry, Page};
use crate::rules::side::{Side, Sides};
use crate::rules::system::Game;
use crate::rules::terrain::MapId;
use crate::rules::three_table::{Commander, Sector, ThreeTableGame};
use crate::rules::words::list;
use itertools::Itertools;

/// "Davout, who is decisive", or "a decisive commander".
fn describe(commander: &Commander) -> String {
    match &*commander.name {
        "" => a(&format!("{} commander", commander.temperament)),
        name => format!("{name}, who is {}", commander.temperament),
    }
}

/// The journal has "2nd Brigade, 3rd Battalion".
fn unit_in_prose(name: &str) -> String {
    match name.rsplit_once(", ") {
        Some((brigade, unit)) if unit.ends_with(" Battalion") || unit.ends_with(" Regiment") => {
            format!("{unit} of {}", the(brigade))
        }
        _ => name.into(),
    }
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<(&'a str, &'a str)> {
    text.strip_prefix(start)?.rsplit_once(end)
}

/// The events of turn 4, and the arrivals that follow from them.
fn event(text: &str, side: &str) -> Option<Happening> {
    let (chief, told) = (format!("the {side} corps commander"), Happening::Before);
    Some(if let Some((flank, _)) = between(text, "the corps commander leaves for the ", " table") {
        told(format!("{chief} rides off to the {flank} table"))
    } else if let Some((guns, rest)) = between(text, "take off the ", ", bound for turn 4 of ") {
        told(format!("orders come for {} to limber up and join {rest}", whose(side, guns)))
    } else if let Some((cavalry, _)) = between(text, "a hothead leads the ", " at the nearest enemy") {
        told(format!("a hothead leads {} straight at the nearest enemy", whose(side, cavalry)))
    } else if let Some((brigade, _)) = between(text, "the ", " has a bonus round") {
        told(format!("{chief} seizes the initiative, and gives {} a free round", the(brigade)))
    } else if let Some((_, rest)) = between(text, "the ", " leaves the ").filter(|_| text.ends_with("this turn")) {
        told(format!("{chief} calls a brigade in from the {}", rest.split(',').next()?))
    } else if let Some((brigade, edge)) = between(text, "the ", " marches on at the middle of ") {
        Happening::Arrival(format!("{} marches on at {edge}", whose(side, brigade)))
    } else if let Some((guns, edge)) = between(text, "the ", " arrives, limbered, on ") {
        Happening::Arrival(format!("{} comes up on {edge}", whose(side, guns)))
    } else if let Some((_, edge)) = between(text, "the ", " corps commander rides in from ") {
        Happening::Arrival(format!("{chief} rides in from {edge}"))
    } else if let Some((flank, _)) = between(text, "a reserve foot battery will reach the ", " battle") {
        told(format!("{chief} sends a battery from the reserve to the {flank} table"))
    } else if text.starts_with("place a reserve foot battery") {
        Happening::Arrival(format!("{chief} brings up a battery from the reserve"))
    } else if text.starts_with("the guns are ordered to a flank, but") {
        told(format!("the {side} guns are ordered to a flank, but none is left to go"))
    } else {
        return None;
    })
}

impl ThreeTableGame {
    fn sector_of(&self, battle: usize) -> Sector {
        self.battles.get(battle).map_or(Sector::Centre, |battle| battle.sector)
    }
}

impl Narrated for ThreeTableGame {
    fn introduction(&self) -> String {
        let (names, chiefs) = (self.names(), &self.corps_commanders);
        format!(
            "Two corps meet across three tables, and whichever wins more of the battles takes the day. \
             The {} corps is led by {}, and the {} by {}.",
            names.south,
            describe(&chiefs.south),
            names.north,
            describe(&chiefs.north)
        )
    }

    fn chapter(&self, battle: usize) -> Option<String> {
        Some(format!("The {} battle", self.sector_of(battle)))
    }

    fn map_of(&self, battle: usize) -> MapId {
        self.sector_of(battle).into()
    }

    fn last_turn_of(&self, battle: usize) -> u16 {
        self.battles.get(battle).map_or(0, |battle| battle.turn.into())
    }

    fn scenario(&self, battle: usize) -> Vec<String> {
        let (sector, names) = (self.sector_of(battle), self.names());
        let units = |side: Side| {
            let starters = self.table(sector).divisions[side].formations.iter();
            let stays =
                starters.filter(|it| (sector == Sector::Centre || it.sent_to.is_none()) && !it.is_from_the_reserve());
            stays.map(|formation| usize::from(formation.size())).sum::<usize>()
        };
        let first = self.battles.get(battle).map(|battle| format!(" The {} side moves first.", names[battle.first]));
        vec![format!(
            "The {} division opens the battle with {}, against {} on the {} side.{}",
            names.south,
            so_many(units(Side::South), "unit"),
            so_many(units(Side::North), "unit"),
            names.north,
            first.unwrap_or_default()
        )]
    }

    fn objectives(&self, _: &Game, map: MapId) -> Vec<(String, u8)> {
        let table = self.table(map.into());
        table.objectives().into_iter().map(|(id, worth)| (table.objective_name(id), worth)).collect()
    }

    fn force(&self, battle: usize, side: Side) -> Force {
        let sector = self.sector_of(battle);
        let division = &self.table(sector).divisions[side];
        let lines = self.formations_seen(sector, side).into_iter().map(|(id, formation)| {
            let (units, is_cavalry) = (0..formation.size(), formation.troops.is_cavalry());
            let units = match units.clone().any(|unit| formation.given_unit_name(unit).is_some()) {
                true => format!(": {}", list(&units.map(|unit| formation.unit_name(unit)).collect_vec())),
                false if !formation.is_brigade() => String::new(),
                false => format!(": {}", so_many(units.len(), if is_cavalry { "regiment" } else { "battalion" })),
            };
            let is_own = id.home == sector;
            let name = if is_own { division.formation_name(id.index) } else { self.formation_name(id) };
            let commander =
                if formation.commander.is_empty() { String::new() } else { format!(" ({})", formation.commander) };
            let late = if is_own && !formation.is_from_the_reserve() { "" } else { ", from turn 4" };
            format!("{name}{commander}{units}{late}")
        });
        let own_name = if division.name.is_empty() { "division" } else { &division.name };
        Force {
            heading: format!("{} {own_name}, under {}", self.names()[side], describe(&division.commander)),
            lines: lines.collect(),
        }
    }

    fn opens_battle(&self, entry: &Entry) -> bool {
        entry.notable && entry.side.is_none() && entry.text.ends_with(" battle begins")
    }

    fn read(&self, _: &Page, entry: &Entry, _: usize) -> Option<Happening> {
        let (text, names) = (entry.text.as_str(), self.names());
        let Some(side) = entry.side else {
            return entry
                .outcome
                .ends_with("a tenth turn")
                .then(|| Happening::Before("the dice allow a tenth turn".into()));
        };
        if !entry.notable {
            return None;
        }
        let lost = text.strip_suffix(" is lost").map(|name| Happening::Lost(side, unit_in_prose(name)));
        let restored =
            || text.strip_suffix(" is not lost after all").map(|name| Happening::Restored(side, unit_in_prose(name)));
        lost.or_else(restored).or_else(|| event(text, names[side])).or_else(|| read_shared(side, text, names))
    }

    fn is_lost(&self) -> &'static str {
        "is lost"
    }

    fn scores_in(&self, battle: usize) -> Sides<i32> {
        self.battles.get(battle).map(|battle| self.score(battle)).unwrap_or_default()
    }

    fn score_name(&self) -> &'static str {
        "Points"
    }

    fn standing(&self, scores: Sides<i32>) -> String {
        lead_in_points(scores, self.names())
    }

    fn result(&self, battle: usize) -> Option<String> {
        ThreeTableGame::result(self, self.battles.get(battle)?)
    }

    fn epilogue(&self) -> Option<(String, Vec<Block>)> {
        let results =
            self.battles.iter().filter_map(|it| Some(format!("{}: {}", it.sector, ThreeTableGame::result(self, it)?)));
        Some(("The encounter".into(), vec![Block::Lead(sentence(&self.verdict())), Block::List(results.collect())]))
    }
}
