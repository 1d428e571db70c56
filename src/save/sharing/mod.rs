//! Games handed to another device: files, links and QR codes.

pub(crate) mod archive;
pub(super) mod dictionaries;
pub(crate) mod file;
pub(crate) mod link;
pub(crate) mod qr;
pub(crate) mod shared_game;
