//! How a test came out. The chart of odds, the journal and the report each make their words from this.

use crate::rules::piquet::army::{Fate, Health};
use crate::rules::piquet::options::Options;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    /// The UI that the target lost, and its fate if the shot broke it.
    Shot(u8, Option<Fate>),
    Challenged(Reaction),
    /// The loser of a melee lost `ui`. `is_won` says that the loser was the defender.
    Fought {
        is_won: bool,
        ui: u8,
        fate: MeleeFate,
        is_winner_cavalry: bool,
    },
    HeldInHand,
    /// The UI that the cavalry lost by pursuing.
    Pursued(u8),
    Rally {
        result: RallyResult,
        is_officer_hit: bool,
    },
    /// An officer's health after his check.
    Officer(Health),
    FormedSquare,
    CrewSheltered,
    /// The unit failed to form square or find shelter, and is disordered.
    Caught,
    /// An officer passed an Army Morale or a Blunder test.
    Passed,
    Blundered,
    ChiefFailed,
    GroupFailed,
    /// The IP that the enemy stole on a Lull.
    Stolen(u8),
    /// The IP that a stolen initiative lost on a Lull.
    WornDown(u8),
}

terms! {
    /// What a challenge does to its target.
    enum Reaction {
        StandsFirm: "no effect",
        Limbers: "halted, limbers",
        SkirmishersWithdraw: "halted, skirmishers withdraw",
        Shaken: "halted, shaken",
        ShakenAndLimbers: "halted, shaken, limbers",
        ShakenAndSkirmishersWithdraw: "halted, shaken, skirmishers withdraw",
        Routed: "routed",
    }
}

terms! {
    /// What becomes of a melee's loser.
    enum MeleeFate {
        Eliminated: "eliminated",
        Destroyed: "destroyed",
        Routed: "routed",
        Withdraws: "limbers and withdraws a full move, shaken",
        Holds: "holds, shaken",
        FallsBack: "falls back a full move, shaken",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum RallyResult {
    Failed,
    /// The officer passed, but the unit has no UI and so stays broken.
    NoUi,
    /// The unit rallied, and regained so many UI.
    Rallied(u8),
}

impl Verdict {
    /// A few words, as on the chart of odds.
    pub(crate) fn headline(self) -> String {
        match self {
            Verdict::Shot(0, _) => "no loss".into(),
            Verdict::Shot(ui, Some(Fate::Gone)) => format!("{ui} UI lost, eliminated"),
            Verdict::Shot(ui, Some(Fate::Silenced)) => format!("{ui} UI lost, silenced"),
            Verdict::Shot(ui, Some(Fate::Routing)) => format!("{ui} UI lost, routed"),
            Verdict::Shot(ui, _) => format!("{ui} UI lost"),
            Verdict::Challenged(reaction) => reaction.name().into(),
            Verdict::Fought { is_won: true, ui, fate, .. } => format!("defender loses {ui} UI, {fate}"),
            Verdict::Fought { is_won: false, ui, fate, .. } => format!("initiator loses {ui} UI, {fate}"),
            Verdict::HeldInHand => "held in hand".into(),
            Verdict::Pursued(0) => "pursues".into(),
            Verdict::Pursued(ui) => format!("pursues, {ui} UI lost"),
            Verdict::Rally { result, is_officer_hit } => {
                let headline = match result {
                    RallyResult::Failed => "fails".into(),
                    RallyResult::NoUi => "passes, but has no UI to rally on".into(),
                    RallyResult::Rallied(0) => "rallied".into(),
                    RallyResult::Rallied(ui) => format!("rallied, {ui} UI back"),
                };
                headline + if is_officer_hit { ", officer hit" } else { "" }
            }
            Verdict::Officer(Health::Fit) => "unhurt".into(),
            Verdict::Officer(health) => health.name().into(),
            Verdict::FormedSquare => "forms square".into(),
            Verdict::CrewSheltered => "crew runs for shelter".into(),
            Verdict::Caught => "fails, disordered".into(),
            Verdict::Passed => "passes".into(),
            Verdict::Blundered => "fails".into(),
            Verdict::ChiefFailed => "the C-in-C fails".into(),
            Verdict::GroupFailed => "the group fails".into(),
            Verdict::Stolen(0) => "nothing is stolen".into(),
            Verdict::Stolen(ip) => format!("the enemy steals {ip} IP"),
            Verdict::WornDown(ip) => format!("the stolen initiative loses {ip} IP"),
        }
    }

    /// The headline and then what the players now do on the table, for the journal and the news line.
    pub(crate) fn with_advice(self, options: &Options) -> String {
        let follow_up = options.distance(3);
        let advice = match self {
            Verdict::Challenged(Reaction::SkirmishersWithdraw) => {
                "If the owner keeps them out instead, the parent unit is shaken, or routs if it already was"
            }
            Verdict::Fought { fate: MeleeFate::Holds, .. } => "The melee goes on",
            Verdict::Fought { is_winner_cavalry: true, .. } => "The winner is disordered, and tests for pursuit",
            Verdict::Fought { .. } => &format!("The winner is disordered, and may follow up {follow_up}"),
            Verdict::HeldInHand => &format!("It may follow up {follow_up}, stand, or rally back at half rate"),
            Verdict::Pursued(0) => "It keeps its last UI",
            Verdict::Pursued(_) => "This costs no AMP",
            Verdict::Officer(Health::Killed) => "He is replaced on his side’s next Army Morale card",
            Verdict::Officer(Health::Incapacitated) => "He recovers on his side’s next Army Morale card",
            Verdict::CrewSheltered => &format!("Up to {}, to formed infantry", options.distance(4)),
            Verdict::Blundered => "None of that group’s units can use the next card",
            Verdict::ChiefFailed => "Each command group now tests",
            Verdict::GroupFailed => "Each of its units drops a DD bead, and any that was red is removed",
            Verdict::Stolen(1..) => "He uses them at once",
            Verdict::WornDown(_) => "It goes no lower than 0",
            _ => return self.headline(),
        };
        format!("{}. {advice}", self.headline())
    }
}
