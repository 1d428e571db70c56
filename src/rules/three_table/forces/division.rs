//! A division: its brigades and batteries, and the man who leads them.

use super::commander::Commander;
use crate::rules::army::{ArmyList, Leader, MOST_UNITS};
use crate::rules::collection::{Model, Shortfall, Stock, Tally};
use crate::rules::dice::{Roll, Rolled, Throw, Umpire};
use crate::rules::error::{CheckResult, CommandResult, ensure};
use crate::rules::name::{Name, check_name};
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use crate::rules::three_table::forces::Headquarters;
use crate::rules::three_table::table::Sector;
use crate::rules::three_table::{Options, models};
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

    /// What stands for it on the table.
    pub(crate) fn model(self) -> Model {
        match self {
            Infantry => models::LINE,
            Conscripts => models::CONSCRIPTS,
            Elite => models::ELITE,
            LightBattalion => models::LIGHT,
            LightCavalry => models::LIGHT_CAVALRY,
            HeavyCavalry => models::HEAVY_CAVALRY,
            FootBattery | ReserveBattery => models::FOOT_BATTERY,
            HorseBattery => models::HORSE_BATTERY,
        }
    }
}

/// Cavalry is light until its own die makes it heavy.
const CAVALRY: Troops = LightCavalry;

/// What a D6 of 1 to 5 gives.
pub(crate) const DIVISION_TYPES: [[Troops; 4]; 5] = [
    [Infantry, Infantry, Infantry, FootBattery],
    [Infantry, Infantry, CAVALRY, FootBattery],
    [Infantry, Infantry, Conscripts, FootBattery],
    [Infantry, Infantry, Elite, FootBattery],
    [Infantry, CAVALRY, FootBattery, HorseBattery],
];

/// "2 infantry brigades, 1 cavalry brigade and 1 foot battery".
pub(crate) fn describe_type(troops: &[Troops]) -> String {
    let name = |kind: Troops| if kind == CAVALRY { "cavalry brigade" } else { kind.name() };
    list(&troops.chunk_by(PartialEq::eq).map(|like| count(like.len(), name(like[0]))).collect::<Vec<_>>())
}

/// A brigade, a battery or the light battalion. It fights on one table only.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Formation {
    /// Of one from a player's list, this is what its first unit is.
    pub(crate) troops: Troops,
    /// What each of its units is, if it is from a player's list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) units: Vec<Troops>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) commander: Name,
    /// The table that an event sent it to, from its division's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) sent_to: Option<Sector>,
    /// Which of its units have been lost, counting from 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) lost: Vec<u8>,
    /// Which are bound to charge, by event 4, and have yet to make contact.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) charging: Vec<u8>,
    /// The player's names for it and then for each of its units. An empty or missing one leaves the usual name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) names: Vec<Name>,
}

impl Formation {
    pub(crate) fn new(troops: Troops) -> Formation {
        let (units, commander, sent_to, lost, charging, names) = Default::default();
        Formation { troops, units, commander, sent_to, lost, charging, names }
    }

    /// In units.
    pub(crate) fn size(&self) -> u8 {
        if self.units.is_empty() { self.troops.units() } else { self.units.len() as u8 }
    }

    pub(crate) fn is_brigade(&self) -> bool {
        if self.units.is_empty() { self.troops.is_brigade() } else { !self.troops.is_battery() }
    }

    pub(crate) fn is_from_the_reserve(&self) -> bool {
        self.troops == ReserveBattery
    }

    pub(crate) fn kind_of(&self, unit: u8) -> Troops {
        self.units.get(usize::from(unit)).copied().unwrap_or(self.troops)
    }

    /// What each of its units is.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = Troops> {
        (0..self.size()).map(|unit| self.kind_of(unit))
    }

    pub(crate) fn survivors_of(&self, kind: fn(Troops) -> bool) -> impl Iterator<Item = u8> {
        self.survivors().filter(move |&unit| kind(self.kind_of(unit)))
    }

    /// "3rd Battalion", within its brigade.
    pub(crate) fn unit_name(&self, unit: u8) -> String {
        let kind = if self.kind_of(unit).is_cavalry() { " Regiment" } else { " Battalion" };
        self.given_unit_name(unit).map_or_else(|| ordinal(usize::from(unit) + 1) + kind, String::from)
    }

    pub(crate) fn survivors(&self) -> impl Iterator<Item = u8> {
        (0..self.size()).filter(|unit| !self.lost.contains(unit))
    }
}

/// One of the divisions that the table can give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pattern {
    /// Its row of the table, from 0.
    pub(crate) kind: u8,
    pub(crate) heavy: bool,
    pub(crate) light_battalion: bool,
}

impl Pattern {
    pub(crate) fn troops(self) -> Vec<Troops> {
        let weighed = |kind: &Troops| if *kind == CAVALRY && self.heavy { HeavyCavalry } else { *kind };
        let row = DIVISION_TYPES.get(usize::from(self.kind)).into_iter().flatten();
        row.map(weighed).chain(self.light_battalion.then_some(LightBattalion)).collect()
    }

    pub(crate) fn has_cavalry(self) -> bool {
        self.troops().iter().any(|kind| kind.is_cavalry())
    }

    pub(crate) fn row_names() -> Vec<String> {
        DIVISION_TYPES.iter().map(|troops| describe_type(troops)).collect()
    }

    fn shortfall(self, stock: &Stock) -> Option<Shortfall> {
        stock.shortfall(&figures(&self.troops()))
    }

    /// Gives the natural dice with it.
    fn roll(stock: &Stock, umpire: &mut Umpire) -> CommandResult<(Pattern, Vec<u8>)> {
        let (mut pattern, mut dice) = (Pattern::default(), Vec::new());
        loop {
            let objection = |throw: Throw| match throw.natural {
                6 => stock.shortfall(&figures(&[LightBattalion])),
                die => {
                    let weighed = |heavy| Pattern { kind: die - 1, heavy, ..pattern }.shortfall(stock);
                    weighed(true).and(weighed(false))
                }
            };
            let die = umpire.roll_to_fit(&Roll::d6("division"), objection)?.natural;
            dice.push(die);
            match (die, pattern.light_battalion) {
                (6, false) => umpire.note_outcome("add a light battalion and roll again"),
                (6, true) => umpire.note_outcome("one light battalion at most, so roll again"),
                _ => break pattern.kind = die - 1,
            }
            pattern.light_battalion = true;
        }
        umpire.note_outcome(&describe_type(&DIVISION_TYPES[usize::from(pattern.kind)]));
        if pattern.has_cavalry() {
            let shortfall = |heavy| Pattern { heavy, ..pattern }.shortfall(stock);
            let Rolled { die, result: heavy } =
                umpire.even_chance_to_fit("cavalry", [(false, "light"), (true, "heavy")], shortfall)?;
            dice.push(die);
            pattern.heavy = heavy;
        }
        Ok((pattern, dice))
    }
}

pub(crate) fn figures(troops: &[Troops]) -> Tally {
    troops.iter().map(|kind| (kind.model(), kind.units().into())).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Division {
    /// As a player's list has it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: Name,
    /// The natural dice, in order: any sixes, the type, then the cavalry's weight. None if it was chosen.
    pub(crate) dice: Vec<u8>,
    pub(crate) formations: Vec<Formation>,
    pub(crate) commander: Commander,
}

impl Division {
    pub(crate) fn raise(side: Side, sector: Sector, options: &Options, umpire: &mut Umpire) -> CommandResult<Division> {
        let mut division = Division::default();
        division.raise_troops(side, sector, options, umpire)?;
        division.appoint(&options.listed_commander(side, Headquarters::Division(sector)), umpire)?;
        Ok(division)
    }

    /// From the side's own list if that has a division for this table, and otherwise by the dice.
    pub(crate) fn raise_troops(
        &mut self,
        side: Side,
        sector: Sector,
        options: &Options,
        umpire: &mut Umpire,
    ) -> CommandResult {
        options.picks.armies[side].iter().try_for_each(ArmyList::require_units)?;
        umpire.about_side(side, sector.name());
        if let Some(list) = options.listed_division(side, sector) {
            return self.field(&list, umpire);
        }
        let stock = &options.collection.figures[side];
        let (pattern, dice) = umpire.until_it_fits("division", |umpire| Pattern::roll(stock, umpire))?;
        self.set_troops(pattern, dice);
        Ok(())
    }

    /// A formation takes the names of the first like it that the division had. Failing that, a brigade takes those
    /// of another of its arm.
    pub(crate) fn set_troops(&mut self, pattern: Pattern, dice: Vec<u8>) {
        self.dismiss_listed();
        let mut old =
            std::mem::replace(&mut self.formations, pattern.troops().into_iter().map(Formation::new).collect());
        let is_same: fn(Troops, Troops) -> bool = |a, b| a == b;
        let is_of_its_arm = |a: Troops, b: Troops| a.is_brigade() && b.is_brigade() && a.is_cavalry() == b.is_cavalry();
        let mut unmatched: Vec<&mut Formation> = self.formations.iter_mut().collect();
        for is_like in [is_same, is_of_its_arm] {
            unmatched.retain_mut(|new| {
                let like = old.iter().position(|old| is_like(old.troops, new.troops));
                like.map(|index| new.names = old.remove(index).names).is_none()
            });
        }
        self.dice = dice;
    }

    /// The row of the table that it matches, or else the first.
    pub(crate) fn pattern(&self) -> Pattern {
        let troops = self.troops();
        let (heavy, light_battalion) = (troops.contains(&HeavyCavalry), troops.contains(&LightBattalion));
        let mut patterns = (0..DIVISION_TYPES.len() as u8).map(|kind| Pattern { kind, heavy, light_battalion });
        patterns.find(|pattern| pattern.troops() == troops).unwrap_or_default()
    }

    pub(crate) fn troops(&self) -> Vec<Troops> {
        self.formations.iter().map(|formation| formation.troops).collect()
    }

    /// Cavalry or elite troops draw a keener commander, and conscripts a duller one.
    pub(crate) fn commander_roll(&self) -> Roll {
        let troops: Vec<Troops> = self.formations.iter().flat_map(Formation::kinds).collect();
        let cavalry = self.has_cavalry();
        Roll::d6("commander")
            .minus_if(cavalry || troops.contains(&Elite), 1, if cavalry { "cavalry" } else { "elite troops" })
            .plus_if(troops.contains(&Conscripts), 1, "conscripts")
    }

    pub(crate) fn appoint(&mut self, listed: &Leader, umpire: &mut Umpire) -> CommandResult {
        let roll = self.commander_roll();
        self.commander.appoint(listed, roll, umpire)
    }

    /// Whether it has cavalry on its own table.
    pub(crate) fn has_cavalry(&self) -> bool {
        self.formations.iter().any(|formation| formation.kinds().any(Troops::is_cavalry) && formation.sent_to.is_none())
    }

    pub(crate) fn units(&self) -> usize {
        self.formations.iter().map(|formation| usize::from(formation.size())).sum()
    }

    pub(crate) fn check(&self) -> CheckResult {
        // An event may add a battery to the largest list.
        ensure((1..=MOST_UNITS + 1).contains(&self.formations.len()), "a division must have 1 to 251 formations")?;
        ensure(self.formations.iter().all(|it| it.units.len() <= MOST_UNITS), "a brigade has 250 units at most")?;
        ensure(self.dice.iter().all(|die| (1..=6).contains(die)), "a D6 has no such face")?;
        self.commander.check()?;
        let names = self.formations.iter().flat_map(|formation| formation.names.iter().chain([&formation.commander]));
        names.chain([&self.name]).try_for_each(|name| check_name(name))?;
        let real_losses = |formation: &Formation| {
            let listed = (0..formation.size()).filter(|unit| formation.lost.contains(unit));
            listed.count() == formation.lost.len()
        };
        ensure(self.formations.iter().all(real_losses), "a formation has lost a unit that it never had")
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::rules::army::Temperament::*;
    use crate::testing::dice::{Script, assert_chance, chance};

    pub(crate) fn any_division(umpire: &mut Umpire) -> CommandResult<Division> {
        Division::raise(Side::South, Sector::West, &Options::default(), umpire)
    }

    fn troops(dice: Script) -> Vec<Troops> {
        dice.run(any_division).formations.iter().map(|formation| formation.troops).collect()
    }

    #[test]
    fn each_row_of_the_division_table() {
        assert_eq!(troops(dice![1, 3]), [Infantry, Infantry, Infantry, FootBattery]);
        assert_eq!(troops(dice![2, 3, 3]), [Infantry, Infantry, LightCavalry, FootBattery]);
        assert_eq!(troops(dice![3, 3]), [Infantry, Infantry, Conscripts, FootBattery]);
        assert_eq!(troops(dice![4, 3]), [Infantry, Infantry, Elite, FootBattery]);
        assert_eq!(troops(dice![5, 4, 3]), [Infantry, HeavyCavalry, FootBattery, HorseBattery]);
        let units = [dice![1, 3], dice![2, 1, 3], dice![3, 3], dice![4, 3], dice![5, 1, 3]];
        assert_eq!(units.map(|dice| dice.run(any_division).units()), [10, 9, 10, 10, 7]);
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
            [1, 2, 3, 4, 5, 6]
                .map(|die| Script::new(&[division, &[die]].concat()).run(any_division).commander.temperament)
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
        let division = dice![6, 4, 3].run(any_division);
        assert_eq!(
            [0, 1, 2, 3, 4].map(|index| division.formation_name(index)),
            ["1st Brigade", "2nd Brigade", "3rd (Elite) Brigade", "Foot Battery", "Light Battalion"]
        );
        assert_eq!(division.formations[1].unit_name(2), "3rd Battalion");
    }

    #[test]
    fn the_odds_of_a_division() {
        let odds = |test: &dyn Fn(&Division) -> bool| chance(|umpire| Ok(test(&any_division(umpire)?)));
        let having = |troops| odds(&|division| division.formations.iter().any(|formation| formation.troops == troops));
        assert_chance(having(HorseBattery), (1, 5));
        assert_chance(having(LightBattalion), (1, 6));
        assert_chance(having(HeavyCavalry), (1, 5));
        assert_chance(odds(&|division| division.commander.temperament == Decisive), (7, 30));
        assert_chance(odds(&|division| division.commander.temperament == Lethargic), (1, 10));
    }
}
