//! The zip of feedback files that Moodle hands out to students.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::Class;
use super::feedback::text;
use super::owners::{MOODLE_MARK, Site};
use crate::i18n::Language;

/// A file for each student whose test is over, under the name by which Moodle hands it out.
pub fn feedback_zip(class: &Class, language: Language) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut taken = BTreeSet::new();
    for student in class.students.iter().filter(|student| !student.is_waiting()) {
        // Moodle drops a file whose name has a further underscore, and says nothing.
        let is_unsafe = |c: char| c.is_control() || "_/\\:*?\"<>|".contains(c);
        let name: String = student.owner.name.replace(is_unsafe, " ").chars().take(150).collect();
        let mut folder = match student.owner.id {
            Some((Site::Moodle, number)) => format!("{name}_{number}{MOODLE_MARK}file"),
            Some((Site::Canvas, number)) => format!("{name}_{number}"),
            None => name.replace("..", ""),
        };
        if folder.trim().is_empty() || !taken.insert(folder.to_lowercase()) {
            folder += &format!(" #{}", student.alias);
        }
        zip.start_file(format!("{folder}/feedback.txt"), SimpleFileOptions::default())?;
        zip.write_all(text(class, student, language).as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
