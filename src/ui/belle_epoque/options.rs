//! Belle Epoque's options, and the editors for its stand-ins.

use crate::map::draw_tile;
use crate::rules::belle_epoque::{
    Arm, CardTarget, ChanceCard, Corner, Feature, Layout, MostUnits, Options, ReserveRoll, Size, Switch,
};
use crate::rules::side::Side;
use crate::rules::system::System;
use crate::rules::words::capital;
use crate::ui::house_rules::{self, stand_in, stand_ins, switches};
use crate::ui::state::State;
use crate::ui::view::*;

fn current(state: &State) -> Options {
    house_rules::current(state)
}

fn change(state: &mut State, change: &dyn Fn(&mut Options)) {
    house_rules::change(state, change);
}

pub(crate) fn options(options: &Options) -> Views {
    let sides = options.sides_and_table.names_or(System::BelleEpoque.sides());
    let size = chips(
        "Size",
        &["Small", "Medium", "Large", "Fitted to my figures", "Series of three"],
        if options.series { 4 } else { options.size as usize },
        |state, index| {
            change(state, &|it| (it.series, it.size) = (index == 4, Size::ALL.get(index).copied().unwrap_or_default()));
        },
    );
    let most = |label: &str, of: fn(&mut MostUnits) -> &mut u8| {
        stepper(label, (*of(&mut options.most())).into(), (0, 30), move |state, most| {
            change(state, &|it| *of(it.most.insert(it.most())) = most as u8)
        })
    };
    let game = views![
        size,
        (options.size == Size::Fitted).then(|| views![
            most("Most infantry a side", |it| &mut it.infantry),
            most("Most machine guns a side", |it| &mut it.machine_guns),
            most("Most artillery a side", |it| &mut it.artillery)
        ]),
        chips(
            "Terrain tiles in each column of the board",
            &names(Layout::ALL, Layout::name),
            options.layout as usize,
            |state, index| { change(state, &|it| it.layout = Layout::ALL[index]) }
        ),
        chips(
            "Attacker",
            &["Diced", sides.south, sides.north],
            options.attacker.map_or(0, |side| side as usize + 1),
            |state, index| {
                change(state, &|it| it.attacker = index.checked_sub(1).map(|side| Side::ALL[side]));
            }
        ),
        checkbox("Keep the flank edge and the reserves’ turns secret", options.secret, |state, on| change(
            state,
            &|it| it.secret = on
        )),
    ];
    let house_rules = views![
        switches(&Switch::ALL, &options.switches, |it: &mut Options| &mut it.switches),
        chips(
            "A reserve rolls for its turn",
            &names(ReserveRoll::ALL, ReserveRoll::name),
            options.reserves as usize,
            |state, index| {
                change(state, &|it| it.reserves = ReserveRoll::ALL[index]);
            }
        ),
    ];
    let editors = views![
        button("Tiles").opens(tiles),
        button("Strength points").opens(strengths),
        button("Chance cards").opens(cards),
    ];
    views![card("The battle", game), card("House rules", house_rules), stand_ins(editors),]
}

fn strengths(state: &State) -> DialogContent {
    let now = current(state);
    let arm = |arm: Arm| {
        stepper(&capital(arm.name()), now.strength_of(arm).into(), (1, 12), move |state, sp| {
            change(state, &|it| it.set_strength(arm, sp as u8))
        })
    };
    stand_in("Strength points", each(Arm::ALL, arm), |state| remove(state, &|it| it.strength = None))
}

fn tiles(state: &State) -> DialogContent {
    let tiles = current(state).tiles();
    let edit = |state: &mut State, edit: &dyn Fn(&mut Vec<_>)| change(state, &|it| edit(it.tiles.insert(it.tiles())));
    let tile = |index: usize| {
        let tile = tiles[index];
        group(
            "item",
            &format!("Tile {}", index + 1),
            views![
                select("Feature", &names(Feature::ALL, Feature::name), tile.feature as usize, move |state, to| {
                    edit(state, &|it| it[index].feature = Feature::ALL[to])
                }),
                select("Quarter", &names(Corner::ALL, Corner::name), tile.corner as usize, move |state, to| {
                    edit(state, &|it| it[index].corner = Corner::ALL[to])
                }),
                checkbox("Two deep, not two wide", tile.deep, move |state, deep| {
                    edit(state, &|it| it[index].deep = deep)
                }),
                button("Remove")
                    .removes(move |state| remove(state, &|it| _ = it.tiles.insert(it.tiles()).remove(index))),
            ],
        )
    };
    let add = button("Add a tile").on(move |state| edit(state, &|it| it.extend(it.last().copied())));
    stand_in("Tiles", views![each(0..tiles.len(), tile), add], |state| remove(state, &|it| it.tiles = None))
}

fn cards(state: &State) -> DialogContent {
    let cards = current(state).cards();
    let edit =
        |state: &mut State, edit: &dyn Fn(&mut Vec<ChanceCard>)| change(state, &|it| edit(it.cards.insert(it.cards())));
    let kind = |(index, card): (usize, &ChanceCard)| {
        group(
            "item",
            &card.name,
            views![
                name_field("Name", &card.name, move |state, name| edit(state, &|it| it[index].name.clone_from(&name))),
                select(
                    "Touches",
                    &names(CardTarget::ALL, CardTarget::name),
                    card.touches as usize,
                    move |state, to| { edit(state, &|it| it[index].touches = CardTarget::ALL[to]) }
                ),
                text_field("Effect", &card.text, 200, move |state, text| {
                    edit(state, &|it| it[index].text.clone_from(&text))
                }),
                stepper("Copies", card.copies.into(), (0, 30), move |state, copies| {
                    edit(state, &|it| it[index].copies = copies as u8)
                }),
                button("Remove")
                    .removes(move |state| remove(state, &|it| _ = it.cards.insert(it.cards()).remove(index))),
            ],
        )
    };
    let add = button("Add a card").on(move |state| {
        edit(state, &|it| {
            it.push(ChanceCard { name: "New card".into(), copies: 1, touches: CardTarget::Nobody, text: String::new() })
        })
    });
    stand_in("Chance cards", views![each(cards.iter().enumerate(), kind), add], |state| {
        remove(state, &|it| it.cards = None)
    })
}

pub(crate) fn cut_outs(options: &Options) -> Views {
    let (cards, sides) = (options.cards(), options.sides_and_table.names_or(System::BelleEpoque.sides()));
    let deck = |side: Side| {
        let copies = cards.iter().flat_map(|card| (0..card.copies).map(move |_| card));
        card(
            &format!("{} chance cards", sides[side]),
            views![div("deck", each(copies, |card| playing_card("", sides[side], &card.name, &card.text)))],
        )
    };
    views![
        card("Tiles", views![div("deck", each(options.tiles(), |tile| still_picture("", &draw_tile(tile).svg())))]),
        each(Side::ALL, deck)
    ]
}

fn remove(state: &mut State, change: &dyn Fn(&mut Options)) {
    house_rules::remove(state, change);
}
