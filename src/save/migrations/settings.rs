//! Formats 1 and 2 kept every army, table, maker, set and setting under one key.

use super::sharing::item_json;
use crate::rules::dice::Roller;
use crate::rules::piquet;
use crate::rules::system::{Belonging, Belongings, Options, System};
use crate::save::error::LoadError;
use crate::save::format::{FORMAT, check_format, from_json, to_json};
use crate::save::names::FreeNames;
use crate::save::settings::{Item, Preferences, Preset, Settings};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// The key itself, and the one where format 2 set aside settings that it could not read, as a JSON string.
pub(crate) const KEYS: [&str; 2] = ["sandtable:settings", "sandtable:settings:damaged"];

/// The old record, with each part left unread so that one bad part spoils no other.
#[derive(Deserialize)]
struct Parts {
    #[serde(default)]
    options: Vec<Box<RawValue>>,
    #[serde(default)]
    presets: Vec<Box<RawValue>>,
    #[serde(default)]
    belongings: Vec<Box<RawValue>>,
}

/// What an old record holds that has no record of its own yet.
pub(crate) struct OldSettings {
    pub(crate) items: Vec<Item>,
    /// The JSON of each part that could not be read.
    pub(crate) damaged: Vec<Box<RawValue>>,
}

impl OldSettings {
    pub(crate) fn read(text: &str) -> Result<OldSettings, LoadError> {
        let json = from_json::<String>(text).unwrap_or_else(|_| text.into());
        let format = from_json::<crate::save::format::Version>(&json)?.format;
        check_format(format)?;
        let parts: Parts = from_json(&json)?;
        let mut settings = Settings { preferences: from_json(&json).unwrap_or_default(), ..Settings::default() };
        let mut damaged = Vec::new();
        let mut take = |parts: Vec<Box<RawValue>>, read: fn(&str) -> Result<Item, LoadError>| {
            for part in parts {
                match read(item_json(format, part.get()).as_deref().unwrap_or(part.get()))
                    .ok()
                    .filter(|item| item.check().is_ok())
                {
                    Some(item) => add(&mut settings, item, format),
                    None => damaged.push(part),
                }
            }
        };
        take(parts.belongings, |json| from_json(json).map(Item::Belonging));
        take(parts.options, |json| from_json(json).map(Item::Options));
        take(parts.presets, |json| from_json(json).map(Item::Preset));
        move_beads_only(&json, &mut settings.last_options);
        Ok(OldSettings { items: settings.items(), damaged })
    }

    /// The old record with only these parts, for a store that has no room to move them yet.
    pub(crate) fn to_json(&self) -> Box<RawValue> {
        #[derive(Serialize)]
        struct Record<'a> {
            format: u32,
            roller: Roller,
            keep_awake: bool,
            advised: bool,
            options: &'a [Options],
            presets: &'a [Preset],
            belongings: Vec<Box<RawValue>>,
        }
        let mut settings = Settings::default();
        self.items.iter().for_each(|item| settings.insert(item.clone()));
        let Preferences { roller, keep_awake, advised, .. } = settings.preferences;
        to_json(&Record {
            format: FORMAT,
            roller,
            keep_awake,
            advised,
            options: &settings.last_options,
            presets: &settings.presets,
            belongings: settings.belongings.all().iter().map(to_json).chain(self.damaged.clone()).collect(),
        })
    }
}

/// Format 2 had Piquet's "Beads only" among the settings of the device, and not in that system's options.
pub(crate) fn move_beads_only(settings_json: &str, options: &mut Vec<Options>) {
    #[derive(Deserialize)]
    struct Old {
        beads_only: bool,
    }
    if from_json(settings_json).is_ok_and(|old: Old| old.beads_only) {
        match options.iter_mut().find(|options| options.system() == System::Piquet) {
            Some(Options::Piquet(own)) => own.beads_only = true,
            _ => options.push(piquet::Options { beads_only: true, ..Default::default() }.into()),
        }
    }
}

/// Format 1 had collections and rosters only inside the options, so those become belongings here.
fn add(settings: &mut Settings, item: Item, format: u32) {
    let item = match item {
        Item::Options(options) if format == 1 => {
            adopt(settings.names(), &mut settings.belongings, options.belongings());
            Item::of_options(options)
        }
        Item::Preset(preset) if format == 1 => {
            adopt(settings.names(), &mut settings.belongings, Belonging::picked_by(preset.options.shared().picks()));
            Item::Preset(settings.under_a_free_name(preset))
        }
        Item::Preset(preset) => Item::Preset(settings.under_a_free_name(preset)),
        item => item,
    };
    settings.insert(item);
}

fn adopt(mut names: FreeNames, own: &mut Belongings, found: Vec<Belonging>) {
    for belonging in found {
        if own.in_place_of(&belonging).is_none() {
            own.put(names.rename(belonging));
        }
    }
}
