//! Who may lift a cover at a tap, and what closes it.

use super::visit;
use crate::rules::belle_epoque::{self, DeploymentChoice};
use crate::rules::dice::Roller;
use crate::rules::geometry::Edge;
use crate::rules::side::Side;
use crate::rules::system::System;
use crate::session::{Cover, Reply, Scope, Session};
use crate::testing::store::MemoryStore;

const ATTACKER: Side = Side::South;
const DEFENDER: Side = Side::North;

fn secret_battle(solo: Option<Side>) -> Session {
    let mut session = visit(&MemoryStore::new());
    session.edit_options(Scope::System(System::BelleEpoque), |options: &mut belle_epoque::Options| {
        options.size = belle_epoque::Size::Large;
        options.attacker = Some(ATTACKER);
        options.secret = true;
        options.sides_and_table.solo = solo;
    });
    session.start(System::BelleEpoque);
    session
}

fn holder(session: &Session) -> Option<Side> {
    Side::ALL.into_iter().find(|&side| session.is_held_by(side))
}

#[test]
fn only_the_side_to_play_or_the_only_player_lifts_a_cover_at_a_tap() {
    let mut session = secret_battle(None);
    assert_eq!(holder(&session), None, "both deploy at once");
    session.take_main_action();
    assert_eq!(holder(&session), Some(ATTACKER));
    session.take_main_action();
    assert_eq!(holder(&session), Some(DEFENDER));
    assert_eq!(holder(&secret_battle(Some(ATTACKER))), Some(DEFENDER));

    session.start(System::Piquet);
    assert_eq!(holder(&session), None, "both read their hands");
}

#[test]
fn any_command_closes_a_cover_unless_it_is_sent_under_it() {
    let mut session = secret_battle(None);
    let deploy = |side, choice| belle_epoque::Command::Deploy { side, choice };
    session.uncover(ATTACKER);
    assert!(session.send_under_cover(deploy(ATTACKER, DeploymentChoice::FlankEdge(Edge::West))));
    assert_eq!(session.cover(ATTACKER), Cover::Open);
    session.send(deploy(DEFENDER, DeploymentChoice::DigIn));
    assert_eq!(session.cover(ATTACKER), Cover::Closed);
}

#[test]
fn a_cover_is_closed_before_the_other_side_is_asked_for_a_secret_die_and_when_a_roll_is_given_up() {
    let mut session = secret_battle(None);
    session.set_roller(Roller::Player);
    session.roll_again();
    let mut asked = Vec::new();
    while let Some(prompt) = session.prompt() {
        if let Some(side) = session.prompt_is_covered_for() {
            assert_eq!(session.cover(side.enemy()), Cover::Closed);
            session.uncover(side);
            asked.push(side);
        }
        session.reply(Reply::Face(prompt.request.sides.min(3)));
    }
    assert!(asked.contains(&ATTACKER) && asked.contains(&DEFENDER));

    session.roll_again();
    session.uncover(ATTACKER);
    session.cancel_roll();
    assert_eq!(session.cover(ATTACKER), Cover::Closed);
}
