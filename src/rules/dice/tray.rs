//! Dice for the players' own combat rolls.

use super::roll::Roll;
use super::umpire::Umpire;
use crate::rules::error::{CommandResult, require};

pub(crate) const KINDS: [u8; 7] = [6, 3, 4, 8, 10, 12, 20];
pub(crate) const MOST: u8 = 20;

pub(crate) fn throw(number: u8, sides: u8, umpire: &mut Umpire) -> CommandResult {
    require((1..=MOST).contains(&number) && KINDS.contains(&sides), "The tray holds 1 to 20 of the usual dice.")?;
    let total = umpire.about("").roll_several(number, &Roll::d(sides, "dice tray"))?;
    umpire.note_outcome(&format!("total {total}"));
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::rules::game::{Command, Game, play};
    use crate::rules::system::System;

    #[test]
    fn the_tray_journals_its_dice_and_changes_nothing() {
        let game = Game::Empty(System::Piquet);
        let (after, page) = play(&game, &Command::Tray(3, 6), &mut dice![1, 5, 6]).unwrap();
        assert_eq!((&after, page.entries.len()), (&game, 1));
        assert_eq!(page.entries[0].line(game.names()), "Dice tray, D6 1 and D6 5 and D6 6, total 12");
    }
}
