//! Moving a note to another turn, and getting back what Undo took.

use super::note;
use crate::report::{TurnNote, turn_notes};
use crate::rules::journal::NOTE_LIMIT;
use crate::rules::system::System;
use crate::testing::fought_games::Fought;

fn in_turn_3() -> Fought {
    let mut fought = Fought::begun(System::ThreeTable.default_options(), 1);
    while notes_of(&fought).len() < 3 {
        fought.go_on();
    }
    fought
}

fn notes_of(fought: &Fought) -> Vec<TurnNote> {
    turn_notes(fought.saved.game(), &fought.saved.journal.whole())
}

/// Gives every turn's note afterwards.
fn move_note(fought: &mut Fought, from: usize, to: usize, text: &str) -> Vec<String> {
    let notes = notes_of(fought);
    for command in notes[from - 1].move_to(&notes[to - 1], text).unwrap() {
        assert!(fought.send(&command));
    }
    notes_of(fought).into_iter().map(|note| note.text).collect()
}

#[test]
fn a_note_goes_with_the_turn_that_is_chosen_and_replaces_nothing_there() {
    let mut fought = in_turn_3();
    note(&mut fought, 3, "Fog");
    assert_eq!(move_note(&mut fought, 3, 1, "Fog"), ["Fog", "", ""]);
    note(&mut fought, 2, "Rain");
    assert_eq!(move_note(&mut fought, 2, 1, "Rain"), ["Fog\nRain", "", ""]);
    assert_eq!(notes_of(&fought)[1].lost_text(), None, "it was moved, and not lost");
    assert_eq!(move_note(&mut fought, 3, 2, "Not saved yet"), ["Fog\nRain", "Not saved yet", ""]);
    assert_eq!(move_note(&mut fought, 3, 1, ""), ["Fog\nRain", "Not saved yet", ""]);

    let notes = notes_of(&fought);
    assert!(notes[2].move_to(&notes[0], &"x".repeat(NOTE_LIMIT)).is_none());
}

#[test]
fn an_edit_that_was_undone_is_offered_again() {
    let mut fought = in_turn_3();
    note(&mut fought, 3, "Fog");
    note(&mut fought, 3, "Fog, then rain");
    assert_eq!(notes_of(&fought)[2].lost_text(), None);
    fought.undo();
    fought.go_on();
    let note = &notes_of(&fought)[2];
    assert_eq!((note.text.as_str(), note.lost_text()), ("Fog", Some("Fog, then rain")));
}

#[test]
fn a_note_that_another_tab_wrote_meanwhile_is_kept_above_the_one_that_was_typed() {
    let on = crate::rules::journal::Moment { battle: 0, turn: 1 };
    let (title, last_written) = Default::default();
    let note = crate::report::TurnNote { on, title, text: "Theirs".into(), last_written, is_current: true };
    let saved = |text: &str| Some(crate::rules::scenario::BattleCommand::Note(on, text.into()).into());
    assert_eq!(
        [note.write_over("", "Mine"), note.write_over("Theirs", "Mine")],
        [saved("Theirs\nMine"), saved("Mine")]
    );
}
