//! What a teacher has set stays set, and what anyone has made is not lost.

use super::*;

fn unloading(address: &str) -> Message {
    Message::Unloading { address: address.into(), earlier_address: None }
}

/// The page after a reload at `address`, which the address bar had.
fn reloaded(mut app: App, address: &str) -> App {
    let effects = app.update(unloading(address)).unwrap();
    let kept = effects.into_iter().filter_map(|effect| match effect {
        PageEffect::Common(Effect::KeepInTab { key, text }) if !text.is_empty() => {
            Some((key.into(), text))
        }
        _ => None,
    });
    let environment = Environment {
        address: address.into(),
        kept_in_tab: kept.collect(),
        is_reload: true,
        ..environment("")
    };
    App::start(environment).0
}

fn copied(app: &mut App) -> String {
    let [PageEffect::Common(Effect::Copy(address))] = &app.user("copy link")[..] else { panic!() };
    address.split_once('#').unwrap().1.into()
}

#[test]
fn a_reload_brings_back_every_screen_and_the_latest_step() {
    let mut app = open("view=deck&seed=1");
    app.user_all(&["shuffle", "show lab", "seed=9", "deck=3x2", "show war"]);
    let behind = app.address();
    app.user_all(&["step", "step", "open share", "hide-end=1"]);
    let mut app = reloaded(app, &behind);
    assert_eq!(copied(&mut app), "game=war&hands=6,1,5,3,1,3/2,6,5,2,4,4&step=2&hide=end");
    app.user("show deck");
    assert_eq!(app.fragment(), "view=deck&seed=1&calls=shuffle:0");
    app.user("show lab");
    assert_eq!(app.fragment(), "view=lab&game=war&seed=9&deck=3x2");
}

#[test]
fn another_address_is_not_overruled_by_what_was_kept() {
    let mut app = open("seed=1&step=2");
    let [.., PageEffect::Common(Effect::KeepInTab { key, text })] =
        &app.update(unloading(&app.address())).unwrap()[..]
    else {
        panic!()
    };
    let kept_in_tab = [(key.to_string(), text.clone())].into();
    let (app, _) =
        App::start(Environment { kept_in_tab, is_reload: true, ..environment("seed=5") });
    assert_eq!(app.fragment(), "game=war&seed=5");
}

#[test]
fn the_teachers_game_comes_back_after_another_has_been_watched() {
    let teachers = "game=war&names=Ana,Bor&hands=3,1/2,4&step=1";
    for way_back in ["return", "show war", "back button", "reload"] {
        let mut app = open(teachers);
        app.user_all(&["show check", "watch game=war&hands=9/8", "step"]);
        match way_back {
            "back button" => app.navigate("view=check"),
            "reload" => {
                let address = app.address();
                app = reloaded(app, &address);
                assert_eq!(app.fragment(), "game=war&hands=9/8&step=1");
            }
            button => _ = app.user(button),
        }
        app.user("show war");
        assert_eq!(app.fragment(), teachers, "{way_back}");
    }
}

#[test]
fn share_keeps_its_ticks_and_adds_the_saved_language_and_theme() {
    let (mut app, _) = App::start(Environment {
        saved_settings: "lang=sl&theme=dark".into(),
        ..environment("seed=1")
    });
    app.user_all(&[
        "open share",
        "hide-end=1",
        "hide-rules=1",
        "hide-end=0",
        "without-programs=1",
        "close",
        "open share",
    ]);
    let link = "game=war&seed=1&lang=sl&theme=dark&hide=rules".to_string();
    assert_eq!(copied(&mut app), link);
    assert_eq!(app.document().values("[checked]", "name"), "hide-rules without-programs");
    assert_eq!(
        app.user("download page"),
        [PageEffect::DownloadPage { link, with_programs: false }]
    );
}

#[test]
fn a_student_cannot_share_what_the_teacher_has_hidden() {
    let mut app = open("seed=1&hide=end,python");
    app.user_all(&["open share", "hide-end=0", "hide-python=0", "without-programs=0"]);
    assert_eq!(
        app.document().values("[disabled][checked]", "name"),
        "hide-end hide-python without-programs"
    );
    let link = "game=war&seed=1&hide=end,python".into();
    assert_eq!(
        app.user("download page"),
        [PageEffect::DownloadPage { link, with_programs: false }]
    );
}

#[test]
fn only_a_sandbox_gets_a_warning_about_downloads() {
    for is_sandboxed in [false, true] {
        let (mut app, _) =
            App::start(Environment { is_framed: true, is_sandboxed, ..environment("") });
        app.user("download page");
        assert_eq!(app.notice.is_some(), is_sandboxed);
    }
}

#[test]
fn an_embedded_lab_starts_no_worker_until_it_is_used() {
    let prepare = PageEffect::Common(Effect::PrepareWorkers);
    assert!(App::start(environment("view=lab")).1.contains(&prepare));
    let (mut app, effects) = App::start(Environment { is_framed: true, ..environment("view=lab") });
    assert!(!effects.contains(&prepare));
    assert!(app.user("census=1").contains(&prepare));
}

#[test]
fn a_reload_in_a_lesson_keeps_what_was_typed_until_the_next_press() {
    let mut app = open("lesson=war&part=3&press=1");
    app.user_all(&["open deal", "hands=9/8", "apply"]);
    let address = app.address();
    let mut app = reloaded(app, &address);
    assert_eq!(app.document().values("[data-card]", "data-card"), "9 8");
    app.user("lesson-next");
    assert_eq!(app.document().outline(), open("lesson=war&part=3&press=1").document().outline());
}

#[test]
fn a_reload_in_a_lesson_keeps_its_pasted_output_apart_from_the_users_own() {
    let mut app = open("view=check");
    let paste = |app: &mut App, text: &str| app.update(Message::Input(Input::Pasted(text.into())));
    let pasted = |app: &App| app.document().values("[name=output]", "value");
    paste(&mut app, "own").unwrap();
    app.user_all(&["lesson war", "show check"]);
    paste(&mut app, "in the lesson").unwrap();
    let address = app.address();
    let mut app = reloaded(app, &address);
    assert_eq!(pasted(&app), "in the lesson");
    app.user_all(&["leave-lesson", "show check"]);
    assert_eq!(pasted(&app), "own");
}
