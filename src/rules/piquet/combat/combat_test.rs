//! A test from the reference sheet, and the dice that its circumstances call for.

use super::ladder::{D6, D8, D10, D12, Die};
use super::modifiers::Modifier;
use super::modifiers::Modifier::*;
use crate::rules::piquet::army::{Arm, Bead, Condition, Fate, Formation};
use crate::rules::piquet::options::{Options, Switch};
use crate::rules::side::Side;
use serde::{Deserialize, Serialize};

terms! {
    enum TestKind {
        Fire: "Fire",
        Challenge: "Challenge",
        Melee: "Melee",
        Pursuit: "Pursuit",
        Rally: "Rally",
        Casualty: "Officer",
        Contact: "Square or shelter",
    }
}

/// `[command group, index in the group]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct UnitId(pub(crate) usize, pub(crate) usize);

/// A unit in a test, from a roster or not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Combatant {
    pub(crate) unit: Option<UnitId>,
    pub(crate) arm: Arm,
    pub(crate) cd: Bead,
    pub(crate) dd: Bead,
    pub(crate) condition: Condition,
}

impl Combatant {
    pub(crate) fn of(arm: Arm) -> Combatant {
        Combatant { unit: None, arm, cd: Bead::Green, dd: Bead::Green, condition: Condition::default() }
    }

    pub(crate) fn formation(&self) -> Formation {
        self.condition.formation(self.arm)
    }

    pub(crate) fn integrity(&self) -> i32 {
        i32::from(self.arm.integrity()) - i32::from(self.condition.lost)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CombatTest {
    pub(crate) kind: TestKind,
    /// Who fires, challenges, initiates, pursues, rallies, risks an officer or is charged.
    pub(crate) side: Side,
    pub(crate) own: Combatant,
    /// Of fire, a challenge or a melee.
    pub(crate) enemy: Combatant,
    /// The answers to its [questions](Self::questions).
    pub(crate) picked: Vec<Modifier>,
    /// The UI lost in the attack that led to a challenge or an officer's check.
    pub(crate) inflicted: u8,
    /// Whose officer rallies or is at risk: a group's, or with none the C-in-C.
    pub(crate) officer: Option<usize>,
    pub(crate) ld: Bead,
    /// Return fire, a melee that goes on, or an officer who rolled a natural 1: what led to it is already paid for or rolled.
    #[serde(rename = "sequel")]
    pub(crate) is_follow_up: bool,
}

/// Something about the table that only the players can see.
pub(crate) struct Question {
    pub(crate) name: &'static str,
    pub(crate) answers: &'static [Modifier],
    /// Exactly one answer applies, and this one until another is picked.
    pub(crate) usual: Option<Modifier>,
}

const fn one_of(name: &'static str, answers: &'static [Modifier], usual: Modifier) -> Question {
    Question { name, answers, usual: Some(usual) }
}

const fn any_of(name: &'static str, answers: &'static [Modifier]) -> Question {
    Question { name, answers, usual: None }
}

const OPPOSITES: [[Modifier; 2]; 2] = [[Outnumbered, Outnumbering], [SuperiorPosition, EnemyAbove]];

/// One of a test's two dice, and how it came to be that.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ModifiedDie {
    pub(crate) role: &'static str,
    pub(crate) base: Die,
    pub(crate) shifts: Vec<(Modifier, i32)>,
    pub(crate) die: Die,
}

impl CombatTest {
    pub(crate) fn new(kind: TestKind, side: Side) -> CombatTest {
        let own = Combatant::of(if kind == TestKind::Pursuit { Arm::Cavalry } else { Arm::Line });
        let inflicted = u8::from(kind == TestKind::Challenge);
        let mut test = CombatTest {
            kind,
            side,
            own,
            enemy: Combatant::of(Arm::Line),
            picked: vec![],
            inflicted,
            officer: Some(0),
            ld: Bead::Green,
            is_follow_up: false,
        };
        test.enemy.condition.lost = inflicted;
        test.own.condition.shaken = kind == TestKind::Rally;
        test
    }

    pub(crate) fn has_enemy(&self) -> bool {
        matches!(self.kind, TestKind::Fire | TestKind::Challenge | TestKind::Melee)
    }

    pub(crate) fn questions(&self) -> Vec<Question> {
        match self.kind {
            TestKind::Fire => vec![
                match self.own.arm.is_artillery() {
                    true => one_of("Range", &[Canister, Under24, Under36, Within48, OutOfRange], Under36),
                    false => one_of("Range", &[Under4, Under8, Within12, OutOfRange], Under8),
                },
                one_of("Cover", &[NoCover, SoftCover, HardCover], NoCover),
                any_of("Circumstance", &[FlankOrRear, InferiorPosition, Obscured, Opportunity, Heroic]),
            ],
            TestKind::Challenge => {
                vec![one_of("Nearest threat", &[Threat3, Threat12, ThreatOver12, ThreatOver24], Threat12)]
            }
            TestKind::Melee => vec![
                one_of("Orientation", &[FrontToFront, FrontToFlank, FrontToRear, Outflanked], FrontToFront),
                one_of("Ground under either unit", &[Open, ClassTwo, ClassThree], Open),
                any_of("The initiator has", &[Outnumbering, Outnumbered, SuperiorPosition, EnemyAbove, Heroic]),
            ],
            TestKind::Rally => vec![
                one_of("Nearest enemy", &[InContact, EnemyUnder12, Enemy12To24, EnemyOver24], Enemy12To24),
                any_of("Card", &[Heroic]),
            ],
            TestKind::Pursuit | TestKind::Casualty | TestKind::Contact => Vec::new(),
        }
    }

    /// The answers that stand, with the usual one wherever none is picked.
    pub(crate) fn answers(&self) -> Vec<Modifier> {
        let mut answers = Vec::new();
        for question in self.questions() {
            let mut picked = question.answers.iter().copied().filter(|modifier| self.picked.contains(modifier));
            match question.usual {
                Some(usual) => answers.push(picked.next().unwrap_or(usual)),
                None => answers.extend(picked),
            }
        }
        answers
    }

    pub(crate) fn has(&self, modifier: Modifier) -> bool {
        self.answers().contains(&modifier)
    }

    /// Picks an answer, in place of any that it rules out, or unpicks it.
    pub(crate) fn toggle(&mut self, modifier: Modifier) {
        let (was_picked, questions) = (self.picked.contains(&modifier), self.questions());
        let single = questions.iter().filter(|question| question.usual.is_some()).map(|question| question.answers);
        let rivals = single.chain(OPPOSITES.iter().map(|pair| &pair[..])).find(|rivals| rivals.contains(&modifier));
        self.picked.retain(|other| *other != modifier && !rivals.is_some_and(|rivals| rivals.contains(other)));
        if !was_picked
            || questions.iter().any(|question| question.usual.is_some() && question.answers.contains(&modifier))
        {
            self.picked.push(modifier);
        }
    }

    /// The die of its own side, then the one that it is rolled against.
    pub(crate) fn modified_dice(&self, options: &Options) -> [ModifiedDie; 2] {
        let die = |role, base: Die, items: Vec<Modifier>| {
            let mut shifts: Vec<(Modifier, i32)> = Vec::new();
            for like in items.chunk_by(PartialEq::eq).filter(|like| options.shift(like[0]) != 0) {
                shifts.push((like[0], i32::from(options.shift(like[0])) * like.len() as i32));
            }
            ModifiedDie { role, base, die: base.shifted(shifts.iter().map(|(_, shift)| shift).sum(), options), shifts }
        };
        let (own, defence) = (self.own.condition, self.own.dd.modifier());
        match self.kind {
            TestKind::Fire => {
                [die("firer’s CD", D10, self.fire_items()), die("target’s DD", D6, vec![self.enemy.dd.modifier()])]
            }
            TestKind::Challenge => {
                let base = match self.inflicted {
                    ..=1 => D8,
                    2 => D10,
                    3.. => D12,
                };
                [die("challenge die", base, vec![]), die("target’s DD", D6, self.challenge_items())]
            }
            TestKind::Melee => {
                [die("initiator’s CD", D10, self.melee_items(true)), die("defender’s CD", D10, self.melee_items(false))]
            }
            TestKind::Pursuit => {
                let impetuous = options.has(Switch::BritishPursuit) && self.side == Side::North;
                [
                    die("cavalry’s DD", D6, those(&[(true, defence), (impetuous, Impetuous)])),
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
                [die("officer’s LD", D10, [those(&state), self.answers()].concat()), die("rally die", D8, vec![])]
            }
            TestKind::Casualty => [die("risk die", D6, vec![]), die("wound die", D6, vec![])],
            TestKind::Contact => [
                die("unit’s DD", D6, those(&[(true, defence), (own.disordered || own.shaken, Unsteady)])),
                die("", D6, vec![]),
            ],
        }
    }

    fn fire_items(&self) -> Vec<Modifier> {
        use Formation as F;
        let (firer, own) = (&self.own, self.own.condition);
        let formation = match firer.formation() {
            F::CompanyColumn => FirerCompanies,
            F::OneStandScreen => FirerOneStand,
            F::AttackColumn => FirerAttackColumn,
            F::Square => FirerSquare,
            F::Town => FirerTown,
            F::TwoStandScreen => FirerTwoStands,
            F::Line if firer.arm.is_infantry() => FirerLine,
            _ => FirerOther,
        };
        let target = match self.enemy.formation() {
            formation if formation.is_unlimbered() => AtGuns,
            formation if formation.is_skirmish() => AtSkirmishers,
            F::AttackColumn | F::CompanyColumn | F::RouteColumn | F::Waves | F::Square if firer.arm.is_artillery() => {
                AtMass
            }
            _ => AtOther,
        };
        let state =
            those(&[(!self.has(FlankOrRear), Frontal), (own.shaken, FirerShaken), (own.disordered, FirerDisordered)]);
        [self.answers(), state, vec![FirerLoss; own.lost.into()], vec![formation, target, firer.cd.modifier()]].concat()
    }

    fn challenge_items(&self) -> Vec<Modifier> {
        let target = self.enemy.condition;
        let strength = [FullStrength, OneDown, TwoDown][usize::from(target.lost.saturating_sub(self.inflicted).min(2))];
        let formation = match self.enemy.formation() {
            Formation::RouteColumn => TargetRoute,
            Formation::AttackColumn | Formation::Square | Formation::Waves | Formation::Town => TargetClose,
            _ => TargetOther,
        };
        let state =
            those(&[(target.shaken, TargetShaken), (target.disordered, TargetDisordered), (target.led, TargetLed)]);
        [state, self.answers(), vec![strength, formation, self.enemy.dd.modifier()]].concat()
    }

    /// The answers are the initiator's, so the defender reads each the other way round.
    fn melee_items(&self, initiating: bool) -> Vec<Modifier> {
        let (unit, foe) = if initiating { (&self.own, &self.enemy) } else { (&self.enemy, &self.own) };
        let (is_horse, faces_horse) = (unit.arm == Arm::Cavalry, foe.arm == Arm::Cavalry);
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
        let state = those(&[
            (unit.condition.shaken, MeleeShaken),
            (unit.condition.disordered, MeleeDisordered),
            (unit.dd > foe.dd, HigherDefence),
            (initiating, Initiating),
            (!initiating && unit.formation() == Formation::Town, DefendingTown),
        ]);
        let answers = self.answers().into_iter().filter_map(read).collect();
        [state, vec![MeleeLoss; unit.condition.lost.into()], answers, vec![formation, unit.cd.modifier()]].concat()
    }

    /// Why the sheet forbids it, if it does.
    pub(crate) fn forbidden(&self) -> Option<&'static str> {
        let (own, enemy, formation) = (&self.own, &self.enemy, self.own.formation());
        let (fire, melee, contact) = (
            self.kind == TestKind::Fire,
            self.kind == TestKind::Melee && !self.is_follow_up,
            self.kind == TestKind::Contact,
        );
        let (unfit, horse) = (own.condition.fate != Fate::Standing || own.integrity() <= 0, own.arm == Arm::Cavalry);
        let needs_rally = own.condition.shaken || own.condition.fate != Fate::Standing || own.condition.lost > 1;
        let reasons = [
            (own.condition.fate == Fate::Gone && self.kind != TestKind::Casualty, "That unit is gone."),
            (self.has_enemy() && enemy.condition.fate == Fate::Gone, "The enemy unit is gone."),
            (
                (fire || melee || contact) && unfit,
                "A unit that is routing, silenced or out of UI must be rallied first.",
            ),
            (fire && horse, "Cavalry does not fire."),
            (fire && formation == Formation::RouteColumn, "A column of route cannot fire."),
            (fire && formation == Formation::Limbered, "Artillery must unlimber to fire."),
            (fire && own.condition.unloaded, "The unit is unloaded, until a firepower card reloads it."),
            (self.has(OutOfRange), "The target is out of range."),
            (
                self.has(Opportunity) && (formation == Formation::Square || formation.is_skirmish()),
                "Squares and skirmishers have no opportunity fire.",
            ),
            (
                self.kind == TestKind::Challenge && self.inflicted == 0,
                "Only fire that took a UI can be followed by a challenge.",
            ),
            (melee && own.arm.is_artillery(), "Artillery cannot start a melee."),
            (melee && formation.is_skirmish(), "Skirmishers cannot start a melee."),
            (
                melee && matches!(formation, Formation::Square | Formation::RouteColumn),
                "A square or a column of route cannot start a melee.",
            ),
            (
                melee && !horse && enemy.arm == Arm::Cavalry && !self.has(ClassThree),
                "Infantry can attack cavalry only in class III terrain.",
            ),
            (self.kind == TestKind::Pursuit && !horse, "Only cavalry pursues."),
            (
                self.kind == TestKind::Rally && !needs_rally,
                "There is nothing to rally: a unit never returns to full strength.",
            ),
            (
                contact && (horse || formation == Formation::Limbered),
                "Only infantry forms square, and only unlimbered crews run for shelter.",
            ),
        ];
        reasons.into_iter().find(|(applies, _)| *applies).map(|(_, reason)| reason)
    }
}

fn those(items: &[(bool, Modifier)]) -> Vec<Modifier> {
    items.iter().filter(|(applies, _)| *applies).map(|&(_, modifier)| modifier).collect()
}
