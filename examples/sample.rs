//! Prints freshly rolled games, one a line, in the JSON that the app exports.
//!
//!     cargo run --release --example sample -- SYSTEM COUNT SEED
//!
//! SYSTEM is `three-table`, `belle-epoque`, `piquet`, or the path of a battle maker's text.

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    match run(&std::env::args().skip(1).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("{problem}\nusage: sample SYSTEM COUNT SEED");
            ExitCode::from(2)
        }
    }
}

fn run(arguments: &[String]) -> Result<(), String> {
    let [system, count, seed] = arguments else {
        return Err(format!("Three arguments are needed, and {} were given.", arguments.len()));
    };
    let count = count.parse().map_err(|_| format!("COUNT must be a whole number, not \"{count}\"."))?;
    let seed = seed.parse().map_err(|_| format!("SEED must be a whole number, not \"{seed}\"."))?;
    if let Some(games) = sandtable::sample(system, seed) {
        return print(games.take(count).map(Ok));
    }
    let text = std::fs::read_to_string(system).map_err(|error| {
        format!("SYSTEM must be three-table, belle-epoque, piquet or a maker's file, not \"{system}\": {error}.")
    })?;
    sandtable::maker_warnings(&text).iter().for_each(|warning| eprintln!("Warning. {warning}"));
    let games = || sandtable::sample_maker(&text, seed).map(|game| game.map_err(|fault| fault.to_string()));
    // A fault is told even if no game is wanted.
    games().next().transpose()?;
    print(games().take(count))
}

fn print(games: impl Iterator<Item = Result<String, String>>) -> Result<(), String> {
    let mut out = std::io::stdout().lock();
    for game in games {
        match writeln!(out, "{}", game?) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            written => written.map_err(|error| format!("The games could not be written: {error}."))?,
        }
    }
    Ok(())
}
