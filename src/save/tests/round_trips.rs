//! Saves, files and links at every stage of random games, whole and mutated.

use super::library::tab;
use crate::map::{self, Viewpoint, draw, maps_of};
use crate::rules::dice::AppDice;
use crate::rules::dice::tray::Handful;
use crate::rules::game::play;
use crate::rules::journal::Journal;
use crate::rules::side::Side;
use crate::rules::system::{Command, Game, System};
use crate::rules::three_table::Sector;
use crate::save::format::{from_json, to_json};
use crate::save::saved_game::tests::rolled;
use crate::save::saved_game::{Change, SavedGame};
use crate::save::sharing::file::Export;
use crate::save::sharing::shared_game::SharedGame;
use crate::save::sharing::{file, link};
use crate::testing::choices::Choose;
use crate::testing::random_games::{play_on, wild_command};
use crate::testing::store::MemoryStore;
use serde_json::Value;

/// Shows `watch` the saved game and the change that led to it, at each step.
pub(crate) fn random_game(
    system: System,
    seed: u64,
    steps: usize,
    watch: &mut dyn FnMut(&SavedGame, Change),
) -> SavedGame {
    let mut saved = SavedGame::new(system.name().into(), Game::Empty(system), Journal::default());
    play_on(Game::Empty(system), seed, steps, &mut |_, _, _, game, page| {
        let change = Change::Played(game.clone(), page);
        saved.apply(change.clone());
        watch(&saved, change);
    });
    saved
}

fn each_system(games: u64) -> impl Iterator<Item = (System, u64)> {
    System::ALL.into_iter().flat_map(move |system| (0..games).map(move |seed| (system, seed)))
}

#[test]
fn saving_and_loading_a_game_at_any_step_changes_nothing() {
    for (system, seed) in each_system(150) {
        play_on(Game::Empty(system), seed, 400, &mut |_, _, _, game, _| {
            assert_eq!(from_json::<Game>(to_json(game).get()).as_ref(), Ok(game));
        });
    }
}

#[test]
fn the_library_a_file_and_a_link_each_give_back_the_whole_game() {
    for (system, seed) in each_system(4) {
        let store = MemoryStore::new();
        let mut library = tab(&store);
        let mut open = library.add(SavedGame::new(system.name().into(), Game::Empty(system), Journal::default()));
        random_game(system, seed, 150, &mut |saved, change| {
            library.change(&mut open, change);
            assert_eq!(&tab(&store).open(open.id).unwrap().saved, saved);
            let shared = SharedGame::whole(saved);
            let from_file = file::read(&Export::new(vec![shared.clone()], vec![]).indented()).unwrap().games.remove(0);
            let from_link = link::read(&link::fragment(&shared)).unwrap().0;
            for opened in [from_file, from_link] {
                assert_eq!(
                    (opened.game(), &opened.journal, opened.latest_page()),
                    (saved.game(), &saved.journal, saved.latest_page())
                );
            }
        });
    }
}

#[test]
fn a_briefing_opens_is_read_only_and_has_no_secret_entry() {
    for (system, seed) in each_system(20) {
        let saved = random_game(system, seed, 40, &mut |_, _| {});
        let briefing = link::read(&link::fragment(&SharedGame::briefing(&saved, Side::North))).unwrap().0;
        assert!(briefing.journal.whole().pages.iter().flat_map(|page| &page.entries).all(|entry| !entry.secret));
        let tray = Command::Tray(Handful { count: 1, sides: 6 });
        assert!(
            briefing
                .attempt(tray, &Default::default(), Default::default(), Default::default(), &mut AppDice::seeded(1))
                .is_err()
        );
        exercise(&briefing, seed);
    }
}

/// Nobody gives up until so many taps have been made.
pub(crate) fn finished_game(system: System, seed: u64, taps: usize) -> SavedGame {
    let (mut saved, mut dice) = (rolled(system, seed), AppDice::seeded(seed));
    while !saved.game().is_over() {
        let game = saved.game();
        let open: Vec<_> = game.next().into_iter().chain(game.choices()).collect();
        let command =
            if dice.face(2) == 1 || game.is_untouched() { dice.one_of(&open) } else { wild_command(game, &mut dice) };
        let title = game.describe(&command);
        if (saved.journal.len() >= taps || !(title.ends_with("concedes") || title.starts_with("Stop")))
            && let Ok((game, page)) = play(game, &command, &mut dice)
        {
            saved.apply(Change::Played(game, page));
        }
    }
    saved
}

#[test]
fn a_hundred_finished_games_take_under_two_million_characters() {
    for system in System::ALL {
        let store = MemoryStore::new();
        let mut library = tab(&store);
        for saved in (0..10).map(|seed| finished_game(system, seed, 400)).collect::<Vec<_>>().iter().cycle().take(100) {
            let mut open = library.add(saved.clone());
            library.change(&mut open, Change::Renamed("Friday".into()));
            library.put_away(&mut open);
        }
        println!("{system}: {} characters", store.used());
        assert!(library.list().len() == 100 && store.used() < 2_000_000, "{system}: {}", store.used());
    }
}

/// Draws a game every way, and plays on unless it is a briefing. Only a panic fails.
pub(crate) fn exercise(saved: &SavedGame, seed: u64) {
    let game = saved.game();
    for ((map, _), facing) in maps_of(game).into_iter().zip([Side::South, Side::North, Side::South]) {
        draw(game, Viewpoint { map, facing, ..Viewpoint::default() }).svg();
    }
    game.scenario().map(|scenario| scenario.kit());
    saved.journal.whole().report(&game.status(), game.names());
    let (mut game, mut dice) = (game.clone(), AppDice::seeded(seed));
    for _ in (0..15).filter(|_| saved.briefing.is_none()) {
        let again = Command::Roll(game.options().into());
        let open: Vec<_> = game.next().into_iter().chain(game.choices()).chain([again]).collect();
        let command = if dice.face(2) == 1 { dice.one_of(&open) } else { wild_command(&game, &mut dice) };
        game.describe(&command);
        if let Ok((next, _)) = play(&game, &command, &mut dice) {
            game = next;
        }
    }
}

fn nodes(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(index, item)| nodes(item, format!("{path}/{index}"), found))
        }
        Value::Object(sectors) => sectors.iter().for_each(|(key, item)| nodes(item, format!("{path}/{key}"), found)),
        _ => {}
    }
    found.push(path);
}

fn mutate(game: &mut Value, dice: &mut AppDice) {
    let mut paths = Vec::new();
    nodes(game, String::new(), &mut paths);
    let words: Vec<Value> =
        paths.iter().filter_map(|path| game.pointer(path)).filter(|node| node.is_string()).cloned().collect();
    let node = game.pointer_mut(&paths[dice.face(paths.len() as u32) as usize - 1]).unwrap();
    match node {
        Value::Number(_) => {
            *node =
                dice.one_of(&[0i64, 1, 2, 3, 7, 12, 30, 127, 255, 999, 32767, 65535, -1, -128, 4_294_967_295]).into()
        }
        Value::String(_) => *node = dice.one_of(&words),
        Value::Bool(flag) => *flag = !*flag,
        Value::Array(items) if !items.is_empty() => match dice.face(3) {
            1 => items.clear(),
            2 => _ = items.remove(dice.face(items.len() as u32) as usize - 1),
            _ => items.push(dice.one_of(items)),
        },
        Value::Object(sectors) if !sectors.is_empty() => {
            _ = sectors.remove(&dice.one_of(&sectors.keys().cloned().collect::<Vec<_>>()))
        }
        _ => {}
    }
}

#[test]
fn whatever_the_loader_accepts_can_be_drawn_and_played_on() {
    let (mut dice, mut accepted) = (AppDice::seeded(6), 0);
    for (system, seed) in each_system(40) {
        let saved = random_game(system, seed, 1 + (seed as usize % 4) * 25, &mut |_, _| {});
        let export: Value =
            serde_json::from_str(&Export::new(vec![SharedGame::whole(&saved).without_journal()], vec![]).one_line())
                .unwrap();
        for _ in 0..60 {
            let mut mutant = export.clone();
            (0..dice.face(3)).for_each(|_| mutate(&mut mutant["games"][0]["game"], &mut dice));
            for saved in file::read(&mutant.to_string()).into_iter().flat_map(|import| import.games) {
                exercise(&saved, seed);
                accepted += 1;
            }
        }
    }
    assert!(accepted > 700, "only {accepted} mutants got past the loader, which proves little");
}
