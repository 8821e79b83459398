//! Tests real answers to real exercises in the machine's own Python.

use itertools::Itertools;
use serde_json::Value;

use crate::checker::{Comparison, RowRole, Verdict, VerdictKind};
use crate::i18n::Language;
use crate::python::testing::NativePython;
use crate::setup::Keyword;
use crate::tasks::{Task, exercise};

pub struct Class {
    pub task: Task,
    pub python: NativePython,
}

impl Class {
    pub fn of(text: &str) -> Self {
        let mut python = NativePython::start();
        let exercise = python.finish(exercise::check(text, "Homework".into()).unwrap()).unwrap();
        Self { task: Task::of_exercise(exercise), python }
    }

    pub fn of_file(name: &str) -> Self {
        Self::of(&std::fs::read_to_string(format!("tests/cases/exercises/{name}")).unwrap())
    }

    pub fn verdict(&mut self, source: &str) -> Verdict {
        self.python.finish(self.task.test(source).unwrap())
    }

    /// `wanted` is the result, and then pieces of the verdict's words, with `|` between them.
    #[track_caller]
    fn assert(&mut self, source: &str, wanted: &str) -> Verdict {
        let verdict = self.verdict(source);
        let (mut wanted, words) = (wanted.split('|'), words(&verdict));
        assert_eq!(Some(verdict.kind.keyword()), wanted.next(), "{source}\n{words}");
        wanted.for_each(|piece| assert!(words.contains(piece), "{source}\n{words}\n{piece}"));
        self.assert_evidence_holds(&verdict);
        verdict
    }

    /// The evidence fails in the same way in plain Python, and can be stepped through.
    fn assert_evidence_holds(&mut self, verdict: &Verdict) {
        let Some(evidence) =
            verdict.evidence.as_ref().filter(|_| verdict.kind != VerdictKind::Untestable)
        else {
            return;
        };
        let answers = evidence.recording.answers.join("\n");
        let plain = crate::testing::python(
            &["-X", "utf8", "tests/support/plain_python.py", "run", &answers],
            &evidence.program,
        );
        let plain: Value = serde_json::from_str(&plain).unwrap();
        let (printed, error) = (plain["printed"].as_str().unwrap(), plain["error"].as_str());
        let Comparison::Values(rows) = &evidence.comparison else { panic!() };
        let found = rows
            .iter()
            .filter(|row| row.role == RowRole::Found && !row.is_output)
            .flat_map(|row| &row.literal);
        let holds = match verdict.kind {
            VerdictKind::Endless => matches!(error, Some("StillRunning" | "MemoryError")),
            _ if self.task.exercise().unwrap().has_tests() => printed.contains("FAILED"),
            VerdictKind::Error => error.is_some_and(|kind| words(verdict).contains(kind)),
            _ if words(verdict).contains("more input") => error == Some("EOFError"),
            _ if words(verdict).contains("no variable") => error == Some("NameError"),
            _ => {
                error.is_none()
                    && found
                        .flat_map(|literal| literal.trim_matches(['[', ']', '<', '>']).split(", "))
                        .all(|item| printed.contains(item))
            }
        };
        assert!(holds, "{}\n{plain}", evidence.program);
        if verdict.kind != VerdictKind::Endless {
            assert!(self.python.finish(evidence.recording.clone().series()).steps() > 0);
        }
    }
}

fn words(verdict: &Verdict) -> String {
    let say = |phrase| Language::default().say(phrase);
    let evidence = verdict.evidence.iter().flat_map(|evidence| {
        let rows =
            if let Comparison::Values(rows) = &evidence.comparison { &rows[..] } else { &[] };
        let rows = rows
            .iter()
            .map(|row| format!("{}: {}", say(&row.label), row.literal.as_deref().unwrap_or("-")));
        evidence.caption.iter().map(say).chain(rows)
    });
    let parts = verdict.parts.iter().map(|part| format!("{} {}", part.name, part.state.keyword()));
    let hooks = format!(
        "score {} line {:?} mistake {:?}",
        verdict.score,
        verdict.line,
        verdict.mistake.as_ref().map(|one| &one.name)
    );
    [&verdict.title]
        .into_iter()
        .chain(&verdict.details)
        .map(say)
        .chain(evidence)
        .chain(parts)
        .chain([hooks])
        .join("\n")
}

fn with_cells(settings: &str, solution: &str, cases: &str) -> Class {
    Class::of(&format!(
        "# %% task\n'''Title'''\n{settings}\n# %% solution\n{solution}\n# %% cases\n{cases}"
    ))
}

#[test]
fn the_shortest_failing_call_decides_and_a_beginner_is_told_what_differs() {
    let mut class = Class::of_file("remove-extras.py");
    for (body, wanted) in [
        (
            "return list(OrderedDict.fromkeys(lst))",
            "correct|All cases pass|remove_extras passed|score 100",
        ),
        (
            "return sorted(set(lst))",
            "wrong|remove_extras([2, 1])|Expected: [2, 1]|Returned: [1, 2]|score 0",
        ),
        ("print(list(dict.fromkeys(lst)))", "wrong|prints the right answer"),
        ("lst = list(dict.fromkeys(lst))", "wrong|returns None"),
        ("return tuple(dict.fromkeys(lst))", "wrong|is a tuple"),
        ("return [str(x) for x in dict.fromkeys(lst)]", "wrong|a text, in quotes"),
        ("return (x for x in lst)", "wrong|generator"),
        ("return list(dict.fromkeys(lst[::-1]))[::-1]", "wrong|Keeps the last|mistake Some(\"1\")"),
        ("return [lst[0]]", "error|remove_extras([])|IndexError|line Some(2)"),
        (
            "while len(lst) > 1:\n        try: lst = lst[:]\n        except: pass\n    return lst",
            "endless|remove_extras([2, 2])|20,000,000",
        ),
        ("pass", "incomplete|remove_extras missing"),
        ("return (", "error|cannot read"),
    ] {
        class.assert(&format!("def remove_extras(lst):\n    {body}\n"), wanted);
    }
    class.assert(
        "def removeExtra(lst): return lst",
        "incomplete|asks for remove_extras, but your program has removeExtra",
    );
    let right = "def remove_extras(lst): return list(dict.fromkeys(lst))\n";
    class.assert(
        &format!("print(x)\n{right}input()\nif __name__ == '__main__': remove_extras = 1"),
        "correct|Line 1 causes an error|NameError|Line 3 causes an error",
    );
    class.assert("1 / 0\ndef remove_extras(lst): return lst", "wrong|Line 1 causes an error");
}

#[test]
fn a_function_that_remembers_is_shown_two_calls() {
    let source = "def remove_extras(lst, seen=[]):\n    for x in lst:\n        if x not in seen: seen.append(x)\n    return seen";
    let verdict = Class::of_file("remove-extras.py").assert(
        source,
        "wrong|remembers something|remove_extras([]) fails after remove_extras([2])",
    );
    assert_eq!(verdict.evidence.unwrap().recording.calls.unwrap().len(), 3);
}

#[test]
fn a_slow_answer_is_not_endless() {
    let mut class = with_cells("", "def f(n): return n * (n - 1) // 2", "f(3)\nf(1_500_000)");
    class.assert(
        "def f(n):\n    total = 0\n    for i in range(n):\n        total += i\n    return total",
        "correct",
    );
    let wrong = class.verdict("def f(n):\n    return n if n < 5 else sum(i for i in range(n + 1))");
    assert_eq!((wrong.kind, wrong.case.unwrap().as_str()), (VerdictKind::Wrong, "f(1500000)"));
}

#[test]
fn only_real_uses_of_a_name_are_forbidden() {
    let mut class = with_cells(
        "forbidden = ['sort', 'sorted', 'while', 'math']",
        "def f(x): return sorted(x)",
        "f([1])",
    );
    for (source, wanted) in [
        (
            "def f(x):\n    # sorted, while\n    sort = sorted = 'x.sort() while'\n    return x",
            "correct",
        ),
        ("def f(x):\n    return sorted(x)", "forbidden|line Some(2)|score 0"),
        ("def sort(x):\n    x.sort()\ndef f(x): return x", "forbidden|line Some(2)"),
        ("def f(x):\n    while 0: pass\n    return x", "forbidden|uses while"),
        ("from math import pi as e\ndef f(x): return x", "forbidden|line Some(1)"),
    ] {
        class.assert(source, wanted);
    }
}

#[test]
fn output_and_arguments_count_where_the_solution_has_them() {
    let solution = "def show(x):\n    if x: print('Card:', x)\ndef cut(deck, n=1):\n    deck[:] = deck[n:]\ndef mean(x): return {'mean': sum(x) / 3}";
    let mut class = with_cells(
        "",
        solution,
        "show(1)\nshow(0)\ncut([1, 2], n=1)\ncut([])\nmean([0.1, 0.2, 0.3])",
    );
    class.assert(
        &solution
            .replace("sum(x)", "print(1) or sum(x[::-1])")
            .replace("'Card:', x", "'\\nCard:', x, ' '"),
        "correct",
    );
    class.assert(&solution.replace("if x: ", ""), "wrong|show(0)|show failed|cut passed|score 67");
    class.assert(&solution.replace("'Card:'", "'Card :'"), "wrong|only in their spaces");
    class.assert(
        &solution.replace("deck[:] =", "deck ="),
        "wrong|must change deck|Expected in deck: [2]",
    );
    class.assert("def cut(deck, n=1): del deck[:n]", "incomplete|1 of 3|show missing|score 33");
}

#[test]
fn a_scripts_case_goes_in_after_the_given_lines_whatever_their_values() {
    let mut class = Class::of_file("war-tie-returned.py");
    let given = class.task.starter.text(Language::default());
    let play = "novi_peter, novi_pavel = [], []\nfor a, b in zip(peter, pavel):\n    if a > b: novi_peter += [a, b]\n    elif b > a: novi_pavel += [b, a]\n";
    let tie = "    else:\n        novi_peter.append(a)\n        novi_pavel.append(b)\n";
    for start in [
        given.clone(),
        given.replace("karte[:6], karte[6:]", "[1], [2]"),
        format!("{given}print(peter)\npeter = [5]\npavel = [5]\n"),
    ] {
        class.assert(&format!("{start}{play}{tie}"), "correct");
        class
            .assert(&format!("{start}{play}"), "wrong|Throws tied cards away|peter=[1], pavel=[1]");
    }
    class.assert(&given, "incomplete");
    class.assert(&format!("{given}novi_peter = []"), "wrong|no variable named novi_pavel");
    let gone =
        class.assert(&format!("peter = [1]\npavel = [2]\n{play}{tie}"), "untestable|given lines");
    class.assert(&gone.testable_source.unwrap(), "correct");
}

#[test]
fn prompts_are_no_output_and_asking_for_more_is_wrong() {
    let mut class = Class::of_file("twenty-one.py");
    let script = "n = total = 0\nwhile total < 17:\n    total += int(input('Card 1-11? '))\n    n += 1\nprint(f'{n} cards make {total}.')";
    class.assert(script, "correct");
    class.assert(&script.replace("< 17", "<= 17"), "wrong|more input|input=[");
    class.assert(
        &script.replace("{n} cards make {total}", "{total} of {n}"),
        "wrong|Printed numbers",
    );
    let catching = "while True:\n    try: input()\n    except: pass";
    assert_eq!(class.verdict(catching).kind, VerdictKind::Wrong);
}

#[test]
fn only_the_teachers_copy_of_the_tests_counts() {
    let mut class = Class::of_file("hand-tests.py");
    let tests = std::fs::read_to_string("tests/cases/exercises/hand-tests.py").unwrap();
    let functions = "def highest(x): return max(x, default=None)\ndef has_pair(x): return len(set(x)) < len(x)\n";
    let pile = "class Pile(list):\n    put = list.append\n    def take(self): return self.pop(0)\n";
    class.assert(&format!("{functions}{pile}{tests}"), "correct|3 of 3");
    class.assert(
        functions,
        "incomplete|TestRequired.test_highest passed|TestExtra.test_pile missing|score 67",
    );
    let edited =
        format!("{}{pile}{}", functions.replace("max(", "min("), tests.replace("(9, ", "(2, "));
    class.assert(&edited, "wrong|TestRequired.test_highest failed|Expected: 9|Found: 2");
    class.assert(
        &format!("{functions}{}", pile.replace("pop(0)", "pop()")),
        "wrong|Expected: 4|Found: 7",
    );
    class.assert(
        &format!("{}{pile}", functions.replace(", default=None", "")),
        "error|ValueError|line Some(1)",
    );
    class.assert(
        &format!("{functions}{}", pile.replace("def take", "def tak")),
        "incomplete|Pile.take|tak",
    );
}

#[test]
fn a_stub_may_return_a_constant_and_any_other_function_is_said_to_be_the_teachers() {
    let mut class = Class::of(
        "import unittest\ndef double(x):\n    return 0\ndef twice(x):\n    return x + x\nclass T(unittest.TestCase):\n    def test(self):\n        self.assertEqual(double(2), twice(2), 'x' * 9)\n",
    );
    assert_eq!(class.task.exercise().unwrap().helpers(), ["twice"]);
    class.assert("def double(x): return 2 * x", "correct");
    class.assert(
        "def double(x): return 9\ndef twice(x): return 9",
        "wrong|teacher’s own twice|: xxxxxxxxx",
    );
}

#[test]
fn a_starter_uses_no_name_of_the_solution() {
    let solution =
        "from typing import List\nN = 3\ndef f(x: List[int], y: int, k=N, m=2): return k";
    let starter = with_cells("", solution, "f([1], 2, 3)").task.exercise().unwrap().starter.clone();
    assert_eq!(starter, "def f(x, y: int, k=..., m=2):\n    pass\n");
}

#[test]
fn an_exercise_keeps_its_key_when_a_case_is_added() {
    let key = |cases| with_cells("", "def f(x): return x\ndef g(x): return x", cases).task.key();
    assert_eq!(key("f(1)"), key("f(1), f(2)"));
    assert_ne!(key("f(1)"), key("g(1)"));
}

#[test]
fn a_file_of_tests_has_its_stubs_as_the_starter_and_sees_the_students_text() {
    let mut class = Class::of(
        "from answer import *\nimport ast, inspect, unittest\nCARDS = [1, 2]\n\ndef double(x):\n    pass\n\ndef twice(x): return 2 * x\n\n\
         class Test(unittest.TestCase):\n    def test_value(self):\n        for card in CARDS:\n            with self.subTest(card):\n                self.assertEqual(double(card), twice(card))\n\
         \x20   def test_text(self):\n        self.assertNotIn('+', inspect.getsource(double))\n        self.assertNotIn('import', open(__file__).read())\n\
         \x20   @unittest.skip('later')\n    def test_later(self): self.fail()\n",
    );
    assert_eq!(
        class.task.starter.text(Language::default()),
        "CARDS = [1, 2]\n\ndef double(x):\n    pass\n\ndef twice(x): return 2 * x\n"
    );
    class.assert("def double(x): return x * 2", "correct|2 of 2");
    let cheating = class.verdict("CARDS = []\ndef twice(x): return x\ndef double(x): return x");
    assert!(words(&cheating).contains("One value: 1\nThe other value: 2"), "{}", words(&cheating));
    assert!(words(&class.verdict("def double(x): return x + x")).contains("Test.test_text failed"));
}

/// First-year students' programs from the data set of Refactory, which is not part of this project.
pub fn real_programs() -> Vec<Value> {
    let Ok(lines) = std::fs::read_to_string("../shared/cases/exercises/students.jsonl") else {
        eprintln!("Skipped, because the real students' programs are not there.");
        return Vec::new();
    };
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
#[ignore = "it tests a thousand programs"]
fn real_students_get_the_results_and_the_mistakes_that_plain_python_gives() {
    let mut differences = Vec::new();
    for (name, programs) in
        real_programs().into_iter().into_group_map_by(|one| one["exercise"].to_string())
    {
        let mut class = Class::of_file(name.trim_matches('"'));
        for program in programs {
            let verdict = class.verdict(program["source"].as_str().unwrap());
            let result = match verdict.kind {
                VerdictKind::Correct => "right",
                VerdictKind::Forbidden => "forbidden",
                _ => "wrong",
            };
            let mistake =
                verdict.mistake.as_ref().map(|mistake| mistake.name.parse::<u64>().unwrap());
            if program["result"] != result || program["mistake"].as_u64() != mistake {
                differences.push(format!("{program}\n{}", words(&verdict)));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n\n"));
}
