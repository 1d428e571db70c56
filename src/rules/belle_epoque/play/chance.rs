//! The chance cards. The post gives their names and numbers, and their effects are stand-ins.

use super::turn::{Phase, Turn};
use crate::rules::belle_epoque::BelleEpoqueGame;
use crate::rules::belle_epoque::force::{Arm, Unit, UnitId};
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::{CheckResult, CommandResult, ensure, require};
use crate::rules::name::{Name, check_name};
use crate::rules::side::Side;
use crate::rules::words::{count, list};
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
    /// For paper, where no app picks the units.
    pub(crate) fn text_in_full(&self) -> String {
        let whom = match self.touches {
            CardTarget::Nobody => "",
            CardTarget::Several => "Dice for 1d3 units on the table.",
            CardTarget::SeveralButGeneral => "Dice for 1d3 units on the table, never the general.",
            CardTarget::One | CardTarget::Waver => "Dice for one unit on the table.",
            CardTarget::Chosen | CardTarget::Rally if self.text.contains("choice") => "",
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

/// A kind's place in this list is its id in a save, so the order must never change.
pub(crate) fn standard_cards() -> Vec<ChanceCard> {
    [
        ("Ammo Shortage", 2, CardTarget::SeveralButGeneral, "These units cannot fire this turn."),
        ("Confusion", 2, CardTarget::Several, "These units cannot move this turn."),
        ("Initiative", 2, CardTarget::Chosen, "One unit of your choice acts twice."),
        ("Rally", 2, CardTarget::Rally, "One weakened unit of your choice regains 1 SP."),
        ("Loss of Nerve", 2, CardTarget::Waver, "This unit falls back a square, or loses 1 SP if it cannot."),
        ("No Event", 5, CardTarget::Nobody, "Nothing happens."),
    ]
    .map(|(name, copies, touches, text)| ChanceCard { name: name.into(), copies, touches, text: text.into() })
    .into()
}

impl BelleEpoqueGame {
    /// The cards still in a side's deck.
    pub(crate) fn deck(&self, side: Side) -> Vec<u8> {
        let mut deck = Vec::new();
        for (kind, card) in (0..).zip(self.options.cards()) {
            let drawn = self.forces[side].drawn.iter().filter(|&&drawn| drawn == kind).count();
            deck.extend(vec![kind; usize::from(card.copies).saturating_sub(drawn)]);
        }
        deck
    }

    /// Gives the card, and the units diced for it from those on the table.
    pub(crate) fn draw_card(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult<(u8, Vec<UnitId>)> {
        if self.deck(side).is_empty() {
            self.forces[side].drawn.clear();
            umpire.note("the chance deck is reshuffled");
        }
        let (cards, deck) = (self.options.cards(), self.deck(side));
        let kind = umpire.pick_from("chance card", &deck, |kind| cards[usize::from(kind)].name.to_string())?;
        self.forces[side].drawn.push(kind);

        let (card, force) = (&cards[usize::from(kind)], &self.forces[side]);
        let is_spared = |unit: &Unit| unit.arm == Arm::General && card.touches == CardTarget::SeveralButGeneral;
        let mut fighting = force.units_where(|unit| unit.is_fighting() && !is_spared(unit));
        let number = match card.touches {
            CardTarget::Several | CardTarget::SeveralButGeneral => umpire.roll(Roll::d3("units touched"))?.count(),
            CardTarget::One | CardTarget::Waver => 1,
            CardTarget::Nobody | CardTarget::Chosen | CardTarget::Rally => 0,
        };
        let mut touched = Vec::new();
        for _ in 0..number.min(fighting.len()) {
            touched.push(fighting.remove(umpire.pick("unit", &fighting, |unit| force.name(unit))?));
        }
        if !touched.is_empty() {
            umpire.note(&format!(
                "{} strikes {}",
                card.name,
                list(&touched.iter().map(|&unit| force.name(unit)).collect::<Vec<_>>())
            ));
        }
        Ok((kind, touched))
    }

    pub(crate) fn card(&self) -> Option<(ChanceCard, &Turn)> {
        let Phase::Turn(turn) = &self.phase else { return None };
        Some((self.options.cards().into_iter().nth(turn.card.into())?, turn))
    }

    /// The units on which this turn's card can still be used.
    pub(crate) fn card_targets(&self) -> Vec<UnitId> {
        let Some((card, turn)) = self.card().filter(|(_, turn)| !turn.card_used && !self.has_broken_side()) else {
            return Vec::new();
        };
        let units = &self.forces[turn.side].units;
        let fits = |&unit: &UnitId| match card.touches {
            CardTarget::Chosen => true,
            CardTarget::Rally => units[unit].lost > 0,
            CardTarget::Waver => turn.touched.contains(&unit),
            CardTarget::Nobody | CardTarget::Several | CardTarget::SeveralButGeneral | CardTarget::One => false,
        };
        units.indices().filter(|&unit| units[unit].is_fighting()).filter(fits).collect()
    }

    pub(crate) fn use_card(&mut self, unit: UnitId, umpire: &mut Umpire) -> CommandResult {
        require(self.card_targets().contains(&unit), "This turn’s card cannot be used on that unit.")?;
        let (card, turn) = (self.card().map(|(card, _)| card), self.turn_mut()?);
        (turn.card_used, turn.touched) = (true, vec![unit]);
        let (side, Some(card)) = (turn.side, card) else { return Ok(()) };
        let name = self.forces[side].name(unit);
        umpire.about_side(side, &self.turn_topic());
        match card.touches {
            CardTarget::Rally => {
                umpire.announce(&format!("{name} rallies"));
                self.give_sp(side, unit, umpire)
            }
            CardTarget::Waver => {
                umpire.announce(&format!("{name} cannot fall back"));
                self.take_sp(side, unit, umpire)
            }
            _ => {
                umpire.announce(&format!("{} goes to {name}", card.name));
                Ok(())
            }
        }
    }

    pub(crate) fn cards_left(&self, side: Side) -> String {
        count(self.deck(side).len(), "card") + " left"
    }
}
