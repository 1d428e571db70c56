//! Photos and the player's own words: which turn a photo goes under, and how they are kept and handed over.

use super::visit;
use crate::rules::journal::Moment;
use crate::rules::journal::write_up::{JpegId, Passage, Photo, WriteUp, WriteUpEdit};
use crate::rules::scenario::BattleCommand;
use crate::rules::side::Side;
use crate::rules::system::System;
use crate::save::sharing::link;
use crate::session::{Download, Session, jpegs_named_in, when_taken};
use crate::testing::store::MemoryStore;
use std::cell::Cell;

const EVENING: u32 = 1_000_000;

thread_local! {
    static NOW: Cell<u32> = const { Cell::new(0) };
}

fn jpeg(number: u8) -> JpegId {
    JpegId::of(&[number])
}

impl Session {
    fn add_photo(&mut self, number: u8) {
        let filing = self.photo_filing().unwrap();
        let photo =
            Photo { number: 0, jpeg: jpeg(number), size: [4, 3], on: filing.turn_for(0), taken: 0, is_removed: false };
        assert!(self.write_up(filing.game, WriteUpEdit::AddPhoto(photo)));
    }

    fn write(&mut self, passage: Passage, words: &str) -> bool {
        let revision = self.written().revision(passage).rewritten(words, "");
        self.write_up(self.open_id().unwrap(), WriteUpEdit::Revise(revision))
    }

    fn written(&self) -> WriteUp {
        self.saved().unwrap().write_up.clone()
    }
}

/// A game with two photos, of which the second has been removed, and with a title and a caption.
fn written_up(store: &MemoryStore) -> Session {
    let mut session = visit(store);
    let id = session.start(System::BelleEpoque);
    [1, 2].into_iter().for_each(|number| session.add_photo(number));
    assert!(session.write(Passage::Title, "Sedan") && session.write(Passage::Photo(1), "The guns"));
    assert!(session.write_up(id, WriteUpEdit::SetPhoto(Photo { is_removed: true, ..session.written().photos[1] })));
    session
}

#[test]
fn a_photo_goes_under_this_turn_in_play_and_afterwards_under_the_turn_when_it_was_taken() {
    let mut session = Session::new(Box::new(MemoryStore::new()), || NOW.get(), 7);
    session.load();
    session.start(System::BelleEpoque);
    let turn_for = |session: &Session, taken| session.photo_filing().unwrap().turn_for(taken).turn;
    assert_eq!(turn_for(&session, 9_999), 0);
    for turn in 1..=3 {
        NOW.set(EVENING + 1_000 * u32::from(turn));
        while session.game().unwrap().battle().unwrap().turn < turn {
            session.take_main_action();
        }
        assert_eq!(turn_for(&session, 0), turn);
    }
    NOW.set(EVENING + 4_000);
    assert!(session.send(BattleCommand::Concede(Side::North)));
    assert_eq!(
        [999, 1_000, 2_500, 3_999, 4_000].map(|taken| turn_for(&session, EVENING + taken)),
        [0, 1, 2, 3, Moment::END]
    );
    assert_eq!(turn_for(&session, 0), Moment::END, "a picture from long before is not of this game");
}

#[test]
fn a_write_up_outlasts_undo_and_a_reload_and_two_tabs_both_add_to_it() {
    let store = MemoryStore::new();
    let mut session = written_up(&store);
    session.take_main_action();
    let mut other = visit(&store);
    other.add_photo(3);
    assert!(session.write(Passage::Close, "Fin"));
    session.undo();
    let kept = visit(&store).written();
    assert_eq!(kept, session.written());
    assert_eq!(kept.photos.iter().map(|photo| photo.number).collect::<Vec<_>>(), [1, 2, 3]);
    assert_eq!(kept.revisions.len(), 3);
}

#[test]
fn a_file_has_the_photos_a_link_has_only_the_words_and_a_briefing_has_neither() {
    let mut session = written_up(&MemoryStore::new());
    let whole = session.shared(None).unwrap();
    for file in [Download::of_game(&whole), session.export_everything().unwrap()] {
        assert!(file.name.ends_with(".zip") && file.jpegs == [jpeg(1)] && jpegs_named_in(&file.json) == file.jpegs);
        let mut other = visit(&MemoryStore::new());
        other.import(&file.json).unwrap();
        assert_eq!(other.written(), session.written().for_a_file());
    }
    let mut other = visit(&MemoryStore::new());
    other.open_link(&link::fragment(&whole)).unwrap();
    assert_eq!((other.written().photos.len(), other.written().revisions.len()), (0, 1));
    let briefing = Download::of_game(&session.shared(Some(Side::South)).unwrap());
    assert!(briefing.name.ends_with(".json") && !briefing.json.contains("write_up"));

    // The game that came by the link is at the same point of play, and must not keep the one with the photos out.
    let file = Download::of_game(&whole).json;
    (0..2).for_each(|_| _ = other.import(&file));
    assert_eq!((other.games().len(), other.written().photos.len()), (2, 1));
}

#[test]
fn only_the_pictures_of_removed_photos_and_of_deleted_games_may_give_way() {
    let mut session = written_up(&MemoryStore::new());
    let all = [1, 2, 3].map(jpeg).to_vec();
    assert_eq!(session.unused_among(all.clone()), all[1..]);
    let id = session.open_id().unwrap();
    session.duplicate(id);
    session.delete(id);
    assert_eq!(session.unused_among(all.clone()), all[1..]);
    session.delete(session.games()[0].id);
    assert_eq!(session.unused_among(all.clone()), all);
}

#[test]
fn a_passage_over_the_limit_is_refused_and_changes_nothing() {
    let mut session = written_up(&MemoryStore::new());
    let before = session.written();
    assert!(!session.write(Passage::Opening, &"x".repeat(4_001)));
    assert!(session.alert_text().contains("4,000 characters") && session.written() == before);
}

#[test]
fn the_time_that_a_camera_recorded_is_read_with_its_offset() {
    let tiff = |offset: Option<&str>| {
        let field = |tag, text: &str| exif::Field {
            tag,
            ifd_num: exif::In::PRIMARY,
            value: exif::Value::Ascii(vec![text.into()]),
        };
        let time = field(exif::Tag::DateTimeOriginal, "2026:05:21 19:30:05");
        let offset = offset.map(|offset| field(exif::Tag::OffsetTimeOriginal, offset));
        let mut writer = exif::experimental::Writer::new();
        [&time].into_iter().chain(&offset).for_each(|field| writer.push_field(field));
        let mut bytes = std::io::Cursor::new(Vec::new());
        writer.write(&mut bytes, false).unwrap();
        bytes.into_inner()
    };
    assert_eq!(when_taken(&tiff(None)).unwrap(), "2026-05-21T19:30:05");
    assert_eq!(when_taken(&tiff(Some("-03:30"))).unwrap(), "2026-05-21T19:30:05-03:30");
    assert_eq!(when_taken(b"no picture"), None);
}
