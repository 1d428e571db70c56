//! What became of each unit and commander: after one battle, through the whole campaign, and by a correction.

use super::{battle_name, headline, prospect};
use crate::rules::army::{Grade, RosterSlot};
use crate::rules::order::InOrder;
use crate::rules::side::Side;
use crate::rules::system::campaign::{
    Campaign, Cause, Change, Deed, Harm, Member, Outlook, PlaceKind, Roster, Standing,
};
use crate::rules::words::{capital, count, joined};
use itertools::Itertools;

/// One member's line in a list of what has changed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct UnitNews {
    pub(crate) slot: RosterSlot,
    /// A sign for the chief thing that happened. The words say it too.
    pub(crate) mark: char,
    pub(crate) title: String,
    pub(crate) words: String,
}

/// The marks, in the order that their lines are listed: an honour or a grade, gone, new, away, back, and anything else.
const MARKS: [char; 6] = ['★', '✖', '●', '➜', '✚', '·'];

/// A line for each member that a battle, or what followed it, has changed.
pub(crate) fn news_after(campaign: &Campaign, roster: &Roster, number: usize) -> Vec<UnitNews> {
    let news = |member: &Member| {
        let words = deeds_in_words(campaign, member, number, Dice::Told);
        let mark = mark_of(member, number);
        (!words.is_empty()).then(|| UnitNews { slot: member.slot, mark, title: roster.title(member), words })
    };
    roster.members().filter_map(news).in_order_of(|line| MARKS.iter().position(|&mark| mark == line.mark)).collect()
}

fn mark_of(member: &Member, number: usize) -> char {
    let changes =
        || member.deeds_in(number).filter_map(|deed| if let Deed::Changed(it) = deed { Some(&it.patch) } else { None });
    match changes().filter_map(|patch| patch.standing).last() {
        Some(Standing::Gone) => '✖',
        _ if member.joined == Some(number) => '●',
        _ if member.honours.contains(&number) || changes().any(|patch| patch.grade.is_some()) => '★',
        Some(Standing::InDepot) => '➜',
        Some(Standing::WithArmy) => '✚',
        None => '·',
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dice {
    /// Each die follows its result in brackets, and a roll that changed nothing is told too.
    Told,
    LeftOut,
}

pub(super) fn deeds_in_words(campaign: &Campaign, member: &Member, number: usize, dice: Dice) -> String {
    let told = |deed: &Deed| match deed {
        Deed::Fought => None,
        Deed::Harmed(Harm::Worn(points)) => Some(format!("lost {}", count((*points).into(), "point"))),
        Deed::Harmed(Harm::Lost) => Some(if member.is_a_commander() { "hit" } else { "lost in the battle" }.into()),
        Deed::Harmed(Harm::Killed) => Some("killed".into()),
        Deed::Changed(change) if dice == Dice::LeftOut && change.patch == Default::default() => None,
        Deed::Changed(change) => {
            let die = die_in_words(campaign, member, number, change).filter(|_| dice == Dice::Told).unwrap_or_default();
            change_in_words(campaign, member, number, change).map(|words| words + &die)
        }
    };
    member.deeds_in(number).filter_map(told).join("; ")
}

/// " (3)", or " (3 + 2 for withdrawing)".
fn die_in_words(campaign: &Campaign, member: &Member, number: usize, change: &Change) -> Option<String> {
    let is_for_recovery = matches!(change.cause, Cause::Lost | Cause::Worn) && !member.is_a_commander();
    Some(match campaign.log.get(number)?.recovery_bonus(change.side) {
        bonus @ 1.. if is_for_recovery => format!(" ({} + {bonus} for withdrawing)", change.die?),
        _ => format!(" ({})", change.die?),
    })
}

fn change_in_words(
    campaign: &Campaign,
    member: &Member,
    number: usize,
    Change { cause, patch, die, .. }: &Change,
) -> Option<String> {
    let is_a_commander = member.is_a_commander();
    let grade = patch.grade.map(|grade| format!("now {grade}")).unwrap_or_default();
    let honour = match patch.honour {
        Some(true) => format!("wins the honour “{}”", battle_name(campaign, number)),
        Some(false) => "no honour".into(),
        None => String::new(),
    };
    let words = match (*cause, patch.standing) {
        (Cause::Learned, _) => return None,
        (Cause::Lost, Some(Standing::WithArmy)) if is_a_commander => "recovers",
        (Cause::Lost, _) if member.harm_in(number) == Some(Harm::Killed) => return None,
        (Cause::Lost, _) if is_a_commander => "dies of his wound",
        (Cause::Lost, Some(Standing::WithArmy)) if patch.missing.is_some_and(|it| it > 0) => "rejoins at half strength",
        (Cause::Lost, Some(Standing::WithArmy)) => "rallies and rejoins",
        (Cause::Lost, Some(Standing::InDepot)) => "goes to the depot for one battle",
        (Cause::Lost, _) => "disbanded",
        (Cause::Worn, _) if patch.missing.is_some() => "back to full strength",
        (Cause::Worn, _) => "still under strength",
        (Cause::Depot, _) => "back from the depot",
        (Cause::StandingOut, _) => {
            let grade = if grade.is_empty() && die.is_some() { "but gains no grade" } else { &grade };
            return Some(joined(&[if honour.is_empty() { "stood out" } else { &honour }, grade], ", "));
        }
        (Cause::Replacement, _) if patch.succession.is_none() => "not yet replaced",
        (Cause::Replacement, _) if is_a_commander => "takes command",
        (Cause::Replacement, _) => "newly raised",
        (Cause::Defeat, None) => "keeps his command",
        (Cause::Defeat, Some(_)) => "dismissed",
        (Cause::Place(index), _) => {
            let deed = match campaign.kind_at(index) {
                PlaceKind::Recruits if patch.succession.is_some() => "newly raised",
                PlaceKind::Recruits => "back from the depot with recruits",
                PlaceKind::Drill => &grade,
                PlaceKind::Sickness => "sick, and left behind for one battle",
                PlaceKind::Rest | PlaceKind::Battle | PlaceKind::Delay => "rested to full strength",
            };
            return Some(format!("{deed} at {}", campaign.place_name(index)));
        }
        (Cause::Hand, standing) => {
            let standing = standing.map(|it| it.to_string()).unwrap_or_default();
            let strength = if patch.missing.or(patch.points).is_some() { "its strength changed" } else { "" };
            let name = if patch.name.is_some() { "renamed" } else { "" };
            let raised = if member.joined == Some(number) && patch.succession.is_some() { "newly raised" } else { "" };
            let words = joined(&[raised, &standing, &grade, &honour, strength, name], ", ");
            return Some(format!("{words} (by hand)")).filter(|_| !words.is_empty());
        }
    };
    Some(words.into())
}

/// "Veteran infantry, 3 of 4, in the depot".
pub(crate) fn condition(campaign: &Campaign, member: &Member) -> String {
    let kind = match member.listed.grade {
        _ if member.is_a_commander() => joined(&[member.temperament.map_or("", |it| it.name()), "commander"], " "),
        Grade::Regular => member.listed.arm.to_string(),
        grade => format!("{grade} {}", member.listed.arm),
    };
    let strength = member.strength().filter(|_| member.is_with_the_army() && !member.is_a_commander());
    let strength = strength.map(|[left, full]| format!("{left} of {full}")).unwrap_or_default();
    let standing = if member.is_with_the_army() { "" } else { member.standing.name() };
    capital(&joined(&[&kind, &strength, standing, &honours(campaign, member)], ", "))
}

pub(super) fn honours(campaign: &Campaign, member: &Member) -> String {
    member.honours.iter().map(|&number| format!("“{}”", battle_name(campaign, number))).join(", ")
}

/// A sentence for each battle of a member's time with the army.
pub(crate) fn service_record(campaign: &Campaign, member: &Member) -> Vec<String> {
    let line = |number: usize| {
        let has_fought = member.deeds_in(number).any(|deed| *deed == Deed::Fought) || member.harm_in(number).is_some();
        let part = match () {
            () if member.joined == Some(number) => "After",
            () if member.is_a_commander() => "Commanded at",
            () if has_fought => "Fought at",
            () => "Took no part at",
        };
        let deeds = deeds_in_words(campaign, member, number, Dice::LeftOut);
        format!("{}.", joined(&[&format!("{part} {}", battle_name(campaign, number)), &deeds], ": "))
    };
    let is_its_end = |(_, deed): &&(usize, Deed)| match deed {
        Deed::Changed(change) => change.patch.standing.is_some(),
        Deed::Fought | Deed::Harmed(_) => true,
    };
    let gone_after = member.record.iter().rfind(is_its_end).filter(|_| member.standing == Standing::Gone);
    (member.joined.unwrap_or(0)..gone_after.map_or(campaign.log.len(), |(number, _)| number + 1)).map(line).collect()
}

/// What a side's units bring to a battle from the earlier ones, which its system may have no way to show: a grade that
/// was gained, an honour, or wear.
pub(crate) fn carried_into(campaign: &Campaign, roster: &Roster) -> Vec<(String, String)> {
    let has_gained_a_grade = |unit: &Member| {
        unit.record.iter().any(|(_, deed)| matches!(deed, Deed::Changed(change) if change.patch.grade.is_some()))
    };
    let marked =
        roster.fit_units().filter(|unit| has_gained_a_grade(unit) || !unit.honours.is_empty() || unit.missing > 0);
    marked.map(|unit| (roster.title(unit), condition(campaign, unit))).collect()
}

/// What a correction has changed: a sentence for what lies ahead, and one for each slot of either army.
pub(crate) fn differences(before: &Campaign, after: &Campaign) -> Vec<String> {
    let [old, new] = [before, after].map(Campaign::rosters);
    let ahead = |campaign: &Campaign, outlook: Outlook| {
        format!("{} ({})", headline(campaign, outlook), prospect(campaign, outlook).trim_end_matches('.'))
    };
    let [was, is] = [before.outlook(&old), after.outlook(&new)];
    let mut sentences =
        Vec::from_iter((was != is).then(|| format!("Now: {}. It was: {}.", ahead(after, is), ahead(before, was))));
    for side in Side::ALL {
        let state = |member: &Member| {
            (member.joined, member.listed.clone(), member.missing, member.standing, member.honours.clone())
        };
        for (old_member, member) in old[side].holders().zip(new[side].holders()).filter(|(a, b)| state(a) != state(b)) {
            let was = match old_member.joined == member.joined {
                true => format!("It was: {}", condition(before, old_member)),
                false => format!("It takes the place of {}", old[side].title(old_member)),
            };
            let title = new[side].title(member);
            sentences.push(format!("{title} ({}). Now: {}. {was}.", after.names()[side], condition(after, member)));
        }
    }
    sentences
}
