//! One file of the class, and what its test has found.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::hash::Hasher;
use std::rc::Rc;

use fnv::FnvHasher;
use strum::{IntoStaticStr, VariantArray};

use super::super::source::Source;
use super::unpack::Unpacked;
use crate::checker::{OTHER_TASK, Verdict, VerdictKind};
use crate::i18n::{Language, Phrase, t};
use crate::listings::literal;
use crate::plain_text::unaccented;

pub struct Submission {
    pub path: String,
    /// Stands for the path while names are hidden.
    pub number: usize,
    /// Or why the file cannot be tested.
    pub source: Result<String, Phrase>,
    /// The editor's state, with what the teacher has tried out in it.
    pub edited: Option<Source>,
    verdict: Option<Verdict>,
    /// The table is drawn after every job, and translating all its rows again would slow the tests.
    words: RefCell<Option<(Language, Words)>>,
}

#[derive(Clone)]
pub struct Words {
    pub verdict: Rc<str>,
    pub why: Rc<str>,
    pub deal: Rc<str>,
}

/// A part of the bar of verdicts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Group {
    Correct,
    Unprinted,
    Incomplete,
    OtherTask,
    Wrong,
    Error,
    Endless,
    Untestable,
}

impl Group {
    pub fn title(self) -> Phrase {
        VerdictKind::title(match self {
            Self::OtherTask => return t!(ReportOtherTask),
            Self::Correct => VerdictKind::Correct,
            Self::Unprinted => VerdictKind::Unprinted,
            Self::Incomplete => VerdictKind::Incomplete,
            Self::Wrong => VerdictKind::Wrong,
            Self::Error => VerdictKind::Error,
            Self::Endless => VerdictKind::Endless,
            Self::Untestable => VerdictKind::Untestable,
        })
    }
}

impl Submission {
    /// In the order of their paths, which are made to differ.
    pub fn all(files: Vec<Unpacked>) -> Vec<Self> {
        let mut taken = BTreeSet::new();
        let mut all = Vec::new();
        for Unpacked { path: given, source } in files {
            let (mut path, mut copy) = (given.clone(), 1);
            while !taken.insert(path.clone()) {
                copy += 1;
                path = format!("{given} ({copy})");
            }
            let words = RefCell::default();
            all.push(Self { path, number: 0, source, edited: None, verdict: None, words });
        }
        // Numbers in the order of the alphabet would give the names away.
        all.sort_by_cached_key(|one| {
            let mut hasher = FnvHasher::default();
            hasher.write(one.path.as_bytes());
            hasher.write(one.source.as_deref().unwrap_or_default().as_bytes());
            hasher.finish().to_string()
        });
        (1..).zip(&mut all).for_each(|(number, one)| one.number = number);
        all.sort_by_cached_key(|one| unaccented(&one.path));
        all
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    pub fn set_verdict(&mut self, verdict: Option<Verdict>) {
        self.verdict = verdict;
        self.words.take();
    }

    /// Nothing while the file waits for its test.
    pub fn kind(&self) -> Option<VerdictKind> {
        match self.source {
            Ok(_) => self.verdict().map(|verdict| verdict.kind),
            Err(_) => Some(VerdictKind::Untestable),
        }
    }

    pub fn group(&self) -> Option<Group> {
        if self.mistake() == Some(OTHER_TASK) {
            return Some(Group::OtherTask);
        }
        Some(match self.kind()? {
            VerdictKind::Correct => Group::Correct,
            VerdictKind::Unprinted => Group::Unprinted,
            VerdictKind::Incomplete => Group::Incomplete,
            VerdictKind::Wrong => Group::Wrong,
            VerdictKind::Error => Group::Error,
            VerdictKind::Endless => Group::Endless,
            VerdictKind::Untestable => Group::Untestable,
        })
    }

    pub fn mistake(&self) -> Option<&str> {
        Some(&self.verdict()?.mistake.as_ref()?.name)
    }

    /// The smallest wrong deal. With the brackets, no spreadsheet takes it for a date.
    pub fn deal(&self) -> Option<String> {
        let [first, second] = self.verdict()?.deal()?.each_ref().map(|one| literal::list(one));
        Some(format!("{first} / {second}"))
    }

    pub fn words(&self, language: Language) -> Words {
        let mut cache = self.words.borrow_mut();
        cache.take_if(|(known, _)| *known != language);
        let say = |phrase: Option<Phrase>| phrase.map(|one| language.say(one)).unwrap_or_default();
        let make = || Words {
            verdict: say(Some(self.group().map_or(t!(ReportUntested), Group::title))).into(),
            why: say(self.why()).into(),
            deal: self.deal().unwrap_or_default().into(),
        };
        cache.get_or_insert_with(|| (language, make())).1.clone()
    }

    fn why(&self) -> Option<Phrase> {
        if let Err(reason) = &self.source {
            return Some(reason.clone());
        }
        let verdict = self.verdict()?;
        match &verdict.reason {
            Some(reason) => {
                Some(t!(ReportReason, title = verdict.title.clone(), reason = reason.clone()))
            }
            None => (verdict.kind != VerdictKind::Correct).then(|| verdict.title.clone()),
        }
    }
}
