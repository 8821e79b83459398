//! Conditions, and that recording them changes nothing.

use super::*;

#[test]
fn a_condition_shows_its_values() {
    let cases = [
        ("a[0] > n", "1 > 6", false),
        ("len(a) > 0 and len(b) > 0", "2 > 0 and 0 > 0", false),
        ("a and b", "[1, 2] and []", false),
        ("b and b[0] > 1", "[] and …", false),
        ("n < 3 < b[0]", "6 < 3 < …", false),
        ("not (b or n in a) and n", "not ([] or 6 in [1, 2]) and 6", true),
        ("a.pop() > a.pop()", "2 > 1", true),
        ("(m := n + 1) is not None", "7 is not None", true),
    ];
    let tests = cases.iter().map(|(test, ..)| format!("if {test}: pass\n")).join("");
    let trace = finished(&format!("a = [1, 2]\nb = []\nn = 6\n{tests}while True: break"));
    let shown =
        moments(&trace).filter_map(|moment| moment.condition).map(|it| (it.text, it.is_true));
    assert_eq!(shown.collect_vec(), cases.map(|(_, text, is_true)| (text.to_owned(), is_true)));
}

#[test]
fn a_condition_keeps_its_values_while_it_calls_itself() {
    let trace = finished("def f(n):\n  if n > 0 and f(n - 1) < n:\n    pass\n  return n\nf(1)");
    let shown = moments(&trace).filter_map(|moment| moment.condition).map(|it| it.text);
    assert_eq!(shown.collect_vec(), ["0 > 0 and …", "1 > 0 and 0 < 1"]);
}

#[test]
fn the_programs_methods_run_only_when_it_calls_them() {
    let methods = ["repr", "str", "eq", "bool", "len", "iter", "hash", "getattribute"];
    let methods = methods
        .map(|name| format!("  def __{name}__(*_): print('{name}'); return RESULTS['{name}']\n"));
    let trace = finished(&format!(
        "RESULTS = {{'eq': True, 'bool': False, 'iter': iter(())}}\nclass A:\n{}x = A()\na = [1, x]\nb = [[x], (x,)]\n\
         if x and x: pass\nif not (x or x == x): pass\nfor y in x: pass\na.reverse()",
        methods.concat()
    ));
    assert_eq!(last(&trace).printed, "bool\nbool\neq\niter\n");
    assert_eq!(rows(&last(&trace)), ["a = A() 1", "b = [A()] (A(),)", "b[0] = A()"]);
}
