//! What keeps any maker quick to read and to roll. Each is well above real use, and `docs/makers.md` states it.

/// The length of a whole text.
pub(crate) const MOST_CHARACTERS: usize = 200_000;
pub(super) const MOST_SECTIONS: usize = 500;
/// The rows of one table, or the cards of one deck.
pub(super) const MOST_ROWS: usize = 250;
/// The limit for each of troop types, grades, questions and remembered numbers.
pub(super) const MOST_NAMES: usize = 200;
/// In characters, of a bracket or of what stands before a colon.
pub(super) const LONGEST_BRACKET: usize = 200;
pub(super) const MOST_SIDES: i32 = 250;
/// The dice of one throw.
pub(super) const MOST_DICE: i32 = 20;
/// From a table's lowest total to its highest.
pub(super) const WIDEST_SPREAD: i32 = 600;
/// No number goes beyond this, either way.
pub(super) const LARGEST_NUMBER: i32 = 1_000_000;

/// Tables within tables.
pub(super) const DEEPEST: usize = 100;
/// In one tap.
pub(super) const MOST_ROLLS: usize = 2_000;
/// Lines, brackets and repeats, in one tap.
pub(super) const MOST_STEPS: usize = 50_000;
/// The characters that one tap may tell.
pub(super) const MOST_TOLD: usize = 200_000;
pub(super) const MOST_PIECES: usize = 100;
pub(super) const MOST_WAYS: usize = 12;
pub(super) const MOST_OBJECTIVES: usize = 40;
pub(super) const MOST_STRENGTH: u8 = 99;
pub(crate) const MOST_TURNS: u8 = 99;

terms! {
    /// A limit that does not stop a battle which has begun.
    enum Limit {
        Number: "A number may be 1,000,000 at most.",
        Name: "A name may have 60 characters at most.",
        Strength: "A unit may have 99 SP at most.",
        Turns: "A battle may have 99 turns at most.",
    }
}
