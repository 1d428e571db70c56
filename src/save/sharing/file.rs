//! Exported files: one game, a set of house rules, or everything.

use super::shared_game::SharedGame;
use crate::rules::error::InvalidGame;
use crate::rules::name::{check_name, isolated};
use crate::rules::options::{Belonging, Belongings};
use crate::rules::saving::is_default;
use crate::save::error::{Damage, FILE_LIMIT, GAME_LIMIT, LoadError};
use crate::save::format::{FORMAT, Version, check_format, from_json, from_json_within, to_indented_json, to_json};
use crate::save::saved_game::SavedGame;
use crate::save::settings::{Preferences, Preset, Settings};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const APP: &str = "sandtable";
/// Several times what a browser's storage can hold.
const MOST_GAMES: usize = 10_000;

/// What a browser puts in place of bytes that it cannot read as text.
const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

#[derive(Serialize)]
pub(crate) struct Export {
    app: String,
    format: u32,
    #[serde(skip_serializing_if = "is_default")]
    games: Vec<SharedGame>,
    #[serde(skip_serializing_if = "is_default")]
    presets: Vec<Preset>,
    #[serde(skip_serializing_if = "is_default")]
    belongings: Belongings,
    #[serde(skip_serializing_if = "is_default")]
    settings: Option<Preferences>,
}

impl Export {
    pub(crate) fn new(games: Vec<SharedGame>, presets: Vec<Preset>) -> Export {
        Export { app: APP.into(), format: FORMAT, games, presets, belongings: Belongings::default(), settings: None }
    }

    pub(crate) fn of_belonging(belonging: Belonging) -> Export {
        Export { belongings: belonging.into(), ..Export::new(Vec::new(), Vec::new()) }
    }

    pub(crate) fn backup(games: Vec<SharedGame>, settings: &Settings) -> Export {
        let (belongings, preferences) = (settings.belongings.clone(), Some(settings.preferences()));
        Export { belongings, settings: preferences, ..Export::new(games, settings.presets.clone()) }
    }

    pub(crate) fn is_empty(&self) -> bool {
        let has_settings = self.settings.as_ref().is_some_and(|it| *it != Settings::default().preferences());
        self.games.is_empty() && self.presets.is_empty() && self.belongings.all().is_empty() && !has_settings
    }

    pub(crate) fn one_line(&self) -> String {
        escaped(to_json(self).get())
    }

    pub(crate) fn indented(&self) -> String {
        escaped(&to_indented_json(self))
    }
}

/// A name may hold the very character that marks garbled text, so a file has it as an escape.
fn escaped(json: &str) -> String {
    json.replace(UNREADABLE, r"\ufffd")
}

/// A file with its games not yet read, so that each can fail by itself.
#[derive(Deserialize)]
struct Contents<'a> {
    #[serde(default, borrow)]
    games: Vec<&'a RawValue>,
    #[serde(default)]
    presets: Vec<Preset>,
    #[serde(default)]
    belongings: Belongings,
    settings: Option<Preferences>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct ImportedGame {
    pub(crate) saved: SavedGame,
    /// When it was last played, if the file says.
    pub(crate) updated: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{name} ({error})")]
pub(crate) struct DamagedGame {
    /// In quotation marks, or else its number in the file.
    name: String,
    error: LoadError,
}

/// What a file held.
#[derive(Debug, PartialEq)]
pub(crate) struct Import {
    pub(crate) games: Vec<ImportedGame>,
    pub(crate) damaged: Vec<DamagedGame>,
    pub(crate) presets: Vec<Preset>,
    pub(crate) belongings: Belongings,
    pub(crate) settings: Option<Preferences>,
}

/// `text` is what the browser made of the file's bytes.
pub(crate) fn read(text: &str) -> Result<Import, LoadError> {
    if text.len() > FILE_LIMIT {
        return Err(LoadError::FileTooLarge);
    }
    if text.trim().is_empty() {
        return Err(Damage::Empty.into());
    }
    // UTF-16 with no byte-order mark is read as UTF-8, with a NUL beside each letter.
    if text.contains([UNREADABLE, '\0']) {
        return Err(if text.replace('\0', "").contains(APP) { LoadError::NotText } else { LoadError::NotOurs });
    }
    let json = json_in(text).filter(|_| text.contains(APP)).ok_or(LoadError::NotOurs)?;
    let version: Version = from_json_within(text, json)?;
    if version.app != APP {
        return Err(LoadError::NotOurs);
    }
    check_format(version.format)?;
    let Contents { games, mut presets, belongings, settings } = from_json_within(text, json)?;
    presets.iter().try_for_each(Preset::check)?;
    if version.format == 1 {
        presets.iter_mut().for_each(|preset| preset.options.shared_mut().turn_rosters_into_armies());
    }
    belongings.all().iter().try_for_each(Belonging::check)?;
    settings.iter().try_for_each(Preferences::check)?;
    let has_settings = !presets.is_empty() || !belongings.all().is_empty() || settings.is_some();
    if games.is_empty() && !has_settings {
        return Err(Damage::NothingInside.into());
    }
    if games.len() > MOST_GAMES {
        return Err(InvalidGame("a file holds 10,000 games at most").into());
    }
    let (sound, damaged): (Vec<_>, Vec<_>) = (1..)
        .zip(&games)
        .map(|(number, json)| read_game(text, json.get()).map_err(|error| damaged(number, json.get(), error)))
        .partition_result();
    match &damaged[..] {
        [only] if sound.is_empty() && !has_settings => Err(only.error.clone()),
        _ => Ok(Import { games: sound, damaged, presets, belongings, settings }),
    }
}

fn read_game(text: &str, json: &str) -> Result<ImportedGame, LoadError> {
    // It is weighed before it is read, since a few bytes of JSON can make a large page.
    if json.bytes().filter(|byte| !byte.is_ascii_whitespace()).count() > GAME_LIMIT {
        return Err(LoadError::GameTooLarge);
    }
    let shared: SharedGame = from_json_within(text, json)?;
    Ok(ImportedGame { updated: shared.updated, saved: shared.into_saved()? })
}

fn damaged(number: usize, json: &str, error: LoadError) -> DamagedGame {
    #[derive(Deserialize)]
    struct Named {
        name: String,
    }
    let name = from_json::<Named>(json).ok().filter(|it| check_name(&it.name).is_ok() && !it.name.is_empty());
    DamagedGame { name: name.map_or(format!("game {number}"), |it| format!("“{}”", isolated(&it.name))), error }
}

/// Without whatever surrounds it, such as a chat program's code fence.
fn json_in(text: &str) -> Option<&str> {
    let json = &text[text.find('{')?..];
    Some(&json[..json.rfind('}').map_or(json.len(), |last| last + 1)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::error::InvalidGame;
    use crate::rules::system::System;
    use crate::save::error::{Damage, FILE_LIMIT, LoadError, Medium};
    use crate::save::saved_game::SavedGame;
    use crate::save::sharing::shared_game::SharedGame;
    use crate::testing::saved_games::rolled;

    fn export() -> (SavedGame, String) {
        let saved = rolled(System::ThreeTable, 1).named("Eckmühl 🐷 <b>".into());
        let json = Export::new(vec![SharedGame::whole(&saved)], Vec::new()).indented();
        (saved, json)
    }

    #[test]
    fn a_file_opens_however_it_was_saved() {
        let (saved, json) = export();

        let sorted_keys =
            serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&json).unwrap()).unwrap();
        for text in [
            json.clone(),
            format!("\u{feff}{json}"),
            json.replace('\n', "\r\n").replace("  ", "\t"),
            sorted_keys,
            format!("```json\n{json}```\n"),
        ] {
            assert_eq!(read(&text).unwrap().games.remove(0).saved, saved);
        }
    }

    #[test]
    fn garbled_text_is_refused_with_the_advice_to_save_it_as_utf_8() {
        let (_, json) = export();
        let latin_1 = json.replace('ü', "\u{fffd}");
        let unmarked_utf_16: String = json.chars().flat_map(|letter| [letter, '\0']).collect();
        for text in [latin_1, unmarked_utf_16] {
            assert!(read(&text).unwrap_err().explain(Medium::File).contains("Save it as UTF-8"));
        }
    }

    #[test]
    fn a_name_that_holds_the_mark_of_garbled_text_still_comes_back() {
        let saved = rolled(System::Piquet, 1).named("Caf\u{fffd}".into());
        let export = Export::new(vec![SharedGame::whole(&saved)], Vec::new());
        for text in [export.indented(), export.one_line()] {
            assert_eq!(read(&text).unwrap().games.remove(0).saved, saved);
        }
    }

    #[test]
    fn a_bad_value_is_refused_with_the_line_that_the_file_has_it_on() {
        let text = format!("My game:\n```\n{}```", export().1.replacen("\"laid_by\": \"", "\"laid_by\": \"Up", 1));
        let line = 1 + text.lines().position(|line| line.contains("\"Up")).unwrap();
        assert!(read(&text).unwrap_err().to_string().ends_with(&format!("” means nothing here, on line {line}")));
    }

    #[test]
    fn each_bad_file_names_its_cause() {
        let (_, json) = export();
        let error = |text: &str| read(text).unwrap_err();
        assert_eq!(error(""), Damage::Empty.into());
        assert_eq!(error("name,turn\nWagram,4"), LoadError::NotOurs);
        assert_eq!(error(r#"{"format": 1, "about": "sandtable"}"#), LoadError::NotOurs);
        assert_eq!(read("\u{fffd}PNG\r\n\0\0"), Err(LoadError::NotOurs));
        for length in [30, json.len() / 2, json.len() - 3] {
            assert_eq!(error(&json[..length]), Damage::CutShort.into());
        }
        assert_eq!(error(r#"{"app": "sandtable", "format": 99, "games": 7}"#), LoadError::Newer);
        assert_eq!(
            error(&json.replace("\"zone\": ", "\"zone\": 1")),
            InvalidGame("a table has only zones 1 to 6").into()
        );
        assert_eq!(
            error(&json.replace("Eckmühl", &"x".repeat(61))),
            InvalidGame("a name may have 60 characters at most").into()
        );
        assert_eq!(error(&json.replacen("corps commander", &"x".repeat(2 << 20), 1)), LoadError::GameTooLarge);
        let empty_pages = json.replacen("\"journal\": [", &format!("\"journal\": [{}", "{},".repeat(1 << 20)), 1);
        assert_eq!(
            error(&empty_pages.replace("\"Rolled\"", "\"Unread\"")),
            LoadError::GameTooLarge,
            "before it is read"
        );
        assert_eq!(read(&" ".repeat(FILE_LIMIT + 1)), Err(LoadError::FileTooLarge));
    }
}
