//! What a verdict holds beyond its kind.

use super::verdict;
use crate::checker::mistakes::Goal;
use crate::checker::war::verdict::{Case, Found, Obstacle, Verdict};
use crate::python::{Failure, Limit};

const HEADER: &str = "peter, pavel = [1, 2], [3, 4]\n";
const ONE_ROUND: &str = include_str!("../../../listings/war_one_round.py");

fn case_of(verdict: Verdict) -> Case {
    match verdict {
        Verdict::Faulty { case, .. } | Verdict::Unprinted(case) => case,
        other => panic!("{other:?}"),
    }
}

fn found(hands: [&[&str]; 2], names: Option<[&str; 2]>) -> Option<Found> {
    let hands = hands.map(|hand| hand.iter().map(|&item| item.into()).collect());
    Some(Found { hands, names: names.map(|names| names.map(String::from)) })
}

#[test]
fn the_pages_own_listings_are_correct() {
    let correct = Verdict::Correct { closing_words: None };
    assert_eq!(verdict(ONE_ROUND, Goal::Round), correct);
    assert_eq!(verdict(include_str!("../../../listings/war_rounds.py"), Goal::Game), correct);
    assert_eq!(verdict(include_str!("../../../listings/war_turns.py"), Goal::Game), correct);
}

#[test]
fn the_listing_with_wars_is_wrong_at_the_first_tie_that_it_can_settle() {
    let source = include_str!("../../../listings/war_any_rules.py");
    assert_eq!(case_of(verdict(source, Goal::Game)).deal, [[1, 1], [1, 1]]);
}

#[test]
fn words_after_the_last_hands_are_quoted() {
    let source = format!("{ONE_ROUND}print(' Peter wins' if new_peter else ' Pavel wins')");
    let closing_words = Some("Pavel wins".into());
    assert_eq!(verdict(&source, Goal::Round), Verdict::Correct { closing_words });
}

#[test]
fn printed_hands_are_found_first_and_lists_otherwise() {
    let nested =
        ONE_ROUND.replace("new_pavel.append(peter_card)", "new_pavel.append([peter_card])");
    let case = case_of(verdict(&nested, Goal::Round));
    assert_eq!((case.deal, case.expected), ([vec![1], vec![2]], [vec![], vec![2, 1]]));
    assert_eq!(case.found.unwrap().names, None);

    let silent = case_of(verdict(&nested.replace("print(", "slice(0, "), Goal::Round));
    assert_eq!(silent.found, found([&[], &["2", "[1]"]], Some(["new_peter", "new_pavel"])));
}

#[test]
fn an_unprinted_result_shows_what_was_printed_instead() {
    let source = ONE_ROUND.replace("\", new_", "\", ");
    let Verdict::Unprinted(case) = verdict(&source, Goal::Round) else { panic!() };
    assert_eq!(case.found, found([&["1"], &["1"]], None));
}

#[test]
fn a_result_is_read_at_the_end_of_a_long_output() {
    let source = ONE_ROUND
        .replace("new_peter = []", "print('-\\n' * 20_000 * (len(peter) > 24))\nnew_peter = []");
    assert_eq!(verdict(&source, Goal::Round), Verdict::Correct { closing_words: None });
}

#[test]
fn each_limit_is_reported() {
    for (code, limit, line) in [
        ("while True: pass", Limit::Lines, Some(2)),
        ("while True: print('x' * 5000)", Limit::Output, Some(2)),
        ("print('x' * 999_990, flush=True); print('x' * 20)", Limit::Output, None),
        ("cards = [0] * 2 ** 60", Limit::Memory, Some(2)),
    ] {
        let failure = case_of(verdict(&format!("{HEADER}{code}"), Goal::Round)).failure;
        assert_eq!(failure, Some(Failure::Limit { limit, line }), "{code}");
    }
}

#[test]
fn a_program_that_never_gets_a_deal_is_not_called_wrong() {
    assert_eq!(verdict("", Goal::Game), Verdict::Untestable(Obstacle::NoHands));
    let needs_input = Verdict::Untestable(Obstacle::NeedsInput { line: Some(2) });
    assert_eq!(verdict("text = input()\nsize = int(text)", Goal::Game), needs_input);
    let deep = "1+".repeat(20_000) + "1";
    for (source, kind, line, is_syntax) in [
        ("from random import *\nrandom.seed(42)", "AttributeError", Some(2), false),
        ("name = input()\nprint(nmae)", "NameError", Some(2), false),
        ("raise ValueError('\\ud800')", "ValueError", Some(1), false),
        ("if True:\nprint()", "IndentationError", Some(2), true),
        ("\nreturn", "SyntaxError", Some(2), true),
        ("\n\n\0", "SyntaxError", Some(3), true),
        (&deep, "SyntaxError", None, true),
    ] {
        let Verdict::Broken(Failure::Error(error)) = verdict(source, Goal::Game) else {
            panic!("{source}")
        };
        assert_eq!((&*error.kind, error.line, error.is_syntax), (kind, line, is_syntax));
        assert!(error.text.starts_with(kind), "{}", error.text);
    }
}
