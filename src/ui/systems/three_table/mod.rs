//! The Three Table Battle at the table.

use leptos::prelude::*;
mod dashboard;
mod edit;
mod forces;
mod names;
mod set_up;

use super::house_rules::Switches;
use super::{MainAction, SystemDialog, SystemScreens};
use crate::map::Subject;
use crate::rules::rulebook::{Grid, row};
use crate::rules::scenario::BattleStage;
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::rules::three_table::{Headquarters, Options, Sector, Switch, ThreeTableGame};
use crate::ui::context::{GameContext, OwnOptions, Select, use_game, use_map_view};
use crate::ui::dialogs::Dialog;
use crate::ui::route::Tab;
use crate::ui::widgets::Panel;
use dashboard::{BattleCorrections, BattleDashboard, BattleStrip, PointsScored, TableObjective};
use edit::{CommanderDialog, DivisionDialog, PieceChoices, TableEditor};
use forces::BothCorps;
use names::NamesDialog;
use set_up::TableBriefing;

pub(crate) struct ThreeTableScreens;

pub(super) fn use_encounter() -> Memo<ThreeTableGame> {
    expect_context()
}

impl SystemScreens for ThreeTableScreens {
    fn about_own_armies(&self) -> &'static str {
        "A corps’s divisions go West, Centre and East. A lone one takes the Centre, or choose its table under Edit."
    }

    fn options(&self) -> AnyView {
        let options = OwnOptions::<Options>::from_context();
        view! {
            <Panel title="House rules">
                <Switches
                    all=&Switch::ALL
                    on=options.current.select(|it| it.switches.clone())
                    on_change=move |on| options.change(|it| it.switches = on)
                />
            </Panel>
        }
        .into_any()
    }

    fn provide_context(&self, game: GameContext) {
        if let Some(encounter) =
            game.narrowed(|game| if let Game::ThreeTable(own) = game { Some(&**own) } else { None })
        {
            provide_context(encounter);
        }
    }

    fn set_up(&self) -> AnyView {
        view! { <TableBriefing /> }.into_any()
    }

    fn editor(&self) -> AnyView {
        view! { <TableEditor /> }.into_any()
    }

    fn dashboard(&self) -> AnyView {
        view! { <BattleDashboard /> }.into_any()
    }

    fn standing(&self, side: Side) -> AnyView {
        view! { <PointsScored side /> }.into_any()
    }

    fn key(&self) -> Grid {
        vec![
            row(&["On the screen", "Meaning"]),
            row(&[
                "pts",
                "Each objective held scores its worth, which is 2 unless you drew it otherwise, and 1 is scored for each enemy unit lost. The higher score wins the battle.",
            ]),
            row(&["Units", "Tap one when it is lost, and again to bring it back."]),
            row(&[
                "Re-roll, ×2",
                "What the corps commander can give once in each turn: a re-roll, and a doubled move. Tap one when it is used.",
            ]),
            row(&["Turn 4", "Events are rolled in the Centre, and whatever they sent reaches a flank."]),
            row(&["Turn 10", "It is played if 2D6 come to more than all the units lost."]),
        ]
    }

    fn strip(&self) -> AnyView {
        view! { <BattleStrip /> }.into_any()
    }

    /// A result is read before the next table appears.
    fn main_action(&self) -> Signal<Option<MainAction>> {
        let (game, encounter) = (use_game(), use_encounter());
        Signal::derive(move || {
            let is_on_result = game.stage.get() == BattleStage::Decided && game.tab.get() == Tab::Battle;
            let next = encounter.read().upcoming().filter(|_| is_on_result)?;
            Some(MainAction::Visit { label: format!("On to the {next} table"), tab: Tab::Map })
        })
    }

    fn forces(&self) -> AnyView {
        view! { <BothCorps /> }.into_any()
    }

    fn map_notes(&self) -> Option<AnyView> {
        Some(self.set_up())
    }

    fn place_actions(&self, subject: Subject) -> AnyView {
        let (game, encounter, sector) =
            (use_game(), use_encounter(), Sector::from(use_map_view().shown.get_untracked()));
        let contested = encounter.select(move |encounter| {
            let is_fought = encounter.battle().is_some_and(|battle| battle.sector == sector);
            encounter.table(sector).objective_at(subject.thing()?).filter(|_| is_fought)
        });
        let rolled = move |id| {
            view! {
                <Show when=move || game.is_untouched.get() && encounter.read().table(sector).drawn.is_none()>
                    <PieceChoices sector id />
                </Show>
            }
        };
        view! {
            {move || contested.get().map(|id| view! { <TableObjective id /> })}
            {if let Subject::Terrain(id) = subject { Some(rolled(id)) } else { None }}
        }
        .into_any()
    }

    fn corrections(&self) -> AnyView {
        view! { <BattleCorrections /> }.into_any()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ThreeTableDialog {
    Commander(Side, Headquarters),
    Division(Side, Sector),
    Names,
}

impl From<ThreeTableDialog> for Dialog {
    fn from(dialog: ThreeTableDialog) -> Dialog {
        Dialog::System(SystemDialog::ThreeTable(dialog))
    }
}

impl ThreeTableDialog {
    pub(crate) fn view(self) -> AnyView {
        match self {
            ThreeTableDialog::Commander(side, headquarters) => {
                view! { <CommanderDialog side headquarters /> }.into_any()
            }
            ThreeTableDialog::Division(side, sector) => view! { <DivisionDialog side sector /> }.into_any(),
            ThreeTableDialog::Names => view! { <NamesDialog /> }.into_any(),
        }
    }
}
