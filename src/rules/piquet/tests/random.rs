//! This system's part in the random games: its commands, and what must hold after each.

use crate::rules::dice::AppDice;
use crate::rules::geometry::Spot;
use crate::rules::piquet::PiquetGame;
use crate::rules::piquet::army::{Arm, Bead, Condition, Fate, Formation, Health, Whereabouts};
use crate::rules::piquet::cards::Card;
use crate::rules::piquet::combat::{CombatTest, Combatant, Modifier, TestKind, UnitId};
use crate::rules::piquet::command::Command;
use crate::rules::piquet::command::Command::*;
use crate::rules::piquet::setup::{Edit, Part};
use crate::rules::piquet::table::{Feature, Zone};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;

/// Any command at all, legal or not, for the random games.
pub(crate) fn any_command(game: &PiquetGame, dice: &mut AppDice) -> Command {
    let (side, flag, index, zone) =
        (dice.one_of(&Side::ALL), dice.face(2) == 1, dice.face(20) as usize - 1, dice.one_of(&Zone::ALL));
    let [own, enemy] =
        [side, side.enemy()].map(|side| dice.one_of(&[game.armies[side].unit_ids(), vec![UnitId(30, 0)]].concat()));
    let [own_party, enemy_party] = [(side, own), (side.enemy(), enemy)]
        .map(|(side, id)| game.combatant(side, id).unwrap_or(Combatant::of(dice.one_of(&Arm::ALL))));
    let (spot, officer, bead) =
        (Spot(dice.face(150) as i16, dice.face(75) as i16), flag.then_some(index % 5), dice.one_of(&Bead::ALL));
    let picked = (0..6).map(|_| dice.one_of(&Modifier::ALL)).collect();
    let test = CombatTest {
        own: own_party,
        enemy: enemy_party,
        picked,
        officer,
        ..CombatTest::new(dice.one_of(&TestKind::ALL), side)
    };
    if game.is_untouched() {
        let piece = game.table.pieces.get(index).map_or(Part::Piece(spot), |&piece| PiquetGame::part_of(piece));
        let part = dice.one_of(&[Part::Table, Part::Roads, piece, Part::Objectives, Part::Army(side), Part::Deal]);
        let feature = dice.one_of(&Feature::ALL);
        return Edit(dice.one_of(&[
            Edit::Lock(part, flag),
            Edit::Reroll(part),
            Edit::AddPiece(feature),
            Edit::MovePiece(index, spot),
            Edit::ResizePiece(index, spot.0 as u8 / 6, spot.1 as u8 / 4),
            Edit::RemovePiece(index),
            Edit::RemoveRoad(index),
            Edit::AddObjective,
            Edit::SetObjective(index, spot, index as u8, flag.then_some(side)),
            Edit::RemoveObjective(index),
            Edit::ChooseBeads(side, own, bead, bead),
            Edit::ChooseLeadership(side, officer, bead),
        ]));
    }
    match dice.face(100) {
        1..=40 => RollTest(test.into()),
        41..=55 => game.state.follow_ups.first().map_or(SpendIp, |test| RollTest(game.fill(test.clone()).into())),
        56..=65 => PlayCard(side, game.playable(side).first().copied().unwrap_or(index as u8)),
        66..=70 => Capture(index / 2, side),
        71..=74 => AdjustAmp(side, if flag { -9 } else { 1 }),
        75..=77 => AdjustIp(side, if flag { -1 } else { 1 }),
        78..=81 => Form(side, own, dice.one_of(&Formation::ALL)),
        82..=84 => Attach(side, own, flag),
        85..=87 => NameCard(dice.one_of(&Card::ALL)),
        88..=90 => Deploy(index % 5, zone),
        91..=92 => SetCondition(
            side,
            own,
            Condition { lost: index as u8 / 3, fate: dice.one_of(&Fate::ALL), ..Condition::default() },
        ),
        93 => SetHealth(side, officer, dice.one_of(&Health::ALL)),
        94 => OwnCards(flag),
        95 => Rename(side, officer, None, "نابليون".into()),
        96 => EndTurn,
        97..=98 => Pass,
        99 => Concede(side),
        _ => Stop,
    }
}

/// No pieces overlap, and every card of every deck is somewhere.
pub(crate) fn assert_invariants(game: &PiquetGame) {
    if game.is_untouched() {
        let mut table = game.table.clone();
        while let Some(piece) = table.pieces.pop() {
            assert_eq!(table.obstacle_to(piece), None, "{piece:?}");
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
        let untested =
            game.armies[side].groups.iter().filter(|group| group.whereabouts == Whereabouts::Delayed(false)).count();
        assert!(game.state.decks[side].iter().filter(|&&card| card == Card::Delay).count() >= untested);
    }
}
