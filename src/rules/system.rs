//! The list of systems, and the options that each is rolled with.

use super::collection::{Collection, Model};
use super::error::CheckResult;
use super::geometry::Rect;
use super::options::SidesAndTable;
use super::rulebook::Rulebook;
use super::side::{Colour, Sides};
use super::{belle_epoque, piquet, three_table};
use serde::{Deserialize, Serialize};

terms! {
    enum System { ThreeTable: "Three Table Battle", BelleEpoque: "Belle Epoque", Piquet: "Piquet" }
}

/// What can be said of a system before any game of it is rolled.
pub(crate) struct Profile {
    /// Its name in routes and on the command line.
    pub(crate) slug: &'static str,
    pub(crate) sides: Sides<&'static str>,
    pub(crate) colours: Sides<Colour>,
    /// The table that it assumes, in inches.
    pub(crate) table: Rect,
    /// What a collection can run short of.
    pub(crate) figures: &'static [Model],
    pub(crate) terrain: &'static [Model],
    pub(crate) rulebook: Rulebook,
}

impl System {
    pub(crate) fn profile(self) -> &'static Profile {
        match self {
            System::ThreeTable => &three_table::PROFILE,
            System::BelleEpoque => &belle_epoque::PROFILE,
            System::Piquet => &piquet::PROFILE,
        }
    }

    pub(crate) fn from_slug(slug: &str) -> Option<System> {
        System::ALL.into_iter().find(|system| system.profile().slug == slug)
    }

    pub(crate) fn sides(self) -> Sides<&'static str> {
        self.profile().sides
    }

    pub(crate) fn colours(self) -> Sides<Colour> {
        self.profile().colours
    }

    pub(crate) fn default_options(self) -> Options {
        match self {
            System::ThreeTable => Options::ThreeTable(Default::default()),
            System::BelleEpoque => Options::BelleEpoque(Default::default()),
            System::Piquet => Options::Piquet(Default::default()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Options {
    ThreeTable(three_table::Options),
    BelleEpoque(belle_epoque::Options),
    Piquet(piquet::Options),
}

/// One system's options.
pub(crate) trait OwnOptions: Default {
    const SYSTEM: System;

    fn wrapped(self) -> Options;
    /// Its defaults, if `options` are another system's.
    fn out_of(options: Options) -> Self;
}

macro_rules! own_options {
    ($($module:ident $variant:ident),+) => {$(
        impl OwnOptions for $module::Options {
            const SYSTEM: System = System::$variant;

            fn wrapped(self) -> Options {
                Options::$variant(self)
            }

            fn out_of(options: Options) -> Self {
                if let Options::$variant(own) = options { own } else { Self::default() }
            }
        }
    )+};
}

own_options!(three_table ThreeTable, belle_epoque BelleEpoque, piquet Piquet);

impl Options {
    pub(crate) fn system(&self) -> System {
        match self {
            Options::ThreeTable(_) => System::ThreeTable,
            Options::BelleEpoque(_) => System::BelleEpoque,
            Options::Piquet(_) => System::Piquet,
        }
    }

    /// The parts that are one player's, where the rest may be a club's.
    pub(crate) fn own(&mut self) -> (&mut SidesAndTable, &mut Collection) {
        match self {
            Options::ThreeTable(options) => (&mut options.sides_and_table, &mut options.collection),
            Options::BelleEpoque(options) => (&mut options.sides_and_table, &mut options.collection),
            Options::Piquet(options) => (&mut options.sides_and_table, &mut options.collection),
        }
    }

    /// Without a player's names, table or collection.
    pub(crate) fn for_a_club(mut self) -> Options {
        let (sides_and_table, collection) = self.own();
        (*sides_and_table, *collection) = Default::default();
        self
    }

    /// With the player's own names, table and collection from `other`, unless it has some itself.
    pub(crate) fn or_own(mut self, mut other: Options) -> Options {
        let ((sides_and_table, collection), (other_personal, other_collection)) = (self.own(), other.own());
        if (&*sides_and_table, &*collection) == (&SidesAndTable::default(), &Collection::default()) {
            std::mem::swap(sides_and_table, other_personal);
            std::mem::swap(collection, other_collection);
        }
        self
    }

    /// Each switch that is on and each stand-in that is edited, in a sentence.
    pub(crate) fn house_rules(&self) -> Vec<String> {
        let (switches, edited): (Vec<&str>, &[(bool, &str)]) = match self {
            Options::ThreeTable(it) => (it.switches.iter().map(|switch| switch.name()).collect(), &[]),
            Options::BelleEpoque(it) => (
                it.switches.iter().map(|switch| switch.name()).collect(),
                &[
                    (it.reserves != Default::default(), "reserve rolls"),
                    (it.strength.is_some(), "strength points"),
                    (it.tiles.is_some(), "tiles"),
                    (it.cards.is_some(), "chance cards"),
                ],
            ),
            Options::Piquet(it) => (
                it.switches.iter().map(|switch| switch.name()).collect(),
                &[
                    (it.bead_bands.is_some(), "bead rolls"),
                    (it.acad_deck.is_some(), "ACAD cards"),
                    (it.sequence_deck.is_some(), "sequence decks"),
                    (!it.shifts.is_empty(), "modifier tables"),
                ],
            ),
        };
        let edited = edited
            .iter()
            .filter(|(edited, _)| *edited)
            .map(|(_, what)| format!("The {what} are the players’ own, and differ from those below."));
        switches.into_iter().map(String::from).chain(edited).collect()
    }

    pub(crate) fn check(&self) -> CheckResult {
        match self {
            Options::ThreeTable(options) => options.sides_and_table.check(),
            Options::BelleEpoque(options) => options.check(),
            Options::Piquet(options) => options.check(),
        }
    }
}
