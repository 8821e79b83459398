//! The page's words, in Fluent files. Each language has one folder in `words/`.
//!
//! [`t!`] names a message and its values, which gives a [`Phrase`]; a [`Language`] puts that into
//! words. The script in `build/` checks that the files agree with each other and with the markup.

mod advice;
mod cards;
mod language;
mod numbers;
mod phrase;

#[cfg(test)]
#[path = "build/catalogue.rs"]
mod catalogue;

/// A struct for each English message. One that nothing uses fails the build.
#[cfg_attr(not(test), deny(dead_code))]
pub mod messages {
    use crate::i18n::{Phrase, Value};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

pub use advice::Advice;
pub use cards::{card_name, card_name_as_object, printed_card, printed_rank, printed_suit};
pub use language::{Emphasis, Language, Span};
pub use phrase::{Phrase, Value, excerpt};

/// The message `takes-both` is `t!(TakesBoth, high = 6, low = 2, name = "Peter")`, and the
/// attribute `.hint` of `crashes` is `t!(CrashesHint)`.
macro_rules! t {
    ($message:ident $(, $variable:ident = $value:expr)* $(,)?) => {
        $crate::i18n::messages::$message { $($variable: $value.into()),* }.phrase()
    };
}
pub(crate) use t;
