//! Leptos's `For`, compiled once for all lists. A copy of it for each list is about 5 kB of WebAssembly.

use leptos::prelude::*;
use std::hash::{DefaultHasher, Hash, Hasher};

/// One row: a 64-bit hash of its key, and what makes its view if the row is new.
type Row = (u64, Box<dyn FnOnce() -> AnyView + Send>);

/// Used just as `For` is. A row keeps its view for as long as its key is in the list.
#[component]
pub(crate) fn KeyedList<Items, Item, Key, RowView>(
    each: impl Fn() -> Items + Send + 'static,
    key: impl Fn(&Item) -> Key + Send + 'static,
    children: impl Fn(Item) -> RowView + Send + Clone + 'static,
) -> impl IntoView
where
    Items: IntoIterator<Item = Item> + 'static,
    Item: Send + 'static,
    Key: Hash + 'static,
    RowView: IntoView + 'static,
{
    list_of(Box::new(move || {
        let row = |item: Item| -> Row {
            let mut hasher = DefaultHasher::new();
            key(&item).hash(&mut hasher);
            let children = children.clone();
            (hasher.finish(), Box::new(move || children(item).into_any()))
        };
        each().into_iter().map(row).collect()
    }))
}

fn list_of(rows: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    view! { <For each=rows key=|row: &Row| row.0 children=|row: Row| row.1() /> }.into_any()
}
