//! Exported files: one game, a set of house rules, or everything.

use super::shared_game::SharedGame;
use crate::rules::dice::Roller;
use crate::rules::error::InvalidGame;
use crate::rules::journal::write_up::JpegId;
use crate::rules::name::{isolated, with_ending};
use crate::rules::saving::is_default;
use crate::rules::system::{Belonging, Belongings, Options};
use crate::save::error::{Damage, FILE_LIMIT, GAME_LIMIT, LoadError};
use crate::save::format::{
    FORMAT, Version, check_format, from_json, from_json_within, leading_json, to_indented_json, to_json,
};
use crate::save::migrations::settings::move_beads_only;
use crate::save::migrations::{is_old, sharing as old};
use crate::save::saved_game::SavedGame;
use crate::save::settings::{Item, Preferences, Preset, Settings};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const APP: &str = "sandtable";
/// Several times what a browser's storage can hold.
const MOST_GAMES: usize = 10_000;
const MOST_ITEMS: usize = 10_000;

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
    settings: Option<BackupSettings<Options>>,
    #[serde(skip_serializing_if = "is_default")]
    drafts: Vec<Item>,
}

/// The preferences in a backup, and the options that each system's or maker's next roll uses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BackupSettings<O> {
    roller: Roller,
    keep_awake: bool,
    pub(crate) options: Vec<O>,
}

impl BackupSettings<Options> {
    fn of(settings: &Settings) -> Self {
        let Preferences { roller, keep_awake, .. } = settings.preferences;
        BackupSettings { roller, keep_awake, options: settings.last_options.clone() }
    }

    /// A device's own preferences, with the backup's choices in them.
    pub(crate) fn applied_to(&self, own: Preferences) -> Preferences {
        Preferences { roller: self.roller, keep_awake: self.keep_awake, ..own }
    }
}

impl Export {
    pub(crate) fn new(games: Vec<SharedGame>, presets: Vec<Preset>) -> Export {
        let belongings = Belongings::default();
        Export { app: APP.into(), format: FORMAT, games, presets, belongings, settings: None, drafts: Vec::new() }
    }

    pub(crate) fn of_belongings(belongings: Vec<Belonging>) -> Export {
        Export { belongings: belongings.into(), ..Export::new(Vec::new(), Vec::new()) }
    }

    pub(crate) fn backup(games: Vec<SharedGame>, settings: &Settings) -> Export {
        Export {
            belongings: settings.belongings.clone(),
            settings: Some(BackupSettings::of(settings)),
            drafts: settings.drafts(),
            ..Export::new(games, settings.presets.clone())
        }
    }

    /// The pictures of its games' photos, each once.
    pub(crate) fn jpegs(&self) -> Vec<JpegId> {
        self.games.iter().flat_map(|game| &game.write_up.photos).map(|photo| photo.jpeg).unique().collect()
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

/// A file with its parts not yet read, so that each can fail by itself.
#[derive(Deserialize)]
struct Contents<'a> {
    #[serde(default, borrow)]
    games: Vec<&'a RawValue>,
    #[serde(default, borrow)]
    presets: Vec<&'a RawValue>,
    #[serde(default, borrow)]
    belongings: Vec<&'a RawValue>,
    #[serde(borrow)]
    settings: Option<&'a RawValue>,
    #[serde(default, borrow)]
    drafts: Vec<&'a RawValue>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct ImportedGame {
    pub(crate) saved: SavedGame,
    /// When it was last played, if the file says.
    pub(crate) updated: Option<u32>,
}

/// A game or an item of a file that could not be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{name} ({error})")]
pub(crate) struct DamagedPart {
    /// In quotation marks, or else its kind and its number in the file.
    name: String,
    error: LoadError,
    pub(crate) is_a_game: bool,
}

/// What a file held.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Import {
    pub(crate) games: Vec<ImportedGame>,
    pub(crate) damaged: Vec<DamagedPart>,
    pub(crate) presets: Vec<Preset>,
    /// Those of the sets that hold the options in use, in a backup that has no `settings`.
    pub(crate) sets_in_use: Vec<Preset>,
    pub(crate) belongings: Vec<Belonging>,
    pub(crate) settings: Option<BackupSettings<Options>>,
    pub(crate) drafts: Vec<Item>,
    /// Some of its letters are the mark of garbled text, which may or may not be how they were typed.
    pub(crate) has_garbled_letters: bool,
}

impl Import {
    /// Whether it holds anything besides games, armies, tables, makers and collections.
    pub(crate) fn has_options_or_drafts(&self) -> bool {
        !self.presets.is_empty() || self.settings.is_some() || !self.drafts.is_empty()
    }
}

/// `text` is what the browser made of the file's bytes.
pub(crate) fn read(text: &str) -> Result<Import, LoadError> {
    if text.len() > FILE_LIMIT {
        return Err(LoadError::FileTooLarge);
    }
    if text.trim().is_empty() {
        return Err(Damage::Empty.into());
    }
    let has_garbled_letters = text.contains(UNREADABLE);
    let json = json_in(text).filter(|_| text.contains(APP));
    let version = json.map(|json| from_json_within::<Version>(text, json));
    let is_as_typed = matches!(&version, Some(Ok(version)) if old::may_have_replacement_characters(version.format));
    // UTF-16 with no byte-order mark has a NUL beside each letter.
    if text.contains('\0') || (has_garbled_letters && !is_as_typed) {
        return Err(if text.replace('\0', "").contains(APP) { LoadError::NotText } else { LoadError::NotOurs });
    }
    let (Some(json), Some(version)) = (json, version.transpose()?.filter(|version| version.app == APP)) else {
        return Err(LoadError::NotOurs);
    };
    check_format(version.format)?;
    let parts = read_parts(text, version.format, from_json_within(text, json)?)?;
    let import = Import { has_garbled_letters, sets_in_use: old::sets_in_use(version.format, &parts.presets), ..parts };
    let is_empty = import.games.is_empty() && import.belongings.is_empty() && !import.has_options_or_drafts();
    match &import.damaged[..] {
        [] if is_empty => Err(Damage::NothingInside.into()),
        [only] if is_empty => Err(only.error.clone()),
        _ => Ok(import),
    }
}

fn read_parts(text: &str, format: u32, contents: Contents) -> Result<Import, LoadError> {
    if contents.games.len() > MOST_GAMES {
        return Err(InvalidGame("a file holds 10,000 games at most").into());
    }
    if contents.belongings.len() + contents.presets.len() > MOST_ITEMS {
        return Err(InvalidGame("a file holds 10,000 armies, tables, makers and sets at most").into());
    }
    let mut import = Import::default();
    for (number, json) in (1..).zip(&contents.games) {
        match read_game(text, format, json.get()) {
            Ok(game) => import.games.push(game),
            Err(error) => import.damaged.push(damaged("game", number, json.get(), error)),
        }
    }
    let mut options = Vec::new();
    if let Some(json) = contents.settings {
        let settings: BackupSettings<&RawValue> = from_json_within(text, json.get())?;
        options = settings.options;
        import.settings =
            Some(BackupSettings { roller: settings.roller, keep_awake: settings.keep_awake, options: Vec::new() });
    }
    let lists: [(&str, Vec<&RawValue>, ItemReader); 4] = [
        ("belonging", contents.belongings, |text, json| from_json_within(text, json).map(Item::Belonging)),
        ("set", contents.presets, |text, json| from_json_within(text, json).map(Item::Preset)),
        ("options", options, |text, json| from_json_within(text, json).map(Item::Options)),
        ("draft", contents.drafts, |text, json| from_json_within(text, json)),
    ];
    for (kind, parts, read) in lists {
        for (number, json) in (1..).zip(parts) {
            let item = weighed(json.get()).and_then(|json| match old::item_json(format, json) {
                Some(migrated) => read(&migrated, &migrated),
                None => read(text, json),
            });
            match item.and_then(|item| Ok(item.check_incoming().map(|()| item)?)) {
                Ok(Item::Belonging(belonging)) => import.belongings.push(belonging),
                Ok(Item::Preset(preset)) => import.presets.push(preset),
                Ok(Item::Options(options)) => {
                    import.settings.iter_mut().for_each(|it| it.options.push(options.clone()))
                }
                Ok(draft @ (Item::ArmyDraft(_) | Item::MakerDraft(_))) => import.drafts.push(draft),
                Ok(Item::Preferences(_)) => {}
                Err(error) => import.damaged.push(damaged(kind, number, json.get(), error)),
            }
        }
    }
    if let Some((json, settings)) = contents.settings.zip(import.settings.as_mut()) {
        move_beads_only(json.get(), &mut settings.options);
    }
    Ok(import)
}

/// Reads one item's JSON, which is a slice of the file's whole text.
type ItemReader = fn(&str, &str) -> Result<Item, LoadError>;

/// A part is weighed before it is read, since a few bytes of JSON can take a lot of memory.
fn weighed(json: &str) -> Result<&str, LoadError> {
    let bytes = json.bytes().filter(|byte| !byte.is_ascii_whitespace()).count();
    if bytes > GAME_LIMIT { Err(LoadError::GameTooLarge) } else { Ok(json) }
}

fn read_game(text: &str, format: u32, json: &str) -> Result<ImportedGame, LoadError> {
    let json = weighed(json)?;
    let shared =
        if is_old(format) { old::shared_game(from_json_within(text, json)?)? } else { from_json_within(text, json)? };
    Ok(ImportedGame { updated: shared.updated, saved: shared.into_saved()? })
}

fn damaged(kind: &str, number: usize, json: &str, error: LoadError) -> DamagedPart {
    #[derive(Deserialize)]
    struct Named {
        name: String,
    }
    // An army, a table or a maker lies one level down, under the word for its kind.
    let inner = json.split_once(':').and_then(|(_, rest)| leading_json(rest));
    let named = from_json::<Named>(json).ok().or_else(|| from_json(inner?).ok());
    let name = match named.filter(|it| !it.name.is_empty()) {
        Some(Named { name }) => format!("“{}”", isolated(&with_ending(&name, ""))),
        None => format!("{kind} {number}"),
    };
    DamagedPart { name, error, is_a_game: kind == "game" }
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
        assert_eq!(error(&json.replacen("corps commander", &"x".repeat(GAME_LIMIT), 1)), LoadError::GameTooLarge);
        let empty_pages = json.replacen("\"journal\": [", &format!("\"journal\": [{}", "{},".repeat(1 << 20)), 1);
        assert_eq!(
            error(&empty_pages.replace("\"Rolled\"", "\"Unread\"")),
            LoadError::GameTooLarge,
            "before it is read"
        );
        assert_eq!(read(&" ".repeat(FILE_LIMIT + 1)), Err(LoadError::FileTooLarge));
    }
}
