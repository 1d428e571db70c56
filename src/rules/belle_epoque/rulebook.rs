//! The Belle Epoque Battle Maker in our own words.

use super::force::Size;
use super::options::{CAVALRY_SP, Options};
use super::units::UnitKind;
use crate::rules::belle_epoque::{ReserveRoll, Switch};
use crate::rules::general;
use crate::rules::rulebook::{Chapter, Credit, Grid, Passage, Printed, Source, post, row, ruling, stand_in};
use crate::rules::words::{capital, count, signed};
use itertools::Itertools;

pub(super) const CREDIT: Credit = Credit {
    text: "The blog post “Belle Epoque Battle Maker”, which builds on The Portable Wargame and on chance cards from the blog Grid Based Wargaming But Not Always.",
    address: None,
};

pub(super) fn chapters(options: &Options) -> Vec<Chapter> {
    let has = |switch| options.has(switch);
    let stand_in_or_own = |is_own| Source::StandIn.unless_changed(is_own);
    let copies: usize = options.cards().iter().map(|card| usize::from(card.copies)).sum();
    vec![
        Chapter {
            title: "Forces".into(),
            printed: Printed::Nowhere,
            passages: vec![
                post("Infantry and guns of the later 1800s meet on a squared board. Move and fight by your own rules."),
                Passage::Grid(Source::Post, forces()),
                post(
                    "For elites, roll 1d3+1. Count off that many regular infantry units, make the next one elite, and start the count again.",
                ),
                ruling(
                    "A d3 is a D6 halved and rounded up. A count below zero is zero. Each side has one general.",
                ),
                ruling("If the count gives fewer elites than the table’s least, it is raised to that.")
                    .unless(has(Switch::BareElites), "Elites are as the count gives them, even below the table’s least."),
                ruling("A die picks the attacker.").unless(options.attacker.is_some(), "The players choose the attacker."),
                ruling(
                    "A force fitted to your figures has, of each arm, the most that you can field for both sides, or one or two fewer on a d3. It has at least one infantry unit, and no least number of elites.",
                ),
                Passage::Grid(stand_in_or_own(options.strength.is_some()), strengths(options)),
                stand_in(&format!(
                    "An army of your own takes the field whole, and its commander is the general unless it lists one. Its cavalry starts in reserve, with {CAVALRY_SP} SP unless the list says otherwise."
                )),
            ],
        },
        Chapter {
            title: "The board".into(),
            printed: Printed::Nowhere,
            passages: vec![
                post("Twelve tiles are shuffled.")
                    .unless(options.tiles().len() != 12, format!("{} tiles are shuffled.", options.tiles().len())),
                post(
                    "Each has a hill, a wood or a building that touches its centre. Deal four as 2x2 or as 1-2-1. For 1-2-2, deal 1-2-1 and give a fifth tile to the flank that rolls higher.",
                ),
                stand_in(
                    "A tile is 4 squares by 4, and its feature 2 wide by 1 deep. Each feature comes once in each quarter of the tile. Tiles are not turned.",
                ).unless(options.tiles.is_some(), format!(
                    "A tile is 4 squares by 4, and is not turned. A side deploys on the squares of its features, or at the centre of a tile with none. The tiles are: {}.",
                    options.tiles().into_iter().map(|tile| tile.name().to_lowercase()).join("; ")
                )),
                ruling(
                    "Each side has two pieces to deploy on: its near tiles in the full columns. The lone tile of a 1-2-2 starts empty.",
                ),
                stand_in(
                    "In 1-2-1 a side has its near centre tile and one diced lone tile, which slides a row toward it if the feature lies in the enemy’s half.",
                ),
            ],
        },
        Chapter {
            title: "Deployment".into(),
            printed: Printed::Nowhere,
            passages: vec![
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
                ruling("The defender’s main line has at least one unit.")
                    .unless(has(Switch::NoMainLineMinimum), Switch::NoMainLineMinimum),
                ruling("Machine guns queue behind the artillery.").unless(has(Switch::MachineGunQueue), Switch::MachineGunQueue),
                ruling(
                    "The flank force is 1d3 units. No step takes more than is left. The app places elites first and fills the squares behind, unless that would leave the attacker no flank.",
                ),
                ruling(
                    "Each reserve unit rolls 1d3+1 once, for the turn from which it may come on. The post says 1d6+1, but names turns 2 to 4.",
                )
                .unless(options.reserves == ReserveRoll::D6Once, "Each reserve unit rolls 1d6+1 once, for the turn from which it may come on.")
                .unless(options.reserves == ReserveRoll::D6EachTurn, "Each reserve unit rolls 1d6+1 in each turn, and may come on once that is no more than the turn. While reserves are secret, one that is ready still rolls."),
                ruling("If flanks and reserves are made secret after the roll, they are rolled afresh, but for an edge that the attacker picked. He may change that in secret. An edge that is picked in secret looks the same in the journal whether or not it changed."),
                post(
                    "The side with fewer strength points (SP) may make up the difference in earthworks, at one face of a square for each SP.",
                ),
                ruling("Earthworks go in their owner’s half, and add no SP."),
            ],
        },
        Chapter {
            title: "Play".into(),
            printed: Printed::InBriefing,
            passages: vec![
                post(
                    "The attacker moves first. Each side has its own deck of 15 chance cards, with the names and numbers below. Only their effects are stand-ins.",
                ).unless(options.cards.is_some(), format!("The attacker moves first. Each side has its own deck of {}.", count(copies, "chance card"))),
                ruling(
                    "A side draws one card as its turn starts, and reshuffles an empty deck. There is no turn limit.",
                ),
                Passage::Grid(stand_in_or_own(options.cards.is_some()), cards(options)),
                post(
                    "A side that has lost a third of its SP is exhausted. It may no longer move toward the enemy, or follow up after close combat. At half it is broken, and the game is over. Troops off the table are not counted.",
                ),
                ruling("Both are measured against the starting SP of every unit that has been on the table, the general included.")
                    .unless(has(Switch::GeneralUncounted), "Both are measured against the starting SP of every unit that has been on the table, without the general."),
                ruling("Exhaustion is for good.").unless(has(Switch::ExhaustionLifts), Switch::ExhaustionLifts),
                ruling("If one exchange breaks both sides the battle is drawn, and two exhausted sides may agree a draw. A side may concede, though not to a broken enemy."),
                stand_in(
                    "A series is a small, a medium and a large battle, and goes to the side with more wins. Nothing carries over.",
                ),
            ],
        },
        general::chapter(options, &["He shifts his main line toward his plan’s wing, which is also the edge of any flank force. He digs in his forward units, and keeps his flank edge and reserve turns secret. Reserves come on as soon as they may, and the flank force when a D6 shows no more than the turn.", "Rally goes to his weakest unit. Initiative goes to a unit that has far to go, or else to one that can fight."]),
    ]
}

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

fn strengths(options: &Options) -> Grid {
    let mut grid = vec![row(&["Unit", "Strength points (SP)"])];
    grid.extend(UnitKind::OF_THE_POST.map(|kind| vec![capital(kind.name()), options.strength_of(kind).to_string()]));
    grid
}

fn cards(options: &Options) -> Grid {
    let mut grid = vec![row(&["Card", "Copies", "Effect"])];
    let in_use = options.cards().into_iter().filter(|card| card.copies > 0);
    grid.extend(in_use.map(|card| vec![card.name.to_string(), card.copies.to_string(), card.text_in_full()]));
    grid
}
