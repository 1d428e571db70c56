//! The post's table of divisions, and a division's troops and commander as they are rolled from it.

use super::first_id;
use super::group::{Group, groups, kind_of, model_of};
use crate::rules::army::{ArmyList, Grade, Temperament, TroopType};
use crate::rules::battle::{Force, Formation, Presence, Unit, UnitId};
use crate::rules::collection::{Shortfall, Stock, Tally};
use crate::rules::dice::{Roll, Rolled, Throw, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use crate::rules::three_table::Options;
use crate::rules::three_table::table::Table;
use crate::rules::words::{count, list};
use serde::{Deserialize, Serialize};

/// A type of troops, their grade, and how many units of them go together. Several units make a brigade.
type Template = (TroopType, Grade, usize);

const INFANTRY: Template = (TroopType::Line, Grade::Regular, 3);
const CONSCRIPTS: Template = (TroopType::Line, Grade::Conscript, 3);
const ELITE: Template = (TroopType::Line, Grade::Elite, 3);
/// A further die makes it light or heavy.
const CAVALRY: Template = (TroopType::Cavalry, Grade::Regular, 2);
const LIGHT_CAVALRY: Template = (TroopType::LightCavalry, Grade::Regular, 2);
const HEAVY_CAVALRY: Template = (TroopType::HeavyCavalry, Grade::Regular, 2);
const FOOT_BATTERY: Template = (TroopType::FootArtillery, Grade::Regular, 1);
const HORSE_BATTERY: Template = (TroopType::HorseArtillery, Grade::Regular, 1);
const LIGHT_BATTALION: Template = (TroopType::Light, Grade::Regular, 1);

/// What a D6 of 1 to 5 gives.
pub(crate) const DIVISION_TYPES: [[Template; 4]; 5] = [
    [INFANTRY, INFANTRY, INFANTRY, FOOT_BATTERY],
    [INFANTRY, INFANTRY, CAVALRY, FOOT_BATTERY],
    [INFANTRY, INFANTRY, CONSCRIPTS, FOOT_BATTERY],
    [INFANTRY, INFANTRY, ELITE, FOOT_BATTERY],
    [INFANTRY, CAVALRY, FOOT_BATTERY, HORSE_BATTERY],
];

/// "2 infantry brigades, 1 cavalry brigade and 1 foot battery".
pub(crate) fn describe_type(troops: &[Template]) -> String {
    let counted =
        |alike: &[Template]| alike.first().map(|&(arm, grade, _)| count(alike.len(), kind_of(arm, grade).name));
    list(&troops.chunk_by(PartialEq::eq).filter_map(counted).collect::<Vec<_>>())
}

fn figures(troops: &[Template]) -> Tally {
    troops.iter().map(|&(arm, grade, units)| (model_of(arm, grade), units)).collect()
}

fn template_of(group: Group) -> Template {
    (group.first.arm, group.first.grade, group.units.len())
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
    pub(crate) fn troops(self) -> Vec<Template> {
        let cavalry = if self.heavy { HEAVY_CAVALRY } else { LIGHT_CAVALRY };
        let row = DIVISION_TYPES.get(usize::from(self.kind)).into_iter().flatten();
        let row = row.map(|&troops| if troops == CAVALRY { cavalry } else { troops });
        row.chain(self.light_battalion.then_some(LIGHT_BATTALION)).collect()
    }

    pub(crate) fn has_cavalry(self) -> bool {
        self.troops().iter().any(|(arm, ..)| arm.is_cavalry())
    }

    pub(crate) fn row_names() -> Vec<String> {
        DIVISION_TYPES.iter().map(|troops| describe_type(troops)).collect()
    }

    fn shortfall(self, stock: &Stock) -> Option<Shortfall> {
        stock.shortfall(&figures(&self.troops()))
    }

    /// Gives the pattern, and the natural dice that made it.
    fn roll(stock: &Stock, umpire: &mut Umpire) -> CommandResult<(Pattern, Vec<u8>)> {
        let mut pattern = Pattern::default();
        let mut dice = Vec::new();
        loop {
            let objection = |throw: Throw| match throw.natural {
                6 => stock.shortfall(&figures(&[LIGHT_BATTALION])),
                die => {
                    let weighed = |heavy| Pattern { kind: die - 1, heavy, ..pattern }.shortfall(stock);
                    weighed(true).and(weighed(false))
                }
            };
            let die = umpire.roll_to_fit(&Roll::d6("division"), objection)?.natural;
            dice.push(die);
            match (die, pattern.light_battalion) {
                (6, false) => umpire.note_void("add a light battalion and roll again"),
                (6, true) => umpire.note_void("one light battalion at most, so roll again"),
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

/// How a division came about. Its units, its name and its commander's name are in its table's battle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Division {
    /// The natural dice, in order: any sixes, the type, then the cavalry's weight. Empty if it was chosen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) dice: Vec<u8>,
    /// Its troops are from a player's army list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_listed: bool,
    /// The temperament of its commander.
    pub(crate) temperament: Rolled<Temperament>,
}

impl Table {
    /// Takes the troops from the side's own list if that has a division for this table, and otherwise rolls them.
    pub(crate) fn raise_troops(&mut self, side: Side, options: &Options, umpire: &mut Umpire) -> CommandResult {
        options.picks.armies[side].iter().try_for_each(ArmyList::require_units)?;
        if let Some(list) = options.listed_division(side, self.sector()) {
            return self.field(side, &list, umpire);
        }
        let stock = &options.collection.figures[side];
        umpire.about_side(side, self.sector().name());
        let (pattern, dice) = umpire.until_it_fits("division", |umpire| Pattern::roll(stock, umpire))?;
        self.set_troops(side, pattern, dice);
        Ok(())
    }

    /// Replaces a division's troops. The names that a player typed stay, but a list's names go with its troops.
    pub(crate) fn set_troops(&mut self, side: Side, pattern: Pattern, dice: Vec<u8>) {
        let old = if self.divisions[side].is_listed { Force::default() } else { self.force(side).clone() };
        let troops = pattern.troops();
        let first = first_id(side, self.sector());
        let mut force = Force { commander: old.commander.clone(), ..Force::default() };
        for (&(arm, grade, units), predecessor) in troops.iter().zip(predecessors(&troops, &old)) {
            let formation = (units > 1).then_some(force.formations.len());
            let brigade: Option<&Formation> = predecessor.and_then(|group| group.brigade);
            force.formations.extend(formation.map(|_| brigade.cloned().unwrap_or_default()));
            for place in 0..units {
                let id = UnitId::new(side, first.number() + force.units.len());
                let name = predecessor.and_then(|group| Some(group.units.get(place)?.name.clone())).unwrap_or_default();
                force.units.push(Unit { name, grade, formation, ..Unit::new(id, arm, 1) });
            }
        }
        self.battle.forces[side] = force;
        self.divisions[side] = Division { dice, is_listed: false, ..self.divisions[side] };
    }

    /// The row of the table that a division matches, or else the first.
    pub(crate) fn pattern(&self, side: Side) -> Pattern {
        let troops: Vec<Template> = groups(self.force(side)).map(template_of).collect();
        let heavy = troops.contains(&HEAVY_CAVALRY);
        let light_battalion = troops.contains(&LIGHT_BATTALION);
        let mut patterns = (0..DIVISION_TYPES.len() as u8).map(|kind| Pattern { kind, heavy, light_battalion });
        patterns.find(|pattern| pattern.troops() == troops).unwrap_or_default()
    }

    /// Cavalry or elite troops draw a keener commander, and conscripts a duller one.
    pub(crate) fn commander_roll(&self, side: Side) -> Roll {
        let has_line = |grade| self.units_here(side).any(|unit| unit.arm == TroopType::Line && unit.grade == grade);
        let cavalry = self.has_cavalry(side);
        Roll::d6("commander")
            .minus_if(cavalry || has_line(Grade::Elite), 1, if cavalry { "cavalry" } else { "elite troops" })
            .plus_if(has_line(Grade::Conscript), 1, "conscripts")
    }

    /// Reads a commander's die again, after a change of his troops.
    pub(crate) fn review_commander(&mut self, side: Side, umpire: &mut Umpire) {
        let Rolled { die, result: before } = self.divisions[side].temperament;
        let total = self.commander_roll(side).total(die);
        let now = Temperament::of(total);
        if die > 0 && now != before {
            self.divisions[side].temperament.result = now;
            umpire.note(&format!("the commander’s {die} now comes to {total}, so he is {now}"));
        }
    }

    pub(crate) fn has_cavalry(&self, side: Side) -> bool {
        self.units_here(side).any(|unit| unit.arm.is_cavalry())
    }

    /// The figures that a side puts on this table.
    pub(crate) fn figures(&self, side: Side) -> Tally {
        self.units_here(side).map(|unit| (model_of(unit.arm, unit.grade), 1)).collect()
    }

    /// A side's units, but for any that an event has sent to another table.
    fn units_here(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.force(side).units.iter().filter(|unit| unit.state.presence != Presence::Away)
    }
}

/// For each new group, the old one whose names it takes: the first of the same troops, or else a brigade of its arm.
fn predecessors<'a>(troops: &[Template], old: &'a Force) -> Vec<Option<Group<'a>>> {
    let is_same: fn(Template, Template) -> bool = |a, b| a == b;
    let is_same_arm = |(a, _, a_units): Template, (b, _, b_units): Template| {
        a_units > 1 && b_units > 1 && a.is_cavalry() == b.is_cavalry()
    };
    let mut spare: Vec<Group> = groups(old).collect();
    let mut found = vec![None; troops.len()];
    for is_like in [is_same, is_same_arm] {
        for (slot, &new) in found.iter_mut().zip(troops).filter(|(slot, _)| slot.is_none()) {
            *slot = spare.iter().position(|&old| is_like(template_of(old), new)).map(|index| spare.remove(index));
        }
    }
    found
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::rules::army::Leader;
    use crate::rules::army::Temperament::{Average, Decisive, Lethargic};
    use crate::rules::three_table::{Headquarters, Sector, ThreeTableGame};
    use crate::testing::dice::{Script, assert_chance, assert_share, chance, sample};

    /// An encounter with only the south side's West division in it.
    pub(crate) fn division_from(stock: &Stock, umpire: &mut Umpire) -> CommandResult<ThreeTableGame> {
        let mut options = Options::default();
        options.collection.figures.south = stock.clone();
        let mut game = ThreeTableGame::blank(options);
        game.west.raise_troops(Side::South, &game.options, umpire)?;
        game.appoint(Side::South, Headquarters::Division(Sector::West), &Leader::default(), umpire)?;
        Ok(game)
    }

    fn any_division(umpire: &mut Umpire) -> CommandResult<ThreeTableGame> {
        division_from(&Stock::default(), umpire)
    }

    fn troops_of(game: &ThreeTableGame) -> Vec<Template> {
        groups(game.west.force(Side::South)).map(template_of).collect()
    }

    fn temperament_of(game: &ThreeTableGame) -> Temperament {
        game.west.divisions.south.temperament.result
    }

    fn troops(dice: Script) -> Vec<Template> {
        troops_of(&dice.run(any_division))
    }

    #[test]
    fn each_row_of_the_division_table() {
        assert_eq!(troops(dice![1, 3]), [INFANTRY, INFANTRY, INFANTRY, FOOT_BATTERY]);
        assert_eq!(troops(dice![2, 3, 3]), [INFANTRY, INFANTRY, LIGHT_CAVALRY, FOOT_BATTERY]);
        assert_eq!(troops(dice![3, 3]), [INFANTRY, INFANTRY, CONSCRIPTS, FOOT_BATTERY]);
        assert_eq!(troops(dice![4, 3]), [INFANTRY, INFANTRY, ELITE, FOOT_BATTERY]);
        assert_eq!(troops(dice![5, 4, 3]), [INFANTRY, HEAVY_CAVALRY, FOOT_BATTERY, HORSE_BATTERY]);
        let units = [dice![1, 3], dice![2, 1, 3], dice![3, 3], dice![4, 3], dice![5, 1, 3]];
        assert_eq!(units.map(|dice| dice.run(any_division).west.force(Side::South).units.len()), [10, 9, 10, 10, 7]);
    }

    #[test]
    fn sixes_add_one_light_battalion_and_no_more() {
        assert_eq!(troops(dice![6, 1, 3]), [INFANTRY, INFANTRY, INFANTRY, FOOT_BATTERY, LIGHT_BATTALION]);
        assert_eq!(troops(dice![6, 6, 6, 1, 3]), troops(dice![6, 1, 3]));
    }

    #[test]
    fn a_six_for_heavy_cavalry_is_no_light_battalion() {
        assert_eq!(troops(dice![2, 6, 3]), [INFANTRY, INFANTRY, HEAVY_CAVALRY, FOOT_BATTERY]);
    }

    #[test]
    fn each_row_of_the_commander_table_under_each_modifier() {
        let commanders = |division: &[u32]| {
            [1, 2, 3, 4, 5, 6].map(|die| temperament_of(&Script::new(&[division, &[die]].concat()).run(any_division)))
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
        let game = dice![6, 4, 3].run(any_division);
        let force = game.west.force(Side::South);
        assert_eq!(
            groups(force).map(|group| game.home_name(group.first.id)).collect::<Vec<_>>(),
            ["1st Brigade", "2nd Brigade", "3rd (Elite) Brigade", "Foot Battery", "Light Battalion"]
        );
        assert_eq!(game.name_in_brigade(force.units[5].id), "3rd Battalion");
    }

    #[test]
    fn the_odds_of_a_division() {
        let odds = |test: &dyn Fn(&ThreeTableGame) -> bool| chance(|umpire| Ok(test(&any_division(umpire)?)));
        let having = |troops| odds(&|game| troops_of(game).contains(&troops));
        assert_chance(having(HORSE_BATTERY), (1, 5));
        assert_chance(having(LIGHT_BATTALION), (1, 6));
        assert_chance(having(HEAVY_CAVALRY), (1, 5));
        assert_chance(odds(&|game| temperament_of(game) == Decisive), (7, 30));
        assert_chance(odds(&|game| temperament_of(game) == Lethargic), (1, 10));
    }

    #[test]
    fn a_collection_keeps_the_odds_among_what_fits() {
        // Of the types at 1/5 each, 1 needs nine battalions and 3 conscripts. Types 2 and 5 fit half the time, with
        // light cavalry. That leaves weights of 1/2, 1 and 1/2 for types 2, 4 and 5, and the light battalion untouched.
        let stock = Stock::of(&[("Line battalions", 6), ("Conscript battalions", 0), ("Heavy cavalry regiments", 1)]);
        let divisions = sample(12_000, |umpire| Ok(troops_of(&division_from(&stock, umpire)?)));
        assert!(divisions.iter().all(|troops| stock.shortfall(&figures(troops)).is_none()));
        assert_share(&divisions, |troops| troops.contains(&ELITE), (1, 2));
        assert_share(&divisions, |troops| troops.contains(&HORSE_BATTERY), (1, 4));
        assert_share(&divisions, |troops| troops.contains(&LIGHT_BATTALION), (1, 6));
    }
}
