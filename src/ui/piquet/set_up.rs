//! The hands, and the four steps of the set-up.

use crate::rules::piquet::{AcadCard, Battle, Card, Command, Function, Phase};
use crate::rules::side::Side;
use crate::rules::words::{count, list};
use crate::ui::cover::cover;
use crate::ui::footer::decision;
use crate::ui::state::State;
use crate::ui::view::*;

pub(super) fn acad_card(AcadCard(chips, function): AcadCard, played: bool) -> View {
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

pub(super) fn hand(battle: &Battle, state: &State, side: Side) -> View {
    let cards = || {
        let total = format!("{} for {}.", count(battle.chips(side), "chip"), count(battle.armies[side].size(), "unit"));
        views![
            div(
                "deck",
                each(battle.hand(side).into_iter().zip(battle.played(side)), |(card, played)| acad_card(card, played))
            ),
            para(&total),
            battle.options.own_cards.then(|| to_add(battle, side)),
        ]
    };
    // A solo player with his own cards has to make up the app's deck too.
    let builds_it = battle.options.own_cards && battle.options.personal.solo == Some(side);
    coloured_card(
        state.colour(side),
        &format!("{} ACAD cards", battle.names()[side]),
        views![cover(state, side, "hand", &cards), builds_it.then(|| to_add(battle, side))],
    )
}

fn to_add(battle: &Battle, side: Side) -> View {
    let added: Vec<String> = battle.added_cards(side).iter().map(|card| card.name().into()).collect();
    let planted =
        if battle.sequence_cards(side).contains(&Card::Sacrebleu) { " Put Sacrebleu! in the enemy’s." } else { "" };
    para(&format!("Add to this side’s sequence deck: {}.{planted}", list(&added)))
}

fn candidates(battle: &Battle, side: Side) -> Vec<usize> {
    match battle.phase {
        Phase::Deploying { .. } => battle.undeployed(side),
        _ => (0..battle.armies[side].groups.len())
            .filter(|&group| battle.armies[side].groups[group].is_on_table())
            .collect(),
    }
}

pub(super) fn picked_group(battle: &Battle, state: &State) -> Option<usize> {
    state.desk.group.or(candidates(battle, battle.deployer()?).first().copied())
}

/// What the present step asks.
pub(super) fn step(battle: &Battle, state: &State) -> Views {
    let names = battle.names();
    let short = Side::ALL.into_iter().find(|&side| battle.is_short(side));
    let (heading, advice) = match (&battle.phase, battle.deployer(), short) {
        (Phase::Dealt, _, Some(side)) => {
            (format!("The {} hand is short", names[side]), "The deck ran out twice before it had a chip for each unit.")
        }
        (Phase::Claiming(side, left), ..) => (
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
        .filter(|&side| battle.is_asked_for(side).is_some() && battle.options.personal.solo != Some(side));
    views![
        now(&heading, advice),
        battle.deployer().filter(|_| !battle.zones_on_offer().is_empty()).map(|side| placing(battle, state, side)),
        row(each(asked, |side| cover(state, side, "set-up cards", &|| playable(battle, state, side)))),
    ]
}

fn placing(battle: &Battle, state: &State, side: Side) -> View {
    let picked = picked_group(battle, state).unwrap_or(0);
    let groups = each(candidates(battle, side), |group| {
        chip(&battle.armies[side].group_name(group), group == picked).on(move |state| state.desk.group = Some(group))
    });
    let zones = each(battle.zones_on_offer(), |zone| {
        button(zone.name()).label(&format!("Into {zone}")).does(Command::Deploy(picked, zone))
    });
    let units = battle.armies[side].groups.get(picked).map_or(0, |group| group.units.len());
    let units: Vec<String> = (0..units).map(|unit| battle.armies[side].unit_name(picked, unit)).collect();
    div(
        "placing",
        views![
            chip_group("Group", groups),
            (!units.is_empty()).then(|| aside(&list(&units))),
            chip_group("Deploy in", zones)
        ],
    )
}

fn playable(battle: &Battle, state: &State, side: Side) -> Views {
    match (battle.playable(side).first(), state.game()) {
        (Some(&card), Some(game)) => views![decision(game, Command::PlayCard(side, card))],
        _ => views![aside(&format!(
            "You hold no “{}” card.",
            battle.is_asked_for(side).map(Function::name).unwrap_or_default()
        ))],
    }
}
