//! The deal of a recorded run, and the dialog in which it is typed.

use crate::games::war::Hands;
use crate::i18n::{Language, Phrase};
use crate::listings::literal;
use crate::setup::{LinkReader, Query, Setup, WarParameter, WarSetup, hands_text, parse_seed};
use crate::ui::fields::text_field;
use crate::ui::patch::{Patch, item};

#[derive(Clone, PartialEq)]
pub struct Deal {
    pub seed: u64,
    /// They take the place of the program's own deal.
    pub hands: Option<Hands>,
}

impl Deal {
    pub fn read(link: &mut LinkReader) -> Self {
        let hands = link.read("hands", parse_hands);
        let usual_seed = if hands.is_some() { 0 } else { link.fresh_seed() };
        Self { seed: link.read("seed", parse_seed).unwrap_or(usual_seed), hands }
    }

    pub fn link(&self) -> Query {
        let has_seed = self.hands.is_none() || self.seed != 0;
        Query::new()
            .with_some("seed", has_seed.then_some(self.seed))
            .with_some("hands", self.hands.as_ref().map(hands_text))
    }
}

fn parse_hands(text: &str) -> Result<Hands, Phrase> {
    let mut setup = WarSetup::new(0);
    setup.set(WarParameter::Hands, text)?;
    Ok(setup.hands.unwrap_or_default())
}

/// What is typed in the dialog. It stays when the dialog closes, until the deal changes.
pub struct DealForm {
    pub hands: String,
    pub seed: String,
    /// Refusals are shown only once the user has tried to go on.
    pub was_refused: bool,
}

impl DealForm {
    pub fn of(deal: &Deal) -> Self {
        Self {
            hands: deal.hands.as_ref().map(literal::deal).unwrap_or_default(),
            seed: deal.seed.to_string(),
            was_refused: false,
        }
    }

    pub fn deal(&self) -> Option<Deal> {
        Some(Deal { seed: parse_seed(&self.seed).ok()?, hands: self.typed_hands().ok()? })
    }

    fn typed_hands(&self) -> Result<Option<Hands>, Phrase> {
        if self.hands.trim().is_empty() { Ok(None) } else { parse_hands(&self.hands).map(Some) }
    }

    pub fn view(&self, language: Language) -> Patch {
        let field = |text, refusal: Option<Phrase>| {
            text_field(text, refusal.filter(|_| self.was_refused).as_ref(), language)
        };
        item("program-deal-dialog")
            .part(".hands", field(&self.hands, self.typed_hands().err()))
            .part(".seed", field(&self.seed, parse_seed(&self.seed).err()))
    }
}
