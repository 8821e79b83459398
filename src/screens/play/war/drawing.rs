//! The table of War: two hands, and the turn between them.

use itertools::Itertools;

use super::account::{Account, WarProgram};
use super::program::CARD_VARIABLES;
use super::{WarGame, WarTable};
use crate::cards::Suit;
use crate::games::war::{Card, Tie};
use crate::games::{Game, Seat};
use crate::i18n::{Emphasis, Language, printed_rank, t};
use crate::listings::WAR_NAMES;
use crate::listings::literal::{self, HAND_VARIABLES, WINNINGS_VARIABLES};
use crate::screens::play::game::TableGame;
use crate::screens::play::middle;
use crate::setup::WarSetup;
use crate::ui::Context;
use crate::ui::card::{Face, fan};
use crate::ui::patch::{Patch, item, list, patch, spans, text};

/// Black and red by turns, so that the two copies of the classroom pack differ at a glance.
const SUITS_OF_COPIES: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];

pub fn face(card: Card, setup: &WarSetup, language: Language) -> Face {
    let rank = setup.rank(card.value);
    let number = card.value.to_string();
    Face {
        id: u32::from(card.value) * 256 + u32::from(card.copy),
        rank: rank.map_or(number.clone(), |rank| rank.to_string()),
        suit: SUITS_OF_COPIES[usize::from(card.copy % 4)],
        name: rank.map_or(number.clone(), |rank| language.say(printed_rank(rank))),
        code: number,
    }
}

pub fn draw(table: &WarTable, context: &Context) -> Patch {
    let language = context.language;
    // Without a program beside it, the table is that of the game by turns.
    let has_program = context.shows_python();
    let program =
        if has_program { WarProgram::of(table, context.options.method) } else { WarProgram::Turns };
    let scene = Scene { table, account: Account::of(table, program), has_program, language };
    let dealt = table.replay.start().hands().concat().len();
    // Beside a program that walks its lists, a row also has the cards that have been passed.
    let cards = if scene.account.walk.is_some() { dealt + dealt / 2 } else { dealt };
    let size = match dealt {
        0..=14 => "small",
        15..=26 => "medium",
        27..=52 => "large",
        _ => "huge",
    };
    item("war-table")
        .attr("data-size", size)
        .var("--most", cards)
        .var("--dealt", dealt)
        .part(".seat.first", scene.seat(0))
        .part(".seat.second", scene.seat(1))
        .part(".middle", middle::view(table, scene.laid_cards(), scene.discards(), language))
}

struct Scene<'a> {
    table: &'a WarTable,
    account: Account,
    has_program: bool,
    language: Language,
}

impl Scene<'_> {
    fn face(&self, card: Card) -> Face {
        face(card, &self.table.setup, self.language)
    }

    fn python_name(&self, english: &str) -> String {
        WAR_NAMES.translate(english, self.language)
    }

    fn seat(&self, seat: Seat) -> Patch {
        let Self { table, language, account, .. } = self;
        let held = account.hands[seat].len() - account.lifted();
        let has_top = !account.hands[seat].is_empty() && account.passed(seat).is_empty();
        let top = if has_top { language.say(t!(Top)) } else { String::new() };
        patch()
            .part(".player", middle::player(table, seat, held, None, *language))
            .part(".top", text(top))
            .part(".hand", fan(self.row(seat)).attr("aria-label", table.name(seat)))
            .part(".list", list(self.lists(seat)))
    }

    /// The cards that a loop has passed, those that are still to be played, and the winnings.
    fn row(&self, seat: Seat) -> Vec<Patch> {
        let account = &self.account;
        let game = self.table.game();
        let hand = &account.hands[seat];
        let first_taken = hand.len() - account.turn.taken_by(seat);
        // Once the first cards of a round are turned up, the cards won in the last round are no longer marked.
        let has_divider = !(account.turn.is_open && game.between_rounds());
        let first_won = has_divider.then_some(game.unplayed()[seat]);
        let winnings = match account.walk {
            Some(_) => self.python_name(WINNINGS_VARIABLES[seat]),
            None => self.language.say(t!(WonThisRound)),
        };
        let held = hand.iter().enumerate().map(|(place, &card)| {
            let face = self.face(card);
            (if place < account.lifted() { face.lifted() } else { face.held() })
                .flag("data-new", place >= first_taken)
                .attr_if("data-divider", (first_won == Some(place)).then_some(&winnings))
        });
        let passed = account.passed(seat).iter().map(|&card| self.face(card).left_behind());
        let walk = account.walk.as_ref().filter(|_| !account.has_replaced_lists());
        let cursor = walk.and_then(|walk| walk.cursor);
        let row = passed.chain(held).enumerate().map(|(place, card)| {
            card.attr_if(
                "data-cursor",
                (cursor == Some(place)).then(|| self.python_name(CARD_VARIABLES[seat])),
            )
        });
        row.collect()
    }

    /// The seat's lists in Python. There are none once the program beside the table has ended.
    fn lists(&self, seat: Seat) -> Vec<Patch> {
        let account = &self.account;
        let taken = account.turn.taken_by(seat);
        let variable = if self.has_program {
            HAND_VARIABLES[seat].into()
        } else {
            literal::hand_variables(&self.table.setup.names)[seat].clone()
        };
        if account.is_past_program {
            return Vec::new();
        }
        let Some(walk) = &account.walk else {
            return vec![python_list(&variable, account.hand_list(seat), taken)];
        };
        let new_list = match &walk.winnings {
            Some(winnings) => {
                python_list(&self.python_name(WINNINGS_VARIABLES[seat]), &winnings[seat], taken)
            }
            None => item("span").list([]),
        };
        vec![python_list(&variable, account.hand_list(seat), 0), new_list]
    }

    fn laid_cards(&self) -> Patch {
        let turn = &self.account.turn;
        let sign = match turn.winner {
            Some(0) => ">",
            Some(_) => "<",
            None if turn.is_open => "?",
            None if turn.laid.is_empty() => "",
            None => "=",
        };
        patch().part(".first", self.laid(0)).part(".second", self.laid(1)).part(".sign", text(sign))
    }

    fn laid(&self, seat: Seat) -> Patch {
        let turn = &self.account.turn;
        let lies_there = turn.is_open || turn.ran_short;
        let face_down = turn.laid.iter().filter(|pair| !pair.is_face_up).count();
        let cards = turn.laid.iter().map(|pair| {
            let face = self.face(pair.cards[seat]);
            let card = if lies_there { face.card() } else { face.passed() };
            card.flag("data-face-down", !pair.is_face_up)
        });
        patch()
            .flag("data-winner", turn.winner == Some(seat))
            .var("--face-down", face_down)
            .var("--ties", (turn.laid.len() - face_down).saturating_sub(1))
            .part(".fan", fan(cards.collect()))
            .part(".name", text(self.table.name(seat)))
    }

    fn discards(&self) -> Patch {
        let has_discards = self.table.setup.rules.tie == Tie::Discard;
        let faces =
            if has_discards { WarGame::discards(self.table, self.language) } else { Vec::new() };
        let count = t!(Cards, n = faces.len());
        middle::discards(&faces, t!(Discarded), count, self.language).shown(has_discards)
    }
}

/// An assignment, with the last so many cards in bold.
fn python_list(variable: &str, cards: &[Card], just_taken: usize) -> Patch {
    let values = |cards: &[Card]| cards.iter().map(|card| card.value).join(", ");
    let (old, new) = cards.split_at(cards.len() - just_taken);
    let comma = if old.is_empty() || new.is_empty() { "" } else { ", " };
    let line = spans([
        Emphasis::Plain.of(format!("{variable} = [{}{comma}", values(old))),
        Emphasis::Strong.of(values(new)),
        Emphasis::Plain.of("]"),
    ]);
    line.template("span")
}
