//! One side's units and commanders, with all that each has been through.
//!
//! A roster has a slot for each unit and commander that began the campaign, and never gains another. A new unit only
//! takes over the slot of one that is gone, and with it that unit's figures.

use super::log::{Cause, Change, Harm, Succession};
use crate::rules::army::{ArmyList, ArmyUnit, Leader, Rank, RosterSlot, Temperament, TroopType};
use crate::rules::name::{Name, as_typed, with_ending};
use crate::rules::words::ordinal;
use itertools::Itertools;

terms! {
    #[derive(Default)]
    enum Standing {
        #[default]
        WithArmy: "with the army",
        /// The unit misses the next battle, and then comes back whole.
        InDepot: "in the depot",
        Gone: "gone",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Post {
    /// A unit of the formation with this index.
    Unit(usize),
    /// The commander of the formation with this index, or of the whole army.
    Commander(Option<usize>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Deed {
    Fought,
    Harmed(Harm),
    Changed(Change),
}

/// A unit, or a commander.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Member {
    pub(crate) slot: RosterSlot,
    pub(crate) post: Post,
    /// At its full strength. A commander has only a name and traits here.
    pub(crate) listed: ArmyUnit,
    pub(crate) temperament: Option<Temperament>,
    /// The points that it is under its full strength.
    pub(crate) missing: u8,
    pub(crate) standing: Standing,
    /// The numbers of the battles whose honours it has.
    pub(crate) honours: Vec<usize>,
    /// The number of the battle after which it joined. `None` if it began the campaign.
    pub(crate) joined: Option<usize>,
    /// All that has happened to it, each with the number of its battle.
    pub(crate) record: Vec<(usize, Deed)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Roster {
    /// The army as it first took the field, which has the formations.
    pub(crate) first_army: ArmyList,
    /// For each slot, all that have had it. The last has it now.
    slots: Vec<Vec<Member>>,
}

impl Member {
    fn new(slot: RosterSlot, post: Post, listed: ArmyUnit, temperament: Option<Temperament>) -> Member {
        let standing = Standing::WithArmy;
        Member {
            slot,
            post,
            listed,
            temperament,
            missing: 0,
            standing,
            honours: Vec::new(),
            joined: None,
            record: Vec::new(),
        }
    }

    /// A general who has a counter of his own is a unit, and a commander too.
    pub(crate) fn is_a_commander(&self) -> bool {
        self.listed.arm == TroopType::General
    }

    pub(crate) fn is_with_the_army(&self) -> bool {
        self.standing == Standing::WithArmy
    }

    /// Its strength now and when whole. `None` until it has fought under rules that count strength.
    pub(crate) fn strength(&self) -> Option<[u8; 2]> {
        self.listed.all_points().map(|full| [full.saturating_sub(self.missing).max(1), full])
    }

    pub(crate) fn deeds_in(&self, battle: usize) -> impl Iterator<Item = &Deed> + Clone {
        let first = self.record.partition_point(|(number, _)| *number < battle);
        self.record[first..].iter().take_while(move |(number, _)| *number == battle).map(|(_, deed)| deed)
    }

    pub(crate) fn harm_in(&self, battle: usize) -> Option<Harm> {
        self.deeds_in(battle).find_map(|deed| if let Deed::Harmed(harm) = deed { Some(*harm) } else { None })
    }

    pub(crate) fn battles(&self) -> usize {
        self.record.iter().filter(|(_, deed)| *deed == Deed::Fought).count()
    }

    pub(super) fn as_leader(&self) -> Leader {
        Leader { name: self.listed.name.clone(), temperament: self.temperament, traits: self.listed.traits.clone() }
    }

    /// A unit is never under strength by all that it has.
    fn set_missing(&mut self, missing: u8) {
        self.missing = missing.min(self.listed.all_points().map_or(0, |full| full.saturating_sub(1)));
    }
}

impl Roster {
    /// The units have the first slots, in the list's order. Then come the commanders that the list says anything of.
    pub(super) fn of(army: &ArmyList) -> Roster {
        let formations = army.formations.iter().enumerate();
        let units = formations
            .clone()
            .flat_map(|(index, it)| it.units.iter().map(move |unit| (Post::Unit(index), unit.clone(), None)));
        let has_a_general = army.units().any(|unit| unit.arm == TroopType::General);
        let chief = (!has_a_general && army.units().next().is_some()).then_some((None, &army.commander));
        let others =
            formations.map(|(index, it)| (Some(index), &it.commander)).filter(|(_, it)| **it != Leader::default());
        let commanders = chief.into_iter().chain(others).map(|(formation, Leader { name, temperament, traits })| {
            let listed =
                ArmyUnit { name: name.clone(), arm: TroopType::General, traits: traits.clone(), ..ArmyUnit::default() };
            (Post::Commander(formation), listed, *temperament)
        });
        let member =
            |(slot, (post, listed, temperament))| vec![Member::new(RosterSlot(slot), post, listed, temperament)];
        Roster { first_army: army.clone(), slots: (0..).zip(units.chain(commanders)).map(member).collect() }
    }

    /// Whether the players keep track of this army on the table.
    pub(crate) fn is_unlisted(&self) -> bool {
        self.slots.is_empty()
    }

    /// Whoever has each slot, even if he is gone and nobody has yet taken his place.
    pub(crate) fn holders(&self) -> impl Iterator<Item = &Member> + Clone {
        self.slots.iter().filter_map(|members| members.last())
    }

    pub(crate) fn holder(&self, slot: RosterSlot) -> Option<&Member> {
        self.all_in(slot).last()
    }

    /// All that have had a slot, from the first.
    pub(crate) fn all_in(&self, slot: RosterSlot) -> &[Member] {
        self.slots.get(usize::from(slot.0)).map_or(&[], Vec::as_slice)
    }

    /// All that have ever served.
    pub(crate) fn members(&self) -> impl Iterator<Item = &Member> {
        self.slots.iter().flatten()
    }

    /// The units that would take the field, generals aside.
    pub(crate) fn fit_units(&self) -> impl Iterator<Item = &Member> + Clone {
        self.holders().filter(|member| member.is_with_the_army() && !member.is_a_commander())
    }

    pub(super) fn commander_of(&self, formation: Option<usize>) -> Option<&Member> {
        self.holders().find(|member| member.post == Post::Commander(formation))
    }

    /// The commander of the whole army, whether or not he has a counter.
    pub(super) fn chief(&self) -> Option<&Member> {
        self.commander_of(None)
            .or_else(|| self.holders().find(|it| it.is_a_commander() && matches!(it.post, Post::Unit(_))))
    }

    /// The index of the heading of the division that a formation is in.
    pub(super) fn division_of(&self, formation: usize) -> Option<usize> {
        self.first_army.formations.iter().take(formation + 1).rposition(|it| it.rank == Rank::Division)
    }

    /// What a member is called among all his side. A name that two divisions have is followed by the division's.
    pub(crate) fn title(&self, member: &Member) -> String {
        let name = &member.listed.name;
        let formation = |index: usize| self.first_army.formations.get(index).map_or("", |formation| &formation.name);
        match member.post {
            Post::Commander(None) if name.is_empty() && member.joined.is_some() => "The new commander".into(),
            Post::Commander(None) if name.is_empty() => "The commander".into(),
            Post::Commander(Some(index)) if name.is_empty() => format!("The commander of {}", formation(index)),
            Post::Commander(_) => name.to_string(),
            Post::Unit(index) => {
                let has_a_namesake =
                    self.members().any(|other| other.slot != member.slot && other.listed.name == *name);
                let division = self.division_of(index).filter(|_| has_a_namesake);
                division.map_or(name.to_string(), |division| format!("{name} ({})", formation(division)))
            }
        }
    }

    /// `None` for one that is gone. A corrected battle can leave a later one with a unit that the army no longer had.
    fn serving_mut(&mut self, slot: RosterSlot) -> Option<&mut Member> {
        self.slots.get_mut(usize::from(slot.0))?.last_mut().filter(|member| member.standing != Standing::Gone)
    }

    pub(super) fn note_fighting(&mut self, battle: usize, slot: RosterSlot) {
        self.serving_mut(slot).into_iter().for_each(|member| member.record.push((battle, Deed::Fought)));
    }

    /// A unit that is lost is gone, unless a later change brings it back.
    pub(super) fn take_harm(&mut self, battle: usize, slot: RosterSlot, harm: Harm) {
        let Some(member) = self.serving_mut(slot) else { return };
        member.record.push((battle, Deed::Harmed(harm)));
        match harm {
            Harm::Worn(points) => member.set_missing(member.missing.saturating_add(points)),
            Harm::Lost | Harm::Killed => member.standing = Standing::Gone,
        }
    }

    /// Makes a change that followed the battle with this number.
    pub(super) fn apply(&mut self, battle: usize, change: &Change) {
        let Some(members) = self.slots.get_mut(usize::from(change.slot.0)) else { return };
        let patch = &change.patch;
        match patch.succession {
            Some(Succession::Made) => {
                members.last_mut().into_iter().for_each(|last| last.standing = Standing::Gone);
                members.extend(successor(members, self.first_army.units().nth(change.slot.0.into()), battle));
            }
            Some(Succession::Undone) => _ = members.pop_if(|last| last.joined == Some(battle)),
            None => {}
        }
        let Some(member) = members.last_mut() else { return };
        let points = patch.points.or(member.listed.all_points());
        let listed = &mut member.listed;
        patch.traits.iter().for_each(|traits| listed.traits.clone_from(traits));
        patch.name.iter().for_each(|name| listed.name.clone_from(name));
        points.into_iter().for_each(|points| listed.set_points(points));
        listed.grade = patch.grade.unwrap_or(listed.grade);
        member.standing = patch.standing.unwrap_or(member.standing);
        member.temperament = patch.temperament.or(member.temperament);
        member.set_missing(patch.missing.unwrap_or(member.missing));
        if let Some(has_it) = patch.honour {
            member.honours.retain(|&number| number != battle);
            member.honours.extend(has_it.then_some(battle));
        }
        if change.cause != Cause::Learned {
            member.record.push((battle, Deed::Changed(change.clone())));
        }
    }
}

/// Whoever follows these members in their slot. A unit is what the first of them was when the campaign began.
/// A commander's ratings are left for the next battle to roll.
fn successor(members: &[Member], as_it_began: Option<&ArmyUnit>, battle: usize) -> Option<Member> {
    let first = members.first()?;
    let name = as_typed(&first.listed.name);
    let name: Name = match (first.is_a_commander(), members.len()) {
        (true, _) if name.is_empty() => Name::default(),
        (true, 1) => with_ending(&name, "’s successor").into(),
        (true, number) => with_ending(&name, &format!("’s {} successor", ordinal(number))).into(),
        (false, number) => with_ending(&name, &format!(" {}", roman(number + 1))).into(),
    };
    let commander = ArmyUnit { arm: TroopType::General, ..ArmyUnit::default() };
    let mut listed = ArmyUnit { name, ..as_it_began.cloned().unwrap_or(commander) };
    first.listed.all_points().into_iter().for_each(|points| listed.set_points(points));
    Some(Member { joined: Some(battle), ..Member::new(first.slot, first.post, listed, None) })
}

fn roman(number: usize) -> String {
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    if number < 40 {
        std::iter::repeat_n("X", number / 10).chain([UNITS[number % 10]]).join("")
    } else {
        number.to_string()
    }
}
