//! The counters on the map that is shown, and what the player has in his hand. None of it is saved.

use super::game::GameContext;
use super::map_view::{MapView, use_map_view};
use super::select::{Select, memo};
use super::session::{SessionContext, use_session};
use crate::map::{is_in_play, scene_on};
use crate::rules::battle::UnitId;
use crate::rules::counters::{End, Hand, Landmark, Measurement, Scene, Step, destinations};
use crate::rules::geometry::{Edge, Point};
use crate::rules::scenario::BattleCommand;
use crate::rules::side::Side;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct Counters {
    session: SessionContext,
    game: GameContext,
    view: MapView,
    wanted: RwSignal<Hand>,
    /// It lets go of a counter that has left the table.
    pub(crate) hand: Memo<Hand>,
    pub(crate) scene: Memo<Option<Scene>>,
    pub(crate) landmarks: Memo<Vec<Landmark>>,
    pub(crate) can_move: Memo<bool>,
    /// A counter takes its whole formation with it.
    pub(crate) is_whole: RwSignal<bool>,
    pub(crate) measurement: Memo<Option<Measurement>>,
}

pub(crate) fn provide_counters(game: GameContext) {
    let (view, wanted) = (use_map_view(), RwSignal::new(Hand::Empty));
    let scene = game.current.select(move |current| scene_on(current, view.shown.get()));
    let landmarks = game.select(move |game| game.landmarks(game.battle_on(view.shown.get())));
    let can_move = game.current.select(move |current| game.can_play && is_in_play(current, view.shown.get()));
    let is_there = move |id| scene.read().as_ref().is_some_and(|scene| scene.find(id).is_some());
    let hand = memo(move |_| match wanted.get() {
        Hand::Aiming(id) | Hand::Holding(id) if !can_move.get() || !is_there(id) => Hand::Empty,
        Hand::Measuring(ends) => {
            Hand::Measuring(ends.map(|end| end.filter(|&end| !matches!(end, End::Counter(id) if !is_there(id)))))
        }
        hand => hand,
    });
    let measurement = hand.select(move |hand| {
        let [from, to] = hand.ruler()?;
        scene.read().as_ref()?.measure(from?, to?, &landmarks.read())
    });
    let counters = Counters {
        session: use_session(),
        game,
        view,
        wanted,
        hand,
        scene,
        landmarks,
        can_move,
        is_whole: RwSignal::new(false),
        measurement,
    };
    Effect::watch(
        move || (game.tab.get(), game.stage.get(), view.shown.get(), view.hides_troops.get()),
        move |_, _, _| counters.let_go(),
        false,
    );
    provide_context(counters);
}

pub(crate) fn use_counters() -> Counters {
    expect_context()
}

impl Counters {
    pub(crate) fn set(self, hand: Hand) {
        self.wanted.set(hand);
    }

    pub(crate) fn let_go(self) {
        self.set(Hand::Empty);
    }

    /// With its side.
    pub(crate) fn name(self, id: UnitId) -> String {
        let name = self.game.current.read().scenario().map(|game| game.unit_name(id)).unwrap_or_default();
        format!("{} {name}", self.game.name(id.side()))
    }

    /// Those that move with it, and itself.
    pub(crate) fn party(self, id: UnitId) -> Vec<UnitId> {
        self.scene.read().as_ref().map(|scene| scene.party(id, self.is_whole.get())).unwrap_or_default()
    }

    pub(crate) fn destinations(self) -> Vec<(Point, String)> {
        let game = self.game.current.read();
        game.scenario().map(|game| destinations(game, game.battle_on(self.view.shown.get()))).unwrap_or_default()
    }

    /// The table's edge that is at this edge of the screen.
    pub(crate) fn edge_at(self, on_screen: Edge) -> Edge {
        if self.view.facing.get() == Side::South { on_screen } else { on_screen.opposite() }
    }

    pub(crate) fn step(self, id: UnitId, step: Step) {
        let moves = self.scene.read().as_ref().map(|scene| scene.moves(id, &self.party(id), step)).unwrap_or_default();
        if self.hand.get().ruler().is_none() {
            self.set(Hand::Holding(id));
        }
        if !moves.is_empty() {
            self.session.send(BattleCommand::Move(moves));
        }
    }

    /// By a tap or a drag. It stays in hand only if it may need turning.
    pub(crate) fn put(self, id: UnitId, place: Point) {
        self.step(id, Step::To(place));
        if self.hand.get().counter().is_some() && !self.has_facings() {
            self.let_go();
        }
    }

    pub(crate) fn has_facings(self) -> bool {
        self.scene.read().as_ref().is_some_and(|scene| scene.battlefield.has_facings)
    }

    pub(crate) fn tap_counter(self, id: UnitId) {
        self.set(self.hand.get().after_a_tap_on(id));
    }

    pub(crate) fn tap_place(self, place: Point) {
        let snapped = |scene: &Scene| (scene.battlefield.snap(place), scene.counter_size.x / 4.0);
        let Some((place, stray)) = self.scene.read().as_ref().map(snapped) else { return };
        match self.hand.get() {
            Hand::Aiming(id) => self.put(id, place),
            hand => self.set(hand.after_a_tap_at(place, stray)),
        }
    }
}
