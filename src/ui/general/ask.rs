//! Putting a yes-or-no question to the general.

use leptos::prelude::*;

use crate::rules::general::GeneralEvent;
use crate::rules::general::{GeneralCommand, QUESTION_LIMIT, Stance};
use crate::rules::journal::Event;
use crate::session::Session;
use crate::ui::context::use_session;
use crate::ui::widgets::{Button, DoneButton, Hint, Modal, TextField};

#[component]
pub(super) fn AskDialog() -> impl IntoView {
    let (session, question, answer) = (use_session(), RwSignal::new(String::new()), RwSignal::new(None));
    let button = move |stance: Stance, label: &'static str| {
        let ask = move || {
            let is_asked = session.act(|session| session.send(GeneralCommand::Ask(question.get_untracked(), stance)));
            answer.set(session.with_untracked(latest_answer).filter(|_| is_asked));
        };
        view! { <Button on_press=ask label /> }
    };
    let retype = move |typed: String| {
        question.set(typed);
        answer.set(None);
    };
    view! {
        <Modal title="Ask the general" foot=DoneButton>
            <TextField
                label="Question, if you want it in the journal"
                value=question
                on_change=retype
                limit=QUESTION_LIMIT
                placeholder="Do the hussars pursue?"
                wraps=true
            />
            <Hint>"Ask anything that has a yes or a no. What would a yes be, for him?"</Hint>
            <div class="row even">
                {button(Stance::Bold, "Bold")} {button(Stance::Neither, "Neither")} {button(Stance::Careful, "Careful")}
            </div>
            <p class="answer" role="status">
                {move || answer.get().map(|is_yes| if is_yes { "Yes." } else { "No." })}
            </p>
        </Modal>
    }
}

fn latest_answer(session: &Session) -> Option<bool> {
    session.saved()?.latest_page()?.events().find_map(|event| match event {
        Event::General(GeneralEvent::Answered { is_yes, .. }) => Some(*is_yes),
        _ => None,
    })
}
