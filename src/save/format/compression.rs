//! JSON made small: zlib, then Base64 in its URL-safe alphabet.

use crate::save::error::{Damage, LoadError};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

pub(crate) fn compress(json: &str) -> String {
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6))
}

pub(crate) fn decompress(compressed: &str, limit: usize) -> Result<String, LoadError> {
    let garbled = || LoadError::from(Damage::Garbled);
    let bytes = URL_SAFE_NO_PAD.decode(compressed).map_err(|_| garbled())?;
    let json = decompress_to_vec_zlib_with_limit(&bytes, limit).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { LoadError::GameTooLarge } else { garbled() }
    })?;
    String::from_utf8(json).map_err(|_| garbled())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inflating_stops_at_the_limit() {
        let compressed = compress(&" ".repeat(5000));
        assert_eq!(decompress(&compressed, 5000).map(|json| json.len()), Ok(5000));
        assert_eq!(decompress(&compressed, 4000), Err(LoadError::GameTooLarge));
    }
}
