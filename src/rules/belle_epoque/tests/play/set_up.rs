//! Changes to a battle before it begins.

use super::*;

#[test]
fn an_owner_can_change_each_default_choice() {
    let choose = |choice| posts(&small(Options::default()).play(Deploy { side: ATTACKER, choice }, dice![]), ATTACKER);
    assert_eq!(
        choose(DeploymentChoice::Swap { unit: attacker(2), other: attacker(3) }),
        "behind G1, flank, flank, on G2, line D1"
    );
    assert_eq!(
        choose(DeploymentChoice::Shift { unit: attacker(2), square: Square::new(7, 6) }),
        "behind G1, flank, on H2, flank, line D1"
    );
    assert_eq!(
        choose(DeploymentChoice::Shift { unit: attacker(4), square: Square::new(4, 7) }),
        "behind G1, flank, on G2, flank, line E1"
    );
    assert_eq!(
        choose(DeploymentChoice::Behind { tile: PieceId::new(3), wanted: false }),
        "flank, flank, on G2, flank, line D1"
    );
    let game = small(Options::default())
        .play(Deploy { side: ATTACKER, choice: DeploymentChoice::FlankEdge(Edge::East) }, dice![]);
    assert_eq!(
        game.refusal(Deploy {
            side: ATTACKER,
            choice: DeploymentChoice::Shift { unit: attacker(2), square: Square::new(3, 5) }
        }),
        "That unit cannot deploy on that square."
    );
    let events = game.quiet_turns(1).events(BringOn(attacker(1), None), dice![]);
    assert!(matches!(events[..], [Event::Arrived { edge: Some(Edge::East), .. }]));
}

#[test]
fn earthworks_are_the_weaker_sides_in_its_own_half_and_follow_the_forces() {
    let game = small(Options::default()).play(
        Command::Edit(Edit::ChooseForce {
            side: ATTACKER,
            numbers: ForceNumbers { regulars: 3, elites: 1, artillery: 1, machine_guns: 0 },
        }),
        dice![],
    );
    let dig = |side, square| Deploy {
        side,
        choice: DeploymentChoice::Earthwork { earthwork: Earthwork { square, face: Edge::South }, dug: true },
    };
    assert_eq!(game.refusal(dig(DEFENDER, Square::new(0, 4))), "Earthworks go in a side’s own half.");
    assert!(game.refusal(dig(ATTACKER, Square::new(0, 4))).starts_with("Only the weaker side"));
    let game = game.play(Deploy { side: DEFENDER, choice: DeploymentChoice::DigIn }, dice![]);
    assert_eq!(game.setup.earthworks, [4, 5].map(|file| Earthwork { square: Square::new(file, 2), face: Edge::South }));
    assert!(game.refusal(dig(DEFENDER, Square::new(0, 0))).starts_with("Only the weaker side"));
    assert_eq!(
        game.play(
            Command::Edit(Edit::ChooseForce {
                side: ATTACKER,
                numbers: ForceNumbers { regulars: 3, elites: 1, artillery: 0, machine_guns: 0 }
            }),
            dice![]
        )
        .setup
        .earthworks,
        []
    );
}

#[test]
fn a_changed_tile_moves_only_its_owners_units_and_locked_parts_stay() {
    let game = small(Options::default());
    let wood = Tile::usual(Feature::Wood, Corner::NorthWest, false);
    let changed = game.clone().play(Command::Edit(Edit::ChooseTile { place: PieceId::new(3), tile: wood }), dice![]);
    assert_eq!(posts(&changed, ATTACKER), "behind E2, flank, on E3, flank, line D1");
    assert_eq!(changed.force(DEFENDER), game.force(DEFENDER));
    assert_eq!(changed.setup.armies[DEFENDER], game.setup.armies[DEFENDER]);
    assert_eq!(
        changed.refusal(Command::Edit(Edit::ChooseTile { place: PieceId::new(0), tile: wood })),
        "That tile is already on the board."
    );

    let locked = changed.play(Command::Edit(Edit::Lock { part: Part::Force(DEFENDER), locked: true }), dice![]);
    for next in sample(200, |umpire| locked.roll_again(sized(Size::Large), umpire)) {
        assert_eq!((next.board().tiles[3], next.force(DEFENDER).full_strength()), (locked.board().tiles[3], 22));
        assert_invariants(&next);
    }
}

#[test]
fn a_changed_force_or_a_unit_behind_leaves_the_names_and_places_of_the_rest() {
    let (side, unit, square) = (ATTACKER, attacker(2), Square::new(7, 6));
    let game = small(Options::default())
        .play(Deploy { side, choice: DeploymentChoice::Shift { unit, square } }, dice![])
        .play(Deploy { side, choice: DeploymentChoice::Swap { unit, other: attacker(3) } }, dice![])
        .after(Rename(Named::Unit(attacker(3)), "Zouaves".into()));
    assert_eq!(posts(&game, side), "behind G1, flank, flank, on H2, line D1");
    let behind = DeploymentChoice::Behind { tile: PieceId::new(3), wanted: false };
    assert_eq!(
        posts(&game.clone().play(Deploy { side, choice: behind }, dice![]), side),
        "flank, flank, flank, on H2, line D1"
    );

    let numbers = ForceNumbers { artillery: 1, ..ForceNumbers::of(game.force(side)) };
    let game = game.play(Command::Edit(Edit::ChooseForce { side, numbers }), dice![]);
    assert_eq!(posts(&game, side), "behind G1, flank, flank, on H2, flank, line D1");
    assert_eq!(game.name(attacker(3)), "Zouaves");
    assert_eq!(make_up(game.force(side)), "3 infantry, 1 elite infantry and 1 gun");
}

#[test]
fn with_every_lock_on_a_roll_changes_nothing() {
    let parts = [Part::Force(ATTACKER), Part::Force(DEFENDER), Part::Board, Part::Attacker];
    let lock = |game: BelleEpoqueGame, part| game.play(Command::Edit(Edit::Lock { part, locked: true }), dice![]);
    let dig = Deploy { side: ATTACKER, choice: DeploymentChoice::DigIn };
    let game = parts.into_iter().fold(outnumbered(9), lock).play(dig, dice![]);
    assert_eq!(dice![].run(|umpire| game.roll_again(game.options.clone(), umpire)), game);
}

#[test]
fn digging_in_spends_any_allowance_and_not_between_friends() {
    for regulars in [5, 9, 30, 60] {
        let game = outnumbered(regulars).play(Deploy { side: ATTACKER, choice: DeploymentChoice::DigIn }, dice![]);
        let is_manned =
            |square| game.force(ATTACKER).units.iter().any(|unit| game.placement(unit.id).square() == Some(square));
        let between_friends =
            game.setup.earthworks.iter().filter(|it| is_manned(it.square) && is_manned(it.beyond())).count();
        assert_eq!((game.earthworks_left(ATTACKER), between_friends), (0, if regulars == 60 { 2 } else { 0 }));
    }
}
