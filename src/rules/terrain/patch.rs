//! The ground that a terrain piece covers.

use crate::rules::dice::Scatter;
use crate::rules::geometry::{Rect, Spot, point};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

/// The ground that a terrain piece covers. Saved as `[east, south, width, depth, look]`.
///
/// The first two are its centre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Patch {
    east: i16,
    south: i16,
    width: u8,
    depth: u8,
    /// Picks its outline, and the scatter of its trees or houses.
    look: u8,
}

impl Patch {
    pub(crate) fn new(centre: Spot, (width, depth): (u8, u8), look: u8) -> Patch {
        Patch { east: centre.east, south: centre.south, width, depth, look }
    }

    /// A patch of this size at some place wholly inside `area`.
    pub(crate) fn somewhere(area: Rect, (width, depth): (u8, u8), scatter: &mut Scatter) -> Patch {
        let half = point(width.into(), depth.into()) * 0.5;
        let (min, max) = (area.min + half, area.max - half);
        let east = scatter.whole(min.x.ceil() as i16, max.x.floor() as i16);
        let south = scatter.whole(min.y.ceil() as i16, max.y.floor() as i16);
        Patch { east, south, width, depth, look: scatter.whole(0, 99) as u8 }
    }

    pub(crate) fn centre(self) -> Spot {
        Spot::new(self.east, self.south)
    }

    pub(crate) fn size(self) -> (u8, u8) {
        (self.width, self.depth)
    }

    pub(crate) fn look(self) -> u8 {
        self.look
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::around(self.centre().point(), point(self.width.into(), self.depth.into()))
    }

    pub(crate) fn fits(self, table: Rect) -> bool {
        self.width >= 2 && self.depth >= 2 && table.encloses(self.rect())
    }

    pub(crate) fn moved_to(self, centre: Spot) -> Patch {
        Patch { east: centre.east, south: centre.south, ..self }
    }

    /// As near to `centre` as it can be while it stays inside `area`.
    pub(crate) fn moved_within(self, area: Rect, centre: Spot) -> Patch {
        let half = self.rect().size() * 0.5;
        let (min, max) = (area.min + half, area.max - half);
        let east = centre.east.min(max.x.floor() as i16).max(min.x.ceil() as i16);
        self.moved_to(Spot::new(east, centre.south.min(max.y.floor() as i16).max(min.y.ceil() as i16)))
    }
}
