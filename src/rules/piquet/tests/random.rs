//! This system's part in the random games: its commands, and what must hold after each.

use crate::rules::battle::UnitId;
use crate::rules::geometry::Spot;
use crate::rules::piquet::PiquetGame;
use crate::rules::piquet::army::{ARMS, Bead, Condition, Fate, Formation, Health, OfficerId, Whereabouts};
use crate::rules::piquet::cards::{AcadCardId, Card};
use crate::rules::piquet::combat::{CombatTest, Combatant, Modifier, TestKind};
use crate::rules::piquet::command::Command;
use crate::rules::piquet::command::Command::*;
use crate::rules::piquet::setup::{Edit, Part};
use crate::rules::piquet::table::Zone;
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::terrain::Ground;
use crate::testing::choices::Choose;

/// Any command at all, legal or not, for the random games.
pub(crate) fn any_command(game: &PiquetGame, choose: &mut impl Choose) -> Command {
    let (side, flag, index, zone) =
        (choose.one_of(&Side::ALL), choose.flag(), choose.index(20), choose.one_of(&Zone::ALL));
    let [own, enemy] =
        [side, side.enemy()].map(|side| UnitId::new(side, choose.index(game.battle.forces[side].units.len() + 1)));
    let [own_party, enemy_party] =
        [own, enemy].map(|id| game.combatant(id).unwrap_or(Combatant::of(choose.one_of(&ARMS))));
    let (spot, officer, bead) = (
        Spot::new(choose.up_to(150) as i16, choose.up_to(75) as i16),
        if flag { OfficerId::Of(choose.index(5)) } else { OfficerId::Chief },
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
        let piece = game.battle.ground().pieces.get(index).map_or(Part::Piece(spot), PiquetGame::part_of);
        let part = choose.one_of(&[Part::Table, Part::Roads, piece, Part::Objectives, Part::Army(side), Part::Deal]);
        return Edit(choose.one_of(&[
            Edit::Lock { part, locked: flag },
            Edit::Reroll(part),
            Edit::ChooseBeads { unit: own, cd: bead, dd: bead },
            Edit::ChooseLeadership { side, officer, bead },
        ]));
    }
    match choose.up_to(100) {
        1..=40 => RollTest(test.into()),
        41..=55 => game.state.follow_ups.first().map_or(SpendIp, |test| RollTest(game.fill(test.clone()).into())),
        56..=65 => PlayCard { side, card: game.playable(side).first().copied().unwrap_or(AcadCardId::new(index)) },
        66..=74 => Steady { unit: own },
        75..=77 => AdjustIp { side, change: if flag { -1 } else { 1 } },
        78..=81 => Form { unit: own, formation: choose.one_of(&Formation::ALL) },
        82..=84 => Attach { unit: own, led: flag },
        85..=87 => NameCard(choose.one_of(&Card::ALL)),
        88..=90 => Deploy { group: index % 5, zone },
        91..=92 => SetCondition {
            unit: own,
            condition: Condition { lost: index as u8 / 3, fate: choose.one_of(&Fate::ALL), ..Condition::default() },
        },
        93 => SetHealth { side, officer, health: choose.one_of(&Health::ALL) },
        94 if index < 10 => OwnCards { own: flag },
        94 => BeadsOnly { on: flag },
        95 => EndTurn,
        96 => SkipTest,
        97..=99 => Pass,
        _ => Stop,
    }
}

/// No officer is with two units, a unit is where its group is, and every card of every deck is somewhere.
pub(crate) fn assert_invariants(game: &PiquetGame) {
    for side in Side::ALL {
        let (army, force) = (&game.armies[side], &game.battle.forces[side]);
        for (index, group) in army.groups.iter().enumerate() {
            assert!(
                force.units_in(index).filter(|unit| army.roster.get(unit.id.number()).is_some_and(|it| it.led)).count()
                    <= 1
            );
            assert!(
                force.units_in(index).all(|it| it.state.is_lost() || it.state.is_on_table() == group.is_on_table())
            );
        }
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
    let [old, new] = [before, after].map(|game| game.battle.ground());
    let worths = |ground: &Ground| ground.objectives.iter().map(|it| (it.value, it.home)).collect::<Vec<_>>();
    let pieces_lost = old.pieces.iter().filter(|piece| !new.pieces.contains(piece)).count();
    let leaves = |side: Side| {
        assert_eq!(
            (old, &before.armies[side], &before.battle.forces[side]),
            (new, &after.armies[side], &after.battle.forces[side])
        );
    };
    match *edit {
        Edit::Reroll(Part::Army(side)) | Edit::ChooseLeadership { side, .. } => return leaves(side.enemy()),
        Edit::ChooseBeads { unit, .. } => return leaves(unit.side().enemy()),
        Edit::Reroll(Part::Deal) => return Side::ALL.into_iter().for_each(leaves),
        Edit::Reroll(Part::Table | Part::Roads) => {}
        Edit::Lock { .. } => assert_eq!(old, new),
        Edit::Reroll(Part::Objectives) => assert_eq!(old.pieces, new.pieces),
        Edit::Reroll(Part::Piece(_)) => assert!(pieces_lost <= 1 && worths(old) == worths(new)),
    }
    assert_eq!((before.troops(), &before.deal), (after.troops(), &after.deal));
}
