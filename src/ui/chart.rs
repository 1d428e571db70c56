//! The open game's maps, drawn once for as long as the game stays as it is.

use super::state::State;
use crate::map::{self, Map};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Default)]
pub(super) struct Chart {
    pub(super) map: Map,
    pub(super) svg: String,
}

#[derive(Default)]
pub(super) struct Charts(RefCell<Drawn>);

#[derive(Default)]
struct Drawn {
    /// Of the game that they show.
    stamp: String,
    charts: Vec<(map::View, Rc<Chart>)>,
}

impl State {
    /// As the player is looking at it.
    pub(super) fn chart(&self) -> Rc<Chart> {
        self.chart_as(self.desk.view)
    }

    pub(super) fn chart_as(&self, view: map::View) -> Rc<Chart> {
        let (Some(saved), mut drawn) = (self.saved(), self.desk.charts.0.borrow_mut()) else { return Rc::default() };
        if drawn.stamp != saved.stamp() {
            *drawn = Drawn { stamp: saved.stamp().into(), charts: Vec::new() };
        }
        if let Some((_, chart)) = drawn.charts.iter().find(|(known, _)| *known == view) {
            return chart.clone();
        }
        let map = map::draw(saved.game(), view);
        let chart = Rc::new(Chart { svg: map.svg(), map });
        drawn.charts.push((view, chart.clone()));
        chart
    }
}
