//! The table, drawn by hand before set-up. What is only placed is locked by itself, and any other edit locks it all.

use super::Part;
use crate::rules::error::CommandResult;
use crate::rules::piquet::PiquetGame;
use crate::rules::piquet::table::LANDSCAPE;
use crate::rules::set;
use crate::rules::terrain::{GroundEdit, Thing};

impl PiquetGame {
    pub(crate) fn draw_and_lock(&mut self, edit: &GroundEdit) -> CommandResult {
        let part_of = |game: &PiquetGame, thing| match thing {
            Thing::Piece(id) => game.battle.ground().pieces.get(id).map(PiquetGame::part_of),
            Thing::Way(_) => Some(Part::Roads),
            Thing::Objective(_) => Some(Part::Objectives),
        };
        let changed = match *edit {
            GroundEdit::SetPiece(id, _) => Some(Thing::Piece(id)),
            GroundEdit::SetWay(id, _) => Some(Thing::Way(id)),
            GroundEdit::SetObjective(id, _) => Some(Thing::Objective(id)),
            GroundEdit::Remove(thing) => Some(thing),
            _ => None,
        };
        let only_places = match edit {
            GroundEdit::SetPiece(id, new) => {
                self.battle.ground().pieces.get(*id).is_some_and(|old| old.moved_to(new.centre()) == *new)
            }
            GroundEdit::AddPiece(_) | GroundEdit::SetObjective(..) | GroundEdit::Remove(Thing::Piece(_)) => true,
            _ => false,
        };
        // A piece's lock goes by its place, so that one is given up. Any other stays, or is now taken.
        if let Some(part) = changed.and_then(|thing| part_of(self, thing)) {
            set::include(&mut self.locked, part, !matches!(part, Part::Piece(_)));
        }
        self.battle.terrain.ground_mut()?.edit(edit, &LANDSCAPE)?;
        let placed = match edit {
            _ if !only_places => Some(Part::Table),
            GroundEdit::Remove(_) => None,
            _ => changed.or(edit.addition_to(self.battle.ground())).and_then(|thing| part_of(self, thing)),
        };
        placed.into_iter().for_each(|part| set::add(&mut self.locked, part));
        self.is_table_edited = true;
        Ok(())
    }
}
