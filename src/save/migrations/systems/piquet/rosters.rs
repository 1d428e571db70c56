//! The rosters that format 1 had in its options, which are now armies of the player's own.

use crate::rules::name::{as_typed, with_ending};
use crate::save::migrations::json::{items, put, take};
use itertools::Itertools;
use serde_json::{Value, json};

/// Picks each side's roster as its army, in place of any that was picked.
pub(super) fn turn_into_picked_armies(options: &mut Value) {
    for (side, usual_name) in [("south", "French"), ("north", "British")] {
        let roster = &options["armies"][side]["Roster"];
        if !roster.is_object() {
            continue;
        }
        let whose = options["personal"]["names"][side].as_str().filter(|name| !name.is_empty()).unwrap_or(usual_name);
        let army = army(roster, &with_ending(&as_typed(whose), " roster"));
        let mut picks = Some(take(options, "picks")).filter(Value::is_object).unwrap_or(json!({}));
        let mut armies = json!({ "south": picks["armies"]["south"], "north": picks["armies"]["north"] });
        put(&mut armies, side, army);
        put(&mut picks, "armies", armies);
        put(options, "picks", picks);
        options.get_mut("armies").into_iter().for_each(|sources| put(sources, side, "Standard".into()));
    }
}

/// The same roster always has the same id, so it becomes one army however often it is met.
pub(super) fn army(roster: &Value, name: &str) -> Value {
    let leader = |group: &Value, name: &str| renamed(group, &[(name, "name"), ("ld", "bead")]);
    let unit = |unit: &Value| {
        let same = ["name", "arm", "grade", "strength"].map(|field| (field, field));
        renamed(unit, &[&same[..], &[("cd", "combat"), ("dd", "defence")]].concat())
    };
    let formation = |group: &Value| {
        let mut formation = renamed(group, &[("name", "name")]);
        put(&mut formation, "commander", leader(group, "commander"));
        put(&mut formation, "units", items(&group["units"]).iter().map(unit).collect());
        formation
    };
    let groups = items(&roster["groups"]);
    let text = format!(
        r#"{{"chief":{},"groups":[{}]}}"#,
        group_text(&roster["chief"]),
        groups.iter().map(group_text).join(",")
    );
    let formations: Value = groups.iter().map(formation).collect();
    let commander = leader(&roster["chief"], "name");
    json!({ "id": crc32fast::hash(text.as_bytes()), "name": name, "commander": commander, "formations": formations })
}

/// An object with those of these fields that `old` has, each under its new name.
pub(super) fn renamed(old: &Value, fields: &[(&str, &str)]) -> Value {
    let mut new = json!({});
    fields.iter().for_each(|&(from, to)| put(&mut new, to, old[from].clone()));
    new
}

/// A group as the old app wrote it, to the letter, since an army's id is a checksum of that text.
fn group_text(group: &Value) -> String {
    let unit = |unit: &Value| {
        format!("{{{}}}", fields_text(unit, &["arm", "name", "cd", "dd", "grade", "strength"]).join(","))
    };
    let mut fields = fields_text(group, &["name", "commander", "ld"]);
    let units = items(&group["units"]);
    fields.extend((!units.is_empty()).then(|| format!(r#""units":[{}]"#, units.iter().map(unit).join(","))));
    format!("{{{}}}", fields.join(","))
}

/// Each of these fields that does not have its default value.
fn fields_text(object: &Value, fields: &[&str]) -> Vec<String> {
    let is_set = |&&field: &&&str| {
        let value = &object[field];
        !(value.is_null() || value == "" || field == "grade" && value == "Regular")
    };
    fields
        .iter()
        .filter(is_set)
        .map(|&field| format!(r#""{field}":{}"#, as_typed(&object[field].to_string())))
        .collect()
}
