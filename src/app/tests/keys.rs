//! The keys and the clicker, wherever the focus is and whatever page is around.

use super::*;
use crate::app::host::{HostReport, HostRequest};
use crate::app::keys::{Focus, Keystroke};
use crate::ui::Key;

fn press(app: &mut App, key: Key, focus: Focus) -> Option<Vec<PageEffect>> {
    app.update(Message::Key(Keystroke { key, focus, is_held_down: false })).ok()
}

fn step(app: &App) -> u32 {
    app.status().game.unwrap().step
}

#[test]
fn outside_a_lesson_the_clicker_works_from_anywhere_but_a_text_field() {
    for focus in [Focus::Page, Focus::ClickedButton, Focus::Button, Focus::Slider, Focus::Select] {
        for before in ["menu", "open rules", "open deal", "open share"] {
            let mut app = open("step=2");
            app.user(before);
            press(&mut app, Key::PageDown, focus);
            assert_eq!((step(&app), app.has_dialog()), (3, false), "{focus:?} {before}");
            press(&mut app, Key::PageUp, focus);
            assert_eq!(step(&app), 2);
        }
    }
    assert_eq!(press(&mut open(""), Key::PageDown, Focus::TextField), None);
}

#[test]
fn the_clicker_never_changes_a_select_nor_closes_a_dialog_with_edits() {
    assert!(press(&mut open("view=lab"), Key::PageDown, Focus::Select).is_some());
    assert_eq!(press(&mut open("view=lab"), Key::PageDown, Focus::Page), None);
    let mut app = open("");
    app.user_all(&["open deal", "seed=7"]);
    assert_eq!((press(&mut app, Key::PageDown, Focus::Button), app.has_dialog()), (None, true));
}

#[test]
fn space_pauses_and_presses_only_a_button_that_the_keyboard_has_chosen() {
    for focus in [Focus::Page, Focus::ClickedButton, Focus::Button, Focus::Slider] {
        let mut app = open("");
        app.user("end");
        press(&mut app, Key::Space, focus);
        assert!(!app.status().is_playing);
    }
    assert!(press(&mut open(""), Key::Space, Focus::ClickedButton).is_some());
    assert_eq!(press(&mut open(""), Key::Space, Focus::Button), None);
}

#[test]
fn other_keys_yield_to_the_focus_to_a_dialog_and_to_the_switch() {
    let mut app = open("");
    assert!(press(&mut app, Key::Character('r'), Focus::Slider).is_some());
    for (key, focus) in [
        (Key::Character('r'), Focus::TextField),
        (Key::End, Focus::Slider),
        (Key::Right, Focus::Select),
    ] {
        assert_eq!(press(&mut app, key, focus), None, "{key:?}");
    }
    press(&mut app, Key::Character('?'), Focus::Page);
    assert_eq!(press(&mut app, Key::Right, Focus::Page), None);
    assert_eq!(app.user("letter-keys=0"), [PageEffect::SaveSettings("lang=&theme=&keys=0".into())]);
    app.user("close");
    assert_eq!(press(&mut app, Key::Character('r'), Focus::Page), None);
}

#[test]
fn only_a_slide_deck_gets_the_focus() {
    let next = || PageEffect::TellHost(HostReport::ClickedPast { forward: true });
    let mut app = framed("step=end");
    assert_eq!(press(&mut app, Key::PageDown, Focus::Page), Some(vec![next()]));
    app.update(Message::Host(HostRequest::SlideStarted)).unwrap();
    assert_eq!(
        press(&mut app, Key::PageDown, Focus::Page),
        Some(vec![next(), PageEffect::FocusHost])
    );
    app.user("show check");
    assert_eq!(
        press(&mut app, Key::PageDown, Focus::Page),
        Some(vec![next(), PageEffect::FocusHost])
    );
    assert_eq!(
        framed("").update(Message::Host(HostRequest::SlideStopped)),
        Ok(vec![PageEffect::FocusHost])
    );
}

#[test]
fn in_a_lesson_the_clicker_also_leaves_a_text_field_and_a_dialog_with_edits() {
    let mut app = open("lesson=war&part=3");
    app.user_all(&["open deal", "hands=9/8"]);
    press(&mut app, Key::PageDown, Focus::TextField);
    assert_eq!((app.fragment().as_str(), app.has_dialog()), ("lesson=war&part=3&press=1", false));
    app.user("open deal");
    assert_eq!(app.document().values("[name=hands]", "value"), "9/8");
}
