//! Who may act, and with how many initiative points.

use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::{CommandResult, refuse};
use crate::rules::piquet::army::{GroupId, OfficerId};
use crate::rules::piquet::cards::Card;
use crate::rules::piquet::combat::{CombatTest, D10};
use crate::rules::piquet::options::Switch;
use crate::rules::piquet::{Phase, PiquetGame};
use crate::rules::saving::{as_pair, is_default};
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::ObjectiveId;
use index_vec::IndexVec;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Initiative {
    pub(crate) side: Side,
    pub(crate) ip: u8,
    /// It was won on the enemy's Lull.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stolen: bool,
}

/// A choice that has to be made before play goes on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum AwaitedChoice {
    /// The winner says who goes first, with so many IP each.
    #[serde(serialize_with = "as_pair")]
    First { winner: Side, ip: u8 },
    /// It says what its wild card is.
    Wild(Side),
    /// It names the zone by which this group arrives.
    Arrival(Side, GroupId),
}

/// The state of a game from its first turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PlayState {
    pub(crate) turn: u16,
    pub(crate) amp: Sides<u16>,
    /// The last is the one in use. Those under it wait their turn, or were interrupted.
    pub(crate) initiatives: Vec<Initiative>,
    /// The cards still in each sequence deck.
    pub(crate) decks: Sides<Vec<Card>>,
    /// Those turned since the last shuffle.
    pub(crate) turned: Sides<Vec<Card>>,
    /// What each side's face-up card counts as.
    pub(crate) showing: Sides<Option<Card>>,
    /// A card of the players' own has been paid for, and can still be named.
    pub(crate) unnamed: bool,
    /// It has a Heroic Moment to use, on that card or the next.
    pub(crate) heroic: Sides<bool>,
    /// The groups that cannot use their side's card.
    pub(crate) blundered: Sides<Vec<GroupId>>,
    /// Its last card was a Blunder, and its groups have yet to test.
    pub(crate) blundering: Sides<bool>,
    pub(crate) awaited: Option<AwaitedChoice>,
    /// Each objective's holder, with the AMP that he gained by it.
    pub(crate) holders: IndexVec<ObjectiveId, Option<(Side, u16)>>,
    /// The tests that the last ones led to.
    pub(crate) follow_ups: Vec<CombatTest>,
    /// The side has taken losses that were not written on its roster.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) has_unlisted_losses: Sides<bool>,
}

impl PlayState {
    pub(crate) fn active(&self) -> Option<Initiative> {
        self.initiatives.last().copied()
    }

    /// All the IP that a side holds, in use or waiting.
    pub(crate) fn ip(&self, side: Side) -> u32 {
        self.initiatives
            .iter()
            .filter(|initiative| initiative.side == side)
            .map(|initiative| u32::from(initiative.ip))
            .sum()
    }

    pub(crate) fn spend(&mut self, ip: u8) {
        if let Some(initiative) = self.initiatives.last_mut() {
            initiative.ip = initiative.ip.saturating_sub(ip);
        }
    }

    /// The initiative that comes into use when the present one ends.
    pub(crate) fn waiting(&self) -> Option<Initiative> {
        self.initiatives.iter().rev().skip(1).find(|initiative| initiative.ip > 0).copied()
    }

    pub(crate) fn end_initiative(&mut self) {
        self.unnamed = false;
        self.initiatives.pop();
        self.initiatives.retain(|initiative| initiative.ip > 0);
    }
}

impl PiquetGame {
    /// The state of play, while the game is being played.
    pub(crate) fn in_play(&self) -> Option<&PlayState> {
        (self.phase == Phase::Playing).then_some(&self.state)
    }

    pub(crate) fn play_mut(&mut self) -> CommandResult<&mut PlayState> {
        match self.phase {
            Phase::Playing => Ok(&mut self.state),
            Phase::Over(_) => refuse("The game is over."),
            _ => refuse("Play has not begun."),
        }
    }

    pub(crate) fn turn_topic(&self) -> String {
        format!("turn {}", self.state.turn)
    }

    /// An officer's leadership die, with his bead alone.
    pub(crate) fn leadership(&self, side: Side, officer: OfficerId, purpose: &str) -> Roll {
        let shift =
            self.armies[side].officer(officer).map_or(0, |officer| self.options.shift(officer.ld.result.modifier()));
        D10.shifted(shift.into(), &self.options).roll(purpose)
    }

    /// Whether an officer's LD beats a plain die.
    pub(crate) fn test_leadership(
        &self,
        side: Side,
        officer: OfficerId,
        against: u8,
        purpose: &str,
        umpire: &mut Umpire,
    ) -> CommandResult<bool> {
        let topic = match officer {
            OfficerId::Chief => "C-in-C".into(),
            OfficerId::Of(group) => self.armies[side].group_name(group),
        };
        let own = umpire.about_side(side, &topic).roll(self.leadership(side, officer, purpose))?.total;
        let to_beat = Roll::d(against, &format!("the die for {} {topic} to beat", self.names()[side]));
        let passed = own > umpire.about_side(side.enemy(), "").roll(to_beat)?.total;
        umpire.note_outcome(if passed { "beaten" } else { "not beaten" });
        Ok(passed)
    }

    /// Gives the winner and the difference, unless it is a tie.
    fn contest(&self, roll: &dyn Fn(Side) -> Roll, umpire: &mut Umpire) -> CommandResult<Option<(Side, u8)>> {
        let totals = Sides::try_each(|side| {
            umpire.about_side(side, &self.turn_topic()).roll(roll(side)).map(|throw| throw.total)
        })?;
        Ok(totals.greater().map(|winner| (winner, totals.south.abs_diff(totals.north) as u8)))
    }

    pub(crate) fn roll_initiative(&mut self, umpire: &mut Umpire) -> CommandResult {
        let by_leaders = self.options.has(Switch::LeadersRollInitiative);
        let roll = |side| {
            if by_leaders { self.leadership(side, OfficerId::Chief, "initiative") } else { Roll::d(20, "initiative") }
        };
        let result = self.contest(&roll, umpire)?;
        let play = self.play_mut()?;
        (play.initiatives, play.unnamed) = (Vec::new(), false);
        let Some((side, ip)) = result else { return self.end_turn("a tied roll", umpire) };
        if by_leaders {
            play.awaited = Some(AwaitedChoice::First { winner: side, ip });
        } else {
            play.initiatives.push(Initiative { side, ip, stolen: false });
        }
        umpire.about_side(side, "").note(&format!("wins the initiative by {ip}"));
        Ok(())
    }

    pub(crate) fn go_first(&mut self, first: Side) -> CommandResult {
        let play = self.play_mut()?;
        let Some(AwaitedChoice::First { ip, .. }) = play.awaited.take() else {
            return refuse("Nobody is choosing who goes first.");
        };
        play.initiatives = [first.enemy(), first].map(|side| Initiative { side, ip, stolen: false }).into();
        Ok(())
    }

    /// The reacting side steals the difference if it rolls higher. A stolen initiative is only worn down.
    pub(crate) fn lull(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        let result = self.contest(&|side| self.leadership(side, OfficerId::Chief, "Lull"), umpire)?;
        let play = self.play_mut()?;
        umpire.about_side(side.enemy(), "Lull");
        match result.filter(|(winner, _)| *winner != side) {
            None => umpire.note("steals nothing"),
            Some((_, ip)) if play.active().is_some_and(|initiative| initiative.stolen) => {
                play.spend(ip);
                umpire.note(&format!("wears the stolen initiative down by {ip} IP"));
            }
            Some((thief, ip)) => {
                play.initiatives.push(Initiative { side: thief, ip, stolen: true });
                umpire.note(&format!("steals the initiative, with {ip} IP"));
            }
        }
        Ok(())
    }
}
