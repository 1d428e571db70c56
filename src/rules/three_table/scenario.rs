//! What shared code asks of an encounter, and the encounter's part in the commands that every system has.

use super::forces::{Headquarters, entry_edge, first_id, home_of};
use super::play::{EVENT_TURN, LAST_TURN, Phase};
use super::table::{LANDSCAPE, Sector, TABLE};
use super::{Part, ThreeTableGame, models};
use crate::rules::battle::RollCall;
use crate::rules::battle::{Battle, BattleStage, Presence, Unit, UnitId};
use crate::rules::collection::{Kit, Tally};
use crate::rules::counters::{Label, Start};
use crate::rules::dice::Umpire;
use crate::rules::error::{CheckResult, CommandResult, ensure, refuse, require};
use crate::rules::geometry::{Facing, Spot};
use crate::rules::name::{Name, check_name};
use crate::rules::options::SystemOptions;
use crate::rules::scenario::{BattleCommand, BattleResult, ListedUnit, Scenario, UnitList};
use crate::rules::set;
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::{GroundEdit, Landscape, MapId, Terrain, Thing};

impl Scenario for ThreeTableGame {
    fn options(&self) -> &dyn SystemOptions {
        &self.options
    }

    fn battle(&self) -> &Battle {
        &self.table(self.latest_sector()).battle
    }

    fn battle_mut(&mut self) -> &mut Battle {
        &mut self.table_mut(self.latest_sector()).battle
    }

    fn battles(&self) -> Vec<&Battle> {
        vec![&self.west.battle, &self.centre.battle, &self.east.battle]
    }

    fn battles_mut(&mut self) -> Vec<&mut Battle> {
        vec![&mut self.west.battle, &mut self.centre.battle, &mut self.east.battle]
    }

    fn landscape(&self) -> Option<Landscape> {
        Some(LANDSCAPE)
    }

    /// The worth of each objective held, one for each enemy unit lost, and any points given by hand.
    fn scores(&self, battle: &Battle) -> Sides<i32> {
        Sides::each(|side| {
            battle.worth_held(side) + battle.forces[side.enemy()].units_lost() as i32 + battle.points[side]
        })
    }

    fn check(&self) -> CheckResult {
        for sector in Sector::ALL {
            let battle = &self.table(sector).battle;
            let is_fighting = self.progress.is_some() && sector == self.latest_sector();
            ensure(battle.map == sector.into(), "a battle is on the wrong table")?;
            ensure((battle.stage() == BattleStage::Fighting) == is_fighting, "one battle is fought at a time")?;
            ensure(battle.turn <= LAST_TURN + 1, "a battle has only turns 1 to 10")?;
            self.table(sector).check()?;
            Side::ALL.into_iter().try_for_each(|side| self.check_units(sector, side))?;
        }
        for commander in [&self.corps_commanders.south, &self.corps_commanders.north] {
            ensure(commander.temperament.die <= 6, "a D6 has no such face")?;
            check_name(&commander.name)?;
        }
        let mut event_dice = self.progress.iter().flat_map(|progress| &progress.event_dice);
        ensure(event_dice.all(|die| (1..=6).contains(die)), "a D6 has no such face")
    }

    fn status(&self) -> String {
        match self.upcoming() {
            _ if self.progress.is_some() => format!("{} battle, turn {}", self.latest_sector(), self.battle().turn),
            Some(Sector::Centre) => "Ready to play".into(),
            Some(sector) => format!("The {sector} battle is next"),
            None => self.encounter_verdict(),
        }
    }

    fn is_over(&self) -> bool {
        self.progress.is_none() && self.upcoming().is_none()
    }

    fn has_locks(&self) -> bool {
        let has_locked_piece = |sector| self.table(sector).rolled.iter().any(|piece| piece.locked);
        !self.locked.is_empty() || Sector::ALL.into_iter().any(has_locked_piece)
    }

    /// The battles are fought in turn, so this is the most of each thing that any one table needs.
    fn kit(&self) -> Kit {
        let remark = "The tables are laid one after another, so this is the most that any one of them needs. \
                      An event on turn 4 may call for another brigade or battery.";
        let commanders = Tally::from_iter([(models::CORPS_COMMANDER, 1), (models::DIVISIONAL_COMMANDER, 1)]);
        let mut kit = Kit { remark, ..Kit::default() };
        for table in Sector::ALL.map(|sector| self.table(sector)) {
            for side in Side::ALL {
                kit.figures[side].cover(&commanders);
                kit.figures[side].cover(&table.figures(side));
            }
            kit.terrain.cover(&table.terrain_needed());
        }
        kit
    }

    fn allow(&self, command: &BattleCommand) -> CommandResult {
        match *command {
            BattleCommand::BringOn(..) => refuse(&format!("That unit comes on by itself, on turn {EVENT_TURN}.")),
            BattleCommand::SetTurn(turn) => {
                require(turn <= LAST_TURN + 1, "A battle has only turns 1 to 10.")?;
                let is_between_events = !matches!(self.phase(), Some(Phase::Part(_) | Phase::Scoring));
                require(!is_between_events, "Finish the turn 4 events first.")
            }
            _ => Ok(()),
        }
    }

    fn follow(&mut self, command: &BattleCommand, umpire: &mut Umpire) -> CommandResult {
        match *command {
            BattleCommand::SetTurn(_) => return self.follow_corrected_turn(umpire),
            BattleCommand::Concede(_) => return self.close_battle(umpire),
            BattleCommand::Rename(named, ref name) => self.follow_rename(named, name),
            _ => {}
        }
        Ok(())
    }

    fn commander_mut(&mut self, side: Side) -> &mut Name {
        &mut self.corps_commanders[side].name
    }

    fn label(&self, battle: &Battle, id: UnitId) -> Label {
        self.label_of(battle, id).unwrap_or_default()
    }

    /// The post does not say where troops deploy, so only those that come on late have a place to start.
    fn start_of(&self, battle: &Battle, unit: &Unit) -> Option<Start> {
        let edge = entry_edge(battle, unit)?;
        Some(Start { area: TABLE, anchor: TABLE.on_edge(edge, 0.5), facing: Facing::inward_from(edge) })
    }

    fn roll_call(&self, side: Side) -> RollCall {
        self.roll_call_of_corps(side)
    }

    /// A flank is laid only when its turn comes, so it can be changed until then.
    fn is_table_open(&self, map: MapId) -> bool {
        !self.table(map.into()).battle.has_begun() && !self.is_over()
    }

    fn lay(&mut self, map: MapId, terrain: &Terrain, _: &mut Umpire) -> CommandResult {
        self.table_mut(map.into()).lay(terrain.as_free()?.clone());
        set::add(&mut self.locked, Part::Terrain(map.into()));
        Ok(())
    }

    fn draw(&mut self, map: MapId, edit: &GroundEdit) -> CommandResult {
        let table = self.table_mut(map.into());
        table.draw(edit)?;
        if table.is_drawn() {
            set::add(&mut self.locked, Part::Terrain(map.into()));
        }
        Ok(())
    }

    fn moving(&self, map: MapId, thing: Thing, to: Spot) -> Option<GroundEdit> {
        self.table(map.into()).moving(thing, to)
    }

    fn verdict(&self, battle: &Battle) -> String {
        self.battle_verdict(battle).unwrap_or_default()
    }

    fn latest_result(&self) -> Option<BattleResult> {
        let battle = self.battle();
        let (occasion, verdict, winner) = if self.is_over() {
            ("The whole encounter".into(), self.encounter_verdict(), self.wins().greater())
        } else {
            (format!("The {} battle", self.latest_sector()), self.battle_verdict(battle)?, battle.winner())
        };
        let held = |side| battle.holders.iter().filter(|&&holder| holder == Some(side)).count();
        let figures = vec![
            ("Objectives held", Sides::each(|side| held(side).to_string())),
            ("Units lost", Sides::each(|side| battle.forces[side].units_lost().to_string())),
            ("Points", self.scores(battle).map(|score| score.to_string())),
        ];
        Some(BattleResult { occasion, verdict, winner, figures, battles: self.verdicts() })
    }

    fn order_of_battle(&self, side: Side) -> Vec<UnitList> {
        let name = self.commander_title(side, Headquarters::Corps);
        let note = self.corps_temperament(side).effect().into();
        let corps = UnitList { heading: "Corps".into(), units: vec![ListedUnit { name, note, boxes: 0 }] };
        [corps].into_iter().chain(Sector::ALL.map(|sector| self.table_list(sector, side))).collect()
    }

    fn troops_to_lay(&self, side: Side) -> Vec<UnitList> {
        vec![self.table_list(self.current_sector(), side)]
    }
}

impl ThreeTableGame {
    /// A table's own units are numbered in order. Any other has left its own table.
    fn check_units(&self, sector: Sector, side: Side) -> CheckResult {
        let units = &self.table(sector).force(side).units;
        ensure(!units.is_empty(), "a division has no units")?;
        ensure(units.iter().all(|unit| unit.strength == 1), "a unit is either whole or lost")?;
        let belongs = |(number, unit): (usize, &Unit)| match home_of(unit.id) {
            home if home == sector => unit.id.number() == number,
            home => self.table(home).battle.unit(unit.id).is_some_and(|own| own.state.presence == Presence::Away),
        };
        ensure((first_id(side, sector).number()..).zip(units).all(belongs), "a unit is on the wrong table")
    }
}
