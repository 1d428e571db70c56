//! An officer joins one of his group's units, or leaves it.

use crate::rules::error::{CommandResult, refuse, require};
use crate::rules::piquet::PiquetGame;
use crate::rules::piquet::army::{Fate, Health, OfficerId, UnitId};
use crate::rules::piquet::cards::Card;
use crate::rules::side::Side;

impl PiquetGame {
    /// He may begin the game with any unit. In play he needs a Leadership card, and 1 IP to join one.
    pub(crate) fn attach(&mut self, side: Side, id: UnitId, led: bool) -> CommandResult {
        let condition = self.unit_mut(side, id)?.condition;
        require(condition.led != led, "It is already marked so.")?;
        require(condition.fate != Fate::Gone, "That unit is gone.")?;
        require(self.officer_mut(side, OfficerId::Of(id.group))?.health == Health::Fit, "Its officer is a casualty.")?;
        if let Some(play) = self.in_play() {
            let initiative = play.active().filter(|initiative| initiative.side == side);
            let has_the_card = self.options.own_cards || play.showing[side] == Some(Card::Leadership);
            require(
                initiative.is_some() && has_the_card,
                "An officer joins or leaves a unit on his own Leadership card.",
            )?;
            require(!play.blundered[side].contains(&id.group), "His group blundered, and cannot use this card.")?;
            if led {
                let army = &self.armies[side];
                if let Some(other) = army.led_unit(id.group) {
                    return refuse(&format!("He is with {}, and has to leave it first.", army.unit_name(other)));
                }
                require(initiative.is_some_and(|initiative| initiative.ip > 0), "That costs 1 IP, and none is left.")?;
                self.state.spend(1);
            }
        }
        self.change_unit(side, id, |condition| condition.led = led)
    }
}
