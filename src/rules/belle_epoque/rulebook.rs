//! The Belle Epoque Battle Maker in our own words.

use super::force::{Arm, Size};
use super::options::Options;
use crate::rules::rulebook::{Chapter, Grid, Passage, Rulebook, Source, post, row, ruling, stand_in};
use crate::rules::words::{capital, signed};

pub(crate) const RULEBOOK: Rulebook = Rulebook {
    credit: "The blog post “Belle Epoque Battle Maker”, which builds on The Portable Wargame and on chance cards from the blog Grid Based Wargaming But Not Always.",
    address: None,
    chapters: &[
        Chapter {
            title: "Forces",
            in_briefing: false,
            passages: &[
                post("Infantry and guns of the later 1800s meet on a squared board. Move and fight by your own rules."),
                Passage::Grid(Source::Post, forces),
                post(
                    "For elites, roll 1d3+1. Count off that many regular infantry units, make the next one elite, and start the count again.",
                ),
                ruling(
                    "A d3 is a D6 halved and rounded up. A count below zero is zero. If the count gives fewer elites than the table’s least, it is raised to that. Each side has one general, and a die picks the attacker.",
                ),
                ruling(
                    "A force fitted to your figures has, of each arm, the most that you can field for both sides, or one or two fewer on a d3. It has at least one infantry unit, and no least number of elites.",
                ),
                Passage::Grid(Source::StandIn, strengths),
            ],
        },
        Chapter {
            title: "The board",
            in_briefing: false,
            passages: &[
                post(
                    "Twelve tiles are shuffled. Each has a hill, a wood or a building that touches its centre. Deal four as 2x2 or as 1-2-1. For 1-2-2, deal 1-2-1 and give a fifth tile to the flank that rolls higher.",
                ),
                stand_in(
                    "A tile is 4 squares by 4, and its feature 2 wide by 1 deep. Each feature comes once in each quarter of the tile. Tiles are not turned.",
                ),
                ruling(
                    "Each side has two pieces to deploy on: its near tiles in the full columns. The lone tile of a 1-2-2 starts empty.",
                ),
                stand_in(
                    "In 1-2-1 a side has its near centre tile and one diced lone tile, which slides a row toward it if the feature lies in the enemy’s half.",
                ),
            ],
        },
        Chapter {
            title: "Deployment",
            in_briefing: false,
            passages: &[
                post(
                    "The attacker puts one infantry unit on a diced piece. The defender puts two on each of his. Either may add one behind each piece that he holds.",
                ),
                post(
                    "The attacker keeps one to three infantry off a side edge of his own half, and brings this flank force on when he likes.",
                ),
                post(
                    "Of the infantry left, the attacker has 1d3 and the defender 1d3−1 in the main line: the back row, starting behind the terrain. The rest are in reserve.",
                ),
                post(
                    "The attacker’s first gun goes to the flank and his second to the main line. The defender’s first goes to the main line. Other guns are in reserve. The general is at the centre of the main line, and may share a square.",
                ),
                ruling(
                    "The flank force is 1d3 units, and the defender’s main line at least one. No step takes more than is left. Machine guns queue behind the artillery. The app places elites first and fills the squares behind, unless that would leave the attacker no flank.",
                ),
                ruling(
                    "Each reserve unit rolls 1d3+1 once, for the turn from which it may come on. The post says 1d6+1, but names turns 2 to 4.",
                ),
                post(
                    "The side with fewer strength points (SP) may make up the difference in earthworks, at one face of a square for each SP.",
                ),
                ruling("Earthworks go in their owner’s half, and add no SP."),
            ],
        },
        Chapter {
            title: "Play",
            in_briefing: true,
            passages: &[
                post(
                    "The attacker moves first. Each side has its own deck of 15 chance cards, with the names and numbers below. Only their effects are stand-ins.",
                ),
                ruling(
                    "A side draws one card as its turn starts, and reshuffles an empty deck. There is no turn limit.",
                ),
                Passage::Grid(Source::StandIn, cards),
                post(
                    "A side that has lost a third of its SP is exhausted. It may no longer move toward the enemy, or follow up after close combat. At half it is broken, and the game is over. Troops off the table are not counted.",
                ),
                ruling(
                    "Both are measured against the starting SP of every unit that has been on the table, the general included. Exhaustion is for good. If one exchange breaks both sides the battle is drawn, and two exhausted sides may agree a draw.",
                ),
                stand_in(
                    "A series is a small, a medium and a large battle, and goes to the side with more wins. Nothing carries over.",
                ),
            ],
        },
        Chapter {
            title: "Solo",
            in_briefing: false,
            passages: &[stand_in(
                "The app’s side keeps the default deployment, digs in its forward units, and keeps its flank edge and reserve turns secret. Reserves come on as soon as they may. The flank force comes on when a D6 shows no more than the turn. A card’s unit is diced for, except that Rally goes to the weakest.",
            )],
        },
    ],
};

fn forces() -> Grid {
    let formula = |plus: i32| if plus == 0 { "1d3".into() } else { format!("1d3{}", signed(plus)) };
    let mut grid = vec![row(&["Battle", "Infantry", "Machine guns", "Artillery", "Least elites"])];
    for size in [Size::Small, Size::Medium, Size::Large] {
        let table = size.bonuses(&Options::default());
        let [infantry, machine_guns, artillery] = [table.infantry, table.machine_guns, table.artillery].map(formula);
        grid.push(vec![capital(size.name()), infantry, machine_guns, artillery, table.least_elites.to_string()]);
    }
    grid
}

fn strengths() -> Grid {
    let mut grid = vec![row(&["Unit", "Strength points (SP)"])];
    grid.extend(Arm::ALL.map(|arm| vec![capital(arm.name()), Options::default().strength_of(arm).to_string()]));
    grid
}

fn cards() -> Grid {
    let mut grid = vec![row(&["Card", "Copies", "Effect"])];
    grid.extend(Options::default().cards().into_iter().map(|card| vec![card.name, card.copies.to_string(), card.text]));
    grid
}
