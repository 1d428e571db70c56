//! The four steps between the deal and the first turn: extra zones, delays, deployment and re-deployment.

use crate::rules::battle::Presence;
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::{CommandResult, refusal, refuse, require};
use crate::rules::piquet::army::{Group, OfficerId, Whereabouts};
use crate::rules::piquet::cards::{AcadCardId, Function};
use crate::rules::piquet::table::Zone;
use crate::rules::piquet::{Phase, PiquetGame};
use crate::rules::set::remove_one;
use crate::rules::side::{Side, Sides};

impl PiquetGame {
    /// A side's home zones, and any that it has claimed.
    pub(crate) fn zones(&self, side: Side) -> Vec<Zone> {
        [&Zone::home(side)[..], &self.claimed[side]].concat()
    }

    /// The ids and functions of the cards in a hand that have not been played.
    pub(crate) fn unplayed(&self, side: Side) -> Vec<(AcadCardId, Function)> {
        let cards = self.deal.hands[side].iter().zip(self.hand(side)).filter(|(id, _)| !self.deal.played.contains(id));
        cards.filter_map(|(&id, card)| Some((id, card.function?))).collect()
    }

    /// Shows a card to the enemy.
    fn reveal(&mut self, side: Side, (id, function): (AcadCardId, Function), umpire: &mut Umpire) {
        self.deal.played.push(id);
        umpire.about_side(side, "set-up").note_action(&format!("plays {}", function.name()));
    }

    /// Only the side with the greater total claims, and only the difference.
    pub(crate) fn compare_zone_cards(&mut self, umpire: &mut Umpire) -> CommandResult {
        let mut totals = Sides::<u8>::default();
        for side in Side::ALL {
            for card in self.unplayed(side) {
                if let (_, Function::Zones(zones)) = card {
                    totals[side] = totals[side].saturating_add(zones);
                    self.reveal(side, card, umpire);
                }
            }
        }
        match totals.greater() {
            Some(side) => {
                self.phase = Phase::Claiming { side, zones_left: totals.south.abs_diff(totals.north) };
                Ok(())
            }
            None => {
                umpire.about("Set-up").note("nobody claims extra zones");
                self.play_delays(umpire)
            }
        }
    }

    /// The zones that touch one of the side's own, outside the enemy's home zones and the ground before them.
    pub(crate) fn claimable(&self, side: Side) -> Vec<Zone> {
        let own = self.zones(side);
        let open = |zone: &Zone| {
            !own.contains(zone) && !zone.is_barred_to(side) && own.iter().any(|other| other.touches(*zone))
        };
        Zone::ALL.into_iter().filter(open).collect()
    }

    pub(crate) fn claim(&mut self, zone: Zone, umpire: &mut Umpire) -> CommandResult {
        let Phase::Claiming { side, zones_left: left } = self.phase else { return refuse("Nobody is claiming zones.") };
        require(!zone.is_barred_to(side), "The enemy’s home zones, and those in front of them, cannot be claimed.")?;
        require(self.claimable(side).contains(&zone), "A new zone must touch one that the side has, edge to edge.")?;
        self.claimed[side].push(zone);
        umpire.about_side(side, "set-up").note_action(&format!("claims {zone}"));
        umpire.amend(|entry| entry.notable = true);
        self.phase = Phase::Claiming { side, zones_left: left.saturating_sub(1) };
        if left <= 1 || self.claimable(side).is_empty() { self.play_delays(umpire) } else { Ok(()) }
    }

    /// The groups that have yet to deploy.
    pub(crate) fn undeployed(&self, side: Side) -> Vec<usize> {
        self.armies[side].groups_where(|group| group.whereabouts == Whereabouts::Undeployed)
    }

    /// The groups of the side that is deploying or re-deploying, among which it now picks one.
    pub(crate) fn deployable(&self) -> Vec<usize> {
        match (&self.phase, self.deployer()) {
            (Phase::Deploying { .. }, Some(side)) => self.undeployed(side),
            (_, Some(side)) => self.armies[side].groups_where(Group::is_on_table),
            (_, None) => Vec::new(),
        }
    }

    /// Each card delays a different enemy group, but never the last. The C-in-Cs then roll, and the lower deploys first.
    pub(crate) fn play_delays(&mut self, umpire: &mut Umpire) -> CommandResult {
        for side in Side::ALL {
            for card in self.unplayed(side).into_iter().filter(|(_, function)| *function == Function::Delay) {
                self.reveal(side, card, umpire);
                let groups = self.undeployed(side.enemy());
                umpire.about_side(side.enemy(), "set-up");
                if groups.len() <= 1 {
                    umpire.note("its last group cannot be delayed, so the card is discarded");
                    continue;
                }
                let group = umpire.pick_from("group delayed", &groups, |group| self.group_name(side.enemy(), group))?;
                self.armies[side.enemy()].groups[group].whereabouts = Whereabouts::Delayed { tested: false };
                umpire.announce(&format!(
                    "{} is delayed, so add a Delay card to this side’s sequence deck",
                    self.group_name(side.enemy(), group)
                ));
            }
        }
        if let Some(attacker) = self.options.picks.attacker() {
            umpire.about_side(attacker.enemy(), "set-up").note_action("defends, and so deploys first");
            self.pass_deployment_to(attacker.enemy());
            return Ok(());
        }
        let (higher, _) = umpire.roll_off("set-up", &|side| {
            self.leadership(side, OfficerId::Chief, "commander’s leadership die, to deploy")
        })?;
        self.pass_deployment_to(higher.enemy());
        Ok(())
    }

    /// When one side has finished, the other deploys the rest.
    fn pass_deployment_to(&mut self, side: Side) {
        // Only a side that follows the other's deployment can be forced.
        let may_be_forced = matches!(self.phase, Phase::Deploying { .. });
        self.phase = match [side, side.enemy()].into_iter().find(|&side| !self.undeployed(side).is_empty()) {
            Some(next) => Phase::Deploying { side: next, owed: 1, may_be_forced: may_be_forced && next == side },
            None => Phase::Declaring(Vec::new()),
        };
    }

    pub(crate) fn deploy(&mut self, group: usize, zone: Zone, umpire: &mut Umpire) -> CommandResult {
        let side = match &self.phase {
            Phase::Deploying { side, .. } => {
                require(self.undeployed(*side).contains(&group), "That group cannot deploy now.").map(|()| *side)?
            }
            Phase::Redeploying(queue) => queue.first().copied().ok_or_else(|| refusal("Nobody is re-deploying."))?,
            _ => return refuse("Nobody is deploying."),
        };
        require(self.zones(side).contains(&zone), "A group deploys in one of its side’s own zones.")?;
        let redeploying = matches!(self.phase, Phase::Redeploying(_));
        require(!redeploying || self.deployable().contains(&group), "That group is not on the table.")?;
        self.armies[side].groups[group].whereabouts = Whereabouts::Deployed(zone);
        let units = self.battle.forces[side].units.iter_mut().filter(|unit| unit.formation == Some(group));
        units.filter(|unit| unit.state.is_awaited()).for_each(|unit| unit.state.presence = Presence::OnTable);
        let verb = if redeploying { "re-deploys" } else { "deploys" };
        umpire.about_side(side, "set-up").note(&format!("{} {verb} in {zone}", self.group_name(side, group)));
        match self.phase {
            Phase::Deploying { owed: owed @ 2.., .. } if !self.undeployed(side).is_empty() => {
                self.phase = Phase::Deploying { side, owed: owed - 1, may_be_forced: false };
            }
            Phase::Deploying { .. } => self.pass_deployment_to(side.enemy()),
            _ => self.finish_redeployment(umpire),
        }
        Ok(())
    }

    /// Whether a side is being asked for a set-up card now. It is asked whether or not it holds one.
    pub(crate) fn is_asked_for(&self, side: Side) -> Option<Function> {
        match self.phase {
            Phase::Deploying { side: deploying, owed, may_be_forced: true } if deploying != side => {
                (usize::from(owed) < self.undeployed(deploying).len()).then_some(Function::EnemyDeploys)
            }
            Phase::Declaring(_) => Some(Function::Redeploy),
            _ => None,
        }
    }

    /// The ids of the cards with which it could answer. This is a secret.
    pub(crate) fn playable(&self, side: Side) -> Vec<AcadCardId> {
        self.unplayed(side)
            .into_iter()
            .filter(|(_, function)| Some(*function) == self.is_asked_for(side))
            .map(|(id, _)| id)
            .collect()
    }

    pub(crate) fn play_set_up_card(&mut self, side: Side, id: AcadCardId, umpire: &mut Umpire) -> CommandResult {
        let function = self.is_asked_for(side).filter(|_| self.playable(side).contains(&id));
        let Some(function) = function else { return refuse("That card cannot be played now.") };
        self.reveal(side, (id, function), umpire);
        let chips = self.options.acad_deck()[usize::from(id)].chips;
        match &mut self.phase {
            Phase::Deploying { owed, .. } => *owed += 1,
            Phase::Declaring(declared) => declared.push((side, chips)),
            _ => {}
        }
        Ok(())
    }

    /// The card with fewer chips re-deploys first, and equal cards roll off.
    pub(crate) fn order_redeployments(&mut self, mut declared: Vec<(Side, u8)>, umpire: &mut Umpire) -> CommandResult {
        let mut queue = Vec::new();
        while let Some(&(mut next)) = declared.iter().min_by_key(|(_, chips)| *chips) {
            if declared.contains(&(next.0.enemy(), next.1)) {
                next.0 = umpire
                    .roll_off("set-up", &|_| Roll::d6("who re-deploys first").phrased("for who re-deploys first"))?
                    .0;
            }
            remove_one(&mut declared, &next);
            queue.push(next.0);
        }
        self.phase = Phase::Redeploying(queue);
        self.begin_play_if_ready(umpire);
        Ok(())
    }

    pub(crate) fn finish_redeployment(&mut self, umpire: &mut Umpire) {
        if let Phase::Redeploying(queue) = &mut self.phase {
            queue.drain(..queue.len().min(1));
        }
        self.begin_play_if_ready(umpire);
    }

    fn begin_play_if_ready(&mut self, umpire: &mut Umpire) {
        if self.phase == Phase::Redeploying(Vec::new()) {
            self.phase = Phase::Playing;
            self.battle.points = Sides::each(|side| self.chips(side) as i32);
            self.battle.begin(0, umpire);
            self.shuffle();
            self.open_the_banks(umpire);
        }
    }
}
