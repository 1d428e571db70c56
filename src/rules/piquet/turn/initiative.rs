//! Who may act, and with how many initiative points.

use crate::rules::battle::BattleStage;
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::{CommandResult, refuse};
use crate::rules::piquet::PiquetGame;
use crate::rules::piquet::army::OfficerId;
use crate::rules::piquet::cards::Card;
use crate::rules::piquet::combat::{CombatTest, D10};
use crate::rules::piquet::options::Switch;
use crate::rules::piquet::solo::SoloPlay;
use crate::rules::saving::is_default;
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Initiative {
    pub(crate) side: Side,
    pub(crate) ip: u8,
    /// The initiative was won on the enemy's Lull.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stolen: bool,
}

/// A choice that has to be made before play goes on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum AwaitedChoice {
    /// The winner says who goes first, with so many IP each.
    First { winner: Side, ip: u8 },
    /// The side says what its wild card is.
    Wild(Side),
    /// The side names the zone by which this group arrives.
    Arrival(Side, usize),
}

/// The cards and the initiative, from the first turn on.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PlayState {
    /// The last is the one in use. Those under it wait their turn, or were interrupted.
    pub(crate) initiatives: Vec<Initiative>,
    /// The cards still in each sequence deck.
    pub(crate) decks: Sides<Vec<Card>>,
    /// The cards turned since the last shuffle.
    pub(crate) turned: Sides<Vec<Card>>,
    /// What each side's face-up card counts as.
    pub(crate) showing: Sides<Option<Card>>,
    /// A card of the players' own has been paid for, and can still be named.
    pub(crate) unnamed: bool,
    /// The side has a Heroic Moment to use, on that card or the next.
    pub(crate) heroic: Sides<bool>,
    /// The groups that cannot use their side's card.
    pub(crate) blundered: Sides<Vec<usize>>,
    /// The side's last card was a Blunder, and its groups have yet to test.
    pub(crate) blundering: Sides<bool>,
    pub(crate) awaited: Option<AwaitedChoice>,
    /// For each objective, the AMP that its holder gained by it.
    pub(crate) gains: Vec<u8>,
    /// The tests that the last ones led to.
    pub(crate) follow_ups: Vec<CombatTest>,
    /// The side has taken losses that were not written on its roster.
    pub(crate) has_unlisted_losses: Sides<bool>,
    pub(crate) solo: SoloPlay,
}

impl PlayState {
    /// The state as either side may know it. Even a side's own deck is secret, since it may hold the enemy's Sacrebleu!.
    pub(crate) fn open_to_both(&self) -> PlayState {
        PlayState {
            initiatives: self.initiatives.clone(),
            decks: Sides::default(),
            turned: self.turned.clone(),
            showing: self.showing,
            unnamed: self.unnamed,
            heroic: self.heroic,
            blundered: self.blundered.clone(),
            blundering: self.blundering,
            awaited: self.awaited,
            gains: self.gains.clone(),
            follow_ups: self.follow_ups.clone(),
            has_unlisted_losses: self.has_unlisted_losses,
            solo: self.solo.clone(),
        }
    }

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
        (self.battle.stage() == BattleStage::Fighting).then_some(&self.state)
    }

    /// The choice that play is waiting for.
    pub(crate) fn awaited_choice(&self) -> Option<AwaitedChoice> {
        self.in_play()?.awaited
    }

    pub(crate) fn play_mut(&mut self) -> CommandResult<&mut PlayState> {
        match self.battle.stage() {
            BattleStage::SetUp => refuse("Play has not begun."),
            BattleStage::Fighting => Ok(&mut self.state),
            BattleStage::Decided => refuse("The game is over."),
        }
    }

    /// An officer's leadership die, with his bead alone.
    pub(crate) fn leadership(&self, side: Side, officer: OfficerId, purpose: &str) -> Roll {
        let shift =
            self.armies[side].officer(officer).map_or(0, |officer| self.options.shift(officer.ld.result.modifier()));
        D10.shifted(shift.into(), &self.options).roll(purpose)
    }

    /// Whether an officer's LD beats a plain die: a D10 on a Delay card, and otherwise a D8.
    pub(crate) fn test_leadership(
        &self,
        side: Side,
        officer: OfficerId,
        card: Card,
        umpire: &mut Umpire,
    ) -> CommandResult<bool> {
        let (against, purpose, phrase) = match card {
            Card::Delay => (10, "arrival", ""),
            Card::Blunder => (8, "Blunder", "for Blunder"),
            _ => (8, "army morale", ""),
        };
        let topic = match officer {
            OfficerId::Chief => "C-in-C".into(),
            OfficerId::Of(group) => self.group_name(side, group),
        };
        let own = umpire.about_side(side, &topic).roll(self.leadership(side, officer, purpose).phrased(phrase))?.total;
        let rival = format!("{} {topic}", self.names()[side]);
        let to_beat = Roll::d(against, &format!("the die for {rival} to beat")).phrased(&format!("against {rival}"));
        let passed = own > umpire.about_side(side.enemy(), "").roll(to_beat)?.total;
        umpire.note_outcome(if passed { "beaten" } else { "not beaten" });
        umpire.amend(|entry| entry.news = format!("{rival} {} the test", if passed { "passes" } else { "fails" }));
        Ok(passed)
    }

    /// Gives the winner and the difference, unless it is a tie.
    fn contest(&self, roll: &dyn Fn(Side) -> Roll, umpire: &mut Umpire) -> CommandResult<Option<(Side, u8)>> {
        let totals = Sides::try_each(|side| {
            umpire.about_turn(self.battle.turn, Some(side)).roll(roll(side)).map(|throw| throw.total)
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
        play.initiatives.clear();
        play.unnamed = false;
        let Some((side, ip)) = result else { return self.end_turn("a tied roll", umpire) };
        if by_leaders {
            play.awaited = Some(AwaitedChoice::First { winner: side, ip });
        } else {
            play.initiatives.push(Initiative { side, ip, stolen: false });
        }
        umpire.about_side(side, "").note_action(&format!("wins the initiative by {ip}"));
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
        let result =
            self.contest(&|side| self.leadership(side, OfficerId::Chief, "Lull").phrased("for Lull"), umpire)?;
        let play = self.play_mut()?;
        umpire.about_side(side.enemy(), "Lull");
        match result.filter(|(winner, _)| *winner != side) {
            None => umpire.note_action("steals nothing"),
            Some((_, ip)) if play.active().is_some_and(|initiative| initiative.stolen) => {
                play.spend(ip);
                umpire.note_action(&format!("wears the stolen initiative down by {ip} IP"));
            }
            Some((thief, ip)) => {
                play.initiatives.push(Initiative { side: thief, ip, stolen: true });
                umpire.note_action(&format!("steals the initiative, with {ip} IP"));
            }
        }
        Ok(())
    }
}
