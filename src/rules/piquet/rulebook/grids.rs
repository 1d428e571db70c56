//! The tables of the rules, drawn from the data that the game reads.

use crate::rules::order::put_in_order;
use crate::rules::piquet::army::{Bead, BeadBands};
use crate::rules::piquet::cards::{Card, SEQUENCE_DECK};
use crate::rules::piquet::combat::{MODIFIERS, Modifier, ModifierSet};
use crate::rules::piquet::options::Options;
use crate::rules::piquet::table::{effect, way_effect};
use crate::rules::rulebook::{Grid, Passage, Source, row};
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::{Feature, WayKind};
use crate::rules::words::{capital, count, list, signed};
use std::cmp::Ordering;

pub(crate) fn short_forms() -> Grid {
    [
        ["Short form", "Meaning"],
        ["ACAD", "Army Characterisation and Deployment: the deck dealt before the game"],
        ["AMP", "Army morale points, or chips"],
        ["C-in-C", "Commander-in-chief"],
        ["CD, DD, LD", "Combat die, defence die and leadership die"],
        ["CoA, CoC", "Column of attack, and column of companies"],
        ["DO", "Disordered"],
        ["IP", "Initiative points"],
        ["UI", "Unit integrity: what a unit loses as it is hurt"],
    ]
    .map(|cells| row(&cells))
    .into()
}

pub(super) fn terrain(features: &[Feature], ways: &[WayKind]) -> Grid {
    let mut grid = vec![row(&["Terrain", "Effect"])];
    grid.extend(features.iter().map(|&feature| row(&[&capital(feature.name()), effect(feature)])));
    grid.extend(ways.iter().map(|&kind| row(&[&capital(kind.name()), way_effect(kind)])));
    grid
}

pub(super) fn deal(options: &Options, names: Sides<&str>) -> String {
    let gifts = Side::ALL.into_iter().filter(|&side| options.extra_cards[side] > 0);
    let gifts: Vec<String> =
        gifts.map(|side| format!("the {} side {} more", names[side], options.extra_cards[side])).collect();
    let gifts = if gifts.is_empty() { String::new() } else { format!(", and the umpire gives {}", list(&gifts)) };
    format!("A side is dealt one card for every {}{gifts}.", count(options.divisor.into(), "unit"))
}

pub(super) fn beads(options: &Options) -> Grid {
    let BeadBands { red, green, blue } = options.bead_bands();
    let bands = [(1, red), (red + 1, green), (green + 1, blue), (blue + 1, 10)];
    let mut grid = vec![row(&["D10", "Bead", "Shift"])];
    for ((low, high), bead) in bands.into_iter().zip(Bead::ALL) {
        let faces = match low.cmp(&high) {
            Ordering::Less => format!("{low} to {high}"),
            Ordering::Equal => low.to_string(),
            Ordering::Greater => "Never".into(),
        };
        grid.push(vec![faces, capital(bead.name()), shift(options.shift(bead.modifier()))]);
    }
    grid
}

pub(super) fn shift(shift: i8) -> String {
    if shift == 0 { "0".into() } else { signed(shift.into()) }
}

pub(super) fn acad_deck(options: &Options) -> Grid {
    let mut grid = vec![row(&["Chips", "Cards", "Functions"])];
    let mut deck = options.acad_deck();
    put_in_order(&mut deck, |card| card.chips);
    for like in deck.chunk_by(|a, b| a.chips == b.chips) {
        let functions: Vec<String> = like.iter().filter_map(|card| Some(card.function?.name())).collect();
        grid.push(vec![like[0].chips.to_string(), like.len().to_string(), capital(&list(&functions))]);
    }
    grid
}

/// The cards whose effects come from this source. How many there are of each is a stand-in.
pub(super) fn cards(source: Source, options: &Options) -> Passage {
    let ours = [Card::March, Card::MarchOne, Card::InfantryFirepower, Card::ArtilleryFirepower, Card::Sacrebleu];
    let source_of = |card| if ours.contains(&card) { Source::StandIn } else { Source::Post };
    let copies =
        options.sequence_deck().map(|copies| copies.to_string()).into_iter().chain(std::iter::repeat("dealt".into()));
    let cards = Card::ALL.into_iter().zip(copies).filter(|&(card, _)| source_of(card) == source);
    let mut grid = vec![row(&["Card", "Copies", "Effect"])];
    grid.extend(cards.map(|(card, copies)| row(&[card.printed_name(), &copies, &card.printed_effect(options)])));
    let own = options.own_sequence_cards.iter().filter(|_| source == Source::StandIn);
    grid.extend(own.clone().map(|card| row(&[&card.name, &card.copies.to_string(), &card.text])));
    let has_other_copies =
        |(index, card)| source_of(card) == source && options.sequence_deck().get(index) != SEQUENCE_DECK.get(index);
    Passage::Grid(
        source.unless_changed(own.count() > 0 || Card::ALL.into_iter().enumerate().any(has_other_copies)),
        grid,
    )
}

pub(super) fn on_the_march(options: &Options) -> Grid {
    [
        ["While marching", "It can also", "And goes"],
        ["Infantry or cavalry", "Slant, in class I or II", "A whole move"],
        ["Infantry or cavalry", "Step backward", "Half a move"],
        ["Infantry", "Wheel by 45°", "Half a move"],
        ["Cavalry", "Wheel by 90°", "A whole move"],
        ["Guns", "Turn by 45°, or limber up or down", "Half a move"],
        ["A square", "Edge toward one face, in class I or II", &options.distance(3)],
    ]
    .map(|cells| row(&cells))
    .into()
}

pub(super) fn modifiers(set: ModifierSet, options: &Options) -> Passage {
    let mut grid = vec![row(&["Row", "Shifts"])];
    let mut is_changed = false;
    for modifiers in MODIFIERS.iter().filter(|modifiers| modifiers.set == set) {
        let column = |like: &[(Modifier, i8)]| {
            let items: Vec<String> = like.iter().map(|(modifier, _)| modifier.describe(options)).collect();
            format!("{}: {}", shift(like[0].1), items.join("; "))
        };
        let mut cells: Vec<_> =
            modifiers.cells.iter().map(|&(modifier, _)| (modifier, options.shift(modifier))).collect();
        is_changed |= cells != modifiers.cells;
        put_in_order(&mut cells, |&(_, shift)| shift);
        let columns: Vec<String> = cells.chunk_by(|a, b| a.1 == b.1).map(column).collect();
        grid.push(vec![
            format!("{}{}", modifiers.name, if modifiers.inferred { " (inferred)" } else { "" }),
            columns.join("\n"),
        ]);
    }
    let own = options.own_modifiers.iter().filter(|modifier| modifier.set == set);
    let own: Vec<String> = own.map(|modifier| format!("{}: {}", shift(modifier.shift), modifier.name)).collect();
    grid.extend((!own.is_empty()).then(|| row(&["Your own", &own.join("\n")])));
    Passage::Grid(Source::Post.unless_changed(is_changed || !own.is_empty()), grid)
}

pub(crate) fn movement(options: &Options) -> Grid {
    let moves = |troops, inches: [u8; 4]| [row(&[troops]), inches.map(|it| options.distance(it)).into()].concat();
    vec![
        row(&["Move", "Line", "CoA, CoC, waves, limbered", "Column of route", "Road bonus"]),
        moves("Foot", [6, 8, 12, 4]),
        moves("Horse", [12, 16, 18, 4]),
    ]
}

pub(crate) fn radii(options: &Options) -> Grid {
    let beads = Bead::ALL.map(|bead| capital(bead.name()));
    let radii = Bead::ALL.map(|bead| options.distance(bead.radius()));
    vec![[row(&["Officer’s bead"]), beads.into()].concat(), [row(&["Command radius"]), radii.into()].concat()]
}
