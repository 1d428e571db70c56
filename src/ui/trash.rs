//! Recently deleted: whatever was deleted or reset, to be put back.

use super::route::Route;
use super::state::State;
use super::view::*;
use crate::browser::device;
use crate::rules::words::list;
use crate::save::library::TrashId;
use crate::session::Restorable;

pub(super) fn opener() -> View {
    button("Recently deleted").opens(dialog)
}

pub(super) fn put_back(state: &mut State, id: TrashId) {
    state.session.put_back(id);
    state.deleted.retain(|&(game, _)| TrashId::Game(game) != id);
    if state.route == Route::Home {
        state.session.go_home();
    }
}

fn dialog(state: &State) -> DialogContent {
    let restorable = state.session.restorable();
    let item = |it: &Restorable| {
        let (id, kept) = (it.id, if it.is_unstored { " · Kept only until you close the app" } else { "" });
        // The dialog closes, so that a second tap cannot land on the row that moves up.
        let put_back = button("Put back").label(&format!("Put back {}", it.title)).on(move |state| {
            state.close();
            put_back(state, id);
        });
        let brings = match it.brings.split_at_checked(3) {
            _ if it.brings.is_empty() => String::new(),
            Some((first, [_, ..])) => format!(" · With {} and more", first.join(", ")),
            _ => format!(" · With {}", list(&it.brings)),
        };
        line(&it.title, &(device::when(it.when) + &brings + kept), views![put_back])
    };
    let about = if restorable.is_empty() {
        "Nothing yet. Whatever you delete or reset is kept here."
    } else {
        "These are kept until storage runs short. If putting one back replaces something, that is kept here too."
    };
    sheet("Recently deleted", views![aside(about), div("lines", each(&restorable, item))])
}
