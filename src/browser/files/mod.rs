//! Files, pictures and text on their way into the app and out of it.

pub(crate) mod download;
pub(crate) mod export;
pub(crate) mod file;
pub(crate) mod picture;
pub(crate) mod sharing;
