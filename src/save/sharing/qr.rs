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
    use crate::rules::battle::Unit;
    use crate::rules::dice::{AppDice, Roller};
    use crate::rules::journal::Journal;
    use crate::rules::side::Side;
    use crate::rules::system::Game;
    use crate::rules::system::System;
    use crate::save::saved_game::SavedGame;
    use crate::save::sharing::link::fragment;
    use crate::save::sharing::shared_game::SharedGame;
    use crate::testing::saved_games::{finished_game, rolled};

    #[test]
    fn version_30_holds_1732_characters() {
        assert!(svg(&"x".repeat(1732)).is_some() && svg(&"x".repeat(1733)).is_none());
    }

    #[test]
    fn a_fresh_solo_game_fits_with_room_for_a_long_address() {
        for (system, seed) in System::BUILT_IN.into_iter().flat_map(|system| (0..12).map(move |seed| (system, seed))) {
            let mut options = system.default_options();
            options.shared_mut().sides_and_table_mut().solo = Some(Side::North);
            let saved = SavedGame::roll("Solo".into(), options, Roller::App, &mut AppDice::seeded(seed)).unwrap();
            let link =
                fragment(&SharedGame::whole(&SavedGame::new("Solo".into(), saved.game().clone(), Journal::default())));
            assert!(link.len() + 200 <= 1732, "{system}: {}", link.len());
        }
    }

    #[test]
    fn a_default_game_fits_at_any_point_with_room_for_a_long_address() {
        for system in System::ALL {
            let mut longest = 0;
            for seed in 0..12 {
                let saved = finished_game(system, seed, 700);
                let fresh = rolled(system, seed);
                let games = saved.steps.iter().map(|step| saved.game_at(step).unwrap()).chain([fresh.game().clone()]);
                // The places of counters do not fit, and a solo game's general keeps track of all of them.
                let has_places = |game: &Game| {
                    let battles = game.scenario().map(|it| it.battles()).unwrap_or_default();
                    let is_moved = |unit: &Unit| unit.stand.is_some_and(|stand| stand.is_moved);
                    battles.iter().any(|it| it.has_begun() && it.general.is_some() || it.units().any(is_moved))
                };
                for game in games.filter(|game| !has_places(game)) {
                    let shared = SharedGame::whole(&SavedGame::new(saved.name.clone(), game, Journal::default()));
                    let link = fragment(&shared);
                    assert!(link.split('.').all(|run| run.len() < 300));
                    longest = longest.max(link.len());
                }
            }
            println!("{system}: {longest}");
            assert!(longest + 200 <= 1732, "{system}: {longest}");
        }
    }
}
