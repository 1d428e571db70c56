//! Drawing and using the chance cards.

use super::cards::{CardTarget, ChanceCard, DrawnCard};
use super::turn::Turn;
use crate::rules::army::TroopType;
use crate::rules::battle::{Unit, UnitId};
use crate::rules::belle_epoque::BelleEpoqueGame;
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::{CommandResult, refusal};
use crate::rules::journal::{self, Cause};
use crate::rules::side::Side;
use crate::rules::words::count;
use serde::{Deserialize, Serialize};

/// What happens in a Belle Epoque battle and in no other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    /// The side drew a card that touches no unit, but has an effect that the players wrote.
    Drew(DrawnCard),
    /// A card struck the units that were diced for it.
    Struck(DrawnCard, Vec<UnitId>),
    /// The side used its card on a unit.
    Used(DrawnCard, UnitId),
}

impl BelleEpoqueGame {
    /// The cards still in a side's deck.
    pub(crate) fn deck(&self, side: Side) -> Vec<u8> {
        let mut deck = Vec::new();
        for (kind, card) in (0..).zip(self.options.cards()) {
            let drawn = self.setup.armies[side].drawn.iter().filter(|&&drawn| drawn == kind).count();
            deck.extend(vec![kind; usize::from(card.copies).saturating_sub(drawn)]);
        }
        deck
    }

    /// Gives the card, and the units diced for it from those on the table.
    pub(crate) fn draw_card(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult<(u8, Vec<UnitId>)> {
        if self.deck(side).is_empty() {
            self.setup.armies[side].drawn.clear();
            umpire.note("the chance deck is reshuffled");
        }
        let cards = self.options.cards();
        let deck = self.deck(side);
        let kind = umpire.pick_from("chance card", &deck, |kind| cards[usize::from(kind)].name.to_string())?;
        umpire.note_phrase("the chance card");
        self.setup.armies[side].drawn.push(kind);

        let card = &cards[usize::from(kind)];
        let is_spared = |unit: &Unit| unit.arm == TroopType::General && card.touches == CardTarget::SeveralButGeneral;
        let mut fighting = self.force(side).ids_where(|unit| unit.state.is_on_table() && !is_spared(unit));
        let number = match card.touches {
            CardTarget::Several | CardTarget::SeveralButGeneral => umpire.roll(Roll::d3("units touched"))?.count(),
            CardTarget::One | CardTarget::Waver => 1,
            CardTarget::Nobody | CardTarget::Chosen | CardTarget::Rally => 0,
        };
        let mut touched = Vec::new();
        for _ in 0..number.min(fighting.len()) {
            touched.push(fighting.remove(umpire.pick("unit", &fighting, |unit| self.name(unit))?));
        }
        if !touched.is_empty() {
            umpire.record_own(&Event::Struck(DrawnCard::of(card), touched.clone()));
        } else if card.is_news_by_itself() {
            umpire.record_unlisted(journal::Event::own(&Event::Drew(DrawnCard::of(card))));
        }
        Ok((kind, touched))
    }

    /// The turn that is being played, and the card that it opened with.
    pub(crate) fn card(&self) -> Option<(ChanceCard, &Turn)> {
        let turn = self.turn.as_ref()?;
        Some((self.options.cards().into_iter().nth(turn.card.into())?, turn))
    }

    /// The units on which this turn's card can still be used.
    pub(crate) fn card_targets(&self) -> Vec<UnitId> {
        let Some((card, turn)) = self.card().filter(|(_, turn)| !turn.card_used && !self.has_broken_side()) else {
            return Vec::new();
        };
        let fits = |unit: &Unit| match card.touches {
            CardTarget::Chosen => true,
            CardTarget::Rally => unit.state.lost > 0,
            CardTarget::Waver => turn.touched.contains(&unit.id),
            CardTarget::Nobody | CardTarget::Several | CardTarget::SeveralButGeneral | CardTarget::One => false,
        };
        self.force(turn.side).ids_where(|unit| unit.state.is_on_table() && fits(unit))
    }

    pub(crate) fn use_card(&mut self, id: UnitId, umpire: &mut Umpire) -> CommandResult {
        let usable = self.card().filter(|_| self.card_targets().contains(&id));
        let (card, _) = usable.ok_or_else(|| refusal("This turn’s card cannot be used on that unit."))?;
        let turn = self.turn_mut()?;
        turn.card_used = true;
        turn.touched = vec![id];
        let event = Event::Used(DrawnCard::of(&card), id);
        umpire.about_turn(self.battle.turn, Some(id.side())).record_own(&event);
        let loss = match card.touches {
            CardTarget::Rally => -1,
            CardTarget::Waver => 1,
            _ => return Ok(()),
        };
        let unit = self.battle.require_unit(id)?;
        let state = unit.state_after(loss, unit.strength);
        self.battle.change_unit(id, state, Cause::Rule, umpire);
        self.review_morale(id.side(), umpire);
        Ok(())
    }

    /// A unit that is rallied by hand takes this turn's Rally card, if its side has one unused.
    pub(crate) fn spend_rally_card(&mut self, id: UnitId) {
        let is_a_rally = self.card().is_some_and(|(card, _)| card.touches == CardTarget::Rally);
        if let Some(turn) = self.turn.as_mut().filter(|turn| is_a_rally && turn.side == id.side() && !turn.card_used) {
            turn.card_used = true;
            turn.touched = vec![id];
        }
    }

    pub(crate) fn cards_left(&self, side: Side) -> String {
        count(self.deck(side).len(), "card") + " left"
    }
}
