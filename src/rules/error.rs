//! Why a game is not accepted, and why a command is not carried out.

use super::collection::Shortfall;
use super::dice::Request;
use super::words::capital;
use thiserror::Error;

/// What is wrong with a game or its options, as part of a sentence.
///
/// A check covers structure, ranges and references: all that the rest of the code relies on. It never asks whether
/// the rules would have allowed the game.
#[derive(Clone, Copy, Debug, PartialEq, Error)]
#[error("{0}")]
pub(crate) struct InvalidGame(pub(crate) &'static str);

pub(crate) type CheckResult = Result<(), InvalidGame>;

pub(crate) fn ensure(valid: bool, otherwise: &'static str) -> CheckResult {
    if valid { Ok(()) } else { Err(InvalidGame(otherwise)) }
}

/// Why a command stopped short. The game is then as it was.
#[derive(Clone, Debug, PartialEq, Error)]
pub(crate) enum CommandError {
    /// The rules forbid it, for this reason.
    #[error("{0}")]
    Refused(String),
    /// It would leave a game that could not be loaded again.
    #[error("{}.", capital(.0.0))]
    Invalid(#[from] InvalidGame),
    /// One try at a part of the scenario has failed, and the umpire will start that part again.
    #[error("{0}.")]
    DoesNotFit(Misfit),
    /// A player has to make this roll.
    #[error("A player has to roll first.")]
    NeedsRoll(Box<Request>),
}

pub(crate) type CommandResult<T = ()> = Result<T, CommandError>;

/// Why something that was rolled cannot be used.
#[derive(Clone, Debug, PartialEq, Error)]
pub(crate) enum Misfit {
    #[error("{0}")]
    Shortfall(Shortfall),
    /// What is already on the table leaves no room. This says what is in the way.
    #[error("{}", capital(.0))]
    NoRoom(String),
}

pub(crate) fn refusal(reason: &str) -> CommandError {
    CommandError::Refused(reason.into())
}

pub(crate) fn refuse<T>(reason: &str) -> CommandResult<T> {
    Err(refusal(reason))
}

pub(crate) fn require(allowed: bool, otherwise: &str) -> CommandResult {
    if allowed { Ok(()) } else { refuse(otherwise) }
}
