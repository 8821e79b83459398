//! A Python session with cards, a deck and hands, made of a list of calls.

use std::rc::Rc;

use itertools::Itertools;

use super::call::{DeckCall, PileNumber};
use super::classes::{Class, MemberLookup};
use super::objects::{CallResult, Objects};
use super::transcript;
use crate::cards::Pile;
use crate::i18n::{Language, Phrase, t};
use crate::setup::Query;

/// Leaves room in a link for its other keys.
const MAX_CALLS_BYTES: usize = 7000;
const MAX_CALLS: usize = 300;

#[derive(Clone)]
pub struct Entry {
    /// None for the opening lines, which make the deck.
    pub call: Option<DeckCall>,
    pub result: CallResult,
    pub member: MemberLookup,
    pub lines: Rc<str>,
}

#[derive(Clone)]
pub struct Session {
    pub seed: u64,
    pub language: Language,
    /// Never empty.
    pub entries: Vec<Entry>,
    pub objects: Objects,
    /// The objects before the latest call.
    pub before: Objects,
    /// The pile whose methods are offered, or none for those of a card.
    pub selected: Option<PileNumber>,
    /// How many moves of the latest call are shown, while it is being followed.
    pub follow: Option<usize>,
    pub is_playing: bool,
    /// Until the next call the Python panel shows only these members, if there are any.
    pub excerpt: Vec<MemberLookup>,
}

impl Session {
    pub fn new(seed: u64, language: Language) -> Self {
        let objects = Objects::new(seed);
        let member = Class::Deck.find("__init__");
        let opening = Entry {
            call: None,
            result: CallResult::Nothing,
            member,
            lines: transcript::opening(seed).into(),
        };
        let before = objects.clone();
        Self {
            seed,
            language,
            entries: vec![opening],
            objects,
            before,
            selected: Some(0),
            follow: None,
            is_playing: false,
            excerpt: Vec::new(),
        }
    }

    /// Runs the calls in order, and stops at one that cannot be made.
    pub fn run(&mut self, calls: &[DeckCall]) -> Result<(), Phrase> {
        let all = [&self.calls(), calls].concat();
        if all.len() > MAX_CALLS
            || Query::new().with("", written(&all)).to_string().len() > MAX_CALLS_BYTES
        {
            return Err(t!(TooManyCalls, n = MAX_CALLS));
        }
        for call in calls {
            let before = self.objects.clone();
            let result = self.objects.run(call)?;
            let lines = self.objects.transcript(call, &result, self.language).into();
            self.entries.push(Entry {
                call: Some(call.clone()),
                result,
                member: self.objects.member(call),
                lines,
            });
            self.selected = self.objects.receiver(call);
            self.before = before;
            self.excerpt.clear();
            self.go_to(None);
        }
        Ok(())
    }

    /// The session that these calls make; they have been checked.
    pub fn replay(
        seed: u64,
        calls: &[DeckCall],
        follow: Option<usize>,
        language: Language,
    ) -> Self {
        let mut session = Self::new(seed, language);
        _ = session.run(calls);
        session.go_to(follow);
        session
    }

    /// Prints the transcript anew if it is in another language.
    pub fn translate(&mut self, language: Language) {
        if self.language != language {
            let translated = Self::replay(self.seed, &self.calls(), self.follow, language);
            *self = Self { selected: self.selected, excerpt: self.excerpt.clone(), ..translated };
        }
    }

    /// Past the last move, the call is done and no longer followed.
    pub fn go_to(&mut self, follow: Option<usize>) {
        self.follow = follow.filter(|&done| done <= self.moves() && self.moves() > 0);
        self.is_playing &= self.follow.is_some();
    }

    pub fn calls(&self) -> Vec<DeckCall> {
        self.entries.iter().filter_map(|entry| entry.call.clone()).collect()
    }

    pub fn latest(&self) -> &Entry {
        &self.entries[self.entries.len() - 1]
    }

    /// The pile that the latest call was made on. The opening lines make the deck.
    pub fn receiver(&self) -> Option<PileNumber> {
        self.latest().call.as_ref().map_or(Some(0), |call| self.objects.receiver(call))
    }

    /// The pile that a pile's method goes to, which is the deck while a card is chosen.
    pub fn selected_pile(&self) -> PileNumber {
        self.selected.unwrap_or(0)
    }

    /// Whether the latest call has gone on from `Hand.__str__` to `Deck.__str__`.
    pub fn calls_parent(&self) -> bool {
        let MemberLookup { name, defined_in, .. } = self.latest().member;
        let has_cards = |pile: PileNumber| !self.objects.piles[pile].pile.is_empty();
        (defined_in, name) == (Class::Hand, "__str__") && self.receiver().is_some_and(has_cards)
    }

    pub fn transcript(&self) -> String {
        self.entries.iter().map(|entry| &*entry.lines).collect()
    }
}

/// The calls as the value of a link's `calls`.
pub fn written(calls: &[DeckCall]) -> String {
    calls.iter().join(",")
}

pub fn parse_calls(text: &str) -> Result<Vec<DeckCall>, Phrase> {
    let calls = text.split(',').filter(|call| !call.trim().is_empty()).map(DeckCall::parse);
    let calls = calls.collect::<Result<Vec<_>, _>>()?;
    // Which calls can be made depends on neither the seed nor the language.
    Session::new(0, Language::default()).run(&calls)?;
    Ok(calls)
}
