//! What the session has to tell the player.

use super::Session;
use crate::rules::error::CommandError;
use crate::rules::words::count;
use crate::save::error::{LoadError, Medium};
use crate::save::library::{GameId, StorageError};
use std::fmt::{self, Display, Formatter};
use thiserror::Error;

/// A problem, shown until it is dismissed or something else is done.
#[derive(Clone, Debug, PartialEq, Error)]
pub(crate) enum Alert {
    #[error(transparent)]
    Refused(#[from] CommandError),
    #[error("{}", .error.explain(*.medium))]
    CannotOpen { medium: Medium, error: LoadError },
    #[error("That game is not on this device. To hand a game over, use its Share button.")]
    GameNotHere,
    #[error("That game was deleted. You can put it back from Recently deleted.")]
    GameDeleted,
    #[error("A game needs a name, so it keeps the one it had.")]
    NameNeeded,
    #[error("This game was changed in another tab, and is shown as it now stands.")]
    ChangedInAnotherTab,
    #[error("This game was changed in another tab, so that tap was not made. It is shown as it now stands.")]
    TapOvertaken,
    #[error("That step of the game is damaged, so the game stays as it is.")]
    StepDamaged,
    #[error("Play goes on in a new saved game, “{name}”. The old one is kept as it was.")]
    Continued { name: String },
    #[error("That card is not in this deck. Check what you drew.")]
    CardNotInDeck,
    #[error("Your settings could not be read, so the defaults are in use. The old ones are kept.")]
    SettingsUnreadable,
    #[error("{0}, so that setting could not be saved. It holds until you close the app.")]
    SettingNotSaved(StorageError),
    #[error("There is nothing to back up yet.")]
    NothingToBackUp,
    #[error("The backup leaves out {} that cannot be opened. Download each from its ⋯ button on Home.", count(*.games, "game"))]
    BackupLeavesOut { games: usize },
    #[error("That address is not a page of Sandtable. If it was a link to a game, it is damaged.")]
    UnknownAddress,
    #[error("“{typed}” is not a whole number.")]
    NotAWholeNumber { typed: String },
    #[error("That file could not be read. Nothing was changed.")]
    FileUnreadable,
    #[error("This browser could not send the link. Copy it instead.")]
    SendFailed,
    #[error("This browser would not copy it. Select the text and copy it by hand.")]
    CopyFailed,
    #[error("This browser could not make the picture. Download the SVG instead.")]
    PictureFailed,
}

/// What was just done, where that is not plain to see.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    Undid {
        title: String,
    },
    Redid {
        title: String,
    },
    /// `set_aside` counts the collections and rosters that went to the trash, since the player has others.
    Imported {
        games: usize,
        presets: usize,
        set_aside: usize,
    },
    Deleted {
        id: GameId,
        name: Option<String>,
    },
    OptionsInUse,
    /// Something was removed, reset or replaced.
    CanBePutBack,
    PutBack {
        title: String,
    },
    Copied,
}

impl Display for Notice {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        match self {
            Notice::Undid { title } => write!(formatter, "Undid: {title}"),
            Notice::Redid { title } => write!(formatter, "Redid: {title}"),
            Notice::Imported { games, presets, set_aside } => {
                write!(formatter, "Imported {} and {} of options", count(*games, "game"), count(*presets, "set"))?;
                if *set_aside > 0 {
                    write!(
                        formatter,
                        ". Your own collections and rosters stay, and the file’s are in Recently deleted"
                    )?;
                }
                Ok(())
            }
            Notice::Deleted { name: Some(name), .. } => write!(formatter, "Deleted “{name}”"),
            Notice::Deleted { name: None, .. } => write!(formatter, "Deleted a game that could not be opened"),
            Notice::OptionsInUse => write!(formatter, "Those options are now in use"),
            Notice::CanBePutBack => write!(formatter, "You can put it back from Recently deleted"),
            Notice::PutBack { title } => write!(formatter, "Put back: {title}"),
            Notice::Copied => write!(formatter, "Copied"),
        }
    }
}

impl Session {
    pub(crate) fn alert(&self) -> Option<&Alert> {
        self.alert.as_ref()
    }

    pub(crate) fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub(crate) fn warn(&mut self, alert: Alert) {
        (self.alert, self.notice) = (Some(alert), None);
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    pub(crate) fn clear_notice(&mut self) {
        self.notice = None;
    }

    pub(crate) fn clear_messages(&mut self) {
        (self.alert, self.notice) = (None, None);
    }

    /// Gives the value, or shows the player why there is none.
    pub(super) fn or_warn<T>(&mut self, result: Result<T, impl Into<Alert>>) -> Option<T> {
        result.map_err(|error| self.warn(error.into())).ok()
    }
}
