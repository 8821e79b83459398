use super::*;

fn work(score: &str, status: &str) -> CourseWork {
    CourseWork::new(&SiteRecord {
        score: score.into(),
        status: status.into(),
        ..SiteRecord::default()
    })
}

fn deliver(work: &mut CourseWork, outcome: Outcome, has_room_for_text: bool) {
    work.take(Delivery { state: work.sending().state, has_room_for_text, outcome });
}

#[test]
fn a_worse_attempt_lowers_neither_the_score_nor_the_status() {
    for (earlier, status, attempt, grade) in [
        ("", "not attempted", 0, (0, "incomplete")),
        ("80.00", "incomplete", 0, (80, "incomplete")),
        ("80", "incomplete", 100, (100, "passed")),
        ("", "passed", 80, (100, "passed")),
        ("junk", "", 45, (45, "incomplete")),
    ] {
        let mut work = work(earlier, status);
        work.add_score(attempt);
        work.add_score(0);
        assert_eq!((work.wanted.score.unwrap(), work.wanted.status()), grade);
    }
}

#[test]
fn a_score_that_has_not_arrived_is_sent_again_after_another_value() {
    let mut work = work("", "");
    work.add_score(100);
    assert_eq!(work.sending().before, None);
    deliver(&mut work, Outcome::Failed, true);
    assert_eq!((work.unsent_score(), work.saved.score), (Some(100), None));
    assert_eq!(work.sending().before.unwrap().status(), "incomplete");
    deliver(&mut work, Outcome::Arrived, true);
    assert_eq!((work.unsent_score(), work.sending().before), (None, None));
}

#[test]
fn a_text_that_does_not_fit_leaves_the_one_before_marked_as_outdated() {
    let mut work = work("", "");
    work.set_text("č = 1\r\n");
    deliver(&mut work, Outcome::Arrived, true);
    assert!(!work.has_unsent_text() && !work.saved.is_text_outdated());
    work.set_text("longer");
    deliver(&mut work, Outcome::Arrived, false);
    assert!(work.has_unsent_text() && work.is_text_too_long && work.saved.is_text_outdated());
    assert_eq!(work.saved.text().unwrap(), "č = 1\r\n");
}

#[test]
fn a_preview_and_a_review_are_not_for_credit() {
    for (lesson_mode, credit, counts) in [
        ("normal", "credit", true),
        ("", "", true),
        ("browse", "", false),
        ("review", "", false),
        ("", "no-credit", false),
    ] {
        let record = SiteRecord {
            lesson_mode: lesson_mode.into(),
            credit: credit.into(),
            ..SiteRecord::default()
        };
        assert_eq!(CourseWork::new(&record).is_for_credit, counts);
    }
}
