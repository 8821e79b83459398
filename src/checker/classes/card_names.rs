//! Reads the names in a printed card: English, Turkish and Slovenian words, digits, and suit signs.

use itertools::Itertools;

use crate::cards::{Card, Rank, Suit};

/// From the ace to the king, and last the usual fillers for index 0, which no card may print as.
/// `K` and `D` are left out, since they stand for several words.
const RANKS: [&str; 14] = [
    "1 14 a ace one as birli ena",
    "2 two deuce iki ikili ikilisi dva dve dvojka",
    "3 three uc uclu uclusu tri trojka",
    "4 four dort dortlu dortlusu stiri stirica",
    "5 five bes besli beslisi pet petica petka",
    "6 six alti altili altilisi sest sestica sestka",
    "7 seven yedi yedili yedilisi sedem sedmica",
    "8 eight sekiz sekizli sekizlisi osem osmica",
    "9 nine dokuz dokuzlu dokuzlusu devet devetica devetka",
    "10 ten on onlu onlusu deset desetica desetka",
    "11 j jack knave vale valesi bacak fant",
    "12 q queen kiz kizi dama kraljica",
    "13 king papaz papazi kralj",
    "narf none",
];
const SUITS: [&str; 4] = [
    "♣ ♧ club clubs sinek kriz krizev krizeva",
    "♦ ♢ diamond diamonds karo kara karin karina",
    "♥ ♡ heart hearts kupa srce srcev srceva",
    "♠ ♤ spade spades maca pik pikov pikova",
];

/// The cards whose texts name another rank or suit. The texts are in the order of `Card::all`.
/// A word that is not known here says nothing, so cards in another language pass.
pub fn misnamed(texts: &[&str]) -> Vec<Card> {
    let printed = Card::all().zip(texts.iter().map(|text| words(text))).collect_vec();
    // A word that all cards of a suit have names no rank, and the other way round.
    let says_other = |own: &[String], names: &[&str], right, is_alike: &dyn Fn(Card) -> bool| {
        let alike = || printed.iter().filter(|(card, _)| is_alike(*card));
        let telling = own.iter().filter(|word| !alike().all(|(_, other)| other.contains(word)));
        let meanings = telling.filter_map(|word| meaning(names, word)).collect_vec();
        !meanings.is_empty() && !meanings.contains(&usize::from(right))
    };
    let is_misnamed = |(card, own): &&(Card, Vec<String>)| {
        let right_rank = card.rank.number() - 1;
        let has_rank = own.iter().any(|word| meaning(&RANKS, word) == Some(right_rank.into()));
        (!has_rank && says_other(own, &RANKS, right_rank, &|other| other.suit == card.suit))
            || says_other(own, &SUITS, card.suit.number(), &|other| other.rank == card.rank)
    };
    printed.iter().filter(is_misnamed).map(|(card, _)| *card).collect()
}

pub fn names_king(text: &str) -> bool {
    let king = usize::from(Rank::KING.number() - 1);
    words(text).iter().any(|word| word != "13" && meaning(&RANKS, word) == Some(king))
}

/// Whether each text names the suit from the other end of the list.
pub fn are_suits_reversed(texts: &[&str]) -> bool {
    let names = |text, suit: Suit| {
        words(text).iter().any(|word| meaning(&SUITS, word) == Some(suit.number().into()))
    };
    Card::all().zip(texts).all(|(card, text)| names(text, card.suit.partner()))
}

fn meaning(names: &[&str], word: &str) -> Option<usize> {
    names.iter().position(|names| names.split(' ').contains(&word))
}

/// The words, numbers and suit signs of a text, without case and accents.
fn words(text: &str) -> Vec<String> {
    let plain = text.chars().flat_map(char::to_lowercase).map(|letter| match letter {
        'č' | 'ç' => 'c',
        'š' | 'ş' => 's',
        'ž' => 'z',
        'ı' => 'i',
        'ö' => 'o',
        'ü' => 'u',
        other => other,
    });
    let kind = |c: &char| [c.is_alphabetic(), c.is_ascii_digit(), ('♠'..='♧').contains(c)];
    let groups = plain.chunk_by(kind);
    let words = groups.into_iter().filter(|(kind, _)| kind.contains(&true));
    words.map(|(_, letters)| letters.collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::{Language, card_name, printed_card};

    fn misnamed_by(print: impl Fn(Card) -> String) -> usize {
        let texts = Card::all().map(print).collect_vec();
        misnamed(&texts.iter().map(String::as_str).collect_vec()).len()
    }

    #[test]
    fn the_names_of_the_page_are_read_in_every_language() {
        let next_rank =
            |card: Card| Card::new(card.suit, Rank::new(card.rank.number() % 13 + 1).unwrap());
        for (language, name) in Language::all().cartesian_product([card_name, printed_card]) {
            assert_eq!(misnamed_by(|card| language.say(name(card))), 0);
            assert_eq!(misnamed_by(|card| language.say(name(card.partner()))), 52);
            assert!(misnamed_by(|card| language.say(name(next_rank(card)))) >= 48);
        }
    }

    #[test]
    fn what_is_no_name_is_not_judged() {
        let numbers = |card: Card| (card.suit.number(), card.rank.number());
        assert_eq!(misnamed_by(|card| card.to_string()), 0);
        assert_eq!(misnamed_by(|card| format!("{:?}", numbers(card))), 0);
        assert_eq!(misnamed_by(|card| format!("a card on the table: {card}")), 0);
        assert_eq!(misnamed_by(|card| format!("\x1b[1;3{}m{card}", card.suit.number())), 0);
        assert_eq!(misnamed_by(|card| card.to_string().replace("10", "9")), 4);
        assert_eq!(misnamed_by(|card| card.to_string().replace('A', "narf ")), 4);
    }
}
