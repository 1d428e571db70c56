//! The sheet's distances, which are in inches, for a table that is measured in centimetres.

use super::Options;
use crate::rules::geometry::CENTIMETRES_IN_AN_INCH;

impl Options {
    fn is_metric(&self) -> bool {
        self.sides_and_table.table.is_some_and(|table| table.metric)
    }

    /// A distance to the nearest inch or centimetre, whichever the players measure in.
    pub(crate) fn table_distance(&self, inches: f32) -> u32 {
        (if self.is_metric() { inches * CENTIMETRES_IN_AN_INCH } else { inches }).round() as u32
    }

    /// A text of the sheet in the players' units. On a table in centimetres, "under 8″" becomes "under 20 cm".
    pub(crate) fn in_table_units(&self, text: &str) -> String {
        let convert = |part: &str| {
            let number_last = part.strip_suffix('″').filter(|_| self.is_metric())?;
            let words = number_last.trim_end_matches(|letter: char| letter.is_ascii_digit());
            let inches: u16 = number_last.strip_prefix(words)?.parse().ok()?;
            Some(format!("{words}{} cm", self.table_distance(inches.into())))
        };
        text.split_inclusive('″').map(|part| convert(part).unwrap_or_else(|| part.into())).collect()
    }

    pub(crate) fn grid_in_table_units(&self, grid: &[Vec<String>]) -> Vec<Vec<String>> {
        grid.iter().map(|row| row.iter().map(|cell| self.in_table_units(cell)).collect()).collect()
    }
}
