//! What the enemy general does in Piquet alone: his set-up, his cards and his tests.

mod cards;
mod intent;
mod set_up;

use serde::{Deserialize, Serialize};

use super::{AwaitedChoice, Bead, CombatTest, Phase, PiquetGame};
use crate::rules::army::Temperament;
use crate::rules::battle::UnitId;
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::general::Conditions;
use crate::rules::saving::is_default;
use crate::rules::side::Side;

/// Where the general has got to with his cards. None of it is secret.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SoloPlay {
    intent: Option<Box<Intent>>,
    /// His face-up card was turned by this very command.
    is_card_new: bool,
    /// He has marched, manoeuvred or steadied his troops on that card.
    has_used_card: bool,
    /// The units that have charged or tried to rally on that card.
    tried: Vec<UnitId>,
    /// The units that the player says have no target, until either side marches.
    passed_over: Vec<UnitId>,
    /// With no roster, the units that have fired since their last firepower card.
    fired: Vec<UnitId>,
}

/// The test that the general means to make next. It waits for the player, who can see the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Intent {
    pub(crate) test: CombatTest,
    /// The counters that take part. With no roster, the test itself names none.
    pub(crate) actor: Option<UnitId>,
    pub(crate) target: Option<UnitId>,
    /// How far apart he takes the two units to be, in inches.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) inches: Option<u8>,
}

impl PiquetGame {
    /// A lost unit costs its side some 4 AMP. An objective moves its value from one bank to the other, and so counts twice.
    pub(super) fn conditions_for(&self, side: Side) -> Conditions {
        let temperament = match self.armies[side].chief.ld.result {
            Bead::Red => Temperament::Lethargic,
            Bead::Green => Temperament::Average,
            Bead::Blue | Bead::Purple => Temperament::Decisive,
        };
        Conditions {
            temperament: Some(temperament),
            unit_worth: Some(2.0),
            is_deployed_by_rules: true,
            moves_on_cards: true,
            can_wade: true,
            ..Conditions::default()
        }
    }

    pub(super) fn make_solo_choices(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        self.state.solo.intent = None;
        loop {
            match (&self.phase, self.awaited_choice()) {
                (Phase::Claiming { side, .. }, _) if *side == solo => match self.zone_to_claim(solo) {
                    Some(zone) => self.claim(zone, umpire)?,
                    None => self.play_delays(umpire)?,
                },
                (Phase::Deploying { .. }, _) if !self.playable(solo).is_empty() => {
                    self.play_set_up_card(solo, self.playable(solo)[0], umpire)?
                }
                (_, Some(AwaitedChoice::First { winner, .. })) if winner == solo => self.go_first(solo)?,
                (_, Some(AwaitedChoice::Arrival(side, _))) if side == solo => {
                    self.name_arrival_zone(self.zone_to_arrive_by(solo), umpire)?
                }
                (_, Some(AwaitedChoice::Wild(side))) if side == solo => self.name_wild_card(solo, umpire)?,
                (Phase::Playing, None) if self.in_play().is_some() => {
                    if !self.play_on(solo, umpire)? {
                        return Ok(());
                    }
                }
                _ => return Ok(()),
            }
        }
    }

    /// The test that is waiting for the player's word.
    pub(crate) fn intent(&self) -> Option<&Intent> {
        let solo = self.options.sides_and_table.solo;
        self.in_play()?.solo.intent.as_deref().filter(|intent| Some(intent.test.side) == solo)
    }
}
