//! A picture in a report. A map is drawn only when it is wanted, since a long report has a hundred.

use crate::map::Map;
use crate::rules::journal::write_up::Photo;
use std::sync::Arc;

#[derive(Clone)]
#[cfg_attr(test, derive(Debug, PartialEq))]
pub(crate) struct Picture {
    /// A photo may have none.
    pub(crate) caption: String,
    /// What it shows, for a reader who cannot see it.
    pub(crate) alt: String,
    pub(crate) source: Source,
}

#[derive(Clone)]
pub(crate) enum Source {
    Drawn(Arc<dyn Fn() -> Map + Send + Sync>),
    Photo(Photo),
}

impl Picture {
    pub(super) fn drawn(caption: String, alt: String, draw: impl Fn() -> Map + Send + Sync + 'static) -> Picture {
        let title = alt.clone();
        let draw_with_title = move || {
            let mut map = draw();
            map.title.clone_from(&title);
            map
        };
        Picture { caption, alt, source: Source::Drawn(Arc::new(draw_with_title)) }
    }

    pub(super) fn of_map(caption: String, map: Map) -> Picture {
        Picture::drawn(caption, map.title.clone(), move || map.clone())
    }

    /// `when` is "Turn 3", or the like.
    pub(crate) fn of_photo(photo: Photo, when: &str) -> Picture {
        Picture { caption: String::new(), alt: format!("Photo of the game. {when}."), source: Source::Photo(photo) }
    }

    /// A photo's caption is also the best account of what it shows.
    pub(super) fn captioned(self, caption: String) -> Picture {
        let alt = if self.photo().is_some() { format!("Photo. {caption}") } else { self.alt };
        Picture { caption, alt, source: self.source }
    }

    /// Draws it, unless it is a photo.
    pub(crate) fn map(&self) -> Option<Map> {
        if let Source::Drawn(draw) = &self.source { Some(draw()) } else { None }
    }

    pub(crate) fn photo(&self) -> Option<Photo> {
        if let Source::Photo(photo) = self.source { Some(photo) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Source {
        fn contents(&self) -> Result<Map, Photo> {
            match self {
                Source::Drawn(draw) => Ok(draw()),
                Source::Photo(photo) => Err(*photo),
            }
        }
    }

    impl PartialEq for Source {
        fn eq(&self, other: &Source) -> bool {
            self.contents() == other.contents()
        }
    }

    impl std::fmt::Debug for Source {
        fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
            self.contents().fmt(formatter)
        }
    }
}
