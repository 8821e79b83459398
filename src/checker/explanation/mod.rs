//! Why a program has stopped: Python's own words, and what they usually mean.

mod modules;
mod python_2;
#[cfg(test)]
mod tests;

use crate::i18n::{Phrase, t};
use crate::python::{Failure, Limit, PythonError};

/// Calls that change a list and give nothing back.
const GIVE_NONE: [&str; 7] =
    [".append(", ".extend(", ".insert(", ".remove(", ".sort(", ".reverse(", "shuffle("];

pub fn title(failure: &Failure) -> Phrase {
    match failure {
        Failure::Error(PythonError { line: Some(line), is_syntax: true, .. }) => {
            t!(CannotReadLine, line = *line)
        }
        Failure::Error(PythonError { line: Some(line), .. }) => t!(ErrorOnLine, line = *line),
        Failure::Error(_) => t!(Crashes),
        Failure::Limit { limit: Limit::Memory, .. } => t!(OutOfMemory),
        Failure::Limit { .. } => t!(StoppedByLimit),
        Failure::Crash => t!(PythonDied),
    }
}

pub fn details(failure: &Failure, source: &str) -> Vec<Phrase> {
    match failure {
        Failure::Error(error) => {
            [t!(PythonSays, error = &error.text)].into_iter().chain(advice(error, source)).collect()
        }
        Failure::Limit { limit: Limit::Lines, .. } => vec![t!(LimitOfLines)],
        Failure::Limit { limit: Limit::Output, .. } => vec![t!(LimitOfOutput)],
        Failure::Limit { limit: Limit::Memory, .. } => vec![t!(LimitOfMemory)],
        Failure::Limit { limit: Limit::Time, .. } => vec![t!(LimitOfTime)],
        Failure::Crash => vec![t!(PythonDiedHint)],
    }
}

/// A plain explanation of the usual errors.
pub fn advice(error: &PythonError, source: &str) -> Option<Phrase> {
    let line = error.line.and_then(|line| source.lines().nth(line.checked_sub(1)? as usize));
    advice_on_line(error, line.unwrap_or_default(), source)
}

/// `line` is the text of the line that has failed, which need not be in `source`.
pub fn advice_on_line(error: &PythonError, line: &str, source: &str) -> Option<Phrase> {
    python_2::advice(error, line, source).or_else(|| usual(error, line, source))
}

fn usual(error: &PythonError, line: &str, source: &str) -> Option<Phrase> {
    let says = |words: &str| error.text.contains(words);
    let quoted = || error.text.split('\'').nth(1).unwrap_or_default();
    Some(match error.kind.as_str() {
        "TabError" => t!(ExplainTabs),
        "IndentationError" if says("expected an indented") => t!(ExplainMissingIndent),
        "IndentationError" => t!(ExplainIndent),
        "SyntaxError" if line.trim_start().starts_with("```") => t!(ExplainFence),
        "SyntaxError" if says("invalid character") => t!(ExplainCharacter),
        "SyntaxError" if says("expected ':'") => t!(ExplainColon),
        "SyntaxError" if says("'=='") && is_condition(line) => t!(ExplainEquals),
        "SyntaxError" if says("was never closed") || says("unmatched") => t!(ExplainBracket),
        "NameError" if quoted() == "self" => t!(ExplainSelf),
        "NameError" if quoted() == "random" && source.contains("from random import") => {
            t!(ExplainStarImport)
        }
        // The star brings in the function `random`, under the name of the module.
        "AttributeError"
            if quoted() == "builtin_function_or_method"
                && line.contains("random.")
                && source.contains("from random import *") =>
        {
            t!(ExplainStarImport)
        }
        "NameError" => t!(ExplainName, name = quoted()),
        "UnboundLocalError" => t!(ExplainLocal, name = quoted()),
        "IndexError" if says("pop from") => t!(ExplainEmptyPop),
        "IndexError" => t!(ExplainIndex),
        "ModuleNotFoundError" => modules::advice(quoted(), line, source),
        "RecursionError" => t!(ExplainRecursion),
        "TypeError" if says("append() takes exactly one") => t!(ExplainAppend),
        "TypeError" if compares_list_with_number(&error.text) => t!(ExplainListAndNumber),
        "TypeError" if lacks_self(&error.text, source) => t!(ExplainSelf),
        "TypeError" if says("returned non-string") => text_method_advice(error, source)?,
        "TypeError" | "AttributeError" if says("'NoneType'") && uses_result_of_print(line) => {
            t!(ExplainAfterPrint)
        }
        "TypeError" | "AttributeError" if says("'NoneType'") => {
            t!(ExplainNone, line = line_that_assigns_none(line, source)?)
        }
        _ => return None,
    })
}

fn names_in(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|name| !name.is_empty())
}

/// Python suggests `==` for any assignment that it cannot make, also for `new-hand = []`.
fn is_condition(line: &str) -> bool {
    names_in(line).any(|name| ["if", "elif", "while", "assert", "return"].contains(&name))
}

fn compares_list_with_number(text: &str) -> bool {
    ["'list' and 'int'", "'int' and 'list'"]
        .iter()
        .any(|types| text.contains(&format!("not supported between instances of {types}")))
}

/// Whether Python says that a method has got too many arguments, and its `def` has no `self`.
fn lacks_self(text: &str, source: &str) -> bool {
    let Some((function, _)) = text.split_once("() takes ") else { return false };
    let Some((_, method)) = function.rsplit_once('.') else { return false };
    let definition = format!("def {method}(");
    let mut parameters = source.split(&definition).skip(1);
    parameters.any(|parameters| !parameters.trim_start().starts_with("self"))
}

/// As in `print("%s") % name`, which Python 2 read as one statement.
fn uses_result_of_print(line: &str) -> bool {
    let Some((_, rest)) = line.split_once("print") else { return false };
    let mut depth = 0;
    let closing = python_2::find_outside_quotes(rest, |character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        character == ')' && depth == 0
    });
    closing.is_some_and(|end| rest[end + 1..].trim_start().starts_with(['%', '.', '+', '*']))
}

/// For a `__str__` or a `__repr__` that has returned no text. Python's message does not name its line.
fn text_method_advice(error: &PythonError, source: &str) -> Option<Phrase> {
    let method = ["__str__", "__repr__"].into_iter().find(|name| error.text.contains(name))?;
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_text_method =
        |line: &str| ["def __str__", "def __repr__"].iter().any(|start| line.contains(start));
    let lines: Vec<_> = source.lines().collect();
    let lacks_return = |&start: &usize| {
        let is_inside =
            |line: &&&str| line.trim().is_empty() || indent(line) > indent(lines[start]);
        let mut own = lines[start + 1..].iter().take_while(is_inside).chain([&lines[start]]);
        !own.any(|line| line.contains("return ") && !line.contains("return print"))
    };
    let start = (0..lines.len()).filter(|&start| is_text_method(lines[start])).find(lacks_return);
    Some(match start.filter(|_| error.text.contains("NoneType")) {
        Some(start) => t!(ExplainTextNotReturned, line = start + 1),
        None => t!(ExplainTextMethod, method = method),
    })
}

/// Only a variable that the failing line uses can be the cause.
fn line_that_assigns_none(failing_line: &str, source: &str) -> Option<usize> {
    let assigns_none = |line: &str| {
        let code = line.split('#').next().unwrap_or_default();
        let Some((target, value)) = code.split_once('=') else { return false };
        let is_plain =
            |text: &str| text.trim().chars().all(|c| c.is_alphanumeric() || "_.".contains(c));
        let call_start = |call| value.find(call).filter(|&start| is_plain(&value[..start]));
        let is_used = |own| names_in(failing_line).any(|name| name == own);
        is_plain(target)
            && names_in(target).last().is_some_and(is_used)
            && GIVE_NONE.iter().any(|call| call_start(call).is_some())
    };
    Some(source.lines().position(assigns_none)? + 1)
}
