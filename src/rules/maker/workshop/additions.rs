//! A working section of each kind, fitted to the text that it is added to.

use crate::rules::maker::script::{Role, Script};

pub(crate) const BLANK: &str =
    "# My battle maker\nSay here what battle this makes.\n\nSides: Blue, Red\nTable: 6 by 4 feet, in 3 by 2 zones\n";

terms! {
    enum Addition {
        Table: "Table",
        Forces: "Forces",
        Terrain: "Terrain",
        Deployment: "Deployment",
        Reserves: "Reserves",
        Question: "Question",
        Events: "Turn events",
        Cards: "Card deck",
        Victory: "Victory",
        Briefing: "Briefing",
        Names: "Names",
        Sides: "Sides and table",
    }
}

impl Addition {
    pub(crate) fn text(self, script: &Script) -> String {
        let is_taken = |name: &str| {
            let names = script.sections.iter().map(|it| &*it.name).chain(script.troops.iter().map(|it| &*it.name));
            names.chain(script.questions.iter().map(|it| &*it.name)).any(|other| other.eq_ignore_ascii_case(name))
        };
        let free = |stem: &str| {
            let numbered = (2..).map(|number: u32| format!("{stem} {number}"));
            [stem.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
        };
        let has_troops = !script.troops.is_empty();
        let types = ["Foot", "Horse", "Gun"].map(free);
        let [foot, horse, gun] = std::array::from_fn(|place| match script.troops.iter().cycle().nth(place) {
            Some(own) => own.name.to_string(),
            None => types[place].clone(),
        });
        let troops = match has_troops {
            true => String::new(),
            false => format!("## Troops\n{foot}: infantry, 4 SP\n{horse}: cavalry, 3 SP\n{gun}: artillery, 2 SP\n\n"),
        };
        match self {
            Addition::Table => {
                format!("## {} (D6)\n1-3  Dry and clear\n4-5  Rain\n6    Fog for [1d3] turns", free("Weather"))
            }
            Addition::Forces => {
                let (forces, support) = (free("Forces"), free("Support"));
                format!(
                    "{troops}## {forces}\nEach side: [1d3+2 {foot}] and [{support}]\n\n## {support} (D6)\n1-3  [1d3 {horse}]\n\
                     4-5  [1 {gun}]\n6    [1 {horse}] and [1 {gun}]"
                )
            }
            Addition::Terrain => {
                let (terrain, ground) = (free("Terrain"), free("Ground"));
                format!(
                    "## {terrain}\nA [road]\n4 different zones: [{ground}]\n\n## {ground} (D6)\n1-2  A [wood]\n\
                     3    A [village], worth [objective 2]\n4-5  A [hill]\n6    A [river] [once only]"
                )
            }
            Addition::Deployment => format!(
                "## {}\n[roll off for attacker]\nAttacker: Deploys [deploy on own edge]\nDefender: Deploys [deploy in own half]",
                free("Deployment")
            ),
            Addition::Reserves => {
                format!("{troops}## {}\nEach side: [1 {foot}] in [reserve until turn 1d3+1]", free("Reserves"))
            }
            Addition::Question => {
                let size = free("size");
                format!(
                    "{troops}## {}\nAsk: {size} is small or large\nEach side, if {size} is large: [2 {foot}] more",
                    free("Larger battles")
                )
            }
            Addition::Events => {
                "## Each turn\nOn turn 4: Rain sets in.\nEach side, on a 6: [1 of own units] halts this turn.".into()
            }
            Addition::Cards => {
                let deck = free("Chance");
                format!(
                    "## Each turn\nEach side: [{deck}]\n\n## {deck} (deck)\nx5  All quiet\n\
                     x2  Confusion: [1d3 of own units] cannot move\nx1  Dash: one unit of your choice moves twice"
                )
            }
            Addition::Victory if script.sections_for(Role::Victory).next().is_some() => {
                "## Victory\nWin at 10 points".into()
            }
            Addition::Victory => {
                "## Victory\nTurns: 8\nPoints: 1 for each unit destroyed\nExhausted at 1/3 of SP, broken at 1/2".into()
            }
            Addition::Briefing => {
                let places = free("Places");
                format!(
                    "## Briefing\nThe [attacker] army has found the [defender] army near [{places}].\n\n\
                     ## {places} (list)\nAshby, Coldharbour, Long Marsh, Stoke Ferry"
                )
            }
            Addition::Names => {
                let (commanders, generals) = (free("Commanders"), free("Generals"));
                format!(
                    "## {commanders}\nEach side: [led by {generals}]\n\n## {generals} (list)\n\
                     General Ash, General Birch, General Cole, General Dray"
                )
            }
            Addition::Sides => {
                format!(
                    "## {}\nSides: {}, {}\nTable: 6 by 4 feet, in 3 by 2 zones",
                    free("The sides"),
                    script.sides.south,
                    script.sides.north
                )
            }
        }
    }
}
