//! One battle's state, its score, and the result of the encounter.

use super::event::Event;
use crate::rules::error::{CheckResult, ensure};
use crate::rules::saving::is_default;
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::PieceId;
use crate::rules::three_table::ThreeTableGame;
use crate::rules::three_table::forces::UnitId;
use crate::rules::three_table::table::Sector;
use serde::{Deserialize, Serialize};

pub(crate) const LAST_TURN: u8 = 9;

terms! {
    /// What a corps commander can give once in each turn.
    enum Token { Reroll: "re-roll", DoubleMove: "doubled move" }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Phase {
    /// A side's part of the turn.
    Part(Side),
    /// Its event die waits to be accepted or rolled again.
    EventRolled(Side, Event),
    /// It must pick a brigade to march in from this flank.
    CallingBrigade(Side, Sector),
    /// It must pick a brigade for a bonus round.
    SeizingInitiative(Side),
    /// Its event is being carried out on the table.
    EventResolved(Side),
    /// The last turn is over, and the players say who holds what.
    #[serde(rename = "Reckoning")]
    Scoring,
    /// Won by this side, or drawn.
    Decided(Option<Side>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Battle {
    #[serde(rename = "field")]
    pub(crate) sector: Sector,
    /// Player 1.
    pub(crate) first: Side,
    pub(crate) turn: u8,
    pub(crate) phase: Phase,
    /// The objectives that each side holds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) held: Sides<Vec<PieceId>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) spent: Sides<Vec<Token>>,
    /// The unit that a lethargic commander has frozen this turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) frozen: Sides<Option<UnitId>>,
    /// Points given or taken by hand.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) adjustment: Sides<i8>,
    /// Turn 4 has opened, with its events or its arrivals.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) reinforced: bool,
    /// The dice of the event that is being settled. All but the last had to be rolled again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) event_dice: Vec<u8>,
    /// Its loser gave it up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) conceded: bool,
}

impl Battle {
    pub(crate) fn new(sector: Sector, first: Side) -> Battle {
        let (held, spent, frozen, adjustment, reinforced, event_dice, conceded) = Default::default();
        Battle {
            sector,
            first,
            turn: 1,
            phase: Phase::Part(first),
            held,
            spent,
            frozen,
            adjustment,
            reinforced,
            event_dice,
            conceded,
        }
    }

    pub(crate) fn holder(&self, piece: PieceId) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.held[side].contains(&piece))
    }

    pub(crate) fn check(&self) -> CheckResult {
        ensure(self.event_dice.iter().all(|die| (1..=6).contains(die)), "a D6 has no such face")?;
        ensure((1..=LAST_TURN + 1).contains(&self.turn), "a battle has only turns 1 to 10")
    }
}

impl ThreeTableGame {
    /// The battle being fought.
    pub(crate) fn battle(&self) -> Option<&Battle> {
        self.battles.last().filter(|battle| !matches!(battle.phase, Phase::Decided(_)))
    }

    pub(crate) fn battle_on(&self, sector: Sector) -> Option<&Battle> {
        self.battles.iter().find(|battle| battle.sector == sector)
    }

    /// The table of the next battle to begin.
    pub(crate) fn upcoming(&self) -> Option<Sector> {
        let order = [Sector::Centre].into_iter().chain(self.second.map(|second| second.result)).chain(Sector::ALL);
        order.filter(|_| !self.stopped).find(|&sector| self.battle_on(sector).is_none())
    }

    /// The table that the players have before them.
    pub(crate) fn current_sector(&self) -> Sector {
        let last = self.battles.last().map_or(Sector::Centre, |battle| battle.sector);
        self.battle().map(|battle| battle.sector).or(self.upcoming()).unwrap_or(last)
    }

    /// The worth of each objective held, and one for each enemy unit lost.
    pub(crate) fn score(&self, battle: &Battle) -> Sides<i32> {
        Sides::each(|side| {
            let objectives = self.table(battle.sector).objectives().into_iter();
            let held =
                objectives.filter(|(id, _)| battle.holder(*id) == Some(side)).map(|(_, worth)| usize::from(worth));
            (held.sum::<usize>() + self.losses(battle.sector, side.enemy())) as i32 + i32::from(battle.adjustment[side])
        })
    }

    pub(crate) fn wins(&self) -> Sides<usize> {
        Sides::each(|side| self.battles.iter().filter(|battle| battle.phase == Phase::Decided(Some(side))).count())
    }

    /// Most battles won takes the encounter, with no tie-break.
    pub(crate) fn verdict(&self) -> String {
        let wins = self.wins();
        match wins.greater() {
            Some(side) => format!("{} victory, {}–{} in battles", self.names()[side], wins[side], wins[side.enemy()]),
            None => format!("A drawn encounter, {0}–{0} in battles", wins.south),
        }
    }

    /// "French victory, 7 points to 3", for a battle that is decided.
    pub(crate) fn result(&self, battle: &Battle) -> Option<String> {
        let (Phase::Decided(winner), score) = (battle.phase, self.score(battle)) else { return None };
        Some(match winner {
            Some(side) if score.greater() == winner && !battle.conceded => {
                format!("{} victory, {}–{}", self.names()[side], score[side], score[side.enemy()])
            }
            Some(side) => format!("{} victory by concession", self.names()[side]),
            None => format!("A draw, {}–{}", score.south, score.north),
        })
    }
}
