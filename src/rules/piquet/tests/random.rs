//! This system's part in the random games: its commands, and what must hold after each.

use super::unit_id;
use crate::rules::army::Bead;
use crate::rules::dice::AppDice;
use crate::rules::geometry::Spot;
use crate::rules::piquet::PiquetGame;
use crate::rules::piquet::army::{Arm, Condition, Fate, Formation, GroupId, Health, OfficerId, UnitId, Whereabouts};
use crate::rules::piquet::cards::{AcadCardId, Card};
use crate::rules::piquet::combat::{CombatTest, Combatant, Modifier, TestKind};
use crate::rules::piquet::command::Command;
use crate::rules::piquet::command::Command::*;
use crate::rules::piquet::setup::{Edit, Part};
use crate::rules::piquet::table::Zone;
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::terrain::{Feature, ObjectiveId, PieceId};
use crate::testing::choices::Choose;
use itertools::Itertools;

/// Any command at all, legal or not, for the random games.
pub(crate) fn any_command(game: &PiquetGame, choose: &mut impl Choose) -> Command {
    let (side, flag, index, zone) =
        (choose.one_of(&Side::ALL), choose.flag(), choose.index(20), choose.one_of(&Zone::ALL));
    let [own, enemy] =
        [side, side.enemy()].map(|side| choose.one_of(&[game.armies[side].unit_ids(), vec![unit_id(30, 0)]].concat()));
    let [own_party, enemy_party] = [(side, own), (side.enemy(), enemy)]
        .map(|(side, id)| game.combatant(side, id).unwrap_or(Combatant::of(choose.one_of(&Arm::ALL))));
    let (spot, officer, bead) = (
        Spot::new(choose.up_to(150) as i16, choose.up_to(75) as i16),
        if flag { OfficerId::Of(choose.id(5)) } else { OfficerId::Chief },
        choose.one_of(&Bead::ALL),
    );
    let picked = (0..6).map(|_| choose.one_of(&Modifier::ALL)).collect();
    let test = CombatTest {
        own: own_party,
        enemy: enemy_party,
        picked,
        officer,
        ..CombatTest::new(choose.one_of(&TestKind::ALL), side)
    };
    if game.is_untouched() {
        let piece = game.table.ground.pieces.get(index).map_or(Part::Piece(spot), PiquetGame::part_of);
        let part = choose.one_of(&[Part::Table, Part::Roads, piece, Part::Objectives, Part::Army(side), Part::Deal]);
        return Edit(choose.one_of(&[
            Edit::Lock { part, locked: flag },
            Edit::Reroll(part),
            Edit::ChooseBeads { side, unit: own, cd: bead, dd: bead },
            Edit::ChooseLeadership { side, officer, bead },
        ]));
    }
    match choose.up_to(100) {
        1..=40 => RollTest(test.into()),
        41..=55 => game.state.follow_ups.first().map_or(SpendIp, |test| RollTest(game.fill(test.clone()).into())),
        56..=65 => PlayCard { side, card: game.playable(side).first().copied().unwrap_or(AcadCardId::new(index)) },
        66..=70 => Capture { objective: ObjectiveId::new(index / 2), side },
        71..=74 => AdjustAmp { side, change: if flag { -9 } else { 1 } },
        75..=77 => AdjustIp { side, change: if flag { -1 } else { 1 } },
        78..=81 => Form { side, unit: own, formation: choose.one_of(&Formation::ALL) },
        82..=84 => Attach { side, unit: own, led: flag },
        85..=87 => NameCard(choose.one_of(&Card::ALL)),
        88..=90 => Deploy { group: GroupId::new(index % 5), zone },
        91..=92 => SetCondition {
            side,
            unit: own,
            condition: Condition { lost: index as u8 / 3, fate: choose.one_of(&Fate::ALL), ..Condition::default() },
        },
        93 => SetHealth { side, officer, health: choose.one_of(&Health::ALL) },
        94 if index < 10 => OwnCards { own: flag },
        94 => BeadsOnly { on: flag },
        95 => {
            if flag {
                RenameUnit { side, unit: own, name: "نابليون".into() }
            } else {
                RenameOfficer { side, officer, name: "Ney".into() }
            }
        }
        96 => {
            if flag {
                EndTurn
            } else {
                SkipTest
            }
        }
        97..=98 => Pass,
        99 => Concede(side),
        _ => Stop,
    }
}

/// No officer is with two units, and every card of every deck is somewhere.
pub(crate) fn assert_invariants(game: &PiquetGame) {
    for group in game.armies.south.groups.iter().chain(&game.armies.north.groups) {
        assert!(group.units.iter().filter(|unit| unit.condition.led).count() <= 1);
    }
    assert_eq!(game.deal.check(&game.options.acad_deck()), Ok(()));
    for side in Side::ALL.into_iter().filter(|_| game.in_play().is_some() && !game.options.own_cards) {
        let sorted = |mut cards: Vec<Card>| {
            cards.retain(|&card| card != Card::Delay);
            cards.sort();
            cards
        };
        assert_eq!(
            sorted([&game.state.decks[side][..], &game.state.turned[side]].concat()),
            sorted(game.full_deck(side))
        );
        let untested = game.armies[side]
            .groups
            .iter()
            .filter(|group| group.whereabouts == Whereabouts::Delayed { tested: false })
            .count();
        assert!(game.state.decks[side].iter().filter(|&&card| card == Card::Delay).count() >= untested);
    }
}

/// An edit of the table leaves the armies and the hands, and the other way round. One of a piece leaves every other
/// piece, and the worth of every objective.
pub(crate) fn assert_edit_is_local(before: &PiquetGame, command: &Command, after: &PiquetGame) {
    let Edit(edit) = command else { return };
    let worths =
        |game: &PiquetGame| game.table.ground.objectives.iter().map(|it| (it.value, it.home)).collect::<Vec<_>>();
    let pieces_lost =
        before.table.ground.pieces.iter().filter(|piece| !after.table.ground.pieces.contains(piece)).count();
    match *edit {
        Edit::Reroll(Part::Army(side)) | Edit::ChooseBeads { side, .. } | Edit::ChooseLeadership { side, .. } => {
            return assert_eq!(
                (&before.table, &before.armies[side.enemy()]),
                (&after.table, &after.armies[side.enemy()])
            );
        }
        Edit::Reroll(Part::Deal) => return assert_eq!((&before.table, &before.armies), (&after.table, &after.armies)),
        Edit::Reroll(Part::Table | Part::Roads) => {}
        Edit::Lock { .. } => assert_eq!(before.table, after.table),
        Edit::Reroll(Part::Objectives) => {
            assert_eq!(before.table.ground.pieces, after.table.ground.pieces)
        }
        Edit::Reroll(Part::Piece(_)) => {
            assert!(pieces_lost <= 1 && worths(before) == worths(after))
        }
    }
    assert_eq!((&before.armies, &before.deal), (&after.armies, &after.deal));
}
