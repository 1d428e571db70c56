//! Thin wrappers round the browser. Nothing here knows of any game.

pub(crate) mod address;
pub(crate) mod device;
pub(crate) mod double_tap;
pub(crate) mod files;
pub(crate) mod gestures;
pub(crate) mod jpeg_store;
pub(crate) mod nearness;
pub(crate) mod release;
pub(crate) mod splash;
pub(crate) mod text;
pub(crate) mod time;
pub(crate) mod updates;
pub(crate) mod wake_lock;
