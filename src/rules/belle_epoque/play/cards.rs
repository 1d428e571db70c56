//! The chance cards. The post gives their names and numbers, and their effects are stand-ins.

use crate::rules::error::{CheckResult, ensure};
use crate::rules::name::{Name, check_name};
use serde::{Deserialize, Serialize};

terms! {
    /// Which units a card touches.
    enum CardTarget {
        Nobody: "no unit",
        Several: "1d3 diced units",
        SeveralButGeneral: "1d3, never the general",
        One: "one diced unit",
        Chosen: "one chosen unit",
        Rally: "a chosen unit regains 1 SP",
        Waver: "a diced unit may lose 1 SP",
    }
}

/// One kind of card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChanceCard {
    pub(crate) name: Name,
    pub(crate) copies: u8,
    pub(crate) touches: CardTarget,
    pub(crate) text: String,
}

impl ChanceCard {
    /// The standard card whose effect this one has, whatever its name and its number of copies.
    pub(crate) fn standard_effect(&self) -> Option<StandardCard> {
        let is_alike = |card: ChanceCard| ChanceCard { name: self.name.clone(), copies: self.copies, ..card } == *self;
        StandardCard::ALL.into_iter().find(|standard| is_alike(standard.card()))
    }

    /// Whether drawing it is part of the story although it touches no unit.
    pub(crate) fn is_news_by_itself(&self) -> bool {
        self.touches == CardTarget::Nobody && self.standard_effect() != Some(StandardCard::NoEvent)
    }

    /// For paper, where no app picks the units.
    pub(crate) fn text_in_full(&self) -> String {
        let whom = match self.touches {
            CardTarget::Nobody => "",
            CardTarget::Several => "Dice for 1d3 units on the table.",
            CardTarget::SeveralButGeneral => "Dice for 1d3 units on the table, never the general.",
            CardTarget::One | CardTarget::Waver => "Dice for one unit on the table.",
            // The standard texts already say that the player chooses.
            CardTarget::Chosen | CardTarget::Rally if self.standard_effect().is_some() => "",
            CardTarget::Chosen => "Choose one unit.",
            CardTarget::Rally => "Choose one unit to regain 1 SP.",
        };
        format!("{whom} {}", self.text).trim().into()
    }

    pub(crate) fn check(&self) -> CheckResult {
        check_name(&self.name)?;
        ensure(!self.name.is_empty(), "a card needs a name")?;
        ensure(self.text.chars().count() <= 200, "a card's text may have 200 characters at most")
    }
}

terms! {
    /// A kind's place in this list is its index in a save, so the order must never change.
    enum StandardCard {
        AmmoShortage: "Ammo Shortage",
        Confusion: "Confusion",
        Initiative: "Initiative",
        Rally: "Rally",
        LossOfNerve: "Loss of Nerve",
        NoEvent: "No Event",
    }
}

impl StandardCard {
    pub(crate) fn card(self) -> ChanceCard {
        let (copies, touches, text) = match self {
            Self::AmmoShortage => (2, CardTarget::SeveralButGeneral, "These units cannot fire this turn."),
            Self::Confusion => (2, CardTarget::Several, "These units cannot move this turn."),
            Self::Initiative => (2, CardTarget::Chosen, "One unit of your choice acts twice."),
            Self::Rally => (2, CardTarget::Rally, "One weakened unit of your choice regains 1 SP."),
            Self::LossOfNerve => (2, CardTarget::Waver, "This unit falls back a square, or loses 1 SP if it cannot."),
            Self::NoEvent => (5, CardTarget::Nobody, "Nothing happens."),
        };
        ChanceCard { name: self.name().into(), copies, touches, text: text.into() }
    }
}

/// A card in an event. The players' own is held whole, since they may edit the deck between the battles of a series.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum DrawnCard {
    Standard(StandardCard),
    Custom(ChanceCard),
}

impl DrawnCard {
    pub(crate) fn of(card: &ChanceCard) -> DrawnCard {
        let standard = StandardCard::ALL.into_iter().find(|standard| standard.card() == *card);
        standard.map_or_else(|| DrawnCard::Custom(card.clone()), DrawnCard::Standard)
    }

    pub(crate) fn card(self) -> ChanceCard {
        match self {
            DrawnCard::Standard(standard) => standard.card(),
            DrawnCard::Custom(card) => card,
        }
    }
}
