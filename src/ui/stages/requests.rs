//! All that an early screen can ask of the last stage. These are plain data, so naming one links none of its code.

use crate::browser::address::HistoryStep;
use crate::map::Subject;
use crate::rules::saving::BelongingId;
use crate::rules::system::{Command, System};
use crate::save::library::GameId;
use crate::session::Scope;
use crate::ui::pages::Pane;
use crate::ui::route::{Route, Tab};

/// Something that the player has asked for.
pub(crate) enum Tap {
    /// Opens an address that is no route.
    OpenLink(String),
    Show(Route, HistoryStep),
    Open(Dialog),
    /// Switches the screen over to one that needs the last stage.
    Switch(Box<dyn FnOnce()>),
    Roll(Scope),
    RollExample(System),
    Import(web_sys::File),
    DismissInstallAdvice,
    Send(Command),
    SendUnderCover(Command),
    /// Closes the open dialog too, unless the command is refused.
    SendAndClose(Command),
    /// Rolls the open game again, and then shows this route if there is one.
    RollAgain(Option<Route>),
    Undo,
    Redo,
}

impl Tap {
    /// Whether it ends on another page or in a dialog.
    pub(super) fn leads_somewhere(&self) -> bool {
        matches!(
            self,
            Tap::OpenLink(_) | Tap::Show(..) | Tap::Open(_) | Tap::Switch(_) | Tap::Roll(_) | Tap::RollExample(_)
        )
    }

    /// Whether it takes the place of a tap that is still waiting. The player can go to only one place, and he taps
    /// the same thing twice because nothing has happened yet.
    pub(super) fn supersedes(&self, earlier: &Tap) -> bool {
        match (self, earlier) {
            (Tap::Send(new), Tap::Send(old))
            | (Tap::SendUnderCover(new), Tap::SendUnderCover(old))
            | (Tap::SendAndClose(new), Tap::SendAndClose(old)) => new == old,
            (Tap::RollAgain(_), Tap::RollAgain(_)) => true,
            _ => self.leads_somewhere() && earlier.leads_somewhere(),
        }
    }
}

/// A dialog that an early screen can open.
#[derive(Clone, Copy)]
pub(crate) enum Dialog {
    OpenLink,
    Trash,
    ManageGame(GameId),
    MakerMenu(BelongingId),
    Note,
    Tray,
    Share,
    GameMenu,
    Report,
    Replay,
    EnlargedMap,
    Place(Subject),
}

/// A part of an early screen that only the last stage can draw.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    Messages,
    StandingNotices,
    StorageWarnings,
    DicePrompt,
    UnreadableRecords,
    /// The size of table that a roll from Home is for.
    TableSize(System),
    OwnMakers,
    GamePicture(GameId),
    OfflineStatus,
    Scoreboard,
    News,
    CounterBar,
    Board,
    Pane(Pane),
    /// One of a game's screens that has no tabs.
    PageOfItsOwn(Tab),
}
