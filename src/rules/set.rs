//! Sets and piles, kept as lists so that they are saved in the order in which they were made.

/// Puts an item in a list that acts as a set, or takes it out.
pub(crate) fn include<T: PartialEq>(set: &mut Vec<T>, item: T, included: bool) {
    set.retain(|other| *other != item);
    set.extend(included.then_some(item));
}

/// Takes the first of these out of a list that may hold several.
pub(crate) fn remove_one<T: PartialEq>(list: &mut Vec<T>, item: &T) {
    if let Some(index) = list.iter().position(|other| other == item) {
        list.remove(index);
    }
}
