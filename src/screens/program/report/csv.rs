//! The report as a file for a spreadsheet.

use itertools::Itertools;

use super::Report;
use super::submission::Submission;
use crate::i18n::Language;
use crate::setup::Keyword;

impl Report {
    pub(super) fn csv(&self, language: Language) -> String {
        const IN_MEMORY: &str = "text is written to memory";
        // Excel expects semicolons wherever the comma is the decimal mark.
        let delimiter = if language.decimal(0.5, 1).contains(',') { b';' } else { b',' };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(delimiter)
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        let header = ["file", "verdict", "mistake", "line", "deal", "score"].map(String::from);
        for record in [header].into_iter().chain(self.submissions.iter().map(record)) {
            writer.write_record(record).expect(IN_MEMORY);
        }
        String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect(IN_MEMORY)
    }
}

fn record(submission: &Submission) -> [String; 6] {
    let verdict = submission.verdict();
    let mistakes = verdict.map(|verdict| {
        let of_parts = verdict.parts.iter().flat_map(|part| &part.mistake);
        verdict.mistake.iter().chain(of_parts).map(|mistake| &mistake.name).dedup().join(" ")
    });
    [
        Some(as_text(&submission.path)),
        submission.kind().map(|kind| kind.keyword().into()),
        mistakes,
        verdict.and_then(|verdict| verdict.line).map(|line| line.to_string()),
        submission.deal(),
        verdict.map(|verdict| verdict.score.to_string()),
    ]
    .map(Option::unwrap_or_default)
}

/// A spreadsheet with other settings splits at the other delimiter, so a formula could start there too.
fn as_text(name: &str) -> String {
    let mut safe = String::new();
    let mut may_start_cell = true;
    for c in name.chars() {
        if may_start_cell && "=+-@＝＋－＠".contains(c) {
            safe.push('\'');
        }
        safe.push(if c.is_control() { ' ' } else { c });
        let is_blank = c.is_whitespace() || c.is_control() || c == '"';
        may_start_cell = ",;".contains(c) || (may_start_cell && is_blank);
    }
    safe
}
