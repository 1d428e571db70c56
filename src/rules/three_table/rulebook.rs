//! The Three Table Battle in our own words.

use super::forces::{DIVISION_TYPES, describe_type};
use super::play::RandomEvent;
use super::table::TERRAIN_BY_DIE;
use crate::rules::army::Temperament;
use crate::rules::general;
use crate::rules::rulebook::{Chapter, Credit, Grid, Passage, Printed, Source, post, row, ruling, stand_in};
use crate::rules::terrain;
use crate::rules::three_table::{LANDSCAPE, Options, PROFILE, Switch, TABLE};
use crate::rules::words::capital;

pub(super) const CREDIT: Credit = Credit {
    text: "“The Three Table Battle - not! (Part I)”, on the blog Battlefields and Warriors.",
    address: Some("https://battlefieldswarriors.blogspot.com/2026/04/the-three-table-battle-not-part-i.html"),
};

pub(super) fn chapters(options: &Options) -> Vec<Chapter> {
    let has = |switch| options.switches.contains(&switch);
    let own = &options.sides_and_table;
    let south = own.names_or(PROFILE.sides).south;
    vec![
        Chapter {
            title: "The encounter".into(),
            printed: Printed::Nowhere,
            passages: vec![
                post(
                    "Two corps of 1809 meet on a front three tables wide, with one division of each on every table. The battles are fought in turn, so one real table will do. Move and fight by whatever rules you like.",
                ),
                ruling(&format!(
                    "The tables are called West, Centre and East, and the {south} baseline is south. Lopsided battles are part of the fun, and are never evened up."
                )),
            ],
        },
        Chapter {
            title: "Forces".into(),
            printed: Printed::Nowhere,
            passages: vec![
                Passage::Grid(Source::Post, divisions()),
                post("An infantry brigade is three units. A cavalry brigade is two, and is as likely heavy as light."),
                ruling(
                    "Elite and conscript brigades are infantry brigades. A battery is one unit. So is the light battalion, which is no brigade. Commanders are not units.",
                ),
                Passage::Grid(Source::Post, commanders()),
                post(
                    "A divisional commander’s die is one lower with cavalry or elite troops, and one higher with conscripts. A corps commander’s is not modified.",
                ),
                ruling(
                    "Horse artillery and the light battalion modify nothing. A divisional commander’s temperament is for your own rules to use.",
                ),
                stand_in(
                    "A division of your own has brigades of any size, and each of its batteries stands by itself. One such unit is enough to count as cavalry, elite troops or conscripts. Cavalry of no stated weight dices for it.",
                ),
            ],
        },
        Chapter {
            title: "Terrain".into(),
            printed: Printed::Nowhere,
            passages: vec![
                post("Three of a table’s six zones get one piece each."),
                Passage::Grid(Source::Post, terrain()),
                post(
                    "A table has one waterway at most. It runs from the edge by its own zone, where the bridge is, to the edge by a second diced zone.",
                ),
                ruling("The table is 72″ by 48″.").unless(
                    own.table.is_some(),
                    format!("The table is {}, and takes the layout in proportion.", own.ruler(TABLE).table()),
                ),
                ruling(
                    "Zones 1 to 3 lie along the north edge and 4 to 6 along the south. A waterway never ends in its own zone or runs through another piece. Wherever the post wants an even chance, 1 to 3 is the first outcome and 4 to 6 the second.",
                ),
                post("The sides roll off to lay each table, with +1 for having cavalry there. A tie is rolled again."),
                ruling("The map proposes a place for each piece. The winner may move it within its zone."),
                post("Every village is an objective. Any other piece, or a waterway’s bridge, is one on a 4 or more."),
                ruling("A table with no objective is scored on losses alone."),
                stand_in(
                    "A table that you draw yourself may have any pieces, and objectives of any worth. These are not in the post.",
                ),
                Passage::Grid(Source::StandIn, terrain_of_your_own()),
            ],
        },
        Chapter {
            title: "A battle".into(),
            printed: Printed::InBriefing,
            passages: vec![
                post(
                    "The Centre is fought first, then a diced flank, then the other. A roll-off, again with +1 for cavalry, decides who is player 1.",
                ),
                post(
                    "There are nine turns. A tenth follows if 2D6 beat the number of units that both sides have lost in this battle.",
                ),
                post(
                    "Each objective held at the end scores 2 points, and each enemy unit destroyed scores 1. The side that wins more battles wins the encounter. Battles and encounters can be drawn.",
                ),
                ruling(
                    "Only cavalry on the table at the start counts in the roll-off. Troops that marched away are not losses. An objective may be nobody’s. A side may concede a battle at any time. The third battle is offered even at two wins to none.",
                ),
            ],
        },
        Chapter {
            title: "The corps commander".into(),
            printed: Printed::InBriefing,
            passages: vec![
                post(
                    "He starts in the Centre. Once in each turn he lets his side roll its dice again, and the new roll stands.",
                ),
                post(
                    "If he is decisive, one unit in each turn also has its move or charge doubled. If he is lethargic, one random infantry unit in each turn may neither move by choice nor support a charge.",
                ),
                ruling("He is on a flank only if event 1 sends him, and then from turn 4.").unless(
                    has(Switch::CommanderEverywhere),
                    "He is at all three battles, from their first turns. Event 1 still takes him out of the Centre.",
                ),
                ruling(
                    "Without him a side has no re-roll, doubled move or frozen unit. The re-roll cannot be saved up. It may be spent on the event die, but not on an event’s further dice or on the dice for turn 10.",
                ),
            ],
        },
        Chapter {
            title: "Turn 4 events".into(),
            printed: Printed::InBriefing,
            passages: vec![
                post("As turn 4 of the Centre battle opens, each side rolls a D6 for an event."),
                Passage::Grid(Source::Post, events()),
                ruling(
                    "Player 1 resolves first. Event 3 sends every surviving battery to the one flank, on the edge that faces the Centre. Event 4 needs surviving cavalry. In event 6 the lethargic commander is the corps commander, and a battery is not a brigade.",
                ),
                ruling("Event 3 does nothing if no battery is left.")
                    .unless(has(Switch::RerollWithoutGuns), "Event 3 is rolled again if no battery is left."),
            ],
        },
        general::chapter(
            options,
            &[
                "His temperament is the corps commander’s in the Centre, and the divisional commander’s on a flank. He gives a doubled move to a battery or a lone unit that needs it.",
                "He re-rolls an event that would take away his commander or his guns, and accepts any other. A bonus round goes to the brigade nearest you. From a flank he calls the largest brigade that your collection can field.",
            ],
        ),
    ]
}

fn divisions() -> Grid {
    let mut grid = vec![row(&["D6", "Division"])];
    grid.extend((1..).zip(&DIVISION_TYPES).map(|(die, troops): (u8, _)| vec![die.to_string(), describe_type(troops)]));
    grid.push(row(&["6", "Roll again, and add a light battalion (one at most)"]));
    grid
}

fn commanders() -> Grid {
    let bands = [("1 or less", 1), ("2 to 5", 2), ("6 or more", 6)];
    let mut grid = vec![row(&["D6", "Commander"])];
    grid.extend(bands.map(|(band, total)| row(&[band, &capital(Temperament::of(total).name())])));
    grid
}

fn terrain() -> Grid {
    let mut grid = vec![row(&["D6", "Piece", "Effect"])];
    for (die, (_, features)) in (1u8..).zip(TERRAIN_BY_DIE) {
        grid.extend(
            features.iter().map(|feature| row(&[&die.to_string(), &capital(feature.name()), feature.effect()])),
        );
    }
    grid
}

fn events() -> Grid {
    let mut grid = vec![row(&["D6", "Event"])];
    grid.extend((1u8..).zip(RandomEvent::ALL).map(|(die, event)| row(&[&die.to_string(), event.effect()])));
    grid
}

fn terrain_of_your_own() -> Grid {
    let mut grid = vec![row(&["Piece", "Effect"])];
    let features = [terrain::Feature::Ridge, terrain::Feature::Marsh, terrain::Feature::Wall, terrain::Feature::Ford];
    grid.extend(features.map(|feature| row(&[&capital(feature.name()), (LANDSCAPE.effect)(feature)])));
    grid
}
