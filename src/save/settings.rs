//! What the app remembers between games.

use super::error::LoadError;
use super::format::{FORMAT, Version, check_format, from_json, to_json};
use super::library::{PREFIX, StorageError, Store};
use crate::rules::collection::Collection;
use crate::rules::dice::Roller;
use crate::rules::error::CheckResult;
use crate::rules::name::{Name, as_typed, check_name, free_name};
use crate::rules::options::{Belonging, BelongingId, Belongings};
use crate::rules::system::{Options, System};
use serde::{Deserialize, Serialize};

/// A system's options under a name, with a copy of the collection and the armies that went with them.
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
    /// A calculator asks for a unit’s beads, and not for the unit from a roster.
    pub(crate) beads_only: bool,
    /// What a roll from Home starts from, for each system or maker where that is not its default.
    options: Vec<Options>,
    pub(crate) presets: Vec<Preset>,
    pub(crate) belongings: Belongings,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            format: FORMAT,
            roller: Roller::App,
            keep_awake: true,
            advised: false,
            beads_only: false,
            options: vec![],
            presets: vec![],
            belongings: Belongings::default(),
        }
    }
}

/// The settings in a backup, besides the sets and the belongings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Preferences {
    roller: Roller,
    keep_awake: bool,
    beads_only: bool,
    options: Vec<Options>,
}

impl Preferences {
    pub(crate) fn check(&self) -> CheckResult {
        self.options.iter().try_for_each(|options| options.shared().check())
    }
}

/// The name of the set that keeps a backup's options, where the device has its own. A backup of format 1 has the
/// options that were in use as sets of this name.
pub(crate) const FROM_A_BACKUP: &str = "From a backup";

pub(crate) fn settings_key() -> String {
    format!("{PREFIX}settings")
}

impl Settings {
    pub(crate) fn load(store: &dyn Store) -> Result<Settings, LoadError> {
        let Some(json) = store.get(&settings_key()) else { return Ok(Settings::default()) };
        check_format(from_json::<Version>(&json)?.format)?;
        let mut settings: Settings = from_json(&json)?;
        settings.options.iter().try_for_each(|options| options.shared().check())?;
        settings.presets.iter().try_for_each(Preset::check)?;
        settings.belongings.all().iter().try_for_each(Belonging::check)?;
        // Format 1 had the collections and the rosters only inside the options.
        if std::mem::replace(&mut settings.format, FORMAT) == 1 {
            for mut options in std::mem::take(&mut settings.options) {
                options.shared_mut().turn_rosters_into_armies();
                options.belongings().into_iter().for_each(|belonging| settings.adopt(belonging));
                settings.set_options(options);
            }
            for mut preset in std::mem::take(&mut settings.presets) {
                preset.options.shared_mut().turn_rosters_into_armies();
                preset.options.shared().picks().belongings().into_iter().for_each(|army| settings.adopt(army));
                settings.presets.push(preset);
            }
        }
        Ok(settings)
    }

    /// A newer version's settings are left alone. Damaged ones are first set aside under another key.
    pub(crate) fn save(&self, store: &dyn Store) -> Result<(), StorageError> {
        match (Settings::load(store), store.get(&settings_key())) {
            (Err(LoadError::Newer), _) => return Ok(()),
            (Err(_), Some(damaged)) => store.set(&(settings_key() + ":damaged"), &to_json(&damaged))?,
            _ => {}
        }
        store.set(&settings_key(), &to_json(self))
    }

    /// What a roll from Home starts from: the options last used there, with the player's belongings.
    pub(crate) fn options(&self, system: System) -> Options {
        self.options_from(system.default_options())
    }

    /// The same for a maker, each of which has its own.
    pub(crate) fn options_from(&self, usual: Options) -> Options {
        let last_used = self.options.iter().find(|options| options.are_for_the_same(&usual)).cloned();
        last_used.map(|it| it.with_maker(usual.shared().maker())).unwrap_or(usual).with_belongings(&self.belongings)
    }

    /// It changes none of the player's belongings.
    pub(crate) fn set_options(&mut self, mut options: Options) {
        *options.shared_mut().collection_mut() = Collection::default();
        options.shared_mut().maker_mut().into_iter().for_each(|maker| *maker = maker.without_text());
        self.options.retain(|other| !other.are_for_the_same(&options));
        if options != options.usual() {
            self.options.push(options);
        }
    }

    /// Only where the player has none. It takes another name if its own is taken.
    pub(crate) fn adopt(&mut self, belonging: Belonging) {
        let belonging = match belonging.id_and_name().map(|(id, name)| (id, self.free_name(name))) {
            Some((id, name)) => belonging.known_as(id, name),
            None => belonging,
        };
        self.belongings.put_if_vacant(belonging);
    }

    /// One that no army, table or maker has.
    pub(crate) fn free_name(&self, name: &str) -> Name {
        free_name(&as_typed(name), |name| self.is_taken(name)).into()
    }

    pub(crate) fn is_taken(&self, name: &str) -> bool {
        self.belongings.all().iter().filter_map(Belonging::id_and_name).any(|(_, other)| as_typed(other) == name)
    }

    /// No roll from Home uses it any more.
    pub(crate) fn give_up(&mut self, id: BelongingId) {
        self.belongings.remove(id);
        for mut options in std::mem::take(&mut self.options) {
            options.shared_mut().picks_mut().forget(id);
            self.set_options(options);
        }
    }

    pub(crate) fn preferences(&self) -> Preferences {
        let Settings { roller, keep_awake, beads_only, .. } = *self;
        Preferences { roller, keep_awake, beads_only, options: self.options.clone() }
    }

    /// Takes each of a backup's settings where this device still has the default.
    pub(crate) fn restore(&mut self, backup: Preferences) {
        if self.roller == Roller::default() {
            self.roller = backup.roller;
        }
        self.keep_awake &= backup.keep_awake;
        self.beads_only |= backup.beads_only;
        for options in backup.options {
            self.use_if_untouched(&options);
            if !self.options.contains(&options) && options.shared().maker().is_none() {
                self.add_preset(Preset { name: FROM_A_BACKUP.into(), options });
            }
        }
    }

    /// Only if its system has nothing but its defaults.
    pub(crate) fn use_if_untouched(&mut self, options: &Options) {
        if self.options.iter().all(|own| !own.are_for_the_same(options)) {
            self.set_options(options.clone());
        }
    }

    /// Under another name if its own is taken. Says whether it is new here.
    pub(crate) fn add_preset(&mut self, preset: Preset) -> bool {
        let is_other = |name: &str| {
            let is_namesake = |own: &&Preset| own.name == name && own.options.system() == preset.options.system();
            self.presets.iter().find(is_namesake).is_some_and(|own| own.options != preset.options)
        };
        let preset = Preset { name: free_name(&preset.name, is_other), options: preset.options.clone() };
        let is_new = !self.presets.contains(&preset);
        self.presets.extend(is_new.then_some(preset));
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::piquet;
    use crate::testing::store::MemoryStore;

    fn divisor(divisor: u8) -> Options {
        Options::Piquet(piquet::Options { divisor, ..Default::default() })
    }

    #[test]
    fn an_added_set_overwrites_nothing_and_has_a_name_of_its_own() {
        let mut settings = Settings::default();
        for number in [5, 6, 6] {
            settings.use_if_untouched(&divisor(number));
            settings.add_preset(Preset { name: "Club".into(), options: divisor(number) });
        }
        let names: Vec<&str> = settings.presets.iter().map(|preset| preset.name.as_str()).collect();
        assert_eq!((settings.options(System::Piquet), names), (divisor(5), vec!["Club", "Club (2)"]));
    }

    #[test]
    fn settings_that_cannot_be_read_are_not_lost() {
        let store = MemoryStore::new();
        store.plant(&settings_key(), r#"{"format":99}"#);
        Settings::default().save(&store).unwrap();
        assert_eq!(Settings::load(&store), Err(LoadError::Newer));
        store.plant(&settings_key(), "{oops");
        Settings::default().save(&store).unwrap();
        assert_eq!(store.get("sandtable:settings:damaged").as_deref(), Some(r#""{oops""#));
        assert_eq!(Settings::load(&store), Ok(Settings::default()));
    }
}
