//! Tests that cross the files of this layer.

mod fixtures;
mod library;
mod round_trips;
