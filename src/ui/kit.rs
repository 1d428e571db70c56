//! The figures and terrain to get out of the box.

use super::view::*;
use crate::rules::collection::Tally;
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::rules::words::capital;

pub(super) fn to_get_out(game: &Game) -> Option<View> {
    let kit = game.scenario()?.kit();
    let mut items = Tally::default();
    Side::ALL.into_iter().for_each(|side| items.cover(&kit.figures[side]));
    let listed = |tally: &Tally| tally.iter().filter(|(_, number)| *number > 0).collect::<Vec<_>>();
    let number = |side, item| kit.figures[side].get(item).to_string();
    let mut figures = vec![["Figures", game.names().south, game.names().north].map(String::from).to_vec()];
    figures.extend(
        listed(&items)
            .into_iter()
            .map(|(item, _)| vec![item.label.into(), number(Side::South, item), number(Side::North, item)]),
    );
    let mut terrain = vec![vec!["Terrain".into(), "Pieces".into()]];
    terrain
        .extend(listed(&kit.terrain).into_iter().map(|(item, number)| vec![capital(item.label), number.to_string()]));
    Some(coloured_card("kit", "To get out of the box", views![table(&figures), table(&terrain), aside(kit.remark)]))
}
