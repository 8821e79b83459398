//! Finds the students and the columns in a worksheet or a gradebook.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Row, Site, Worksheet};
use crate::i18n::{Phrase, t};
use crate::ui::files::MAX_FILE_BYTES;

impl Worksheet {
    pub fn read(bytes: &[u8]) -> Result<Self, Phrase> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(t!(FileTooLarge, n = MAX_FILE_BYTES >> 20));
        }
        let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
        if has_errors {
            return Err(t!(WorksheetIsNotUtf8));
        }
        let mut records = records(&text)?.into_iter();
        let header = records.next().ok_or(t!(NotAWorksheet))?;
        let is_canvas = header.iter().any(|title| title == "ID")
            && header.iter().any(|title| is_assignment(title));
        let read = if is_canvas { Self::of_canvas } else { Self::of_moodle };
        let mut sheet = read(header, records.collect())?;
        sheet.grade_choices = std::mem::take(&mut sheet.grade_choices)
            .into_iter()
            .filter(|&column| sheet.maximum_of(column).is_some())
            .collect();
        sheet.grade = match (sheet.site, &sheet.grade_choices[..]) {
            (_, []) => return Err(t!(WorksheetHasNoMaximum)),
            (Site::Moodle, [.., last]) | (Site::Canvas, [last]) => Some(*last),
            (Site::Canvas, _) => None,
        };
        Ok(sheet)
    }

    fn of_moodle(header: Vec<String>, records: Vec<Vec<String>>) -> Result<Self, Phrase> {
        /// The identifier, the status, the grade, its maximum, whether it can change, and its date.
        const FEWEST_COLUMNS: usize = 6;
        let column = |title| header.iter().position(|own| own == title);
        let is_guessed = column("Identifier").is_none();
        let last = header.len() - 1;
        let is_date = |cell: &str| {
            cell == "-" || cell.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() == 4)
        };
        let (name, grade_choices, comment) = if !is_guessed {
            let grade =
                column("Grade").zip(column("Last modified (grade)")).ok_or(t!(NotAWorksheet))?.0;
            (column("Full name"), vec![grade], column("Feedback comments"))
        } else if header.len() >= FEWEST_COLUMNS {
            // Without a column for comments, the last one has the dates of the grades.
            let has_comments = !records.iter().all(|cells| is_date(&cells[last]));
            (Some(1), (1..last).collect(), has_comments.then_some(last))
        } else {
            return Err(t!(NotAWorksheet));
        };
        let (identifier, can_change) =
            (column("Identifier").unwrap_or(0), column("Grade can be changed"));
        let rows = records.into_iter().enumerate().map(|(place, cells)| {
            let text = cells[identifier].trim();
            let anonym = text.trim_end_matches(|c: char| c.is_ascii_digit());
            let number = text[anonym.len()..].parse().ok().filter(|_| !anonym.is_empty())?;
            let (name, anonym) = (name.map(|at| cells[at].clone()), anonym.trim().into());
            let is_locked = can_change.is_some_and(|at| cells[at] == "No");
            Some((number, Row { place, name, anonym, is_locked, cells }))
        });
        let (rows, top_rows) = (by_number(rows.collect())?, Vec::new());
        Ok(Self {
            site: Site::Moodle,
            header,
            grade_choices,
            grade: None,
            comment,
            is_guessed,
            top_rows,
            rows,
        })
    }

    fn of_canvas(header: Vec<String>, mut top_rows: Vec<Vec<String>>) -> Result<Self, Phrase> {
        let column = |title| header.iter().position(|own| own == title);
        let (id, name) = column("ID").zip(column("Student")).ok_or(t!(NotAWorksheet))?;
        let students = top_rows
            .split_off(top_rows.iter().take_while(|cells| cells[id].trim().is_empty()).count());
        let rows = students.into_iter().enumerate().map(|(place, cells)| {
            let (number, name) = (cells[id].trim().parse().ok()?, Some(cells[name].clone()));
            Some((number, Row { place, name, anonym: "?".into(), is_locked: false, cells }))
        });
        let rows = by_number(rows.collect())?;
        let grade_choices = header.iter().positions(|title| is_assignment(title)).collect();
        Ok(Self {
            site: Site::Canvas,
            header,
            grade_choices,
            grade: None,
            comment: None,
            is_guessed: false,
            top_rows,
            rows,
        })
    }
}

/// All have the same number of cells. A spreadsheet may have saved them with another delimiter.
fn records(text: &str) -> Result<Vec<Vec<String>>, Phrase> {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    let delimiter = [b'\t', b';', b',']
        .into_iter()
        .max_by_key(|&sign| first_line.matches(char::from(sign)).count());
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter.unwrap_or(b','))
        .from_reader(text.as_bytes());
    let all =
        reader.into_records().flatten().map(|record| record.iter().map(String::from).collect_vec());
    let all = all.filter(|cells| cells.iter().any(|cell| !cell.trim().is_empty())).collect_vec();
    match all.iter().position(|cells| cells.len() != all[0].len()) {
        Some(place) if all[0].len() > 2 => Err(t!(WorksheetRowIsUneven, row = place + 1)),
        Some(_) => Err(t!(NotAWorksheet)),
        None => Ok(all),
    }
}

/// Canvas calls an assignment's column `Title (123)`.
fn is_assignment(title: &str) -> bool {
    let id = title.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    id.is_some_and(|(_, id)| id.parse::<u64>().is_ok())
}

fn by_number(rows: Option<Vec<(u64, Row)>>) -> Result<BTreeMap<u64, Row>, Phrase> {
    let rows = rows.filter(|rows| !rows.is_empty()).ok_or(t!(NotAWorksheet))?;
    match rows.iter().map(|(number, _)| *number).duplicates().next() {
        Some(number) => Err(t!(WorksheetHasNumberTwice, number = number.to_string())),
        None => Ok(rows.into_iter().collect()),
    }
}
