//! Small sets, kept as lists so that they save as lists.

/// Puts an item in a list that acts as a set, or takes it out.
pub(crate) fn include<T: PartialEq>(set: &mut Vec<T>, item: T, included: bool) {
    set.retain(|other| *other != item);
    set.extend(included.then_some(item));
}
