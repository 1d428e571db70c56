//! Which part of a sheet is shown.

use crate::rules::geometry::{Point, Rect, point};

const MOST_SCALE: f32 = 6.0;
/// How far a zoomed view can go past the sheet's foot, as a share of its own height. Its buttons lie over that much.
const OVERRUN: f32 = 0.25;

/// A scale, and a centre in shares of the whole sheet, so that the view holds when the sheet changes size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Zoom {
    pub(crate) scale: f32,
    centre: Point,
}

impl Default for Zoom {
    fn default() -> Zoom {
        Zoom { scale: 1.0, centre: point(0.5, 0.5) }
    }
}

impl Zoom {
    pub(crate) fn is_in(self) -> bool {
        // Zooming in and out again need not come back to 1 exactly.
        self.scale > 1.01
    }

    pub(crate) fn frame(self, whole: Rect) -> Rect {
        if self.is_in() {
            Rect::around(whole.min + whole.size() * self.centre, whole.size() / self.scale)
        } else {
            whole
        }
    }

    /// The place `about` stays where it is on the screen.
    pub(crate) fn scaled(self, whole: Rect, factor: f32, about: Point) -> Zoom {
        let scale = (self.scale * factor).clamp(1.0, MOST_SCALE);
        let centre = about + (self.frame(whole).centre() - about) * self.scale / scale;
        Zoom { scale, ..self }.centred_on(whole, centre)
    }

    pub(crate) fn panned(self, whole: Rect, by: Point) -> Zoom {
        self.centred_on(whole, self.frame(whole).centre() + by)
    }

    /// Goes no further down than the buttons need to clear this line, so that the view is never all key.
    pub(crate) fn stopped_at(self, whole: Rect, foot: f32) -> Zoom {
        let frame = self.frame(whole);
        self.panned(whole, point(0.0, (foot + frame.size().y * OVERRUN - frame.max.y).min(0.0)))
    }

    /// As nearly as the sheet's edges allow.
    pub(crate) fn centred_on(self, whole: Rect, place: Point) -> Zoom {
        if !self.is_in() {
            return Zoom { scale: self.scale, ..Zoom::default() };
        }
        let half = Point::splat(0.5 / self.scale);
        let furthest = Point::ONE - half + point(0.0, OVERRUN / self.scale);
        Zoom { centre: ((place - whole.min) / whole.size()).min(furthest).max(half), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::geometry::rect;

    fn sheet() -> Rect {
        rect(0.0, 0.0, 1024.0, 512.0)
    }

    #[test]
    fn the_place_between_the_fingers_stays_under_them() {
        let zoom = Zoom::default().scaled(sheet(), 2.0, point(256.0, 128.0));
        assert_eq!(zoom.frame(sheet()), rect(128.0, 64.0, 640.0, 320.0));
        assert_eq!(zoom.scaled(sheet(), 0.1, point(600.0, 100.0)), Zoom::default());
        assert_eq!(zoom.scaled(sheet(), 99.0, point(600.0, 100.0)).scale, MOST_SCALE);
    }

    #[test]
    fn a_pan_stops_at_the_edges_with_room_for_the_buttons_at_the_foot() {
        let zoom = Zoom::default().scaled(sheet(), 2.0, sheet().centre());
        assert_eq!(zoom.panned(sheet(), point(-9999.0, -9999.0)).frame(sheet()), rect(0.0, 0.0, 512.0, 256.0));
        assert_eq!(zoom.panned(sheet(), point(9999.0, 9999.0)).frame(sheet()), rect(512.0, 320.0, 1024.0, 576.0));
        assert_eq!(zoom.stopped_at(sheet(), 256.0).frame(sheet()), rect(256.0, 64.0, 768.0, 320.0));
        assert_eq!(Zoom::default().panned(sheet(), point(50.0, 50.0)).frame(sheet()), sheet());
    }
}
