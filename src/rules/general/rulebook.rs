//! How the general thinks, for the Rules page.

use super::Rates;
use crate::rules::options::SystemOptions;
use crate::rules::rulebook::{Chapter, Passage, Printed, Source, row, stand_in};

/// `own_rules` are what he does in this system alone.
pub(crate) fn chapter(options: &dyn SystemOptions, own_rules: &[&str]) -> Chapter {
    let rules = [
        "In a solo game the app’s side has a general. He has a temperament: a decisive general minds his own losses \
         less, and a lethargic one more.",
        "He dices for a secret plan: to attack on one wing, break the centre, envelop, feint, hold and counter-attack, \
         refuse a flank, or delay. Those that suit his mission, his numbers, the objectives and his temperament are \
         likelier. He deploys to suit it. The result and the report say what it was.",
        "In his turn he gives an order to each formation or wing. He starts from his plan and his last orders, looks \
         some turns ahead, and changes an order only where that seems worth it. An easy general does not look ahead, \
         and leaves one formation in three idle. A hard one looks further, and is readier to depart from his plan.",
        "He gives up a plan when his attack has cost too much, his army is exhausted, you have been badly hurt, you \
         will not come on, or time is short. He sees only what his side knows.",
        "Carry out each order by your own rules, as fully as they allow. A unit fires on or fights the enemy that \
         its order names. If it cannot, or the order names none, it takes the nearest. To pin or to screen is to \
         close to long range and fire if able, but not to charge.",
        "You need move no counter. When you go on, he moves his own as he ordered, unless you have moved one of that \
         formation or marked it as held up. Driven back moves it one move toward his baseline. Until you move one of \
         your counters, he guesses where your troops are from the objectives and from his own positions. After that he \
         trusts the map.",
        "Ask the general settles any other choice. If a yes would be bold, its chance is 50%, with 20 more if he is \
         decisive and 20 less if he is lethargic or exhausted, and 15 more or less as his plan is to attack or not. \
         Tap an order to overrule it.",
    ];
    let own = options.sides_and_table().rates;
    let Rates { foot, horse, guns, foot_range, gun_range } = own.unwrap_or(Rates::usual(options.has_squares()));
    let line = |name: &str, figures: [Option<u8>; 3]| {
        let cells = figures.map(|figure| figure.map_or("–".into(), |figure| options.say_rate(figure)));
        [row(&[name]), cells.into()].concat()
    };
    let rates = vec![
        row(&["His stand-ins", "Foot", "Horse", "Guns"]),
        line("Move", [Some(foot), Some(horse), Some(guns)]),
        line("Range", [Some(foot_range), None, Some(gun_range)]),
    ];
    let mut passages: Vec<Passage> = rules.iter().chain(own_rules).map(|rule| stand_in(rule)).collect();
    passages.push(Passage::Grid(Source::StandIn.unless_changed(own.is_some()), rates));
    Chapter { title: "Solo: the enemy general".into(), printed: Printed::Nowhere, passages }
}
