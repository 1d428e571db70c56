//! An army as an indented list, which reads back the same.
//!
//! A line says no more than its words leave unsaid. A name that would be misread goes in quotation marks.

use super::line::{self, Kind, Line};
use super::vocabulary::{Echelon, Words};
use crate::rules::army::{ArmyFormation, ArmyList, ArmyUnit, Leader, Rank, Rating};
use crate::rules::name::as_typed;
use itertools::Itertools;

const INDENT: &str = "  ";

impl ArmyList {
    pub(crate) fn to_text(&self, ratings: &[Rating]) -> String {
        let mut lines = vec![written("Army: ", &self.name, "", Kind::Title, ratings)];
        lines.extend(commander_line(&self.commander, ratings));
        let mut is_in_a_division = false;
        for formation in &self.formations {
            is_in_a_division |= formation.rank == Rank::Division;
            let indent = INDENT.repeat(usize::from(is_in_a_division && formation.rank == Rank::Brigade));
            let (heading, commander) = heading_lines(formation, ratings);
            let units = formation.units.iter().dedup_with_count().map(|(count, unit)| unit_line(unit, count, ratings));
            lines.push(format!("{indent}{heading}"));
            lines.extend(commander.into_iter().chain(units).map(|line| format!("{indent}{INDENT}{line}")));
        }
        lines.join("\n") + "\n"
    }
}

/// What a line would be read as, if that is one thing.
fn read_back(text: &str, ratings: &[Rating]) -> Option<Line> {
    line::read_all(text, ratings).into_iter().exactly_one().ok().filter(|line| line.indent == 0)
}

fn quoted(name: &str) -> String {
    serde_json::Value::from(as_typed(name)).to_string()
}

fn written(label: &str, name: &str, tags: &str, kind: Kind, ratings: &[Rating]) -> String {
    let (plain, safe) = (format!("{label}{}{tags}", as_typed(name)), format!("{label}{}{tags}", quoted(name)));
    let sense = |text: &str| read_back(text, ratings).map(|line| (line.kind, line.name, line.tags));
    if sense(&plain) == sense(&safe).filter(|(read, ..)| *read == kind) { plain } else { safe }
}

fn bracketed(tags: impl IntoIterator<Item = Option<String>>) -> String {
    let tags = tags.into_iter().flatten().join(", ");
    if tags.is_empty() { tags } else { format!(" [{tags}]") }
}

fn commander_line(leader: &Leader, ratings: &[Rating]) -> Option<String> {
    let tags = [leader.temperament.map(|it| it.to_string())]
        .into_iter()
        .chain(leader.traits.tags(ratings).into_iter().map(Some));
    (*leader != Leader::default())
        .then(|| written("Commander: ", &leader.name, &bracketed(tags), Kind::Commander, ratings))
}

/// Its commander has a line of his own, unless his name is all that there is to say of him.
fn heading_lines(formation: &ArmyFormation, ratings: &[Rating]) -> (String, Option<String>) {
    let (name, commander) = (as_typed(&formation.name), as_typed(&formation.commander.name));
    let echelon = if formation.rank == Rank::Division { Echelon::Division } else { Echelon::Brigade };
    let tag = format!(" [{}]", formation.rank);
    let rank = if Words::of(&name).echelon() == Some(echelon) { "" } else { &tag };
    let reads_as = |text: &str, commander: &str| {
        read_back(text, ratings).is_some_and(|line| {
            (line.kind, &*line.name, &*line.commander) == (Kind::Heading(Some(echelon)), &name, commander)
        })
    };
    let (alone, led) = (format!("{name}{rank}"), format!("{name} ({commander}){rank}"));
    let is_only_named =
        formation.commander.temperament.is_none() && formation.commander.traits.tags(ratings).is_empty();
    if is_only_named && !commander.is_empty() && reads_as(&led, &commander) {
        return (led, None);
    }
    (if reads_as(&alone, "") { alone } else { quoted(&name) + &tag }, commander_line(&formation.commander, ratings))
}

fn unit_line(unit: &ArmyUnit, count: usize, ratings: &[Rating]) -> String {
    let words = Words::of(&unit.name);
    let own = [
        (words.arm() != Some(unit.arm)).then(|| unit.arm.to_string()),
        (words.grade().unwrap_or_default() != unit.grade).then(|| unit.grade.to_string()),
        unit.strength.map(|strength| format!("strength {strength}")),
    ];
    let tags = bracketed(own.into_iter().chain(unit.traits.tags(ratings).into_iter().map(Some)));
    let times = if count > 1 { format!(" x{count}") } else { String::new() };
    written("", &unit.name, &(times + &tags), Kind::Plain, ratings)
}
