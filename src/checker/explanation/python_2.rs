//! The slides and most programs on the web are Python 2. This says what Python 3 wants instead.

use crate::i18n::{Phrase, t};
use crate::python::PythonError;

/// What Python 2 has, and what Python 3 has for it.
const RENAMED: [(&str, &str); 4] =
    [("xrange", "range"), ("raw_input", "input"), ("unicode", "str"), ("long", "int")];

/// Python's words where a range is used as the list that it was in Python 2.
const RANGE_AS_LIST: [&str; 7] = [
    "*: 'range' and 'int'",
    "*: 'int' and 'range'",
    "+: 'range' and 'range'",
    "+: 'range' and 'list'",
    "list (not \"range\")",
    "'range' object has no",
    "'range' object does",
];

pub fn advice(error: &PythonError, line: &str, source: &str) -> Option<Phrase> {
    if error.is_syntax {
        return (error.kind == "SyntaxError").then(|| syntax(error, line, source))?;
    }
    let says = |words: &str| error.text.contains(words);
    if let Some((old, new)) = RENAMED.iter().find(|(old, _)| says(&format!("name '{old}' is not")))
    {
        return Some(t!(PythonTwoWants, old = *old, new = *new));
    }
    let is_unordered = says("not supported between instances") && !says("'int'");
    let wants_whole_number = ["slice indices must", "not float", "'float' object cannot be"];
    if says("name 'cmp' is not") || says("'cmp'") && says("keyword argument") {
        Some(t!(PythonTwoCmpFunction))
    } else if is_unordered && source.contains("def __cmp__") {
        Some(t!(PythonTwoCmp))
    } else if RANGE_AS_LIST.into_iter().any(says) {
        Some(t!(PythonTwoWants, old = "range(…)", new = "list(range(…))"))
    } else if wants_whole_number.into_iter().any(says) && source.lines().any(divides) {
        Some(t!(PythonTwoDivision))
    } else if says("'has_key'") {
        Some(t!(PythonTwoWants, old = "d.has_key(k)", new = "k in d"))
    } else {
        None
    }
}

fn syntax(error: &PythonError, line: &str, source: &str) -> Option<Phrase> {
    let code = without_comment(line).trim();
    if let Some(arguments) = printed_by_statement(code) {
        let others = source.lines().filter_map(|line| printed_by_statement(without_comment(line)));
        let first = match as_call(arguments) {
            Some(call) => t!(PythonTwoPrint, new = call),
            None => t!(PythonTwoPrint, new = "print(…)"),
        };
        return Some(match others.count().saturating_sub(1) {
            0 => first,
            more => first.then(t!(PythonTwoMorePrints, n = more)),
        });
    }
    if error.text.contains("call to 'print'") {
        return Some(t!(PythonTwoPrint, new = "print(…)"));
    }
    if let Some((kind, message)) = code.strip_prefix("raise ").and_then(|rest| rest.split_once(','))
    {
        let new = format!("raise {kind}({})", message.trim());
        return (!kind.contains('(')).then(|| t!(PythonTwoWants, old = code, new = new));
    }
    if !code.starts_with("```") && find_outside_quotes(code, |c| c == '`').is_some() {
        return Some(t!(PythonTwoBackticks));
    }
    code.contains("<>").then(|| t!(PythonTwoWants, old = "<>", new = "!="))
}

/// What follows Python 2's `print` on this line, also after an `if` on the same line.
fn printed_by_statement(code: &str) -> Option<&str> {
    let (before, after) = code.split_once("print")?;
    let starts_statement = before.trim().is_empty() || before.trim_end().ends_with([':', ';']);
    let has_no_call =
        after.starts_with([' ', '\t', '"', '\'']) && !after.trim().starts_with(['(', '=']);
    (starts_statement && has_no_call && !after.trim().is_empty()).then(|| after.trim())
}

/// Gives nothing for a statement that goes on in the next line.
fn as_call(arguments: &str) -> Option<String> {
    let count = |brackets: [char; 2]| arguments.matches(brackets).count();
    if count(['(', '[']) != count([')', ']']) || arguments.ends_with('\\') {
        return None;
    }
    // A comma at the end kept Python 2 on the same line.
    Some(match arguments.strip_suffix(',') {
        Some(arguments) => format!("print({arguments}, end=\" \")"),
        None => format!("print({arguments})"),
    })
}

fn divides(line: &str) -> bool {
    find_outside_quotes(&without_comment(line).replace("//", ""), |c| c == '/').is_some()
}

fn without_comment(line: &str) -> &str {
    &line[..find_outside_quotes(line, |c| c == '#').unwrap_or(line.len())]
}

pub fn find_outside_quotes(line: &str, mut is_wanted: impl FnMut(char) -> bool) -> Option<usize> {
    let mut quote = None;
    line.find(|c| {
        match quote {
            None if c == '"' || c == '\'' => quote = Some(c),
            Some(open) if c == open => quote = None,
            _ => {}
        }
        quote.is_none() && is_wanted(c)
    })
}
