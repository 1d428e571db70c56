//! Seeded games whose rolls and scores are pinned in `tests/pinned/games.txt`, so that no change to the code can
//! alter a rule unnoticed. A line there is one turn: its dice, a checksum of them, and the scores that it ended with.

use super::choices::Choose;
use super::random_games::{offered, scene_of};
use crate::rules::army::tests::any_army;
use crate::rules::battle::{BattleStage, Presence, UnitId};
use crate::rules::counters::{Counter, Step};
use crate::rules::dice::{Answer, AppDice, Dice, Request, Roller};
use crate::rules::geometry::point;
use crate::rules::scenario::BattleCommand;
use crate::rules::side::{Side, Sides};
use crate::rules::system::{Command, Game, Options, System, play};
use crate::rules::{belle_epoque, maker, piquet};
use crate::save::saved_game::{Change, SavedGame};
use itertools::Itertools;

const MAKERS: [&str; 6] =
    ["english-civil-war", "american-civil-war", "ancients", "six-units", "one-table-1809", "belle-epoque-forces"];
/// A battle that has no last turn is conceded after this one.
const LAST_TURN: u16 = 10;

/// The app's dice, with a note of each roll.
struct Watched {
    dice: AppDice,
    rolls: Vec<String>,
}

impl Dice for Watched {
    fn roll(&mut self, request: &Request) -> Option<Answer> {
        let answer = self.dice.roll(request)?;
        self.rolls.push(format!("{:?} {} of {}", request.side, answer.face, request.sides));
        Some(answer)
    }
}

/// Every system and shipped maker: plain, solo, and with the players' own armies.
fn all_options() -> Vec<(String, Options)> {
    let mut kinds: Vec<(String, Options)> =
        System::BUILT_IN.map(|system| (system.profile().slug.into(), system.default_options())).into();
    kinds.push(("series".into(), belle_epoque::Options { series: true, secret: true, ..Default::default() }.into()));
    for name in MAKERS {
        let text = std::fs::read_to_string(format!("makers/{name}.txt")).unwrap();
        kinds.push((name.into(), maker::Options::of(maker::tests::maker(&text)).into()));
    }
    let variant = |((name, mut options), seed): ((String, Options), u64)| {
        if seed == 3 {
            options.shared_mut().sides_and_table_mut().solo = Some(Side::North);
        }
        if seed >= 4 {
            let choose = &mut AppDice::seeded(seed);
            options.shared_mut().picks_mut().armies = Sides::each(|_| Some(any_army(choose)));
        }
        (format!("{name} {seed}"), options)
    };
    kinds.into_iter().cartesian_product(0..6).map(variant).collect()
}

/// A side's units in the battle being fought, in the order of their names.
fn units_of(game: &Game, side: Side) -> Vec<UnitId> {
    let counters = Counter::all(game.scenario().unwrap(), game.battle().unwrap());
    let seen = counters.into_iter().filter(|it| it.id.side() == side && !has_left_before_play(game, it.id));
    seen.map(|counter| counter.id).sorted_by_key(|&id| game.scenario().unwrap().unit_name(id)).collect()
}

/// A brigade that was called to the Centre has no part in its own table's battle.
fn has_left_before_play(game: &Game, id: UnitId) -> bool {
    let battle = game.battle().unwrap();
    battle.number > 0 && battle.unit(id).unwrap().state.presence == Presence::Away
}

/// Something that a player might do between two main actions. It may well be refused.
pub(crate) fn any_action(game: &Game, choose: &mut AppDice) -> Option<Command> {
    let (side, kind, [own, enemy, place]) =
        (choose.one_of(&Side::ALL), choose.up_to(12), [(); 3].map(|()| choose.index(10_000)));
    let pick = |side, number: usize| {
        let units = units_of(game, side);
        units.get(number % units.len().max(1)).copied()
    };
    let unit = pick(side, own)?;
    let hold = BattleCommand::Hold((place % game.battle()?.holders.len().max(1)).into(), Some(side));
    let command = match (game, kind) {
        (_, 11..) => {
            let scene = scene_of(game);
            let to = scene.battlefield.table.size() * point((place % 100) as f32, (place / 100) as f32) / 100.0;
            BattleCommand::Move(scene.moves(unit, &[unit], Step::To(to)))
        }
        (Game::Piquet(_), 7) if own % 8 == 0 => hold,
        (Game::Piquet(game), _) => {
            use piquet::TestKind::{Contact, Fire, Melee, Rally};
            let mut test = piquet::CombatTest::new(*[Fire, Fire, Melee, Rally, Contact].get(kind as usize - 1)?, side);
            test.own = game.combatant(unit)?;
            test.enemy = game.combatant(pick(side.enemy(), enemy)?)?;
            return Some(piquet::Command::RollTest(game.fill(test).into()).into());
        }
        (_, 7) => hold,
        (Game::ThreeTable(_), 3..=6) | (_, 5) => BattleCommand::RestoreLoss(unit),
        (Game::ThreeTable(_), 8..) | (_, 6) => return None,
        (_, 8..) => BattleCommand::BringOn(unit, None),
        _ => BattleCommand::TakeLoss(unit),
    };
    Some(command.into())
}

/// Plays a game to its end, and gives a line for each turn.
fn play_out(name: &str, options: Options, seed: u64) -> (SavedGame, Vec<String>) {
    let (mut dice, mut choose) = (Watched { dice: AppDice::seeded(seed), rolls: Vec::new() }, AppDice::seeded(!seed));
    let mut saved = SavedGame::roll(name.into(), options, Roller::App, &mut dice).unwrap();
    let (mut lines, mut last) = (Vec::new(), (0, 0));
    while !saved.game().is_over() {
        let mut commands = Vec::new();
        if saved.game().stage() == BattleStage::Fighting {
            let turns = if saved.game().system() == System::Piquet { 4 } else { LAST_TURN };
            commands.extend((0..3).filter_map(|_| any_action(saved.game(), &mut choose)).map(Some));
            commands.extend((last.1 > turns).then(|| Some(BattleCommand::Concede(Side::North).into())));
        }
        for command in commands.into_iter().chain([None]) {
            let Some(command) = command.or_else(|| offered(saved.game()).into_iter().next()) else { continue };
            if let Ok((game, page)) = play(saved.game(), &command, &mut dice) {
                saved.apply(Change::Played(game, page));
            }
        }
        let (game, scenario) = (saved.game(), saved.game().scenario().unwrap());
        let turn = if game.stage() == BattleStage::Fighting { scenario.battle().turn } else { 0 };
        if std::mem::replace(&mut last, (scenario.begun().len(), turn)) != last || game.is_over() {
            let (rolls, Sides { south, north }) = (std::mem::take(&mut dice.rolls), scenario.scores(scenario.battle()));
            let checksum = crc32fast::hash(rolls.join(",").as_bytes());
            lines.push(format!("{name} | {} dice, {checksum:08x} | {south}–{north} | {}", rolls.len(), game.status()));
        }
    }
    (saved, lines)
}

fn games() -> impl Iterator<Item = (SavedGame, Vec<String>)> {
    (1..).zip(all_options()).map(|(seed, (name, options))| play_out(&name, options, seed))
}

#[test]
fn pinned_games_roll_and_score_as_they_always_have() {
    let pinned = std::fs::read_to_string("tests/pinned/games.txt").unwrap();
    let played = games().flat_map(|(_, lines)| lines).collect_vec();
    pinned.lines().zip(&played).for_each(|(pinned, played)| assert_eq!(played, pinned));
    assert_eq!(played.len(), pinned.lines().count());
}

/// `cargo test write_pinned -- --ignored` writes each game, its journal and its report to `target/pinned`.
#[test]
#[ignore = "it writes games to read, and checks nothing"]
fn write_pinned_games() {
    std::fs::create_dir_all("target/pinned").unwrap();
    let write = |name: &str, text: String| std::fs::write(format!("target/pinned/{name}"), text).unwrap();
    let dump = |name: &str, saved: &SavedGame| {
        let (game, journal) = (saved.game(), saved.journal.whole());
        write(&format!("{name}.journal"), journal_text(game, &journal));
        write(&format!("{name}.facts"), visible_facts(game));
        write(&format!("{name}.report"), crate::report::Report::of(&saved.name, game, &journal).plain_text());
    };
    let mut all = Vec::new();
    for (saved, lines) in games() {
        dump(&saved.name.replace(' ', "-"), &saved);
        all.extend(lines);
    }
    write("games.txt", all.join("\n") + "\n");
}

/// All that a player can see of a game as it stands, a line at a time.
pub(crate) fn visible_facts(game: &Game) -> String {
    let Some(scenario) = game.scenario() else { return String::new() };
    let mut lines = vec![game.status(), format!("{:?}", scenario.latest_result())];
    lines.extend(offered(game).iter().map(|command| game.describe(command)));
    lines.extend(scenario.story());
    for side in Side::ALL {
        for list in [scenario.order_of_battle(side), scenario.own_secrets(side)].concat() {
            lines.push(list.heading);
            lines.extend(list.units.into_iter().map(|unit| format!("  {}, {}, {}", unit.name, unit.note, unit.boxes)));
        }
    }
    for (map, _) in crate::map::maps_of(game) {
        let places = crate::map::draw(game, crate::map::Viewpoint { map, ..Default::default() }).places;
        lines.extend(places.into_iter().map(|place| format!("{}: {}", place.title, place.text)).sorted());
    }
    lines.join("\n") + "\n"
}

/// Every page's title, its news and its sentences.
pub(crate) fn journal_text(game: &Game, journal: &crate::rules::journal::Journal) -> String {
    let wording = crate::report::Wording::of(game);
    let page = |page: &crate::rules::journal::Page| {
        let mut lines =
            page.entries.iter().filter_map(|it| Some(format!("  [{}] {}\n", it.heading(), wording.sentence(it)?.text)));
        let news = wording.page_news(page).map_or(format!("{}.", page.title), |news| news.text);
        format!("{}\n  news: {news}\n{}", page.title, lines.join(""))
    };
    journal.pages.iter().map(page).join("")
}
