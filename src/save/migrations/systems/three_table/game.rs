//! An old encounter as today's.

use super::GROUPS_TO_A_TABLE;
use crate::rules::army::{Grade, TroopType};
use crate::rules::battle::{Battle, Ending, Formation, Outcome, Presence, Status, Unit, UnitId};
use crate::rules::side::Side;
use crate::rules::terrain::{MapId, Terrain};
use crate::rules::three_table::{Piece, Sector, ground_of};
use crate::save::migrations::json::{items, put, read, take, write};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const TABLES: [(Sector, &str); 3] = [(Sector::West, "west"), (Sector::Centre, "centre"), (Sector::East, "east")];
const SIDES: [(Side, &str); 2] = [(Side::South, "south"), (Side::North, "north")];

pub(super) fn reshape(mut old: Value) -> Option<Value> {
    let mut battles = Vec::new();
    for (sector, table) in TABLES {
        battles.push(Battle { map: sector.into(), terrain: terrain(&old[table])?, ..Battle::default() });
    }
    for (side, side_key) in SIDES {
        add_troops(&mut battles, &old, side, side_key)?;
    }
    let mut new = json!({});
    for ((sector, key), mut battle) in TABLES.into_iter().zip(battles) {
        let mut table = take(&mut old, key);
        let mut player_1 = write(&Side::South);
        if let Some((number, fought)) = battle_on(&old, sector) {
            add_play(&mut battle, number, fought, items(&table["terrain"]))?;
            player_1 = fought["first"].clone();
            put(&mut new, "progress", progress(fought));
        }
        let divisions = &table["divisions"];
        let divisions = json!({ "south": division(&divisions["south"]), "north": division(&divisions["north"]) });
        let rolled = take(&mut table, "terrain");
        take(&mut table, "drawn");
        let fields = [("battle", write(&battle)), ("divisions", divisions), ("rolled", rolled), ("player_1", player_1)];
        fields.into_iter().for_each(|(field, value)| put(&mut table, field, value));
        put(&mut new, key, table);
    }
    let mut commanders = json!({});
    for (_, key) in SIDES {
        let mut commander = old["corps_commanders"][key].clone();
        let temperament = temperament(&commander);
        put(&mut commander, "temperament", temperament);
        put(&mut commanders, key, commander);
    }
    put(&mut new, "corps_commanders", commanders);
    for field in ["options", "locked", "second", "stopped"] {
        put(&mut new, field, take(&mut old, field));
    }
    Some(new)
}

/// A field that was left out when it had its default value.
fn optional<T: DeserializeOwned + Default>(value: &Value) -> Option<T> {
    if value.is_null() { Some(T::default()) } else { read(value).ok() }
}

fn has_number(list: &Value, number: usize) -> bool {
    items(list).iter().any(|item| *item == number)
}

/// The old battle on a table, with its place in the order of play.
fn battle_on(old: &Value, sector: Sector) -> Option<(usize, &Value)> {
    items(&old["battles"]).iter().enumerate().find(|(_, battle)| battle["field"] == write(&sector))
}

fn is_decided(battle: &Value) -> bool {
    battle["phase"].get("Decided").is_some()
}

fn terrain(table: &Value) -> Option<Terrain> {
    if !table["drawn"].is_null() {
        return read(&table["drawn"]).ok().map(Terrain::Free);
    }
    let pieces: Vec<Piece> = read(&table["terrain"]).ok()?;
    Some(Terrain::Free(ground_of(&pieces)))
}

fn temperament(commander: &Value) -> Value {
    Value::Array(vec![commander["die"].clone(), commander["temperament"].clone()])
}

fn division(old: &Value) -> Value {
    let is_listed = items(&old["formations"]).iter().any(|formation| !items(&formation["units"]).is_empty());
    json!({ "dice": old["dice"], "is_listed": is_listed, "temperament": temperament(&old["commander"]) })
}

/// A kind of troops, with the number of units that a rolled formation of them had.
fn troops(name: &Value) -> Option<(TroopType, Grade, usize)> {
    Some(match name.as_str()? {
        "Infantry" => (TroopType::Line, Grade::Regular, 3),
        "Conscripts" => (TroopType::Line, Grade::Conscript, 3),
        "Elite" => (TroopType::Line, Grade::Elite, 3),
        "LightBattalion" => (TroopType::Light, Grade::Regular, 1),
        "LightCavalry" => (TroopType::LightCavalry, Grade::Regular, 2),
        "HeavyCavalry" => (TroopType::HeavyCavalry, Grade::Regular, 2),
        "FootBattery" | "ReserveBattery" => (TroopType::FootArtillery, Grade::Regular, 1),
        "HorseBattery" => (TroopType::HorseArtillery, Grade::Regular, 1),
        _ => return None,
    })
}

/// An old formation, as a brigade or a unit by itself.
#[derive(Clone)]
struct OldFormation<'a> {
    json: &'a Value,
    side: Side,
    home: Sector,
    /// Its place in its division.
    index: usize,
    brigade: Option<Formation>,
    units: Vec<Unit>,
}

/// Fills in one side's forces on all three tables. Troops from another table come after a table's own.
fn add_troops(battles: &mut [Battle], old: &Value, side: Side, side_key: &str) -> Option<()> {
    let mut sent = Vec::new();
    for ((home, table), battle) in TABLES.into_iter().zip(battles.iter_mut()) {
        let division = &old[table]["divisions"][side_key];
        battle.forces[side].name = optional(&division["name"])?;
        battle.forces[side].commander = optional(&division["commander"]["name"])?;
        for (index, json) in items(&division["formations"]).iter().enumerate() {
            let first = usize::from(MapId::from(home).0) * UnitId::PER_FORCE + battle.forces[side].units.len();
            let mut formation = OldFormation::read(json, home, index, UnitId::new(side, first))?;
            if json["sent_to"].is_null() {
                formation.add_fortunes(old, home, side_key);
            } else {
                sent.push(formation.clone());
                formation.units.iter_mut().for_each(|unit| unit.state.presence = Presence::Away);
            }
            formation.join(battle);
        }
    }
    for mut formation in sent {
        let to: Sector = read(&formation.json["sent_to"]).ok()?;
        formation.add_fortunes(old, to, side_key);
        formation.join(battles.get_mut(to as usize)?);
    }
    Some(())
}

impl<'a> OldFormation<'a> {
    fn read(json: &'a Value, home: Sector, index: usize, first: UnitId) -> Option<OldFormation<'a>> {
        let (arm, _, size) = troops(&json["troops"])?;
        let listed = items(&json["units"]);
        let is_brigade = if listed.is_empty() { size > 1 } else { !arm.is_artillery() };
        let kinds = if listed.is_empty() { vec![&json["troops"]; size] } else { listed.iter().collect() };
        // The formation's own name came first, and then its units'.
        let name_at = |place: usize| optional(&json["names"][place]);
        let mut units = Vec::new();
        for (place, kind) in kinds.into_iter().enumerate() {
            let (arm, grade, _) = troops(kind)?;
            let name = name_at(if is_brigade { place + 1 } else { 0 })?;
            units.push(Unit { name, grade, ..Unit::new(UnitId::new(first.side(), first.number() + place), arm, 1) });
        }
        let brigade = Formation { name: name_at(0)?, commander: optional(&json["commander"])? };
        Some(OldFormation { json, side: first.side(), home, index, brigade: is_brigade.then_some(brigade), units })
    }

    /// Gives its units their arrival, losses, statuses and stands on the table where it fights.
    fn add_fortunes(&mut self, old: &Value, sector: Sector, side_key: &str) {
        let battle = battle_on(old, sector).map_or(&Value::Null, |(_, battle)| battle);
        let is_late = sector != self.home || self.json["troops"] == "ReserveBattery";
        let is_due = sector == Sector::Centre || battle["reinforced"] == true || battle["turn"].as_u64() >= Some(4);
        let is_fighting = !battle.is_null() && !is_decided(battle);
        let side = write(&self.side);
        let group = self.home as usize * GROUPS_TO_A_TABLE + self.index;
        for (place, unit) in self.units.iter_mut().enumerate() {
            unit.came_on = is_late && is_due;
            if is_late && !is_due {
                unit.state.presence = Presence::Awaited;
            } else if has_number(&self.json["lost"], place) {
                unit.state = unit.state_after(1, 1);
            }
            let is_charging = is_fighting && has_number(&self.json["charging"], place);
            let is_frozen =
                is_fighting && battle["frozen"][side_key] == json!([[side, write(&self.home), self.index], place]);
            unit.state.statuses =
                unit.state.statuses.with(Status::Charging, is_charging).with(Status::Frozen, is_frozen);
            // Shared code places a table's own units.
            if sector != self.home {
                let counter = json!([side, group, place]);
                let is_its_own = |position: &&Value| position[0] == MapId::from(sector).0 && position[1] == counter;
                unit.stand =
                    items(&old["positions"]).iter().find(is_its_own).and_then(|position| read(&position[2]).ok());
            }
        }
    }

    fn join(self, battle: &mut Battle) {
        let force = &mut battle.forces[self.side];
        let formation = self.brigade.is_some().then_some(force.formations.len());
        force.formations.extend(self.brigade);
        force.units.extend(self.units.into_iter().map(|unit| Unit { formation, ..unit }));
    }
}

/// Gives a battle its turn, holders, points and outcome. `rolled` is its table's rolled pieces.
fn add_play(battle: &mut Battle, number: usize, old: &Value, rolled: &[Value]) -> Option<()> {
    battle.number = number;
    battle.turn = read(&old["turn"]).ok()?;
    // A rolled objective went by its piece's index, and a drawn one by its own.
    let old_ids: Vec<usize> = match rolled {
        [] => (0..battle.ground().objectives.len()).collect(),
        _ => (0..).zip(rolled).filter(|(_, piece)| piece["objective"] == true).map(|(index, _)| index).collect(),
    };
    let holder = |id: usize| SIDES.into_iter().find(|(_, key)| has_number(&old["held"][key], id)).map(|(side, _)| side);
    battle.holders = old_ids.into_iter().map(holder).collect();
    for (side, key) in SIDES {
        battle.points[side] = optional::<i8>(&old["adjustment"][key])?.into();
    }
    if is_decided(old) {
        let winner: Option<Side> = optional(&old["phase"]["Decided"])?;
        let score = |side: Side| {
            battle.worth_held(side) + battle.forces[side.enemy()].units_lost() as i32 + battle.points[side]
        };
        // Format 1 did not mark a concession, so one is known only where the winner was not ahead.
        let is_conceded = winner.is_some_and(|side| old["conceded"] == true || score(side) <= score(side.enemy()));
        battle.outcome = Some(Outcome { winner, ending: if is_conceded { Ending::Conceded } else { Ending::Points } });
    }
    Some(())
}

/// `Null` for a battle that is decided.
fn progress(old: &Value) -> Value {
    if is_decided(old) {
        return Value::Null;
    }
    let mut progress = json!({});
    for field in ["phase", "spent", "reinforced", "event_dice"] {
        put(&mut progress, field, old[field].clone());
    }
    if old["phase"] == "Reckoning" {
        put(&mut progress, "phase", "Scoring".into());
    }
    progress
}
