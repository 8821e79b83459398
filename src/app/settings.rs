//! What the browser remembers between visits. It is stored in the syntax of a link.

use super::keyword::Keyword;
use super::link::{Theme, query};
use super::words::Language;

#[derive(Debug, PartialEq)]
pub struct Settings {
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub letter_keys: bool,
}

impl Settings {
    pub fn parse(saved: &str) -> Self {
        let value = |name| query::pairs(saved).find(|(key, _)| key == name).unwrap_or_default().1;
        Self {
            language: Language::from_tag(&value("lang")),
            theme: Theme::from_keyword(&value("theme")),
            letter_keys: value("keys") != "0",
        }
    }

    pub fn to_saved(&self) -> String {
        query::join([
            ("lang", self.language.map_or("", Language::code).into()),
            ("theme", self.theme.map_or("", Theme::keyword).into()),
            ("keys", self.letter_keys.keyword().into()),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_form_stays_readable() {
        let saved = "lang=sl&theme=projector&keys=0";
        let settings = Settings {
            language: Language::from_tag("sl"),
            theme: Some(Theme::Projector),
            letter_keys: false,
        };
        assert_eq!(settings.to_saved(), saved);
        assert_eq!(Settings::parse(saved), settings);
        assert_eq!(
            Settings::parse("{junk"),
            Settings { language: None, theme: None, letter_keys: true }
        );
    }
}
