//! Ticks in "Lay the table", as earlier releases stored them.

use crate::rules::terrain::MapId;
use crate::save::saved_game::Tick;

/// A piece's tick was a checksum of its line's words. It cannot be converted as a game loads, since only the map has
/// those words. So it is still recognised, and never written.
pub(crate) fn old_tick(map: MapId, title: &str, text: &str) -> Tick {
    crc32fast::hash(format!("{} {title} {text}", map.0).as_bytes())
}
