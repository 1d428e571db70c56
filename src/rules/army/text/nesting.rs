//! From lines to an army: which line is under which, and what each comes to.

use super::line::{Kind, Line};
use super::vocabulary::{Echelon, Words};
use super::{Reading, Remark, TextError};
use crate::rules::army::{
    ArmyFormation, ArmyList, ArmyUnit, Leader, MOST_FORMATIONS, MOST_MEN, MOST_POINTS, MOST_UNITS, Rank, Rating,
};
use crate::rules::name::{NAME_LIMIT, Name};
use crate::rules::order::put_in_order;

/// The name of a formation that is made for units under no heading of their own.
const ATTACHED: &str = "Attached";

/// A heading, with all that stands under it.
#[derive(Default)]
struct Branch {
    heading: Line,
    commander: Option<Line>,
    units: Vec<Line>,
    branches: Vec<Branch>,
    /// What is under it is also further in, so a line that is not has left it.
    is_indented: bool,
}

impl Branch {
    fn echelon(&self) -> Option<Echelon> {
        if let Kind::Heading(echelon) = self.heading.kind { echelon } else { None }
    }

    fn holds(&self, line: &Line) -> bool {
        let is_lower = match line.kind {
            Kind::Heading(echelon) => self.echelon().unwrap_or(Echelon::Brigade) < echelon.unwrap_or(Echelon::Brigade),
            _ => true,
        };
        line.indent > self.heading.indent || (line.indent == self.heading.indent && !self.is_indented && is_lower)
    }

    /// A regiment with its battalions under it is no formation: they are units, and take its name.
    fn adopt(&mut self, branch: Branch) {
        let is_a_regiment = self.echelon() == Some(Echelon::Brigade) && branch.echelon().is_none();
        if is_a_regiment && branch.branches.is_empty() && branch.commander.is_none() && !branch.units.is_empty() {
            let Line { name, commander, .. } = branch.heading;
            let regiment = if commander.is_empty() { name } else { format!("{name} ({commander})") };
            let named = |unit: Line| Line { name: format!("{regiment}, {}", unit.name), ..unit };
            self.units.extend(branch.units.into_iter().map(named));
        } else {
            self.branches.push(branch);
        }
    }
}

pub(super) fn army_of(mut lines: Vec<Line>, ratings: &[Rating]) -> Result<Reading, TextError> {
    let mut builder = Builder { ratings, ..Builder::default() };
    for line in &mut lines {
        std::mem::take(&mut line.remarks).into_iter().for_each(|remark| builder.remark(line, remark));
    }
    lines.retain(|line| line.kind != Kind::LeftOut);
    builder.head_paragraphs(&mut lines);
    find_headings(&mut lines);
    if let Some(line) = lines.iter().filter(|line| matches!(line.kind, Kind::Heading(_))).nth(MOST_FORMATIONS + 1) {
        return Err(TextError::TooManyFormations { line: line.number });
    }

    let mut root = builder.nest(lines);
    let is_whole_army = |only: &Branch| !only.branches.is_empty() && root.units.is_empty();
    if root.heading.kind != Kind::Title
        && root.commander.is_none()
        && matches!(&root.branches[..], [only] if is_whole_army(only))
    {
        root = root.branches.remove(0);
    }
    (builder.army.name, builder.army.commander) =
        (builder.name(&root.heading, &root.heading.name), builder.leader(&root));
    if !root.units.is_empty() {
        let name = if root.branches.is_empty() { "" } else { ATTACHED };
        let heading = Line { number: root.units[0].number, name: name.into(), ..Line::default() };
        root.branches.push(Branch { heading, units: std::mem::take(&mut root.units), ..Branch::default() });
    }
    builder.add_formations(&root.branches, false)?;

    let Builder { army, mut remarks, .. } = builder;
    put_in_order(&mut remarks, |remark| remark.line);
    if army.formations.is_empty() && army.name.is_empty() {
        Err(TextError::NoUnits)
    } else {
        Ok(Reading { army, remarks })
    }
}

fn names_troops(line: &Line) -> bool {
    line.tags != Default::default() || Words::of(&line.name).arm().is_some()
}

/// A plain line heads any deeper ones that follow it. A first line that names no troops and heads nothing is a title.
fn find_headings(lines: &mut [Line]) {
    for index in 1..lines.len() {
        let (next_indent, line) = (lines[index].indent, &mut lines[index - 1]);
        if line.kind == Kind::Plain && next_indent > line.indent && line.tags.count.is_none() {
            line.head(None);
            line.part_commander();
        }
    }
    if let [first, second, ..] = lines {
        let heads_nothing = match (first.kind, second.kind) {
            (Kind::Plain, Kind::Heading(_) | Kind::Commander) => !names_troops(first),
            (Kind::Heading(None), Kind::Heading(_)) => second.indent <= first.indent,
            _ => false,
        };
        if heads_nothing {
            first.kind = Kind::Title;
        }
    }
}

#[derive(Default)]
struct Builder<'a> {
    ratings: &'a [Rating],
    army: ArmyList,
    remarks: Vec<Remark>,
}

impl Builder<'_> {
    fn remark(&mut self, line: &Line, text: String) {
        self.remarks.push(Remark { line: line.number, text });
    }

    /// A paragraph's first line is its heading, if it names no troops and one of the next two does.
    fn head_paragraphs(&mut self, lines: &mut [Line]) {
        for index in 1..lines.len().saturating_sub(1) {
            let (before, line, next) = (&lines[index - 1], &lines[index], &lines[index + 1]);
            let opens = before.number + 1 < line.number && line.number + 1 == next.number && line.indent == next.indent;
            let is_followed = lines[index + 1..].iter().take(2).any(|it| it.kind == Kind::Plain && names_troops(it));
            if opens && is_followed && line.kind == Kind::Plain && !names_troops(line) {
                self.remark(line, format!("“{}” names no arm, and was taken as a formation.", line.name));
                lines[index].head(Some(Echelon::Brigade));
                lines[index].part_commander();
            }
        }
    }

    fn nest(&mut self, lines: Vec<Line>) -> Branch {
        let (mut root, mut open) = (Branch::default(), Vec::<Branch>::new());
        for line in lines {
            while let Some(closed) = open.pop_if(|branch| line.kind != Kind::Commander && !branch.holds(&line)) {
                open.last_mut().unwrap_or(&mut root).adopt(closed);
            }
            let branch = open.last_mut().unwrap_or(&mut root);
            branch.is_indented |= line.indent > branch.heading.indent && line.kind != Kind::Commander;
            let commander = branch.commander.as_ref().map_or(&branch.heading.commander, |line| &line.name);
            match line.kind {
                Kind::Heading(_) => open.push(Branch { heading: line, ..Branch::default() }),
                Kind::Plain => branch.units.push(line),
                Kind::Commander if commander.is_empty() || *commander == line.name => branch.commander = Some(line),
                Kind::Commander => self.remark(&line, format!("“{}” was left out, as a second commander.", line.name)),
                Kind::Title if root.heading.kind != Kind::Title => root.heading = line,
                Kind::Title | Kind::LeftOut => {
                    self.remark(&line, format!("“{}” was left out, as a second title.", line.name))
                }
            }
        }
        while let Some(closed) = open.pop() {
            open.last_mut().unwrap_or(&mut root).adopt(closed);
        }
        root
    }

    fn add_formations(&mut self, branches: &[Branch], are_in_a_division: bool) -> Result<(), TextError> {
        for branch in branches {
            let heading = &branch.heading;
            if self.army.formations.len() == MOST_FORMATIONS {
                return Err(TextError::TooManyFormations { line: heading.number });
            }
            // A brigade that follows a division, and is not under it, stands by itself.
            let follows_a_division = self.army.formations.iter().any(|formation| formation.rank == Rank::Division);
            let is_a_division = !branch.branches.is_empty()
                || branch.echelon().is_some_and(|echelon| echelon < Echelon::Brigade)
                || (follows_a_division && !are_in_a_division);
            let rank = heading.tags.rank.unwrap_or(if is_a_division { Rank::Division } else { Rank::Brigade });
            let (name, commander) = (self.name(heading, &heading.name), self.leader(branch));
            if branch.units.is_empty() && branch.branches.is_empty() {
                self.remark(heading, format!("“{name}” was taken as a formation, and has no units."));
            }
            self.army.formations.push(ArmyFormation { name, rank, commander, units: Vec::new() });
            branch.units.iter().try_for_each(|unit| self.add_units(unit))?;
            self.add_formations(&branch.branches, rank == Rank::Division)?;
        }
        Ok(())
    }

    fn add_units(&mut self, line: &Line) -> Result<(), TextError> {
        let (tags, words, count) = (line.tags, Words::of(&line.name), line.tags.count.unwrap_or(1) as usize);
        if count > MOST_UNITS - self.army.units().count() {
            return Err(TextError::TooManyUnits { line: line.number });
        }
        if tags.strength.is_some_and(|strength| !(1..=MOST_MEN.into()).contains(&strength)) {
            return Err(TextError::Strength { line: line.number });
        }
        let (name, arm) = (self.name(line, &line.name), tags.arm.or(words.arm()));
        if count == 0 {
            self.remark(line, format!("“{name}” has a count of 0, and was left out."));
        } else if arm.is_none() {
            self.remark(line, format!("“{name}” names no arm, and was taken as infantry."));
        }
        let of_each = |strength: u32| match strength.checked_div(count as u32) {
            Some(share) if tags.is_a_regiment && share > MOST_POINTS.into() => share,
            _ => strength,
        };
        let unit = ArmyUnit {
            name,
            arm: arm.unwrap_or_default(),
            grade: tags.grade.or(words.grade()).unwrap_or_default(),
            strength: tags.strength.map(|strength| of_each(strength) as u16),
            traits: tags.traits(false, self.ratings),
        };
        if let Some(formation) = self.army.formations.last_mut() {
            formation.units.extend(vec![unit; count]);
        }
        Ok(())
    }

    fn leader(&mut self, branch: &Branch) -> Leader {
        let (line, name) = match &branch.commander {
            Some(line) => (line, &line.name),
            None => (&branch.heading, &branch.heading.commander),
        };
        Leader {
            name: self.name(line, name),
            temperament: line.tags.temperament,
            traits: line.tags.traits(true, self.ratings),
        }
    }

    fn name(&mut self, line: &Line, name: &str) -> Name {
        let kept: String = name.chars().take(NAME_LIMIT).collect();
        if kept != name {
            self.remark(line, format!("A name has 60 characters at most, so this was cut to “{kept}”."));
        }
        kept.into()
    }
}
