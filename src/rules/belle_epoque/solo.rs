//! The choices of the side that is left to the app, and what the player must then put on the table for it.

use super::{BelleEpoqueGame, CardTarget, Phase, Placement, UnitId};
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::geometry::Edge;
use crate::rules::side::Side;
use crate::rules::words::list;
use itertools::Itertools;

impl BelleEpoqueGame {
    /// Once in each of its turns, it uses its card and brings on troops.
    pub(super) fn make_solo_choices(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        let number = match &mut self.phase {
            Phase::Turn(turn) if turn.side == solo && !turn.automated => {
                turn.automated = true;
                turn.number
            }
            _ => return Ok(()),
        };
        self.use_solo_card(solo, umpire)?;
        self.bring_on_solo_troops(solo, number, umpire)
    }

    /// Rally goes to the weakest unit. Any other choice is diced for.
    fn use_solo_card(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        let targets = self.card_targets();
        let force = &self.forces[solo];
        let target = match self.card().map(|(card, _)| card.touches) {
            Some(CardTarget::Rally) => {
                targets.into_iter().min_by_key(|&unit| force.units[unit].sp - force.units[unit].lost)
            }
            Some(CardTarget::Chosen) if !targets.is_empty() => {
                Some(umpire.choosing_for(solo).pick_from("unit", &targets, |unit| force.name(unit))?)
            }
            _ => None,
        };
        target.map_or(Ok(()), |unit| self.use_card(unit, umpire))
    }

    /// Reserves come on at once, and the flank force when a D6 is no more than the turn.
    fn bring_on_solo_troops(&mut self, solo: Side, turn: u16, umpire: &mut Umpire) -> CommandResult {
        let force = &self.forces[solo];
        let (flank, reserves): (Vec<_>, Vec<_>) =
            self.available(solo).into_iter().partition(|&unit| force.units[unit].placement == Placement::Flank);
        let mut arrivals = reserves.into_iter().map(|unit| (unit, Edge::baseline(solo))).collect_vec();
        if let Some(edge) = force.orders.flank_edge.filter(|_| !flank.is_empty()) {
            let attacks = umpire.choosing_for(solo).roll(Roll::d6("flank force"))?.total <= turn.into();
            umpire.note_outcome(if attacks { "it attacks" } else { "it waits" });
            if attacks {
                arrivals.extend(flank.into_iter().map(|unit| (unit, edge)));
            }
        }
        arrivals.iter().try_for_each(|&(unit, _)| self.bring_on(solo, unit, umpire))?;
        self.turn_mut()?.arrivals = arrivals;
        Ok(())
    }

    /// What the player must put on the table for the app's side before this turn is played, and where: a sentence for
    /// its earthworks, which it digs as the battle opens, and one for each edge that its troops come by.
    pub(crate) fn solo_placements(&self) -> Vec<String> {
        let (Phase::Turn(turn), Some(solo)) = (&self.phase, self.options.sides_and_table.solo) else {
            return Vec::new();
        };
        let is_first_turn = turn.number == 1 && turn.side == self.attacker();
        let earthworks = self.earthworks_to_place(solo).filter(|_| is_first_turn);
        let arrivals =
            turn.arrivals.chunk_by(|a, b| a.1 == b.1).filter_map(|party| self.party_to_place(turn.side, party));
        earthworks.into_iter().chain(arrivals).collect()
    }

    fn earthworks_to_place(&self, side: Side) -> Option<String> {
        let on_face = |face: Edge| {
            let dug = self.earthworks.iter().filter(|it| it.face == face && it.square.half() == side);
            let squares = dug.map(|it| it.square.name()).sorted().collect_vec();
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
            let square = self.square_of(side, unit).map(|square| format!(" on {}", square.name()));
            self.forces[side].name(unit) + &square.unwrap_or_default()
        };
        Some(format!("From {origin}, place {}.", list(&party.iter().map(place).collect_vec())))
    }
}
