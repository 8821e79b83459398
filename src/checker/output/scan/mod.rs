//! Finds everything in a text that could be a hand, and Python's traceback, in one pass.

mod bare;
mod brackets;
mod lines;
mod list;
mod shape;
mod source;
mod traceback;

pub use list::{NOT_A_NUMBER, PrintedList};
pub use shape::{Shape, ShapeSet};
pub use traceback::Traceback;

use self::lines::{LineReader, TextLine};

#[derive(Default)]
pub struct Scan<'a> {
    pub lists: Vec<PrintedList<'a>>,
    /// The first traceback.
    pub traceback: Option<Traceback<'a>>,
    /// The lines on which a shell or an editor starts the program.
    pub launch_lines: Vec<u32>,
    /// The line of a list that is never closed. No later line is searched for lists.
    pub unclosed_line: Option<u32>,
    /// The lines that are Python, and not what it prints.
    pub source_lines: Vec<u32>,
}

pub fn scan(text: &str) -> Scan<'_> {
    let mut scanner =
        Scanner { lines: LineReader::new(text), scan: Scan::default(), has_hand: false };
    for _ in 0..brackets::lines_of_cut_list(text) {
        scanner.lines.next();
    }
    while let Some(line) = scanner.lines.next() {
        scanner.read(line);
    }
    mark_open_lists(&mut scanner.scan.lists, text, scanner.lines.number());
    scanner.scan
}

/// Without brackets, nothing shows whether the lists at the edges of the text were copied whole.
fn mark_open_lists(lists: &mut [PrintedList], text: &str, last_line: u32) {
    if let Some(first) = lists.first_mut().filter(|list| list.line == 1 && !list.in_brackets) {
        first.is_open_at_start = first.label.trim_matches([' ', ',', ';']).is_empty();
    }
    if let Some(last) = lists.last_mut().filter(|list| list.line == last_line && !list.in_brackets)
    {
        last.is_open_at_end = !text.ends_with(['\n', ')']);
    }
}

struct Scanner<'a> {
    lines: LineReader<'a>,
    scan: Scan<'a>,
    has_hand: bool,
}

impl<'a> Scanner<'a> {
    fn read(&mut self, line: TextLine<'a>) {
        if source::is_python(line.text) {
            self.scan.source_lines.push(self.lines.number());
        }
        if Traceback::starts_on(line.text) {
            let traceback = Traceback::read(line.text, &mut self.lines);
            self.scan.traceback.get_or_insert(traceback);
        } else if is_launch(line.text) {
            self.note_launch();
        } else if self.scan.unclosed_line.is_none() {
            self.read_lists(line);
        }
    }

    /// Forgets what came before the launch if that was the program's own source, or an attempt
    /// that printed no hand.
    fn note_launch(&mut self) {
        let follows_source_code =
            !self.scan.source_lines.is_empty() && self.scan.launch_lines.is_empty();
        if follows_source_code || !self.has_hand {
            self.scan = Scan::default();
            self.has_hand = false;
        }
        self.scan.launch_lines.push(self.lines.number());
    }

    /// Bare numbers count only on a line without lists in brackets. Beside those they are labels.
    fn read_lists(&mut self, line: TextLine<'a>) {
        let lists = &mut self.scan.lists;
        let known = lists.len();
        self.scan.unclosed_line = brackets::read(line.onwards, &mut self.lines, lists);
        if starts_with_turn_count(&lists[known..]) {
            lists.remove(known);
        }
        if lists.len() == known && self.scan.unclosed_line.is_none() {
            bare::read(line.text, self.lines.number(), lists);
        }
        self.has_hand |= lists[known..].iter().any(|list| list.looks_like_hand(2));
    }
}

/// Recognises `$ python war.py`, Thonny's `%Run war.py` and IDLE's `RESTART`, but not a hand that
/// is labelled with the file's name.
fn is_launch(line: &str) -> bool {
    (line.contains(".py") || line.contains("RESTART")) && !line.ends_with(']')
}

/// A program that prints `[3] [1, 2] [4]` has put the number of the turn before the two hands.
fn starts_with_turn_count(lists_on_line: &[PrintedList]) -> bool {
    matches!(lists_on_line, [first, _, _] if first.cards.len() == 1)
}
