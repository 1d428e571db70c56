//! What screens are made of.
//!
//! Each distinct `view!` is a type with its own code in the download, so the whole app has one kind of view, [`View`].

#[macro_use]
mod list;

pub(super) mod action;
mod button;
mod elements;
mod fields;
mod node;
mod render;

pub(super) use action::Setter;
pub(super) use button::*;
pub(super) use elements::*;
pub(super) use fields::*;
pub(super) use list::{Item, Views, each};
pub(super) use node::View;
