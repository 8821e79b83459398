//! Lists of any kind as rows of cards.

use super::*;

fn end_of(source: &str) -> Document {
    Student::open(source, "step=end").driver.document()
}

#[test]
fn a_card_is_a_number_or_a_text_as_it_is_and_else_what_python_writes() {
    let page = end_of(
        r#"
from collections import deque, namedtuple
from enum import Enum
Pair = namedtuple('Pair', 'a b')
Suit = Enum('Suit', 'RED')
class Mine(list): pass
texts = ['7', "it's", 'a\\n"\'']
pairs = deque([('K', 1), (2,)])
fixed = (1.5, None)
others = Mine([{'n': 1}, Pair(1, 'x'), Suit.RED, {3}])
taken = pairs[0]
"#,
    );
    assert_eq!(page.list("texts"), r#"7 it's a\n"'"#);
    assert_eq!(page.list("pairs"), "('K', 1) (2,)");
    assert_eq!(page.list("fixed"), "1.5 None");
    assert_eq!(page.list("others"), "{'n': 1} Pair(a=1, b='x') Suit.RED {3}");
    assert_eq!(page.texts(".values .value"), ["taken = ('K', 1)"]);
}

#[test]
fn one_list_inside_two_others_is_one_row_that_both_point_to() {
    let page = end_of("a = [1, [2]]\nb = a[:]\ngrid = [[0]] * 2\nb[1].append(3)\n");
    let names = page.values("[data-list]", "data-list");
    assert_eq!(names, "a a[1] b[1] b grid grid[0] grid[1]");
    assert_eq!(page.texts(".leads b"), ["a[1]", "a[1]", "grid[0]", "grid[0]"]);
    assert_eq!([page.list("b"), page.list("'b[1]'")], ["1 [2, 3]", "2 3"]);
}

#[test]
fn an_object_in_two_places_names_the_first() {
    let page = end_of("a = [{'n': 1}, {'n': 1}]\nb = a[1:]\nc = a[0]\nb[0]['n'] = 2\n");
    assert_eq!(page.list("a"), "{'n': 1} {'n': 2}");
    assert_eq!(page.text("[data-list=b] .same"), "= a[1]");
    assert_eq!(page.texts(".values .value"), ["c = a[0] = {'n': 1}"]);
}

#[test]
fn every_list_of_an_object_or_a_dictionary_has_a_row() {
    let page = end_of(
        "class P:\n  def __init__(self): self.won, self.hand, self.score = [], ['7H'], 0\n\
         p = P()\nhands = {'Ana': [['A', 1]], 'Bor': []}\nlate = [{}]\nlate[0]['x'] = [5]\n",
    );
    let names = "p.won p.hand hands['Ana'] hands['Bor'] late late[0]['x']";
    assert_eq!(page.values("[data-list]", "data-list"), names);
    assert_eq!(page.texts(".values .value"), ["p = P(won=[], hand=['7H'], score=0)"]);
}

#[test]
fn empty_lists_give_way_to_full_ones_and_the_page_says_how_many_are_left_out() {
    let page = end_of("a = [[] for _ in range(30)]\na[29].append(7)\n");
    assert_eq!(page.list("'a[29]'"), "7");
    assert!(page.text(".remarks").ends_with("at least 7."));
}

#[test]
fn a_card_has_a_face_only_by_the_programs_own_names_for_its_numbers() {
    let source = include_str!("../../../../tests/cases/runs/ranks-from-zero.py");
    let page = end_of(source);
    assert_eq!([page.list("top"), page.text("[data-printed]")], ["QS KS AS"; 2]);
    assert_eq!(end_of(&source.replace("CDHS", "SHDC")).list("top"), "QC KC AC");
    let unknown = end_of(&source.replace("CDHS", "WXYZ"));
    assert!(unknown.list("top").starts_with("Card(suit=3, rank=10) ") && !unknown.has(".card svg"));
}
