//! Puts every unit on a square, on the flank or in reserve, in the post's order.

mod choices;

pub(crate) use choices::{DeploymentChoice, Earthwork};

use super::board::{Board, Square, back_row};
use super::force::{Arm, Force, UnitId};
use super::options::{Options, ReserveRoll, Switch};
use crate::rules::dice::{Roll, Rolled, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::geometry::Edge;
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use crate::rules::terrain::PieceId;
use crate::rules::words::count;
use serde::{Deserialize, Serialize};

/// Where a unit starts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Placement {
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

impl Placement {
    pub(crate) fn square(self) -> Option<Square> {
        match self {
            Placement::Forward(square) | Placement::Behind(square) | Placement::MainLine(square) => Some(square),
            Placement::Flank | Placement::Reserve(_) | Placement::Arrived => None,
        }
    }

    pub(crate) fn is_off_table(self) -> bool {
        matches!(self, Placement::Flank | Placement::Reserve(_))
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
    pub(crate) nobody_behind: Vec<PieceId>,
}

/// The ground, as one side sees it.
#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    pub(crate) board: &'a Board,
    pub(crate) side: Side,
    pub(crate) attacking: bool,
}

impl Ground<'_> {
    /// The tiles that the side holds: the defender's two, or the attacker's diced one.
    pub(crate) fn held(self, orders: &Orders) -> Vec<PieceId> {
        let pieces = self.board.pieces_of(self.side).into_iter();
        match orders.piece {
            Some(piece) if self.attacking => pieces.skip(piece.result.into()).take(1).collect(),
            _ => pieces.collect(),
        }
    }

    /// A piece's squares, the one nearer the board's centre first.
    pub(crate) fn on(self, tile: PieceId) -> [Square; 2] {
        let [a, b] = self.board.tiles[tile].squares();
        let rank = |square: Square| (self.board.off_centre(square), -(square.row - back_row(self.side)).abs());
        if rank(a) <= rank(b) { [a, b] } else { [b, a] }
    }

    pub(crate) fn behind(self, tile: PieceId) -> Vec<Square> {
        let on = self.on(tile);
        let behind = on.into_iter().map(|square| square.behind(self.side));
        behind.filter(|square| self.board.contains(*square) && !on.contains(square)).collect()
    }

    /// Whether a square is in line with one of the side's own pieces.
    pub(crate) fn is_covered(self, square: Square) -> bool {
        self.board.pieces_of(self.side).iter().any(|&tile| self.on(tile).iter().any(|on| on.file == square.file))
    }

    /// The back row from the centre outward.
    pub(crate) fn back_row(self) -> Vec<Square> {
        let (centre, row) = (self.board.files / 2, back_row(self.side));
        (0..centre).flat_map(|out| [Square::new(centre - 1 - out, row), Square::new(centre + out, row)]).collect()
    }
}

struct Deployment<'a> {
    ground: Ground<'a>,
    options: &'a Options,
    force: &'a mut Force,
    /// Infantry still to place, the next one last.
    waiting: Vec<UnitId>,
    taken: Vec<Square>,
}

/// Deploys a whole force. Elites go first, and no step takes more than is left.
pub(crate) fn deploy(force: &mut Force, ground: Ground, options: &Options, umpire: &mut Umpire) -> CommandResult {
    let waiting = [Arm::Infantry, Arm::Elite].iter().flat_map(|&arm| of_arm(force, arm).into_iter().rev()).collect();
    let mut deployment = Deployment { ground, options, force, waiting, taken: Vec::new() };
    umpire.about_side(ground.side, "deployment");
    deployment.forward(umpire)?;
    if ground.attacking {
        deployment.flank(umpire)?;
    }
    deployment.main_line(umpire)?;
    while let Some(unit) = deployment.waiting.pop() {
        deployment.hold_in_reserve(unit, umpire)?;
    }
    deployment.guns(umpire)?;
    deployment.general();
    if ground.attacking { deployment.flank_edge(umpire) } else { Ok(()) }
}

/// Rolls the turn from which a unit in reserve is available, unless it is to roll each turn.
pub(crate) fn roll_reserve(rule: ReserveRoll, side: Side, name: &str, umpire: &mut Umpire) -> CommandResult<Placement> {
    let sides = match rule {
        ReserveRoll::D6EachTurn => return Ok(Placement::Reserve(None)),
        ReserveRoll::D6Once => 6,
        ReserveRoll::D3Once => 3,
    };
    let turn = umpire.secretly_about(side, name).roll(Roll::d(sides, "in reserve").plus(1))?.total;
    umpire.note_outcome(&format!("available on turn {turn}"));
    Ok(Placement::Reserve(Some(turn as u8)))
}

fn of_arm(force: &Force, arm: Arm) -> Vec<UnitId> {
    force.units_where(|unit| unit.arm == arm)
}

impl Deployment<'_> {
    fn place(&mut self, unit: UnitId, placement: Placement) {
        self.taken.extend(placement.square());
        self.force.units[unit].placement = placement;
    }

    fn place_next(&mut self, placement: Placement) {
        if let Some(unit) = self.waiting.pop() {
            self.place(unit, placement);
        }
    }

    /// The attacker has one unit on a diced piece, and the defender two on each of his. One more may stand behind.
    fn forward(&mut self, umpire: &mut Umpire) -> CommandResult {
        let ground = self.ground;
        if ground.attacking && self.force.orders.piece.is_none() {
            let pieces = [(0, "his western piece"), (1, "his eastern piece")];
            self.force.orders.piece = Some(umpire.even_chance("forward position", pieces)?);
        }
        let held = ground.held(&self.force.orders);
        for rank in 0..if ground.attacking { 1 } else { 2 } {
            held.iter().for_each(|&tile| self.place_next(Placement::Forward(ground.on(tile)[rank])));
        }
        for tile in held {
            let needed_on_flank = ground.attacking && self.waiting.len() == 1;
            if let Some(&square) = ground.behind(tile).first()
                && !needed_on_flank
                && !self.force.orders.nobody_behind.contains(&tile)
            {
                self.place_next(Placement::Behind(square));
            }
        }
        Ok(())
    }

    fn flank(&mut self, umpire: &mut Umpire) -> CommandResult {
        self.force.orders.flank = self.detach(self.force.orders.flank, Roll::d3("infantry on the flank"), 1, umpire)?;
        (0..self.force.orders.flank.map_or(0, |rolled| rolled.result)).for_each(|_| self.place_next(Placement::Flank));
        Ok(())
    }

    fn main_line(&mut self, umpire: &mut Umpire) -> CommandResult {
        let roll = Roll::d3("infantry in the main line").minus_if(!self.ground.attacking, 1, "");
        let least = if self.options.has(Switch::NoMainLineMinimum) { 0 } else { 1 };
        self.force.orders.main_line = self.detach(self.force.orders.main_line, roll, least, umpire)?;
        for _ in 0..self.force.orders.main_line.map_or(0, |rolled| rolled.result) {
            self.place_next(self.next_in_line());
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
    ) -> CommandResult<Option<Rolled<u8>>> {
        if kept.is_some() || self.waiting.is_empty() {
            return Ok(kept);
        }
        let throw = umpire.roll(roll)?;
        let (wanted, left) = (throw.count().max(least), self.waiting.len());
        umpire.note_outcome(&if wanted > left {
            format!("but there is only {} left", count(left, "unit"))
        } else if wanted > throw.count() {
            "raised to 1 unit".into()
        } else {
            count(wanted, "unit")
        });
        Ok(Some(Rolled { die: throw.natural, result: wanted as u8 }))
    }

    /// Straight behind the side's own pieces first, then from the centre outward.
    fn next_in_line(&self) -> Placement {
        let mut free = self.ground.back_row();
        free.retain(|square| !self.taken.contains(square));
        let covered = free.iter().find(|&&square| self.ground.is_covered(square));
        covered.or(free.first()).map_or(Placement::Reserve(None), |&square| Placement::MainLine(square))
    }

    /// A unit that was in reserve before keeps its turn.
    fn hold_in_reserve(&mut self, unit: UnitId, umpire: &mut Umpire) -> CommandResult {
        if !matches!(self.force.units[unit].placement, Placement::Reserve(Some(_))) {
            let placement = roll_reserve(self.options.reserves, self.ground.side, &self.force.name(unit), umpire)?;
            self.place(unit, placement);
        }
        Ok(())
    }

    /// The attacker's guns go to the flank, the main line and the reserve. The defender's start at the main line.
    fn guns(&mut self, umpire: &mut Umpire) -> CommandResult {
        let (artillery, machine_guns) = (of_arm(self.force, Arm::Artillery), of_arm(self.force, Arm::MachineGun));
        let ahead = if self.options.has(Switch::MachineGunQueue) { 0 } else { artillery.len() };
        for (place, gun) in (0..).zip(artillery).chain((ahead..).zip(machine_guns)) {
            match (place, self.ground.attacking) {
                (0, true) => self.place(gun, Placement::Flank),
                (1, true) | (0, false) => self.place(gun, self.next_in_line()),
                _ => self.hold_in_reserve(gun, umpire)?,
            }
        }
        Ok(())
    }

    /// A centre square of the back row. He shares one only if both are taken.
    fn general(&mut self) {
        let row = self.ground.back_row();
        let square = if self.taken.contains(&row[0]) && !self.taken.contains(&row[1]) { row[1] } else { row[0] };
        of_arm(self.force, Arm::General)
            .into_iter()
            .for_each(|general| self.place(general, Placement::MainLine(square)));
    }

    fn flank_edge(&mut self, umpire: &mut Umpire) -> CommandResult {
        if self.force.orders.flank_edge.is_none()
            && self.force.units.iter().any(|unit| unit.placement == Placement::Flank)
        {
            umpire.secretly_about(self.ground.side, "deployment");
            let edges = [Edge::West, Edge::East].map(|edge| (edge, edge.name()));
            self.force.orders.flank_edge = Some(umpire.even_chance("flank edge, which he may change", edges)?.result);
        }
        Ok(())
    }
}
