//! A side's units, and the dice that raise them.

use super::deployment::{Orders, Placement};
use super::models;
use super::options::{Options, Switch};
use crate::rules::collection::{Model, Stock, Tally};
use crate::rules::dice::{Roll, Throw, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::name::{Name, as_typed};
use crate::rules::saving::is_default;
use crate::rules::words::{count, list, ordinal};
use index_vec::{IndexVec, define_index_type};
use serde::{Deserialize, Serialize};

/// How many letters fit on a counter.
const CAPTION: usize = 6;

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

terms! {
    enum Arm {
        Infantry: "infantry",
        Elite: "elite infantry",
        Artillery: "artillery",
        MachineGun: "machine gun",
        General: "general",
        /// The post has none, so it comes only from a player's own army.
        Cavalry: "cavalry",
    }
}

impl Arm {
    pub(crate) const OF_THE_POST: [Arm; 5] = [Arm::Infantry, Arm::Elite, Arm::Artillery, Arm::MachineGun, Arm::General];

    pub(crate) fn is_infantry(self) -> bool {
        matches!(self, Arm::Infantry | Arm::Elite)
    }

    /// Elites are infantry like the rest, in numbering and in deployment.
    pub(crate) fn is_like(self, other: Arm) -> bool {
        self == other || (self.is_infantry() && other.is_infantry())
    }

    /// What stands for it on the table.
    pub(crate) fn model(self) -> Model {
        match self {
            Arm::Infantry => models::REGULARS,
            Arm::Elite => models::ELITES,
            Arm::Artillery => models::ARTILLERY,
            Arm::MachineGun => models::MACHINE_GUNS,
            Arm::General => models::GENERAL,
            Arm::Cavalry => models::CAVALRY,
        }
    }
}

define_index_type! {
    /// A unit’s place in its side’s force.
    pub(crate) struct UnitId = usize;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unit {
    pub(crate) arm: Arm,
    /// The strength points it began with.
    pub(crate) sp: u8,
    /// They are from a player's list, and not from the options.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) has_own_sp: bool,
    #[serde(rename = "post")]
    pub(crate) placement: Placement,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) lost: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: Name,
}

impl Unit {
    /// It is in reserve until it is deployed.
    pub(super) fn new(arm: Arm, options: &Options) -> Unit {
        let (sp, placement) = (options.strength_of(arm), Placement::Reserve(None));
        Unit { arm, sp, has_own_sp: false, placement, lost: 0, name: Name::default() }
    }

    pub(crate) fn is_fighting(&self) -> bool {
        !self.placement.is_off_table() && self.lost < self.sp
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Force {
    /// The natural D3s for infantry, elites, machine guns and artillery. All are 0 if it was chosen.
    pub(crate) dice: [u8; 4],
    pub(crate) units: IndexVec<UnitId, Unit>,
    pub(crate) orders: Orders,
    /// It is from an army of the player's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_listed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) exhausted: bool,
    /// The chance cards drawn since the last shuffle, by their indexes among the kinds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) drawn: Vec<u8>,
}

impl Force {
    pub(crate) fn roll(size: Size, options: &Options, stock: &Stock, umpire: &mut Umpire) -> CommandResult<Force> {
        umpire.until_it_fits(&format!("{size} force"), |umpire| Force::try_roll(size, options, stock, umpire))
    }

    fn try_roll(size: Size, options: &Options, stock: &Stock, umpire: &mut Umpire) -> CommandResult<Force> {
        let table = size.bonuses(options);
        let least = if options.has(Switch::BareElites) { 0 } else { table.least_elites };
        let shortfall = |arms: &[Arm]| stock.shortfall(&figures(arms.iter().copied()));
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

        let mut guns = |arm: Arm, purpose: &str, noun: &str, plus| -> CommandResult<_> {
            let throw =
                umpire.roll_to_fit(&Roll::d3(purpose).plus(plus), |throw| shortfall(&vec![arm; throw.count()]))?;
            umpire.note_outcome(&count(throw.count(), noun));
            Ok(throw)
        };
        let machine_guns = guns(Arm::MachineGun, "machine guns", "machine gun", table.machine_guns)?;
        let artillery = guns(Arm::Artillery, "artillery", "gun", table.artillery)?;
        let dice = [infantry, regulars, machine_guns, artillery].map(|throw| throw.natural);
        Ok(Force {
            dice,
            ..Force::of(raised(infantry, regulars.count()), artillery.count(), machine_guns.count(), options)
        })
    }

    pub(crate) fn of(infantry: Vec<Arm>, artillery: usize, machine_guns: usize, options: &Options) -> Force {
        let arms = [infantry, vec![Arm::Artillery; artillery], vec![Arm::MachineGun; machine_guns], vec![Arm::General]]
            .concat();

        Force {
            dice: [0; 4],
            units: arms.into_iter().map(|arm| Unit::new(arm, options)).collect(),
            is_listed: false,
            orders: Orders::default(),
            exhausted: false,
            drawn: vec![],
        }
    }

    /// Each unit takes the name and the place of one of its arm in the force that this replaces, in their order.
    /// Infantry that is left over then does the same between regulars and elites. A list's names stay with its units.
    pub(crate) fn in_place_of(mut self, old: &Force) -> Force {
        let takes_names = !self.is_listed && !old.is_listed;
        let (mut old_units, mut unmatched) = (old.units.raw.clone(), self.units.iter_mut().collect::<Vec<_>>());
        let is_same: fn(Arm, Arm) -> bool = |a, b| a == b;
        for is_like in [is_same, Arm::is_like] {
            unmatched.retain_mut(|new| {
                let like = old_units.iter().position(|old| is_like(old.arm, new.arm)).map(|it| old_units.remove(it));
                let Some(old) = like else { return true };
                new.placement = old.placement;
                if takes_names {
                    new.name = old.name;
                }
                false
            });
        }
        Force { orders: old.orders.clone(), ..self }
    }

    /// Takes every unit off the board, and forgets the dice that put it there.
    pub(crate) fn withdraw(&mut self) {
        self.orders = Orders::default();
        self.units.iter_mut().for_each(|unit| unit.placement = Placement::Reserve(None));
    }

    /// The infantry in its order, with so many regulars and elites. The last of a kind go first, and new ones come last.
    pub(crate) fn infantry_changed_to(&self, ForceNumbers { regulars, elites, .. }: ForceNumbers) -> Vec<Arm> {
        let mut wanted = [vec![Arm::Infantry; regulars.into()], vec![Arm::Elite; elites.into()]].concat();
        let mut infantry: Vec<Arm> = self.units.iter().map(|unit| unit.arm).collect();
        infantry.retain(|arm| wanted.iter().position(|other| other == arm).map(|it| wanted.remove(it)).is_some());
        [infantry, wanted].concat()
    }

    pub(crate) fn number_of(&self, arm: Arm) -> usize {
        self.units.iter().filter(|unit| unit.arm == arm).count()
    }

    pub(crate) fn numbers(&self) -> ForceNumbers {
        let of = |arm| self.number_of(arm) as u8;
        ForceNumbers {
            regulars: of(Arm::Infantry),
            elites: of(Arm::Elite),
            artillery: of(Arm::Artillery),
            machine_guns: of(Arm::MachineGun),
        }
    }

    pub(crate) fn units_where(&self, test: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
        self.units.iter_enumerated().filter(|(_, unit)| test(unit)).map(|(id, _)| id).collect()
    }

    pub(crate) fn lost_sp(&self) -> u32 {
        self.units.iter().map(|unit| u32::from(unit.lost)).sum()
    }

    pub(crate) fn total_sp(&self) -> u32 {
        self.units.iter().map(|unit| u32::from(unit.sp)).sum()
    }

    /// A unit's number within its arm, as on its block on the map.
    pub(crate) fn number(&self, id: UnitId) -> usize {
        let arm = self.units.get(id).map_or(Arm::General, |unit| unit.arm);
        self.units.iter().take(id.index() + 1).filter(|unit| unit.arm.is_like(arm)).count()
    }

    /// What its counter has room for: the start of the player's name for it, or else its number in its arm.
    pub(crate) fn caption(&self, id: UnitId) -> String {
        let Some(unit) = self.units.get(id).filter(|unit| unit.arm != Arm::General) else { return "Gen".into() };
        let star = if unit.arm == Arm::Elite { "★" } else { "" };
        match as_typed(&unit.name).split_whitespace().next() {
            Some(word) => word.chars().take(CAPTION - star.chars().count()).chain(star.chars()).collect(),
            None => ordinal(self.number(id)) + star,
        }
    }

    /// "6 infantry, 1 elite infantry, 2 guns and 1 machine gun".
    pub(crate) fn make_up(&self) -> String {
        let number = |arm| match (arm, self.number_of(arm)) {
            (_, 0) | (Arm::General, _) => None,
            (Arm::Artillery, number) => Some(count(number, "gun")),
            (Arm::MachineGun, number) => Some(count(number, arm.name())),
            (_, number) => Some(format!("{number} {arm}")),
        };
        list(&Arm::ALL.into_iter().filter_map(number).collect::<Vec<_>>())
    }

    pub(crate) fn name(&self, id: UnitId) -> String {
        if let Some(unit) = self.units.get(id).filter(|unit| !unit.name.is_empty()) {
            return unit.name.to_string();
        }
        let number = ordinal(self.number(id));
        match self.units.get(id).map(|unit| unit.arm) {
            Some(Arm::Infantry) => number + " Infantry",
            Some(Arm::Elite) => number + " (Elite) Infantry",
            Some(Arm::Artillery) => number + " Artillery",
            Some(Arm::MachineGun) => number + " Machine Gun",
            Some(Arm::Cavalry) => number + " Cavalry",
            Some(Arm::General) | None => "General".into(),
        }
    }
}

/// So many regulars, then one elite, and round again.
fn count_off(infantry: usize, regulars: usize) -> Vec<Arm> {
    (1..=infantry).map(|number| if number % (regulars + 1) == 0 { Arm::Elite } else { Arm::Infantry }).collect()
}

/// Promotes the last regulars, if there are too few elites.
fn at_least(elites: usize, mut infantry: Vec<Arm>) -> Vec<Arm> {
    let wanting = elites.saturating_sub(infantry.iter().filter(|&&arm| arm == Arm::Elite).count());
    infantry.iter_mut().rev().filter(|arm| **arm == Arm::Infantry).take(wanting).for_each(|arm| *arm = Arm::Elite);
    infantry
}

pub(crate) fn figures(arms: impl Iterator<Item = Arm>) -> Tally {
    arms.map(|arm| (arm.model(), 1)).collect()
}

#[cfg(test)]
mod tests {
    use super::Arm::*;
    use super::Size::*;
    use super::*;
    use crate::rules::belle_epoque::options::MostUnits;
    use crate::testing::dice::{Script, assert_chance, chance};

    #[test]
    fn a_counter_has_the_start_of_a_given_name_or_else_a_number() {
        let unit = |(arm, name): (Arm, &str)| Unit { name: name.into(), ..Unit::new(arm, &Options::default()) };
        let units = [(Infantry, "2/17th Line"), (Infantry, ""), (Elite, "Grenadiers"), (General, "Ney")];
        let force = Force { units: units.map(unit).into_iter().collect(), ..Force::of(Vec::new(), 0, 0, &of(Small)) };
        let captions: Vec<_> = force.units.indices().map(|id| force.caption(id)).collect();
        assert_eq!(captions, ["2/17th", "2nd", "Grena★", "Gen"]);
    }

    fn of(size: Size) -> Options {
        Options { size, ..Options::default() }
    }

    fn roll(options: &Options, umpire: &mut Umpire) -> CommandResult<Force> {
        Force::roll(options.size, options, &Stock::default(), umpire)
    }

    #[test]
    fn a_fitted_force_is_the_most_or_one_or_two_fewer_with_no_elite_minimum() {
        let options = Options { most: Some(MostUnits { infantry: 2, machine_guns: 1, artillery: 3 }), ..of(Fitted) };
        for (die, numbers) in [(1, [1, 0, 0, 1]), (2, [1, 0, 0, 2]), (3, [2, 0, 1, 3])] {
            let force = dice![die, 1, die, die].run(|umpire| roll(&options, umpire));
            assert_eq!([Infantry, Elite, MachineGun, Artillery].map(|arm| force.number_of(arm)), numbers);
        }
    }

    fn infantry(size: Size, dice: Script) -> Vec<Arm> {
        let force = dice.run(|umpire| roll(&of(size), umpire));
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
                let force =
                    dice![face as u32 + 1, 1, face as u32 + 1, 3 - face as u32].run(|umpire| roll(&of(size), umpire));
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
        let force = roll(&of(Small), &mut umpire).unwrap();
        assert_eq!((force.number_of(Elite), force.total_sp()), (1, 22));
        assert!(umpire.into_entries().iter().any(|entry| entry.text.starts_with("raised to 1 elite unit")));
    }

    #[test]
    fn the_odds_of_a_force() {
        let elites = |options: &Options, number| chance(|umpire| Ok(roll(options, umpire)?.number_of(Elite) == number));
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
            assert_chance(chance(|umpire| roll(&of(size), umpire).map(unsupported)), odds);
        }
    }
}
