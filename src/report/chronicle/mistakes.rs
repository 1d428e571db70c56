//! Takes out of a battle's events each mistake that a player later corrected.
//!
//! A correction takes back the latest losses of its unit. The events are read from the last to the first, carrying
//! what has yet to be taken back, and each is rewritten as it would have been with no mistake.

use super::Record;
use crate::rules::battle::{ByUnit, Presence, Status, UnitState};
use crate::rules::journal::{Cause, Correction, Event, UnitChange};
use crate::rules::side::Sides;

/// What later corrections give back to one unit.
#[derive(Clone, Copy, Default)]
struct Refund {
    strength: u8,
    is_not_lost: bool,
    is_not_broken: bool,
}

impl Refund {
    /// The state that the unit would have been in, had the mistakes not been made.
    fn applied_to(self, state: UnitState) -> UnitState {
        let mut state = UnitState { lost: state.lost.saturating_sub(self.strength), ..state };
        if self.is_not_lost && state.is_lost() {
            state.presence = Presence::OnTable;
        }
        if self.is_not_broken {
            state.statuses = state.statuses.with(Status::Routing, false).with(Status::Silenced, false);
        }
        state
    }

    /// What is owed just before a correction.
    fn before_correction(self, change: UnitChange) -> Refund {
        Refund {
            strength: self.strength.saturating_add(change.from.lost.saturating_sub(change.to.lost)),
            is_not_lost: self.is_not_lost || change.from.is_lost(),
            is_not_broken: self.is_not_broken || change.from.breakage().is_some() && change.to.breakage().is_none(),
        }
    }

    /// What is still owed just before a loss, which has taken its share.
    fn before_loss(self, change: UnitChange) -> Refund {
        Refund {
            strength: self.strength.saturating_sub(change.to.lost.saturating_sub(change.from.lost)),
            is_not_lost: self.is_not_lost && !change.is_fatal(),
            is_not_broken: self.is_not_broken && !change.is_a_break(),
        }
    }
}

pub(super) fn without_mistakes(records: &[Record]) -> Vec<Record> {
    let mut records = records.to_vec();
    let mut refunds = ByUnit::<Refund>::default();
    let mut kept: Vec<Record> = Vec::new();
    // Where in `kept` the events begin that follow from the next of the system's own, and whether one was corrected.
    let (mut consequences, mut is_corrected, mut tap) = (0, false, usize::MAX);
    cancel_points(&mut records);
    for mut record in records.into_iter().rev() {
        if std::mem::replace(&mut tap, record.tap) != record.tap {
            (consequences, is_corrected) = (kept.len(), false);
        }
        match &mut record.event {
            Event::Corrected(Correction::Unit(change)) => rewrite(change, &mut refunds, Refund::before_correction),
            Event::UnitChanged(change, cause) => {
                let as_marked = harm(*change);
                rewrite(change, &mut refunds, Refund::before_loss);
                is_corrected |= *cause == Cause::Explained && harm(*change) != as_marked;
                if change.from == change.to {
                    continue;
                }
            }
            // A shot or a melee would tell of the mistake, so whatever is left of its losses is told without it.
            Event::Own(_) if std::mem::take(&mut is_corrected) => {
                kept[consequences..].iter_mut().for_each(leave_unexplained);
                continue;
            }
            Event::Own(_) => consequences = kept.len(),
            _ => {}
        }
        kept.push(record);
    }
    kept.reverse();
    kept
}

fn harm(change: UnitChange) -> (i32, bool, bool) {
    (change.loss(), change.is_fatal(), change.is_a_break())
}

fn leave_unexplained(record: &mut Record) {
    if let Event::UnitChanged(_, cause @ Cause::Explained) = &mut record.event {
        *cause = Cause::Marked;
    }
}

fn rewrite(change: &mut UnitChange, refunds: &mut ByUnit<Refund>, earlier: fn(Refund, UnitChange) -> Refund) {
    let after = refunds.get(change.unit).copied().unwrap_or_default();
    let before = earlier(after, *change);
    refunds.insert(change.unit, before);
    change.from = before.applied_to(change.from);
    change.to = after.applied_to(change.to);
}

/// Points that were given by hand and then taken away again were never given.
fn cancel_points(records: &mut [Record]) {
    let mut standing = Sides::<Vec<&mut i32>>::default();
    for record in records {
        let (Some(side), Event::Corrected(Correction::Points(points))) = (record.side, &mut record.event) else {
            continue;
        };
        match standing[side].pop_if(|earlier| earlier.checked_neg() == Some(*points)) {
            Some(earlier) => (*earlier, *points) = (0, 0),
            None => standing[side].push(points),
        }
    }
}
