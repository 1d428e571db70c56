//! Carrying a player's corrections of a pasted army over to a new reading of its text.
//!
//! This is a three-way merge of rows. The old reading is the base, and both the corrected army and the new reading are
//! changes to it. Where both changed one field, the correction wins.

use crate::rules::army::{ArmyFormation, ArmyList, ArmyUnit, Leader, Traits};
use crate::save::settings::Corrections;
use crate::session::ArmyRow;
use itertools::izip;

/// How alike two names must be, from 0 to 1, to be taken for one row that is being retyped.
const ALIKE: f64 = 0.5;

pub(crate) fn with_corrections(new: &ArmyList, Corrections { read: old, corrected }: &Corrections) -> ArmyList {
    if new == old {
        return corrected.clone();
    }
    let base = ArmyRow::all_of(old);
    let by_text = Changes::between(&base, &ArmyRow::all_of(new));
    let is_a_kept_unit = |row: &Option<ArmyRow>| matches!(row, Some(ArmyRow::Unit(_)));
    if !by_text.kept.iter().any(is_a_kept_unit) {
        // It is another list altogether.
        return new.clone();
    }
    let by_hand = Changes::between(&base, &ArmyRow::all_of(corrected));
    // A line that is moved or given a count comes as new rows, under the name of an old one.
    let corrected_like_its_namesake = |row: &ArmyRow| {
        let mut old_rows = izip!(&base, &by_hand.kept, &by_text.kept);
        match old_rows.find(|(base, _, by_text)| label(by_text.as_ref().unwrap_or(base)) == label(row)) {
            Some((base, Some(by_hand), _)) => merged_row(base, by_hand, row),
            _ => row.clone(),
        }
    };
    let mut rows = Vec::new();
    for (place, (added_by_hand, added_by_text)) in by_hand.added.iter().zip(&by_text.added).enumerate() {
        rows.extend(added_by_hand.iter().cloned().chain(added_by_text.iter().map(corrected_like_its_namesake)));
        if let (Some(base), Some(Some(by_hand)), Some(Some(by_text))) =
            (base.get(place), by_hand.kept.get(place), by_text.kept.get(place))
        {
            rows.push(merged_row(base, by_hand, by_text));
        }
    }
    ArmyList {
        id: new.id,
        name: merged(&old.name, &corrected.name, &new.name),
        commander: merged_leader(&old.commander, &corrected.commander, &new.commander),
        formations: ArmyRow::into_formations(rows),
    }
}

/// How a list of rows differs from the base.
struct Changes {
    /// What became of each row of the base, if it is still there.
    kept: Vec<Option<ArmyRow>>,
    /// The new rows before each row of the base, and then those after the last.
    added: Vec<Vec<ArmyRow>>,
}

impl Changes {
    fn between(base: &[ArmyRow], rows: &[ArmyRow]) -> Changes {
        let base_labels: Vec<_> = base.iter().map(label).collect();
        let labels: Vec<_> = rows.iter().map(label).collect();
        let mut changes = Changes { kept: Vec::new(), added: vec![Vec::new(); base.len() + 1] };
        let mut rows = rows.iter().cloned();
        let steps = diff::slice(&base_labels, &labels);
        let is_common = |step: &diff::Result<_>| matches!(step, diff::Result::Both(..));
        for run in steps.chunk_by(|first, second| !is_common(first) && !is_common(second)) {
            // The base's rows that this run covers, and the rows that stand in their place.
            let end = changes.kept.len() + run.iter().filter(|it| !matches!(it, diff::Result::Right(_))).count();
            for row in rows.by_ref().take(run.iter().filter(|it| !matches!(it, diff::Result::Left(_))).count()) {
                match (changes.kept.len()..end).find(|&place| are_alike(&base[place], &row)) {
                    Some(place) => {
                        changes.kept.resize(place, None);
                        changes.kept.push(Some(row));
                    }
                    None => changes.added[changes.kept.len()].push(row),
                }
            }
            changes.kept.resize(end, None);
        }
        changes
    }
}

/// Whether a row is a heading, and its name.
fn label(row: &ArmyRow) -> (bool, &str) {
    match row {
        ArmyRow::Heading(formation) => (true, &formation.name),
        ArmyRow::Unit(unit) => (false, &unit.name),
    }
}

fn are_alike(first: &ArmyRow, second: &ArmyRow) -> bool {
    let (first, second) = (label(first), label(second));
    first.0 == second.0 && strsim::normalized_levenshtein(first.1, second.1) >= ALIKE
}

fn merged<T: PartialEq + Clone>(base: &T, by_hand: &T, by_text: &T) -> T {
    if by_hand == base { by_text.clone() } else { by_hand.clone() }
}

fn merged_traits(base: &Traits, by_hand: &Traits, by_text: &Traits) -> Traits {
    let mut traits = by_text.clone();
    for key in base.keys().chain(by_hand.keys()) {
        traits.set(key, merged(&base.get(key), &by_hand.get(key), &by_text.get(key)));
    }
    traits
}

fn merged_leader(base: &Leader, by_hand: &Leader, by_text: &Leader) -> Leader {
    Leader {
        name: merged(&base.name, &by_hand.name, &by_text.name),
        temperament: merged(&base.temperament, &by_hand.temperament, &by_text.temperament),
        traits: merged_traits(&base.traits, &by_hand.traits, &by_text.traits),
    }
}

fn merged_row(base: &ArmyRow, by_hand: &ArmyRow, by_text: &ArmyRow) -> ArmyRow {
    match (base, by_hand, by_text) {
        (ArmyRow::Unit(base), ArmyRow::Unit(by_hand), ArmyRow::Unit(by_text)) => ArmyRow::Unit(ArmyUnit {
            name: merged(&base.name, &by_hand.name, &by_text.name),
            arm: merged(&base.arm, &by_hand.arm, &by_text.arm),
            grade: merged(&base.grade, &by_hand.grade, &by_text.grade),
            strength: merged(&base.strength, &by_hand.strength, &by_text.strength),
            slot: None,
            detail: merged(&base.detail, &by_hand.detail, &by_text.detail),
            traits: merged_traits(&base.traits, &by_hand.traits, &by_text.traits),
        }),
        (ArmyRow::Heading(base), ArmyRow::Heading(by_hand), ArmyRow::Heading(by_text)) => {
            ArmyRow::Heading(ArmyFormation {
                name: merged(&base.name, &by_hand.name, &by_text.name),
                rank: merged(&base.rank, &by_hand.rank, &by_text.rank),
                commander: merged_leader(&base.commander, &by_hand.commander, &by_text.commander),
                detail: merged(&base.detail, &by_hand.detail, &by_text.detail),
                units: Vec::new(),
            })
        }
        _ => by_hand.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::army::TroopType;
    use crate::rules::army::tests::army;

    const TEXT: &str = "1st Brigade\n  Scots Greys\n  1st Foot\n2nd Brigade\n  2nd Foot\n3rd Brigade\n  3rd Foot";

    /// The Greys are made heavy cavalry, the 1st Foot are renamed, and the 2nd Brigade is removed.
    fn after_typing(text: &str) -> ArmyList {
        let mut corrected = army(TEXT);
        corrected.formations[0].units[0].arm = TroopType::HeavyCavalry;
        corrected.formations[0].units[1].name = "The Royals".into();
        corrected.formations.remove(1);
        with_corrections(&army(text), &Corrections { read: army(TEXT), corrected })
    }

    #[test]
    fn corrections_outlast_typing_in_the_text() {
        const CORRECTED: &str = "1st Brigade\n  Scots Greys [heavy cavalry]\n  The Royals\n3rd Brigade\n  3rd Foot";
        for (old, new) in [
            ("3rd Foot", "3rd Foot\n  Battery"),
            ("3rd Foot", "3rd Foot x2"),
            ("Scots Greys", "Scots Grays"),
            ("  Scots", "  Rifles\n  Scots"),
            ("1st Brigade", "Army: Mine\n1st Brigade (Pack)"),
            ("3rd Foot", "3rd Foot "),
        ] {
            assert_eq!(after_typing(&TEXT.replace(old, new)), army(&CORRECTED.replace(old, new)), "{new}");
        }
    }

    #[test]
    fn a_line_that_is_moved_or_given_a_count_keeps_its_correction() {
        let moved = after_typing(&(TEXT.replace("  Scots Greys\n", "") + "\n  Scots Greys"));
        assert_eq!(moved, army("1st Brigade\n  The Royals\n3rd Brigade\n  3rd Foot\n  Scots Greys [heavy cavalry]"));
        let doubled = after_typing(&TEXT.replace("Greys", "Greys x2"));
        assert_eq!(doubled.units().filter(|unit| unit.arm == TroopType::HeavyCavalry).count(), 2);
    }

    #[test]
    fn a_line_taken_out_of_the_text_goes_and_another_list_is_read_afresh() {
        let without_greys = after_typing(&TEXT.replace("  Scots Greys\n", ""));
        assert_eq!(without_greys, army("1st Brigade\n  The Royals\n3rd Brigade\n  3rd Foot"));
        assert_eq!(after_typing("Guard\n  Grenadiers"), army("Guard\n  Grenadiers"));
    }
}
