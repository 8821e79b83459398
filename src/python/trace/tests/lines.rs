//! Which lines are steps, and what is true after each.

use std::process::Command;

use super::*;

const DEAL: &str = "\
from random import *
karte = list(range(1, 7)) * 2
shuffle(karte)
peter, pavel = karte[:6], karte[6:]
";

const ZIP: &str = "\
novi_peter = []
novi_pavel = []
for a, b in zip(peter, pavel):
    if a > b:
        novi_peter.append(a)
        novi_peter.append(b)
    elif a < b:
        novi_pavel.append([b, a])
    else:
        continue
    print('Še', novi_peter, novi_pavel, end=' ')
peter = novi_peter
print(peter[99])
";

const DEQUES: &str = "\
import sys
from collections import deque
peter = deque(peter)
pavel = deque(pavel)
for turn in range(120):
    pair = peter.popleft(), pavel.popleft()
    if pair[0] > pair[1]:
        peter.extend(pair)
    else:
        pavel.extend(pair)
    print('Peter:', peter)
    if not peter or not pavel:
        peter, pavel = deque(karte[:6]), deque(karte[6:])
sys.exit()
print('never')
";

const FUNCTIONS: &str = "\
def give(hand, high, low):
    hand += [high, low]
def play(first, second):
    won, lost = first[len(second):], second[len(first):]
    for i in range(min(len(first), len(second))):
        if first[i] > second[i]:
            give(won, first[i], second[i])
        elif first[i] < second[i]:
            give(lost, second[i], first[i])
    return won, lost
rounds = 0
while peter and pavel:
    peter, pavel = play(peter, pavel)
    rounds += 1
    if rounds == 9:
        break
    print(rounds, peter, pavel)
";

#[test]
fn every_step_is_what_plain_tracing_finds() {
    for play in [ZIP, DEQUES, FUNCTIONS] {
        let source = format!("{DEAL}{play}");
        let oracle = Command::new(std::env::var("PYTHON").unwrap_or("python3".into()))
            .args(["-X", "utf8", "-c", include_str!("oracle.py"), &source, &SEED.to_string()])
            .output()
            .unwrap();
        let expected: Vec<(u32, Vec<String>, Vec<String>, String)> =
            serde_json::from_slice(&oracle.stdout).unwrap();
        let trace = trace(&source);
        assert!(expected.len() > 30);
        let mut printed_before = 0;
        for (mut moment, expected) in moments(&trace).zip_eq(expected) {
            // The oracle knows only the lists that variables hold themselves.
            moment.lists.retain(|list| !list.names[0].contains('['));
            moment.lists.iter_mut().for_each(|list| list.names.sort());
            let rows = rows(&moment).into_iter().sorted().collect();
            let variables = variables(&moment).into_iter().sorted().collect();
            assert_eq!(
                (moment.line.unwrap(), rows, variables, moment.printed.to_owned()),
                expected
            );
            assert_eq!(moment.printed_before, printed_before);
            printed_before = moment.printed.len();
        }
    }
}

#[test]
fn a_statement_is_one_step_however_it_is_laid_out() {
    let trace = finished(
        "'Doc.'\nfrom __future__ import annotations\na = [\n  x for x in range(3)\n]\nb = 1; c = 2\n\
         a.sort(key=lambda x: -x)\nwhile a: a.pop()\n",
    );
    assert_eq!(lines(&trace), [3, 6, 7, 8, 8, 8, 8, 8, 8, 8]);
    assert_eq!(trace.at(0), Moment::default());
    assert_eq!(variables(&trace.at(2)), ["b = 1", "c = 2"]);
    assert_eq!(trace.at(99), last(&trace));
}

#[test]
fn a_call_goes_from_the_def_to_the_return_and_then_ends_its_line() {
    let trace =
        finished("def f(n):\n  'Doc.'\n  return n and f(n - 1)\nx = f(1)\nprint(f.__doc__)");
    let steps =
        moments(&trace).map(|at| (at.line.unwrap(), at.calls.len(), variables(&at).join(", ")));
    let expected = [
        (1, 0, ""),
        (1, 1, "n = 1"),
        (1, 2, "n = 0"),
        (3, 2, "n = 0"),
        (3, 1, "n = 1"),
        (4, 0, "x = 0"),
        (5, 0, "x = 0"),
    ];
    assert_eq!(
        steps.collect_vec(),
        expected.map(|(line, calls, text)| (line, calls, text.to_owned()))
    );
    assert_eq!(trace.at(2).calls[0].function, "f");
    assert_eq!(last(&trace).printed, "Doc.\n");
}

#[test]
fn a_caught_error_is_a_step_before_its_handler() {
    let trace = finished(
        "a = []\ntry:\n  a.pop()\n  b = 1\nexcept IndexError:\n  b = 2\nfinally:\n  c = 3",
    );
    assert_eq!(lines(&trace), [1, 2, 3, 5, 6, 8]);
}

#[test]
fn generators_and_methods_have_steps() {
    let trace = finished("def cards(a):\n  for x in a:\n    yield x\nfor y in cards([7]):\n  pass");
    assert_eq!(lines(&trace), [1, 1, 2, 3, 4, 5, 2, 4]);
    let trace =
        finished("class A:\n  n = 1\n  def f(self):\n    if self.n:\n      return 2\nx = A().f()");
    assert_eq!(lines(&trace), [1, 3, 4, 5, 6]);
    assert_eq!(variables(&trace.at(2)), ["self = A()"]);
}

#[test]
fn only_data_is_a_variable() {
    let trace = finished(
        "import os\nfrom math import *\nfrom random import *\ndef f(): pass\nchoice = 3\nw = ['a']",
    );
    assert_eq!(variables(&last(&trace)), ["choice = 3"]);
}

#[test]
fn passes_of_outermost_loops_are_marked_while_they_are_few() {
    let source = "def f():\n  for j in 'ab':\n    pass\nfor i in 'ab':\n  f()\nwhile i:\n  i = ''";
    assert_eq!(finished(source).loop_passes(), [2, 10, 19]);
    assert!(finished("for i in range(101):\n  pass").loop_passes().is_empty());
}

#[test]
fn given_hands_are_there_after_the_line_that_deals() {
    let mut python = NativePython::start();
    let mut dealt =
        |source| Trace::read(&python.run(&record(source, SEED, Some(&[vec![9, 8], vec![7, 1]]))));
    let trace = dealt(DEAL);
    assert_eq!(rows(&trace.at(4)), ["karte = 9 8 7 1", "peter = 9 8", "pavel = 7 1"]);
    assert!(trace.changed_source().unwrap().contains("karte = [9, 8, 7, 1]\npass\n"));
    let trace =
        dealt("peter = []\npavel = []\nfor x in 1, 2:\n  peter.append(x)\n  pavel.append(x)");
    assert_eq!(rows(&last(&trace)), ["peter = 9 8", "pavel = 7 1"]);
    let trace =
        dealt("peter = []\npavel = []\nwhile not pavel:\n  peter.append(1)\n  pavel.append(2)");
    assert_eq!(rows(&last(&trace)), ["peter = 9 8", "pavel = 7 1"]);
    assert_eq!(trace.hands_line(), Some(3));
    let trace = dealt("ana = [1]");
    assert_eq!((trace.changed_source(), trace.hands_line()), (None, None));
}

#[test]
fn sleep_is_noted() {
    assert!(finished("import time\ntime.sleep(99)").slept());
    assert!(!finished("import time").slept());
}

#[test]
fn logging_and_the_original_streams_print_in_order() {
    let trace = finished(
        "import logging, sys\nlogging.warning('a')\nsys.stdout = sys.__stdout__\nprint('b')\n\
         sys.__stderr__.write('c')\nsys.stdout.buffer.write(b'd')",
    );
    assert_eq!(last(&trace).printed, "WARNING:root:a\nb\ncd");
}
