//! What the session has to tell the player.

use super::PhotoProblem;
use super::Session;
use crate::rules::error::CommandError;
use crate::rules::geometry::LengthError;
use crate::rules::name::with_ending;
use crate::rules::name::{Name, isolated};
use crate::rules::words::{count, list, some_of};
use crate::save::error::{LoadError, Medium};
use crate::save::library::GameId;
use crate::save::sharing::file::DamagedPart;
use itertools::Itertools;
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
    #[error("That army is not on this device. It may be in Recently deleted.")]
    ArmyNotHere,
    #[error("That campaign is not on this device. It may be in Recently deleted.")]
    CampaignNotHere,

    #[error("A game needs a name, so it keeps the one it had.")]
    NameNeeded,
    #[error("This game was changed in another tab, and is shown as it now stands.")]
    ChangedInAnotherTab,
    #[error("This game was changed in another tab, so that tap was not made. It is shown as it now stands.")]
    TapOvertaken,
    #[error("This is the new battle. What you tapped while you waited was for the old one, so it was not done.")]
    TapWasForTheOldBattle,
    #[error("That step of the game is damaged, so the game stays as it is.")]
    StepDamaged,
    #[error("Play goes on in a new saved game, “{}”. The old one is kept as it was.", isolated(.name))]
    Continued { name: String },
    #[error("That card is not in this deck. Check what you drew.")]
    CardNotInDeck,
    #[error(
        "A newer version of Sandtable has stored some of your things here. Go online and update the app to use them."
    )]
    StoredByNewerVersion,
    #[error("That is for a battle maker that is not on this device. Put the maker back, or ask for it to be sent.")]
    MakerNotHere,
    #[error("Storage has no room to put that back. Delete something else first.")]
    NoRoomToPutBack,
    #[error("Another game is called “{}”, so this one keeps the name it had.", isolated(.name))]
    NameTaken { name: String },
    #[error("There is nothing to back up yet.")]
    NothingToBackUp,
    #[error("The backup leaves out {} that cannot be opened. Download each on Home.", left_out(*.games, *.others))]
    BackupLeavesOut { games: usize, others: usize },
    #[error("That address is not a page of Sandtable. If it was a link to a game, it is damaged.")]
    UnknownAddress,
    #[error(transparent)]
    Length(#[from] LengthError),
    #[error("{imported}. {}.", not_read(.damaged))]
    ImportedInPart { imported: Box<Notice>, damaged: Vec<DamagedPart> },
    #[error(
        "{imported}. Some letters show as \u{fffd}. If they should not, save the file as UTF-8 and import it again."
    )]
    ImportedGarbled { imported: Box<Notice> },
    #[error("This browser cannot show that file as a picture. Choose a PNG or a JPEG.")]
    NotAPicture,
    #[error("“{0}” is not a whole number.")]
    NotANumber(String),
    #[error("That file could not be read. Nothing was changed.")]
    FileUnreadable,
    #[error("That file is not plain text. Open it in its own program, then copy from it and paste here.")]
    NotPlainText,
    #[error("Some letters show as \u{fffd}. If they should not, save the file as UTF-8 and open it again.")]
    NotUtf8,
    #[error("That file is over the limit of 3 MB. Copy only the part that you need, and paste it here.")]
    TextFileTooLarge,
    #[error("This browser could not send the link. Copy it instead.")]
    SendFailed,
    #[error("This device would not take the file. Try again.")]
    SaveFailed,
    #[error("This browser would not copy it. Select the text and copy it by hand.")]
    CopyFailed,
    #[error("This browser could not make a picture. Download the map as SVG, or the report as HTML, instead.")]
    PictureFailed,
    #[error("{}{}", not_added(.refused), if *.added > 0 { " The rest went in." } else { "" })]
    PhotosRefused {
        /// Each file's name, with its problem.
        refused: Vec<(String, PhotoProblem)>,
        added: usize,
    },
    #[error("{} not on this device, and so not in the file. Import the game’s zip to bring them back.", photos_are(*.0))]
    PhotosLeftOut(usize),
    #[error("The games were imported, but {} missing from the file or damaged. Ask for the zip to be sent again.", photos_are(*.0))]
    PhotosNotInFile(usize),
    #[error("The games were imported, but not all of their photos. {0} Keep the file, and import it again then.")]
    PhotosNotStored(PhotoProblem),
    /// With any problem that there still was.
    #[error("{}To make room, {} gone for good. Each had been removed, or was in a deleted game.", and_a_space(.1), photos_are(*.0))]
    PhotosGaveWay(usize, Option<Box<Alert>>),
    #[error("A zip may weigh 1 GB at most. Export the games one at a time.")]
    ZipTooLarge,
}

fn and_a_space(alert: &Option<Box<Alert>>) -> String {
    alert.as_ref().map(|alert| format!("{alert} ")).unwrap_or_default()
}

fn photos_are(number: usize) -> String {
    format!("{} {}", count(number, "photo"), if number == 1 { "is" } else { "are" })
}

fn not_added(files: &[(String, PhotoProblem)]) -> String {
    let told = |problem: &PhotoProblem| {
        let own = files.iter().filter(|(_, own)| own == problem);
        let names: Vec<String> = own.map(|(name, _)| format!("“{}”", isolated(&with_ending(name, "")))).collect();
        format!("{} {} not added. {problem}", some_of(&names, 3), if names.len() == 1 { "was" } else { "were" })
    };
    files.iter().map(|(_, problem)| problem).unique().map(told).join(" ")
}

fn left_out(games: usize, others: usize) -> String {
    let counts = [(games, "game"), (others, "record")].into_iter().filter(|(number, _)| *number > 0);
    list(&counts.map(|(number, noun)| count(number, noun)).collect::<Vec<_>>())
}

fn not_read(damaged: &[DamagedPart]) -> String {
    let noun = if damaged.iter().all(|part| part.is_a_game) { "game" } else { "thing" };
    let parts: Vec<String> = damaged.iter().map(DamagedPart::to_string).collect();
    format!("{} could not be read: {}", count(damaged.len(), noun), some_of(&parts, 5))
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
    Imported {
        games: usize,
        /// How many of the games and other things the store has no room for.
        unsaved: usize,
        /// Games that were left out, since they are here as the file has them.
        already_here: usize,
        presets: usize,
        /// Armies, tables, makers and campaigns.
        belongings: usize,
        /// The collections, drafts and makers' options that went to the trash, since the player has his own.
        set_aside: usize,
    },
    /// This link was opened before, and its game is no longer as the link has it.
    PlayedOn {
        link: String,
    },
    /// A link held a game in play without its journal.
    PositionOnly,
    BriefingReplaced,
    BriefingOutdated,
    Rounded {
        length: String,
    },
    BeyondCollection {
        shortfall: String,
    },
    LocksKept,
    Deleted {
        id: GameId,
        name: Option<String>,
    },
    OptionsInUse,
    /// An army, a table or a maker is now among the player's own.
    Kept {
        name: Name,
    },
    AlreadyKept {
        name: Name,
    },
    /// Something was removed, reset or replaced.
    CanBePutBack,
    PutBack {
        title: String,
    },
    Copied,
    AddingPhoto {
        number: usize,
        of: usize,
    },
    PhotosAdded {
        number: usize,
        /// "turn 3".
        to: String,
    },
}

impl Display for Notice {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        match self {
            Notice::Undid { title } => write!(formatter, "Undid: {title}"),
            Notice::Redid { title } => write!(formatter, "Redid: {title}"),
            Notice::PlayedOn { .. } => {
                write!(formatter, "This is your later position, since you have played on.")
            }
            Notice::PositionOnly => write!(
                formatter,
                "This is the position only. The notes and the journal, which the report is made from, stayed behind. \
                 For those, ask for the game’s file."
            ),
            Notice::BriefingReplaced => write!(formatter, "This briefing replaces the one that you had"),
            Notice::BriefingOutdated => write!(formatter, "That briefing was an older one, so this is your latest"),
            Notice::Rounded { length } => write!(formatter, "Rounded to {length}"),
            Notice::BeyondCollection { shortfall } => {
                write!(formatter, "That is more than your collection has. {shortfall}")
            }
            Notice::LocksKept => write!(formatter, "What is locked stays as it was, whatever the options now say"),
            Notice::Imported { games, unsaved, already_here, presets, belongings, set_aside } => {
                let sets = format!("{} of options, kept under Options", count(*presets, "set"));
                let own = if *belongings == 1 {
                    "1 army, table, maker or campaign".into()
                } else {
                    format!("{belongings} armies, tables, makers or campaigns")
                };
                let parts = [(games, count(*games, "game")), (belongings, own), (presets, sets)];
                match &parts.into_iter().filter(|(number, _)| **number > 0).map(|it| it.1).collect::<Vec<_>>()[..] {
                    [] => write!(formatter, "Imported no new game")?,
                    parts => write!(formatter, "Imported {}", list(parts))?,
                }
                if *unsaved > 0 {
                    write!(formatter, ", but storage has no room for {unsaved} of them. Keep the file")?;
                }
                if *already_here > 0 {
                    write!(formatter, ". You already had {}", count(*already_here, "game"))?;
                }
                if *set_aside > 0 {
                    write!(
                        formatter,
                        ". Where you have your own collection, draft or options for a maker, the file’s are in Recently deleted"
                    )?;
                }
                Ok(())
            }
            Notice::Deleted { name: Some(name), .. } => write!(formatter, "Deleted “{}”", isolated(name)),
            Notice::Deleted { name: None, .. } => write!(formatter, "Deleted a game that could not be opened"),
            Notice::OptionsInUse => write!(formatter, "Those options are now in use"),
            Notice::Kept { name } => write!(formatter, "Kept “{name}”"),
            Notice::AlreadyKept { name } => write!(formatter, "You already have this, as “{name}”"),
            Notice::CanBePutBack => write!(formatter, "You can put it back from Recently deleted"),
            Notice::PutBack { title } => write!(formatter, "Put back: {title}"),
            Notice::Copied => write!(formatter, "Copied"),
            Notice::AddingPhoto { number, of } => write!(formatter, "Adding photo {number} of {of}…"),
            Notice::PhotosAdded { number, to } => write!(formatter, "{} added to {to}", count(*number, "photo")),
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
