//! A file that the player chose, as text, as bytes or as a picture.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReadError {
    TooLarge,
    Unreadable,
}

/// The browser reads UTF-8, or follows a byte-order mark to UTF-16. Bytes that it cannot read become U+FFFD.
pub(crate) async fn read_text(file: web_sys::File, most_bytes: usize) -> Result<String, ReadError> {
    let file = gloo_file::File::from(file);
    if file.size() > most_bytes as u64 {
        return Err(ReadError::TooLarge);
    }
    gloo_file::futures::read_as_text(&file).await.map_err(|_| ReadError::Unreadable)
}

/// An address by which the page can show a file, for as long as this is kept.
pub(crate) type LocalPicture = gloo_file::ObjectUrl;

pub(crate) fn local_picture(file: web_sys::File) -> LocalPicture {
    gloo_file::File::from(file).into()
}

pub(crate) async fn read_bytes(blob: &gloo_file::Blob, most_bytes: usize) -> Result<Vec<u8>, ReadError> {
    if blob.size() > most_bytes as u64 {
        return Err(ReadError::TooLarge);
    }
    gloo_file::futures::read_as_bytes(blob).await.map_err(|_| ReadError::Unreadable)
}

pub(crate) async fn starts_with(file: &gloo_file::File, signature: &[u8]) -> bool {
    read_bytes(&file.slice(0, signature.len() as u64), signature.len()).await.is_ok_and(|start| start == signature)
}
