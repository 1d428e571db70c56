//! The player's own words and photos in a report.

use super::{draft_of, headings, report_of};
use crate::report::{Block, Replay, photo_turns};
use crate::rules::journal::Moment;
use crate::rules::journal::write_up::{Form, JpegId, Passage, Photo, Revision, Section, WriteUpEdit};
use crate::rules::scenario::BattleCommand::TakeLoss;
use crate::rules::side::Side;
use crate::rules::system::System;
use crate::save::saved_game::{Change, SavedGame};
use crate::testing::fought_games::{Fought, usual_options};
use itertools::Itertools;

const FIRST_TURN: Passage = Passage::Told { battle: 0, section: Section::Turn(1), form: Form::Paragraph, index: 0 };

pub(super) fn revise(saved: &mut SavedGame, passage: Passage, change: impl Fn(Revision) -> Revision) {
    saved.apply(Change::WrittenUp(WriteUpEdit::Revise(change(saved.write_up.revision(passage)))));
}

pub(super) fn add_photo(saved: &mut SavedGame, on: Moment, taken: u32) {
    let photo =
        Photo { number: 0, jpeg: JpegId::of(&taken.to_le_bytes()), size: [1600, 1200], on, taken, is_removed: false };
    saved.apply(Change::WrittenUp(WriteUpEdit::AddPhoto(photo)));
}

fn rewrite(saved: &mut SavedGame, passage: Passage, words: &str) {
    let original = draft_of(saved).passages.into_iter().find(|it| it.0 == passage).unwrap().1.words().unwrap();
    revise(saved, passage, |it| it.rewritten(words, &original));
}

fn hit(fought: &mut Fought, side: Side) {
    let unit =
        fought.saved.game().battle().unwrap().forces[side].units.iter().find(|it| it.state.is_on_table()).unwrap().id;
    assert!(fought.send(&TakeLoss(unit).into()));
}

fn after_one_hit() -> Fought {
    let mut fought = Fought::begun(usual_options(System::Maker, 3), 3);
    hit(&mut fought, Side::South);
    fought
}

#[test]
fn his_words_take_the_place_of_the_apps_and_outlast_more_play_and_undo() {
    let mut fought = after_one_hit();
    rewrite(&mut fought.saved, Passage::Title, "Thursday at the club");
    rewrite(&mut fought.saved, Passage::Opening, "It rained.\n\nWe played indoors.");
    rewrite(&mut fought.saved, Passage::Close, "Next week, Naseby.");
    rewrite(&mut fought.saved, FIRST_TURN, "First blood.");
    (0..3).for_each(|_| fought.go_on());
    hit(&mut fought, Side::North);
    fought.undo();
    let text = report_of(&fought.saved).plain_text();
    assert!(text.starts_with("Thursday at the club\n\nIt rained.\n\nWe played indoors.\n\nThe "), "{text}");
    assert!(text.contains("Turn 1\n\nFirst blood.\n") && text.ends_with("\nNext week, Naseby.\n"), "{text}");
    assert_eq!(draft_of(&fought.saved).outdated(&fought.saved.write_up), 0);
}

#[test]
fn he_is_told_when_play_changes_what_he_rewrote_and_loses_nothing_when_it_is_undone() {
    let mut fought = after_one_hit();
    rewrite(&mut fought.saved, FIRST_TURN, "First blood.");
    hit(&mut fought, Side::North);
    assert_eq!(draft_of(&fought.saved).outdated(&fought.saved.write_up), 1);
    (0..3).for_each(|_| fought.undo());
    assert!(!report_of(&fought.saved).plain_text().contains("First blood."));
    assert_eq!(draft_of(&fought.saved).stranded(&fought.saved.write_up), ["First blood."]);
}

#[test]
fn words_that_he_deletes_or_sets_aside_can_be_had_back() {
    let mut saved = after_one_hit().saved;
    let original = report_of(&saved);
    rewrite(&mut saved, Passage::Opening, "It rained.");
    rewrite(&mut saved, Passage::Opening, " ");
    assert_eq!(report_of(&saved), original);
    revise(&mut saved, Passage::Opening, |it| Revision { is_set_aside: false, ..it });
    assert_eq!(report_of(&saved).blocks[0], Block::Paragraph("It rained.".into()));
}

#[test]
fn a_heading_goes_with_the_last_passage_under_it() {
    let mut saved = after_one_hit().saved;
    for index in 0..2 {
        assert!(headings(&report_of(&saved), 2).contains(&"Orders of battle"));
        let list = Passage::Told { battle: 0, section: Section::Forces, form: Form::List, index };
        revise(&mut saved, list, |it| Revision { is_hidden: true, ..it });
    }
    assert!(!headings(&report_of(&saved), 2).contains(&"Orders of battle"));
}

#[test]
fn every_photo_is_shown_once_under_its_turn_or_at_the_end_if_that_was_never_played() {
    let mut fought = after_one_hit();
    (0..2).for_each(|_| fought.go_on());
    let saved = &mut fought.saved;
    for (battle, turn, taken) in [(0, 2, 22), (0, 2, 21), (0, 0, 1), (0, 9, 90), (2, 1, 91), (0, Moment::END, 92)] {
        add_photo(saved, Moment { battle, turn }, taken);
    }
    let mut heading = String::new();
    let under = report_of(saved).blocks.into_iter().filter_map(|block| match block {
        Block::Heading(_, text) => {
            heading = text;
            None
        }
        Block::Picture(picture) => Some(format!("{}: {}", heading.split(':').next()?, picture.photo()?.taken)),
        _ => None,
    });
    let expected =
        ["The scenario: 1", "Turn 2: 21", "Turn 2: 22", "The position: 90", "The position: 91", "The position: 92"];
    assert_eq!(under.collect_vec(), expected);

    let journal = saved.journal.whole();
    let replayed =
        (0..4).map(|step| Replay::at(step, saved.game(), &journal, &saved.write_up, Side::South).photos.len());
    assert_eq!(replayed.collect_vec(), [1, 0, 2, 3]);
    let turns = photo_turns(saved.game(), &journal).into_iter().map(|(_, title)| title).collect_vec();
    assert_eq!(turns, ["The opening", "Turn 1", "Turn 2", "Turn 3"]);
}
