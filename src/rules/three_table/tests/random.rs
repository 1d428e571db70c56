//! This system's part in the random games: its commands, and what must hold after each.

use crate::rules::army::Temperament;
use crate::rules::army::tests::any_army;
use crate::rules::dice::AppDice;
use crate::rules::geometry::Spot;
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::three_table::ThreeTableGame;
use crate::rules::three_table::command::Command;
use crate::rules::three_table::command::Command::*;
use crate::rules::three_table::edit::{Edit, Part};
use crate::rules::three_table::forces::{FormationId, Headquarters, Named, Pattern, UnitId};
use crate::rules::three_table::play::Token;
use crate::rules::three_table::table::tests::assert_legal_terrain;
use crate::rules::three_table::table::{Feature, Sector};
use crate::testing::choices::Choose;
use itertools::Itertools;

/// Any command at all, legal or not, for the random games.
pub(crate) fn any_command(game: &ThreeTableGame, choose: &mut impl Choose) -> Command {
    let (side, sector, piece) = (choose.one_of(&Side::ALL), choose.one_of(&Sector::ALL), choose.id(4));
    let unit = UnitId {
        formation: FormationId { side, home: choose.one_of(&[sector, game.current_sector()]), index: choose.index(6) },
        index: choose.up_to(5) as u8 - 1,
    };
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
    if game.is_untouched() && choose.up_to(4) == 4 {
        return Rename { named: Named::Formation(unit.formation), name: "Friant".into() };
    }
    match choose.up_to(if game.is_untouched() { 400 } else { 100 }) {
        1..=45 => Lose(unit),
        46..=60 => Hold { objective: piece, holder: flag.then_some(side) },
        61..=75 => Spend { side, token: choose.one_of(&Token::ALL) },
        76..=85 => Restore(unit),
        86..=88 => ReturnToken { side, token: Token::Reroll },
        89..=91 => Contact(unit),
        92..=93 => SetTurn { turn: choose.up_to(12) as u8 },
        94..=96 => AdjustScore { side, points: if flag { 1 } else { -1 } },
        97..=98 => Rename {
            named: choose.one_of(&[
                Named::Commander(side, headquarters),
                Named::Formation(unit.formation),
                Named::Unit(unit),
            ]),
            name: "<b>Ney</b>".into(),
        },
        99 => Concede(side),
        _ => Edit(choose.one_of(&edits)),
    }
}

/// Every unit is on exactly one table, scores equal a recount, and the terrain is as the rules want it.
pub(crate) fn assert_invariants(game: &ThreeTableGame) {
    for side in Side::ALL {
        let mut placed: Vec<FormationId> =
            Sector::ALL.iter().flat_map(|&sector| game.formations(sector, side)).map(|(id, _)| id).collect();
        let listed: usize = Sector::ALL.iter().map(|&sector| game.table(sector).divisions[side].formations.len()).sum();
        assert_eq!(placed.len(), listed);
        while let Some(id) = placed.pop() {
            assert!(!placed.contains(&id));
        }
        for battle in &game.battles {
            let mut points = i32::from(battle.adjustment[side]);
            for id in &battle.held[side] {
                let drawn = game.table(battle.sector).drawn.as_ref();
                points += drawn.map_or(2, |ground| ground.objectives.raw[id.index()].value.into());
            }
            for home in Sector::ALL {
                let formations = game.table(home).divisions[side.enemy()].formations.iter();
                points += formations
                    .filter(|it| it.sent_to.unwrap_or(home) == battle.sector)
                    .map(|it| it.lost.len() as i32)
                    .sum::<i32>();
            }
            assert_eq!(game.score(battle)[side], points);
        }
    }
    if game.is_untouched() {
        let tables = Sector::ALL.into_iter().map(|sector| game.table(sector));
        tables.filter(|table| table.drawn.is_none()).for_each(assert_legal_terrain);
    }
}

/// With what an edit names put back, the tables and the commanders are as they were. A piece stays an objective or
/// not, unless a village is in question.
pub(crate) fn assert_edit_is_local(before: &ThreeTableGame, command: &Command, after: &ThreeTableGame) {
    let Edit(edit) = command else { return };
    let mut after = after.clone();
    match *edit {
        Edit::Lock { .. } => return,
        Edit::Reroll(Part::Table(sector)) => *after.table_mut(sector) = before.table(sector).clone(),
        Edit::Reroll(Part::Terrain(sector)) => {
            let (old, new) = (before.table(sector).clone(), after.table_mut(sector));
            (new.terrain, new.drawn) = (old.terrain, old.drawn);
        }
        Edit::Reroll(Part::Commander(side, headquarters)) | Edit::ChooseCommander { side, headquarters, .. } => {
            let (old, new) =
                (before.clone().commander_mut(side, headquarters).clone(), after.commander_mut(side, headquarters));
            (new.die, new.temperament) = (old.die, old.temperament);
        }
        Edit::Reroll(Part::Division(side, sector))
        | Edit::ChooseDivision { side, sector, .. }
        | Edit::FieldDivision { side, sector, .. } => {
            let (old, new) = (before.table(sector), after.table_mut(sector));
            for formation in old.divisions[side].formations.iter().unique_by(|formation| formation.troops) {
                let like = new.divisions[side].formations.iter().find(|new| new.troops == formation.troops);
                let is_listed = old.divisions[side].is_listed() || new.divisions[side].is_listed();
                assert!(is_listed || like.is_none_or(|like| like.names == formation.names));
            }
            (new.divisions[side], new.laid_by, new.laying_dice) =
                (old.divisions[side].clone(), old.laid_by, old.laying_dice);
        }
        Edit::Reroll(Part::Piece(sector, piece))
        | Edit::ChoosePiece { sector, piece, .. }
        | Edit::ChooseObjective { sector, piece, .. } => {
            let (old, new) = (&before.table(sector).terrain[piece], &mut after.table_mut(sector).terrain[piece]);
            let may_change = matches!(edit, Edit::Reroll(_) | Edit::ChooseObjective { .. });
            assert!(
                may_change || old.objective == new.objective || [old.feature, new.feature].contains(&Feature::Village)
            );
            *new = old.clone();
        }
    }
    assert_eq!(&ThreeTableGame { locked: before.locked.clone(), ..after }, before);
}
