//! A student's own cards and piles, and the methods that are running.

use super::*;
use crate::python::Failure;
use crate::python::trace::Place;

const OLD_MAID: &str = include_str!("../../../listings/old_maid.py");

const CLASSES: &str = "\
class Kart:
    def __init__(self, tip, deger):
        self.tip, self.deger = tip, deger
    def __eq__(self, other):
        return self.key() == other.key()
    def key(self):
        return self.tip, self.deger
class Deck:
    def take(self):
        return self.kartlar.pop()
class Hand(Deck):
    def __init__(self, name, *cards):
        self.name, self.kartlar = name, list(cards)
a, b = Kart(0, 1), Kart(3, 12)
hands = [Hand('Ali', a, b), Hand('Can')]
";

fn with_classes(rest: &str) -> Trace {
    trace(&format!("{CLASSES}{rest}"))
}

/// The lines of the steps after those of `CLASSES`.
fn later_lines(trace: &Trace) -> Vec<u32> {
    lines(trace).into_iter().skip_while(|&line| line != 15).skip(1).collect()
}

#[test]
fn a_whole_game_fits_and_ends_with_one_card_in_the_hands() {
    let classes = OLD_MAID.split("game.play(").next().unwrap();
    for players in [2, 8] {
        let trace = finished(&format!("{classes}game.play(list('ABCDEFGH'[:{players}]))"));
        let piles = last(&trace).lists;
        assert_eq!(piles.iter().filter(|list| list.pile.is_some()).count(), players + 1);
        assert_eq!(
            piles.iter().filter(|list| list.pile.is_some()).map(|list| list.length).sum::<usize>(),
            1
        );
    }
}

#[test]
fn a_card_is_followed_from_pile_to_pile_through_an_inherited_method() {
    let trace = with_classes("del a, b\nhands[1].kartlar.append(hands[0].take())");
    let returning = trace.at(trace.steps() - 1);
    let (call, ali) = (&returning.calls[0], &returning.lists[0]);
    let receiver = call.receiver.as_ref().unwrap();
    assert_eq!((call.found_in.as_deref(), receiver.class.as_str()), (Some("Deck"), "Hand"));
    assert_eq!(receiver.pile, Some(ali.id));
    let returned = returning.variables.last().unwrap();
    assert_eq!(returned.came_from, Some(Place::List { id: ali.id, index: 1 }));
    let end = last(&trace);
    assert_eq!(
        rows(&end)[..2],
        ["hands[0] = Kart(tip=0, deger=1)", "hands[1] = Kart(tip=3, deger=12)"]
    );
    assert_eq!(end.lists[1].items[0].came_from, Some(Place::Variable(returned.name.clone())));
}

#[test]
fn a_change_inside_an_object_is_seen() {
    let trace = with_classes("a.deger = 0\nhands[1].name = 'Ece'\nhands[1].kartlar = [b]");
    assert_eq!(
        rows(&trace.at(trace.steps() - 2))[0],
        "hands[0] = Kart(tip=0, deger=0) Kart(tip=3, deger=12)"
    );
    let renamed = trace.at(trace.steps() - 1);
    assert_eq!(renamed.lists[1].pile.as_ref().unwrap().name.as_deref(), Some("Ece"));
    assert_eq!(rows(&last(&trace))[1], "hands[1] = Kart(tip=3, deger=12)");
}

#[test]
fn only_a_comparison_that_is_written_out_is_entered() {
    assert_eq!(later_lines(&with_classes("b in [a] * 50000\n[a, b].remove(b)")), [16, 17]);
    for written in ["a == b", "a != b", "a.__eq__(b)"] {
        assert_eq!(later_lines(&with_classes(written)), [4, 6, 7, 6, 7, 5, 16], "{written}");
    }
    let many = with_classes("sum([a == b for _ in range(30000)])");
    assert_eq!(many.failure(), None);
}

#[test]
fn an_error_in_a_comparison_that_is_not_entered_is_at_its_line() {
    let trace = with_classes("a in [1]");
    assert_eq!((trace.failure().and_then(Failure::line), last(&trace).line), (Some(5), Some(5)));
    assert_eq!(last(&trace).calls[0].function, "__eq__");
    assert_eq!(later_lines(&with_classes("try: a in [1]\nexcept: pass")), [16, 5, 17, 17]);
}

#[test]
fn stepping_over_stays_in_the_function_until_it_ends() {
    let trace = finished("def f():\n  pass\ndef g():\n  f()\n  f()\ng()\npass");
    let line_after = |step| trace.at(trace.step_over(step)).line.unwrap();
    assert_eq!([0, 2, 3, 6, 9, 11].map(line_after), [1, 6, 4, 5, 6, 7]);
}

#[test]
fn a_str_that_calls_itself_fails_at_that_call() {
    let trace = trace("class A:\n  def __str__(self):\n    return str(self)\nprint(A())");
    assert_eq!(trace.failure().and_then(Failure::line), Some(3));
}
