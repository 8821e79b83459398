//! The checker, on recorded outputs, on real ones from `python3` and on awkward text.

mod changes;
mod cuts;
mod faults;

use std::sync::LazyLock;

use crate::checker::output::{Conclusion, Doubt, MAX_BYTES, check};
use crate::games::Game;
use crate::games::war::{Pack, Rules, War};
use crate::testing::{python, seeded};
use itertools::Itertools;
use proptest::prelude::*;
use serde_json::{Value, json};

const ROUND: &str = "Peter: [6, 1, 5, 3, 1, 3]\nPavel: [2, 6, 5, 2, 4, 4]\n\nPeter: [6, 2, 3, 2]\nPavel: [6, 1, 4, 1, 4, 3]\n";

const SEEDS_TO_CHOOSE_FROM: usize = 12;

/// Each solution of `tests/support/solutions.py`, with what it prints for each seed.
static SOLUTIONS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    serde_json::from_str(&python(&["tests/support/solutions.py", "150"], "")).unwrap()
});

fn outputs(solution: &Value) -> impl Iterator<Item = &str> {
    solution["outputs"].as_array().unwrap().iter().map(|output| output.as_str().unwrap())
}

/// Short games have all that long ones have at their start and end, and are far quicker to try.
fn short_outputs(solution: &Value, count: usize) -> impl Iterator<Item = &str> {
    outputs(solution).take(SEEDS_TO_CHOOSE_FROM).sorted_by_key(|output| output.len()).take(count)
}

fn recorded_right_outputs() -> Vec<String> {
    let files = std::fs::read_dir("tests/cases/outputs").unwrap().map(Result::unwrap);
    let right = files.filter(|file| file.file_name().to_string_lossy().starts_with("correct-"));
    right.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect()
}

/// The verdict as the page's hooks give it.
fn hooks(text: &str) -> Value {
    match check(text).verdict {
        Conclusion::Correct(checked) if checked.last.had_tie => json!({"verdict": "correct"}),
        Conclusion::Correct(_) => json!({"verdict": "correct", "untested": "tie"}),
        Conclusion::Wrong(fault) => match fault.mistakes[..] {
            [mistake] => json!({"verdict": "wrong", "line": fault.line, "mistake": mistake}),
            _ => json!({"verdict": "wrong", "line": fault.line}),
        },
        Conclusion::Unreadable(_) => json!({"verdict": "unreadable"}),
    }
}

#[test]
fn recorded_outputs_get_their_verdicts_however_they_arrive() {
    let expected: Value =
        serde_json::from_str(include_str!("../../../tests/cases/outputs/expected.json")).unwrap();
    for mut case in expected["cases"].as_array().unwrap().clone() {
        let file = case.as_object_mut().unwrap().remove("file").unwrap();
        let text =
            std::fs::read_to_string(format!("tests/cases/outputs/{}", file.as_str().unwrap()))
                .unwrap();
        let windows = text.replace('\n', "\r\n");
        let with_byte_order_mark = format!("\u{feff}{windows}");
        let from_the_web = text.replace(' ', "\u{a0}").replace('[', "\u{200b}[");
        let coloured = text.replace('[', "\u{1b}[1;32m[").replace(']', "]\u{1b}[0m");
        for variant in [
            text.clone(),
            with_byte_order_mark,
            windows,
            from_the_web,
            coloured,
            text.replace('\n', " \r"),
        ] {
            assert_eq!(hooks(&variant), case, "{file}: {variant}");
        }
    }
}

#[test]
fn real_solutions_get_their_verdicts() {
    let mut failures = Vec::new();
    for solution in SOLUTIONS.iter() {
        let name = &solution["name"];
        let mut caught = 0;
        let failure = outputs(solution).find_map(|output| {
            match (solution["mistake"].as_str(), check(output).verdict) {
                (Some(mistake), Conclusion::Wrong(fault)) if fault.mistakes.contains(&mistake) => {
                    caught += 1
                }
                (Some(mistake), Conclusion::Wrong(fault))
                    if fault.rarer_mistakes.contains(&mistake) =>
                {
                    caught += 1
                }
                // Not every deal brings a mistake out.
                (_, Conclusion::Correct(_)) => {}
                (_, Conclusion::Unreadable(Doubt::Unpaired(_) | Doubt::MidTurn(_)))
                    if solution["in_pairs"] == false => {}
                // These can stop before they have printed a card of their own.
                (
                    Some("stops-at-tie" | "compares-after-loop" | "removes-while-zipping"),
                    Conclusion::Unreadable(Doubt::OnlyEmptyHands),
                ) => {}
                (Some("if-for-elif"), Conclusion::Unreadable(Doubt::Crashed)) => {}
                (_, verdict) => return Some(format!("{name}: {verdict:?}\n{output}")),
            }
            None
        });
        // Most deals have no tie in the middle of their first round.
        let too_few = if solution["shows_seldom"] == true { 20 } else { 50 };
        let is_missed = !solution["mistake"].is_null() && caught <= too_few;
        failures.extend(failure.or(is_missed.then(|| format!("{name}: {caught}"))));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn labels_prompts_and_wrapping_do_not_matter() {
    for text in [
        ROUND.replace("Peter:", "[10:30:05] Игрок 1:").replace("Pavel:", "[10:30:05] Игрок 2:"),
        ROUND.replace("Peter:", "Out[3]:").replace("Pavel:", "Out[4]:"),
        ROUND.replace(": ", ":\n"),
        ROUND.replace('\n', "\n\n"),
        ROUND.replace(", 3, ", ",\n 3, "),
        ROUND.replace(',', ""),
        ROUND.replace('[', "").replace(']', "."),
        format!("[nova igra\n{ROUND}"),
        ROUND.replace('[', "(").replace(']', ")"),
        ROUND.replace('[', "['").replace(", ", "', '").replace(']', "']"),
        ROUND.replace("Peter: [6, 2, 3, 2]\n", "") + "Peter: [6, 2, 3, 2]",
        format!("In [3]:\n{ROUND}In [ ]:\nIzločene karte: [5, 5]\nNone"),
        format!("from random import *\nnovi = []\nstari = []\n>>> %Run vojna.py\n{ROUND}"),
        ROUND.replace("\n\n", "\n[] []\n"),
        ROUND.replace("\n\n", "\n[(6, 2), (1, 6), (5, 5), (3, 2), (1, 4), (3, 4)]\n"),
        ROUND.replace("Peter: [6, 2, 3, 2]\nPavel:", "Pavlove karte:")
            + "Petrove karte: [6, 2, 3, 2]",
        "Peter: [6, 1, 5] -> [6, 2]\nPavel: [2, 4, 5] -> [4, 1]".into(),
        "Peter prej: [6, 5]\nPeter zdaj: [6, 2]\nPavel prej: [2, 5]\nPavel zdaj: []".into(),
        format!(
            "[ana@pc ~]$ python3 vojna.py\n```\n{ROUND}```\n[Done] exited with code=0 in 0.08 seconds"
        ),
        format!(
            "$ python v.py\n  File \"v.py\", line 2\n    x = [1, 2\nSyntaxError: oops\n$ python v.py\n{ROUND}"
        ),
    ] {
        assert_eq!(hooks(&text), json!({"verdict": "correct"}), "{text}");
    }
}

#[test]
fn what_is_not_sure_is_not_guessed() {
    for (text, doubt) in [
        (String::new(), Doubt::TooFew { hands: 0 }),
        ("[1, 2]\n[3, 4]\n[5]".into(), Doubt::TooFew { hands: 3 }),
        ("[5, 2]\n[5, 2]\n[]\n[]".into(), Doubt::OnlyEmptyHands),
        ("[6, 1, 5]\n[2, 6, 4]\n[6, 2]\n[]".into(), Doubt::FirstWinningsOnly),
        ("[1, 256]\n[3, 4]\n[1]\n[2]".into(), Doubt::BadDeal(1)),
        (format!("{:?}\n[1]\n[1]\n[1]", [1; 208]), Doubt::BadDeal(1)),
        (format!("{ROUND}\nPeter: [9]"), Doubt::Unpaired(7)),
        (format!("{ROUND}\nPeter: [2, 3"), Doubt::Unfinished(7)),
        (
            format!("Traceback (most recent call last):\nNameError: x\n{ROUND}"),
            Doubt::ErrorFirst(1),
        ),
        (ROUND.repeat(2), Doubt::SeveralRuns(6)),
        (
            ROUND.replace(
                "\n\n",
                "\nPeter dobi [6, 2]\nPavel dobi [6, 1]\nPeter dobi [3, 2]\nPavel dobi [4, 1]\n",
            ),
            Doubt::TwoReadings(3),
        ),
        (format!("{ROUND}$ python vojna.py\n{ROUND}"), Doubt::SeveralRuns(6)),
        (
            "[2, 1]\n[1, 3]\n\n[2, 1]\n[1, 2, 1]\n[3]\n\n[1, 3]\n[2, 1]\n[3, 1]".into(),
            Doubt::Unpaired(6),
        ),
        ("Player 1 6 1\nPlayer 2 2 6\nPlayer 1 6 2\nPlayer 2 6 1".into(), Doubt::TwoReadings(1)),
        ("Player 1 300 1\nPlayer 2 2 6\nPlayer 1 6 2\nPlayer 2 6 1".into(), Doubt::BadDeal(1)),
        (format!("{ROUND}{}", "\n".repeat(MAX_BYTES)), Doubt::Limit),
    ] {
        assert_eq!(check(&text).verdict, Conclusion::Unreadable(doubt), "{text:.200}");
    }
}

#[test]
fn near_misses_are_never_called_correct() {
    for (text, line) in [
        ("[6, 1]\n[2, 6]\n[]\n[]".into(), 3),
        ("[2]\n[1]\n[2, 1]\n[]\n[1, 2]\n[]".into(), 5),
        (ROUND.replace("[6, 2, 3, 2]", "[6, 2, 3, 2, None]"), 4),
        (ROUND.replace("[6, 2, 3, 2]", "[6, 2, 3, 258]"), 4),
        (format!("{ROUND}Peter na koncu: None\nPavel na koncu: None"), 6),
        (format!("{ROUND}[None, None]\n[None, 4]"), 6),
        (format!("{ROUND}[2.0, 3.0]\n[1.0]"), 6),
        (format!("{ROUND}[-2, 3]\n[-1]"), 6),
        (format!("{ROUND}war.py: [9, 9]\nwar.py: [1, 1]"), 6),
        (format!("[6] [2]\n{}", "[6, 2] []\n".repeat(9)), 5),
        (format!("{ROUND}\nPeter: 1 2 3\nPavel: 4 5 6"), 7),
        (format!("{ROUND}Traceback (most recent call last):\n  x = [1]\nNameError: x"), 6),
        (format!("[4, 1]\n[4, 2]\n{}", "[4, 1]\n[4, 2]\n".repeat(MAX_BYTES / 10)), 3),
    ] {
        assert_eq!(hooks(&text)["line"], line, "{text:.200}");
    }
}

#[test]
fn a_long_game_is_followed_to_its_end_within_the_budget() {
    let mut war = War::deal("208x1".parse().unwrap(), Rules::CLASSROOM, 3);
    let deal = war.values();
    war.play_to_end();
    let verdict = |end: [Vec<u8>; 2]| {
        check(&format!("{:?}\n{:?}\n{:?}\n{:?}", deal[0], deal[1], end[0], end[1]))
    };
    assert!(matches!(verdict(war.values()).verdict, Conclusion::Correct(_)));
    let never_reached = verdict([deal.concat(), Vec::new()]);
    assert!(
        matches!(never_reached.verdict, Conclusion::Wrong(ref fault) if fault.line == 3),
        "{never_reached:?}"
    );
}

#[test]
fn a_short_game_does_not_run_out_of_turns() {
    assert!(!check(ROUND).out_of_turns);
    assert!(!check(&ROUND.replace("[6, 2, 3, 2]", "[6, 2]")).out_of_turns);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn one_changed_card_is_found_on_its_line(seed: u64, by_rounds: bool, line: usize, card: usize, by in 1..6u8) {
        let mut war = War::deal(Pack::CLASSROOM, Rules::CLASSROOM, seed);
        let mut hands = war.values().to_vec();
        while war.outcome().is_none() {
            if by_rounds { war.play_round() } else { drop(war.step()) }
            hands.extend(war.values());
        }
        let line = 2 + line % (hands.len() - 2);
        prop_assume!(!hands[line].is_empty());
        let card = card % hands[line].len();
        hands[line][card] = (hands[line][card] - 1 + by) % 6 + 1;
        let text: String = hands.iter().map(|hand| format!("{hand:?}\n")).collect();
        prop_assert_eq!(&hooks(&text)["line"], line + 1, "{}", text);
    }

    #[test]
    fn any_text_gets_a_verdict_about_one_of_its_lines(
        text in r"(\[[0-3](, [0-3]){0,3}\]|\[\]|Peter: |Pavel: |[\[\]()|:., \n\n\n0-3]|Traceback \(most recent|aError|\PC){0,60}"
    ) {
        if let Conclusion::Wrong(fault) = check(&text).verdict {
            prop_assert!((1..=text.lines().count() as u32 + 1).contains(&fault.line));
        }
    }

    #[test]
    fn any_small_lists_get_a_verdict(hands in prop::collection::vec(prop::collection::vec(0..3u8, 0..4), 4..9)) {
        let text: String = hands.iter().map(|hand| format!("{hand:?}\n")).collect();
        if let Conclusion::Wrong(fault) = check(&text).verdict {
            prop_assert!((3..=hands.len() as u32).contains(&fault.line));
        }
    }
}
