//! Splits any text as Python would, far enough to tell code from comments and strings.

use logos::{Lexer, Logos};

#[derive(Logos, Clone, Copy, Debug, PartialEq)]
pub enum Token {
    #[token("#", rest_of_line)]
    Comment,
    /// With its prefix and its quotes.
    #[regex(r#"[bBfFrRtTuU]{0,2}["']"#, rest_of_string)]
    String,
    /// A name, a keyword or a number.
    #[regex(r"[a-zA-Z0-9_\u{80}-\u{10ffff}]+")]
    Word,
    #[regex(r"([ \t\x0c]|\\\n)+")]
    Space,
    /// Outside all brackets, where it ends a statement.
    #[token("\n")]
    LineEnd,
    Sign,
}

fn rest_of_line(lexer: &mut Lexer<Token>) {
    lexer.bump(lexer.remainder().find('\n').unwrap_or(lexer.remainder().len()));
}

/// A string that is never closed ends with its line, or with the text if it has three quotes.
fn rest_of_string(lexer: &mut Lexer<Token>) {
    let (quote, rest) = (lexer.slice().as_bytes()[lexer.slice().len() - 1], lexer.remainder());
    let is_long = rest.as_bytes().starts_with(&[quote; 2]);
    let closing = &[quote; 3][..if is_long { 3 } else { 1 }];
    let mut end = closing.len() - 1;
    while let Some(tail @ [first, ..]) = rest.as_bytes().get(end..) {
        if tail.starts_with(closing) {
            return lexer.bump(end + closing.len());
        } else if *first == b'\n' && !is_long {
            break;
        }
        end += if *first == b'\\' { 2 } else { 1 };
    }
    lexer.bump(end.min(rest.len()));
}

/// The pieces add up to the text.
pub fn tokens(text: &str) -> impl Iterator<Item = (Token, &str)> {
    let mut depth = 0_usize;
    Token::lexer(text).spanned().map(move |(token, range)| {
        let piece = &text[range];
        match piece {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            "\n" if depth > 0 => return (Token::Space, piece),
            _ => {}
        }
        (token.unwrap_or(Token::Sign), piece)
    })
}

/// Each line, and whether a statement could start on it: it is not inside brackets or a string.
pub fn lines(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let starts = tokens(text)
        .flat_map(|(token, piece)| piece.matches('\n').map(move |_| token == Token::LineEnd));
    text.split('\n').zip([true].into_iter().chain(starts))
}
