//! The seam between a system and all shared code.
//!
//! A system's game implements two traits. [`Scenario`] is what shared code asks of any game, and most of its methods
//! have a default that reads the [`Battle`]. [`Playable`] is how the game is rolled and takes its own commands.

mod command;
mod lockable;
mod profile;
mod summary;
mod usual;

pub(crate) use command::{BattleCommand, Named};
pub(crate) use lockable::Lockable;
pub(crate) use profile::{Example, Profile, System};
pub(crate) use summary::{BattleResult, KnownLosses, ListedUnit, UnitList};
pub(crate) use usual::{listed_formation, listed_unit, usual_roll_call};

use super::army::{ArmyFormation, ArmyUnit};
use super::battle::{Battle, Morale, Unit, UnitId};
use super::collection::Kit;
use super::counters::{Battlefield, Label, Landmark, Start};
use super::dice::Umpire;
use super::error::{CheckResult, CommandResult, refusal};
use super::geometry::{Point, Spot};
use super::journal::PageKind;
use super::name::Name;
use super::options::SystemOptions;
use super::side::{Side, Sides};
use super::terrain::{GroundEdit, Landscape, MapId, Survey, Terrain, Thing};
use crate::rules::battle::RollCall;
use crate::rules::general::Conditions;
use crate::rules::terrain::Zoning;

/// A game of any system, as shared code sees it.
///
/// A method that is given a battle reads the units, objectives and points from that one. It may be an earlier battle
/// of the game, or a copy that the report has wound back to an earlier turn.
pub(crate) trait Scenario {
    fn options(&self) -> &dyn SystemOptions;
    /// The battle being fought. Between battles it is the last one, and before play the first.
    fn battle(&self) -> &Battle;
    fn battle_mut(&mut self) -> &mut Battle;
    /// What its tables are like. `None` if it is played on tiles.
    fn landscape(&self) -> Option<Landscape>;
    /// Each side's score, or its morale.
    fn scores(&self, battle: &Battle) -> Sides<i32>;
    /// Checks what the system keeps beside its battles.
    fn check(&self) -> CheckResult;

    // The game as a whole.

    /// Every battle, whether or not it has begun.
    fn battles(&self) -> Vec<&Battle> {
        vec![self.battle()]
    }

    /// The battles that can still be changed.
    fn battles_mut(&mut self) -> Vec<&mut Battle> {
        vec![self.battle_mut()]
    }

    fn names(&self) -> Sides<&str> {
        self.options().side_names()
    }

    /// Where the game has got to, in a few words that give away no secret.
    fn status(&self) -> String {
        match self.battle() {
            battle if battle.outcome.is_some() => self.verdict(battle),
            battle if battle.has_begun() => format!("Turn {}", battle.turn),
            _ => "Ready to play".into(),
        }
    }

    /// Play has not begun, so the scenario can be edited or rolled again.
    fn is_untouched(&self) -> bool {
        !self.battle().has_begun()
    }

    fn is_over(&self) -> bool {
        self.battle().outcome.is_some()
    }

    /// Whether any part would be kept if the scenario were rolled again.
    fn has_locks(&self) -> bool {
        false
    }

    /// The figures and terrain that it takes to play.
    fn kit(&self) -> Kit {
        Kit::default()
    }

    // The commands that every system has.

    /// Refuses a shared command that this system's rules forbid now.
    fn allow(&self, _: &BattleCommand) -> CommandResult {
        Ok(())
    }

    /// Does whatever follows from a shared command that has just been carried out.
    ///
    /// `Sized` keeps this out of the trait's vtable, so code that only shows a game does not link the rules of play.
    fn follow(&mut self, _: &BattleCommand, _: &mut Umpire) -> CommandResult
    where
        Self: Sized,
    {
        Ok(())
    }

    /// The morale that a side's losses alone would give it.
    fn morale(&self, _: &Battle, _: Side) -> Morale {
        Morale::Steady
    }

    /// The name of the commander of all a side's troops.
    fn commander_mut(&mut self, side: Side) -> &mut Name {
        &mut self.battle_mut().forces[side].commander
    }

    // Units.

    fn label(&self, battle: &Battle, id: UnitId) -> Label {
        usual::label(battle, id)
    }

    /// The ground on which a unit deploys or comes on. `None` if the rules leave that to the player.
    fn start_of(&self, _: &Battle, _: &Unit) -> Option<Start> {
        None
    }

    fn known_losses(&self, _: Side) -> KnownLosses {
        KnownLosses::All
    }

    /// A side's whole army as a list that any system can field, with how each unit has fared.
    fn roll_call(&self, side: Side) -> RollCall {
        usual_roll_call(self, side)
    }

    /// One unit, as a list has it. A system adds its own traits here.
    fn as_listed(&self, battle: &Battle, unit: &Unit) -> ArmyUnit {
        listed_unit(unit, &self.label(battle, unit.id).name)
    }

    /// The formation with this index, as a list heads it.
    fn as_heading(&self, battle: &Battle, side: Side, index: usize) -> ArmyFormation {
        listed_formation(&battle.forces[side], index, &|id| self.label(battle, id))
    }

    // The table.

    fn battlefield(&self, _: &Battle) -> Battlefield {
        let table = self.landscape().map_or(self.options().profile().table, |landscape| landscape.table);
        Battlefield { table, ruler: self.options().ruler(), squares: None, has_facings: true }
    }

    fn landmarks(&self, battle: &Battle) -> Vec<Landmark> {
        let survey = self.landscape().map(|landscape| Survey { ground: battle.ground(), landscape });
        survey.map(Landmark::all_on).unwrap_or_default()
    }

    /// The name of the zone or the square that a place is in.
    fn locate(&self, place: Point) -> String {
        self.landscape().map(|landscape| landscape.zoning.name_at(landscape.table, place).into()).unwrap_or_default()
    }

    /// Whether a table is still to be fought over, and so can be changed.
    fn is_table_open(&self, _: MapId) -> bool {
        self.is_untouched()
    }

    /// Lays a kept table in place of the one that is there.
    fn lay(&mut self, _: MapId, terrain: &Terrain, _: &mut Umpire) -> CommandResult {
        self.battle_mut().terrain.clone_from(terrain);
        Ok(())
    }

    /// Changes a table by hand.
    fn draw(&mut self, _: MapId, edit: &GroundEdit) -> CommandResult {
        let landscape = self.landscape().ok_or_else(|| refusal("This game’s board is made of tiles."))?;
        self.battle_mut().terrain.ground_mut()?.edit(edit, &landscape)
    }

    /// The edit for a drag or a nudge outside the drawing page. It stops short of `to` where the system's rules do.
    fn moving(&self, _: MapId, thing: Thing, to: Spot) -> Option<GroundEdit> {
        self.battle().ground().moving(thing, to)
    }

    // Secrets.

    /// Whether a secret is still for its own side alone.
    fn keeps_secrets(&self) -> bool {
        false
    }

    /// Whether each side's points are among those secrets.
    fn hides_scores(&self) -> bool {
        false
    }

    /// The side whose player should be holding the phone. `None` when either might be.
    fn side_to_play(&self) -> Option<Side> {
        None
    }

    /// All that is secret of a side, for its own briefing.
    fn own_secrets(&self, _: Side) -> Vec<UnitList> {
        Vec::new()
    }

    // What is shown and printed. None of it gives away a secret.

    /// "French victory, 7 to 3", for a battle that has its outcome.
    fn verdict(&self, battle: &Battle) -> String {
        usual::verdict(battle, self.names(), self.scores(battle))
    }

    /// `None` unless the battle just fought is decided, and any that follows it has not begun.
    fn latest_result(&self) -> Option<BattleResult> {
        let battle = self.battle();
        usual::result(battle, self.verdict(battle), self.scores(battle))
    }

    fn order_of_battle(&self, side: Side) -> Vec<UnitList> {
        usual::order_of_battle(&self.battle().forces[side], &|id| self.label(self.battle(), id))
    }

    /// Those of a side's troops that go on the table which is to be laid now.
    fn troops_to_lay(&self, side: Side) -> Vec<UnitList> {
        self.order_of_battle(side)
    }

    /// The scenario in its author's words, a paragraph at a time.
    fn story(&self) -> Vec<String> {
        Vec::new()
    }
}

/// How a system rolls a game, and how the game takes the system's own commands.
pub(crate) trait Playable: Scenario + Clone {
    type Options: SystemOptions;
    type Command;

    fn roll(options: Self::Options, umpire: &mut Umpire) -> CommandResult<Self>;
    /// Changes a game's own options. What was rolled stays until it is rolled again, and then follows them.
    fn set_options(&mut self, options: Self::Options, umpire: &mut Umpire) -> CommandResult;
    /// Gives a side the troops that the options now call for, whatever it had locked.
    fn raise(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult;
    /// The main action, unless the game is over or waits on a choice.
    fn next(&self) -> Option<Self::Command>;
    /// A command's words on its button and in the journal. They never give away a secret.
    fn describe(&self, command: &Self::Command) -> String;
    /// It may leave the game half changed when it fails, since it is only ever given a copy.
    fn apply(&mut self, command: &Self::Command, umpire: &mut Umpire) -> CommandResult;
    /// The game as one side knows it, or with `None` as both do.
    ///
    /// Build the result field by field, with no `..`. A new field then does not compile until it is declared open.
    fn known_to(&self, side: Option<Side>) -> Self;

    /// Rolls all that is not locked.
    fn roll_again(&self, options: Self::Options, umpire: &mut Umpire) -> CommandResult<Self> {
        Self::roll(options, umpire)
    }

    /// [`PageKind::Edited`] for a command that sets the dice aside or corrects the record.
    fn page_kind(&self, _: &Self::Command) -> PageKind {
        PageKind::Played
    }

    /// What the rules now ask or offer, besides the main action. None of it is secret.
    fn choices(&self) -> Vec<Self::Command> {
        Vec::new()
    }

    /// Makes every choice that this system's rules now give the side left to the app.
    fn play_solo_side(&mut self, _: Side, _: &mut Umpire) -> CommandResult {
        Ok(())
    }

    /// What this system's rules mean for the enemy general, in one of the game's battles.
    fn conditions(&self, _: &Battle, _: Side) -> Conditions {
        Conditions::default()
    }

    /// Whether it is this side's part of the turn. Both sides' is, unless they take turns.
    fn is_to_move(&self, _: Side) -> bool {
        true
    }

    /// Makes the choices of set-up that suit a new general's plan, where they are the system's own.
    fn deploy_for_general(&mut self, _: Side, _: &mut Umpire) -> CommandResult {
        Ok(())
    }

    /// Makes the choices that follow from the orders which the general has just given.
    fn follow_orders(&mut self, _: Side, _: &mut Umpire) -> CommandResult {
        Ok(())
    }

    /// Sentences on what else the player must now do for the general's side.
    fn solo_notes(&self, _: Side) -> Vec<String> {
        Vec::new()
    }

    /// The options of the example in its [`Profile`].
    fn example_options() -> CommandResult<Self::Options> {
        Err(refusal("This system has no example."))
    }
}

impl dyn Scenario + '_ {
    /// The battles that have begun, in that order.
    pub(crate) fn begun(&self) -> Vec<&Battle> {
        let battles = self.battles();
        let numbered = |number| battles.iter().copied().find(|battle| battle.has_begun() && battle.number == number);
        (0..battles.len()).map_while(numbered).collect()
    }

    /// The latest battle on a table.
    pub(crate) fn battle_on(&self, map: MapId) -> &Battle {
        self.battles().into_iter().rfind(|battle| battle.map == map).unwrap_or(self.battle())
    }

    /// A battle that has this unit, the current one for choice.
    pub(crate) fn battle_with(&self, id: UnitId) -> &Battle {
        let has_it = |battle: &&Battle| battle.unit(id).is_some();
        Some(self.battle()).filter(has_it).or_else(|| self.battles().into_iter().find(has_it)).unwrap_or(self.battle())
    }

    /// "2nd Infantry", with no side.
    pub(crate) fn unit_name(&self, id: UnitId) -> String {
        self.label(self.battle_with(id), id).name
    }

    /// Tells apart the zones, or the squares where there are any, that [`Scenario::locate`] names.
    pub(crate) fn zone_at(&self, field: Battlefield, place: Point) -> usize {
        let zoning = field.squares.map(Zoning::Lettered).or_else(|| Some(self.landscape()?.zoning));
        zoning.map_or(0, |zoning| zoning.index_at(field.table, place))
    }

    /// `None` if the game is played on tiles.
    pub(crate) fn survey<'b>(&self, battle: &'b Battle) -> Option<Survey<'b>> {
        Some(Survey { ground: battle.ground(), landscape: self.landscape()? })
    }
}
