//! Thin wrappers round the browser. Nothing here knows of any game.

pub(crate) mod address;
pub(crate) mod device;
pub(crate) mod double_tap;
pub(crate) mod download;
pub(crate) mod export;
pub(crate) mod fetch;
pub(crate) mod file;
pub(crate) mod gestures;
pub(crate) mod picture;
pub(crate) mod sharing;
pub(crate) mod splash;
pub(crate) mod text;
pub(crate) mod time;
pub(crate) mod updates;
pub(crate) mod wake_lock;
