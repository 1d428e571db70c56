//! A test laid out as the author's sheet is: a row for each circumstance, and a column for each shift.

use super::combat_test::{CombatTest, Role, TestKind};
use super::modifiers::Modifier::{self, *};
use super::modifiers::RIFLE_RANGE;
use crate::rules::order::InOrder;
use crate::rules::piquet::Switch;
use crate::rules::piquet::army::{Bead, Formation};
use crate::rules::piquet::options::Options;
use crate::rules::set;
use crate::rules::side::Side;
use itertools::Itertools;

pub(crate) const SHIFTS: [i8; 5] = [-2, -1, 0, 1, 2];

/// What a tap on a cell does to a test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Adjustment {
    Toggle(Modifier),
    Unpick(Modifier),
    Form(Role, Formation),
    /// A cell of a formation row that stands for several formations. It shifts this roll, and leaves the unit as it is.
    CountAs(Role, Modifier),
    CombatBead(Role, Bead),
    DefenceBead(Role, Bead),
    LeadershipBead(Role, Bead),
    Side(Side),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cell {
    pub(crate) modifier: Modifier,
    /// Under the game's house rules. It is not its column's if that was taken, or is off the sheet.
    pub(crate) shift: i8,
    pub(crate) is_on: bool,
    pub(crate) adjustment: Adjustment,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SheetRow {
    pub(crate) name: &'static str,
    /// One for each of [`SHIFTS`].
    pub(crate) cells: [Option<Cell>; 5],
}

impl SheetRow {
    /// Each cell takes the free column nearest to its shift. Of two with one shift, the later lies further from 0.
    fn new(name: &'static str, cells: Vec<Cell>) -> SheetRow {
        let mut row = SheetRow { name, cells: [None; 5] };
        for &cell in &cells {
            let free = row.cells.iter_mut().zip(SHIFTS).filter(|(slot, _)| slot.is_none());
            if let Some((slot, _)) = free.min_by_key(|(_, shift)| shift.abs_diff(cell.shift)) {
                *slot = Some(cell);
            }
        }
        let in_order = (0..).zip(cells).in_order_of(|(place, cell)| (cell.shift, place * cell.shift.signum()));
        for (slot, (_, cell)) in row.cells.iter_mut().flatten().zip(in_order) {
            *slot = cell;
        }
        row
    }
}

impl CombatTest {
    pub(crate) fn adjust(&mut self, adjustment: Adjustment) {
        match adjustment {
            Adjustment::Toggle(modifier) => self.toggle(modifier),
            Adjustment::Unpick(modifier) => set::remove(&mut self.picked, &modifier),
            Adjustment::Form(role, formation) => {
                self.unpick_formation_cell(role);
                self.combatant_mut(role).condition.formation = Some(formation);
            }
            Adjustment::CountAs(role, modifier) => {
                self.unpick_formation_cell(role);
                self.picked.push(modifier);
            }
            Adjustment::CombatBead(role, bead) => self.combatant_mut(role).cd = bead,
            Adjustment::DefenceBead(role, bead) => self.combatant_mut(role).dd = bead,
            Adjustment::LeadershipBead(Role::Own, bead) => self.ld = bead,
            Adjustment::LeadershipBead(Role::Enemy, bead) => self.enemy_ld = bead,
            Adjustment::Side(side) => self.side = side,
        }
    }

    pub(super) fn unpick_formation_cell(&mut self, role: Role) {
        if self.roles().contains(&role) {
            let tapped = self.formation_modifier(role);
            set::remove(&mut self.picked, &tapped);
        }
    }

    /// What the sheet calls one of its units.
    pub(crate) fn role_name(&self, role: Role) -> &'static str {
        match (self.kind, role) {
            (TestKind::Fire, Role::Own) => "Firer",
            (TestKind::Melee, Role::Own) => "Initiator",
            (TestKind::Melee, Role::Enemy) => "Defender",
            (_, Role::Enemy) => "Target",
            (_, Role::Own) => "Unit",
        }
    }

    /// A unit from a roster brings its own beads, and so has no row for them.
    pub(crate) fn sheet(&self, options: &Options) -> Vec<SheetRow> {
        let answers = |name, modifiers: &[Modifier]| {
            SheetRow::new(name, modifiers.iter().map(|&modifier| self.answer_cell(modifier, options)).collect())
        };
        let mut rows = self.bead_rows(options);
        let single = self.questions().into_iter().filter(|question| question.usual.is_some());
        rows.extend(single.map(|question| match question.answers {
            // Classes II and III have one shift, and so share a cell.
            [Open, ..] => answers(question.name, &[ClassThree, Open, SuperiorPosition]),
            all => answers(question.name, all),
        }));
        match self.kind {
            TestKind::Fire => rows.extend([
                answers("Position", &[InferiorPosition, Frontal, FlankOrRear]),
                self.formation_row(Role::Own, options),
                self.formation_row(Role::Enemy, options),
            ]),
            TestKind::Challenge => rows.push(self.formation_row(Role::Enemy, options)),
            TestKind::Melee => rows.push(answers("Numbers", &[Outnumbered, Outnumbering])),
            _ => {}
        }
        rows
    }

    /// The answers that have no row on the sheet.
    pub(crate) fn other_cells(&self, options: &Options) -> Vec<Cell> {
        let rows = self.sheet(options);
        let placed: Vec<Modifier> = rows.iter().flat_map(|row| row.cells).flatten().map(|cell| cell.modifier).collect();
        let questions = self.questions().into_iter().filter(|question| question.usual.is_none());
        let answers = questions.flat_map(|question| question.answers);
        answers.filter(|answer| !placed.contains(answer)).map(|&answer| self.answer_cell(answer, options)).collect()
    }

    /// For a test with no game, whose officers are on no roster.
    pub(crate) fn leadership_rows(&self, options: &Options) -> Vec<SheetRow> {
        let row = |name, role, now| bead_row(name, now, &|bead| Adjustment::LeadershipBead(role, bead), options);
        match self.kind {
            TestKind::Rally | TestKind::ArmyMorale | TestKind::Blunder => vec![row("Officer LD", Role::Own, self.ld)],
            TestKind::Lull => {
                vec![row("Your C-in-C", Role::Own, self.ld), row("Enemy C-in-C", Role::Enemy, self.enemy_ld)]
            }
            _ => Vec::new(),
        }
    }

    /// For a test with no game, which has no side to tell whether the house rule on pursuit applies.
    pub(crate) fn side_cell(&self, options: &Options) -> Option<Cell> {
        (self.kind == TestKind::Pursuit && options.has(Switch::BritishPursuit)).then(|| Cell {
            modifier: Impetuous,
            shift: options.shift(Impetuous),
            is_on: self.side == Side::North,
            adjustment: Adjustment::Side(self.side.enemy()),
        })
    }

    fn bead_rows(&self, options: &Options) -> Vec<SheetRow> {
        let mut rows = Vec::new();
        for &role in self.roles().iter().filter(|&&role| self.combatant(role).unit.is_none()) {
            let (combat, defence) = match (self.kind, role) {
                (TestKind::Melee, Role::Own) => ("Initiator CD", "Initiator DD"),
                (TestKind::Melee, Role::Enemy) => ("Defender CD", "Defender DD"),
                (_, Role::Own) => ("Firer CD", "Unit DD"),
                (_, Role::Enemy) => ("Target CD", "Target DD"),
            };
            let unit = self.combatant(role);
            if self.reads_combat_bead(role) {
                rows.push(bead_row(combat, unit.cd, &|bead| Adjustment::CombatBead(role, bead), options));
            }
            if self.reads_defence_bead(role) {
                rows.push(bead_row(defence, unit.dd, &|bead| Adjustment::DefenceBead(role, bead), options));
            }
        }
        rows
    }

    fn answer_cell(&self, modifier: Modifier, options: &Options) -> Cell {
        if modifier == ClassThree {
            return self.rough_ground_cell(options);
        }
        let shift = options.shift(modifier);
        let (is_on, adjustment) = match modifier {
            Frontal => (!self.has(FlankOrRear), Adjustment::Unpick(FlankOrRear)),
            _ => (self.has(modifier), Adjustment::Toggle(modifier)),
        };
        let shift = if modifier == OutOfRange { SHIFTS[0] } else { shift };
        Cell { modifier, shift, is_on, adjustment }
    }

    /// Infantry can attack cavalry in class III alone, so the cell then names only that class.
    fn rough_ground_cell(&self, options: &Options) -> Cell {
        let is_cavalry = self.own.arm.is_cavalry();
        let rough = if is_cavalry { CavalryInRough } else { InfantryInRough };
        let modifier = if !is_cavalry && self.enemy.arm.is_cavalry() { ClassThree } else { rough };
        Cell {
            modifier,
            shift: options.shift(rough),
            is_on: !self.has(Open),
            adjustment: Adjustment::Toggle(ClassThree),
        }
    }

    /// One cell for each shift: that of the unit's own formation if it has the shift, or else of the first that does.
    fn formation_row(&self, role: Role, options: &Options) -> SheetRow {
        let unit = self.combatant(role);
        let cannot_fire = |formation| matches!(formation, Formation::RouteColumn | Formation::Limbered);
        let others = Formation::open_to(unit.arm).iter().copied().filter(|&it| role == Role::Enemy || !cannot_fire(it));
        let cell = |formation: Formation| {
            let modifier = self.modifier_for(role, formation);
            let is_vague =
                matches!(modifier, FirerOther | AtOther | AtSkirmishers | AtMass | TargetOther | TargetClose);
            // A target on no roster takes a formation that fits the cell, since the result depends on it.
            let is_described_target = role == Role::Enemy && unit.unit.is_none();
            let adjustment = if is_vague && formation != unit.formation() && !is_described_target {
                Adjustment::CountAs(role, modifier)
            } else {
                Adjustment::Form(role, formation)
            };
            let is_on = modifier == self.formation_modifier(role);
            Cell { modifier, shift: options.shift(modifier), is_on, adjustment }
        };
        let cells = [unit.formation()].into_iter().chain(others).map(cell).unique_by(|cell| cell.shift);
        SheetRow::new(self.role_name(role), cells.collect())
    }
}

fn bead_row(name: &'static str, now: Bead, choose: &dyn Fn(Bead) -> Adjustment, options: &Options) -> SheetRow {
    let cell = |bead: Bead| {
        let modifier = bead.modifier();
        Cell { modifier, shift: options.shift(modifier), is_on: bead == now, adjustment: choose(bead) }
    };
    SheetRow::new(name, Bead::ALL.map(cell).into())
}

impl Modifier {
    /// Short enough for a cell, beside its row's name.
    pub(crate) fn label(self, options: &Options) -> String {
        let Some(distance) = self.inches().map(|inches| options.distance(inches)) else { return self.brief().into() };
        match self {
            Canister => format!("{distance} canister"),
            Within12 => format!("{distance} rifle {}", options.distance(RIFLE_RANGE)),
            ThreatOver12 | ThreatOver24 | EnemyOver24 => format!("over {distance}"),
            _ => distance,
        }
    }

    fn brief(self) -> &'static str {
        match self {
            InferiorPosition | Outnumbered => "inferior",
            Outnumbering => "superior",
            Obscured => "obscured",
            Frontal | FrontToFront => "front",
            FlankOrRear => "flank, rear",
            FrontToFlank => "its flank",
            FrontToRear => "its rear",
            Outflanked => "own flank",
            InContact => "contact",
            FirerCompanies => "CoC",
            FirerAttackColumn => "CoA",
            FirerOneStand => "1 stand",
            FirerTwoStands => "2 stands",
            FirerLine => "line",
            AtGuns => "guns",
            AtSkirmishers => "skirmish",
            AtOther => "other",
            AtMass => "massed",
            HardCover => "hard",
            SoftCover => "soft",
            NoCover => "none",
            TargetRoute => "route",
            TargetClose => "close order",
            Open => "open",
            CavalryInRough | InfantryInRough => "class II, III",
            SuperiorPosition => "above it",
            EnemyAbove => "defender above",
            Opportunity => "opportunity",
            Heroic => "heroic",
            Impetuous => "British cavalry",
            RedBead => "red",
            GreenBead => "green",
            BlueBead => "blue",
            PurpleBead => "purple",
            _ => self.name(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::side::Side;

    fn labels(test: &CombatTest, name: &str, options: &Options) -> [String; 5] {
        let row = test.sheet(options).into_iter().find(|row| row.name == name).unwrap();
        row.cells.map(|cell| cell.map(|cell| cell.modifier.label(options)).unwrap_or_default())
    }

    #[test]
    fn a_shot_is_laid_out_in_the_columns_of_the_authors_sheet() {
        let test = CombatTest::new(TestKind::Fire, Side::South);
        let options = Options::default();
        assert_eq!(labels(&test, "Range", &options), ["further", "12″ rifle 18″", "8″", "4″", ""]);
        assert_eq!(labels(&test, "Cover", &options), ["hard", "soft", "none", "", ""]);
        assert_eq!(labels(&test, "Position", &options), ["", "inferior", "front", "flank, rear", ""]);
        assert_eq!(labels(&test, "Firer", &options), ["CoC", "CoA", "other", "line", ""]);
        assert_eq!(labels(&test, "Firer CD", &options), ["", "red", "green", "blue", "purple"]);
    }

    #[test]
    fn a_house_rule_moves_its_cell() {
        let test = CombatTest::new(TestKind::Fire, Side::South);
        let mut options = Options::default();
        options.set_shift(Under4, 2);
        assert_eq!(labels(&test, "Range", &options), ["further", "12″ rifle 18″", "8″", "", "4″"]);
    }

    #[test]
    fn every_answer_has_a_cell_and_a_tap_turns_a_cell_on() {
        let options = Options::default();
        let cells = |test: &CombatTest| -> Vec<Cell> {
            test.sheet(&options)
                .into_iter()
                .flat_map(|row| row.cells)
                .flatten()
                .chain(test.other_cells(&options))
                .collect()
        };
        for (kind, arm) in TestKind::ALL.into_iter().cartesian_product(crate::rules::piquet::ARMS) {
            let mut test = CombatTest::new(kind, Side::South);
            test.own.set_arm(arm);
            for &answer in test.questions().into_iter().flat_map(|question| question.answers) {
                let tap = Adjustment::Toggle(if answer == ClassTwo { ClassThree } else { answer });
                assert!(cells(&test).iter().any(|cell| cell.adjustment == tap), "{kind} lacks {answer}");
            }
            for cell in cells(&test) {
                let mut tapped = test.clone();
                tapped.adjust(cell.adjustment);
                assert!(cells(&tapped).contains(&Cell { is_on: true, ..cell }), "{kind}: {cell:?}");
            }
        }
    }
}
