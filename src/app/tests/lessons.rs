//! The lessons, given by the clicker.

use std::collections::BTreeSet;

use super::*;
use crate::app::keys::{Focus, Keystroke};
use crate::lessons::{LessonPart, LessonPosition};
use crate::python::testing::NativePython;
use crate::simulation::Tally;
use crate::ui::{Key, PythonState};

/// A page with the workers and the Python that a browser would give it.
struct Lecture {
    app: App,
    python: NativePython,
    /// The one census that a lesson takes, which is played only once.
    census: Option<Tally>,
}

impl Lecture {
    fn open(link: &str, has_python: bool) -> Self {
        let (app, effects) = App::start(Environment { has_python, ..environment(link) });
        let mut lecture = Self { app, python: NativePython::start(), census: None };
        lecture.carry_out(effects);
        lecture
    }

    fn key(&mut self, key: Key) {
        let stroke = Keystroke { key, focus: Focus::Page, is_held_down: false };
        let effects = self.app.update(Message::Key(stroke)).unwrap();
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<PageEffect>) {
        for effect in effects {
            let message = match effect {
                PageEffect::Common(Effect::StartPython) => Message::Python(PythonState::Ready),
                PageEffect::Common(Effect::RunPython(id, job)) => {
                    Message::Reply(id, self.python.run(&job))
                }
                PageEffect::Common(Effect::StartRun(experiment)) => {
                    let tally = self.census.get_or_insert_with(|| experiment.play_all()).clone();
                    Message::Progress(Progress { tally, millis: 1000 })
                }
                _ => continue,
            };
            let effects = self.app.update(message).unwrap();
            self.carry_out(effects);
        }
    }

    fn position(&self) -> LessonPosition {
        self.app.lesson.as_ref().unwrap().position
    }
}

fn digits_in(text: &str) -> BTreeSet<String> {
    let joined = text.replace(",4", "4").replace(".4", "4");
    joined
        .split(|c: char| !c.is_ascii_digit())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

#[test]
fn page_down_gives_each_lesson_with_true_words_and_page_up_undoes_each_press() {
    for name in ["war", "classes"] {
        let mut lecture = Lecture::open(&format!("lesson={name}"), true);
        let mut seen = Vec::new();
        loop {
            let (page, at) = (lecture.app.document(), lecture.position());
            let slide = &lecture.app.lessons[at.lesson].parts[at.part].slides[at.slide];
            assert_eq!(lecture.app.problems, []);
            assert_eq!(page.has("[data-question]"), slide.is_question);
            for fact in &slide.facts {
                assert!(page.has(fact), "{name} {at:?}: {fact}");
            }
            seen.push(page.outline());
            if page.has("#app[data-lesson-over]") {
                break;
            }
            lecture.key(Key::PageDown);
        }
        while let Some(page) = seen.pop() {
            assert!(lecture.app.document().outline() == page, "{name} {:?}", lecture.position());
            lecture.key(Key::PageUp);
        }
    }
}

#[test]
fn without_python_the_mistake_is_shown_in_printed_output() {
    let mut lecture = Lecture::open("lesson=war&part=7&press=1", false);
    lecture.key(Key::PageDown);
    assert!(lecture.app.document().has("[data-view=check] [data-mistake=tie-to-second]"));
    assert_eq!(lecture.app.lessons[0].parts.len(), open("").lessons[0].parts.len());
}

#[test]
fn each_part_is_short_and_has_a_question_that_the_next_press_answers_on_the_screen() {
    for has_python in [true, false] {
        for lesson in App::start(Environment { has_python, ..environment("") }).0.lessons {
            assert!(lesson.parts.len() >= 8);
            for LessonPart { title, slides, .. } in &lesson.parts {
                assert!(slides.len() <= 25 && slides[0].words.is_some(), "{title:?}");
                let asked = slides.iter().positions(|slide| slide.is_question).collect_vec();
                let answers = |&place: &usize| {
                    slides
                        .get(place + 1)
                        .is_some_and(|next| next.words.is_some() && !next.actions.is_empty())
                };
                assert!(!asked.is_empty() && asked.iter().all(answers), "{title:?}");
            }
        }
    }
}

#[test]
fn the_files_use_every_message_and_each_language_has_the_numbers_of_the_english_one() {
    let mut used = Vec::new();
    for has_python in [true, false] {
        for lesson in App::start(Environment { has_python, ..environment("") }).0.lessons {
            used.extend([lesson.title(), lesson.summary()]);
            for part in lesson.parts {
                used.push(part.title);
                used.extend(part.slides.into_iter().filter_map(|slide| slide.words));
            }
        }
    }
    let used = used.into_iter().unique_by(|phrase| format!("{phrase:?}")).collect_vec();
    let english = include_str!("../../i18n/words/en/lessons.ftl");
    let written =
        english.lines().filter(|line| line.starts_with("lesson-") || line.starts_with("    ."));
    assert_eq!(used.len(), written.count());
    for (phrase, language) in used.iter().cartesian_product(Language::all().collect_vec()) {
        let numbers = digits_in(&Language::default().say(phrase));
        assert_eq!(digits_in(&language.say(phrase)), numbers, "{phrase:?} in {}", language.code());
    }
}

#[test]
fn one_press_comes_back_from_a_what_if() {
    let mut lecture = Lecture::open("lesson=war&part=2&press=1", true);
    let on_path = lecture.app.document().outline();
    for what_if in [&["deal"][..], &["open deal", "hands=9/8", "apply"], &["show lab"], &["code"]] {
        lecture.app.user_all(what_if);
        assert!(lecture.app.document().has("[data-off-path]"), "{what_if:?}");
        lecture.key(Key::PageDown);
        assert!(lecture.app.document().outline() == on_path, "{what_if:?}");
    }
}

#[test]
fn hands_that_were_typed_for_a_what_if_can_be_brought_back() {
    let mut lecture = Lecture::open("lesson=war&part=3", true);
    lecture.app.user_all(&["open deal", "hands=9/8", "apply"]);
    lecture.key(Key::PageDown);
    lecture.key(Key::PageUp);
    lecture.app.user_all(&["open deal", "bring-back", "apply"]);
    assert_eq!(lecture.app.document().values("[data-card]", "data-card"), "9 8");
}

#[test]
fn an_answer_to_predict_is_the_next_press() {
    let mut app = open("lesson=war&part=2&press=1");
    app.user("guess 2");
    assert_eq!(app.fragment(), "lesson=war&part=2&press=2");
    assert!(app.document().has("#app:not([data-off-path]) [data-guess=right]"));
}

#[test]
fn the_users_own_screens_wait_for_the_end_of_a_lesson() {
    let mut app = open("view=deck&seed=1&calls=pop:0&code=1");
    app.user_all(&["lesson classes", "part=3", "theme=projector"]);
    assert_eq!(app.fragment(), "lesson=classes&part=3&theme=projector");
    app.user("leave-lesson");
    assert_eq!(app.fragment(), "view=deck&seed=1&calls=pop:0&code=1&theme=projector");
}

#[test]
fn a_bad_place_is_named() {
    for (link, allowed) in [("lesson=chess", "war, classes"), ("lesson=war&part=0", "from 1 to 11")]
    {
        assert!(open(link).document().text("#alert").contains(allowed), "{link}");
    }
}

#[test]
fn the_notes_have_the_questions_with_their_answers() {
    let notes = open("lesson=war").document().text(".lesson-notes");
    assert!(notes.contains("Ask: 5 against 5. Who takes the cards?Answer: Nobody"), "{notes}");
}

#[test]
fn only_a_first_visit_to_the_page_itself_is_welcomed() {
    let first = |link| Environment { kept: BTreeMap::new(), ..environment(link) };
    let (mut app, effects) = App::start(first(""));
    assert!(app.document().has(".welcome [data-value=lessons]"));
    let kept = Effect::Keep { key: VISITED_KEY.into(), text: Some("1".into()) };
    assert_eq!(effects, [PageEffect::Common(kept)]);
    app.user("dismiss-welcome");
    let framed = Environment { is_framed: true, ..first("") };
    let others = [first("embed=1"), first("lesson=war"), framed, environment("")];
    for app in others.map(|environment| App::start(environment).0).into_iter().chain([app]) {
        assert!(!app.document().has(".welcome"));
    }
}

#[test]
fn what_is_typed_during_a_lesson_is_there_afterwards() {
    let mut app = open("view=program");
    app.user_all(&["source=before", "lesson war", "show program", "source=during", "leave-lesson"]);
    assert_eq!(app.document().values("kibitz-editor", "value"), "during");
    app.user_all(&["lesson war", "part=7", "source=mended", "lesson-next", "leave-lesson", "undo"]);
    assert_eq!(app.document().values("kibitz-editor", "value"), "mended");
}

#[test]
fn share_embeds_the_part_also_on_the_program_screen() {
    let mut app = open("lesson=war&part=7");
    app.user("open share");
    assert!(app.document().values("#share-snippet", "value").contains("#lesson=war&amp;part=7"));
}

#[test]
fn the_lesson_on_classes_shows_each_method_that_it_names() {
    let mut lecture = Lecture::open("lesson=classes", true);
    let source =
        [include_str!("../../listings/cards.py"), include_str!("../../listings/old_maid.py")]
            .concat();
    let mut methods = BTreeSet::new();
    while !lecture.app.document().has("[data-lesson-over]") {
        let page = lecture.app.document();
        let shown = page.texts("[data-listing] > :not([data-folded])").concat();
        // The question about a method that a class lacks has the diagram, since the code is its answer.
        let asks_about_diagram = page.has("[data-question]") && !page.has("[data-listing]");
        for name in page.texts(".words code") {
            let definition = format!("def {name}(");
            if source.contains(&definition) && !asks_about_diagram {
                assert!(shown.contains(&definition), "{name} at {:?}", lecture.position());
                methods.insert(name);
            }
        }
        lecture.key(Key::PageDown);
    }
    assert!(methods.len() >= 10, "{methods:?}");
}
