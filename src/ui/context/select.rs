//! Memos of a part of something larger.

use leptos::prelude::*;
pub(crate) trait Select<Whole> {
    /// What shows it is left alone for as long as that part stays the same.
    fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&Whole) -> T + Send + Sync + 'static,
    ) -> Memo<T>;
}

impl<Whole: Send + Sync + 'static> Select<Whole> for Memo<Whole> {
    fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&Whole) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| part(&self.read()))
    }
}

/// For something that can cease to be, such as a game or a row. Its components keep its last value until they go too.
pub(crate) fn latest<T: Clone + PartialEq + Send + Sync + 'static>(
    first: T,
    read: impl Fn() -> Option<T> + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |last| read().unwrap_or_else(|| last.unwrap_or(&first).clone()))
}
