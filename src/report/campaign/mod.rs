//! A campaign in words: how it stands, what became of each unit, and its history.

mod history;
mod service;

pub(crate) use service::{UnitNews, carried_into, condition, differences, news_after, service_record};

use super::phrases::{sentence, so_many};
use crate::rules::side::Side;
use crate::rules::system::campaign::{
    BattleRecord, Campaign, Ending, Harm, March, Outlook, PlaceKind, Roster, Shape, Standing,
};
use crate::rules::words::ordinal;
use crate::rules::words::{count, joined, some_of};
use itertools::Itertools;

/// The most units that a battle's summary names as lost.
const MOST_NAMED: usize = 6;

/// "Battle 3: Ebelsberg", or who won.
pub(crate) fn headline(campaign: &Campaign, outlook: Outlook) -> String {
    match outlook {
        Outlook::Unsettled => format!("After battle {}", campaign.log.len()),
        Outlook::Battle { place, .. } => format!("Battle {}: {}", campaign.log.len() + 1, campaign.place_name(place)),
        Outlook::Over { winner: Some(side), .. } => format!("{} victory in the campaign", campaign.names()[side]),
        Outlook::Over { winner: None, .. } => "The campaign is drawn".into(),
    }
}

/// A sentence or two to go under the headline.
pub(crate) fn prospect(campaign: &Campaign, outlook: Outlook) -> String {
    let name = |side: Side| campaign.names()[side];
    let last = campaign.log.last().map(|entry| &entry.battle);
    let last_place = last.map_or("", |battle| campaign.place_name(battle.place));
    let battles = so_many(campaign.log.len(), "battle");
    match outlook {
        Outlook::Unsettled => "The armies have yet to count the cost.".into(),
        Outlook::Battle { place, attacker } => {
            let attack = attacker.map(|side| format!("The {} army attacks.", name(side))).unwrap_or_default();
            let is_last = campaign.is_last_battle_at(place).then_some("This is the last battle.");
            joined(&[campaign.options_at(Some(place)).title(), &joined(&[&attack, is_last.unwrap_or("")], " ")], " · ")
        }
        Outlook::Over { winner, ending } => sentence(&match (ending, winner) {
            (Ending::CapitalTaken, _) => format!("{last_place} falls, after {battles}"),
            (Ending::SeasonOver, Some(side)) => {
                format!("the season ends after {battles}, and the {} army has gained ground", name(side))
            }
            (Ending::SeasonOver, None) => format!("the season ends after {battles}, with the armies where they began"),
            (Ending::FinalBattle, Some(side)) if last.is_some_and(|battle| battle.winner.is_none()) => {
                format!("the final battle was drawn, and the {} army reached {last_place} first", name(side))
            }
            (Ending::FinalBattle, _) => format!("the final battle, at {last_place}, decided it"),
            (Ending::NoArmy, Some(side)) => {
                format!("the {} army has no unit left to put in the field", name(side.enemy()))
            }
            (Ending::NoArmy, None) => "neither army has a unit left to put in the field".into(),
        }),
    }
}

pub(crate) fn how_it_is_won(shape: Shape) -> &'static str {
    match shape {
        Shape::Ladder => {
            "Each win pushes the fighting one place toward the loser’s capital, and the winner attacks there. \
             Win at his capital, or be ahead after the last battle, to win the campaign."
        }
        Shape::Race => {
            "After each battle the armies take turns to move by a D3, the winner first and one place further. \
             They fight when one stops at a new battlefield, and the last winner attacks. The first to the end rests \
             there, and the final battle decides the campaign."
        }
    }
}

/// "Eckmühl", or "2nd Eckmühl" where there has been one before.
pub(crate) fn battle_name(campaign: &Campaign, number: usize) -> String {
    let Some(place) = campaign.log.get(number).map(|entry| entry.battle.place) else { return String::new() };
    let name = campaign.place_name(place);
    match campaign.log[..number].iter().filter(|entry| entry.battle.place == place).count() {
        0 => name.into(),
        earlier => format!("{} {name}", ordinal(earlier + 1)),
    }
}

/// "French victory".
pub(crate) fn verdict(campaign: &Campaign, battle: &BattleRecord) -> String {
    match battle.winner {
        Some(side) if battle.is_conceded_early => {
            format!("{} victory, as the {} army withdrew early", campaign.names()[side], campaign.names()[side.enemy()])
        }
        Some(side) => format!("{} victory", campaign.names()[side]),
        None => "A draw".into(),
    }
}

/// "French losses: 1st Line and 2nd Line, with three units worn."
pub(crate) fn losses(campaign: &Campaign, battle: &BattleRecord, side: Side) -> String {
    let (worn, lost): (Vec<_>, Vec<_>) =
        battle.casualties[side].iter().partition(|it| matches!(it.harm, Harm::Worn(_)));
    let names = some_of(&lost.iter().map(|it| it.name.to_string()).collect_vec(), MOST_NAMED);
    let words = match (lost.len(), worn.len()) {
        (0, 0) if battle.is_uncounted[side] => "not counted".into(),
        (_, 0) => names,
        (0, worn) => format!("{} worn", so_many(worn, "unit")),
        (_, worn) => format!("{names}, with {} worn", so_many(worn, "more unit")),
    };
    format!("{} losses: {words}.", campaign.names()[side])
}

/// "The French army marches to Lewes (3)."
pub(crate) fn march(campaign: &Campaign, March { side, die, to }: March) -> String {
    let army = format!("The {} army", campaign.names()[side]);
    let place = campaign.place_name(to);
    match (die, campaign.kind_at(to)) {
        (None, _) => format!("{army} is held up at {place}."),
        (Some(die), PlaceKind::Delay) => format!("{army} marches to {place} ({die}), where the roads are bad."),
        (Some(die), _) => format!("{army} marches to {place} ({die})."),
    }
}

/// "11 units, 2 worn, 1 new". `latest` is the number of the last battle.
pub(crate) fn muster(roster: &Roster, latest: usize) -> String {
    if roster.is_unlisted() {
        return "You keep track of this army on the table.".into();
    }
    let fit = roster.fit_units();
    let others = [
        (fit.clone().filter(|unit| unit.missing > 0).count(), "worn"),
        (fit.clone().filter(|unit| unit.joined == Some(latest)).count(), "new"),
        (roster.holders().filter(|unit| unit.standing == Standing::InDepot).count(), "in the depot"),
    ];
    let others =
        others.into_iter().filter(|(number, _)| *number > 0).map(|(number, words)| format!("{number} {words}"));
    [count(fit.count(), "unit")].into_iter().chain(others).join(", ")
}
