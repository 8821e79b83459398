//! What the page shows in each state of `states.json`.

use std::collections::BTreeSet;

use super::*;

/// Python, the names of keys and languages, and the line that stands until the wasm has started.
const NEVER_TRANSLATED: &str = "pre, code, kbd, textarea, [translate=no], option[lang], .starting";
/// Names, and a word that Turkish shares with English.
const SAME_IN_OTHER_LANGUAGES: &str =
    "Kibitz Python Peter Pavel Ana Bor Allen Jeff Chris Card Deck Hand Normal";

/// Each state's name and its document.
fn states(language: Language) -> impl Iterator<Item = (String, Document)> {
    let states: Vec<(String, String, Vec<String>)> =
        serde_json::from_str(include_str!("states.json")).unwrap();
    states.into_iter().map(move |(name, link, actions)| {
        let mut app = open(&format!("{link}&lang={}", language.code()));
        for action in &actions {
            app.user(action);
        }
        (name, app.document())
    })
}

/// After a change that is meant to show, `INSTA_UPDATE=always cargo test` writes new snapshots.
#[test]
fn every_screen_shows_what_its_snapshot_has() {
    let header = ("header".into(), open("").document().outline_of("title, #app > header"));
    let screens = states(Language::default())
        .map(|(name, document)| (name, document.outline_of("#app > :not(header)")));
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        for (name, outline) in screens.chain([header]) {
            insta::assert_snapshot!(name, outline);
        }
    });
}

/// A message that a language cannot say panics while its state is drawn.
#[test]
fn no_english_is_left_in_another_language() {
    let english = states(Language::default()).map(|(_, document)| prose(&document)).collect_vec();
    let mut untranslated = BTreeSet::new();
    for language in Language::all().filter(|&language| language != Language::default()) {
        for ((name, document), english) in states(language).zip(&english) {
            for text in prose(&document).intersection(english) {
                untranslated.insert(format!("{name} in {}: {text}", language.code()));
            }
        }
    }
    assert_eq!(untranslated, BTreeSet::new());
}

/// The texts and labels in sight that have a capitalised word, or two words in a row.
fn prose(document: &Document) -> BTreeSet<String> {
    let elements = document.all(&format!(":not({NEVER_TRANSLATED}, :is({NEVER_TRANSLATED}) *)"));
    let texts = elements.iter().flat_map(|element| {
        let own = element.children_it(false).filter(|child| child.is_text());
        let labels = ["aria-label", "placeholder", "title"].map(|name| element.attr(name));
        own.map(|child| child.text()).chain(labels.into_iter().flatten())
    });
    let is_word = |word: &str| {
        word.len() > 1
            && word.chars().all(char::is_alphabetic)
            && !word.chars().skip(1).any(char::is_uppercase)
            && !SAME_IN_OTHER_LANGUAGES.split(' ').contains(&word)
    };
    let is_prose = |text: &String| {
        let words = text.split(' ').map(|word| word.trim_end_matches(['.', ',', ':', '!', '?']));
        words.clone().any(|word| is_word(word) && word.starts_with(char::is_uppercase))
            || words.tuple_windows().any(|(first, second)| is_word(first) && is_word(second))
    };
    texts.map(|text| text.trim().to_string()).filter(is_prose).collect()
}
