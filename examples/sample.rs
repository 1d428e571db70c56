//! Prints freshly rolled games, one a line, in the JSON that the app exports.
//!
//!     cargo run --release --example sample -- SYSTEM COUNT SEED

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
    let games = sandtable::sample(system, seed)
        .ok_or_else(|| format!("SYSTEM must be three-table, belle-epoque or piquet, not \"{system}\"."))?;
    let mut out = std::io::stdout().lock();
    match games.take(count).try_for_each(|game| writeln!(out, "{game}")) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("The games could not be written: {error}.")),
        _ => Ok(()),
    }
}
