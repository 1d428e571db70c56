//! Columns from a spreadsheet, a CSV file or a Markdown table.

use super::line::{Kind, Line, tidy, without_bullet};
use super::tags::number;
use super::vocabulary::{Echelon, Words};
use crate::rules::army::{Grade, Rating};
use crate::rules::order::InOrder;

/// How far down a row of headings is looked for.
const MOST_TITLE_ROWS: usize = 6;
/// Of a unit, which stands further in than any formation that a cell beside it names.
const UNIT_INDENT: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Formation(Echelon),
    Commander,
    Name,
    Arm,
    Grade,
    Strength,
    Count,
    /// Each of its cells is a tag, once the heading is put before it.
    Rating(&'static str),
}

fn column_headed(heading: &str, ratings: &[Rating]) -> Option<Column> {
    Some(match heading.to_lowercase().trim_matches(['.', ':', '*', ' ']) {
        "army" => Column::Formation(Echelon::Army),
        "corps" => Column::Formation(Echelon::Corps),
        "division" | "div" | "wing" => Column::Formation(Echelon::Division),
        "brigade" | "bde" | "formation" | "group" | "command" => Column::Formation(Echelon::Brigade),
        "commander" | "general" | "leader" | "officer" => Column::Commander,
        "unit" | "units" | "name" | "unit name" | "regiment" | "battalion" | "troops" => Column::Name,
        "arm" | "type" | "troop type" | "unit type" | "kind" => Column::Arm,
        "grade" | "quality" | "class" | "rating" | "morale" => Column::Grade,
        "strength" | "str" | "sp" | "sps" | "ui" | "men" | "size" | "bases" | "stands" => Column::Strength,
        "count" | "number" | "qty" | "quantity" | "battalions" | "bns" => Column::Count,
        word => {
            let rating = ratings.iter().find(|rating| !rating.is_of_a_leader && rating.words.contains(&word))?;
            Column::Rating(rating.words.first()?)
        }
    })
}

/// A row's line number, and its cells.
type Row = (usize, Vec<String>);

fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // A record's position is that of any blank lines before it.
        let (line, byte) = record.position().map_or((1, 0), |position| (position.line(), position.byte()));
        let blank = text.bytes().skip(byte as usize).take_while(|&byte| byte == b'\n').count();
        (line as usize + blank, record.iter().map(tidy).collect())
    };
    let is_filled = |(_, cells): &Row| cells.iter().any(|cell| cell.contains(char::is_alphanumeric));
    reader.records().flatten().map(row).filter(is_filled).collect()
}

/// Nothing if the text is not in columns. Without a row of headings, only tabs part them.
pub(super) fn read(text: &str, ratings: &[Rating]) -> Option<Vec<Line>> {
    let has_tabs = text.lines().any(|line| without_bullet(line).1.contains('\t'));
    if text.starts_with("Army:") && !has_tabs {
        return None;
    }
    for delimiter in *b"\t|;," {
        let rows = rows(text, delimiter);
        let are_headings = |(_, cells): &Row| {
            let known: Vec<Column> = cells.iter().filter_map(|cell| column_headed(cell, ratings)).collect();
            known.len() >= 2 && (known.contains(&Column::Name) || known.contains(&Column::Arm))
        };
        if let Some(place) = rows.iter().take(MOST_TITLE_ROWS).position(are_headings) {
            return Some(under_headings(&rows[..place], &rows[place], &rows[place + 1..], ratings));
        }
    }
    has_tabs.then(|| without_headings(&rows(text, b'\t'), ratings))
}

fn under_headings(titles: &[Row], (number, headings): &Row, rows: &[Row], ratings: &[Rating]) -> Vec<Line> {
    let columns: Vec<Option<Column>> = headings.iter().map(|heading| column_headed(heading, ratings)).collect();
    let mut sheet = Sheet::default();
    for (number, cells) in titles {
        let name = tidy(&cells.join(" "));
        sheet.push(*number, 0, Line::markup(&name).unwrap_or(Line { kind: Kind::Title, name, ..Line::default() }));
    }
    for (heading, _) in headings.iter().zip(&columns).filter(|(heading, it)| it.is_none() && !heading.is_empty()) {
        sheet.push(*number, 0, Line::left_out(format!("The column “{heading}” was left out.")));
    }
    for (number, cells) in rows {
        let filled = || cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        let cell_of = |wanted| filled().find(|(place, _)| columns.get(*place) == Some(&Some(wanted))).map(|it| it.1);
        let (mut unit, mut is_used) =
            (cell_of(Column::Name).or(cell_of(Column::Arm)).map(|it| Line::read(it, ratings)), false);
        if cells == headings || filled().next().is_some_and(|(_, cell)| is_a_total(cell)) {
            sheet.push(*number, 0, Line::left_out(format!("“{}” was left out.", tidy(&cells.join(" ")))));
            continue;
        }
        // A division is entered before its brigade, whichever of their columns comes first.
        let echelon_at = |place: usize| match columns.get(place) {
            Some(&Some(Column::Formation(echelon))) => echelon as usize,
            _ => usize::MAX,
        };
        for (place, cell) in filled().in_order_of(|&(place, _)| echelon_at(place)) {
            match (columns.get(place).copied().flatten(), &mut unit) {
                (Some(Column::Formation(echelon)), _) => {
                    sheet.enter(*number, echelon as usize, cell, Some(echelon), ratings);
                    is_used = true;
                }
                (Some(Column::Name), Some(unit)) if Some(cell) != cell_of(Column::Name) => {
                    unit.name += &format!(" {cell}")
                }
                (Some(Column::Commander | Column::Name), _) | (_, None) => {}
                (Some(column), Some(unit)) => take_cell(unit, column, cell, ratings),
                (None, Some(unit)) if headings.get(place).is_none_or(String::is_empty) => leave_out(unit, cell),
                (None, Some(_)) => {}
            }
        }
        let commander = cell_of(Column::Commander).map(|name| Line::read(&format!("Commander: {name}"), ratings));
        if unit.is_none() && commander.is_none() && !is_used {
            sheet.push(*number, 0, Line::left_out(format!("“{}” names no unit.", tidy(&cells.join(" ")))));
        }
        for line in unit.into_iter().chain(commander) {
            sheet.push(*number, UNIT_INDENT, line);
        }
    }
    sheet.lines
}

fn is_a_total(cell: &str) -> bool {
    matches!(cell.to_lowercase().trim_end_matches([':', 's']), "total" | "subtotal" | "grand total")
}

/// A row is any formations, then a unit's name, then whatever is said of it.
fn without_headings(rows: &[Row], ratings: &[Rating]) -> Vec<Line> {
    let mut sheet = Sheet::default();
    for (number, cells) in rows {
        let mut cells = cells.iter().enumerate().filter(|(_, cell)| !without_bullet(cell).1.is_empty()).peekable();
        let mut is_in_a_formation = false;
        while let Some((place, cell)) = cells.next() {
            let mut line = Line::read(without_bullet(cell).1, ratings);
            if let Kind::Heading(echelon) = line.kind {
                sheet.enter(*number, place, cell, echelon, ratings);
                is_in_a_formation = true;
            } else if is_in_a_formation && Words::of(cell).arm().is_none() && cells.peek().is_none() {
                sheet.push(*number, UNIT_INDENT, Line::read(&format!("Commander: {cell}"), ratings));
            } else {
                cells.by_ref().for_each(|(_, cell)| take_loose_cell(&mut line, cell, ratings));
                sheet.push(*number, if is_in_a_formation { UNIT_INDENT } else { place }, line);
            }
        }
    }
    sheet.lines
}

#[derive(Default)]
struct Sheet {
    lines: Vec<Line>,
    /// The formations that the last row was in, each with its column.
    open: Vec<(usize, String)>,
}

impl Sheet {
    fn push(&mut self, number: usize, indent: usize, line: Line) {
        self.lines.push(Line { number, indent, ..line });
    }

    /// A formation that is named on each of its rows has one heading.
    fn enter(&mut self, number: usize, column: usize, cell: &str, echelon: Option<Echelon>, ratings: &[Rating]) {
        if !self.open.contains(&(column, cell.into())) {
            self.open.retain(|(other, _)| *other < column);
            self.open.push((column, cell.into()));
            let mut heading = Line::read(cell, ratings);
            if heading.kind == Kind::Plain {
                heading.part_commander();
            }
            heading.head(echelon);
            self.push(number, column, heading);
        }
    }
}

fn take_cell(unit: &mut Line, column: Column, cell: &str, ratings: &[Rating]) {
    let (tags, words) = (&mut unit.tags, Words::of(cell));
    let is_usual = ["average", "line", "trained", "normal"].contains(&&*cell.to_lowercase());
    let taken = match column {
        Column::Arm => words.arm().map(|arm| {
            // "Cavalry" beside "7th Hussars" says less than the name does.
            let both =
                Words::of(&format!("{} {cell}", unit.name)).arm().filter(|both| both.name().ends_with(arm.name()));
            (tags.arm, tags.grade) = (both.or(Some(arm)), tags.grade.or(words.grade()));
        }),
        Column::Grade => words.grade().or(is_usual.then_some(Grade::Regular)).map(|it| tags.grade = Some(it)),
        Column::Strength => number(cell).map(|strength| tags.strength = Some(strength)),
        Column::Count => number(cell).map(|count| tags.count = Some(count)),
        Column::Rating(word) => tags.take(&format!("{word} {cell}"), ratings),
        Column::Formation(_) | Column::Commander | Column::Name => None,
    };
    if taken.or_else(|| tags.take(cell, ratings)).is_none() {
        leave_out(unit, cell);
    }
}

fn take_loose_cell(unit: &mut Line, cell: &str, ratings: &[Rating]) {
    let words = Words::of(cell);
    match number(cell) {
        Some(figure) if unit.tags.strength.is_none() => {
            unit.tags.strength = Some(figure);
            unit.remarks
                .push(format!("{cell} was taken as a strength. For a count, write x{figure} or head the column."));
        }
        _ if unit.tags.take(cell, ratings).is_some() => {}
        _ if words.arm().is_some() && unit.tags.arm.is_none() => take_cell(unit, Column::Arm, cell, ratings),
        _ if words.grade().is_some() => take_cell(unit, Column::Grade, cell, ratings),
        _ => leave_out(unit, cell),
    }
}

fn leave_out(unit: &mut Line, cell: &str) {
    unit.remarks.push(format!("“{cell}” was not understood, and was left out."));
}
