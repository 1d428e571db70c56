//! What the app remembers between games.

use super::error::LoadError;
use super::format::{FORMAT, Version, from_json, to_json};
use super::library::{PREFIX, StorageError, Store};
use crate::rules::dice::Roller;
use crate::rules::error::CheckResult;
use crate::rules::system::{Options, System};
use crate::rules::words::check_name;
use serde::{Deserialize, Serialize};

/// A system's options, house rules and collection, kept under a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Preset {
    pub(crate) name: String,
    pub(crate) options: Options,
}

impl Preset {
    pub(crate) fn check(&self) -> CheckResult {
        check_name(&self.name)?;
        self.options.shared().check()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    format: u32,
    pub(crate) roller: Roller,
    pub(crate) keep_awake: bool,
    /// The advice to install on iOS has been read.
    pub(crate) advised: bool,
    /// What each system rolls with next, where that is not its default.
    options: Vec<Options>,
    pub(crate) presets: Vec<Preset>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            format: FORMAT,
            roller: Roller::App,
            keep_awake: true,
            advised: false,
            options: vec![],
            presets: vec![],
        }
    }
}

pub(crate) fn key() -> String {
    format!("{PREFIX}settings")
}

impl Settings {
    pub(crate) fn load(store: &dyn Store) -> Result<Settings, LoadError> {
        let Some(json) = store.get(&key()) else { return Ok(Settings::default()) };
        LoadError::unless_known(from_json::<Version>(&json)?.format)?;
        let settings: Settings = from_json(&json)?;
        settings.options.iter().try_for_each(|options| options.shared().check())?;
        settings.presets.iter().try_for_each(Preset::check)?;
        Ok(settings)
    }

    /// A newer version's settings are left alone. Damaged ones are first set aside under another key.
    pub(crate) fn save(&self, store: &dyn Store) -> Result<(), StorageError> {
        match (Settings::load(store), store.get(&key())) {
            (Err(LoadError::Newer), _) => return Ok(()),
            (Err(_), Some(damaged)) => store.set(&(key() + ":damaged"), &damaged)?,
            _ => {}
        }
        store.set(&key(), &to_json(self))
    }

    pub(crate) fn options(&self, system: System) -> Options {
        self.options
            .iter()
            .find(|options| options.system() == system)
            .cloned()
            .unwrap_or_else(|| system.default_options())
    }

    pub(crate) fn set_options(&mut self, options: Options) {
        self.options.retain(|other| other.system() != options.system());
        if options != options.system().default_options() {
            self.options.push(options);
        }
    }

    /// All that a backup should hold: the presets, and the options in use under `name`.
    pub(crate) fn backup(&self, name: &str) -> Vec<Preset> {
        let in_use = self.options.iter().map(|options| Preset { name: name.into(), options: options.clone() });
        in_use.chain(self.presets.iter().cloned()).collect()
    }

    /// Adds a preset, and overwrites nothing. It is also put to use if its system has only its defaults.
    pub(crate) fn adopt(&mut self, preset: Preset) {
        if self.options.iter().all(|options| options.system() != preset.options.system()) {
            self.set_options(preset.options.clone());
        }
        if !self.presets.contains(&preset) {
            self.presets.push(preset);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::piquet;
    use crate::testing::store::Memory;

    fn divisor(divisor: u8) -> Options {
        Options::Piquet(piquet::Options { divisor, ..Default::default() })
    }

    #[test]
    fn adopting_a_preset_overwrites_nothing() {
        let mut settings = Settings::default();
        for number in [5, 6, 6] {
            settings.adopt(Preset { name: "Club".into(), options: divisor(number) });
        }
        assert_eq!((settings.options(System::Piquet), settings.presets.len()), (divisor(5), 2));
    }

    #[test]
    fn settings_that_cannot_be_read_are_not_lost() {
        let store = Memory::new();
        store.set(&key(), r#"{"format":2}"#).unwrap();
        Settings::default().save(&store).unwrap();
        assert_eq!(Settings::load(&store), Err(LoadError::Newer));
        store.set(&key(), "{oops").unwrap();
        Settings::default().save(&store).unwrap();
        assert_eq!(store.get("sandtable:settings:damaged").as_deref(), Some("{oops"));
        assert_eq!(Settings::load(&store), Ok(Settings::default()));
    }
}
