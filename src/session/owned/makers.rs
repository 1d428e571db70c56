//! Battle makers: the player's own, and those that come with the app.

use super::drafts::is_a_large_cut;
use crate::rules::journal::{Journal, Page};
use crate::rules::maker::{self, Maker};
use crate::rules::name::{Name, as_typed};
use crate::rules::saving::BelongingId;
use crate::rules::system::{Belonging, Game, Options};
use crate::save::library::{GameId, MakerSummary};
use crate::save::saved_game::SavedGame;
use crate::save::settings::Item;
use crate::session::Session;

impl Session {
    /// The player's own come first.
    pub(crate) fn makers(&self) -> impl Iterator<Item = &Maker> {
        self.settings().belongings.makers().chain(&self.shipped)
    }

    pub(crate) fn maker(&self, id: BelongingId) -> Option<&Maker> {
        self.makers().find(|maker| maker.id == id)
    }

    pub(crate) fn own_maker(&self, id: BelongingId) -> Option<&Maker> {
        self.settings().belongings.makers().find(|maker| maker.id == id)
    }

    /// The player's own makers, as Home lists them. No text is parsed.
    pub(crate) fn own_makers_on_home(&self) -> Vec<(BelongingId, Name, MakerSummary)> {
        let makers = self.settings().belongings.makers();
        makers.map(|maker| (maker.id, maker.name.clone(), self.library.maker_summary(maker.id))).collect()
    }

    /// What a roll of it from Home starts from.
    pub(crate) fn maker_options(&self, id: BelongingId) -> Option<Options> {
        Some(self.settings().options_from(maker::Options::of(self.maker(id)?.clone()).into()))
    }

    /// A game that was rolled to try a maker becomes the open one.
    pub(crate) fn keep_sample(&mut self, game: Game, page: Page) -> Option<GameId> {
        let name = self.numbered_name(&as_typed(game.options().title()))?;
        let open = self.library.add(SavedGame::new(name, game, Journal { pages: vec![page] }));
        Some(self.hold(open))
    }

    pub(crate) fn start_maker(&mut self, text: &str) -> Option<BelongingId> {
        self.keep(Belonging::Maker(Maker::new(BelongingId::default(), text)))
    }

    /// As one of the player's own, to change.
    pub(crate) fn copy_maker(&mut self, original: &Maker) -> Option<BelongingId> {
        let name = self.settings().names().marked(&as_typed(&original.name), "copy");
        self.keep(Belonging::Maker(original.clone()).known_as(original.id, name.into()))
    }

    /// Saves an edit whatever its faults, unless it takes the text past its limit.
    pub(crate) fn save_maker(&mut self, maker: Maker) {
        let Some(old) = self.own_maker(maker.id).filter(|old| **old != maker).cloned() else { return };
        let is_cut = is_a_large_cut(old.text(), maker.text());
        // One that an earlier release stored past the limit can be cut down by steps.
        if maker.text().len() < old.text().len() && maker::check_text_length(old.text()).is_err() {
            self.library.put(Item::Belonging(Belonging::Maker(maker)));
        } else if !self.set_belonging(Belonging::Maker(maker)) {
            return;
        }
        if is_cut {
            self.discard(Item::Belonging(Belonging::Maker(old)));
        }
    }

    /// This device's version of the open game's maker, if it has one.
    pub(crate) fn maker_of_open_game(&self) -> Option<&Maker> {
        let maker = self.game()?.maker()?;
        self.maker(maker.id).or_else(|| self.makers().find(|own| own.text() == maker.text()))
    }

    /// The maker of the open game, if this device does not have it.
    pub(crate) fn maker_from_elsewhere(&self) -> Option<&Maker> {
        self.game()?.maker().filter(|_| self.maker_of_open_game().is_none())
    }
}
