//! Games and house rules coming in and going out, as files and links.

use super::route::Route;
use super::state::State;
use crate::browser::device;
use crate::rules::words::count;
use crate::save::error::LoadError;
use crate::save::settings::Preset;
use crate::save::sharing::file::{self, Export};
use crate::save::sharing::link;
use crate::save::sharing::shared_game::SharedGame;

/// A name that any file system takes.
pub(super) fn file_name(name: &str, ending: &str) -> String {
    let safe = |letter: char| {
        if letter.is_ascii_alphanumeric() || ('\u{c0}'..'\u{2000}').contains(&letter) { letter } else { '-' }
    };
    let name: String = name.chars().map(safe).collect();
    let words: Vec<&str> = name.split('-').filter(|word| !word.is_empty()).collect();
    format!("{}.{ending}", if words.is_empty() { "sandtable".into() } else { words.join("-") })
}

fn download(name: &str, games: Vec<SharedGame>, presets: Vec<Preset>) {
    device::download(&file_name(name, "json"), "application/json", &Export::new(games, presets).readable());
}

pub(super) fn export(game: &SharedGame) {
    download(&game.name, vec![game.clone()], Vec::new());
}

pub(super) fn export_preset(preset: Preset) {
    download(&preset.name.clone(), Vec::new(), vec![preset]);
}

impl State {
    pub(super) fn export_everything(&mut self) {
        let listed = self.library.list();
        let games: Vec<SharedGame> =
            listed.iter().filter_map(|(id, _)| Some(SharedGame::whole(&self.library.open(*id).ok()?.saved))).collect();
        let (left_out, presets) = (listed.len() - games.len(), self.settings.backup("From a backup"));
        if games.is_empty() && presets.is_empty() {
            self.alert = Some("There is nothing to back up yet.".into());
            return;
        }
        download("Sandtable backup", games, presets);
        let unreadable = format!(
            "The backup leaves out {} that cannot be opened. Download each from its ⋯ button on Home.",
            count(left_out, "game")
        );
        self.alert = (left_out > 0).then_some(unreadable);
    }

    /// Adds what a file holds, and overwrites nothing. A lone game is opened.
    pub(super) fn import(&mut self, bytes: Option<&[u8]>) {
        let import = match bytes.map_or(Err(LoadError::FileTooLarge), file::read) {
            Ok(import) => import,
            Err(error) => return self.alert = Some(error.explain("file")),
        };
        let news = format!(
            "Imported {} and {} of options",
            count(import.games.len(), "game"),
            count(import.presets.len(), "set")
        );
        if !import.presets.is_empty() {
            self.change_settings(&|settings| import.presets.iter().for_each(|preset| settings.adopt(preset.clone())));
        }
        let (mut added, mut last) = (0, None);
        for saved in import.games {
            (added, last) = (added + 1, Some(self.library.add(saved)));
        }
        match last.filter(|_| added == 1) {
            Some(open) => self.enter(open, false),
            None => {
                self.go(Route::Home, self.route == Route::Home);
                self.toast = Some(news);
            }
        }
    }

    pub(super) fn open_link(&mut self, text: &str, replace: bool) {
        match link::read(text) {
            Ok((saved, checksum)) => {
                let open = self.library.add_linked(saved, checksum);
                self.enter(open, replace);
            }
            Err(error) => self.alert = Some(error.explain("link")),
        }
    }
}
