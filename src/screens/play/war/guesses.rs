//! What the visitor can answer about two cards that are turned up, and why each answer is right or wrong.

use super::WarTable;
use super::turn::Turn;
use super::words::card_name;
use crate::games::Seat;
use crate::games::war::{Event, Pickup, Tie};
use crate::i18n::{Phrase, t};
use crate::screens::play::predict::Guess;

pub fn guesses(table: &WarTable) -> Vec<Guess> {
    let turn = Turn::on_show(table);
    let Some(values) = turn.deciding().filter(|_| turn.is_open) else { return Vec::new() };
    let rules = table.setup.rules;
    let card = |seat: Seat| card_name(values[seat], &table.setup);
    let is_tie = values[0] == values[1];
    // The engine says who takes which card first. After a tie that belongs to a later question.
    let taken = table.next_events().into_iter().find_map(|event| match event {
        Event::Took { seat, card } if !is_tie => Some((seat, card.value)),
        _ => None,
    });
    let outcome = match (taken, rules.tie) {
        (Some((seat, _)), _) => {
            t!(HigherCardTakes, high = card(seat), low = card(1 - seat), name = table.name(seat))
        }
        (None, Tie::Discard) => t!(EqualCardsLeave),
        (None, Tie::War) => t!(EqualCardsFight),
    };

    let asks_order = !is_tie && turn.laid.len() == 1 && rules.pickup != Pickup::Shuffle;
    let mut guesses = Vec::new();
    for seat in 0..2 {
        let name = table.name(seat);
        let takes = taken.is_some_and(|(winner, _)| winner == seat);
        if !asks_order {
            guesses.push(Guess {
                label: t!(GuessPlayer, name = name),
                is_right: takes,
                reason: outcome.clone(),
            });
            continue;
        }
        for (first, value) in values.into_iter().enumerate() {
            let is_right = taken == Some((seat, value));
            let order = order_rule(rules.pickup);
            let reason = match (takes, is_right) {
                (false, _) => outcome.clone(),
                (true, false) => t!(RightPlayer).then(order),
                (true, true) => outcome.clone().then(order),
            };
            let label = t!(GuessOrder, name = name, first = card(first), second = card(1 - first));
            guesses.push(Guess { label, is_right, reason });
        }
    }
    let label = if rules.tie == Tie::War { t!(GuessWar) } else { t!(GuessNobody) };
    guesses.push(Guess { label, is_right: is_tie, reason: outcome });
    guesses
}

/// For a turn of two cards.
fn order_rule(pickup: Pickup) -> Phrase {
    match pickup {
        Pickup::Loser => t!(OrderLoser),
        Pickup::First => t!(OrderFirst),
        Pickup::Winner | Pickup::Stack | Pickup::Sorted | Pickup::Shuffle => t!(OrderWinner),
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::screens::play::PlayScreen;
    use crate::screens::play::war::WarGame;
    use crate::ui::Key;
    use crate::ui::testing::Driver;

    /// Each answer at the first turn, with what the page says of it.
    fn answers(link: &str) -> Vec<(String, String)> {
        let turned_up = || {
            let mut table = Driver::<PlayScreen<WarGame>>::open(&format!("{link}&predict=1"));
            table.act("turn-up");
            table
        };
        let labels = turned_up().document().texts("[data-action=guess]");
        let answer = |(place, label): (usize, String)| {
            let mut table = turned_up();
            table.act(&format!("guess {place}"));
            (label.replace('\u{a0}', " "), table.document().text(".guesses p"))
        };
        labels.into_iter().enumerate().map(answer).collect()
    }

    #[test]
    fn just_one_answer_is_right_under_any_rules() {
        for (link, count, right) in [
            ("hands=6,1/2,1", 5, "Peter: 6, 2"),
            ("hands=1,1/6,1", 5, "Pavel: 6, 1"),
            ("hands=1,1/6,1&pickup=first", 5, "Pavel: 1, 6"),
            ("hands=6,1/2,1&pickup=loser", 5, "Peter: 2, 6"),
            ("hands=K,2/A,2&pickup=shuffle", 3, "Pavel"),
            ("hands=5,1/5,2", 3, "Nobody"),
            ("hands=5,1,9/5,2,3&tie=war", 3, "A war"),
        ] {
            let answers = answers(link);
            let rights =
                answers.iter().filter(|(_, said)| said.starts_with("✓ Right")).collect_vec();
            assert_eq!(
                (answers.len(), rights.len(), rights[0].0.as_str()),
                (count, 1, right),
                "{link}"
            );
        }
    }

    #[test]
    fn a_wrong_answer_is_told_why() {
        let answers = answers("hands=6,1/2,1");
        assert_eq!(
            answers[1].1,
            "✕ Not quite. You chose the right player. The winner’s card goes to the bottom first."
        );
        assert_eq!(answers[2].1, "✕ Not quite. 6 is higher than 2, so Peter takes them.");
    }

    #[test]
    fn an_answer_plays_the_turn_and_goes_with_it() {
        let mut table = Driver::<PlayScreen<WarGame>>::open("predict=1");
        table.act_all(&["step", "guess 4"]);
        assert!(table.link().ends_with("step=1") && table.document().has("[data-guess=wrong]"));
        table.key(Key::PageDown);
        assert!(!table.document().has("[data-guess]"));
        table.key(Key::PageDown);
        assert!(table.link().ends_with("step=2") && !table.document().has("[data-guess]"));
    }
}
