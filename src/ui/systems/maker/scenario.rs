//! What a maker has rolled, its questions, and its parts to lock or roll again.

use super::use_battle;
use crate::rules::maker::script::Question;
use crate::rules::maker::{MakerGame, Options, Part, Told, ToldKind};
use crate::rules::scenario::ListedUnit;
use crate::rules::scenario::{Lockable, Scenario};
use crate::rules::side::Side;
use crate::rules::system::{Belonging, Command};
use crate::rules::words::joined;
use crate::rules::words::{capital, count};
use crate::ui::battle::Covered;
use crate::ui::context::GameContext;
use crate::ui::context::{Binding, OwnOptions, Select, use_game, use_session};
use crate::ui::route::{MakerTab, Route};
use crate::ui::systems::editing::{EditingHint, PartRow};
use crate::ui::widgets::{ActionRow, Choice, Hint, ItemRow, KeyedList, LinkButton, Look, Panel, Show};
use leptos::prelude::*;

/// The most answers that stand side by side.
const MOST_CHIPS: usize = 3;

#[component]
pub(super) fn SetUp() -> impl IntoView {
    let (session, game, battle) = (use_session(), use_game(), use_battle());
    let options = OwnOptions::<Options>::from_context().current;
    let roll = move |options: Options| session.send(Command::Roll(Box::new(options.into())));
    view! {
        <ScenarioText battle />
        <Show when=move || game.can_play && !options.read().script().questions.is_empty()>
            <Panel title="Roll it another way">
                <Questions options on_answer=roll />
            </Panel>
        </Show>
        <MakerFromElsewhere />
    }
}

/// What one line of a maker came to, in words.
#[derive(Clone, PartialEq)]
pub(super) struct Paragraph {
    pub(super) kind: ToldKind,
    pub(super) side: Option<Side>,
    pub(super) heading: String,
    pub(super) text: String,
}

impl Paragraph {
    /// One for each of these results that passes a test, and is no secret.
    pub(super) fn all(game: &MakerGame, results: &[Told], test: &dyn Fn(&Told) -> bool) -> Vec<Paragraph> {
        let names = game.names();
        let paragraph = |told: &Told| Paragraph {
            kind: told.kind,
            side: told.side,
            heading: told.heading(names),
            text: told.text(names),
        };
        results.iter().filter(|told| game.is_open(told) && test(told)).map(paragraph).collect()
    }
}

#[component]
pub(super) fn ToldText(paragraphs: Memo<Vec<Paragraph>>) -> impl IntoView {
    let paragraph = |Paragraph { kind, heading, text, .. }| {
        view! {
            <p class="told" class:briefing=kind == ToldKind::Briefing>
                {(!heading.is_empty()).then(|| view! { <b>{heading}": "</b> })}
                {text}
            </p>
        }
    };
    move || paragraphs.get().into_iter().map(paragraph).collect_view()
}

/// The briefing, all else that the set-up told, and how the battle is won.
#[component]
pub(super) fn ScenarioText(battle: Memo<MakerGame>) -> impl IntoView {
    let told = move |is_briefing: bool| {
        let is_wanted = move |told: &Told| (told.kind == ToldKind::Briefing) == is_briefing;
        view! { <ToldText paragraphs=battle.select(move |game| Paragraph::all(game, &game.scenario, &is_wanted)) /> }
    };
    let caveat = battle.select(MakerGame::caveat);
    let armies = battle.select(|battle| {
        let sides = Side::ALL.into_iter().filter(|&side| !battle.battle.forces[side].units.is_empty());
        sides.map(|side| (battle.army_title(side), battle.make_up(side))).collect::<Vec<_>>()
    });
    let victory = battle.select(|battle| {
        let length = battle.last_turn().map(|turns| format!("It lasts {}.", count(turns.into(), "turn")));
        let rules = battle.script().victory_rules().into_iter().skip(length.is_some().into());
        length.into_iter().chain(rules).collect::<Vec<_>>().join(" ")
    });
    view! {
        <Panel title="The scenario">
            {move || caveat.get().map(|caveat| view! { <p class="notice">{caveat}</p> })} {told(true)}
            {move || armies.get().into_iter().map(|(name, detail)| view! { <ItemRow name detail /> }).collect_view()}
            {told(false)} <Secrets battle /> <Hint>{victory}</Hint>
        </Panel>
    }
}

#[component]
pub(super) fn Questions(
    options: Memo<Options>,
    on_answer: impl Fn(Options) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let questions = options.select(|options| options.script().questions.raw.clone());
    let choice = move |question: Question| {
        let look = if question.answers.len() > MOST_CHIPS { Look::Dropdown } else { Look::Chips };
        let question = StoredValue::new(question);
        let answer = move |place: usize| {
            let mut options = options.get_untracked();
            options.set_answer(&question.read_value(), place);
            on_answer(options);
        };
        view! {
            <Choice
                label=capital(&question.read_value().name)
                look
                options=move || question.read_value().answers.iter().map(|it| capital(it)).enumerate().collect()
                value=move || options.read().answer(&question.read_value())
                on_change=answer
            />
        }
    };
    move || questions.get().into_iter().map(choice).collect_view()
}

#[component]
pub(super) fn MakerOptions() -> impl IntoView {
    let (session, options) = (use_session(), OwnOptions::<Options>::from_context());
    let id = options.current.select(|options| options.maker.id);
    let is_own = session.select(move |session| session.own_maker(id.get()).is_some());
    view! {
        <Panel title=move || options.current.read().maker.name.to_string()>
            <Questions options=options.current on_answer=move |answered| options.save(answered) />
            <ItemRow name="" detail="A maker’s house rules are its text. One collection serves all of your makers.">
                <Show when=move || is_own.get()>
                    <LinkButton to=Route::Maker(id.get(), MakerTab::Workshop) label="Edit the maker" />
                </Show>
            </ItemRow>
        </Panel>
    }
}

/// A maker that came with a game can be made the player's own.
#[component]
pub(super) fn MakerFromElsewhere() -> impl IntoView {
    let session = use_session();
    let maker = session.select(|session| session.maker_from_elsewhere().cloned());
    move || {
        maker.get().map(|maker| {
            let detail = format!("This was rolled by “{}”, which is not among your makers.", maker.name);
            let keep = move || _ = session.act(|session| session.receive(Belonging::Maker(maker.clone())));
            view! { <ActionRow detail label="Add the maker" on_press=keep /> }
        })
    }
}

#[component]
pub(super) fn ScenarioEditor() -> impl IntoView {
    let battle = use_battle();
    let parts = battle.select(MakerGame::parts);
    let row = move |part: Part| {
        let detail = battle.select(move |battle| match part {
            Part::Scenario if battle.has_locks() && !battle.is_locked(part) => {
                "Its mission and attacker stay, if they shaped a part that is locked".into()
            }
            Part::Scenario => "Such as the mission, the weather and the attacker".into(),
            Part::Table => format!(
                "{} and {}",
                count(battle.battle.ground().pieces.len(), "piece"),
                count(battle.battle.ground().objectives.len(), "objective")
            ),
            Part::Force(side) => capital(&battle.make_up(side)),
        });
        view! { <PartRow game=battle part=move || part detail /> }
    };
    view! {
        <Panel title="The parts">
            <KeyedList each=move || parts.get() key=|part| *part children=row />
            <EditingHint hint="Drag a piece on the map to move it." />
        </Panel>
        <ScenarioText battle />
    }
}

/// What the maker has told each side in secret, under that side's cover.
#[component]
pub(super) fn Secrets(battle: Memo<MakerGame>) -> impl IntoView {
    // The workshop tries a maker with no game on the screen, and so with no covers.
    use_context::<GameContext>()?;
    let of_side = move |side: Side| {
        let secrets =
            battle.select(move |game| game.own_secrets(side).into_iter().flat_map(|it| it.units).collect::<Vec<_>>());
        let line = |it: ListedUnit| view! { <p class="told">{joined(&[&it.name, &it.note], ": ")}</p> };
        view! {
            <Covered side noun="secrets">
                {move || secrets.get().into_iter().map(line).collect_view()}
                <Show when=move || secrets.read().is_empty()>
                    <Hint>"There is nothing for this side now."</Hint>
                </Show>
            </Covered>
        }
    };
    let keeps_secrets = battle.select(|game| game.keeps_secrets());
    Some(view! { <Show when=move || keeps_secrets.get()>{Side::ALL.map(of_side)}</Show> })
}
