//! Giving each of many new things a name that nothing else has.

use crate::rules::name::{as_typed, marked_name, with_ending};
use crate::rules::system::Belonging;
use indexmap::IndexMap;

/// The names in use. With each is the last number given to a namesake, so that a thousand namesakes are named quickly.
#[derive(Default)]
pub(crate) struct FreeNames(IndexMap<String, u32>);

impl FromIterator<String> for FreeNames {
    fn from_iter<I: IntoIterator<Item = String>>(names: I) -> FreeNames {
        let mut taken = FreeNames::default();
        for name in names {
            taken.0.insert(name, 1);
        }
        taken
    }
}

impl FreeNames {
    pub(crate) fn is_taken(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Gives the name itself, or the first of "name (2)", "name (3)" and so on that is free, and marks it as taken.
    pub(crate) fn take(&mut self, name: &str) -> String {
        let mut number = self.0.get(name).copied().unwrap_or(1);
        let mut free = name.to_owned();
        while self.is_taken(&free) {
            number += 1;
            free = with_ending(name, &format!(" ({number})"));
        }
        self.0.insert(name.into(), number);
        self.0.insert(free.clone(), 1);
        free
    }

    /// The army, table or maker under a name that was free.
    pub(crate) fn rename(&mut self, belonging: Belonging) -> Belonging {
        let Some((id, name)) = belonging.id_and_name() else { return belonging };
        let name = self.take(&as_typed(if name.is_empty() { belonging.usual_name() } else { name }));
        belonging.known_as(id, name.into())
    }

    /// A free name such as "Wagram (copy)" or "Wagram (copy 2)".
    pub(crate) fn marked(&self, name: &str, mark: &str) -> String {
        marked_name(name, mark, |name| self.is_taken(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn namesakes_take_the_numbers_that_are_free() {
        let mut names: FreeNames = ["Ney", "Ney (3)"].map(String::from).into_iter().collect();
        assert_eq!(
            ["Ney", "Soult", "Ney", "Soult"].map(|it| names.take(it)),
            ["Ney (2)", "Soult", "Ney (4)", "Soult (2)"]
        );
    }
}
