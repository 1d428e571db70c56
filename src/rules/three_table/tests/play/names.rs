//! What units and formations are called, on each table.

use super::*;

#[test]
fn troops_from_another_table_are_labelled_apart_from_its_own() {
    let called = ChooseBrigade(FormationId { side: FRENCH, home: West, index: 0 });
    assert_labels_differ(&eve_of_turn_4().event(2, &[1]).play(called, dice![]), Centre);
    assert_labels_differ(&eve_of_turn_4().event(3, &[1]), West);
}

#[test]
fn formations_of_one_name_are_told_apart() {
    let mut game = encounter();
    for index in 0..2 {
        let battery = unit(&game, FRENCH, Centre, index + 2, 0);
        game = game.play(rename(Named::Formation(FRENCH, Centre.into(), index), "Brigade"), dice![]);
        game = game.play(rename(Named::Unit(battery), "Battery"), dice![]);
    }
    assert_eq!(game.group_names(Centre, FRENCH), ["Brigade", "Brigade (2)", "Battery", "Battery (2)"]);
    assert_labels_differ(&game, Centre);
}

#[test]
fn a_brigade_that_has_changed_tables_is_renamed_on_both_from_either() {
    let cavalry = FormationId { side: FRENCH, home: West, index: 1 };
    let game = eve_of_turn_4().event(2, &[1]).play(ChooseBrigade(cavalry), dice![]);
    for named in [Named::Formation(FRENCH, West.into(), 1), Named::Formation(FRENCH, Centre.into(), 2)] {
        let game = game.clone().play(rename(named, "Lasalle"), dice![]);
        let names =
            [(West, 1), (Centre, 2)].map(|(sector, index)| &*game.table(sector).force(FRENCH).formations[index].name);
        assert_eq!(names, ["Lasalle"; 2]);
        assert_eq!(game.group_names(Centre, FRENCH)[4], "West Lasalle");
    }
}
