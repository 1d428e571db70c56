//! Dice for tests: scripted, enumerated, and sampled.

use crate::rules::dice::{Answer, AppDice, Dice, Request, Stage, Umpire};
use crate::rules::error::{CommandError, CommandResult};
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::side::Sides;
use std::collections::VecDeque;

/// Dice that show these faces, in order.
macro_rules! dice {
    ($($face:expr),* $(,)?) => { $crate::testing::dice::Script::new(&[$($face),*]) };
}

pub(crate) struct Script {
    faces: VecDeque<u32>,
    pub(crate) scatter: u32,
}

impl Script {
    pub(crate) fn new(faces: &[u32]) -> Script {
        Script { faces: faces.iter().copied().collect(), scatter: 1 }
    }

    /// Runs a rule, which must use every face and want no more.
    #[track_caller]
    pub(crate) fn run<T>(mut self, rule: impl FnOnce(&mut Umpire) -> CommandResult<T>) -> T {
        let result = rule(&mut Umpire::new(&mut self, Stage::Play)).expect("the rule failed");
        self.assert_spent();
        result
    }

    #[track_caller]
    pub(crate) fn assert_spent(&self) {
        assert!(self.faces.is_empty(), "dice left over: {:?}", self.faces);
    }
}

impl Dice for Script {
    fn roll(&mut self, request: &Request) -> Option<Answer> {
        let face = if request.stage == Stage::Scatter { self.scatter } else { self.faces.pop_front()? };
        assert!(face <= request.sides, "a scripted {face} for {request:?}");
        Some(Answer { face, typed: false })
    }
}

/// The chance that a rule gives `true`, by trying every face of every die it asks for.
///
/// Runs of repeated rolls are followed until each is less likely than one in a thousand million.
pub(crate) fn chance(rule: impl Fn(&mut Umpire) -> CommandResult<bool>) -> f64 {
    let (mut total, mut open) = (0.0, vec![(Vec::new(), 1.0)]);
    while let Some((faces, likelihood)) = open.pop() {
        match rule(&mut Umpire::new(&mut Script::new(&faces), Stage::Play)) {
            Ok(happened) => total += if happened { likelihood } else { 0.0 },
            Err(CommandError::NeedsRoll(_)) if likelihood < 1e-9 => {}
            Err(CommandError::NeedsRoll(request)) => {
                let sides = request.sides;
                open.extend((1..=sides).map(|face| ([&faces[..], &[face]].concat(), likelihood / f64::from(sides))));
            }
            Err(refusal) => panic!("{refusal:?}"),
        }
    }
    total
}

#[track_caller]
pub(crate) fn assert_chance(found: f64, (numerator, denominator): (u32, u32)) {
    let expected = f64::from(numerator) / f64::from(denominator);
    assert!((found - expected).abs() < 1e-6, "{found} is not {numerator}/{denominator}");
}

/// The results of running a rule many times on seeded dice.
pub(crate) fn sample<T>(runs: usize, rule: impl Fn(&mut Umpire) -> CommandResult<T>) -> Vec<T> {
    let mut dice = AppDice::seeded(1809);
    (0..runs).map(|_| rule(&mut Umpire::new(&mut dice, Stage::Play)).expect("the rule failed")).collect()
}

/// The share of a sample that passes `test` must be within four standard errors of the fraction.
#[track_caller]
pub(crate) fn assert_share<T>(sample: &[T], test: impl Fn(&T) -> bool, (numerator, denominator): (u32, u32)) {
    let (runs, expected) = (sample.len() as f64, f64::from(numerator) / f64::from(denominator));
    let found = sample.iter().filter(|result| test(result)).count() as f64 / runs;
    let tolerance = 4.0 * (expected * (1.0 - expected) / runs).sqrt();
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {numerator}/{denominator}");
}

/// Lets a test read like a game.
pub(crate) trait ScriptedPlay: Playable {
    fn sides(&self) -> Sides<&str>;

    #[track_caller]
    fn play(mut self, command: Self::Command, dice: Script) -> Self {
        dice.run(|umpire| self.apply(&command, umpire));
        assert_eq!(self.check(), Ok(()));
        self
    }

    /// The journal's lines for a command.
    #[track_caller]
    fn news(&self, command: Self::Command, mut dice: Script) -> String {
        let mut umpire = Umpire::new(&mut dice, Stage::Play);
        self.clone().apply(&command, &mut umpire).expect("the command failed");
        umpire.into_entries().iter().map(|entry| entry.line(self.sides()) + "\n").collect()
    }

    #[track_caller]
    fn refusal(&self, command: Self::Command) -> String {
        match self.clone().apply(&command, &mut Umpire::new(&mut AppDice::seeded(1), Stage::Play)) {
            Err(CommandError::Refused(reason)) => reason,
            other => panic!("it was not refused: {other:?}"),
        }
    }
}

impl ScriptedPlay for crate::rules::three_table::ThreeTableGame {
    fn sides(&self) -> Sides<&str> {
        self.names()
    }
}

impl ScriptedPlay for crate::rules::belle_epoque::BelleEpoqueGame {
    fn sides(&self) -> Sides<&str> {
        self.names()
    }
}

impl ScriptedPlay for crate::rules::piquet::PiquetGame {
    fn sides(&self) -> Sides<&str> {
        self.names()
    }
}

impl ScriptedPlay for crate::rules::maker::MakerGame {
    fn sides(&self) -> Sides<&str> {
        self.names()
    }
}
