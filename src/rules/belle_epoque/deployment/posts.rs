//! Which part of the deployment each unit belongs to, in the post's order.

use super::{Ground, Orders, Placement};
use crate::rules::battle::{Force, UnitId};
use crate::rules::belle_epoque::options::{Options, Switch};
use crate::rules::belle_epoque::setup::Army;
use crate::rules::belle_epoque::units::{UnitKind, are_of_one_arm};
use crate::rules::dice::{Roll, Rolled, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::terrain::PieceId;
use crate::rules::words::count;

/// A placement, before it has its square or its turn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Post {
    Forward(PieceId),
    Behind(PieceId),
    MainLine,
    Flank,
    Reserve,
}

/// A post for every unit but the general. Elites go first, and no step takes more than is left.
pub(super) fn allot(
    force: &Force,
    orders: &mut Orders,
    ground: Ground,
    options: &Options,
    umpire: &mut Umpire,
) -> CommandResult<Vec<(UnitId, Post)>> {
    let infantry = [of_kind(force, UnitKind::ELITE), of_kind(force, UnitKind::INFANTRY)].concat();
    let mut posts = forward(orders, ground, infantry.len(), umpire)?;
    if ground.attacking {
        let left = infantry.len().saturating_sub(posts.len());
        let number = detach(&mut orders.flank, Roll::d3("infantry on the flank"), 1, left, umpire)?;
        posts.extend(vec![Post::Flank; number]);
    }
    let roll = Roll::d3("infantry in the main line").minus_if(!ground.attacking, 1, "");
    let least = if options.has(Switch::NoMainLineMinimum) { 0 } else { 1 };
    let number = detach(&mut orders.main_line, roll, least, infantry.len().saturating_sub(posts.len()), umpire)?;
    posts.extend(vec![Post::MainLine; number]);
    posts.resize(infantry.len(), Post::Reserve);
    let cavalry = of_kind(force, UnitKind::CAVALRY).into_iter().map(|unit| (unit, Post::Reserve));
    Ok(infantry.into_iter().zip(posts).chain(guns(force, ground, options)).chain(cavalry).collect())
}

/// Hands each post to a unit of its arm that already has such a place, and gives those units.
pub(super) fn keep_holders(posts: &mut [(UnitId, Post)], force: &Force, army: &Army, ground: Ground) -> Vec<UnitId> {
    let mut staying = Vec::new();
    for unit in &force.units {
        let id = unit.id;
        let Some(own) = posts.iter().position(|&(allotted, _)| allotted == id) else { continue };
        let held = post_of(army.placement(id), &army.orders, ground);
        let is_open = |&place: &usize| {
            let (allotted, post) = posts[place];
            Some(post) == held
                && force.unit(allotted).is_some_and(|other| are_of_one_arm(unit, other))
                && !staying.contains(&allotted)
        };
        if let Some(place) = [own].into_iter().chain(0..posts.len()).find(is_open) {
            posts[own].0 = posts[place].0;
            posts[place].0 = id;
            staying.push(id);
        }
    }
    staying
}

/// `None` for a unit that is not yet deployed, or whose ground has gone.
fn post_of(placement: Placement, orders: &Orders, ground: Ground) -> Option<Post> {
    let mut held = ground.held(orders).into_iter();
    match placement {
        Placement::Forward(square) => held.find(|&tile| ground.on(tile).contains(&square)).map(Post::Forward),
        Placement::Behind(square) => held.find(|&tile| ground.behind(tile).contains(&square)).map(Post::Behind),
        Placement::MainLine(_) => Some(Post::MainLine),
        Placement::Flank => Some(Post::Flank),
        Placement::Reserve(Some(_)) => Some(Post::Reserve),
        Placement::Reserve(None) => None,
    }
}

fn of_kind(force: &Force, kind: UnitKind) -> Vec<UnitId> {
    force.ids_where(|unit| UnitKind::of(unit) == kind)
}

/// The attacker has one unit on a diced piece, and the defender two on each of his. One more may stand behind.
fn forward(orders: &mut Orders, ground: Ground, infantry: usize, umpire: &mut Umpire) -> CommandResult<Vec<Post>> {
    if ground.attacking && orders.piece.is_none() {
        let pieces = [(0, "his western piece"), (1, "his eastern piece")];
        orders.piece = Some(umpire.even_chance("forward position", pieces)?);
    }
    let held = ground.held(orders);
    let mut posts: Vec<Post> =
        held.repeat(if ground.attacking { 1 } else { 2 }).into_iter().map(Post::Forward).collect();
    for tile in held {
        let needed_on_flank = ground.attacking && infantry == posts.len() + 1;
        if !ground.behind(tile).is_empty() && !needed_on_flank && !orders.nobody_behind.contains(&tile) {
            posts.push(Post::Behind(tile));
        }
    }
    Ok(posts)
}

/// How many infantry a step takes: as rolled before, or rolled now if any are left.
fn detach(
    rolled: &mut Option<Rolled<u8>>,
    roll: Roll,
    least: usize,
    left: usize,
    umpire: &mut Umpire,
) -> CommandResult<usize> {
    if rolled.is_none() && left > 0 {
        let throw = umpire.roll(roll)?;
        let wanted = throw.count().max(least);
        umpire.note_outcome(&if wanted > left {
            format!("but there is only {} left", count(left, "unit"))
        } else if wanted > throw.count() {
            "raised to 1 unit".into()
        } else {
            count(wanted, "unit")
        });
        *rolled = Some(Rolled { die: throw.natural, result: wanted as u8 });
    }
    Ok(rolled.map_or(0, |rolled| rolled.result.into()))
}

/// The attacker's guns go to the flank, the main line and the reserve. The defender's start at the main line.
fn guns(force: &Force, ground: Ground, options: &Options) -> Vec<(UnitId, Post)> {
    let artillery = of_kind(force, UnitKind::ARTILLERY);
    let machine_guns = of_kind(force, UnitKind::MACHINE_GUN);
    let ahead = if options.has(Switch::MachineGunQueue) { 0 } else { artillery.len() };
    let post = |place| match (place, ground.attacking) {
        (0, true) => Post::Flank,
        (1, true) | (0, false) => Post::MainLine,
        _ => Post::Reserve,
    };
    (0..).zip(artillery).chain((ahead..).zip(machine_guns)).map(|(place, gun)| (gun, post(place))).collect()
}
