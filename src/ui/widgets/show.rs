//! Leptos's `Show`, compiled once and not once for each condition.

use leptos::prelude::*;

/// Used just as Leptos's own is. Importing this hides that one.
#[component]
pub(crate) fn Show(
    when: impl Fn() -> bool + Send + Sync + 'static,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    either(Box::new(when), children, fallback)
}

fn either(when: Box<dyn Fn() -> bool + Send + Sync>, children: ChildrenFn, fallback: ViewFn) -> AnyView {
    let is_shown = ArcMemo::new(move |_| when());
    (move || if is_shown.get() { children() } else { fallback.run() }).into_any()
}
