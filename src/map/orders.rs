//! The general's orders, drawn over a map: a numbered arrow for each, and a ring on its target.

use itertools::Itertools;

use super::Map;
use super::drawing::{Form, Pen};
use super::features::markers;
use crate::rules::counters::Scene;
use crate::rules::general::{Aim, Detachment, General, Order};
use crate::rules::geometry::Point;
use crate::rules::side::Colour;

/// The radius of an order's number, and of the ring on its target, on the sheet.
const DISC: f32 = 22.0;
const RING: f32 = 44.0;

impl Map {
    /// The orders are numbered as they are listed.
    pub(crate) fn orders_markup(&self, general: &General, scene: &Scene, colour: Colour) -> String {
        let mut pen = Pen::default();
        let mut numbers = Vec::new();
        let ordered = general.detachments.iter().filter_map(|it| Some((it, it.order?)));
        for (number, (detachment, order)) in (1..).zip(ordered) {
            let places = detachment.units.iter().filter_map(|&id| Some(scene.stand(id)?.place())).collect_vec();
            let middle = places.iter().sum::<Point>() / places.len().max(1) as f32;
            // The number stands at the corner of the counter that is nearest the middle, so that it marks real troops.
            let Some(&lead) = places.iter().min_by_key(|at| (at.distance(middle) * 10.0) as u32) else { continue };
            self.draw_order(&mut pen, self.on_sheet(lead), order, scene, colour);
            if scene.battlefield.squares.is_some() && detachment.is_on_the_move() {
                self.draw_steps(&mut pen, detachment, colour);
            }
            let corner = (scene.counter_size * self.scale).min_element().min(4.0 * DISC) / 2.0;
            numbers.push((number, self.table.grown(-DISC).nearest(self.on_sheet(lead) - corner)));
        }
        for (number, at) in numbers {
            pen.discs("order-number", DISC, &[at]);
            pen.text("numeral", at, DISC * 1.5, &format!("{number}"));
        }
        pen.markup()
    }

    fn draw_order(&self, pen: &mut Pen, from: Point, order: Order, scene: &Scene, colour: Colour) {
        // An enemy is ringed where his counter is shown, wherever the general supposes him to be.
        let goal = order.aim.unit().and_then(|id| scene.stand(id)).unwrap_or(order.goal);
        let to = self.on_sheet(goal.place());
        if order.aim == Aim::Stand {
            return;
        }
        let mut strokes = Vec::new();
        let bend =
            order.by.map(|by| self.on_sheet(by.point())).filter(|by| by.distance(from).min(by.distance(to)) > RING);
        if from.distance(to) > 2.0 * RING {
            let start = from.move_towards(bend.unwrap_or(to), RING * 0.7);
            let way = (to - bend.unwrap_or(from)).normalize();
            let tip = to - way * RING;
            let barb = |side: f32| tip - way * DISC + way.perp() * side * DISC * 0.6;
            strokes.extend([[start].into_iter().chain(bend).chain([tip]).collect(), vec![barb(1.0), tip, barb(-1.0)]]);
        }
        let ring = (0..=24).map(|step| to + Point::from_angle(step as f32 * std::f32::consts::TAU / 24.0) * RING);
        strokes.push(ring.collect());
        pen.draw("order halo", Form::Open, strokes.clone());
        pen.in_colour(colour, |pen| pen.draw("order", Form::Open, strokes));
    }

    /// On a squared board, an arrow into the square that each unit is to take.
    fn draw_steps(&self, pen: &mut Pen, detachment: &Detachment, colour: Colour) {
        for step in detachment.moves.iter().filter(|step| step.is_a_move()) {
            let [from, to] = [step.from, step.to].map(|stand| self.on_sheet(stand.place()));
            markers::track(pen, [from.move_towards(to, RING), to.move_towards(from, -DISC)], RING * 1.3, colour);
        }
    }
}
