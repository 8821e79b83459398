//! Rows, the moves of their cards, and cursors.

use super::super::Place;
use super::*;

/// The last line's changes. `+` marks a new item, and `<` the place that something came from.
fn moves(source: &str) -> String {
    let trace = finished(source);
    let (before, moment) = (trace.at(trace.steps() - 1), last(&trace));
    let from = |place: &Option<Place>| match place {
        Some(Place::List { id, index }) => {
            format!("<{}{index}", before.lists.iter().find(|list| list.id == *id).unwrap().names[0])
        }
        Some(Place::Variable(name)) => format!("<{name}"),
        None => String::new(),
    };
    let lists = moment.lists.iter().filter(|list| list.is_changed).map(|list| {
        let mut items = list.items.iter().map(|item| {
            format!("{}{}{}", if item.is_new { "+" } else { "" }, item.text, from(&item.came_from))
        });
        format!("{}: {}", list.names[0], items.join(" "))
    });
    let variables = moment.variables.iter().filter(|variable| variable.is_changed);
    lists
        .chain(variables.map(|it| format!("{}: {}{}", it.name, it.text, from(&it.came_from))))
        .join("; ")
}

#[test]
fn a_card_is_followed_among_equal_ones() {
    for (line, expected) in [
        ("x = a.pop(0)", "a: 5<a1 3<a2; x: 5<a0"),
        ("x, y = a[1], b[-1]", "x: 5<a1; y: 5<b1"),
        ("b.append(a.pop(1))", "a: 5 3<a2; b: 3 5 +5<a1"),
        ("b.append(x)", "b: 3 5 +5<x"),
        ("b.append(5)", "b: 3 5 +5"),
        ("b.append(x + 0)", "b: 3 5 +5"),
        ("b += [a[0], x]", "b: 3 5 +5<a0 +5<x"),
        ("a = a[1:] + [a[0], b[1]]", "a: 5<a1 3<a2 5<a0 +5<b1"),
        ("a.remove(x)", "a: 5<a1 3<a2"),
        ("del a[0]; del b[0]", "a: 5<a1 3<a2; b: 5<b1"),
        ("a[0], b[0] = b[0], a[0]", "a: +3<b0 5 3; b: +5<a0 5"),
        ("x, *b = a", "b: +5<a1 +3<a2; x: 5<a0"),
        ("b.insert(0, max(a[2], x))", "b: +5<x 3<b0 5<b1"),
        ("b.append([x, x])", "b: 3 5 +[5, 5]; b[2]: +5 +5"),
        ("h = {'p': a}\nb.append(h['p'].pop())", "a: 5 5; b: 3 5 +3<a2"),
        ("from collections import deque\nb = deque(b)\nb.rotate(-1)", "b: 5<b1 3<b0"),
        ("a = ['x', 'x']\nb.append(a.pop())", "a: 'x'; b: 3 5 +'x'<a1"),
        ("a = [{}, {}]\nb = [a.pop(0)]", "a: {}<a1; b: +{}<a0"),
        // Which five is which is not known here.
        ("a.sort()", "a: 3<a2 5 5"),
        ("def f(): return 5\nb.append(f())", "b: 3 5 +5"),
    ] {
        assert_eq!(moves(&format!("a = [5, 5, 3]\nb = [3, 5]\nx = 5\n{line}")), expected, "{line}");
    }
}

#[test]
fn two_names_for_one_list_are_one_row() {
    let trace = finished("a = b = []\nc = []\nb.append(1)\nb = [1]");
    assert_eq!(rows(&trace.at(3)), ["a b = 1", "c = "]);
    assert_eq!(rows(&trace.at(4)), ["a = 1", "b = 1", "c = "]);
}

#[test]
fn a_name_keeps_its_row() {
    let trace = finished("a = [1, 2]\nb = [3]\na = a[1:]\na = b\nb = []");
    let ids = moments(&trace).map(|moment| moment.lists.iter().map(|list| list.id).collect_vec());
    assert_eq!(ids.collect_vec(), [vec![0], vec![0, 1], vec![0, 1], vec![0], vec![0, 1]]);
    assert_eq!(moves("a = [1]\nb = [3]\na = b"), "a: +3<b0");
}

#[test]
fn a_hidden_name_says_whose_it_is() {
    let trace = finished("a = [1]\nb = [2]\ndef f(a, b):\n  pass\nf([3], b)");
    assert_eq!(rows(&trace.at(4)), ["global.a = 1", "b = 2", "a = 3"]);
}

#[test]
fn lists_in_a_list_are_rows_unless_they_look_like_cards() {
    let trace =
        finished("h = [[1, 2], [3]]\na = [[7, 'H']]\nb = [[1, 2]] * 5\nc = []\nc.append([1])");
    let names = last(&trace).lists.into_iter().map(|list| list.names.join(" "));
    assert_eq!(names.collect_vec(), ["h", "h[0]", "h[1]", "a", "b", "c", "c[0]"]);
}

#[test]
fn huge_values_are_cut_short() {
    let trace =
        finished("a = list(range(10**6))\nn = 10**9999\ns = 'x' * 10**6\nb = [1]\nb.append(b)");
    let moment = last(&trace);
    assert_eq!((moment.lists[0].length, moment.lists[0].items.len()), (1_000_000, 64));
    assert!(moment.variables.iter().all(|variable| variable.text.len() < 110));
    assert!(moment.lists[1].items[1].text.starts_with("[1, [1, "));
}

/// After each step on line 3.
fn cursors(source: &str) -> Vec<String> {
    let trace = finished(&format!("a = [5, 5, 3]\nb = [7, 8]\n{source}"));
    let describe = |list: &List| {
        let cursors = list.cursors.iter().map(|at| {
            let zip = if at.is_zip { " zip" } else { "" };
            format!("{}@{}{}{zip}", at.variable.as_deref().unwrap_or(""), list.names[0], at.index)
        });
        cursors.collect_vec()
    };
    assert!(last(&trace).lists.iter().all(|list| list.cursors.is_empty()));
    moments(&trace)
        .filter(|at| at.line == Some(3))
        .map(|at| at.lists.iter().flat_map(describe).join(", "))
        .collect()
}

#[test]
fn loops_have_cursors() {
    assert_eq!(cursors("for x in b:\n  pass"), ["x@b0", "x@b1", ""]);
    assert_eq!(cursors("for x in reversed(b):\n  pass"), ["x@b1", "x@b0", ""]);
    assert_eq!(
        cursors("for i, (x, y) in enumerate(zip(a, b), 1):\n  break\npass"),
        ["x@a0 zip, y@b0 zip"]
    );
    assert_eq!(cursors("for i in range(len(b)):\n  a[i] + b[i]"), ["i@a0, i@b0", "i@a1, i@b1", ""]);
    assert_eq!(cursors("for i in range(len(b)):\n  b.pop()"), ["", "", ""]);
    assert_eq!(cursors("for x in a:\n  a.remove(x)"), ["x@a0", "x@a1", ""]);
    assert_eq!(cursors("for x in b[:]:\n  pass"), ["", "", ""]);
}

#[test]
fn a_loop_takes_its_variable_from_the_list() {
    let trace = finished("from collections import deque\na = deque([5, 5])\nfor x in a:\n  pass");
    let variable = &trace.at(5).variables[0];
    assert!(variable.is_changed);
    assert_eq!(variable.came_from, Some(Place::List { id: 0, index: 1 }));
}
