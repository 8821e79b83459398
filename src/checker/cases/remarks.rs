//! Says what a beginner cannot see in two values.

use super::exercise::{LINES, NUMBERS, RESULT};
use super::{Case, Miss};
use crate::i18n::{Phrase, t};

pub fn remark(case: &Case, miss: &Miss) -> Option<Phrase> {
    if let Some(assertion) = &miss.assertion {
        let (values, side) =
            assertion.values.as_ref().zip(assertion.expected.filter(|side| *side < 2))?;
        return about_result(&values[side], &values[1 - side], &miss.printed);
    }
    let absent = miss.found.iter().position(Option::is_none);
    let place = absent.or(miss.differs.iter().position(|&differs| differs))?;
    let (name, expected) = case.expected.get(place)?;
    match (name.as_str(), miss.found.get(place)?) {
        (name, None) => Some(t!(NoSuchVariable, name = name)),
        (RESULT, Some(found)) if expected == "None" && found != "None" => {
            Some(t!(ShouldReturnNothing))
        }
        (RESULT, Some(found)) => about_result(expected, found, &miss.printed),
        (LINES | NUMBERS, Some(found)) if found == "[]" && miss.printed.trim().is_empty() => {
            Some(t!(PrintsNothing))
        }
        (LINES, Some(found)) => about_letters(expected, found),
        (NUMBERS, _) => Some(t!(OnlyNumbersCount)),
        (name, Some(found)) if case.inputs.contains(&(name.into(), found.clone())) => {
            Some(t!(StaysUnchanged, name = name))
        }
        (name, _) if case.inputs.contains(&(name.into(), expected.clone())) => {
            Some(t!(MustStayUnchanged, name = name))
        }
        (_, Some(found)) => about_kinds(expected, found),
    }
}

fn about_result(expected: &str, found: &str, printed: &str) -> Option<Phrase> {
    if found != "None" {
        return about_kinds(expected, found);
    }
    let is_answer =
        |line: &str| [expected, unquoted(expected).unwrap_or(expected)].contains(&line.trim());
    Some(if printed.lines().any(is_answer) { t!(PrintedNotReturned) } else { t!(ReturnsNone) })
}

fn about_kinds(expected: &str, found: &str) -> Option<Phrase> {
    let without_quotes = |literal: &str| literal.replace(['\'', '"'], "");
    let with_square_brackets =
        |literal: &str| literal.replace(",)", ")").replace('(', "[").replace(')', "]");
    Some(match (expected.chars().next()?, found.chars().next()?) {
        ('[', '(') => t!(TupleForList),
        ('(', '[') => t!(ListForTuple),
        ('[', '{') => t!(SetForList),
        ('[', '<') => t!(ObjectForList, kind = found.trim_matches(['<', '>'])),
        _ if with_square_brackets(expected) == with_square_brackets(found) => {
            t!(OtherBracketsInside)
        }
        _ if without_quotes(found) == expected => t!(TextForNumber),
        _ if without_quotes(expected) == found => t!(NumberForText),
        _ => return about_letters(expected, found),
    })
}

fn about_letters(expected: &str, found: &str) -> Option<Phrase> {
    let squeezed = |literal: &str| literal.replace("\\n", "").replace("\\t", "").replace(' ', "");
    if squeezed(expected) == squeezed(found) {
        Some(t!(OnlySpacesDiffer))
    } else {
        (expected.to_lowercase() == found.to_lowercase()).then(|| t!(OnlyCapitalsDiffer))
    }
}

fn unquoted(literal: &str) -> Option<&str> {
    literal.strip_prefix(['\'', '"'])?.strip_suffix(['\'', '"'])
}
