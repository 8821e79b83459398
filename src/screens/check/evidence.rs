//! The hands that a verdict is about, as cards.

use crate::checker::output::{Conclusion, Fault, GameState, Pace, WrongHand};
use crate::games::war::{Hands, MAX_CARDS};
use crate::i18n::{Language, Phrase, t};
use crate::setup::WarSetup;
use crate::ui::card::fan;
use crate::ui::patch::{Patch, item, list, text};

pub fn of(verdict: &Conclusion, language: Language) -> Vec<Patch> {
    let both = |caption: Phrase, hands: &Hands, marks_top: bool| {
        let rows = WarSetup::USUAL_NAMES.iter().zip(hands).map(|(name, hand)| {
            let mark = |place| (marks_top && place == 0).then_some("notable");
            row(name, faces(&numbers(hand)), &mark, language)
        });
        exhibit(language.say(caption), rows.collect())
    };
    match verdict {
        Conclusion::Correct(checked) => vec![
            both(t!(TheDeal), &checked.deal, false),
            both(t!(AfterTurn, n = checked.last.turns), &checked.last.hands, false),
        ],
        Conclusion::Wrong(fault) => {
            let GameState { hands, turns, .. } = &fault.before;
            let caption = if *turns == 0 { t!(TheDeal) } else { t!(RightUntil, n = *turns) };
            let before = both(caption, hands, fault.pace == Pace::Turns && !fault.before.is_over);
            let after = fault.hand.as_ref().map(|hand| comparison(fault, hand, language));
            [before].into_iter().chain(after).collect()
        }
        Conclusion::Unreadable(_) => Vec::new(),
    }
}

fn comparison(fault: &Fault, hand: &WrongHand, language: Language) -> Patch {
    let name = WarSetup::USUAL_NAMES[hand.seat];
    let printed = &hand.printed;
    let expected = fault.expected().map(|position| numbers(&position.hands[hand.seat]));
    let right = expected.as_deref().unwrap_or_default();
    let should_be = expected.as_ref().map(|right| {
        let mark = |place| stands_out(right, place, printed).then_some("notable");
        row(&language.say(t!(ShouldBe)), faces(right), &mark, language)
    });
    let mark = |place| {
        (bracket(hand, place).is_some() || stands_out(printed, place, right)).then_some("wrong")
    };
    let faces =
        faces(printed).into_iter().enumerate().map(|(place, face)| match bracket(hand, place) {
            Some('[') => format!("[{face}"),
            Some(_) => face + "]",
            None => face,
        });
    let printed = row(&language.say(t!(WasPrinted)), faces.collect(), &mark, language);
    let caption = match (fault.expected(), fault.pace) {
        (None, _) => t!(HandPastEnd, name = name),
        (Some(position), Pace::Turns | Pace::Growing) => {
            t!(HandAfterTurn, name = name, n = position.turns)
        }
        (Some(_), Pace::Rounds) => t!(HandAfterRound, name = name),
        (Some(_), Pace::End) => t!(HandAtEnd, name = name),
    };
    exhibit(language.say(caption), should_be.into_iter().chain([printed]).collect())
}

/// A list within the list is drawn as the pair that it nearly always is.
fn bracket(hand: &WrongHand, place: usize) -> Option<char> {
    let ends_in = |cards| hand.inner_ends.binary_search(&(place + cards)).is_ok();
    if ends_in(1) { Some(']') } else { ends_in(2).then_some('[') }
}

/// Hands of one size differ place by place; others in what lies between their common start and end.
fn stands_out(cards: &[i32], place: usize, other: &[i32]) -> bool {
    if cards.len() == other.len() {
        return cards[place] != other[place];
    }
    let start = cards.iter().zip(other).take_while(|(a, b)| a == b).count();
    let ends = cards[start..].iter().rev().zip(other[start..].iter().rev());
    (start..cards.len() - ends.take_while(|(a, b)| a == b).count()).contains(&place)
}

fn numbers(hand: &[u8]) -> Vec<i32> {
    hand.iter().map(|&card| card.into()).collect()
}

/// A wrong program can print far more cards than there are, and things that are no cards.
fn faces(cards: &[i32]) -> Vec<String> {
    let face = |(place, card): (usize, &i32)| match card {
        _ if place == MAX_CARDS => "…".into(),
        -99..=999 => card.to_string(),
        _ => "?".into(),
    };
    cards.iter().take(MAX_CARDS + 1).enumerate().map(face).collect()
}

fn exhibit(caption: String, rows: Vec<Patch>) -> Patch {
    item("position").part(".caption", text(caption)).part(".rows", list(rows))
}

type Marker<'a> = &'a dyn Fn(usize) -> Option<&'static str>;

fn row(label: &str, faces: Vec<String>, mark: Marker, language: Language) -> Patch {
    let faces = faces.into_iter().enumerate().map(|(place, face)| {
        let is_wrong = mark(place) == Some("wrong");
        let name = if is_wrong { language.say(t!(WrongCard, text = &face)) } else { face.clone() };
        item("number-card")
            .attr("aria-label", name)
            .attr("data-digits", face.chars().count().min(3))
            .attr_if("data-mark", mark(place))
            .part("b", text(face))
    });
    item("row")
        .part("strong", text(label))
        .part(".hand", fan(faces.collect()).attr("aria-label", label))
}

#[cfg(test)]
mod tests {
    use super::stands_out;

    #[test]
    fn only_the_cards_that_differ_stand_out() {
        let marked = |cards: &[i32], other: &[i32]| -> Vec<usize> {
            (0..cards.len()).filter(|&place| stands_out(cards, place, other)).collect()
        };
        assert_eq!(marked(&[4, 1, 3, 3], &[4, 1]), [2, 3]);
        assert_eq!(marked(&[5, 5, 4, 1], &[4, 1]), [0, 1]);
        assert_eq!(marked(&[2, 6, 5, 1], &[6, 2, 5, 4]), [0, 1, 3]);
        assert!(marked(&[3], &[3, 3]).is_empty());
    }
}
