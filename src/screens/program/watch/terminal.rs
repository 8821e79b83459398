//! Printed text as a terminal shows it, with its colours and with the moves of its cursor.

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};
use itertools::Itertools;

/// In the order of their codes.
const COLOURS: [&str; 8] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
/// A code cannot move the cursor past this column or, below the text, past this row.
const COLUMNS: usize = 120;
const ROWS: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub colour: Option<&'static str>,
    pub background: Option<&'static str>,
    pub is_bold: bool,
    pub is_underlined: bool,
    /// The step on show has printed it.
    pub is_new: bool,
}

#[derive(Default)]
struct Screen {
    lines: Vec<Vec<(char, Style)>>,
    row: usize,
    column: usize,
    style: Style,
}

/// The text in pieces of one style each.
pub fn show(earlier: &str, new: &str) -> Vec<(Style, String)> {
    let mut screen = Screen::default();
    let mut parser = Parser::<DefaultCharAccumulator>::new();
    for (text, is_new) in [(earlier, false), (new, true)] {
        screen.style.is_new = is_new;
        text.bytes().for_each(|byte| parser.advance(&mut screen, byte));
    }
    let mut pieces: Vec<(Style, String)> = Vec::new();
    for (row, line) in screen.lines.into_iter().enumerate() {
        let style_before = pieces.last().map_or(Style::default(), |(style, _)| *style);
        for (character, style) in (row > 0).then_some(('\n', style_before)).into_iter().chain(line)
        {
            match pieces.last_mut() {
                Some((last, text)) if *last == style => text.push(character),
                _ => pieces.push((style, character.into())),
            }
        }
    }
    pieces
}

pub fn plain(printed: &str) -> String {
    show(printed, "").into_iter().map(|(_, text)| text).collect()
}

impl Screen {
    /// The cursor's line, which is filled with spaces up to the cursor.
    fn line(&mut self) -> &mut Vec<(char, Style)> {
        self.lines.resize(self.lines.len().max(self.row + 1), Vec::new());
        let line = &mut self.lines[self.row];
        line.resize(line.len().max(self.column), (' ', Style::default()));
        line
    }

    fn move_to(&mut self, row: usize, column: usize) {
        self.row = row.min(ROWS.max(self.lines.len().saturating_sub(1)));
        self.column = column.min(COLUMNS);
    }

    fn erase_in_line(&mut self, part: usize) {
        let column = self.column;
        let line = self.line();
        match part {
            0 => line.truncate(column),
            1 => line.iter_mut().take(column + 1).for_each(|cell| *cell = (' ', Style::default())),
            _ => line.clear(),
        }
    }

    fn set_style(&mut self, mut codes: impl Iterator<Item = usize>) {
        let style = &mut self.style;
        while let Some(code) = codes.next() {
            match code {
                0 => *style = Style { is_new: style.is_new, ..Style::default() },
                1 | 22 => style.is_bold = code == 1,
                4 | 24 => style.is_underlined = code == 4,
                30..=37 | 39 | 90..=97 => style.colour = COLOURS.get(code % 10).copied(),
                40..=47 | 49 | 100..=107 => style.background = COLOURS.get(code % 10).copied(),
                38 => style.colour = nearest_colour(&mut codes),
                48 => style.background = nearest_colour(&mut codes),
                _ => {}
            }
        }
    }
}

/// Reads one of 256 colours, or amounts of red, green and blue. The page has only the eight
/// colours that it can keep readable in each theme.
fn nearest_colour(codes: &mut impl Iterator<Item = usize>) -> Option<&'static str> {
    let (red, green, blue) = match (codes.next()?, codes.next()?) {
        (5, code @ 0..16) => return Some(COLOURS[code % 8]),
        (5, code @ 16..232) => ((code - 16) / 36, (code - 16) / 6 % 6, (code - 16) % 6),
        (2, red) => (red, codes.next()?, codes.next()?),
        _ => return None,
    };
    let is_strong = |amount: usize| usize::from(2 * amount > red.max(green).max(blue));
    Some(COLOURS[is_strong(red) + 2 * is_strong(green) + 4 * is_strong(blue)])
}

impl Perform for Screen {
    fn print(&mut self, character: char) {
        let (column, cell) = (self.column, (character, self.style));
        let line = self.line();
        match line.get_mut(column) {
            Some(old) => *old = cell,
            None => line.push(cell),
        }
        self.column += 1;
    }

    fn execute(&mut self, byte: u8) {
        match byte {
            b'\n' => {
                (self.row, self.column) = (self.row + 1, 0);
                self.line();
            }
            b'\r' => self.column = 0,
            b'\x08' => self.column = self.column.saturating_sub(1),
            b'\t' => self.print('\t'),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, params: &Params, _: &[u8], _: bool, action: u8) {
        let codes = params.iter().flatten().map(|&code| usize::from(code)).collect_vec();
        let code = |index: usize| codes.get(index).copied().unwrap_or(0);
        let (row, column, count) = (self.row, self.column, code(0).max(1));
        match action {
            b'm' => self.set_style(codes.into_iter()),
            b'A' => self.move_to(row.saturating_sub(count), column),
            b'B' => self.move_to(row + count, column),
            b'C' => self.move_to(row, column + count),
            b'D' => self.move_to(row, column.saturating_sub(count)),
            b'F' => self.move_to(row.saturating_sub(count), 0),
            b'G' => self.move_to(row, count - 1),
            b'H' | b'f' => self.move_to(count - 1, code(1).max(1) - 1),
            b'K' => self.erase_in_line(code(0)),
            b'J' if code(0) == 0 => {
                self.erase_in_line(0);
                self.lines.truncate(row + 1);
            }
            b'J' if code(0) >= 2 => *self = Self { style: self.style, ..Self::default() },
            _ => {}
        }
    }

    fn esc_dispatch(&mut self, _: &[u8], _: bool, byte: u8) {
        if byte == b'c' {
            *self = Self::default();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cursor_moves_as_in_a_terminal() {
        for (printed, shown) in [
            ("dealt 0\rdealt 1\rdealt 2\r\n", "dealt 2\n"),
            ("long line\rčž\n\na\tb", "čžng line\n\na\tb"),
            ("abc\x08\x08X\x07", "aXc"),
            ("long line\r\x1b[Kab", "ab"),
            ("one\ntwo\n\x1b[A\x1b[2Kthree\n", "one\nthree\n"),
            ("old\n\x1b[H\x1b[Jnew", "new"),
            ("old\n\x1b[2J\x1b[2;3Hnew", "\n  new"),
            ("\x1b]0;title\x07\x1b[?25l♠", "♠"),
        ] {
            assert_eq!(plain(printed), shown, "{printed:?}");
        }
        assert!(plain(&"\x1b[9999B\x1b[9999Cx".repeat(999)).len() < 999);
    }

    #[test]
    fn colours_last_until_they_are_reset() {
        let pieces = show("\x1b[1;31m7\x1b[m of \x1b[38;5;21mA", "B\x1b[38;2;0;200;9mC\x1b[39mD");
        let seen = pieces.iter().map(|(style, text)| (&**text, style.colour, style.is_new));
        let expected = [
            ("7", Some("red"), false),
            (" of ", None, false),
            ("A", Some("blue"), false),
            ("B", Some("blue"), true),
            ("C", Some("green"), true),
            ("D", None, true),
        ];
        assert_eq!(seen.collect_vec(), expected);
    }
}
