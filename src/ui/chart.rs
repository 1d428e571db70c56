//! The open game's maps, drawn once for as long as the game stays as it is.

use super::state::State;
use crate::map::{Map, Viewpoint, draw};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Default)]
pub(super) struct Chart {
    pub(super) map: Map,
    pub(super) svg: String,
}

#[derive(Default)]
pub(super) struct Charts(RefCell<Vec<Drawn>>);

struct Drawn {
    view: Viewpoint,
    /// Of the game that it shows.
    stamp: String,
    chart: Rc<Chart>,
}

impl State {
    /// As the player is looking at it.
    pub(super) fn chart(&self) -> Rc<Chart> {
        self.chart_as(self.viewpoint())
    }

    pub(super) fn chart_as(&self, view: Viewpoint) -> Rc<Chart> {
        let (Some(saved), mut charts) = (self.saved(), self.view_state.charts.0.borrow_mut()) else {
            return Rc::default();
        };
        let index = charts.iter().position(|drawn| drawn.view == view).unwrap_or_else(|| {
            charts.push(Drawn { view, stamp: String::new(), chart: Rc::default() });
            charts.len() - 1
        });
        let drawn = &mut charts[index];
        if drawn.stamp != saved.steps[saved.cursor].game.as_str() {
            drawn.stamp = saved.steps[saved.cursor].game.as_str().into();
            // Most taps change nothing on the map, and writing it out takes longer than drawing it.
            let map = draw(saved.game(), view);
            if map != drawn.chart.map {
                drawn.chart = Rc::new(Chart { svg: map.svg(), map });
            }
        }
        drawn.chart.clone()
    }
}
