//! The tests that follow from another, and how long each is on offer.
//!
//! A challenge and return fire are choices, and their moment passes when anything else is done. A leader's check, a
//! pursuit and a melee that goes on are owed, and play waits until each is rolled or skipped.

use super::combat_test::{CombatTest, Role, TestKind};
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, refusal};
use crate::rules::piquet::PiquetGame;

impl CombatTest {
    /// As a follow-up, it is not a matter of choice.
    pub(crate) fn is_owed(&self) -> bool {
        !matches!(self.kind, TestKind::Fire | TestKind::Challenge)
    }

    /// Its words as a follow-up.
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

    /// Whether it is this follow-up, whatever the players have since said of the table.
    pub(crate) fn takes_up(&self, offered: &CombatTest) -> bool {
        let identity = |test: &CombatTest| (test.kind, test.side, test.is_follow_up, test.own.unit, test.enemy.unit);
        identity(self) == identity(offered) && (self.kind != TestKind::Challenge || self.inflicted == offered.inflicted)
    }

    /// For a calculator with no game, once this is rolled. Taking one follow-up up leaves the others, and a fresh test
    /// ends them. Army Morale is tested for each group in turn, so it stays.
    pub(crate) fn still_on_offer(&self, offered: &[CombatTest], following: Vec<CombatTest>) -> Vec<CombatTest> {
        let Some(taken) = offered.iter().position(|other| self.takes_up(other)) else { return following };
        let mut left = offered.to_vec();
        if self.kind != TestKind::ArmyMorale {
            left.remove(taken);
        }
        left.extend(following);
        left
    }
}

impl PiquetGame {
    /// Those that could be rolled now, with their units as they stand.
    pub(crate) fn follow_ups(&self) -> Vec<CombatTest> {
        let filled = self.state.follow_ups.iter().map(|test| self.fill(test.clone()));
        filled.filter(|test| self.forbids(test).is_none()).collect()
    }

    /// The test that play is waiting for.
    pub(crate) fn owed_test(&self) -> Option<CombatTest> {
        self.follow_ups().into_iter().find(CombatTest::is_owed)
    }

    /// Nothing new is begun while a test is owed.
    pub(crate) fn must_wait(&self, kind: TestKind) -> bool {
        kind.is_an_action() && self.owed_test().is_some()
    }

    /// As a button has it. One that is owed says what to do, and to whom.
    pub(crate) fn test_title(&self, test: &CombatTest) -> String {
        if test.is_owed() && self.is_on_offer(test) {
            format!("{}: {}", test.invitation(), self.parties(test))
        } else {
            self.describe_test(test)
        }
    }

    pub(crate) fn skip_title(&self) -> String {
        self.owed_test().map_or("Skip the test".into(), |test| format!("Skip “{}”", self.test_title(&test)))
    }

    pub(super) fn is_on_offer(&self, test: &CombatTest) -> bool {
        self.state.follow_ups.iter().any(|offered| test.takes_up(offered))
    }

    /// "French 1st Line against 2nd Rifles", or as much of that as the rosters know.
    pub(crate) fn parties(&self, test: &CombatTest) -> String {
        let unit = |role| test.combatant(role).unit.map(|id| self.armies[test.side_of(role)].unit_name(id));
        let own = unit(Role::Own).map(|name| format!(" {name}"));
        let enemy = unit(Role::Enemy).filter(|_| test.has_enemy()).map(|name| format!(" against {name}"));
        format!("{}{}{}", self.names()[test.side], own.unwrap_or_default(), enemy.unwrap_or_default())
    }

    /// Takes a test off the list if it was on it. Any other ends the moment for a choice, except that opportunity fire
    /// is simultaneous with the enemy's shot.
    pub(super) fn take_up(&mut self, test: &CombatTest) {
        let is_opportunity_fire = test.kind == TestKind::Fire && self.is_reacting(test.side);
        let offered = &mut self.state.follow_ups;
        match offered.iter().position(|other| test.takes_up(other)) {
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
        offered.retain(|test| !test.is_owed() || self.forbids(&self.fill(test.clone())).is_none());
        self.state.follow_ups = offered;
    }

    pub(crate) fn skip_test(&mut self, umpire: &mut Umpire) -> CommandResult {
        let test = self.owed_test().ok_or_else(|| refusal("No test is owed."))?;
        self.take_up(&test);
        umpire.about_side(test.side, "").note(&format!("skips the test “{}”", self.describe_test(&test)));
        Ok(())
    }
}
