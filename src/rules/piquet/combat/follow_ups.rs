//! The tests that follow from another, and how long each is on offer.
//!
//! A challenge and return fire are choices, and their moment passes when anything else is done. A leader's check, a
//! pursuit and a melee that goes on are owed, and play waits until each is rolled or skipped.

use super::combat_test::{CombatTest, Role, TestKind};
use super::result::TestResult;
use super::verdict::Verdict;
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, refusal};
use crate::rules::piquet::{Health, PiquetGame};
use crate::rules::scenario::Scenario;

impl CombatTest {
    /// Whether this test, as a follow-up, has to be rolled or skipped before play goes on.
    pub(crate) fn is_owed(&self) -> bool {
        !matches!(self.kind, TestKind::Fire | TestKind::Challenge)
    }

    /// The words that offer this test as a follow-up.
    pub(crate) fn invitation(&self) -> &'static str {
        match self.kind {
            TestKind::Fire => "Return fire",
            TestKind::Challenge => "Challenge (1 AMP)",
            TestKind::Melee => "Fight on",
            TestKind::Pursuit => "Test for pursuit",
            TestKind::Casualty => "Check the officer",
            TestKind::ArmyMorale => "Test a group",
            kind => kind.name(),
        }
    }

    /// The same words in a calculator with no game. After a melee, a check says which unit's officer it is for.
    pub(crate) fn invitation_after(&self, cause: &CombatTest) -> String {
        if self.kind != TestKind::Casualty || cause.kind != TestKind::Melee {
            return self.invitation().into();
        }
        let role = if self.side == cause.side { Role::Own } else { Role::Enemy };
        format!("Check the {}’s officer", cause.role_name(role).to_lowercase())
    }

    /// As a follow-up, it checks the officer of a unit that is on no roster, so only the players know who he is.
    pub(crate) fn lacks_officer(&self) -> bool {
        self.kind == TestKind::Casualty && !self.is_follow_up && self.own.unit.is_none()
    }

    /// Whether it is this follow-up, whatever the players have since said of the table.
    fn takes_up(&self, offered: &CombatTest) -> bool {
        let identity = |test: &CombatTest| (test.kind, test.side, test.is_follow_up, test.own.unit, test.enemy.unit);
        identity(self) == identity(offered) && (self.kind != TestKind::Challenge || self.inflicted == offered.inflicted)
    }

    /// Which of the tests on offer it is. A melee that goes on can owe two checks of one officer, for different losses.
    pub(crate) fn position_in(&self, offered: &[CombatTest]) -> Option<usize> {
        let matching = offered.iter().enumerate().filter(|(_, other)| self.takes_up(other));
        matching.min_by_key(|(_, other)| other.inflicted != self.inflicted).map(|(position, _)| position)
    }

    /// Copies this follow-up's result into the others. No roster does that for units that the players described.
    pub(super) fn pass_on(&self, result: &TestResult, offered: &mut Vec<CombatTest>) {
        for other in offered.iter_mut() {
            for role in [Role::Own, Role::Enemy] {
                // Return fire is made by the unit as it was before the shot.
                if other.combatant(role).unit.is_some() || (role == Role::Own && other.is_return_fire()) {
                    continue;
                }
                let is_ours = other.side_of(role) == self.side;
                let unit = other.combatant_mut(role);
                match self.kind {
                    TestKind::Casualty if is_ours && result.verdict != Verdict::Officer(Health::Fit) => {
                        unit.condition.led = false
                    }
                    TestKind::Melee if is_ours && result.own.unit.is_none() => *unit = result.own,
                    _ if !is_ours && self.has_enemy() && result.enemy.unit.is_none() => *unit = result.enemy,
                    _ => {}
                }
            }
        }
        offered.retain(|other| !other.lacks_officer() || other.own.condition.led);
    }

    /// For a calculator with no game, once this is rolled. Taking one follow-up up leaves the others, and a fresh test
    /// ends them. Army Morale is tested for each group in turn, so it stays.
    pub(crate) fn still_on_offer(&self, offered: &[CombatTest], result: TestResult) -> Vec<CombatTest> {
        let Some(taken) = self.position_in(offered) else { return result.follow_ups };
        let mut left = offered.to_vec();
        if self.kind != TestKind::ArmyMorale {
            left.remove(taken);
        }
        self.pass_on(&result, &mut left);
        left.extend(result.follow_ups);
        left
    }
}

impl PiquetGame {
    /// The follow-ups that could be rolled now, with their units as they stand.
    pub(crate) fn follow_ups(&self) -> Vec<CombatTest> {
        self.state.follow_ups.iter().filter_map(|test| self.ready_to_roll(test)).collect()
    }

    /// A follow-up brought up to date, unless it cannot be made. One that lacks its officer is given any who could be he.
    fn ready_to_roll(&self, offered: &CombatTest) -> Option<CombatTest> {
        let mut test = offered.clone();
        if test.lacks_officer() {
            test.officer = *self.officers_in_action(test.side).first()?;
        }
        Some(self.fill(test)).filter(|test| self.forbids(test).is_none())
    }

    /// If the test that is owed lacks its officer, that check for each officer that it could be.
    pub(crate) fn checks_to_choose_from(&self) -> Vec<CombatTest> {
        let Some(check) = self.owed_test().filter(CombatTest::lacks_officer) else { return Vec::new() };
        let officers = self.officers_in_action(check.side).into_iter();
        officers.map(|officer| self.fill(CombatTest { officer, ..check.clone() })).collect()
    }

    /// The test that play is waiting for.
    pub(crate) fn owed_test(&self) -> Option<CombatTest> {
        self.follow_ups().into_iter().find(CombatTest::is_owed)
    }

    /// Whether a test of this kind cannot be begun until one that is owed has been rolled.
    pub(crate) fn must_wait(&self, kind: TestKind) -> bool {
        kind.is_an_action() && self.owed_test().is_some()
    }

    /// The words on a test's button. A test that is owed says what to do, and to whom.
    pub(crate) fn test_title(&self, test: &CombatTest) -> String {
        if test.lacks_officer() && self.is_on_offer(test) {
            format!("Check {} {}", self.names()[test.side], self.officer_name(test.side, test.officer))
        } else if test.is_owed() && self.is_on_offer(test) {
            format!("{}: {}", test.invitation(), self.parties(test))
        } else {
            self.describe_test(test)
        }
    }

    pub(crate) fn skip_title(&self) -> String {
        match self.owed_test() {
            Some(test) if !test.lacks_officer() => format!("Skip “{}”", self.test_title(&test)),
            _ => "Skip the test".into(),
        }
    }

    pub(crate) fn is_on_offer(&self, test: &CombatTest) -> bool {
        self.state.follow_ups.iter().any(|offered| test.takes_up(offered))
    }

    /// "French 1st Line against 2nd Rifles", or as much of that as the rosters know.
    pub(crate) fn parties(&self, test: &CombatTest) -> String {
        let unit = |role| test.combatant(role).unit.map(|id| self.unit_name(id));
        let own = unit(Role::Own).map(|name| format!(" {name}"));
        let enemy = unit(Role::Enemy).filter(|_| test.has_enemy()).map(|name| format!(" against {name}"));
        format!("{}{}{}", self.names()[test.side], own.unwrap_or_default(), enemy.unwrap_or_default())
    }

    /// Takes a test off the list if it was on it. Any other ends the moment for a choice, except that opportunity fire
    /// is simultaneous with the enemy's shot.
    pub(crate) fn take_up(&mut self, test: &CombatTest) {
        let is_opportunity_fire = test.kind == TestKind::Fire && self.is_reacting(test.side);
        let offered = &mut self.state.follow_ups;
        match test.position_in(offered) {
            Some(index) => _ = offered.remove(index),
            None => offered.retain(|other| other.is_owed() || (is_opportunity_fire && other.side != test.side)),
        }
    }

    pub(crate) fn let_the_moment_pass(&mut self) {
        self.state.follow_ups.retain(CombatTest::is_owed);
    }

    /// A test is no longer owed once it cannot be made, as when its unit has gone.
    pub(crate) fn drop_impossible_tests(&mut self) {
        let mut offered = self.state.follow_ups.clone();
        offered.retain(|test| !test.is_owed() || self.ready_to_roll(test).is_some());
        self.state.follow_ups = offered;
    }

    pub(crate) fn skip_test(&mut self, umpire: &mut Umpire) -> CommandResult {
        let test = self.owed_test().ok_or_else(|| refusal("No test is owed."))?;
        self.take_up(&test);
        umpire.about_side(test.side, "").note_action(&format!("skips the test “{}”", self.describe_test(&test)));
        Ok(())
    }
}
