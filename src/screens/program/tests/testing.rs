//! The verdict of Test, as the screen shows it.

use super::*;

#[test]
fn a_mistake_comes_with_its_smallest_deal_which_one_click_steps_through() {
    let mut student = Student::open(&case("round-tie-to-second"), "");
    let page = student.act("test");
    assert!(page.has("[data-result=wrong][data-mistake=tie-to-second][data-hands='1/1']"));
    assert_eq!(page.text(".judged h2"), "A tie goes to the second player");
    assert_eq!(page.texts("[data-differs] .card"), ["1", "1"]);

    let page = student.act("step-through");
    assert_eq!([page.list("peter"), page.list("pavel")], ["1", "1"]);
    assert_eq!(student.act("skip").list("novi_pavel"), "1 1");
    assert!(student.act("show-verdict").has("[data-result=wrong]"));
}

#[test]
fn each_verdict_has_its_hooks_and_words() {
    for (file, task, hooks, words) in [
        ("game-turns", "game", "[data-result=correct][data-deals]", "has not checked"),
        ("game-turns", "round", "[data-mistake=other-task]", "plays the whole game"),
        ("round-zip", "game", "[data-mistake=other-task]", "only one round"),
        ("round-prints-old-hands", "round", "[data-result=unprinted]", "does not print"),
        ("round-fixed-six", "round", "[data-result=error][data-line='13']", "six cards"),
        ("round-misspelt-name", "round", "[data-result=error][data-hands='1/2']", "novi_pavle"),
        (
            "round-adds-cards-up",
            "round",
            "[data-result=wrong]:not([data-mistake])",
            "does not recognise",
        ),
        ("game-never-takes-a-card", "game", "[data-result=endless]", "50,000 passes"),
        ("round-other-names", "round", "[data-result=correct]", "only those deals"),
        ("hands-from-input", "game", "[data-result=untestable][data-line='1']", "Line 1 asks"),
    ] {
        let page = Student::open(&case(file), &format!("task={task}")).act("test");
        let summary = page.text(&format!("{hooks} .summary"));
        assert!(summary.contains(words), "{file}: {summary}");
    }
}

#[test]
fn a_change_of_text_or_task_takes_the_verdict_and_the_run_away() {
    for change in ["source=a", "task=game"] {
        let mut student = Student::open(&case("round-tie-to-second"), "");
        student.act("run");
        student.act("test");
        student.act(change);
        let screen = &student.driver.screen;
        assert!(screen.verdict.is_none() && screen.watch.is_none(), "{change}");
    }
}

#[test]
fn the_bare_starter_is_told_that_nothing_is_written() {
    let starter = Driver::<ProgramScreen>::open("lang=tr").document().source();
    let page = Student::open(&starter, "").act("test");
    assert_eq!(page.text("[data-result=wrong] h2"), "Nothing is written yet");
}

#[test]
fn the_evidence_can_be_copied_and_its_deal_stays_only_with_its_program() {
    let mut student = Student::open(&case("round-tie-to-second"), "seed=5");
    student.act("test");
    let program = student.act("show-evidence").text("dialog [data-evidence]");
    let [Effect::Copy(copied)] = &student.driver.act("copy evidence")[..] else { panic!() };
    assert!(copied.contains("peter, pavel = [1], [1]") && program.contains("[1], [1]"), "{copied}");

    let page = student.act("step-through");
    assert_eq!(page.values("kibitz-editor", "data-note-strong"), "peter, pavel = [1], [1]");
    student.act("source=peter = pavel = 1");
    assert!(student.driver.link().contains("hands=1/1"));
    student.act("task=game");
    assert!(student.driver.link().starts_with("task=game&seed=5&program="));
}

#[test]
fn one_button_makes_a_program_testable_and_undo_takes_that_back() {
    let mut student = Student::open(&case("hands-from-input"), "task=game");
    student.act("test");
    assert!(student.act("put-lines-in").has("[data-result=correct][data-deals='1000']"));
    assert_eq!(student.act("undo").source(), case("hands-from-input"));
}

#[test]
fn a_reply_to_a_job_that_was_stopped_is_ignored() {
    let mut student = Student::open(&case("round-zip"), "");
    let stopped = student.driver.act("test");
    let running = student.driver.act("run");
    student.do_jobs(stopped);
    assert!(student.driver.document().has("[data-python=busy]"));
    student.do_jobs(running);
    let page = student.driver.document();
    assert!(page.has("[data-trace=done]") && !page.has("[data-result]"));
}
