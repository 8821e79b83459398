//! Finds everything in printed text that may be a hand, and whose hand its label says that it is.

use super::super::run::Item;
use super::tokens::Token;

/// Something that may be a hand.
#[derive(Debug)]
pub struct Entry {
    pub items: Vec<Item>,
    pub kind: Kind,
    pub seat: Option<usize>,
    /// The place of its line among the lines, from 0.
    pub line: usize,
    /// A hash of the words before it on its line, less the names. It is 0 if there are none.
    pub label: u64,
    /// A hash of the lines of words between the last clear hand and this.
    pub heading: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Bracketed,
    Numbers,
    /// A label or a line with no cards, which is how many programs show an empty hand.
    Blank,
    /// Several entries taken as one, as in `6 | 2 | 3`, or one half of a list of two lists.
    Derived,
}

/// How far a name reaches. Programs differ in this, so both ways are tried.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// In `Pavel wins: [] [2, 1]` the name belongs to neither list.
    NextList,
    /// In `Peter: [6, 1] -> [6, 2]` it belongs to both, and so it does on the lines under it.
    NextName,
}

impl Entry {
    /// Two bare numbers may as well be the cards of a turn, or a score.
    pub fn is_clear(&self) -> bool {
        self.kind == Kind::Bracketed || (self.kind == Kind::Numbers && self.items.len() >= 3)
    }
}

pub fn entries(lines: &[Vec<Token>], reach: Reach) -> Vec<Entry> {
    let mut reader = Reader { reach, ..Reader::default() };
    for (line, tokens) in lines.iter().enumerate() {
        reader.line = line;
        reader.read_line(tokens);
    }
    reader.end_row();
    reader.entries
}

struct Reader {
    reach: Reach,
    entries: Vec<Entry>,
    line: usize,
    seat: Option<usize>,
    label: u64,
    heading: u64,
    /// Where the entries start that have followed each other with no word between them.
    row_start: usize,
    /// The latest name or bar has been followed by cards.
    has_cards: bool,
}

impl Default for Reader {
    fn default() -> Self {
        let entries = Vec::new();
        Self {
            reach: Reach::NextList,
            entries,
            line: 0,
            seat: None,
            label: 0,
            heading: 0,
            row_start: 0,
            has_cards: false,
        }
    }
}

impl Reader {
    fn read_line(&mut self, tokens: &[Token]) {
        let names: Vec<usize> = tokens
            .iter()
            .filter_map(|token| if let Token::Name(seat) = token { Some(*seat) } else { None })
            .collect();
        let lists = tokens.iter().filter(|token| matches!(token, Token::List(..))).count();
        let has_numbers = tokens.iter().any(|token| matches!(token, Token::Numbers(_)));
        let has_words = tokens.iter().any(|token| matches!(token, Token::Word(_)));
        let last_name = tokens.iter().rposition(|token| matches!(token, Token::Name(_)));
        let first_list = tokens.iter().position(|token| matches!(token, Token::List(..)));
        let seats_of_lists = match names[..] {
            // The name may stand after the list, as in `[6, 2] go to Peter`.
            [seat] if lists == 1 => vec![Some(seat)],
            [_] if lists > 1 && self.reach == Reach::NextList => vec![None; lists],
            [first, second]
                if lists == 2
                    && first != second
                    && (last_name < first_list || first_list == Some(0)) =>
            {
                vec![Some(first), Some(second)]
            }
            _ => Vec::new(),
        };
        let mut seats_of_lists = seats_of_lists.into_iter();

        // A name on a line of its own is the heading of the bare lines under it.
        let is_under_heading = self.reach == Reach::NextName || !(has_words || tokens.is_empty());
        self.seat = self.seat.filter(|_| is_under_heading && names.is_empty());
        (self.label, self.has_cards) = (0, false);
        for token in tokens {
            match token {
                Token::Name(seat) => self.read_name(*seat),
                Token::Word(hash) => {
                    self.end_row();
                    self.label = self.label.rotate_left(5) ^ hash;
                }
                Token::Colon => self.end_row(),
                Token::Bar if self.seat.is_none() => self.end_piece(),
                Token::Bar => {}
                Token::Numbers(cards) => self.add(cards, Kind::Numbers),
                Token::List(items, halves) => {
                    self.seat = seats_of_lists.next().unwrap_or(self.seat);
                    self.add(items, Kind::Bracketed);
                    halves.iter().flatten().for_each(|half| self.add(half, Kind::Derived));
                }
            }
        }
        self.end_piece();
        if lists == 0 {
            self.heading = self.heading.rotate_left(7) ^ self.label;
        }
        let is_heading =
            lists == 0 && (tokens.last() == Some(&Token::Colon) || !(has_words || has_numbers));
        let is_one_of_column = names.is_empty() && lists == 0 && !has_words;
        if self.reach == Reach::NextList && !(is_heading && names.len() == 1) && !is_one_of_column {
            self.end_row();
            self.seat = None;
        }
    }

    fn read_name(&mut self, seat: usize) {
        self.end_row();
        if self.seat.is_some() {
            self.end_piece();
        }
        (self.seat, self.has_cards) = (Some(seat), false);
    }

    fn end_piece(&mut self) {
        if !std::mem::take(&mut self.has_cards) {
            self.push(Vec::new(), Kind::Blank);
        }
    }

    /// A named player's cards may stand one to a line, or each in brackets of its own.
    fn end_row(&mut self) {
        let row = self.entries[self.row_start..].iter().filter(|entry| entry.kind != Kind::Derived);
        let row: Vec<&Entry> = row.filter(|entry| !entry.items.is_empty()).collect();
        if let [first, .., last] = row[..]
            && first.seat.is_some()
            && row.iter().all(|entry| entry.seat == first.seat)
        {
            let items = row.iter().flat_map(|entry| entry.items.clone()).collect();
            self.entries.push(Entry { items, kind: Kind::Derived, line: last.line, ..*first });
        }
        self.row_start = self.entries.len();
    }

    fn add(&mut self, items: &[Item], kind: Kind) {
        // In `Pavel has 0 cards` the hand is empty.
        self.has_cards |= kind != Kind::Numbers || items != [Item::Card(0)];
        self.push(items.to_vec(), kind);
    }

    fn push(&mut self, items: Vec<Item>, kind: Kind) {
        let Self { seat, line, label, heading, .. } = *self;
        let entry = Entry { items, kind, seat, line, label, heading };
        if entry.is_clear() {
            self.heading = 0;
        }
        self.entries.push(entry);
    }
}
