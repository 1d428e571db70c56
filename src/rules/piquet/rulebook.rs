//! The Piquet scenario in our own words.

use super::terrain::{Feature, RIVER_EFFECT, ROAD_EFFECT};
use super::{Bead, Options};
use crate::rules::rulebook::{Chapter, Grid, Passage::Table, Rulebook, Source, post, row, ruling, stand_in};
use crate::rules::words::{capital, list};

pub(crate) const RULEBOOK: Rulebook = Rulebook {
    credit: "“This Wednesday’s game - Another objective led Napoleonic scenario”, on the blog Olicanalad. It builds on the published rules Piquet and Field of Battle.",
    address: Some("https://olicanalad.blogspot.com/2019/10/this-wednesdays-game-another-objective.html"),
    chapters: &[
        Chapter { title: "Short forms", passages: &[Table(Source::Post, short_forms)] },
        Chapter {
            title: "The table",
            passages: &[
                post(
                    "The table is 144″ by 72″, in sixteen zones. The flank columns are 30″ wide and the central ones 42″. The baseline rows are 16″ deep.",
                ),
                ruling(
                    "Columns A to D run west to east, and rows 1 to 4 south to north. The home zones are B1 and C1, and B4 and C4.",
                ),
                Table(Source::Post, terrain),
                stand_in(
                    "The post’s map is lost, so the app makes one: a river down one flank, a monastery, a town behind each army and one or two between, 1d3+3 hills, 1d3+2 woods and 1d3+2 fields.",
                ),
                post(
                    "Whoever last holds an objective takes its value in AMP from the enemy. Red ones start as nobody’s. Each side starts with black ones worth 10.",
                ),
                stand_in(
                    "Red objectives are the bridge, the towns and two hills of the middle rows. Each is worth 1d3+1, evened to a total of 12 to 16. A side’s home town is worth 1d3+4, and its home hill the rest of the 10.",
                ),
                ruling(
                    "A capture first hands back what the enemy gained by that objective, then takes its value, as far as his bank holds it.",
                ),
            ],
        },
        Chapter {
            title: "Armies",
            passages: &[
                post(
                    "The French have 20 units and the British 17. Beads rate each unit’s combat and defence dice and each officer’s leadership die: red is one die down, green no change, blue one up and purple two up.",
                ),
                stand_in("Each army is four command groups, each with an officer, under a C-in-C."),
                Table(Source::StandIn, beads),
            ],
        },
        Chapter {
            title: "The ACAD deal",
            passages: &[
                post(
                    "A side is dealt one card for every 4 units, and the umpire gives the British one more. Its chips are its army morale. While it has fewer chips than units, it swaps its lowest card for a new one.",
                ),
                ruling(
                    "Round down, to no fewer than one card. Both hands come from one deck, and two short sides take turns. The discards are reshuffled once at most. Cards are secret until played, and chips until play starts.",
                ),
                post(
                    "The deck has 38 cards: four of each value from 2 to 10 and two of 0. Those of 5 or less also add a sequence card or act during set-up.",
                ),
                Table(Source::StandIn, acad_deck),
            ],
        },
        Chapter {
            title: "Set-up",
            passages: &[
                post(
                    "1. Extra zones. Both sides show these cards, and the one with more claims the difference. Each zone must link edge to edge with its home zones. The zones in front of the enemy’s home are barred, and his corners need class III terrain to deploy in or behind.",
                ),
                post(
                    "2. Delay. Each card holds back an enemy group, and goes into that side’s sequence deck. When it is turned, the group’s LD must beat a D10. Its owner then names a zone, and it arrives on the next March or March One Command Group card, or on the one after if the zone has no road.",
                ),
                ruling(
                    "Each Delay picks a different random group, and never a side’s last. A failed check leaves the card in the deck. The zone named must be the side’s own, and on a table edge.",
                ),
                post(
                    "3. Deployment. The C-in-Cs roll their LDs, and the sides deploy a group each in turn, the lower roll first. After deploying, a side may play cards that each make the enemy deploy one more.",
                ),
                post("4. Re-deploy. These cards are played last, the one with fewer chips first."),
                ruling(
                    "Ties are rolled again. A re-deployment is optional, and moves one group within the side’s own zones.",
                ),
            ],
        },
    ],
};

fn short_forms() -> Grid {
    [
        ["Short form", "Meaning"],
        ["ACAD", "Army Characterisation and Deployment: the deck dealt before the game"],
        ["AMP", "Army morale points, or chips"],
        ["C-in-C", "Commander-in-chief"],
        ["CD, DD, LD", "Combat die, defence die and leadership die"],
        ["IP", "Initiative points"],
        ["UI", "Unit integrity: what a unit loses as it is hurt"],
    ]
    .map(|cells| row(&cells))
    .into()
}

fn terrain() -> Grid {
    let mut grid = vec![row(&["Terrain", "Effect"])];
    grid.extend(Feature::ALL.map(|feature| row(&[&capital(feature.name()), feature.effect()])));
    grid.extend([row(&["River", RIVER_EFFECT]), row(&["Road", ROAD_EFFECT])]);
    grid
}

fn beads() -> Grid {
    let [red, green, blue] = Options::default().bead_bands();
    let bands = [(1, red), (red + 1, green), (green + 1, blue), (blue + 1, 10)];
    let mut grid = vec![row(&["D10", "Bead"])];
    for ((low, high), bead) in bands.into_iter().zip(Bead::ALL) {
        grid.push(vec![if low == high { low.to_string() } else { format!("{low} to {high}") }, capital(bead.name())]);
    }
    grid
}

fn acad_deck() -> Grid {
    let mut grid = vec![row(&["Chips", "Functions"])];
    for like in Options::default().acad_deck().chunk_by(|a, b| a.0 == b.0).filter(|like| like[0].1.is_some()) {
        let functions: Vec<String> = like.iter().filter_map(|card| Some(card.1?.name())).collect();
        grid.push(vec![like[0].0.to_string(), list(&functions)]);
    }
    grid
}
