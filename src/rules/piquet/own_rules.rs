//! Modifiers and sequence cards that the players add to the author's.

use super::combat::{CombatTest, ModifierSet, Role, TestKind};
use super::{Card, Options};
use crate::rules::error::{CheckResult, ensure};
use crate::rules::name::{Name, check_name};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// The limit for each list of custom rules.
const MAX_CUSTOM_ITEMS: usize = 20;

/// A circumstance that the players tick in a test, when it applies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnModifier {
    pub(crate) name: Name,
    pub(crate) set: ModifierSet,
    pub(crate) shift: i8,
}

/// The app turns it and shows its text. The players carry it out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnCard {
    pub(crate) name: Name,
    pub(crate) text: String,
    /// In each side's deck.
    pub(crate) copies: u8,
}

/// One of the players' modifiers, on the die of one of a test's units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnShift {
    pub(crate) role: Role,
    pub(crate) name: Name,
    pub(crate) shift: i8,
}

impl ModifierSet {
    /// The tables that a player can add to, with the die that each shifts.
    pub(crate) const OPEN: [(ModifierSet, &str); 4] = [
        (ModifierSet::Firepower, "Fire: the firer’s CD"),
        (ModifierSet::Challenge, "Challenge: the target’s DD"),
        (ModifierSet::Melee, "Melee: either unit’s CD"),
        (ModifierSet::Leadership, "Rally: the officer’s LD"),
    ];
}

impl CombatTest {
    /// The players' modifiers that can be ticked in this test.
    pub(crate) fn own_shifts_on_offer(&self, options: &Options) -> Vec<OwnShift> {
        let (set, roles): (_, &[Role]) = match self.kind {
            TestKind::Fire => (ModifierSet::Firepower, &[Role::Own]),
            TestKind::Challenge => (ModifierSet::Challenge, &[Role::Enemy]),
            TestKind::Melee => (ModifierSet::Melee, &[Role::Own, Role::Enemy]),
            TestKind::Rally => (ModifierSet::Leadership, &[Role::Own]),
            _ => return Vec::new(),
        };
        let modifiers = options.own_modifiers.iter().filter(|modifier| modifier.set == set);
        modifiers
            .flat_map(|it| roles.iter().map(|&role| OwnShift { role, name: it.name.clone(), shift: it.shift }))
            .collect()
    }
}

impl Options {
    /// Every kind of sequence card: the author's, and then the players'.
    pub(crate) fn kinds_of_card(&self) -> impl Iterator<Item = Card> {
        Card::ALL.into_iter().chain((0..self.own_sequence_cards.len() as u8).map(Card::Own))
    }

    fn own_card(&self, card: Card) -> Option<&OwnCard> {
        if let Card::Own(index) = card { self.own_sequence_cards.get(usize::from(index)) } else { None }
    }

    pub(crate) fn card_name(&self, card: Card) -> String {
        self.own_card(card).map_or(card.printed_name(), |own| &own.name).into()
    }

    pub(crate) fn card_effect(&self, card: Card) -> String {
        self.own_card(card).map_or_else(|| card.printed_effect(self), |own| own.text.clone())
    }

    pub(super) fn check_own_rules(&self) -> CheckResult {
        let modifiers = &self.own_modifiers;
        let cards = &self.own_sequence_cards;
        ensure(
            modifiers.len().max(cards.len()) <= MAX_CUSTOM_ITEMS,
            "you may add 20 modifiers and 20 kinds of card at most",
        )?;
        for name in modifiers.iter().map(|it| &it.name).chain(cards.iter().map(|it| &it.name)) {
            ensure(!name.is_empty(), "a modifier or a card needs a name")?;
            check_name(name)?;
        }
        ensure(
            modifiers.iter().map(|it| (it.set, &*it.name)).all_unique(),
            "two modifiers of one test need two names",
        )?;
        ensure(self.kinds_of_card().map(|card| self.card_name(card)).all_unique(), "two cards need two names")?;
        ensure(modifiers.iter().all(|it| (-4..=4).contains(&it.shift)), "a shift must be from −4 to +4")?;
        ensure(cards.iter().all(|it| it.text.chars().count() <= 200), "a card's text may have 200 characters at most")
    }
}
