//! Turns the guide to battle makers into the markup that the app shows.

use pulldown_cmark::{Options, Parser, html};
use std::path::Path;
use std::{env, fs, io};

const GUIDE: &str = "docs/makers.md";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={GUIDE}");
    let (text, mut markup) = (fs::read_to_string(GUIDE)?, String::new());
    // Its dialog has the title.
    let body = text.split_once('\n').map_or("", |(_, body)| body);
    html::push_html(&mut markup, Parser::new_ext(body, Options::ENABLE_TABLES));
    fs::write(Path::new(&env::var("OUT_DIR").map_err(io::Error::other)?).join("makers.html"), markup)
}
