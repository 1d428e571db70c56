//! Belle Epoque's options.

use super::secrets::SecrecyCheckbox;
use super::stand_ins::{ChanceDeckDialog, StrengthsDialog};
use super::tiles::{TilePicture, TilesDialog};
use crate::rules::belle_epoque::{ChanceCard, Layout, MostUnits, Options, ReserveRoll, Size, Switch};
use crate::rules::side::Side;
use crate::ui::context::{Binding, GameContext, OwnOptions, Select};
use crate::ui::dialogs::DialogButton;
use crate::ui::systems::house_rules::{StandIns, Switches};
use crate::ui::widgets::{BoundChoice, BoundStepper, Choice, Panel, PlayingCard, Show, labelled, side_or};
use leptos::prelude::*;

#[component]
pub(crate) fn BattleOptions() -> impl IntoView {
    let options = OwnOptions::<Options>::from_context();
    let (current, names) = (options.current, options.shared.side_names());
    let game = use_context::<GameContext>();
    // No size stands for the series.
    let sizes = || {
        let sizes = labelled(Size::ALL).into_iter().map(|(size, name)| (Some(size), name));
        sizes.chain([(None, "Series of three".into())]).collect()
    };
    let attackers = move || side_or("Diced", &names.read());
    let most = move |label: &'static str, of: fn(&mut MostUnits) -> &mut u8| {
        view! { <BoundStepper label range=0..=30 to=options.field(move |it| of(it.most.insert(it.most()))) /> }
    };
    view! {
        <Panel title="The battle">
            <Choice
                label="Size"
                options=sizes
                value=move || current.with(|it| (!it.series).then_some(it.size))
                on_change={move |size: Option<Size>| {
                    options.change(|it| (it.series, it.size) = (size.is_none(), size.unwrap_or_default()))
                }}
            />
            <Show when=move || {
                current.read().size == Size::Fitted
            }>
                {most("Most infantry a side", |it| &mut it.infantry)}
                {most("Most machine guns a side", |it| &mut it.machine_guns)}
                {most("Most artillery a side", |it| &mut it.artillery)}
            </Show>
            <BoundChoice
                label="Terrain tiles in each column of the board"
                options=|| labelled(Layout::ALL)
                to=options.field(|it| &mut it.layout)
            />
            <Show when=move || current.read().picks.attacker().is_none()>
                <BoundChoice label="Attacker" options=attackers to=options.field(|it| &mut it.attacker) />
            </Show>
            <SecrecyCheckbox
                is_secret=current.select(|it| it.secret)
                is_rolled=move || game.is_some_and(|game| game.is_untouched.get())
                on_change=move |secret: bool| options.change(|it| it.secret = secret)
            />
        </Panel>
        <Panel title="House rules">
            <Switches all=&Switch::ALL on=options.field(|it| &mut it.switches) />
            <BoundChoice
                label="A reserve rolls for its turn"
                options=|| labelled(ReserveRoll::ALL)
                to=options.field(|it| &mut it.reserves)
            />
        </Panel>
        <StandIns>
            <DialogButton dialog=TilesDialog label="Tiles" />
            <DialogButton dialog=StrengthsDialog label="Strength points" />
            <DialogButton dialog=ChanceDeckDialog label="Chance cards" />
        </StandIns>
    }
}

#[component]
pub(crate) fn TilesAndCards() -> impl IntoView {
    let options = OwnOptions::<Options>::from_context();
    let (current, names) = (options.current, options.shared.side_names());
    let deck = move |side: Side| {
        let name = move || names.read()[side].clone();
        let copies = move |card: ChanceCard| {
            (0..card.copies).map(
                move |_| view! { <PlayingCard corner=name() title=card.name.to_string() text=card.text_in_full() /> },
            )
        };
        view! {
            <Panel title=move || format!("{} chance cards", name())>
                <div class="deck">{move || current.read().cards().into_iter().flat_map(copies).collect_view()}</div>
            </Panel>
        }
    };
    view! {
        <Panel title="Tiles">
            <div class="deck">
                {move || current.read().tiles().into_iter().map(|tile| view! { <TilePicture tile /> }).collect_view()}
            </div>
        </Panel>
        {Side::ALL.map(deck)}
    }
}
