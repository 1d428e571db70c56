//! All that is known of formats 1 and 2. Old data becomes today's as it comes in, so no other code has to know them.

mod entries;
mod events;
mod game;
mod json;
mod library;
mod old_journal;
pub(super) mod settings;
pub(super) mod sharing;
pub(super) mod stored_game;
mod systems;
pub(super) mod ticks;

/// Whether data of this format has to be migrated.
pub(super) fn is_old(format: u32) -> bool {
    format < 3
}
