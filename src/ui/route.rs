//! Where in the app the player is. Routes live in the address's fragment, since a static host has no fallback page.

use crate::rules::saving::BelongingId;
use crate::rules::system::System;
use crate::save::library::GameId;

/// One of a game's screens.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tab {
    /// The scenario, the dashboard or the result, as the battle has got to.
    Battle,
    Map,
    Forces,
    Journal,
    Rules,
    Options,
    Lay,
    Draw,
    Print,
    CutOuts,
    Sheet,
}

/// Each tab with its part of the address.
const TABS: [(Tab, &str); 11] = [
    (Tab::Battle, ""),
    (Tab::Map, "map"),
    (Tab::Forces, "forces"),
    (Tab::Journal, "journal"),
    (Tab::Rules, "rules"),
    (Tab::Options, "options"),
    (Tab::Lay, "lay"),
    (Tab::Draw, "draw"),
    (Tab::Print, "print"),
    (Tab::CutOuts, "cut-outs"),
    (Tab::Sheet, "sheet"),
];

/// One of a battle maker's pages.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MakerTab {
    Workshop,
    Options,
    Rules,
    CutOuts,
}

const MAKER_TABS: [(MakerTab, &str); 4] = [
    (MakerTab::Workshop, "edit"),
    (MakerTab::Options, "options"),
    (MakerTab::Rules, "rules"),
    (MakerTab::CutOuts, "cut-outs"),
];

/// One of a campaign's pages.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CampaignTab {
    Now,
    Armies,
    Battles,
    SetUp,
    /// Its own options, or those of the place with this index.
    Options(Option<usize>),
}

const CAMPAIGN_TABS: [(CampaignTab, &str); 5] = [
    (CampaignTab::Now, ""),
    (CampaignTab::Armies, "armies"),
    (CampaignTab::Battles, "battles"),
    (CampaignTab::SetUp, "edit"),
    (CampaignTab::Options(None), "options"),
];

fn slug_of<T: PartialEq>(tabs: &[(T, &'static str)], tab: T) -> &'static str {
    tabs.iter().find(|(other, _)| *other == tab).map_or("", |(_, slug)| slug)
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Route {
    Home,
    Settings,
    Calculators,
    Tables,
    Armies,
    Army(BelongingId),
    NewMaker,
    Maker(BelongingId, MakerTab),
    Campaigns,
    Campaign(BelongingId, CampaignTab),
    Options(System),
    Rules(System),
    /// Tiles and cards to print and cut out.
    CutOuts(System),
    /// A reference sheet to print.
    Sheet(System),
    Game(GameId, Tab),
}

impl Route {
    pub(crate) fn parse(fragment: &str) -> Option<Route> {
        let mut parts = fragment.trim_start_matches(['#', '/']).split('/');
        let [first, second, third] = [(); 3].map(|()| parts.next().unwrap_or(""));
        Some(match first {
            "" => Route::Home,
            "settings" => Route::Settings,
            "armies" if second.is_empty() => Route::Armies,
            "armies" => Route::Army(BelongingId(second.parse().ok()?)),
            "makers" if second == "new" => Route::NewMaker,
            "makers" => {
                Route::Maker(BelongingId(second.parse().ok()?), MAKER_TABS.iter().find(|(_, slug)| *slug == third)?.0)
            }
            "campaigns" if second.is_empty() => Route::Campaigns,
            "campaigns" => {
                let named = CAMPAIGN_TABS.iter().find(|(_, slug)| *slug == third).map(|(tab, _)| *tab);
                let of_a_place = || Some(CampaignTab::Options(Some(third.parse::<usize>().ok()?.checked_sub(1)?)));
                Route::Campaign(BelongingId(second.parse().ok()?), named.or_else(of_a_place)?)
            }
            "tables" => Route::Tables,
            "calculators" => Route::Calculators,
            "options" => Route::Options(System::from_slug(second)?),
            "rules" => Route::Rules(System::from_slug(second)?),
            "cut-outs" => Route::CutOuts(System::from_slug(second)?),
            "sheet" => Route::Sheet(System::from_slug(second)?),
            "game" => Route::Game(GameId(second.parse().ok()?), TABS.iter().find(|(_, slug)| *slug == third)?.0),
            _ => return None,
        })
    }

    pub(crate) fn fragment(self) -> String {
        match self {
            Route::Home => "#/".into(),
            Route::Settings => "#/settings".into(),
            Route::Tables => "#/tables".into(),
            Route::Armies => "#/armies".into(),
            Route::Army(BelongingId(id)) => format!("#/armies/{id}"),
            Route::NewMaker => "#/makers/new".into(),
            Route::Maker(BelongingId(id), tab) => format!("#/makers/{id}/{}", slug_of(&MAKER_TABS, tab)),
            Route::Campaigns => "#/campaigns".into(),
            Route::Campaign(BelongingId(id), CampaignTab::Now) => format!("#/campaigns/{id}"),
            Route::Campaign(BelongingId(id), CampaignTab::Options(Some(place))) => {
                format!("#/campaigns/{id}/{}", place + 1)
            }
            Route::Campaign(BelongingId(id), tab) => format!("#/campaigns/{id}/{}", slug_of(&CAMPAIGN_TABS, tab)),
            Route::Calculators => "#/calculators".into(),
            Route::Options(system) => format!("#/options/{}", system.profile().slug),
            Route::Rules(system) => format!("#/rules/{}", system.profile().slug),
            Route::CutOuts(system) => format!("#/cut-outs/{}", system.profile().slug),
            Route::Sheet(system) => format!("#/sheet/{}", system.profile().slug),
            Route::Game(id, Tab::Battle) => format!("#/game/{id}"),
            Route::Game(id, tab) => format!("#/game/{id}/{}", slug_of(&TABS, tab)),
        }
    }

    /// The same for all of one game's screens.
    pub(crate) fn page(self) -> Route {
        match self {
            Route::Game(id, _) => Route::Game(id, Tab::Battle),
            other => other,
        }
    }
}
