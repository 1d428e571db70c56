//! A test inside a game: whose it is, which units are in it, and what it costs.

use super::TestForm;
use super::odds::Odds;
use super::sheet::TestSheet;
use crate::rules::counters::CounterId;
use crate::rules::piquet::{Calculator, CombatTest, Combatant, Command, PiquetGame, Price, TestKind};
use crate::rules::set;
use crate::rules::side::Side;
use crate::ui::context::{Select, memo, use_counters, use_dialogs, use_game, use_session};
use crate::ui::systems::piquet::unit_base::UnitBase;
use crate::ui::systems::piquet::{PiquetContext, PiquetDialog, use_piquet};
use crate::ui::widgets::{Button, Glyph, Icon, Modal, Problem};
use leptos::prelude::*;

fn use_beads_only() -> Memo<bool> {
    use_session().select(|session| session.settings().beads_only)
}

fn fresh_test(kind: TestKind, side: Side, game: &PiquetGame, beads_only: bool) -> Calculator {
    if beads_only {
        Calculator::ready(CombatTest::new(kind, side), Some(game))
    } else {
        Calculator::new(kind, side, Some(game))
    }
}

#[component]
pub(crate) fn TestButton(kind: TestKind) -> impl IntoView {
    let (dialogs, PiquetContext { game, calculator, .. }, beads_only) = (use_dialogs(), use_piquet(), use_beads_only());
    let open = move || {
        calculator.set(game.with(|game| fresh_test(kind, game.usual_side_for(kind), game, beads_only.get())));
        dialogs.open(PiquetDialog::Calculator);
    };
    let (can_play, must_wait) = (use_game().can_play, game.select(move |game| game.must_wait(kind)));
    view! {
        <Button disabled=move || !can_play || must_wait.get() on_press=open>
            {kind.name()}
        </Button>
    }
}

/// A shot between two counters, with the range and the cover that the map gives.
#[component]
pub(crate) fn FireButton(firer: CounterId, target: CounterId) -> impl IntoView {
    let (dialogs, counters, PiquetContext { game, calculator, .. }) = (use_dialogs(), use_counters(), use_piquet());
    let suggestion = game.select(move |game| game.suggest(firer, target));
    let words = suggestion.select(|it| Some(it.as_ref()?.words.clone()));
    let disabled =
        game.select(move |game| game.must_wait(TestKind::Fire) || !suggestion.get().is_some_and(|it| it.is_in_range()));
    let open = move || {
        if let Some(shot) = game.with(|game| game.shot_between(firer, target)) {
            calculator.set(shot);
            dialogs.open(PiquetDialog::Calculator);
            counters.let_go();
        }
    };
    view! {
        <Show when=move || words.read().is_some()>
            <Button class="primary shot" disabled on_press=open>
                <b>"Fire"</b>
                <span>{words}</span>
            </Button>
        </Show>
    }
}

/// Offered where the map says otherwise than the sheet.
#[component]
fn MapSuggestion(form: TestForm) -> impl IntoView {
    let suggestion = use_piquet().game.select(move |game| {
        let test = form.test.read();
        game.suggestion(&test).filter(|suggestion| !suggestion.is_followed_by(&test))
    });
    move || {
        let suggestion = suggestion.get()?;
        let words = format!("From the map: {}", suggestion.words);
        Some(view! { <Button on_press=move || form.change(|test| suggestion.apply_to(test))>{words}</Button> })
    }
}

#[component]
pub(crate) fn CalculatorDialog() -> impl IntoView {
    let (session, dialogs, context, beads_only) = (use_session(), use_dialogs(), use_game(), use_beads_only());
    let PiquetContext { game, calculator, recent, .. } = use_piquet();
    let form = TestForm::new(calculator, game.select(|game| game.options.clone()), Some(game));
    let (test, kind, side) = (form.test, form.test.get_untracked().kind, form.test.select(|test| test.side));
    let is_picking = memo(move |_| calculator.read().picking.is_some());

    let start_again = move |side| calculator.set(game.with(|game| fresh_test(kind, side, game, beads_only.get())));
    let switch_beads_only = move || {
        let on = !beads_only.get();
        session.act(|session| session.set_beads_only(on));
        start_again(side.get());
    };
    // A challenge is of one unit by one side, so there is nothing to start again with.
    let tools = move || {
        (kind != TestKind::Challenge).then(|| {
            view! {
                <span class=move || context.tinted("whose", side.get())>
                    <Button
                        name=move || format!("{}: change the side", context.name(side.get()))
                        on_press=move || start_again(side.get().enemy())
                    >
                        <span>{move || context.name(side.get())}</span>
                        <Glyph icon=Icon::Swap />
                    </Button>
                </span>
                <Button class="chip" pressed=beads_only on_press=switch_beads_only>
                    "Beads only"
                </Button>
            }
        })
    };

    let forbidden = game.select(move |game| game.forbids(&test.read()));
    let label = game.select(move |game| match game.price(&test.read()) {
        Price::FREE => "Roll",
        Price { ip: 0, .. } => "Roll (1 AMP)",
        Price { .. } => "Roll (1 IP)",
    });
    let roll = move || {
        let test = test.get();
        for (side, unit) in
            test.roles().iter().filter_map(|&role| Some((test.side_of(role), test.combatant(role).unit?)))
        {
            set::add(&mut recent.write(), (side, unit));
        }
        dialogs.send_and_close(Command::RollTest(test.into()));
    };
    let foot = move || {
        view! {
            <Show when=move || !is_picking.get()>
                <Odds form forbidden />
                <Button class="primary" disabled=move || forbidden.get().is_some() on_press=roll>
                    {label}
                </Button>
            </Show>
        }
    };
    view! {
        <Modal title=kind.name() class="whole-screen calculator" tools foot>
            <Show
                when=move || is_picking.get()
                fallback=move || {
                    view! {
                        <TestSheet form />
                        <MapSuggestion form />
                    }
                }
            >
                <UnitPicker />
            </Show>
        </Modal>
    }
}

/// A unit is picked by what is written on its base.
#[component]
fn UnitPicker() -> impl IntoView {
    let (context, PiquetContext { game, calculator, recent, .. }) = (use_game(), use_piquet());
    move || {
        let (now, current) = (calculator.get(), game.read());
        let role = now.picking?;
        if let Some(reason) = current.rules_out(&now.test) {
            return Some(view! { <Problem cause=reason.name() /> }.into_any());
        }
        let side = now.test.side_of(role);
        let candidate = |unit: Combatant| {
            let name = unit.unit.map(|id| current.armies[side].unit_name(id)).unwrap_or_default();
            let pick = move || game.with(|game| calculator.write().pick(unit, game));
            view! {
                <Button class=if now.suits(unit) { "base" } else { "base unfit" } on_press=pick>
                    <UnitBase name unit />
                </Button>
            }
        };
        let (units, heading) = (now.candidates_by_use(&current, &recent.read()), now.test.role_name(role));
        let picker = view! {
            <h3 class=context.tinted("", side)>{format!("{heading}: which {} unit?", context.name(side))}</h3>
            <div class=context.tinted("bases", side)>{units.into_iter().map(candidate).collect_view()}</div>
            <Button on_press=move || {
                game.with(|game| calculator.write().skip_picking(game))
            }>"Describe a unit instead"</Button>
        };
        Some(picker.into_any())
    }
}
