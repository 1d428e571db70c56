//! A side's units, and the dice that raise them.

use super::deployment::{Orders, Post};
use super::options::{Options, Switch};
use crate::rules::journal::is_default;
use crate::rules::roll::Roll;
use crate::rules::umpire::{Step, Umpire};
use crate::rules::words::{count, ordinal};
use serde::{Deserialize, Serialize};

terms! {
    #[derive(Default)]
    enum Size {
        Small: "small",
        #[default]
        Medium: "medium",
        Large: "large",
    }
}

/// What is added to 1d3 for each arm, and the fewest elites that the post promises.
pub(super) struct Establishment {
    pub(super) infantry: i32,
    pub(super) machine_guns: i32,
    pub(super) artillery: i32,
    pub(super) least_elites: usize,
}

impl Size {
    pub(super) fn establishment(self) -> Establishment {
        match self {
            Size::Small => Establishment { infantry: 3, machine_guns: -2, artillery: -2, least_elites: 1 },
            Size::Medium => Establishment { infantry: 5, machine_guns: -1, artillery: -1, least_elites: 1 },
            Size::Large => Establishment { infantry: 7, machine_guns: 0, artillery: 0, least_elites: 2 },
        }
    }
}

terms! {
    enum Arm {
        Infantry: "infantry",
        Elite: "elite infantry",
        Artillery: "artillery",
        MachineGun: "machine gun",
        General: "general",
    }
}

impl Arm {
    pub(crate) fn is_infantry(self) -> bool {
        matches!(self, Arm::Infantry | Arm::Elite)
    }

    /// Elites are infantry like the rest, in numbering and in deployment.
    pub(crate) fn is_like(self, other: Arm) -> bool {
        self == other || (self.is_infantry() && other.is_infantry())
    }

    /// What its units are, in the box.
    pub(crate) fn figures(self) -> &'static str {
        ["Regular infantry", "Elite infantry", "Artillery", "Machine guns", "General"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unit {
    pub(crate) arm: Arm,
    /// The strength points it began with.
    pub(crate) sp: u8,
    pub(crate) post: Post,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) lost: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Force {
    /// The natural D3s for infantry, elites, machine guns and artillery.
    pub(crate) dice: [u8; 4],
    pub(crate) units: Vec<Unit>,
    pub(crate) orders: Orders,
}

impl Force {
    /// Its units are all in reserve until they are deployed.
    pub(super) fn roll(options: &Options, umpire: &mut Umpire) -> Step<Force> {
        let table = options.size.establishment();
        let infantry = umpire.roll(Roll::d3("infantry").plus(table.infantry))?;
        umpire.conclude(&count(infantry.count(), "unit"));

        let regulars = umpire.roll(Roll::d3("regulars to each elite").plus(1))?;
        let mut arms = count_off(infantry.count(), regulars.count());
        let elites = arms.iter().filter(|&&arm| arm == Arm::Elite).count();
        umpire.conclude(&count(elites, "elite unit"));
        if elites < table.least_elites && !options.has(Switch::BareElites) {
            let regulars = arms.iter_mut().rev().filter(|arm| **arm == Arm::Infantry);
            regulars.take(table.least_elites - elites).for_each(|arm| *arm = Arm::Elite);
            let least = count(table.least_elites, "elite unit");
            umpire.note(&format!("raised to {least}, the least that a {} force has", options.size));
        }

        let machine_guns = umpire.roll(Roll::d3("machine guns").plus(table.machine_guns))?;
        umpire.conclude(&count(machine_guns.count(), "machine gun"));
        let artillery = umpire.roll(Roll::d3("artillery").plus(table.artillery))?;
        umpire.conclude(&count(artillery.count(), "gun"));
        arms.extend(vec![Arm::Artillery; artillery.count()]);
        arms.extend(vec![Arm::MachineGun; machine_guns.count()]);
        arms.push(Arm::General);

        let unit = |arm| Unit { arm, sp: options.strength_of(arm), post: Post::Reserve(None), lost: 0 };
        Ok(Force {
            dice: [infantry, regulars, machine_guns, artillery].map(|throw| throw.natural),
            units: arms.into_iter().map(unit).collect(),
            orders: Orders::default(),
        })
    }

    pub(crate) fn number_of(&self, arm: Arm) -> usize {
        self.units.iter().filter(|unit| unit.arm == arm).count()
    }

    pub(crate) fn total_sp(&self) -> u32 {
        self.units.iter().map(|unit| u32::from(unit.sp)).sum()
    }

    /// A unit's number within its arm, as on its block on the map.
    pub(crate) fn number(&self, index: usize) -> usize {
        let arm = self.units.get(index).map_or(Arm::General, |unit| unit.arm);
        self.units.iter().take(index + 1).filter(|unit| unit.arm.is_like(arm)).count()
    }

    pub(crate) fn name(&self, index: usize) -> String {
        let number = ordinal(self.number(index));
        match self.units.get(index).map(|unit| unit.arm) {
            Some(Arm::Infantry) => number + " Infantry",
            Some(Arm::Elite) => number + " (Elite) Infantry",
            Some(Arm::Artillery) => number + " Artillery",
            Some(Arm::MachineGun) => number + " Machine Gun",
            Some(Arm::General) | None => "General".into(),
        }
    }
}

/// So many regulars, then one elite, and round again.
fn count_off(infantry: usize, regulars: usize) -> Vec<Arm> {
    (1..=infantry).map(|number| if number % (regulars + 1) == 0 { Arm::Elite } else { Arm::Infantry }).collect()
}

#[cfg(test)]
mod tests {
    use super::{Arm::*, Size::*, *};
    use crate::rules::trial::{Script, assert_chance, chance};

    fn of(size: Size) -> Options {
        Options { size, ..Options::default() }
    }

    fn infantry(size: Size, dice: Script) -> Vec<Arm> {
        let force = dice.run(|umpire| Force::roll(&of(size), umpire));
        force.units.iter().map(|unit| unit.arm).filter(|arm| arm.is_infantry()).collect()
    }

    #[test]
    fn five_infantry_and_a_two_are_two_regulars_an_elite_and_two_regulars() {
        assert_eq!(infantry(Small, dice![2, 1, 1, 1]), [Infantry, Infantry, Elite, Infantry, Infantry]);
    }

    #[test]
    fn eight_infantry_and_a_two_are_six_regulars_and_two_elites() {
        let expected = [Infantry, Infantry, Elite, Infantry, Infantry, Elite, Infantry, Infantry];
        assert_eq!(infantry(Medium, dice![3, 1, 1, 1]), expected);
    }

    #[test]
    fn each_row_of_the_force_tables() {
        let rows = [(Small, [4, 5, 6], [0, 0, 1]), (Medium, [6, 7, 8], [0, 1, 2]), (Large, [8, 9, 10], [1, 2, 3])];
        for (size, infantry, support) in rows {
            for face in 0..3 {
                let force = dice![face as u32 + 1, 1, face as u32 + 1, 3 - face as u32]
                    .run(|umpire| Force::roll(&of(size), umpire));
                assert_eq!(force.number_of(Infantry) + force.number_of(Elite), infantry[face]);
                let rest = [MachineGun, Artillery, General].map(|arm| force.number_of(arm));
                assert_eq!(rest, [support[face], support[2 - face], 1]);
            }
        }
    }

    #[test]
    fn too_few_elites_are_raised_to_the_minimum_and_the_journal_says_so() {
        let mut dice = dice![1, 3, 1, 1];
        let mut umpire = Umpire::new(&mut dice, crate::rules::dice::Stage::SetUp);
        let force = Force::roll(&of(Small), &mut umpire).unwrap();
        assert_eq!((force.number_of(Elite), force.total_sp()), (1, 22));
        assert!(umpire.into_entries().iter().any(|entry| entry.text.starts_with("raised to 1 elite unit")));
    }

    #[test]
    fn the_odds_of_a_force() {
        let elites =
            |options: &Options, number| chance(|umpire| Ok(Force::roll(options, umpire)?.number_of(Elite) == number));
        for (size, number, odds) in [
            (Small, 1, (8, 9)),
            (Small, 2, (1, 9)),
            (Small, 3, (0, 1)),
            (Large, 1, (0, 1)),
            (Large, 2, (7, 9)),
            (Large, 3, (2, 9)),
        ] {
            assert_chance(elites(&of(size), number), odds);
        }
        assert_chance(elites(&Options { switches: vec![Switch::BareElites], ..of(Large) }, 1), (2, 9));
        for (size, odds) in [(Small, (4, 9)), (Medium, (1, 9)), (Large, (0, 1))] {
            let unsupported = |force: Force| force.number_of(Artillery) + force.number_of(MachineGun) == 0;
            assert_chance(chance(|umpire| Force::roll(&of(size), umpire).map(unsupported)), odds);
        }
    }
}
