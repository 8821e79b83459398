//! What users have stored with release 1.

use serde_json::{Value, json};

use super::*;

#[test]
fn links_show_the_same_cards() {
    let cases = include_str!("../../../tests/release-1/links.json");
    for case in serde_json::from_str::<Vec<Value>>(cases).unwrap() {
        let link = case["link"].as_str().unwrap();
        let app = open(link);
        let document = app.document();
        let hook = |name| Some(document.values("#app", name)).filter(|value| !value.is_empty());
        let shown = json!({
            "link": link,
            "view": hook("data-view"),
            "step": hook("data-step"),
            "outcome": hook("data-outcome"),
            "piles": document.piles(),
        });
        assert_eq!((shown, app.problems), (case, vec![]));
    }
}

#[test]
fn saved_settings_still_apply() {
    let saved_settings = "lang=sl&theme=projector&keys=0".into();
    let (app, _) = App::start(Environment { saved_settings, ..environment("") });
    assert_eq!(
        (app.language().code(), app.theme(), app.settings.letter_keys),
        ("sl", Theme::Projector, false)
    );
    let (app, _) =
        App::start(Environment { saved_settings: "lang=&theme=&keys=1".into(), ..environment("") });
    assert_eq!(
        (app.language().code(), app.theme(), app.settings.letter_keys),
        ("en", Theme::System, true)
    );
}
