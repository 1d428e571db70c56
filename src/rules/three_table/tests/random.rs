//! This system's part in the random games: its commands, and what must hold after each.

use crate::rules::army::Temperament;
use crate::rules::army::tests::any_army;
use crate::rules::battle::{Presence, UnitId};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::three_table::forces::first_id;
use crate::rules::three_table::table::tests::assert_legal_terrain;
use crate::rules::three_table::{
    Command, Edit, Feature, Group, Headquarters, Part, Pattern, Sector, ThreeTableGame, Token, groups, home_of,
};
use crate::testing::choices::Choose;
use itertools::Itertools;

/// Any of the system's own commands, legal or not, for the random games.
pub(crate) fn any_command(game: &ThreeTableGame, choose: &mut impl Choose) -> Command {
    let (side, sector, piece) = (choose.one_of(&Side::ALL), choose.one_of(&Sector::ALL), choose.id(4));
    let unit = UnitId::new(side, first_id(side, game.current_sector()).number() + choose.index(12));
    let (flag, zone, detail) = (choose.flag(), choose.up_to(6) as u8, choose.up_to(6) as u8);
    let headquarters = choose.one_of(&[Headquarters::Corps, Headquarters::Division(sector)]);
    let part = choose.one_of(&[
        Part::Commander(side, headquarters),
        Part::Division(side, sector),
        Part::Terrain(sector),
        Part::Table(sector),
        Part::Piece(sector, piece),
    ]);
    let edits = [
        Edit::Lock { part, locked: flag },
        Edit::Reroll(part),
        Edit::ChooseCommander { side, headquarters, temperament: choose.one_of(&Temperament::ALL) },
        Edit::ChooseDivision {
            side,
            sector,
            pattern: Pattern { kind: zone - 1, heavy: flag, light_battalion: detail == 1 },
        },
        Edit::FieldDivision { side, sector, division: any_army(choose).divisions().remove(0).into() },
        Edit::ChoosePiece { sector, piece, feature: choose.one_of(&Feature::ALL), zone, detail },
        Edit::ChooseObjective { sector, piece, is_objective: flag },
    ];
    match choose.up_to(if game.is_untouched() { 300 } else { 22 }) {
        1..=15 => Command::Spend { side, token: choose.one_of(&Token::ALL) },
        16..=18 => Command::ReturnToken { side, token: Token::Reroll },
        19..=21 => Command::Contact(unit),
        _ => Command::Edit(choose.one_of(&edits)),
    }
}

/// Every unit is on exactly one table under one name, scores equal a recount, and the terrain is as the rules want it.
pub(crate) fn assert_invariants(game: &ThreeTableGame) {
    let units = || game.battles().into_iter().flat_map(|battle| battle.units());
    let placed = units().filter(|unit| unit.state.presence != Presence::Away).map(|unit| unit.id);
    assert_eq!(placed.sorted().collect_vec(), units().map(|unit| unit.id).sorted().dedup().collect_vec());
    for (battle, side) in game.battles().into_iter().cartesian_product(Side::ALL) {
        for group in groups(&battle.forces[side]) {
            let own = groups(game.table(home_of(group.first.id)).force(side)).find(|own| own.has(group.first.id));
            assert_eq!(own.map(names_of), Some(names_of(group)));
        }
        let held = battle.holders.iter().zip(&battle.ground().objectives).filter(|(holder, _)| **holder == Some(side));
        let is_drawn = game.table(battle.map.into()).is_drawn();
        let worth: i32 = held.map(|(_, objective)| if is_drawn { objective.value.into() } else { 2 }).sum();
        let destroyed = battle.units().filter(|unit| unit.id.side() != side && unit.state.is_lost()).count();
        assert_eq!(game.scores(battle)[side], battle.points[side] + worth + destroyed as i32);
    }
    if game.is_untouched() {
        let tables = Sector::ALL.into_iter().map(|sector| game.table(sector));
        tables.filter(|table| !table.is_drawn()).for_each(assert_legal_terrain);
    }
}

fn names_of(group: Group<'_>) -> Vec<&str> {
    [group.given_name()].into_iter().chain(group.units.iter().map(|unit| &*unit.name)).collect()
}

/// With what an edit names put back, the tables and the commanders are as they were. A piece stays an objective or
/// not, unless a village is in question.
pub(crate) fn assert_edit_is_local(before: &ThreeTableGame, command: &Command, after: &ThreeTableGame) {
    let Command::Edit(edit) = command else { return };
    // A solo game's general plans afresh for whatever has been changed.
    let [before, mut after] = [before, after].map(|game| {
        let mut game = game.clone();
        game.battles_mut().into_iter().for_each(|battle| battle.general = None);
        game
    });
    let before = &before;
    match *edit {
        Edit::Lock { .. } => return,
        Edit::Reroll(Part::Table(sector)) => *after.table_mut(sector) = before.table(sector).clone(),
        Edit::Reroll(Part::Terrain(sector)) => {
            let (old, new) = (before.table(sector).clone(), after.table_mut(sector));
            (new.rolled, new.battle.terrain) = (old.rolled, old.battle.terrain);
        }
        Edit::Reroll(Part::Commander(side, headquarters)) | Edit::ChooseCommander { side, headquarters, .. } => {
            *after.temperament_mut(side, headquarters) = *before.clone().temperament_mut(side, headquarters);
        }
        Edit::Reroll(Part::Division(side, sector))
        | Edit::ChooseDivision { side, sector, .. }
        | Edit::FieldDivision { side, sector, .. } => {
            let (old, new) = (before.table(sector), after.table_mut(sector));
            let is_listed = old.divisions[side].is_listed || new.divisions[side].is_listed;
            for group in groups(old.force(side)).unique_by(|group| group.kind()) {
                let like = groups(new.force(side)).find(|new| new.kind() == group.kind());
                assert!(is_listed || like.is_none_or(|like| names_of(like) == names_of(group)));
            }
            new.battle.forces[side] = old.force(side).clone();
            (new.divisions[side], new.laid_by, new.laying_dice) =
                (old.divisions[side].clone(), old.laid_by, old.laying_dice);
        }
        Edit::Reroll(Part::Piece(sector, piece))
        | Edit::ChoosePiece { sector, piece, .. }
        | Edit::ChooseObjective { sector, piece, .. } => {
            let (old, new) = (&before.table(sector).rolled[piece], &mut after.table_mut(sector).rolled[piece]);
            let may_change = matches!(edit, Edit::Reroll(_) | Edit::ChooseObjective { .. });
            assert!(
                may_change || old.objective == new.objective || [old.feature, new.feature].contains(&Feature::Village)
            );
            *new = old.clone();
            after.table_mut(sector).rebuild_ground();
        }
    }
    assert_eq!(&ThreeTableGame { locked: before.locked.clone(), ..after }, before);
}
