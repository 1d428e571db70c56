//! A test from the reference sheet: who is in it, and what the players say of the table.

use super::modifiers::Modifier;
use super::modifiers::Modifier::*;
use crate::rules::army::{MOST_POINTS, TroopType};
use crate::rules::battle::UnitId;
use crate::rules::piquet::OwnShift;
use crate::rules::piquet::army::{Bead, Condition, Formation, OfficerId, sheet_arm};
use crate::rules::saving::is_default;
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
        ArmyMorale: "Army Morale",
        Lull: "Lull",
        Blunder: "Blunder",
    }
}

impl TestKind {
    /// Whether a game makes this test unasked, when its card is turned.
    pub(crate) fn is_of_a_card(self) -> bool {
        matches!(self, TestKind::ArmyMorale | TestKind::Lull | TestKind::Blunder)
    }

    /// Whether a player begins this test of his own accord.
    pub(crate) fn is_an_action(self) -> bool {
        matches!(self, TestKind::Fire | TestKind::Melee | TestKind::Rally)
    }
}

/// Which of a test's two units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Role {
    /// That of the side which makes the test.
    Own,
    Enemy,
}

impl Role {
    pub(crate) fn opposite(self) -> Role {
        match self {
            Role::Own => Role::Enemy,
            Role::Enemy => Role::Own,
        }
    }
}

/// A unit in a test, from a roster or not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Combatant {
    pub(crate) unit: Option<UnitId>,
    /// One of the arms that the sheet has.
    pub(crate) arm: TroopType,
    pub(crate) cd: Bead,
    pub(crate) dd: Bead,
    pub(crate) condition: Condition,
    /// The UI at full strength, if that is not its arm's usual.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) strength: Option<u8>,
}

impl Combatant {
    pub(crate) fn of(arm: TroopType) -> Combatant {
        Combatant { unit: None, arm, cd: Bead::Green, dd: Bead::Green, condition: Condition::default(), strength: None }
    }

    /// The unit's losses are cut to what the new arm can take.
    pub(crate) fn set_arm(&mut self, arm: TroopType) {
        self.arm = arm;
        self.condition.lost = self.condition.lost.min(sheet_arm(arm).integrity);
    }

    pub(crate) fn formation(&self) -> Formation {
        self.condition.formation(self.arm)
    }

    pub(crate) fn describe(&self) -> String {
        self.condition.describe(self.arm, self.full_integrity())
    }

    pub(crate) fn full_integrity(&self) -> u8 {
        self.strength.map_or(sheet_arm(self.arm).integrity, |strength| strength.min(MOST_POINTS))
    }

    pub(crate) fn integrity(&self) -> i32 {
        i32::from(self.full_integrity()) - i32::from(self.condition.lost)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CombatTest {
    pub(crate) kind: TestKind,
    /// Who fires, challenges, initiates, pursues, rallies, risks an officer or is charged.
    pub(crate) side: Side,
    pub(crate) own: Combatant,
    /// The target of fire or a challenge, or the defender in a melee.
    pub(crate) enemy: Combatant,
    /// The answers to its [questions](Self::questions).
    pub(crate) picked: Vec<Modifier>,
    /// The players' own modifiers that apply.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) own_shifts: Vec<OwnShift>,
    /// The UI lost in the attack that led to a challenge or an officer's check.
    pub(crate) inflicted: u8,
    /// Who rallies, or is at risk.
    pub(crate) officer: OfficerId,
    pub(crate) ld: Bead,
    /// The enemy C-in-C's, on a Lull.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) enemy_ld: Bead,
    /// Return fire, a melee that goes on, or an officer who rolled a natural 1: what led to it is already paid for or rolled.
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

impl CombatTest {
    pub(crate) fn new(kind: TestKind, side: Side) -> CombatTest {
        let own = Combatant::of(if kind == TestKind::Pursuit { TroopType::Cavalry } else { TroopType::Line });
        let inflicted = u8::from(kind == TestKind::Challenge);
        let mut test = CombatTest {
            kind,
            side,
            own,
            enemy: Combatant::of(TroopType::Line),
            picked: vec![],
            own_shifts: vec![],
            inflicted,
            officer: if kind == TestKind::ArmyMorale { OfficerId::Chief } else { OfficerId::FIRST },
            ld: Bead::Green,
            enemy_ld: Bead::Green,
            is_follow_up: false,
        };
        test.enemy.condition.lost = inflicted;
        test.own.condition.shaken = kind == TestKind::Rally;
        test
    }

    pub(crate) fn combatant(&self, role: Role) -> &Combatant {
        match role {
            Role::Own => &self.own,
            Role::Enemy => &self.enemy,
        }
    }

    pub(crate) fn combatant_mut(&mut self, role: Role) -> &mut Combatant {
        match role {
            Role::Own => &mut self.own,
            Role::Enemy => &mut self.enemy,
        }
    }

    pub(crate) fn side_of(&self, role: Role) -> Side {
        match role {
            Role::Own => self.side,
            Role::Enemy => self.side.enemy(),
        }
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
                one_of(
                    "Cover",
                    &[NoCover, SoftCover, HardCover],
                    if self.enemy.formation() == Formation::Town { HardCover } else { NoCover },
                ),
                any_of("Circumstance", &[FlankOrRear, InferiorPosition, Obscured, Opportunity, Heroic]),
            ],
            TestKind::Challenge => {
                vec![one_of("Threat", &[Threat3, Threat12, ThreatOver12, ThreatOver24], Threat12)]
            }
            TestKind::Melee => vec![
                one_of("Facing", &[FrontToFront, FrontToFlank, FrontToRear, Outflanked], FrontToFront),
                one_of("Ground", &[Open, ClassTwo, ClassThree], Open),
                any_of("The initiator has", &[Outnumbering, Outnumbered, SuperiorPosition, EnemyAbove, Heroic]),
            ],
            TestKind::Rally => vec![
                one_of("Enemy", &[InContact, EnemyUnder12, Enemy12To24, EnemyOver24], Enemy12To24),
                any_of("Card", &[Heroic]),
            ],
            TestKind::Lull => vec![any_of("Initiative", &[StolenInitiative])],
            TestKind::Pursuit | TestKind::Casualty | TestKind::Contact | TestKind::ArmyMorale | TestKind::Blunder => {
                Vec::new()
            }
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
        let was_picked = self.picked.contains(&modifier);
        let questions = self.questions();
        let single = questions.iter().filter(|question| question.usual.is_some()).map(|question| question.answers);
        let rivals = single.chain(OPPOSITES.iter().map(|pair| &pair[..])).find(|rivals| rivals.contains(&modifier));
        self.picked.retain(|other| *other != modifier && !rivals.is_some_and(|rivals| rivals.contains(other)));
        if !was_picked
            || questions.iter().any(|question| question.usual.is_some() && question.answers.contains(&modifier))
        {
            self.picked.push(modifier);
        }
    }
}
