//! Locks, rolls and choices for the parts of one table.

use super::encounter;
use crate::map::Subject;
use crate::rules::lockable::Lockable;
use crate::rules::side::Side;
use crate::rules::terrain::PieceId;
use crate::rules::three_table::{
    Command, Edit, Feature, FormationId, Headquarters, Named, Part, Pattern, Sector, Temperament, ThreeTableGame,
    UnitId,
};
use crate::rules::words::{capital, count};
use crate::ui::map::place_button;
use crate::ui::parts::{choose, editing_hint, part, renamer};
use crate::ui::state::State;
use crate::ui::view::*;

pub(super) fn parts(game: &ThreeTableGame, sector: Sector) -> Views {
    let table = game.table(sector);
    let pieces = each(table.terrain.iter_enumerated(), |(index, piece)| {
        let which = Part::Piece(sector, index);
        part(
            game,
            which,
            &piece.title(),
            Some(place_button("Choose", &format!("Choose {}", game.part_name(which)), Subject::Terrain(index))),
        )
    });
    let side = |side: Side| {
        let (division, which) = (&table.divisions[side], Part::Division(side, sector));
        let commander = |headquarters: Headquarters, now: Temperament| {
            let which = Part::Commander(side, headquarters);
            let temperaments = move |_: &State| {
                sheet(
                    "Choose a commander",
                    views![row(each(Temperament::ALL, |it| {
                        button(&capital(it.name())).does_and_closes(Edit::ChooseCommander {
                            side,
                            headquarters,
                            temperament: it,
                        })
                    }))],
                )
            };
            part(game, which, now.name(), Some(choose(&game.part_name(which)).opens(temperaments)))
        };
        let troops: Vec<String> = (0..division.formations.len()).map(|index| division.formation_name(index)).collect();
        let detail = format!("{}: {}", count(division.units(), "unit"), troops.join(", "));
        card(
            game.names()[side],
            views![
                part(
                    game,
                    which,
                    &detail,
                    Some(choose(&game.part_name(which)).opens(move |state| patterns(state, side, sector))),
                ),
                commander(Headquarters::Division(sector), division.commander.temperament),
                commander(Headquarters::Corps, game.corps_commanders[side].temperament),
            ],
        )
    };
    views![
        editing_hint("Drag a piece to move it within its zone."),
        card(
            &format!("{sector} table"),
            views![part(game, Part::Terrain(sector), "All three pieces and their zones", None), pieces]
        ),
        each(Side::ALL, side),
    ]
}

fn patterns(state: &State, side: Side, sector: Sector) -> DialogContent {
    let now = encounter(state).map(|game| game.table(sector).divisions[side].pattern()).unwrap_or_default();
    let pick = move |state: &mut State, pattern| state.run(Edit::ChooseDivision { side, sector, pattern });
    let body = views![
        radios("Division", &borrowed(&Pattern::row_names()), now.kind.into(), move |state, kind| pick(
            state,
            Pattern { kind: kind as u8, ..now }
        )),
        checkbox("With a light battalion", now.light_battalion, move |state, light_battalion| pick(
            state,
            Pattern { light_battalion, ..now }
        )),
        now.has_cavalry().then(|| checkbox("The cavalry is heavy", now.heavy, move |state, heavy| pick(
            state,
            Pattern { heavy, ..now }
        ))),
    ];
    sheet("Choose a division", body)
}

/// Ways to choose a piece outright.
pub(super) fn piece(game: &ThreeTableGame, sector: Sector, index: PieceId) -> Views {
    let Some(piece) = game.table(sector).terrain.get(index) else { return views![] };
    let (feature, zone, buildings, runs_to) = (piece.feature, piece.zone, piece.buildings.max(2), piece.runs_to);
    let pick = move |state: &mut State, feature: Feature, zone: u8, detail: Option<u8>| {
        let detail = detail.unwrap_or_else(|| {
            let piece = encounter(state).and_then(|game| game.table(sector).terrain.get(index));
            piece.map_or(0, |piece| piece.usual_detail(feature, zone))
        });
        state.run(Edit::ChoosePiece { sector, piece: index, feature, zone, detail });
    };
    let zones = ["1", "2", "3", "4", "5", "6"];
    views![
        select("Piece", &names(Feature::ALL, Feature::name), feature as usize, move |state, kind| pick(
            state,
            Feature::ALL[kind],
            zone,
            None
        )),
        chips("Zone", &zones, usize::from(zone) - 1, move |state, to| pick(state, feature, to as u8 + 1, None)),
        feature.is_waterway().then(|| chips("Runs to zone", &zones, usize::from(runs_to) - 1, move |state, to| pick(
            state,
            feature,
            zone,
            Some(to as u8 + 1)
        ))),
        match feature {
            Feature::Village => chips("Buildings", &zones[1..3], usize::from(buildings) - 2, move |state, extra| pick(
                state,
                feature,
                zone,
                Some(extra as u8 + 2)
            )),
            _ => checkbox("An objective", piece.objective, move |state, on| state.run(Edit::ChooseObjective {
                sector,
                piece: index,
                is_objective: on
            })),
        },
    ]
}

pub(super) fn naming(state: &State) -> DialogContent {
    let (Some(game), sector) = (encounter(state), Sector::from(state.view_state.viewpoint.map)) else {
        return DialogContent::default();
    };
    let name =
        |label: &str, given: &str, named: Named| renamer(label, given, move |name| Command::Rename { named, name });
    let side = |side: Side| {
        let division = &game.table(sector).divisions[side];
        let mut fields = views![
            subheading(game.names()[side]),
            name("Corps commander", &game.corps_commanders[side].name, Named::Commander(side, Headquarters::Corps)),
            name(
                "Divisional commander",
                &division.commander.name,
                Named::Commander(side, Headquarters::Division(sector))
            ),
        ];
        for (index, formation) in division.formations.iter().enumerate() {
            let id = FormationId { side, home: sector, index };
            fields.push(name(&capital(formation.troops.name()), &division.formation_name(index), Named::Formation(id)));
            let units = (0..formation.troops.units()).filter(|_| formation.troops.is_brigade());
            fields.push(div(
                "thirds",
                each(units, |unit| {
                    name(
                        &format!("Unit {}", unit + 1),
                        &formation.unit_name(unit),
                        Named::Unit(UnitId { formation: id, index: unit }),
                    )
                }),
            ));
        }
        div("stack", fields)
    };
    let table = chips("Table", &names(Sector::ALL, Sector::name), sector as usize, |state, index| {
        state.view_state.viewpoint.map = Sector::ALL[index].into()
    });
    sheet("Names", views![table, each(Side::ALL, side)])
}
