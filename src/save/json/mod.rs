//! JSON for serde, in the form that serde_json gives it, but with whole numbers only.
//!
//! serde_json compiles its parser into the reader of every type, which came to a fifth of the download. Here each
//! type's code only calls on one shared reader and one shared writer. The tests hold both to serde_json's results.

mod layout;
mod reader;
#[cfg(test)]
mod tests;
mod text;
mod writer;

pub(super) use layout::indent;
pub(super) use reader::from_json;
pub(super) use writer::to_json;
