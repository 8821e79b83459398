use super::*;
use crate::i18n::Language;
use crate::python::testing::NativePython;

const START: &str = "# %% task\n'''Title\n\n>>> f(1)\n1\n'''\n";
/// With `START`, the solution is on lines 8 and 9, and the first case on line 11.
const CALLS: &str = "# %% solution\ndef f(x):\n    return x\n# %% cases\nf(1)\n";

fn checked(python: &mut NativePython, text: &str) -> Result<Exercise, Problem> {
    python.finish(check(text, "Homework".into())?)
}

#[test]
fn whatever_would_mislead_a_student_is_refused_at_its_line() {
    let calls = |old: &str, new: &str| format!("{START}{}", CALLS.replace(old, new));
    let script = |settings: &str, cases: &str| {
        format!(
            "{START}{settings}\n# %% given\nn = 1\n# %% solution\nprint(n, input())\n# %% cases\ncases = {cases}"
        )
    };
    let tests = "import unittest\nclass T(unittest.TestCase):\n    def test(self):\n        self.assertEqual(f(1), 2)\n";
    let (mut python, mut differences) = (NativePython::start(), Vec::new());
    for (text, line, says) in [
        (calls("return x", "return x / 0"), 9, "fails on f(1). Python says: ZeroDivisionError"),
        (calls("return x", "return (x"), 9, "SyntaxError"),
        (calls("return x", "while x: pass"), 8, "does not come to an end"),
        (calls("return x", "import random; return random.random()"), 7, "two different results"),
        (
            calls("(x):\n    return x", "(x, seen=[]):\n    return seen.append(x) or len(seen)")
                + "f(2)",
            7,
            "two different results",
        ),
        (calls("return x", "return range(x)"), 11, "kind range"),
        (calls("return x", "return print(x) or x"), 8, "also prints"),
        (
            calls("return x", "return x.pop()").replace("cases\nf(1)", "cases\nf([1])"),
            8,
            "also changes",
        ),
        (calls("f(1)", "f(object())"), 11, "kind object"),
        (calls("f(1)", "g(1)"), 11, "NameError"),
        (calls("f(1)", "import numpy"), 11, "numpy"),
        (calls("f(1)", ""), 10, "no cases"),
        (calls("f(1)", "for i in range(5001): f(i)"), 11, "5,000"),
        (calls("f(1)", "f('x' * 3_000_000)"), 11, "2 MB"),
        (calls("%% cases", "%% case"), 10, "no cell named “case”"),
        (calls("%% cases", "%% solution"), 10, "twice"),
        (calls("# %% solution", "forbiden = []\n# %% solution"), 7, "no setting named forbiden"),
        (calls("# %% solution", "forbidden = 'sort'\n# %% solution"), 7, "list of names"),
        (calls("# %% solution", "compare = 'lines'\n# %% solution"), 7, "For calls"),
        (calls("f(1)", "f(1)\n# %% mistake Same\ndef f(x): return 1"), 12, "passes every case"),
        (calls("f(1)", "f(1)\n# %% mistake"), 12, "write on the same line"),
        (calls("f(1)", "f(1)\n# %% starter\ndef f(x): return 1"), 12, "passes every case already"),
        (format!("import os\n{START}{CALLS}"), 1, "before the first cell"),
        (CALLS.into(), 1, "needs a title"),
        (script("", "[dict(n=2, input=[])]"), 10, "no answer left"),
        (script("", "[dict(m=2)]"), 13, "key m"),
        (script("", "[1]"), 13, "list of dictionaries"),
        (script("compare = ['m']", "[dict(input=[1])]"), 7, "variable m"),
        (calls("f(1)\n", tests), 14, "fails on T.test"),
        (format!("def f(x): return 2\n{tests}"), 1, "contains the answer"),
        (format!("\nimport numpy\n{tests}"), 2, "module numpy"),
        ("print(1)".into(), 1, "no cells"),
        ("#".repeat(300_000), 1, "200 KB"),
    ] {
        let problem = checked(&mut python, &text).expect_err(&text);
        let words = problem.words.iter().map(|phrase| Language::default().say(phrase)).join(" ");
        if problem.line != line || !words.contains(says) {
            differences.push(format!("{text}\n{}: {words}", problem.line));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n\n"));
}

#[test]
fn only_the_cells_own_calls_are_cases_and_nothing_of_the_solution_is_kept() {
    let solution = "def secret(x): return x # secret\ndef f(x, y=0):\n    return secret(x) if y < 1 else f(x, y - 1)";
    let text = format!(
        "{START}# %% Solution\r\n{solution}\n#%% cases\nsecret_cases = f({{2, 1}}, y=3), f({{1, 2}}, y=3), f((1,))\n# %% mistake: <b>\ndef f(x, y=0): return 'secret'"
    );
    let exercise = checked(&mut NativePython::start(), &text).unwrap();
    assert_eq!(
        exercise.cases.iter().map(|case| &case.text).collect_vec(),
        ["f({1, 2}, y=3)", "f((1,))"]
    );
    assert_eq!(
        [&exercise.starter, &exercise.statement, &exercise.mistakes[0].sentence],
        ["def f(x, y=0):\n    pass\n", ">>> f(1)\n1", "<b>"]
    );
    assert!(!serde_json::to_string(&exercise).unwrap().contains("secret"));
}
