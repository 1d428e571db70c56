fn main() {
    #[cfg(target_arch = "wasm32")]
    sandtable::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Sandtable runs in a browser. Start it with scripts/serve.");
}
