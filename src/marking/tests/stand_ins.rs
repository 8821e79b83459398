//! Reads the returned files as Moodle 5.0 was seen to, with all that it gets wrong without a word.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

/// The grade and the comment that each number gets. The comment is the text that a browser shows.
pub fn upload_worksheet(text: &str) -> BTreeMap<u64, (f64, String)> {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let header = reader.headers().unwrap().clone();
    let column = |title| header.iter().position(|own| own == title).expect(title);
    column("Last modified (grade)");
    let row = |cells: csv::StringRecord| {
        let number = cells[column("Identifier")].strip_prefix("Participant ")?.parse().ok()?;
        let grade = leading_number(&cells[column("Grade")]);
        let comment = shown(&cells[column("Feedback comments")]);
        (grade <= leading_number(&cells[column("Maximum grade")]))
            .then_some((number, (grade, comment)))
    };
    reader.into_records().map(Result::unwrap).filter_map(row).collect()
}

/// `6,25` is 6, and `abc` is 0.
fn leading_number(cell: &str) -> f64 {
    cell.split(|c: char| !c.is_ascii_digit() && c != '.').next().unwrap().parse().unwrap_or(0.0)
}

fn shown(html: &str) -> String {
    let page = dom_query::Document::from(html.replace("<br>", "\u{2028}"));
    let blocks = page.select("body > *").iter().map(|block| match block.is("pre") {
        true => block.text().to_string(),
        false => block.text().replace('\n', " ").replace("  ", " ").replace('\u{2028}', "\n"),
    });
    blocks.collect::<Vec<_>>().join("\n")
}

/// The text that each number gets.
pub fn upload_feedback(bytes: Vec<u8>) -> BTreeMap<u64, String> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let mut texts = BTreeMap::new();
    for place in 0..zip.len() {
        let mut file = zip.by_index(place).unwrap();
        let name = String::from_utf8(file.name_raw().into()).unwrap();
        if let [_, number, "assignsubmission", "file/feedback.txt"] =
            name.split('_').collect::<Vec<_>>()[..]
        {
            file.read_to_string(texts.entry(number.parse().unwrap()).or_default()).unwrap();
        }
    }
    texts
}
