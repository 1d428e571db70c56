//! Games of every system, played by random commands on seeded dice.

use crate::rules::army::tests::any_army;
use crate::rules::army::{ArmyFormation, ArmyList, ArmyUnit};
use crate::rules::battle::{BattleStage, UnitId};
use crate::rules::counters::{Scene, Step};
use crate::rules::general::{Aim, GeneralCommand, Setback, Stance};
use crate::rules::geometry::{Edge, point};
use crate::rules::journal::{Moment, Page};
use crate::rules::scenario::{BattleCommand, Named};
use crate::rules::terrain::tests::{any_edit, assert_names_differ};
use proptest::prelude::*;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::choices::{Choices, Choose, choices};
use crate::rules::dice::{Answer, AppDice, Dice, Request, Roller, Stage, Tape};
use crate::rules::error::CommandError;
use crate::rules::side::{Side, Sides};
use crate::rules::system::{Command, Game, Options, System, play};
use crate::rules::{belle_epoque, maker, piquet, three_table};

/// Any mix of switches, sizes and players' own armies, with Piquet armies from 1 unit to 100 and hands that cannot reach their count.
pub(crate) fn any_options(system: System, choose: &mut impl Choose) -> Options {
    let mut options = match system {
        System::ThreeTable => Options::ThreeTable(three_table::Options {
            switches: choose.some_of(&three_table::Switch::ALL),
            ..Default::default()
        }),
        System::BelleEpoque => Options::BelleEpoque(belle_epoque::Options {
            size: choose.one_of(&belle_epoque::Size::ALL),
            layout: choose.one_of(&belle_epoque::Layout::ALL),
            reserves: choose.one_of(&belle_epoque::ReserveRoll::ALL),
            switches: choose.some_of(&belle_epoque::Switch::ALL),
            most: Some(belle_epoque::MostUnits {
                infantry: choose.up_to(9) as u8,
                machine_guns: choose.up_to(9) as u8,
                artillery: choose.up_to(9) as u8,
            }),
            series: choose.up_to(8) == 8,
            secret: choose.flag(),
            tiles: (choose.up_to(4) == 4).then(|| {
                belle_epoque::Options::default()
                    .tiles()
                    .into_iter()
                    .filter_map(belle_epoque::Tile::as_usual)
                    .map(|(feature, corner, _)| belle_epoque::Tile::usual(feature, corner, choose.flag()))
                    .collect()
            }),
            ..Default::default()
        }),
        System::Maker => maker::tests::random::any_options(choose).into(),
        System::Raid => system.default_options(),
        System::Piquet => {
            let (usual, hundred) = (piquet::ArmySource::Standard, piquet::ArmySource::Counts { units: 100, groups: 7 });
            let musters =
                [usual.clone(), usual.clone(), usual, hundred, piquet::ArmySource::Counts { units: 1, groups: 1 }];
            let armies = Sides::each(|_| choose.one_of(&musters));
            Options::Piquet(piquet::Options {
                armies,
                divisor: choose.one_of(&[6, 6, 20]),
                switches: choose.some_of(&piquet::Switch::ALL),
                own_sequence_cards: choose
                    .some_of(&["Smoke", "Rain"])
                    .into_iter()
                    .map(|name| piquet::OwnCard { name: name.into(), text: String::new(), copies: 2 })
                    .collect(),
                ..Default::default()
            })
        }
    };
    options.shared_mut().picks_mut().armies = Sides::each(|_| match choose.up_to(120) {
        ..=88 => None,
        89..=95 => Some(army_of(1)),
        96 => Some(army_of(100)),
        _ => Some(any_army(choose)),
    });
    options.shared_mut().sides_and_table_mut().solo =
        choose.one_of(&[None, None, Some(Side::South), Some(Side::North)]);
    options
}

/// So many nameless units of infantry in one formation.
fn army_of(units: usize) -> ArmyList {
    let formation = ArmyFormation { units: vec![ArmyUnit::default(); units], ..Default::default() };
    ArmyList { formations: vec![formation], ..Default::default() }
}

/// One that is on offer, or else one that may well be refused.
fn any_command(game: &Game, choose: &mut impl Choose) -> Command {
    let offered = offered(game);
    assert_eq!(offered.is_empty(), game.is_over() || game.scenario().is_none(), "stuck at {game:?}");
    let takes_an_offer = !offered.is_empty() && choose.up_to(if game.is_untouched() { 3 } else { 2 }) == 1;
    if takes_an_offer { choose.one_of(&offered) } else { wild_command(game, choose) }
}

pub(crate) fn offered(game: &Game) -> Vec<Command> {
    game.next().into_iter().chain(game.choices()).collect()
}

/// A command that may well be refused.
pub(crate) fn wild_command(game: &Game, choose: &mut impl Choose) -> Command {
    match game {
        Game::Empty(system) => Command::Roll(any_options(*system, choose).into()),
        _ if choose.up_to(40) == 40 => Command::Roll(game.options().into()),
        _ if choose.up_to(60) == 60 => Command::SetOptions(nearby_options(game, choose).into()),
        _ if choose.up_to(30) == 30 => {
            let army = choose.flag().then(|| any_army(choose).into());
            Command::FieldArmy { side: choose.one_of(&Side::ALL), army }
        }
        _ if game.system() != System::BelleEpoque && choose.up_to(if game.is_untouched() { 3 } else { 40 }) == 3 => {
            let (map, _) = choose.one_of(game.system().profile().maps);
            Command::Draw { map, edit: game.surveyed(map, |survey| any_edit(survey, choose)).unwrap() }
        }
        _ if game.solo().is_some() && choose.up_to(8) == 8 => any_word_to_the_general(game, choose).into(),
        _ if game.stage() == BattleStage::Fighting && choose.up_to(12) == 12 => any_move_or_note(game, choose),
        _ if choose.up_to(if game.is_untouched() { 10 } else { 2 }) == 2 => any_battle_command(game, choose).into(),
        _ => own_command(game, choose),
    }
}

/// One of the system's own, which may well be refused.
pub(crate) fn own_command(game: &Game, choose: &mut impl Choose) -> Command {
    match game {
        Game::ThreeTable(game) => three_table::tests::random::any_command(game, choose).into(),
        Game::BelleEpoque(game) => belle_epoque::tests::random::any_command(game, choose).into(),
        Game::Piquet(game) => piquet::tests::random::any_command(game, choose).into(),
        Game::Maker(game) => maker::tests::random::any_command(game, choose),
        Game::Raid(_) => super::raid::Command::NextTurn.into(),
        Game::Empty(_) => panic!("nothing has been rolled"),
    }
}

/// One of the commands that every system has, which may well be refused. Its unit may not exist.
pub(crate) fn any_battle_command(game: &Game, choose: &mut impl Choose) -> BattleCommand {
    let (battle, side) = (game.battle().unwrap(), choose.one_of(&Side::ALL));
    let force = &battle.forces[side];
    let unit = force.units.get(choose.index(force.units.len() + 1)).map_or(UnitId::new(side, 999), |unit| unit.id);
    match choose.up_to(100) {
        ..=38 => BattleCommand::TakeLoss(unit),
        39..=47 => BattleCommand::RestoreLoss(unit),
        48..=52 => BattleCommand::Rally(unit),
        53..=68 => BattleCommand::BringOn(unit, None),
        69..=82 => {
            BattleCommand::Hold(choose.id(battle.holders.len() + 1), choose.one_of(&[Some(side), Some(side), None]))
        }
        83..=88 => {
            let formation = Named::Formation(side, battle.map, choose.index(force.formations.len() + 1));
            let named = [Named::Unit(unit), formation, Named::ForceCommander(side, battle.map), Named::Commander(side)];
            BattleCommand::Rename(choose.one_of(&named), choose.one_of(&["", "Buffs", "<b>1st</b>"]).into())
        }
        89..=92 => BattleCommand::SetTurn(choose.index(12) as u16),
        93..=98 => BattleCommand::AdjustScore(side, choose.one_of(&[-1, 1, i8::MIN, i8::MAX])),
        _ => BattleCommand::Concede(side),
    }
}

fn any_word_to_the_general(game: &Game, choose: &mut impl Choose) -> GeneralCommand {
    let detachment = choose.index(6);
    match choose.up_to(4) {
        1 => GeneralCommand::MoveAsOrdered,
        2 => GeneralCommand::Report(detachment, choose.one_of(&Setback::ALL)),
        3 => GeneralCommand::Ask(choose.one_of(&["", "<b>Do they run?</b>"]).into(), choose.one_of(&Stance::ALL)),
        _ => {
            let aims = game.other_orders(detachment).into_iter().map(|order| order.aim).chain([Aim::Place(99)]);
            GeneralCommand::Overrule(detachment, choose.one_of(&aims.collect::<Vec<_>>()))
        }
    }
}

/// The counters of the battle being fought.
pub(crate) fn scene_of(game: &Game) -> Scene {
    Scene::of(game.scenario().unwrap(), game.battle().unwrap())
}

fn any_move_or_note(game: &Game, choose: &mut impl Choose) -> Command {
    let scene = scene_of(game);
    if scene.counters.is_empty() || choose.up_to(5) == 5 {
        let on = Moment { battle: choose.index(3), turn: choose.index(6) as u16 };
        return BattleCommand::Note(on, choose.one_of(&["", "A *fine* <b>charge</b>\n\n# Then tea"]).into()).into();
    }
    let (lead, place) =
        (choose.one_of(&scene.counters).id, point(choose.index(170) as f32 - 9.0, choose.index(90) as f32 - 9.0));
    let steps = [Step::To(place), Step::Toward(choose.one_of(&Edge::ALL)), Step::Turn(choose.index(5) as i8 - 2)];
    BattleCommand::Move(scene.moves(lead, &scene.party(lead, choose.flag()), choose.one_of(&steps))).into()
}

/// A game's options with one of their fields changed, as a player would change them.
fn nearby_options(game: &Game, choose: &mut impl Choose) -> Options {
    let other = any_options(game.system(), choose);
    let [mut own, other] = [game.options(), other].map(|options| serde_json::to_value(options).unwrap());
    let (system, fields) = other.as_object().unwrap().iter().next().unwrap();
    let fields: Vec<_> = fields.as_object().unwrap().iter().collect();
    if !fields.is_empty() {
        let (name, value) = choose.one_of(&fields);
        own[system][name] = value.clone();
    }
    serde_json::from_value(own).unwrap()
}

pub(crate) fn assert_invariants(game: &Game) {
    for &(map, _) in game.system().profile().maps.iter().filter(|_| game.is_untouched()) {
        game.surveyed(map, assert_names_differ);
    }
    match game {
        Game::ThreeTable(game) => three_table::tests::random::assert_invariants(game),
        Game::BelleEpoque(game) => belle_epoque::tests::random::assert_invariants(game),
        Game::Piquet(game) => piquet::tests::random::assert_invariants(game),
        Game::Maker(game) => maker::tests::random::assert_invariants(game),
        Game::Raid(_) => {}
        Game::Empty(_) => panic!("a command left the game empty"),
    }
}

pub(crate) fn assert_edit_is_local(Taken { before, command, after, .. }: &Taken) {
    match (before, command, after) {
        (_, Command::Draw { map, .. }, _) => {
            let others = |game: &Game| {
                let (scenario, maps) = (game.scenario().unwrap(), game.system().profile().maps.iter());
                let plans: Vec<_> = maps
                    .filter(|(other, _)| other != map)
                    .map(|&(other, _)| scenario.battle_on(other).terrain.clone())
                    .collect();
                (plans, Side::ALL.map(|side| scenario.order_of_battle(side)))
            };
            assert_eq!(others(before), others(after));
        }
        (Game::ThreeTable(before), Command::ThreeTable(command), Game::ThreeTable(after)) => {
            three_table::tests::random::assert_edit_is_local(before, command, after)
        }
        (Game::BelleEpoque(before), Command::BelleEpoque(command), Game::BelleEpoque(after)) => {
            belle_epoque::tests::random::assert_edit_is_local(before, command, after)
        }
        (Game::Piquet(before), Command::Piquet(command), Game::Piquet(after)) => {
            piquet::tests::random::assert_edit_is_local(before, command, after)
        }
        _ => {}
    }
}

/// A command that was taken.
pub(crate) struct Taken<'a> {
    pub(crate) before: &'a Game,
    pub(crate) command: &'a Command,
    /// Of its dice.
    pub(crate) seed: u64,
    pub(crate) after: &'a Game,
    pub(crate) page: Page,
}

/// Once a battle has begun, a tap's events say all that the tap did to it.
fn assert_events_account_for(before: &Game, after: &Game, page: &Page) {
    let Some(before) = before.battle().filter(|battle| battle.stage() == BattleStage::Fighting) else { return };
    let mut rewound = after.scenario().unwrap().begun()[before.number].clone();
    for entry in page.entries.iter().rev() {
        entry.event.iter().for_each(|event| rewound.rewind(event, entry.side));
    }
    assert_eq!((&rewound.holders, rewound.points), (&before.holders, before.points), "{page:?}");
    for unit in rewound.units() {
        match before.unit(unit.id) {
            Some(was) => assert_eq!((unit.state, unit.stand), (was.state, was.stand), "{page:?}"),
            None => assert!(unit.state.is_awaited(), "{page:?}"),
        }
    }
}

/// Nothing that was on offer is refused, and a refusal is a sentence.
fn take(game: Game, command: &Command, seed: u64, watch: &mut dyn FnMut(Taken)) -> Game {
    match play(&game, command, &mut AppDice::seeded(seed)) {
        Ok((after, page)) => {
            assert_events_account_for(&game, &after, &page);
            watch(Taken { before: &game, command, seed, after: &after, page });
            after
        }
        Err(refusal @ (CommandError::Refused(_) | CommandError::Invalid(_))) => {
            assert!(refusal.to_string().ends_with('.'), "{refusal}");
            assert!(!offered(&game).contains(command), "{command:?} was offered: {refusal}");
            game
        }
        Err(error) => panic!("{error:?}"),
    }
}

/// Plays on until the game is over or so many commands have been tried.
pub(crate) fn play_on(mut game: Game, seed: u64, tries: usize, watch: &mut dyn FnMut(Taken)) -> Game {
    let mut dice = AppDice::seeded(seed);
    for _ in 0..tries {
        if game.is_over() {
            break;
        }
        let command = any_command(&game, &mut dice);
        game = take(game, &command, dice.face(u32::MAX).into(), watch);
    }
    game
}

/// A game for proptest. A failure shrinks to the fewest and the plainest taps that show it, and prints their commands.
#[derive(Clone)]
pub(crate) struct Playthrough {
    pub(crate) system: System,
    /// The choices behind each command, and the seed of its dice.
    taps: Vec<(Choices, u64)>,
}

pub(crate) fn playthrough(most_taps: usize) -> impl Strategy<Value = Playthrough> {
    let taps = prop::collection::vec((choices(), any::<u64>()), 1..=most_taps);
    (prop::sample::select(System::ALL.to_vec()), taps).prop_map(|(system, taps)| Playthrough { system, taps })
}

impl Playthrough {
    pub(crate) fn run(&self, watch: &mut dyn FnMut(Taken)) -> Game {
        self.run_listing(&mut Vec::new(), watch)
    }

    fn run_listing(&self, tried: &mut Vec<(Command, u64)>, watch: &mut dyn FnMut(Taken)) -> Game {
        self.taps.iter().cloned().fold(Game::Empty(self.system), |game, (mut choices, seed)| {
            let command = any_command(&game, &mut choices);
            tried.push((command.clone(), seed));
            take(game, &command, seed, watch)
        })
    }
}

impl fmt::Debug for Playthrough {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut tried = Vec::new();
        // The failure that is being reported may be a panic in the last of them.
        _ = catch_unwind(AssertUnwindSafe(|| self.run_listing(&mut tried, &mut |_| {})));
        tried.iter().try_for_each(|(command, seed)| writeln!(formatter, "{command:?}, on the dice of seed {seed}"))
    }
}
