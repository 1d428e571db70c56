//! A component for each route.

mod home;
mod options;
mod screen;

pub(crate) use home::{HomePage, provide_game_search};
pub(crate) use options::OptionsPage;
