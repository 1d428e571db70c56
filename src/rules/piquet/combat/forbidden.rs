//! Why a test cannot be made.

use super::combat_test::{CombatTest, Combatant, TestKind};
use super::in_game::Price;
use super::modifiers::Modifier;
use crate::rules::error::{CommandError, refusal};
use crate::rules::piquet::PiquetGame;
use crate::rules::piquet::army::{Fate, Formation, Health};
use crate::rules::piquet::cards::Card;
use crate::rules::side::Side;

terms! {
    enum Forbidden {
        UnitGone: "That unit is gone.",
        EnemyGone: "The enemy unit is gone.",
        NeedsRally: "A unit that is routing, silenced or out of UI must be rallied first.",
        CavalryFire: "Cavalry does not fire.",
        RouteColumnFire: "A column of route cannot fire.",
        LimberedFire: "Artillery must unlimber to fire.",
        Unloaded: "The unit is unloaded, until a firepower card reloads it.",
        OutOfRange: "The target is out of range.",
        NoOpportunityFire: "Squares and skirmishers have no opportunity fire.",
        NothingToChallenge: "Only fire that took a UI can be followed by a challenge.",
        ArtilleryCharge: "Artillery cannot start a melee.",
        SkirmisherCharge: "Skirmishers cannot start a melee.",
        FormationCannotCharge: "A square or a column of route cannot start a melee.",
        InfantryAgainstCavalry: "Infantry can attack cavalry only in class III terrain.",
        OnlyCavalryPursues: "Only cavalry pursues.",
        NothingToRally: "There is nothing to rally: a unit never returns to full strength.",
        CannotReact: "Only infantry forms square, and only unlimbered crews run for shelter.",
        NotInPlay: "Tests are made during play. The calculators on Home work at any time.",
        NoInitiative: "Nobody has the initiative. Roll for it first.",
        NoAmp: "At 0 AMP a side can neither challenge nor rally.",
        NoIp: "That costs 1 IP, and none is left.",
        ReactingCharge: "Only the side with the initiative starts a melee.",
        NeedsLeadershipCard: "A rally needs a Leadership card.",
        NotArrived: "That unit’s group has not arrived.",
        HeroicMomentTwice: "A Heroic Moment starts a melee or raises a die, but not both.",
        NeedsMeleeCard: "A steady enemy’s front can be attacked only on a Melee! or a Heroic Moment card.",
        NoHeroicMoment: "This side has no Heroic Moment to use.",
        Blundered: "Its group blundered, and cannot use this card.",
        OfficerIsCasualty: "That officer is a casualty.",
        OfficerNotArrived: "That officer’s group has not arrived.",
        NoShotToFollow: "A challenge comes straight after the fire that hurt that unit, or not at all.",
        TestOwed: "A test is still owed. Roll it or skip it first.",
        OnItsCard: "In a game, that test is made when its card is turned.",
    }
}

impl From<Forbidden> for CommandError {
    fn from(reason: Forbidden) -> CommandError {
        refusal(reason.name())
    }
}

impl CombatTest {
    /// Why the sheet forbids it, if it does.
    pub(crate) fn forbidden(&self) -> Option<Forbidden> {
        let CombatTest { own, enemy, .. } = self;
        let formation = own.formation();
        let fire = self.kind == TestKind::Fire;
        let melee = self.kind == TestKind::Melee && !self.is_follow_up;
        let contact = self.kind == TestKind::Contact;
        let unfit = own.condition.fate != Fate::Standing || own.integrity() <= 0;
        let horse = own.arm.is_cavalry();
        let needs_rally = own.condition.shaken || own.condition.fate != Fate::Standing || own.condition.lost > 1;
        let reasons = [
            (own.condition.fate == Fate::Gone && self.kind != TestKind::Casualty, Forbidden::UnitGone),
            (self.has_enemy() && enemy.condition.fate == Fate::Gone, Forbidden::EnemyGone),
            ((fire || melee || contact) && unfit, Forbidden::NeedsRally),
            (fire && horse, Forbidden::CavalryFire),
            (fire && formation == Formation::RouteColumn, Forbidden::RouteColumnFire),
            (fire && formation == Formation::Limbered, Forbidden::LimberedFire),
            (fire && own.condition.unloaded, Forbidden::Unloaded),
            (self.has(Modifier::OutOfRange), Forbidden::OutOfRange),
            (
                self.has(Modifier::Opportunity) && (formation == Formation::Square || formation.is_skirmish()),
                Forbidden::NoOpportunityFire,
            ),
            (self.kind == TestKind::Challenge && self.inflicted == 0, Forbidden::NothingToChallenge),
            (melee && own.arm.is_artillery(), Forbidden::ArtilleryCharge),
            (melee && formation.is_skirmish(), Forbidden::SkirmisherCharge),
            (
                melee && matches!(formation, Formation::Square | Formation::RouteColumn),
                Forbidden::FormationCannotCharge,
            ),
            (
                melee && !horse && enemy.arm.is_cavalry() && !self.has(Modifier::ClassThree),
                Forbidden::InfantryAgainstCavalry,
            ),
            (self.kind == TestKind::Pursuit && !horse, Forbidden::OnlyCavalryPursues),
            (self.kind == TestKind::Rally && !needs_rally, Forbidden::NothingToRally),
            (contact && (horse || formation == Formation::Limbered), Forbidden::CannotReact),
        ];
        reasons.into_iter().find(|(applies, _)| *applies).map(|(_, reason)| reason)
    }
}

impl PiquetGame {
    /// Why its side cannot make any test of this kind now, whichever the units.
    pub(crate) fn rules_out(&self, test: &CombatTest) -> Option<Forbidden> {
        let Some(play) = self.in_play() else {
            return Some(Forbidden::NotInPlay);
        };
        let side = test.side;
        let Price { ip, amp } = self.price(test);
        let melee = test.kind == TestKind::Melee && !test.is_follow_up;
        let on_leadership = play.showing[side] == Some(Card::Leadership) && !self.is_reacting(side);
        let is_something_new = test.kind.is_an_action() && !test.is_follow_up;
        Some(match play.active() {
            _ if test.kind.is_of_a_card() => Forbidden::OnItsCard,
            _ if is_something_new && play.follow_ups.iter().any(CombatTest::is_owed) => Forbidden::TestOwed,
            None if melee || test.kind == TestKind::Fire => Forbidden::NoInitiative,
            _ if i32::from(amp) > self.battle.points[side] => Forbidden::NoAmp,
            Some(initiative) if initiative.ip < ip => Forbidden::NoIp,
            _ if melee && self.is_reacting(side) => Forbidden::ReactingCharge,
            _ if test.kind == TestKind::Rally && !self.options.own_cards && !on_leadership => {
                Forbidden::NeedsLeadershipCard
            }
            _ => return None,
        })
    }

    /// Why a test cannot be made now, if it cannot.
    pub(crate) fn forbids(&self, test: &CombatTest) -> Option<Forbidden> {
        let Some(play) = self.in_play() else { return self.rules_out(test) };
        let side = test.side;
        let army = &self.armies[side];
        let by_the_deck = !self.options.own_cards;
        let showing = play.showing[side].filter(|_| !self.is_reacting(side));
        let melee = test.kind == TestKind::Melee && !test.is_follow_up;
        let rally = test.kind == TestKind::Rally;
        let on_heroic_card = test.needs_a_card() && showing == Some(Card::HeroicMoment) && play.heroic[side];
        let may_charge = !test.needs_a_card() || showing == Some(Card::Melee) || on_heroic_card;
        let is_casualty = army.officer(test.officer).is_some_and(|officer| officer.health != Health::Fit);
        let group = Option::<usize>::from(test.officer);
        let is_awaited = group.and_then(|id| army.groups.get(id)).is_some_and(|group| !group.is_on_table());
        // With no roster, only a rally says which group acts.
        let acting_group = test.own.unit.and_then(|id| self.group_of(id)).or(group.filter(|_| rally));
        let off_table = |side: Side, combatant: &Combatant| {
            combatant.unit.is_some_and(|id| id.side() != side || !self.is_group_on_table(id))
        };
        let mut test = test.clone();
        test.picked.extend(self.is_reacting(side).then_some(Modifier::Opportunity));
        let reasons = [
            (
                off_table(side, &test.own) || (test.has_enemy() && off_table(side.enemy(), &test.enemy)),
                Forbidden::NotArrived,
            ),
            (on_heroic_card && test.has(Modifier::Heroic), Forbidden::HeroicMomentTwice),
            (by_the_deck && melee && !may_charge, Forbidden::NeedsMeleeCard),
            (by_the_deck && test.has(Modifier::Heroic) && !play.heroic[side], Forbidden::NoHeroicMoment),
            (
                (melee || rally || test.has(Modifier::Heroic))
                    && acting_group.is_some_and(|group| play.blundered[side].contains(&group)),
                Forbidden::Blundered,
            ),
            ((rally || test.kind == TestKind::Casualty) && is_casualty, Forbidden::OfficerIsCasualty),
            (test.reads_officer() && is_awaited, Forbidden::OfficerNotArrived),
            (test.kind == TestKind::Challenge && !self.is_on_offer(&test), Forbidden::NoShotToFollow),
        ];
        test.forbidden()
            .or(self.rules_out(&test))
            .or(reasons.into_iter().find(|(applies, _)| *applies).map(|(_, reason)| reason))
    }
}
