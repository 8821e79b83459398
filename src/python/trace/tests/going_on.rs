//! Runs that go on from a stop: after an answer, a line at the prompt, or a full recording.

use super::super::Wants;
use super::*;

const GAME: &str = "\
import random, sys
class Card:
    def __init__(self, n): self.n = n
    def __eq__(self, other): return self.n == other.n
def ask(hand):
    for card in hand:
        if card.n % 2 and input(f'{card.n}? ') == 'y':
            return card
won = []
hand = [Card(random.randrange(99)) for _ in range(9)] + [Card(1)]
first = (1, 'a')
while len(won) < 3:
    for i in range(9):
        if i == 2: break
    try:
        won.append((ask(hand).n, sys.stdin.readline()))
    except AttributeError:
        hand.reverse()
    Card(1) in hand
";

/// Types each text at the last stop, with a job of its own.
fn typed_one_by_one(source: &str, texts: &[&str]) -> (Trace, Recording) {
    let mut python = NativePython::start();
    let mut recording = Recording::of(source, SEED);
    let mut trace = python.finish(recording.clone().series());
    let mut texts = texts.iter();
    loop {
        let stop = trace.stops().last().unwrap().clone();
        if trace.unfinished().is_none() {
            let Some(text) = texts.next() else { return (trace, recording) };
            let is_answer = stop.place.wants == Wants::Answer;
            if is_answer { &mut recording.answers } else { &mut recording.lines }
                .push((*text).into());
        }
        let rest = python.finish(recording.series_from(&trace, &stop, false));
        trace.go_on_with(rest);
    }
}

#[test]
fn a_run_in_pieces_is_the_same_as_the_run_in_one() {
    let texts = [
        "n",
        "y",
        "a",
        "y",
        "b",
        "y",
        "c",
        "def f():",
        " return ask(hand)",
        "",
        "f().n",
        "y",
        "won",
    ];
    let (pieces, recording) = typed_one_by_one(GAME, &texts);
    assert!(!pieces.differs() && recording.lines.len() == 5, "{recording:?}");
    let whole = NativePython::start().finish(recording.series());
    for (piece, whole) in moments(&pieces).zip_eq(moments(&whole)) {
        let seen = |at: Moment| {
            let cursors = at.lists.iter().map(|list| format!("{:?}", list.cursors)).collect_vec();
            let variables = variables(&at).into_iter().sorted().collect_vec();
            (at.line, rows(&at), variables, cursors, at.condition, at.printed.to_owned())
        };
        assert_eq!(seen(piece), seen(whole));
    }
}

#[test]
fn the_clock_and_the_addresses_of_objects_repeat() {
    let source = "import random, time\nrandom.seed(time.time())\nclass A: pass\na = b = A()\n\
                  print(random.random(), time.perf_counter(), a, id(a))";
    let (trace, _) = typed_one_by_one(source, &["print(b, id(b))", "print(b, id(b))"]);
    let lines = last(&trace).printed.lines().collect_vec();
    assert!(!trace.differs() && lines[0].ends_with(lines[2]) && lines[2] == lines[4], "{lines:?}");
}

#[test]
fn a_program_that_does_not_repeat_itself_gets_a_new_run() {
    let (trace, _) =
        typed_one_by_one("import os\nn = os.urandom(9).hex()\ninput()\nprint(n)", &["a"]);
    let printed = last(&trace).printed.trim_start_matches("a\n").trim_end();
    assert!(trace.differs());
    assert_eq!(variables(&trace.at(2)), [format!("n = '{printed}'")]);
}

#[test]
fn a_long_program_runs_on_to_its_question_and_to_its_error() {
    let source =
        "a = [0]\nfor i in range(200_000):\n  a[0] += 1\nprint(a)\na.append(input())\n1 / 0";
    let (trace, _) = typed_one_by_one(source, &["x"]);
    let question = trace.at(100_001);
    assert_eq!(
        (question.line, question.skipped, question.printed),
        (Some(5), 300_004, "[200000]\n")
    );
    assert_eq!((trace.steps(), rows(&last(&trace))), (100_003, vec!["a = 200000 'x'".into()]));
    assert_eq!(trace.failure().and_then(|failure| failure.line()), Some(6));
}
