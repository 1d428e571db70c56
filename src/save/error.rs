//! Why something could not be read, in words that name the cause and the way out.

use super::format::FORMAT;
use crate::rules::error::InvalidGame;

/// The most that a file may weigh, in bytes.
pub(crate) const FILE_LIMIT: usize = 32 << 20;
/// The most that one game may weigh as JSON, in bytes.
pub(crate) const GAME_LIMIT: usize = 2 << 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LoadError {
    NotOurs,
    Newer,
    Damaged(String),
    FileTooLarge,
    GameTooLarge,
}

impl LoadError {
    pub(crate) fn damaged(cause: &str) -> LoadError {
        LoadError::Damaged(cause.into())
    }

    pub(crate) fn unless_known(format: u32) -> Result<(), LoadError> {
        match format {
            0 => Err(LoadError::damaged("there is no format 0")),
            1..=FORMAT => Ok(()),
            _ => Err(LoadError::Newer),
        }
    }

    /// `thing` is "file", "link" or "save".
    pub(crate) fn explain(&self, thing: &str) -> String {
        let way_out = match thing {
            "save" => "It has been left as it is, and your other games are not affected.",
            _ => "Nothing was changed. Ask for it to be sent again.",
        };
        match self {
            LoadError::NotOurs => format!("This is not a Sandtable {thing}. Make one with the Share button of a game."),
            LoadError::Newer => format!(
                "This {thing} is from a newer version of Sandtable, and has been left alone. \
                 Go online, update the app, and open it again."
            ),
            LoadError::Damaged(cause) => format!("This {thing} is damaged: {cause}. {way_out}"),
            LoadError::FileTooLarge => "This file is over the limit of 32 MB. Export the games one at a time.".into(),
            LoadError::GameTooLarge => format!("A game in this {thing} is over the limit of 2 MB. {way_out}"),
        }
    }
}

impl From<InvalidGame> for LoadError {
    fn from(invalid: InvalidGame) -> LoadError {
        LoadError::damaged(invalid.0)
    }
}
