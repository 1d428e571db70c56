//! The random events of turn 4, in the Centre battle.

use super::battle::{Phase, Token};
use super::turn::roll_flank;
use crate::rules::army::Temperament;
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::{CommandResult, require};
use crate::rules::side::Side;
use crate::rules::three_table::ThreeTableGame;
use crate::rules::three_table::forces::{Formation, FormationId, Troops};
use crate::rules::three_table::options::Switch;
use crate::rules::three_table::table::Sector;
use crate::rules::words::list;

terms! {
    /// In the order of the D6.
    enum Event {
        CommanderLeaves: "the corps commander rides to a flank",
        BrigadeCalled: "a brigade is called from a flank",
        GunsLeave: "the guns are ordered to a flank",
        HotHead: "the cavalry charges",
        ReserveBattery: "a reserve battery is released",
        Initiative: "the corps commander seizes the initiative",
    }
}

impl Event {
    /// Why it was rolled again. Only the events for guns and for cavalry ever are.
    fn lack(self) -> &'static str {
        if self == Event::GunsLeave { "no guns, so roll again" } else { "no cavalry, so roll again" }
    }

    pub(crate) fn effect(self) -> &'static str {
        match self {
            Event::CommanderLeaves => "The corps commander leaves now for a random flank, and arrives on its turn 4.",
            Event::BrigadeCalled => {
                "A brigade of your choice leaves a random flank, and comes on this turn at the middle of that edge."
            }
            Event::GunsLeave => "The Centre’s guns leave now for a random flank, and arrive limbered on its turn 4.",
            Event::HotHead => {
                "Each cavalry unit makes for its nearest enemy at full speed, until it has charged home. With no cavalry, roll again."
            }
            Event::ReserveBattery => {
                "A foot battery goes to a random table. In the Centre it is placed now, within 8″ of the baseline. On a flank it comes on at the baseline on turn 4."
            }
            Event::Initiative => {
                "One brigade has a free round of fire or movement now, and may charge. A lethargic corps commander takes event 1 instead."
            }
        }
    }
}

impl ThreeTableGame {
    /// The die waits for "accept" or "re-roll" while the commander's re-roll is unspent.
    pub(crate) fn roll_event(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        let mut dice = Vec::new();
        let rolled = loop {
            let throw = umpire.about_side(side, "turn 4").roll(Roll::d6("event"))?;
            let rolled = throw.row_of(&Event::ALL);
            dice.push(throw.natural);
            match self.reason_to_roll_again(side, rolled) {
                Some(reason) => umpire.note_outcome(reason),
                None => break rolled,
            }
        };
        self.battle_mut()?.event_dice = dice;
        let (event, outcome) = self.read_event(side, rolled);
        umpire.note_outcome(&outcome);
        if self.can_spend(side, Token::Reroll) {
            self.enter(Phase::EventRolled(side, event))
        } else {
            self.resolve(side, event, umpire)
        }
    }

    /// The event that a roll comes to for this side, and the same in words.
    fn read_event(&self, side: Side, rolled: Event) -> (Event, String) {
        if rolled == Event::Initiative && self.corps_commanders[side].temperament == Temperament::Lethargic {
            let event = Event::CommanderLeaves;
            return (event, format!("a lethargic commander’s 6 counts as a 1, so {event}"));
        }
        (rolled, rolled.to_string())
    }

    /// Each die of the event that this side is settling, with what it came to.
    pub(crate) fn event_rolls(&self, side: Side) -> Vec<(u8, String)> {
        let dice = self.battle().map(|battle| &battle.event_dice[..]).unwrap_or_default();
        let explain = |(index, &die): (usize, &u8)| {
            let rolled = *Event::ALL.get(usize::from(die).checked_sub(1)?)?;
            let is_last = index + 1 == dice.len();
            Some((die, if is_last { self.read_event(side, rolled).1 } else { rolled.lack().into() }))
        };
        dice.iter().enumerate().filter_map(explain).collect()
    }

    fn reason_to_roll_again(&self, side: Side, event: Event) -> Option<&'static str> {
        let without = |kind| self.surviving(side, kind).is_empty();
        let is_void = match event {
            Event::HotHead => without(Troops::is_cavalry),
            Event::GunsLeave => {
                without(Troops::is_battery) && self.options.switches.contains(&Switch::RerollWithoutGuns)
            }
            _ => false,
        };
        is_void.then(|| event.lack())
    }

    /// An event is judged by the state now, which may have changed while its die waited.
    pub(crate) fn resolve(&mut self, side: Side, event: Event, umpire: &mut Umpire) -> CommandResult {
        umpire.about_side(side, "turn 4");
        if let Some(reason) = self.reason_to_roll_again(side, event) {
            umpire.note(reason);
            return self.roll_event(side, umpire);
        }
        self.enter(Phase::EventResolved(side))?;
        match event {
            Event::CommanderLeaves => self.send_commander(side, umpire),
            Event::BrigadeCalled => {
                self.enter(Phase::CallingBrigade(side, roll_flank("flank that sends a brigade", umpire)?.result))
            }
            Event::GunsLeave => self.send_guns(side, umpire),
            Event::HotHead => {
                self.order_charge(side, umpire);
                Ok(())
            }
            Event::ReserveBattery => self.release_battery(side, umpire),
            Event::Initiative => self.enter(Phase::SeizingInitiative(side)),
        }
    }

    fn send_commander(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        let flank = roll_flank("flank that he rides to", umpire)?.result;
        self.corps_commanders[side].sent_to = Some(flank);
        umpire.announce(&format!("the corps commander leaves for the {flank} table, and takes his re-roll with him"));
        Ok(())
    }

    fn send_guns(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        let batteries = self.surviving(side, Troops::is_battery);
        if batteries.is_empty() {
            umpire.announce("the guns are ordered to a flank, but none is left");
            return Ok(());
        }
        let flank = roll_flank("flank that the guns go to", umpire)?.result;
        let names: Vec<String> = batteries.iter().map(|&id| self.formation_name(id)).collect();
        umpire.announce(&format!("take off the {}, bound for turn 4 of the {flank} battle", list(&names)));
        batteries.into_iter().for_each(|id| self.send(id, flank));
        self.warn_of_shortfall(flank, side, umpire);
        Ok(())
    }

    fn send(&mut self, id: FormationId, sector: Sector) {
        if let Some(formation) = self.formation_mut(id) {
            formation.sent_to = Some(sector);
        }
    }

    fn order_charge(&mut self, side: Side, umpire: &mut Umpire) {
        for id in self.surviving(side, Troops::is_cavalry) {
            let name = self.formation_name(id);
            if let Some(formation) = self.formation_mut(id) {
                formation.charging = formation.survivors_of(Troops::is_cavalry).collect();
            }
            umpire
                .announce(&format!("a hothead leads the {name} at the nearest enemy, flat out until it makes contact"));
        }
    }

    fn release_battery(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        let sector = umpire.roll(Roll::d3("table for the reserve battery"))?.row_of(&Sector::ALL);
        umpire.note_outcome(sector.name());
        self.table_mut(sector).divisions[side].formations.push(Formation::new(Troops::ReserveBattery));
        umpire.announce(&match sector {
            Sector::Centre => "place a reserve foot battery now, limbered or not, within 8″ of the baseline".into(),
            flank => format!("a reserve foot battery will reach the {flank} battle on its turn 4"),
        });
        self.warn_of_shortfall(sector, side, umpire);
        Ok(())
    }

    /// An event is never refused for want of figures.
    fn warn_of_shortfall(&self, sector: Sector, side: Side, umpire: &mut Umpire) {
        if let Some(shortfall) = self.options.collection.figures[side].shortfall(&self.figures(sector, side)) {
            umpire.announce(&format!("your collection is short for the {sector} table. {shortfall}"));
        }
    }

    /// Whether the collection has the figures for a formation, beside all that is in the Centre.
    pub(crate) fn can_field_in_centre(&self, id: FormationId) -> bool {
        let mut after = self.clone();
        after.send(id, Sector::Centre);
        self.formation(id).into_iter().flat_map(Formation::kinds).map(Troops::model).all(|model| {
            let needed = after.figures(Sector::Centre, id.side).get(model);
            self.options.collection.figures[id.side].cap(model, needed) == needed
        })
    }

    /// The brigades that an event lets its side pick from.
    pub(crate) fn brigades_on_offer(&self) -> Vec<FormationId> {
        match self.battle().map(|battle| battle.phase) {
            Some(Phase::CallingBrigade(side, flank)) => {
                let brigades = self.formations(flank, side).into_iter().filter(|(_, formation)| formation.is_brigade());
                brigades.map(|(id, _)| id).collect()
            }
            Some(Phase::SeizingInitiative(side)) => {
                let mut brigades = self.surviving(side, |_| true);
                brigades.retain(|&id| self.formation(id).is_some_and(Formation::is_brigade));
                brigades
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn choose_brigade(&mut self, id: FormationId, umpire: &mut Umpire) -> CommandResult {
        require(self.brigades_on_offer().contains(&id), "No event lets that brigade be chosen now.")?;
        let (side, name) = (id.side, self.formation_name(id));
        umpire.about_side(side, "turn 4");
        if let Phase::CallingBrigade(_, flank) = self.battle_mut()?.phase {
            self.send(id, Sector::Centre);
            umpire
                .announce(&format!("the {name} leaves the {flank} table, to come on in its side’s part of this turn"));
            self.warn_of_shortfall(Sector::Centre, side, umpire);
        } else {
            umpire.announce(&format!("the {name} has a bonus round now: each unit may move, fire or charge"));
        }
        self.enter(Phase::EventResolved(side))
    }
}
