//! What a test's dice come to. The odds shown and the result rolled both come from [`CombatTest::read`].

use super::combat_test::{CombatTest, TestKind};
use super::dice::ModifiedDie;
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::journal::Style;
use crate::rules::piquet::options::{Options, Switch};
use itertools::Itertools;
use std::collections::BTreeMap;

/// Every UI is three hits.
const HITS: i32 = 3;

/// In order from the worst for the side that tests to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    /// The UI that the target loses.
    Hit(u8),
    /// How many times over the challenge die matched the defence, up to 3.
    Challenged(u8),
    /// The UI that the defender loses, or if negative the initiator.
    Fought(i8),
    /// Whether the cavalry was held back.
    HeldInHand(bool),
    /// The officer rolled a natural 1, with the UI that his margin restores if he passed all the same.
    OfficerHit(Option<u8>),
    /// The UI that the margin restores, if he passed.
    Rallied(Option<u8>),
    Killed,
    Incapacitated,
    Unhurt,
    /// Whether the unit formed square, or its crew found shelter.
    Reacted(bool),
    /// Whether the officer beat the D8.
    Led(bool),
    /// The IP that the enemy wins on a Lull.
    Stolen(u8),
}

/// The hits that each side of a melee has taken short of a UI.
type Hits = [i32; 2];

impl CombatTest {
    /// Whether each die is rolled at all, the second depending on the first.
    fn rolls_first(&self) -> bool {
        !(self.kind == TestKind::Casualty && self.is_follow_up)
    }

    fn rolls_second(&self, first: u8) -> bool {
        match self.kind {
            TestKind::Casualty => self.is_follow_up || first <= self.inflicted.max(1),
            kind => kind != TestKind::Contact,
        }
    }

    /// Reads two natural dice. An error is a melee that goes on, with the hits that it carries.
    fn read(
        &self,
        modified_dice: &[ModifiedDie; 2],
        naturals: [u8; 2],
        carried: Hits,
        options: &Options,
    ) -> Result<Outcome, Hits> {
        let [own, against] = [0, 1].map(|die| i32::from(naturals[die]) + modified_dice[die].die.bonus());
        let margin = own - against;
        let passed = (margin > 0).then_some((margin / HITS) as u8);
        Ok(match self.kind {
            TestKind::Fire => Outcome::Hit(passed.unwrap_or(0)),
            TestKind::Challenge => Outcome::Challenged((own / against).min(3) as u8),
            TestKind::Melee => match [carried[0] + (-margin).max(0), carried[1] + margin.max(0)] {
                [taken, given] if taken.max(given) >= HITS => Outcome::Fought((given / HITS - taken / HITS) as i8),
                hits => return Err(if options.has(Switch::HitsAddUp) { hits } else { carried }),
            },
            TestKind::Pursuit => Outcome::HeldInHand(margin > 0),
            TestKind::Rally if naturals[0] == 1 => Outcome::OfficerHit(passed),
            TestKind::Rally => Outcome::Rallied(passed),
            TestKind::Casualty if !self.rolls_second(naturals[0]) => Outcome::Unhurt,
            TestKind::Casualty if against <= 2 => Outcome::Killed,
            TestKind::Casualty => Outcome::Incapacitated,
            TestKind::Contact => Outcome::Reacted(own > 1),
            TestKind::ArmyMorale | TestKind::Blunder => Outcome::Led(margin > 0),
            TestKind::Lull => Outcome::Stolen((-margin).max(0) as u8),
        })
    }

    /// The exact chance of each outcome, in their order.
    pub(crate) fn odds(&self, options: &Options) -> Vec<(Outcome, f64)> {
        let modified_dice = self.modified_dice(options);
        let [own, against] = [0, 1].map(|die| modified_dice[die].die.sides());
        // The chance that a melee ever stands at each count of hits. Hits only rise, so one pass in order will do.
        let mut reached = BTreeMap::from([(Hits::default(), 1.0)]);
        let mut odds = BTreeMap::new();
        while let Some((carried, chance)) = reached.pop_first() {
            let pairs = (1..=own).cartesian_product(1..=against);
            let decisive: Vec<_> = pairs
                .map(|(first, second)| self.read(&modified_dice, [first, second], carried, options))
                .filter(|read| *read != Err(carried))
                .collect();
            for &read in &decisive {
                let total: &mut f64 = match read {
                    Ok(outcome) => odds.entry(outcome).or_default(),
                    Err(hits) => reached.entry(hits).or_default(),
                };
                *total += chance / decisive.len() as f64;
            }
        }
        odds.into_iter().collect()
    }

    pub(crate) fn roll(&self, options: &Options, umpire: &mut Umpire) -> CommandResult<Outcome> {
        let modified_dice = self.modified_dice(options);
        let topic = self.kind.name().to_ascii_lowercase();
        let mut carried = Hits::default();
        let roll = |die: &ModifiedDie, side, umpire: &mut Umpire| -> CommandResult<u8> {
            let natural = umpire.about_side(side, &topic).roll(die.die.roll(die.role))?.natural;
            if die.is_shifted() {
                umpire.note_outcome(&format!("from {}", die.working(options)));
            }
            Ok(natural)
        };
        loop {
            let first = if self.rolls_first() { roll(&modified_dice[0], self.side, umpire)? } else { 1 };
            let opponent = if self.kind == TestKind::Casualty { self.side } else { self.side.enemy() };
            let second = if self.rolls_second(first) { roll(&modified_dice[1], opponent, umpire)? } else { 1 };
            match self.read(&modified_dice, [first, second], carried, options) {
                Ok(outcome) => return Ok(outcome),
                Err(hits) => carried = hits,
            }
            umpire.about(&topic).note("nobody has lost a UI yet, so both roll again");
            umpire.amend(|entry| entry.style = Style::Void);
        }
    }

    /// "D12 against D6".
    pub(crate) fn dice(&self, options: &Options) -> String {
        let [own, against] = self.modified_dice(options).map(|die| die.die.name());
        match self.kind {
            TestKind::Casualty if self.is_follow_up => own,
            TestKind::Casualty => format!(
                "{own}, at risk on {}",
                if self.inflicted > 1 { format!("1 to {}", self.inflicted) } else { "a 1".into() }
            ),
            TestKind::Contact => format!("{own}, failing on a 1"),
            _ => format!("{own} against {against}"),
        }
    }
}
