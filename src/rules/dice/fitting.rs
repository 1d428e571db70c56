//! Rolling only what a player's collection and table can take.
//!
//! The app rolls a whole part again until it fits, which keeps the posts' relative odds exactly. A typed die is asked
//! for again by itself, since nobody wants to retype a division.

use super::roll::{Roll, Rolled, Throw};
use super::umpire::Umpire;
use crate::rules::collection::Shortfall;
use crate::rules::error::{CommandError, CommandResult, Misfit, refuse};
use itertools::Itertools;

/// How often the app rolls a part before it decides that nothing fits. The rarest table that can fit is 1 in 1,728.
const TRIES: usize = 40_000;
/// There is no room only after a long search for it, so far fewer of those tries are made.
const TRIES_WITHOUT_ROOM: usize = 40;
/// The most causes that a refusal lists.
const CAUSES_LISTED: usize = 4;

impl Umpire<'_> {
    /// Rolls one part of a scenario again and again, for as long as it [does not fit](CommandError::DoesNotFit).
    pub(crate) fn until_it_fits<T>(
        &mut self,
        part: &str,
        mut roll: impl FnMut(&mut Self) -> CommandResult<T>,
    ) -> CommandResult<T> {
        let (start, heading) = (self.entries.len(), self.heading.clone());
        let (mut causes, mut without_room) = (Vec::new(), 0);
        for tries in 0..TRIES {
            let misfit = match roll(self) {
                Err(CommandError::DoesNotFit(misfit)) => misfit,
                Ok(rolled) if tries > 0 => {
                    self.note(&format!("rolls for the {part} that did not fit: {tries}"));
                    return Ok(rolled);
                }
                outcome => return outcome,
            };
            self.entries.truncate(start);
            self.heading = heading.clone();
            without_room += usize::from(matches!(misfit, Misfit::NoRoom(_)));
            if causes.len() < CAUSES_LISTED && !causes.contains(&misfit) {
                causes.push(misfit.clone());
            }
            self.misfit = Some(misfit);
            if without_room >= TRIES_WITHOUT_ROOM {
                break;
            }
        }
        refuse(&format!("No {part} fits. {}.", causes.iter().join(". ")))
    }

    /// Says whether the last roll stands. With a shortfall, a typed roll is to be asked for again, and the app's own
    /// roll starts its whole part over.
    pub(crate) fn accept_unless(&mut self, shortfall: Option<Shortfall>) -> CommandResult<bool> {
        let Some(misfit) = shortfall.map(Misfit::Shortfall) else { return Ok(true) };
        self.note_outcome(&format!("it does not fit ({misfit})"));
        if self.entries.last().is_some_and(|entry| entry.typed) {
            self.misfit = Some(misfit);
            Ok(false)
        } else {
            Err(CommandError::DoesNotFit(misfit))
        }
    }

    /// Rolls until the throw brings no shortfall.
    pub(crate) fn roll_to_fit(
        &mut self,
        roll: &Roll,
        shortfall: impl Fn(Throw) -> Option<Shortfall>,
    ) -> CommandResult<Throw> {
        loop {
            let throw = self.roll(roll.clone())?;
            if self.accept_unless(shortfall(throw))? {
                return Ok(throw);
            }
        }
    }

    /// An [even chance](Self::even_chance), rolled until its result brings no shortfall.
    pub(crate) fn even_chance_to_fit<T: Copy>(
        &mut self,
        purpose: &str,
        [low, high]: [(T, &str); 2],
        shortfall: impl Fn(T) -> Option<Shortfall>,
    ) -> CommandResult<Rolled<T>> {
        let read = |die: u8| if die <= 3 { low } else { high };
        let die = self.roll_to_fit(&Roll::d6(purpose), |throw| shortfall(read(throw.natural).0))?.natural;
        let (result, words) = read(die);
        self.note_outcome(words);
        Ok(Rolled { die, result })
    }
}
