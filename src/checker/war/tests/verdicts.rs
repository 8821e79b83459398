//! What a verdict holds beyond its kind, and the programs that are hard to judge.

use super::{verdict, words};
use crate::checker::mistakes::Goal;
use crate::checker::{Comparison, Verdict, VerdictKind};
use crate::i18n::Language;

const ONE_ROUND: &str = include_str!("../../../listings/war_one_round.py");
const BY_TURNS: &str = include_str!("../../../listings/war_turns.py");
const OWN_DEAL: &str = include_str!("../../../../tests/cases/programs/round-dealt-in-loop.py");

/// The heading of the last column of the evidence, and its hands.
fn found(verdict: Verdict) -> String {
    let Comparison::Hands(columns) = verdict.evidence.unwrap().comparison else { panic!() };
    format!("{} {:?}", Language::default().say(&columns[2].heading), columns[2].hands)
}

#[track_caller]
fn assert_says(source: &str, goal: Goal, kind: VerdictKind, says: &str) {
    let verdict = verdict(source, goal);
    assert!(
        verdict.kind == kind && words(&verdict).contains(says),
        "{source}\n{:?} {}",
        verdict.kind,
        words(&verdict)
    );
}

#[test]
fn the_pages_own_listings_are_correct_on_all_deals() {
    let by_rounds = include_str!("../../../listings/war_rounds.py");
    for (source, goal) in
        [(ONE_ROUND, Goal::Round), (by_rounds, Goal::Game), (BY_TURNS, Goal::Game)]
    {
        assert_says(source, goal, VerdictKind::Correct, "Right on all 1,000 deals");
    }
    let with_wars = verdict(include_str!("../../../listings/war_any_rules.py"), Goal::Game);
    assert_eq!(with_wars.deal(), Some(&[vec![1, 1], vec![1, 1]]));
}

#[test]
fn words_after_the_last_hands_are_quoted_as_unchecked() {
    let source = format!("{ONE_ROUND}print(' Peter wins' if new_peter else ' Pavel wins')");
    assert_says(&source, Goal::Round, VerdictKind::Correct, "words such as Pavel wins.");
}

#[test]
fn printed_hands_are_shown_first_and_lists_otherwise() {
    let nested =
        ONE_ROUND.replace("new_pavel.append(peter_card)", "new_pavel.append([peter_card])");
    assert_eq!(found(verdict(&nested, Goal::Round)), r#"Found in the output [[], ["2", "[1]"]]"#);
    let silent = nested.replace("print(", "slice(0, ");
    assert_eq!(
        found(verdict(&silent, Goal::Round)),
        r#"Found in new_peter, new_pavel [[], ["2", "[1]"]]"#
    );
    let old_hands = ONE_ROUND.replace("\", new_", "\", ");
    assert_says(
        &old_hands,
        Goal::Round,
        VerdictKind::Unprinted,
        "lines: Peter at the end:  [1] and Pavel",
    );
}

#[test]
fn the_evidence_is_the_students_text_with_other_values() {
    let source = ONE_ROUND.replace("elif pavel_card > peter_card", "else");
    let program = verdict(&source, Goal::Round).evidence.unwrap().program;
    assert!(
        program
            .contains("cards = [1, 1]  # @deal\npass  # @deal\npeter = [1]  # @deal\npavel = [1]"),
        "{program}"
    );

    let own = OWN_DEAL.replace("[b, a]", "[a, b]");
    let verdict = verdict(&own, Goal::Round);
    assert_eq!(verdict.mistake.unwrap().name, "first-player-card-first");
    assert_eq!(
        verdict.evidence.unwrap().program,
        own.replacen("import random", "import random; random.seed(0)", 1)
    );
}

#[test]
fn a_program_that_deals_by_itself_is_told_so_whatever_seed_it_sets() {
    for seeding in ["", "random.seed(42)\n", "random.seed()\n", "random = random.Random(1)\n"] {
        let source = OWN_DEAL.replace("\nkarte = ", &format!("\n{seeding}karte = "));
        assert_says(&source, Goal::Round, VerdictKind::Correct, "tried only those deals");
        assert_says(
            &source.replace("[b, a]", "[b]"),
            Goal::Round,
            VerdictKind::Wrong,
            "With seed 0",
        );
    }
    let system = OWN_DEAL.replace("random.shuffle", "random.SystemRandom().shuffle");
    assert_says(
        &system.replace("[b, a]", "[b]"),
        Goal::Round,
        VerdictKind::Untestable,
        "cannot repeat",
    );
}

#[test]
fn a_long_finite_run_is_never_called_endless() {
    let wait = "import time\nend = time.time() + 0.02\nwhile time.time() < end: pass";
    let count = |passes| format!("n = 0\nwhile n < {passes}:\n    n += 1");
    assert_says(
        &format!("for i in range(10_000): pass\n{ONE_ROUND}"),
        Goal::Round,
        VerdictKind::Correct,
        "1,000",
    );
    for start in [&count(1_000_000), "for i in range(10**9): pass"] {
        assert_says(
            &format!("{start}\n{ONE_ROUND}"),
            Goal::Round,
            VerdictKind::Untestable,
            "too slow",
        );
    }
    let equal_items = format!("for _ in [0] * 60_000: pass\n{ONE_ROUND}");
    assert_says(&equal_items, Goal::Round, VerdictKind::Untestable, "too slow");
    let kind = verdict(&format!("{wait}\n{ONE_ROUND}"), Goal::Round).kind;
    assert!(matches!(kind, VerdictKind::Correct | VerdictKind::Untestable));
    let talkative = ONE_ROUND
        .replace("new_peter = []", "print('-\\n' * 20_000 * (len(peter) > 24))\nnew_peter = []");
    assert_says(&talkative, Goal::Round, VerdictKind::Correct, "1,000");
}

#[test]
fn each_way_of_never_ending_is_reported() {
    for (code, says) in [
        ("while peter:\n    pass", "50,000 passes"),
        ("n = 0\nwhile peter:\n    n += 1", "50,000 passes"),
        ("while peter:\n    print('x' * 5000)", "1 MB"),
        ("for card in peter:\n    peter.append(card)", "50,000 passes"),
    ] {
        assert_says(
            &format!("peter, pavel = [1, 2], [3, 4]\n{code}"),
            Goal::Game,
            VerdictKind::Endless,
            says,
        );
    }
}

#[test]
fn a_programs_own_checks_of_its_deal_are_no_errors() {
    for check in
        ["assert len(peter) == 6", "{n: n for n in range(1, 7)}[peter[0]]", "'-123456'[peter[0]]"]
    {
        let source = ONE_ROUND.replace("new_peter = []", &format!("{check}\nnew_peter = []"));
        assert_says(&source, Goal::Round, VerdictKind::Correct, "of its own deals");
    }
}

#[test]
fn each_deal_has_an_empty_folder_and_the_same_output() {
    for start in [
        "import os\nos.mkdir('results')\nos.chdir('results')\nkept_open = open('result.txt', 'x')",
        "import logging\nlogging.basicConfig(level='INFO', format='%(message)s')\nprint = lambda *all: logging.info(all)",
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), 'utf-8')",
    ] {
        let source = format!(
            "{start}\n{}",
            ONE_ROUND.replace("from random import *", "from random import seed, shuffle")
        );
        assert_says(&source, Goal::Round, VerdictKind::Correct, "1,000");
    }
}

#[test]
fn what_cannot_be_known_is_said_with_its_cause() {
    let in_function = format!(
        "from random import *\ndef main():\n    {}",
        ONE_ROUND.lines().skip(2).collect::<Vec<_>>().join("\n    ")
    );
    for (source, says) in [
        (String::new(), "cannot find where"),
        (in_function, "start on line 6, but they never run"),
        (
            ONE_ROUND.replace("list(range(1, 7)) * 2", "[(n, s) for n in 'ABCDEF' for s in 'xy']"),
            "not numbers",
        ),
        (
            ONE_ROUND.replace("zip(peter, pavel)", "zip((6, 1), (2, 6))"),
            "does not play with the dealt cards",
        ),
        (
            OWN_DEAL.replace("[1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6]", "list(range(12))"),
            "never have a tie",
        ),
        (
            BY_TURNS
                .replace("    peter_card = ", "    if input() != 'y': break\n    peter_card = "),
            "Line 13 asks",
        ),
    ] {
        assert_says(
            &source,
            if source.contains("while len") { Goal::Game } else { Goal::Round },
            VerdictKind::Untestable,
            says,
        );
    }
}

#[test]
fn an_error_before_any_deal_has_its_line_and_no_deal() {
    let deep = "1+".repeat(20_000) + "1";
    for (source, kind, line) in [
        ("from random import *\nrandom.seed(42)", "AttributeError", Some(2)),
        ("name = input()\nprint(nmae)", "NameError", Some(2)),
        ("raise ValueError('\\ud800')", "ValueError", Some(1)),
        ("if True:\nprint()", "IndentationError", Some(2)),
        ("\nreturn", "SyntaxError", Some(2)),
        ("\n\n\0", "SyntaxError", Some(3)),
        (&deep, "SyntaxError", None),
    ] {
        let verdict = crate::python::testing::NativePython::start()
            .finish(super::test_of(source, Goal::Game));
        assert_eq!(
            (verdict.kind, verdict.line, verdict.deal()),
            (VerdictKind::Error, line, None),
            "{source}"
        );
        assert!(words(&verdict).contains(kind), "{source}");
    }
}
