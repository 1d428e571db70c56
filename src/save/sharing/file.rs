//! Exported files: one game, a set of house rules, or everything.

use super::shared_game::SharedGame;
use crate::rules::saving::is_default;
use crate::save::error::{FILE_LIMIT, LoadError};
use crate::save::format::{FORMAT, Version, from_json, to_indented_json, to_json};
use crate::save::saved_game::SavedGame;
use crate::save::settings::Preset;
use serde::{Deserialize, Serialize};

const APP: &str = "sandtable";

#[derive(Serialize, Deserialize)]
pub(crate) struct Export {
    app: String,
    format: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    games: Vec<SharedGame>,
    #[serde(default, skip_serializing_if = "is_default")]
    presets: Vec<Preset>,
}

impl Export {
    pub(crate) fn new(games: Vec<SharedGame>, presets: Vec<Preset>) -> Export {
        Export { app: APP.into(), format: FORMAT, games, presets }
    }

    pub(crate) fn one_line(&self) -> String {
        to_json(self)
    }

    pub(crate) fn readable(&self) -> String {
        to_indented_json(self)
    }
}

/// What a file held. All of it is sound, or none of it is given.
#[derive(Debug, PartialEq)]
pub(crate) struct Import {
    pub(crate) games: Vec<SavedGame>,
    pub(crate) presets: Vec<Preset>,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Import, LoadError> {
    if bytes.len() > FILE_LIMIT {
        return Err(LoadError::FileTooLarge);
    }
    let text = decode(bytes)?;
    // Whatever surrounds the JSON is passed over: a byte-order mark, an editor's padding, a chat program's code fence.
    let json = match (text.find('{'), text.rfind('}')) {
        _ if text.trim_start_matches('\u{feff}').trim_ascii().is_empty() => {
            return Err(LoadError::damaged("it is empty"));
        }
        (Some(start), end) if text.contains(APP) => {
            text.get(start..=end.unwrap_or(0)).filter(|json| !json.is_empty()).unwrap_or("{")
        }
        _ => return Err(LoadError::NotOurs),
    };
    let version: Version = from_json(json)?;
    if version.app != APP {
        return Err(LoadError::NotOurs);
    }
    LoadError::unless_known(version.format)?;
    let Export { games, presets, .. } = from_json(json)?;
    if games.is_empty() && presets.is_empty() {
        return Err(LoadError::damaged("it holds no game and no house rules"));
    }
    presets.iter().try_for_each(Preset::check)?;
    Ok(Import { games: games.into_iter().map(SharedGame::into_saved).collect::<Result<_, _>>()?, presets })
}

/// UTF-8, or UTF-16 either way round. JSON starts in ASCII, so a zero byte shows UTF-16 even with no mark.
fn decode(bytes: &[u8]) -> Result<String, LoadError> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes.into()).map_err(|_| unreadable(bytes)),
    };
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    String::from_utf16(&units).map_err(|_| unreadable(bytes))
}

fn unreadable(bytes: &[u8]) -> LoadError {
    match bytes.trim_ascii_start() {
        [b'{', ..] => LoadError::damaged("its text is neither UTF-8 nor UTF-16, so save it again as UTF-8"),
        _ => LoadError::NotOurs,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::system::System;
    use crate::save::saved_game::tests::rolled;

    fn export() -> (SavedGame, String) {
        let saved = rolled(System::ThreeTable, 1).named("Eckmühl 🐷 <b>".into());
        let json = Export::new(vec![SharedGame::whole(&saved)], Vec::new()).readable();
        (saved, json)
    }

    #[test]
    fn a_file_opens_however_it_was_saved() {
        let (saved, json) = export();
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        let sorted_keys =
            serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&json).unwrap()).unwrap();
        for bytes in [
            json.clone().into_bytes(),
            format!("\u{feff}{json}").into_bytes(),
            json.replace('\n', "\r\n").replace("  ", "\t").into_bytes(),
            sorted_keys.into_bytes(),
            format!("```json\n{json}```\n").into_bytes(),
            utf16(&format!("\u{feff}{json}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{json}"), u16::to_be_bytes),
            utf16(&json, u16::to_le_bytes),
            utf16(&json, u16::to_be_bytes),
        ] {
            assert_eq!(read(&bytes).unwrap().games, std::slice::from_ref(&saved));
        }
    }

    #[test]
    fn each_bad_file_names_its_cause() {
        let (_, json) = export();
        let error = |text: &str| read(text.as_bytes()).unwrap_err();
        assert_eq!(error(""), LoadError::damaged("it is empty"));
        assert_eq!(error("name,turn\nWagram,4"), LoadError::NotOurs);
        assert_eq!(error(r#"{"format": 1, "about": "sandtable"}"#), LoadError::NotOurs);
        assert_eq!(read(&[0x89, b'P', b'N', b'G']), Err(LoadError::NotOurs));
        for length in [30, json.len() / 2, json.len() - 3] {
            assert_eq!(error(&json[..length]), LoadError::damaged("it is cut short"));
        }
        assert_eq!(error(r#"{"app": "sandtable", "format": 2, "games": 7}"#), LoadError::Newer);
        assert_eq!(
            error(&json.replace("\"zone\": ", "\"zone\": 1")),
            LoadError::damaged("a table has only zones 1 to 6")
        );
        assert_eq!(
            error(&json.replace("Eckmühl", &"x".repeat(61))),
            LoadError::damaged("a name may have 60 characters at most")
        );
        assert_eq!(error(&json.replacen("corps commander", &"x".repeat(2 << 20), 1)), LoadError::GameTooLarge);
        assert_eq!(read(&vec![b' '; FILE_LIMIT + 1]), Err(LoadError::FileTooLarge));
    }
}
