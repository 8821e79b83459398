//! The cases of `tests/cases/classes/expected.json`.

use super::*;
use crate::checker::classes::results::ClassMistake;
use crate::checker::{Comparison, VerdictKind};

fn cases() -> Vec<Json> {
    let expected: Json = serde_json::from_str(&read("expected.json")).unwrap();
    expected["cases"].as_array().unwrap().clone()
}

fn source_of(case: &Json) -> String {
    let file = case["base"].as_str().or(case["file"].as_str()).unwrap();
    case["replace"].as_array().into_iter().flatten().fold(read(file), |source, pair| {
        let [old, new] = [0, 1].map(|place| pair[place].as_str().unwrap());
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

fn verdict_of(source: &str, python: &mut NativePython) -> Verdict {
    match python.finish(examination(source)) {
        Ok(results) => {
            let verdict = words::verdict(&results, source);
            assert_evidence_holds(&results, &verdict);
            verdict
        }
        Err(failure) => Verdict::of_failure(&failure, source),
    }
}

/// What the verdict says, if it is not what the case expects.
fn difference(case: &Json, python: &mut NativePython) -> Option<String> {
    let verdict = verdict_of(&source_of(case), python);
    let words = words_of(&verdict);
    let has_other_state = verdict.parts.iter().any(|part| {
        let mistake = part.mistake.as_ref().map(|mistake| &mistake.name);
        json!([part.state.keyword(), mistake])
            != json!([case["checks"][&part.name], case["mistakes"][&part.name]])
    });
    let differs = has_other_state
        || case["result"] != verdict.kind.keyword()
        || case.get("line").is_some_and(|line| *line != json!(verdict.line))
        || case["says"].as_str().is_some_and(|says| !words.contains(says));
    let states = verdict.parts.iter().map(|part| part.state.keyword()).join(" ");
    differs.then(|| format!("{}: {states}\n{words}", case["file"]))
}

#[test]
fn every_case_gets_its_states_mistakes_and_words() {
    let differences = on_all_cores(&cases(), difference).into_iter().flatten().join("\n\n");
    assert!(differences.is_empty(), "{differences}");
}

#[test]
fn every_known_mistake_has_a_case() {
    let cases = cases();
    let named = cases.iter().filter_map(|case| case["mistakes"].as_object()).flatten();
    let named = named.filter_map(|(_, mistake)| mistake.as_str()).unique().sorted();
    itertools::assert_equal(named, ClassMistake::ALL.iter().map(|one| one.keyword()).sorted());
}

#[test]
fn an_order_that_fits_no_place_of_the_ace_is_shown_wrong_for_both() {
    let verdict = verdict_of(&read("ace-half-high.py"), &mut NativePython::start());
    let evidence = verdict.part("card-order").unwrap().evidence.as_ref().unwrap();
    let Comparison::Calls(rows) = &evidence.comparison else { panic!() };
    let shown = rows.iter().map(|row| {
        let [got, expected] = row.values.clone().unwrap().map(|one| Language::default().say(one));
        format!("{}: {got}, not {expected}", row.code)
    });
    let right = [
        "Card(0, 1) < Card(0, 2): False, not True, if the ace is the lowest card",
        "Card(0, 2) < Card(0, 1): False, not True, if the ace is the highest card",
    ];
    assert_eq!(shown.collect_vec(), right);
}

#[test]
fn only_a_crash_that_no_question_explains_is_the_reason_of_right_classes() {
    let mut python = NativePython::start();
    let mut reason = |source: &str| {
        let verdict = verdict_of(source, &mut python);
        assert_eq!(verdict.kind, VerdictKind::Correct);
        verdict.reason.map(|reason| Language::default().say(reason))
    };
    let crash = reason(&(read("classes-camel.py") + "print(undefined_name)\n")).unwrap();
    assert!(crash.starts_with("The file crashes on line 130 when it is run: NameError"), "{crash}");
    assert_eq!(reason(&read("classes-turkish.py")), None);
}
