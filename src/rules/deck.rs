//! A deck is the cards still in it, and a draw is a roll among them.
//!
//! No hidden order exists, so a save gives nothing away and real cards can be entered.

use super::umpire::{Step, Umpire};

pub(crate) fn draw<Card: Copy>(
    deck: &mut Vec<Card>,
    purpose: &str,
    name: fn(Card) -> String,
    umpire: &mut Umpire,
) -> Step<Card> {
    let index = umpire.pick(purpose, deck.iter().map(|&card| name(card)).collect())?;
    Ok(deck.remove(index))
}
