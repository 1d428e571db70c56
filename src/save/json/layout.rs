//! JSON as a person would like to read it.

/// Lays JSON out for reading. A list of plain values stays on one line.
pub(crate) fn indent(json: &str) -> String {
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
}
