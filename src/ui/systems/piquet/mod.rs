//! Piquet at the table.

use crate::ui::widgets::{CommandButton, LatestNews, Then};
use leptos::prelude::*;
mod banks;
mod calculator;
mod dashboard;
mod edit;
mod forces;
mod options;
mod set_up;
mod unit_base;

pub(crate) use calculator::CalculatorsPage;

use super::{MainAction, SystemDialog, SystemScreens};
use crate::map::Subject;
use crate::rules::counters::CounterId;
use crate::rules::piquet::{Calculator, Command, GroupId, OfficerId, PiquetGame, TestKind, UnitId, short_forms};
use crate::rules::rulebook::Grid;
use crate::rules::scenario::{BattleStage, Playable};
use crate::rules::side::Side;
use crate::rules::system::{self, Game};
use crate::ui::context::{GameContext, Select, use_game};
use crate::ui::dialogs::Dialog;
use crate::ui::route::{Route, Tab};
use banks::ArmyMorale;
use calculator::{CalculatorDialog, FireButton};
use dashboard::{ObjectiveInPlay, PlayCorrections, TurnDashboard};
use edit::ScenarioEditor;
use forces::{BothArmies, OfficerDialog, UnitDialog};
use options::{AcadDeckDialog, BeadRollsDialog, ModifiersDialog, PiquetCards, PiquetOptions, SequenceDeckDialog};
use set_up::{ForcingCard, SetUpSteps};

pub(crate) struct PiquetScreens;

#[derive(Clone, Copy)]
pub(super) struct PiquetContext {
    pub(super) game: Memo<PiquetGame>,
    /// The command group picked to deploy next, until the game moves on.
    pub(super) picked_group: RwSignal<Option<GroupId>>,
    pub(super) calculator: RwSignal<Calculator>,
    /// The units that have been in a test, the latest last.
    pub(super) recent: RwSignal<Vec<(Side, UnitId)>>,
}

pub(super) fn use_piquet() -> PiquetContext {
    expect_context()
}

/// Goes back to the top of the page, where the next thing to do is, whenever the game moves on.
fn scroll_up_when<T: Clone + Send + Sync + 'static>(progress: Memo<T>) {
    Effect::watch(move || progress.get(), |_, _, _| window().scroll_to_with_x_and_y(0.0, 0.0), false);
}

impl SystemScreens for PiquetScreens {
    fn about_own_armies(&self) -> &'static str {
        "Each formation is a command group. Beads that the list leaves out are rolled."
    }

    fn options(&self) -> AnyView {
        view! { <PiquetOptions /> }.into_any()
    }

    fn cut_outs(&self) -> Option<fn() -> AnyView> {
        Some(|| view! { <PiquetCards /> }.into_any())
    }

    fn own_page(&self) -> Option<(Route, &'static str)> {
        Some((Route::Calculators, "Calculators"))
    }

    fn provide_context(&self, game: GameContext) {
        let Some(game) = game.narrowed(|game| if let Game::Piquet(own) = game { Some(&**own) } else { None }) else {
            return;
        };
        let (picked_group, deployable) =
            (RwSignal::new(None), game.select(|game| (game.deployer(), game.deployable())));
        Effect::watch(move || deployable.get(), move |_, _, _| picked_group.set(None), false);
        let calculator = RwSignal::new(Calculator::new(TestKind::Fire, Side::South, None));
        provide_context(PiquetContext { game, picked_group, calculator, recent: RwSignal::default() });
    }

    fn set_up(&self) -> AnyView {
        view! { <SetUpSteps /> }.into_any()
    }

    fn editor(&self) -> AnyView {
        view! { <ScenarioEditor /> }.into_any()
    }

    fn dashboard(&self) -> AnyView {
        view! { <TurnDashboard /> }.into_any()
    }

    fn standing(&self, side: Side) -> AnyView {
        view! { <ArmyMorale side /> }.into_any()
    }

    fn key(&self) -> Grid {
        short_forms()
    }

    /// In play, the dashboard has the news itself.
    fn strip(&self) -> AnyView {
        let game = use_game();
        let has_news = move || match game.stage.get() {
            BattleStage::SetUp => true,
            BattleStage::Fighting => game.tab.get() != Tab::Battle,
            BattleStage::Decided => false,
        };
        view! {
            <Show when=has_news>
                <LatestNews />
            </Show>
            <ForcingCard />
        }
        .into_any()
    }

    /// A deployment is of whichever group the player has picked.
    fn main_action(&self) -> Signal<Option<MainAction>> {
        let PiquetContext { game, picked_group, .. } = use_piquet();
        Signal::derive(move || {
            let Some(Command::Deploy { zone, .. }) = game.read().next() else { return None };
            Some(MainAction::Send(Command::Deploy { group: picked_group.get()?, zone }.into()))
        })
    }

    fn forces(&self) -> AnyView {
        view! { <BothArmies /> }.into_any()
    }

    fn command_for_a_tap(&self) -> Callback<Subject, Option<system::Command>> {
        let PiquetContext { game, picked_group, .. } = use_piquet();
        Callback::new(move |subject| {
            let Subject::Zone(zone) = subject else { return None };
            let game = game.read();
            game.choose_zone(zone, picked_group.get()).filter(|_| game.question_about(zone).is_none()).map(Into::into)
        })
    }

    fn place_actions(&self, subject: Subject) -> AnyView {
        let stage = use_game().stage;
        match subject {
            Subject::Zone(zone) => view! {
                <CommandButton
                    command=Command::Claim(zone)
                    label=format!("There is, so claim {zone}")
                    class="primary"
                    then=Then::CloseDialog
                />
            }
            .into_any(),
            Subject::Objective(id) => view! {
                <Show when=move || stage.get() == BattleStage::Fighting>
                    <ObjectiveInPlay id />
                </Show>
            }
            .into_any(),
            _ => ().into_any(),
        }
    }

    fn action_between(&self, firer: CounterId, target: CounterId) -> Option<AnyView> {
        Some(view! { <FireButton firer target /> }.into_any())
    }

    fn corrections(&self) -> AnyView {
        view! { <PlayCorrections /> }.into_any()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PiquetDialog {
    Calculator,
    Unit(Side, UnitId),
    Officer(Side, OfficerId),
    AcadDeck,
    SequenceDeck,
    BeadRolls,
    Modifiers,
    OwnModifiers,
    OwnCards,
}

impl From<PiquetDialog> for Dialog {
    fn from(dialog: PiquetDialog) -> Dialog {
        Dialog::System(SystemDialog::Piquet(dialog))
    }
}

impl PiquetDialog {
    pub(crate) fn view(self) -> AnyView {
        match self {
            PiquetDialog::Calculator => view! { <CalculatorDialog /> }.into_any(),
            PiquetDialog::Unit(side, id) => view! { <UnitDialog side id /> }.into_any(),
            PiquetDialog::Officer(side, id) => view! { <OfficerDialog side id /> }.into_any(),
            PiquetDialog::AcadDeck => view! { <AcadDeckDialog /> }.into_any(),
            PiquetDialog::SequenceDeck => view! { <SequenceDeckDialog /> }.into_any(),
            PiquetDialog::BeadRolls => view! { <BeadRollsDialog /> }.into_any(),
            PiquetDialog::Modifiers => view! { <ModifiersDialog /> }.into_any(),
            PiquetDialog::OwnModifiers => view! { <options::OwnModifiersDialog /> }.into_any(),
            PiquetDialog::OwnCards => view! { <options::OwnCardsDialog /> }.into_any(),
        }
    }
}
