//! Turns, reserves, and the end of a battle.

use crate::rules::battle::{BattleStage, Ending, MAX_TURN, Outcome, UnitId};
use crate::rules::belle_epoque::{BelleEpoqueGame, Placement, ReserveRoll, Size};
use crate::rules::dice::{Roll, Stage, Umpire};
use crate::rules::error::{CommandResult, refusal, refuse};
use crate::rules::saving::is_default;
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};
use serde::{Deserialize, Serialize};

/// One side's half of the battle's turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turn {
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
}

impl BelleEpoqueGame {
    pub(super) fn turn_mut(&mut self) -> CommandResult<&mut Turn> {
        let reason = if self.battle.has_begun() { "The battle is over." } else { "The battle has not begun." };
        self.turn.as_mut().ok_or_else(|| refusal(reason))
    }

    /// The attacker's turn comes first.
    pub(crate) fn following_turn(&self) -> (u16, Side) {
        let Some(turn) = &self.turn else { return (1, self.attacker()) };
        ((self.battle.turn + u16::from(turn.side != self.attacker())).min(MAX_TURN), turn.side.enemy())
    }

    pub(crate) fn advance(&mut self, umpire: &mut Umpire) -> CommandResult {
        match self.battle.stage() {
            BattleStage::SetUp => self.begin_battle(umpire)?,
            BattleStage::Fighting if self.has_broken_side() => {
                self.end(Sides::each(|side| !self.is_broken(side)).greater(), Ending::Broken, umpire);
            }
            BattleStage::Fighting => self.begin_turn(umpire)?,
            BattleStage::Decided if self.is_over() => return refuse("The battle is over."),
            BattleStage::Decided => *self = self.next_in_series(umpire.at_stage(Stage::SetUp))?,
        }
        Ok(())
    }

    fn begin_battle(&mut self, umpire: &mut Umpire) -> CommandResult {
        if let Some(solo) = self.options.sides_and_table.solo {
            self.dig_in(solo, umpire);
        }
        self.battle.begin(self.earlier.len(), umpire);
        let size = if self.setup.size == Size::Fitted { "fitted" } else { self.setup.size.name() };
        umpire.announce(&format!("the {size} battle opens with the {} side attacking", self.names()[self.attacker()]));
        self.begin_turn(umpire)
    }

    fn begin_turn(&mut self, umpire: &mut Umpire) -> CommandResult {
        let (number, side) = self.following_turn();
        if number != self.battle.turn {
            self.battle.begin_turn(number, umpire);
        }
        let (card, touched) = self.draw_card(side, umpire.about_turn(number, Some(side)))?;
        self.turn = Some(Turn { side, card, touched, card_used: false, automated: false });
        umpire.secretly();
        let waiting = self.force(side).ids_where(|unit| unit.state.is_awaited());
        waiting.into_iter().try_for_each(|id| self.review_reserve(id, umpire))
    }

    /// Rolls for an awaited unit if reserves roll each turn, and says so if it becomes available now.
    fn review_reserve(&mut self, id: UnitId, umpire: &mut Umpire) -> CommandResult {
        let Placement::Reserve(mut from) = self.placement(id) else { return Ok(()) };
        let turn = self.battle.turn;
        // A secret reserve rolls even when it is ready. The enemy could otherwise count the dice.
        if self.options.reserves == ReserveRoll::D6EachTurn && turn > 1 && (from.is_none() || self.hides(id.side())) {
            let purpose = format!("{} in reserve", self.name(id));
            let article = if self.battle.require_unit(id)?.name.is_empty() { "the " } else { "" };
            let roll = Roll::d6(&purpose).phrased(&format!("for {article}{purpose}")).plus(1);
            let is_in_time = umpire.roll(roll)?.total <= turn.into();
            umpire.note_outcome(match from {
                Some(_) => "already in time",
                None if is_in_time => "in time",
                None => "not yet",
            });
            from = from.or(is_in_time.then_some(turn.min(255) as u8));
            self.setup.armies[id.side()].placements.insert(id, Placement::Reserve(from));
        }
        if from.map(u16::from) == Some(turn) {
            umpire.note(&format!("{} is available from the reserve", self.name(id)));
        }
        Ok(())
    }

    /// Whether a unit's placement lets it come on in this turn.
    pub(crate) fn is_due(&self, id: UnitId) -> bool {
        match self.placement(id) {
            Placement::Reserve(Some(from)) => u16::from(from) <= self.battle.turn,
            placement => placement == Placement::Flank,
        }
    }

    /// The units that a side may bring on now, in its own turn.
    pub(crate) fn available(&self, side: Side) -> Vec<UnitId> {
        if self.side_to_play() != Some(side) || self.has_broken_side() {
            return Vec::new();
        }
        self.force(side).ids_where(|unit| unit.state.is_awaited() && self.is_due(unit.id))
    }

    pub(crate) fn end(&mut self, winner: Option<Side>, ending: Ending, umpire: &mut Umpire) {
        self.battle.end(Outcome { winner, ending }, umpire);
        self.close_battle(umpire);
    }

    /// Ends the turn of a battle that has just got its outcome, and announces the result.
    pub(crate) fn close_battle(&mut self, umpire: &mut Umpire) {
        self.turn = None;
        let verdict = self.verdict(&self.battle);
        let [south, north] = Side::ALL.map(|side| format!("{} {}", self.names()[side], self.losses(side).lost));
        let news = format!("{verdict} on turn {}. Strength points lost: {south}, {north}", self.battle.turn);
        umpire.about("").announce(&news);
        if self.options.series && self.is_over() {
            umpire.announce(&self.series_verdict());
        }
    }

    pub(crate) fn verdict_for(&self, winner: Option<Side>) -> String {
        winner.map_or("A draw".into(), |side| format!("{} victory", self.names()[side]))
    }
}
