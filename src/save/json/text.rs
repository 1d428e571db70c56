//! JSON text, read one token at a time.

use crate::save::fault::Fault;
use std::borrow::Cow;

/// The details stay in the [`Text`], so that each reader has only a byte to pass up.
#[derive(Clone, Copy, Debug)]
pub(super) enum Error {
    /// See [`Text::cause`].
    Described,
    /// The field that was last looked for.
    Missing,
    /// The name that was last read.
    Unknown,
    WrongKind,
}

pub(super) type Read<T = ()> = Result<T, Error>;
pub(super) type Names = &'static [&'static str];

/// A field of an object that is being read.
struct Field {
    name: &'static str,
    /// Where its value starts, or 0 if it is left out.
    start: usize,
    /// Where its object ends.
    end: usize,
}

/// How deep a value may be nested.
const DEEPEST: u8 = 64;

pub(super) struct Text<'a> {
    json: &'a str,
    at: usize,
    /// No item of the list or object that was last opened has been read yet.
    at_first: bool,
    /// Something was looked for past the end.
    ran_out: bool,
    /// Those still to be read, of all the open objects. The next is last.
    fields: Vec<Field>,
    /// The field that was last looked for, or the text that was last read.
    name: &'a str,
    cause: String,
}

impl<'a> Text<'a> {
    pub(super) fn new(json: &'a str) -> Self {
        Text { json, at: 0, at_first: false, ran_out: false, fields: Vec::new(), name: "", cause: String::new() }
    }

    /// An error in a player's words, with where it was found.
    pub(super) fn fault(&self, error: Error) -> Fault {
        let cause = match error {
            Error::Described => &self.cause,
            Error::Missing => &format!("“{}” is missing", self.name),
            Error::Unknown => &format!("“{:.60}” means nothing here", self.name),
            Error::WrongKind => "a value is of the wrong kind",
        };
        let line = 1 + self.json.bytes().take(self.at).filter(|&byte| byte == b'\n').count();
        Fault::Damaged(if self.ran_out { "it is cut short".into() } else { format!("{cause}, on line {line}") })
    }

    fn fail(&mut self, cause: &str) -> Error {
        self.cause = cause.into();
        Error::Described
    }

    pub(super) fn end(&mut self) -> Read {
        self.peek();
        self.ran_out = false;
        if self.at == self.json.len() { Ok(()) } else { Err(self.fail("more follows its end")) }
    }

    /// Zero past the end, which JSON never holds.
    fn byte(&mut self) -> u8 {
        let byte = self.json.as_bytes().get(self.at);
        self.ran_out = byte.is_none();
        byte.copied().unwrap_or(0)
    }

    /// The first byte of the next token.
    pub(super) fn peek(&mut self) -> u8 {
        while matches!(self.byte(), b' ' | b'\t' | b'\n' | b'\r') {
            self.at += 1;
        }
        self.byte()
    }

    /// Reads past `word` if it comes next.
    pub(super) fn take(&mut self, word: &str) -> bool {
        self.peek();
        word.bytes().all(|letter| (self.byte() == letter).then(|| self.at += 1).is_some())
    }

    pub(super) fn expect(&mut self, word: &str) -> Read {
        if self.take(word) { Ok(()) } else { Err(self.fail(&format!("“{word}” was expected"))) }
    }

    pub(super) fn open(&mut self, bracket: &str) -> Read {
        self.at_first = true;
        self.expect(bracket)
    }

    /// Says whether the open list or object has another item. If not, its closing bracket comes next.
    pub(super) fn has_more(&mut self) -> Read<bool> {
        let at_first = std::mem::take(&mut self.at_first);
        match self.peek() {
            b']' | b'}' => Ok(false),
            _ if at_first => Ok(true),
            _ => self.expect(",").map(|()| true),
        }
    }

    /// The next key of the open object.
    fn key(&mut self) -> Read<Option<Cow<'a, str>>> {
        if !self.has_more()? {
            return self.expect("}").map(|()| None);
        }
        let key = self.string()?;
        self.expect(":").map(|()| Some(key))
    }

    /// Reads past an object, noting where each of these fields is. Any that this release does not know is passed over.
    pub(super) fn find_fields(&mut self, names: Names) -> Read {
        let first = self.fields.len();
        names.iter().rev().for_each(|name| self.fields.push(Field { name, start: 0, end: 0 }));
        self.open("{")?;
        while let Some(key) = self.key()? {
            if let Some(field) = self.fields[first..].iter_mut().rfind(|field| field.name == key)
                && std::mem::replace(&mut field.start, self.at) != 0
            {
                return Err(self.fail(&format!("“{key}” is given twice")));
            }
            self.skip(0)?;
        }
        self.fields[first..].iter_mut().for_each(|field| field.end = self.at);
        Ok(())
    }

    /// Goes to the next field's value, if it has one.
    pub(super) fn enter_field(&mut self) -> bool {
        let Some(&Field { name, start, .. }) = self.fields.last() else { return false };
        self.name = name;
        match start {
            0 => _ = self.fields.pop(),
            _ => self.at = start,
        }
        start != 0
    }

    /// Goes back to the end of the object, unless there is a fault to report where it stands.
    pub(super) fn leave_field(&mut self, sound: bool) {
        self.at = self.fields.pop().filter(|_| sound).map_or(self.at, |field| field.end);
    }

    /// Reads past a null if one comes next.
    pub(super) fn null(&mut self) -> Read<bool> {
        if self.peek() == b'n' { self.expect("null").map(|()| true) } else { Ok(false) }
    }

    pub(super) fn boolean(&mut self) -> Read<bool> {
        let value = self.peek() == b't';
        self.expect(if value { "true" } else { "false" }).map(|()| value)
    }

    pub(super) fn number(&mut self, least: i64, most: i64) -> Read<i64> {
        let sign = if self.take("-") { -1 } else { 1 };
        let (start, mut size) = (self.at, 0i64);
        while let digit @ b'0'..=b'9' = self.byte() {
            (size, self.at) = (size.saturating_mul(10).saturating_add((digit - b'0').into()), self.at + 1);
        }
        if self.at == start || is_in_number(self.byte()) || !(least..=most).contains(&(sign * size)) {
            return Err(self.fail(&format!("a whole number from {least} to {most} was expected")));
        }
        Ok(sign * size)
    }

    pub(super) fn string(&mut self) -> Read<Cow<'a, str>> {
        self.expect("\"")?;
        let mut unescaped = String::new();
        loop {
            let start = self.at;
            // Most of a save is text, so this loop is most of the time that reading takes.
            let bytes = self.json.as_bytes();
            while self.at < bytes.len() && !matches!(bytes[self.at], b'"' | b'\\' | ..b' ') {
                self.at += 1;
            }
            let (run, stop) = (self.json.get(start..self.at).unwrap_or_default(), self.byte());
            (self.at, self.name) = (self.at + 1, run);
            match stop {
                b'"' if unescaped.is_empty() => return Ok(run.into()),
                b'"' => return Ok((unescaped + run).into()),
                _ => unescaped += run,
            }
            let letter = (stop == b'\\').then(|| self.escape()).flatten();
            unescaped.push(letter.ok_or_else(|| self.fail("a text holds something that is not a character"))?);
        }
    }

    /// What follows a backslash.
    fn escape(&mut self) -> Option<char> {
        let letter = self.byte();
        self.at += 1;
        if letter != b'u' {
            let known = b"\"\\/bfnrt".iter().position(|&known| known == letter)?;
            return Some(b"\"\\/\x08\x0c\n\r\t"[known].into());
        }
        match self.hex()? {
            high @ 0xd800..0xdc00 if self.byte() == b'\\' && self.take("\\u") => {
                let low = self.hex()?.checked_sub(0xdc00).filter(|&low| low < 0x400)?;
                char::from_u32(0x10000 + ((high - 0xd800) << 10) + low)
            }
            unit => char::from_u32(unit),
        }
    }

    fn hex(&mut self) -> Option<u32> {
        (0..4).try_fold(0, |unit, _| {
            let digit = char::from(self.byte()).to_digit(16)?;
            self.at += 1;
            Some(unit * 16 + digit)
        })
    }

    /// Reads past a value of any kind.
    fn skip(&mut self, depth: u8) -> Read {
        match self.peek() {
            _ if depth == DEEPEST => return Err(self.fail("it is nested too deeply")),
            b'"' => _ = self.string()?,
            b'n' => _ = self.null()?,
            b't' | b'f' => _ = self.boolean()?,
            b'{' => {
                self.open("{")?;
                while self.key()?.is_some() {
                    self.skip(depth + 1)?;
                }
            }
            b'[' => {
                self.open("[")?;
                while self.has_more()? {
                    self.skip(depth + 1)?;
                }
                self.expect("]")?;
            }
            b'-' | b'0'..=b'9' => {
                while is_in_number(self.byte()) {
                    self.at += 1;
                }
            }
            _ => return Err(self.fail("a value was expected")),
        }
        Ok(())
    }
}

fn is_in_number(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.' | b'e' | b'E')
}
