//! JSON, and JSON packed small: zlib, then Base64 in its URL-safe alphabet.

use super::fault::Fault;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Serialize, de::DeserializeOwned};

pub(super) fn to_json<T: Serialize>(value: &T) -> String {
    // Only a map with keys that are not text could fail, and there is none.
    serde_json::to_string(value).unwrap_or_default()
}

pub(super) fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, Fault> {
    serde_json::from_str(json).map_err(|error| match error.is_eof() {
        true => Fault::damaged("it is cut short"),
        false => Fault::Damaged(error.to_string().chars().take(200).collect()),
    })
}

pub(super) fn pack(json: &str) -> String {
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6))
}

pub(super) fn unpack(packed: &str, limit: usize) -> Result<String, Fault> {
    let garbled = || Fault::damaged("its data is garbled");
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| garbled())?;
    let json = decompress_to_vec_zlib_with_limit(&bytes, limit)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { Fault::GameTooLarge } else { garbled() })?;
    String::from_utf8(json).map_err(|_| garbled())
}

/// Lays JSON out for reading. A list of plain values stays on one line.
///
/// serde_json can do nearly this, but only with a second copy of every serializer in the download.
pub(super) fn indent(json: &str) -> String {
    let (mut out, mut open) = (String::new(), Vec::new());
    let (mut quoted, mut escaped) = (false, false);
    let new_line = |out: &mut String, depth: usize| *out += &format!("\n{}", "  ".repeat(depth));
    for (at, letter) in json.char_indices() {
        if !quoted && matches!(letter, '}' | ']') && open.pop() == Some(true) {
            new_line(&mut out, open.len());
        }
        out.push(letter);
        match letter {
            _ if quoted => (quoted, escaped) = (escaped || letter != '"', !escaped && letter == '\\'),
            '"' => quoted = true,
            ':' => out.push(' '),
            '{' | '[' => {
                let next = json.as_bytes().get(at + 1);
                open.push(next == Some(if letter == '{' { &b'"' } else { &b'{' }));
                if open.last() == Some(&true) {
                    new_line(&mut out, open.len());
                }
            }
            ',' if open.last() == Some(&true) => new_line(&mut out, open.len()),
            ',' => out.push(' '),
            _ => {}
        }
    }
    out + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indenting_leaves_text_alone() {
        let json = r#"{"a":[1,[2,"x,\"{:\\"]],"b":[{"c":{}}]}"#;
        let expected = "{\n  \"a\": [1, [2, \"x,\\\"{:\\\\\"]],\n  \"b\": [\n    {\n      \"c\": {}\n    }\n  ]\n}\n";
        assert_eq!(indent(json), expected);
    }

    #[test]
    fn inflating_stops_at_the_limit() {
        let packed = pack(&" ".repeat(5000));
        assert_eq!(unpack(&packed, 5000).map(|json| json.len()), Ok(5000));
        assert_eq!(unpack(&packed, 4000), Err(Fault::GameTooLarge));
    }
}
