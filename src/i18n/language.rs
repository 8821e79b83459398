//! Puts phrases into words with Fluent.
//!
//! A language file marks `*bold*` and `` `code` ``, and a player's name may hold the same characters.
//! So the file's own marks become control characters, which are kept out of every value.

use std::borrow::{Borrow, Cow};
use std::cell::OnceCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::numbers::group_digits;
use super::{Phrase, Value, t};

const STRONG: char = '\u{1}';
const CODE: char = '\u{2}';
/// Stands for the separator of thousands, which Fluent's number formatter cannot look up.
const THOUSANDS: char = '\u{3}';

struct Source {
    code: &'static str,
    text: &'static str,
}

const SOURCES: &[Source] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    /// A language is parsed when it is first used.
    static BUNDLES: [OnceCell<Bundle>; SOURCES.len()] = Default::default();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Strong,
    Code,
}

/// A run of text with one emphasis.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub emphasis: Emphasis,
    pub text: String,
}

impl Emphasis {
    pub fn of(self, text: impl Into<String>) -> Span {
        Span { emphasis: self, text: text.into() }
    }
}

/// English is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SOURCES.len()).map(Self)
    }

    /// The language of a tag such as `sl` or `tr-TR`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        SOURCES[self.0].code
    }

    /// The language's name for itself. It is read off its line, so that a menu of all languages
    /// does not have to parse them all.
    pub fn name(self) -> &'static str {
        let mut lines = SOURCES[self.0].text.lines();
        lines.find_map(|line| line.strip_prefix("### Language: ")).unwrap_or(self.code())
    }

    /// The phrase as plain text.
    pub fn say(self, phrase: impl Borrow<Phrase>) -> String {
        self.format(phrase.borrow()).replace([STRONG, CODE], "")
    }

    /// The phrase with its emphasis.
    pub fn spans(self, phrase: &Phrase) -> Vec<Span> {
        let mut is_strong = false;
        let mut is_code = false;
        let mut spans = Vec::new();
        for piece in self.format(phrase).split_inclusive([STRONG, CODE]) {
            let emphasis = match (is_code, is_strong) {
                (true, _) => Emphasis::Code,
                (false, true) => Emphasis::Strong,
                (false, false) => Emphasis::Plain,
            };
            let text = piece.trim_end_matches([STRONG, CODE]);
            if !text.is_empty() {
                spans.push(emphasis.of(text));
            }
            is_strong ^= piece.ends_with(STRONG);
            is_code ^= piece.ends_with(CODE);
        }
        spans
    }

    fn format(self, phrase: &Phrase) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in &phrase.values {
            match value {
                Value::Text(text) => {
                    arguments.set(*name, text.replace([STRONG, CODE, THOUSANDS], "\u{fffd}"));
                }
                Value::Count(count) => arguments.set(*name, *count),
                Value::Phrase(inner) => arguments.set(*name, self.format(inner)),
            }
        }
        let text = BUNDLES.with(|bundles| {
            let bundle = bundles[self.0].get_or_init(|| bundle(&SOURCES[self.0]));
            format_message(bundle, &phrase.id, &arguments)
        });
        debug_assert!(text.is_some(), "{} cannot say {phrase:?}", self.code());
        let text = text.unwrap_or_else(|| phrase.id.to_string());
        if text.contains(THOUSANDS) {
            text.replace(THOUSANDS, &self.say(t!(Thousands)))
        } else {
            text
        }
    }
}

fn bundle(source: &Source) -> Bundle {
    const CHECKED: &str = "the build script has checked the file";
    let mut bundle = Bundle::new(vec![source.code.parse().expect(CHECKED)]);
    bundle.add_resource_overriding(FluentResource::try_new(source.text.into()).expect(CHECKED));
    // The marks that isolate a value's direction would end up in Python programs.
    bundle.set_use_isolating(false);
    bundle.set_transform(Some(|text| {
        let marked = text.chars().map(|c| match c {
            '*' => STRONG,
            '`' => CODE,
            other => other,
        });
        Cow::Owned(marked.collect())
    }));
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => {
            Some(group_digits(number.value as u64, &THOUSANDS.to_string()))
        }
        _ => None,
    }));
    bundle
}

fn format_message(bundle: &Bundle, id: &str, arguments: &FluentArgs) -> Option<String> {
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(id)?.value()?,
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
    errors.is_empty().then_some(text)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn counts_take_the_plural_of_their_language() {
        let counted = |code, counts: &[u32]| {
            let language = Language::from_tag(code).unwrap();
            counts.iter().map(|&n| language.say(t!(Cards, n = n))).join(", ")
        };
        assert_eq!(counted("en", &[0, 1, 101, 1000]), "0 cards, 1 card, 101 cards, 1,000 cards");
        assert_eq!(counted("tr-TR", &[1, 12]), "1 kağıt, 12 kağıt");
        assert_eq!(
            counted("sl", &[0, 1, 2, 3, 4, 5, 11, 101, 102, 204]),
            "0 kart, 1 karta, 2 karti, 3 karte, 4 karte, 5 kart, 11 kart, 101 karta, 102 karti, 204 karte"
        );
    }

    #[test]
    fn marks_in_a_name_stay_text() {
        let spans = Language::default().spans(&t!(TakesYours, card = "5", name = "*{ $n }`\u{1}"));
        assert_eq!(
            spans,
            [Emphasis::Strong.of("*{ $n }`\u{fffd}"), Emphasis::Plain.of(" takes your 5.")]
        );
    }

    #[test]
    fn code_in_a_bold_title_leaves_the_rest_as_it_is() {
        let spans = Language::default().spans(&t!(Titled, title = t!(CmpIgnored), text = "x"));
        let kinds = spans.iter().map(|span| span.emphasis).collect_vec();
        assert_eq!(kinds, [Emphasis::Code, Emphasis::Strong, Emphasis::Plain]);
    }

    #[test]
    fn every_language_has_a_name() {
        assert!(Language::all().all(|language| language.name() != language.code()));
    }
}
