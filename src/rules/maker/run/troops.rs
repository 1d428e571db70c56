//! Brackets that raise units, and that change those in hand.

use super::lines::Said;
use super::{Frame, InHand, Run};
use crate::rules::army::MOST_UNITS;
use crate::rules::error::CommandResult;
use crate::rules::maker::battle::{Arrival, Formation, Part, Post, Unit, UnitId};
use crate::rules::maker::limits::{MOST_STRENGTH, MOST_TURNS, STRENGTH_LIMIT, TURNS_LIMIT};
use crate::rules::maker::script::{Amount, Hand, NameSource, Portion, TroopId, Wait, Who};
use crate::rules::name::{NAME_LIMIT, Name, as_typed};
use crate::rules::side::Side;
use crate::rules::words::{list, signed};
use itertools::Itertools;

/// A line that is for neither side is for both.
fn sides(only: Option<Side>) -> impl Iterator<Item = Side> {
    Side::ALL.into_iter().filter(move |&side| only.is_none_or(|only| only == side))
}

impl Run<'_, '_> {
    /// A unit has 1 SP at least.
    fn strength(&mut self, points: i32, frame: &Frame) -> CommandResult<u8> {
        Ok(self.at_most(points, MOST_STRENGTH, STRENGTH_LIMIT, frame)?.max(1) as u8)
    }

    pub(super) fn raise(
        &mut self,
        (troop, words): (TroopId, &str),
        amount: Option<&Amount>,
        grade: Option<&Name>,
        frame: &Frame,
    ) -> CommandResult<Said> {
        let troop = &self.script.troops[troop];
        let number = amount.map_or(Ok(1), |amount| self.count(amount, &format!("number of {words}"), frame))?;
        let graded = grade.map(|grade| format!("{grade} ")).unwrap_or_default();
        let raising = sides(frame.side).filter(|&side| !self.replaces_troops(side, frame)).collect_vec();
        let text = match number {
            _ if raising.is_empty() => "its own troops".into(),
            _ if amount.is_none() => format!("{graded}{words}"),
            0 => format!("no {graded}{words}"),
            1 => format!("1 {graded}{}", troop.name),
            _ => format!("{number} {graded}{words}"),
        };
        let text = match raising[..] {
            [only] if frame.side.is_none() => format!("{text} for the {} side", self.game.names()[only]),
            _ => text,
        };
        let mut said = Said::of(self.utter(&text, frame)?);
        said.hand.has_counted = true;
        for side in raising {
            if self.game.forces[side].units.len() + number > MOST_UNITS {
                return frame.fault("A side may have 250 units at most. Use smaller counts.");
            }
            for _ in 0..number {
                let mut frame = Frame { line: troop.line.number, side: Some(side), ..frame.deeper()? };
                frame.part = Part::Force(side);
                let sp = self.amount(&troop.strength, &format!("strength of {}", troop.name), &frame)?;
                let sp = self.strength(sp, &frame)?;
                let post = frame.area.as_ref().map(|area| Post::new(&area.phrase, area.rect));
                let arrival = if self.is_in_play() { Arrival::Arrived } else { Arrival::FromTheStart };
                let unit = Unit {
                    kind: troop.name.clone(),
                    arm: troop.arm,
                    grade: troop.grade.clone(),
                    sp,
                    post,
                    arrival,
                    ..Unit::default()
                };
                let id = self.game.forces[side].add(unit);
                (frame.hand, frame.is_raising) = (InHand::unit(side, id), true);
                self.phrases(&troop.line.phrases, &frame)?;
                grade.into_iter().for_each(|grade| self.game.forces[side].units[id].grade.clone_from(grade));
                self.restore_name(side, id);
                said.hand.units.push((side, id));
            }
        }
        Ok(said)
    }

    /// In play, only those on the table. At set-up, those not yet in reserve.
    pub(super) fn units_of(&self, side: Option<Side>, troop: Option<TroopId>) -> Vec<(Side, UnitId)> {
        let is_meant =
            |unit: &Unit| unit.is_on_table() && troop.is_none_or(|it| self.script.troops[it].name == unit.kind);
        let units =
            sides(side).flat_map(|side| self.game.forces[side].units.iter_enumerated().map(move |it| (side, it)));
        units.filter(|(_, (_, unit))| is_meant(unit)).map(|(side, (id, _))| (side, id)).collect()
    }

    /// A general is picked only by his type, or with the whole army.
    pub(super) fn pick(
        &mut self,
        portion: &Portion,
        whose: &Who,
        troop: Option<TroopId>,
        frame: &Frame,
    ) -> CommandResult<Said> {
        let (side, mut said) = (self.side(whose, frame)?, Said::of(""));
        let number = match portion {
            Portion::Number(number) => self.count(number, "number of units", frame)?,
            Portion::Share(..) => 0,
        };
        let is_all = matches!(portion, Portion::Share(1, 1));
        let forces = &self.game.forces;
        let units = self.units_of(side, troop).into_iter();
        let units = units.filter(|&(side, id)| troop.is_some() || is_all || forces[side].units[id].arm.is_some());
        let whose =
            |own: Side| if Some(own) == frame.side { String::new() } else { format!("{} ", self.game.names()[own]) };
        let mut open = units.map(|(own, id)| ((own, id), whose(own) + &forces[own].name(id))).collect_vec();
        self.spend(open.len(), frame)?;
        let number = if let Portion::Share(part, whole) = *portion {
            (open.len() * part as usize * 2 / whole as usize).div_ceil(2)
        } else {
            number
        };
        let mut picked = if number >= open.len() { std::mem::take(&mut open) } else { Vec::new() };
        while picked.len() < number && !open.is_empty() {
            let place = self.draw(
                &format!("unit in “{}”", frame.gist),
                &open.iter().map(|(_, name)| name.as_str()).collect_vec(),
                frame,
            )?;
            // A kept pick is a unit, which another army's change may have moved in the list.
            let code = |(side, id): (Side, UnitId)| (id.index() * 2 + usize::from(side == Side::North)) as i32;
            let kept = self.settle(code(open[place].0), frame);
            picked.push(open.remove(open.iter().position(|(unit, _)| code(*unit) == kept).unwrap_or(place)));
        }
        let names: Vec<String>;
        (said.hand.units, names) = picked.into_iter().sorted().unzip();
        said.hand.has_counted = true;
        said.text = match portion {
            _ if names.is_empty() => "no unit".into(),
            Portion::Share(1, 1) if troop.is_none() => "the whole army".into(),
            _ => list(&names),
        };
        self.utter(&said.text, frame)?;
        Ok(said)
    }

    fn change_each(&mut self, frame: &Frame, change: impl Fn(&mut Unit)) {
        frame.hand.units.iter().for_each(|&(side, id)| change(&mut self.game.forces[side].units[id]));
    }

    /// With no units in hand, only a place to deploy means anything: it is for all that have none yet.
    pub(super) fn change_units(&mut self, change: &Hand, frame: &Frame) -> CommandResult<String> {
        Ok(match change {
            Hand::Grade(grade) => {
                self.change_each(frame, |unit| unit.grade.clone_from(grade));
                grade.to_string()
            }
            Hand::Strength(by) => {
                let by = self.amount(by, "change of strength", frame)?;
                self.spend(frame.hand.units.len() * 5, frame)?;
                let mut is_at_the_least = false;
                for &(side, id) in &frame.hand.units {
                    if self.game.turn == 0 || frame.is_raising {
                        let wanted = i32::from(self.game.forces[side].units[id].sp) + by;
                        is_at_the_least |= wanted < 1;
                        let sp = self.strength(wanted, frame)?;
                        let unit = &mut self.game.forces[side].units[id];
                        unit.sp = sp.max(unit.lost);
                    } else {
                        self.game.change_strength(side, id, by, self.umpire);
                    }
                }
                format!("{} SP{}", signed(by), if is_at_the_least { " (but no lower than 1)" } else { "" })
            }
            Hand::Formation(name) => {
                for side in frame.hand.units.iter().map(|&(side, _)| side).unique() {
                    let force = &mut self.game.forces[side];
                    if force.formations.len() == MOST_UNITS {
                        return frame.fault("A side may have 250 formations at most. Use fewer.");
                    }
                    let own = frame.hand.units.iter().filter(|(own, _)| *own == side);
                    own.for_each(|&(_, id)| force.units[id].formation = Some(force.formations.len()));
                    force.formations.push(Formation { name: name.clone(), ..Formation::default() });
                }
                name.to_string()
            }
            Hand::Deploy(place) => {
                let unposted = self
                    .units_of(frame.side, None)
                    .into_iter()
                    .filter(|&(side, id)| self.game.forces[side].units[id].post.is_none());
                let units = if !frame.hand.has_counted { unposted.collect() } else { frame.hand.units.clone() };
                let mut phrases = Vec::new();
                for side in sides(frame.side) {
                    let area = self.area(place, &Frame { side: Some(side), ..frame.clone() })?;
                    let own = units.iter().filter(|(own, _)| *own == side);
                    own.for_each(|&(_, id)| {
                        self.game.forces[side].units[id].post = Some(Post::new(&area.phrase, area.rect))
                    });
                    phrases.push(area.phrase);
                }
                phrases.iter().dedup().join(" or ")
            }
            Hand::Reserve(wait) => {
                let (arrival, words) = match wait {
                    Wait::Call => (Arrival::WhenCalled, String::new()),
                    Wait::Turn(turn) => {
                        let turn = self.amount(turn, "turn of arrival", frame)?;
                        let turn = self.at_most(turn, MOST_TURNS, TURNS_LIMIT, frame)?.max(1);
                        (Arrival::OnTurn(turn as u8), format!(" until turn {turn}"))
                    }
                    Wait::Roll(span) => (
                        Arrival::OnRoll(span.low.max(1) as u8, span.high.min(6) as u8),
                        format!(" until a D6 shows {span}"),
                    ),
                };
                self.change_each(frame, |unit| unit.arrival = if unit.is_destroyed() { unit.arrival } else { arrival });
                format!("reserve{words}")
            }
        })
    }

    fn name(&mut self, source: &NameSource, frame: &Frame) -> CommandResult<Name> {
        let words = match source {
            NameSource::Given(name) => name.clone(),
            NameSource::Rolled(section) => self.name_from(*section, frame)?,
            NameSource::Same(table) => self.same(*table, frame)?,
        };
        let name = as_typed(&words).split_whitespace().join(" ");
        if name.chars().count() > NAME_LIMIT {
            self.beyond_limit("A name may have 60 characters at most.", frame)?;
        }
        Ok(name.chars().take(NAME_LIMIT).collect::<String>().into())
    }

    /// Gives a unit back the name that a player gave it, so that all later words use that.
    pub(super) fn restore_name(&mut self, side: Side, id: UnitId) {
        let unit = &mut self.game.forces[side].units[id];
        if let Some(renamed) = self.memory.renamed.get(&(side, id)).filter(|renamed| renamed.kind == unit.kind) {
            unit.name.clone_from(&renamed.name);
        }
    }

    /// Each unit has a name of its own.
    pub(super) fn name_what_is_in_hand(&mut self, source: &NameSource, frame: &Frame) -> CommandResult<String> {
        let mut names = Vec::new();
        if let Some(piece) = frame.hand.piece.filter(|_| frame.hand.is_piece_latest) {
            self.sketch.wishes[piece].name = self.name(source, frame)?;
            return Ok(format!("named {}", self.sketch.wishes[piece].name));
        }
        for &(side, id) in &frame.hand.units {
            let frame = Frame { part: Part::Force(side), ..frame.clone() };
            self.game.forces[side].units[id].name = self.name(source, &frame)?;
            self.restore_name(side, id);
            names.push(self.game.forces[side].name(id));
        }
        Ok(if names.is_empty() { String::new() } else { format!("named {}", list(&names)) })
    }

    /// He leads the formation of the units in hand, or with none the army.
    pub(super) fn appoint(&mut self, source: &NameSource, frame: &Frame) -> CommandResult<String> {
        let mut names = Vec::new();
        for side in sides(frame.side) {
            let name = self.name(source, &Frame { side: Some(side), part: Part::Force(side), ..frame.clone() })?;
            let has_own_army = self.has_own_army(side);
            let force = &mut self.game.forces[side];
            let formation =
                frame.hand.units.iter().rfind(|(own, _)| *own == side).and_then(|&(_, id)| force.units[id].formation);
            let keeps_its_commander = has_own_army && formation.is_none() && !force.commander.is_empty();
            let name = if keeps_its_commander { force.commander.clone() } else { name };
            names.push(name.to_string());
            *formation.map_or(&mut force.commander, |place| &mut force.formations[place].commander) = name;
        }
        Ok(format!("led by {}", list(&names)))
    }
}
