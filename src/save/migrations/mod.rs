//! Turning what earlier formats stored into today's data.

pub(super) mod settings;
