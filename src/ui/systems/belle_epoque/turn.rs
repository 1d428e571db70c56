//! The turn's chance card, and how near each side is to the end.

use super::use_battle;
use crate::rules::belle_epoque::{BelleEpoqueGame, CardTarget, Command, Losses};
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::side::Side;
use crate::rules::system::{self, Game};
use crate::rules::words::{capital, list};
use crate::ui::battle::{CommandButton, Corrections, Decisions, LatestNews, Standing};
use crate::ui::context::{Select, use_dialogs, use_game};
use crate::ui::widgets::{Button, Hint, Modal, PlayingCard, Show};
use leptos::prelude::*;

/// The bar fills toward a mark for exhausted, and is full when the side is broken.
pub(super) fn standing(game: &BelleEpoqueGame, side: Side) -> Standing {
    let Losses { base, lost } = game.losses(side);
    let fresh = Losses { base, lost: 0 };
    Standing {
        score: format!("lost {lost}/{base}"),
        is_minor: true,
        gauge: Some([lost, fresh.to_exhausted(), fresh.to_broken()]),
        detail: game.outlook(side),
    }
}

#[derive(Clone, PartialEq)]
struct TurnedCard {
    side: Side,
    corner: String,
    title: String,
    text: String,
}

fn turned_card(battle: &BelleEpoqueGame, can_play: bool) -> Option<TurnedCard> {
    let (card, turn) = battle.card()?;
    let touched: Vec<String> = turn.touched.iter().map(|&unit| battle.name(unit)).collect();
    // The reminder is there whether or not any troops are due, so it gives nothing away.
    let is_a_players_turn = can_play && battle.options.sides_and_table.solo != Some(turn.side);
    let has_reminder = is_a_players_turn && battle.has_hidden_troops(turn.side);
    let text = match card.touches {
        _ if !touched.is_empty() => format!("{} Affected: {}.", card.text, list(&touched)),
        CardTarget::Chosen | CardTarget::Rally if !battle.card_targets().is_empty() => {
            card.text + " Tap it on the board."
        }
        _ if has_reminder => {
            format!("{} {} player: tap the eye to bring troops on.", card.text, battle.names()[turn.side])
        }
        _ => card.text,
    };
    let state = if battle.is_exhausted(turn.side) { ", exhausted" } else { "" };
    Some(TurnedCard {
        side: turn.side,
        corner: format!("{}{state}", battle.status()),
        title: card.name.to_string(),
        text,
    })
}

#[component]
pub(crate) fn ChanceStrip() -> impl IntoView {
    let (dialogs, game, battle) = (use_dialogs(), use_game(), use_battle());
    let card = battle.select(move |battle| turned_card(battle, game.can_play));

    let can_draw = battle.select(|battle| battle.choices().contains(&Command::AgreeDraw));
    let face = move || {
        card.get().map(|TurnedCard { side, corner, title, text }| {
            view! {
                <span class=move || game.tinted("corner", side)>{corner}</span>
                <b>{title}</b>
                <span class="effect">{text}</span>
            }
        })
    };
    view! {
        <Show when=move || card.read().is_some()>
            <div class="chance" role="status">
                <Button class="playing-card" on_press=move || dialogs.open(ChanceCardDialog)>

                    {face}
                </Button>
                <Show when=move || can_draw.get()>
                    <CommandButton command=Command::AgreeDraw />
                </Show>
            </div>
        </Show>
    }
}

/// The card at full size, with all else that bears on the turn.
#[component]
fn ChanceCardDialog() -> impl IntoView {
    let (game, battle) = (use_game(), use_battle());
    let card = move || {
        let TurnedCard { side, corner, title, text } = turned_card(&battle.read(), game.can_play)?;
        let restriction = battle.read().restriction(side).map(|restriction| format!("Exhausted: {restriction}."));
        Some(view! {
            <div class=game.tinted("full-card", side)>
                <PlayingCard corner title text />
            </div>
            <Hint>{capital(&battle.read().cards_left(side))}" in this side’s deck. "{restriction}</Hint>
        })
    };
    view! {
        <Modal title="Chance card">

            {card} <Decisions commands=game.current.select(Game::choices) /> <LatestNews />
        </Modal>
    }
}

#[component]
pub(crate) fn TurnCorrections() -> impl IntoView {
    let endings = use_battle().select(|battle| {
        let exhausted = Side::ALL.into_iter().filter(|&side| battle.is_exhausted(side));
        exhausted.map(|side| Command::LiftExhaustion(side).into()).collect::<Vec<system::Command>>()
    });
    view! { <Corrections endings /> }
}
