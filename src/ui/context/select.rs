//! Memos of a part of something larger.

use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};

/// A memo that lets go of what it reads when its component goes.
///
/// Leptos keeps a dropped memo on the list of each signal that it read. The session and the game outlive many screens,
/// so their lists would only grow, and every tap walks them.
pub(crate) fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Memo<T> {
    boxed_memo(Box::new(compute))
}

/// What works out a memo's value, from its last one.
type Compute<T> = Box<dyn Fn(Option<&T>) -> T + Send + Sync>;

/// With the closure boxed, the download has one copy of a memo's code for each type, and not one for each closure.
fn boxed_memo<T: PartialEq + Send + Sync + 'static>(compute: Compute<T>) -> Memo<T> {
    let memo = ArcMemo::new(compute);
    let subscriber = memo.to_any_subscriber();
    on_cleanup(move || subscriber.clear_sources(&subscriber));
    memo.into()
}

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
        memo(move |_| part(&self.read()))
    }
}

/// For something that can cease to be, such as a game or a row. Its components keep its last value until they go too.
pub(crate) fn latest<T: Clone + PartialEq + Send + Sync + 'static>(
    first: T,
    read: impl Fn() -> Option<T> + Send + Sync + 'static,
) -> Memo<T> {
    memo(move |last| read().unwrap_or_else(|| last.unwrap_or(&first).clone()))
}

/// Like [`latest`], but gives `None` if the thing is missing from the start.
pub(crate) fn latest_some<T: Clone + PartialEq + Send + Sync + 'static>(
    read: impl Fn() -> Option<T> + Send + Sync + 'static,
) -> Option<Memo<T>> {
    Some(latest(untrack(&read)?, read))
}
