//! The least that a Leptos page can be: one button. The benchmark measures Sandtable beside it.

#[cfg(target_arch = "wasm32")]
fn main() {
    use gloo_storage::{LocalStorage, Storage};
    use leptos::prelude::*;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    leptos::mount::mount_to_body(|| {
        let face = RwSignal::new(LocalStorage::get("face").unwrap_or(1u32));
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(getrandom::u64().unwrap_or(0));
        let roll = move |_| {
            face.set(dice.random_range(1..=1000));
            _ = LocalStorage::set("face", face.get());
        };
        view! { <button on:click=roll>"Roll " {face}</button> }
    });
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("The baseline runs in a browser. scripts/bench builds it.");
}
