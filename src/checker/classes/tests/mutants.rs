//! Makes one slip at a time in the sample classes. Each must fail a check, or be harmless.

use super::*;
use crate::checker::VerdictKind;

/// A mutant that passes is harmless if a much longer test in plain Python finds nothing either.
fn assert_mutants_fail_or_are_harmless(file: &str, every: usize) {
    let source = read(file);
    let mutants: Vec<String> = serde_json::from_value(plain_python("mutants", &source)).unwrap();
    let mutants = mutants.iter().step_by(every).collect_vec();
    let passed = on_all_cores(&mutants, |&mutant, python| {
        let verdict = words::verdict(&python.finish(examination(mutant)).unwrap(), mutant);
        assert_ne!(verdict.kind, VerdictKind::Untestable, "{mutant}");
        (verdict.kind == VerdictKind::Correct).then_some(mutant)
    });
    let passed = passed.into_iter().flatten().collect_vec();
    let faults = plain_python("faults", &json!([source, passed]).to_string());
    let missed = passed.iter().zip_eq(faults.as_array().unwrap()).filter(|one| !one.1.is_null());
    let missed = missed.map(|(mutant, fault)| format!("{fault}\n{mutant}")).join("\n");
    println!("{file}: {} mutants, of which {} pass", mutants.len(), passed.len());
    assert!(missed.is_empty(), "{missed}");
    assert!(passed.len() * 2 < mutants.len());
}

#[test]
fn some_mutants_fail_or_are_harmless() {
    assert_mutants_fail_or_are_harmless("classes-camel.py", 16);
}

#[test]
#[ignore = "slow"]
fn all_mutants_of_the_lessons_classes_fail_or_are_harmless() {
    assert_mutants_fail_or_are_harmless("classes-camel.py", 1);
}

#[test]
#[ignore = "slow"]
fn all_mutants_of_other_classes_fail_or_are_harmless() {
    assert_mutants_fail_or_are_harmless("classes-snake.py", 1);
}
