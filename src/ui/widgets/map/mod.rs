//! A map on the screen, and what fingers do to it.

pub(super) mod drag;
pub(super) mod sheet;
pub(super) mod zooming;
