//! Games and settings coming in and going out, as files and links.

use super::Session;
use super::messages::{Alert, Notice};
use super::options::Scope;
use crate::rules::name::as_typed;
use crate::rules::options::{Belonging, BelongingId};
use crate::rules::side::Side;
use crate::save::error::Medium;
use crate::save::library::{Additions, GameId, OpenGame, Work};
use crate::save::settings::{FROM_A_BACKUP, Preset};
use crate::save::sharing::file::{Export, Import};
use crate::save::sharing::link::Linked;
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

    pub(crate) fn of_belonging(belonging: &Belonging) -> Download {
        let name = belonging.id_and_name().map_or("", |(_, name)| name);
        Download::new(name, Export::of_belonging(belonging.clone()).indented())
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
    let stem = sanitise_file_name::sanitise_with_options(&as_typed(name), &options).split_whitespace().join("-");
    format!("{stem}.{extension}")
}

/// What a file or a link came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Imported {
    /// It held one game, which is now the open one.
    Game(GameId),
    /// It held one army, table or maker, and nothing else.
    Belonging(BelongingId),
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
        let dated = |open: OpenGame| {
            let mut shared = SharedGame::whole(&open.saved);
            shared.updated = Some(open.updated());
            shared
        };
        let (games, left_out): (Vec<_>, Vec<_>) = self.library.open_each().map_ok(dated).partition_result();
        let export = Export::backup(games, &self.settings);
        if export.is_empty() {
            self.warn(Alert::NothingToBackUp);
            return None;
        }
        self.alert = (!left_out.is_empty()).then_some(Alert::BackupLeavesOut { games: left_out.len() });
        Some(Download::new("Sandtable backup", export.one_line() + "\n"))
    }

    /// Adds what a file's text holds and this device does not. It overwrites nothing.
    pub(crate) fn import(&mut self, text: &str) -> Option<Imported> {
        let import = file::read(text).map_err(|error| Alert::CannotOpen { medium: Medium::File, error });
        let mut import = self.or_warn(import)?;
        self.clear_messages();
        let is_alone = import.games.is_empty() && import.presets.is_empty() && import.settings.is_none();
        if let [only] = import.belongings.all()
            && is_alone
            && import.damaged.is_empty()
            && only.id().is_some()
        {
            return self.receive(only.clone()).map(Imported::Belonging);
        }
        let named = |session: &Session| session.settings.belongings.all().iter().filter_map(Belonging::id).count();
        let (sets_before, named_before) = (self.settings.presets.len(), named(self));
        let set_aside = self.import_settings(&import);
        let Additions { added, already_here, unsaved } = self.library.add_all(std::mem::take(&mut import.games));
        let notice = Notice::Imported {
            games: added.len(),
            unsaved,
            already_here: already_here.len(),
            presets: self.settings.presets.len() - sets_before,
            belongings: named(self) - named_before,
            set_aside,
        };
        let lone_game = added.iter().chain(&already_here).exactly_one().ok().filter(|_| import.damaged.is_empty());
        let lone_game = lone_game.and_then(|&id| self.library.open(id).ok());
        if !import.damaged.is_empty() {
            self.warn(Alert::ImportedInPart { imported: notice.into(), damaged: import.damaged });
        } else if lone_game.is_none() || added.is_empty() || set_aside > 0 {
            self.notify(notice);
        }
        self.list_games();
        Some(lone_game.map_or(Imported::Other, |open| Imported::Game(self.hold(open))))
    }

    /// A collection whose place is taken goes to the trash, where it can be swapped in. Gives how many did.
    fn import_settings(&mut self, import: &Import) -> usize {
        let Import { presets, belongings, settings: backup, .. } = import;
        if presets.is_empty() && belongings.all().is_empty() && backup.is_none() {
            return 0;
        }
        // A club's house rules are one set alone. A backup of format 1 has what was in use as sets too, and has its
        // collections and rosters only inside them.
        let is_for_a_club = presets.len() == 1 && import.games.is_empty() && import.damaged.is_empty();
        let is_to_use = |preset: &&Preset| backup.is_none() && (is_for_a_club || preset.name == FROM_A_BACKUP);
        let in_sets = presets.iter().filter(is_to_use).flat_map(|preset| preset.options.belongings());
        let picked =
            presets.iter().filter(|_| backup.is_none()).flat_map(|it| it.options.shared().picks().belongings());
        let (named, collections): (Vec<_>, Vec<_>) = belongings.all().iter().partition(|it| it.id().is_some());
        named.into_iter().for_each(|belonging| _ = self.receive(belonging.clone()));
        let offered: Vec<Belonging> = collections.iter().copied().cloned().chain(in_sets).chain(picked).collect();
        self.change_settings(|settings| {
            offered.into_iter().for_each(|belonging| settings.adopt(belonging));
            presets.iter().filter(is_to_use).for_each(|preset| settings.use_if_untouched(&preset.options));
            presets.iter().for_each(|preset| _ = settings.add_preset(preset.clone()));
            backup.iter().for_each(|backup| settings.restore(backup.clone()));
        });
        let own = self.settings.belongings.all();
        let set_aside: Vec<_> = collections.into_iter().filter(|collection| !own.contains(collection)).collect();
        for &belonging in &set_aside {
            self.library.discard(Work::Belonging(belonging.clone()));
        }
        set_aside.len()
    }

    /// Finds a link in an address or a pasted message, and takes in what it holds. A link to a game that was opened
    /// before gives the game that it made then.
    pub(crate) fn open_link(&mut self, text: &str) -> Option<Imported> {
        let (saved, checksum) = match self.read_link(text)? {
            Linked::Game(saved, checksum) => (saved, checksum),
            Linked::Belonging(belonging) => return self.receive(belonging).map(Imported::Belonging),
        };
        let Some(earlier) = self.library.made_by_link(checksum) else {
            return self.open_link_afresh(text).map(Imported::Game);
        };
        if !earlier.saved.is_at_the_point_of(&saved) {
            self.notify(Notice::PlayedOn { link: text.into() });
        }
        Some(Imported::Game(self.hold(earlier)))
    }

    /// As a new game, just as it was sent.
    pub(crate) fn open_link_afresh(&mut self, text: &str) -> Option<GameId> {
        let Linked::Game(saved, checksum) = self.read_link(text)? else { return None };
        self.clear_notice();
        let open = self.library.add_linked(*saved, checksum);
        Some(self.hold(open))
    }

    fn read_link(&mut self, text: &str) -> Option<Linked> {
        self.or_warn(link::read(text).map_err(|error| Alert::CannotOpen { medium: Medium::Link, error }))
    }
}
