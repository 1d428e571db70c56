//! The sheet's distances, which are in inches, in the units that the players measure in.

use super::Options;
use crate::rules::geometry::Length;
use crate::rules::options::SystemOptions;

impl Options {
    /// A distance to the nearest inch or centimetre, whichever the players measure in.
    pub(crate) fn table_distance(&self, inches: f32) -> f32 {
        Length { amount: inches, metric: false }.measured_in(self.ruler().size.metric).round()
    }

    /// "8″", or "20 cm" on a table in centimetres.
    pub(crate) fn distance(&self, inches: u8) -> String {
        self.ruler().say(self.table_distance(inches.into()))
    }
}
