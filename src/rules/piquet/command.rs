//! What the players of a Piquet game can do.

use super::army::{Condition, Fate, Formation, GroupId, Health, Officer, OfficerId, Unit, UnitId};
use super::cards::{AcadCardId, Card, Function};
use super::combat::CombatTest;
use super::setup::Edit;
use super::table::Zone;
use super::turn::{AwaitedChoice, Initiative};
use super::{Phase, PiquetGame};
use crate::rules::dice::{Stage, Umpire};
use crate::rules::error::{CommandResult, refusal, require};
use crate::rules::journal::PageKind;
use crate::rules::name::Name;
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::side::Side;
use crate::rules::terrain::ObjectiveId;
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
        group: GroupId,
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
    #[serde(alias = "Reckon")]
    RollTest(Box<CombatTest>),
    /// The test that is owed, for players who have settled it on the table.
    SkipTest,
    /// Disorder rallied, on a Leadership card.
    Steady {
        side: Side,
        unit: UnitId,
    },
    Form {
        side: Side,
        unit: UnitId,
        formation: Formation,
    },
    /// A leader joins a unit, or leaves it.
    Attach {
        side: Side,
        unit: UnitId,
        led: bool,
    },
    Capture {
        objective: ObjectiveId,
        side: Side,
    },
    /// A deck of the players' own has run out.
    EndTurn,
    Concede(Side),
    Stop,
    AdjustIp {
        side: Side,
        change: i8,
    },
    AdjustAmp {
        side: Side,
        change: i8,
    },
    SetTurn {
        turn: u16,
    },
    SetCondition {
        side: Side,
        unit: UnitId,
        condition: Condition,
    },
    SetHealth {
        side: Side,
        officer: OfficerId,
        health: Health,
    },
    RenameUnit {
        side: Side,
        unit: UnitId,
        name: Name,
    },
    /// A group goes by its officer's name.
    RenameOfficer {
        side: Side,
        officer: OfficerId,
        name: Name,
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
    type Command = Command;

    fn describe(&self, command: &Command) -> String {
        let names = self.names();
        let name_of = |side: Side, id: UnitId| self.armies[side].unit_name(id);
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
                    self.deployer().map_or(String::new(), |side| self.armies[side].group_name(group))
                )
            }
            Command::PlayCard { side, .. } => {
                format!("Play {}", self.is_asked_for(side).map_or("a card".into(), Function::name))
            }
            Command::GoFirst(side) => format!("{} side goes first", names[side]),
            Command::SpendIp => "Spend 1 IP".into(),
            Command::Pass => "Give up the initiative".into(),
            Command::NameCard(card) => self.options.card_name(card),
            Command::ArriveBy(zone) if self.table.zones_with_road_at_edge().contains(&zone) => {
                format!("Arrive by the road in {zone}")
            }
            Command::ArriveBy(zone) => format!("Arrive by {zone}"),
            Command::RollTest(ref test) => self.test_title(test),
            Command::SkipTest => self.skip_title(),
            Command::Steady { side, unit: id } => format!("Rally {} from disorder", name_of(side, id)),
            Command::Form { side, unit: id, formation } => {
                format!("{} {}: {formation}", names[side], name_of(side, id))
            }
            Command::Attach { side, unit: id, led } => format!(
                "{} {} {}",
                if led { "Attach a leader to" } else { "Detach the leader from" },
                names[side],
                name_of(side, id)
            ),
            Command::Capture { objective, side } => {
                format!("{} side takes {}", names[side], self.table.site(objective))
            }
            Command::EndTurn => "End the turn".into(),
            Command::Concede(side) => format!("{} side concedes", names[side]),
            Command::Stop => "Stop the game here".into(),
            Command::AdjustIp { side, change } => format!("{} IP {}", names[side], signed(change.into())),
            Command::AdjustAmp { side, change } => format!("{} AMP {}", names[side], signed(change.into())),
            Command::SetTurn { turn } => format!("Set the turn to {turn}"),
            Command::SetCondition { side, unit: id, .. } => format!("Correct {} {}", names[side], name_of(side, id)),
            Command::SetHealth { side, officer, health } => {
                format!("{} {} is {health}", names[side], self.armies[side].officer_name(officer))
            }
            Command::RenameUnit { ref name, .. } | Command::RenameOfficer { ref name, .. } => {
                format!("Rename to “{name}”")
            }
            Command::OwnCards { own } => format!("Switch the decks {}", if own { "off" } else { "on" }),
            Command::BeadsOnly { on } => format!("Switch beads only {}", if on { "on" } else { "off" }),
            Command::Edit(ref edit) => self.describe_edit(edit),
        }
    }

    fn page_kind(&self, command: &Command) -> PageKind {
        use Command::*;
        match command {
            AdjustIp { .. }
            | AdjustAmp { .. }
            | SetTurn { .. }
            | SetCondition { .. }
            | SetHealth { .. }
            | RenameUnit { .. }
            | RenameOfficer { .. }
            | OwnCards { .. }
            | BeadsOnly { .. }
            | Edit(_) => PageKind::Edited,
            RollTest(test) if !self.corrections_in(test).is_empty() => PageKind::Edited,
            _ => PageKind::Played,
        }
    }

    fn apply(&mut self, command: &Command, umpire: &mut Umpire) -> CommandResult {
        if self.page_kind(command) == PageKind::Played && !matches!(command, Command::RollTest(_) | Command::SkipTest) {
            self.let_the_moment_pass();
        }
        self.carry_out(command, umpire)?;
        self.drop_impossible_tests();
        Ok(())
    }

    fn next(&self) -> Option<Command> {
        match self.phase {
            Phase::Over(_) => None,
            Phase::Playing if self.state.awaited.is_some() || !self.checks_to_choose_from().is_empty() => None,
            Phase::Playing => Some(self.owed_test().map_or(Command::Advance, |test| Command::RollTest(test.into()))),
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
                checks.chain(self.owed_test().map(|_| Command::SkipTest)).chain(self.units_to_steady()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn play_solo_side(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        self.make_solo_choices(solo, umpire)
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
            Command::Steady { side, unit: id } => {
                require(self.choices().contains(command), "Disorder is rallied on a Leadership card.")?;
                self.change_unit(side, id, |condition| condition.disordered = false)
            }
            Command::Form { side, unit: id, formation } => {
                self.change_unit(side, id, |condition| condition.formation = Some(formation))
            }
            Command::Attach { side, unit: id, led } => self.attach(side, id, led),
            Command::Capture { objective, side } => self.capture(objective, side, umpire),
            Command::EndTurn => {
                require(free && self.options.own_cards, "A turn ends on a tied roll or an empty deck.")?;
                self.end_turn("an empty deck", umpire)
            }
            Command::Concede(side) => {
                umpire.about_side(side, &self.turn_topic()).announce("concedes");
                self.end(Some(side.enemy()), umpire)
            }
            Command::Stop => self.end(None, umpire),
            Command::AdjustIp { side, change } => self.adjust_ip(side, change),
            Command::AdjustAmp { side, change } => {
                let before = self.play_mut()?.amp;
                let changed = before[side].checked_add_signed(change.into());
                self.state.amp[side] = changed.ok_or_else(|| refusal("A bank never goes below zero."))?;
                self.announce_empty_banks(before, umpire);
                Ok(())
            }
            Command::SetTurn { turn } => {
                require(turn >= 1, "The first turn is turn 1.")?;
                self.play_mut().map(|play| play.turn = turn)
            }
            Command::SetCondition { side, unit: id, condition: new } => {
                self.change_unit(side, id, |condition| *condition = new)?;
                let state = self.combatant(side, id).map_or(String::new(), |combatant| combatant.describe());
                umpire.about_side(side, &self.armies[side].unit_name(id)).note(&format!("marked as {state}"));
                self.end_if_destroyed(umpire)
            }
            Command::SetHealth { side, officer, health } => {
                require(!self.is_over(), "The game is over.")?;
                self.officer_mut(side, officer).map(|_| ())?;
                self.armies[side].set_health(officer, health);
                Ok(())
            }
            Command::RenameUnit { side, unit, ref name } => {
                self.unit_mut(side, unit).map(|unit| unit.name.clone_from(name))
            }
            Command::RenameOfficer { side, officer, ref name } => {
                self.officer_mut(side, officer).map(|officer| officer.name.clone_from(name))
            }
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
        match (&self.phase, self.state.awaited, self.deployer()) {
            (Phase::Claiming { side, .. }, ..) => self.claimable(*side),
            (Phase::Playing, Some(AwaitedChoice::Arrival(side, _)), _) => self.arrival_zones(side),
            (.., Some(side)) if self.options.sides_and_table.solo != Some(side) => self.zones(side),
            _ => Vec::new(),
        }
    }

    /// What the players have to confirm before one of them is chosen.
    pub(crate) fn question_about(&self, zone: Zone) -> Option<&'static str> {
        if let Phase::Claiming { side, .. } = self.phase { zone.question_for(side) } else { None }
    }

    /// What choosing one of them does. A deployment is of `group`, or else of the first that can.
    pub(crate) fn choose_zone(&self, zone: Zone, group: Option<GroupId>) -> Option<Command> {
        Some(match self.phase {
            Phase::Claiming { .. } => Command::Claim(zone),
            Phase::Playing => Command::ArriveBy(zone),
            _ => Command::Deploy { group: group.or(self.deployable().first().copied())?, zone },
        })
    }

    fn units_to_steady(&self) -> Vec<Command> {
        let Some(Initiative { side, .. }) = self
            .state
            .active()
            .filter(|it| self.state.showing[it.side] == Some(Card::Leadership) && self.uses_roster(it.side))
        else {
            return Vec::new();
        };
        let army = &self.armies[side];
        let can = |id: &UnitId| {
            let disordered =
                army.unit(*id).is_some_and(|unit| unit.condition.disordered && unit.condition.fate != Fate::Gone);
            disordered
                && !self.state.blundered[side].contains(&id.group)
                && army.groups[id.group].officer.health == Health::Fit
        };
        army.unit_ids().into_iter().filter(can).map(|id| Command::Steady { side, unit: id }).collect()
    }

    pub(super) fn change_unit(&mut self, side: Side, id: UnitId, change: impl FnOnce(&mut Condition)) -> CommandResult {
        require(!self.is_over(), "The game is over.")?;
        let mut condition = self.unit_mut(side, id)?.condition;
        change(&mut condition);
        self.armies[side].set_condition(id, condition);
        Ok(())
    }

    pub(crate) fn unit_mut(&mut self, side: Side, id: UnitId) -> CommandResult<&mut Unit> {
        self.armies[side].unit_mut(id).ok_or_else(|| refusal("There is no such unit."))
    }

    pub(crate) fn officer_mut(&mut self, side: Side, id: OfficerId) -> CommandResult<&mut Officer> {
        self.armies[side].officer_mut(id).ok_or_else(|| refusal("There is no such officer."))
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
