//! JSON by way of serde_json, with its errors put in a player's words.

use crate::save::error::LoadError;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

/// Only maps with keys that are not text can fail to be written, and nothing that is saved has one.
pub(crate) const ALWAYS_JSON: &str = "every saved type can be written as JSON";

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect(ALWAYS_JSON)
}

pub(crate) fn to_indented_json(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect(ALWAYS_JSON) + "\n"
}

pub(crate) fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, LoadError> {
    serde_json::from_str(json).map_err(|error| LoadError::Damaged(explain(&error)))
}

fn explain(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let cause = match (error.classify(), message.split('`').collect::<Vec<_>>().as_slice()) {
        (Category::Eof, _) => return "it is cut short".into(),
        (Category::Data, ["missing field ", name, ..]) => format!("“{name}” is missing"),
        (Category::Data, ["duplicate field ", name, ..]) => format!("“{name}” is given twice"),
        (Category::Data, ["unknown variant ", name, ..]) => format!("“{name}” means nothing here"),
        (Category::Data, _) => "a value is out of range or of the wrong kind".into(),
        (Category::Syntax | Category::Io, _) => "a comma, a bracket or a quotation mark is out of place".into(),
    };
    format!("{cause}, on line {}", error.line())
}
