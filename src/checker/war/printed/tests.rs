use super::Printed;
use crate::checker::war::run::items_of;

fn ends_with(text: &str, hands: [&[u8]; 2]) -> bool {
    Printed::read(text).ends_with(&items_of(&hands.map(Vec::from)))
}

#[test]
fn the_last_hands_are_read_however_they_are_printed() {
    for text in [
        "[6, 2]\n[4, 1]",
        "Pavel in Peter: [4, 1] [6, 2]",
        "Pavlove karte: (4, 1)\nPetrove karte: (6, 2)",
        "Player 2: 4 1 | Player 1: 6 2",
        "Pavel wins: [6, 2] [4, 1]",
        "Peter: [6, 1] -> [6, 2]\nPavel: [2, 4] -> [4, 1]",
        "Pavel:\n4\n1\nPeter:\n6\n2",
        "[4, 1] go to Pavel\n[6, 2] go to Peter",
        "Peter: [6, 2]\nTies: [5, 5]\nPavel: [4, 1]\nScore: [2, 2]",
        "Peter has 2 cards: 6-2\nPavel has 2 cards: [4] [1]",
        "{'pavel': deque([4, 1]), 'peter': deque(['6', '2'])}",
        "[[6,\n  2],\n [Card(4), Card(1)]]",
    ] {
        assert!(ends_with(text, [&[6, 2], &[4, 1]]), "{text}");
        assert!(!ends_with(text, [&[4, 1], &[6, 2]]), "{text}");
    }
}

#[test]
fn an_empty_hand_may_be_words_or_nothing() {
    for text in [
        "6 2\n\n",
        "6 2 |",
        "Peter: [6, 2]\nPavel has no cards",
        "Pavel: 0 cards\nPeter: 6 2",
        "Ali: 6 2\nAyşe:",
    ] {
        assert!(ends_with(text, [&[6, 2], &[]]), "{text}");
    }
    for text in [
        "[6, 2]\n\n",
        "Peter wins with [6, 2]\nGame over",
        "Peter: [6, 2]\nPavel: [1]\nPavel loses",
    ] {
        assert!(!ends_with(text, [&[6, 2], &[]]), "{text}");
    }
}

#[test]
fn an_earlier_line_does_not_make_up_for_a_later_one() {
    for later in ["[2, 6] [1, 4]", "Peter: [2, 6]", "Ali: [2, 6]\nAyşe: [1, 4]", "Pavel: 4 1 3"] {
        assert!(
            !ends_with(&format!("debug [6, 2] [4, 1]\n{later}"), [&[6, 2], &[4, 1]]),
            "{later}"
        );
    }
    assert!(!ends_with("[]", [&[], &[]]));
}
