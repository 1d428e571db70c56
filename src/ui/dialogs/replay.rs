//! The game so far, one turn at a time.

use crate::map::Map;
use crate::report::Picture;
use crate::report::Replay;
use crate::rules::journal::write_up::Photo;
use crate::ui::context::{Select, memo, use_map_view, use_session};
use crate::ui::report::Figure;
use crate::ui::widgets::{Button, Hint, Modal};
use leptos::prelude::*;

#[component]
pub(crate) fn ReplayDialog() -> impl IntoView {
    let (game, journal, write_up) = use_session()
        .with_untracked(|it| it.saved().map(|it| (it.game().clone(), it.journal.whole(), it.write_up.clone())))?;
    let (step, facing) = (RwSignal::new(0), use_map_view().facing);
    let replay = memo(move |_| Replay::at(step.get(), &game, &journal, &write_up, facing.get()));
    let foot = move || {
        view! {
            <Button
                repeats=true
                disabled=replay.select(|it| it.step == 0)
                on_press=move || step.update(|it| *it = it.saturating_sub(1))
                label="Earlier"
            />
            <Button
                class="primary"
                repeats=true
                disabled=replay.select(|it| it.step + 1 >= it.steps)
                on_press=move || step.set(replay.with(|it| it.step + 1))
                label="Later"
            />
        }
    };
    let words = move || {
        let Replay { title, paragraphs, note, photos, is_quiet, .. } = &*replay.read();
        let figure = |(photo, caption): &(Photo, String)| {
            view! {
                <Figure picture=Picture {
                    caption: caption.clone(),
                    ..Picture::of_photo(*photo, title)
                } />
            }
        };
        view! {
            {paragraphs.iter().map(|words| view! { <p>{words.clone()}</p> }).collect_view()}
            {(!note.is_empty()).then(|| view! { <blockquote dir="auto">{note.clone()}</blockquote> })}
            {photos.iter().map(figure).collect_view()}
            {is_quiet.then(|| view! { <Hint>"A quiet turn."</Hint> })}
        }
    };
    Some(view! {
        <Modal title=replay.select(|it| it.title.clone()) class="whole-screen" foot>
            <div class="replay">
                <div
                    class="sheet"
                    inner_html=replay.select(|it| it.map.as_ref().map(Map::svg).unwrap_or_default())
                ></div>
                <div class="turn-told" role="status">
                    {words}
                </div>
            </div>
        </Modal>
    })
}
