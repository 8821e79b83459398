//! The teacher's marks and comments: how they are typed, written and stored.
//!
//! Each student's are stored under a key of their own, so two tabs do not overwrite each other's.
//! A key is a hash, which holds no name and no program.

use std::collections::BTreeMap;
use std::hash::Hasher;

use fnv::FnvHasher;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Class, Student};

pub const DEFAULT_MAXIMUM: f64 = 100.0;
/// Moodle allows no higher maximum.
pub const HIGHEST_MAXIMUM: u32 = 10_000;
/// Every stored key starts with it.
pub const KEY_START: &str = "kibitz-mark-";

/// What the teacher has given to a student.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// Of the maximum. Without one, the test's mark counts.
    pub share: Option<f64>,
    pub comment: String,
}

impl Assessment {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The text to store, if there is anything to store.
    pub fn stored(&self) -> Option<String> {
        serde_json::to_string(self).ok().filter(|_| !self.is_empty())
    }
}

/// A number with a decimal comma or point. With three places it could as well be thousands.
pub fn parse_mark(text: &str) -> Option<f64> {
    let (whole, fraction) = text.trim().split_once([',', '.']).unwrap_or((text.trim(), ""));
    let is_plain =
        fraction.len() <= 2 && [whole, fraction].concat().bytes().all(|c| c.is_ascii_digit());
    format!("{whole}.{fraction}").parse().ok().filter(|_| is_plain)
}

pub fn parse_maximum(text: &str) -> Option<f64> {
    parse_mark(text).filter(|&maximum| maximum > 0.0 && maximum <= HIGHEST_MAXIMUM.into())
}

/// With a decimal point, and at most two places.
pub fn mark_text(mark: f64) -> String {
    let hundredths = (mark * 100.0).round() as u64;
    let text = format!("{}.{:02}", hundredths / 100, hundredths % 100);
    text.trim_end_matches('0').trim_end_matches('.').into()
}

/// The standard hasher may change with Rust, and stored marks would then be lost.
fn lasting_hash(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

/// Of the student's number or path, and of their files.
pub(super) fn hash_of(student: &Student) -> u64 {
    let who = student.number().map_or(student.owner.name.clone(), |number| number.to_string());
    let checksums = student.files.iter().map(|file| file.upload.checksum).sorted();
    lasting_hash(&format!("{who}\n{}", checksums.format(" ")))
}

pub fn key(task: &str, student: &Student) -> String {
    format!("{KEY_START}{:016x}-{:016x}", lasting_hash(task), hash_of(student))
}

pub fn maximum_key(task: &str) -> String {
    format!("{KEY_START}{:016x}-maximum", lasting_hash(task))
}

impl Class {
    /// Takes the marks, the comments and the maximum that are stored for the task.
    pub fn load_marks(&mut self, task: &str, kept: &BTreeMap<String, String>) {
        let maximum = kept.get(&maximum_key(task)).and_then(|text| parse_maximum(text));
        self.maximum = maximum.unwrap_or(DEFAULT_MAXIMUM);
        for student in &mut self.students {
            let stored =
                kept.get(&key(task, student)).and_then(|text| serde_json::from_str(text).ok());
            let is_sound =
                |one: &Assessment| one.share.is_none_or(|share| (0.0..=1.0).contains(&share));
            student.assessment = stored.filter(is_sound).unwrap_or_default();
        }
    }
}
