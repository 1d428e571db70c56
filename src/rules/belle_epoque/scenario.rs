//! What shared code asks of a Belle Epoque game.

use super::{BelleEpoqueGame, Part, SERIES, Size, UnitKind, counters, force, models, units};
use crate::rules::army::{MOST_UNITS, TroopType};
use crate::rules::battle::RollCall;
use crate::rules::battle::{Battle, BattleStage, Morale, Unit, UnitId};
use crate::rules::collection::Kit;
use crate::rules::counters::{Battlefield, Label, Landmark, Start};
use crate::rules::dice::Umpire;
use crate::rules::error::{CheckResult, CommandResult, ensure, refuse, require};
use crate::rules::geometry::Point;
use crate::rules::options::SystemOptions;
use crate::rules::scenario::usual_roll_call;
use crate::rules::scenario::{BattleCommand, BattleResult, ListedUnit, Named, Scenario, UnitList};
use crate::rules::set;
use crate::rules::side::{Secrets, Side, Sides};
use crate::rules::terrain::board::Square;
use crate::rules::terrain::{Landscape, MapId, Terrain};
use crate::rules::words::capital;

impl Scenario for BelleEpoqueGame {
    fn options(&self) -> &dyn SystemOptions {
        &self.options
    }

    fn battle(&self) -> &Battle {
        &self.battle
    }

    fn battle_mut(&mut self) -> &mut Battle {
        &mut self.battle
    }

    fn landscape(&self) -> Option<Landscape> {
        None
    }

    /// The strength points that each side has left.
    fn scores(&self, battle: &Battle) -> Sides<i32> {
        Sides::each(|side| (battle.forces[side].full_strength() - battle.forces[side].strength_lost()) as i32)
    }

    fn check(&self) -> CheckResult {
        ensure(self.earlier.len() < SERIES.len(), "a series has only three battles")?;
        for (number, earlier) in self.earlier.iter().enumerate() {
            ensure(earlier.battle.outcome.is_some(), "an earlier battle has no result")?;
            earlier.setup.check(&earlier.battle, number)?;
        }
        self.setup.check(&self.battle, self.earlier.len())?;
        let kinds = self.options.cards().len();
        let is_known = |card: &u8| usize::from(*card) < kinds;
        for side in Side::ALL {
            let units = self.force(side).units.len();
            ensure((1..=MOST_UNITS + 1).contains(&units), "a side has a general and 250 units at most")?;
            ensure(self.setup.armies[side].drawn.iter().all(is_known), "a chance card is unknown")?;
        }
        let is_sound = match &self.turn {
            Some(turn) => {
                is_known(&turn.card) && turn.touched.iter().all(|&id| self.force(turn.side).unit(id).is_some())
            }
            None => true,
        };
        let is_fighting = self.battle.stage() == BattleStage::Fighting;
        ensure(
            is_sound && self.turn.is_some() == is_fighting,
            "the turn, its card or a unit that it touches is unknown",
        )
    }

    fn battles(&self) -> Vec<&Battle> {
        self.earlier.iter().map(|earlier| &earlier.battle).chain([&self.battle]).collect()
    }

    fn status(&self) -> String {
        let place =
            if self.options.series { format!("Battle {} of 3: ", self.earlier.len() + 1) } else { String::new() };
        match &self.turn {
            Some(turn) => format!("{place}{} turn {}", self.names()[turn.side], self.battle.turn),
            None if self.is_untouched() => place + "Ready to play",
            None if self.is_over() && self.options.series => self.series_verdict(),
            None => place + &self.verdict(&self.battle),
        }
    }

    fn is_over(&self) -> bool {
        self.battle.outcome.is_some() && (!self.options.series || self.earlier.len() + 1 >= SERIES.len())
    }

    fn has_locks(&self) -> bool {
        !self.locked.is_empty() || self.board().tiles.iter().any(|placed| placed.locked)
    }

    fn kit(&self) -> Kit {
        let figures = Sides::each(|side| force::figures(self.force(side).units.iter().map(UnitKind::of)));
        let mut kit = Kit { figures, remark: "Each hill, wood or building covers two squares.", ..Kit::default() };
        for placed in &self.board().tiles {
            models::for_tile(placed.tile).iter().for_each(|(model, number)| kit.terrain.add(model, number));
        }
        kit.terrain.add(models::EARTHWORK, self.setup.earthworks.len());
        kit
    }

    fn allow(&self, command: &BattleCommand) -> CommandResult {
        match *command {
            BattleCommand::BringOn(id, _) => {
                require(self.side_to_play() == Some(id.side()), "Troops come on in their own side’s turn.")?;
                require(self.is_due(id) && !self.has_broken_side(), "That unit cannot come on now.")
            }
            BattleCommand::Concede(side) => {
                require(!self.is_broken(side.enemy()), "Its enemy is broken, and cannot win. End the battle instead.")
            }
            BattleCommand::AdjustScore(..) => refuse("This game has no points to adjust."),
            _ => Ok(()),
        }
    }

    fn follow(&mut self, command: &BattleCommand, umpire: &mut Umpire) -> CommandResult {
        match *command {
            BattleCommand::TakeLoss(id) | BattleCommand::BringOn(id, _) => self.review_morale(id.side(), umpire),
            BattleCommand::RestoreLoss(id) => self.correct_morale(id.side(), umpire),
            BattleCommand::Rally(id) => {
                self.spend_rally_card(id);
                self.review_morale(id.side(), umpire);
            }
            BattleCommand::Concede(_) => self.close_battle(umpire),
            // Rolling again would otherwise bring back the list's own name.
            BattleCommand::Rename(Named::Unit(id), _) if self.setup.armies[id.side()].is_listed => {
                set::add(&mut self.locked, Part::Force(id.side()));
            }
            _ => {}
        }
        Ok(())
    }

    fn morale(&self, battle: &Battle, side: Side) -> Morale {
        self.losses_in(battle, side).morale()
    }

    fn label(&self, battle: &Battle, id: UnitId) -> Label {
        units::label(&battle.forces[id.side()], id)
    }

    fn start_of(&self, battle: &Battle, unit: &Unit) -> Option<Start> {
        counters::start_of(battle.terrain.board(), &self.setup_of(battle).armies[unit.id.side()], unit)
    }

    /// A full list has no room for its general as a unit, so he is then only its commander.
    fn roll_call(&self, side: Side) -> RollCall {
        let mut call = usual_roll_call(self, side);
        let is_full = call.units.len() > MOST_UNITS;
        call.retain(&|unit| !is_full || unit.arm != TroopType::General);
        call
    }

    fn battlefield(&self, battle: &Battle) -> Battlefield {
        counters::battlefield(battle.terrain.board())
    }

    fn landmarks(&self, battle: &Battle) -> Vec<Landmark> {
        counters::landmarks(battle.terrain.board())
    }

    /// The boards of a series may differ in width, and a square has the same name on each.
    fn locate(&self, place: Point) -> String {
        let widest = self.battles().into_iter().map(|battle| battle.terrain.board()).max_by_key(|board| board.files);
        Square::containing(counters::battlefield(widest.unwrap_or(self.board())).snap(place)).name()
    }

    fn lay(&mut self, _: MapId, terrain: &Terrain, umpire: &mut Umpire) -> CommandResult {
        let before = self.clone();
        self.battle.terrain = Terrain::Tiled(terrain.as_board()?.locked());
        self.options.layout = self.board().layout();
        self.redeploy(&before, umpire)
    }

    fn keeps_secrets(&self) -> bool {
        Side::ALL.iter().any(|&side| self.hides(side))
    }

    fn side_to_play(&self) -> Option<Side> {
        Some(self.turn.as_ref()?.side)
    }

    fn own_secrets(&self, side: Side) -> Vec<UnitList> {
        let waiting = self.force(side).ids_where(|unit| unit.state.is_awaited() && self.hides(side));
        let units = waiting.into_iter().map(|id| self.listed(id, Secrets::Shown, 0)).collect();
        let list = UnitList { heading: "Flank and reserves".into(), units };
        if list.units.is_empty() { Vec::new() } else { vec![list] }
    }

    fn verdict(&self, battle: &Battle) -> String {
        self.verdict_for(battle.winner())
    }

    fn latest_result(&self) -> Option<BattleResult> {
        let winner = self.battle.outcome?.winner;
        let (occasion, verdict, winner) = if self.options.series && self.is_over() {
            ("All three battles".into(), self.series_verdict(), self.wins().greater())
        } else {
            (self.title(), self.verdict_for(winner), winner)
        };
        let lost = |side: Side| format!("{} of {}", self.losses(side).lost, self.losses(side).base);
        let figures = vec![
            ("Strength points lost", Sides::each(lost)),
            ("Units destroyed", Sides::each(|side| self.force(side).units_lost().to_string())),
            ("The army", Sides::each(|side| capital(self.setup.armies[side].morale.name()))),
        ];
        let series = SERIES.iter().zip(self.battles()).filter(|_| self.options.series);
        let battles = series.map(|(size, battle)| (capital(size.name()), self.verdict(battle))).collect();
        Some(BattleResult { occasion, verdict, winner, figures, battles })
    }

    fn order_of_battle(&self, side: Side) -> Vec<UnitList> {
        let force = self.force(side);
        let units = force.units.iter().map(|unit| self.listed(unit.id, self.secrets(side), unit.strength));
        vec![UnitList { heading: format!("{} strength points (SP)", force.full_strength()), units: units.collect() }]
    }
}

impl BelleEpoqueGame {
    fn listed(&self, id: UnitId, secrets: Secrets, boxes: u8) -> ListedUnit {
        ListedUnit { name: self.name(id), note: capital(&self.whereabouts(id, secrets)), boxes }
    }

    /// "A medium battle", with its place in any series.
    pub(crate) fn title(&self) -> String {
        let are_own = Side::ALL.iter().all(|&side| self.setup.armies[side].is_listed);
        match self.setup.size {
            _ if are_own && !self.options.series => "A battle of your own armies".into(),
            Size::Fitted => "A battle fitted to your figures".into(),
            size if self.options.series => format!("A {size} battle, {} of {}", self.earlier.len() + 1, SERIES.len()),
            size => format!("A {size} battle"),
        }
    }
}
