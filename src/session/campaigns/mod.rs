//! Campaigns: beginning one, taking a game's result into it, and rolling its next battle.

mod changing;
mod shipped;

pub(crate) use changing::CampaignEdit;
pub(super) use changing::CampaignHistory;
pub(crate) use shipped::{CampaignCard, SHIPPED_CAMPAIGNS};

use super::{Alert, Opponent, Session};
use crate::rules::name::{as_typed, with_ending};
use crate::rules::saving::BelongingId;
use crate::rules::system::campaign::Campaign;
use crate::rules::system::{Belonging, System};
use crate::save::error::Medium;
use crate::save::format::to_json;
use crate::save::library::{GameId, Summary};
use crate::save::saved_game::SavedGame;
use crate::save::settings::ItemKey;

impl Session {
    pub(crate) fn campaign(&self, id: BelongingId) -> Option<&Campaign> {
        self.settings().belongings.campaign(id)
    }

    /// For a campaign's screens. Says whether it is on this device.
    pub(crate) fn enter_campaign(&mut self, id: BelongingId) -> bool {
        self.leave_game();
        self.library.refresh_item(&ItemKey::Campaign(id));
        self.list_games();
        let is_here = self.campaign(id).is_some();
        if !is_here {
            self.warn(Alert::CampaignNotHere);
        }
        is_here
    }

    /// A ladder of invented places, for the player to make his own.
    pub(crate) fn new_campaign(&mut self) -> Option<BelongingId> {
        let options = self.settings().options(System::BUILT_IN[1]);
        let campaign = Campaign::new("My campaign".into(), self.new_seed(), options);
        self.keep(Belonging::Campaign(campaign.into()))
    }

    /// Keeps a copy of one of the player's campaigns, with no battle fought.
    pub(crate) fn start_campaign_afresh(&mut self, id: BelongingId) -> Option<BelongingId> {
        let campaign = self.campaign(id)?.clone();
        self.keep_afresh(&campaign, Opponent::Usual)
    }

    fn keep_afresh(&mut self, campaign: &Campaign, opponent: Opponent) -> Option<BelongingId> {
        let mut fresh = campaign.afresh(self.new_seed());
        fresh.set_options(None, opponent.set_in(fresh.options_at(None).clone()));
        self.keep(Belonging::Campaign(fresh.into()))
    }

    fn new_seed(&mut self) -> u32 {
        self.dice.face(u32::MAX)
    }

    /// Takes a finished game's result into its campaign, or begins one from it. Gives the campaign.
    ///
    /// A result that the campaign has already is left as it is there, unless the game has changed since.
    pub(crate) fn fight_on(&mut self, game: GameId) -> Option<BelongingId> {
        self.clear_messages();
        self.library.refresh_items();
        let saved =
            self.or_warn(self.look_at(game).map_err(|error| Alert::CannotOpen { medium: Medium::Save, error }))?;
        let Some((campaign, number)) = self.campaign_of(&saved) else {
            let begun = Campaign::after(saved.game(), origin_of(&saved), self.new_seed());
            let campaign = self.or_warn(begun)?;
            let id = self.keep(Belonging::Campaign(campaign.into()))?;
            self.clear_notice();
            self.settle_campaign(id);
            return Some(id);
        };
        let id = campaign.id;
        let edit = if number < campaign.log.len() { CampaignEdit::Correction } else { CampaignEdit::Result };
        let is_in = campaign.has_recorded(number, saved.game());
        (is_in || self.change_campaign(id, edit, |campaign| campaign.record(number, saved.game()))).then_some(id)
    }

    /// The campaign that a game is a battle of, and that battle's number. A campaign can be here twice, as a copy or
    /// from a backup. The one that is waiting for this battle then comes first, and next the one that is furthest on.
    pub(crate) fn campaign_of(&self, saved: &SavedGame) -> Option<(&Campaign, usize)> {
        let key = saved.game().campaign_battle().map(|battle| battle.key);
        let origin = saved.game().is_over().then(|| origin_of(saved));
        let number_in = |campaign: &Campaign| match key {
            Some(key) if key.campaign == campaign.seed => Some(key.number),
            _ => (origin.is_some() && campaign.origin == origin).then_some(0),
        };
        let all = self.settings().belongings.campaigns().filter_map(|campaign| Some((campaign, number_in(campaign)?)));
        all.max_by_key(|(campaign, number)| (campaign.log.len() == *number, campaign.log.len()))
    }

    /// The latest game that was rolled for a campaign's battle with this number, unless it has been deleted.
    pub(crate) fn game_for(&self, campaign: &Campaign, number: usize) -> Option<(GameId, &Summary)> {
        let mut games = self.games.iter().filter_map(|game| Some((game.id, game.summary.as_ref().ok()?)));
        games.find(|(_, summary)| {
            summary.campaign.is_some_and(|key| (key.campaign, key.number) == (campaign.seed, number))
        })
    }

    /// Rolls a game for a campaign's next battle. The campaign is not changed until that game has a result.
    pub(crate) fn roll_next_battle(&mut self, id: BelongingId) -> Option<GameId> {
        let campaign = self.campaign(id)?;
        let next = campaign.next_battle(&self.settings().belongings).map(|options| {
            let place = options.shared().picks().campaign.map_or("", |battle| campaign.place_name(battle.place));
            (with_ending(&as_typed(place), &format!(", battle {}", campaign.log.len() + 1)), options)
        });
        let (name, options) = self.or_warn(next)?;
        // The player's own maker is rolled as he now has it.
        let own = options.maker().and_then(|maker| self.own_maker(maker.id)).cloned();
        self.roll_as(self.library.names().take(&name), options.with_maker(own.as_ref()))
    }
}

/// What a game that was rolled for no campaign is known by, on any device: its name and the first page of its journal.
fn origin_of(saved: &SavedGame) -> u32 {
    crc32fast::hash(to_json(&(&saved.name, saved.journal.page(0))).get().as_bytes())
}
