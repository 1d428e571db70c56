//! Turns, arrivals, and the end of a battle or a series.

use crate::rules::belle_epoque::deployment::Placement;
use crate::rules::belle_epoque::force::{Size, UnitId};
use crate::rules::belle_epoque::options::ReserveRoll;
use crate::rules::belle_epoque::{BelleEpoqueGame, SERIES};
use crate::rules::dice::{Roll, Stage, Umpire};
use crate::rules::error::{CommandResult, refuse, require};
use crate::rules::geometry::Edge;
use crate::rules::saving::is_default;
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub(crate) number: u16,
    pub(crate) side: Side,
    /// The kind of chance card that it opened with.
    pub(crate) card: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) touched: Vec<UnitId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) card_used: bool,
    /// The app has made its choices for this turn, if the side is left to it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) automated: bool,
    /// The units that the app has brought on in this turn, each with the edge that it came by.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) arrivals: Vec<(UnitId, Edge)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Phase {
    #[default]
    Deploying,
    Turn(Turn),
    /// Won by this side, or drawn.
    Over(Option<Side>),
}

impl BelleEpoqueGame {
    pub(crate) fn turn_mut(&mut self) -> CommandResult<&mut Turn> {
        match &mut self.phase {
            Phase::Turn(turn) => Ok(turn),
            Phase::Deploying => refuse("The battle has not begun."),
            Phase::Over(_) => refuse("The battle is over."),
        }
    }

    pub(crate) fn turn_topic(&self) -> String {
        if let Phase::Turn(turn) = &self.phase { format!("turn {}", turn.number) } else { String::new() }
    }

    /// The attacker's turn comes first.
    pub(crate) fn following_turn(&self) -> (u16, Side) {
        match &self.phase {
            Phase::Turn(turn) => ((turn.number + u16::from(turn.side != self.attacker())).min(999), turn.side.enemy()),
            _ => (1, self.attacker()),
        }
    }

    pub(crate) fn advance(&mut self, umpire: &mut Umpire) -> CommandResult {
        match self.phase {
            Phase::Over(_) if self.is_over() => refuse("The battle is over."),
            Phase::Over(winner) => {
                *self = self.next_in_series(winner, umpire.at_stage(Stage::SetUp))?;
                Ok(())
            }
            Phase::Turn(_) if self.has_broken_side() => {
                self.end(Sides::each(|side| !self.is_broken(side)).greater(), umpire)
            }
            Phase::Turn(_) => self.begin_turn(umpire),
            Phase::Deploying => {
                let names = self.names();
                let size = if self.size() == Size::Fitted { "fitted" } else { self.size().name() };
                let news = format!("the {size} battle opens with the {} side attacking", names[self.attacker()]);
                umpire.about("").announce(&news);
                self.begin_turn(umpire)
            }
        }
    }

    fn begin_turn(&mut self, umpire: &mut Umpire) -> CommandResult {
        let (number, side) = self.following_turn();
        let topic = format!("turn {number}");
        let (card, touched) = self.draw_card(side, umpire.about_side(side, &topic))?;
        self.phase =
            Phase::Turn(Turn { number, side, card, touched, card_used: false, automated: false, arrivals: Vec::new() });

        umpire.secretly_about(side, &topic);
        let rolls_each_turn = self.options.reserves == ReserveRoll::D6EachTurn && number > 1;
        let is_secret = self.hides(side);
        for index in self.forces[side].units.indices() {
            let name = self.forces[side].name(index);
            let placement = &mut self.forces[side].units[index].placement;
            if rolls_each_turn && *placement == Placement::Reserve(None) {
                let in_time = umpire.roll(Roll::d6(&format!("{name} in reserve")).plus(1))?.total <= number.into();
                umpire.note_outcome(if in_time { "in time" } else { "not yet" });
                *placement = Placement::Reserve(in_time.then_some(number.min(255) as u8));
            } else if rolls_each_turn && is_secret && matches!(placement, Placement::Reserve(_)) {
                // The enemy could otherwise count the dice, and so tell how many are ready.
                umpire.roll(Roll::d6(&format!("{name} in reserve")).plus(1))?;
                umpire.note_outcome("already in time");
            }
            if matches!(*placement, Placement::Reserve(Some(turn)) if u16::from(turn) == number) {
                umpire.note(&format!("{name} is available from the reserve"));
            }
        }
        Ok(())
    }

    /// The units that a side may bring on now, in its own turn.
    pub(crate) fn available(&self, side: Side) -> Vec<UnitId> {
        let Phase::Turn(turn) = &self.phase else { return Vec::new() };
        if turn.side != side || self.has_broken_side() {
            return Vec::new();
        }
        let ready = |&unit: &UnitId| match self.forces[side].units[unit].placement {
            Placement::Reserve(Some(from)) => u16::from(from) <= turn.number,
            placement => placement == Placement::Flank,
        };
        self.forces[side].units.indices().filter(ready).collect()
    }

    pub(crate) fn bring_on(&mut self, side: Side, unit: UnitId, umpire: &mut Umpire) -> CommandResult {
        require(self.turn_mut()?.side == side, "Troops come on in their own side’s turn.")?;
        require(self.available(side).contains(&unit), "That unit cannot come on now.")?;
        let force = &mut self.forces[side];
        let edge = force.orders.flank_edge.filter(|_| force.units[unit].placement == Placement::Flank);
        let place = edge.map_or("at the baseline".into(), |edge| format!("at the {edge} edge, in its own half"));
        force.units[unit].placement = Placement::Arrived;
        umpire
            .about_side(side, &self.turn_topic())
            .announce(&format!("{} comes on {place}", self.forces[side].name(unit)));
        self.review_exhaustion(side, umpire);
        Ok(())
    }

    pub(crate) fn end(&mut self, winner: Option<Side>, umpire: &mut Umpire) -> CommandResult {
        let turn = self.turn_mut()?.number;
        self.phase = Phase::Over(winner);
        let [south, north] = Side::ALL.map(|side| format!("{} {}", self.names()[side], self.losses(side).lost));
        umpire
            .about("")
            .announce(&format!("{} on turn {turn}. Strength points lost: {south}, {north}", self.verdict(winner)));
        if self.options.series && self.earlier.len() + 1 == SERIES.len() {
            umpire.announce(&self.series_verdict());
        }
        Ok(())
    }

    pub(crate) fn verdict(&self, winner: Option<Side>) -> String {
        winner.map_or("A draw".into(), |side| format!("{} victory", self.names()[side]))
    }

    /// Battles won so far in the series.
    pub(crate) fn wins(&self) -> Sides<usize> {
        Sides::each(|side| {
            self.earlier.iter().filter(|&&winner| winner == Some(side)).count()
                + usize::from(self.phase == Phase::Over(Some(side)))
        })
    }

    pub(crate) fn series_verdict(&self) -> String {
        let wins = self.wins();
        format!(
            "{} in the series, {}–{}",
            self.verdict(wins.greater()),
            wins.south.max(wins.north),
            wins.south.min(wins.north)
        )
    }
}
