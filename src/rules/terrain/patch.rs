//! The ground that a terrain piece covers.

use crate::rules::dice::Scatter;
use crate::rules::geometry::{Rect, Spot, point};
use serde::{Deserialize, Serialize};

/// The ground that a terrain piece covers. Saved as `[east, south, width, depth, look]`.
///
/// The first two are its centre. `look` picks its outline and the scatter of its trees or houses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Patch(i16, i16, u8, u8, u8);

impl Patch {
    pub(crate) fn new(centre: Spot, (width, depth): (u8, u8), look: u8) -> Patch {
        Patch(centre.0, centre.1, width, depth, look)
    }

    /// A patch of this size at some place wholly inside `area`.
    pub(crate) fn somewhere(area: Rect, (width, depth): (u8, u8), scatter: &mut Scatter) -> Patch {
        let half = point(width.into(), depth.into()) * 0.5;
        let (min, max) = (area.min + half, area.max - half);
        let east = scatter.whole(min.x.ceil() as i16, max.x.floor() as i16);
        let south = scatter.whole(min.y.ceil() as i16, max.y.floor() as i16);
        Patch(east, south, width, depth, scatter.whole(0, 99) as u8)
    }

    pub(crate) fn centre(self) -> Spot {
        Spot(self.0, self.1)
    }

    pub(crate) fn size(self) -> (u8, u8) {
        (self.2, self.3)
    }

    pub(crate) fn look(self) -> u8 {
        self.4
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::around(self.centre().point(), point(self.2.into(), self.3.into()))
    }

    pub(crate) fn fits(self, table: Rect) -> bool {
        self.2 >= 2 && self.3 >= 2 && table.encloses(self.rect())
    }

    pub(crate) fn moved_to(self, centre: Spot) -> Patch {
        Patch(centre.0, centre.1, self.2, self.3, self.4)
    }

    /// As near to `centre` as it can be while it stays inside `area`.
    pub(crate) fn moved_within(self, area: Rect, centre: Spot) -> Patch {
        let half = self.rect().size() * 0.5;
        let (min, max) = (area.min + half, area.max - half);
        let east = centre.0.min(max.x.floor() as i16).max(min.x.ceil() as i16);
        self.moved_to(Spot(east, centre.1.min(max.y.floor() as i16).max(min.y.ceil() as i16)))
    }
}
