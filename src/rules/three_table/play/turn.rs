//! The run of a battle, from the roll for player 1 to its result.

use super::{EVENT_TURN, Event, LAST_TURN, Phase, Progress};
use crate::rules::army::Temperament;
use crate::rules::battle::{Ending, Outcome, Status, UnitId};
use crate::rules::counters::bring_on;
use crate::rules::dice::{Roll, Rolled, Umpire};
use crate::rules::error::{CommandResult, refuse};
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};
use crate::rules::three_table::{Group, Sector, ThreeTableGame, entry_edge, groups};
use crate::rules::words::count;

fn earns_extra_turn(total: u32, losses: usize) -> bool {
    total as usize > losses
}

impl ThreeTableGame {
    fn player_1(&self) -> Side {
        self.table(self.latest_sector()).player_1
    }

    pub(crate) fn advance(&mut self, umpire: &mut Umpire) -> CommandResult {
        let Some(phase) = self.phase() else { return self.begin_battle(umpire) };
        let first = self.player_1();
        let turn = self.battle().turn;
        match phase {
            Phase::Part(side) if side == first => self.begin_part(side.enemy(), umpire),
            Phase::Part(_) if turn < LAST_TURN => {
                self.battle_mut().begin_turn(turn + 1, umpire);
                self.open_turn(umpire)
            }
            Phase::Part(_) if turn == LAST_TURN && self.roll_for_extra_turn(umpire)? => {
                self.battle_mut().begin_turn(turn + 1, umpire);
                umpire.record_own(&Event::TenthTurn);
                self.open_turn(umpire)
            }
            Phase::Part(_) => self.enter(Phase::Scoring),
            Phase::EventRolled(side, event) => self.resolve(side, event, umpire),
            Phase::EventResolved(side) if side == first => self.roll_event(side.enemy(), umpire),
            Phase::EventResolved(_) => self.begin_part(first, umpire),
            Phase::CallingBrigade(side, _) | Phase::SeizingInitiative(side) if self.brigades_on_offer().is_empty() => {
                self.enter(Phase::EventResolved(side))
            }
            Phase::CallingBrigade(..) | Phase::SeizingInitiative(_) => refuse("Choose a brigade first."),
            Phase::Scoring => {
                let winner = self.scores(self.battle()).greater();
                self.battle_mut().end(Outcome { winner, ending: Ending::Points }, umpire);
                self.close_battle(umpire)
            }
        }
    }

    fn begin_battle(&mut self, umpire: &mut Umpire) -> CommandResult {
        let Some(sector) = self.upcoming() else { return refuse("The encounter is over.") };
        let number = self.battles().iter().filter(|battle| battle.has_begun()).count();
        let attacker = self.options.picks.attacker().filter(|_| sector == Sector::Centre);
        let table = self.table_mut(sector);
        table.battle.begin(number, umpire);
        let first = match attacker {
            Some(attacker) => attacker,
            None => table.roll_off("for player 1", umpire)?.0,
        };
        table.player_1 = first;
        umpire.about_side(first, "").announce("player 1");
        self.progress = Some(Progress::new(Phase::Part(first)));
        self.open_turn(umpire)
    }

    /// Whatever turn 4 opens with is never put off, nor had twice.
    pub(crate) fn follow_corrected_turn(&mut self, umpire: &mut Umpire) -> CommandResult {
        if self.battle().turn >= EVENT_TURN && !self.progress_mut()?.reinforced {
            self.open_turn(umpire)
        } else if self.phase() == Some(Phase::Scoring) {
            self.enter(Phase::Part(self.player_1().enemy()))
        } else {
            Ok(())
        }
    }

    /// Renews the tokens for the turn that the battle is now in, and goes on to its events or its first part.
    fn open_turn(&mut self, umpire: &mut Umpire) -> CommandResult {
        let sector = self.latest_sector();
        let first = self.player_1();
        let turn = self.battle().turn;
        self.clear_status(Status::Frozen, umpire);
        let progress = self.progress_mut()?;
        progress.spent = Sides::default();
        if turn >= EVENT_TURN && !progress.reinforced {
            progress.reinforced = true;
            if sector == Sector::Centre {
                return self.roll_event(first, umpire);
            }
            for side in [first, first.enemy()] {
                if let Some(edge) = self.commander_entry(sector, side) {
                    umpire.about_turn(turn, Some(side)).record_own(&Event::CommanderArrived(edge));
                }
                self.bring_on_awaited(side, umpire);
            }
        }
        self.begin_part(first, umpire)
    }

    fn bring_on_awaited(&mut self, side: Side, umpire: &mut Umpire) {
        let awaited = groups(&self.battle().forces[side]).filter(|group| group.first.state.is_awaited());
        for units in awaited.map(Group::ids).collect::<Vec<Vec<UnitId>>>() {
            bring_on(self, &units, None, umpire);
        }
    }

    /// A brigade that was called to the Centre gets its cue, and a lethargic commander freezes a unit.
    fn begin_part(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        self.enter(Phase::Part(side))?;
        self.progress_mut()?.event_dice.clear();
        let battle = self.battle();
        umpire.about_turn(battle.turn, Some(side));
        for brigade in groups(&battle.forces[side]).filter(|group| group.is_brigade() && battle.turn == EVENT_TURN) {
            if let Some(edge) = entry_edge(battle, brigade.first) {
                let name = self.group_name(battle, brigade.first.id);
                umpire.announce(&format!("the {name} marches on at the middle of the {edge} edge"));
            }
        }
        let infantry = self.in_the_field(side, &|unit| unit.arm.is_infantry());
        let is_lethargic = self.has_corps_commander(side) && self.corps_temperament(side) == Temperament::Lethargic;
        if is_lethargic && !infantry.is_empty() {
            let unit = umpire.pick_from("unit frozen by lethargy", &infantry, |unit| self.full_name(unit))?;
            self.set_status(unit, Status::Frozen, true, umpire);
        }
        Ok(())
    }

    fn total_losses(&self) -> usize {
        self.battle().units().filter(|unit| unit.state.is_lost()).count()
    }

    /// The chance of a tenth turn as things stand, in 36ths.
    pub(crate) fn chance_of_extra_turn(&self) -> usize {
        let losses = self.total_losses();
        (0..36).filter(|dice| earns_extra_turn(dice / 6 + dice % 6 + 2, losses)).count()
    }

    fn roll_for_extra_turn(&self, umpire: &mut Umpire) -> CommandResult<bool> {
        let total = umpire.about("").roll_several(2, &Roll::d6("roll for turn 10").phrased("for turn 10"))?;
        let losses = self.total_losses();
        let is_played = earns_extra_turn(total, losses);
        let outcome = if is_played { "so there is a tenth turn" } else { "so the battle ends" };
        umpire.announce_outcome(&format!("{total} against {} lost, {outcome}", count(losses, "unit")));
        Ok(is_played)
    }

    /// Tidies up after a battle that has just got its outcome, and says which table to lay next.
    pub(crate) fn close_battle(&mut self, umpire: &mut Umpire) -> CommandResult {
        self.progress = None;
        self.clear_status(Status::Frozen, umpire);
        self.clear_status(Status::Charging, umpire);
        if self.second.is_none() {
            self.second = Some(roll_flank("next battle", umpire.about(""))?);
        }
        if self.is_over() {
            umpire.about("").announce(&self.encounter_verdict());
        }
        Ok(())
    }
}

pub(super) fn roll_flank(purpose: &str, umpire: &mut Umpire) -> CommandResult<Rolled<Sector>> {
    umpire.even_chance(purpose, [Sector::West, Sector::East].map(|flank| (flank, flank.name())))
}
