//! What stands on the ground: flags, unit blocks and arrows.

use crate::map::drawing::{Form, Pen, text_size};
use crate::rules::geometry::{Point, Rect, point};
use crate::rules::side::Colour;

/// The two kinds differ in shape as well as colour.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flag {
    Red,
    Black,
}

/// A flag planted at `foot`. Gives the area that it covers.
pub(crate) fn flag(pen: &mut Pen, foot: Point, height: f32, kind: Flag, value: &str) -> Rect {
    let at = |x: f32, y: f32| foot + point(x, -y) * height;
    pen.discs("ink", height * 0.05, &[foot]);
    pen.line("pole", &[foot, at(0.0, 1.0)]);
    match kind {
        Flag::Red => pen.polygon("flag", &[at(0.0, 1.0), at(0.82, 1.0), at(0.62, 0.71), at(0.82, 0.42), at(0.0, 0.42)]),
        Flag::Black => pen.polygon("flag black", &[at(0.0, 1.0), at(0.66, 1.0), at(0.66, 0.42), at(0.0, 0.42)]),
    }
    pen.text("numeral", at(0.32, 0.71), height * 0.52, value);
    Rect { min: at(-0.06, 1.0), max: at(0.82, -0.06) }
}

/// A side's initial on a disc of its colour.
pub(crate) fn roundel(pen: &mut Pen, centre: Point, radius: f32, colour: Colour, initial: &str) -> Rect {
    pen.colour = Some(colour);
    pen.discs("block", radius, &[centre]);
    pen.colour = None;
    pen.text("numeral", centre, radius * 1.4, initial);
    Rect::around(centre, point(radius, radius) * 2.0)
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Symbol {
    Infantry,
    Cavalry,
    Artillery,
    MachineGun,
    General,
}

/// A unit's block: its arm's symbol above its short name.
pub(crate) fn block(pen: &mut Pen, area: Rect, colour: Colour, symbol: Symbol, name: &str) {
    let span = area.size().x;
    let field = Rect { min: area.at(0.2, 0.1), max: area.at(0.8, if name.is_empty() { 0.9 } else { 0.5 }) };
    let at = |x, y| field.at(x, y);
    pen.rect("shadow", Rect { min: area.min + point(2.0, 3.0), max: area.max + point(2.0, 3.0) });
    pen.colour = Some(colour);
    pen.rect("block", area);
    pen.colour = None;
    if symbol != Symbol::General {
        pen.rect("symbol", field);
    }
    match symbol {
        Symbol::Infantry => {
            pen.draw("symbol", Form::Open, vec![vec![field.min, field.max], vec![at(1.0, 0.0), at(0.0, 1.0)]])
        }
        Symbol::Cavalry => pen.line("symbol", &[at(1.0, 0.0), at(0.0, 1.0)]),
        Symbol::Artillery => pen.discs("symbol solid", span * 0.09, &[field.centre()]),
        Symbol::MachineGun => {
            let arrow = vec![vec![at(0.5, 0.85), at(0.5, 0.2)], vec![at(0.32, 0.5), at(0.5, 0.2), at(0.68, 0.5)]];
            pen.draw("symbol", Form::Open, arrow);
        }
        Symbol::General => {
            pen.line("symbol", &[at(0.2, 1.0), at(0.2, 0.0)]);
            pen.polygon("symbol solid", &[at(0.2, 0.0), at(0.9, 0.3), at(0.2, 0.6)]);
        }
    }
    if !name.is_empty() {
        let size = text_size(name, area.size().y * 0.42);
        pen.text_in("numeral", Rect::around(area.at(0.5, 0.75), point(size.x.min(span * 0.9), size.y)), name);
    }
}

/// A broad arrow from `tail`, pointing `way`. Gives the area that it covers.
pub(crate) fn arrow(pen: &mut Pen, tail: Point, way: Point, length: f32, colour: Colour) -> Rect {
    let at = |along: f32, aside: f32| tail + (way * along + way.perp() * aside) * length;
    let outline = [(0.0, 0.13), (0.55, 0.13), (0.55, 0.32), (1.0, 0.0), (0.55, -0.32), (0.55, -0.13), (0.0, -0.13)];
    pen.colour = Some(colour);
    pen.polygon("block", &outline.map(|(along, aside)| at(along, aside)));
    pen.colour = None;
    let size = point(way.x.abs() + 0.64 * way.y.abs(), way.y.abs() + 0.64 * way.x.abs());
    Rect::around(at(0.5, 0.0), size * length)
}
