//! Splits printed text into the players' names, other words, and lists.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::super::run::{Item, MAX_ITEMS};
use crate::plain_text::unaccented;

/// How a word for each player starts. Slovenian has `Petrove` and `Pavlove`.
const STEMS: [[&str; 2]; 2] = [["peter", "petr"], ["pavel", "pavl"]];
const WORDS_FOR_PLAYER: [&str; 6] = ["player", "igralec", "igralca", "oyuncu", "hand", "p"];
const NUMERALS: [[&str; 2]; 2] = [["1", "one"], ["2", "two"]];
const ORDINALS: [[&str; 3]; 2] = [["first", "prvi", "birinci"], ["second", "drugi", "ikinci"]];
/// No hand is longer in print, and the bound keeps the search for a closing bracket short.
const MAX_LIST_BYTES: usize = 2_000;

#[derive(Debug, PartialEq)]
pub enum Token {
    Name(usize),
    /// By its hash.
    Word(u64),
    Colon,
    Bar,
    /// Numbers with only single spaces, commas or semicolons between them.
    Numbers(Vec<Item>),
    /// With the lists inside it, if it holds nothing but two.
    List(Vec<Item>, Option<[Vec<Item>; 2]>),
}

/// The seat of the player that a variable is named for, as `novi_peter` is.
pub fn seat_in_name(name: &str) -> Option<usize> {
    let name = name.to_ascii_lowercase();
    let [first, second] = STEMS.map(|stems| stems.iter().any(|stem| name.contains(stem)));
    (first != second).then_some(usize::from(second))
}

/// Takes the tokens of the first line off the text. A list may go on over several lines.
pub fn take_line(text: &mut &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    while let Some(c) = text.chars().next() {
        let token = match c {
            '[' | '(' => take_list(text),
            '0'..='9' => Some(take_numbers(text)),
            _ if c.is_alphabetic() => Some(take_word(text)),
            _ => None,
        };
        if token.is_none() {
            *text = &text[c.len_utf8()..];
        }
        match c {
            '\n' => break,
            ':' | '=' => tokens.push(Token::Colon),
            '|' | '/' => tokens.push(Token::Bar),
            _ => tokens.extend(token),
        }
    }
    tokens
}

fn split_word(text: &str) -> (String, &str) {
    let end = text.find(|c: char| !c.is_alphabetic() && c != '_').unwrap_or(text.len());
    let word = &text[..end];
    (if word.is_ascii() { word.to_ascii_lowercase() } else { unaccented(word) }, &text[end..])
}

fn take_word(text: &mut &str) -> Token {
    let (word, rest) = split_word(text);
    *text = rest;
    let ordinal = || ORDINALS.iter().position(|words| words.contains(&word.as_str()));
    let is_player = |word: &str| WORDS_FOR_PLAYER.contains(&word.trim_end_matches('_'));
    if let Some(seat) = seat_in_name(&word) {
        return Token::Name(seat);
    } else if let Some(seat) =
        ordinal().filter(|_| is_player(&split_word(rest.trim_start_matches(' ')).0))
    {
        return Token::Name(seat);
    } else if let Some((seat, after)) = numeral(rest).filter(|_| is_player(&word)) {
        *text = after;
        return Token::Name(seat);
    }
    // The digit of `hand3` is no card.
    *text = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let mut hasher = FnvHasher::default();
    hasher.write(word.as_bytes());
    Token::Word(hasher.finish())
}

/// The seat in `Player 1:`. In `hand 1 6 3` the 1 is a card.
fn numeral(text: &str) -> Option<(usize, &str)> {
    let text = text.strip_prefix(' ').unwrap_or(text);
    let (seat, rest) = (0..2).find_map(|seat| {
        Some((seat, NUMERALS[seat].iter().find_map(|numeral| text.strip_prefix(numeral))?))
    })?;
    let goes_on = rest.starts_with(char::is_alphanumeric)
        || rest.trim_start_matches([' ', ',']).starts_with(|c: char| c.is_ascii_digit());
    (!goes_on).then_some((seat, rest))
}

fn take_numbers(text: &mut &str) -> Token {
    let mut cards = Vec::new();
    loop {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        cards.push(Item::Card(text[..text.len() - rest.len()].parse().unwrap_or(i32::MAX)));
        *text = rest;
        let after_comma = rest.strip_prefix([',', ';']).unwrap_or(rest);
        let next = after_comma.strip_prefix(' ').unwrap_or(after_comma);
        if !next.starts_with(|c: char| c.is_ascii_digit()) || cards.len() == MAX_ITEMS {
            return Token::Numbers(cards);
        }
        *text = next;
    }
}

/// Leaves the text alone if its bracket opens something else, such as `[debug]` or `(4 cards)`.
fn take_list(text: &mut &str) -> Option<Token> {
    let (parts, length) = parts_in_brackets(text)?;
    let contents = &text[1..length - 1];
    let items: Vec<Item> = parts.iter().map(|part| item(part)).collect();
    let are_cards = items.iter().all(|item| matches!(item, Item::Card(_)));
    let is_list = if text.starts_with('(') {
        are_cards && (items.is_empty() || contents.contains(','))
    } else {
        are_cards || contents.contains([',', '\'', '[']) || contents == "None"
    };
    let has_name =
        STEMS.as_flattened().iter().any(|stem| contents.to_ascii_lowercase().contains(stem));
    if !is_list || has_name {
        return None;
    }
    let inner = |part: &str| Some(parts_in_brackets(part)?.0.into_iter().map(item).collect());
    let halves =
        if let [first, second] = parts[..] { inner(first).zip(inner(second)) } else { None };
    *text = &text[length..];
    Some(Token::List(items, halves.map(Into::into)))
}

/// What stands between the commas of the bracket that the text starts with, and the length of the whole.
fn parts_in_brackets(text: &str) -> Option<(Vec<&str>, usize)> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 1, 0);
    for (at, byte) in text.bytes().enumerate().take(MAX_LIST_BYTES) {
        match byte {
            b'[' | b'(' => depth += 1,
            _ if depth == 0 => return None,
            b']' | b')' if depth > 1 => depth -= 1,
            b',' if depth > 1 => {}
            b',' | b']' | b')' => {
                let part = text[start..at].trim();
                // `[6 2 3]` has three cards.
                if part.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
                    parts.extend(part.split_whitespace());
                } else {
                    parts.push(part);
                }
                if byte != b',' {
                    parts.truncate(MAX_ITEMS);
                    return Some((parts, at + 1));
                }
                start = at + 1;
            }
            b'\n' if !text[..at].ends_with(',') => return None,
            _ => {}
        }
    }
    None
}

/// `6`, `'6'`, `6.0`, `6♠` and `Card(6)` are the same card. A list inside a hand is none.
fn item(text: &str) -> Item {
    let mut numbers = text.trim_end_matches(".0").split(|c: char| !c.is_ascii_digit() && c != '-');
    let number = numbers.find(|part| !part.is_empty()).and_then(|digits| digits.parse().ok());
    let is_phrase = text.contains(' ') && !text.contains(['(', '\'']);
    match number {
        Some(card) if numbers.all(str::is_empty) && !text.starts_with('[') && !is_phrase => {
            Item::Card(card)
        }
        _ => Item::Other(
            text.chars().take(60).collect::<String>().replace('(', "[").replace(')', "]"),
        ),
    }
}
