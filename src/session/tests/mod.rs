//! The session, driven as a player would drive it, over a store in memory.
