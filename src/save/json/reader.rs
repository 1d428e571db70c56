//! Gives serde's generated readers their values. Fields and variants are handed over by number, not by name.

use super::text::{Error, Names, Read, Text};
use crate::save::fault::Fault;
use serde::de::value::U32Deserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Expected, Unexpected, Visitor};
use std::fmt;

pub(crate) fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, Fault> {
    let mut text = Text::new(json);
    T::deserialize(&mut text).and_then(|value| text.end().map(|()| value)).map_err(|error| text.fault(error))
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

impl std::error::Error for Error {}

/// serde's own wording would bring in the formatting of floats, and a description of every type.
impl de::Error for Error {
    fn custom<T: fmt::Display>(_: T) -> Error {
        Error::WrongKind
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Error {
        Error::WrongKind
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Error {
        Error::WrongKind
    }

    /// Only [`Fields`] ever ends a list early.
    fn invalid_length(_: usize, _: &dyn Expected) -> Error {
        Error::Missing
    }

    fn unknown_variant(_: &str, _: Names) -> Error {
        Error::Unknown
    }
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $kind:ident),+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
            visitor.$visit(self.number($kind::MIN.into(), $kind::MAX.into())? as $kind)
        }
    )+};
}

impl<'de> Deserializer<'de> for &mut Text<'de> {
    type Error = Error;

    whole_numbers!(
        deserialize_i8 visit_i8 i8, deserialize_i16 visit_i16 i16, deserialize_i32 visit_i32 i32,
        deserialize_u8 visit_u8 u8, deserialize_u16 visit_u16 u16, deserialize_u32 visit_u32 u32
    );

    /// Only a `usize` comes this way, and in WebAssembly that has 32 bits.
    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        self.deserialize_u32(visitor)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(self.boolean()?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_string(self.string()?.into_owned())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.null()? { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        self.open("[")?;
        visitor.visit_seq(List(self))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        self.expect("[")?;
        visitor.visit_seq(Tuple { text: self, left: length })
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    #[inline(never)]
    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, names: Names, visitor: V) -> Read<V::Value> {
        self.find_fields(names)?;
        visitor.visit_seq(Fields(self))
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, names: Names, visitor: V) -> Read<V::Value> {
        let (index, has_data) = variant(self, names)?;
        let value = visitor.visit_enum(Variant(self, index))?;
        close_variant(self, has_data).map(|()| value)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Read<V::Value> {
        Err(Error::WrongKind)
    }

    serde::forward_to_deserialize_any! { i64 f32 f64 char str bytes byte_buf unit unit_struct map identifier ignored_any }
}

struct List<'a, 'de>(&'a mut Text<'de>);

impl<'de> de::SeqAccess<'de> for List<'_, 'de> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        if self.0.has_more()? { seed.deserialize(&mut *self.0).map(Some) } else { self.0.expect("]").map(|()| None) }
    }
}

/// A list of a fixed length. Every item is there or it is an error, which leaves serde no short list to handle.
struct Tuple<'a, 'de> {
    text: &'a mut Text<'de>,
    left: usize,
}

impl<'de> de::SeqAccess<'de> for Tuple<'_, 'de> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        let item = seed.deserialize(&mut *self.text)?;
        self.left -= 1;
        self.text.expect(if self.left == 0 { "]" } else { "," }).map(|()| Some(item))
    }
}

/// An object's values, as a list in the order of its type's fields: serde's code for a list is far less than for a map.
/// A field may therefore be left out only if it has `#[serde(default)]`, even when it is an `Option`.
struct Fields<'a, 'de>(&'a mut Text<'de>);

impl<'de> de::SeqAccess<'de> for Fields<'_, 'de> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        if !self.0.enter_field() {
            return Ok(None);
        }
        let value = seed.deserialize(&mut *self.0);
        self.0.leave_field(value.is_ok());
        value.map(Some)
    }
}

/// A variant is `"Name"`, or `{"Name": data}`. Gives its index, and whether it has data.
fn variant(text: &mut Text, names: Names) -> Read<(u32, bool)> {
    let has_data = text.take("{");
    let name = text.string()?;
    let index = names.iter().position(|known| *known == name).ok_or(Error::Unknown)?;
    if has_data {
        text.expect(":")?;
    } else if !matches!(text.peek(), b',' | b']' | b'}' | 0) {
        // Or a bare name could take what follows it as its data.
        text.expect(",")?;
    }
    Ok((index as u32, has_data))
}

fn close_variant(text: &mut Text, has_data: bool) -> Read {
    if has_data { text.expect("}") } else { Ok(()) }
}

struct Variant<'a, 'de>(&'a mut Text<'de>, u32);

impl<'a, 'de> de::EnumAccess<'de> for Variant<'a, 'de> {
    type Error = Error;
    type Variant = &'a mut Text<'de>;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Read<(V::Value, Self::Variant)> {
        Ok((seed.deserialize(U32Deserializer::new(self.1))?, self.0))
    }
}

impl<'de> de::VariantAccess<'de> for &mut Text<'de> {
    type Error = Error;

    fn unit_variant(self) -> Read {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Read<V::Value> {
        self.deserialize_struct("", names, visitor)
    }
}
