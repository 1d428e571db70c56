//! Filling in a test: which units are picked, in what order, and what the test reads of each.

use super::combat_test::{CombatTest, Combatant, Role, TestKind};
use crate::rules::battle::UnitId;
use crate::rules::order::put_in_order;
use crate::rules::piquet::PiquetGame;
use crate::rules::piquet::army::{Health, Marker, OfficerId};
use crate::rules::piquet::turn::PlayState;
use crate::rules::side::Side;

/// A test that a player is filling in. Its methods take the game that it is for, if there is one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Calculator {
    pub(crate) test: CombatTest,
    /// Whose unit is to be picked from a roster next.
    pub(crate) picking: Option<Role>,
    /// The test is an officer's, and no unit from a roster has said whose.
    pub(crate) needs_officer: bool,
}

impl Calculator {
    /// A fresh test, from the picking of its units where they are on a roster.
    pub(crate) fn new(kind: TestKind, side: Side, game: Option<&PiquetGame>) -> Calculator {
        let test = CombatTest::new(kind, side);
        let mut calculator = Calculator::ready(test, game);
        calculator.needs_officer = game.is_some() && calculator.test.reads_officer();
        calculator.start_picking(&[Role::Own, Role::Enemy], game);
        calculator
    }

    /// A test whose units are known, such as a follow-up.
    pub(crate) fn ready(test: CombatTest, game: Option<&PiquetGame>) -> Calculator {
        let test = if let Some(game) = game { game.fill(test) } else { test };
        Calculator { test, picking: None, needs_officer: false }
    }

    fn start_picking(&mut self, roles: &[Role], game: Option<&PiquetGame>) {
        let takes_part = |role: Role| role == Role::Own || self.test.has_enemy();
        let has_roster = |role: Role| game.is_some_and(|game| game.uses_roster(self.test.side_of(role)));
        self.picking = roles.iter().copied().find(|&role| takes_part(role) && has_roster(role));
    }

    /// Takes a unit for the role that is being picked. A side's own unit brings its group's officer.
    pub(crate) fn pick(&mut self, unit: Combatant, game: &PiquetGame) {
        let Some(role) = self.picking.take() else { return };
        self.test.unpick_formation_cell(role);
        *self.test.combatant_mut(role) = unit;
        if role == Role::Own {
            if let Some(group) = unit.unit.and_then(|id| game.group_of(id)) {
                self.choose_officer(OfficerId::Of(group), Some(game));
            }
            if self.test.enemy.unit.is_none() {
                self.start_picking(&[Role::Enemy], Some(game));
            }
        }
    }

    /// Leaves the role that is being picked to a unit that the player describes.
    pub(crate) fn skip_picking(&mut self, game: &PiquetGame) {
        if let Some(role) = self.picking {
            self.pick(*CombatTest::new(self.test.kind, self.test.side).combatant(role), game);
        }
    }

    /// An officer of a game brings his own bead.
    pub(crate) fn choose_officer(&mut self, id: OfficerId, game: Option<&PiquetGame>) {
        self.test.officer = id;
        self.needs_officer = false;
        if let Some(officer) = game.and_then(|game| game.armies[self.test.side].officer(id)) {
            self.test.ld = officer.ld.result;
        }
    }

    /// The units that can be picked now: those on the table, with any that were lately in a test first. `recent` has
    /// the latest at its end.
    pub(crate) fn candidates(&self, game: &PiquetGame, recent: &[UnitId]) -> Vec<Combatant> {
        let Some(side) = self.picking.map(|role| self.test.side_of(role)) else { return Vec::new() };
        let on_table = game.battle.forces[side].ids_where(|unit| unit.state.is_on_table());
        let mut units: Vec<Combatant> = on_table.into_iter().filter_map(|id| game.combatant(id)).collect();
        put_in_order(&mut units, |unit| std::cmp::Reverse(recent.iter().rposition(|&id| Some(id) == unit.unit)));
        units
    }

    /// Whether the sheet would let a candidate make this test, against a usual enemy.
    pub(crate) fn suits(&self, unit: Combatant) -> bool {
        let acts = self.picking == Some(Role::Own) && self.test.kind != TestKind::Casualty;
        !acts || CombatTest { own: unit, ..CombatTest::new(self.test.kind, self.test.side) }.forbidden().is_none()
    }
}

impl PiquetGame {
    /// The officers who can rally a unit or be hit: those who are fit and on the table, with the C-in-C last.
    pub(crate) fn officers_in_action(&self, side: Side) -> Vec<OfficerId> {
        let officers = self.groups_in_action(side).into_iter().map(OfficerId::Of).chain([OfficerId::Chief]);
        officers.filter(|&id| self.armies[side].officer(id).is_some_and(|it| it.health == Health::Fit)).collect()
    }

    /// Who is likely to make a test: the side with the initiative, or its enemy when charged.
    pub(crate) fn usual_side_for(&self, kind: TestKind) -> Side {
        let active = self.in_play().and_then(PlayState::active).map_or(Side::South, |initiative| initiative.side);
        if kind == TestKind::Contact { active.enemy() } else { active }
    }
}

/// What a test reads, and so what a player is asked.
impl CombatTest {
    pub(crate) fn roles(&self) -> &'static [Role] {
        match self.kind {
            TestKind::Fire | TestKind::Melee => &[Role::Own, Role::Enemy],
            TestKind::Challenge => &[Role::Enemy],
            TestKind::Pursuit | TestKind::Rally | TestKind::Contact => &[Role::Own],
            TestKind::Casualty | TestKind::ArmyMorale | TestKind::Lull | TestKind::Blunder => &[],
        }
    }

    pub(crate) fn reads_combat_bead(&self, role: Role) -> bool {
        matches!((self.kind, role), (TestKind::Melee, _) | (TestKind::Fire, Role::Own))
    }

    pub(crate) fn reads_defence_bead(&self, role: Role) -> bool {
        !matches!((self.kind, role), (TestKind::Rally, _) | (TestKind::Fire, Role::Own))
    }

    pub(crate) fn markers_read(&self, role: Role) -> &'static [Marker] {
        match (self.kind, role) {
            (TestKind::Fire, Role::Enemy) => &[Marker::Led],
            (TestKind::Fire | TestKind::Contact, _) => &[Marker::Disordered, Marker::Shaken],
            (TestKind::Rally, _) => &[Marker::Shaken, Marker::Routing, Marker::Led],
            (TestKind::Melee | TestKind::Challenge, _) => &[Marker::Disordered, Marker::Shaken, Marker::Led],
            _ => &[],
        }
    }

    pub(crate) fn reads_officer(&self) -> bool {
        matches!(self.kind, TestKind::Rally | TestKind::Casualty | TestKind::ArmyMorale)
    }

    pub(crate) fn reads_inflicted(&self) -> bool {
        matches!(self.kind, TestKind::Challenge | TestKind::Casualty) && !self.is_follow_up
    }
}
