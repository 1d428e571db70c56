//! The campaigns that come with the app. Each is a file in `campaigns/`, in the shape in which a campaign is stored.

use crate::rules::saving::BelongingId;
use crate::rules::system::campaign::Campaign;
use crate::save::format::from_json;
use crate::session::{Opponent, Scope, Session};

#[derive(Clone, Copy)]
pub(crate) struct CampaignCard {
    pub(crate) blurb: &'static str,
    /// A maker in it has only its id, and is given its text when the campaign is read.
    json: &'static str,
}

pub(crate) const SHIPPED_CAMPAIGNS: [CampaignCard; 3] = [
    CampaignCard {
        blurb: "Two corps push each other along the river, between Bavaria and the plain outside Vienna.",
        json: include_str!("../../../campaigns/danube-1809.json"),
    },
    CampaignCard {
        blurb: "An invasion that never was. The French race the British from the beaches to the last ridge before London.",
        json: include_str!("../../../campaigns/invasion-1898.json"),
    },
    CampaignCard {
        blurb: "King and Parliament fight for the Thames valley, with a mission to suit each town.",
        json: include_str!("../../../campaigns/thames-valley.json"),
    },
];

impl Session {
    pub(crate) fn shipped_campaign(&self, card: CampaignCard) -> Option<Campaign> {
        let mut campaign: Campaign = from_json(card.json).ok()?;
        for maker in campaign.all_options_mut().filter_map(|options| options.maker_mut()) {
            maker.clone_from(self.maker(maker.id)?);
        }
        Some(campaign)
    }

    /// Makes the player his own copy. It is fought under his house rules for its system, and on his size of table.
    pub(crate) fn begin_shipped_campaign(&mut self, card: CampaignCard, opponent: Opponent) -> Option<BelongingId> {
        let mut campaign = self.shipped_campaign(card)?;
        let mut options = self.options(Scope::of(campaign.options.ruleset()))?;
        let own = options.shared_mut();
        own.picks_mut().armies = Default::default();
        own.sides_and_table_mut().names = campaign.names().map(Into::into);
        campaign.set_options(None, options);
        self.keep_afresh(&campaign, opponent)
    }
}
