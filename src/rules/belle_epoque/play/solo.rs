//! What the enemy general does in Belle Epoque alone: his main line, his cards, his reserves and his earthworks.

use super::StandardCard;
use crate::rules::army::TroopType;
use crate::rules::battle::{Unit, UnitId};
use crate::rules::belle_epoque::{BelleEpoqueGame, CardTarget, DeploymentChoice, Placement};
use crate::rules::counters::bring_on;
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::general::{Conditions, Hindrance};
use crate::rules::geometry::Edge;
use crate::rules::order::InOrder;
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::words::list;
use itertools::Itertools;

impl BelleEpoqueGame {
    /// Once in each of his turns, he uses any Rally card and brings on troops.
    pub(crate) fn make_solo_choices(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        let Some(turn) = self.turn.as_mut().filter(|turn| turn.side == solo && !turn.automated) else { return Ok(()) };
        turn.automated = true;
        self.rally_the_weakest(umpire)?;
        self.bring_on_solo_troops(solo, umpire)
    }

    fn rally_the_weakest(&mut self, umpire: &mut Umpire) -> CommandResult {
        let is_a_rally = self.card().is_some_and(|(card, _)| card.touches == CardTarget::Rally);
        let weakest = self.card_targets().into_iter().min_by_key(|&id| self.battle.unit(id).map(Unit::strength_left));
        weakest.filter(|_| is_a_rally).map_or(Ok(()), |unit| self.use_card(unit, umpire))
    }

    pub(crate) fn conditions_for(&self, side: Side) -> Conditions {
        let card = self.card().filter(|(_, turn)| turn.side == side);
        let effect = card.as_ref().and_then(|(card, _)| card.standard_effect());
        let hindrance = match effect {
            Some(StandardCard::AmmoShortage) => Some(Hindrance::CannotFire),
            Some(StandardCard::Confusion) => Some(Hindrance::CannotMove),
            Some(StandardCard::LossOfNerve) => Some(Hindrance::FallsBack),
            _ => None,
        };
        let touched = card.iter().flat_map(|(_, turn)| &turn.touched);
        Conditions {
            attacker: Some(self.attacker()),
            is_held_back: self.is_exhausted(side),
            hindrances: touched.filter_map(|&id| Some((id, hindrance?))).collect(),
            has_double_move: effect == Some(StandardCard::Initiative),
            is_deployed_by_rules: true,
            wing: self.setup.armies[side].orders.flank_edge,
            ..Conditions::default()
        }
    }

    /// Moves each unit of the main line to the square, of those that the rules allow it, that is nearest his plan's lane.
    pub(crate) fn shift_main_line(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        let Some(plan) = self.battle.general.as_ref().map(|general| general.plan()) else { return Ok(()) };
        let lane = plan.lane_at(0.4) * f32::from(self.board().files);
        for unit in self.force(solo).ids_where(|unit| unit.arm != TroopType::General) {
            let Placement::MainLine(own) = self.placement(unit) else { continue };
            let squares = [own].into_iter().chain(self.shifts(unit));
            let best = squares.min_by_key(|square| ((square.middle().x - lane).abs() * 10.0) as u32);
            if let Some(square) = best.filter(|&square| square != own) {
                self.choose(solo, DeploymentChoice::Shift { unit, square }, umpire)?;
            }
        }
        Ok(())
    }

    /// A card for a chosen unit goes to the one that moves twice, or else to the strongest that has an enemy to strike.
    /// A unit that has lost its nerve takes the loss if it has no square to fall back to.
    pub(crate) fn use_card_after_orders(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        let Some(((card, _), general)) = self.card().zip(self.battle.general.as_ref()) else { return Ok(()) };
        let step = |id: UnitId| general.detachments.iter().flat_map(|it| &it.moves).find(|step| step.unit == id);
        let targets = self.card_targets().into_iter().filter(|id| id.side() == solo);
        let unit = match card.touches {
            CardTarget::Chosen => targets.max_by_key(|&id| {
                let is_troops =
                    self.battle.unit(id).filter(|unit| unit.arm != TroopType::General).map(Unit::strength_left);
                (step(id).map(|step| (step.is_doubled, step.target.is_some(), step.is_a_move())), is_troops)
            }),
            CardTarget::Waver if card.standard_effect().is_some() => {
                targets.into_iter().find(|&id| step(id).is_none_or(|step| !step.is_a_move()))
            }
            _ => None,
        };
        unit.map_or(Ok(()), |unit| self.use_card(unit, umpire))
    }

    /// Reserves come on at once, and the flank force when a D6 is no more than the turn.
    fn bring_on_solo_troops(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        let (flank, reserves): (Vec<_>, Vec<_>) =
            self.available(solo).into_iter().partition(|&unit| self.placement(unit) == Placement::Flank);
        let mut parties = vec![reserves];
        if self.setup.armies[solo].orders.flank_edge.is_some() && !flank.is_empty() {
            let attacks = umpire.choosing_for(solo).roll(Roll::d6("flank force"))?.total <= self.battle.turn.into();
            umpire.note_outcome(if attacks { "it attacks" } else { "it waits" });
            parties.extend(attacks.then_some(flank));
        }
        parties.iter().for_each(|units| bring_on(self, units, None, umpire));
        self.review_morale(solo, umpire);
        Ok(())
    }

    /// Where the player must put the earthworks that the general has dug.
    pub(crate) fn earthworks_to_place(&self, side: Side) -> Option<String> {
        let on_face = |face: Edge| {
            let dug = self.setup.earthworks.iter().filter(|it| it.face == face && it.square.half() == side);
            let squares = dug.map(|it| it.square.name()).in_order_of(Clone::clone).collect_vec();
            (!squares.is_empty()).then(|| format!("{face} of {}", list(&squares)))
        };
        let faces = Edge::ALL.into_iter().filter_map(on_face).join("; ");
        (!faces.is_empty()).then(|| format!("Place {} earthworks {faces}.", self.names()[side]))
    }
}
