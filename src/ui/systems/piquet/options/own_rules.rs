//! The editors for the players' own modifiers and sequence cards.

use crate::rules::name::free_name;
use crate::rules::piquet::{ModifierSet, Options, OwnCard, OwnModifier};
use crate::ui::context::{Binding, OwnOptions, RowEditor};
use crate::ui::systems::house_rules::ItemFields;
use crate::ui::widgets::{BoundChoice, BoundName, Button, DoneButton, Hint, KeyedList, Look, Modal, TextField};
use leptos::prelude::*;

#[component]
pub(crate) fn OwnModifiersDialog() -> impl IntoView {
    let modifiers = OwnOptions::<Options>::from_context().list(|it| &mut it.own_modifiers);
    let add = move || {
        let name = free_name("New modifier", |name| modifiers.entries().iter().any(|(_, it)| *it.name == *name));
        modifiers.push(OwnModifier { name: name.into(), set: ModifierSet::Firepower, shift: -1 })
    };
    view! {
        <Modal title="Modifiers of your own" class="tall" foot=DoneButton>
            <Hint>
                "Each is a button on its test’s sheet, to tap when it applies. It shifts a die along the ladder."
            </Hint>
            <KeyedList each=move || modifiers.entries() key=|(id, _)| *id let:entry>
                <ModifierFields row=modifiers.row(entry) />
            </KeyedList>
            <Button on_press=add>"Add a modifier"</Button>
        </Modal>
    }
}

#[component]
fn ModifierFields(row: RowEditor<OwnModifier>) -> impl IntoView {
    let name = move || row.item.read().name.to_string();
    let value = move || i32::from(row.item.read().shift);
    let tests = || ModifierSet::OPEN.map(|(set, die)| (set, die.into())).into();
    let set_shift = move |shift: i32| row.change(|it| it.shift = shift as i8);
    view! {
        <ItemFields name label="Shift" value range=-4..=4 on_change=set_shift on_remove=move || row.remove()>
            <BoundName to=row.field(|it| &mut it.name) />
            <BoundChoice label="Test" look=Look::Dropdown options=tests to=row.field(|it| &mut it.set) />
        </ItemFields>
    }
}

#[component]
pub(crate) fn OwnCardsDialog() -> impl IntoView {
    let cards = OwnOptions::<Options>::from_context().list(|it| &mut it.own_sequence_cards);
    let add = move || {
        let name = free_name("New card", |name| cards.entries().iter().any(|(_, it)| *it.name == *name));
        cards.push(OwnCard { name: name.into(), text: String::new(), copies: 1 })
    };
    view! {
        <Modal title="Sequence cards of your own" class="tall" foot=DoneButton>
            <Hint>
                "Each goes into both sides’ decks. The app turns it and shows its text, and you carry it out."
            </Hint>
            <KeyedList each=move || cards.entries() key=|(id, _)| *id let:entry>
                <CardFields row=cards.row(entry) />
            </KeyedList>
            <Button on_press=add>"Add a card"</Button>
        </Modal>
    }
}

#[component]
fn CardFields(row: RowEditor<OwnCard>) -> impl IntoView {
    let name = move || row.item.read().name.to_string();
    let text = move || row.item.read().text.clone();
    let set_text = move |text: String| row.change(|it| it.text = text);
    let copies = move || i32::from(row.item.read().copies);
    let set_copies = move |copies: i32| row.change(|it| it.copies = copies as u8);
    view! {
        <ItemFields name value=copies on_change=set_copies on_remove=move || row.remove()>
            <div class="across stack">
                <BoundName to=row.field(|it| &mut it.name) />
                <TextField label="Effect" wraps=true limit=200 value=text on_change=set_text />
            </div>
        </ItemFields>
    }
}
