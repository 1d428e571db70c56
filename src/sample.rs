//! Freshly rolled games, for anyone who wants to study what a generator makes.

use crate::rules::dice::{AppDice, Roller};
use crate::rules::system::System;
use crate::save::saved_game::SavedGame;
use crate::save::sharing::file::Export;
use crate::save::sharing::shared_game::SharedGame;

/// An endless run of games rolled with a system's default options. Each is one line of the JSON that the app exports.
///
/// `system` is `three-table`, `belle-epoque` or `piquet`; any other gives `None`. A seed gives the same games
/// each time within one release, and may give others in the next.
///
/// ```
/// let games: Vec<String> = sandtable::sample("piquet", 7).unwrap().take(2).collect();
/// assert!(games[0].starts_with(r#"{"app":"sandtable""#));
/// assert_ne!(games[0], games[1]);
/// assert_eq!(sandtable::sample("piquet", 7).unwrap().next().as_ref(), Some(&games[0]));
/// assert!(sandtable::sample("chess", 7).is_none());
/// ```
pub fn sample(system: &str, seed: u64) -> Option<impl Iterator<Item = String> + use<>> {
    let (system, mut dice) = (System::from_slug(system)?, AppDice::seeded(seed));
    Some(std::iter::from_fn(move || {
        let saved = SavedGame::roll(system.name().into(), system.default_options(), Roller::App, &mut dice).ok()?;
        Some(Export::new(vec![SharedGame::whole(&saved)], Vec::new()).one_line())
    }))
}
