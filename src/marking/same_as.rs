//! Finds programs that are equal apart from names, comments and layout.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use crate::checker::fingerprint;
use crate::plain_text::tokens::{Token, tokens};

/// Python's own words, whose meaning a program does not choose.
const FIXED_WORDS: &str = "False None True and as assert async await break case class continue \
    def del elif else except finally for from global if import in is lambda match nonlocal not or \
    pass raise return try while with yield";

#[derive(Hash)]
enum Piece<'a> {
    /// The start of a statement, inside so many blocks.
    Depth(usize),
    /// A name that the program has chosen, by the order in which such names first appear.
    Name(usize),
    String(&'a str),
    Fixed(&'a str),
}

/// A hash of what is left of a program without those. An empty program has none.
pub fn shape(source: &str) -> Option<u64> {
    let statements = statements(source);
    let chosen: BTreeSet<&str> = statements.iter().flat_map(|one| bound_names(&one.1)).collect();
    let (mut numbers, mut indents, mut pieces) = (BTreeMap::new(), Vec::new(), Vec::new());
    for (indent, statement) in &statements {
        indents.retain(|outer| outer < indent);
        pieces.push(Piece::Depth(indents.len()));
        indents.push(*indent);
        for (place, &(token, text)) in statement.iter().enumerate() {
            let is_attribute = place > 0 && statement[place - 1].1 == ".";
            let is_pythons = is_attribute && (place < 2 || statement[place - 2].1 != "self");
            pieces.push(match token {
                Token::Word if chosen.contains(text) && !is_pythons => {
                    let next = numbers.len();
                    Piece::Name(*numbers.entry(text).or_insert(next))
                }
                Token::String => Piece::String(text.trim_matches(['"', '\''])),
                _ => Piece::Fixed(text),
            });
        }
    }
    (!pieces.is_empty()).then(|| fingerprint(pieces))
}

type Statement<'a> = Vec<(Token, &'a str)>;

/// Each with the width of its indent. Docstrings are left out, as comments are.
fn statements(source: &str) -> Vec<(usize, Statement<'_>)> {
    let all = tokens(source).collect_vec();
    let lines = all.split(|(token, _)| *token == Token::LineEnd).map(|line| {
        let indent = if let [(Token::Space, space), ..] = line { space.len() } else { 0 };
        let code = line.iter().filter(|(token, _)| !matches!(token, Token::Space | Token::Comment));
        (indent, code.copied().collect_vec())
    });
    lines.filter(|(_, code)| code.iter().any(|(token, _)| *token != Token::String)).collect()
}

/// The names that a statement gives a meaning to.
fn bound_names<'a>(statement: &Statement<'a>) -> Vec<&'a str> {
    let (mut names, mut is_binding, mut depth) = (Vec::new(), false, 0);
    // Up to the last `=` outside brackets, the words are targets.
    let mut targets_end = 0;
    for (place, &(_, text)) in statement.iter().enumerate() {
        depth +=
            i32::from(["(", "[", "{"].contains(&text)) - i32::from([")", "]", "}"].contains(&text));
        let beside = |at: usize| statement.get(at).map_or("", |one| one.1);
        if text == "="
            && depth == 0
            && beside(place + 1) != "="
            && !"=<>!".contains(beside(place.wrapping_sub(1)))
        {
            targets_end = place;
        }
    }
    for (place, &(token, text)) in statement.iter().enumerate() {
        let is_called = statement.get(place + 1).is_some_and(|next| next.1 == "(");
        match text {
            "def" | "class" | "for" | "lambda" | "as" => is_binding = true,
            "in" => is_binding = false,
            ":" if statement[0].1 != "def" => is_binding = false,
            _ if token != Token::Word || text.starts_with(|c: char| c.is_ascii_digit()) => {}
            _ if text.starts_with("__") || FIXED_WORDS.split(' ').contains(&text) => {}
            _ if is_binding || (place < targets_end && !is_called) => names.push(text),
            _ => {}
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::shape;

    const PROGRAM: &str =
        "def f(a, b=1):\n    for x in a:\n        b, c = max(x, 2), 'z'\n    a.append(b)\n";

    #[test]
    fn names_comments_and_layout_do_not_count() {
        let other = "# Mine\ndef g(list, n = 1):\n\t'''Words'''\n\n\tfor č in list :  # go\n\
            \t\tn, k = max(č,\n 2), \"z\"\n\tlist.append(n)";
        assert_eq!(shape(other), shape(PROGRAM));
        assert_eq!(shape("# Nothing\n"), None);
    }

    #[test]
    fn all_else_does() {
        for (old, new) in [
            ("max", "min"),
            ("2", "3"),
            ("append", "extend"),
            ("(b)", "(c)"),
            ("    a.", "        a."),
            ("'z'", "'y'"),
        ] {
            assert_ne!(shape(&PROGRAM.replace(old, new)), shape(PROGRAM), "{new}");
        }
    }
}
