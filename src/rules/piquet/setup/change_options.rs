//! What follows when the players change the options of a game that is already rolled.

use super::edit::Part;
use crate::rules::dice::{Stage, Umpire};
use crate::rules::error::{CommandResult, require};
use crate::rules::piquet::PiquetGame;
use crate::rules::piquet::options::{Options, Switch};
use crate::rules::scenario::{Lockable, Scenario};
use crate::rules::side::Side;

impl PiquetGame {
    pub(crate) fn change_options(&mut self, options: Options, umpire: &mut Umpire) -> CommandResult {
        let is_allowed = self.is_untouched() || self.options.with_play_options_of(&options) == options;
        require(is_allowed, "Set-up has begun, so that option is settled.")?;
        let may_set = |switch| !self.battle.has_begun() || options.has(switch) == self.options.has(switch);
        require(may_set(Switch::SettleAtEnd), "Play has begun, so when objectives pay is settled.")?;
        require(may_set(Switch::SecretBanks), "Play has begun, so whether the banks are secret is settled.")?;
        if options.own_cards != self.options.own_cards {
            self.use_own_cards(options.own_cards)?;
        }
        let keeps_the_deal = self.deal.reads_alike(&self.options.acad_deck(), &options.acad_deck());
        self.replace_options(options);
        if !keeps_the_deal {
            self.require_deal_unlocked()?;
            self.roll_part(Part::Deal, umpire.at_stage(Stage::SetUp))?;
        }
        Ok(())
    }

    /// Remembers where an army came from if that changes, so that it is raised afresh when it is next rolled.
    pub(crate) fn replace_options(&mut self, options: Options) {
        for side in Side::ALL {
            let source = self.raised_from[side].take().unwrap_or_else(|| self.options.origin(side));
            self.raised_from[side] = (source != options.origin(side)).then_some(source);
        }
        self.options = options;
    }

    pub(crate) fn use_own_cards(&mut self, own: bool) -> CommandResult {
        require(self.in_play().is_none_or(|play| play.awaited.is_none()), "Make the choice that is waiting first.")?;
        self.options.own_cards = own;
        if self.in_play().is_some() {
            self.shuffle();
        }
        Ok(())
    }

    pub(super) fn require_deal_unlocked(&self) -> CommandResult {
        require(!self.is_locked(Part::Deal), "Unlock the deal to change the armies or the ACAD deck.")
    }
}

impl Options {
    /// These, with as much of `other` as can change once set-up has begun.
    fn with_play_options_of(&self, other: &Options) -> Options {
        Options {
            switches: other.switches.clone(),
            bead_bands: other.bead_bands,
            shifts: other.shifts.clone(),
            own_modifiers: other.own_modifiers.clone(),
            own_cards: other.own_cards,
            beads_only: other.beads_only,
            sides_and_table: other.sides_and_table.clone(),
            collection: other.collection.clone(),
            ..self.clone()
        }
    }
}
