//! The dice of an unfinished command.
//!
//! A command that stops for a player's roll is later run again from its start.
//! The tape gives each run the same dice, so rules stay straight-line code.

use super::{Answer, Dice, Request, Stage};
use crate::rules::side::Side;
use serde::{Deserialize, Serialize};

terms! {
    /// Who rolls the dice and draws the cards.
    #[derive(Default)]
    enum Roller {
        #[default]
        App: "App rolls everything",
        PlayerInPlay: "I roll during play",
        Player: "I roll everything",
    }
}

impl Roller {
    fn asks_for(self, stage: Stage) -> bool {
        matches!(
            (self, stage),
            (_, Stage::Choice) | (Roller::Player, Stage::SetUp) | (Roller::Player | Roller::PlayerInPlay, Stage::Play)
        )
    }
}

/// What tells one request from another. Its words are left out, so that rewording a rule loses no typed dice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Asked {
    stage: Stage,
    side: Option<Side>,
    sides: u32,
}

impl From<&Request> for Asked {
    fn from(request: &Request) -> Asked {
        Asked { stage: request.stage, side: request.side, sides: request.sides }
    }
}

/// Every request so far, with its answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tape(Vec<(Asked, Answer)>);

impl Tape {
    /// Adds the face that a player rolled.
    pub(crate) fn type_in(&mut self, request: &Request, face: u32) {
        self.0.push((request.into(), Answer { face, typed: true }));
    }

    /// Takes back the last typed face, and all that followed it.
    pub(crate) fn take_back(&mut self) {
        self.0.truncate(self.0.iter().rposition(|(_, answer)| answer.typed).unwrap_or(0));
    }

    pub(crate) fn typed(&self) -> usize {
        self.0.iter().filter(|(_, answer)| answer.typed).count()
    }

    /// Dice that repeat the tape, and then add to it from `app` until `roller` has to be asked.
    pub(crate) fn replay<'a>(&'a mut self, roller: Roller, app: &'a mut dyn Dice) -> impl Dice + 'a {
        Replay { tape: self, position: 0, roller, app }
    }
}

struct Replay<'a> {
    tape: &'a mut Tape,
    position: usize,
    roller: Roller,
    app: &'a mut dyn Dice,
}

impl Dice for Replay<'_> {
    fn roll(&mut self, request: &Request) -> Option<Answer> {
        let answer = match self.tape.0.get(self.position) {
            Some((asked, answer)) if *asked == request.into() && (1..=request.sides).contains(&answer.face) => *answer,
            _ => {
                self.tape.0.truncate(self.position);
                if self.roller.asks_for(request.stage) {
                    return None;
                }
                let answer = self.app.roll(request)?;
                self.tape.0.push((request.into(), answer));
                answer
            }
        };
        self.position += 1;
        Some(answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::dice::AppDice;

    fn request(stage: Stage, purpose: &str) -> Request {
        Request {
            stage,
            side: None,
            purpose: purpose.into(),
            sides: 1000,
            labels: Vec::new(),
            draws: Vec::new(),
            secret: false,
            will_be_secret: false,
            objection: String::new(),
            earlier: Vec::new(),
        }
    }

    #[test]
    fn a_second_run_sees_the_same_dice() {
        let (mut tape, mut app) = (Tape::default(), AppDice::seeded(1));
        let first = tape.replay(Roller::App, &mut app).roll(&request(Stage::Play, "event"));
        let second = tape.replay(Roller::App, &mut app).roll(&request(Stage::Play, "event"));
        assert!(first.is_some());
        assert_eq!(first, second);
    }

    #[test]
    fn each_roller_is_asked_at_his_stages_and_never_for_scatter() {
        let asked = Roller::ALL.map(|roller| {
            Stage::ALL.map(|stage| {
                Tape::default().replay(roller, &mut AppDice::seeded(1)).roll(&request(stage, "die")).is_none()
            })
        });
        assert_eq!(asked, [[false, false, false, true], [false, true, false, true], [true, true, false, true]]);
    }

    #[test]
    fn the_tape_is_cut_at_the_first_request_that_differs() {
        let mut tape = Tape::default();
        for purpose in ["event", "flank", "brigade"] {
            tape.type_in(&request(Stage::Play, purpose), 3);
        }
        let mut app = AppDice::seeded(1);
        let mut dice = tape.replay(Roller::Player, &mut app);
        assert_eq!(dice.roll(&request(Stage::Play, "event")), Some(Answer { face: 3, typed: true }));
        assert_eq!(dice.roll(&Request { sides: 6, ..request(Stage::Play, "table") }), None);
        drop(dice);
        assert_eq!(tape.typed(), 1);
        tape.take_back();
        assert_eq!(tape, Tape::default());
    }

    #[test]
    fn a_typed_die_outlives_a_rewording_of_its_rule() {
        let mut tape = Tape::default();
        tape.type_in(&request(Stage::Play, "event"), 3);
        let answer = tape.replay(Roller::Player, &mut AppDice::seeded(1)).roll(&request(Stage::Play, "random event"));
        assert_eq!(answer, Some(Answer { face: 3, typed: true }));
    }
}
