//! Exported files: one game, a set of house rules, or everything.

use super::shared_game::SharedGame;
use crate::rules::options::{Belonging, Belongings};
use crate::rules::saving::is_default;
use crate::save::error::{Damage, FILE_LIMIT, LoadError};
use crate::save::format::{FORMAT, Version, check_format, from_json, to_indented_json, to_json};
use crate::save::saved_game::SavedGame;
use crate::save::settings::Preset;
use serde::{Deserialize, Serialize};

const APP: &str = "sandtable";

/// What a browser puts in place of bytes that it cannot read as text.
const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

#[derive(Serialize, Deserialize)]
pub(crate) struct Export {
    app: String,
    format: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    games: Vec<SharedGame>,
    #[serde(default, skip_serializing_if = "is_default")]
    presets: Vec<Preset>,
    #[serde(default, skip_serializing_if = "is_default")]
    belongings: Belongings,
}

impl Export {
    pub(crate) fn new(games: Vec<SharedGame>, presets: Vec<Preset>) -> Export {
        Export { app: APP.into(), format: FORMAT, games, presets, belongings: Belongings::default() }
    }

    pub(crate) fn with_belongings(self, belongings: Belongings) -> Export {
        Export { belongings, ..self }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.games.is_empty() && self.presets.is_empty() && self.belongings.all().is_empty()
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

/// What a file held. All of it is valid, or none of it is given.
#[derive(Debug, PartialEq)]
pub(crate) struct Import {
    pub(crate) games: Vec<SavedGame>,
    pub(crate) presets: Vec<Preset>,
    pub(crate) belongings: Belongings,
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
    let version: Version = from_json(&json)?;
    if version.app != APP {
        return Err(LoadError::NotOurs);
    }
    check_format(version.format)?;
    let export: Export = from_json(&json)?;
    if export.is_empty() {
        return Err(Damage::NothingInside.into());
    }
    let Export { games, presets, belongings, .. } = export;
    presets.iter().try_for_each(Preset::check)?;
    belongings.all().iter().try_for_each(Belonging::check)?;
    Ok(Import { games: games.into_iter().map(SharedGame::into_saved).collect::<Result<_, _>>()?, presets, belongings })
}

/// Without whatever surrounds it, such as a chat program's code fence. The line breaks before it stay, so that an
/// error has the file's own line.
fn json_in(text: &str) -> Option<String> {
    let (before, json) = text.split_at(text.find('{')?);
    let end = json.rfind('}').map_or(json.len(), |last| last + 1);
    Some(before.matches('\n').chain([&json[..end]]).collect())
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
            assert_eq!(read(&text).unwrap().games, std::slice::from_ref(&saved));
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
            assert_eq!(read(&text).unwrap().games, std::slice::from_ref(&saved));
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
        assert_eq!(read(&" ".repeat(FILE_LIMIT + 1)), Err(LoadError::FileTooLarge));
    }
}
