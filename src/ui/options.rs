//! How things are shown, as opposed to what is shown. These stay from one screen to the next.

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use crate::i18n::{Language, Phrase, t};
use crate::setup::{Keyword, LinkReader, Query, one_of, parse_flag};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub speed: Speed,
    /// A step takes several presses, so that the class can guess in between.
    pub predict: bool,
    /// The panel of printed output is open.
    pub output: bool,
    /// The Python panel is open.
    pub code: bool,
    pub method: Method,
    /// The link's own, which win over the saved settings.
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub embed: bool,
    pub hide: Vec<Control>,
    /// The id of the homework that a student is doing. Their text is stored under it.
    pub homework: Option<String>,
    /// It applies only to homework.
    pub hints: Hints,
}

/// How far the hints of a homework go.
#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Hints {
    Off,
    /// They show where to look.
    #[default]
    Place,
    /// They also show the change, and make it.
    Change,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Speed {
    #[default]
    Normal,
    Slow,
    Fast,
    Instant,
}

/// The exercise's three ways to program War.
#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    #[default]
    Turns,
    Rounds,
    OneRound,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    System,
    Light,
    Dark,
    Projector,
}

/// What a link can hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Control {
    Deal,
    End,
    Timeline,
    Rules,
    Python,
}

impl Options {
    pub fn read(link: &mut LinkReader) -> Self {
        Self {
            speed: link.read("speed", Speed::parse).unwrap_or_default(),
            predict: link.read("predict", parse_flag).unwrap_or_default(),
            output: link.read("output", parse_flag).unwrap_or_default(),
            code: link.read("code", parse_flag).unwrap_or_default(),
            method: link.read("method", Method::parse).unwrap_or_default(),
            language: link.read("lang", parse_language),
            theme: link.read("theme", Theme::parse),
            embed: link.read("embed", parse_flag).unwrap_or_default(),
            hide: link.read("hide", parse_controls).unwrap_or_default(),
            homework: link.read("homework", parse_id),
            hints: link.read("hints", Hints::parse).unwrap_or_default(),
        }
    }

    /// The parameters that do not have their default.
    pub fn link(&self) -> Query {
        let hidden = self.hide.iter().map(|control| control.keyword()).join(",");
        Query::new()
            .with_some("speed", unless_default(self.speed))
            .with_some("predict", self.predict.then_some(1))
            .with_some("output", self.output.then_some(1))
            .with_some("code", self.code.then_some(1))
            .with_some("method", unless_default(self.method))
            .with_some("lang", self.language.map(Language::code))
            .with_some("theme", self.theme.map(Theme::keyword))
            .with_some("embed", self.embed.then_some(1))
            .with_some("hide", (!hidden.is_empty()).then_some(hidden))
            .with_some("homework", self.homework.as_ref())
            .with_some("hints", unless_default(self.hints))
    }

    /// These options, with the panels and the way of playing that the others have.
    pub fn with_panels_of(&self, other: &Self) -> Self {
        let Self { predict, output, code, method, .. } = *other;
        Self { predict, output, code, method, ..self.clone() }
    }

    pub fn shows(&self, control: Control) -> bool {
        !self.hide.contains(&control)
    }
}

impl Speed {
    pub fn step_millis(self) -> u32 {
        match self {
            Self::Normal => 1000,
            Self::Slow => 2000,
            Self::Fast => 200,
            Self::Instant => 0,
        }
    }

    /// Play to end keeps its pace for a few steps, and then quickens. 0 stands for one frame.
    pub fn quickened_millis(self, played: u32) -> u32 {
        const STEADY_STEPS: u32 = 3;
        let quickenings = played.saturating_sub(STEADY_STEPS).min(64);
        let millis = (0..quickenings).fold(self.step_millis(), |millis, _| millis * 7 / 8);
        if millis < 20 { 0 } else { millis }
    }
}

fn unless_default<T: Keyword + Default>(choice: T) -> Option<&'static str> {
    (choice != T::default()).then(|| choice.keyword())
}

fn parse_language(text: &str) -> Result<Language, Phrase> {
    Language::from_tag(text.trim()).ok_or_else(|| one_of(Language::all().map(Language::code)))
}

fn parse_id(text: &str) -> Result<String, Phrase> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    if is_plain && (1..=40).contains(&text.len()) {
        Ok(text.into())
    } else {
        Err(t!(HomeworkIdForm))
    }
}

fn parse_controls(text: &str) -> Result<Vec<Control>, Phrase> {
    text.split([',', ' ']).filter(|word| !word.is_empty()).map(Control::parse).collect()
}
