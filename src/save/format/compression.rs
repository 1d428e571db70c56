//! JSON made small: deflated, then Base64 in its URL-safe alphabet.

use crate::save::error::{Damage, LoadError};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use flate2::{Compress, Compression, Decompress};
use std::io::Read;

const IN_MEMORY: &str = "a new stream takes a dictionary, and deflates from memory to memory";

/// With zlib's header and checksum.
pub(crate) fn compress(json: &str) -> String {
    deflate(json, Compress::new(Compression::default(), true))
}

pub(crate) fn decompress(compressed: &str, limit: usize) -> Result<String, LoadError> {
    inflate(compressed, Decompress::new(true), limit)
}

/// With neither. Whatever the dictionary holds costs almost nothing to say again.
pub(crate) fn compress_with(dictionary: &str, json: &str) -> String {
    let mut stream = Compress::new(Compression::best(), false);
    stream.set_dictionary(dictionary.as_bytes()).expect(IN_MEMORY);
    deflate(json, stream)
}

pub(crate) fn decompress_with(dictionary: &str, compressed: &str, limit: usize) -> Result<String, LoadError> {
    let mut stream = Decompress::new(false);
    stream.set_dictionary(dictionary.as_bytes()).expect(IN_MEMORY);
    inflate(compressed, stream, limit)
}

fn deflate(json: &str, stream: Compress) -> String {
    let mut bytes = Vec::new();
    ZlibEncoder::new_with_compress(json.as_bytes(), stream).read_to_end(&mut bytes).expect(IN_MEMORY);
    URL_SAFE_NO_PAD.encode(bytes)
}

fn inflate(compressed: &str, stream: Decompress, limit: usize) -> Result<String, LoadError> {
    let (bytes, mut json) = (URL_SAFE_NO_PAD.decode(compressed).map_err(|_| Damage::Garbled)?, Vec::new());
    let mut reader = ZlibDecoder::new_with_decompress(&bytes[..], stream).take(limit as u64 + 1);
    if reader.read_to_end(&mut json).map_err(|_| Damage::Garbled)? > limit {
        return Err(LoadError::GameTooLarge);
    }
    String::from_utf8(json).map_err(|_| Damage::Garbled.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inflating_stops_at_the_limit() {
        let compressed = compress(&" ".repeat(5000));
        assert_eq!(decompress(&compressed, 5000).map(|json| json.len()), Ok(5000));
        assert_eq!(decompress(&compressed, 4999), Err(LoadError::GameTooLarge));
    }

    #[test]
    fn a_stream_that_is_cut_short_is_garbled() {
        let compressed = compress(&(0..500).map(|number| number.to_string()).collect::<String>());
        assert_eq!(decompress(&compressed[..200], 5000), Err(Damage::Garbled.into()));
    }
}
