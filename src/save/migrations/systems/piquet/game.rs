//! An old game, whose armies held their units and whose state held the turn, the banks and the objectives.

use super::rosters::{self, renamed};
use crate::rules::battle::{Ending, Outcome, Presence, UnitId};
use crate::rules::piquet::Condition;
use crate::rules::side::Side;
use crate::save::migrations::json::{as_variant, items, put, read, take, write};
use crate::save::migrations::old_journal::OldCounter;
use serde_json::{Value, json};

const SIDES: [(Side, &str); 2] = [(Side::South, "south"), (Side::North, "north")];

/// The fields that have not changed stay where they are.
pub(super) fn game(mut game: Value) -> Option<Value> {
    rosters::turn_into_picked_armies(game.get_mut("options")?);
    take(&mut game, "positions");
    let mut table = take(&mut game, "table");
    put(&mut game, "table_dice", take(&mut table, "dice"));

    let old_armies = take(&mut game, "armies");
    let mut forces = json!({});
    let mut armies = json!({});
    for (side, key) in SIDES {
        let (force, army) = force_and_army(&old_armies[key], side)?;
        put(&mut forces, key, force);
        put(&mut armies, key, army);
        game.get_mut("raised_from").and_then(|origins| origins.get_mut(key)).into_iter().for_each(origin);
    }
    put(&mut game, "armies", armies);

    let mut battle = json!({ "terrain": { "Free": ground(table) }, "forces": forces });
    if let Some(state) = game.get_mut("state") {
        let holders = take(state, "holders");
        put(&mut battle, "turn", take(state, "turn"));
        put(&mut battle, "points", take(state, "amp"));
        put(&mut battle, "holders", items(&holders).iter().map(|held| held[0].clone()).collect());
        put(state, "gains", items(&holders).iter().map(|held| held[1].as_u64().unwrap_or(0)).collect());
        for follow_up in state.get_mut("follow_ups").and_then(Value::as_array_mut).into_iter().flatten() {
            test(follow_up, &|counter| unit_id(&old_armies, counter));
        }
    }
    if let Some(winner) = game["phase"].get("Over") {
        let outcome = outcome(read(winner).ok()?, &old_armies);
        put(&mut battle, "outcome", write(&outcome));
        put(&mut game, "phase", "Playing".into());
    }
    put(&mut game, "battle", battle);
    Some(game)
}

/// A table had its unnamed river and roads apart from its other ways, and before them.
fn ground(mut table: Value) -> Value {
    let river = Some(&table["river"]).filter(|river| !items(river).is_empty());
    let river = river.map(|course| json!({ "kind": "River", "course": course }));
    let roads = items(&table["roads"]).iter().map(|course| json!({ "kind": "Road", "course": course }));
    let ways: Value = river.into_iter().chain(roads).chain(items(&table["ways"]).iter().cloned()).collect();
    json!({ "pieces": take(&mut table, "pieces"), "ways": ways, "objectives": take(&mut table, "objectives") })
}

/// An army that was picked was remembered as a roster.
fn origin(source: &mut Value) {
    *source = match source.get("Roster") {
        Some(roster) => as_variant("Picked", rosters::army(roster, "")),
        None if source.is_null() => return,
        None => as_variant("Usual", source.take()),
    };
}

/// An old game kept only its winner. One who had not destroyed his enemy had been conceded to.
fn outcome(winner: Option<Side>, armies: &Value) -> Outcome {
    let is_destroyed = |key: &str| {
        let mut units = items(&armies[key]["groups"]).iter().flat_map(|group| items(&group["units"])).peekable();
        units.peek().is_some() && units.all(|unit| unit["condition"]["fate"] == "Gone")
    };
    let ending = match winner {
        _ if SIDES.into_iter().any(|(_, key)| is_destroyed(key)) => Ending::Broken,
        Some(_) => Ending::Conceded,
        None => Ending::Agreed,
    };
    Outcome { winner, ending }
}

/// Units are now numbered through the whole army.
fn unit_id(armies: &Value, OldCounter { side, group, unit }: OldCounter) -> Option<UnitId> {
    let (_, key) = SIDES.into_iter().find(|&(own, _)| own == side)?;
    let groups = items(&armies[key]["groups"]);
    items(&groups.get(group)?["units"]).get(unit)?;
    let earlier: usize = groups.iter().take(group).map(|group| items(&group["units"]).len().max(1)).sum();
    Some(UnitId::new(side, earlier + unit))
}

fn force_and_army(old: &Value, side: Side) -> Option<(Value, Value)> {
    let officer = |old: &Value| renamed(old, &[("ld", "ld"), ("health", "health")]);
    let [mut formations, mut units, mut groups, mut roster]: [Vec<Value>; 4] = Default::default();
    // A group with no listed units is now one unit of strength 0.
    let whole_group = [json!({ "strength": 0 })];
    for (index, group) in items(&old["groups"]).iter().enumerate() {
        let came_on = group["came_on"] == true;
        let presence =
            if group["whereabouts"].get("Deployed").is_some() { Presence::OnTable } else { Presence::Awaited };
        let listed = items(&group["units"]);
        for old_unit in if listed.is_empty() { &whole_group[..] } else { listed } {
            let id = write(&UnitId::new(side, units.len()));
            let condition: Condition = old_unit.get("condition").map_or(Ok(Condition::default()), read).ok()?;
            let usual_strength = match old_unit["arm"].as_str() {
                Some("Cavalry") => 3,
                Some("FootArtillery" | "HorseArtillery") => 2,
                _ => 4,
            };
            let state = write(&condition.shared_state(presence));
            let mut unit =
                json!({ "id": id, "strength": usual_strength, "formation": index, "state": state, "came_on": came_on });
            ["name", "arm", "grade", "strength"]
                .into_iter()
                .for_each(|field| put(&mut unit, field, old_unit[field].clone()));
            units.push(unit);

            let mut line =
                renamed(&old_unit["condition"], &["unloaded", "led", "formation"].map(|field| (field, field)));
            ["cd", "dd"].into_iter().for_each(|field| put(&mut line, field, old_unit[field].clone()));
            roster.extend((!listed.is_empty()).then_some(line));
        }
        formations.push(renamed(&group["officer"], &[("name", "name"), ("commander", "commander")]));
        let mut new_group = json!({ "officer": officer(&group["officer"]) });
        put(&mut new_group, "whereabouts", whereabouts(&group["whereabouts"], came_on));
        groups.push(new_group);
    }
    let mut force = json!({ "formations": formations, "units": units });
    put(&mut force, "commander", old["chief"]["name"].clone());
    let mut army = json!({ "chief": officer(&old["chief"]), "groups": groups, "roster": roster });
    put(&mut army, "unlisted", old["unlisted"].clone());
    Some((force, army))
}

fn whereabouts(old: &Value, came_on: bool) -> Value {
    match (old.get("Delayed"), old.get("Deployed")) {
        (Some(tested), _) => json!({ "Delayed": { "tested": tested } }),
        (_, Some(zone)) if came_on => json!({ "Arrived": zone }),
        _ => old.clone(),
    }
}

/// A test knew each of its units as `[group, index]`.
pub(super) fn test(test: &mut Value, unit_id: &dyn Fn(OldCounter) -> Option<UnitId>) {
    let side = if test["side"] == "North" { Side::North } else { Side::South };
    for (role, side) in [("own", side), ("enemy", side.enemy())] {
        let Some(combatant) = test.get_mut(role) else { continue };
        let old = take(combatant, "unit");
        let number = |index: usize| usize::try_from(old[index].as_u64()?).ok();
        let id = number(0).zip(number(1)).and_then(|(group, unit)| unit_id(OldCounter { side, group, unit }));
        put(combatant, "unit", write(&id));
    }
    let is_follow_up = take(test, "sequel");
    put(test, "is_follow_up", is_follow_up);
}
