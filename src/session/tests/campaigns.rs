//! Fighting on from a game, and a campaign as one of the player's things.

use super::visit;
use crate::rules::battle::BattleStage;
use crate::rules::dice::Roller;
use crate::rules::saving::BelongingId;
use crate::rules::scenario::BattleCommand;
use crate::rules::side::Side;
use crate::rules::system::campaign::{Campaign, Outlook};
use crate::rules::system::{Belonging, System};
use crate::session::{Alert, CampaignEdit, Imported, Opponent, Reply, SHIPPED_CAMPAIGNS, Scope, Session};
use crate::testing::random_games::offered;
use crate::testing::store::MemoryStore;

/// Plays the open game to its end. In each of its battles the loser has one unit hit, and concedes.
fn lose(session: &mut Session, loser: Side) {
    session.enter_game(session.open_id().unwrap());
    while let Some(game) = session.game().filter(|game| !game.is_over()).cloned() {
        if game.stage() != BattleStage::Fighting {
            session.send(offered(&game).remove(0));
            continue;
        }
        let units = game.battle().unwrap().forces[loser].ids_where(|unit| unit.state.is_on_table());
        session.send(BattleCommand::TakeLoss(units[0]));
        assert!(session.send(BattleCommand::Concede(loser)));
    }
}

fn fight_on(session: &mut Session) -> BelongingId {
    session.fight_on(session.open_id().unwrap()).unwrap()
}

fn after_one_battle(store: &MemoryStore) -> (Session, BelongingId) {
    let mut session = visit(store);
    session.roll(Scope::System(System::BelleEpoque));
    lose(&mut session, Side::North);
    let id = fight_on(&mut session);
    (session, id)
}

fn outlook(session: &Session, id: BelongingId) -> Outlook {
    let campaign = session.campaign(id).unwrap();
    campaign.outlook(&campaign.rosters())
}

fn winners(session: &Session, id: BelongingId) -> Vec<Option<Side>> {
    session.campaign(id).unwrap().log.iter().map(|entry| entry.battle.winner).collect()
}

#[test]
fn each_shipped_campaign_is_played_to_its_end() {
    for card in SHIPPED_CAMPAIGNS {
        let mut session = visit(&MemoryStore::new());
        let id = session.begin_shipped_campaign(card, Opponent::General).unwrap();
        while !outlook(&session, id).is_over() {
            session.roll_next_battle(id).unwrap();
            assert_eq!(session.game().unwrap().solo(), Some(Side::North));
            lose(&mut session, Side::North);
            assert_eq!(fight_on(&mut session), id);
        }
        assert!(matches!(outlook(&session, id), Outlook::Over { winner: Some(Side::South), .. }));
    }
}

#[test]
fn fighting_on_twice_takes_a_result_once_and_keeps_its_corrections() {
    let (mut session, id) = after_one_battle(&MemoryStore::new());
    session.change_campaign(id, CampaignEdit::Correction, |it| it.correct(0, |battle| battle.set_winner(None)));
    assert_eq!((fight_on(&mut session), winners(&session, id)), (id, vec![None]));
    assert_eq!(session.settings().belongings.campaigns().count(), 1);
}

#[test]
fn a_game_that_is_ended_another_way_corrects_its_campaign() {
    let (mut session, id) = after_one_battle(&MemoryStore::new());
    let first = session.open_id().unwrap();
    session.roll_next_battle(id);
    lose(&mut session, Side::North);
    fight_on(&mut session);
    session.enter_game(first);
    session.undo();
    lose(&mut session, Side::South);
    assert_eq!((fight_on(&mut session), winners(&session, id)), (id, vec![Some(Side::North), Some(Side::South)]));
    assert_eq!(session.before_corrections(id).unwrap().log[0].battle.winner, Some(Side::South));
}

#[test]
fn deleting_its_games_does_a_campaign_no_harm_and_a_deleted_campaign_can_be_put_back() {
    let store = MemoryStore::new();
    let (mut session, id) = after_one_battle(&store);
    session.roll_next_battle(id);
    let campaign = session.campaign(id).unwrap().clone();
    session.go_home();
    session.games().iter().map(|game| game.id).collect::<Vec<_>>().into_iter().for_each(|game| session.delete(game));
    session.delete_belonging(id);
    let mut session = visit(&store);
    assert!(!session.enter_campaign(id) && session.alert() == Some(&Alert::CampaignNotHere));
    let deleted = session.restorable().into_iter().find(|it| it.title.starts_with("Campaign")).unwrap();
    session.put_back(deleted.id);
    assert!(session.enter_campaign(id) && session.game_for(&campaign, 1).is_none());
    assert!(session.campaign(id) == Some(&campaign) && session.roll_next_battle(id).is_some());
}

#[test]
fn a_campaign_and_its_battle_in_play_go_on_from_a_backup_on_another_phone() {
    let (mut session, id) = after_one_battle(&MemoryStore::new());
    session.roll_next_battle(id);
    let mut other = visit(&MemoryStore::new());
    other.import(&session.export_everything().unwrap().json);
    assert!(other.enter_campaign(id));
    let (game, _) = other.game_for(other.campaign(id).unwrap(), 1).unwrap();
    other.enter_game(game);
    lose(&mut other, Side::South);
    assert_eq!((fight_on(&mut other), winners(&other, id)), (id, vec![Some(Side::South), Some(Side::North)]));
}

#[test]
fn a_campaign_is_shared_whole_by_link_and_by_file() {
    let mut session = visit(&MemoryStore::new());
    let id = session.begin_shipped_campaign(SHIPPED_CAMPAIGNS[2], Opponent::Usual).unwrap();
    let own = session.settings().belongings.get(id).unwrap().clone();
    let [mut by_link, mut by_file] = [(); 2].map(|()| visit(&MemoryStore::new()));
    assert_eq!(by_link.open_link(&session.link_to(&own)), Some(Imported::Belonging(id)));
    assert_eq!(by_file.import(&session.export_belonging(&own).json), Some(Imported::Belonging(id)));
    assert!([by_link, by_file].iter().all(|other| other.campaign(id) == session.campaign(id)));
    assert!(session.link_to(&own).len() < crate::save::sharing::link::CHAT_LIMIT);
}

#[test]
fn a_campaign_never_changes_the_players_own_army() {
    let mut session = visit(&MemoryStore::new());
    let list = crate::rules::army::tests::any_army(&mut crate::rules::dice::AppDice::seeded(4));
    let army = session.keep(Belonging::Army(list)).unwrap();
    let master = session.settings().belongings.army(army).cloned();
    session.pick_army(Scope::System(System::BelleEpoque), Side::North, Some(army));
    session.roll(Scope::System(System::BelleEpoque));
    lose(&mut session, Side::North);
    let id = fight_on(&mut session);
    session.roll_next_battle(id);
    let fielded = session.game().unwrap().options().shared().picks().clone();
    assert!(session.roll_again());
    assert_eq!(session.game().unwrap().options().shared().picks(), &fielded);
    assert!(fielded.armies.north != master && session.settings().belongings.army(army) == master.as_ref());
}

#[test]
fn real_dice_are_asked_for_and_a_reload_keeps_the_result() {
    let store = MemoryStore::new();
    let mut session = visit(&store);
    session.roll(Scope::System(System::BelleEpoque));
    lose(&mut session, Side::North);
    session.set_roller(Roller::Player);
    let id = fight_on(&mut session);
    assert!(session.campaign_prompt(id).is_some());
    let mut session = visit(&store);
    assert_eq!((outlook(&session, id), winners(&session, id)), (Outlook::Unsettled, vec![Some(Side::South)]));
    session.settle_campaign(id);
    let asked = std::iter::from_fn(|| {
        session.campaign_prompt(id).map(|_| session.reply_for_campaign(id, Some(Reply::Face(1))))
    });
    assert!(asked.count() >= 4);
    assert_eq!(outlook(&visit(&store), id), Outlook::Battle { place: 3, attacker: Some(Side::South) });
}

#[test]
fn undo_and_redo_step_through_a_campaigns_changes() {
    let (mut session, id) = after_one_battle(&MemoryStore::new());
    let version = |session: &Session| -> Campaign { session.campaign(id).unwrap().clone() };
    let before = version(&session);
    session.change_campaign(id, CampaignEdit::Correction, |it| {
        it.correct(0, |battle| battle.set_winner(Some(Side::North)))
    });
    let after = version(&session);
    session.undo_in_campaign(id);
    assert_eq!((version(&session), session.campaign_steps(id)), (before, [false, true]));
    session.redo_in_campaign(id);
    assert_eq!((version(&session), session.campaign_steps(id)), (after, [true, false]));
}

#[test]
fn a_campaign_that_storage_has_no_room_for_is_saved_once_there_is() {
    let store = MemoryStore::new();
    let mut session = visit(&store);
    session.roll(Scope::System(System::BelleEpoque));
    lose(&mut session, Side::North);
    store.limit_to(0);
    let id = fight_on(&mut session);
    assert!(session.unsaved_warning().unwrap().contains("“Belle Epoque campaign”"));
    store.limit_to(usize::MAX);
    session.go_home();
    assert_eq!(visit(&store).campaign(id), Some(session.campaign(id).unwrap()));
}
