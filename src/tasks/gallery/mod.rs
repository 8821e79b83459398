//! Exercises that a teacher can start from.
//!
//! Each `.exercise` file here travels in `index.html` like a listing, so that no homework holds it. A line
//! `#: sl` starts the lines that are for one language, and `#:` those that are for all.

use crate::i18n::Language;
use crate::listings::Programs;

/// Their names among the page's programs start with this, and then with their place in the gallery.
const START: &str = "gallery-";

pub struct Sample {
    pub name: String,
    pub title: String,
    pub text: String,
}

pub fn gallery(programs: &Programs, language: Language) -> Vec<Sample> {
    let sample = |(name, file): (&String, &String)| {
        let name = name.strip_prefix(START)?.into();
        let text = in_language(file, language);
        let title = text.lines().find_map(|line| line.strip_prefix("\"\"\""))?.into();
        Some(Sample { name, title, text })
    };
    programs.iter().filter_map(sample).collect()
}

/// A language that the file lacks gets the English lines.
fn in_language(file: &str, language: Language) -> String {
    let own =
        if file.contains(&format!("#: {}\n", language.code())) { language.code() } else { "en" };
    let mut is_wanted = true;
    let mut text = String::new();
    for line in file.trim_start().lines() {
        match line.strip_prefix("#:").map(str::trim) {
            Some(code) => is_wanted = code.is_empty() || code == own,
            None if is_wanted => text.extend([line, "\n"]),
            None => {}
        }
    }
    text
}

#[cfg(test)]
mod tests;
