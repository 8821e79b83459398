use super::super::tests::Student;
use crate::ui::testing::Document;
use crate::ui::{Effect, Signal};

const ADDING: &str = "\
a = []
while (n := input('Next? ')):
    a.append(int(n))
print(sum(a))
";

impl Student {
    fn enter(&mut self, lines: &[&str]) -> Document {
        lines.iter().for_each(|line| _ = self.act(&format!("enter-line {line}")));
        self.driver.document()
    }

    fn printed(&self) -> String {
        self.driver
            .document()
            .text("[data-printed]")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    }
}

#[test]
fn input_waits_and_its_answers_go_into_the_link() {
    let mut student = Student::open(ADDING, "");
    assert!(student.act("run").has("[data-trace=waiting][data-line='2'] input[name=answer]"));
    assert_eq!(student.enter(&["4", "5"]).list("a"), "4 5");
    assert!(student.enter(&[""]).has("[data-trace=done] input[name=prompt]"));
    assert_eq!(student.printed(), "Next? 4 Next? 5 Next? 9");
    let link = student.driver.link();
    assert!(link.ends_with("&input=4%0A5%0A%0A"), "{link}");
    let other = Student::open(ADDING, &link);
    assert_eq!((other.printed(), other.driver.link()), (student.printed(), link));
    assert!(student.act("run").has("[data-trace=waiting]"));
    assert_eq!(student.printed(), "Next?");
}

#[test]
fn going_back_lets_an_answer_be_changed() {
    let mut student = Student::open(ADDING, "input=4%0A5%0A%0A&step=end");
    assert!(!student.act("step=1").has("input[name=answer], input[name=prompt]"));
    assert!(student.act("step").values("input[name=answer]", "placeholder").ends_with(": 4"));
    assert_eq!(student.enter(&["7"]).list("a"), "7");
    let page = student.act("take-back");
    assert_eq!((page.list("a"), page.values("[name=answer]", "value")), ("".into(), "7".into()));
    assert!(student.act("end-input").text(".failure").contains("EOFError"));
}

#[test]
fn the_prompt_has_blocks_and_an_error_costs_only_its_line() {
    let mut student = Student::open("a = [1]\n", "step=end");
    let lines = ["for n in 2, 3:", "  a.append(n)", "", "a.pop() / 0", "a b", "'a'", "_ * 2", "a"];
    assert_eq!(student.enter(&lines).list("a"), "1 2");
    assert_eq!(
        student.printed(),
        ">>> for n in 2, 3: ... a.append(n) ... >>> a.pop() / 0 ZeroDivisionError: division by zero \
         >>> a b SyntaxError: invalid syntax >>> 'a' 'a' >>> _ * 2 'aa' >>> a [1, 2]"
    );
    let page = student.enter(&["print a"]);
    assert!(page.text(".failure").contains("print(a)") && !page.has("[data-fault]"));
    assert_eq!(Student::open("a = [1]\n", &student.driver.link()).printed(), student.printed());
}

#[test]
fn a_line_is_replaced_after_going_back_and_comes_back_with_the_arrow_keys() {
    let mut student = Student::open("", "");
    assert_eq!(student.enter(&["a = [1]", "a.append(2)"]).list("a"), "1 2");
    assert_eq!(student.act("back").list("a"), "1");
    assert_eq!(student.enter(&["a.append(3)"]).list("a"), "1 3");
    student.act("prompt=draft");
    let keys = ["earlier", "earlier", "later", "later", "later"];
    let texts =
        keys.map(|key| student.act(&format!("{key}-line")).values("[name=prompt]", "value"));
    assert_eq!(texts, ["a.append(3)", "a.append(2)", "a.append(3)", "draft", "draft"]);
}

#[test]
fn the_error_of_a_program_stays_at_its_step_when_the_prompt_goes_on() {
    let mut student = Student::open("a = [1]\na[1]\n", "step=end");
    assert!(!student.enter(&["len(a)"]).has(".failure"));
    assert!(student.act("back").text(".failure").contains("IndexError"));
}

#[test]
fn lines_that_are_entered_while_python_is_busy_wait_for_their_turn() {
    let mut student = Student::open("", "");
    let effects = student.driver.act("enter-line name = input()");
    student.driver.act_all(&["enter-line Ana", "enter-line name"]);
    student.do_jobs(effects);
    assert_eq!(student.printed(), ">>> name = input() Ana >>> name 'Ana'");
}

#[test]
fn a_line_that_never_ends_gives_way_to_the_next() {
    let mut student = Student::open("a = [1]\n", "step=end");
    let page = student.enter(&["while True: a[0] += 1; print('x' * 9999)", ""]);
    assert!(page.has("[data-trace=cut] [name=prompt]"));
    student.enter(&["a"]);
    assert_eq!(student.printed(), ">>> a [1]");
}

#[test]
fn a_program_that_is_stopped_while_it_runs_on_keeps_its_steps_and_has_a_prompt() {
    let mut student = Student::open("n = 0\nwhile True:\n    n += 1\n", "");
    let [Effect::RunPython(id, job)] = &student.driver.act("run")[..] else { panic!() };
    let reply = student.python.run(job);
    student.driver.signal(Signal::Reply(*id, reply.into()));
    let page = student.driver.document();
    assert!(page.has("[data-python=busy] [data-steps='100000']:not([data-trace])"));
    assert!(page.text(".remarks").contains("still running") && !page.has(".failure"));
    assert!(student.act("stop").text("[data-trace=cut] .remarks").contains("was stopped"));
    student.enter(&["n", "n + 1"]);
    assert_eq!(student.printed(), ">>> n 49999 >>> n + 1 50000");
}
