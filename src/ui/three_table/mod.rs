//! The Three Table Battle at the table.

mod edit;
mod forces;

use super::house_rules::switches;
use super::parts::{backup_offer, closing};
use super::state::State;
use super::system::{Listing, SystemScreens};
use super::view::*;
use crate::map::Subject;
use crate::rules::geometry::Spot;
use crate::rules::journal::Entry;
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::system;
use crate::rules::system::Game;
use crate::rules::terrain::PieceId;
use crate::rules::three_table::{Battle, Command, Edit, Options, Phase, Sector, Switch, TABLE, ThreeTableGame};
use crate::rules::words::{capital, count};

fn encounter(state: &State) -> Option<&ThreeTableGame> {
    if let Some(Game::ThreeTable(encounter)) = state.game() { Some(encounter) } else { None }
}

pub(super) fn options(options: &Options) -> Views {
    views![card("House rules", switches(&Switch::ALL, &options.switches, |it: &mut Options| &mut it.switches))]
}

impl SystemScreens for ThreeTableGame {
    fn score(&self, side: Side) -> Option<(String, String)> {
        let won = format!("{} won", count(self.wins()[side], "battle"));
        match (self.battle(), self.battles.len()) {
            (_, 0) => None,
            (None, _) => Some((
                self.wins()[side].to_string(),
                if self.wins()[side] == 1 { "battle won" } else { "battles won" }.into(),
            )),
            (Some(battle), begun) => {
                let lost = format!("{} lost", count(self.losses(battle.sector, side), "unit"));
                Some((
                    count_of_points(self.score(battle)[side]),
                    if begun > 1 { format!("{lost}, {won}") } else { lost },
                ))
            }
        }
    }

    fn panel(&self, state: &State) -> Views {
        let sector = Sector::from(state.view_state.viewpoint.map);
        let fighting = self.battle().filter(|battle| battle.sector == sector);
        views![
            self.results(state),
            fighting.filter(|_| state.can_play()).map(|battle| self.objectives(battle)),
            fighting.is_none().then(|| self.briefing(sector)),
            fighting
                .filter(|_| state.can_play())
                .map(|_| aside("Tap a unit when it is lost, and a token when it is used.")),
            self.corps(state, sector),
        ]
    }

    fn is_news(&self, entry: &Entry) -> bool {
        entry.notable || !entry.dice.is_empty()
    }

    fn editor(&self, state: &State) -> Views {
        edit::parts(self, Sector::from(state.view_state.viewpoint.map))
    }

    fn forces(&self, state: &State) -> Views {
        let table = |sector: Sector| {
            div("stack", views![words("h2", "", &format!("{sector} table")), self.corps(state, sector)])
        };
        let current = self.current_sector();
        let names = state.can_play().then(|| button("Name units and commanders").opens(edit::naming));
        views![table(current), each(Sector::ALL.into_iter().filter(|&sector| sector != current), table), names]
    }

    fn footer_prompt(&self, _: &State) -> Views {
        let Some(battle) = self.battle() else { return views![] };
        let names = self.names();
        let (heading, advice) = match battle.phase {
            Phase::Part(side) => {
                (format!("Turn {}: {} side to play", battle.turn, names[side]), self.reminders(battle, side))
            }
            Phase::EventRolled(side, event) => {
                (format!("{} event: accept it, or spend the re-roll", names[side]), event.effect().into())
            }
            Phase::CallingBrigade(side, flank) => {
                (format!("{}: which brigade marches in from the {flank}?", names[side]), String::new())
            }
            Phase::SeizingInitiative(side) => {
                (format!("{}: which brigade has the bonus round?", names[side]), String::new())
            }
            Phase::EventResolved(side) => (format!("Carry out the {} event on the table", names[side]), String::new()),
            Phase::Scoring | Phase::Decided(_) => {
                ("The fighting is over".into(), "Check the losses and who holds each objective.".into())
            }
        };
        let holders = if battle.phase == Phase::Scoring { self.holders(battle) } else { views![] };
        views![now(&heading, &advice), div("stack holders", holders)]
    }

    fn actions(&self, state: &State, subject: Subject) -> Views {
        let (Subject::Terrain(index), sector) = (subject, Sector::from(state.view_state.viewpoint.map)) else {
            return views![];
        };
        match self.battle().filter(|battle| battle.sector == sector) {
            Some(battle) => each(self.table(sector).objectives().filter(|(piece, _)| *piece == index), |(piece, _)| {
                self.holder(battle, piece)
            }),
            None if self.is_untouched() => edit::piece(self, sector, index),
            None => views![],
        }
    }

    fn corrections(&self, state: &State) -> Views {
        let Some(battle) = self.battle() else { return views![] };
        let score = self.score(battle);
        let adjust = |side: Side| {
            let now = score[side];
            stepper(&format!("{} score", self.names()[side]), now, (0, 99), move |state, to| {
                state.run(Command::AdjustScore { side, points: (to - now) as i8 })
            })
        };
        views![
            subheading("Corrections"),
            stepper("Turn", battle.turn.into(), (1, 10), |state, turn| state
                .run(Command::SetTurn { turn: turn as u8 })),
            each(Side::ALL, adjust),
            aside("The journal marks each one. To bring back a lost unit or a spent token, tap it again."),
            row(each(Side::ALL, |side| closing(state, Command::Concede(side)))),
        ]
    }

    fn order_of_battle(&self, side: Side) -> Vec<(String, Vec<Listing>)> {
        let chief = self.corps_commanders[side].temperament;
        let division = |sector: Sector| {
            let formations = self.formations(sector, side).into_iter();
            let listed = formations
                .map(|(id, formation)| (self.formation_name(id), forces::arrival(self, id), formation.troops.units()));
            (
                format!("{sector} table: {} commander", self.table(sector).divisions[side].commander.temperament),
                listed.collect(),
            )
        };
        [("Corps".into(), vec![(format!("{} commander", capital(chief.name())), chief.effect().into(), 0)])]
            .into_iter()
            .chain(Sector::ALL.map(division))
            .collect()
    }

    fn spot(&self, state: &State, subject: Subject) -> Option<Spot> {
        let (Subject::Terrain(index), sector) = (subject, Sector::from(state.view_state.viewpoint.map)) else {
            return None;
        };
        self.table(sector)
            .terrain
            .get(index)
            .filter(|_| self.battle_on(sector).is_none())
            .map(|piece| piece.patch.centre())
    }

    fn moved(&self, state: &State, subject: Subject, to: Spot) -> Option<system::Command> {
        let Subject::Terrain(index) = subject else { return None };
        Some(Edit::Move { sector: Sector::from(state.view_state.viewpoint.map), piece: index, to }.into())
    }
}

fn count_of_points(points: i32) -> String {
    format!("{points} pt{}", if points == 1 { "" } else { "s" })
}

impl ThreeTableGame {
    fn results(&self, state: &State) -> Option<View> {
        let decided = self
            .battles
            .iter()
            .filter_map(|battle| Some(line(&format!("{} battle", battle.sector), &self.result(battle)?, views![])));
        let backup = backup_offer(state).filter(|_| !self.is_over());
        (self.battle().is_none() && !self.is_untouched())
            .then(|| card("The battles", views![decided.collect::<Views>(), backup]))
    }

    fn briefing(&self, sector: Sector) -> View {
        let table = self.table(sector);
        let order =
            match (self.battle_on(sector).and_then(|battle| self.result(battle)), self.upcoming() == Some(sector)) {
                (Some(result), _) => result,
                (None, true) if self.battle().is_none() => "Lay this table now".into(),
                _ => "It is fought later".into(),
            };
        let objectives = match table.objectives().count() {
            0 => "There is no objective, so it is scored on losses alone".into(),
            1 => "It has one objective, worth 2 points".into(),
            number => format!("It has {}, worth 2 points each", count(number, "objective")),
        };
        let (size, layer) = (self.options.sides_and_table.ruler(TABLE).table(), self.names()[table.laid_by]);
        let brief = format!(
            "{order}. {objectives}. The {layer} side lays the terrain on {size}, and may move each piece within its zone. \
             Then deploy from your baselines, by your own rules. The battle lasts nine turns, and sometimes a tenth."
        );
        card(&format!("{sector} table"), views![para(&brief)])
    }

    fn reminders(&self, battle: &Battle, side: Side) -> String {
        let frozen =
            battle.frozen[side].map(|unit| format!("{} cannot move or support a charge. ", self.unit_name(unit)));
        let first = (battle.turn == 1 && self.battles.len() == 1)
            .then(|| "Move and fight by your own rules. Mark losses and objectives under the map.".into());
        frozen.or(first).unwrap_or_default()
            + if self.charging(side).is_empty() { "" } else { "The cavalry must ride flat out at the nearest enemy." }
    }

    fn objectives(&self, battle: &Battle) -> View {
        let holders = self.holders(battle);
        card(
            "Objectives",
            if holders.is_empty() {
                views![aside("This table has none, so it is scored on losses alone.")]
            } else {
                holders
            },
        )
    }

    fn holders(&self, battle: &Battle) -> Views {
        each(self.table(battle.sector).objectives(), |(piece, _)| self.holder(battle, piece))
    }

    fn holder(&self, battle: &Battle, piece: PieceId) -> View {
        let (names, held) = (self.names(), battle.holder(piece).map_or(1, |side| side as usize * 2));
        chips(
            &capital(&self.objective_name(piece)),
            &[names.south, "Nobody", names.north],
            held,
            move |state, index| {
                if index != held {
                    state.run(Command::Hold {
                        objective: piece,
                        holder: [Some(Side::South), None, Some(Side::North)][index],
                    });
                }
            },
        )
    }
}
