//! Reads lists in square brackets, as `print(peter)` gives them.

use super::lines::LineReader;
use super::list::{NOT_A_NUMBER, PrintedList};

/// Adds the lists that start on the first line of `text`, and moves `lines` past any that wrap.
/// Returns the line of a list that is never closed.
pub fn read<'a>(
    text: &'a str,
    lines: &mut LineReader,
    lists: &mut Vec<PrintedList<'a>>,
) -> Option<u32> {
    let mut label_start = 0;
    let mut at = 0;
    while let Some(offset) = next_bracket_on_line(&text[at..]) {
        let open = at + offset;
        let first_item = text[open..].trim_start_matches(['[', '(', ' ', '\'', '"']);
        if first_item.trim_start().is_empty() {
            return Some(lines.number());
        }
        if !can_start_hand(first_item) {
            at = text.len() - first_item.len();
            continue;
        }
        let line = lines.number();
        let Some(length) = closed_length(&text[open..]) else { return Some(line) };
        at = open + length;

        let label = &text[label_start..open];
        let contents = &text[open + 1..at - 1];
        for _ in contents.matches('\n') {
            lines.next();
        }
        let ListItems { cards, inner_ends } = parse_items(contents);
        if !is_text(contents, &cards) && !is_notebook_prompt(label, contents, &cards, &text[at..]) {
            let list = PrintedList::bare(line, label, cards);
            lists.push(PrintedList { inner_ends, in_brackets: true, ..list });
            label_start = at;
        }
    }
    None
}

/// How many lines at the start of the text are the rest of a list whose beginning was not copied.
pub fn lines_of_cut_list(text: &str) -> usize {
    let is_in_list = |c: char| c.is_ascii_digit() || " ,'\"()".contains(c);
    let first_other = text.lines().enumerate().find(|(_, line)| !line.chars().all(is_in_list));
    match first_other {
        Some((index, line)) if line.matches(']').count() > line.matches('[').count() => index + 1,
        _ => 0,
    }
}

fn next_bracket_on_line(text: &str) -> Option<usize> {
    text.find(['[', '\n']).filter(|&at| text[at..].starts_with('['))
}

/// Tells a hand from words in brackets, such as `[Done]` or a shell's `[ana@pc ~]`.
fn can_start_hand(first_item: &str) -> bool {
    first_item.starts_with(|c: char| c.is_ascii_digit() || c == ']' || c == '-')
        || first_item.starts_with("None")
}

/// The length of the list that `text` starts with, if it is closed.
fn closed_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'[' => depth += 1,
            b']' if depth == 1 => return Some(at + 1),
            b']' => depth -= 1,
            b'\n' if !is_wrapped(&text[..at], &text[at + 1..]) => return None,
            _ => {}
        }
    }
    None
}

/// Whether a list goes on after a line break, as it does in a narrow terminal or from `pprint`.
fn is_wrapped(before: &str, after: &str) -> bool {
    after.starts_with(|c: char| c.is_ascii_digit() || " ,]".contains(c))
        || before.trim_end_matches(' ').ends_with(',')
}

#[derive(Default)]
struct ListItems {
    cards: Vec<i32>,
    inner_ends: Vec<usize>,
}

/// Takes `3`, `'3'` and `3.0` for the same card, with or without commas between the cards.
fn parse_items(contents: &str) -> ListItems {
    const INNER_ENDS: [char; 2] = [']', ')'];
    const SEPARATORS: [char; 8] = [' ', ',', '\'', '"', '[', ']', '(', ')'];
    let mut items = ListItems::default();
    // A terminal wraps even in the middle of a number.
    for piece in contents.replace('\n', "").split_inclusive(INNER_ENDS) {
        for word in piece.split(SEPARATORS).filter(|word| !word.is_empty()) {
            items.cards.push(word.trim_end_matches(".0").parse().unwrap_or(NOT_A_NUMBER));
        }
        if piece.ends_with(INNER_ENDS) {
            items.inner_ends.push(items.cards.len());
        }
    }
    items
}

/// `[10:30:05]` and `[3 cards]` are parts of a label, but `[None, 4]` is a hand gone wrong.
fn is_text(contents: &str, cards: &[i32]) -> bool {
    let starts_with_word = cards.first() == Some(&NOT_A_NUMBER);
    let is_phrase = cards.contains(&NOT_A_NUMBER) && !contents.contains(',');
    (starts_with_word || is_phrase) && !contents.starts_with("None")
}

/// Recognises Jupyter's `Out[3]:`, and the `In [ ]` of a cell that has not been run.
fn is_notebook_prompt(label: &str, contents: &str, cards: &[i32], after: &str) -> bool {
    let is_numbered = cards.len() == 1 && after.starts_with(':');
    let is_blank = contents == " " && ["", "In "].contains(&label);
    is_numbered || is_blank
}
