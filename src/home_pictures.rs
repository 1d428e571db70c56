//! The small maps on Home. They are drawn when the app is built, so that Home runs no rule.

use crate::map::sample_under;
use crate::rules::maker;
use crate::rules::saving::BelongingId;
use crate::rules::system::{Options, System};
use crate::session::{MAKERS_ON_HOME, shipped_makers};

#[derive(Clone, Copy)]
pub(crate) enum HomePicture {
    System(System),
    Example(System),
    Maker(BelongingId),
}

impl HomePicture {
    /// The picture's file, relative to `index.html`.
    pub(crate) fn path(self) -> String {
        match self {
            HomePicture::System(system) => format!("pictures/{}.svg", system.profile().slug),
            HomePicture::Example(system) => format!("pictures/{}-example.svg", system.profile().slug),
            HomePicture::Maker(BelongingId(id)) => format!("pictures/maker-{id}.svg"),
        }
    }
}

/// Each picture that Home shows, as its path from the page and its SVG.
///
/// ```
/// let pictures = sandtable::home_pictures();
/// assert!(pictures.iter().any(|(path, svg)| path == "pictures/piquet.svg" && svg.starts_with("<svg")));
/// ```
pub fn home_pictures() -> Vec<(String, String)> {
    let mut subjects: Vec<(HomePicture, Options)> = Vec::new();
    for system in System::BUILT_IN {
        subjects.push((HomePicture::System(system), system.default_options()));
        subjects.extend(system.example_options().map(|options| (HomePicture::Example(system), options)));
    }
    for maker in shipped_makers().into_iter().take(MAKERS_ON_HOME.len()) {
        subjects.push((HomePicture::Maker(maker.id), maker::Options::of(maker).into()));
    }
    subjects.into_iter().map(|(picture, options)| (picture.path(), sample_under(options).svg_file())).collect()
}
