//! Says which move of a game was not allowed.

use super::{Foul, NAMES};
use crate::i18n::{Phrase, card_name, t};

impl Foul {
    pub fn words(&self) -> Phrase {
        match *self {
            Self::NoNames => t!(DesignUnnamedHands),
            Self::NoHand(seat) => t!(FoulNoHand, name = NAMES[seat]),
            Self::TwoHands(seat) => t!(FoulTwoHands, name = NAMES[seat]),
            Self::NotACard(seat) => t!(FoulNotACard, name = NAMES[seat]),
            Self::InTwoHands(card) => t!(FoulInTwoHands, card = card_name(card)),
            Self::CardsDealt(cards) => t!(FoulCardsDealt, n = cards),
            Self::TooFewDealt { seat, cards } => t!(FoulTooFewDealt, name = NAMES[seat], n = cards),
            Self::SameDeal => t!(FoulSameDeal),
            Self::OutOfTurn { turn, seat, after, due } => t!(
                FoulOutOfTurn,
                turn = turn,
                name = NAMES[seat],
                after = NAMES[after],
                due = NAMES[due]
            ),
            Self::DrawsWhenOut { turn, seat } => {
                t!(FoulDrawsWhenOut, turn = turn, name = NAMES[seat])
            }
            Self::NotNeighbour { turn, seat, from } => {
                t!(FoulNotNeighbour, turn = turn, name = NAMES[seat], other = NAMES[from])
            }
            Self::NoPair { seat, card } => {
                t!(FoulNoPair, name = NAMES[seat], card = card_name(card))
            }
            Self::KeepsPair { turn, seat, card } => t!(
                FoulKeepsPair,
                turn = turn,
                name = NAMES[seat],
                card = card_name(card),
                partner = card_name(card.partner())
            ),
            Self::EndsEarly { cards, .. } => t!(FoulEndsEarly, n = cards),
            Self::GoesOn { turns } => t!(FoulGoesOn, n = turns),
        }
    }
}
