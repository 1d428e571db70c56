//! Whole games of Piquet with beads only, and with secret banks.

use super::report_of;
use crate::report::Replay;
use crate::rules::piquet::{CombatTest, Command, Options, PiquetGame, Switch, TestKind};
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::save::library::GameId;
use crate::save::saved_game::{Change, SavedGame};
use crate::save::sharing::shared_game::SharedGame;
use crate::testing::fought_games::Fought;

fn piquet(fought: &Fought) -> &PiquetGame {
    let Game::Piquet(game) = fought.saved.game() else { unreachable!() };
    game
}

/// Plays on, with shots at weak units that have an officer with them, and every test that follows.
fn fight_with_no_roster(fought: &mut Fought, taps: usize) {
    for _ in 0..taps {
        let game = piquet(fought);
        let mut shot = CombatTest::new(TestKind::Fire, game.usual_side_for(TestKind::Fire));
        shot.enemy.condition.lost = 3;
        shot.enemy.condition.led = true;
        if game.state.ip(shot.side) % 3 != 1 || !fought.send(&Command::RollTest(shot.into()).into()) {
            fought.go_on();
        }
    }
}

#[test]
fn a_whole_game_with_beads_only_changes_no_unit_and_its_report_counts_no_losses() {
    let mut fought = Fought::begun(Options { beads_only: true, ..Options::default() }.into(), 1);
    let units =
        |fought: &Fought| Side::ALL.map(|side| piquet(fought).armies[side].units().cloned().collect::<Vec<_>>());
    let as_rolled = units(&fought);
    fight_with_no_roster(&mut fought, 900);
    fought.send(&Command::Stop.into());
    assert_eq!(units(&fought), as_rolled);

    let text = report_of(&fought.saved).plain_text();
    for told in ["is destroyed", "routs", "is killed", "runs out of morale points", "he morale of"] {
        assert!(text.contains(told), "{told}: {text}");
    }
    let (_, fighting) = text.split_once("Turn 1").unwrap();
    for claim in ["Units lost", "UI lost", "Line"] {
        assert!(!fighting.contains(claim), "{claim}: {text}");
    }
}

#[test]
fn losses_that_were_rolled_with_no_roster_are_not_counted_as_none() {
    let mut fought = Fought::begun(Options::default().into(), 1);
    fight_with_no_roster(&mut fought, 200);
    let text = report_of(&fought.saved).plain_text();
    let row = text.lines().find(|line| line.contains("Units lost")).unwrap();
    assert_eq!(row.matches("Not counted").count(), 2, "{row}");
}

/// The same game with another British bank, which nothing has yet told the French of.
fn with_secret_banks(british_extra: u16) -> Fought {
    let mut fought = Fought::begun(Options { switches: vec![Switch::SecretBanks], ..Options::default() }.into(), 1);
    let mut game = piquet(&fought).clone();
    game.state.amp.north += british_extra;
    fought.saved.apply(Change::Played(Game::Piquet(game.into()), Default::default()));
    fight_with_no_roster(&mut fought, 40);
    fought.send(&Command::Capture { objective: 0.into(), side: Side::South }.into());
    fought
}

#[test]
fn a_secret_bank_changes_nothing_that_the_enemy_can_read() {
    let [mut poorer, richer] = [5, 50].map(with_secret_banks);
    let read = |saved: &SavedGame| {
        let journal = saved.journal.whole();
        let news: Vec<_> = journal.pages.iter().map(|page| page.news(saved.game().names())).collect();
        let replay = Replay::at(1, saved.game(), &journal, Side::South);
        (SharedGame::briefing(GameId(1), saved, Side::South), report_of(saved), replay, news, saved.game().status())
    };
    assert!(read(&poorer.saved) == read(&richer.saved));
    assert_ne!(
        SharedGame::briefing(GameId(1), &poorer.saved, Side::North),
        SharedGame::briefing(GameId(1), &richer.saved, Side::North)
    );
    let opening = poorer.saved.journal.whole().pages.into_iter().flat_map(|page| page.entries);
    assert!(opening.filter(|entry| entry.text.contains(" units and ")).map(|entry| entry.secret).eq([true; 2]));

    poorer.send(&Command::Stop.into());
    assert!(report_of(&poorer.saved).pictures().any(|map| map.title.starts_with("Chart. Army morale points")));
}
