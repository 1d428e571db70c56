//! Shapes, the canvas that they are laid out on, and their SVG.

mod annotations;
mod canvas;
mod legend;
mod measurements;
mod shape;
mod svg;

pub(crate) use annotations::Anchor;
pub(crate) use canvas::{Canvas, LETTERING, MARGIN, MARKER, SOLID, TERRAIN, WIDTH};
pub(crate) use legend::{Swatch, block_key, flag_key};
#[cfg(test)]
pub(crate) use shape::Shape;
pub(crate) use shape::{Form, Pen, text_size};
pub(crate) use svg::{Layer, STYLES};
