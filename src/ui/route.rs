//! Where in the app the player is. Routes live in the address's fragment, since a static host has no fallback page.

use crate::rules::system::System;
use crate::save::library::GameId;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tab {
    Map,
    Forces,
    Journal,
    Rules,
    Options,
    Print,
    CutOuts,
}

const TABS: [(Tab, &str); 7] = [
    (Tab::Map, ""),
    (Tab::Forces, "forces"),
    (Tab::Journal, "journal"),
    (Tab::Rules, "rules"),
    (Tab::Options, "options"),
    (Tab::Print, "print"),
    (Tab::CutOuts, "cut-outs"),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Route {
    Home,
    Settings,
    Calculators,
    Options(System),
    Rules(System),
    /// Tiles and cards to print and cut out.
    CutOuts(System),
    Game(GameId, Tab),
}

impl Route {
    pub(super) fn parse(fragment: &str) -> Option<Route> {
        let mut parts = fragment.trim_start_matches(['#', '/']).split('/');
        let [first, second, third] = [(); 3].map(|()| parts.next().unwrap_or(""));
        Some(match first {
            "" => Route::Home,
            "settings" => Route::Settings,
            "calculators" => Route::Calculators,
            "options" => Route::Options(System::from_slug(second)?),
            "rules" => Route::Rules(System::from_slug(second)?),
            "cut-outs" => Route::CutOuts(System::from_slug(second)?),
            "game" => Route::Game(GameId(second.parse().ok()?), TABS.iter().find(|(_, slug)| *slug == third)?.0),
            _ => return None,
        })
    }

    pub(super) fn fragment(self) -> String {
        let (page, system) = match self {
            Route::Home => return "#/".into(),
            Route::Settings => return "#/settings".into(),
            Route::Calculators => return "#/calculators".into(),
            Route::Game(id, tab) => {
                return format!("#/game/{id}/{}", TABS[tab as usize].1).trim_end_matches('/').into();
            }
            Route::Options(system) => ("options", system),
            Route::Rules(system) => ("rules", system),
            Route::CutOuts(system) => ("cut-outs", system),
        };
        format!("#/{page}/{}", system.profile().slug)
    }
}
