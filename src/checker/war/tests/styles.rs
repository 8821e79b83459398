//! The right programs of `tests/cases/styles`, which differ in every way that they can, and their mutants.

use std::fs;

use itertools::Itertools;

use super::{plain_python, verdict_in, words};
use crate::checker::VerdictKind;
use crate::checker::mistakes::Goal;
use crate::python::testing::NativePython;
use crate::setup::Keyword;

/// Each with its file's name, which starts with its task.
fn programs() -> Vec<(String, Goal, String)> {
    let files =
        fs::read_dir("tests/cases/styles").unwrap().map(|entry| entry.unwrap().path()).sorted();
    let program = |file: std::path::PathBuf| {
        let name = file.file_name().unwrap().to_str().unwrap().to_owned();
        let goal = Goal::from_keyword(name.split('-').next().unwrap()).unwrap();
        (name, goal, fs::read_to_string(file).unwrap())
    };
    files.map(program).collect()
}

#[test]
fn no_right_program_is_called_wrong_and_nine_in_ten_are_correct() {
    let (mut python, programs) = (NativePython::start(), programs());
    let verdicts =
        programs.iter().map(|(name, goal, source)| (name, verdict_in(&mut python, source, *goal)));
    let others = verdicts.filter(|(_, verdict)| verdict.kind != VerdictKind::Correct).collect_vec();
    let list = others
        .iter()
        .map(|(name, verdict)| format!("{name}: {:?} {}", verdict.kind, words(verdict)))
        .join("\n");
    println!("{} of {} are not correct:\n{list}", others.len(), programs.len());
    assert!(others.iter().all(|(_, verdict)| matches!(
        verdict.kind,
        VerdictKind::Unprinted | VerdictKind::Untestable
    )));
    assert!(10 * others.len() <= programs.len());
}

fn assert_no_wrong_mutant_is_correct(every: usize) {
    let mut python = NativePython::start();
    let (mut kinds, mut misses) = (Vec::new(), Vec::new());
    for (name, goal, source) in programs().into_iter().step_by(every) {
        let mutants = plain_python("mutants", &source);
        for mutant in mutants.as_array().unwrap().iter().filter(|mutant| mutant["differs"] == true)
        {
            let source = mutant["source"].as_str().unwrap();
            let kind = verdict_in(&mut python, source, goal).kind;
            // A slip in the history that a program prints leaves its play right.
            let is_miss = kind == VerdictKind::Correct
                || (kind == VerdictKind::Unprinted && !name.contains("history"));
            misses.extend(is_miss.then(|| format!("{name}: {kind:?}\n{source}")));
            kinds.push(kind.keyword());
        }
    }
    println!("{} mutants: {:?}", kinds.len(), kinds.iter().counts());
    assert!(kinds.len() > 20 && misses.is_empty(), "{}", misses.join("\n\n"));
}

#[test]
fn no_wrong_mutant_of_some_programs_is_correct() {
    assert_no_wrong_mutant_is_correct(16);
}

#[test]
#[ignore = "it tests hundreds of programs"]
fn no_wrong_mutant_of_any_program_is_correct() {
    assert_no_wrong_mutant_is_correct(1);
}
