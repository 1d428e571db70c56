//! The run of a battle, from the roll for player 1 to its result.

use super::battle::{Battle, LAST_TURN, Phase, Token};
use crate::rules::army::Temperament;
use crate::rules::dice::{Roll, Rolled, Umpire};
use crate::rules::error::{CommandResult, refuse, require};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::three_table::ThreeTableGame;
use crate::rules::three_table::forces::{EVENT_TURN, Troops, UnitId};
use crate::rules::three_table::table::{Sector, roll_off};
use crate::rules::words::count;

const NO_BATTLE: &str = "No battle is being fought.";

fn earns_extra_turn(total: u32, losses: usize) -> bool {
    total as usize > losses
}

impl ThreeTableGame {
    pub(crate) fn battle_mut(&mut self) -> CommandResult<&mut Battle> {
        match self.battles.last_mut() {
            Some(battle) if !matches!(battle.phase, Phase::Decided(_)) => Ok(battle),
            _ => refuse(NO_BATTLE),
        }
    }

    pub(crate) fn advance(&mut self, umpire: &mut Umpire) -> CommandResult {
        let Some(&Battle { first, turn, phase, .. }) = self.battle() else { return self.begin_battle(umpire) };
        match phase {
            Phase::Part(side) if side == first => self.begin_part(side.enemy(), umpire),
            Phase::Part(_) if turn < LAST_TURN => self.begin_turn(turn + 1, umpire),
            Phase::Part(_) if turn == LAST_TURN && self.roll_for_extra_turn(umpire)? => {
                self.begin_turn(turn + 1, umpire)
            }
            Phase::Part(_) => self.enter(Phase::Scoring),
            Phase::EventRolled(side, event) => self.resolve(side, event, umpire),
            Phase::EventResolved(side) if side == first => self.roll_event(side.enemy(), umpire),
            Phase::EventResolved(_) => self.begin_part(first, umpire),
            Phase::CallingBrigade(side, _) | Phase::SeizingInitiative(side) if self.brigades_on_offer().is_empty() => {
                self.enter(Phase::EventResolved(side))
            }
            Phase::CallingBrigade(..) | Phase::SeizingInitiative(_) => refuse("Choose a brigade first."),
            Phase::Scoring | Phase::Decided(_) => {
                let winner = self.battle().and_then(|battle| self.score(battle).greater());
                self.decide(winner, umpire)
            }
        }
    }

    pub(crate) fn enter(&mut self, phase: Phase) -> CommandResult {
        self.battle_mut().map(|battle| battle.phase = phase)
    }

    fn begin_battle(&mut self, umpire: &mut Umpire) -> CommandResult {
        let Some(sector) = self.upcoming() else { return refuse("The encounter is over.") };
        umpire.about("").announce(&format!("the {sector} battle begins"));
        let (first, _) = roll_off(&self.table(sector).divisions, sector, "roll for player 1", umpire)?;
        umpire.about_side(first, "").announce("player 1");
        self.battles.push(Battle::new(sector, first));
        self.begin_turn(1, umpire)
    }

    /// Whatever turn 4 opens with is never put off, nor had twice.
    pub(crate) fn set_turn(&mut self, turn: u8, umpire: &mut Umpire) -> CommandResult {
        let battle = self.battle_mut()?;
        require(matches!(battle.phase, Phase::Part(_) | Phase::Scoring), "Finish the turn 4 events first.")?;
        if turn >= EVENT_TURN && !battle.reinforced {
            return self.begin_turn(turn, umpire);
        }
        battle.turn = turn;
        if battle.phase == Phase::Scoring {
            battle.phase = Phase::Part(battle.first.enemy());
        }
        Ok(())
    }

    fn begin_turn(&mut self, turn: u8, umpire: &mut Umpire) -> CommandResult {
        let battle = self.battle_mut()?;
        (battle.turn, battle.spent, battle.frozen) = (turn, Default::default(), Default::default());
        let (sector, first) = (battle.sector, battle.first);
        if turn >= EVENT_TURN && !std::mem::replace(&mut battle.reinforced, true) {
            if sector == Sector::Centre {
                return self.roll_event(first, umpire);
            }
            [first, first.enemy()].into_iter().for_each(|side| self.announce_arrivals(sector, side, umpire));
        }
        self.begin_part(first, umpire)
    }

    fn announce_arrivals(&self, sector: Sector, side: Side, umpire: &mut Umpire) {
        umpire.about_side(side, &format!("turn {EVENT_TURN}"));
        if let Some(edge) = self.commander_entry(sector, side) {
            let temperament = self.corps_commanders[side].temperament;
            umpire.announce(&format!("the {temperament} corps commander rides in from the {edge} edge"));
        }
        for (id, _) in self.formations(sector, side) {
            if let Some(edge) = self.entry(id) {
                umpire.announce(&format!("the {} arrives, limbered, on the {edge} edge", self.formation_name(id)));
            }
        }
    }

    /// A brigade that was called to the Centre comes on, and a lethargic commander freezes a unit.
    fn begin_part(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        self.enter(Phase::Part(side))?;
        self.battle_mut()?.event_dice.clear();
        let Battle { sector, turn, .. } = *self.battle_mut()?;
        umpire.about_side(side, &format!("turn {turn}"));
        for (id, formation) in self.engaged(side) {
            if let Some(edge) =
                self.entry(id).filter(|_| (sector, turn) == (Sector::Centre, EVENT_TURN) && formation.is_brigade())
            {
                umpire
                    .announce(&format!("the {} marches on at the middle of the {edge} edge", self.formation_name(id)));
            }
        }
        let infantry: Vec<UnitId> = (self.surviving(side, Troops::is_infantry).into_iter())
            .flat_map(|id| {
                self.formation(id)
                    .into_iter()
                    .flat_map(|formation| formation.survivors_of(Troops::is_infantry))
                    .map(move |unit| UnitId { formation: id, index: unit })
            })
            .collect();
        let lethargic =
            self.has_corps_commander(side) && self.corps_commanders[side].temperament == Temperament::Lethargic;
        if lethargic && !infantry.is_empty() {
            let unit = umpire.pick_from("unit frozen by lethargy", &infantry, |unit| self.unit_name(unit))?;
            self.battle_mut()?.frozen[side] = Some(unit);
        }
        Ok(())
    }

    fn total_losses(&self) -> usize {
        self.battle().map_or(0, |battle| Side::ALL.iter().map(|&side| self.losses(battle.sector, side)).sum())
    }

    /// The chance of a tenth turn as things stand, in 36ths.
    pub(crate) fn chance_of_extra_turn(&self) -> usize {
        (0..36).filter(|dice| earns_extra_turn(dice / 6 + dice % 6 + 2, self.total_losses())).count()
    }

    fn roll_for_extra_turn(&self, umpire: &mut Umpire) -> CommandResult<bool> {
        let (total, losses) = (umpire.about("").roll_several(2, &Roll::d6("roll for turn 10"))?, self.total_losses());
        let played = earns_extra_turn(total, losses);
        let outcome = if played { "so there is a tenth turn" } else { "so the battle ends" };
        umpire.announce_outcome(&format!("{total} against {} lost, {outcome}", count(losses, "unit")));
        Ok(played)
    }

    /// Ends the battle, and says which table to lay next.
    pub(crate) fn decide(&mut self, winner: Option<Side>, umpire: &mut Umpire) -> CommandResult {
        self.enter(Phase::Decided(winner))?;
        if let Some((battle, result)) = self.battles.last().and_then(|battle| Some((battle, self.result(battle)?))) {
            umpire.about(&format!("{} battle", battle.sector)).announce(&result);
        }
        if self.second.is_none() {
            self.second = Some(roll_flank("next battle", umpire.about(""))?);
        }
        if self.is_over() {
            umpire.about("").announce(&self.verdict());
        }
        Ok(())
    }

    /// A side’s tokens for this turn, and whether each is still unspent.
    pub(crate) fn tokens(&self, side: Side) -> Vec<(Token, bool)> {
        let Some(battle) =
            self.battle().filter(|battle| self.has_corps_commander(side) && battle.phase != Phase::Scoring)
        else {
            return Vec::new();
        };
        let held: &[Token] = match self.corps_commanders[side].temperament {
            Temperament::Decisive => &[Token::Reroll, Token::DoubleMove],
            Temperament::Average | Temperament::Lethargic => &[Token::Reroll],
        };
        held.iter().map(|&token| (token, !battle.spent[side].contains(&token))).collect()
    }

    pub(crate) fn can_spend(&self, side: Side, token: Token) -> bool {
        self.tokens(side).contains(&(token, true))
    }
}

pub(crate) fn roll_flank(purpose: &str, umpire: &mut Umpire) -> CommandResult<Rolled<Sector>> {
    umpire.even_chance(purpose, [Sector::West, Sector::East].map(|flank| (flank, flank.name())))
}
