//! A maker's battle as format 2 stored it, and the words of its journal. Format 1 had no makers.

use super::OldSystem;
use crate::rules::battle::{Battle, Morale, Unit, UnitId};
use crate::rules::geometry::Spot;
use crate::rules::journal::{Cause, Event};
use crate::rules::maker::{MakerGame, Options, SIDE_PLACEHOLDERS, ZONE_MARKER, event_of, nearest_grade};
use crate::rules::options::SystemOptions;
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};
use crate::rules::system::Game;
use crate::save::migrations::json::{as_variant, items, put, read, take, write};
use crate::save::migrations::old_journal::{Deed, OldCounter, OldEntry, OldPage};
use serde_json::{Value, json};

pub(super) struct Maker;

impl OldSystem for Maker {
    fn game(&self, mut old: Value, _: &[Value]) -> Option<Value> {
        let options: Options = read(&old["options"]).ok()?;
        let corner = Spot::nearest(options.script().field.table().max);
        let mut old_forces = take(&mut old, "forces");
        let mut forces = json!({});
        let mut details = json!({});
        for (side, key) in [(Side::South, "south"), (Side::North, "north")] {
            let mut force = take(&mut old_forces, key);
            let units = items(&force["units"]).iter().enumerate();
            let (units, own): (Vec<_>, Vec<_>) = units.map(|(index, old)| unit(UnitId::new(side, index), old)).unzip();
            let choices = old.get("rolled_with").unwrap_or(&old["options"]["picks"]);
            put(&mut force, "name", choices["armies"][key]["name"].clone());
            put(&mut force, "units", units.into());
            put(&mut forces, key, force);
            put(&mut details, key, own.into());
        }
        let terrain = as_variant("Measured", vec![take(&mut old, "ground"), write(&corner)].into());
        let mut battle = json!({ "terrain": terrain, "forces": forces });
        for (from, to) in [("turn", "turn"), ("holders", "holders"), ("bonus", "points")] {
            put(&mut battle, to, take(&mut old, from));
        }
        match take(&mut old, "ending") {
            Value::Null => {}
            ending => put(&mut battle, "outcome", json!({ "winner": ending[0], "ending": ending[1] })),
        }
        for field in ["scenario", "news"] {
            let all = old.get_mut(field).and_then(Value::as_array_mut).into_iter().flatten();
            all.for_each(|old| told(old, field == "scenario", &options));
        }
        take(&mut old, "positions");
        put(&mut old, "battle", battle);
        put(&mut old, "details", details);
        Some(old)
    }

    /// Only `Advance` and `Edit` could ask for a die, and neither has changed.
    fn command(&self, old: Value, _: &Game) -> Option<Value> {
        Some(as_variant("Maker", old))
    }

    fn unit_id(&self, battle: &Battle, counter: OldCounter) -> Option<UnitId> {
        Some(battle.forces[counter.side].units.get(counter.unit)?.id)
    }

    fn read(&self, game: &Game, battle: &Battle, page: &OldPage, index: usize) -> Vec<(Option<Side>, Event)> {
        let mut events = Vec::new();
        if let (Game::Maker(game), Some(entry)) = (game, page.entries.get(index)) {
            events.extend(story_event(game, battle, page, entry).map(|event| (entry.side, event)));
        }
        // A change of morale was written before the words of the line that caused it.
        if index + 1 == page.entries.len() {
            events.extend(page.entries.iter().filter_map(|it| Some((it.side, Event::MoraleChanged(morale(it)?)))));
        }
        events
    }

    fn cause(&self, page: &OldPage) -> Cause {
        if runs_the_text(page) { Cause::Rule } else { Cause::Marked }
    }
}

/// An old unit as the battle's unit, and as its id with its details.
fn unit(id: UnitId, old: &Value) -> (Value, Value) {
    let mut details = old.clone();
    let mut field = |name: &str| take(&mut details, name);
    let strength = field("sp");
    let lost = field("lost");
    let came_on = old["arrival"] == "Arrived";
    let is_awaited = !old["arrival"].is_null() && !came_on;
    let presence = match () {
        () if lost == strength => "Lost",
        () if is_awaited => "Awaited",
        () => "OnTable",
    };
    let mut state = json!({ "presence": presence });
    put(&mut state, "lost", lost);
    let grade = nearest_grade(old["grade"].as_str().unwrap_or_default());
    let mut unit = json!({
        "id": write(&id), "arm": "General", "grade": write(&grade), "strength": strength, "state": state, "came_on": came_on,
    });
    for name in ["arm", "name", "formation"] {
        put(&mut unit, name, field(name));
    }
    if came_on {
        field("arrival");
    }
    (unit, vec![write(&id), details].into())
}

/// Turns what a line told into a template, and marks what was rolled for a zone.
fn told(old: &mut Value, is_of_the_set_up: bool, options: &Options) {
    let title = old["title"].as_str().unwrap_or_default();
    let is_a_table = options.script().sections.iter().any(|section| section.name == title);
    if is_of_the_set_up
        && title.ends_with(|last: char| last.is_ascii_digit())
        && !is_a_table
        && old["kind"] != "Briefing"
    {
        put(old, "kind", "Detail".into());
    }
    if let Some(text) = old["text"].as_str() {
        let text = with_placeholders(text, options.side_names());
        let marked = |line: &str| format!("{}{line}", if line.starts_with("Zone ") { ZONE_MARKER } else { "" });
        put(old, "text", text.split_inclusive('\n').map(marked).collect::<String>().into());
    }
}

/// Replaces each side's name where it stands as a word of its own.
fn with_placeholders(mut rest: &str, names: Sides<&str>) -> String {
    let mut template = String::new();
    while let Some(first) = rest.chars().next() {
        let named = |side: Side| {
            let after = rest.strip_prefix(names[side]).filter(|after| !after.starts_with(char::is_alphanumeric))?;
            (!names[side].is_empty() && !template.ends_with(char::is_alphanumeric))
                .then_some((SIDE_PLACEHOLDERS[side], after))
        };
        let (words, after) = Side::ALL.into_iter().find_map(named).unwrap_or(rest.split_at(first.len_utf8()));
        template += words;
        rest = after;
    }
    template
}

/// Whether a page is of the main action, which ran the maker's lines for the turn.
fn runs_the_text(page: &OldPage) -> bool {
    page.title.starts_with("Start ") || page.title.starts_with("End ")
}

/// An author's line always began with a capital, so it cannot be taken for this.
fn morale(entry: &OldEntry) -> Option<Morale> {
    match entry.text.strip_prefix("the army is ")? {
        "steady" => Some(Morale::Steady),
        "exhausted" => Some(Morale::Exhausted),
        "broken" => Some(Morale::Broken),
        _ => None,
    }
}

/// An arrival, or one of the author's lines.
fn story_event(game: &MakerGame, battle: &Battle, page: &OldPage, entry: &OldEntry) -> Option<Event> {
    if !entry.notable || !entry.topic.starts_with("turn ") || morale(entry).is_some() {
        return None;
    }
    let text = if entry.outcome.is_empty() { &entry.text } else { &entry.outcome };
    // The units that the page changed, and that these words name.
    let named_in = |words: &str| -> Vec<&Unit> {
        let listed = |words: &str| format!(", {}, ", words.replace(" and ", ", "));
        let changed = |deed: &Deed| match deed {
            Deed::Fared(counter, _) if Some(counter.side) == entry.side => {
                battle.unit(Maker.unit_id(battle, *counter)?)
            }
            _ => None,
        };
        let is_named = |unit: &&Unit| {
            let details = game.details(unit.id);
            let usual = format!("{} {}", details.kind, details.number);
            [game.label(battle, unit.id).name, usual, details.kind.to_string()]
                .into_iter()
                .any(|name| listed(words).contains(&listed(&name)))
        };
        page.deeds.iter().filter_map(changed).filter(is_named).collect()
    };
    let subject = text.split_once(" arrives ").or(text.split_once(" arrive ")).map_or("", |(subject, _)| subject);
    let arrived = named_in(subject).into_iter().filter(|unit| unit.state.is_awaited());
    let units: Vec<_> = arrived.map(|unit| (unit.id, None)).collect();
    if !units.is_empty() {
        return Some(Event::Arrived { units, edge: None });
    }
    let is_a_loss = text.strip_suffix(" is destroyed").is_some_and(|name| !named_in(name).is_empty());
    let is_uneventful = text.ends_with(": nothing happens") || text == "Nothing of note: the day goes on";
    (runs_the_text(page) && !is_a_loss && !is_uneventful).then(|| event_of(text))
}
