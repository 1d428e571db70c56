//! The player's own armies, makers and tables.

mod armies;
mod makers;
mod makers_stored;
mod tables;
