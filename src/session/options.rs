//! Whose settings are whose.
//!
//! | Thing | Belongs to | Changed by |
//! |---|---|---|
//! | House rules, sides, table, solo, secrecy | a game | [`Scope::Game`] |
//! | The options last used | a system | [`Scope::System`] |
//! | Collections, armies, named sets | the player | their own methods, and never a Reset or a Use |
//!
//! Each method that takes away something typed or arranged leaves it where it can be put back.

use super::CampaignEdit;
use super::Session;
use super::messages::Notice;
use crate::rules::geometry::{Length, TableSize};
use crate::rules::options::SidesAndTable;
use crate::rules::saving::BelongingId;
use crate::rules::side::Side;
use crate::rules::system::{Belonging, Command, Options, Ruleset, System};
use crate::rules::terrain::MapId;
use crate::save::library::Effort;
use crate::save::settings::{Item, Preset};

/// Whose options are meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scope {
    /// The open game's own.
    Game,
    /// Those that a roll from Home starts from.
    System(System),
    /// The same for one battle maker.
    Maker(BelongingId),
    /// A campaign's, or those of its place with this index.
    Campaign(BelongingId, Option<usize>),
}

impl Scope {
    /// The options that a roll from Home of this system or maker starts from.
    pub(crate) fn of(Ruleset { system, maker }: Ruleset) -> Scope {
        maker.map_or(Scope::System(system), Scope::Maker)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dimension {
    Width,
    Depth,
}

impl Session {
    /// As the next roll would use them, so with the player's belongings. Nothing if no game is open to have any.
    pub(crate) fn options(&self, scope: Scope) -> Option<Options> {
        match scope {
            Scope::Game => Some(self.game()?.options().with_belongings(&self.settings().belongings)),
            Scope::System(system) => Some(self.settings().options(system)),
            Scope::Maker(id) => self.maker_options(id),
            Scope::Campaign(id, place) => {
                Some(self.campaign(id)?.options_at(place).clone().with_belongings(&self.settings().belongings))
            }
        }
    }

    /// Says whether they were taken. The collection and armies in them are only copies, and change nothing.
    pub(crate) fn set_options(&mut self, scope: Scope, options: Options) -> bool {
        let options = options.with_belongings(&self.settings().belongings);
        match scope {
            _ if self.options(scope).as_ref() == Some(&options) => true,
            Scope::Game => self.send(Command::SetOptions(options.into())),
            Scope::System(_) | Scope::Maker(_) => self.set_item(Item::of_options(options)),
            Scope::Campaign(id, place) => self.change_campaign(id, CampaignEdit::SetUp, |campaign| {
                campaign.set_options(place, options);
                Ok(())
            }),
        }
    }

    /// The same for a change that removes, resets or replaces something. The old options go to the trash.
    pub(crate) fn replace_options(&mut self, scope: Scope, options: Options) -> bool {
        let Some(mut old) = self.options(scope) else { return false };
        let is_taken = self.set_options(scope, options);
        let Some(new) = self.options(scope).filter(|new| is_taken && *new != old) else { return is_taken };
        // Sides and a table that stayed are left out, so that putting the rest back does not change them.
        if old.shared().sides_and_table() == new.shared().sides_and_table() {
            *old.shared_mut().sides_and_table_mut() = SidesAndTable::default();
        }
        if old != old.usual().with_belongings(&self.settings().belongings) {
            self.discard(Item::of_options(old));
        }
        is_taken
    }

    /// A game takes these at any point of play.
    pub(crate) fn set_sides_and_table(&mut self, scope: Scope, sides_and_table: SidesAndTable) {
        let Some(mut options) = self.options(scope) else { return };
        if self.or_warn(options.require_distinct_names(&sides_and_table)).is_none() {
            return;
        }
        if scope == Scope::Game {
            self.send(Command::SetSidesAndTable(sides_and_table.into()));
        } else {
            *options.shared_mut().sides_and_table_mut() = sides_and_table;
            self.set_options(scope, options);
        }
    }

    /// A length in the other system of measure changes the table over to that.
    pub(crate) fn set_table_length(&mut self, scope: Scope, dimension: Dimension, typed: &str) {
        let Some(options) = self.options(scope) else { return };
        let (mut own, now) = (options.shared().sides_and_table().clone(), options.ruler().size);
        let Some(Length { amount, metric }) = self.or_warn(Length::read(typed, now.metric)) else { return };
        let (table, whole) = (now.measured_in(metric), amount.round());
        own.table = Some(match dimension {
            Dimension::Width => table.with_width(whole as u16),
            Dimension::Depth => TableSize { depth: whole as u16, ..table },
        });
        let length = own.ruler(options.system().profile().table).say(whole);
        self.clear_messages();
        self.set_sides_and_table(scope, own);
        if self.alert.is_none() && (whole - amount).abs() > 0.01 {
            self.notify(Notice::Rounded { length });
        }
    }

    pub(crate) fn reset_house_rules(&mut self, scope: Scope) {
        if let Some(old) = self.options(scope) {
            self.replace_options(scope, old.usual().replacing(&old));
        }
    }

    /// A game that is rolled raises that side at once.
    pub(crate) fn pick_army(&mut self, scope: Scope, side: Side, id: Option<BelongingId>) {
        let army = id.and_then(|id| self.settings().belongings.army(id)).cloned();
        if scope == Scope::Game {
            self.send(Command::FieldArmy { side, army: army.map(Box::new) });
        } else if let Some(mut options) = self.options(scope) {
            options.shared_mut().picks_mut().armies[side] = army;
            self.set_options(scope, options);
        }
    }

    /// A game that is rolled lays it at once.
    pub(crate) fn pick_table(&mut self, scope: Scope, map: MapId, id: Option<BelongingId>) {
        let table = id.and_then(|id| self.settings().belongings.table(id)).cloned();
        match (scope, self.options(scope)) {
            (Scope::Game, _) => {
                table.into_iter().for_each(|it| _ = self.send(Command::LayTable { map, table: it.into() }))
            }
            (_, Some(mut options)) => {
                options.shared_mut().picks_mut().set_table(map, table);
                self.set_options(scope, options);
            }
            (_, None) => {}
        }
    }

    pub(crate) fn presets(&self, system: System) -> impl Iterator<Item = &Preset> {
        self.settings().presets.iter().filter(move |preset| preset.options.system() == system)
    }

    pub(crate) fn keep_preset(&mut self, scope: Scope, name: String) {
        let Some(options) = self.options(scope).filter(|_| !name.is_empty()) else { return };
        self.add_preset(Preset { name, options });
    }

    pub(super) fn add_preset(&mut self, preset: Preset) {
        self.library.refresh_items();
        self.set_item(Item::Preset(self.settings().under_a_free_name(preset)));
    }

    pub(crate) fn use_preset(&mut self, scope: Scope, preset: &Preset) {
        let Some(old) = self.options(scope) else { return };
        if self.replace_options(scope, preset.options.clone().replacing(&old)) {
            self.notify(Notice::OptionsInUse);
        }
    }

    pub(crate) fn forget_preset(&mut self, preset: &Preset) {
        if self.settings().presets.contains(preset) {
            let preset = Item::Preset(preset.clone());
            self.clear_messages();
            self.library.remove(&preset.key());
            self.discard(preset);
            self.library.save_unsaved(Effort::MakeRoom);
        }
    }

    /// What a set has a copy of that the player lacks. Using the set leaves these, and he can take each apart.
    pub(crate) fn other_belongings_in(&self, preset: &Preset) -> Vec<Belonging> {
        let mut belongings = preset.options.belongings();
        let own = &self.settings().belongings;
        belongings.retain(|copy| copy.id().map_or(!own.all().contains(copy), |id| own.get(id).is_none()));
        belongings
    }
}
