//! Which test the general makes next, by the sheet's own odds.

use crate::rules::battle::Unit;
use crate::rules::error::CommandError;
use crate::rules::geometry::Length;
use crate::rules::geometry::Point;
use crate::rules::options::SystemOptions;
use itertools::Itertools;

use super::{Intent, SoloPlay};
use crate::rules::army::Temperament;
use crate::rules::battle::UnitId;
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, refusal};
use crate::rules::general::{Arm, Figure, Situation, situation_for};
use crate::rules::piquet::combat::Outcome;
use crate::rules::piquet::counters::range_for;
use crate::rules::piquet::{
    Card, CombatTest, Combatant, Fate, Health, Modifier, OfficerId, PiquetGame, Price, TestKind, sheet_arm,
};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::words::capital;

/// The UI that a shot or a melee must promise, to be worth 1 IP.
const WORTH_AN_IP: f64 = 0.55;
/// The UI that return fire must promise. It costs no IP, but leaves the unit unloaded.
const WORTH_UNLOADING: f64 = 0.3;
/// The chance of success that a challenge or a rally must have, to be worth 1 AMP.
const WORTH_AN_AMP: f64 = 0.5;
/// He keeps so many AMP back, since an empty bank has his whole army test.
const AMP_IN_RESERVE: i32 = 3;
/// How far a unit may charge on a Melee! card, in inches.
const CHARGE: f32 = 3.0;
/// How many of the nearest enemies each unit considers.
const TARGETS: usize = 2;

impl PiquetGame {
    /// The UI that a shot or a melee is expected to gain, or the chance that a challenge or a rally succeeds.
    fn expected(&self, test: &CombatTest) -> f64 {
        let gain = |outcome: Outcome| match outcome {
            Outcome::Hit(ui) => f64::from(i32::from(ui).min(test.enemy.integrity() + 1)),
            Outcome::Fought(ui) => ui.into(),
            Outcome::Challenged(1..) | Outcome::Rallied(Some(_)) | Outcome::OfficerHit(Some(_)) => 1.0,
            _ => 0.0,
        };
        test.odds(&self.options).into_iter().map(|(outcome, chance)| gain(outcome) * chance).sum()
    }

    fn can_spare_an_amp(&self, solo: Side) -> bool {
        self.battle.points[solo] > AMP_IN_RESERVE
    }

    /// A challenge or return fire that is on offer to him, and is worth it. He lets the others go.
    pub(super) fn follow_up_to_take(&mut self, solo: Side) -> Option<Intent> {
        let offered = self.follow_ups().into_iter().filter(|test| test.side == solo && !test.is_owed()).collect_vec();
        let situation = (!offered.is_empty()).then(|| situation_for(self, solo))?;
        let with_its_threat = |mut test: CombatTest| {
            let target = situation.enemy.iter().find(|figure| Some(figure.id) == test.enemy.unit);
            if let Some(target) = target.filter(|_| test.kind == TestKind::Challenge) {
                let nearest =
                    situation.own.iter().map(|own| inches_between(&situation, own, target)).fold(f32::MAX, f32::min);
                let bands = [(3.0, Modifier::Threat3), (12.0, Modifier::Threat12), (24.0, Modifier::ThreatOver12)];
                answer(&mut test, band_of(nearest, &bands, Modifier::ThreatOver24));
            }
            test
        };
        let is_worth_it = |test: &CombatTest| match test.kind {
            TestKind::Challenge => self.can_spare_an_amp(solo) && self.expected(test) >= WORTH_AN_AMP,
            _ => self.expected(test) >= WORTH_UNLOADING,
        };
        let test = offered.into_iter().map(with_its_threat).find(is_worth_it);
        if test.is_none() {
            self.let_his_moment_pass(solo);
        }
        test.map(|test| Intent { actor: test.own.unit, target: test.enemy.unit, inches: None, test })
    }

    fn let_his_moment_pass(&mut self, solo: Side) {
        self.state.follow_ups.retain(|test| test.side != solo || test.is_owed());
    }

    /// The rally, shot or melee that promises most, if any is worth its price. He judges from what his side knows.
    pub(super) fn best_test(&self, solo: Side) -> Option<Intent> {
        let situation = situation_for(self, solo);
        let SoloPlay { tried, passed_over, .. } = &self.state.solo;
        let caution = match self.battle.general.as_ref().map(|general| general.temperament) {
            Some(Temperament::Decisive) => 0.8,
            Some(Temperament::Lethargic) => 1.2,
            _ => 1.0,
        };
        let mut candidates = Vec::new();
        for own in situation.own.iter().filter(|figure| !passed_over.contains(&figure.id)) {
            let is_fresh = !tried.contains(&own.id);
            let rally = self.rally_of(&situation, own).filter(|_| is_fresh).map(|test| (test, None));
            let nearest =
                situation.enemy.iter().k_smallest_by_key(TARGETS, |enemy| (enemy.at.distance(own.at) * 10.0) as u32);
            let attacks = nearest.flat_map(|enemy| {
                let melee = self.melee_between(&situation, own, enemy).filter(|_| is_fresh);
                [self.shot_at(&situation, own, enemy), melee].into_iter().flatten().map(move |test| (test, Some(enemy)))
            });
            for (test, target) in rally.into_iter().chain(attacks).filter(|(test, _)| self.forbids(test).is_none()) {
                let least = if test.kind == TestKind::Rally { WORTH_AN_AMP * 0.8 } else { WORTH_AN_IP * caution };
                let inches = target.map(|enemy| inches_between(&situation, own, enemy).ceil() as u8);
                let target = target.map(|enemy| enemy.id);
                candidates.push((self.expected(&test) - least, Intent { test, actor: Some(own.id), target, inches }));
            }
        }
        candidates
            .into_iter()
            .filter(|(gain, _)| *gain >= 0.0)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, intent)| intent)
    }

    /// A unit as a test has it: from its roster, or else a usual one of its arm.
    fn as_combatant(&self, id: UnitId) -> Option<Combatant> {
        match self.uses_roster(id.side()) {
            true => self.combatant(id),
            false => Some(Combatant::of(sheet_arm(self.battle.unit(id)?.arm).arm)),
        }
    }

    fn test_between(&self, kind: TestKind, own: &Figure, enemy: &Figure) -> Option<CombatTest> {
        let usual = CombatTest::new(kind, own.id.side());
        Some(CombatTest { own: self.as_combatant(own.id)?, enemy: self.as_combatant(enemy.id)?, ..usual })
    }

    fn shot_at(&self, situation: &Situation, own: &Figure, enemy: &Figure) -> Option<CombatTest> {
        let mut test = self.test_between(TestKind::Fire, own, enemy)?;
        let range = range_for(test.own.arm, inches_between(situation, own, enemy), &self.options);
        let can_fire =
            own.arm != Arm::Horse && !test.own.condition.unloaded && !self.state.solo.fired.contains(&own.id);
        if !can_fire || range == Modifier::OutOfRange || !situation.field.can_see(own.at, enemy.at) {
            return None;
        }
        answer(&mut test, range);
        answer(&mut test, self.cover_at(enemy.at, [own.at, enemy.at]));
        if self.state.heroic[test.side] {
            answer(&mut test, Modifier::Heroic);
        }
        Some(test)
    }

    fn melee_between(&self, situation: &Situation, own: &Figure, enemy: &Figure) -> Option<CombatTest> {
        let is_near = inches_between(situation, own, enemy) <= CHARGE;
        let mut test = self.test_between(TestKind::Melee, own, enemy).filter(|_| is_near)?;
        if situation.field.cover_at(enemy.at).is_some() {
            answer(&mut test, Modifier::ClassTwo);
        }
        // With a deck of the players' own the sheet does not ask for the card, so he has to.
        let has_the_card = matches!(self.state.showing[test.side], Some(Card::Melee | Card::HeroicMoment));
        (has_the_card || !test.needs_a_card()).then_some(test)
    }

    /// Only a unit that is shaken or broken is worth an AMP.
    fn rally_of(&self, situation: &Situation, own: &Figure) -> Option<CombatTest> {
        let side = own.id.side();
        let unit = self.combatant(own.id).filter(|_| self.uses_roster(side))?;
        let is_in_need = unit.condition.shaken || unit.condition.fate != Fate::Standing;
        if self.state.showing[side] != Some(Card::Leadership) || !is_in_need || !self.can_spare_an_amp(side) {
            return None;
        }
        let officer = OfficerId::Of(self.group_of(own.id)?);
        let is_fit = self.armies[side].officer(officer).is_some_and(|officer| officer.health == Health::Fit);
        let officer = if is_fit { officer } else { OfficerId::Chief };
        let mut test = self.fill(CombatTest { own: unit, officer, ..CombatTest::new(TestKind::Rally, side) });
        let nearest =
            situation.enemy.iter().map(|enemy| inches_between(situation, own, enemy)).fold(f32::MAX, f32::min);
        let bands = [(12.0, Modifier::EnemyUnder12), (24.0, Modifier::Enemy12To24)];
        answer(&mut test, band_of(nearest, &bands, Modifier::EnemyOver24));
        Some(test)
    }

    /// Whether the app knows enough of both units to roll the test as it stands.
    pub(crate) fn can_roll(&self, intent: &Intent) -> bool {
        intent.test.kind == TestKind::Challenge || Side::ALL.iter().all(|&side| self.uses_roster(side))
    }

    /// "2nd Line fires on French 1st Line".
    pub(crate) fn describe_intent(&self, Intent { test, actor, target, .. }: &Intent) -> String {
        let names = self.names();
        let own = actor.map_or_else(|| format!("The {} side", names[test.side]), |id| self.unit_name(id));
        let enemy = target.map_or("your unit".into(), |id| format!("{} {}", names[id.side()], self.unit_name(id)));
        capital(&match test.kind {
            TestKind::Fire if test.is_follow_up => format!("{own} returns fire on {enemy}"),
            TestKind::Fire => format!("{own} fires on {enemy}"),
            TestKind::Melee => format!("{own} charges {enemy}"),
            TestKind::Challenge => format!("he challenges {enemy}"),
            _ => format!("he tries to rally {own}"),
        })
    }

    /// What he supposes of the table, for the player to check before a shot or a charge is rolled.
    pub(crate) fn premise_of(&self, intent: &Intent) -> Option<String> {
        let ruler = self.options.ruler();
        let distance =
            ruler.say(Length { amount: intent.inches?.into(), metric: false }.measured_in(ruler.size.metric));
        let is_moved = |unit: &Unit| unit.stand.is_some_and(|stand| stand.is_moved);
        Some(match self.battle.forces[intent.test.side.enemy()].units.iter().any(is_moved) {
            true => format!("By the map, they are within {distance}."),
            false => format!("He guesses that they are within {distance}. Measure it on the table."),
        })
    }

    /// Follows any test, in case it is the one that he meant to make.
    pub(crate) fn note_test_for_general(&mut self, test: &CombatTest) {
        let meant = self.intent().filter(|intent| (intent.test.kind, intent.test.side) == (test.kind, test.side));
        let Some(actor) = meant.and_then(|intent| intent.actor) else { return };
        match test.kind {
            TestKind::Fire if !self.uses_roster(test.side) => self.state.solo.fired.push(actor),
            TestKind::Melee | TestKind::Rally => self.state.solo.tried.push(actor),
            _ => {}
        }
    }

    /// The players have made his test with their own dice and sheet, so it only has to be paid for.
    pub(crate) fn settle_intent(&mut self, umpire: &mut Umpire) -> CommandResult {
        let intent = self.intent().cloned().ok_or_else(no_intent)?;
        let Price { ip, amp } = self.price(&intent.test);
        umpire
            .about_side(intent.test.side, "")
            .note(&format!("{}, which is settled on the table", self.describe_intent(&intent)));
        self.note_test_for_general(&intent.test);
        if let Some(line) = intent.actor.and_then(|id| self.armies[id.side()].roster.get_mut(id.number())) {
            line.unloaded |= intent.test.kind == TestKind::Fire && !self.options.beads_only;
        }
        self.take_up(&intent.test);
        self.state.spend(ip);
        self.charge(intent.test.side, amp, umpire);
        Ok(())
    }

    /// The player says that the table does not allow his test.
    pub(crate) fn decline_intent(&mut self, umpire: &mut Umpire) -> CommandResult {
        let intent = self.intent().cloned().ok_or_else(no_intent)?;
        umpire.about_side(intent.test.side, "").note(&format!("overruled: {}", self.describe_intent(&intent)));
        if self.is_on_offer(&intent.test) {
            self.take_up(&intent.test);
        } else {
            self.state.solo.passed_over.extend(intent.actor);
        }
        Ok(())
    }

    /// Whether he would concede: only his bank is empty, and he is behind on objectives or has lost far more units.
    pub(crate) fn general_is_beaten(&self) -> bool {
        let Some(solo) = self.options.sides_and_table.solo.filter(|_| self.in_play().is_some()) else { return false };
        let broken =
            |side: Side| self.battle.forces[side].ids_where(|unit| Fate::of(unit.state) != Fate::Standing).len();
        let is_behind = self.battle.worth_held(solo) < self.battle.worth_held(solo.enemy());
        self.battle.points[solo] == 0
            && self.battle.points[solo.enemy()] > 0
            && (is_behind || broken(solo) > broken(solo.enemy()) + 2)
    }
}

fn no_intent() -> CommandError {
    refusal("The general has no test waiting.")
}

/// From base to base, on the player's own table.
fn inches_between(situation: &Situation, own: &Figure, enemy: &Figure) -> f32 {
    let ruler = situation.field.battlefield.ruler;
    let way = enemy.at - own.at;
    let gap = (way.abs() - situation.field.spacing).max(Point::ZERO);
    ruler.inches((gap * ruler.proportion()).length())
}

/// The first band whose limit a distance is within.
fn band_of(inches: f32, bands: &[(f32, Modifier)], beyond: Modifier) -> Modifier {
    bands.iter().find(|(limit, _)| inches <= *limit).map_or(beyond, |&(_, band)| band)
}

fn answer(test: &mut CombatTest, modifier: Modifier) {
    if !test.has(modifier) {
        test.toggle(modifier);
    }
}
