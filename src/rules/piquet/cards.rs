//! The cards of the sequence deck and of the ACAD deck.

use super::Options;
use super::rulebook::{movement, radii};
use crate::rules::rulebook::Grid;
use crate::rules::words::count;
use index_vec::define_index_type;
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

/// A card of a sequence deck. [`Options`] has the words of any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Card {
    March,
    MarchOne,
    Manoeuvre,
    InfantryFirepower,
    ArtilleryFirepower,
    ReducedFirepower,
    Melee,
    Leadership,
    ArmyMorale,
    Lull,
    HeroicMoment,
    Blunder,
    Magnifique,
    Sacrebleu,
    Delay,
    /// One of the players' own, by its place among them.
    Own(u8),
}

/// The stand-in deck: how many of each [`Card`], in order. The last three kinds come only from the deal.
pub(crate) const SEQUENCE_DECK: [u8; 12] = [3, 1, 2, 3, 3, 1, 3, 3, 2, 3, 1, 1];

impl Card {
    /// The author's cards.
    pub(crate) const ALL: [Card; 15] = [
        Card::March,
        Card::MarchOne,
        Card::Manoeuvre,
        Card::InfantryFirepower,
        Card::ArtilleryFirepower,
        Card::ReducedFirepower,
        Card::Melee,
        Card::Leadership,
        Card::ArmyMorale,
        Card::Lull,
        Card::HeroicMoment,
        Card::Blunder,
        Card::Magnifique,
        Card::Sacrebleu,
        Card::Delay,
    ];

    pub(super) fn printed_name(self) -> &'static str {
        match self {
            Card::March => "March",
            Card::MarchOne => "March One Command Group",
            Card::Manoeuvre => "Manoeuvre",
            Card::InfantryFirepower => "Infantry Firepower",
            Card::ArtilleryFirepower => "Artillery Firepower",
            Card::ReducedFirepower => "Reduced Firepower",
            Card::Melee => "Melee!",
            Card::Leadership => "Leadership",
            Card::ArmyMorale => "Army Morale",
            Card::Lull => "Lull",
            Card::HeroicMoment => "Heroic Moment",
            Card::Blunder => "Blunder",
            Card::Magnifique => "C’est Magnifique!",
            Card::Sacrebleu => "Sacrebleu!",
            Card::Delay => "Delay",
            Card::Own(_) => "A card of your own",
        }
    }

    /// What it allows, and what that costs.
    pub(super) fn printed_effect(self, options: &Options) -> String {
        let effect: &str = match self {
            Card::March => &format!(
                "Any group may move, for 1 IP. A disordered or shaken unit pays 1 IP by itself. Officers move {}.",
                options.distance(18)
            ),
            Card::MarchOne => "One command group may move, for 1 IP. A disordered or shaken unit pays 1 IP by itself.",
            Card::Manoeuvre => {
                "Change formation, wheel, pivot, limber or send out skirmishers, for 1 IP a group, or a disordered or shaken unit."
            }
            Card::InfantryFirepower => "Infantry reloads, except squares and integral skirmishers. A shot costs 1 IP.",
            Card::ArtilleryFirepower => "Batteries reload, except sections. A shot costs 1 IP.",
            Card::ReducedFirepower => "Squares, integral skirmishers and artillery sections reload. A shot costs 1 IP.",
            Card::Melee => &format!(
                "Start a melee for 1 IP. A line, or a column of attack or companies, may charge {} straight ahead to do it.",
                options.distance(3)
            ),
            Card::Leadership => {
                "Disordered units in their officer’s radius recover free. He moves that far, or joins a unit, for 1 IP. A rally costs 1 AMP."
            }
            Card::ArmyMorale => &format!(
                "All routers move, infantry {} and cavalry {}. Your officers are replaced or recover. At 0 AMP, your army tests.",
                options.distance(12),
                options.distance(18)
            ),
            Card::Lull => {
                "The C-in-Cs roll. If the enemy is higher, he steals the difference as IP and uses them at once."
            }
            Card::HeroicMoment => {
                "One unit fires a die up or starts a melee, for 1 IP. Or keep it for the next card: to double a move, raise a die, ignore a Lull or pass Army Morale."
            }
            Card::Blunder => "A group whose leadership die does not beat a D8 sits out your next card.",
            Card::Magnifique => "It counts as any card that you name.",
            Card::Sacrebleu => "You lose the rest of your IP.",
            Card::Delay => "A delayed group is on its way if its leadership die beats a D10.",
            Card::Own(_) => "",
        };
        effect.into()
    }

    /// The table of the sheet that a player needs in order to act on it.
    pub(crate) fn figures(self, options: &Options) -> Option<Grid> {
        match self {
            Card::March | Card::MarchOne => Some(movement(options)),
            Card::Leadership => Some(radii(options)),
            _ => None,
        }
    }

    /// Whether it is one that groups act on, and so one that a Blunder can spoil.
    pub(crate) fn is_used_by_groups(self) -> bool {
        !matches!(
            self,
            Card::ArmyMorale | Card::Lull | Card::Blunder | Card::Magnifique | Card::Sacrebleu | Card::Delay
        )
    }
}

/// What an ACAD card does besides giving chips.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Function {
    /// Adds a card to a sequence deck.
    Sequence(Card),
    Zones(u8),
    Delay,
    EnemyDeploys,
    Redeploy,
}

impl Function {
    /// The functions that a player can give a card of his own deck.
    pub(crate) fn all() -> impl Iterator<Item = Function> {
        let added = Card::ALL.into_iter().filter(|&card| card != Card::Delay).map(Function::Sequence);
        (1..=4).map(Function::Zones).chain([Function::Delay, Function::EnemyDeploys, Function::Redeploy]).chain(added)
    }

    pub(crate) fn name(self) -> String {
        match self {
            Function::Sequence(card) => card.printed_name().into(),
            Function::Zones(zones) => format!("Extra Deployment Zones ({zones})"),
            Function::Delay => "Delay".into(),
            Function::EnemyDeploys => "Enemy deploys a command group".into(),
            Function::Redeploy => "Re-deploy".into(),
        }
    }

    pub(crate) fn effect(self) -> &'static str {
        match self {
            Function::Sequence(Card::Sacrebleu) => "Goes into the enemy’s sequence deck.",
            Function::Sequence(Card::Magnifique) => "Goes into your sequence deck, as a wild card.",
            Function::Sequence(_) => "Goes into your sequence deck.",
            Function::Zones(_) => "Claim this many zones, less the enemy’s number.",
            Function::Delay => "A random enemy command group arrives late.",
            Function::EnemyDeploys => "After you deploy, make the enemy deploy one more group.",
            Function::Redeploy => "Once all have deployed, move one group within your zones.",
        }
    }
}

define_index_type! {
    /// A card’s place in the ACAD deck.
    pub(crate) struct AcadCardId = usize;
}

/// A card of the Army Characterisation and Deployment deck: its morale chips, and its function if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct AcadCard {
    pub(crate) chips: u8,
    pub(crate) function: Option<Function>,
}

impl AcadCard {
    pub(crate) fn name(self) -> String {
        let chips = count(self.chips.into(), "chip");
        self.function.map_or(chips.clone(), |function| format!("{chips}, {}", function.name()))
    }
}

/// A card's place in this list is its id in a save, so the order must never change.
pub(crate) fn standard_acad_deck() -> Vec<AcadCard> {
    use {Card::*, Function::*};
    const FUNCTIONS: [(u8, Function); 18] = [
        (0, Sequence(Magnifique)),
        (0, Sequence(Sacrebleu)),
        (2, Sequence(HeroicMoment)),
        (2, Sequence(March)),
        (2, Zones(3)),
        (2, Function::Delay),
        (3, Sequence(Leadership)),
        (3, Sequence(InfantryFirepower)),
        (3, Zones(2)),
        (3, Redeploy),
        (4, Sequence(ArtilleryFirepower)),
        (4, Sequence(Melee)),
        (4, Function::Delay),
        (4, EnemyDeploys),
        (5, Sequence(Manoeuvre)),
        (5, Zones(1)),
        (5, Redeploy),
        (5, EnemyDeploys),
    ];
    let chips_only = (6..=10).flat_map(|chips| [AcadCard { chips, function: None }; 4]);
    FUNCTIONS.iter().map(|&(chips, function)| AcadCard { chips, function: Some(function) }).chain(chips_only).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_acad_deck_has_the_posts_counts() {
        let deck = standard_acad_deck();
        let number = |test: &dyn Fn(&AcadCard) -> bool| deck.iter().filter(|card| test(card)).count();
        assert_eq!((deck.len(), deck.iter().map(|card| u32::from(card.chips)).sum::<u32>()), (38, 216));
        assert!((2..=10).all(|chips| number(&|card| card.chips == chips) == 4));
        assert_eq!(number(&|card| card.chips >= 6 && card.function.is_none()), 20);
        assert_eq!(number(&|card| card.chips == 0 && matches!(card.function, Some(Function::Sequence(_)))), 2);
        assert_eq!(number(&|card| card.chips > 0 && matches!(card.function, Some(Function::Sequence(_)))), 7);
        assert_eq!(number(&|card| !matches!(card.function, None | Some(Function::Sequence(_)))), 9);
    }
}
