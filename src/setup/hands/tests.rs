use proptest::prelude::*;

use super::*;
use crate::i18n::Language;
use crate::testing::seeded;

fn read(text: &str) -> Result<Hands, String> {
    let typed = parse(text, &["Ana".into(), "Bor".into()]);
    typed.map(|typed| typed.hands).map_err(|error| Language::default().say(error))
}

#[test]
fn every_usual_form_gives_the_same_hands() {
    for text in [
        "6,1,10/2,6",
        "6 1 10\n2 6",
        "6 1 10; 2 6",
        "6;1;10;;\r\n2;6\r\n",
        "6 1 10 vs 2 6",
        "[6, 1, 10] [2, 6]",
        "[[6, 1, 10], [2, 6,],]",
        "(6, 1, 10), (2, 6)",
        "peter = [6, 1, 10]  # top first\npavel = [2, 6]",
        "pavel = [2, 6]\nPeter = [6, 1,\n  10]",
        ">>> peter, pavel = [6, 1, 10], [2, 6]",
        "Peter v 1. potezi:  [6, 1, 10]\n\nPavel v 1. potezi:  [2, 6]\n---",
        "Player #1: 6 1 10\nPlayer #2 (me): 2 6",
        "pavel, peter = [2, 6], [6, 1, 10]",
        "pavel, peter = ([2, 6], [6, 1, 10])",
        "bor = [2, 6]\n[6, 1, 10]",
        "Pavlove karte: 2 6\nPetrove karte: 6 1 10",
        "Player 2: 2 6\nPlayer 1: 6 1 10",
        "**Bor**: 2 6\n**Ana**: 6 1 10",
        "1: 6 1 10\n2: 2 6",
        "Ana: 6 1 10 Bor: 2 6",
        "Round 1: Ana: 6 1 10 | Bor: 2 6",
        "Ana [6, 1, 10], Bor [2, 6].",
        "[6, 1, 10]; [2, 6]",
        "peter = [6, 1, 10]\n#pavel = [9, 9]\n#9, 9\npavel = [2, 6] #2 cards",
        "['♦6', '♠1', '10♥']\n['2♣', '♣6']",
        "Ana\n6\n1\n10\nBor\n2\n6",
        "Cene\n\n6\n1\n10\n\nDana\n\n2\n6",
        "Bor:\n[2, 6]\nAna:\n6 1 10",
        "6\n1\n10\n\n2\n6",
        "```python\npeter = list((6, 1, 10))\npavel = 2, 6\n```",
        ">>> peter = [6, 1,\n... 10]\n>>> pavel = [2, 6]",
        "Ana\t6\t1\t10\nBor\t2\t6",
        "deque([6, 1, 10])\ndeque([2, 6])",
        "\u{feff}[‘6’,\u{a0}‘1’，\u{200b}‘10’]\r[2, 6]",
    ] {
        assert_eq!(read(text), Ok([vec![6, 1, 10], vec![2, 6]]), "{text}");
    }
}

#[test]
fn letters_are_faces_with_aces_high() {
    let typed = parse("A K Q 10\nj 2♥ KS 10h", &["A".into(), "K".into()]).unwrap();
    assert_eq!(
        typed,
        TypedHands { hands: [vec![14, 13, 12, 10], vec![11, 2, 13, 10]], has_letters: true }
    );
}

#[test]
fn a_hand_may_be_empty() {
    for text in ["5/", "[5]\n[]", "Peter: 5\nPavel:"] {
        assert_eq!(read(text), Ok([vec![5], vec![]]), "{text}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, cause) in [
        ("6 1 5", "1 hand"),
        ("[1] [2] [3]", "3 hands"),
        ("6 x 5 / 2", "“x”"),
        ("king 5 / 2", "“king”"),
        ("256 / 1", "“256”"),
        ("-1 / 1", "“-1”"),
        ("1.5 / 1", "“1.5”"),
        ("[1, 2] * 2\n[3]", "“* 2”"),
        ("[1, 2\n[3]", "bracket"),
        ("peter = list(range(1,7))\npavel = [1]", "plain lists"),
        ("random.sample(range(1, 7), 6)\n[1]", "plain lists"),
        ("peter = karte[:6]\npavel = karte[6:]", "“karte[:6]”"),
        ("sorted([2, 1])\n[3]", "plain lists"),
        ("[1, 2][::-1]\n[3]", "“:”"),
        ("[1, 2].reverse()\n[3]", "plain lists"),
        ("[1] + [2]", "plain lists"),
        ("peter += [1]\npavel = [2]", "“+”"),
        ("[x for x in [1]]\n[2]", "“x”"),
        ("6 [1, 2]\n[3]", "“[”"),
        ("[1, 2] 6\n[3]", "3 hands"),
        ("6 1: 5\n2", "“:”"),
        ("Ana: 6 x 5 Bor: 2", "“x”"),
        ("[1, [2]]\n[3]", "“[”"),
        ("♦ ♠ / 2", "“♦”"),
        ("king\n5\nqueen\n2", "“king”"),
        ("six\n5", "“six”"),
        ("6,#N/A,1\n2", "“#N”"),
        ("peter = [1]\nnovi_peter = [2]", "Both hands have the name Ana"),
        (&"1 ".repeat(5000), "8 KB"),
        (&format!("{}/1", "1,".repeat(208)), "208"),
    ] {
        assert!(read(text).unwrap_err().contains(cause), "{text}: {:?}", read(text));
    }
}

#[test]
fn the_tables_own_names_decide_however_they_are_spelt() {
    for (names, text) in [
        (["Çağrı", "Ana Žužek"], "ana_zuzek = [2]\ncagri = [1]"),
        (["Çağrı", "Ana Žužek"], "ANA ŽUŽEK 2\nÇAĞRI 1"),
        (["Ana", "Ana Marija"], "Ana Marija: 2\nAna: 1"),
        (["Pavel", "Peter"], "peter = [2]\npavel = [1]"),
        (["Player 1", "Player 2"], "Player 2 2\nPlayer 1 1"),
        (["Иван", "Ольга"], "ольга: 2\nиван: 1"),
    ] {
        let hands = parse(text, &names.map(String::from)).map(|typed| typed.hands);
        assert_eq!(hands, Ok([vec![1], vec![2]]), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn without_a_label_or_a_comment_no_number_is_dropped(text in r"([\[\]()/;,|+*. \n]|[0-9] ){0,24}") {
        if let Ok(hands) = read(&text) {
            let digits: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
            prop_assert_eq!(hands.concat(), digits);
        }
    }

    #[test]
    fn any_text_gives_playable_hands_or_a_message(text in r"([\[\]()/;:=#, \n0-9AK]|\PC){0,40}") {
        match read(&text) {
            Ok(hands) => prop_assert_eq!(read(&format!("{hands:?}")), Ok(hands)),
            Err(message) => prop_assert!(message.ends_with('.')),
        }
    }
}
