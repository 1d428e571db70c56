//! Thin wrappers round the browser. Nothing here knows of any game.

pub(crate) mod device;
pub(crate) mod file;
pub(crate) mod page;
pub(crate) mod storage;
