use super::run::RunState;
use super::*;
use crate::simulation::{Experiment, Progress, Scope};
use crate::ui::testing::Driver;

type Lab = Driver<LabScreen>;

/// Presses a button, and does the workers' part.
fn run(lab: &mut Lab, button: &str) {
    let [Effect::StartRun(experiment), ..] = lab.act(button)[..] else { panic!("no run") };
    lab.signal(Signal::Progress(Progress { tally: experiment.play_all(), millis: 500 }));
    assert_eq!(latest(lab).state, RunState::Done);
}

fn ran(link: &str) -> Lab {
    let mut lab = Lab::open(link);
    run(&mut lab, "run");
    lab
}

fn latest(lab: &Lab) -> &Run {
    lab.screen.run.as_ref().unwrap()
}

#[test]
fn a_seed_keeps_its_figures_in_every_release() {
    let counts = |link| ran(link).document().values(".endings [data-stat]", "data-value");
    assert_eq!(counts("seed=42&games=1000"), "447 399 154 0 0");
    assert_eq!(counts("game=old-maid&seed=42&games=1000"), "404 232 364");
}

#[test]
fn the_answer_is_one_plain_sentence() {
    for (link, answer, details) in [
        (
            "games=all",
            "All 7,484,400 games come to an end.",
            "Both players win exactly the same number of games.",
        ),
        (
            "deck=5x1&tie=war&down=0&pickup=stack&games=all",
            "30 of 120 games never end.",
            "Pavel wins 24 more games than Peter.",
        ),
        ("seed=1&games=500", "All 500 games come to an end.", "No player has a clear advantage."),
        ("seed=1&games=1", "The one game comes to an end.", "No player"),
        (
            "game=old-maid&seed=42&games=1000",
            "Allen loses 172 more games than Jeff.",
            "Half of the games",
        ),
    ] {
        let document = ran(link).document();
        assert_eq!(document.text(".summary h2"), answer);
        assert!(document.text(".details").starts_with(details), "{link}");
    }
}

#[test]
fn a_census_that_is_not_complete_claims_nothing() {
    let mut lab = Lab::open("games=all");
    lab.act("run");
    assert_eq!(lab.document().text(".summary h2"), "Dealing…");
    let some =
        Experiment::new(lab.screen.question.game.subject(), Scope::Sample { games: 9, seed: 0 });
    lab.signal(Signal::Progress(Progress { tally: some.unwrap().play_all(), millis: 500 }));
    assert_eq!([(); 2].map(|()| lab.act("stop").contains(&Effect::StopRun)), [true, false]);
    let document = lab.document();
    assert!(document.text(".details").starts_with("Only some of the deals"));
    assert_eq!(document.text(".rate"), "Stopped at 9 of 7,484,400 · 18 per second");
    lab.act("deck=2x1");
    run(&mut lab, "run");
    assert!(
        lab.document()
            .text(".previous")
            .contains("Every possible deal · Stopped at 9 of 7,484,400.")
    );
}

#[test]
fn the_histogram_has_room_for_all_of_the_run_before() {
    let mut lab = ran("deck=4x2&games=all");
    let bins = lab.document().all(".bins > svg").len();
    lab.act("deck=2x1");
    run(&mut lab, "run");
    assert_eq!(
        [".bins > svg", ".old-bins > svg"].map(|part| lab.document().all(part).len()),
        [bins; 2]
    );
}

#[test]
fn every_seat_has_its_own_shade() {
    let document = ran("game=old-maid&names=a,b,c,d,e,f,g,h&games=200").document();
    let shades = document.values(".endings i", "data-shade");
    assert_eq!(shades.split(' ').collect::<std::collections::BTreeSet<_>>().len(), 8);
}

#[test]
fn a_refused_census_leaves_the_run_and_offers_a_sample() {
    for change in ["deck=standard", "pickup=shuffle", "game=old-maid"] {
        let mut lab = ran("seed=1&games=20");
        lab.act_all(&["census=1", change]);
        assert_eq!(lab.act("run"), [Effect::PrepareWorkers]);
        assert!(lab.document().has(".census [role=alert]") && latest(&lab).tally.games() == 20);
        run(&mut lab, "run-sample");
        assert!(!lab.screen.is_census_refused && lab.screen.previous.is_some());
    }
}

#[test]
fn only_another_question_is_kept_for_comparison() {
    let mut lab = ran("seed=1&games=20");
    run(&mut lab, "run");
    assert!(lab.screen.previous.is_none());
    run(&mut lab, "another-sample");
    assert!(lab.document().text(".previous").contains("seed 1."));
    assert_ne!(lab.screen.question.game.seed(), 1);
}

#[test]
fn only_a_refusal_that_can_be_seen_holds_a_run_back() {
    for (field, hide, show) in [
        ("seed", "census=1", "census=0"),
        ("games", "census=1", "census=0"),
        ("deck", "game=old-maid", "game=war"),
    ] {
        let mut lab = Lab::open("deck=2x2&games=5");
        lab.act(&format!("{field}=x"));
        assert_eq!(lab.act("run"), [Effect::PrepareWorkers]);
        lab.act(hide);
        run(&mut lab, "run");
        lab.act(show);
        assert_eq!(lab.document().values("[aria-invalid]", "name"), field);
    }
}

#[test]
fn every_field_changes_the_question() {
    let mut lab = Lab::open("");
    lab.act_all(&[
        "seed=9",
        "deck=4x4",
        "tie=war",
        "down=2",
        "short=last",
        "pickup=stack",
        "games=1,000",
    ]);
    let war = "game=war&seed=9&deck=4x4&tie=war&down=2&pickup=stack&short=last&games=1000";
    assert_eq!(lab.link(), war);
    lab.act_all(&["game=old-maid", "game=old-maid", "players=2"]);
    assert_eq!(lab.link(), "game=old-maid&seed=9&names=Allen,Jeff&games=1000");
    lab.act("game=war");
    assert_eq!(lab.link(), war);
}

#[test]
fn the_size_of_a_census_is_exact_however_large() {
    let size = |deck| Lab::open(&format!("deck={deck}")).document().text(".size");
    let sizes = ["1x2", "11x2", "standard"].map(size);
    assert_eq!(
        sizes,
        ["1 deal", "548,828,480,360,160,000 deals", "The number of deals has 50 digits"]
    );
}

#[test]
fn a_link_to_another_question_stops_the_run() {
    let mut lab = Lab::open("seed=1");
    lab.act("run");
    assert!(!lab.navigate("seed=1").contains(&Effect::StopRun));
    assert!(lab.navigate("seed=2").contains(&Effect::StopRun));
}

#[test]
fn counts_are_read_as_people_type_them() {
    for typed in ["1000000", "1,000,000", "1.000.000", " 1 000 000 ", "1_000_000"] {
        assert_eq!(Games::parse(typed), Ok(Games::Sample(1_000_000)));
    }
    for typed in ["0", "1.5", "-1", "", "1000000001", "many"] {
        assert!(Games::parse(typed).is_err(), "{typed}");
    }
}

#[test]
fn the_csv_has_the_rows_of_release_1_and_nobodys_text() {
    let mut lab = ran("deck=3x2&games=all&seed=1&names==1,@b");
    lab.act_all(&["game=old-maid", "census=0", "games=40"]);
    run(&mut lab, "run");
    let rows = |csv: &str| {
        let mut reader = ::csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
        reader.records().map(Result::unwrap).collect::<Vec<_>>()
    };
    let [Effect::Download { text, .. }, ..] = &lab.act("download csv")[..] else {
        panic!("no file")
    };
    // Release 1 also wrote War's deck into a link to Old Maid, where it means nothing.
    let released =
        include_str!("../../../tests/release-1/lab.csv").replace("deck=3x2&games=40", "games=40");
    assert_eq!(rows(text), rows(&released));
    assert!(text.ends_with("\r\n"));
}

#[test]
fn the_csv_has_the_separator_and_the_decimal_mark_of_the_language() {
    let lab = ran("game=old-maid&seed=42&games=1000");
    for (code, row) in [
        ("en", ",done,losses-1,,232,0.232000000,"),
        ("sl", ";done;losses-1;;232;0,232000000;"),
        ("tr", ";done;losses-1;;232;0,232000000;"),
    ] {
        let language = crate::i18n::Language::from_tag(code).unwrap();
        assert!(lab.screen.csv(language).contains(row), "{code}");
    }
}
