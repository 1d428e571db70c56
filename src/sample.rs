//! Freshly rolled games, for anyone who wants to study what a generator makes.

use crate::rules::dice::{AppDice, Roller};
use crate::rules::error::CommandError;
use crate::rules::journal::Journal;
use crate::rules::maker::{self, Maker};
use crate::rules::name::as_typed;
use crate::rules::saving::BelongingId;
use crate::rules::system::{Command, Game, System, play};
use crate::save::saved_game::SavedGame;
use crate::save::sharing::file::Export;
use crate::save::sharing::shared_game::SharedGame;
use itertools::Itertools;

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

/// Why a battle maker could not be rolled. Its words give the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MakerError(String);

/// The same for the text of a battle maker. Each question has its first answer, and the dice make any choice.
///
/// A text with faults gives only errors, and each has all of the faults, one a line. A sound text gives an error for
/// any roll that a limit stops.
///
/// ```
/// let game = sandtable::sample_maker("Weather (D6)\n1-6 Fog", 7).next().unwrap().unwrap();
/// assert!(game.contains(r#""outcome":"Fog""#));
/// let fault = sandtable::sample_maker("Weather (D6)\n1-2 Fog\n4-6 Rain", 7).next().unwrap().unwrap_err();
/// assert!(fault.to_string().starts_with("Line 3: No row has a roll of 3"));
/// ```
pub fn sample_maker(text: &str, seed: u64) -> impl Iterator<Item = Result<String, MakerError>> + use<> {
    let (maker, mut dice) = (Maker::new(BelongingId::default(), text), AppDice::seeded(seed));
    let faults = maker.script().faults.iter().filter(|fault| !fault.is_warning).join("\n");
    let (name, roll) = (as_typed(&maker.name), Command::Roll(Box::new(maker::Options::of(maker).into())));
    std::iter::repeat_with(move || {
        let stopped =
            |stop: CommandError| MakerError(if faults.is_empty() { stop.to_string() } else { faults.clone() });
        let (game, page) = play(&Game::Empty(System::Maker), &roll, &mut dice).map_err(stopped)?;
        let saved = SavedGame::new(name.clone(), game, Journal { pages: vec![page] });
        Ok(Export::new(vec![SharedGame::whole(&saved)], Vec::new()).one_line())
    })
}

/// What is odd in a battle maker's text without stopping it from being rolled, each with its line.
///
/// ```
/// let warnings = sandtable::maker_warnings("Weather (D6)\n1-6 Fog\n7 Sun");
/// assert!(warnings[0].starts_with("Line 3: This row cannot come up"));
/// ```
pub fn maker_warnings(text: &str) -> Vec<String> {
    let maker = Maker::new(BelongingId::default(), text);
    maker.script().faults.iter().filter(|fault| fault.is_warning).map(ToString::to_string).collect()
}
