//! Piquet at the table.

mod calculator;
mod edit;
mod forces;
mod options;
mod roster;
mod set_up;

pub(super) use calculator::{CalculatorState, calculators, roll_loose};
pub(super) use options::{cut_outs, options};

use super::footer::decision;
use super::parts::closing;
use super::state::State;
use super::system::{Listing, SystemScreens};
use super::view::*;
use crate::map::Subject;
use crate::rules::geometry::Spot;
use crate::rules::journal::Entry;
use crate::rules::piquet::{
    AwaitedChoice, Command, Edit, OfficerId, PiquetGame, PlayState, TABLE, TestKind, UnitId, zone_list,
};
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::side::Side;
use crate::rules::system;
use crate::rules::system::Game;
use crate::rules::terrain::ObjectiveId;
use crate::rules::words::{capital, count};

const AIM: &str = "Taking an objective wins its value in AMP from the enemy. Red flags start as nobody’s, and black ones as \
                   their home side’s. There is no last turn: play until a side concedes, or stop the game from ⋯.";

fn piquet_game(state: &State) -> Option<&PiquetGame> {
    if let Some(Game::Piquet(game)) = state.game() { Some(game) } else { None }
}

impl SystemScreens for PiquetGame {
    fn score(&self, side: Side) -> Option<(String, String)> {
        let ip = if self.is_over() { String::new() } else { format!("{} IP · ", self.state.ip(side)) };
        (self.state.turn > 0).then(|| {
            (format!("{} AMP", self.state.amp[side]), format!("{ip}objectives {}", self.objectives_held()[side]))
        })
    }

    fn panel(&self, state: &State) -> Views {
        let tools = self.in_play().filter(|_| state.can_play()).map(|_| {
            let kinds = each(TestKind::ALL, |kind| calculator::opener(kind.name(), kind));
            card("The reference sheet", views![row(kinds)])
        });
        let brief = self.is_untouched().then(|| card("The scenario", views![para(&self.brief_text()), para(AIM)]));
        let key = "ACAD is Army Characterisation and Deployment. The chips on those cards become army morale points (AMP), \
                   which pay for losses and rallies. Initiative points (IP) pay for each card, move and shot.";
        views![
            brief,
            (!self.is_untouched()).then(|| aside(key)),
            tools,
            (self.state.turn > 0).then(|| self.objectives(state)),
            div("halves", each(Side::ALL, |side| set_up::hand(self, state, side)))
        ]
    }

    fn is_news(&self, _: &Entry) -> bool {
        true
    }

    /// A deployment is of whichever group the player has picked.
    fn adjusted_main_action(&self, state: &State) -> Option<system::Command> {
        let Some(Command::Deploy { zone, .. }) = self.next() else { return None };
        Some(Command::Deploy { group: state.view_state.group?, zone }.into())
    }

    fn editor(&self, _: &State) -> Views {
        edit::parts(self)
    }

    fn forces(&self, state: &State) -> Views {
        let key = "Beads rate a unit’s combat die (CD) and defence die (DD), and an officer’s leadership die (LD). \
                   Red is a die down, green no change, blue one up and purple two. UI is unit integrity, and the \
                   C-in-C is the commander-in-chief.";
        views![aside(key), div("halves", each(Side::ALL, |side| forces::army(self, state, side)))]
    }

    fn footer_prompt(&self, state: &State) -> Views {
        match (self.in_play(), state.game()) {
            (Some(play), Some(game)) => self.turn(state, game, play),
            _ => set_up::step(self, state),
        }
    }

    fn actions(&self, state: &State, subject: Subject) -> Views {
        match (subject, self.is_untouched()) {
            (Subject::Terrain(index), true) => edit::piece(self, index),
            (Subject::Objective(index), true) => edit::objective(self, index),
            (Subject::Objective(index), false) if self.in_play().is_some() => {
                let takers = Side::ALL.into_iter().filter(|&side| self.holder(index) != Some(side));
                views![row(each(takers, |side| closing(state, Command::Capture { objective: index, side })))]
            }
            _ => views![],
        }
    }

    fn corrections(&self, state: &State) -> Views {
        let decks = checkbox("We turn sequence cards of our own", self.options.own_cards, |state, own| {
            state.run(Command::OwnCards { own })
        });
        let Some(play) = self.in_play() else { return views![decks] };
        let adjust = |side: Side, what: &str, now: i32, command: fn(Side, i8) -> Command| {
            stepper(&format!("{} {what}", self.names()[side]), now, (0, 999), move |state, to| {
                state.run(command(side, (to - now) as i8))
            })
        };
        let endings = [Command::Pass, Command::Concede(Side::South), Command::Concede(Side::North), Command::Stop];
        views![
            decks,
            subheading("Corrections"),
            each(Side::ALL, |side| adjust(side, "IP", play.ip(side) as i32, |side, change| Command::AdjustIp {
                side,
                change
            })),
            each(Side::ALL, |side| adjust(side, "AMP", play.amp[side].into(), |side, change| Command::AdjustAmp {
                side,
                change
            })),
            stepper("Turn", play.turn.into(), (1, 999), |state, turn| state
                .run(Command::SetTurn { turn: turn as u16 })),
            aside("The journal marks each one. To correct a unit or an officer, tap it under Forces."),
            row(each(endings, |command| closing(state, command))),
        ]
    }

    fn order_of_battle(&self, side: Side) -> Vec<(String, Vec<Listing>)> {
        let army = &self.armies[side];
        let mut lists =
            vec![(format!("{}: LD {}", army.officer_name(OfficerId::Chief), army.chief.ld.result), Vec::new())];
        for (index, group) in army.groups.iter_enumerated() {
            let units = group.units.iter().enumerate();
            let units = units.map(|(unit, it)| {
                (
                    army.unit_name(UnitId { group: index, index: unit }),
                    format!("CD {}, DD {}", it.cd.result, it.dd.result),
                    it.arm.integrity(),
                )
            });
            lists.push((format!("{}: LD {}", army.group_name(index), group.officer.ld.result), units.collect()));
        }
        lists
    }

    fn tapped(&self, state: &State, subject: Subject) -> Option<system::Command> {
        let Subject::Zone(zone) = subject else { return None };
        self.choose_zone(zone, state.view_state.group).map(Into::into)
    }

    fn spot(&self, _: &State, subject: Subject) -> Option<Spot> {
        match subject {
            Subject::Terrain(index) if self.is_untouched() => Some(self.table.pieces.get(index)?.patch.centre()),
            Subject::Objective(index) if self.is_untouched() => Some(self.table.objectives.get(index)?.at),
            _ => None,
        }
    }

    fn moved(&self, _: &State, subject: Subject, to: Spot) -> Option<system::Command> {
        let edit = match subject {
            Subject::Terrain(index) => Edit::MovePiece { piece: index, to },
            Subject::Objective(index) => self.table.objectives.get(index).map(|it| Edit::SetObjective {
                objective: index,
                at: to,
                value: it.value,
                home: it.home,
            })?,
            _ => return None,
        };
        Some(edit.into())
    }
}

impl PiquetGame {
    fn brief_text(&self) -> String {
        let (table, [south, north]) =
            (&self.table, Side::ALL.map(|side| format!("{} {}", self.armies[side].size(), self.names()[side])));
        let [roads, rough] =
            [table.zones_with_road_at_edge(), table.zones_with_class_three()].map(|zones| zone_list(&zones));
        format!(
            "{south} units meet {north} on a table {}. Roads leave by {roads}, and the roughest ground (class III) lies in {rough}. \
             Each side has a secret hand from the Army Characterisation and Deployment (ACAD) deck, whose numbers, or chips, add up to its army morale points (AMP).",
            self.options.sides_and_table.ruler(TABLE).table()
        )
    }

    fn objectives(&self, state: &State) -> View {
        let objective = |(index, objective): (ObjectiveId, _)| {
            let holder = self.holder(index);
            let take = |side: Side| {
                chip(self.names()[side], holder == Some(side))
                    .enabled(state.can_play() && !self.is_over())
                    .does(Command::Capture { objective: index, side })
            };
            let site = capital(&self.table.site(objective));
            group("", &site, views![line(&site, &format!("Worth {}", objective.value), each(Side::ALL, take))])
        };
        card("Who holds the objectives", each(self.table.objectives.iter_enumerated(), objective))
    }

    /// The face-up card, what is owed from the last test, and the taps that are used most.
    fn turn(&self, state: &State, game: &Game, play: &PlayState) -> Views {
        let names = self.names();
        let shown = play.active().and_then(|initiative| {
            let (side, card) = (initiative.side, play.showing[initiative.side]?);
            let blundered: Vec<String> =
                play.blundered[side].iter().map(|&group| self.armies[side].group_name(group)).collect();
            let barred =
                if blundered.is_empty() { String::new() } else { format!(" Blundered: {}.", blundered.join(", ")) };
            let corner =
                format!("{} card · {} (IP) left", names[side], count(initiative.ip.into(), "initiative point"));
            Some(playing_card(state.colour(side), &corner, card.name(), &(card.effect().to_owned() + &barred)))
        });
        let question = play.awaited.map(|awaited| match awaited {
            AwaitedChoice::First { winner: side, ip } => {
                format!("Both sides have {ip} IP. {}: who goes first?", names[side])
            }
            AwaitedChoice::Wild(side) => format!("{}: which card is it to be?", names[side]),
            AwaitedChoice::Arrival(side, group) => {
                format!("{}: where does {} arrive?", names[side], self.armies[side].group_name(group))
            }
        });
        let own = each(self.nameable_cards().into_iter().filter(|_| play.awaited.is_none()), |card| {
            decision(game, Command::NameCard(card))
        });
        let tools = views![
            button("Spend 1 IP")
                .enabled(play.active().is_some_and(|initiative| initiative.ip > 0))
                .does(Command::SpendIp),
            each([TestKind::Fire, TestKind::Melee, TestKind::Rally], |kind| calculator::opener(kind.name(), kind)),
        ];
        let opening = (play.turn == 1 && play.active().is_none() && play.follow_ups.is_empty()).then(|| {
            now("Roll for initiative points (IP)", "The winner spends them to turn cards, and to act on each card.")
        });
        views![
            div("row even", each(&play.follow_ups, |test| calculator::follow_up(self, test))),
            div("", views![shown]).announced(),
            opening,
            question.map_or_else(|| div("row even tools", tools), |question| words("p", "now", &question)),
            (!own.is_empty())
                .then(|| chip_group("The card that you turned", views![own, decision(game, Command::EndTurn)])),
        ]
    }
}
