//! Raising a side's force: by the dice, by numbers that a player chose, or from an army of his own.

use super::deployment::Placement;
use super::options::{Options, Switch};
use super::setup::Army;
use super::units::{UnitKind, are_of_one_arm, make_up};
use crate::rules::army::{ArmyList, ArmyUnit, TroopType};
use crate::rules::battle::{Force, Unit, UnitId};
use crate::rules::collection::Tally;
use crate::rules::dice::{Roll, Throw, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::set::remove_one;
use crate::rules::words::count;
use serde::{Deserialize, Serialize};

terms! {
    #[derive(Default)]
    enum Size {
        Small: "small",
        #[default]
        Medium: "medium",
        Large: "large",
        Fitted: "fitted to my figures",
    }
}

/// What is added to 1d3 for each arm, and the fewest elites that the post promises.
pub(crate) struct ForceBonuses {
    pub(crate) infantry: i32,
    pub(crate) machine_guns: i32,
    pub(crate) artillery: i32,
    pub(crate) least_elites: usize,
}

impl Size {
    pub(crate) fn bonuses(self, options: &Options) -> ForceBonuses {
        match self {
            Size::Small => ForceBonuses { infantry: 3, machine_guns: -2, artillery: -2, least_elites: 1 },
            Size::Medium => ForceBonuses { infantry: 5, machine_guns: -1, artillery: -1, least_elites: 1 },
            Size::Large => ForceBonuses { infantry: 7, machine_guns: 0, artillery: 0, least_elites: 2 },
            Size::Fitted => {
                let most = options.most();
                let [infantry, machine_guns, artillery] =
                    [most.infantry, most.machine_guns, most.artillery].map(|most| i32::from(most) - 3);
                ForceBonuses { infantry, machine_guns, artillery, least_elites: 0 }
            }
        }
    }
}

/// How many units of each arm a force has, besides its general.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ForceNumbers {
    pub(crate) regulars: u8,
    pub(crate) elites: u8,
    pub(crate) artillery: u8,
    pub(crate) machine_guns: u8,
}

impl ForceNumbers {
    pub(crate) fn of(force: &Force) -> ForceNumbers {
        let [regulars, elites, artillery, machine_guns, _] = UnitKind::OF_THE_POST.map(|it| it.number_in(force) as u8);
        ForceNumbers { regulars, elites, artillery, machine_guns }
    }
}

/// A force that is not yet deployed. Each way of raising one is given the id of its first unit.
pub(super) struct Raised {
    pub(super) force: Force,
    pub(super) army: Army,
}

impl Raised {
    /// From the side's own list if it has one, whatever the size, and otherwise by the dice.
    pub(super) fn new(first: UnitId, size: Size, options: &Options, umpire: &mut Umpire) -> CommandResult<Raised> {
        umpire.about_side(first.side(), "");
        let Some(list) = &options.picks.armies[first.side()] else {
            return umpire.until_it_fits(&format!("{size} force"), |umpire| Raised::roll(first, size, options, umpire));
        };
        list.require_units()?;
        let raised = Raised::from_list(first, list, options);
        umpire.note(&format!("“{}” takes the field: {}", list.name, make_up(&raised.force)));
        Ok(raised)
    }

    /// One try at a force that the player's collection can field.
    fn roll(first: UnitId, size: Size, options: &Options, umpire: &mut Umpire) -> CommandResult<Raised> {
        let stock = &options.collection.figures[first.side()];
        let table = size.bonuses(options);
        let least = if options.has(Switch::BareElites) { 0 } else { table.least_elites };
        let shortfall = |kinds: &[UnitKind]| stock.shortfall(&figures(kinds.iter().copied()));
        let raised = |infantry: Throw, regulars| at_least(least, count_off(infantry.count().max(1), regulars));

        let however_counted =
            |throw| (2..=4).map(|regulars| shortfall(&raised(throw, regulars))).reduce(Option::and).flatten();
        let infantry = umpire.roll_to_fit(&Roll::d3("infantry").plus(table.infantry), however_counted)?;
        umpire.note_outcome(&count(infantry.count().max(1), "unit"));

        let roll = Roll::d3("regulars to each elite").plus(1);
        let regulars = umpire.roll_to_fit(&roll, |throw| shortfall(&raised(infantry, throw.count())))?;
        let elites = infantry.count() / (regulars.count() + 1);
        umpire.note_outcome(&count(elites, "elite unit"));
        if elites < least {
            umpire.note(&format!("raised to {}, the least that a {size} force has", count(least, "elite unit")));
        }

        let mut guns = |kind: UnitKind, purpose: &str, noun: &str, plus| -> CommandResult<_> {
            let throw =
                umpire.roll_to_fit(&Roll::d3(purpose).plus(plus), |throw| shortfall(&vec![kind; throw.count()]))?;
            umpire.note_outcome(&count(throw.count(), noun));
            Ok(throw)
        };
        let machine_guns = guns(UnitKind::MACHINE_GUN, "machine guns", "machine gun", table.machine_guns)?;
        let artillery = guns(UnitKind::ARTILLERY, "artillery", "gun", table.artillery)?;
        let dice = [infantry, regulars, machine_guns, artillery].map(|throw| throw.natural);
        let infantry = raised(infantry, regulars.count());
        let force = force_of(first, infantry, artillery.count(), machine_guns.count(), options);
        Ok(Raised { force, army: Army { dice, ..Army::default() } })
    }

    /// The game has no formations. If the list has no general among its units, its commander becomes one.
    fn from_list(first: UnitId, list: &ArmyList, options: &Options) -> Raised {
        let strength =
            |unit: &ArmyUnit| unit.points().unwrap_or(options.strength_of(UnitKind::nearest(unit.arm, unit.grade)));
        let mut force = Force::from_list(list, first, |_| false, &strength);
        let with_points = force.units.iter().zip(list.units()).filter(|(_, listed)| listed.points().is_some());
        let own_strength = with_points.map(|(unit, _)| unit.id).collect();
        if force.units.iter().all(|unit| unit.arm != TroopType::General) {
            let general = new_unit(first, force.units.len(), UnitKind::GENERAL, options);
            force.units.push(Unit { name: list.commander.name.clone(), ..general });
        }
        Raised { force, army: Army { is_listed: true, own_strength, ..Army::default() } }
    }

    /// The infantry keeps the order that it had in `old`. The last of a kind go first, and new ones come last.
    pub(super) fn chosen(first: UnitId, numbers: ForceNumbers, old: &Force, options: &Options) -> Raised {
        let ForceNumbers { regulars, elites, artillery, machine_guns } = numbers;
        let mut wanted = [vec![UnitKind::INFANTRY; regulars.into()], vec![UnitKind::ELITE; elites.into()]].concat();
        let mut infantry = Vec::new();
        for kind in old.units.iter().map(UnitKind::of) {
            if wanted.contains(&kind) {
                remove_one(&mut wanted, &kind);
                infantry.push(kind);
            }
        }
        infantry.append(&mut wanted);
        Raised {
            force: force_of(first, infantry, artillery.into(), machine_guns.into(), options),
            army: Army::default(),
        }
    }

    /// Each unit takes the name and the place of one of its kind in the force that this replaces, in their order.
    /// Infantry that is left over then does the same between regulars and elites. A list's names stay with its units.
    pub(super) fn replace(mut self, force: &mut Force, army: &mut Army) {
        let takes_names = !self.army.is_listed && !army.is_listed;
        let mut unmatched: Vec<&mut Unit> = self.force.units.iter_mut().collect();
        let are_of_one_kind: fn(&Unit, &Unit) -> bool = |a, b| UnitKind::of(a) == UnitKind::of(b);
        for are_alike in [are_of_one_kind, are_of_one_arm] {
            unmatched.retain_mut(|new| {
                let Some(index) = force.units.iter().position(|old| are_alike(old, new)) else { return true };
                let old = force.units.remove(index);
                self.army.place(new, army.placement(old.id));
                if takes_names {
                    new.name = old.name;
                }
                false
            });
        }
        unmatched.into_iter().for_each(|new| self.army.place(new, Placement::UNDEPLOYED));
        *force = self.force;
        *army = Army { orders: army.orders.clone(), ..self.army };
    }
}

fn new_unit(first: UnitId, index: usize, kind: UnitKind, options: &Options) -> Unit {
    let id = UnitId::new(first.side(), first.number() + index);
    Unit { grade: kind.grade, ..Unit::new(id, kind.arm, options.strength_of(kind)) }
}

fn force_of(first: UnitId, infantry: Vec<UnitKind>, artillery: usize, machine_guns: usize, options: &Options) -> Force {
    let kinds = [
        infantry,
        vec![UnitKind::ARTILLERY; artillery],
        vec![UnitKind::MACHINE_GUN; machine_guns],
        vec![UnitKind::GENERAL],
    ]
    .concat();
    let units = kinds.into_iter().enumerate().map(|(index, kind)| new_unit(first, index, kind, options));
    Force { units: units.collect(), ..Force::default() }
}

/// So many regulars, then one elite, and round again.
fn count_off(infantry: usize, regulars: usize) -> Vec<UnitKind> {
    (1..=infantry)
        .map(|number| if number % (regulars + 1) == 0 { UnitKind::ELITE } else { UnitKind::INFANTRY })
        .collect()
}

/// Promotes the last regulars, if there are too few elites.
fn at_least(elites: usize, mut infantry: Vec<UnitKind>) -> Vec<UnitKind> {
    let wanting = elites.saturating_sub(infantry.iter().filter(|&&kind| kind == UnitKind::ELITE).count());
    infantry
        .iter_mut()
        .rev()
        .filter(|kind| **kind == UnitKind::INFANTRY)
        .take(wanting)
        .for_each(|kind| *kind = UnitKind::ELITE);
    infantry
}

pub(crate) fn figures(kinds: impl Iterator<Item = UnitKind>) -> Tally {
    kinds.map(|kind| (kind.model(), 1)).collect()
}

#[cfg(test)]
mod tests {
    use super::Size::{Fitted, Large, Medium, Small};
    use super::*;
    use crate::rules::belle_epoque::options::MostUnits;
    use crate::rules::side::Side;
    use crate::testing::dice::{Script, assert_chance, chance};

    fn of(size: Size) -> Options {
        Options { size, ..Options::default() }
    }

    fn roll(options: &Options, umpire: &mut Umpire) -> CommandResult<Force> {
        Raised::roll(UnitId::new(Side::South, 0), options.size, options, umpire).map(|raised| raised.force)
    }

    #[test]
    fn a_fitted_force_is_the_most_or_one_or_two_fewer_with_no_elite_minimum() {
        let options = Options { most: Some(MostUnits { infantry: 2, machine_guns: 1, artillery: 3 }), ..of(Fitted) };
        for (die, numbers) in [(1, [1, 0, 0, 1]), (2, [1, 0, 0, 2]), (3, [2, 0, 1, 3])] {
            let force = dice![die, 1, die, die].run(|umpire| roll(&options, umpire));
            assert_eq!(
                [UnitKind::INFANTRY, UnitKind::ELITE, UnitKind::MACHINE_GUN, UnitKind::ARTILLERY]
                    .map(|kind| kind.number_in(&force)),
                numbers
            );
        }
    }

    fn infantry(size: Size, dice: Script) -> Vec<UnitKind> {
        let force = dice.run(|umpire| roll(&of(size), umpire));
        force.units.iter().map(UnitKind::of).filter(|kind| kind.arm.is_infantry()).collect()
    }

    #[test]
    fn five_infantry_and_a_two_are_two_regulars_an_elite_and_two_regulars() {
        assert_eq!(
            infantry(Small, dice![2, 1, 1, 1]),
            [UnitKind::INFANTRY, UnitKind::INFANTRY, UnitKind::ELITE, UnitKind::INFANTRY, UnitKind::INFANTRY]
        );
    }

    #[test]
    fn eight_infantry_and_a_two_are_six_regulars_and_two_elites() {
        let expected = [
            UnitKind::INFANTRY,
            UnitKind::INFANTRY,
            UnitKind::ELITE,
            UnitKind::INFANTRY,
            UnitKind::INFANTRY,
            UnitKind::ELITE,
            UnitKind::INFANTRY,
            UnitKind::INFANTRY,
        ];
        assert_eq!(infantry(Medium, dice![3, 1, 1, 1]), expected);
    }

    #[test]
    fn each_row_of_the_force_tables() {
        let rows = [(Small, [4, 5, 6], [0, 0, 1]), (Medium, [6, 7, 8], [0, 1, 2]), (Large, [8, 9, 10], [1, 2, 3])];
        for (size, infantry, support) in rows {
            for face in 0..3 {
                let force =
                    dice![face as u32 + 1, 1, face as u32 + 1, 3 - face as u32].run(|umpire| roll(&of(size), umpire));
                assert_eq!(UnitKind::INFANTRY.number_in(&force) + UnitKind::ELITE.number_in(&force), infantry[face]);
                let rest =
                    [UnitKind::MACHINE_GUN, UnitKind::ARTILLERY, UnitKind::GENERAL].map(|kind| kind.number_in(&force));
                assert_eq!(rest, [support[face], support[2 - face], 1]);
            }
        }
    }

    #[test]
    fn too_few_elites_are_raised_to_the_minimum_and_the_journal_says_so() {
        let mut dice = dice![1, 3, 1, 1];
        let mut umpire = Umpire::new(&mut dice, crate::rules::dice::Stage::SetUp);
        let force = roll(&of(Small), &mut umpire).unwrap();
        assert_eq!((UnitKind::ELITE.number_in(&force), force.full_strength()), (1, 22));
        assert!(umpire.into_entries().iter().any(|entry| entry.text.starts_with("raised to 1 elite unit")));
    }

    #[test]
    fn the_odds_of_a_force() {
        let elites = |options: &Options, number| {
            chance(|umpire| Ok(UnitKind::ELITE.number_in(&roll(options, umpire)?) == number))
        };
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
            let unsupported =
                |force: Force| UnitKind::ARTILLERY.number_in(&force) + UnitKind::MACHINE_GUN.number_in(&force) == 0;
            assert_chance(chance(|umpire| roll(&of(size), umpire).map(unsupported)), odds);
        }
    }
}
