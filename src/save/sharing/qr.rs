//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// A phone cannot be relied on to read a denser code from another's screen.
const DENSEST: u8 = 30;
const QUIET_ZONE: i32 = 4;

fn encode(link: &str) -> Option<QrCode> {
    let segments = [QrSegment::make_bytes(link.as_bytes())];
    QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, Version::MIN, Version::new(DENSEST), None, true).ok()
}

/// `None` if the link is too long.
pub(crate) fn svg(link: &str) -> Option<String> {
    let code = encode(link)?;
    let mut path = String::new();
    for y in 0..code.size() {
        let mut run = 0;
        for x in 0..=code.size() {
            if code.get_module(x, y) {
                run += 1;
            } else if run > 0 {
                path += &format!("M{} {}h{run}v1h-{run}z", x - run + QUIET_ZONE, y + QUIET_ZONE);
                run = 0;
            }
        }
    }
    let span = code.size() + 2 * QUIET_ZONE;
    Some(format!(
        "<svg class=\"qr\" role=\"img\" aria-label=\"QR code\" viewBox=\"0 0 {span} {span}\" shape-rendering=\"crispEdges\">\
         <path fill=\"#fff\" d=\"M0 0h{span}v{span}H0z\"/><path d=\"{path}\"/></svg>"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::system::System;
    use crate::save::sharing::link::fragment;
    use crate::save::sharing::shared_game::SharedGame;
    use crate::testing::saved_games::rolled;

    #[test]
    fn version_30_holds_1732_characters() {
        assert!(svg(&"x".repeat(1732)).is_some() && svg(&"x".repeat(1733)).is_none());
    }

    #[test]
    fn every_fresh_scenario_fits_with_room_for_a_long_address() {
        for system in System::ALL {
            let length = |seed| fragment(&SharedGame::whole(&rolled(system, seed)).without_journal()).len();
            let longest = (0..500).map(length).max().unwrap();
            println!("{system}: {longest}");
            assert!(longest + 200 <= 1732, "{system}: {longest}");
        }
    }
}
