//! Puts every unit on a square, on the flank or in reserve, in the post's order.

mod choices;

pub(crate) use choices::{Choice, Earthwork};

use super::board::{Board, Square, back_row};
use super::force::{Arm, Force};
use super::options::{Options, ReserveRoll, Switch};
use crate::rules::dice::{Roll, Rolled, Step, Umpire};
use crate::rules::geometry::Edge;
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use crate::rules::words::count;
use serde::{Deserialize, Serialize};

/// Where a unit starts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Post {
    /// On one of its side's terrain pieces.
    Forward(Square),
    /// Just behind one.
    Behind(Square),
    MainLine(Square),
    Flank,
    /// Available from this turn, which is one more than its die. `None` while it still rolls each turn.
    Reserve(Option<u8>),
    /// It has come on from the flank or the reserve.
    Arrived,
}

impl Post {
    pub(crate) fn square(self) -> Option<Square> {
        match self {
            Post::Forward(square) | Post::Behind(square) | Post::MainLine(square) => Some(square),
            Post::Flank | Post::Reserve(_) | Post::Arrived => None,
        }
    }

    pub(crate) fn is_off_table(self) -> bool {
        matches!(self, Post::Flank | Post::Reserve(_))
    }
}

/// The dice and choices behind a side's deployment. Deploying again uses the same ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Orders {
    /// Which of his two pieces the attacker holds, from the west.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) piece: Option<Rolled<u8>>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) flank: Option<Rolled<u8>>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) flank_edge: Option<Edge>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) main_line: Option<Rolled<u8>>,
    /// The tiles behind which the owner wants no unit.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) nobody_behind: Vec<usize>,
}

/// The ground, as one side sees it.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub(crate) board: &'a Board,
    pub(crate) side: Side,
    pub(crate) attacking: bool,
}

impl Position<'_> {
    /// The tiles that the side holds: the defender's two, or the attacker's diced one.
    pub(crate) fn held(self, orders: &Orders) -> Vec<usize> {
        let pieces = self.board.pieces_of(self.side).into_iter();
        match orders.piece {
            Some(piece) if self.attacking => pieces.skip(piece.result().into()).take(1).collect(),
            _ => pieces.collect(),
        }
    }

    /// A piece's squares, the one nearer the board's centre first.
    pub(crate) fn on(self, tile: usize) -> [Square; 2] {
        let [a, b] = self.board.tiles[tile].squares();
        let rank = |square: Square| (self.board.off_centre(square), -(square.1 - back_row(self.side)).abs());
        if rank(a) <= rank(b) { [a, b] } else { [b, a] }
    }

    pub(crate) fn behind(self, tile: usize) -> Vec<Square> {
        let on = self.on(tile);
        let behind = on.into_iter().map(|square| square.behind(self.side));
        behind.filter(|square| self.board.contains(*square) && !on.contains(square)).collect()
    }

    /// Whether a square is in line with one of the side's own pieces.
    pub(crate) fn is_covered(self, square: Square) -> bool {
        self.board.pieces_of(self.side).iter().any(|&tile| self.on(tile).iter().any(|on| on.0 == square.0))
    }

    /// The back row from the centre outward.
    pub(crate) fn back_row(self) -> Vec<Square> {
        let (centre, row) = (self.board.files / 2, back_row(self.side));
        (0..centre).flat_map(|out| [Square(centre - 1 - out, row), Square(centre + out, row)]).collect()
    }
}

struct Deployment<'a> {
    position: Position<'a>,
    options: &'a Options,
    force: &'a mut Force,
    /// Infantry still to place, the next one last.
    waiting: Vec<usize>,
    taken: Vec<Square>,
}

/// Deploys a whole force. Elites go first, and no step takes more than is left.
pub(crate) fn deploy(force: &mut Force, position: Position, options: &Options, umpire: &mut Umpire) -> Step {
    let waiting = [Arm::Infantry, Arm::Elite].iter().flat_map(|&arm| of_arm(force, arm).into_iter().rev()).collect();
    let mut deployment = Deployment { position, options, force, waiting, taken: Vec::new() };
    umpire.turn_to(position.side, "deployment");
    deployment.forward(umpire)?;
    if position.attacking {
        deployment.flank(umpire)?;
    }
    deployment.main_line(umpire)?;
    while let Some(unit) = deployment.waiting.pop() {
        deployment.hold_in_reserve(unit, umpire)?;
    }
    deployment.guns(umpire)?;
    deployment.general();
    if position.attacking { deployment.flank_edge(umpire) } else { Ok(()) }
}

fn of_arm(force: &Force, arm: Arm) -> Vec<usize> {
    (0..force.units.len()).filter(|&unit| force.units[unit].arm == arm).collect()
}

impl Deployment<'_> {
    fn post(&mut self, unit: usize, post: Post) {
        self.taken.extend(post.square());
        self.force.units[unit].post = post;
    }

    fn post_next(&mut self, post: Post) {
        if let Some(unit) = self.waiting.pop() {
            self.post(unit, post);
        }
    }

    /// The attacker has one unit on a diced piece, and the defender two on each of his. One more may stand behind.
    fn forward(&mut self, umpire: &mut Umpire) -> Step {
        let position = self.position;
        if position.attacking && self.force.orders.piece.is_none() {
            let (die, piece) = umpire.toss("forward position", ["his western piece", "his eastern piece"])?;
            self.force.orders.piece = Some(Rolled(die, piece as u8));
        }
        let held = position.held(&self.force.orders);
        for rank in 0..if position.attacking { 1 } else { 2 } {
            held.iter().for_each(|&tile| self.post_next(Post::Forward(position.on(tile)[rank])));
        }
        for tile in held {
            let needed_on_flank = position.attacking && self.waiting.len() == 1;
            if let Some(&square) = position.behind(tile).first()
                && !needed_on_flank
                && !self.force.orders.nobody_behind.contains(&tile)
            {
                self.post_next(Post::Behind(square));
            }
        }
        Ok(())
    }

    fn flank(&mut self, umpire: &mut Umpire) -> Step {
        self.force.orders.flank = self.detach(self.force.orders.flank, Roll::d3("infantry on the flank"), 1, umpire)?;
        (0..self.force.orders.flank.map_or(0, Rolled::result)).for_each(|_| self.post_next(Post::Flank));
        Ok(())
    }

    fn main_line(&mut self, umpire: &mut Umpire) -> Step {
        let roll = Roll::d3("infantry in the main line").minus_if(!self.position.attacking, 1, "");
        let least = if self.options.has(Switch::NoMainLineMinimum) { 0 } else { 1 };
        self.force.orders.main_line = self.detach(self.force.orders.main_line, roll, least, umpire)?;
        for _ in 0..self.force.orders.main_line.map_or(0, Rolled::result) {
            self.post_next(self.next_in_line());
        }
        Ok(())
    }

    /// How many infantry a step takes: as rolled before, or rolled now if any are left.
    fn detach(
        &self,
        kept: Option<Rolled<u8>>,
        roll: Roll,
        least: usize,
        umpire: &mut Umpire,
    ) -> Step<Option<Rolled<u8>>> {
        if kept.is_some() || self.waiting.is_empty() {
            return Ok(kept);
        }
        let throw = umpire.roll(roll)?;
        let (wanted, left) = (throw.count().max(least), self.waiting.len());
        umpire.conclude(&match () {
            () if wanted > left => format!("but there is only {} left", count(left, "unit")),
            () if wanted > throw.count() => "raised to 1 unit".into(),
            () => count(wanted, "unit"),
        });
        Ok(Some(Rolled(throw.natural, wanted as u8)))
    }

    /// Straight behind the side's own pieces first, then from the centre outward.
    fn next_in_line(&self) -> Post {
        let mut free = self.position.back_row();
        free.retain(|square| !self.taken.contains(square));
        let covered = free.iter().find(|&&square| self.position.is_covered(square));
        covered.or(free.first()).map_or(Post::Reserve(None), |&square| Post::MainLine(square))
    }

    /// A unit that was in reserve before keeps its turn.
    fn hold_in_reserve(&mut self, unit: usize, umpire: &mut Umpire) -> Step {
        let sides = match (self.force.units[unit].post, self.options.reserves) {
            (Post::Reserve(Some(_)), _) => return Ok(()),
            (_, ReserveRoll::D6EachTurn) => None,
            (_, ReserveRoll::D6Once) => Some(6),
            (_, ReserveRoll::D3Once) => Some(3),
        };
        let mut turn = None;
        if let Some(sides) = sides {
            umpire.confide_in(self.position.side, &self.force.name(unit));
            let throw = umpire.roll(Roll::d(sides, "in reserve").plus(1))?;
            umpire.conclude(&format!("available on turn {}", throw.total));
            turn = Some(throw.total as u8);
        }
        self.post(unit, Post::Reserve(turn));
        Ok(())
    }

    /// The attacker's guns go to the flank, the main line and the reserve. The defender's start at the main line.
    fn guns(&mut self, umpire: &mut Umpire) -> Step {
        let (artillery, machine_guns) = (of_arm(self.force, Arm::Artillery), of_arm(self.force, Arm::MachineGun));
        let ahead = if self.options.has(Switch::MachineGunQueue) { 0 } else { artillery.len() };
        for (place, gun) in (0..).zip(artillery).chain((ahead..).zip(machine_guns)) {
            match (place, self.position.attacking) {
                (0, true) => self.post(gun, Post::Flank),
                (1, true) | (0, false) => self.post(gun, self.next_in_line()),
                _ => self.hold_in_reserve(gun, umpire)?,
            }
        }
        Ok(())
    }

    /// A centre square of the back row. He shares one only if both are taken.
    fn general(&mut self) {
        let row = self.position.back_row();
        let square = if self.taken.contains(&row[0]) && !self.taken.contains(&row[1]) { row[1] } else { row[0] };
        of_arm(self.force, Arm::General).into_iter().for_each(|general| self.post(general, Post::MainLine(square)));
    }

    fn flank_edge(&mut self, umpire: &mut Umpire) -> Step {
        if self.force.orders.flank_edge.is_none() && self.force.units.iter().any(|unit| unit.post == Post::Flank) {
            umpire.confide_in(self.position.side, "deployment");
            let (_, edge) = umpire.toss("flank edge, which he may change", ["west", "east"])?;
            self.force.orders.flank_edge = Some([Edge::West, Edge::East][edge]);
        }
        Ok(())
    }
}
