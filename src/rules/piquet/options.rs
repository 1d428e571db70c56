//! What the players settle before a scenario is rolled.

use super::army::{ArmySource, BeadBands};
use super::army::{Bead, sheet_arm};
use super::cards::{AcadCard, Card, Function, SEQUENCE_DECK, standard_acad_deck};
use super::combat::Modifier;
use crate::rules::army::{Grade, Traits, TroopType};
use crate::rules::collection::Collection;
use crate::rules::collection::Model;
use crate::rules::error::{CheckResult, ensure};
use crate::rules::options::{Picks, SidesAndTable, SystemOptions, describe_house_rules};
use crate::rules::piquet::{OwnCard, OwnModifier};
use crate::rules::rulebook::Chapter;
use crate::rules::saving::is_default;
use crate::rules::side::{Side, Sides};
use crate::rules::words::count;
use serde::{Deserialize, Serialize};

terms! {
    /// House rules, each of which sets a ruling aside.
    enum Switch {
        OpenHands: "Both ACAD hands are open, as suits solo play.",
        LeadersRollInitiative: "The C-in-Cs roll their LDs for initiative. Both sides get the difference, and the winner picks who goes first.",
        LadderCeiling: "No die rises above D12+1.",
        HitsAddUp: "Melee hits add up from roll to roll, until a side has taken three.",
        BritishPursuit: "The north side’s (British) cavalry tests for pursuit one die down.",
        SettleAtEnd: "Objectives move no AMP until the game ends.",
        SecretBanks: "Each side’s bank of AMP is its own secret until it is empty.",
    }
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    pub(crate) armies: Sides<ArmySource>,
    /// A side is dealt one ACAD card for this many units.
    #[serde_with(skip_apply)]
    pub(crate) divisor: u8,
    /// The umpire's gift.
    #[serde_with(skip_apply)]
    pub(crate) extra_cards: Sides<u8>,
    pub(crate) switches: Vec<Switch>,
    /// In place of the stand-in bead rolls.
    pub(crate) bead_bands: Option<BeadBands>,
    /// In place of the stand-in ACAD deck.
    pub(crate) acad_deck: Option<Vec<AcadCard>>,
    /// In place of the stand-in sequence deck.
    pub(crate) sequence_deck: Option<[u8; 12]>,
    /// The cells of the modifier tables that differ from the sheet.
    pub(crate) shifts: Vec<(Modifier, i8)>,
    pub(crate) own_modifiers: Vec<OwnModifier>,
    pub(crate) own_sequence_cards: Vec<OwnCard>,
    /// The players turn sequence cards of their own.
    pub(crate) own_cards: bool,
    /// The players read each unit's beads and losses from the table, so the app follows no unit.
    pub(crate) beads_only: bool,
    #[serde(rename = "personal")]
    pub(crate) sides_and_table: SidesAndTable,
    pub(crate) collection: Collection,
    pub(crate) picks: Picks,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            armies: Sides::default(),
            divisor: 4,
            extra_cards: Sides::new(0, 1),
            switches: Vec::new(),
            bead_bands: None,
            acad_deck: None,
            sequence_deck: None,
            shifts: Vec::new(),
            own_modifiers: Vec::new(),
            own_sequence_cards: Vec::new(),
            own_cards: false,
            beads_only: false,
            sides_and_table: SidesAndTable::default(),
            collection: Collection::default(),
            picks: Picks::default(),
        }
    }
}

impl Options {
    pub(crate) fn has(&self, switch: Switch) -> bool {
        self.switches.contains(&switch)
    }

    /// A hand's chips give its bank away, so open hands and secret banks rule each other out. The one just added wins.
    pub(crate) fn set_switches(&mut self, mut switches: Vec<Switch>) {
        let rivals = [Switch::OpenHands, Switch::SecretBanks];
        if rivals.iter().all(|rival| switches.contains(rival)) {
            switches.retain(|switch| !(rivals.contains(switch) && self.has(*switch)));
        }
        self.switches = switches;
    }

    pub(crate) fn bead_bands(&self) -> BeadBands {
        self.bead_bands.unwrap_or(BeadBands::STAND_IN)
    }

    pub(crate) fn acad_deck(&self) -> Vec<AcadCard> {
        self.acad_deck.clone().unwrap_or_else(standard_acad_deck)
    }

    pub(crate) fn sequence_deck(&self) -> [u8; 12] {
        self.sequence_deck.unwrap_or(SEQUENCE_DECK)
    }

    /// The cards of a sequence deck, before the deal adds any.
    pub(crate) fn sequence_cards(&self) -> Vec<Card> {
        let own = (0..=u8::MAX).map(Card::Own).zip(self.own_sequence_cards.iter().map(|card| card.copies));
        let kinds = Card::ALL.into_iter().zip(self.sequence_deck()).chain(own);
        kinds.flat_map(|(card, copies)| vec![card; copies.into()]).collect()
    }

    /// One of each card that the deal can add to a sequence deck, for each ACAD card that adds it.
    pub(crate) fn addable_cards(&self) -> Vec<Card> {
        let added = |card: AcadCard| match card.function? {
            Function::Sequence(card) => Some(card),
            Function::Delay => Some(Card::Delay),
            Function::Zones(_) | Function::EnemyDeploys | Function::Redeploy => None,
        };
        self.acad_deck().into_iter().filter_map(added).collect()
    }

    pub(crate) fn shift(&self, modifier: Modifier) -> i8 {
        self.shifts
            .iter()
            .find(|(edited, _)| *edited == modifier)
            .map_or_else(|| modifier.printed_shift(), |&(_, shift)| shift)
    }

    pub(crate) fn set_shift(&mut self, modifier: Modifier, shift: i8) {
        self.shifts.retain(|(edited, _)| *edited != modifier);
        self.shifts.extend((shift != modifier.printed_shift()).then_some((modifier, shift)));
    }
}

impl SystemOptions for Options {
    shared_options!(super::PROFILE);

    fn figures_for(&self, arm: TroopType, _: Grade) -> Option<Model> {
        (arm != TroopType::General).then(|| sheet_arm(arm).model)
    }

    fn promote(&self, traits: &mut Traits) {
        Bead::raise_the_worse(traits);
    }

    fn chapters(&self) -> Vec<Chapter> {
        super::rulebook::chapters(self)
    }

    fn house_rules(&self) -> Vec<String> {
        describe_house_rules(
            &self.switches,
            &[
                (self.bead_bands.is_some(), "bead rolls"),
                (self.acad_deck.is_some(), "ACAD cards"),
                (self.sequence_deck.is_some() || !self.own_sequence_cards.is_empty(), "sequence decks"),
                (!self.shifts.is_empty() || !self.own_modifiers.is_empty(), "modifier tables"),
            ],
        )
    }

    fn keeps_secrets(&self) -> bool {
        !self.has(Switch::OpenHands) || self.has(Switch::SecretBanks)
    }

    fn stand_in_items(&self) -> Vec<String> {
        let cards =
            self.acad_deck().into_iter().map(|card| format!("an ACAD card of {}", count(card.chips.into(), "chip")));
        let tables = [
            self.sequence_deck.map(|_| "your sequence deck"),
            self.bead_bands.map(|_| "your bead rolls"),
            self.shifts.first().map(|_| "your modifier tables"),
        ];
        let modifiers = self.own_modifiers.iter().map(|modifier| format!("the modifier “{}”", modifier.name));
        let own = self.own_sequence_cards.iter().map(|card| format!("the card “{}”", card.name));
        cards.chain(modifiers).chain(own).chain(tables.into_iter().flatten().map(String::from)).collect()
    }

    fn check_own(&self) -> CheckResult {
        self.check_own_rules()?;
        let cards = self.sequence_cards().len();
        ensure((1..=100).contains(&cards), "a sequence deck must have 1 to 100 cards")?;
        ensure(self.shifts.iter().all(|(_, shift)| (-4..=4).contains(shift)), "a shift must be from −4 to +4")?;
        Side::ALL.into_iter().try_for_each(|side| self.armies[side].check())?;
        ensure((1..=20).contains(&self.divisor), "the divisor must be 1 to 20")?;
        self.bead_bands().check()?;
        let deck = self.acad_deck();
        ensure((2..=100).contains(&deck.len()), "the ACAD deck must have 2 to 100 cards")?;
        let sound = |card: &AcadCard| {
            card.chips <= 30
                && !matches!(card.function, Some(Function::Zones(0 | 10..) | Function::Sequence(Card::Delay)))
        };
        ensure(
            deck.iter().all(sound),
            "an ACAD card has at most 30 chips and 9 zones, and adds no Delay to its own deck",
        )
    }
}
