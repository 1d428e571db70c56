//! Taking a section from another maker, with what it needs.

use super::Draft;
use crate::rules::maker::script::{Action, Role, Script, SectionId};
use indexmap::IndexSet;
use itertools::Itertools;
use std::ops::Range;

impl Script {
    /// These sections, and all that their lines lead to. The troop types on the `known` lines are passed over.
    fn with_callees(&self, sections: impl IntoIterator<Item = SectionId>, known: &[usize]) -> IndexSet<SectionId> {
        let (mut found, mut done): (IndexSet<_>, _) = (sections.into_iter().collect(), 0);
        while let Some(&id) = found.get_index(done) {
            let section = &self.sections[id];
            let troops = self
                .troops
                .iter()
                .map(|troop| &troop.line)
                .filter(|line| section.role == Role::Troops && !known.contains(&line.number));
            let actions =
                section.all_lines().chain(troops).flat_map(|line| line.actions()).flat_map(Action::alternatives);
            found.extend(actions.filter_map(Action::callee));
            found.extend(self.sections_for(Role::Troops).map(|(id, _)| id).filter(|_| section.reach.troops));
            done += 1;
        }
        found
    }
}

impl Draft {
    /// The text of one of another maker's pieces, and after it the sections, troop types and questions that it uses
    /// and this maker lacks. The other maker's sides are given this one's names.
    pub(crate) fn borrowing(&self, source: &Draft, place: usize) -> String {
        let (own, theirs) = (self.script(), source.script());
        let is_here = |name: &str| own.troops.iter().any(|troop| troop.name.eq_ignore_ascii_case(name));
        let known =
            theirs.troops.iter().filter(|troop| is_here(&troop.name)).map(|troop| troop.line.number).collect_vec();
        let wanted = theirs.sections.iter_enumerated().filter(|(_, it)| source.span(place).contains(&it.span.start));
        let wanted = wanted.map(|(id, _)| id).collect_vec();
        let is_here =
            |name: &str| own.sections.iter().any(|it| it.role == Role::Called && it.name.eq_ignore_ascii_case(name));
        let needed = theirs.with_callees(wanted.clone(), &known).into_iter().map(|id| (id, &theirs.sections[id]));
        let spans = needed.filter(|(id, it)| wanted.contains(id) || !is_here(&it.name)).map(|(_, it)| it.span.clone());

        let lines = source.maker.text().lines().collect_vec();
        let renamed = |line: &str| {
            let pairs = [(&theirs.sides.south, &own.sides.south), (&theirs.sides.north, &own.sides.north)];
            let led = pairs.iter().find_map(|(old, new)| {
                Some((new, line.strip_prefix(&***old).filter(|it| it.starts_with([':', ',']))?))
            });
            led.map_or(line.to_owned(), |(new, rest)| format!("{new}{rest}"))
        };
        let section = |span: Range<usize>| {
            let kept = span.filter(|number| !known.contains(number)).filter_map(|number| lines.get(number - 1));
            let text = kept.map(|line| renamed(line)).join("\n");
            // A title is only a heading here.
            format!("{}{}", if text.starts_with("# ") { "#" } else { "" }, text.trim_end())
        };
        let text = spans.map(section).filter(|text| text.contains('\n')).join("\n\n");

        let is_asked = |name: &str| text.contains(&format!("{name} is")) && !text.contains(&format!("Ask: {name} is"));
        let questions = theirs
            .questions
            .iter()
            .filter(|it| is_asked(&it.name) && !own.questions.iter().any(|own| own.name == it.name));
        let asks = questions.map(|it| format!("\nAsk: {} is {}", it.name, it.answers.join(" or "))).join("");
        if asks.is_empty() { text } else { format!("{text}\n\n## Questions for {}{asks}", source.name(place)) }
    }
}
