//! A campaign's history as a report: its map, each battle in brief, and the rolls of honour.

use super::service::{Dice, deeds_in_words, honours};
use super::{headline, losses, prospect, verdict};
use crate::map::campaign_map;
use crate::report::Picture;
use crate::report::phrases::{sentence, so_many};
use crate::report::{Block, Report};
use crate::rules::order::InOrder;
use crate::rules::rulebook::row;
use crate::rules::side::{Side, Sides};
use crate::rules::system::campaign::{Campaign, Cause, Deed, Harm, Member, Outlook, Roster, Shape, Standing};
use crate::rules::words::{capital, count, joined, list};
use itertools::Itertools;
use std::cmp::Reverse;

impl Report {
    pub(crate) fn of_campaign(campaign: &Campaign) -> Report {
        let rosters = campaign.rosters();
        let outlook = campaign.outlook(&rosters);
        let lead = match outlook {
            Outlook::Over { .. } => format!("{}. {}", headline(campaign, outlook), prospect(campaign, outlook)),
            Outlook::Battle { place, .. } => format!("The campaign goes on, at {}.", campaign.place_name(place)),
            Outlook::Unsettled => "The campaign goes on.".into(),
        };
        let mut blocks = vec![
            Block::Lead(lead),
            Block::Paragraph(introduction(campaign)),
            Block::Picture(Picture::of_map("The campaign’s map".into(), campaign_map(campaign, outlook))),
        ];
        blocks.extend((0..campaign.log.len()).flat_map(|number| battle_in_brief(campaign, &rosters, number)));
        let listed = Side::ALL.into_iter().filter(|&side| !rosters[side].is_unlisted()).collect_vec();
        blocks.extend((!listed.is_empty()).then(|| Block::Heading(2, "Rolls of honour".into())));
        for side in listed {
            blocks.extend([Block::Heading(3, campaign.names()[side].into()), roll_of_honour(campaign, &rosters[side])]);
        }
        Report { title: campaign.name.to_string(), blocks }
    }
}

fn introduction(campaign: &Campaign) -> String {
    let Sides { south, north } = campaign.names();
    let [first, last] = [0, campaign.last_place()].map(|index| campaign.place_name(index));
    let aim = match campaign.shape {
        Shape::Ladder => format!("The {south} army is based on {first}, and the {north} army on {last}."),
        Shape::Race => format!("The {south} and {north} armies race each other from {first} to {last}."),
    };
    let battles = |winner| campaign.log.iter().filter(|entry| entry.battle.winner == winner).count();
    let wins = Side::ALL
        .map(|side| format!("the {} side has won {}", campaign.names()[side], so_many(battles(Some(side)), "battle")));
    let draws = (battles(None) > 0).then(|| {
        format!("there {} been {}", if battles(None) == 1 { "has" } else { "have" }, so_many(battles(None), "draw"))
    });
    let tally = if campaign.has_begun() {
        sentence(&list(&wins.into_iter().chain(draws).collect_vec()))
    } else {
        String::new()
    };
    joined(&[&aim, &tally], " ")
}

fn battle_in_brief(campaign: &Campaign, rosters: &Sides<Roster>, number: usize) -> Vec<Block> {
    let battle = &campaign.log[number].battle;
    let attack =
        battle.attacker.map(|side| format!("The {} army attacked.", campaign.names()[side])).unwrap_or_default();
    let [south, north] = Side::ALL.map(|side| losses(campaign, battle, side));
    // Units that only rallied or made up their strength are left to their service records.
    let is_notable = |deed: &Deed| match deed {
        Deed::Changed(change) if change.cause == Cause::Hand => false,
        Deed::Changed(change) => {
            let patch = &change.patch;
            patch.standing == Some(Standing::Gone)
                || patch.honour.is_some()
                || patch.grade.is_some()
                || patch.succession.is_some()
        }
        Deed::Fought | Deed::Harmed(_) => false,
    };
    let notable = |side: Side| {
        let members = rosters[side].members().filter(move |member| member.deeds_in(number).any(is_notable));
        members.map(move |member| {
            let deeds = deeds_in_words(campaign, member, number, Dice::LeftOut);
            format!("{}, {}: {deeds}.", campaign.names()[side], rosters[side].title(member))
        })
    };
    let notable = Side::ALL.into_iter().flat_map(notable).collect_vec();
    let heading = Block::Heading(2, format!("Battle {}: {}", number + 1, campaign.place_name(battle.place)));
    let summary = Block::Paragraph(joined(&[&attack, &sentence(&verdict(campaign, battle)), &south, &north], " "));
    [heading, summary].into_iter().chain((!notable.is_empty()).then_some(Block::List(notable))).collect()
}

/// Every unit that has served, with the most honoured first.
fn roll_of_honour(campaign: &Campaign, roster: &Roster) -> Block {
    let line = |unit: &Member| {
        let harms =
            unit.record.iter().filter_map(|(_, deed)| if let Deed::Harmed(harm) = deed { Some(*harm) } else { None });
        let points =
            harms.clone().map(|harm| if let Harm::Worn(points) = harm { points.into() } else { 0 }).sum::<usize>();
        let times = harms.filter(|harm| !matches!(harm, Harm::Worn(_))).count();
        let broken = if times > 0 { format!("lost in {}", count(times, "battle")) } else { String::new() };
        let worn = if points > 0 { count(points, "point") } else { String::new() };
        let now = if unit.standing == Standing::Gone { "disbanded" } else { unit.listed.grade.name() };
        let cells = [capital(&joined(&[&worn, &broken], ", ")), honours(campaign, unit), capital(now)];
        let cells = cells.map(|cell| if cell.is_empty() { "–".into() } else { cell });
        [vec![roster.title(unit), unit.battles().to_string()], cells.into()].concat()
    };
    let units =
        roster.members().filter(|member| !member.is_a_commander()).in_order_of(|unit| Reverse(unit.honours.len()));
    Block::Table([row(&["Unit", "Battles", "Losses", "Honours", "Now"])].into_iter().chain(units.map(line)).collect())
}
