//! Games and settings coming in and going out, as files and links.

use super::Session;
use super::messages::{Alert, Notice};
use super::options::Scope;
use crate::rules::options::{Belonging, Belongings};
use crate::rules::side::Side;
use crate::save::error::Medium;
use crate::save::library::{GameId, Work};
use crate::save::settings::Preset;
use crate::save::sharing::file::{Export, Import};
use crate::save::sharing::shared_game::SharedGame;
use crate::save::sharing::{file, link};
use itertools::Itertools;

/// A JSON file for the browser to hand to the player.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Download {
    pub(crate) name: String,
    pub(crate) json: String,
}

impl Download {
    fn new(name: &str, json: String) -> Download {
        Download { name: file_name(name, "json"), json }
    }

    pub(crate) fn of_game(game: &SharedGame) -> Download {
        Download::new(&game.name, Export::new(vec![game.clone()], Vec::new()).indented())
    }
}

/// A name that any file system takes.
pub(crate) fn file_name(name: &str, extension: &str) -> String {
    let options = sanitise_file_name::Options {
        replace_with: Some(' '),
        reserve_extra: extension.len() + 1,
        six_measures_of_barley: "sandtable", // The crate's name for what stands in for an empty name.
        ..Default::default()
    };
    let stem = sanitise_file_name::sanitise_with_options(name, &options).split_whitespace().join("-");
    format!("{stem}.{extension}")
}

/// What an import came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Imported {
    /// The file held one game, which is now the open one.
    Game(GameId),
    /// It held several, or none.
    Other,
}

impl Session {
    /// The open game as it would be handed over: whole, or as one side's briefing. A briefing is only ever itself.
    pub(crate) fn shared(&self, briefing: Option<Side>) -> Option<SharedGame> {
        let saved = self.saved()?;
        Some(
            briefing
                .filter(|_| self.can_play())
                .map_or_else(|| SharedGame::whole(saved), |side| SharedGame::briefing(saved, side)),
        )
    }

    pub(crate) fn export_house_rules(&self, scope: Scope) -> Option<Download> {
        let options = self.options(scope)?.for_a_club();
        let name = format!("{} house rules", options.system());
        Some(Download::new(&name, Export::new(Vec::new(), vec![Preset { name: name.clone(), options }]).indented()))
    }

    /// A game that cannot be opened, just as it is stored.
    pub(crate) fn export_raw(&self, id: GameId) -> Download {
        Download::new(&format!("sandtable-save-{id}"), self.library.raw(id))
    }

    /// It is not indented, which would make it several times as large.
    pub(crate) fn export_everything(&mut self) -> Option<Download> {
        let listed = self.library.list();
        let games: Vec<_> =
            listed.iter().filter_map(|game| Some(SharedGame::whole(&self.look_at(game.id).ok()?))).collect();
        let left_out = listed.len() - games.len();
        let export = Export::new(games, self.settings.presets_for_a_backup("From a backup"))
            .with_belongings(self.settings.belongings.clone());
        if export.is_empty() {
            self.warn(Alert::NothingToBackUp);
            return None;
        }
        self.alert = (left_out > 0).then_some(Alert::BackupLeavesOut { games: left_out });
        Some(Download::new("Sandtable backup", export.one_line() + "\n"))
    }

    /// Adds what a file's text holds, and overwrites nothing.
    pub(crate) fn import(&mut self, text: &str) -> Option<Imported> {
        let import = file::read(text).map_err(|error| Alert::CannotOpen { medium: Medium::File, error });
        let Import { games, presets, belongings } = self.or_warn(import)?;
        self.clear_messages();
        let (game_count, preset_count) = (games.len(), presets.len());
        let set_aside = self.import_settings(presets, &belongings);
        let last = games.into_iter().map(|saved| self.library.add(saved)).last();
        self.notice = (game_count != 1 || set_aside > 0).then_some(Notice::Imported {
            games: game_count,
            presets: preset_count,
            set_aside,
        });
        self.list_games();
        Some(last.filter(|_| game_count == 1).map_or(Imported::Other, |open| Imported::Game(self.hold(open))))
    }

    /// A belonging whose place is taken goes to the trash, where it can be swapped in. Gives how many did.
    fn import_settings(&mut self, presets: Vec<Preset>, belongings: &Belongings) -> usize {
        if presets.is_empty() && belongings.all().is_empty() {
            return 0;
        }
        // A backup of format 1 has its collections and rosters only inside its presets.
        let offered: Vec<Belonging> = match belongings.all() {
            [] => presets.iter().flat_map(|preset| preset.options.belongings()).collect(),
            own => own.to_vec(),
        };
        self.change_settings(|settings| {
            offered.into_iter().for_each(|belonging| settings.belongings.put_if_vacant(belonging));
            presets.into_iter().for_each(|preset| settings.adopt(preset));
        });
        let own = self.settings.belongings.all();
        let set_aside: Vec<_> = belongings.all().iter().filter(|belonging| !own.contains(belonging)).collect();
        for &belonging in &set_aside {
            self.library.discard(Work::Belonging(belonging.clone()));
        }
        set_aside.len()
    }

    /// Finds a link in an address or a pasted message, makes its game the open one, and gives its id.
    pub(crate) fn open_link(&mut self, text: &str) -> Option<GameId> {
        let read = link::read(text).map_err(|error| Alert::CannotOpen { medium: Medium::Link, error });
        let (saved, checksum) = self.or_warn(read)?;
        let open = self.library.add_linked(saved, checksum);
        Some(self.hold(open))
    }
}
