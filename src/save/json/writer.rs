//! Takes the values of serde's generated writers. Nothing can fail, so they are compiled with no error paths.

use serde::ser::{self, Impossible, Serialize, Serializer};
use std::fmt;

pub(crate) fn to_json<T: Serialize + ?Sized>(value: &T) -> String {
    let mut json = Json(String::new());
    let Ok(()) = value.serialize(&mut json);
    json.0
}

#[derive(Debug)]
enum Never {}

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T: fmt::Display>(_: T) -> Never {
        never_saved()
    }
}

/// The round-trip tests reach every saved type, so a float or a map is caught there.
fn never_saved() -> ! {
    unreachable!("a kind of value that is never saved")
}

type Written<T = ()> = Result<T, Never>;

struct Json(String);

impl Json {
    fn raw(&mut self, json: &str) -> Written {
        self.0.push_str(json);
        Ok(())
    }

    /// Starts a value or a key, after a comma if it follows another.
    fn begin(&mut self, json: &str) -> Written {
        if !matches!(self.0.as_bytes().last(), None | Some(b'[' | b'{' | b':')) {
            self.0.push(',');
        }
        self.raw(json)
    }

    fn number(&mut self, number: i64) -> Written {
        self.begin(if number < 0 { "-" } else { "" })?;
        self.digits(number.unsigned_abs());
        Ok(())
    }

    fn digits(&mut self, number: u64) {
        if number >= 10 {
            self.digits(number / 10);
        }
        self.0.push(char::from(b'0' + (number % 10) as u8));
    }

    fn string(&mut self, mut text: &str) -> Written {
        self.begin("\"")?;
        while let Some(at) = text.bytes().position(|byte| matches!(byte, b'"' | b'\\' | ..b' ')) {
            let byte = text.as_bytes()[at];
            self.raw(&text[..at])?;
            self.raw(&match b"\"\\\x08\x0c\n\r\t".iter().position(|&short| short == byte) {
                Some(index) => format!("\\{}", char::from(b"\"\\bfnrt"[index])),
                None => format!("\\u{byte:04x}"),
            })?;
            text = &text[at + 1..];
        }
        self.raw(text)?;
        self.raw("\"")
    }

    fn key(&mut self, key: &str) -> Written {
        self.begin("\"")?;
        self.raw(key)?;
        self.raw("\":")
    }

    fn open(&mut self, bracket: &str) -> Written<&mut Json> {
        self.begin(bracket).map(|()| self)
    }

    fn open_variant(&mut self, variant: &str, bracket: &str) -> Written<&mut Json> {
        self.begin("{")?;
        self.key(variant)?;
        self.open(bracket)
    }
}

macro_rules! whole_numbers {
    ($($method:ident $kind:ident),+) => {$(
        fn $method(self, number: $kind) -> Written {
            self.number(number as i64)
        }
    )+};
}

macro_rules! never_saved {
    ($($method:ident($($kind:ty)?)),+) => {$(
        fn $method(self $(, _: $kind)?) -> Written {
            never_saved()
        }
    )+};
}

impl Serializer for &mut Json {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;
    type SerializeMap = Impossible<(), Never>;

    whole_numbers!(
        serialize_i8 i8, serialize_i16 i16, serialize_i32 i32,
        serialize_u8 u8, serialize_u16 u16, serialize_u32 u32, serialize_u64 u64
    );
    never_saved!(
        serialize_i64(i64),
        serialize_f32(f32),
        serialize_f64(f64),
        serialize_char(char),
        serialize_bytes(&[u8]),
        serialize_unit(),
        serialize_unit_struct(&str)
    );

    fn serialize_bool(self, value: bool) -> Written {
        self.begin(if value { "true" } else { "false" })
    }

    fn serialize_str(self, text: &str) -> Written {
        self.string(text)
    }

    fn serialize_none(self) -> Written {
        self.begin("null")
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Written {
        self.string(variant)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, _: u32, variant: &str, data: &T) -> Written {
        data.serialize(self.open_variant(variant, "")?)?;
        self.raw("}")
    }

    fn serialize_seq(self, _: Option<usize>) -> Written<Self> {
        self.open("[")
    }

    fn serialize_tuple(self, _: usize) -> Written<Self> {
        self.open("[")
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Written<Self> {
        self.open("[")
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, variant: &str, _: usize) -> Written<Self> {
        self.open_variant(variant, "[")
    }

    fn serialize_struct(self, _: &str, _: usize) -> Written<Self> {
        self.open("{")
    }

    fn serialize_struct_variant(self, _: &str, _: u32, variant: &str, _: usize) -> Written<Self> {
        self.open_variant(variant, "{")
    }

    fn serialize_map(self, _: Option<usize>) -> Written<Self::SerializeMap> {
        never_saved()
    }
}

/// The items of a list or the fields of an object, and the brackets that close it.
macro_rules! items {
    ($($compound:ident $method:ident($($key:ident)?) $closing:literal),+) => {$(
        impl ser::$compound for &mut Json {
            type Ok = ();
            type Error = Never;

            fn $method<T: Serialize + ?Sized>(&mut self, $($key: &'static str,)? value: &T) -> Written {
                $(self.key($key)?;)?
                value.serialize(&mut **self)
            }

            fn end(self) -> Written {
                self.raw($closing)
            }
        }
    )+};
}

items!(
    SerializeSeq serialize_element() "]",
    SerializeTuple serialize_element() "]",
    SerializeTupleStruct serialize_field() "]",
    SerializeTupleVariant serialize_field() "]}",
    SerializeStruct serialize_field(key) "}",
    SerializeStructVariant serialize_field(key) "}}"
);
