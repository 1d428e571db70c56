//! The reader and the writer, held to what serde_json makes of the same values and the same text.

use super::{from_json, to_json};
use crate::rules::dice::AppDice;
use crate::rules::game::{Command, Game, System};
use crate::rules::journal::Page;
use crate::rules::random_games::play_on;
use crate::save::fault::Fault;
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

fn assert_same_as_serde_json<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(to_json(value), serde_json::to_string(value).unwrap());
    for json in [to_json(value), serde_json::to_string_pretty(value).unwrap()] {
        assert_eq!(from_json::<T>(&json).as_ref(), Ok(value));
    }
}

#[test]
fn games_commands_and_pages_are_written_and_read_as_serde_json_would() {
    for (system, seed) in System::ALL.into_iter().flat_map(|system| (0..15).map(move |seed| (system, seed))) {
        play_on(Game::Empty(system), seed, 200, &mut |_, command, _, game, page| {
            assert_same_as_serde_json::<Command>(command);
            assert_same_as_serde_json(game);
            assert_same_as_serde_json(&page);
        });
    }
}

#[test]
fn any_text_comes_back_as_it_was() {
    let letters: String = ('\0'..='\u{ff}').chain(['\u{2028}', '\u{ffff}', '🐷']).collect();
    assert_same_as_serde_json(&vec![letters, String::new(), "\\".into(), "[{:".into()]);
    assert_eq!(from_json(r#""\u00e9\/\ud83d\udc37""#), Ok(String::from("é/🐷")));
}

#[test]
fn an_unknown_field_is_passed_over_whatever_it_holds() {
    let page: Page = from_json(r#"{"later": [1.5e-3, {"a": [[], {}], "b": null}, "]", true], "title": "Go"}"#).unwrap();
    assert_eq!(page.title, "Go");
}

#[test]
fn each_fault_is_named_with_its_line() {
    let fault = |json: &str| from_json::<Page>(json).unwrap_err();
    for (json, cause) in [
        ("{\"title\": \"a\",\n\"title\": \"b\"}", "“title” is given twice, on line 2"),
        (r#"{"mark": "Lost"}"#, "“Lost” means nothing here, on line 1"),
        (r#"{"mark": {"TakenBack": -1}}"#, "a whole number from 0 to 4294967295 was expected, on line 1"),
        (r#"{"entries": [{"dice": [[6, 1.5]]}]}"#, "a whole number from 0 to 255 was expected, on line 1"),
        (r#"{"entries": [{"dice": [[6]]}]}"#, "“,” was expected, on line 1"),
        (r#"{"title": "\ud83d"}"#, "a text holds something that is not a character, on line 1"),
        (r#"{"title": "a"} {}"#, "more follows its end, on line 1"),
        (&format!("{{\"later\": {}", "[".repeat(100_000)), "it is nested too deeply, on line 1"),
    ] {
        assert_eq!(fault(json), Fault::damaged(cause));
    }
    assert_eq!(from_json::<Game>(r#"{"Piquet": {}}"#), Err(Fault::damaged("“options” is missing, on line 1")));
}

#[test]
fn text_cut_anywhere_is_cut_short() {
    let json =
        r#"{"title": "\u00e9\n", "mark": {"TakenBack": 10}, "entries": [{"side": null, "typed": true}], "x": -1}"#;
    for length in 0..json.len() {
        assert_eq!(from_json::<Page>(&json[..length]), Err(Fault::damaged("it is cut short")), "{length}");
    }
}

/// serde_json is the stricter about the spelling of numbers, and takes a missing `Option` as `None`.
#[test]
fn garbled_text_is_read_only_as_serde_json_reads_it() {
    let (mut dice, mut read) = (AppDice::seeded(1), 0);
    for system in System::ALL {
        let json = to_json(&play_on(Game::Empty(system), 1, 30, &mut |_, _, _, _, _| {})).into_bytes();
        for _ in 0..4000 {
            let (mut garbled, at) = (json.clone(), dice.face(json.len() as u32) as usize - 1);
            let letter = dice.one_of(b"{}[],:\"\\ 19-.en");
            match dice.face(3) {
                1 => _ = garbled.remove(at),
                2 => garbled.insert(at, letter),
                _ => garbled[at] = letter,
            }
            let garbled = String::from_utf8_lossy(&garbled);
            match (from_json::<Game>(&garbled), serde_json::from_str::<Game>(&garbled)) {
                (Ok(ours), Ok(theirs)) => {
                    assert_eq!(ours, theirs);
                    read += 1;
                }
                (Ok(_), Err(error)) => assert!(error.to_string().starts_with("invalid number"), "{error}: {garbled}"),
                (Err(fault), theirs) => {
                    assert!(theirs.is_err() || fault.explain("file").contains("is missing"), "{fault:?}: {garbled}")
                }
            }
        }
    }
    assert!(read > 500, "only {read} were read, which proves little");
}
