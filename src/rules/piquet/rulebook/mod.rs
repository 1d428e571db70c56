//! The Piquet scenario in our own words.

mod grids;

pub(crate) use grids::{movement, radii, short_forms};

use super::combat::ModifierSet;
use super::options::Options;
use crate::rules::army::Grade;
use crate::rules::general;
use crate::rules::options::SystemOptions;
use crate::rules::piquet::Switch;
use crate::rules::piquet::army::grade_bonus;
use crate::rules::piquet::table::LANDSCAPE;
use crate::rules::rulebook::{Chapter, Credit, Passage, Printed, Source, post, ruling, stand_in};
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::WayKind;
use crate::rules::words::{count, list};
use grids::{acad_deck, beads, cards, deal, modifiers, on_the_march, shift, terrain};

pub(super) const CREDIT: Credit = Credit {
    text: "“This Wednesday’s game - Another objective led Napoleonic scenario”, on the blog Olicanalad. It builds on the published rules Piquet and Field of Battle.",
    address: Some("https://olicanalad.blogspot.com/2019/10/this-wednesdays-game-another-objective.html"),
};

pub(super) fn chapters(options: &Options) -> Vec<Chapter> {
    let distance = |inches| options.distance(inches);
    let has = |switch| options.has(switch);
    let own = &options.sides_and_table;
    let names = options.side_names();
    let ruler = options.ruler();
    let stand_in_or_own = |is_own| Source::StandIn.unless_changed(is_own);
    let has_own_armies = options.armies != Sides::default() || options.picks.armies != Sides::default();
    let has_own_deal = (options.divisor, options.extra_cards) != (4, Sides::new(0, 1));
    let [flank, central, baseline] =
        [(30.0, ruler.proportion().x), (42.0, ruler.proportion().x), (16.0, ruler.proportion().y)]
            .map(|(inches, scale)| ruler.say(inches * scale));
    let zones = format!(
        "The table is {}, in sixteen zones. The flank columns are {flank} wide and the central ones {central}. The baseline rows are {baseline} deep.",
        ruler.table()
    );
    vec![
        Chapter { title: "Short forms".into(), printed: Printed::InBriefing, passages: vec![Passage::Grid(Source::Post, short_forms())] },
        Chapter {
            title: "The table".into(),
            printed: Printed::Nowhere,
            passages: vec![
                Passage::Rule(Source::Post.unless_changed(own.table.is_some()), zones),
                ruling(
                    "Columns A to D run west to east, and rows 1 to 4 south to north. The home zones are B1 and C1, and B4 and C4.",
                ),
                Passage::Grid(Source::Post, terrain(&LANDSCAPE.features[..6], &[WayKind::River, WayKind::Road])),
                stand_in("A table that you draw yourself may also have these."),
                Passage::Grid(Source::StandIn, terrain(&LANDSCAPE.features[6..], &[WayKind::Stream])),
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
                    "A capture first hands back what the enemy gained by that objective, then takes its value, as far as his bank holds it. A black one starts as its home side’s gain, so taking it moves twice its value.",
                ).unless(has(Switch::SettleAtEnd), "Objectives move no AMP until the game ends. Each side then takes the value of those that it holds."),
            ],
        },
        Chapter {
            title: "Armies".into(),
            printed: Printed::Nowhere,
            passages: vec![
                Passage::Rule(Source::Post.unless_changed(has_own_armies), format!(
                    "The {} side has {} and the {} side {}.",
                    names.south,
                    count(options.origin(Side::South).size(Side::South), "unit"),
                    names.north,
                    options.origin(Side::North).size(Side::North)
                )),
                stand_in("Each army is four command groups, each with an officer, under a C-in-C.")
                    .unless(has_own_armies, "Each command group has an officer, under a C-in-C."),
                post("Beads rate each unit’s combat and defence dice and each officer’s leadership die. Each colour shifts its die along the ladder."),
                Passage::Grid(stand_in_or_own(options.bead_bands.is_some()), beads(options)),
                stand_in(&format!(
                    "In an army of your own, a unit’s grade adds to its bead rolls: {}. A strength of 12 or less is its UI.",
                    list(&Grade::ALL.map(|grade| format!("{grade} {}", shift(grade_bonus(grade) as i8))))
                )),
            ],
        },
        Chapter {
            title: "The ACAD deal".into(),
            printed: Printed::Nowhere,
            passages: vec![
                Passage::Rule(Source::Post.unless_changed(has_own_deal), deal(options, names)),
                post(
                    "A side’s chips are its army morale. While it has fewer chips than units, it swaps its lowest card for a new one.",
                ),
                ruling(
                    "Round down, to no fewer than one card. Both hands come from one deck, and two short sides take turns. The discards are reshuffled once at most.",
                ),
                ruling("Cards are secret until played, and chips until play starts.")
                    .unless(has(Switch::OpenHands), "Both hands are open.")
                    .unless(has(Switch::SecretBanks), "Cards are secret until played. A side’s bank of AMP is secret until it is empty, though each gain and loss is announced."),
                post(
                    "The deck has 38 cards: four of each value from 2 to 10 and two of 0. Those of 5 or less also add a sequence card or act during set-up.",
                ).unless(options.acad_deck.is_some(), format!("The deck has {}.", count(options.acad_deck().len(), "card"))),
                Passage::Grid(stand_in_or_own(options.acad_deck.is_some()), acad_deck(options)),
            ],
        },
        Chapter {
            title: "Set-up".into(),
            printed: Printed::InBriefing,
            passages: vec![
                post(
                    "1. Extra zones. Both sides show these cards, and the one with more claims the difference. Each zone must link edge to edge with its home zones. The zones in front of the enemy’s home are barred, and his corners need class III terrain to deploy in or behind.",
                ),
                post(
                    "2. Delay. Each card holds back an enemy group, and goes into that side’s sequence deck. When it is turned, the group’s LD must beat a D10. Its owner then names a zone, and either kind of march card brings it on: his first if that zone has a road, and otherwise his second.",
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
        Chapter {
            title: "Initiative and the sequence deck".into(),
            printed: Printed::OnBack,
            passages: vec![
                stand_in("Each side rolls a D20, and the winner has the difference as IP.")
                    .unless(has(Switch::LeadersRollInitiative), Switch::LeadersRollInitiative),
                stand_in(
                    "Turning a card costs 1 IP. A tie or an empty deck ends the turn, and both decks are shuffled. The post does not say how many copies there are of each card.",
                ),
                cards(Source::StandIn, options),
                cards(Source::Post, options),
                stand_in(
                    "Units start loaded. A loaded unit may fire on any card, or as opportunity fire, and is then unloaded until its own kind of firepower card is turned.",
                ),
                post(
                    "On a Lull, a side that has stolen the initiative does not lose it again: its IP fall by the difference, to no less than 0.",
                ),
                ruling(
                    "A tied Lull steals nothing, and the interrupted side goes on afterwards with the IP it had. A Heroic Moment kept for the next card is spent on a Lull, or on Army Morale at 0 AMP, without asking. A Blunder is wasted on a card that groups do not act on.",
                ),
            ],
        },
        Chapter {
            title: "Dice".into(),
            printed: Printed::OnFront,
            passages: vec![
                ruling("Dice move along a ladder: D4, D6, D8, D10, D12, D12+1 and so on.")
                    .unless(has(Switch::LadderCeiling), "Dice move along a ladder: D4, D6, D8, D10, D12 and D12+1, which is the top."),
                ruling(
                    "Add up all the shifts first. D4 is the floor. A roll must be higher to pass, unless the rule says otherwise.",
                ),
                modifiers(ModifierSet::Any, options),
                ruling(
                    "The post’s tables lost their empty cells. Each row is anchored on its neutral cell, and one marked “inferred” could sit a column away. Circumstances, losses and terrain add up. In any other row one cell applies.",
                ),
            ],
        },
        Chapter {
            title: "Firepower".into(),
            printed: Printed::OnFront,
            passages: vec![
                post(
                    "A shot costs 1 IP. Roll the firer’s CD10, with every shift, against the target’s DD6 with its bead alone. Each full 3 of the margin takes 1 UI. A column of route cannot fire.",
                ),
                modifiers(ModifierSet::Firepower, options),
                post(
                    "Arcs and range: half the firer’s front must see one whole stand of the target. Measure from the firer’s middle to the target’s nearest point. Formed muskets fire down a corridor as wide as the unit. Artillery and skirmishers may aim 45° to either side. Friends in the corridor obscure the target.",
                ),
                post(
                    "Opportunity fire is the reacting side’s. It is simultaneous with a unit that shoots, and at any chosen range against one that marches. Squares and skirmishers have none.",
                ),
                post("At 0 UI, unlimbered artillery is silenced and anything else routs."),
                ruling(
                    "A unit is eliminated at −1 UI: the post has lost a minus sign. Each UI lost, down to 0, costs its army 1 AMP. Opportunity fire costs no IP. A target may return fire as it was before the shot, until anything else is done. A town gives hard cover.",
                ),
            ],
        },
        Chapter {
            title: "Firepower challenge".into(),
            printed: Printed::OnFront,
            passages: vec![
                post(
                    "Straight after fire that takes UI, the firer may pay 1 AMP to challenge. He rolls a D8 for 1 UI, a D10 for 2 or a D12 for 3, against the target’s DD6.",
                ),
                modifiers(ModifierSet::Challenge, options),
                post(
                    "Equal or more: formed troops are halted and shaken. Artillery is halted and limbers. Skirmishers are halted, and withdraw unless their parent unit is shaken instead.",
                ),
                post(
                    "Double: formed troops rout. Artillery and skirmishers are halted and shaken, and limber or withdraw. Triple: anything routs. A unit that is shaken a second time routs.",
                ),
                ruling(
                    "Only the worst result applies, and more than 3 UI still uses the D12. A side with no AMP cannot challenge.",
                ),
            ],
        },
        Chapter {
            title: "Melee".into(),
            printed: Printed::OnFront,
            passages: vec![
                post(
                    "Starting a melee costs 1 IP. It needs a Melee! or Heroic Moment card, unless the enemy is DO or shaken, or is struck from behind a flank. Artillery, skirmishers, squares and columns of route never start one. Infantry attacks cavalry only in class III terrain.",
                ),
                post("Each side rolls its CD10, and the loser takes 1 UI for each full 3 of the margin."),
                modifiers(ModifierSet::Melee, options),
                post(
                    "1 UI: the loser falls back a full move, shaken. A square, a town’s garrison or unlimbered foot artillery holds, shaken, and fights on. Any of these routs if it was shaken already. Horse guns caught in action get away instead: one whole move back, limbered and shaken.",
                ),
                post(
                    "2 UI or more, or none left: the loser routs, but artillery is destroyed. So is infantry that loses 2 UI to cavalry.",
                ),
                post(&format!(
                    "Every winner is DO. Infantry may stand, or follow up {}, though not into a fresh enemy except in a town. Cavalry whose DD is no higher than a D8 pursues and loses 1 UI, but never its last and at no cost in AMP. Other cavalry may stand, follow up {} or rally back at half rate.",
                    distance(3), distance(3)
                )),
                ruling("A margin under 3 is rolled again for nothing.").unless(has(Switch::HitsAddUp), Switch::HitsAddUp),
                ruling("Both sides’ cavalry test for pursuit alike.")
                    .unless(has(Switch::BritishPursuit), format!("{} cavalry tests for pursuit one die down.", names.north)),
                ruling(
                    "A routing or silenced unit is charged without a card, and one that loses again routs on. “Higher DD” compares the beads. Only the worst result applies, and a destroyed unit costs AMP only for the UI that it lost.",
                ),
            ],
        },
        Chapter {
            title: "Movement".into(),
            printed: Printed::OnBack,
            passages: vec![
                post(&format!(
                    "A move costs 1 IP for a group, whose units must be linked by gaps of {} or less. A DO or shaken unit pays by itself, and links nobody.",
                    distance(6)
                )),
                Passage::Grid(Source::Post, movement(options)),
                post(&format!("Officers and couriers move {}. Columns of route and of companies may snake freely.", distance(18))),
                post(
                    "Terrain classes: in class II, stop on reaching it and again before leaving it. Class III does the same, halves the move and disorders formed troops at once. Skirmishers ignore both.",
                ),
                Passage::Grid(Source::Post, on_the_march(options)),
                post(&format!(
                    "A card that starts a melee also closes a gap of up to {}, dead ahead and through any terrain. Only lines, attack columns and company columns can do this.",
                    distance(3)
                )),
                post(&format!(
                    "At contact, infantry may try to form square against cavalry, and unlimbered crews to run {} to formed infantry. Roll the DD, one down if DO or shaken. A 1 fails, and disorders the unit.",
                    distance(4)
                )),
                post(&format!(
                    "Routers move on every Army Morale card, infantry {} and cavalry {}, whatever the terrain. They stop at the table’s edge, and leave on the next such card.",
                    distance(12), distance(18)
                )),
            ],
        },
        Chapter {
            title: "Manoeuvre".into(),
            printed: Printed::OnBack,
            passages: vec![
                post(
                    "It costs 1 IP for a group, or for a DO or shaken unit. Infantry and cavalry may change formation on any one stand, wheel forward up to 90° on a front corner, pivot up to 90°, or face about. A column of companies or of route forms line by turning each stand.",
                ),
                post(&format!(
                    "Artillery may pivot up to 90°, face about, limber or unlimber. A square, or a crew in shelter, cannot change formation with cavalry within {}.",
                    distance(12)
                )),
            ],
        },
        Chapter {
            title: "Skirmishers".into(),
            printed: Printed::OnBack,
            passages: vec![
                post(&format!(
                    "On a Manoeuvre card, line infantry may call in its integral skirmishers, or send them out if it is not shaken. Trained light infantry may do the same with a whole skirmish line. They go up to {} straight ahead of their parent, loaded if it is.",
                    distance(4)
                )),
                post(&format!(
                    "They never close with formed troops, but give ground toward their parent, and rejoin it once the enemy is within {} of its front. Their losses are the parent’s.",
                    distance(4)
                )),
            ],
        },
        Chapter {
            title: "Leadership".into(),
            printed: Printed::OnFront,
            passages: vec![
                post(
                    "On a Leadership card, DO units within their officer’s radius recover, except cavalry in class III. For 1 IP he may move that far, or attach to a unit within it, once. He cannot both attach and detach.",
                ),
                Passage::Grid(Source::Post, radii(options)),
                post(
                    "A rally costs 1 AMP. If the LD10 beats a D8 the unit is no longer shaken, and regains 1 UI for each full 3 of the margin, but never returns to full strength. A routing or silenced unit rallies if it then has any UI. A natural 1 makes the officer a casualty.",
                ),
                modifiers(ModifierSet::Leadership, options),
                ruling(&format!(
                    "Rallying refunds no AMP, and a side with none cannot rally. Officers move {} on a March card and their radius on this one. An officer is with one unit at most, and leaves it for no IP.",
                    distance(18)
                )),
            ],
        },
        Chapter {
            title: "Attached leaders and casualties".into(),
            printed: Printed::OnFront,
            passages: vec![
                post(
                    "A leader is at risk whenever his unit is fired on or in melee. He is a casualty if a D6 shows 1, or no more than the UI just lost. A death costs 1 AMP, or 3 for the C-in-C.",
                ),
                ruling(
                    "A casualty is killed on 1 or 2, and incapacitated on 3 to 6. Until he is back he rallies nobody, but his bead still serves for his group’s other tests.",
                ),
            ],
        },
        Chapter {
            title: "Army morale and unit integrity".into(),
            printed: Printed::OnBack,
            passages: vec![
                post("Infantry has 4 UI, cavalry 3 and artillery 2. Each UI is three hits."),
                post(
                    "On its Army Morale card a side’s incapacitated officers recover, and its dead are replaced with a bead rolled at −3.",
                ),
                post(
                    "At 0 AMP, the C-in-C’s LD must then beat a D8. If it fails, each group’s must. Every unit of a failing group drops one DD bead, and one that was red is removed.",
                ),
                ruling(
                    "The post names no victory condition. The game ends when a side concedes or has no unit left, or when the players stop.",
                ),
            ],
        },
        general::chapter(options, &["His temperament follows his C-in-C’s bead: red is lethargic, green average, and blue or purple decisive. He claims zones and deploys to suit his plan. He forces you to deploy whenever he can, never re-deploys, chooses to go first, and arrives by a road if he has one. His hand stays hidden.", "He turns cards until one is of use. His groups move on March cards, as far as his IP go. He fires or charges where the sheet’s odds are worth 1 IP, returns fire, and challenges or rallies where they are worth 1 AMP.", "Each test is shown before it is rolled. If the table says otherwise, change its sheet, or tap They cannot. That unit is then left alone until somebody marches. His infantry always tries to form square. For opportunity fire, ask him."]),
    ]
}
