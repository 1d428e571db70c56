//! Photos, between the session and the browser: adding them, and packing them into a zip and out of one.

use super::SessionContext;
use crate::browser::files::file::{self, ReadError};
use crate::browser::files::picture;
use crate::browser::jpeg_store::{self, StoreError};
use crate::rules::journal::write_up::{JpegId, Photo, WriteUpEdit};
use crate::save::error::{LoadError, Medium};
use crate::save::sharing::archive::{Packing, Unpacking, ZIP_LIMIT};
use crate::session::{Alert, Download, Imported, Notice, PhotoFiling, PhotoProblem, jpegs_named_in, when_taken};
use gloo_file::File;
use itertools::Itertools;

/// Of a photo as it is kept, in pixels.
const LONGEST_SIDE: u32 = 1600;
/// Of a file that is to become a photo.
const MOST_BYTES: usize = 50 << 20;

pub(crate) async fn stored_jpeg(id: JpegId) -> Option<Vec<u8>> {
    jpeg_store::get(&id.to_string()).await
}

pub(crate) async fn stored_jpegs() -> Vec<JpegId> {
    jpeg_store::keys().await.unwrap_or_default().into_iter().filter_map(|key| key.try_into().ok()).collect()
}

/// A file's picture made small, with its size and with when it was taken.
async fn develop(file: &File) -> Result<(Vec<u8>, [u16; 2], u32), PhotoProblem> {
    let bytes = file::read_bytes(file, MOST_BYTES).await;
    let bytes =
        bytes.map_err(
            |error| if error == ReadError::TooLarge { PhotoProblem::TooLarge } else { PhotoProblem::Unreadable },
        )?;
    let recorded = when_taken(&bytes).map(|time| js_sys::Date::parse(&time)).filter(|time| time.is_finite());
    drop(bytes);
    let taken = recorded.unwrap_or_else(|| AsRef::<web_sys::File>::as_ref(file).last_modified());
    let claims_to_be_one = file.size() > 0 && file.raw_mime_type().starts_with("image/") || recorded.is_some();
    let problem = if claims_to_be_one { PhotoProblem::Unreadable } else { PhotoProblem::NotAPicture };
    let (jpeg, size) = picture::shrunk(file, LONGEST_SIDE).await.map_err(|_| problem)?;
    Ok((jpeg, size, (taken / 1000.0) as u32))
}

/// Stores one batch of pictures.
struct Storing {
    session: SessionContext,
    /// These are not to give way, though no game has them yet.
    expected: Vec<JpegId>,
    /// How many others have been deleted to make room.
    given_up: usize,
}

impl Storing {
    /// If there is no room, the pictures of removed photos and of deleted games give way.
    async fn put(&mut self, id: JpegId, jpeg: &[u8]) -> Result<(), PhotoProblem> {
        let mut stored = jpeg_store::put(&id.to_string(), jpeg).await;
        if stored == Err(StoreError::Full) {
            let others = stored_jpegs().await.into_iter().filter(|other| !self.expected.contains(other)).collect();
            let unused = self.session.with_untracked(|session| session.unused_among(others));
            if !unused.is_empty()
                && jpeg_store::remove(&unused.iter().map(JpegId::to_string).collect_vec()).await.is_ok()
            {
                self.given_up += unused.len();
                stored = jpeg_store::put(&id.to_string(), jpeg).await;
            }
        }
        stored.map_err(
            |error| if error == StoreError::Full { PhotoProblem::StoreFull } else { PhotoProblem::StoreBlocked },
        )
    }

    fn announce(self, problem: Option<Alert>) {
        match problem {
            _ if self.given_up > 0 => self.session.warn(Alert::PhotosGaveWay(self.given_up, problem.map(Box::new))),
            Some(problem) => self.session.warn(problem),
            None => {}
        }
    }
}

impl SessionContext {
    /// Adds pictures to the open game. They are decoded one at a time, and each is stored before its game names it.
    pub(crate) async fn add_photos(self, files: Vec<web_sys::File>) {
        let Some(filing) = self.with_untracked(|session| session.photo_filing()) else { return };
        let mut storing = Storing { session: self, expected: Vec::new(), given_up: 0 };
        let (mut turns, mut refused) = (Vec::new(), Vec::new());
        for (number, file) in (1..).zip(files.iter().cloned().map(File::from)) {
            self.act(|session| session.notify(Notice::AddingPhoto { number, of: files.len() }));
            let stored = async {
                let (jpeg, size, taken) = develop(&file).await?;
                let id = JpegId::of(&jpeg);
                storing.put(id, &jpeg).await?;
                Ok(Photo { number: 0, jpeg: id, size, on: filing.turn_for(taken), taken, is_removed: false })
            };
            match stored.await {
                Ok(photo) if self.act(|it| it.write_up(filing.game, WriteUpEdit::AddPhoto(photo))) => {
                    turns.push(photo.on)
                }
                // The session has said why.
                Ok(_) => return,
                Err(problem) => refused.push((file.name(), problem)),
            }
        }
        let to = turns.iter().all_equal_value().map_or("their turns".into(), |&on| PhotoFiling::describe(on));
        self.act(|session| session.notify(Notice::PhotosAdded { number: turns.len(), to }));
        storing.announce((!refused.is_empty()).then_some(Alert::PhotosRefused { refused, added: turns.len() }));
    }

    /// An export with its photos. The player is told of any that this device lacks.
    pub(super) async fn zip_of(self, download: &Download) -> Option<File> {
        let mut packing = Packing::of_export(&download.json).ok()?;
        let mut missing = 0;
        for &id in &download.jpegs {
            match stored_jpeg(id).await {
                Some(jpeg) => packing.add_photo(id, &jpeg).ok()?,
                None => missing += 1,
            }
        }
        let zip = packing.finish().ok()?;
        if zip.len() > ZIP_LIMIT {
            self.warn(Alert::ZipTooLarge);
        } else if missing > 0 {
            self.warn(Alert::PhotosLeftOut(missing));
        }
        Some(File::new_with_options(&download.name, &zip[..], Some("application/zip"), None))
    }

    /// Stores a zip's pictures, and then takes in its JSON as if that had come alone.
    pub(super) async fn import_zip(self, file: &File) -> Result<Option<Imported>, Alert> {
        let cannot_open = |error: LoadError| Alert::CannotOpen { medium: Medium::File, error };
        let zip = file::read_bytes(file, ZIP_LIMIT).await;
        let zip =
            zip.map_err(|error| if error == ReadError::TooLarge { Alert::ZipTooLarge } else { Alert::FileUnreadable })?;
        let mut unpacking = Unpacking::new(zip).map_err(cannot_open)?;
        let text = String::from_utf8_lossy(&unpacking.json().map_err(cannot_open)?).into_owned();
        let here = stored_jpegs().await;
        let mut storing = Storing { session: self, expected: jpegs_named_in(&text), given_up: 0 };
        let wanted = storing.expected.iter().copied().filter(|id| !here.contains(id)).collect_vec();
        let (mut missing, mut problem) = (0, None);
        for (number, &id) in (1..).zip(&wanted) {
            self.act(|session| session.notify(Notice::AddingPhoto { number, of: wanted.len() }));
            match unpacking.photo(id) {
                Some(jpeg) => problem = storing.put(id, &jpeg).await.err().or(problem),
                None => missing += 1,
            }
        }
        let imported = self.act(|session| session.import(&text));
        let only_photos_are_new =
            self.with_untracked(|it| matches!(it.notice(), Some(Notice::Imported { games: 0, .. })));
        if only_photos_are_new && wanted.len() > missing {
            self.act(|it| {
                it.notify(Notice::PhotosAdded { number: wanted.len() - missing, to: "games that you had".into() })
            });
        }
        storing
            .announce(problem.map(Alert::PhotosNotStored).or((missing > 0).then_some(Alert::PhotosNotInFile(missing))));
        Ok(imported)
    }
}
