//! A game's photos: their captions, their turns, and removing one and putting it back.

use super::editing::PassageEditor;
use super::{Figure, WriteUpContext};
use crate::report::{Block, Picture, photo_turns};
use crate::rules::journal::Moment;
use crate::rules::journal::write_up::{Passage, Photo, WriteUpEdit};
use crate::ui::context::{Select, latest_some, memo, use_session};
use crate::ui::widgets::{Button, Choice, DoneButton, Hint, KeyedList, Look, Modal, PhotoButton};
use leptos::prelude::*;

/// The turns that the open game has when this is first read.
pub(super) fn turns_for_photos() -> Memo<Vec<(Moment, String)>> {
    let session = use_session();
    memo(move |_| {
        session
            .with_untracked(|it| it.saved().map(|it| photo_turns(it.game(), &it.journal.whole())).unwrap_or_default())
    })
}

/// The turn that a photo is shown under. Its own may have been undone.
fn shown_under(turns: &[(Moment, String)], photo: &Photo) -> Option<(Moment, String)> {
    turns.iter().rfind(|(on, _)| *on <= photo.on).cloned()
}

#[component]
pub(crate) fn PhotosDialog() -> impl IntoView {
    let write_up = WriteUpContext::of_the_open_game();
    let turns = turns_for_photos();
    let kept = write_up.current.select(|it| it.kept_photos().copied().collect::<Vec<_>>());
    let row = move |photo: Photo| {
        let when = shown_under(&turns.read_untracked(), &photo).unwrap_or_default().1;
        let block = Block::Picture(Picture::of_photo(photo, &when));
        view! { <PassageEditor passage=Passage::Photo(photo.number) block write_up turns /> }
    };
    let foot = || (view! { <PhotoButton has_words=true /> }, DoneButton());
    view! {
        <Modal title="Photos" class="tall" foot>
            <div class="passages">
                <KeyedList each=move || kept.get().into_iter().rev() key=|photo| photo.number children=row />
                <RemovedPhotos write_up />
            </div>
        </Modal>
    }
}

#[component]
pub(super) fn PhotoFields(number: u32, write_up: WriteUpContext, turns: Memo<Vec<(Moment, String)>>) -> impl IntoView {
    let photo = latest_some(move || write_up.current.read().photos.iter().find(|it| it.number == number).copied())?;
    let set = move |photo: Photo| write_up.change(WriteUpEdit::SetPhoto(photo));
    Some(view! {
        <div class="row with-field">
            <Choice
                label="It goes with"
                look=Look::Dropdown
                options=move || turns.get()
                value=move || shown_under(&turns.read(), &photo.get()).unwrap_or_default().0
                on_change=move |on| set(Photo {
                    on,
                    ..photo.get_untracked()
                })
            />
            <Button
                class="danger"
                on_press=move || set(Photo {
                    is_removed: true,
                    ..photo.get_untracked()
                })
                label="Remove"
            />
        </div>
    })
}

#[component]
pub(super) fn RemovedPhotos(write_up: WriteUpContext) -> impl IntoView {
    let removed =
        write_up.current.select(|it| it.photos.iter().filter(|it| it.is_removed).copied().collect::<Vec<_>>());
    let row = move |photo: Photo| {
        let put_back = move || write_up.change(WriteUpEdit::SetPhoto(Photo { is_removed: false, ..photo }));
        view! {
            <div class="passage is-hidden">
                <Figure picture=Picture::of_photo(photo, "Removed") />
                <Button on_press=put_back label="Put back" />
            </div>
        }
    };
    view! {
        <Show when=move || !removed.read().is_empty()>
            <h3>"Removed photos"</h3>
            <Hint>"These are in no report or file. They are kept until storage runs short."</Hint>
            <KeyedList each=move || removed.get() key=|photo| photo.number children=row />
        </Show>
    }
}
