//! Drawing a table by hand: the map stays in view, over or beside the tools for whatever is picked.

mod fields;
mod palette;
mod sheet;
mod tracing;

pub(super) use tracing::provide_tracing;

use super::footer::UndoAndRedo;
use crate::browser::device;
use crate::map::Zoom;
use crate::rules::geometry::{Ruler, Spot};
use crate::rules::system::Command;
use crate::rules::terrain::{Ground, GroundEdit, Landscape, MapId, Survey, Thing, WayId, WayKind};
use crate::ui::context::{MapView, Select, SessionContext, memo, use_game, use_map_view, use_router, use_session};
use crate::ui::pages::Screen;
use crate::ui::route::Tab;
use crate::ui::widgets::{BoundChoice, Look, MainButton};
use fields::ThingFields;
use leptos::prelude::*;
use palette::Palette;
use sheet::DrawingSheet;

/// What the next tap on the map does.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Picking,
    /// It puts what is picked there.
    Placing,
    /// It gives a new way its first point, or its second.
    Starting(WayKind, Option<Spot>),
    /// It adds a point to the end of a way.
    Extending(WayId),
}

#[derive(Clone, Copy)]
struct Drawing {
    session: SessionContext,
    view: MapView,
    ground: Memo<Ground>,
    landscape: Landscape,
    ruler: Memo<Ruler>,
    /// Nothing once it has left the table.
    picked: Memo<Option<Thing>>,
    /// Which point of a way is picked, from 0.
    point: RwSignal<usize>,
    mode: RwSignal<Mode>,
    zoom: RwSignal<Zoom>,
}

fn use_drawing() -> Drawing {
    expect_context()
}

impl Drawing {
    fn survey<T>(self, read: impl FnOnce(Survey) -> T) -> T {
        read(Survey { ground: &self.ground.read(), landscape: self.landscape })
    }

    /// Whatever it adds is picked. Says whether it was taken.
    fn edit(self, edit: GroundEdit) -> bool {
        let command = Command::Draw { map: self.view.shown.get_untracked(), edit: edit.clone() };
        let is_taken = self.session.act(|session| session.send(command));
        match edit.addition_to(&self.ground.read_untracked()) {
            _ if !is_taken => {}
            Some(added) => self.pick(Some(added)),
            None if matches!(edit, GroundEdit::Remove(_) | GroundEdit::Clear) => self.pick(None),
            None => {}
        }
        is_taken
    }

    fn pick(self, thing: Option<Thing>) {
        device::leave_field();
        self.view.drawn.set(thing);
        self.point.set(0);
        self.mode.set(Mode::Picking);
    }

    /// Of a way, this is its picked point.
    fn place(self) -> Option<Spot> {
        match self.picked.get()? {
            Thing::Way(id) => self.ground.read().ways.get(id)?.course.place_or_last(self.point.get()),
            thing => self.ground.read().place_of(thing),
        }
    }

    fn put_at(self, to: Spot) {
        let edit = self.picked.get_untracked().and_then(|thing| match thing {
            Thing::Way(id) => {
                let way = self.ground.read_untracked().ways.get(id)?.with_point_at(self.point.get_untracked(), to);
                Some(GroundEdit::SetWay(id, way))
            }
            _ => self.ground.read_untracked().moving(thing, to),
        });
        edit.into_iter().for_each(|edit| _ = self.edit(edit));
    }
}

#[component]
pub(super) fn DrawingPage() -> impl IntoView {
    let (router, game, view) = (use_router(), use_game(), use_map_view());
    // A board of tiles is never drawn, and neither is a table once it is fought over.
    let landscape = game.current.read_untracked().surveyed(MapId::default(), |survey| survey.landscape);
    Effect::new(move || {
        if landscape.is_none() || !game.can_play || !game.current.read().is_table_open(view.shown.get()) {
            router.replace(game.route(Tab::Map));
        }
    });
    let landscape = landscape?;
    let ground =
        game.current.select(move |it| it.surveyed(view.shown.get(), |it| it.ground.clone()).unwrap_or_default());
    let drawing = Drawing {
        session: use_session(),
        view,
        ground,
        landscape,
        ruler: game.current.select(|game| game.options().ruler()),
        picked: ground.select(move |ground| view.drawn.get().filter(|&thing| ground.place_of(thing).is_some())),
        point: RwSignal::new(0),
        mode: RwSignal::new(Mode::Picking),
        zoom: RwSignal::default(),
    };
    provide_context(drawing);
    on_cleanup(move || _ = view.drawn.try_set(None));
    Effect::watch(move || view.shown.get(), move |_, _, _| drawing.pick(None), false);

    let mode = memo(move |_| match drawing.mode.get() {
        Mode::Extending(_) | Mode::Placing if drawing.picked.get().is_none() => Mode::Picking,
        mode => mode,
    });
    let label = move || match (mode.get(), drawing.picked.get()) {
        (Mode::Extending(_), _) => "That is its end",
        (Mode::Starting(..) | Mode::Placing, _) => "Never mind",
        (Mode::Picking, Some(_)) => "Done with this",
        (Mode::Picking, None) => "Done drawing",
    };
    let go_on = move || match (mode.get_untracked(), drawing.picked.get_untracked()) {
        (Mode::Picking, None) => router.replace(game.route(Tab::Map)),
        (Mode::Picking | Mode::Extending(_), _) => drawing.pick(None),
        _ => drawing.mode.set(Mode::Picking),
    };
    let bar = move || {
        view! {
            <UndoAndRedo />
            <MainButton label on_press=go_on />
        }
    };

    let tools = move || {
        view! {
            <TableChoice />
            <sheet::ZoomToPicked />
        }
    };
    let pane = memo(move |_| (drawing.picked.get(), mode.get() == Mode::Picking));
    let pane_view = move || match pane.get() {
        (_, false) => view! { <palette::WhereToTap /> }.into_any(),
        (Some(thing), true) => view! { <ThingFields thing /> }.into_any(),
        (None, true) => view! { <Palette /> }.into_any(),
    };
    Effect::watch(move || pane.get(), |_, _, _| window().scroll_to_with_x_and_y(0.0, 0.0), false);
    Some(view! {
        <Screen title="Draw the table" class="game drawing" back=(game.route(Tab::Map), "Back to the game") tools bar>
            <div class="chart">
                <DrawingSheet mode />
            </div>
            <div class="pane">{pane_view}</div>
        </Screen>
    })
}

/// Where a game has several tables that can still be drawn.
#[component]
fn TableChoice() -> impl IntoView {
    let (game, shown) = (use_game(), use_map_view().shown);
    let mut maps = game.system.profile().maps.to_vec();
    maps.retain(|(map, _)| game.current.read_untracked().is_table_open(*map));
    let maps = StoredValue::new(maps);
    let options = move || maps.get_value().into_iter().map(|(map, name)| (map, name.into())).collect();
    let has_several = game.system.profile().maps.len() > 1;
    has_several.then(|| view! { <BoundChoice label="Table" look=Look::Dropdown options to=shown /> })
}
