//! How the general spends his initiative: when he acts on a card, and when he turns the next.

use itertools::Itertools;

use super::SoloPlay;
use crate::rules::army::TroopType;
use crate::rules::battle::{Status, Unit, UnitId};
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::general::{self, situation_for};
use crate::rules::piquet::{Card, Formation, PiquetGame};
use crate::rules::side::Side;
use crate::rules::words::count;

impl PiquetGame {
    /// Follows the turning of any card, by either side.
    pub(crate) fn note_card_for_general(&mut self, side: Side, card: Card) {
        let is_his = self.options.sides_and_table.solo == Some(side);
        let SoloPlay { is_card_new, has_used_card, tried, passed_over, fired, .. } = &mut self.state.solo;
        if matches!(card, Card::March | Card::MarchOne) {
            passed_over.clear();
        }
        if is_his {
            (*is_card_new, *has_used_card) = (true, false);
            tried.clear();
            let arm = |id: UnitId| self.battle.unit(id).map(|unit| unit.arm);
            fired.retain(|&id| match card {
                Card::InfantryFirepower => !arm(id).is_some_and(TroopType::is_infantry),
                Card::ArtilleryFirepower => arm(id).is_some_and(TroopType::is_infantry),
                _ => true,
            });
        }
    }

    /// Finds his next test or uses his card. If a card that he has just turned is of no use, he turns another, and
    /// this gives `true`.
    pub(super) fn play_on(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult<bool> {
        let is_card_new = std::mem::take(&mut self.state.solo.is_card_new);
        let is_marching = self.battle.general.as_ref().is_some_and(|general| general.has_moves_due());
        if self.owed_test().is_some() || self.state.unnamed {
            return Ok(false);
        }
        self.state.solo.intent = self.follow_up_to_take(solo).map(Box::new);
        let is_active = self.state.active().is_some_and(|initiative| initiative.side == solo);
        if self.state.solo.intent.is_some() || !is_active || is_marching {
            return Ok(false);
        }
        let card = self.state.showing[solo];
        let mut has_acted = card == Some(Card::Leadership) && self.steady_all(umpire)?;
        self.state.solo.intent = self.best_test(solo).map(Box::new);
        if self.state.solo.intent.is_some() || self.ip_in_hand() == 0 {
            return Ok(false);
        }
        if !std::mem::replace(&mut self.state.solo.has_used_card, true) {
            has_acted |= match card {
                Some(card @ (Card::March | Card::MarchOne)) => self.march(solo, card, umpire),
                Some(Card::Manoeuvre) => self.manoeuvre(solo, umpire),
                _ => false,
            };
        }
        // These leave the player something to read or to do.
        let is_eventful = matches!(card, Some(Card::ArmyMorale | Card::Delay | Card::Own(_)));
        let has_arrivals = self.battle.general.as_ref().is_some_and(|general| !general.to_place.is_empty());
        let turns_another = is_card_new && !has_acted && !is_eventful && !has_arrivals && !self.has_empty_deck();
        if turns_another && !self.options.own_cards {
            self.turn_card(solo, umpire)?;
            return Ok(true);
        }
        Ok(false)
    }

    fn ip_in_hand(&self) -> u8 {
        self.state.active().map_or(0, |initiative| initiative.ip)
    }

    /// Says whether any unit recovered.
    fn steady_all(&mut self, umpire: &mut Umpire) -> CommandResult<bool> {
        let units = if self.state.solo.has_used_card { Vec::new() } else { self.units_to_steady() };
        units.iter().try_for_each(|&unit| self.steady(unit, umpire))?;
        self.state.solo.has_used_card = true;
        Ok(!units.is_empty())
    }

    /// Each group costs 1 IP, and each disordered or shaken unit 1 more. Says whether anybody moves.
    fn march(&mut self, solo: Side, card: Card, umpire: &mut Umpire) -> bool {
        let force = self.battle.forces[solo].clone();
        let blundered = self.state.blundered[solo].clone();
        let ip = usize::from(self.ip_in_hand());
        let mut spent = 0;
        let mut may_move = |units: &[UnitId]| {
            let is_unsteady =
                |it: &&Unit| it.state.statuses.has(Status::Disordered) || it.state.statuses.has(Status::Shaken);
            let units = units.iter().filter_map(|&id| force.unit(id));
            let groups = units.clone().filter_map(|unit| unit.formation).unique().collect_vec();
            let (unsteady, steady): (Vec<&Unit>, Vec<&Unit>) = units.partition(is_unsteady);
            let cost = unsteady.len() + steady.iter().map(|unit| unit.formation).unique().count();
            let is_allowed = card == Card::March || spent == 0 && groups.len() == 1;
            let can_go = is_allowed && spent + cost <= ip && !groups.iter().any(|group| blundered.contains(group));
            spent += if can_go { cost } else { 0 };
            can_go
        };
        general::march(self, solo, &mut may_move, umpire);
        self.state.spend(spent as u8);
        if spent > 0 {
            umpire.about_side(solo, "").note_action(&format!("marches, for {spent} IP"));
        }
        spent > 0
    }

    /// Limbered guns unlimber, and squares with no cavalry near form line, at 1 IP a group. Says whether any did.
    fn manoeuvre(&mut self, solo: Side, umpire: &mut Umpire) -> bool {
        let situation = situation_for(self, solo);
        let fears_cavalry =
            |at| situation.enemy.iter().any(|it| it.arm == general::Arm::Horse && it.at.distance(at) < 24.0);
        let is_cramped = |figure: &&general::Figure| match self.combatant(figure.id).map(|unit| unit.formation()) {
            Some(Formation::Limbered | Formation::RouteColumn) => true,
            Some(Formation::Square) => !fears_cavalry(figure.at),
            _ => false,
        };
        let cramped = situation.own.iter().filter(|figure| figure.power > 0.0).filter(is_cramped).map(|it| it.id);
        let cramped =
            cramped.filter(|&id| self.group_of(id).is_some_and(|it| !self.state.blundered[solo].contains(&it)));
        let units = cramped.take(self.ip_in_hand().into()).collect_vec();
        let Some(names) = self.unit_list(&units) else { return false };
        let cost = units.iter().map(|&id| self.group_of(id)).unique().count();
        for id in units {
            self.armies[solo].roster.get_mut(id.number()).into_iter().for_each(|line| line.formation = None);
        }
        self.state.spend(cost as u8);
        let groups = count(cost, "group");
        umpire
            .about_side(solo, "")
            .note_action(&format!("unlimbers or forms line with {names}, in {groups}, for {cost} IP"));
        true
    }

    /// His wild card is Melee! if he has troops in contact, a firepower card if several need one, and otherwise March.
    pub(super) fn name_wild_card(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        let situation = situation_for(self, solo);
        let fighters = situation.own.iter().filter(|figure| figure.power > 0.0 && figure.arm != general::Arm::Guns);
        let is_unloaded = |id| self.combatant(id).is_some_and(|unit| unit.condition.unloaded);
        let has_a_target = |it: &&general::Figure| situation.target_from(it.at, it.arm, &situation.enemy).is_some();
        let wanted = match () {
            () if fighters.clone().filter(|it| is_unloaded(it.id)).filter(has_a_target).count() >= 3 => {
                Card::InfantryFirepower
            }
            () if fighters.clone().any(|it| situation.gap_at(it.at) <= situation.field.contact()) => Card::Melee,
            () => Card::March,
        };
        let nameable = self.nameable_cards();
        let card =
            nameable.iter().copied().find(|&card| card == wanted).or(nameable.first().copied()).unwrap_or(wanted);
        umpire.about_side(solo, "").note_action(&format!("makes it {}", self.options.card_name(card)));
        self.name_card(card, umpire)
    }
}
