//! Texts on which a checker is easily sure of the wrong thing.

use itertools::Itertools;
use serde_json::json;

use super::{ROUND, SOLUTIONS, hooks, outputs};
use crate::checker::output::{
    Checked, Conclusion, Doubt, Fault, Goal, Pace, check, check_as, is_binary,
};

const DEAL: &str = "[6, 1, 5, 3, 1, 3]\n[2, 6, 5, 2, 4, 4]\n";
const FIRST_TURN: &str = "[1, 5, 3, 1, 3, 6, 2]\n[6, 5, 2, 4, 4]\n";
const SECOND_TURN: &str = "[5, 3, 1, 3, 6, 2]\n[5, 2, 4, 4, 6, 1]\n";
const THIRD_TURN: &str = "[3, 1, 3, 6, 2]\n[2, 4, 4, 6, 1]\n";
const PROGRAM: &str = "peter = [6, 1]\npavel = [2, 6]\nnovi_peter = []\nnovi_pavel = []\n\
                       for a, b in zip(peter, pavel):\n    novi_peter.append(a)\nprint(novi_peter)\n";

#[track_caller]
fn checked(text: &str, task: Option<Goal>) -> Checked {
    match check_as(text, task).verdict {
        Conclusion::Correct(checked) => checked,
        other => panic!("{other:?}\n{text}"),
    }
}

#[track_caller]
fn fault(text: &str, task: Option<Goal>) -> Fault {
    match check_as(text, task).verdict {
        Conclusion::Wrong(fault) => fault,
        other => panic!("{other:?}\n{text}"),
    }
}

fn outputs_of(name: &str) -> Vec<&'static str> {
    outputs(SOLUTIONS.iter().find(|solution| solution["name"] == name).unwrap()).collect()
}

#[test]
fn the_cause_is_named_where_there_is_no_verdict() {
    let endless = "[1, 1, 2, 5, 2, 5, 7]\n[3, 3, 4, 6, 4, 7, 6]\n[1, 2, 5, 2, 5, 7]\n[3, 4, 6, 4, 7, 6, 3, 1]\n";
    for (text, doubt) in [
        (PROGRAM.into(), Doubt::Program),
        (
            "peter = [6, 1, 5]\npavel = [2, 6, 5]\na = []\nb = []\nfor i in range(3):\n    pass\n"
                .into(),
            Doubt::Program,
        ),
        (format!("{PROGRAM}{ROUND}"), Doubt::Program),
        ("from random import *\nprint(peter)".into(), Doubt::Program),
        ("[2, 6, 3]\n[6, 4, 5]\n[6, 3]\n[4, 5, 6".into(), Doubt::Unfinished(4)),
        ("A: 2 6 3\nB: 6 4 5\nA: 6 3\nB: 4 5".into(), Doubt::CutAtEnd(4)),
        (format!("[2, 6, 5, 2, 4, 4]\n{FIRST_TURN}{SECOND_TURN}"), Doubt::CutAtStart),
        ("[2, 1]\n[]\n[2, 1]\n[]".into(), Doubt::CutAtStart),
        ("[3, 1, 2]\n[2, 1, 3]\n\n[]\n[]\n\n[3, 2]\n[3, 2]".into(), Doubt::EmptyLists(4)),
        (format!("{DEAL}[1, 5, 3, 1, 3]\n[6, 5, 2, 4, 4]\n"), Doubt::MidTurn(3)),
        (format!("{DEAL}[1, 3, 6, 2, 3, 2]\n[4, 4, 6, 1]"), Doubt::SkipsTurns(3)),
        (format!("{DEAL}Traceback (most recent call last):\nNameError: x"), Doubt::Crashed),
        (
            format!("{DEAL}^CTraceback (most recent call last):\nKeyboardInterrupt"),
            Doubt::Interrupted,
        ),
        (format!("{DEAL}KeyboardInterrupt"), Doubt::Interrupted),
        (format!("{endless}KeyboardInterrupt"), Doubt::EndlessGame),
        ("['K', 3]\n[2, 'A']\n[3, 'K', 2]\n['A']".into(), Doubt::FaceCards(1)),
        ("[3, 4]\n['7♦', '9♠']".into(), Doubt::FaceCards(2)),
        ("Peter: 3 K 5\nPavel: 2 4 Q\nPeter: K 5 3 2\nPavel: 4 Q".into(), Doubt::FaceCards(1)),
        ("Hand a contains\n2 of Clubs\n 3 of Hearts\n  King of Spades".into(), Doubt::OldMaid),
        ("El a şunları içeriyor\nKaro 2\nMaça Papaz\nKupa 10".into(), Doubt::OldMaid),
    ] {
        assert_eq!(check(&text).verdict, Conclusion::Unreadable(doubt), "{text}");
    }
}

#[test]
fn two_runs_get_no_verdict() {
    let without_labels = |text: &str| {
        text.lines().filter_map(|line| Some(format!("[{}\n", line.split_once('[')?.1))).join("")
    };
    let round = outputs_of("required_task_in_bare_numbers");
    let wrong_round = outputs_of("greater_or_equal");
    let game = outputs_of("silent_after_a_tie");
    let crashing = outputs_of("or_for_and");
    for seed in 0..30 {
        for text in [
            [round[seed], round[seed + 1]].concat(),
            [wrong_round[seed], wrong_round[seed + 1]].concat(),
            [game[seed], game[seed + 1]].concat(),
            [crashing[seed], game[seed + 1]].concat(),
            without_labels(&[wrong_round[seed], ROUND].concat()),
        ] {
            let verdict = check(&text).verdict;
            assert!(
                matches!(verdict, Conclusion::Unreadable(Doubt::SeveralRuns(_))),
                "{verdict:?}\n{text}"
            );
        }
    }
}

#[test]
fn a_round_by_pops_may_print_its_result_again() {
    for text in outputs_of("one_round_by_pops_and_the_result") {
        assert!(!checked(text, None).is_unfinished, "{text}");
    }
}

#[test]
fn the_last_line_of_a_traceback_is_enough() {
    assert_eq!(
        hooks("[2]\n[1]\n[2, 1]\n[]\nIndexError: pop from empty list"),
        json!({"verdict": "wrong", "line": 5, "mistake": "loops-past-empty"})
    );
}

#[test]
fn an_output_is_unfinished_until_its_task_is_done() {
    let to_the_tie = [DEAL, FIRST_TURN, SECOND_TURN, THIRD_TURN].concat();
    for (text, unfinished) in [
        (to_the_tie.clone(), [true, true, true]),
        (to_the_tie + THIRD_TURN, [true, true, true]),
        (format!("{DEAL}[6, 2]\n[]\n[6, 2]\n[6, 1]\n"), [true, true, true]),
        (ROUND.into(), [false, false, true]),
        ("[2]\n[1]\n[2, 1]\n[]".into(), [false, false, false]),
    ] {
        let tasks = [None, Some(Goal::Round), Some(Goal::Game)];
        assert_eq!(tasks.map(|task| checked(&text, task).is_unfinished), unfinished, "{text}");
    }
}

#[test]
fn the_task_decides_what_a_result_is_compared_with() {
    let text = format!("{DEAL}[]\n[4, 3]\n");
    let as_round = fault(&text, Some(Goal::Round));
    assert_eq!(as_round.expected().unwrap().hands, [vec![6, 2, 3, 2], vec![6, 1, 4, 1, 4, 3]]);
    assert_eq!(fault(&text, Some(Goal::Game)).pace, Pace::End);

    let whole_game = include_str!("../../../../tests/cases/outputs/correct-start-and-end.txt");
    assert!(fault(whole_game, Some(Goal::Round)).ends_whole_game);
}

#[test]
fn whole_hands_are_compared_with_whole_hands() {
    for wrong in
        ["[6, 2, 6, 1, 5, 3, 1, 3]\n[2, 6, 5, 2, 4, 4]", "[1, 5, 3, 1, 3, 8]\n[6, 5, 2, 4, 4]"]
    {
        let fault = fault(&format!("{DEAL}{wrong}\n{wrong}\n"), None);
        assert_eq!(fault.expected().unwrap().hands[0], [1, 5, 3, 1, 3, 6, 2], "{wrong}");
    }
}

#[test]
fn the_labels_decide_the_seats() {
    for text in [
        "Pavel: [2, 6]\nPeter: [6, 1]\nPavel: [6, 1]\nPeter: [6, 2]",
        "Pavlove: [2, 6] Petrove: [6, 1]\nPetrove: [6, 2] Pavlove: [6, 1]",
        "Pavel prej: [2, 6]\nPavel zdaj: [6, 1]\nPeter prej: [6, 1]\nPeter zdaj: [6, 2]",
        "[6, 1]\n[2, 6]\nPavel: [6, 1]\nPeter: [6, 2]",
        "Player 2: [2, 6]\nPlayer 1: [6, 1]\nPlayer 2: [6, 1]\nPlayer 1: [6, 2]",
    ] {
        assert_eq!(checked(text, None).deal, [[6, 1], [2, 6]], "{text}");
    }
    let tie_to_peter = "Pavel: [3, 1]\nPeter: [3, 2]\nPavel: []\nPeter: [3, 3, 2, 1]";
    assert_eq!(fault(tie_to_peter, None).mistakes, ["tie-to-first"]);
}

#[test]
fn only_files_that_are_not_text_are_binary() {
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0\x1f\x15\xc4\x89";
    for bytes in [&png[..], b"PK\x03\x04\x14\0[Content_Types].xml", b"%PDF-1.7\n"] {
        assert!(is_binary(&String::from_utf8_lossy(bytes)));
    }
    let recorded = include_str!("../../../../tests/cases/outputs/correct-one-round.txt");
    let utf_16 = recorded.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    for text in ["", ROUND, "\u{1b}[1m[1]\u{1b}[0m\u{3}", &String::from_utf8_lossy(&utf_16)] {
        assert!(!is_binary(text), "{text}");
    }
}
