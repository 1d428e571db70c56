//! Belle Epoque at the table.

use leptos::prelude::*;
mod board;
mod counter;
mod deploy;
mod edit;
mod forces;
mod options;
mod secrets;
mod stand_ins;
mod tiles;
mod turn;

use super::{SystemDialog, SystemScreens};
use crate::map::Subject;
use crate::rules::belle_epoque::{BelleEpoqueGame, EXHAUSTION, UnitId};
use crate::rules::rulebook::{Grid, row};
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::rules::words::capital;
use crate::ui::context::{GameContext, use_game};
use crate::ui::dialogs::Dialog;
use board::BoardInPlay;
use deploy::{DeploymentChoices, EarthworkFaces, EarthworksReminder, SquaresDialog};
use edit::{BoardEditor, ForceDialog, TileChoices};
use forces::{ForceList, UnitActions};
use options::{BattleOptions, TilesAndCards};
use secrets::SecretsDialog;
use stand_ins::{ChanceDeckDialog, StrengthsDialog};
use tiles::TilesDialog;
use turn::{ChanceCardDialog, ChanceStrip, ExhaustionBar, SoloPlacements, TurnCorrections};

pub(crate) struct BelleEpoqueScreens;

pub(super) fn use_battle() -> Memo<BelleEpoqueGame> {
    expect_context()
}

impl SystemScreens for BelleEpoqueScreens {
    fn about_own_armies(&self) -> &'static str {
        "Your army takes the field whole, whatever the size. Its commander is the general."
    }

    fn options(&self) -> AnyView {
        view! { <BattleOptions /> }.into_any()
    }

    fn cut_outs(&self) -> Option<fn() -> AnyView> {
        Some(|| view! { <TilesAndCards /> }.into_any())
    }

    fn provide_context(&self, game: GameContext) {
        if let Some(battle) = game.narrowed(|game| if let Game::BelleEpoque(own) = game { Some(&**own) } else { None })
        {
            provide_context(battle);
        }
    }

    fn set_up(&self) -> AnyView {
        view! { <DeploymentChoices /> }.into_any()
    }

    fn editor(&self) -> AnyView {
        view! { <BoardEditor /> }.into_any()
    }

    fn dashboard(&self) -> AnyView {
        view! {
            <SoloPlacements />
            {self.forces()}
        }
        .into_any()
    }

    fn board(&self) -> Option<fn() -> AnyView> {
        // A phone shows the board with no dashboard. The styles hide this copy of the placements on larger screens.
        Some(|| {
            view! {
                <SoloPlacements />
                <BoardInPlay />
            }
            .into_any()
        })
    }

    fn standing(&self, side: Side) -> AnyView {
        view! { <ExhaustionBar side /> }.into_any()
    }

    fn key(&self) -> Grid {
        vec![
            row(&["On the screen", "Meaning"]),
            row(&[
                "SP",
                "Strength points. A counter shows those that it has left. Tap it to take one or give one back.",
            ]),
            row(&[
                "The bar",
                "SP lost, of all that have been on the table. A side is exhausted at the mark, a third, and broken at the end, a half.",
            ]),
            row(&["Exhausted", &format!("{}.", capital(EXHAUSTION))]),
            row(&[
                "Beside the board",
                "Troops on a flank or in reserve. Tap one with a + to bring it on. A number at the end of the row shows the rest.",
            ]),
            row(&[
                "Moves",
                "If you like, drag a counter to its new square, or tap it and then Move. No rule reads where it is.",
            ]),
            row(&["!", "This turn’s chance card touches that unit."]),
        ]
    }

    fn strip(&self) -> AnyView {
        view! {
            <EarthworksReminder />
            <ChanceStrip />
        }
        .into_any()
    }

    fn forces(&self) -> AnyView {
        view! { <div class="halves">{Side::ALL.map(|side| view! { <ForceList side /> })}</div> }.into_any()
    }

    fn place_actions(&self, subject: Subject) -> AnyView {
        let is_untouched = use_game().is_untouched;
        match subject {
            Subject::Unit(side, unit) => view! { <UnitActions side unit /> }.into_any(),
            Subject::Counter(id) => view! { <UnitActions side=id.side unit=UnitId::of_counter(id) /> }.into_any(),
            Subject::Square(square) => view! { <EarthworkFaces square /> }.into_any(),
            Subject::Terrain(place) => view! {
                <Show when=move || is_untouched.get()>
                    <TileChoices place />
                </Show>
            }
            .into_any(),
            _ => ().into_any(),
        }
    }

    fn corrections(&self) -> AnyView {
        view! { <TurnCorrections /> }.into_any()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum BelleEpoqueDialog {
    Force(Side),
    Squares(Side),
    Secrets(Side),
    ChanceCard,
    Tiles,
    Strengths,
    ChanceDeck,
}

impl From<BelleEpoqueDialog> for Dialog {
    fn from(dialog: BelleEpoqueDialog) -> Dialog {
        Dialog::System(SystemDialog::BelleEpoque(dialog))
    }
}

impl BelleEpoqueDialog {
    pub(crate) fn view(self) -> AnyView {
        match self {
            BelleEpoqueDialog::Force(side) => view! { <ForceDialog side /> }.into_any(),
            BelleEpoqueDialog::Squares(side) => view! { <SquaresDialog side /> }.into_any(),
            BelleEpoqueDialog::Secrets(side) => view! { <SecretsDialog side /> }.into_any(),
            BelleEpoqueDialog::ChanceCard => view! { <ChanceCardDialog /> }.into_any(),
            BelleEpoqueDialog::Tiles => view! { <TilesDialog /> }.into_any(),
            BelleEpoqueDialog::Strengths => view! { <StrengthsDialog /> }.into_any(),
            BelleEpoqueDialog::ChanceDeck => view! { <ChanceDeckDialog /> }.into_any(),
        }
    }
}
