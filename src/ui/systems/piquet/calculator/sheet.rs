//! A test on one screen, laid out like the author's sheet.

use super::TestForm;
use super::units::Party;
use crate::rules::piquet::{Adjustment, Cell, CombatTest, OfficerId, Options, OwnShift, SHIFTS, TestKind};
use crate::rules::set::include;
use crate::rules::words::{capital, signed};
use crate::ui::context::Select;
use crate::ui::widgets::{Button, Choice, KeyedList, Look, Show, Stepper};
use leptos::prelude::*;

#[component]
pub(super) fn TestSheet(form: TestForm) -> impl IntoView {
    let TestForm { test, options, game, .. } = form;
    let rows = test.select(move |test| {
        let options = options.read();
        test.leadership_rows(&options)
            .into_iter()
            .filter(|_| game.is_none())
            .chain(test.sheet(&options))
            .collect::<Vec<_>>()
    });
    let row = move |index: usize| {
        let name = move || rows.read().get(index).map_or("", |row| row.name);
        let cell = move |(column, shift): (usize, i8)| {
            view! { <SheetCell form cell=rows.select(move |rows| rows.get(index)?.cells[column]) shift /> }
        };
        view! {
            <div class="sheet-row" role="group" aria-label=name>
                <span class="caption">{name}</span>
                {SHIFTS.into_iter().enumerate().map(cell).collect_view()}
            </div>
        }
    };
    let others = test.select(move |test| {
        let options = options.read();
        test.other_cells(&options)
            .into_iter()
            .chain(test.side_cell(&options).filter(|_| game.is_none()))
            .collect::<Vec<_>>()
    });
    let other = move |Cell { modifier, .. }| {
        view! {
            <SheetCell
                form
                cell=others.select(move |cells| cells.iter().find(|cell| cell.modifier == modifier).copied())
                shift=0
            />
        }
    };
    let roles = test.select(CombatTest::roles);
    let heading = |shift: i8| view! { <span>{if shift == 0 { "0".into() } else { signed(shift.into()) }}</span> };
    view! {
        <div class="parties">
            <KeyedList each=move || roles.get().iter().copied() key=|role| *role let:role>
                <Party form role />
            </KeyedList>
        </div>
        <OfficerAndLosses form />
        <div class="test-sheet">
            <Show when=move || !rows.read().is_empty()>
                <div class="sheet-row shifts" aria-hidden="true">
                    <span></span>
                    {SHIFTS.map(heading)}
                </div>
            </Show>
            <KeyedList each=move || 0..rows.read().len() key=|index| *index children=row />
            <div class="sheet-row others">
                <KeyedList each=move || others.get() key=|cell| cell.modifier children=other />
                <OwnModifiers form />
            </div>
        </div>
    }
}

/// It shows its own shift only where that is not its column's.
#[component]
fn SheetCell(form: TestForm, cell: Memo<Option<Cell>>, shift: i8) -> impl IntoView {
    let read = move |part: fn(Cell, &Options) -> String| {
        move || cell.get().map(|cell| part(cell, &form.options.read())).unwrap_or_default()
    };
    let own_shift = move || {
        cell.get().filter(|cell| cell.shift != shift).map(|cell| view! { <small>{signed(cell.shift.into())}</small> })
    };
    let class = move || match cell.get().map(|cell| cell.adjustment) {
        Some(
            Adjustment::CombatBead(_, bead) | Adjustment::DefenceBead(_, bead) | Adjustment::LeadershipBead(_, bead),
        ) => {
            format!("cell {bead}")
        }
        _ => "cell".into(),
    };
    view! {
        <Show when=move || cell.get().is_some() fallback=|| view! { <span class="blank"></span> }>
            <button
                type="button"
                class=class
                aria-label=read(|cell, options| capital(&cell.modifier.describe(options)))
                aria-pressed=read(|cell, _| cell.is_on.to_string())
                on:click=move |_| cell.get().map_or((), |cell| form.change(|test| test.adjust(cell.adjustment)))
            >
                {read(|cell, options| cell.modifier.label(options))}
                {own_shift}
            </button>
        </Show>
    }
}

#[component]
fn OwnModifiers(form: TestForm) -> impl IntoView {
    let TestForm { test, options, .. } = form;
    let offered = test.select(move |test| test.own_shifts_on_offer(&options.read()));
    let button = move |own: OwnShift| {
        let whose = test.with_untracked(|it| (it.kind == TestKind::Melee).then(|| it.role_name(own.role)));
        let label = whose.map_or(own.name.to_string(), |whose| format!("{whose}: {}", own.name));
        let (shift, own) = (signed(own.shift.into()), StoredValue::new(own));
        let is_on = test.select(move |test| test.own_shifts.contains(&own.read_value()));
        let toggle = move || {
            let to = !is_on.get_untracked();
            form.change(|test| include(&mut test.own_shifts, own.get_value(), to))
        };
        view! {
            <Button class="cell" pressed=is_on on_press=toggle>
                {label}
                <small>{shift}</small>
            </Button>
        }
    };
    move || offered.get().into_iter().map(button).collect_view()
}

/// What a rally, a challenge or an officer's check asks besides.
#[component]
fn OfficerAndLosses(form: TestForm) -> impl IntoView {
    let TestForm { calculator, test, game, .. } = form;
    let officers = move || match game.map(|game| game.read()) {
        Some(game) => {
            let side = test.read().side;
            game.armies[side].officer_ids().into_iter().map(|id| (id, game.officer_name(side, id))).collect()
        }
        None => vec![(OfficerId::FIRST, "A group’s".into()), (OfficerId::Chief, "The commander-in-chief".into())],
    };
    let choose = move |id| calculator.write().choose_officer(id, game.map(|game| game.get()).as_ref());
    // In a game, a challenge is for the losses of the shot that it follows.
    let asks_losses =
        move || test.with(|test| test.reads_inflicted() && (game.is_none() || test.kind != TestKind::Challenge));
    // With no game, a rally's officer is only his bead.
    let asks_officer =
        move || test.with(|test| test.reads_officer() && (game.is_some() || test.kind != TestKind::Rally));
    view! {
        <Show when=asks_officer>
            <Choice
                label="Officer"
                look=Look::Dropdown
                options=officers
                value=move || test.read().officer
                on_change=choose
            />
        </Show>
        <Show when=asks_losses>
            <Stepper
                label="UI lost in this attack"
                value=move || i32::from(test.read().inflicted)
                range=0..=4
                on_change=move |ui: i32| form.change(|test| test.inflicted = ui as u8)
            />
        </Show>
    }
}
