//! Carrying a script out, through the umpire. Every loop counts toward a limit, so a run always ends.

mod amounts;
mod brackets;
mod cards;
mod dice;
mod lines;
mod memory;
mod own_army;
mod places;
mod ranges;
mod record;
mod solo;
mod tables;
mod telling;

pub(super) use memory::{Memory, Plan, Treatment};
pub(super) use record::Record;

use super::battle::{MakerGame, Part, SIDE_PLACEHOLDERS, ToldKind};
use super::fault::Fault;
use super::landscaping::Sketch;
use super::limits::{DEEPEST, Limit, MOST_STEPS, MOST_TOLD, MOST_TURNS};
use super::script::{Action, Amount, Call, Lead, Line, Phrase, Who};
use super::script::{Draw, Reach, Role, Script, Section, SectionId};
use super::text::TURNS;
use crate::rules::battle::UnitId;
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::journal::Entry;
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};
use memory::card_key;
use places::Area;
use record::{Key, Root, key_of};
use std::hash::Hash;
use std::ops::Range;
use std::sync::Arc;

/// What a set-up leaves, besides what it has put in the game.
pub(super) struct SetUp {
    pub(super) sketch: Sketch,
    /// For where exactly the terrain falls.
    pub(super) seed: u32,
    pub(super) record: Record,
    /// If a new answer has switched any kept line on or off, what those lines can change.
    pub(super) changed_by_answers: Option<Reach>,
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
    memory: Memory,
    record: Record,
    changed_by_answers: Option<Reach>,
    /// A line that raises this side's army has been passed over, since the player has his own.
    is_army_raised: Sides<bool>,
    sketch: Sketch,
    /// The latest roll is the journal's latest entry.
    is_roll_written: bool,
    /// The events of what the present line has done to the battle. They are recorded after the line's own words.
    held_events: Vec<Entry>,
    /// Units that the present line has raised in play. They count as on the table, and come on once it has ended.
    newcomers: Vec<UnitId>,
    /// Each row that has come up in this run, with its table.
    rows_taken: Vec<(SectionId, usize)>,
    /// The side that alone is told of what is being rolled.
    secret_of: Option<Side>,
    /// Where the sides take turns: the one that the present line is for, whichever others it names.
    only_side: Option<Side>,
    /// Whether the players have been told of each limit.
    limits_told: [bool; Limit::ALL.len()],
    rolls: usize,
    steps: usize,
    characters: usize,
}

/// What later brackets on a line act on.
#[derive(Clone, Default)]
struct InHand {
    units: Vec<UnitId>,
    /// Units were raised or picked, though a count may have come to none.
    has_counted: bool,
    /// The pieces that the latest bracket to lay any laid, by their indexes in the sketch.
    pieces: Range<usize>,
    /// The pieces came after any units.
    is_piece_latest: bool,
}

impl InHand {
    fn unit(unit: UnitId) -> InHand {
        InHand { units: vec![unit], has_counted: true, ..InHand::default() }
    }

    fn is_empty(&self) -> bool {
        !self.has_counted && self.pieces.is_empty()
    }
}

/// Where in the text a run has got to, and for whom.
#[derive(Clone)]
struct Frame {
    line: usize,
    /// The start of that line's words.
    gist: Arc<str>,
    depth: usize,
    part: Part,
    /// What the innermost line or bracket that changes anything can change.
    reach: Reach,
    root: Root,
    /// The lines and brackets that led here, by their words.
    path: Key,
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
            reach: Reach::default(),
            root: Root::default(),
            path: 0,
            side: None,
            area: None,
            hand: InHand::default(),
            is_raising: false,
        }
    }

    /// For a section's own table, or one of its lines, at the top level.
    fn at_root(line: usize, section: &Section, words: &str, reach: Reach) -> Frame {
        let key = key_of((&section.name, card_key(words)));
        let is_about_armies = section.reach.raises && !section.reach.terrain;
        Frame { root: Root { key, reach, is_about_armies }, path: key, ..Frame::at(line) }
    }

    /// The side that the line is for, or both if it is for neither.
    fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        let only = self.side;
        Side::ALL.into_iter().filter(move |&side| only.is_none_or(|only| only == side))
    }

    fn path_to(&self, step: impl Hash) -> Key {
        key_of((self.path, step))
    }

    /// Where a die is rolled or a result reached. It is the same in another run that takes the same way here.
    fn site(&self) -> Key {
        self.path_to((self.part, self.side))
    }

    fn fault<T>(&self, text: &str) -> CommandResult<T> {
        Err(Fault::new(self.line, text).into())
    }

    fn deeper(&self) -> CommandResult<Frame> {
        if self.depth >= DEEPEST {
            return self.fault("Tables may call each other 100 deep at most. Give this one more rows that stop.");
        }
        Ok(Frame { depth: self.depth + 1, ..self.clone() })
    }

    /// For rolling something that changes only the table, or only one side's troops.
    fn reaching(&self, reach: Reach) -> Frame {
        let holds_enemy_units = self.hand.units.iter().any(|id| Some(id.side()) != self.side);
        let part = match (reach.terrain, reach.troops, self.side) {
            (true, false, _) => Part::Table,
            (false, true, Some(side)) if !reach.enemy_troops && !holds_enemy_units => Part::Force(side),
            (false, false, Some(side)) if self.root.is_about_armies && self.reach.is_empty() => Part::Force(side),
            _ => self.part,
        };
        Frame { part, reach: if reach.is_empty() { self.reach } else { reach }, ..self.clone() }
    }
}

/// Runs the whole set-up. What the memory keeps is not rolled, and writes nothing in the journal.
pub(super) fn set_up(game: &mut MakerGame, memory: Memory, umpire: &mut Umpire) -> CommandResult<SetUp> {
    let maker = game.options.maker.clone();
    let mut run = Run::new(maker.script(), game, memory, umpire);
    run.take_in_own_armies()?;
    if let Some(turns) = &run.script.victory.turns {
        let turns = run.amount(turns, "number of turns", &Frame::at(0))?;
        let turns = run.at_most(turns, MOST_TURNS, Limit::Turns, &Frame::at(0))?;
        run.game.facts.set_value(None, TURNS, turns.max(1));
    }
    for (role, kind) in [(Role::SetUp, ToldKind::Result), (Role::Briefing, ToldKind::Briefing)] {
        for (id, section) in run.script.sections_for(role) {
            let mut told = run.tell_lines(section.lines.iter().map(|line| (section, line)), kind)?;
            if section.table.as_ref().is_some_and(|table| !matches!(table.draw, Draw::List)) {
                told.extend(run.tell_table(id)?);
            }
            run.game.scenario.extend(told);
        }
    }
    for who in run.script.victory.draw_goes_to.iter().chain(&run.script.first_side) {
        // If nothing has settled who that is, the sides roll off for it.
        run.side(who, &Frame::at(0))?;
    }
    run.game.drop_removed_units();
    let has_terrain = !run.sketch.is_empty();
    let seed = if has_terrain { run.unseen(u32::MAX, &Frame { part: Part::Table, ..Frame::at(0) })? } else { 0 };
    let Run { sketch, record, changed_by_answers, steps, .. } = run;
    Ok(SetUp { sketch, seed, record, changed_by_answers, steps: steps + 1 })
}

/// Runs the lines for one moment of the game's turn. Where the sides take turns, a line that names a side acts in that
/// side's part, and any other in the first.
pub(super) fn turn(game: &mut MakerGame, moment: Moment, umpire: &mut Umpire) -> CommandResult {
    let maker = game.options.maker.clone();
    let mut run = Run::new(maker.script(), game, Memory::default(), umpire);
    let acting = run.game.acting.filter(|_| moment == Moment::Start);
    let is_second_part = acting.is_some() && acting != run.game.first_side();
    run.only_side = acting;
    let mut is_after = false;
    let mut names_a_side = false;
    let sections = run.script.sections_for(Role::EachTurn).map(|(_, section)| section);
    let lines =
        sections.flat_map(|section| section.lines.iter().map(move |line| (section, line))).filter(|(_, line)| {
            // An "Otherwise" acts when the line before it does.
            is_after = line.is_after_the_turn() || (is_after && line.is_an_alternative());
            names_a_side = line.names_a_side() || (names_a_side && line.is_an_alternative());
            is_after == (moment == Moment::After) && (names_a_side || !is_second_part)
        });
    let told = run.tell_lines(lines, ToldKind::Result)?;
    run.game.news.extend(told);
    Ok(())
}

/// Runs a section that a player has asked for, as a line that only called it would.
pub(super) fn on_demand(game: &mut MakerGame, id: SectionId, side: Option<Side>, umpire: &mut Umpire) -> CommandResult {
    let maker = game.options.maker.clone();
    let mut run = Run::new(maker.script(), game, Memory::default(), umpire);
    let section = &run.script.sections[id];
    let call = Action::Call(Call { section: id, times: Amount::number(1), dice: None, modifier: None });
    let line = Line {
        number: section.span.start,
        leads: side.map(|side| Lead::Side(Who::Side(side))).into_iter().collect(),
        phrases: vec![Phrase::Bracket(call, String::new())],
        ..Line::default()
    };
    let told = run.tell_lines([(section, &line)].into_iter(), ToldKind::Result)?;
    run.game.news.extend(told);
    Ok(())
}

impl<'a, 'dice> Run<'a, 'dice> {
    fn new(script: &'a Script, game: &'a mut MakerGame, memory: Memory, umpire: &'a mut Umpire<'dice>) -> Self {
        Run {
            script,
            game,
            umpire,
            memory,
            record: Record::default(),
            changed_by_answers: None,
            is_army_raised: Sides::default(),
            sketch: Sketch::default(),
            is_roll_written: false,
            held_events: Vec::new(),
            newcomers: Vec::new(),
            rows_taken: Vec::new(),
            secret_of: None,
            only_side: None,
            limits_told: Default::default(),
            rolls: 0,
            steps: 0,
            characters: 0,
        }
    }

    fn is_in_play(&self) -> bool {
        self.game.battle.has_begun()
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

    /// The placeholder for a side's name. The name counts toward the words that one tap may tell.
    fn mention(&mut self, side: Side) -> &'static str {
        self.characters += self.game.names()[side].len();
        SIDE_PLACEHOLDERS[side]
    }

    /// The umpire, ready to write for a side. In play, the heading is always the turn.
    fn heading(&mut self, side: Option<Side>, topic: &str) -> &mut Umpire<'dice> {
        let side = self.secret_of.or(side);
        let umpire = match side {
            _ if self.is_in_play() => self.umpire.about_turn(self.game.battle.turn, side),
            Some(side) => self.umpire.about_side(side, topic),
            None => self.umpire.about(topic),
        };
        if self.secret_of.is_some() { umpire.secretly() } else { umpire }
    }
}
