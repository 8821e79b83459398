//! A message with its values, in no language yet.

use std::borrow::Cow;

use super::t;

/// How many characters of a user's text a message quotes.
const EXCERPT_LENGTH: usize = 30;

#[derive(Clone, Debug, Hash, PartialEq)]
pub struct Phrase {
    pub(super) id: Cow<'static, str>,
    pub(super) values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, Hash, PartialEq)]
pub enum Value {
    /// Shown as it is, whatever marks it holds.
    Text(String),
    /// Shown with separators of thousands, and chooses a plural form.
    Count(u64),
    Phrase(Phrase),
}

impl Phrase {
    pub(super) const fn new(id: &'static str, values: Vec<(&'static str, Value)>) -> Self {
        Self { id: Cow::Borrowed(id), values }
    }

    /// A message without variables whose id comes from the markup or from data.
    pub fn by_id(id: impl Into<String>) -> Self {
        Self { id: Cow::Owned(id.into()), values: Vec::new() }
    }

    /// Text that is the same in every language, such as a piece of Python.
    pub fn text(text: impl Into<String>) -> Self {
        t!(PlainText, text = text.into())
    }

    /// This sentence and another after it.
    pub fn then(self, next: Self) -> Self {
        t!(TwoSentences, first = self, second = next)
    }
}

macro_rules! value_from {
    ($($source:ty => $convert:expr,)*) => {$(
        impl From<$source> for Value {
            fn from(source: $source) -> Self {
                $convert(source)
            }
        }
    )*};
}

value_from! {
    String => Self::Text,
    &str => |text: &str| Self::Text(text.into()),
    &String => |text: &String| Self::Text(text.clone()),
    u8 => |count: u8| Self::Count(count.into()),
    u32 => |count: u32| Self::Count(count.into()),
    u64 => Self::Count,
    usize => |count| Self::Count(count as u64),
    Phrase => Self::Phrase,
}

/// The start of what a user wrote, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_LENGTH) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.into(),
    }
}
