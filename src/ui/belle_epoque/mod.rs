//! Belle Epoque at the table.

mod deploy;
mod edit;
mod options;

pub(super) use options::{cut_outs, options};

use super::cover::cover;
use super::footer::{decision, decision_as};
use super::map::place_button;
use super::parts::{backup_offer, closing, renamer};
use super::state::State;
use super::system::{Listing, SystemScreens};
use super::view::*;
use crate::map::Subject;
use crate::rules::belle_epoque::{BelleEpoqueGame, CardTarget, Command, Phase, Placement, Size, UnitId};
use crate::rules::journal::Entry;
use crate::rules::scenario::Scenario;
use crate::rules::side::{Secrets, Side};
use crate::rules::system;
use crate::rules::system::Game;
use crate::rules::words::{capital, list};

fn belle_epoque_game(state: &State) -> Option<&BelleEpoqueGame> {
    if let Some(Game::BelleEpoque(game)) = state.game() { Some(game) } else { None }
}

impl SystemScreens for BelleEpoqueGame {
    fn score(&self, side: Side) -> Option<(String, String)> {
        let wins = if self.options.series { format!("{} won", self.wins()[side]) } else { String::new() };
        (!self.is_untouched() || !self.earlier.is_empty()).then(|| (wins, self.outlook(side)))
    }

    fn panel(&self, state: &State) -> Views {
        match self.phase {
            Phase::Deploying => {
                views![self.briefing(), if state.can_play() { deploy::choices(self, state) } else { views![] }]
            }
            Phase::Over(_) if !self.is_over() => {
                views![coloured_card("result", &self.status(), views![backup_offer(state)]), self.forces(state)]
            }
            _ => self.forces(state),
        }
    }

    /// A chance card speaks for itself.
    fn is_news(&self, entry: &Entry) -> bool {
        entry.notable
    }

    fn editor(&self, _: &State) -> Views {
        edit::parts(self)
    }

    fn forces(&self, state: &State) -> Views {
        let side = |side: Side| {
            let force = &self.forces[side];
            let (total, lost) = (force.total_sp(), force.lost_sp());
            let strength = if lost == 0 { total.to_string() } else { format!("{} of {total}", total - lost) };
            let role = if side == self.attacker() { "attacking" } else { "defending" };
            let secrets =
                (self.hides(side) && self.is_untouched()).then(|| cover(state, side, "reserves", &Views::default));
            let units = each(force.units.indices(), |unit| self.unit_line(state, side, unit));
            coloured_card(
                state.colour(side),
                &format!("{}, {role}: {strength} SP", self.names()[side]),
                views![secrets, units],
            )
        };
        let key = "SP are strength points. A side is exhausted once it has lost a third of those that it has had on \
                   the table, and broken at a half.";
        views![aside(key), div("halves", each(Side::ALL, side))]
    }

    fn footer_prompt(&self, state: &State) -> Views {
        let (Some((card, turn)), Some(game)) = (self.card(), state.game()) else {
            return views![deploy::reminder(self).filter(|_| !state.view_state.editing)];
        };
        let (side, force) = (turn.side, &self.forces[turn.side]);
        let touched: Vec<String> = turn.touched.iter().map(|&unit| force.name(unit)).collect();
        let named = if touched.is_empty() { String::new() } else { format!(" Affected: {}.", list(&touched)) };
        let corner = format!("{} turn {} · {}", self.names()[side], turn.number, self.cards_left(side));
        let drawn = playing_card(state.colour(side), &corner, &card.name, &(card.text + &named));
        let arrivals = || {
            let ready = self.available(side);
            let bring_on =
                each(ready, |unit| decision_as(&force.short_name(unit), game, Command::BringOn { side, unit }.into()));
            views![if bring_on.is_empty() {
                aside("No reserve is available yet.")
            } else {
                chip_group("Bring on", bring_on)
            }]
        };
        let waiting = force.units.iter().any(|unit| unit.placement.is_off_table()) && game.solo() != Some(side);
        views![
            div("", views![drawn]).announced(),
            self.restriction(side).map(|restriction| words("p", "now", &format!("Exhausted: {restriction}."))),
            match (waiting, self.hides(side)) {
                (true, true) => views![cover(state, side, "flank and reserves", &arrivals)],
                (true, false) if !self.available(side).is_empty() => arrivals(),
                _ => views![],
            },
        ]
    }

    /// A card that may go to any of several units has them in one short row.
    fn choices(&self, game: &Game) -> Views {
        let (mut targets, mut others) = (views![], views![]);
        for command in game.choices() {
            match (&command, self.card().filter(|(card, _)| card.touches != CardTarget::Waver)) {
                (&system::Command::BelleEpoque(Command::UseCard(unit)), Some((_, turn))) => {
                    targets.push(decision_as(&self.forces[turn.side].short_name(unit), game, command));
                }
                _ => others.push(decision(game, command)),
            }
        }
        views![(!targets.is_empty()).then(|| chip_group("Use it on", targets)), row(others)]
    }

    fn actions(&self, state: &State, subject: Subject) -> Views {
        match subject {
            Subject::Unit(side, unit) => views![
                if self.is_untouched() {
                    deploy::unit(self, side, unit)
                } else {
                    views![self.unit_line(state, side, unit)]
                },
                renamer("Name", &self.forces[side].name(unit), move |name| Command::Rename { side, unit, name }),
            ],
            Subject::Square(square) => views![deploy::faces(self, square)],
            Subject::Terrain(tile) if self.is_untouched() => edit::tile(self, tile),
            _ => views![],
        }
    }

    fn corrections(&self, state: &State) -> Views {
        let Phase::Turn(turn) = &self.phase else { return views![] };
        let exhausted = Side::ALL.into_iter().filter(|&side| self.forces[side].exhausted);
        views![
            subheading("Corrections"),
            stepper("Turn", turn.number.into(), (1, 999), |state, turn| state
                .run(Command::SetTurn { turn: turn as u16 })),
            row(each(exhausted, |side| closing(state, Command::LiftExhaustion(side)))),
            row(each(Side::ALL, |side| closing(state, Command::Concede(side)))),
        ]
    }

    fn order_of_battle(&self, side: Side) -> Vec<(String, Vec<Listing>)> {
        let force = &self.forces[side];
        let units = force.units.iter_enumerated().map(|(index, unit)| {
            (force.name(index), capital(&self.whereabouts(side, index, self.secrets(side))), unit.sp)
        });
        vec![(format!("{} strength points (SP)", force.total_sp()), units.collect())]
    }
}

impl BelleEpoqueGame {
    fn briefing(&self) -> View {
        let size = if self.size() == Size::Fitted {
            "battle fitted to your figures".into()
        } else {
            format!("{} battle", self.size())
        };
        let brief = format!(
            "The {} side attacks, and moves first. The board is {} squares by 8. The app has deployed both sides: \
             tap a unit to move it or swap it. Strength is counted in strength points (SP).",
            self.names()[self.attacker()],
            self.board.files
        );
        card(&format!("A {size}"), views![para(&brief)])
    }

    /// In play, a unit's strength is a button that takes one SP, with another beside it to give one back.
    fn unit_line(&self, state: &State, side: Side, index: UnitId) -> View {
        let (force, playing) = (&self.forces[side], state.can_play() && matches!(self.phase, Phase::Turn(_)));
        let Some(unit) = force.units.get(index) else { return text("") };
        let (name, left) = (force.name(index), unit.sp - unit.lost);
        let whose = format!("{} {name}", self.names()[side]);
        let pips = tag("span", "pips", each(0..unit.sp, |pip| span(if pip < left { "pip" } else { "pip spent" }, "")))
            .role("img", &format!("{left} of {} SP", unit.sp));
        let beside = if playing && !unit.placement.is_off_table() {
            views![
                pips,
                button("−")
                    .class("step")
                    .label(&format!("Take 1 SP from {whose}"))
                    .enabled(left > 0)
                    .does(Command::TakeSp { side, unit: index }),
                button("+")
                    .class("step")
                    .label(&format!("Give 1 SP to {whose}"))
                    .enabled(unit.lost > 0)
                    .does(Command::GiveSp { side, unit: index }),
            ]
        } else {
            views![
                pips,
                (state.can_play() && self.is_untouched()).then(|| place_button(
                    "Change",
                    &format!("Change {whose}"),
                    Subject::Unit(side, index)
                ))
            ]
        };
        let detail = match unit.placement {
            _ if left == 0 => "Destroyed".into(),
            Placement::Flank | Placement::Reserve(_) => {
                let secrets = if state.session.shows_secrets_of(side) { Secrets::Shown } else { self.secrets(side) };
                capital(&self.whereabouts(side, index, secrets))
            }
            _ if self.is_untouched() => capital(&self.whereabouts(side, index, Secrets::Shown)),
            _ => format!("{left} SP"),
        };
        line(&name, &detail, beside)
    }
}
