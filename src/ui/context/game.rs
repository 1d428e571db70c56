//! The game on the screen.

use super::router::use_router;
use super::select::{Select, latest};
use super::session::use_session;
use crate::rules::dice::tray::Handful;
use crate::rules::scenario::BattleStage;
use crate::rules::side::{Colour, Side, Sides};
use crate::rules::system::{Game, System};
use crate::save::library::GameId;
use crate::session::Session;
use crate::ui::route::{Route, Tab};
use leptos::prelude::*;
#[derive(Clone, Copy)]
pub(crate) struct GameContext {
    pub(crate) id: GameId,
    pub(crate) system: System,
    /// It is not a briefing.
    pub(crate) can_play: bool,
    pub(crate) current: Memo<Game>,
    pub(crate) title: Memo<String>,
    pub(crate) tab: Memo<Tab>,
    pub(crate) stage: Memo<BattleStage>,
    pub(crate) is_untouched: Memo<bool>,
    pub(crate) names: Memo<Sides<String>>,
    colours: Memo<Sides<Colour>>,
    /// What the dice tray rolls.
    pub(crate) handful: RwSignal<Handful>,
    /// The side whose briefing the print page shows. It is forgotten when that page is left.
    pub(crate) briefed: RwSignal<Option<Side>>,
}

/// Nothing if that game is not the open one.
pub(crate) fn provide_game(id: GameId) -> Option<GameContext> {
    let (session, route) = (use_session(), use_router().route);
    let read = move |session: &Session| session.game().filter(|_| session.open_id() == Some(id)).cloned();
    let first = session.with_untracked(read)?;
    let system = first.system();
    let current = latest(first, move || session.with(read));
    let game = GameContext {
        id,
        system,
        can_play: session.with_untracked(Session::can_play),
        current,
        title: latest(String::new(), move || session.with(|session| Some(session.saved()?.name.clone()))),
        tab: latest(Tab::Battle, move || if let Route::Game(_, tab) = route.get() { Some(tab) } else { None }),
        stage: current.select(Game::stage),
        is_untouched: current.select(Game::is_untouched),
        names: latest(Sides::default(), move || session.with(|session| Some(session.side_names()?.map(String::from)))),
        colours: current.select(Game::colours),
        handful: RwSignal::new(Handful { count: 2, sides: 6 }),
        briefed: RwSignal::new(None),
    };
    provide_context(game);
    Some(game)
}

pub(crate) fn use_game() -> GameContext {
    expect_context()
}

impl GameContext {
    pub(crate) fn name(self, side: Side) -> String {
        self.names.read()[side].clone()
    }

    pub(crate) fn colour(self, side: Side) -> Colour {
        self.colours.read()[side]
    }

    /// Classes for something that takes a side's colour.
    pub(crate) fn tinted(self, class: &str, side: Side) -> String {
        format!("{class} {}", self.colour(side))
    }

    pub(crate) fn route(self, tab: Tab) -> Route {
        Route::Game(self.id, tab)
    }

    /// The game as its own system's type, or nothing if it is of another.
    pub(crate) fn narrowed<G: Clone + PartialEq + Send + Sync + 'static>(
        self,
        own: fn(&Game) -> Option<&G>,
    ) -> Option<Memo<G>> {
        let first = own(&self.current.read_untracked())?.clone();
        Some(latest(first, move || own(&self.current.read()).cloned()))
    }
}
