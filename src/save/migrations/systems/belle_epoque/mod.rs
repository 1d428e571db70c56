//! Belle Epoque's games and commands of formats 1 and 2.

mod reader;
#[cfg(test)]
mod tests;

use super::OldSystem;
use crate::rules::battle::{Battle, Ending, Force, Morale, Outcome, Presence, Unit, UnitId};
use crate::rules::belle_epoque::{Losses, SERIES, UnitKind};
use crate::rules::journal::{Cause, Event};
use crate::rules::side::{Side, Sides};
use crate::rules::system::Game;
use crate::rules::terrain::{Board, Terrain};
use crate::save::migrations::json::{as_variant, items, put, read, take, variant, write};
use crate::save::migrations::old_journal::{OldCounter, OldPage};
use serde_json::Value;

pub(super) struct BelleEpoque;

impl OldSystem for BelleEpoque {
    fn game(&self, mut old: Value, fought: &[Value]) -> Option<Value> {
        let winners = items(&old["earlier"]);
        if winners.len() >= SERIES.len() {
            return None;
        }
        let earlier_battle = |(number, winner): (usize, &Value)| match fought
            .iter()
            .rfind(|kept| items(&kept["earlier"]).len() == number)
        {
            Some(kept) => battle_and_setup(kept),
            None => forgotten_battle(number, read(winner).ok()?),
        };
        let earlier = winners.iter().enumerate().map(earlier_battle).collect::<Option<Vec<Value>>>()?;
        let mut game = battle_and_setup(&old)?;
        if !old["phase"]["Turn"].is_null() {
            put(&mut game, "turn", turn(old["phase"]["Turn"].clone(), earlier.len())?);
        }
        put(&mut game, "earlier", earlier.into());
        put(&mut game, "options", take(&mut old, "options"));
        put(&mut game, "locked", take(&mut old, "locked"));
        Some(game)
    }

    /// No command that names a unit could wait for a roll.
    fn command(&self, mut old: Value, _: &Game) -> Option<Value> {
        name_fields(old.get_mut("Deploy"), ["side", "choice"]);
        name_fields(old.pointer_mut("/Deploy/choice/Behind"), ["tile", "wanted"]);
        name_fields(old.pointer_mut("/Edit/ChooseForce"), ["side", "numbers"]);
        name_fields(old.pointer_mut("/Edit/ChooseTile"), ["place", "tile"]);
        Some(as_variant("BelleEpoque", old))
    }

    /// Each unit was a group by itself.
    fn unit_id(&self, battle: &Battle, counter: OldCounter) -> Option<UnitId> {
        Some(battle.forces[counter.side].units.get(counter.group)?.id)
    }

    fn opens_battle(&self, page: &OldPage) -> bool {
        page.entries.iter().any(|it| it.notable && it.side.is_none() && it.text.contains(" battle opens with the "))
    }

    fn read(&self, game: &Game, battle: &Battle, page: &OldPage, entry: usize) -> Vec<(Option<Side>, Event)> {
        reader::event(game, battle, page, entry).into_iter().collect()
    }

    fn cause(&self, page: &OldPage) -> Cause {
        reader::cause(page)
    }
}

fn object<const N: usize>(fields: [(&str, Value); N]) -> Value {
    let mut object = Value::Object(Default::default());
    fields.into_iter().for_each(|(name, value)| put(&mut object, name, value));
    object
}

/// Format 1 wrote a command's fields as a list.
fn name_fields(fields: Option<&mut Value>, [first, second]: [&str; 2]) {
    if let Some(fields) = fields.filter(|fields| fields.is_array()) {
        *fields = object([(first, fields[0].clone()), (second, fields[1].clone())]);
    }
}

fn key(side: Side) -> &'static str {
    if side == Side::South { "south" } else { "north" }
}

/// A unit was known by its index in its force.
fn id_of(side: Side, battle: usize, index: usize) -> Option<UnitId> {
    (index < UnitId::PER_FORCE && battle < SERIES.len()).then(|| UnitId::new(side, battle * UnitId::PER_FORCE + index))
}

/// The fields `battle` and `setup`, which a game and each of its earlier battles have.
fn battle_and_setup(old: &Value) -> Option<Value> {
    let number = items(&old["earlier"]).len();
    let forces = Sides::new(force(old, Side::South, number)?, force(old, Side::North, number)?);
    let morale = Sides::each(|side| morale(old, side, &forces[side]));
    let armies = Side::ALL.map(|side| (key(side), army(&old["forces"][key(side)], &forces[side], morale[side])));
    let mut battle = Battle { number, ..Battle::new(Terrain::Tiled(read(&old["board"]).ok()?), forces) };
    match variant(old["phase"].clone()) {
        Some((phase, turn)) if phase == "Turn" => battle.turn = read(&turn["number"]).ok()?,
        Some((phase, winner)) if phase == "Over" => {
            // A finished battle did not keep its last turn. Its journal still has every one.
            battle.turn = 1;
            battle.outcome = Some(outcome(read(&winner).ok()?, morale));
        }
        _ if old["phase"].is_null() || old["phase"] == "Deploying" => {}
        _ => return None,
    }
    let size = match (&old["rolled_size"], &old["options"]["size"]) {
        (Value::Null, _) if old["options"]["series"] == true => write(SERIES.get(number)?),
        (Value::Null, Value::Null) => "Medium".into(),
        (Value::Null, size) | (size, _) => size.clone(),
    };
    let mut setup = object([("size", size), ("attacker", old["attacker"].clone())]);
    put(&mut setup, "armies", object(armies));
    put(&mut setup, "earthworks", old["earthworks"].clone());
    Some(object([("battle", write(&battle)), ("setup", setup)]))
}

/// An earlier battle of which only the winner was kept.
fn forgotten_battle(number: usize, winner: Option<Side>) -> Option<Value> {
    let outcome = Some(Outcome { winner, ending: Ending::Points });
    let battle = Battle { number, turn: 1, outcome, terrain: Terrain::Tiled(Board::default()), ..Battle::default() };
    let armies = object(Side::ALL.map(|side| (key(side), object([]))));
    let mut setup = object([("size", write(SERIES.get(number)?)), ("armies", armies)]);
    put(&mut setup, "attacker", Value::Array(vec![0.into(), "South".into()]));
    Some(object([("battle", write(&battle)), ("setup", setup)]))
}

fn force(old: &Value, side: Side, battle: usize) -> Option<Force> {
    let own = &old["forces"][key(side)];
    let units = items(&own["units"]).iter().enumerate().map(|(index, old)| unit(old, id_of(side, battle, index)?));
    let list = if own["is_listed"] == true { &old["options"]["picks"]["armies"][key(side)] } else { &Value::Null };
    Some(Force {
        name: list["name"].as_str().unwrap_or_default().into(),
        commander: list["commander"]["name"].as_str().unwrap_or_default().into(),
        formations: Vec::new(),
        units: units.collect::<Option<_>>()?,
    })
}

fn unit(old: &Value, id: UnitId) -> Option<Unit> {
    let kind = match old["arm"].as_str()? {
        "Infantry" => UnitKind::INFANTRY,
        "Elite" => UnitKind::ELITE,
        "Artillery" => UnitKind::ARTILLERY,
        "MachineGun" => UnitKind::MACHINE_GUN,
        "General" => UnitKind::GENERAL,
        "Cavalry" => UnitKind::CAVALRY,
        _ => return None,
    };
    let (post, _) = variant(old["post"].clone())?;
    let mut unit = Unit {
        name: old["name"].as_str().unwrap_or_default().into(),
        grade: kind.grade,
        came_on: post == "Arrived",
        ..Unit::new(id, kind.arm, read(&old["sp"]).ok()?)
    };
    unit.state.lost = if old["lost"].is_null() { 0 } else { read(&old["lost"]).ok()? };
    if post == "Flank" || post == "Reserve" {
        unit.state.presence = Presence::Awaited;
    } else if unit.state.lost == unit.strength {
        unit.state.presence = Presence::Lost;
    }
    Some(unit)
}

/// Only exhaustion was stored.
fn morale(old: &Value, side: Side, force: &Force) -> Morale {
    let counts_general = !items(&old["options"]["switches"]).iter().any(|switch| switch == "GeneralUncounted");
    match Losses::of(force, counts_general).morale() {
        Morale::Steady if old["forces"][key(side)]["exhausted"] == true => Morale::Exhausted,
        morale => morale,
    }
}

/// How a battle ended was not stored.
fn outcome(winner: Option<Side>, morale: Sides<Morale>) -> Outcome {
    let ending = match winner {
        Some(winner) if morale[winner.enemy()] != Morale::Broken => Ending::Conceded,
        None if morale.south != Morale::Broken => Ending::Agreed,
        _ => Ending::Broken,
    };
    Outcome { winner, ending }
}

fn army(old: &Value, force: &Force, morale: Morale) -> Value {
    let mut placements = Vec::new();
    let mut own_strength = Vec::new();
    for (unit, old) in force.units.iter().zip(items(&old["units"])) {
        // A unit that had come on no longer said from where.
        let placement = if unit.came_on { as_variant("Reserve", Value::Null) } else { old["post"].clone() };
        placements.push(Value::Array(vec![write(&unit.id), placement]));
        own_strength.extend((old["has_own_sp"] == true).then(|| write(&unit.id)));
    }
    let mut army = object([("placements", placements.into()), ("own_strength", own_strength.into())]);
    put(&mut army, "morale", write(&morale));
    ["dice", "is_listed", "orders", "drawn"].into_iter().for_each(|field| put(&mut army, field, old[field].clone()));
    army
}

fn turn(mut turn: Value, battle: usize) -> Option<Value> {
    let side = read(&turn["side"]).ok()?;
    let id = |index: &Value| Some(write(&id_of(side, battle, read(index).ok()?)?));

    let touched: Vec<Value> = items(&turn["touched"]).iter().map(id).collect::<Option<_>>()?;

    take(&mut turn, "number");
    put(&mut turn, "touched", touched.into());
    take(&mut turn, "arrivals");
    Some(turn)
}
