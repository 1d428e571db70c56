//! How a set-up treats an army that it does not raise, such as the player's own.

use super::{Frame, Run};
use crate::rules::army::{MOST_UNITS, TroopType};
use crate::rules::error::CommandResult;
use crate::rules::maker::battle::{Told, ToldKind, lacks_a_general};
use crate::rules::maker::script::{Action, Line, Reach, Script, Troop};
use crate::rules::side::Side;

impl Script {
    /// The type of general that the set-up raises, if it raises one.
    fn general(&self) -> Option<&Troop> {
        let lines = self.sections.iter().filter(|section| !section.is_used_in_play).flat_map(|it| it.all_lines());
        lines.flat_map(Line::actions).flat_map(Action::alternatives).find_map(|action| match action {
            Action::Raise { troop, .. } => self.troops.get(*troop).filter(|troop| troop.arm == TroopType::General),
            _ => None,
        })
    }
}

impl Run<'_, '_> {
    pub(super) fn has_own_army(&self, side: Side) -> bool {
        !self.is_in_play() && self.game.options.picks.armies[side].is_some()
    }

    /// An army list that has no general is given one, where the maker's armies have one.
    pub(super) fn take_in_own_armies(&mut self) -> CommandResult {
        for side in Side::ALL {
            let Some(army) = self.game.options.picks.armies[side].as_ref().filter(|_| !self.memory.frozen[side]) else {
                continue;
            };
            let needs_one = lacks_a_general(army) && army.units().count() < MOST_UNITS;
            self.game.battle.forces[side].ids_where(|_| true).into_iter().for_each(|id| self.restore_name(id));
            if let Some(troop) = self.script.general().filter(|_| needs_one) {
                self.add_general(side, troop)?;
            }
        }
        Ok(())
    }

    fn add_general(&mut self, side: Side, troop: &Troop) -> CommandResult {
        let id = self.game.add_unit(side, &troop.name, troop.arm, troop.usual_strength()?);
        let commander = self.game.battle.forces[side].commander.clone();
        self.game.edit_unit(id, &|unit, _| unit.name = commander.clone());
        self.restore_name(id);
        let template = match self.game.battle.unit(id).map_or("", |unit| &unit.name) {
            "" => format!("Your own army is joined by its {}", troop.name),
            name => format!("{name} joins your own army as its {}", troop.name),
        };
        self.game.scenario.push(Told { kind: ToldKind::Detail, side: Some(side), template, ..Told::default() });
        Ok(())
    }

    /// Whether a side has troops already in place of those that would be raised here.
    pub(super) fn replaces_troops(&mut self, side: Side, frame: &Frame) -> bool {
        self.is_army_raised[side] |= !frame.root.reach.terrain;
        self.memory.frozen[side] || self.has_own_army(side) && !self.raises_attached_troops(side, frame)
    }

    /// A mission's own troops, such as a convoy's wagons, join a player's army. They are those that come with terrain,
    /// after the lines that raise the army itself. So do any that are raised in play.
    pub(super) fn raises_attached_troops(&self, side: Side, frame: &Frame) -> bool {
        self.is_in_play() || frame.root.reach.terrain && self.is_army_raised[side]
    }

    /// Whether a line is left out, because all that it does is to an army which is not to be touched.
    pub(super) fn passes_over(&mut self, line: &Line, reach: Reach, frame: &Frame) -> bool {
        let Some(side) = frame.side.filter(|_| reach.troops && !reach.terrain && !reach.enemy_troops) else {
            return false;
        };
        let picks = line.actions().any(|action| matches!(action, Action::Pick { .. }));
        let only_raises = reach.raises && !picks && frame.hand.units.is_empty();
        self.memory.frozen[side] || (only_raises && self.replaces_troops(side, frame))
    }
}
