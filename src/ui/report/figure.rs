//! A map or a photo in a dialog. It is drawn or decoded only once it is near the screen.

use crate::browser::nearness;
use crate::report::{Picture, Source};
use crate::rules::journal::write_up::Photo;
use crate::ui::context::{memo, stored_jpeg};
use gloo_file::{Blob, ObjectUrl};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

#[component]
pub(crate) fn Figure(
    picture: Picture,
    /// It is wanted however far it is from the screen.
    #[prop(into, default = false.into())]
    is_needed: Signal<bool>,
) -> impl IntoView {
    let element = NodeRef::<html::Figure>::new();
    let is_near = RwSignal::new(false);
    let watch = StoredValue::new_local(None);
    element.on_load(move |element| {
        _ = watch.try_set_value(nearness::watch(&element, move |near| _ = is_near.try_set(near)));
    });
    let is_wanted = memo(move |_| is_near.get() || is_needed.get());
    let Picture { caption, alt, source } = picture;
    let contents = match source {
        Source::Photo(photo) => view! { <PhotoImage photo alt is_wanted /> }.into_any(),
        Source::Drawn(draw) => {
            // A map stays once it is drawn, since only then is its height known.
            let has_been_wanted = memo(move |before: Option<&bool>| before == Some(&true) || is_wanted.get());
            let svg = move || if has_been_wanted.get() { draw().svg() } else { String::new() };
            view! { <div class="drawn" inner_html=svg></div> }.into_any()
        }
    };
    view! {
        <figure node_ref=element>
            {contents} {(!caption.is_empty()).then(|| view! { <figcaption>{caption}</figcaption> })}
        </figure>
    }
}

/// It keeps its room on the page while its picture is let go.
#[component]
fn PhotoImage(photo: Photo, alt: String, is_wanted: Memo<bool>) -> impl IntoView {
    let address = RwSignal::new_local(None::<ObjectUrl>);
    let is_missing = RwSignal::new(false);
    let load = move || async move {
        match stored_jpeg(photo.jpeg).await {
            Some(jpeg) if is_wanted.try_get_untracked() == Some(true) => {
                address.set(Some(Blob::new_with_options(&jpeg[..], Some("image/jpeg")).into()));
            }
            Some(_) => {}
            None => _ = is_missing.try_set(true),
        }
    };
    Effect::new(move || if is_wanted.get() { spawn_local(load()) } else { address.set(None) });
    let [width, height] = photo.size;
    let missing =
        || view! { <p class="notice">"This photo is not on this device. Import the game’s zip to bring it back."</p> };
    view! {
        <Show when=move || !is_missing.get() fallback=missing>
            <img
                class="photo"
                src=move || address.read().as_deref().map(String::from)
                alt=alt.clone()
                width=width
                height=height
                style=format!("aspect-ratio: {width} / {height}; max-width: min(100%, {width}px)")
            />
        </Show>
    }
}
