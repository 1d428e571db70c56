//! Sandtable rolls up a tabletop battle and umpires it, in a browser and offline.
//!
//! The crate is an app. Its public surface is [`sample()`], [`sample_maker`], [`maker_warnings`] and
//! [`home_pictures()`], and `start` in the browser build.

// Much of the pure layers is used only by `ui`, so the wasm32 lint is the one that finds dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(test)]
#[macro_use]
mod testing;

#[cfg(target_arch = "wasm32")]
mod browser;
mod home_pictures;
mod map;
mod report;
mod rules;
mod sample;
mod save;
mod session;
#[cfg(target_arch = "wasm32")]
mod ui;

pub use home_pictures::home_pictures;
pub use sample::{MakerError, maker_warnings, sample, sample_maker};
#[cfg(target_arch = "wasm32")]
pub use ui::start;
