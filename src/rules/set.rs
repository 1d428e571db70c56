//! Sets and piles, kept as lists so that they are saved in the order in which they were made.

/// Puts an item last in a list that acts as a set.
pub(crate) fn add<T: PartialEq>(set: &mut Vec<T>, item: T) {
    remove(set, &item);
    set.push(item);
}

pub(crate) fn remove<T: PartialEq>(set: &mut Vec<T>, item: &T) {
    set.retain(|other| other != item);
}

/// For a switch: adds the item or removes it.
pub(crate) fn include<T: PartialEq>(set: &mut Vec<T>, item: T, included: bool) {
    if included { add(set, item) } else { remove(set, &item) }
}

/// Takes the first of these out of a list that may hold several.
pub(crate) fn remove_one<T: PartialEq>(list: &mut Vec<T>, item: &T) {
    if let Some(index) = list.iter().position(|other| other == item) {
        list.remove(index);
    }
}
