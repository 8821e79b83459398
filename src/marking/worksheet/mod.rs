//! The teacher's own download of Moodle's grading worksheet or Canvas's gradebook, filled in.

mod reading;

use std::collections::BTreeMap;

use itertools::Itertools;

use super::marks::{mark_text, parse_maximum};
pub use super::owners::Site;
use super::{Class, Student, csv, feedback};
use crate::i18n::{Language, Phrase, t};
use crate::plain_text::unaccented;

pub struct Worksheet {
    pub site: Site,
    pub header: Vec<String>,
    /// The columns that could hold the grade.
    pub grade_choices: Vec<usize>,
    pub grade: Option<usize>,
    pub comment: Option<usize>,
    /// The headers are not English, so the two columns are guesses.
    pub is_guessed: bool,
    /// Canvas's rows under the header, which belong to no student.
    top_rows: Vec<Vec<String>>,
    /// By the site's numbers.
    rows: BTreeMap<u64, Row>,
}

struct Row {
    /// In the file.
    place: usize,
    /// An anonymous worksheet has none.
    name: Option<String>,
    /// Moodle's word for "Participant", which stands for the name in an anonymous zip.
    anonym: String,
    is_locked: bool,
    cells: Vec<String>,
}

/// Which rows go back. Students are given by their places in the class.
#[derive(Debug, Default, PartialEq)]
pub struct Plan {
    pub filled: Vec<usize>,
    /// Among the filled ones, those whose comment in the course site is replaced.
    pub commented: Vec<usize>,
    pub unmarked: Vec<usize>,
    /// They have a grade in the worksheet. They are among the filled ones if the teacher says so.
    pub graded: Vec<usize>,
    /// Moodle does not let their grades be changed.
    pub locked: Vec<usize>,
    pub not_in_worksheet: Vec<usize>,
    /// The names of those who are only in the worksheet.
    pub absent: Vec<String>,
}

impl Worksheet {
    /// Of the chosen column.
    pub fn maximum(&self) -> Option<f64> {
        self.maximum_of(self.grade?)
    }

    fn maximum_of(&self, grade: usize) -> Option<f64> {
        let cells = match self.site {
            Site::Moodle => {
                let named = self.header.iter().position(|title| title == "Maximum grade");
                self.rows
                    .values()
                    .map(|row| row.cells.get(named.unwrap_or(grade + 1)))
                    .collect_vec()
            }
            // The points possible are in the last row before the students.
            Site::Canvas => vec![self.top_rows.last()?.get(grade)],
        };
        parse_maximum(cells.into_iter().all_equal_value().ok()??)
    }

    fn row_of(&self, student: &Student) -> Option<&Row> {
        self.rows.get(&student.owner.id.filter(|(site, _)| *site == self.site)?.1)
    }

    /// Refuses a worksheet in which a mark could land on the wrong student.
    pub fn check(&self, class: &Class) -> Result<(), Phrase> {
        let is_of_site = |one: &&Student| one.owner.id.is_some_and(|(site, _)| site == self.site);
        let students = class.students.iter().filter(is_of_site).collect_vec();
        if students.is_empty() {
            let site = if self.site == Site::Moodle { "Moodle" } else { "Canvas" };
            return Err(t!(WorksheetNeedsSiteZip, site = site));
        }
        let (mut missing, mut has_names) = (Vec::new(), false);
        for student in &students {
            let number = student.number().unwrap_or_default().to_string();
            let Some(row) = self.row_of(student) else {
                missing.push(number);
                continue;
            };
            let own = &student.owner.name;
            let is_anonymous = are_one_name(own, &row.anonym) || own == "Participant";
            match &row.name {
                Some(name) if !is_anonymous && !are_one_name(own, name) => {
                    return Err(t!(WorksheetHasOtherName, number = number));
                }
                name => has_names |= name.is_some() && !is_anonymous,
            }
        }
        // With no names to confirm the numbers, every one of them has to be there.
        match missing.first() {
            _ if missing.len() == students.len() => Err(t!(WorksheetOfOtherAssignment)),
            Some(number) if !has_names => Err(t!(WorksheetLacksNumber, number = number)),
            _ => match students.iter().filter_map(|one| one.number()).duplicates().next() {
                Some(number) => Err(t!(WorksheetHasOtherName, number = number.to_string())),
                None => Ok(()),
            },
        }
    }

    pub fn plan(&self, class: &Class, replaces_grades: bool) -> Plan {
        let mut plan = Plan::default();
        let mut absent = self.rows.iter().collect::<BTreeMap<_, _>>();
        for (place, student) in class.students.iter().enumerate() {
            let Some(row) = self.row_of(student) else {
                plan.not_in_worksheet.push(place);
                continue;
            };
            absent.remove(&student.number().unwrap_or_default());
            let has =
                |column: Option<usize>| column.is_some_and(|at| !row.cells[at].trim().is_empty());
            if student.share().is_none() {
                plan.unmarked.push(place);
            } else if row.is_locked {
                plan.locked.push(place);
            } else {
                plan.graded.extend(has(self.grade).then_some(place));
                if replaces_grades || !has(self.grade) {
                    plan.filled.push(place);
                    plan.commented.extend(has(self.comment).then_some(place));
                }
            }
        }
        // An anonymous worksheet in another language has something else in the column of the names.
        let has_names = class.students.iter().any(|student| {
            let name = self.row_of(student).and_then(|row| row.name.as_ref());
            name.is_some_and(|name| are_one_name(&student.owner.name, name))
        });
        let name = |(number, row): (&u64, &Row)| {
            row.name.clone().filter(|_| has_names).unwrap_or(format!("{} {number}", row.anonym))
        };
        plan.absent = absent.into_iter().map(name).collect();
        plan
    }

    /// Only the rows that the plan fills, since Moodle would flatten or erase the others' comments.
    /// The sites read only a decimal point and commas between the cells, in every language.
    pub fn filled(&self, class: &Class, plan: &Plan, language: Language) -> Option<String> {
        let (grade, maximum) = (self.grade?, self.maximum()?);
        let rows = plan.filled.iter().filter_map(|&place| {
            let student = &class.students[place];
            let row = self.row_of(student)?;
            let mut cells = row.cells.clone();
            cells[grade] = mark_text(student.share()? * maximum);
            // An empty comment would erase the one that the site has.
            let feedback = feedback::html(class, student, language);
            if let Some(comment) = self.comment.filter(|_| !feedback.is_empty()) {
                cells[comment] = feedback;
            }
            Some((row.place, cells))
        });
        let rows = rows.sorted_by_key(|(place, _)| *place).map(|(_, cells)| cells);
        let top = [self.header.clone()].into_iter().chain(self.top_rows.clone());
        Some(csv::write(top.chain(rows), b','))
    }
}

/// A zip's names have lost their signs. Canvas's may have lost their accents, or those letters.
fn are_one_name(one: &str, other: &str) -> bool {
    let letters = |name: &str| unaccented(name).replace(|c: char| !c.is_alphabetic(), "");
    let plain_letters = other.to_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
    letters(one) == letters(other) || (!plain_letters.is_empty() && one == plain_letters)
}
