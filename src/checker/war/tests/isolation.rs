//! No run sees what an earlier one has done.

use serde_json::{Value, json};

use crate::python::Job;
use crate::python::testing::NativePython;

/// The outcomes of two runs.
fn play_twice(python: &mut NativePython, source: &str) -> Vec<Value> {
    let deals = [[[1], [2]]; 2];
    let job = json!({"kind": "play", "source": source, "deals": deals, "seed": 42, "expects_errors": true});
    let outcomes: Vec<Value> = python.run(&Job::new(&job)).values().collect();
    assert_eq!(outcomes.len(), 2, "{source}");
    outcomes
}

const OBSERVER: &str = "
import builtins, collections, fractions, math, random, sys
print(sorted(vars(builtins)), sorted(globals()), len([1]), math.pi, sys.getrecursionlimit())
print(random.random(), random.Random().random(), random.SystemRandom().random(), random.shuffle.__name__)
random.seed()
print(random.random(), 'mine' in sys.modules, 'mine' in sys.path, collections.deque([1]), fractions.Fraction(1, 2))
";

#[test]
fn a_run_is_the_same_whatever_has_run_before() {
    let mut python = NativePython::start();
    let clean = play_twice(&mut python, OBSERVER);
    assert_eq!(clean[0]["failure"], Value::Null);
    assert_eq!(clean[0], clean[1]);
    for change in [
        "left_behind = 1",
        "import builtins; builtins.len = builtins.isinstance = builtins.setattr = None; builtins.new = 1",
        "import builtins; vars(builtins).clear()",
        "import random; random.shuffle = print; random.Random.random = lambda self: 0",
        "import sys; sys.modules['random'] = sys.modules['mine'] = sys; sys.path.append('mine')",
        "import sys; sys.modules.clear()",
        "import math, collections, fractions; math.pi = 3; del collections.deque, fractions.Fraction",
        "import json, traceback; json.JSONEncoder = traceback.walk_tb = None; 1 / 0",
        "import sys; sys.stdout.close(); sys.stdout = None; sys.setrecursionlimit(50)",
        "import sys; sys.setprofile(lambda *_: 0); sys.settrace = sys.setrecursionlimit = None",
    ] {
        play_twice(&mut python, change);
        assert_eq!(play_twice(&mut python, OBSERVER), clean, "{change}");
    }
}

#[test]
fn a_program_runs_as_in_a_terminal() {
    let mut python = NativePython::start();
    for (source, printed) in [
        ("print(repr(input('Name? ')))", "Name? \n''\n"),
        ("import time; time.sleep(600); print(__name__); exit(1); print(2)", "__main__\n"),
        (
            "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'utf-8'); print('č')",
            "č\n",
        ),
        ("def f(n): return n and f(n - 1)\nprint(f(230))", "0\n"),
        ("import random; random.seed(42); print(random.randrange(100))", "81\n"),
    ] {
        let outcome = &play_twice(&mut python, source)[1];
        assert_eq!((&outcome["printed"], &outcome["failure"]), (&json!(printed), &Value::Null));
    }
}
