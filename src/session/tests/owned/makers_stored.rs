//! A maker's text is stored once for all of its games and their undo steps, and is held to its limit.

use crate::rules::dice::{AppDice, Roller};
use crate::rules::maker::tests::TEXTS;
use crate::rules::maker::{self, Maker};
use crate::rules::saving::BelongingId;
use crate::rules::system::Belonging;
use crate::save::library::Store;
use crate::save::saved_game::SavedGame;
use crate::save::sharing::file::Export;
use crate::save::sharing::link;
use crate::save::sharing::shared_game::SharedGame;
use crate::session::tests::visit;
use crate::session::{Reply, Scope, Session};
use crate::testing::fought_games::{Manner, fight};
use crate::testing::saved_games::{fixture_of_format_2, tab};
use crate::testing::store::MemoryStore;
use itertools::Itertools;

/// A shipped maker, with rows that never come up added until it is this long. They hardly compress.
fn padded(characters: usize) -> String {
    let mut dice = AppDice::seeded(1);
    let mut text = format!("{}\n## Spare (D6)\n1-6 Fog\n", TEXTS[3]);
    let mut roll = 6;
    while text.len() < characters {
        roll += 1;
        let mut word = || (0..8).map(|_| char::from(b'a' + dice.face(25) as u8)).collect::<String>();
        text += &format!("{roll} Then {}\n", (0..60).map(|_| word()).join(" "));
    }
    text
}

fn start(store: &MemoryStore, text: &str) -> (Session, BelongingId) {
    let mut session = visit(store);
    let maker = session.start_maker(text).unwrap();
    let game = session.roll(Scope::Maker(maker)).unwrap();
    session.enter_game(game);
    (session, maker)
}

fn text_keys(store: &MemoryStore) -> Vec<String> {
    store.keys().into_iter().filter(|key| key.starts_with("sandtable:text:")).collect()
}

#[test]
fn a_tap_stores_no_more_for_a_long_maker_than_for_a_short_one() {
    let [short, long] = [0, 20_000].map(|length| {
        let store = MemoryStore::new();
        let (mut session, _) = start(&store, &padded(length));
        let mut bytes = Vec::new();
        for tap in 0..50 {
            let before = store.written();
            match tap {
                // A roll that waits for real dice is stored with its options.
                5 => session.set_roller(Roller::Player),
                7 => session.reply(Reply::RollTheRest),
                8 => session.set_roller(Roller::App),
                _ => _ = session.roll_again(),
            }
            bytes.push(store.written() - before);
            assert_eq!(visit(&store).look_at(session.open_id().unwrap()).ok().as_ref(), session.saved(), "tap {tap}");
        }
        bytes
    });
    // The checksums may differ by a few digits.
    assert!(long.iter().zip(&short).all(|(long, short)| *long <= short + 3), "{long:?}\n{short:?}");
}

#[test]
fn a_hundred_finished_games_of_a_long_maker_share_its_text_and_fit_in_storage() {
    let store = MemoryStore::new();
    let mut library = tab(&store);
    let options = maker::Options::of(Maker::new(BelongingId(9), &padded(20_000)));
    let games = (0..5).map(|seed| fight(options.clone().into(), seed, Manner::Moving).saved).collect_vec();
    for saved in games.iter().cycle().take(100) {
        let mut open = library.add(saved.clone());
        library.put_away(&mut open);
    }
    println!("{} characters", store.used());
    assert!(games.iter().all(|saved| saved.game().is_over()) && library.open_each().flatten().count() == 100);
    assert!(store.used() < 2_000_000 && text_keys(&store).len() == 2, "{}", store.used());
}

#[test]
fn undo_goes_back_to_the_text_of_its_day_and_a_text_goes_only_once_no_game_has_it() {
    let store = MemoryStore::new();
    let (mut session, maker) = start(&store, "Day\n1-6 Fog");
    session.save_maker(session.maker(maker).unwrap().with_text("Day\n1-6 Sun"));
    session.roll_again();
    let id = session.open_id().unwrap();
    let mut session = visit(&store);
    assert!(session.enter_game(id));
    session.undo();
    assert_eq!((session.game().unwrap().maker().unwrap().text(), text_keys(&store).len()), ("Day\n1-6 Fog", 4));

    session.delete(session.open_id().unwrap());
    let maker_alone = store.get(&format!("sandtable:item:maker:{}", maker.0)).unwrap().len();
    store.limit_to(store.used());
    session.start_maker(&"x".repeat(store.used() - 4 * maker_alone));
    assert_eq!((session.unsaved_warning(), text_keys(&store)), (None, vec![]));
}

#[test]
fn a_damaged_text_harms_no_game_and_is_mended() {
    let store = MemoryStore::new();
    let (session, maker) = start(&store, TEXTS[3]);
    for key in text_keys(&store) {
        let sound = store.get(&key);
        store.plant(&key, "damaged");
        let mut reloaded = visit(&store);
        assert_eq!(reloaded.look_at(session.open_id().unwrap()).unwrap().game(), session.game().unwrap());
        reloaded.roll(Scope::Maker(maker));
        assert_eq!(store.get(&key), sound);
    }
}

#[test]
fn format_2s_games_of_makers_give_up_their_copies_of_the_text_and_keep_every_undo_step() {
    let store = MemoryStore::holding(&fixture_of_format_2("library.json"));
    let steps = || {
        let games = tab(&store).open_each().map(|open| open.unwrap().saved).collect_vec();
        let of = |saved: &SavedGame| saved.steps.iter().map(|step| saved.game_at(step).unwrap()).collect_vec();
        games.iter().map(|saved| (of(saved), saved.pending.clone(), saved.journal.whole())).collect_vec()
    };
    let (before, used) = (steps(), store.used());
    let session = visit(&store);
    assert!(steps() == before && store.used() < used - 5000, "{used} to {}", store.used());
    let details = session.games().iter().map(|game| game.summary.as_ref().unwrap().detail()).collect_vec();
    assert_eq!(details[0], "Six units · Turn 1 of 8");
}

#[test]
fn a_text_past_the_limit_is_refused_however_it_comes() {
    const CAUSE: &str = "battle maker may have 200,000 characters at most";
    let text = "x".repeat(200_001);
    let long = Maker::new(BelongingId(9), &text);
    let (sender, _) = start(&MemoryStore::new(), "Day\n1-6 Fog");
    let game = Export::new(vec![sender.shared(None).unwrap()], vec![]).one_line().replace("Day\\n1-6 Fog", &text);
    let linked_game: SharedGame =
        serde_json::from_str(&serde_json::from_str::<serde_json::Value>(&game).unwrap()["games"][0].to_string())
            .unwrap();

    let store = MemoryStore::new();
    let (mut session, own) = start(&store, "Day\n1-6 Sun");
    let before = store.contents();
    let ways: [&dyn Fn(&mut Session); 7] = [
        &|it| _ = it.open_link(&link::fragment_for(Belonging::Maker(long.clone()), None)),
        &|it| _ = it.open_link(&link::fragment(&linked_game)),
        &|it| _ = it.import(&Export::of_belongings(vec![Belonging::Maker(long.clone())]).one_line()),
        &|it| _ = it.import(&game),
        &|it| _ = it.start_maker(&text),
        &|it| it.save_maker(it.maker(own).unwrap().with_text(&text)),
        &|it| it.set_maker_text(text.clone()),
    ];
    for (number, way) in ways.iter().enumerate() {
        session.clear_messages();
        way(&mut session);
        assert!(
            session.alert_text().contains(CAUSE) && store.contents() == before,
            "{number}: {}",
            session.alert_text()
        );
    }
}

#[test]
fn a_text_that_format_2_stored_past_the_limit_opens_and_can_be_cut_down() {
    let store = MemoryStore::new();
    let text = "x".repeat(200_100);
    store.plant(
        "sandtable:settings",
        &format!(r#"{{"format":2,"belongings":[{{"Maker":{{"id":9,"name":"Long","text":"{text}"}}}}]}}"#),
    );
    let mut session = visit(&store);
    session.save_maker(session.maker(BelongingId(9)).unwrap().with_text(&text[1..]));
    assert_eq!(visit(&store).maker(BelongingId(9)).unwrap().text().len(), 200_099);
}

#[test]
fn a_renamed_maker_has_its_new_name_as_its_title_unless_that_would_change_what_it_rolls() {
    for (text, name, renamed) in [
        ("# Old\nA note.\n\n## Day\n1-6 Fog", "New", "# New\nA note.\n\n## Day\n1-6 Fog"),
        ("# Weather\n1-6 Fog", "New", "# Weather\n1-6 Fog"),
        ("# Old\nA note.\n\n## Day\n1-6 Fog", "New (cards)", "# Old\nA note.\n\n## Day\n1-6 Fog"),
    ] {
        let mut session = visit(&MemoryStore::new());
        let id = session.start_maker(text).unwrap();
        session.rename_belonging(id, name);
        assert_eq!((&*session.maker(id).unwrap().name, session.maker(id).unwrap().text()), (name, renamed));
    }
}
