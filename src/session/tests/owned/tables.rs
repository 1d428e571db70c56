//! Tables that the player keeps, and fights over again.

use crate::rules::options::{KeptTable, Picks};
use crate::rules::system::{Belonging, Command, System};
use crate::rules::terrain::{Feature, GroundEdit, MapId, Terrain};
use crate::save::sharing::link;
use crate::session::Opponent;
use crate::session::tests::visit;
use crate::session::{Scope, Session};
use crate::testing::store::MemoryStore;

const MAP: MapId = MapId(0);

impl Session {
    /// A board is compared with every tile locked, as it is when a kept one is laid.
    fn plan(&self) -> Terrain {
        match self.game().unwrap().scenario().unwrap().battle_on(MAP).terrain.clone() {
            Terrain::Tiled(board) => Terrain::Tiled(board.locked()),
            free => free,
        }
    }

    fn kept(&self) -> Vec<KeptTable> {
        self.settings().belongings.tables().cloned().collect()
    }
}

#[test]
fn a_kept_table_is_fought_over_with_fresh_forces_by_each_way_of_picking_it() {
    for system in System::BUILT_IN {
        let store = MemoryStore::new();
        let mut session = visit(&store);
        session.start(system);
        session.send(Command::Draw { map: MAP, edit: GroundEdit::AddPiece(Feature::Marsh) });
        session.keep_table(MAP, "Teugen");
        let (plan, mut session) = (session.plan(), visit(&store));
        let id = session.kept()[0].id;

        session.roll_on(id, Opponent::Usual).unwrap();
        assert_eq!((session.saved().unwrap().name.as_str(), session.plan()), ("Teugen 1", plan.clone()));
        assert!(session.roll_again() && session.plan() == plan);

        session.start(system);
        assert_ne!(session.plan(), plan);
        session.pick_table(Scope::Game, MAP, Some(id));
        assert_eq!(session.plan(), plan);

        session.pick_table(Scope::System(system), MAP, Some(id));
        session.start(system);
        assert_eq!((session.plan(), session.game().unwrap().options().shared().picks()), (plan, &Picks::default()));
        session.take_main_action();
        session.pick_table(Scope::Game, MAP, Some(id));
        assert_eq!(session.alert_text(), "Play has begun on this table, so it is settled.");
    }
}

#[test]
fn a_table_that_was_drawn_on_stays_whole_when_another_battle_is_rolled() {
    for system in [System::ThreeTable, System::Piquet] {
        let mut session = visit(&MemoryStore::new());
        session.start(system);
        session.send(Command::Draw { map: MAP, edit: GroundEdit::AddObjective(None) });
        let plan = session.plan();
        assert!(session.roll_again() && session.plan() == plan);
    }
}

#[test]
fn a_table_kept_under_the_same_name_replaces_one_that_can_be_put_back() {
    let mut session = visit(&MemoryStore::new());
    let plans = [(); 2].map(|()| {
        session.start(System::Piquet);
        session.keep_table(MAP, "Teugen");
        session.plan()
    });
    assert_eq!(session.kept().iter().map(|table| &table.plan).collect::<Vec<_>>(), [&plans[1]]);
    session.put_back(session.restorable()[0].id);
    assert_eq!(session.kept().iter().map(|table| &table.plan).collect::<Vec<_>>(), [&plans[0]]);
}

#[test]
fn a_table_travels_by_link_file_and_backup_and_one_of_another_system_is_refused() {
    for system in System::BUILT_IN {
        let mut session = visit(&MemoryStore::new());
        session.start(system);
        session.keep_table(MAP, "Teugen");
        let (kept, backup) = (session.kept(), session.export_everything().unwrap().json);
        let sent = Belonging::Table(kept[0].clone());
        let mut others = [(); 3].map(|()| visit(&MemoryStore::new()));
        others[0].open_link(&session.link_to(&sent));
        others[1].import(&session.export_belonging(&sent).json);
        others[2].import(&backup);
        assert!(others.iter().all(|other| other.kept() == kept));

        let system = if system == System::Piquet { System::ThreeTable } else { System::Piquet };
        assert_eq!(
            session.open_link(&link::fragment_for(Belonging::Table(KeptTable { system, ..kept[0].clone() }), None)),
            None
        );
        assert!(session.alert_text().contains("is of another system"), "{}", session.alert_text());
    }
}
