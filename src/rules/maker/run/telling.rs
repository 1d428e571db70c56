//! Running the top-level lines and tables, and writing down what each came to.
//!
//! A line's words are known only once all its brackets have acted, yet the story has to give them first. So the events
//! of whatever a line does to the battle are held back, and recorded after its words.

use super::lines::{Said, tidied};
use super::{Frame, Run};
use crate::rules::battle::Battle;
use crate::rules::counters::bring_on;
use crate::rules::dice::{AppDice, Stage, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::maker::battle::{Told, ToldKind, event_of};
use crate::rules::maker::script::{Action, Draw, Line, Phrase, Section, SectionId};
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};

impl Run<'_, '_> {
    /// Changes a battle that has begun, and holds back the events.
    pub(super) fn change_battle(&mut self, change: &dyn Fn(&mut Battle, &mut Umpire)) {
        let mut unused_dice = AppDice::seeded(0);
        let mut umpire = Umpire::new(&mut unused_dice, Stage::Play);
        change(&mut self.game.battle, &mut umpire);
        self.held_events.extend(umpire.into_entries());
    }

    pub(super) fn tell_lines<'a>(
        &mut self,
        lines: impl Iterator<Item = (&'a Section, &'a Line)>,
        kind: ToldKind,
    ) -> CommandResult<Vec<Told>> {
        let mut told = Vec::new();
        let mut failed = Vec::new();
        for (section, line) in lines {
            let frame = Frame::at_root(line.number, section, &line.words, self.reach_of_line(line));
            let called = match &line.phrases[..] {
                [Phrase::Bracket(Action::Call(call), _)] => Some(&self.script.sections[call.section]),
                _ => None,
            };
            let table = called.filter(|_| kind != ToldKind::Briefing).and_then(|it| Some((it, it.table.as_ref()?)));
            let title = table.map(|(section, _)| section.name.as_str()).unwrap_or_default();
            let is_a_card = table.is_some_and(|(_, table)| matches!(table.draw, Draw::Deck { .. }));
            let morale = self.is_in_play().then(|| Sides::each(|side| self.game.morale(&self.game.battle, side)));
            let results = self.line(line, &frame, &mut failed)?;
            let mut events = std::mem::take(&mut self.held_events).into_iter();
            let mut recorded = 0;
            for (index, mut said) in results.into_iter().enumerate() {
                self.spend(10 + title.len() / 10, &frame)?;
                // A later result's roll is no longer the journal's last entry.
                said.repeated_roll = said.repeated_roll.filter(|_| index == 0);
                // Words that every turn repeats are a reminder, and no news.
                said.is_fresh &= !line.is_plain();
                self.secret_of = said.side.filter(|_| line.is_secret());
                told.extend(self.tell(&said, title, if is_a_card { ToldKind::Card } else { kind }));
                self.secret_of = None;
                self.umpire.append(events.by_ref().take(said.events_so_far - recorded).collect());
                recorded = said.events_so_far;
            }
            if let Some(before) = morale {
                self.bring_on_newcomers();
                Side::ALL.into_iter().for_each(|side| self.game.record_morale(side, before[side], self.umpire));
            }
        }
        Ok(told)
    }

    pub(super) fn tell_table(&mut self, id: SectionId) -> CommandResult<Option<Told>> {
        let section = &self.script.sections[id];
        let frame = Frame::at_root(section.span.start, section, "", section.reach).reaching(section.reach);
        let said = self.roll_table(id, None, &frame)?.belonging_to(&frame, &self.memory);
        Ok(self.tell(&said, &section.name, ToldKind::Result))
    }

    fn bring_on_newcomers(&mut self) {
        let mut newcomers = std::mem::take(&mut self.newcomers);
        newcomers.retain(|&id| self.game.battle.unit(id).is_some_and(|unit| unit.state.is_awaited()));
        for party in self.game.parties(&newcomers) {
            bring_on(self.game, party, None, self.umpire);
        }
    }

    /// `None` if the result has no words.
    fn tell(&mut self, said: &Said, title: &str, kind: ToldKind) -> Option<Told> {
        let is_of_a_zone = said.place.as_ref().is_some_and(|area| area.is_zone);
        let is_a_detail = match kind {
            _ if self.is_in_play() => false,
            ToldKind::Result => said.is_of_one_part || is_of_a_zone,
            ToldKind::Card => is_of_a_zone,
            ToldKind::Briefing | ToldKind::Detail => false,
        };
        let told = Told {
            kind: if is_a_detail { ToldKind::Detail } else { kind },
            side: said.side,
            is_secret: self.secret_of.is_some(),
            title: said.place.as_ref().map_or(title, |area| &area.name).into(),
            template: tidied(&said.text)?,
        };
        if said.is_fresh {
            self.write_down(said, &told);
        }
        Some(told)
    }

    /// The journal does not repeat words that its last entry has as the outcome of a roll.
    fn write_down(&mut self, said: &Said, told: &Told) {
        let text = told.text(self.game.names());
        let is_written = said.repeated_roll == Some(self.rolls);
        let is_an_event = self.is_in_play() && !said.is_uneventful;
        let is_notable = self.is_in_play() || told.kind == ToldKind::Briefing;
        let umpire = self.heading(said.side, &told.title);
        match (is_written, is_notable) {
            (true, true) => umpire.announce_outcome(&text),
            (false, true) => umpire.announce(&text),
            (false, false) => umpire.note(&text),
            (true, false) => {}
        }
        if is_an_event {
            text.lines().for_each(|line| umpire.record_unlisted(event_of(line)));
        }
    }
}
