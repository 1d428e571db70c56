//! What the options of every system share.

mod sides_and_table;

pub(crate) use sides_and_table::SidesAndTable;
