//! What the failing cases of an exercise have in common, for a student who gets no hint.

use itertools::Itertools;

use super::{Answer, Case, Exercise, SEED};
use crate::i18n::{Phrase, t};
use crate::plain_text::items_of_literal;
use crate::python::Python;

/// A case's lists with their literals, and its numbers.
struct Inputs<'a> {
    lists: Vec<(&'a str, Vec<&'a str>)>,
    numbers: Vec<f64>,
}

type Feature = (Phrase, fn(&Inputs) -> bool);

const FEATURES: [Feature; 11] = [
    (t!(FeatureEmptyList), |case| case.any_list(<[_]>::is_empty)),
    (t!(FeatureOneItem), |case| case.any_list(|items| items.len() == 1)),
    (t!(FeatureSeveralItems), |case| case.any_list(|items| items.len() > 1)),
    (t!(FeatureSomeItems), |case| case.any_list(|items| !items.is_empty())),
    (t!(FeatureRepeatedValue), |case| case.any_list(|items| !items.iter().all_unique())),
    (t!(FeatureTuple), |case| case.lists.iter().any(|(literal, _)| literal.starts_with('('))),
    (
        t!(FeatureTie),
        |case| matches!(&case.lists[..], [(_, one), (_, other)] if one.iter().zip(other).any(|(a, b)| a == b)),
    ),
    (t!(FeatureNegative), |case| {
        case.numbers.iter().copied().chain(case.items()).any(|number| number < 0.0)
    }),
    (t!(FeatureNumberInList), |case| {
        case.numbers.iter().any(|&number| case.items().any(|item| item == number))
    }),
    (t!(FeatureNumberAboveAll), |case| case.compares_with_all(|number, item| number > item)),
    (t!(FeatureNumberBelowAll), |case| case.compares_with_all(|number, item| number < item)),
];

impl<'a> Inputs<'a> {
    fn of(case: &'a Case) -> Self {
        let literals = || case.inputs.iter().map(|(_, literal)| literal.as_str());
        Self {
            lists: literals()
                .filter_map(|literal| Some((literal, items_of_literal(literal)?)))
                .collect(),
            numbers: literals().filter_map(|literal| literal.parse().ok()).collect(),
        }
    }

    fn any_list(&self, is_so: fn(&[&'a str]) -> bool) -> bool {
        self.lists.iter().any(|(_, items)| is_so(items))
    }

    fn items(&self) -> impl Iterator<Item = f64> {
        self.lists.iter().flat_map(|(_, items)| items).filter_map(|item| item.parse().ok())
    }

    fn compares_with_all(&self, is_so: fn(f64, f64) -> bool) -> bool {
        !self.lists.is_empty()
            && self.numbers.iter().any(|&number| self.items().all(|item| is_so(number, item)))
    }
}

/// What all failing cases of the first failing part have, and no passing one has.
pub async fn pattern(source: &str, exercise: &Exercise, python: &Python) -> Option<Phrase> {
    let answer = Answer { exercise, source, seed: SEED, forbids: true, python };
    let results = answer.first_look().await.ok()?;
    let part = exercise.cases[answer.first_miss(&results, None)?.case].part;
    // After a limit some cases are left out, so it is not known whether they fail.
    if exercise.has_tests() || results.misses.iter().any(|miss| miss.limit().is_some()) {
        return None;
    }
    let cases = exercise.cases.iter().enumerate().filter(|(_, case)| case.part == part);
    let fails = |place| results.misses.iter().any(|miss| miss.case == place);
    let cases = cases.map(|(place, case)| (fails(place), Inputs::of(case))).collect_vec();
    if cases.iter().all(|(fails, _)| *fails) {
        return Some(t!(EveryCaseFails));
    }
    let (feature, _) = FEATURES
        .into_iter()
        .find(|(_, has)| cases.iter().all(|(fails, inputs)| *fails == has(inputs)))?;
    Some(t!(FailingCasesHave, feature = feature))
}
