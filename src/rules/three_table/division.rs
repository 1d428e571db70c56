//! A division: its brigades and batteries, and the man who leads them.

use super::table::Field;
use crate::rules::flaw::{Checked, ensure};
use crate::rules::journal::is_default;
use crate::rules::roll::{Roll, Rolled};
use crate::rules::umpire::{Step, Umpire};
use crate::rules::words::{count, list, ordinal};
use serde::{Deserialize, Serialize};

terms! {
    /// What a formation is made of.
    enum Troops {
        Infantry: "infantry brigade",
        Conscripts: "conscript brigade",
        Elite: "elite brigade",
        LightBattalion: "light battalion",
        LightCavalry: "light cavalry brigade",
        HeavyCavalry: "heavy cavalry brigade",
        FootBattery: "foot battery",
        HorseBattery: "horse battery",
        /// Foot guns that an event released.
        ReserveBattery: "reserve battery",
    }
}
use Troops::*;

impl Troops {
    pub(crate) fn units(self) -> u8 {
        match self {
            Infantry | Conscripts | Elite => 3,
            LightCavalry | HeavyCavalry => 2,
            LightBattalion | FootBattery | HorseBattery | ReserveBattery => 1,
        }
    }

    pub(crate) fn is_infantry(self) -> bool {
        matches!(self, Infantry | Conscripts | Elite | LightBattalion)
    }

    pub(crate) fn is_cavalry(self) -> bool {
        matches!(self, LightCavalry | HeavyCavalry)
    }

    pub(crate) fn is_battery(self) -> bool {
        matches!(self, FootBattery | HorseBattery | ReserveBattery)
    }

    pub(crate) fn is_brigade(self) -> bool {
        self.units() > 1
    }

    /// What its units are, in the box.
    pub(crate) fn figures(self) -> &'static str {
        match self {
            Infantry => "Line battalions",
            Conscripts => "Conscript battalions",
            Elite => "Elite battalions",
            LightBattalion => "Light battalions",
            LightCavalry => "Light cavalry regiments",
            HeavyCavalry => "Heavy cavalry regiments",
            FootBattery | ReserveBattery => "Foot batteries",
            HorseBattery => "Horse batteries",
        }
    }
}

/// Cavalry is light until its own die makes it heavy.
const CAVALRY: Troops = LightCavalry;

/// What a D6 of 1 to 5 gives.
pub(super) const DIVISION_TYPES: [[Troops; 4]; 5] = [
    [Infantry, Infantry, Infantry, FootBattery],
    [Infantry, Infantry, CAVALRY, FootBattery],
    [Infantry, Infantry, Conscripts, FootBattery],
    [Infantry, Infantry, Elite, FootBattery],
    [Infantry, CAVALRY, FootBattery, HorseBattery],
];

/// "2 infantry brigades, 1 cavalry brigade and 1 foot battery".
pub(super) fn describe_type(troops: &[Troops]) -> String {
    let name = |kind: Troops| if kind == CAVALRY { "cavalry brigade" } else { kind.name() };
    list(&troops.chunk_by(PartialEq::eq).map(|like| count(like.len(), name(like[0]))).collect::<Vec<_>>())
}

terms! {
    enum Temperament { Decisive: "decisive", Average: "average", Lethargic: "lethargic" }
}

impl Temperament {
    pub(super) fn of(total: i32) -> Temperament {
        match total {
            ..=1 => Temperament::Decisive,
            2..=5 => Temperament::Average,
            6.. => Temperament::Lethargic,
        }
    }

    pub(super) fn roll(roll: Roll, umpire: &mut Umpire) -> Step<Rolled<Temperament>> {
        let throw = umpire.roll(roll)?;
        let temperament = Temperament::of(throw.total);
        umpire.conclude(temperament.name());
        Ok(Rolled(throw.natural, temperament))
    }
}

/// A brigade, a battery or the light battalion. It fights on one table only.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Formation {
    pub(crate) troops: Troops,
    /// The table that an event sent it to, from its division's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) sent_to: Option<Field>,
    /// Which of its units have been lost, counting from 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) lost: Vec<u8>,
}

impl Formation {
    pub(super) fn new(troops: Troops) -> Formation {
        Formation { troops, sent_to: None, lost: Vec::new() }
    }

    /// "3rd Battalion", within its brigade.
    pub(crate) fn unit_name(&self, unit: u8) -> String {
        ordinal(usize::from(unit) + 1) + if self.troops.is_cavalry() { " Regiment" } else { " Battalion" }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Division {
    /// The natural dice, in order: any sixes, the type, then the cavalry's weight.
    pub(crate) dice: Vec<u8>,
    pub(crate) formations: Vec<Formation>,
    pub(crate) commander: Rolled<Temperament>,
}

impl Division {
    pub(super) fn roll(umpire: &mut Umpire) -> Step<Division> {
        let mut dice = Vec::new();
        let mut troops = loop {
            let die = umpire.roll(Roll::d6("division"))?.natural;
            dice.push(die);
            match DIVISION_TYPES.get(usize::from(die) - 1) {
                Some(troops) => break troops.to_vec(),
                None if dice.len() == 1 => umpire.conclude("add a light battalion and roll again"),
                None => umpire.conclude("one light battalion at most, so roll again"),
            }
        };
        umpire.conclude(&describe_type(&troops));
        if dice.contains(&6) {
            troops.push(LightBattalion);
        }
        if let Some(cavalry) = troops.iter_mut().find(|kind| kind.is_cavalry()) {
            let (die, weight) = umpire.toss("cavalry", ["light", "heavy"])?;
            dice.push(die);
            *cavalry = [LightCavalry, HeavyCavalry][weight];
        }
        let commander = appoint_commander(&troops, umpire)?;
        Ok(Division { dice, formations: troops.into_iter().map(Formation::new).collect(), commander })
    }

    /// Whether it has cavalry on its own table.
    pub(crate) fn has_cavalry(&self) -> bool {
        self.formations.iter().any(|formation| formation.troops.is_cavalry() && formation.sent_to.is_none())
    }

    pub(crate) fn units(&self) -> usize {
        self.formations.iter().map(|formation| usize::from(formation.troops.units())).sum()
    }

    /// "2nd Brigade". Infantry brigades are numbered within the division, and the rest go by their arm.
    pub(crate) fn formation_name(&self, index: usize) -> String {
        let numbered = |formation: &&Formation| formation.troops.is_infantry() && formation.troops.is_brigade();
        let number = ordinal(self.formations.iter().take(index + 1).filter(numbered).count());
        match self.formations.get(index).map(|formation| formation.troops) {
            None | Some(Infantry) => number + " Brigade",
            Some(Conscripts) => number + " (Conscript) Brigade",
            Some(Elite) => number + " (Elite) Brigade",
            Some(LightBattalion) => "Light Battalion".into(),
            Some(LightCavalry) => "Light Cavalry Brigade".into(),
            Some(HeavyCavalry) => "Heavy Cavalry Brigade".into(),
            Some(FootBattery) => "Foot Battery".into(),
            Some(HorseBattery) => "Horse Battery".into(),
            Some(ReserveBattery) => "Reserve Battery".into(),
        }
    }

    pub(super) fn check(&self) -> Checked {
        ensure((1..=20).contains(&self.formations.len()), "a division must have 1 to 20 formations")?;
        ensure(self.dice.iter().chain([&self.commander.0]).all(|die| (1..=6).contains(die)), "a D6 has no such face")?;
        let real_losses = |formation: &Formation| {
            let listed = (0..formation.troops.units()).filter(|unit| formation.lost.contains(unit));
            listed.count() == formation.lost.len()
        };
        ensure(self.formations.iter().all(real_losses), "a formation has lost a unit that it never had")
    }
}

/// Cavalry or elite troops draw a keener commander, and conscripts a duller one.
fn appoint_commander(troops: &[Troops], umpire: &mut Umpire) -> Step<Rolled<Temperament>> {
    let cavalry = troops.iter().any(|kind| kind.is_cavalry());
    let roll = Roll::d6("commander")
        .minus_if(cavalry || troops.contains(&Elite), 1, if cavalry { "cavalry" } else { "elite troops" })
        .plus_if(troops.contains(&Conscripts), 1, "conscripts");
    Temperament::roll(roll, umpire)
}

#[cfg(test)]
mod tests {
    use super::{Temperament::*, *};
    use crate::rules::trial::{Script, assert_chance, chance};

    fn troops(dice: Script) -> Vec<Troops> {
        dice.run(Division::roll).formations.iter().map(|formation| formation.troops).collect()
    }

    #[test]
    fn each_row_of_the_division_table() {
        assert_eq!(troops(dice![1, 3]), [Infantry, Infantry, Infantry, FootBattery]);
        assert_eq!(troops(dice![2, 3, 3]), [Infantry, Infantry, LightCavalry, FootBattery]);
        assert_eq!(troops(dice![3, 3]), [Infantry, Infantry, Conscripts, FootBattery]);
        assert_eq!(troops(dice![4, 3]), [Infantry, Infantry, Elite, FootBattery]);
        assert_eq!(troops(dice![5, 4, 3]), [Infantry, HeavyCavalry, FootBattery, HorseBattery]);
        let units = [dice![1, 3], dice![2, 1, 3], dice![3, 3], dice![4, 3], dice![5, 1, 3]];
        assert_eq!(units.map(|dice| dice.run(Division::roll).units()), [10, 9, 10, 10, 7]);
    }

    #[test]
    fn sixes_add_one_light_battalion_and_no_more() {
        assert_eq!(troops(dice![6, 1, 3]), [Infantry, Infantry, Infantry, FootBattery, LightBattalion]);
        assert_eq!(troops(dice![6, 6, 6, 1, 3]), troops(dice![6, 1, 3]));
    }

    #[test]
    fn a_six_for_heavy_cavalry_is_no_light_battalion() {
        assert_eq!(troops(dice![2, 6, 3]), [Infantry, Infantry, HeavyCavalry, FootBattery]);
    }

    #[test]
    fn each_row_of_the_commander_table_under_each_modifier() {
        let commanders = |division: &[u32]| {
            [1, 2, 3, 4, 5, 6].map(|die| Script::new(&[division, &[die]].concat()).run(Division::roll).commander.1)
        };
        let plain = [Decisive, Average, Average, Average, Average, Lethargic];
        let keen = [Decisive, Decisive, Average, Average, Average, Average];
        assert_eq!(commanders(&[1]), plain);
        assert_eq!(commanders(&[6, 1]), plain);
        assert_eq!(commanders(&[2, 1]), keen);
        assert_eq!(commanders(&[4]), keen);
        assert_eq!(commanders(&[5, 1]), keen);
        assert_eq!(commanders(&[3]), [Average, Average, Average, Average, Lethargic, Lethargic]);
    }

    #[test]
    fn brigades_and_units_have_names() {
        let division = dice![6, 4, 3].run(Division::roll);
        assert_eq!(
            [0, 1, 2, 3, 4].map(|index| division.formation_name(index)),
            ["1st Brigade", "2nd Brigade", "3rd (Elite) Brigade", "Foot Battery", "Light Battalion"]
        );
        assert_eq!(division.formations[1].unit_name(2), "3rd Battalion");
    }

    #[test]
    fn the_odds_of_a_division() {
        let odds = |test: &dyn Fn(&Division) -> bool| chance(|umpire| Ok(test(&Division::roll(umpire)?)));
        let having = |troops| odds(&|division| division.formations.iter().any(|formation| formation.troops == troops));
        assert_chance(having(HorseBattery), (1, 5));
        assert_chance(having(LightBattalion), (1, 6));
        assert_chance(having(HeavyCavalry), (1, 5));
        assert_chance(odds(&|division| division.commander.1 == Decisive), (7, 30));
        assert_chance(odds(&|division| division.commander.1 == Lethargic), (1, 10));
    }
}
