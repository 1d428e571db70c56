//! Dice for the players' own combat rolls.

use super::AppDice;
use super::roll::Roll;
use super::umpire::Umpire;
use crate::rules::error::{CommandResult, require};
use crate::rules::journal::{Entry, FallenDie, Page, PageKind};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use std::fmt::{self, Display, Formatter};

pub(crate) const KINDS: [u8; 7] = [6, 3, 4, 8, 10, 12, 20];
pub(crate) const MOST: u8 = 20;

/// Dice of one kind. Saved as `[count, sides]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Handful {
    pub(crate) count: u8,
    pub(crate) sides: u8,
}

impl Display for Handful {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        write!(formatter, "{}D{}", self.count, self.sides)
    }
}

impl Handful {
    pub(crate) fn throw(self, umpire: &mut Umpire) -> CommandResult {
        require(
            (1..=MOST).contains(&self.count) && KINDS.contains(&self.sides),
            "The tray holds 1 to 20 of the usual dice.",
        )?;
        let total = umpire.about("").roll_several(self.count, &Roll::d(self.sides, "dice tray"))?;
        umpire.note_outcome(&format!("total {total}"));
        Ok(())
    }
}

/// Rolls one of the dice that lie in the tray, and gives a page that has them all as they then lie.
pub(crate) fn roll_one_again(lying: &[FallenDie], position: usize, dice: &mut AppDice) -> Option<Page> {
    let mut lying = lying.to_vec();
    let die = lying.get_mut(position)?;
    let before = std::mem::replace(&mut die.face, dice.face(die.sides.into()) as u8);
    let working = format!("the {before} became a {}", die.face);
    let outcome = format!("total {}", lying.iter().map(|die| u32::from(die.face)).sum::<u32>());
    let entry = Entry { text: "dice tray".into(), dice: lying, working, outcome, ..Entry::default() };
    Some(Page { time: None, title: "Roll one die again".into(), kind: PageKind::Aside, entries: vec![entry] })
}

#[cfg(test)]
mod tests {
    use super::Handful;
    use crate::rules::system::play;
    use crate::rules::system::{Command, Game, System};

    #[test]
    fn the_tray_journals_its_dice_and_changes_nothing() {
        let game = Game::Empty(System::Piquet);
        let (after, page) = play(&game, &Command::Tray(Handful { count: 3, sides: 6 }), &mut dice![1, 5, 6]).unwrap();
        assert_eq!((&after, page.entries.len()), (&game, 1));
        assert_eq!(page.entries[0].line(game.names()), "Dice tray, D6 1 and D6 5 and D6 6, total 12");
    }
}
