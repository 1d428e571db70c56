//! Why something could not be read, in words that name the cause and the way out.

use crate::rules::error::InvalidGame;
use thiserror::Error;

/// The most that a file may weigh, in bytes. The backup of a full store is about a seventh of this.
pub(crate) const FILE_LIMIT: usize = 256 << 20;
/// The most that one game may weigh as JSON, in bytes.
pub(crate) const GAME_LIMIT: usize = 3 << 20;

#[derive(Clone, Debug, PartialEq, Error)]
pub(crate) enum LoadError {
    #[error("it is not Sandtable’s")]
    NotOurs,
    #[error("it is from a newer version")]
    Newer,
    #[error(transparent)]
    Damaged(#[from] Damage),
    /// Its bytes are in an encoding that the browser could not turn into text.
    #[error("its text is garbled")]
    NotText,
    #[error("it is over the limit of 256 MB")]
    FileTooLarge,
    #[error("it is over the limit of 3 MB")]
    GameTooLarge,
}

#[derive(Clone, Debug, PartialEq, Error)]
pub(crate) enum Damage {
    #[error("it is empty")]
    Empty,
    #[error("it holds no game and no house rules")]
    NothingInside,
    #[error("it is cut short")]
    CutShort,
    #[error("part of it has been changed")]
    Altered,
    #[error("its data is garbled")]
    Garbled,
    #[error("there is no format 0")]
    FormatZero,
    #[error("its first record is missing")]
    FirstRecordMissing,
    #[error("one of its steps is missing")]
    StepMissing,
    #[error("its battle maker’s text is missing")]
    MakerTextMissing,
    #[error("{problem}, on line {line}")]
    Json { problem: JsonProblem, line: usize },
    #[error(transparent)]
    Invalid(InvalidGame),
}

#[derive(Clone, Debug, PartialEq, Error)]
pub(crate) enum JsonProblem {
    #[error("“{0}” is missing")]
    MissingField(String),
    #[error("“{0}” is given twice")]
    RepeatedField(String),
    #[error("“{0}” means nothing here")]
    UnknownWord(String),
    #[error("a value is out of range or of the wrong kind")]
    WrongValue,
    #[error("a comma, a bracket or a quotation mark is out of place")]
    Syntax,
}

impl From<InvalidGame> for LoadError {
    fn from(invalid: InvalidGame) -> LoadError {
        Damage::Invalid(invalid).into()
    }
}

/// What was being read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Medium {
    File,
    Link,
    Save,
}

impl LoadError {
    pub(crate) fn explain(&self, medium: Medium) -> String {
        let ask_again = "Nothing was changed. Ask for it to be sent again.";
        let (thing, way_out) = match medium {
            Medium::File => ("file", ask_again),
            Medium::Link => ("link", ask_again),
            Medium::Save => ("save", "It has been left as it is, and nothing else is affected."),
        };
        match self {
            LoadError::NotOurs => format!("This is not a Sandtable {thing}. Make one with the Share button of a game."),
            LoadError::Newer => format!(
                "This {thing} is from a newer version of Sandtable, and has been left alone. \
                 Go online, update the app, and open it again."
            ),
            LoadError::Damaged(damage) => format!("This {thing} is damaged: {damage}. {way_out}"),
            LoadError::NotText => {
                format!("This {thing}’s text is garbled. Nothing was changed. Save it as UTF-8, and import it again.")
            }
            LoadError::FileTooLarge => "This file is over the limit of 256 MB. Export the games one at a time.".into(),
            LoadError::GameTooLarge => format!("What this {thing} holds is over the limit of 3 MB. {way_out}"),
        }
    }
}
