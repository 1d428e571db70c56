//! The journal's entries as sentences, and a tap as one line of news.

use super::general;
use super::phrases::sentence;
use super::systems::{JournalLine, narrator};
use crate::rules::general::GeneralEvent;
use crate::rules::journal::{Correction, Entry, Event, FallenDie, Page, Style, UnitChange};
use crate::rules::scenario::Scenario;
use crate::rules::side::Sides;
use crate::rules::system::Game;
use crate::rules::words::{joined, list};
use itertools::Itertools;

/// Makes the words for entries.
#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    names: Sides<&'a str>,
    game: Option<&'a Game>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sentence {
    pub(crate) text: String,
    pub(crate) is_notable: bool,
}

/// What one tap came to.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct News {
    /// The dice that decided it.
    pub(crate) dice: Vec<FallenDie>,
    pub(crate) text: String,
}

impl<'a> Wording<'a> {
    pub(crate) fn of(game: &'a Game) -> Wording<'a> {
        Wording { names: game.names(), game: Some(game) }
    }

    /// For entries that belong to no game, or to a page that was taken back. Their events are passed over, since the
    /// ids in them may mean other units now.
    pub(crate) fn of_names(names: Sides<&'a str>) -> Wording<'a> {
        Wording { names, game: None }
    }

    /// An entry with its dice and its working, and without its heading. `None` if it has no line in the journal.
    pub(crate) fn sentence(&self, entry: &Entry) -> Option<Sentence> {
        let is_a_roll = !entry.dice.is_empty() || !entry.outcome.is_empty();
        let (text, is_notable) = if is_a_roll { (self.roll(entry), entry.notable) } else { self.remark(entry, "")? };
        Some(Sentence { text: sentence(&text), is_notable })
    }

    /// What some entries came to. It gives away no secret, and passes over whatever was rolled again.
    pub(crate) fn news(&self, entries: &[Entry]) -> News {
        let open =
            entries.iter().filter(|it| !it.secret && !is_an_order(it) && self.sentence(it).is_some()).collect_vec();
        let decisive = open.rsplit(|entry| entry.style == Style::Void).next().unwrap_or_default();
        let told = open.iter().enumerate().filter(|(_, entry)| entry.style != Style::Void);
        let mut sentences = told.filter_map(|(index, entry)| self.news_of(entry, index + 1 == open.len()));
        News { dice: decisive.iter().flat_map(|entry| &entry.dice).copied().collect(), text: sentences.join(" ") }
    }

    /// `None` if the page has nothing to read. One that has only secrets is told by its title.
    pub(crate) fn page_news(&self, page: &Page) -> Option<News> {
        page.entries.iter().find_map(|entry| self.sentence(entry))?;
        let news = self.news(&page.entries);
        Some(if news.text.is_empty() { News { text: sentence(&page.title), ..news } } else { news })
    }

    /// A roll is news only if it is notable or comes last.
    fn news_of(&self, entry: &Entry, is_last: bool) -> Option<String> {
        let whose = entry.side.map_or("", |side| self.names[side]);
        Some(sentence(&match () {
            () if entry.dice.is_empty() && entry.outcome.is_empty() => {
                self.remark(entry, if entry.news.is_empty() { &entry.topic } else { &entry.news })?.0
            }
            () if !entry.notable && !is_last => return None,
            () if !entry.news.is_empty() => entry.news.clone(),
            () if entry.outcome.is_empty() => self.roll(entry),
            () => format!("{}: {}", joined(&[whose, &entry.text], " "), entry.outcome),
        }))
    }

    /// "The French side rolled 4 on a D6 for the commander (−1 for cavalry = 3): average".
    fn roll(&self, entry: &Entry) -> String {
        let actor = entry.side.map(|side| format!("the {} side ", self.names[side])).unwrap_or_default();
        let faces = list(&entry.dice.iter().map(|die| die.face.to_string()).collect_vec());
        let deed = match entry.dice[..] {
            [] => "drew".into(),
            [die] => format!("rolled {faces} on a D{}", die.sides),
            [first, ..] if entry.dice.iter().all(|die| die.sides == first.sides) => {
                format!("rolled {faces} on {}D{}", entry.dice.len(), first.sides)
            }
            _ => format!(
                "rolled {faces} on {}",
                list(&entry.dice.iter().map(|die| format!("a D{}", die.sides)).collect_vec())
            ),
        };
        let purpose = if entry.phrase.is_empty() { format!("for the {}", entry.text) } else { entry.phrase.clone() };
        let working = if entry.working.is_empty() { String::new() } else { format!(" ({})", entry.working) };
        joined(&[&format!("{actor}{deed} {purpose}{working}"), &entry.outcome], ": ")
    }

    /// A remark or an event, after its side and `topic`, and whether it is notable.
    fn remark(&self, entry: &Entry, topic: &str) -> Option<(String, bool)> {
        let (text, is_action, is_notable) = match &entry.event {
            _ if entry.style == Style::Unlisted => return None,
            None => (entry.text.clone(), entry.style == Style::Action, entry.notable),
            Some(event) => match self.event(entry, event) {
                JournalLine::Remark(text) => (text, false, false),
                JournalLine::News(text) => (text, false, true),
                JournalLine::Action(text) => (text, true, true),
                JournalLine::Silent => return None,
            },
        };
        let side = entry.side.map_or("", |side| self.names[side]);
        let words = match is_action && entry.side.is_some() {
            true => format!("the {side} side {text}"),
            false => joined(&[&joined(&[side, topic], ", "), &text], ": "),
        };
        Some((words, is_notable))
    }

    fn event(&self, entry: &Entry, event: &Event) -> JournalLine {
        let own = self.game.and_then(|game| narrator(game).journal_line((entry.side, event)));
        let usual = || match event {
            Event::Described(text) => Some(JournalLine::News(text.clone())),
            Event::Noted { text, .. } if !text.is_empty() => Some(JournalLine::Remark(text.clone())),
            _ => usual_line(self.game?.scenario()?, event),
        };
        own.or_else(usual).unwrap_or(JournalLine::Silent)
    }
}

/// The general's orders have a panel of their own, and so are never news.
fn is_an_order(entry: &Entry) -> bool {
    matches!(entry.event, Some(Event::General(GeneralEvent::Ordered(..))))
}

fn usual_line(game: &dyn Scenario, event: &Event) -> Option<JournalLine> {
    Some(match *event {
        Event::UnitChanged(change, _) | Event::Corrected(Correction::Unit(change)) => unit_line(game, change)?,
        Event::Arrived { ref units, edge } => {
            let names = list(&units.iter().map(|(unit, _)| game.unit_name(*unit)).collect_vec());
            let place = edge.map(|edge| format!(" at the {edge} edge")).unwrap_or_default();
            JournalLine::News(format!("{names} {} on{place}", if units.len() == 1 { "comes" } else { "come" }))
        }
        Event::Held { battle, objective, to, .. } => {
            let site = game.survey(game.begun().get(battle)?)?.site(objective);
            JournalLine::Action(format!("{} {site}", if to.is_some() { "takes" } else { "gives up" }))
        }
        Event::MoraleChanged(morale) => JournalLine::News(format!("the army is {morale}")),
        Event::General(ref event) => general::journal_line(game, event)?,
        Event::Conceded => JournalLine::Action("concedes".into()),
        Event::BattleEnded(battle) => JournalLine::News(game.verdict(game.begun().get(battle)?)),
        _ => return None,
    })
}

fn unit_line(game: &dyn Scenario, change: UnitChange) -> Option<JournalLine> {
    let (name, unit) = (game.unit_name(change.unit), game.options().profile().strength);
    let full = game.battle_with(change.unit).unit(change.unit)?.strength;
    Some(match (change.is_fatal(), unit.is_empty()) {
        (true, true) => JournalLine::News(format!("{name} is lost")),
        (true, false) => JournalLine::News(format!("{name} is destroyed")),
        _ if change.loss() == 0 => return None,
        (_, true) => JournalLine::News(format!("{name} is not lost after all")),
        (_, false) => {
            JournalLine::Remark(format!("{name} has {} {unit} of {full}", full.saturating_sub(change.to.lost)))
        }
    })
}
