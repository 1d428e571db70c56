//! The two dice that a test’s circumstances call for.

use super::combat_test::{CombatTest, Role, TestKind};
use super::ladder::{D6, D8, D10, D12, Die};
use super::modifiers::Modifier;
use super::modifiers::Modifier::*;
use crate::rules::piquet::OwnShift;
use crate::rules::piquet::army::{Fate, Formation};
use crate::rules::piquet::options::{Options, Switch};
use crate::rules::side::Side;
use crate::rules::words::signed;

/// One of a test's two dice, and how it came to be that.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ModifiedDie {
    pub(crate) role: &'static str,
    pub(crate) base: Die,
    pub(crate) shifts: Vec<(Modifier, i32)>,
    /// From the players' own modifiers.
    own_shifts: Vec<OwnShift>,
    pub(crate) die: Die,
}

impl ModifiedDie {
    pub(crate) fn is_shifted(&self) -> bool {
        !self.shifts.is_empty() || !self.own_shifts.is_empty()
    }

    /// "D10 with +1 formed infantry in line, −2 hard cover".
    pub(crate) fn working(&self, options: &Options) -> String {
        let printed =
            self.shifts.iter().map(|(modifier, shift)| format!("{} {}", signed(*shift), modifier.describe(options)));
        let own = self.own_shifts.iter().map(|own| format!("{} {}", signed(own.shift.into()), own.name));
        let shifts: Vec<String> = printed.chain(own).collect();
        if shifts.is_empty() { self.base.name() } else { format!("{} with {}", self.base.name(), shifts.join(", ")) }
    }
}

impl CombatTest {
    /// The die of its own side, then the one that it is rolled against.
    pub(crate) fn modified_dice(&self, options: &Options) -> [ModifiedDie; 2] {
        let mut dice = self.dice_by_the_sheet(options);
        // One that the house rules no longer have does not count.
        let applying = self.own_shifts_on_offer(options).into_iter().filter(|own| self.own_shifts.contains(own));
        for own in applying {
            let die = &mut dice[usize::from(own.role == Role::Enemy)];
            die.own_shifts.push(own);
            let shifts =
                die.shifts.iter().map(|(_, shift)| *shift).chain(die.own_shifts.iter().map(|it| it.shift.into()));
            die.die = die.base.shifted(shifts.sum(), options);
        }
        dice
    }

    fn dice_by_the_sheet(&self, options: &Options) -> [ModifiedDie; 2] {
        let die = |role, base: Die, modifiers: Vec<Modifier>| {
            let mut shifts: Vec<(Modifier, i32)> = Vec::new();
            for like in modifiers.chunk_by(PartialEq::eq).filter(|like| options.shift(like[0]) != 0) {
                shifts.push((like[0], i32::from(options.shift(like[0])) * like.len() as i32));
            }
            ModifiedDie {
                role,
                base,
                die: base.shifted(shifts.iter().map(|(_, shift)| shift).sum(), options),
                shifts,
                own_shifts: Vec::new(),
            }
        };
        let own = self.own.condition;
        let defence = self.own.dd.modifier();
        match self.kind {
            TestKind::Fire => {
                [die("firer’s CD", D10, self.fire_modifiers()), die("target’s DD", D6, vec![self.enemy.dd.modifier()])]
            }
            TestKind::Challenge => {
                let base = match self.inflicted {
                    ..=1 => D8,
                    2 => D10,
                    3.. => D12,
                };
                [die("challenge die", base, vec![]), die("target’s DD", D6, self.challenge_modifiers())]
            }
            TestKind::Melee => [
                die("initiator’s CD", D10, self.melee_modifiers(Role::Own)),
                die("defender’s CD", D10, self.melee_modifiers(Role::Enemy)),
            ],
            TestKind::Pursuit => {
                let impetuous = options.has(Switch::BritishPursuit) && self.side == Side::North;
                [
                    die("cavalry’s DD", D6, those_that_apply(&[(true, defence), (impetuous, Impetuous)])),
                    die("pursuit die", D8, vec![]),
                ]
            }
            TestKind::Rally => {
                let state = [
                    (own.fate == Fate::Routing, RallyRouting),
                    (own.shaken, RallyShaken),
                    (own.led, RallyLed),
                    (true, self.ld.modifier()),
                ];
                [
                    die("officer’s LD", D10, [those_that_apply(&state), self.answers()].concat()),
                    die("rally die", D8, vec![]),
                ]
            }
            TestKind::ArmyMorale | TestKind::Blunder => {
                [die("officer’s LD", D10, vec![self.ld.modifier()]), die("die to beat", D8, vec![])]
            }
            TestKind::Lull => [
                die("C-in-C’s LD", D10, vec![self.ld.modifier()]),
                die("C-in-C’s LD", D10, vec![self.enemy_ld.modifier()]),
            ],
            TestKind::Casualty => [die("risk die", D6, vec![]), die("wound die", D6, vec![])],
            TestKind::Contact => [
                die("unit’s DD", D6, those_that_apply(&[(true, defence), (own.disordered || own.shaken, Unsteady)])),
                die("", D6, vec![]),
            ],
        }
    }

    /// The cell of the sheet's formation row that applies to a unit: the one that was tapped, or else its formation's.
    pub(super) fn formation_modifier(&self, role: Role) -> Modifier {
        let unit = self.combatant(role);
        let mut possible = Formation::open_to(unit.arm).iter().map(|&formation| self.modifier_for(role, formation));
        let tapped = possible.find(|modifier| self.picked.contains(modifier));
        tapped.unwrap_or_else(|| self.modifier_for(role, unit.formation()))
    }

    /// The cell that would apply to a unit in this formation, in a shot or a challenge.
    pub(super) fn modifier_for(&self, role: Role, formation: Formation) -> Modifier {
        match (self.kind, role) {
            (TestKind::Challenge, _) => challenged_formation(formation),
            (_, Role::Own) => self.firer_formation(formation),
            (_, Role::Enemy) => self.target_formation(formation),
        }
    }

    fn firer_formation(&self, formation: Formation) -> Modifier {
        match formation {
            Formation::CompanyColumn => FirerCompanies,
            Formation::OneStandScreen => FirerOneStand,
            Formation::AttackColumn => FirerAttackColumn,
            Formation::Square => FirerSquare,
            Formation::Town => FirerTown,
            Formation::TwoStandScreen => FirerTwoStands,
            Formation::Line if self.own.arm.is_infantry() => FirerLine,
            _ => FirerOther,
        }
    }

    fn target_formation(&self, formation: Formation) -> Modifier {
        match formation {
            formation if formation.is_unlimbered() => AtGuns,
            formation if formation.is_skirmish() => AtSkirmishers,
            Formation::AttackColumn
            | Formation::CompanyColumn
            | Formation::RouteColumn
            | Formation::Waves
            | Formation::Square
                if self.own.arm.is_artillery() =>
            {
                AtMass
            }
            _ => AtOther,
        }
    }

    fn fire_modifiers(&self) -> Vec<Modifier> {
        let firer = &self.own;
        let own = self.own.condition;
        let formation = self.formation_modifier(Role::Own);
        let target = self.formation_modifier(Role::Enemy);
        let state = those_that_apply(&[
            (!self.has(FlankOrRear), Frontal),
            (own.shaken, FirerShaken),
            (own.disordered, FirerDisordered),
        ]);
        [self.answers(), state, vec![FirerLoss; own.lost.into()], vec![formation, target, firer.cd.modifier()]].concat()
    }

    fn challenge_modifiers(&self) -> Vec<Modifier> {
        let target = self.enemy.condition;
        let strength = match target.lost.saturating_sub(self.inflicted) {
            0 => FullStrength,
            1 => OneDown,
            2.. => TwoDown,
        };
        let formation = self.formation_modifier(Role::Enemy);
        let state = those_that_apply(&[
            (target.shaken, TargetShaken),
            (target.disordered, TargetDisordered),
            (target.led, TargetLed),
        ]);
        [state, self.answers(), vec![strength, formation, self.enemy.dd.modifier()]].concat()
    }

    /// The answers are the initiator's, so the defender reads each the other way round.
    fn melee_modifiers(&self, role: Role) -> Vec<Modifier> {
        let unit = self.combatant(role);
        let foe = self.combatant(role.opposite());
        let initiating = role == Role::Own;
        let is_horse = unit.arm.is_cavalry();
        let faces_horse = foe.arm.is_cavalry();
        let formation = match (unit.formation(), foe.formation()) {
            (Formation::RouteColumn, _) => MeleeRoute,
            _ if unit.arm.is_artillery() => MeleeGuns,
            (_, Formation::Square) if is_horse => AgainstSquare,
            _ if is_horse && foe.arm.is_infantry() => CavalryAgainstInfantry,
            (Formation::Square, _) if faces_horse => SquareAgainstCavalry,
            (Formation::Waves, Formation::Line) if faces_horse => WavesAgainstCavalry,
            (Formation::AttackColumn, _) => MeleeColumn,
            (formation, _) if formation.is_skirmish() => MeleeSkirmish,
            _ => MeleeOther,
        };
        let read = |answer| match (answer, initiating) {
            (ClassTwo | ClassThree, _) if is_horse => Some(CavalryInRough),
            (ClassTwo | ClassThree, _) => unit.arm.is_infantry().then_some(InfantryInRough),
            (_, true) | (FrontToFront | Open, false) => Some(answer),
            (FrontToFlank | FrontToRear, false) => Some(Outflanked),
            (Outflanked, false) => Some(FrontToFlank),
            (Outnumbering, false) => Some(Outnumbered),
            (Outnumbered, false) => Some(Outnumbering),
            (EnemyAbove, false) => Some(SuperiorPosition),
            (_, false) => None,
        };
        let state = those_that_apply(&[
            (unit.condition.shaken, MeleeShaken),
            (unit.condition.disordered, MeleeDisordered),
            (unit.dd > foe.dd, HigherDefence),
            (initiating, Initiating),
            (!initiating && unit.formation() == Formation::Town, DefendingTown),
        ]);
        let answers = self.answers().into_iter().filter_map(read).collect();
        [state, vec![MeleeLoss; unit.condition.lost.into()], answers, vec![formation, unit.cd.modifier()]].concat()
    }
}

fn challenged_formation(formation: Formation) -> Modifier {
    match formation {
        Formation::RouteColumn => TargetRoute,
        Formation::AttackColumn | Formation::Square | Formation::Waves | Formation::Town => TargetClose,
        _ => TargetOther,
    }
}

fn those_that_apply(modifiers: &[(bool, Modifier)]) -> Vec<Modifier> {
    modifiers.iter().filter(|(applies, _)| *applies).map(|&(_, modifier)| modifier).collect()
}
