//! A roll that the player is asked for, and his reply.

use super::Session;
use super::messages::Alert;
use crate::rules::dice::tray::KINDS;
use crate::rules::dice::{Request, Roller, Stage, Tape, Umpire};
use crate::rules::error::{CommandError, CommandResult};
use crate::rules::journal::Entry;
use crate::rules::side::{Side, Sides};
use crate::rules::system::Command;
use crate::save::saved_game::{Change, Pending};

/// A roll that is waited for, with the dice that came before it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Prompt {
    pub(crate) request: Request,
    tape: Tape,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reply {
    Face(u32),
    /// A card that was on offer only so as to keep a deck's make-up secret.
    CardNotInDeck,
    /// The last face that he typed.
    TakeBack,
    RollTheRest,
}

/// How far a roll with no game has got.
#[derive(Debug, PartialEq)]
pub(crate) enum Progress<T> {
    Waiting(Prompt),
    /// What the rule gave, and what it would have written in a journal.
    Done(T, Vec<Entry>),
}

/// What the digits that a player has typed so far come to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Keyed {
    Face(u32),
    /// It is a face, and also the start of a higher one. Enter settles it.
    FaceOrMore(u32),
    NoSuchFace,
}

impl Prompt {
    pub(crate) fn is_a_choice(&self) -> bool {
        self.request.stage == Stage::Choice
    }

    /// For a draw among things that are all different: the usual die that can pick one by its number.
    pub(crate) fn die_to_pick_with(&self) -> Option<u8> {
        let Request { sides, labels, secret, .. } = &self.request;
        let are_distinct =
            !labels.is_empty() && !secret && !self.is_a_choice() && self.request.draws.len() == labels.len();
        KINDS.into_iter().filter(|&die| are_distinct && u32::from(die) >= *sides).min()
    }

    /// A 0 is the ten of a D10.
    pub(crate) fn read_digits(&self, digits: &str) -> Keyed {
        let sides = self.request.sides;
        match digits.parse() {
            _ if !self.request.labels.is_empty() && self.die_to_pick_with().is_none() => Keyed::NoSuchFace,
            Ok(0) if sides == 10 => Keyed::Face(10),
            Ok(face) if face == 0 || face > sides => Keyed::NoSuchFace,
            Ok(face) if face * 10 <= sides => Keyed::FaceOrMore(face),
            Ok(face) => Keyed::Face(face),
            Err(_) => Keyed::NoSuchFace,
        }
    }

    pub(crate) fn can_take_back(&self) -> bool {
        self.tape.typed() > 0
    }

    /// For a draw: each thing that a player may say he drew, with like cards once.
    pub(crate) fn named_replies(&self) -> Vec<(String, Reply)> {
        let reply = |face: Option<u32>| face.map_or(Reply::CardNotInDeck, Reply::Face);
        self.request.draws.clone().into_iter().map(|draw| (draw.label, reply(draw.face))).collect()
    }

    /// The tape to run the command on again, and who rolls once it runs out.
    fn after(mut self, reply: Reply, usual: Roller) -> Result<(Tape, Roller), Alert> {
        let roller = match reply {
            Reply::Face(face) => {
                self.tape.type_in(&self.request, face);
                usual
            }
            Reply::TakeBack => {
                self.tape.take_back();
                Roller::Player
            }
            Reply::RollTheRest => Roller::App,
            Reply::CardNotInDeck => return Err(Alert::CardNotInDeck),
        };
        Ok((self.tape, roller))
    }
}

impl Session {
    fn pending(&self) -> Option<&Pending> {
        self.saved()?.pending.as_ref().filter(|_| self.is_in_game && self.can_play())
    }

    /// What the game on screen is waiting for.
    pub(crate) fn prompt(&self) -> Option<Prompt> {
        self.pending().map(|pending| Prompt { request: pending.request.clone(), tape: pending.tape.clone() })
    }

    /// Those of the open game, which until it is rolled are in the options that it is being rolled with.
    pub(crate) fn side_names(&self) -> Option<Sides<&str>> {
        let saved = self.saved()?;
        Some(match saved.pending.as_ref().map(|pending| &pending.command) {
            Some(Command::Roll(options)) => options.side_names(),
            _ => saved.game().names(),
        })
    }

    /// The side that alone should see the answer to the game's prompt.
    pub(crate) fn prompt_is_secret_to(&self) -> Option<Side> {
        let (request, game) = (&self.pending()?.request, self.game()?);
        request
            .side
            .filter(|_| request.secret && (request.will_be_secret || game.keeps_secrets() && game.solo().is_none()))
    }

    /// The side whose cover lies over the prompt. A die has one, since even what it is for tells something.
    pub(crate) fn prompt_is_covered_for(&self) -> Option<Side> {
        let is_a_die = self.pending()?.request.labels.is_empty();
        self.prompt_is_secret_to().filter(|&side| is_a_die && self.uncovered != Some(side))
    }

    pub(crate) fn reply(&mut self, reply: Reply) {
        let Some((prompt, command)) = self.prompt().zip(self.pending().map(|pending| pending.command.clone())) else {
            return;
        };
        let reply = match reply {
            Reply::RollTheRest if prompt.is_a_choice() => Reply::Face(self.dice.face(prompt.request.sides)),
            reply => reply,
        };
        let Some((tape, roller)) = self.or_warn(prompt.after(reply, self.preferences().roller)) else { return };
        self.run(command, tape, roller);
        if self.prompt_is_secret_to() != self.uncovered {
            self.cover_up();
        }
    }

    /// Gives up the waiting command. A game whose first roll it was is deleted.
    pub(crate) fn cancel_roll(&mut self) {
        self.cover_up();
        match self.open.as_ref().filter(|_| self.pending().is_some()) {
            Some(open) if open.saved.game().scenario().is_none() => self.delete(open.id),
            Some(_) => _ = self.change(Change::Waiting(None)),
            None => {}
        }
    }

    /// Runs a rule that belongs to no game, such as a calculator's: afresh, or on from a reply to its last prompt.
    pub(crate) fn roll_without_game<T>(
        &mut self,
        replied: Option<(Prompt, Reply)>,
        rule: impl FnOnce(&mut Umpire) -> CommandResult<T>,
    ) -> Option<Progress<T>> {
        let usual = self.preferences().roller;
        let (mut tape, roller) =
            self.or_warn(replied.map_or(Ok((Tape::default(), usual)), |(prompt, reply)| prompt.after(reply, usual)))?;
        let outcome = {
            let mut dice = tape.replay(roller, &mut self.dice);
            let mut umpire = Umpire::new(&mut dice, Stage::Play);
            rule(&mut umpire).map(|value| Progress::Done(value, umpire.into_entries()))
        };
        match outcome {
            Err(CommandError::NeedsRoll(request)) => Some(Progress::Waiting(Prompt { request: *request, tape })),
            outcome => self.or_warn(outcome),
        }
    }
}
