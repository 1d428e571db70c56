//! Changing a campaign: storing each change, rolling what follows from it, and taking it back.

use crate::rules::error::{CommandError, CommandResult};
use crate::rules::saving::BelongingId;
use crate::rules::system::Belonging;
use crate::rules::system::campaign::Campaign;
use crate::save::settings::{Item, ItemKey};
use crate::session::{Notice, Progress, Prompt, Reply, Session};

const UNDO_STEPS: usize = 30;

/// A kind of change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CampaignEdit {
    Result,
    Correction,
    ByHand,
    SetUp,
    /// The old version goes to the trash too.
    Removal,
}

impl CampaignEdit {
    /// What Undo says that it undid.
    fn title(self) -> &'static str {
        match self {
            CampaignEdit::Result => "Take the battle’s result",
            CampaignEdit::Correction => "Put a battle right",
            CampaignEdit::ByHand => "Change a unit by hand",
            CampaignEdit::SetUp | CampaignEdit::Removal => "Change the campaign",
        }
    }
}

type Versions = Vec<(Campaign, CampaignEdit)>;

/// The versions of the campaign that was last changed, for Undo and Redo. They last until the page is closed.
pub(crate) struct CampaignHistory {
    /// Each version, with the change that led on from it.
    earlier: Versions,
    /// The steps are good only while the stored campaign is this one, since another tab may have changed it.
    present: Campaign,
    /// Each version that was undone, with the change that led to it.
    later: Versions,
    /// The roll that the player is being asked for.
    prompt: Option<Prompt>,
}

impl Session {
    /// Stores a change, and then rolls for whatever follows from it. Says whether the change was made.
    pub(crate) fn change_campaign(
        &mut self,
        id: BelongingId,
        edit: CampaignEdit,
        change: impl FnOnce(&mut Campaign) -> CommandResult,
    ) -> bool {
        let Some(mut history) = self.take_history(id) else { return false };
        let mut changed = history.present.clone();
        let outcome = change(&mut changed).and_then(|()| changed.check().map_err(CommandError::from));
        let is_made =
            self.or_warn(outcome).is_some() && (changed == history.present || self.store_campaign(&changed, edit));
        if is_made && changed != history.present {
            let before = std::mem::replace(&mut history.present, changed);
            history.earlier.push((before, edit));
            history.earlier.drain(..history.earlier.len().saturating_sub(UNDO_STEPS));
            history.later.clear();
        }
        self.campaign_history = Some(history);
        if is_made && matches!(edit, CampaignEdit::Result | CampaignEdit::Correction) {
            self.settle_campaign(id);
        }
        is_made
    }

    fn store_campaign(&mut self, campaign: &Campaign, edit: CampaignEdit) -> bool {
        let item = Item::Belonging(Belonging::Campaign(campaign.clone().into()));
        if edit != CampaignEdit::Removal {
            return self.set_item(item);
        }
        self.replace_item(item);
        self.campaign(campaign.id) == Some(campaign)
    }

    /// The campaign's history, or a new one if it has none that leads to the campaign as it is now stored.
    fn take_history(&mut self, id: BelongingId) -> Option<CampaignHistory> {
        self.library.refresh_item(&ItemKey::Campaign(id));
        let present = self.campaign(id)?.clone();
        let own = self.campaign_history.take().filter(|history| history.present == present);
        Some(own.unwrap_or(CampaignHistory { earlier: Vec::new(), present, later: Vec::new(), prompt: None }))
    }

    fn history_of(&self, id: BelongingId) -> Option<&CampaignHistory> {
        self.campaign_history.as_ref().filter(|history| self.campaign(id) == Some(&history.present))
    }

    /// Rolls for what follows from the campaign's battles, or asks the player for the first die.
    pub(crate) fn settle_campaign(&mut self, id: BelongingId) {
        self.reply_for_campaign(id, None);
    }

    /// `None` starts the rolls afresh.
    pub(crate) fn reply_for_campaign(&mut self, id: BelongingId, reply: Option<Reply>) {
        let Some(mut history) = self.take_history(id) else { return };
        let belongings = self.settings().belongings.clone();
        let mut settled = history.present.clone();
        match self.roll_without_game(history.prompt.clone().zip(reply), |umpire| settled.settle(&belongings, umpire)) {
            Some(Progress::Waiting(prompt)) => history.prompt = Some(prompt),
            Some(Progress::Done(..)) => {
                self.library.put(Item::Belonging(Belonging::Campaign(settled.clone().into())));
                (history.present, history.prompt) = (settled, None);
            }
            None => {}
        }
        self.campaign_history = Some(history);
    }

    pub(crate) fn campaign_prompt(&self, id: BelongingId) -> Option<Prompt> {
        self.history_of(id)?.prompt.clone()
    }

    /// The result stays, and its rolls can be begun again.
    pub(crate) fn cancel_campaign_roll(&mut self) {
        self.campaign_history.iter_mut().for_each(|history| history.prompt = None);
    }

    /// Whether there is a change to undo, and one to redo.
    pub(crate) fn campaign_steps(&self, id: BelongingId) -> [bool; 2] {
        self.history_of(id).map_or([false; 2], |history| [&history.earlier, &history.later].map(|it| !it.is_empty()))
    }

    pub(crate) fn undo_in_campaign(&mut self, id: BelongingId) {
        let edit = self.step_campaign(id, |history| [&mut history.earlier, &mut history.later]);
        edit.into_iter().for_each(|edit| self.notify(Notice::Undid { title: edit.title().into() }));
    }

    pub(crate) fn redo_in_campaign(&mut self, id: BelongingId) {
        let edit = self.step_campaign(id, |history| [&mut history.later, &mut history.earlier]);
        edit.into_iter().for_each(|edit| self.notify(Notice::Redid { title: edit.title().into() }));
    }

    /// Takes the last version from the first of two lists, and leaves the present one on the second.
    fn step_campaign(
        &mut self,
        id: BelongingId,
        lists: fn(&mut CampaignHistory) -> [&mut Versions; 2],
    ) -> Option<CampaignEdit> {
        let mut history = self.take_history(id)?;
        let step = lists(&mut history)[0].pop().map(|(version, edit)| {
            self.store_campaign(&version, CampaignEdit::SetUp);
            let present = std::mem::replace(&mut history.present, version);
            lists(&mut history)[1].push((present, edit));
            edit
        });
        self.campaign_history = Some(CampaignHistory { prompt: None, ..history });
        step
    }

    /// The campaign as it was before the corrections that were just made to its battles, if the last change was one.
    pub(crate) fn before_corrections(&self, id: BelongingId) -> Option<&Campaign> {
        let latest_first = self.history_of(id)?.earlier.iter().rev();
        latest_first.take_while(|(_, edit)| *edit == CampaignEdit::Correction).last().map(|(campaign, _)| campaign)
    }
}
