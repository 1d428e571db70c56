//! A player's battle makers: keeping them, rolling them and handing them on.

use crate::rules::maker::tests::TEXTS;
use crate::rules::maker::{self, Maker};
use crate::rules::terrain::MapId;
use crate::session::Opponent;
use crate::session::tests::*;
use crate::session::{Download, MAKERS_ON_HOME, Reply};

impl Session {
    fn rewrite(&mut self, id: BelongingId, text: &str) {
        self.save_maker(self.maker(id).unwrap().with_text(text));
    }

    fn start_from(&mut self, id: BelongingId) {
        let game = self.roll(Scope::Maker(id)).unwrap();
        assert!(self.enter_game(game));
    }

    fn story(&self) -> Vec<String> {
        self.game().unwrap().scenario().unwrap().story()
    }
}

#[test]
fn a_draft_with_faults_is_kept_and_a_large_cut_can_be_put_back() {
    let store = MemoryStore::new();
    let mut session = visit(&store);
    let id = session.start_maker(TEXTS[3]).unwrap();
    session.rewrite(id, &format!("{}[", TEXTS[3]));
    assert!(session.restorable().is_empty());
    session.rewrite(id, "[hil]");

    let mut session = visit(&store);
    assert_eq!(session.roll(Scope::Maker(id)), None);
    assert_eq!(session.alert_text(), "Line 1: “hil” is not known. Did you mean [hill]?");
    session.put_back(session.restorable()[0].id);
    assert_eq!(session.maker(id).unwrap().text(), format!("{}[", TEXTS[3]));
}

#[test]
fn a_game_keeps_its_text_until_it_is_rolled_again() {
    let mut session = visit(&MemoryStore::new());
    let id = session.start_maker("Day\n1-6 Fog").unwrap();
    session.start_from(id);
    session.rewrite(id, "Day\n1-6 Sun");
    assert_eq!((session.saved().unwrap().name.as_str(), session.story()), ("Day 1", vec!["Day: Fog".into()]));
    assert!(session.roll_again());
    assert_eq!(session.story(), ["Day: Sun"]);
}

#[test]
fn each_maker_has_its_own_options_and_a_backup_has_them_all() {
    let mut session = visit(&MemoryStore::new());
    let ids =
        ["A", "B"].map(|name| session.start_maker(&format!("# {name}\nAsk: size is small or large\n[size]")).unwrap());
    let question = session.maker(ids[0]).unwrap().script().questions[0].clone();
    session.edit_options(Scope::Maker(ids[0]), |options: &mut maker::Options| options.set_answer(&question, 1));

    let mut other = visit(&MemoryStore::new());
    other.import(&session.export_everything().unwrap().json);
    let stories = ids.map(|id| {
        other.start_from(id);
        other.story()
    });
    assert_eq!(stories, [["Large"], ["Small"]]);
}

#[test]
fn a_maker_travels_by_link_and_file_and_with_its_game() {
    let mut session = visit(&MemoryStore::new());
    let id = session.start_maker(&TEXTS[0].replace("Royalist", "Cavalier")).unwrap();
    let sent = Belonging::Maker(session.maker(id).unwrap().clone());
    session.start_from(id);
    let mut others = [(); 3].map(|()| visit(&MemoryStore::new()));
    others[0].open_link(&session.link_to(&sent));
    others[1].import(&session.export_belonging(&sent).json);
    others[2].import(&Download::of_game(&session.shared(None).unwrap()).json);
    others[2].receive(Belonging::Maker(others[2].maker_from_elsewhere().unwrap().clone()));
    assert!(others.iter().all(|other| other.maker(id) == session.maker(id) && other.maker_from_elsewhere().is_none()));
}

#[test]
fn a_choice_is_asked_for_even_when_the_app_rolls() {
    let mut session = visit(&MemoryStore::new());
    let id = session.start_maker("[choose hill or wood], [choose marsh or field]").unwrap();
    session.start_from(id);
    session.reply(Reply::Face(2));
    assert!(session.prompt().unwrap().is_a_choice());
    session.reply(Reply::RollTheRest);
    assert!(session.story()[0].starts_with("Wood, "));
}

#[test]
fn a_kept_table_is_fought_over_with_its_makers_forces() {
    let mut session = visit(&MemoryStore::new());
    session.start_from(MAKERS_ON_HOME[3].id);
    let plan = |session: &Session| session.game().unwrap().scenario().unwrap().battle().terrain.clone();
    let kept = plan(&session);
    session.keep_table(MapId(0), "Ours");
    session.roll_on(session.settings().belongings.all()[0].id().unwrap(), Opponent::Usual).unwrap();
    assert_eq!((plan(&session), session.game().unwrap().options().title()), (kept, "Six units"));
}
