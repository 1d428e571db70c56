//! Saved games for tests: fresh, part played and finished.

use super::choices::Choose;
use super::random_games::{Playthrough, offered, wild_command};
use super::store::MemoryStore;
use crate::map::{Viewpoint, draw, maps_of};
use crate::report::{Replay, Report, Wording, turn_notes};
use crate::rules::dice::{AppDice, Roller, Tape};
use crate::rules::journal::Journal;
use crate::rules::piquet;
use crate::rules::scenario::BattleCommand;
use crate::rules::side::Side;
use crate::rules::system::{Belongings, Command, Game, System, play};
use crate::save::library::Library;
use crate::save::saved_game::{Change, Pending, SavedGame};
use crate::save::sharing::link::Linked;

pub(crate) fn roll_again(saved: &SavedGame, seed: u64) -> Change {
    let command = Command::Roll(saved.game().options().into());
    saved.attempt(command, &Belongings::default(), Tape::default(), Roller::App, &mut AppDice::seeded(seed)).unwrap()
}

pub(crate) fn rolled(system: System, seed: u64) -> SavedGame {
    SavedGame::roll(system.name().into(), system.default_options(), Roller::App, &mut AppDice::seeded(seed)).unwrap()
}

/// What the tests' clock always says.
const NOW: u32 = 1_000;

/// A tab of the browser that has this store.
pub(crate) fn tab(store: &MemoryStore) -> Library {
    let mut library = Library::new(Box::new(store.clone()), || NOW);
    library.refresh_items();
    library
}

/// Nobody gives up until so many taps have been made. The players move no counter.
pub(crate) fn finished_game(system: System, seed: u64, taps: usize) -> SavedGame {
    let (mut saved, mut dice) = (rolled(system, seed), AppDice::seeded(seed));
    while !saved.game().is_over() {
        let game = saved.game();
        let open = offered(game);
        let command =
            if dice.face(2) == 1 || game.is_untouched() { dice.one_of(&open) } else { wild_command(game, &mut dice) };
        let gives_up =
            matches!(command, Command::Battle(BattleCommand::Concede(_)) | Command::Piquet(piquet::Command::Stop));
        if (saved.journal.len() >= taps || !gives_up)
            && !matches!(command, Command::Battle(BattleCommand::Move(_)))
            && let Ok((game, page)) = play(game, &command, &mut dice)
        {
            saved.apply(Change::Played(game, page));
        }
    }
    saved
}

/// Shows `watch` the saved game and the change that led to it, at each step.
pub(crate) fn saved_playthrough(playthrough: &Playthrough, watch: &mut dyn FnMut(&SavedGame, Change)) -> SavedGame {
    let mut saved = unrolled(playthrough.system);
    playthrough.run(&mut |taken| {
        let mut page = taken.page;
        page.stamp(NOW);
        let change = Change::Played(taken.after.clone(), page);
        saved.apply(change.clone());
        watch(&saved, change);
    });
    saved
}

pub(crate) fn unrolled(system: System) -> SavedGame {
    SavedGame::new(system.name().into(), Game::Empty(system), Journal::default())
}

/// Draws a game every way, finishes any roll that it waits for, and plays on unless it is a briefing. Only a panic fails.
pub(crate) fn exercise(saved: &SavedGame, seed: u64) {
    let (mut saved, mut dice) = (saved.clone(), AppDice::seeded(seed));
    let game = saved.game();
    for ((map, _), facing) in maps_of(game).into_iter().zip([Side::South, Side::North, Side::South]) {
        draw(game, Viewpoint { map, facing, ..Viewpoint::default() }).svg();
    }
    if let Some(scenario) = game.scenario() {
        scenario.kit();
    }
    let journal = saved.journal.whole();
    Report::of(&saved.name, game, &journal).html();
    Replay::at(seed as usize % 4, game, &journal, &saved.write_up, Side::North);
    turn_notes(game, &journal);
    journal.pages.iter().for_each(|page| _ = Wording::of(game).page_news(page));
    if let Some(Pending { command, mut tape, request }) = saved.pending.clone() {
        tape.type_in(&request, dice.face(request.sides));
        if let Ok(change) = saved.attempt(command, &Belongings::default(), tape, Roller::App, &mut dice) {
            saved.apply(change);
        }
    }
    let mut game = saved.game().clone();
    for _ in (0..15).filter(|_| saved.briefing.is_none()) {
        let open = [offered(&game), vec![Command::Roll(game.options().into())]].concat();
        let command = if dice.flag() { dice.one_of(&open) } else { wild_command(&game, &mut dice) };
        game.describe(&command);
        if let Ok((next, _)) = play(&game, &command, &mut dice) {
            game = next;
        }
    }
}

pub(crate) fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/format-1/{name}")).unwrap()
}

/// The game in a link that is sound.
pub(crate) fn linked_game(text: &str) -> SavedGame {
    let Ok(Linked::Game(saved, _)) = crate::save::sharing::link::read(text) else { panic!("no game in {text}") };
    *saved
}

pub(crate) fn fixture_of_format_2(name: &str) -> String {
    std::fs::read_to_string(format!("tests/format-2/{name}")).unwrap()
}
