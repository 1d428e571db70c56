//! The sequence decks, and what each card sets off when it is turned.

use super::initiative::AwaitedChoice;
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, require};
use crate::rules::piquet::army::{Fate, OfficerId, Whereabouts};
use crate::rules::piquet::cards::{Card, Function};
use crate::rules::piquet::{Event, PiquetGame};
use crate::rules::side::Side;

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
        self.play_mut()?.initiatives.clear();
        self.battle.begin_turn(self.battle.turn + 1, umpire);
        let turn = self.battle.turn;
        umpire.about("").announce(&format!("turn {turn} begins after {cause}, and both decks are shuffled"));
        self.shuffle();
        Ok(())
    }

    pub(crate) fn turn_card(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        self.play_mut()?;
        let options = &self.options;
        let play = &mut self.state;
        let own_cards = options.own_cards;
        play.spend(1);
        play.heroic[side] &= play.showing[side] == Some(Card::HeroicMoment);
        play.showing[side] = None;
        play.blundered[side].clear();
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
        let index = umpire.about_turn(self.battle.turn, Some(side)).secretly().pick_secretly(
            "sequence card",
            deck,
            &listed,
            |card| options.card_name(card),
        )?;
        umpire.note_phrase("the sequence card");
        let card = play.decks[side].remove(index);
        play.turned[side].push(card);
        umpire.about_turn(self.battle.turn, Some(side)).record_own(&Event::CardTurned(card));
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
        play.awaited = None;
        play.unnamed = false;
        let side = play.active().map_or(Side::South, |initiative| initiative.side);
        self.play_card(side, card, umpire)
    }

    fn play_card(&mut self, side: Side, card: Card, umpire: &mut Umpire) -> CommandResult {
        self.state.showing[side] = Some(card);
        self.note_card_for_general(side, card);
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

    fn test_blunder(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        for group in self.groups_in_action(side) {
            if !self.test_leadership(side, OfficerId::Of(group), Card::Blunder, umpire)? {
                self.state.blundered[side].push(group);
            }
        }
        let failed = self.group_list(side, &self.state.blundered[side]);
        umpire.about_side(side, "Blunder").note(&match failed {
            Some(groups) => format!("{groups} cannot use this card"),
            None => "every group can use this card".into(),
        });
        Ok(())
    }

    /// Reloads the units whose kind of firepower card this is, unless their group has blundered.
    fn reload(&mut self, side: Side, card: Card, umpire: &mut Umpire) {
        let mut reloaded = Vec::new();
        let has_blundered = |group: usize| self.state.blundered[side].contains(&group);
        for id in self.battle.forces[side].ids_where(|unit| !unit.formation.is_some_and(has_blundered)) {
            let Some(unit) = self.combatant(id).filter(|unit| unit.condition.unloaded) else { continue };
            let own_card = match unit.formation() {
                formation if formation.has_reduced_firepower() => Card::ReducedFirepower,
                _ if unit.arm.is_artillery() => Card::ArtilleryFirepower,
                _ => Card::InfantryFirepower,
            };
            if let Some(line) = self.armies[side].roster.get_mut(id.number()).filter(|_| own_card == card) {
                line.unloaded = false;
                reloaded.extend((unit.condition.fate != Fate::Gone).then_some(id));
            }
        }
        if let Some(units) = self.unit_list(&reloaded) {
            umpire.note(&format!("reloaded: {units}"));
        }
    }
}
