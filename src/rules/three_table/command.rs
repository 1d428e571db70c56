//! What the players of a Three Table Battle can do.

use super::ThreeTableGame;
use super::edit::Edit;
use super::forces::{EVENT_TURN, Formation, FormationId, Named, UnitId};
use super::play::{Battle, Event, LAST_TURN, Phase, Token};
use super::table::Sector;
use crate::rules::dice::{Stage, Umpire};
use crate::rules::error::{CommandResult, refusal, refuse, require};
use crate::rules::journal::PageKind;
use crate::rules::name::Name;
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::set::{self, include};
use crate::rules::side::Side;
use crate::rules::terrain::PieceId;
use crate::rules::words::signed;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command {
    /// On to whatever comes next.
    Advance,
    Spend {
        side: Side,
        token: Token,
    },
    ChooseBrigade(FormationId),
    Lose(UnitId),
    /// A unit bound to charge has made contact.
    Contact(UnitId),
    Hold {
        objective: PieceId,
        holder: Option<Side>,
    },
    Concede(Side),
    DeclineThirdBattle,
    Restore(UnitId),
    ReturnToken {
        side: Side,
        token: Token,
    },
    SetTurn {
        turn: u8,
    },
    AdjustScore {
        side: Side,
        points: i8,
    },
    Rename {
        named: Named,
        name: Name,
    },
    Edit(Edit),
}

impl Playable for ThreeTableGame {
    type Command = Command;

    fn describe(&self, command: &Command) -> String {
        let names = self.names();
        match *command {
            Command::Advance => self.describe_next(),
            Command::Spend { side, token: Token::Reroll } if self.event_waits_for(side) => "Re-roll the event".into(),
            Command::Spend { side, token } => format!("Use the {} {token}", names[side]),
            Command::ChooseBrigade(id) => self.formation_name(id),
            Command::Lose(unit) => format!("Lose {} {}", names[unit.formation.side], self.unit_name(unit)),
            Command::Contact(unit) => format!("{} made contact", self.unit_name(unit)),
            Command::Hold { objective: piece, holder: side } => {
                format!("{} holds {}", side.map_or("Nobody", |side| names[side]), self.objective_name(piece))
            }
            Command::Concede(side) => format!("{} side concedes", names[side]),
            Command::DeclineThirdBattle => "End the encounter here".into(),
            Command::Restore(unit) => format!("Restore {} {}", names[unit.formation.side], self.unit_name(unit)),
            Command::ReturnToken { side, token } => format!("Give back the {} {token}", names[side]),
            Command::SetTurn { turn } => format!("Set the turn to {turn}"),
            Command::AdjustScore { side, points } => format!("{} score {}", names[side], signed(points.into())),
            Command::Rename { ref name, .. } => format!("Rename to “{name}”"),
            Command::Edit(ref edit) => self.describe_edit(edit),
        }
    }

    fn page_kind(&self, command: &Command) -> PageKind {
        use Command::*;
        match command {
            Restore(_) | ReturnToken { .. } | SetTurn { .. } | AdjustScore { .. } | Rename { .. } | Edit(_) => {
                PageKind::Edited
            }
            _ => PageKind::Played,
        }
    }

    fn apply(&mut self, command: &Command, umpire: &mut Umpire) -> CommandResult {
        match *command {
            Command::Advance => self.advance(umpire),
            Command::Spend { side, token } => self.spend(side, token, umpire),
            Command::ChooseBrigade(id) => self.choose_brigade(id, umpire),
            Command::Lose(unit) => self.mark_lost(unit, umpire),
            Command::Restore(unit) => self.mark_not_lost(unit, umpire),
            Command::Contact(unit) => {
                require(self.charging(unit.formation.side).contains(&unit), "That unit is not bound to charge.")?;
                self.engaged_formation_mut(unit)?.charging.retain(|&index| index != unit.index);
                Ok(())
            }
            Command::Hold { objective: piece, holder: side } => self.hold(piece, side, umpire),
            Command::Concede(side) => {
                umpire.about_side(side, &self.turn_topic()).announce("concedes");
                self.battle_mut()?.conceded = true;
                self.decide(Some(side.enemy()), umpire)
            }
            Command::DeclineThirdBattle => {
                require(self.choices().contains(command), "The last battle can be declined only at two wins to none.")?;
                self.stopped = true;
                umpire.about("").announce(&self.verdict());
                Ok(())
            }
            Command::ReturnToken { side, token } => {
                self.battle_mut().map(|battle| set::remove(&mut battle.spent[side], &token))
            }
            Command::SetTurn { turn } => self.set_turn(turn, umpire),
            Command::AdjustScore { side, points } => {
                self.battle_mut().map(|battle| battle.adjustment[side] = battle.adjustment[side].saturating_add(points))
            }
            Command::Rename { named, ref name } => self.rename(named, name),
            Command::Edit(ref edit) => {
                require(self.is_untouched(), "Play has begun, so the scenario is settled.")?;
                self.edit(edit, umpire.at_stage(Stage::SetUp))
            }
        }
    }

    fn next(&self) -> Option<Command> {
        (!self.is_over() && self.brigades_on_offer().is_empty()).then_some(Command::Advance)
    }

    fn choices(&self) -> Vec<Command> {
        match self.battle().map(|battle| battle.phase) {
            Some(Phase::EventRolled(side, _)) if self.can_spend(side, Token::Reroll) => {
                vec![Command::Spend { side, token: Token::Reroll }]
            }
            Some(Phase::Part(side)) => self.charging(side).into_iter().map(Command::Contact).collect(),
            Some(_) => self.brigades_on_offer().into_iter().map(Command::ChooseBrigade).collect(),
            None if !self.is_over() && Side::ALL.iter().any(|&side| self.wins()[side] == 2) => {
                vec![Command::DeclineThirdBattle]
            }
            None => Vec::new(),
        }
    }

    /// It re-rolls an event that would take away its commander or its guns, and dices for a brigade.
    fn play_solo_side(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        while let Some(battle) = self.battle() {
            let brigades = self.brigades_on_offer();
            match battle.phase {
                Phase::EventRolled(side, event @ (Event::CommanderLeaves | Event::GunsLeave))
                    if side == solo && !self.choices().is_empty() =>
                {
                    umpire.choosing_for(solo).announce(&format!("spends its re-roll on the event “{event}”"));
                    self.spend(side, Token::Reroll, umpire)?;
                }
                Phase::EventRolled(side, event) if side == solo => self.resolve(side, event, umpire)?,
                _ if brigades.first().is_some_and(|id| id.side == solo) => {
                    let owned: Vec<_> = brigades.iter().copied().filter(|&id| self.can_field_in_centre(id)).collect();
                    let brigades = if owned.is_empty() { brigades } else { owned };
                    let brigade =
                        umpire.choosing_for(solo).pick_from("brigade", &brigades, |id| self.formation_name(id))?;
                    self.choose_brigade(brigade, umpire)?;
                }
                _ => break,
            }
        }
        Ok(())
    }
}

impl ThreeTableGame {
    fn describe_next(&self) -> String {
        let Some(&Battle { first, turn, phase, sector, reinforced, .. }) = self.battle() else {
            return format!("Start the {} battle", self.current_sector());
        };
        let names = self.names();
        match phase {
            Phase::Part(side) if side == first => format!("Start {} turn {turn}", names[side.enemy()]),
            Phase::Part(_)
                if sector == Sector::Centre && !reinforced && (EVENT_TURN - 1..LAST_TURN).contains(&turn) =>
            {
                format!("Start turn {} with events", turn + 1)
            }
            Phase::Part(_) if turn < LAST_TURN => format!("Start turn {}", turn + 1),
            Phase::Part(_) if turn == LAST_TURN => {
                format!("Roll for turn 10 ({}%)", (self.chance_of_extra_turn() * 100 + 18) / 36)
            }
            Phase::Part(_) => "End the battle".into(),
            Phase::EventRolled(..) => "Accept the event".into(),
            Phase::EventResolved(side) if side == first => format!("Roll the {} event", names[side.enemy()]),
            Phase::EventResolved(_) => format!("Start {} turn {turn}", names[first]),
            Phase::CallingBrigade(..) | Phase::SeizingInitiative(_) => "No brigade is left: go on".into(),
            Phase::Scoring | Phase::Decided(_) => "Declare the result".into(),
        }
    }

    fn event_waits_for(&self, side: Side) -> bool {
        self.battle().is_some_and(|battle| matches!(battle.phase, Phase::EventRolled(waiting, _) if waiting == side))
    }

    fn turn_topic(&self) -> String {
        format!("turn {}", self.battle().map_or(0, |battle| battle.turn))
    }

    pub(crate) fn objective_name(&self, objective: PieceId) -> String {
        self.table(self.current_sector()).objective_name(objective)
    }

    /// The surviving units that event 4 still binds.
    pub(crate) fn charging(&self, side: Side) -> Vec<UnitId> {
        let bound = |(id, formation): (FormationId, &Formation)| {
            formation
                .survivors()
                .filter(|unit| formation.charging.contains(unit))
                .map(|unit| UnitId { formation: id, index: unit })
                .collect::<Vec<_>>()
        };
        self.engaged(side).into_iter().flat_map(bound).collect()
    }

    fn spend(&mut self, side: Side, token: Token, umpire: &mut Umpire) -> CommandResult {
        require(self.has_corps_commander(side), "The corps commander is not at this battle.")?;
        require(!self.tokens(side).contains(&(token, false)), "That has been used this turn.")?;
        require(self.can_spend(side, token), "The corps commander cannot give that now.")?;
        self.battle_mut()?.spent[side].push(token);
        umpire.about_side(side, &self.turn_topic()).note(&format!("the corps commander gives his {token}"));
        if token == Token::Reroll && self.event_waits_for(side) { self.roll_event(side, umpire) } else { Ok(()) }
    }

    fn mark_lost(&mut self, unit: UnitId, umpire: &mut Umpire) -> CommandResult {
        let lost = &mut self.engaged_formation_mut(unit)?.lost;
        require(!lost.contains(&unit.index), "It is already marked so.")?;
        lost.push(unit.index);
        umpire
            .about_side(unit.formation.side, &self.turn_topic())
            .announce(&format!("{} is lost", self.unit_name(unit)));
        Ok(())
    }

    fn mark_not_lost(&mut self, unit: UnitId, umpire: &mut Umpire) -> CommandResult {
        let lost = &mut self.engaged_formation_mut(unit)?.lost;
        require(lost.contains(&unit.index), "It is already marked so.")?;
        lost.retain(|&index| index != unit.index);
        let news = format!("{} is not lost after all", self.unit_name(unit));
        umpire.about_side(unit.formation.side, &self.turn_topic()).announce(&news);
        Ok(())
    }

    /// The formation of a unit that is on the table of the battle being fought.
    fn engaged_formation_mut(&mut self, unit: UnitId) -> CommandResult<&mut Formation> {
        let is_engaged = self.engaged(unit.formation.side).iter().any(|(id, _)| *id == unit.formation);
        self.formation_mut(unit.formation)
            .filter(|formation| is_engaged && unit.index < formation.size())
            .ok_or_else(|| refusal("That unit is not on this table."))
    }

    fn hold(&mut self, piece: PieceId, holder: Option<Side>, umpire: &mut Umpire) -> CommandResult {
        let sector = self.battle_mut()?.sector;
        require(
            self.table(sector).objectives().into_iter().any(|(index, _)| index == piece),
            "That is not an objective.",
        )?;
        let (topic, name, battle) = (self.turn_topic(), self.objective_name(piece), self.battle_mut()?);
        match (holder, battle.holder(piece)) {
            (Some(side), before) if before != holder => {
                umpire.about_side(side, &topic).announce(&format!("takes {name}"))
            }
            (None, Some(side)) => umpire.about_side(side, &topic).announce(&format!("gives up {name}")),
            _ => return refuse("It is already marked so."),
        }
        Side::ALL.into_iter().for_each(|side| include(&mut battle.held[side], piece, holder == Some(side)));
        Ok(())
    }
}
