//! How the enemy general settles his side's event.

use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::general::situation_for;
use crate::rules::journal::Style;
use crate::rules::side::Side;
use crate::rules::three_table::{FormationId, Phase, ThreeTableGame, Token};

use super::RandomEvent;

impl ThreeTableGame {
    /// He re-rolls an event that would take away his commander or his guns, and accepts any other.
    pub(crate) fn settle_solo_event(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        while let Some(phase) = self.phase() {
            match (phase, self.brigade_for(solo)) {
                (Phase::EventRolled(side, event @ (RandomEvent::CommanderLeaves | RandomEvent::GunsLeave)), _)
                    if side == solo && self.can_spend(side, Token::Reroll) =>
                {
                    umpire.choosing_for(solo).announce(&format!("spends its re-roll on the event “{event}”"));
                    umpire.amend(|entry| entry.style = Style::Action);
                    self.spend(side, Token::Reroll, umpire)?;
                }
                (Phase::EventRolled(side, event), _) if side == solo => self.resolve(side, event, umpire)?,
                (_, Some(brigade)) => {
                    self.choose_brigade(brigade, umpire)?;
                    if phase == Phase::SeizingInitiative(solo) {
                        umpire.announce("it fires if it has a target, and otherwise moves by its last order");
                    }
                }
                _ => break,
            }
        }
        Ok(())
    }

    /// The brigade that he picks, if he has to. A bonus round goes to the one nearest the enemy. From a flank he calls
    /// the largest that the collection can field.
    fn brigade_for(&self, solo: Side) -> Option<FormationId> {
        let offered = self.brigades_on_offer().into_iter().filter(|id| id.side == solo);
        if self.phase() != Some(Phase::SeizingInitiative(solo)) {
            return offered.max_by_key(|&id| (self.can_field_in_centre(id), self.brigade(id).map(|it| it.units.len())));
        }
        let situation = situation_for(self, solo);
        let gap = |id: FormationId| {
            let units = situation.own.iter().filter(|figure| self.brigade_of(figure.id) == Some(id));
            units.map(|figure| situation.gap_at(figure.at) as u32).min()
        };
        offered.min_by_key(|&id| gap(id))
    }
}
