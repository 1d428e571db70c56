//! Carrying a script out, through the umpire. Every loop counts toward a limit, so a run always ends.

mod amounts;
mod dice;
mod lines;
mod places;
mod tables;
mod terrain;
mod troops;

use super::battle::{KeptDie, MakerGame, Part, Told, ToldKind, UnitId};
use super::fault::Fault;
use super::landscaping::Sketch;
use super::limits::{DEEPEST, MOST_STEPS, MOST_TOLD};
use super::script::{Action, Draw, Line, Phrase, Reach, Role, Script, SectionId};
use super::text::TURNS;
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::side::Side;
use dice::Memory;
use lines::Said;
use places::Area;
use std::sync::Arc;

/// What a set-up leaves, besides what it has put in the game.
pub(super) struct SetUp {
    pub(super) sketch: Sketch,
    /// For where exactly the terrain falls.
    pub(super) seed: u32,
    pub(super) dice: Vec<KeptDie>,
    pub(super) steps: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Moment {
    Start,
    After,
}

struct Run<'a, 'dice> {
    script: &'a Script,
    game: &'a mut MakerGame,
    umpire: &'a mut Umpire<'dice>,
    memory: Memory<'a>,
    sketch: Sketch,
    steps: usize,
    characters: usize,
}

/// What later brackets on a line act on.
#[derive(Clone, Default)]
struct InHand {
    units: Vec<(Side, UnitId)>,
    /// Units were raised or picked, though a count may have come to none.
    has_counted: bool,
    /// Its place in the sketch.
    piece: Option<usize>,
    /// The piece came after any units.
    is_piece_latest: bool,
}

impl InHand {
    fn unit(side: Side, unit: UnitId) -> InHand {
        InHand { units: vec![(side, unit)], has_counted: true, ..InHand::default() }
    }

    fn is_empty(&self) -> bool {
        !self.has_counted && self.piece.is_none()
    }
}

/// Where in the text a run has got to, and for whom.
#[derive(Clone)]
struct Frame {
    line: usize,
    /// Of that line.
    gist: Arc<str>,
    depth: usize,
    part: Part,
    side: Option<Side>,
    area: Option<Area>,
    hand: InHand,
    /// A troop type's own brackets are acting on a new unit.
    is_raising: bool,
}

impl Frame {
    fn at(line: usize) -> Frame {
        Frame {
            line,
            gist: Arc::default(),
            depth: 0,
            part: Part::Scenario,
            side: None,
            area: None,
            hand: InHand::default(),
            is_raising: false,
        }
    }

    fn fault<T>(&self, text: &str) -> CommandResult<T> {
        Err(Fault { line: self.line, text: text.into(), is_warning: false }.into())
    }

    fn deeper(&self) -> CommandResult<Frame> {
        if self.depth >= DEEPEST {
            return self.fault("Tables may call each other 100 deep at most. Give this one more rows that stop.");
        }
        Ok(Frame { depth: self.depth + 1, ..self.clone() })
    }

    /// For rolling something that changes only the table, or only one side's troops.
    fn reaching(&self, reach: Reach) -> Frame {
        let part = match (reach.terrain, reach.troops, self.side) {
            (true, false, _) => Part::Table,
            (false, true, Some(side)) => Part::Force(side),
            _ => self.part,
        };
        Frame { part, ..self.clone() }
    }
}

/// The `kept` parts take their `dice` again, and write nothing in the journal.
pub(super) fn set_up(
    game: &mut MakerGame,
    kept: &[Part],
    dice: &[KeptDie],
    umpire: &mut Umpire,
) -> CommandResult<SetUp> {
    let maker = game.options.maker.clone();
    let mut run = Run::new(maker.script(), game, Memory::of(kept, dice), umpire);
    if let Some(turns) = &run.script.victory.turns {
        let turns = run.amount(turns, "number of turns", &Frame::at(0))?;
        run.game.facts.set_value(None, TURNS, turns.max(1));
    }
    for (role, kind) in [(Role::SetUp, ToldKind::Result), (Role::Briefing, ToldKind::Briefing)] {
        for (id, section) in run.script.sections_for(role) {
            let mut told = run.tell_lines(section.lines.iter(), kind)?;
            if section.table.as_ref().is_some_and(|table| !matches!(table.draw, Draw::List)) {
                told.extend(run.tell_table(id)?);
            }
            run.game.scenario.extend(told);
        }
    }
    let has_terrain = !run.sketch.is_empty();
    let seed = if has_terrain { run.unseen(u32::MAX, &Frame { part: Part::Table, ..Frame::at(0) })? } else { 0 };
    Ok(SetUp { sketch: run.sketch, seed, dice: run.memory.rolled, steps: run.steps + 1 })
}

/// Runs the lines for one moment of the game's turn.
pub(super) fn turn(game: &mut MakerGame, moment: Moment, umpire: &mut Umpire) -> CommandResult {
    let maker = game.options.maker.clone();
    let mut run = Run::new(maker.script(), game, Memory::default(), umpire);
    let mut is_after = false;
    let lines = run.script.sections_for(Role::EachTurn).flat_map(|(_, section)| &section.lines).filter(|line| {
        // An "Otherwise" acts when the line before it does.
        is_after = line.is_after_the_turn() || (is_after && line.is_an_alternative());
        is_after == (moment == Moment::After)
    });
    let told = run.tell_lines(lines, ToldKind::Result)?;
    run.game.news.extend(told);
    Ok(())
}

impl<'a, 'dice> Run<'a, 'dice> {
    fn new(script: &'a Script, game: &'a mut MakerGame, memory: Memory<'a>, umpire: &'a mut Umpire<'dice>) -> Self {
        Run { script, game, umpire, memory, sketch: Sketch::default(), steps: 0, characters: 0 }
    }

    fn is_in_play(&self) -> bool {
        self.game.turn > 0
    }

    fn spend(&mut self, steps: usize, frame: &Frame) -> CommandResult {
        self.steps += steps;
        match self.steps {
            ..=MOST_STEPS => Ok(()),
            _ => frame.fault("One tap may take 50,000 steps at most. Use smaller counts, or fewer repeats."),
        }
    }

    /// Counts words that are about to be told or written down. It goes by their bytes, which are what must fit in a save.
    fn utter<'w>(&mut self, words: &'w str, frame: &Frame) -> CommandResult<&'w str> {
        self.characters += words.len();
        match self.characters {
            ..=MOST_TOLD => Ok(words),
            _ => frame.fault("One tap may tell 200,000 characters at most. Use shorter rows, or fewer rolls."),
        }
    }

    fn tell_lines(&mut self, lines: impl Iterator<Item = &'a Line>, kind: ToldKind) -> CommandResult<Vec<Told>> {
        let (mut told, mut failed) = (Vec::new(), Vec::new());
        for line in lines {
            let called = match &line.phrases[..] {
                [Phrase::Bracket(Action::Call(call))] => Some(&self.script.sections[call.section]),
                _ => None,
            };
            let table = called.filter(|_| kind != ToldKind::Briefing).and_then(|it| Some((it, it.table.as_ref()?)));
            let is_a_card = table.is_some_and(|(_, table)| matches!(table.draw, Draw::Deck { .. }));
            for said in self.line(line, &Frame::at(line.number), &mut failed)? {
                let title = table.map(|(section, _)| section.name.as_str()).unwrap_or_default();
                self.spend(10 + title.len() / 10, &Frame::at(line.number))?;
                // Words that every turn repeats are a reminder, and no news.
                told.extend(self.tell(said, title, if is_a_card { ToldKind::Card } else { kind }, !line.is_plain()));
            }
        }
        Ok(told)
    }

    fn tell_table(&mut self, id: SectionId) -> CommandResult<Option<Told>> {
        let section = &self.script.sections[id];
        let frame = Frame::at(section.span.start).reaching(section.reach);
        let said = self.roll_table(id, None, &frame)?;
        Ok(self.tell(said, &section.name, ToldKind::Result, true))
    }

    fn tell(&mut self, said: Said, title: &str, kind: ToldKind, is_news: bool) -> Option<Told> {
        let text = lines::tidied(&said.text)?;
        let title = said.place.unwrap_or_else(|| title.into());
        let is_written = self.umpire.latest_outcome().is_some_and(|outcome| text.eq_ignore_ascii_case(outcome));
        if is_news && self.memory.is_fresh(said.part) {
            let is_notable = self.is_in_play() || kind == ToldKind::Briefing;
            match self.heading(said.side, &title) {
                umpire if is_written && is_notable => umpire.announce_outcome(&text),
                _ if is_written => {}
                umpire if is_notable => umpire.announce(&text),
                umpire => umpire.note(&text),
            }
        }
        let is_a_detail = kind == ToldKind::Result && said.part != Part::Scenario && !self.is_in_play();
        Some(Told { kind: if is_a_detail { ToldKind::Detail } else { kind }, side: said.side, title, text })
    }

    /// The umpire, ready to write for a side. In play, the topic is always the turn.
    fn heading(&mut self, side: Option<Side>, topic: &str) -> &mut Umpire<'dice> {
        let topic = if self.is_in_play() { self.game.turn_topic() } else { topic.into() };
        match side {
            Some(side) => self.umpire.about_side(side, &topic),
            None => self.umpire.about(&topic),
        }
    }
}
