//! Battle makers: their games at the table, their place on Home, and the workshop where they are written.

mod cards;
mod dashboard;
mod forces;
mod library;
mod scenario;
mod workshop;

pub(crate) use library::{MakerPage, MakersOnHome, fetch_shipped_makers};
pub(crate) use workshop::NewMakerPage;

use super::{SystemDialog, SystemScreens};
use crate::map::Subject;
use crate::rules::maker::{MakerGame, Options, UnitId};
use crate::rules::options::BelongingId;
use crate::rules::rulebook::{Grid, row};
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::ui::context::{GameContext, OwnOptions};
use crate::ui::dialogs::Dialog;
use cards::Decks;
use dashboard::{BattleCorrections, BattleDashboard, BattleStrip, Standing};
use forces::{ForceList, UnitActions, UnitDialog};
use leptos::prelude::*;
use library::MakerMenu;
use scenario::{MakerOptions, ScenarioEditor, ScenarioText, SetUp};
use workshop::{CopySectionDialog, GuideDialog, SampleDialog, TrialsDialog};

pub(crate) struct MakerScreens;

fn use_battle() -> Memo<MakerGame> {
    expect_context()
}

impl SystemScreens for MakerScreens {
    fn about_own_armies(&self) -> &'static str {
        "Your army takes the place of the rolled one. Each unit has the strength of the maker’s like type, unless you gave it one. A mission’s own troops, such as wagons, still join it, and so does a general if the maker has one."
    }

    fn options(&self) -> AnyView {
        view! { <MakerOptions /> }.into_any()
    }

    fn cut_outs(&self) -> Option<fn() -> AnyView> {
        let decks = OwnOptions::<Options>::from_context().current.read_untracked().printed_decks();
        (!decks.is_empty()).then_some(|| view! { <Decks /> }.into_any())
    }

    fn provide_context(&self, game: GameContext) {
        if let Some(battle) = game.narrowed(|game| if let Game::Maker(own) = game { Some(&**own) } else { None }) {
            provide_context(battle);
        }
    }

    fn set_up(&self) -> AnyView {
        view! { <SetUp /> }.into_any()
    }

    fn editor(&self) -> AnyView {
        view! { <ScenarioEditor /> }.into_any()
    }

    fn dashboard(&self) -> AnyView {
        view! { <BattleDashboard /> }.into_any()
    }

    fn standing(&self, side: Side) -> AnyView {
        view! { <Standing side /> }.into_any()
    }

    fn key(&self) -> Grid {
        vec![
            row(&["On the screen", "Meaning"]),
            row(&["pts", "Points so far, with the objectives that the side now holds."]),
            row(&["Dots", "A unit’s strength points (SP). Tap the unit to take one. Undo, or Forces, gives it back."]),
            row(&["The bar", "Losses. A side is exhausted at the mark, and broken at the end."]),
            row(&["A dashed unit", "It is in reserve. It comes on by itself, unless it says “bring on”."]),
        ]
    }

    fn strip(&self) -> AnyView {
        view! { <BattleStrip /> }.into_any()
    }

    fn forces(&self) -> AnyView {
        view! { <div class="halves">{Side::ALL.map(|side| view! { <ForceList side /> })}</div> }.into_any()
    }

    fn map_notes(&self) -> Option<AnyView> {
        Some(view! { <ScenarioText battle=use_battle() /> }.into_any())
    }

    fn place_actions(&self, subject: Subject) -> AnyView {
        match subject {
            Subject::Counter(id) => view! { <UnitActions side=id.side unit=UnitId::of_counter(id) /> }.into_any(),
            _ => ().into_any(),
        }
    }

    fn corrections(&self) -> AnyView {
        view! { <BattleCorrections /> }.into_any()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MakerDialog {
    Menu(BelongingId),
    Sample(BelongingId),
    Trials(BelongingId),
    /// Into this maker, from another.
    CopySection(BelongingId),
    Guide,
    Unit(Side, UnitId),
}

impl From<MakerDialog> for Dialog {
    fn from(dialog: MakerDialog) -> Dialog {
        Dialog::System(SystemDialog::Maker(dialog))
    }
}

impl MakerDialog {
    pub(crate) fn view(self) -> AnyView {
        match self {
            MakerDialog::Menu(id) => view! { <MakerMenu id /> }.into_any(),
            MakerDialog::Sample(id) => view! { <SampleDialog id /> }.into_any(),
            MakerDialog::Trials(id) => view! { <TrialsDialog id /> }.into_any(),
            MakerDialog::CopySection(id) => view! { <CopySectionDialog id /> }.into_any(),
            MakerDialog::Guide => view! { <GuideDialog /> }.into_any(),
            MakerDialog::Unit(side, unit) => view! { <UnitDialog side unit /> }.into_any(),
        }
    }
}
