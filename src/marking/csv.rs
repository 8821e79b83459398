//! The class as a file for a spreadsheet.

use itertools::Itertools;

use super::marks::mark_text;
use super::{Class, Student};
use crate::i18n::Language;
use crate::listings::literal;
use crate::setup::Keyword;

const HEADER: [&str; 9] =
    ["file", "verdict", "mistake", "line", "deal", "score", "student", "mark", "comment"];

impl Class {
    pub fn csv(&self, language: Language) -> String {
        // Excel expects semicolons wherever the comma is the decimal mark.
        let has_comma = language.decimal(0.5, 1).contains(',');
        let records = self.students.iter().map(|student| self.record(student, has_comma).into());
        let all = [HEADER.map(String::from).into()].into_iter().chain(records);
        write(all, if has_comma { b';' } else { b',' })
    }

    fn record(&self, student: &Student, has_comma: bool) -> [String; 9] {
        let verdict = student.verdict();
        let mistakes = verdict.map(|verdict| {
            let of_parts = verdict.parts.iter().flat_map(|part| &part.mistake);
            verdict.mistake.iter().chain(of_parts).map(|mistake| &mistake.name).dedup().join(" ")
        });
        // With the brackets, no spreadsheet takes a deal for a date.
        let deal = verdict.and_then(|verdict| verdict.deal());
        [
            Some(as_text(&student.counted().upload.path)),
            student.kind().map(|kind| kind.keyword().into()),
            mistakes,
            verdict.and_then(|verdict| verdict.line).map(|line| line.to_string()),
            deal.map(|hands| hands.iter().map(|hand| literal::list(hand)).join(" / ")),
            verdict.map(|verdict| verdict.score.to_string()),
            Some(student.number().map_or(as_text(&student.name), |number| number.to_string())),
            self.mark(student)
                .map(|mark| mark_text(mark).replace('.', if has_comma { "," } else { "." })),
            Some(as_text(&student.assessment.comment)),
        ]
        .map(Option::unwrap_or_default)
    }
}

/// With a byte-order mark, which Excel needs and the course sites write too.
pub(super) fn write(records: impl IntoIterator<Item = Vec<String>>, delimiter: u8) -> String {
    const IN_MEMORY: &str = "text is written to memory";
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .flexible(true)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for record in records {
        writer.write_record(record).expect(IN_MEMORY);
    }
    String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect(IN_MEMORY)
}

/// A spreadsheet with other settings splits at the other delimiter, so a formula could start there too.
fn as_text(text: &str) -> String {
    let mut safe = String::new();
    let mut may_start_cell = true;
    for c in text.chars() {
        if may_start_cell && "=+-@＝＋－＠".contains(c) {
            safe.push('\'');
        }
        safe.push(if c.is_control() && c != '\n' { ' ' } else { c });
        let is_blank = c.is_whitespace() || c.is_control() || c == '"';
        may_start_cell = ",;\n".contains(c) || (may_start_cell && is_blank);
    }
    safe
}
