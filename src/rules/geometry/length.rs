//! A length as people write it: `72"`, `59,5`, `6 ft`, `5'6"`, `4½ feet`, `1.8m` or `1,829 mm`.

use thiserror::Error;

const CENTIMETRES_IN_AN_INCH: f32 = 2.54;

/// In inches or centimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Length {
    pub(crate) amount: f32,
    pub(crate) metric: bool,
}

#[derive(Clone, Debug, PartialEq, Error)]
pub(crate) enum LengthError {
    #[error("“{0}” is not a length. Write one such as 72, 6 ft or 180 cm.")]
    Unreadable(String),
    #[error("“{typed}” is no table’s size in {units}. Add its unit, such as ft or mm, or convert it.")]
    NeedsUnit { typed: String, units: &'static str },
    #[error("“{0}” could be a decimal or a thousand. Write it with fewer decimals, or with no separator.")]
    Ambiguous(String),
}

/// The lengths that a bare number may have, in the unit that the table is measured in.
const LIKELY: std::ops::RangeInclusive<f32> = 12.0..=999.0;

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Feet,
    Inches,
    Metres,
    Centimetres,
    Millimetres,
}

impl Unit {
    fn named(word: &str) -> Option<Unit> {
        Some(match word.trim_matches([' ', '.', '-']) {
            "'" | "’" | "‘" | "′" | "ft" | "foot" | "feet" => Unit::Feet,
            "\"" | "”" | "“" | "″" | "''" | "’’" | "in" | "ins" | "inch" | "inches" => Unit::Inches,
            "m" | "metre" | "metres" | "meter" | "meters" => Unit::Metres,
            "cm" | "cms" | "centimetres" | "centimeters" => Unit::Centimetres,
            "mm" | "millimetres" | "millimeters" => Unit::Millimetres,
            _ => return None,
        })
    }

    fn of(self, number: f32) -> Length {
        let (amount, metric) = match self {
            Unit::Feet => (number * 12.0, false),
            Unit::Inches => (number, false),
            Unit::Metres => (number * 100.0, true),
            Unit::Centimetres => (number, true),
            Unit::Millimetres => (number / 10.0, true),
        };
        Length { amount, metric }
    }
}

impl Length {
    /// Its amount in centimetres if `metric`, and otherwise in inches.
    pub(crate) fn measured_in(self, metric: bool) -> f32 {
        match (self.metric, metric) {
            (true, false) => self.amount / CENTIMETRES_IN_AN_INCH,
            (false, true) => self.amount * CENTIMETRES_IN_AN_INCH,
            _ => self.amount,
        }
    }

    /// A table's side. A number with no unit is in centimetres if `metric`, and otherwise in inches.
    pub(crate) fn read(typed: &str, metric: bool) -> Result<Length, LengthError> {
        Length::read_within(typed, metric, LIKELY)
    }

    /// The same for a distance on a table, which may be as short as it likes.
    pub(crate) fn read_distance(typed: &str, metric: bool) -> Result<Length, LengthError> {
        Length::read_within(typed, metric, 0.0..=*LIKELY.end())
    }

    fn read_within(typed: &str, metric: bool, likely: std::ops::RangeInclusive<f32>) -> Result<Length, LengthError> {
        let unreadable = || LengthError::Unreadable(typed.trim().into());
        let text: String = typed.to_lowercase().chars().map(plain).collect();
        let (number, unit, rest) = term(&text);
        if unit.is_empty() {
            let amount = read_number(number, None).ok_or_else(unreadable)?;
            let is_likely = likely.contains(&amount) && !has_thousands(number);
            let (typed, units) = (typed.trim().into(), if metric { "centimetres" } else { "inches" });
            return is_likely.then_some(Length { amount, metric }).ok_or(LengthError::NeedsUnit { typed, units });
        }
        let unit = Unit::named(unit).ok_or_else(unreadable)?;
        if has_thousands(number) && !matches!(unit, Unit::Metres | Unit::Millimetres) {
            return Err(LengthError::Ambiguous(typed.trim().into()));
        }
        let first = unit.of(read_number(number, Some(unit)).ok_or_else(unreadable)?);
        let lesser = match (unit, term(rest)) {
            (_, ("", "", "")) => return Ok(first),
            (Unit::Feet, (_, word, "")) if Unit::named(word).map_or(word.is_empty(), |it| it == Unit::Inches) => {
                Unit::Inches
            }
            (Unit::Metres, (_, word, ""))
                if Unit::named(word).map_or(word.is_empty(), |it| it == Unit::Centimetres) =>
            {
                Unit::Centimetres
            }
            _ => return Err(unreadable()),
        };
        Ok(Length { amount: first.amount + read_number(term(rest).0, Some(lesser)).ok_or_else(unreadable)?, ..first })
    }
}

/// What a keyboard's fraction, wide digit or special space stands for.
fn plain(letter: char) -> String {
    match letter {
        '¼' => " 1/4".into(),
        '½' => " 1/2".into(),
        '¾' => " 3/4".into(),
        '０'..='９' => (u32::from(letter) - u32::from('０')).to_string(),
        _ if letter.is_whitespace() => " ".into(),
        _ => letter.into(),
    }
}

/// The first number, the word after it, and the rest.
fn term(text: &str) -> (&str, &str, &str) {
    let is_of_a_number = |letter: char| letter.is_ascii_digit() || " .,/".contains(letter);
    let (number, rest) = text.split_at(text.find(|letter| !is_of_a_number(letter)).unwrap_or(text.len()));
    let (word, rest) = rest.split_at(rest.find(|letter: char| letter.is_ascii_digit()).unwrap_or(rest.len()));
    (number.trim(), word.trim(), rest)
}

/// Whether it ends in a separator and three digits.
fn has_thousands(number: &str) -> bool {
    number.rsplit_once([',', '.', ' ']).is_some_and(|(_, last)| last.len() == 3 && !last.contains('/'))
}

fn read_number(number: &str, unit: Option<Unit>) -> Option<f32> {
    if let Some((before, denominator)) = number.split_once('/') {
        let (whole, numerator) = before.trim().rsplit_once(' ').unwrap_or(("0", before));
        let [whole, numerator, denominator] = [whole, numerator, denominator].map(|it| it.trim().parse::<u16>().ok());
        return Some(f32::from(whole?) + f32::from(numerator?) / f32::from(denominator.filter(|&it| it > 0)?));
    }
    let is_grouped = has_thousands(number) && matches!(unit, None | Some(Unit::Millimetres));
    if is_grouped { number.replace([',', '.', ' '], "") } else { number.replace(',', ".") }.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_is_read_as_people_write_it() {
        let inches = [
            (
                72.0,
                &[
                    "72",
                    " 72 ",
                    "72\"",
                    "72”",
                    "72″",
                    "72''",
                    "72 in",
                    "72in.",
                    "72 Inches",
                    "6'",
                    "6’",
                    "6 ft",
                    "6 FEET",
                ][..],
            ),
            (72.0, &["７２", "72\u{a0}in", "72.0", "072", "6-foot"]),
            (59.5, &["59,5", "59.5", "59½", "59 1/2", "59 ½\"", "4' 11.5\""]),
            (66.0, &["5'6\"", "5' 6", "5 ft 6 in", "5’6”", "5′6″", "5½ ft", "5,5'", "5'-6\""]),
        ];
        let centimetres =
            [(180.0, &["180cm", "180 CM", "1.8m", "1,80 m", "1m80", "1.800 m", "1800mm", "1,800 mm", "1 800 mm"][..])];
        for (metric, cases) in [(false, &inches[..]), (true, &centimetres[..])] {
            for (amount, typed) in cases.iter().flat_map(|(amount, all)| all.iter().map(move |typed| (amount, typed))) {
                let length = Length::read(typed, false).unwrap_or_else(|error| panic!("{error}"));
                assert!(length.metric == metric && (length.amount - amount).abs() < 0.01, "{typed}: {length:?}");
            }
        }
        assert_eq!(Length::read("180", true), Ok(Length { amount: 180.0, metric: true }));
    }

    #[test]
    fn what_is_no_length_or_could_be_two_is_never_guessed() {
        for typed in ["1829", "6", "1,829", "1.8"] {
            assert_eq!(
                Length::read(typed, true),
                Err(LengthError::NeedsUnit { typed: typed.into(), units: "centimetres" })
            );
        }
        for typed in ["", "wide", "-72", "72 x 48", "6 yards", "7 2", "1e2", "1/0 ft", "5 ft 6 cm", "1.2.3", "inf"] {
            assert_eq!(Length::read(typed, true), Err(LengthError::Unreadable(typed.into())));
        }
        assert_eq!(Length::read("1,200 cm", true), Err(LengthError::Ambiguous("1,200 cm".into())));
    }
}
