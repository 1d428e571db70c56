//! A link that carries a whole game, army, table, maker or campaign in its fragment: `#/link/FORMAT.LENGTH.DATA` and then a checksum.
//!
//! The length finds its end inside a sentence, even across line breaks. The checksum comes last so that
//! a link never ends in punctuation, and covers the format so that a damaged one is not taken for a newer one.

use super::dictionaries;
use super::shared_game::SharedGame;
use crate::rules::error::ensure;
use crate::rules::maker::Maker;
use crate::rules::system::Belonging;
use crate::save::error::{Damage, GAME_LIMIT, LoadError};
use crate::save::format::{FORMAT, check_format, from_json, to_json};
use crate::save::migrations::{is_old, sharing as old};
use crate::save::saved_game::SavedGame;
use crate::save::settings::Item;
use itertools::Itertools;
use percent_encoding::percent_decode;
use serde::{Deserialize, Serialize};

const MARKER: &str = "#/link/";
const CHECKSUM_DIGITS: usize = 8;
/// The longest message that Discord takes, in characters. It is the shortest limit of the common chat apps.
pub(crate) const CHAT_LIMIT: usize = 2000;
/// iMessage cuts a link at a run of about 300 characters, so `BREAK` follows every `RUN` of the data.
const RUN: usize = 240;
const BREAK: &str = ".-";

/// What a link held.
#[derive(Debug, PartialEq)]
pub(crate) enum Linked {
    /// With the link's checksum.
    Game(Box<SavedGame>, u32),
    /// With the maker that a table is for, if that came too.
    Belonging(Belonging, Option<Maker>),
}

#[derive(Serialize, Deserialize)]
struct SharedBelonging {
    belonging: Option<Belonging>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    maker: Option<Maker>,
}

/// A link has no room for photos.
pub(crate) fn fragment(shared: &SharedGame) -> String {
    fragment_of(to_json(&shared.without_photos()).get())
}

/// A table goes with the player's own maker that rolls its forces, if it has one.
pub(crate) fn fragment_for(belonging: Belonging, maker: Option<Maker>) -> String {
    fragment_of(to_json(&SharedBelonging { belonging: Some(belonging), maker }).get())
}

fn fragment_of(json: &str) -> String {
    let data = dictionaries::compress(json);
    seal(FORMAT, &data.as_bytes().chunks(RUN).map(String::from_utf8_lossy).join(BREAK))
}

pub(crate) fn seal(format: u32, data: &str) -> String {
    let body = format!("{format}.{}.{data}", data.len());
    format!("{MARKER}{body}{:08x}", crc32fast::hash(body.as_bytes()))
}

/// Whether a text seems to hold a link, sound or not.
pub(crate) fn is_in(text: &str) -> bool {
    tidy(text).contains(MARKER)
}

/// Finds a link in what a player pasted.
pub(crate) fn read(pasted: &str) -> Result<Linked, LoadError> {
    if pasted.len() > 2 * GAME_LIMIT {
        return Err(LoadError::GameTooLarge);
    }
    let text = tidy(pasted);
    let link = text.split_once(MARKER).ok_or(LoadError::NotOurs)?.1;

    let mut parts = link.splitn(3, '.');
    let (Some(format), Some(length), Some(rest)) = (parts.next(), parts.next(), parts.next()) else {
        return Err(Damage::CutShort.into());
    };
    let length = length.parse::<u32>().map_err(|_| Damage::Altered)? as usize;
    let data = rest.get(..length).ok_or(Damage::CutShort)?;
    let checksum = rest[length..].get(..CHECKSUM_DIGITS).ok_or(Damage::CutShort)?;
    let sum = crc32fast::hash(&link.as_bytes()[..link.len() - rest.len() + length]);
    if checksum != format!("{sum:08x}") {
        return Err(Damage::Altered.into());
    }
    let format = format.parse().map_err(|_| Damage::Altered)?;
    check_format(format)?;
    let data = data.replace(BREAK, "");
    let json = if is_old(format) { old::link_json(format, &data)? } else { dictionaries::decompress(&data)? };
    if let SharedBelonging { belonging: Some(belonging), maker } = from_json(&json)? {
        ensure(belonging.id().is_some(), "a link holds a game, an army, a table, a battle maker or a campaign")?;
        for part in [belonging.clone()].into_iter().chain(maker.clone().map(Belonging::Maker)) {
            Item::Belonging(part).check_incoming()?;
        }
        return Ok(Linked::Belonging(belonging, maker));
    }
    let shared = if is_old(format) { old::shared_game(from_json(&json)?)? } else { from_json(&json)? };
    Ok(Linked::Game(shared.into_saved()?.into(), sum))
}

/// Undoes what mail and chat programs do: percent-encoding, even twice over, wrapping and quoting.
fn tidy(text: &str) -> String {
    let once: Vec<u8> = percent_decode(text.as_bytes()).collect();
    percent_decode(&once)
        .filter(|byte| byte.is_ascii_graphic() && !matches!(byte, b'>' | b'\\'))
        .map(char::from)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::system::System;
    use crate::testing::saved_games::{linked_game, rolled};

    fn link() -> (SavedGame, String) {
        let saved = rolled(System::BelleEpoque, 1);
        let link = format!("https://example.org/sandtable/{}", fragment(&SharedGame::whole(&saved)));
        (saved, link)
    }

    #[test]
    fn a_link_opens_as_people_paste_it() {
        let (saved, link) = link();
        let wrapped = |gap: &str| link.as_bytes().chunks(17).map(String::from_utf8_lossy).collect::<Vec<_>>().join(gap);
        let encoded = link.replace('#', "%23").replace('/', "%2F").replace('.', "%2e");
        for pasted in [
            link.clone(),
            format!("  \"{link}\"\n"),
            format!("<{link}>"),
            format!("({link})."),
            format!("“{link}”"),
            format!("Here is 100% of Friday’s game: {link} and bring dice. See you at 7."),
            wrapped("\r\n"),
            wrapped(" "),
            wrapped("%20"),
            wrapped("\u{200b}"),
            wrapped("\n> ") + "\nRegards",
            link.replace('_', "\\_"),
            encoded.replace('%', "%25"),
            encoded,
        ] {
            assert!(is_in(&pasted));
            assert_eq!(linked_game(&pasted), saved, "{pasted}");
        }
    }

    #[test]
    fn a_link_cut_or_altered_anywhere_is_damaged() {
        let (_, link) = link();
        for at in link.find(MARKER).unwrap() + MARKER.len()..link.len() {
            let other = if &link[at..=at] == "2" { "3" } else { "2" };
            for changed in [
                link[..at].into(),
                [&link[..at], other, &link[at + 1..]].concat(),
                [&link[..at], &link[at + 1..]].concat(),
            ] {
                assert!(matches!(read(&changed), Err(LoadError::Damaged(_))), "at {at}");
            }
        }
    }

    #[test]
    fn a_newer_link_a_strange_one_and_a_huge_one_are_refused() {
        assert_eq!(read(&seal(99, "anything")), Err(LoadError::Newer));
        assert_eq!(read("https://example.org/"), Err(LoadError::NotOurs));
        assert_eq!(
            read(&seal(FORMAT, &dictionaries::compress(&" ".repeat(GAME_LIMIT + 1)))),
            Err(LoadError::GameTooLarge)
        );
    }
}
