//! Each system's screens, behind one trait. This is the only file of the layer that lists the systems.

use super::context::GameContext;
use super::route::{Route, Tab};
use crate::map::Subject;
use crate::rules::counters::CounterId;
use crate::rules::rulebook::Grid;
use crate::rules::side::Side;
use crate::rules::system::{Command, System};
use belle_epoque::{BelleEpoqueDialog, BelleEpoqueScreens};
use leptos::prelude::*;
use maker::{MakerDialog, MakerScreens};
use piquet::{CalculatorsPage, PiquetDialog, PiquetScreens};
use three_table::{ThreeTableDialog, ThreeTableScreens};
mod belle_epoque;
mod editing;
mod house_rules;
mod maker;
mod own_armies;
mod own_tables;
mod piquet;
mod three_table;

pub(crate) use maker::{MakerPage, MakersOnHome, NewMakerPage, fetch_shipped_makers};
pub(crate) use own_armies::ArmyPicks;
pub(crate) use own_tables::{OwnTable, TablePicks};

/// What the main button does.
#[derive(Clone, PartialEq)]
pub(crate) enum MainAction {
    Send(Command),
    Visit { label: String, tab: Tab },
    RollWithOptions,
    FinishEditing,
    Report,
    AwaitChoice,
}

/// The components that a system gives the shared pages. Each is made once, and keeps itself up to date.
pub(crate) trait SystemScreens: Sync {
    /// How it fields an army of the player's own, in a sentence or two.
    fn about_own_armies(&self) -> &'static str;
    /// Its own options and house rules.
    fn options(&self) -> AnyView;

    fn cut_outs(&self) -> Option<fn() -> AnyView> {
        None
    }

    /// A page that needs no game, with its link's words.
    fn own_page(&self) -> Option<(Route, &'static str)> {
        None
    }

    /// Its game, and whatever else its screens share. The rest of these need it.
    fn provide_context(&self, game: GameContext);

    /// What goes with the map before the fighting.
    fn set_up(&self) -> AnyView;

    /// The parts of the scenario, to lock, roll again or choose.
    fn editor(&self) -> AnyView;

    /// All that an ordinary turn needs.
    fn dashboard(&self) -> AnyView;

    /// In place of the map, where the game is played on it.
    fn board(&self) -> Option<fn() -> AnyView> {
        None
    }

    /// A side's standing, beside its name.
    fn standing(&self, side: Side) -> AnyView;

    /// What the standing and the short forms mean.
    fn key(&self) -> Grid;

    /// The news or the choices over the main action.
    fn strip(&self) -> AnyView;

    /// The main action, whenever it is not the game's next command.
    fn main_action(&self) -> Signal<Option<MainAction>> {
        Signal::stored(None)
    }

    fn forces(&self) -> AnyView;

    /// What goes with the map once the fighting has begun.
    fn map_notes(&self) -> Option<AnyView> {
        None
    }

    /// The command that a tap on the map stands for, if it needs no dialog.
    fn command_for_a_tap(&self) -> Callback<Subject, Option<Command>> {
        Callback::new(|_| None)
    }

    /// What can be done with something that was tapped on the map.
    fn place_actions(&self, subject: Subject) -> AnyView;

    /// What the rules make of the ruler between two counters.
    fn action_between(&self, _from: CounterId, _to: CounterId) -> Option<AnyView> {
        None
    }

    /// Ways to put the record right, and to end the game.
    fn corrections(&self) -> AnyView;
}

pub(crate) fn screens_of(system: System) -> &'static dyn SystemScreens {
    match system {
        System::ThreeTable => &ThreeTableScreens,
        System::BelleEpoque => &BelleEpoqueScreens,
        System::Piquet => &PiquetScreens,
        System::Maker => &MakerScreens,
    }
}

pub(crate) fn calculators_page() -> AnyView {
    view! { <CalculatorsPage /> }.into_any()
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SystemDialog {
    ThreeTable(ThreeTableDialog),
    BelleEpoque(BelleEpoqueDialog),
    Piquet(PiquetDialog),
    Maker(MakerDialog),
}

impl SystemDialog {
    pub(crate) fn view(self) -> AnyView {
        match self {
            SystemDialog::ThreeTable(dialog) => dialog.view(),
            SystemDialog::BelleEpoque(dialog) => dialog.view(),
            SystemDialog::Piquet(dialog) => dialog.view(),
            SystemDialog::Maker(dialog) => dialog.view(),
        }
    }
}
