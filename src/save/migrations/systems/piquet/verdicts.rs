//! A test's result as formats 1 and 2 worded it, and what that result did to its units.

use crate::rules::battle::{Presence, Status, Unit, UnitState};
use crate::rules::piquet::{Fate, MeleeFate, RallyResult, Reaction, Verdict};

/// `kind` is the test's name, and `text` its headline followed by any advice. An officer's check gives `None`, since
/// an entry of its own says if he was hit.
pub(super) fn verdict(kind: &str, text: &str) -> Option<Verdict> {
    let headline = text.split(". ").next()?;
    let (first, rest) = headline.split_once(", ").unwrap_or((headline, ""));
    let number = |words: &str| words.split(' ').find_map(|word| word.parse::<u8>().ok()).unwrap_or(0);
    Some(match (kind, first) {
        ("Fire", _) => Verdict::Shot(number(first), fate_after_fire(rest)),
        ("Challenge", _) => Verdict::Challenged(reaction(headline)?),
        ("Melee", _) => Verdict::Fought {
            is_won: first.starts_with("defender"),
            ui: number(first),
            fate: melee_fate(rest)?,
            is_winner_cavalry: text.contains("pursuit"),
        },
        ("Pursuit", "held in hand") => Verdict::HeldInHand,
        ("Pursuit", _) => Verdict::Pursued(number(rest)),
        ("Rally", _) => {
            let result = match first {
                "rallied" => RallyResult::Rallied(number(rest)),
                "passes" => RallyResult::NoUi,
                _ => RallyResult::Failed,
            };
            Verdict::Rally { result, is_officer_hit: rest.ends_with("officer hit") }
        }
        ("Square or shelter", "fails") => Verdict::Caught,
        ("Square or shelter", "forms square") => Verdict::FormedSquare,
        ("Square or shelter", _) => Verdict::CrewSheltered,
        _ => return None,
    })
}

fn fate_after_fire(words: &str) -> Option<Fate> {
    match words {
        "eliminated" => Some(Fate::Gone),
        "silenced" => Some(Fate::Silenced),
        "routed" => Some(Fate::Routing),
        _ => None,
    }
}

fn reaction(words: &str) -> Option<Reaction> {
    Some(match words {
        "no effect" => Reaction::StandsFirm,
        "halted, limbers" => Reaction::Limbers,
        "halted, skirmishers withdraw" => Reaction::SkirmishersWithdraw,
        "halted, shaken" => Reaction::Shaken,
        "halted, shaken, limbers" => Reaction::ShakenAndLimbers,
        "halted, shaken, skirmishers withdraw" => Reaction::ShakenAndSkirmishersWithdraw,
        "routed" => Reaction::Routed,
        _ => return None,
    })
}

fn melee_fate(words: &str) -> Option<MeleeFate> {
    Some(match words.split([' ', ',']).next()? {
        "eliminated" => MeleeFate::Eliminated,
        "destroyed" => MeleeFate::Destroyed,
        "routed" => MeleeFate::Routed,
        "limbers" => MeleeFate::Withdraws,
        "holds" => MeleeFate::Holds,
        "falls" => MeleeFate::FallsBack,
        _ => return None,
    })
}

/// The state that a verdict left one of its test's units in. `is_own` says that the unit's side made the test.
pub(super) fn state_after(verdict: Verdict, unit: &Unit, is_own: bool) -> UnitState {
    let state = unit.state;
    let wounded =
        |ui: u8| UnitState { lost: state.lost.saturating_add(ui).min(unit.strength.saturating_add(1)), ..state };
    let with = |state: UnitState, status| UnitState { statuses: state.statuses.with(status, true), ..state };
    let unshaken = UnitState { statuses: state.statuses.with(Status::Shaken, false), ..state };
    match (verdict, is_own) {
        (Verdict::Shot(ui, fate), false) => fate.map_or(wounded(ui), |fate| with_fate(wounded(ui), fate)),
        (Verdict::Challenged(reaction), false) => match reaction {
            Reaction::StandsFirm | Reaction::Limbers | Reaction::SkirmishersWithdraw => state,
            Reaction::Routed => with_fate(state, Fate::Routing),
            _ => with(state, Status::Shaken),
        },
        (Verdict::Fought { is_won, ui, fate, .. }, _) if is_won != is_own => match fate {
            MeleeFate::Eliminated | MeleeFate::Destroyed => with_fate(wounded(ui), Fate::Gone),
            MeleeFate::Routed => with_fate(wounded(ui), Fate::Routing),
            _ => with(wounded(ui), Status::Shaken),
        },
        (Verdict::Fought { fate: MeleeFate::Holds, .. }, _) => state,
        (Verdict::Fought { .. }, _) | (Verdict::Caught, true) => with(state, Status::Disordered),
        (Verdict::Pursued(ui), true) => wounded(ui),
        (Verdict::Rally { result: RallyResult::NoUi, .. }, true) => unshaken,
        (Verdict::Rally { result: RallyResult::Rallied(ui), .. }, true) => {
            with_fate(UnitState { lost: state.lost.saturating_sub(ui), ..unshaken }, Fate::Standing)
        }
        _ => state,
    }
}

pub(super) fn with_fate(state: UnitState, fate: Fate) -> UnitState {
    let statuses =
        state.statuses.with(Status::Routing, fate == Fate::Routing).with(Status::Silenced, fate == Fate::Silenced);
    UnitState { statuses, presence: if fate == Fate::Gone { Presence::Lost } else { state.presence }, ..state }
}
