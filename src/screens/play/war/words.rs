//! What the page says of a turn of War.

use super::WarTable;
use super::turn::Turn;
use crate::games::Seat;
use crate::i18n::{Phrase, Value, printed_rank, t};
use crate::setup::WarSetup;

pub fn sentence(table: &WarTable) -> Phrase {
    let turn = Turn::on_show(table);
    let Some(values) = turn.deciding() else {
        return if table.outcome().is_some() { t!(EmptyAtDeal) } else { t!(WarDealt) };
    };
    let name_of = |value| card_name(value, &table.setup);
    let card = |seat: usize| name_of(values[seat]);
    let tie = name_of(turn.laid[0].cards[0].value);
    // Every pair that was turned up before the last one was a tie, and started a war.
    let wars = turn.laid.iter().filter(|pair| pair.is_face_up).count() - 1;
    let [first, second] = [card(0), card(1)];
    let result = match turn.winner {
        Some(seat) => {
            let (high, low, name) = (card(seat), card(1 - seat), table.name(seat));
            if wars == 0 {
                t!(TakesBoth, high = high, low = low, name = name)
            } else {
                t!(WinsWar, high = high, low = low, name = name, n = turn.taken_by(seat))
            }
        }
        None if turn.is_open && wars > 0 => t!(WhoWinsWar, first = first, second = second),
        None if turn.is_open => t!(WhoTakes, first = first, second = second),
        None if turn.ran_short && wars > 0 => t!(WarRunsShort, value = first),
        None if turn.ran_short => t!(TooFewForWar, value = first),
        None => t!(TieDiscarded, value = first),
    };
    match wars {
        0 => result,
        1 => t!(TwoSentences, first = t!(OneWar, tie = tie), second = result),
        _ => t!(TwoSentences, first = t!(SeveralWars, tie = tie, n = wars), second = result),
    }
}

/// Says who has won, or that nobody has, and why the game has ended.
pub fn verdict(table: &WarTable, winner: Option<Seat>) -> Phrase {
    let names = winner.map(|seat| (table.name(seat), table.name(1 - seat)));
    match (names, Turn::on_show(table).ran_short) {
        (Some((name, loser)), false) => t!(WinsByEmptyHand, name = name, loser = loser),
        (Some((name, loser)), true) => t!(WinsByShortHand, name = name, loser = loser),
        (None, false) => t!(DrawByEmptyHands),
        (None, true) => t!(DrawByShortHand),
    }
}

pub fn card_name(value: u8, setup: &WarSetup) -> Value {
    setup.rank(value).map_or(value.into(), |rank| printed_rank(rank).into())
}
