//! The sheet's distances, which are in inches, in the units that the players measure in.

use super::Options;
use crate::rules::geometry::CENTIMETRES_IN_AN_INCH;
use crate::rules::options::SystemOptions;

impl Options {
    /// A distance to the nearest inch or centimetre, whichever the players measure in.
    pub(crate) fn table_distance(&self, inches: f32) -> f32 {
        (if self.ruler().size.metric { inches * CENTIMETRES_IN_AN_INCH } else { inches }).round()
    }

    /// "8″", or "20 cm" on a table in centimetres.
    pub(crate) fn distance(&self, inches: u8) -> String {
        self.ruler().say(self.table_distance(inches.into()))
    }
}
