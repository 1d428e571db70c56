//! The ACAD deal: a hand for each side, redrawn until it has a chip for every unit.

use crate::rules::army::MOST_UNITS;
use crate::rules::dice::Umpire;
use crate::rules::error::{CheckResult, CommandResult, ensure, refuse};
use crate::rules::piquet::cards::{AcadCard, AcadCardId};
use crate::rules::piquet::options::Options;
use crate::rules::saving::is_default;
use crate::rules::side::{Side, Sides};
use crate::rules::words::count;
use serde::{Deserialize, Serialize};

/// Where each card is, by its place in the ACAD deck. Any card not listed is still to be drawn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Deal {
    pub(crate) hands: Sides<Vec<AcadCardId>>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) discards: Vec<AcadCardId>,
    #[serde(skip_serializing_if = "is_default")]
    reshuffled: bool,
    /// The cards in a hand that have been shown and played.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) played: Vec<AcadCardId>,
}

impl Deal {
    pub(crate) fn roll(units: Sides<usize>, options: &Options, umpire: &mut Umpire) -> CommandResult<Deal> {
        let deck = options.acad_deck();
        let mut deal = Deal::first(units, options, umpire)?;
        // Sides that are both short take turns, so that neither has the pick of the deck.
        loop {
            let mut redrew = false;
            for side in Side::ALL {
                redrew |= deal.chips(side, &deck) < units[side] && deal.redraw(side, &deck, umpire)?;
            }
            if !redrew {
                break;
            }
        }
        for side in Side::ALL {
            let chips = count(deal.chips(side, &deck), "chip");
            umpire.secretly_about(side, "ACAD hand").note(&format!("{chips} for {}", count(units[side], "unit")));
        }
        Ok(deal)
    }

    /// The hands as first dealt.
    fn first(units: Sides<usize>, options: &Options, umpire: &mut Umpire) -> CommandResult<Deal> {
        let deck = options.acad_deck();
        let mut deal = Deal::default();
        let earned_by = |divisor: usize| Sides::each(|side| (units[side] / divisor).max(1));
        let due_by = |divisor| Sides::each(|side| earned_by(divisor)[side] + usize::from(options.extra_cards[side]));
        // The player's own armies may be too large for the deck, and are dealt as many cards as it has.
        let least = usize::from(options.divisor.max(1));
        let most = if options.picks.army_ids() == Sides::default() { least } else { MOST_UNITS };
        let divisor = (least..=most).find(|&it| due_by(it).south + due_by(it).north <= deck.len()).unwrap_or(least);
        if divisor > least {
            umpire.about("ACAD deck").note(&format!("it is too small for these armies, so the divisor is {divisor}"));
        }
        let earned = earned_by(divisor);
        let due = due_by(divisor);
        if due.south + due.north > deck.len() {
            let needed = due.south + due.north;
            let held = deck.len();
            return refuse(&format!("This deal needs {needed} ACAD cards and the deck has {held}. Raise the divisor."));
        }
        for side in Side::ALL {
            let extra = match options.extra_cards[side] {
                0 => String::new(),
                extra => format!(", and {extra} from the umpire"),
            };
            let units = count(units[side], "unit");
            let earned = count(earned[side], "card");
            umpire.about_side(side, "ACAD hand").note(&format!("{units} ÷ {divisor} gives {earned}{extra}"));
            (0..due[side]).try_for_each(|_| deal.draw(side, &deck, umpire))?;
        }
        Ok(deal)
    }

    pub(crate) fn undrawn(&self, deck: &[AcadCard]) -> Vec<AcadCardId> {
        let piles = [&self.hands.south, &self.hands.north, &self.discards];
        (0..deck.len()).map(AcadCardId::new).filter(|id| piles.iter().all(|pile| !pile.contains(id))).collect()
    }

    pub(crate) fn draw(&mut self, side: Side, deck: &[AcadCard], umpire: &mut Umpire) -> CommandResult {
        let undrawn = self.undrawn(deck);
        let cards: Vec<AcadCard> = undrawn.iter().map(|&id| deck[usize::from(id)]).collect();
        let numbered = (0..).map(AcadCardId::new).zip(deck);
        let unheld: Vec<AcadCard> =
            numbered.filter(|(id, _)| !self.hands[side].contains(id)).map(|(_, &card)| card).collect();
        let index =
            umpire.secretly_about(side, "ACAD hand").pick_secretly("card", &cards, &unheld, |card| card.name())?;
        umpire.note_phrase("the card");
        self.hands[side].push(undrawn[index]);
        Ok(())
    }

    /// Whether every card that has been drawn is the same in both decks.
    pub(crate) fn reads_alike(&self, deck: &[AcadCard], other: &[AcadCard]) -> bool {
        let mut drawn = self.hands.south.iter().chain(&self.hands.north).chain(&self.discards);
        drawn.all(|id| deck.get(id.index()) == other.get(id.index()))
    }

    /// Whether any card is outside the two hands.
    pub(crate) fn has_spare(&self, deck: &[AcadCard]) -> bool {
        self.hands.south.len() + self.hands.north.len() < deck.len()
    }

    /// The umpire's gift to a hand that is short. It comes from the discards if the deck is empty.
    pub(crate) fn draw_extra(&mut self, side: Side, deck: &[AcadCard], umpire: &mut Umpire) -> CommandResult {
        if self.undrawn(deck).is_empty() {
            self.discards.clear();
        }
        self.draw(side, deck, umpire)
    }

    /// One side's hand, with no other card. With `None`, there is no card at all.
    pub(crate) fn known_to(&self, side: Option<Side>) -> Deal {
        let hands = Sides::each(|holder| if Some(holder) == side { self.hands[holder].clone() } else { Vec::new() });
        Deal {
            played: self.played.iter().copied().filter(|id| side.is_some_and(|it| hands[it].contains(id))).collect(),
            hands,
            discards: Vec::new(),
            reshuffled: false,
        }
    }

    /// Swaps the lowest card for a new one, unless the deck has run out for the second time.
    fn redraw(&mut self, side: Side, deck: &[AcadCard], umpire: &mut Umpire) -> CommandResult<bool> {
        umpire.secretly_about(side, "ACAD hand");
        if self.undrawn(deck).is_empty() && !self.reshuffled && !self.discards.is_empty() {
            umpire.note("the deck has run out, so the discards are reshuffled");
            self.discards.clear();
            self.reshuffled = true;
        }
        let hand = &self.hands[side];
        let lowest = (0..hand.len()).min_by_key(|&index| deck[usize::from(hand[index])].chips);
        let Some(lowest) = lowest.filter(|_| !self.undrawn(deck).is_empty()) else { return Ok(false) };
        let chips = count(self.chips(side, deck), "chip");
        let id = self.hands[side].remove(lowest);
        umpire.note(&format!("short at {chips}, so the lowest is discarded: {}", deck[usize::from(id)].name()));
        self.discards.push(id);
        self.draw(side, deck, umpire).map(|()| true)
    }

    pub(crate) fn hand(&self, side: Side, deck: &[AcadCard]) -> Vec<AcadCard> {
        self.hands[side].iter().filter_map(|&id| deck.get(usize::from(id)).copied()).collect()
    }

    pub(crate) fn chips(&self, side: Side, deck: &[AcadCard]) -> usize {
        self.hand(side, deck).iter().map(|card| usize::from(card.chips)).sum()
    }

    pub(crate) fn check(&self, deck: &[AcadCard]) -> CheckResult {
        let listed = self.hands.south.len() + self.hands.north.len() + self.discards.len();
        ensure(listed + self.undrawn(deck).len() == deck.len(), "an ACAD card is unknown, or in two places")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::dice::{AppDice, Stage};
    use crate::rules::error::CommandError;
    use crate::testing::dice::{assert_share, sample};

    const POST: Sides<usize> = Sides::new(20, 17);

    fn chips(deal: &Deal, side: Side) -> Vec<u8> {
        deal.hand(side, &Options::default().acad_deck()).iter().map(|card| card.chips).collect()
    }

    #[test]
    fn the_posts_armies_get_five_cards_each_from_one_deck() {
        let deal =
            dice![38, 37, 36, 35, 34, 33, 32, 31, 30, 29].run(|umpire| Deal::roll(POST, &Options::default(), umpire));
        assert_eq!(
            (chips(&deal, Side::South), chips(&deal, Side::North)),
            (vec![10, 10, 10, 10, 9], vec![9, 9, 9, 8, 8])
        );
    }

    #[test]
    fn short_sides_take_turns_to_swap_their_lowest_card() {
        // The south has 0, 0, 2, 2, 2 and the north 2, 3, 3, 3, 3. They draw a 10 each, then the south another.
        let deal =
            dice![1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 28, 27, 26].run(|umpire| Deal::roll(POST, &Options::default(), umpire));
        assert_eq!(
            (chips(&deal, Side::South), chips(&deal, Side::North)),
            (vec![2, 2, 2, 10, 10], vec![3, 3, 3, 3, 10])
        );
        assert_eq!(deal.discards, [0, 5, 1]);
    }

    #[test]
    fn a_tiny_army_still_gets_a_card() {
        let options = Options { extra_cards: Sides::new(0, 0), ..Options::default() };
        let deal = dice![38, 37].run(|umpire| Deal::roll(Sides::new(1, 7), &options, umpire));
        assert_eq!((deal.hands.south.len(), deal.hands.north.len()), (1, 1));
    }

    #[test]
    fn a_hand_that_cannot_reach_its_count_stops_after_one_reshuffle() {
        let options = Options { divisor: 20, ..Options::default() };
        for deal in sample(50, |umpire| Deal::roll(Sides::new(20, 4), &options, umpire)) {
            assert!(deal.reshuffled && deal.undrawn(&options.acad_deck()).is_empty());
            assert_eq!((deal.hands.south.len(), deal.check(&options.acad_deck())), (1, Ok(())));
        }
    }

    #[test]
    fn a_deal_larger_than_the_deck_is_refused() {
        let error = Deal::roll(
            Sides::new(100, 100),
            &Options::default(),
            &mut Umpire::new(&mut AppDice::seeded(1), Stage::SetUp),
        );
        let reason = "This deal needs 51 ACAD cards and the deck has 38. Raise the divisor.";
        assert_eq!(error, Err(CommandError::Refused(reason.into())));
    }

    #[test]
    fn the_odds_of_a_short_first_hand() {
        let options = Options::default();
        let deck = Options::default().acad_deck();
        let deals = sample(12_000, |umpire| Deal::first(POST, &options, umpire));
        assert_share(&deals, |deal| deal.chips(Side::South, &deck) < 20, (6037, 83657));
    }

    #[test]
    fn all_38_cards_are_accounted_for_and_both_sides_make_their_count() {
        let options = Options::default();
        let deck = Options::default().acad_deck();
        for deal in sample(3000, |umpire| Deal::roll(POST, &options, umpire)) {
            let mut ids =
                [deal.undrawn(&deck), deal.discards.clone(), deal.hands.south.clone(), deal.hands.north.clone()]
                    .concat();
            ids.sort_unstable();
            assert_eq!(ids, (0..38).collect::<Vec<usize>>());
            assert!(Side::ALL.iter().all(|&side| deal.hands[side].len() == 5 && deal.chips(side, &deck) >= POST[side]));
        }
    }
}
