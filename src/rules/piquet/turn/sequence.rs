//! The sequence decks, and what each card sets off when it is turned.

use super::initiative::AwaitedChoice;
use crate::rules::army::Bead;
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::{CommandResult, refuse, require};
use crate::rules::piquet::PiquetGame;
use crate::rules::piquet::army::{Fate, GroupId, Health, OfficerId, Whereabouts};
use crate::rules::piquet::cards::{Card, Function};
use crate::rules::piquet::table::Zone;
use crate::rules::side::Side;
use crate::rules::words::list;

impl PiquetGame {
    /// The cards that the deal puts in a side's deck, and that it may know of.
    pub(crate) fn added_cards(&self, side: Side) -> Vec<Card> {
        let delays =
            self.armies[side].groups.iter().filter(|group| matches!(group.whereabouts, Whereabouts::Delayed { .. }));
        let added = self.sequence_cards(side).into_iter().filter(|&card| card != Card::Sacrebleu);
        added.chain(delays.map(|_| Card::Delay)).collect()
    }

    pub(crate) fn sequence_cards(&self, side: Side) -> Vec<Card> {
        self.hand(side)
            .iter()
            .filter_map(|card| if let Some(Function::Sequence(card)) = card.function { Some(card) } else { None })
            .collect()
    }

    /// A side's whole deck, with any Sacrebleu! that the enemy holds.
    pub(crate) fn full_deck(&self, side: Side) -> Vec<Card> {
        let usual = self.options.sequence_cards().into_iter();
        let planted = self.sequence_cards(side.enemy()).into_iter().filter(|&card| card == Card::Sacrebleu);
        usual.chain(self.added_cards(side)).chain(planted).collect()
    }

    pub(crate) fn shuffle(&mut self) {
        for side in Side::ALL {
            self.state.decks[side] = if self.options.own_cards { Vec::new() } else { self.full_deck(side) };
            let delayed = self.armies[side]
                .groups
                .iter_mut()
                .filter(|group| group.whereabouts == Whereabouts::Delayed { tested: true });
            delayed.for_each(|group| group.whereabouts = Whereabouts::Delayed { tested: false });
        }
        let play = &mut self.state;
        (play.turned, play.showing, play.heroic, play.blundered, play.blundering, play.unnamed) = Default::default();
    }

    pub(crate) fn has_empty_deck(&self) -> bool {
        !self.options.own_cards && Side::ALL.iter().any(|&side| self.state.decks[side].is_empty())
    }

    pub(crate) fn end_turn(&mut self, cause: &str, umpire: &mut Umpire) -> CommandResult {
        let play = self.play_mut()?;
        (play.turn, play.initiatives) = ((play.turn + 1).min(999), Vec::new());
        umpire.about("").announce(&format!("turn {} begins after {cause}, and both decks are shuffled", play.turn));
        self.shuffle();
        Ok(())
    }

    pub(crate) fn turn_card(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        self.play_mut()?;
        let (topic, options, play) = (self.turn_topic(), &self.options, &mut self.state);
        let own_cards = options.own_cards;
        play.spend(1);
        play.heroic[side] &= play.showing[side] == Some(Card::HeroicMoment);
        (play.showing[side], play.blundered[side]) = (None, Vec::new());
        play.unnamed = own_cards;
        if own_cards {
            return Ok(());
        }
        // The draw is secret, because what is in a deck tells what was added to it.
        let deck = &play.decks[side];
        let might_hold = |card: &Card| {
            if *card == Card::Sacrebleu {
                !play.turned[side].contains(card) || deck.contains(card)
            } else {
                deck.contains(card)
            }
        };
        let listed: Vec<Card> = options.kinds_of_card().filter(might_hold).collect();
        let index = umpire
            .secretly_about(side, &topic)
            .pick_secretly("sequence card", deck, &listed, |card| options.card_name(card))?;
        let card = play.decks[side].remove(index);
        play.turned[side].push(card);
        umpire.about_side(side, &topic).note(&format!("turns {}", options.card_name(card)));
        self.play_card(side, card, umpire)
    }

    /// The cards that the active side can say it has turned: as its wild card, or from a deck of its own.
    pub(crate) fn nameable_cards(&self) -> Vec<Card> {
        let Some((play, initiative)) = self.in_play().and_then(|play| Some((play, play.active()?))) else {
            return Vec::new();
        };
        let own = play.unnamed && play.awaited.is_none() && play.showing[initiative.side].is_none();
        let wild = matches!(play.awaited, Some(AwaitedChoice::Wild(_)));
        let nameable = |card: &Card| match card {
            Card::Magnifique => false,
            Card::Sacrebleu => own,
            Card::Delay => (own || wild) && self.added_cards(initiative.side).contains(card),
            _ => own || wild,
        };
        self.options.kinds_of_card().filter(nameable).collect()
    }

    pub(crate) fn name_card(&mut self, card: Card, umpire: &mut Umpire) -> CommandResult {
        require(self.nameable_cards().contains(&card), "No card can be named now.")?;
        let play = self.play_mut()?;
        (play.awaited, play.unnamed) = (None, false);
        let side = play.active().map_or(Side::South, |initiative| initiative.side);
        self.play_card(side, card, umpire)
    }

    fn play_card(&mut self, side: Side, card: Card, umpire: &mut Umpire) -> CommandResult {
        self.state.showing[side] = Some(card);
        if card != Card::Magnifique && std::mem::take(&mut self.state.blundering[side]) && card.is_used_by_groups() {
            self.test_blunder(side, umpire)?;
        }
        umpire.about_side(side, &self.options.card_name(card));
        match card {
            Card::March | Card::MarchOne => self.march_on(side, umpire),
            Card::InfantryFirepower | Card::ArtilleryFirepower | Card::ReducedFirepower => {
                if self.uses_roster(side) {
                    self.reload(side, card, umpire)
                }
            }
            Card::ArmyMorale => return self.army_morale(side, umpire),
            Card::Lull if std::mem::take(&mut self.state.heroic[side]) => umpire.note("ignored, in a Heroic Moment"),
            Card::Lull => return self.lull(side, umpire),
            Card::HeroicMoment => self.state.heroic[side] = true,
            Card::Blunder => self.state.blundering[side] = true,
            Card::Magnifique => self.state.awaited = Some(AwaitedChoice::Wild(side)),
            Card::Sacrebleu => self.state.spend(u8::MAX),
            Card::Delay => return self.test_arrival(side, umpire),
            Card::Manoeuvre | Card::Melee | Card::Leadership | Card::Own(_) => {}
        }
        Ok(())
    }

    pub(crate) fn groups_in_action(&self, side: Side) -> Vec<GroupId> {
        self.armies[side].groups_where(|group| group.is_on_table() && !group.is_gone())
    }

    fn test_blunder(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        for group in self.groups_in_action(side) {
            if !self.test_leadership(side, OfficerId::Of(group), 8, "Blunder", umpire)? {
                self.state.blundered[side].push(group);
            }
        }
        let failed = self.armies[side].group_list(&self.state.blundered[side]);
        umpire.about_side(side, "Blunder").note(&match failed {
            Some(groups) => format!("{groups} cannot use this card"),
            None => "every group can use this card".into(),
        });
        Ok(())
    }

    fn reload(&mut self, side: Side, card: Card, umpire: &mut Umpire) {
        let mut reloaded = Vec::new();
        for id in self.armies[side].unit_ids().into_iter().filter(|id| !self.state.blundered[side].contains(&id.group))
        {
            let name = self.armies[side].unit_name(id);
            let Some(unit) = self.armies[side].unit_mut(id) else { continue };
            let own_card = match unit.condition.formation(unit.arm) {
                formation if formation.has_reduced_firepower() => Card::ReducedFirepower,
                _ if unit.arm.is_artillery() => Card::ArtilleryFirepower,
                _ => Card::InfantryFirepower,
            };
            if own_card == card && std::mem::take(&mut unit.condition.unloaded) && unit.condition.fate != Fate::Gone {
                reloaded.push(name);
            }
        }
        if !reloaded.is_empty() {
            umpire.note(&format!("reloaded: {}", list(&reloaded)));
        }
    }

    /// Routers of both armies move. The side's own officers come back, and at 0 AMP it tests.
    fn army_morale(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        for army in Side::ALL.into_iter().filter(|&army| self.uses_roster(army)) {
            let routers = self.armies[army].names_of(|unit| unit.condition.fate == Fate::Routing);
            if !routers.is_empty() {
                umpire.about_side(army, "routers").note(&format!("move {}", list(&routers)));
            }
        }
        for id in self.armies[side].officer_ids() {
            umpire.about_side(side, &self.armies[side].officer_name(id));
            let Some(officer) = self.armies[side].officer_mut(id) else { continue };
            match std::mem::take(&mut officer.health) {
                Health::Fit => {}
                Health::Incapacitated => umpire.announce("back on his feet"),
                Health::Killed => {
                    officer.ld = Bead::roll(Roll::d(10, "replacement’s bead").plus(-3), &self.options, umpire)?;
                    umpire.announce_outcome(officer.ld.result.name());
                }
            }
        }
        if self.state.amp[side] > 0 {
            return Ok(());
        }
        if std::mem::take(&mut self.state.heroic[side]) {
            umpire.about_side(side, "army morale").note("the C-in-C passes, in a Heroic Moment");
        } else if !self.test_leadership(side, OfficerId::Chief, 8, "army morale", umpire)? {
            self.test_group_morale(side, umpire)?;
        }
        self.end_if_destroyed(umpire)
    }

    /// Each group tests, since its C-in-C has failed. With no roster, the players apply the result to their own beads.
    fn test_group_morale(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        let mut failed = Vec::new();
        for group in self.groups_in_action(side) {
            if !self.test_leadership(side, OfficerId::Of(group), 8, "army morale", umpire)? {
                failed.push(group);
            }
        }
        let verdict = match self.armies[side].group_list(&failed) {
            Some(groups) => format!("each unit of {groups} drops a DD bead, and any that was red is removed"),
            None => "the C-in-C fails, but every group passes".into(),
        };
        umpire.about_side(side, "army morale").note(&verdict);
        for group in failed {
            umpire.about_side(side, &self.armies[side].group_name(group)).announce("morale fails");
            if self.uses_roster(side) {
                self.lower_defence_beads(side, group, umpire);
            } else {
                self.state.has_unlisted_losses[side] = true;
            }
        }
        Ok(())
    }

    fn lower_defence_beads(&mut self, side: Side, group: GroupId, umpire: &mut Umpire) {
        let army = &mut self.armies[side];
        for id in army.unit_ids_of(group) {
            let name = army.unit_name(id);
            let unit = &mut army.groups[group].units[id.index];
            match unit.dd.result.lowered() {
                _ if unit.condition.fate == Fate::Gone => {}
                Some(lower) => unit.dd.result = lower,
                None => {
                    unit.condition.fate = Fate::Gone;
                    umpire.announce(&format!("{name} is removed"));
                }
            }
        }
    }

    /// Each Delay card is one group's, so a group tests once between shuffles.
    fn test_arrival(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        let army = &self.armies[side];
        let is_due = |&group: &GroupId| matches!(army.groups[group].whereabouts, Whereabouts::Delayed { tested } if !tested || self.options.own_cards);
        let due: Vec<GroupId> = army.groups.indices().filter(is_due).collect();
        if due.is_empty() {
            return Ok(());
        }
        let group = umpire.pick_from("whose card", &due, |group| army.group_name(group))?;
        if self.test_leadership(side, OfficerId::Of(group), 10, "arrival", umpire)? {
            self.state.awaited = Some(AwaitedChoice::Arrival(side, group));
        } else {
            umpire.about_side(side, "").note(&format!("{} is still delayed", army.group_name(group)));
        }
        self.armies[side].groups[group].whereabouts = Whereabouts::Delayed { tested: true };
        Ok(())
    }

    pub(crate) fn arrival_zones(&self, side: Side) -> Vec<Zone> {
        self.zones(side).into_iter().filter(|zone| zone.is_on_edge()).collect()
    }

    pub(crate) fn name_arrival_zone(&mut self, zone: Zone, umpire: &mut Umpire) -> CommandResult {
        let Some(AwaitedChoice::Arrival(side, group)) = self.play_mut()?.awaited.take() else {
            return refuse("No group is about to arrive.");
        };
        require(
            self.arrival_zones(side).contains(&zone),
            "A group arrives by one of its side’s own zones, on a table edge.",
        )?;
        let by_road = self.table.zones_with_road_at_edge().contains(&zone);
        self.armies[side].groups[group].whereabouts =
            Whereabouts::Marching { zone, march_cards: if by_road { 1 } else { 2 } };
        let (name, when) = (
            self.armies[side].group_name(group),
            if by_road { "next march card" } else { "second march card, having no road" },
        );
        umpire
            .about_side(side, &self.turn_topic())
            .announce(&format!("{name} will arrive in {zone} on the {when}, and its Delay card leaves the deck"));
        Ok(())
    }

    fn march_on(&mut self, side: Side, umpire: &mut Umpire) {
        umpire.about_side(side, &self.turn_topic());
        let army = &mut self.armies[side];
        for group in army.groups.indices() {
            army.groups[group].whereabouts = match army.groups[group].whereabouts {
                Whereabouts::Marching { zone, march_cards: ..=1 } => {
                    umpire.announce(&format!("{} arrives at the edge of {zone}", army.group_name(group)));
                    army.groups[group].came_on = true;
                    Whereabouts::Deployed(zone)
                }
                Whereabouts::Marching { zone, march_cards: cards } => {
                    Whereabouts::Marching { zone, march_cards: cards - 1 }
                }
                whereabouts => whereabouts,
            };
        }
    }
}
