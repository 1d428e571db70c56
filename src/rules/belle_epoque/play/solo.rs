//! The choices of the side that is left to the app, and what the player must then put on the table for it.

use crate::rules::battle::{Unit, UnitId};
use crate::rules::belle_epoque::{BelleEpoqueGame, CardTarget, Placement};
use crate::rules::counters::bring_on;
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::geometry::Edge;
use crate::rules::order::InOrder;
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::words::list;
use itertools::Itertools;

impl BelleEpoqueGame {
    /// Once in each of its turns, it uses its card and brings on troops.
    pub(crate) fn make_solo_choices(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        let Some(turn) = self.turn.as_mut().filter(|turn| turn.side == solo && !turn.automated) else { return Ok(()) };
        turn.automated = true;
        self.use_solo_card(solo, umpire)?;
        self.bring_on_solo_troops(solo, umpire)
    }

    /// Rally goes to the weakest unit. Any other choice is diced for.
    fn use_solo_card(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        let targets = self.card_targets();
        let target = match self.card().map(|(card, _)| card.touches) {
            Some(CardTarget::Rally) => {
                targets.into_iter().min_by_key(|&unit| self.battle.unit(unit).map(Unit::strength_left))
            }
            Some(CardTarget::Chosen) if !targets.is_empty() => {
                Some(umpire.choosing_for(solo).pick_from("unit", &targets, |unit| self.name(unit))?)
            }
            _ => None,
        };
        target.map_or(Ok(()), |unit| self.use_card(unit, umpire))
    }

    /// Reserves come on at once, and the flank force when a D6 is no more than the turn.
    fn bring_on_solo_troops(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        let (flank, reserves): (Vec<_>, Vec<_>) =
            self.available(solo).into_iter().partition(|&unit| self.placement(unit) == Placement::Flank);
        let mut parties = vec![(reserves, Edge::baseline(solo))];
        if let Some(edge) = self.setup.armies[solo].orders.flank_edge.filter(|_| !flank.is_empty()) {
            let attacks = umpire.choosing_for(solo).roll(Roll::d6("flank force"))?.total <= self.battle.turn.into();
            umpire.note_outcome(if attacks { "it attacks" } else { "it waits" });
            parties.extend(attacks.then_some((flank, edge)));
        }
        for (units, edge) in parties {
            bring_on(self, &units, None, umpire);
            self.turn_mut()?.arrivals.extend(units.into_iter().map(|unit| (unit, edge)));
        }
        self.review_morale(solo, umpire);
        Ok(())
    }

    /// What the player must put on the table for the app's side before this turn is played, and where: a sentence for
    /// its earthworks, which it digs as the battle opens, and one for each edge that its troops come by.
    pub(crate) fn solo_placements(&self) -> Vec<String> {
        let (Some(turn), Some(solo)) = (&self.turn, self.options.sides_and_table.solo) else {
            return Vec::new();
        };
        let is_first_turn = self.battle.turn == 1 && turn.side == self.attacker();
        let earthworks = self.earthworks_to_place(solo).filter(|_| is_first_turn);
        let arrivals =
            turn.arrivals.chunk_by(|a, b| a.1 == b.1).filter_map(|party| self.party_to_place(turn.side, party));
        earthworks.into_iter().chain(arrivals).collect()
    }

    fn earthworks_to_place(&self, side: Side) -> Option<String> {
        let on_face = |face: Edge| {
            let dug = self.setup.earthworks.iter().filter(|it| it.face == face && it.square.half() == side);
            let squares = dug.map(|it| it.square.name()).in_order_of(Clone::clone).collect_vec();
            (!squares.is_empty()).then(|| format!("{face} of {}", list(&squares)))
        };
        let faces = Edge::ALL.into_iter().filter_map(on_face).join("; ");
        (!faces.is_empty()).then(|| format!("Place {} earthworks {faces}.", self.names()[side]))
    }

    /// For units that all came by one edge.
    fn party_to_place(&self, side: Side, party: &[(UnitId, Edge)]) -> Option<String> {
        let (_, edge) = *party.first()?;
        let origin = if edge == Edge::baseline(side) { "the reserve".into() } else { format!("the {edge} flank") };
        let place = |&(unit, _): &(UnitId, Edge)| {
            let square = self.square_of(unit).map(|square| format!(" on {}", square.name()));
            self.name(unit) + &square.unwrap_or_default()
        };
        Some(format!("From {origin}, place {}.", list(&party.iter().map(place).collect_vec())))
    }
}
