//! Hides students' names in their programs, and in what Python says about them.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::owners::Site;
use super::student::Student;
use crate::plain_text::tokens::{Token, tokens};
use crate::plain_text::unaccented;
use crate::setup::WarSetup;

/// It is also a name in Python, so a program with it still runs.
const BLANK: &str = "___";
/// In a path, the folder after one of these has the user's name.
const HOMES: [&str; 4] = ["users", "home", "uporabniki", "kullanicilar"];

/// The words of the whole class's names, in lower case and without accents.
pub struct Names(BTreeSet<String>);

pub struct Hider<'a> {
    class: &'a Names,
    own: Vec<String>,
    /// Canvas joins the words of a name.
    is_joined: bool,
}

fn words_of(student: &Student) -> BTreeSet<String> {
    let name = unaccented(&student.owner.name);
    let is_file = student.owner.name == student.counted().upload.path;
    let name = name.rsplit_once('.').filter(|_| is_file).map_or(&*name, |(stem, _)| stem);
    let shortest = if student.number().is_some() { 2 } else { 3 };
    let words = name.split(|c: char| !c.is_alphabetic());
    words.filter(|word| word.chars().count() >= shortest).map(String::from).collect()
}

impl Names {
    pub fn of(students: &[Student]) -> Self {
        // A word that most plain files have in their paths, such as "homework", is nobody's name.
        let plain = students.iter().filter(|student| student.number().is_none());
        let counts = plain.flat_map(words_of).counts();
        let is_common =
            |word: &String| counts.get(word).is_some_and(|&n| n > 2.max(students.len() / 2));
        let players = WarSetup::USUAL_NAMES.map(unaccented);
        let words = students.iter().flat_map(words_of);
        Self(words.filter(|word| !is_common(word) && !players.contains(word)).collect())
    }

    pub fn hider(&self, student: &Student) -> Hider<'_> {
        let own = words_of(student).into_iter().filter(|word| self.0.contains(word)).collect();
        Hider { class: self, own, is_joined: matches!(student.owner.id, Some((Site::Canvas, _))) }
    }
}

impl Hider<'_> {
    fn is_own(&self, word: &str) -> bool {
        let word = unaccented(word);
        let is_long = |text: &str| text.chars().count() > 3;
        self.own.iter().any(|name| {
            let is_piece = word.len() > 2 && (name.starts_with(&word) || name.ends_with(&word));
            *name == word || (is_long(name) && word.contains(name)) || (self.is_joined && is_piece)
        })
    }

    /// Another student's name counts only with a capital, since a large class has many plain words.
    fn is_name(&self, word: &str) -> bool {
        self.is_own(word)
            || (word.starts_with(char::is_uppercase) && self.class.0.contains(&unaccented(word)))
    }

    /// Any text, such as an output or an error.
    pub fn text(&self, text: &str) -> String {
        let mut is_home = false;
        let parts = text.split_inclusive(['/', '\\']).map(|part| {
            let folder = part.trim_end_matches(['/', '\\']);
            if folder.is_empty() {
                return part.to_owned();
            }
            let is_user = std::mem::replace(&mut is_home, HOMES.contains(&&*unaccented(folder)));
            let end = part.find(['/', '\\', '\'', '"', '\n']).unwrap_or(part.len());
            let (blank, rest) = if is_user { (BLANK, &part[end..]) } else { ("", part) };
            blank.to_owned() + &blank_out(rest, |word| self.is_name(word))
        });
        parts.collect()
    }

    /// Comments and docstrings go whole, since they may hold names that no file has. The lines keep
    /// their numbers.
    pub fn program(&self, source: &str) -> String {
        let all = tokens(source).collect_vec();
        let mut hidden = String::new();
        for line in all.split_inclusive(|(token, _)| *token == Token::LineEnd) {
            let is_docstring =
                line.iter().all(|(token, _)| !matches!(token, Token::Word | Token::Sign));
            for (place, &(token, text)) in line.iter().enumerate() {
                let is_called = line.get(place + 1).is_some_and(|next| next.1 == "(");
                hidden += &match token {
                    Token::Comment => "# …".into(),
                    Token::String if is_docstring => {
                        format!("\"\"\"…{}\"\"\"", text.matches('\n').join(""))
                    }
                    Token::String => self.text(text),
                    // A student may be called Max.
                    Token::Word if is_called && text.len() <= 3 => text.into(),
                    Token::Word => blank_out(text, |word| word.len() > 2 && self.is_own(word)),
                    _ => text.into(),
                };
            }
        }
        hidden
    }
}

fn blank_out(text: &str, is_name: impl Fn(&str) -> bool) -> String {
    let runs = text.chars().chunk_by(|c| c.is_alphabetic());
    let runs = runs.into_iter().map(|(is_word, run)| (is_word, run.collect::<String>()));
    // In a string, `\nAna` has the name after an escape.
    let is_hidden = |run: &str| {
        is_name(run)
            || run
                .strip_prefix(['n', 't'])
                .is_some_and(|rest| rest.starts_with(char::is_uppercase) && is_name(rest))
    };
    runs.map(|(is_word, run)| if is_word && is_hidden(&run) { BLANK.into() } else { run }).collect()
}
