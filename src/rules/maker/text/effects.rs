//! What a line's plain words mean for the enemy general. Nothing else reads them, so they change no roll.

use crate::rules::general::Hindrance;
use crate::rules::maker::script::PlainChoice;

const HINDRANCES: [(&str, Hindrance); 4] = [
    ("falls back|fall back|retreats|must retire", Hindrance::FallsBack),
    ("must advance|must charge|must attack", Hindrance::Charges),
    (
        "cannot move|cannot advance|cannot charge|may not move|may not advance|may not charge|does not move|\
         stand still|stands still|runs wild|halts",
        Hindrance::CannotMove,
    ),
    ("cannot fire|cannot shoot|cannot see|may not fire|may not shoot", Hindrance::CannotFire),
];

fn says(line: &str, phrases: &str) -> bool {
    phrases.split('|').any(|phrase| line.contains(phrase))
}

pub(super) fn hindrance_in(line: &str) -> Option<Hindrance> {
    let line = line.to_lowercase().replace("can't", "cannot").replace("can’t", "cannot");
    HINDRANCES.into_iter().find(|(phrases, _)| says(&line, phrases)).map(|(_, hindrance)| hindrance)
}

/// "One unit of your choice moves twice".
pub(super) fn choice_in(line: &str) -> Option<PlainChoice> {
    let line = line.to_lowercase();
    let (before, after) = line.split_once(" of your choice").filter(|_| !line.contains("[choose"))?;
    Some(match before.rsplit(' ').next()? {
        _ if before.ends_with("enemy unit") => return None,
        "brigade" | "formation" | "division" | "wing" => PlainChoice::Formation,
        _ if says(after, "regain|recover|rallies|heal") => PlainChoice::WeakenedUnit,
        _ => PlainChoice::Unit,
    })
}
