//! What the players of a Piquet game can do.

use super::army::{Condition, Formation, Health, OfficerId};
use super::cards::{AcadCardId, Card, Function};
use super::combat::CombatTest;
use super::setup::{Edit, Part};
use super::table::Zone;
use super::turn::{AwaitedChoice, Initiative};
use super::{Options, Phase, PiquetGame};
use crate::rules::battle::{Battle, Ending, Outcome, UnitId};
use crate::rules::dice::{Stage, Umpire};
use crate::rules::error::{CommandResult, refusal, require};
use crate::rules::general::Conditions;
use crate::rules::journal::PageKind;
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::side::Side;
use crate::rules::words::signed;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command {
    /// On to whatever comes next.
    Advance,
    /// For a hand that cannot reach its count.
    ExtraCard(Side),
    Claim(Zone),
    /// A group deploys, or re-deploys.
    Deploy {
        group: usize,
        zone: Zone,
    },
    PlayCard {
        side: Side,
        card: AcadCardId,
    },
    GoFirst(Side),
    SpendIp,
    /// Gives up the rest of the initiative.
    Pass,
    NameCard(Card),
    ArriveBy(Zone),
    RollTest(Box<CombatTest>),
    /// The test that is owed, for players who have settled it on the table.
    SkipTest,
    /// The enemy general's test was made on the table, with no sheet in the app.
    SettleIntent,
    /// The table does not allow the enemy general's test.
    DeclineIntent,
    /// Disorder rallied, on a Leadership card.
    Steady {
        unit: UnitId,
    },
    Form {
        unit: UnitId,
        formation: Formation,
    },
    /// A leader joins a unit, or leaves it.
    Attach {
        unit: UnitId,
        led: bool,
    },
    /// A deck of the players' own has run out.
    EndTurn,
    Stop,
    AdjustIp {
        side: Side,
        change: i8,
    },
    SetCondition {
        unit: UnitId,
        condition: Condition,
    },
    SetHealth {
        side: Side,
        officer: OfficerId,
        health: Health,
    },
    /// Whether the players use sequence decks of their own.
    OwnCards {
        own: bool,
    },
    /// Whether they read their units from the table, and not from the rosters.
    BeadsOnly {
        on: bool,
    },
    Edit(Edit),
}

impl Playable for PiquetGame {
    type Options = Options;
    type Command = Command;

    fn roll(options: Options, umpire: &mut Umpire) -> CommandResult<PiquetGame> {
        PiquetGame::roll_new(options, umpire)
    }

    fn roll_again(&self, options: Options, umpire: &mut Umpire) -> CommandResult<PiquetGame> {
        self.roll_unlocked(options, umpire)
    }

    fn set_options(&mut self, options: Options, umpire: &mut Umpire) -> CommandResult {
        self.change_options(options, umpire)
    }

    fn raise(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        self.locked.retain(|part| ![Part::Army(side), Part::Deal].contains(part));
        self.edit(&Edit::Reroll(Part::Army(side)), umpire)
    }

    /// The secrets are the hands, the sequence decks and, by a house rule, the banks. A secret bank is given as 1, which
    /// says only that it is not empty.
    fn known_to(&self, side: Option<Side>) -> PiquetGame {
        let mut battle = self.battle.open_to_both();
        for owner in Side::ALL.into_iter().filter(|&owner| Some(owner) != side && self.hides_bank(owner)) {
            battle.points[owner] = 1;
        }
        PiquetGame {
            options: self.options.clone(),
            battle,
            table_dice: self.table_dice.clone(),
            armies: self.armies.clone(),
            deal: if self.keeps_secrets() { self.deal.known_to(side) } else { self.deal.clone() },
            locked: self.locked.clone(),
            phase: self.phase.clone(),
            claimed: self.claimed.clone(),
            state: if self.keeps_secrets() { self.state.open_to_both() } else { self.state.clone() },
            raised_from: self.raised_from.clone(),
            is_table_edited: self.is_table_edited,
        }
    }

    fn describe(&self, command: &Command) -> String {
        let names = self.names();
        let whose = |id: UnitId| format!("{} {}", names[id.side()], self.unit_name(id));
        match *command {
            Command::Advance => self.describe_next(),
            Command::ExtraCard(side) => format!("Extra card for the {} hand", names[side]),
            Command::Claim(zone) if matches!(self.phase, Phase::Claiming { side, .. } if zone.needs_cover_for(side)) => {
                format!("Claim {zone}, in or behind class III")
            }
            Command::Claim(zone) => format!("Claim {zone}"),
            Command::Deploy { group, zone } => {
                let verb = if matches!(self.phase, Phase::Deploying { .. }) { "Deploy" } else { "Re-deploy" };
                format!(
                    "{verb} {} in {zone}",
                    self.deployer().map_or(String::new(), |side| self.group_name(side, group))
                )
            }
            Command::PlayCard { side, .. } => {
                format!("Play {}", self.is_asked_for(side).map_or("a card".into(), Function::name))
            }
            Command::GoFirst(side) => format!("{} side goes first", names[side]),
            Command::SpendIp => "Spend 1 IP".into(),
            Command::Pass => "Give up the initiative".into(),
            Command::NameCard(card) => self.options.card_name(card),
            Command::ArriveBy(zone) if self.zones_with_road_at_edge().contains(&zone) => {
                format!("Arrive by the road in {zone}")
            }
            Command::ArriveBy(zone) => format!("Arrive by {zone}"),
            Command::RollTest(ref test) => self.test_title(test),
            Command::SkipTest => self.skip_title(),
            Command::SettleIntent => "Done, on the table".into(),
            Command::DeclineIntent => "They cannot".into(),
            Command::Steady { unit } => format!("Rally {} from disorder", self.unit_name(unit)),
            Command::Form { unit, formation } => format!("{}: {formation}", whose(unit)),
            Command::Attach { unit, led: true } => format!("Attach a leader to {}", whose(unit)),
            Command::Attach { unit, led: false } => format!("Detach the leader from {}", whose(unit)),
            Command::EndTurn => "End the turn".into(),
            Command::Stop => "Stop the game here".into(),
            Command::AdjustIp { side, change } => format!("{} IP {}", names[side], signed(change.into())),
            Command::SetCondition { unit, .. } => format!("Correct {}", whose(unit)),
            Command::SetHealth { side, officer, health } => {
                format!("{} {} is {health}", names[side], self.officer_name(side, officer))
            }
            Command::OwnCards { own } => format!("Switch the decks {}", if own { "off" } else { "on" }),
            Command::BeadsOnly { on } => format!("Switch beads only {}", if on { "on" } else { "off" }),
            Command::Edit(ref edit) => self.describe_edit(edit),
        }
    }

    fn page_kind(&self, command: &Command) -> PageKind {
        match command {
            Command::AdjustIp { .. }
            | Command::SetCondition { .. }
            | Command::SetHealth { .. }
            | Command::OwnCards { .. }
            | Command::BeadsOnly { .. }
            | Command::Edit(_) => PageKind::Edited,
            Command::RollTest(test) if !self.corrections_in(test).is_empty() => PageKind::Edited,
            _ => PageKind::Played,
        }
    }

    fn apply(&mut self, command: &Command, umpire: &mut Umpire) -> CommandResult {
        let is_about_a_test = matches!(
            command,
            Command::RollTest(_) | Command::SkipTest | Command::SettleIntent | Command::DeclineIntent
        );
        if self.page_kind(command) == PageKind::Played && !is_about_a_test {
            self.let_the_moment_pass();
        }
        self.carry_out(command, umpire)?;
        self.drop_impossible_tests();
        Ok(())
    }

    fn next(&self) -> Option<Command> {
        match self.phase {
            _ if self.is_over() => None,
            Phase::Playing if self.state.awaited.is_some() || !self.checks_to_choose_from().is_empty() => None,
            Phase::Playing => Some(match (self.owed_test(), self.intent()) {
                (Some(test), _) => Command::RollTest(test.into()),
                (None, Some(intent)) if self.can_roll(intent) => Command::RollTest(intent.test.clone().into()),
                (None, Some(_)) => Command::SettleIntent,
                (None, None) => Command::Advance,
            }),
            Phase::Claiming { side, .. } => {
                let easiest = self.claimable(side).into_iter().min_by_key(|zone| zone.needs_cover_for(side));
                Some(easiest.map_or(Command::Advance, Command::Claim))
            }
            Phase::Deploying { side, .. } if self.options.sides_and_table.solo != Some(side) => {
                let crowd =
                    |zone: &Zone| self.armies[side].groups.iter().filter(|group| group.zone() == Some(*zone)).count();
                Some(Command::Deploy {
                    group: *self.undeployed(side).first()?,
                    zone: self.zones(side).into_iter().min_by_key(crowd)?,
                })
            }
            _ => Some(Command::Advance),
        }
    }

    fn choices(&self) -> Vec<Command> {
        match (&self.phase, self.state.awaited) {
            _ if self.is_over() => Vec::new(),
            (Phase::Dealt, _) => Side::ALL
                .into_iter()
                .filter(|&side| self.is_short(side) && self.deal.has_spare(&self.options.acad_deck()))
                .map(Command::ExtraCard)
                .collect(),
            (Phase::Claiming { side, .. }, _) => {
                self.claimable(*side).into_iter().map(Command::Claim).chain([Command::Advance]).collect()
            }
            (Phase::Playing, Some(AwaitedChoice::First { .. })) => Side::ALL.map(Command::GoFirst).into(),
            (Phase::Playing, Some(AwaitedChoice::Wild(_))) => {
                self.nameable_cards().into_iter().map(Command::NameCard).collect()
            }
            (Phase::Playing, Some(AwaitedChoice::Arrival(side, _))) => {
                self.arrival_zones(side).into_iter().map(Command::ArriveBy).collect()
            }
            (Phase::Playing, None) => {
                let checks = self.checks_to_choose_from().into_iter().map(|check| Command::RollTest(check.into()));
                let steady = self.units_to_steady().into_iter().map(|unit| Command::Steady { unit });
                checks.chain(self.owed_test().map(|_| Command::SkipTest)).chain(steady).collect()
            }
            _ => Vec::new(),
        }
    }

    fn play_solo_side(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        self.make_solo_choices(solo, umpire)
    }

    fn solo_notes(&self, _: Side) -> Vec<String> {
        let is_marching = self.battle.general.as_ref().is_some_and(|general| general.has_moves_due());
        is_marching.then(|| "Each unit marches in the formation that it has.".into()).into_iter().collect()
    }

    fn conditions(&self, _: &Battle, side: Side) -> Conditions {
        self.conditions_for(side)
    }
}

impl PiquetGame {
    fn carry_out(&mut self, command: &Command, umpire: &mut Umpire) -> CommandResult {
        if self.in_play().is_none() {
            umpire.at_stage(Stage::SetUp);
        }
        let free = self.in_play().is_some_and(|play| play.awaited.is_none());
        match *command {
            Command::Advance => self.advance(umpire),
            Command::ExtraCard(side) => {
                require(self.choices().contains(command), "An extra card is only for a hand that is short.")?;
                self.deal.draw_extra(side, &self.options.acad_deck(), umpire)
            }
            Command::Claim(zone) => self.claim(zone, umpire),
            Command::Deploy { group, zone } => self.deploy(group, zone, umpire),
            Command::PlayCard { side, card: id } => self.play_set_up_card(side, id, umpire),
            Command::GoFirst(side) => self.go_first(side),
            Command::SpendIp | Command::Pass => {
                let play = self.play_mut()?;
                require(
                    free && play.active().is_some_and(|initiative| initiative.ip > 0),
                    "There is no IP to spend now.",
                )?;
                play.spend(if *command == Command::Pass { u8::MAX } else { 1 });
                Ok(())
            }
            Command::NameCard(card) => self.name_card(card, umpire),
            Command::ArriveBy(zone) => self.name_arrival_zone(zone, umpire),
            Command::RollTest(ref test) => self.roll_test(test, umpire),
            Command::SkipTest => self.skip_test(umpire),
            Command::SettleIntent => self.settle_intent(umpire),
            Command::DeclineIntent => self.decline_intent(umpire),
            Command::Steady { unit } => {
                require(self.choices().contains(command), "Disorder is rallied on a Leadership card.")?;
                self.steady(unit, umpire)
            }
            Command::Form { unit, formation } => {
                self.roster_line_mut(unit).map(|line| line.formation = Some(formation))
            }
            Command::Attach { unit, led } => self.attach(unit, led),
            Command::EndTurn => {
                require(free && self.options.own_cards, "A turn ends on a tied roll or an empty deck.")?;
                self.end_turn("an empty deck", umpire)
            }
            Command::Stop => {
                self.play_mut()?;
                self.end(Outcome { winner: None, ending: Ending::Agreed }, umpire);
                Ok(())
            }
            Command::AdjustIp { side, change } => self.adjust_ip(side, change),
            Command::SetCondition { unit, condition } => {
                self.mark_condition(unit, condition, umpire)?;
                self.after_marking(unit, umpire);
                Ok(())
            }
            Command::SetHealth { side, officer, health } => self.set_health(side, officer, health),
            Command::OwnCards { own } => self.use_own_cards(own),
            Command::BeadsOnly { on } => {
                require(!self.is_over(), "The game is over.")?;
                self.options.beads_only = on;
                Ok(())
            }
            // The app rolls for the officers even with no roster, so their beads can be made to match the table's.
            Command::Edit(ref edit @ Edit::ChooseLeadership { .. }) if !self.is_over() => self.edit(edit, umpire),
            Command::Edit(ref edit) => {
                require(self.is_untouched(), "Set-up has begun, so the scenario is settled.")?;
                self.edit(edit, umpire)
            }
        }
    }

    /// The side that is deploying or re-deploying.
    pub(crate) fn deployer(&self) -> Option<Side> {
        match &self.phase {
            Phase::Deploying { side, .. } => Some(*side),
            Phase::Redeploying(queue) => queue.first().copied(),
            _ => None,
        }
    }

    /// The zones that a tap on the map can now choose.
    pub(crate) fn zones_on_offer(&self) -> Vec<Zone> {
        match (&self.phase, self.awaited_choice(), self.deployer()) {
            (Phase::Claiming { side, .. }, ..) => self.claimable(*side),
            (Phase::Playing, Some(AwaitedChoice::Arrival(side, _)), _) => self.arrival_zones(side),
            (.., Some(side)) if self.options.sides_and_table.solo != Some(side) => self.zones(side),
            _ => Vec::new(),
        }
    }

    /// What the players have to confirm before one of them is chosen.
    pub(crate) fn question_about(&self, zone: Zone) -> Option<&'static str> {
        let needs_cover = matches!(self.phase, Phase::Claiming { side, .. } if zone.needs_cover_for(side));
        needs_cover.then_some("Is there class III terrain here, for troops to deploy in or behind?")
    }

    /// What choosing one of them does. A deployment is of `group`, or else of the first that can.
    pub(crate) fn choose_zone(&self, zone: Zone, group: Option<usize>) -> Option<Command> {
        Some(match self.phase {
            Phase::Claiming { .. } => Command::Claim(zone),
            Phase::Playing => Command::ArriveBy(zone),
            _ => Command::Deploy { group: group.or(self.deployable().first().copied())?, zone },
        })
    }

    /// A side with no initiative is given one, to use when the present one ends.
    fn adjust_ip(&mut self, side: Side, change: i8) -> CommandResult {
        let initiatives = &mut self.play_mut()?.initiatives;
        if initiatives.iter().all(|initiative| initiative.side != side) {
            initiatives.insert(0, Initiative { side, ip: 0, stolen: false });
        }
        let own = initiatives.iter_mut().rfind(|initiative| initiative.side == side);
        let changed = own.and_then(|own| own.ip.checked_add_signed(change).map(|ip| own.ip = ip));
        changed.ok_or_else(|| refusal("IP never go below zero."))
    }
}
