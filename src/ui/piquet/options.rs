//! Piquet's options, and the editors for its stand-ins.

use super::{roster, set_up};
use crate::rules::piquet::{AcadCard, BeadBands, Card, Function, MODIFIERS, ModifierSet, Options, Switch};
use crate::rules::side::Side;
use crate::rules::system::System;
use crate::rules::words::capital;
use crate::ui::house_rules::{self, stand_in, stand_ins, switches};
use crate::ui::state::State;
use crate::ui::view::*;

pub(super) fn current(state: &State) -> Options {
    house_rules::current(state)
}

pub(super) fn change(state: &mut State, change: &dyn Fn(&mut Options)) {
    house_rules::change(state, change);
}

pub(crate) fn options(options: &Options) -> Views {
    let sides = options.sides_and_table.names_or(System::Piquet.sides());
    let extra = |side: Side| {
        stepper(
            &format!("Extra {} cards", sides[side]),
            options.extra_cards[side].into(),
            (0, 9),
            move |state, cards| change(state, &|it| it.extra_cards[side] = cards as u8),
        )
    };
    let cards = views![
        aside("Each side is dealt Army Characterisation and Deployment (ACAD) cards, which set its morale."),
        stepper("Units to each ACAD card", options.divisor.into(), (1, 20), |state, divisor| change(state, &|it| it
            .divisor =
            divisor as u8)),
        each(Side::ALL, extra),
        checkbox("We turn sequence cards of our own", options.own_cards, |state, own| change(state, &|it| it
            .own_cards =
            own)),
    ];
    let editors = views![
        button("ACAD deck").opens(acad_deck),
        button("Sequence deck").opens(sequence_deck),
        button("Bead rolls").opens(beads),
        button("Modifier tables").opens(modifiers),
    ];
    views![
        card("Armies", each(Side::ALL, |side| roster::muster(side, sides[side], &options.armies[side]))),
        card("Cards", cards),
        card("House rules", switches(&Switch::ALL, &options.switches, |it: &mut Options| &mut it.switches)),
        stand_ins(editors),
    ]
}

fn sequence_deck(state: &State) -> DialogContent {
    let now = current(state).sequence_deck();
    let card = |(index, copies): (usize, u8)| {
        stepper(Card::ALL[index].name(), copies.into(), (0, 30), move |state, copies| {
            change(state, &|it| it.sequence_deck.insert(now)[index] = copies as u8)
        })
    };
    stand_in("Sequence deck", each(now.into_iter().enumerate(), card), |state| {
        remove(state, &|it| it.sequence_deck = None)
    })
}

fn beads(state: &State) -> DialogContent {
    let now = current(state).bead_bands();
    let band = |label: &str, of: fn(&mut BeadBands) -> &mut u8| {
        stepper(label, (*of(&mut { now })).into(), (0, 10), move |state, top| {
            change(state, &|it| *of(it.bead_bands.insert(now)) = top as u8)
        })
    };
    let body = views![
        band("Red, up to", |it| &mut it.red),
        band("Green, up to", |it| &mut it.green),
        band("Blue, up to", |it| &mut it.blue),
        aside("On a D10. Anything higher is purple.")
    ];
    stand_in("Bead rolls", body, |state| remove(state, &|it| it.bead_bands = None))
}

fn modifiers(state: &State) -> DialogContent {
    let options = current(state);
    let rows = each(&MODIFIERS, |row| {
        let heading = format!(
            "{}{}{}",
            if row.set == ModifierSet::Any { String::new() } else { format!("{}: ", row.set) },
            row.name,
            if row.inferred { " (inferred)" } else { "" }
        );
        let cells = each(row.cells, |&(modifier, _)| {
            stepper(&capital(modifier.name()), options.shift(modifier).into(), (-4, 4), move |state, shift| {
                change(state, &|it| it.set_shift(modifier, shift as i8))
            })
        });
        group("", &heading, views![subheading(&heading), cells])
    });
    stand_in("Modifier tables", rows, |state| remove(state, &|it| it.shifts.clear()))
}

fn acad_deck(state: &State) -> DialogContent {
    let functions: Vec<Option<Function>> = [None].into_iter().chain(Function::all().map(Some)).collect();
    let names: Vec<String> =
        functions.iter().map(|function| function.map_or("Chips only".into(), Function::name)).collect();
    let edit = |state: &mut State, edit: &dyn Fn(&mut Vec<AcadCard>)| {
        change(state, &|it| edit(it.acad_deck.insert(it.acad_deck())))
    };
    let card = |(index, AcadCard { chips, function }): (usize, AcadCard)| {
        let (now, functions) = (functions.iter().position(|other| *other == function).unwrap_or(0), functions.clone());
        group(
            "item",
            &format!("Card {}", index + 1),
            views![
                select("Function", &borrowed(&names), now, move |state, to| {
                    edit(state, &|it| it[index].function = functions[to])
                }),
                button("Remove")
                    .removes(move |state| remove(state, &|it| _ = it.acad_deck.insert(it.acad_deck()).remove(index))),
                stepper("Chips", chips.into(), (0, 30), move |state, chips| {
                    edit(state, &|it| it[index].chips = chips as u8)
                }),
            ],
        )
    };
    let add = button("Add a card").on(move |state| edit(state, &|it| it.push(AcadCard { chips: 6, function: None })));
    stand_in("ACAD deck", views![each(current(state).acad_deck().into_iter().enumerate(), card), add], |state| {
        remove(state, &|it| it.acad_deck = None)
    })
}

/// The ACAD deck, both sequence decks, and a spare of each card that the deal can add to them.
pub(crate) fn cut_outs(options: &Options) -> Views {
    let (acad, sides) = (options.acad_deck(), options.sides_and_table.names_or(System::Piquet.sides()));

    let deck = |title: &str, corner: &str, cards: Vec<Card>| {
        card(title, views![div("deck", each(cards, |card| playing_card("", corner, card.name(), card.effect())))])
    };

    views![
        card("ACAD deck", views![div("deck", each(&acad, |&card| set_up::acad_card(card, false)))]),
        each(Side::ALL, |side| deck(&format!("{} sequence deck", sides[side]), sides[side], options.sequence_cards())),
        deck("Cards that the deal can add", "Added", options.addable_cards()),
    ]
}

fn remove(state: &mut State, change: &dyn Fn(&mut Options)) {
    house_rules::remove(state, change);
}
