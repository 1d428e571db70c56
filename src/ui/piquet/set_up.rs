//! The hands, and the four steps of the set-up.

use crate::rules::piquet::{AcadCard, Card, Command, Function, Phase, PiquetGame};
use crate::rules::side::Side;
use crate::rules::words::{count, list};
use crate::ui::cover::cover;
use crate::ui::footer::decision;
use crate::ui::state::State;
use crate::ui::view::*;

pub(super) fn acad_card(AcadCard { chips, function }: AcadCard, played: bool) -> View {
    let class =
        if function.is_none_or(|function| matches!(function, Function::Sequence(_))) { "acad" } else { "acad set-up" };
    let title = function.map_or("Chips only".into(), Function::name);
    playing_card(
        class,
        &count(chips.into(), "chip"),
        &title,
        if played { "Played." } else { function.map_or("", Function::effect) },
    )
}

pub(super) fn hand(game: &PiquetGame, state: &State, side: Side) -> View {
    let cards = || {
        let total = format!("{} for {}.", count(game.chips(side), "chip"), count(game.armies[side].size(), "unit"));
        views![
            div(
                "deck",
                each(game.hand(side).into_iter().zip(game.played(side)), |(card, played)| acad_card(card, played))
            ),
            para(&total),
            game.options.own_cards.then(|| to_add(game, side)),
        ]
    };
    // A solo player with his own cards has to make up the app's deck too.
    let builds_it = game.options.own_cards && game.options.sides_and_table.solo == Some(side);
    coloured_card(
        state.colour(side),
        &format!("{} ACAD cards", game.names()[side]),
        views![cover(state, side, "hand", &cards), builds_it.then(|| to_add(game, side))],
    )
}

fn to_add(game: &PiquetGame, side: Side) -> View {
    let added: Vec<String> = game.added_cards(side).iter().map(|card| card.name().into()).collect();
    let planted =
        if game.sequence_cards(side).contains(&Card::Sacrebleu) { " Put Sacrebleu! in the enemy’s." } else { "" };
    para(&format!("Add to this side’s sequence deck: {}.{planted}", list(&added)))
}

/// What the present step asks.
pub(super) fn step(game: &PiquetGame, state: &State) -> Views {
    let names = game.names();
    let short = Side::ALL.into_iter().find(|&side| game.is_short(side));
    let (heading, advice) = match (&game.phase, game.deployer(), short) {
        (Phase::Dealt, _, Some(side)) => {
            (format!("The {} hand is short", names[side]), "The deck ran out twice before it had a chip for each unit.")
        }
        (Phase::Claiming { side, zones_left: left }, ..) => (
            format!("{}: claim {}", names[*side], count((*left).into(), "extra zone")),
            "It may deploy there too. Tap a lit zone on the map.",
        ),
        (Phase::Deploying { owed, .. }, Some(side), _) => {
            (format!("{}: deploy {}", names[side], count((*owed).into(), "command group")), "")
        }
        (Phase::Declaring(_), ..) => {
            ("Does anyone play a Re-deploy card?".into(), "Both sides look, whether or not they hold one.")
        }
        (_, Some(side), _) => (format!("{}: re-deploy one group, or leave it", names[side]), ""),
        _ => return views![],
    };
    let asked = Side::ALL
        .into_iter()
        .filter(|&side| game.is_asked_for(side).is_some() && game.options.sides_and_table.solo != Some(side));
    views![
        now(&heading, advice),
        game.deployer().filter(|_| !game.zones_on_offer().is_empty()).and_then(|side| placing(game, state, side)),
        row(each(asked, |side| cover(state, side, "set-up cards", &|| playable(game, state, side)))),
    ]
}

fn placing(game: &PiquetGame, state: &State, side: Side) -> Option<View> {
    let picked = state.view_state.group.or(game.deployable().first().copied())?;
    let groups = each(game.deployable(), |group| {
        chip(&game.armies[side].group_name(group), group == picked)
            .on(move |state| state.view_state.group = Some(group))
    });
    let zones = each(game.zones_on_offer(), |zone| {
        button(zone.name()).label(&format!("Into {zone}")).does(Command::Deploy { group: picked, zone })
    });
    let army = &game.armies[side];
    let units: Vec<String> = army.unit_ids_of(picked).into_iter().map(|id| army.unit_name(id)).collect();
    Some(div(
        "placing",
        views![
            chip_group("Group", groups),
            (!units.is_empty()).then(|| aside(&list(&units))),
            chip_group("Deploy in", zones)
        ],
    ))
}

fn playable(game: &PiquetGame, state: &State, side: Side) -> Views {
    match (game.playable(side).first(), state.game()) {
        (Some(&card), Some(game)) => views![decision(game, Command::PlayCard { side, card })],
        _ => views![aside(&format!(
            "You hold no “{}” card.",
            game.is_asked_for(side).map(Function::name).unwrap_or_default()
        ))],
    }
}
