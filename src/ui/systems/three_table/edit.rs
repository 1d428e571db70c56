//! Locks, rolls and choices for the parts of one table.

use super::use_encounter;
use crate::map::Subject;
use crate::rules::army::{ArmyList, Temperament};
use crate::rules::name::Name;
use crate::rules::side::Side;
use crate::rules::terrain::PieceId;
use crate::rules::three_table::{Edit, Feature, Headquarters, Part, Pattern, Piece, Sector, groups};
use crate::rules::words::{capital, count};
use crate::ui::battle::CommandButton;
use crate::ui::context::{Binding, Select, bind, latest_some, memo, use_dialogs, use_game, use_map_view, use_session};
use crate::ui::dialogs::place_dialog;
use crate::ui::systems::editing::{EditingHint, PartRow};
use crate::ui::widgets::{
    ActionRow, BoundCheckbox, Checkbox, Choice, DoneButton, KeyedList, Look, Modal, Panel, Show, labelled,
};
use itertools::Itertools;
use leptos::prelude::*;

#[component]
pub(crate) fn TableEditor() -> impl IntoView {
    let shown = use_map_view().shown;
    let sector = memo(move |_| Sector::from(shown.get()));
    view! {
        <EditingHint hint="Drag a piece to move it. A rolled piece stays in its zone, unless you draw the table." />
        {move || {
            view! {
                <TerrainParts sector=sector.get() />
                {Side::ALL.map(|side| view! { <SideParts side sector=sector.get() /> })}
            }
        }}
    }
}

#[component]
fn TerrainParts(sector: Sector) -> impl IntoView {
    let game = use_encounter();
    let pieces = game.select(move |game| game.table(sector).rolled.indices().collect::<Vec<_>>());
    let title = move |id: PieceId| {
        game.select(move |game| game.table(sector).rolled.get(id).map(Piece::title).unwrap_or_default())
    };
    let detail = game.select(move |game| match game.table(sector).is_drawn() {
        true => "Drawn by hand. Unlock it to roll a new one".to_owned(),
        false => "All three pieces, and who lays them".into(),
    });
    view! {
        <Panel title=format!("{sector} table")>
            <PartRow game part=move || Part::Table(sector) detail="Its terrain, divisions and their commanders" />
            <PartRow game part=move || Part::Terrain(sector) detail />
            <KeyedList each=move || pieces.get() key=|id| *id let:id>
                <PartRow
                    game
                    part=move || Part::Piece(sector, id)
                    detail=title(id)
                    choose=place_dialog(Subject::Terrain(id))
                />
            </KeyedList>
        </Panel>
    }
}

#[component]
fn SideParts(side: Side, sector: Sector) -> impl IntoView {
    let (context, game) = (use_game(), use_encounter());
    let troops = game.select(move |game| {
        let force = game.table(sector).force(side);
        let names: Vec<String> = groups(force).map(|group| game.home_name(group.first.id)).collect();
        format!("{}: {}", count(force.units.len(), "unit"), names.join(", "))
    });
    let choose_division = move || view! { <DivisionDialog side sector /> };
    let commander = move |headquarters: Headquarters| {
        let detail = game.select(move |game| capital(game.commander(side, headquarters).1.name()));
        let choose = move || view! { <CommanderDialog side headquarters /> };
        view! { <PartRow game part=move || Part::Commander(side, headquarters) detail choose /> }
    };
    view! {
        <Panel title=move || context.name(side) colour=move || context.colour(side)>
            <PartRow game part=move || Part::Division(side, sector) detail=troops choose=choose_division />
            {[Headquarters::Division(sector), Headquarters::Corps].map(commander)}
        </Panel>
    }
}

#[component]
fn CommanderDialog(side: Side, headquarters: Headquarters) -> impl IntoView {
    let button = move |temperament: Temperament| {
        let command = Edit::ChooseCommander { side, headquarters, temperament };
        view! { <CommandButton command label=capital(temperament.name()) /> }
    };
    view! {
        <Modal title="Choose a commander">
            <div class="row even">{Temperament::ALL.map(button)}</div>
        </Modal>
    }
}

#[component]
fn DivisionDialog(side: Side, sector: Sector) -> impl IntoView {
    let (session, now) = (use_session(), use_encounter().select(move |it| it.table(sector).pattern(side)));
    let choose = move |pattern| session.send(Edit::ChooseDivision { side, sector, pattern });
    let set_kind = move |kind: Option<u8>| choose(Pattern { kind: kind.unwrap_or_default(), ..now.get() });
    let pattern = bind(move || now.get(), choose);
    let is_listed = use_encounter().select(move |it| it.table(sector).divisions[side].is_listed);
    view! {
        <Modal title="Choose a division" class="tall" foot=DoneButton>
            <OwnDivisions side sector />
            <h3>"Of the post"</h3>
            <Choice
                label="Division"
                look=Look::Radios
                options=|| (0..).map(Some).zip(Pattern::row_names()).collect()
                value=move || Some(now.get().kind).filter(|_| !is_listed.get())
                on_change=set_kind
            />
            <BoundCheckbox label="With a light battalion" to=pattern.field(|it| &mut it.light_battalion) />
            <Show when=move || now.get().has_cavalry()>
                <BoundCheckbox label="The cavalry is heavy" to=pattern.field(|it| &mut it.heavy) />
            </Show>
        </Modal>
    }
}

/// Each division of each of the player's armies.
#[component]
fn OwnDivisions(side: Side, sector: Sector) -> impl IntoView {
    let dialogs = use_dialogs();
    let divisions = use_session().with_untracked(|session| {
        let armies = session.settings().belongings.armies();
        armies.flat_map(|army| army.divisions().into_iter().map(|it| (army.name.clone(), it))).collect::<Vec<_>>()
    });
    let button = move |(army, division): (Name, ArmyList)| {
        let names = [&division.name, &army].into_iter().filter(|name| !name.is_empty()).dedup().join(", ");
        let (name, summary) = (format!("Use {names}"), division.summary());
        let field =
            move || dialogs.send_and_close(Edit::FieldDivision { side, sector, division: division.clone().into() });
        view! { <ActionRow title=names detail=summary label="Use" name on_press=field /> }
    };
    (!divisions.is_empty()).then(|| {
        view! {
            <h3>"Of your own"</h3>
            <div>{divisions.into_iter().map(button).collect_view()}</div>
        }
    })
}

/// Ways to choose a piece outright.
#[component]
pub(crate) fn PieceChoices(sector: Sector, id: PieceId) -> impl IntoView {
    let (session, encounter) = (use_session(), use_encounter());
    let piece = latest_some(move || encounter.read().table(sector).rolled.get(id).cloned())?;
    let choose =
        move |feature, zone, detail| session.send(Edit::ChoosePiece { sector, piece: id, feature, zone, detail });
    let replace = move |feature, zone| choose(feature, zone, piece.get().usual_detail(feature, zone));
    let (feature, zone) = (move || piece.read().feature, move || piece.read().zone);
    let set_objective =
        move |is_objective: bool| session.send(Edit::ChooseObjective { sector, piece: id, is_objective });
    let objective = move || {
        view! {
            <Checkbox checked=move || piece.read().objective on_change=set_objective>
                "An objective"
            </Checkbox>
        }
    };
    Some(view! {
        <Choice
            label="Piece"
            look=Look::Dropdown
            options=|| labelled(Feature::ALL)
            value=feature
            on_change=move |to| replace(to, zone())
        />
        <Choice label="Zone" options=|| labelled(1..=6) value=zone on_change=move |to| replace(feature(), to) />
        <Show when=move || feature().is_waterway()>
            <Choice
                label="Runs to zone"
                options=|| labelled(1..=6)
                value=move || piece.read().runs_to
                on_change=move |to| choose(feature(), zone(), to)
            />
        </Show>
        <Show when=move || feature() == Feature::Village fallback=objective>
            <Choice
                label="Buildings"
                options=|| labelled(2..=3)
                value=move || piece.read().buildings
                on_change=move |to| choose(feature(), zone(), to)
            />
        </Show>
    })
}
