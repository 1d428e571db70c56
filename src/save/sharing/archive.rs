//! Zip files. An export that has photos is one, with its JSON and a JPEG for each.

use crate::rules::journal::write_up::JpegId;
use crate::save::error::{Damage, FILE_LIMIT, LoadError};
use std::io::{Cursor, Read, Write};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// The most that a zip may weigh, in bytes. That is some 3,000 photos.
pub(crate) const ZIP_LIMIT: usize = 1 << 30;
/// Far more than a picture of 1,600 pixels takes, in bytes.
const JPEG_LIMIT: usize = 8 << 20;
/// Every zip starts with these bytes.
pub(crate) const SIGNATURE: &[u8] = b"PK";
const JSON_NAME: &str = "sandtable.json";

fn name_of(jpeg: JpegId) -> String {
    format!("photos/{jpeg}.jpg")
}

/// A zip that is being made. Nothing in it is compressed, since nearly all of it is JPEG.
pub(crate) struct Packing(ZipWriter<Cursor<Vec<u8>>>);

impl Packing {
    /// Begins with one file of text.
    pub(crate) fn with_text(name: &str, text: &str) -> ZipResult<Packing> {
        let mut packing = Packing(ZipWriter::new(Cursor::new(Vec::new())));
        packing.add(name, text.as_bytes())?;
        Ok(packing)
    }

    pub(crate) fn of_export(json: &str) -> ZipResult<Packing> {
        Packing::with_text(JSON_NAME, json)
    }

    pub(crate) fn add(&mut self, name: &str, bytes: &[u8]) -> ZipResult<()> {
        self.0.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
        Ok(self.0.write_all(bytes)?)
    }

    pub(crate) fn add_photo(&mut self, id: JpegId, jpeg: &[u8]) -> ZipResult<()> {
        self.add(&name_of(id), jpeg)
    }

    pub(crate) fn finish(self) -> ZipResult<Vec<u8>> {
        Ok(self.0.finish()?.into_inner())
    }
}

/// An export's zip that is being read. It may have been unzipped and zipped again, inside a folder.
pub(crate) struct Unpacking(ZipArchive<Cursor<Vec<u8>>>);

impl Unpacking {
    pub(crate) fn new(zip: Vec<u8>) -> Result<Unpacking, LoadError> {
        ZipArchive::new(Cursor::new(zip)).map(Unpacking).map_err(|_| Damage::CutShort.into())
    }

    pub(crate) fn json(&mut self) -> Result<Vec<u8>, LoadError> {
        self.read(JSON_NAME, FILE_LIMIT)
    }

    /// `None` if it is missing, or is not the picture that its name says.
    pub(crate) fn photo(&mut self, id: JpegId) -> Option<Vec<u8>> {
        self.read(&name_of(id), JPEG_LIMIT).ok().filter(|jpeg| JpegId::of(jpeg) == id)
    }

    fn read(&mut self, name: &str, limit: usize) -> Result<Vec<u8>, LoadError> {
        let in_a_folder = format!("/{name}");
        let is_it = |index: &usize| {
            self.0
                .name_for_index(*index)
                .and_then(Result::ok)
                .is_some_and(|it| it == name || it.ends_with(&in_a_folder))
        };
        let index = (0..self.0.len()).find(is_it).ok_or(LoadError::NotOurs)?;
        let file = self.0.by_index(index).map_err(|_| Damage::Garbled)?;
        if file.size() > limit as u64 {
            return Err(LoadError::FileTooLarge);
        }
        let mut bytes = Vec::new();
        file.take(limit as u64).read_to_end(&mut bytes).map_err(|_| Damage::Altered)?;
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const JPEG: &[u8] = b"the guns at dawn";

    fn packed() -> Vec<u8> {
        let mut packing = Packing::of_export("{}").unwrap();
        packing.add_photo(JpegId::of(JPEG), JPEG).unwrap();
        packing.finish().unwrap()
    }

    #[test]
    fn a_zip_gives_back_its_json_and_its_photos_even_once_it_is_zipped_again_in_a_folder() {
        let mut again = ZipWriter::new(Cursor::new(Vec::new()));
        let photo = format!("Wagram/{}", name_of(JpegId::of(JPEG)));
        for (name, bytes) in
            [("__MACOSX/Wagram/._sandtable.json", &b"x"[..]), ("Wagram/sandtable.json", b"{}"), (&photo, JPEG)]
        {
            again
                .start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Deflated))
                .unwrap();
            again.write_all(bytes).unwrap();
        }
        for zip in [packed(), again.finish().unwrap().into_inner()] {
            assert!(zip.starts_with(SIGNATURE));
            let mut unpacking = Unpacking::new(zip).unwrap();
            assert_eq!(unpacking.json().unwrap(), b"{}");
            assert_eq!(unpacking.photo(JpegId::of(JPEG)).unwrap(), JPEG);
            assert_eq!(unpacking.photo(JpegId::of(b"another")), None);
        }
    }

    #[test]
    fn a_photo_under_the_name_of_another_is_not_taken() {
        let mut packing = Packing::of_export("{}").unwrap();
        packing.add_photo(JpegId::of(JPEG), b"something else").unwrap();
        assert_eq!(Unpacking::new(packing.finish().unwrap()).unwrap().photo(JpegId::of(JPEG)), None);
    }

    #[test]
    fn a_zip_that_is_cut_short_or_is_not_ours_says_so() {
        assert_eq!(Unpacking::new(packed()[..60].into()).err(), Some(Damage::CutShort.into()));
        let foreign = Packing::with_text("notes.txt", "Tea").unwrap().finish().unwrap();
        assert_eq!(Unpacking::new(foreign).unwrap().json(), Err(LoadError::NotOurs));
    }
}
