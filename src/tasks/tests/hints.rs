//! Hints for real programs, in the machine's own Python.

use itertools::Itertools;

use super::Class;
use crate::checker::hint::{Hint, Place};
use crate::i18n::{Language, Phrase};
use crate::python::testing::NativePython;
use crate::tasks::Task;

impl Class {
    fn of_task(id: &str) -> Self {
        Self { task: Task::parse(id).unwrap(), python: NativePython::start() }
    }

    fn hint(&mut self, source: &str) -> Hint {
        let verdict = self.verdict(source);
        self.python.finish(self.task.hint(source, &verdict).unwrap())
    }

    /// The words of all steps, and the lines that the change adds.
    fn words(&mut self, source: &str) -> String {
        let say = |phrase: Phrase| Language::default().say(phrase);
        match self.hint(source) {
            Hint::None(certain) => format!("None. {}", certain.into_iter().map(say).join(" ")),
            Hint::Found(change) => {
                let places = change.places.iter().map(Place::words);
                let added = change
                    .diff
                    .iter()
                    .filter(|line| line.number.is_none())
                    .map(|line| line.text.clone());
                [change.claim()].into_iter().chain(places).map(say).chain(added).join("|")
            }
        }
    }
}

fn read(file: &str) -> String {
    std::fs::read_to_string(format!("tests/cases/{file}.py")).unwrap()
}

#[test]
fn a_hint_names_the_line_and_the_part_and_leaves_the_layout_alone() {
    let right = "def remove_extras(lst):\n\tseen = []  # č\n\tfor i in range( len(lst) ):\n\t\tif lst[i] not in seen:\n\t\t\tseen.append(lst[i])\n\treturn seen";
    let mut class = Class::of_file("remove-extras.py");
    for (old, new, wanted) in [
        (
            "len(lst)",
            "len(lst) - 1",
            "Changing line 3 is enough to make all 555 cases pass.|On line 3, look at",
        ),
        ("append(lst[i])", "append(i)", "On line 5, look at i|\t\t\tseen.append(lst[i])"),
        ("\treturn seen", "\t\treturn seen", "Look at how far line 6 is indented.|\treturn seen"),
        ("\n\treturn seen", "", "Something is missing after line 5.|\treturn seen"),
        ("return seen", "print(seen)", "|\treturn seen"),
        ("seen:", "seen", "something is missing next to seen"),
        ("seen:\n\t\t\tseen.append", "sen:\n\t\t\tseen.extend", "Changing lines 4, 5"),
    ] {
        let words = class.words(&right.replace(old, new));
        let wanted = wanted.replace("555", &class.task.exercise().unwrap().cases.len().to_string());
        assert!(words.contains(&wanted), "{words}");
    }
    let Hint::Found(change) = class.hint(&right.replace("not in", "in")) else { panic!() };
    assert_eq!(change.mended, right);
}

#[test]
fn a_change_is_no_hint_if_it_uses_a_forbidden_name_or_passes_only_some_cases() {
    let exercise = "# %% task\n'T'\nforbidden = ['max']\n# %% solution\ndef f(x): return max(x)\n# %% cases\nf([1, 3, 2]), f([5, 4]), f([0, 1, 0, 2]), f([7]), f([1, 1, 8, 1, 1])";
    let words = Class::of(exercise).words("def f(x):\n    return min(x)");
    assert_eq!(
        words,
        "None. All the cases that fail have a list or tuple with more than one item, and no case that passes has that."
    );
}

#[test]
fn a_change_that_mends_one_part_says_so() {
    let mut class = Class::of_file("hand-tests.py");
    let source = "def highest(x): return min(x, default=None)\ndef has_pair(x): return len(set(x)) < len(x)\n";
    let words = class.words(source);
    assert!(
        words.contains("makes the part “TestRequired.test_highest” pass")
            && words.contains("max(x"),
        "{words}"
    );
    let pile = "class Pile(list):\n    put = list.append\n    def take(self): return self.pop()\n";
    let words = class.words(&format!("{source}{pile}"));
    assert!(words.starts_with("Changing lines 1, 5 is enough"), "{words}");
}

#[test]
fn a_script_gets_a_hint_outside_its_given_lines() {
    let script = "n = total = 0\nwhile total <= 17:\n    total += int(input())\n    n += 1\nprint(n, total)\n";
    assert!(Class::of_file("twenty-one.py").words(script).ends_with("while total < 17:"));
}

#[test]
fn war_gets_a_hint_however_it_deals_and_else_what_is_certain() {
    let mut class = Class::of_task("round");
    let words = class.words(&read("programs/round-tie-to-second"));
    assert!(words.contains("all 1,000 deals") && words.contains("elif"), "{words}");
    let words = class.words(&read("programs/round-dealt-in-loop").replace("[b, a]", "[a, b]"));
    assert!(words.contains("[b, a]"), "{words}");
    let on_tie = |test| format!("    if {test}: novi_peter += [0]\n");
    let tests = ["petrova == pavlova", "pavlova == petrova", "pavlova - petrova == 0"];
    let dropped =
        read("programs/round-zip").replace("    if ", &(tests.map(on_tie).concat() + "    if "));
    let words = class.words(&dropped);
    assert!(words.ends_with("have a tie, and no deal that passes has that."), "{words}");
}

#[test]
fn a_program_that_prints_only_its_turns_is_shown_its_true_deal_and_gets_a_hint() {
    let source = read("styles/game-deal-three-at-a-time").replace("pavel.pop(0)", "pavel.pop()");
    let mut class = Class::of_task("game");
    assert_eq!(class.verdict(&source).deal().unwrap().each_ref().map(Vec::len), [6, 6]);
    assert!(class.words(&source).ends_with("pavel.pop(0)"));
}

#[test]
fn classes_get_a_hint_for_their_first_failing_check() {
    let words = Class::of_task("classes")
        .words(&read("classes/classes-camel").replace("range(1, 14)", "range(1, 13)"));
    assert!(words.contains("all checks") && words.contains("range(1, 14)"), "{words}");
    let source = read("classes/classes-camel").replace("(i + k) %", "(i + k) //");
    assert!(Class::of_task("classes").words(&source).contains("(i + k) %"));
}
