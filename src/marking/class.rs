//! The students of a class, and the groups that their programs fall into.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::Itertools;

use super::marks::{self, DEFAULT_MAXIMUM};
use super::names::{Hider, Names};
use super::owners::{Owner, owners};
use super::student::{Student, StudentFile};
use super::unpack::{Contents, Upload, unpack};
use crate::checker::VerdictKind;
use crate::i18n::{Phrase, t};
use crate::plain_text::unaccented;
use crate::ui::files::PickedFile;

const MAX_STUDENTS: usize = 1_000;
/// With the plain files that are no programs, each of which has a row too.
const MAX_ROWS: usize = 5_000;

pub struct Class {
    /// In the order of their names.
    pub students: Vec<Student>,
    /// The highest mark.
    pub maximum: f64,
    /// Where no course site names the students, each folder is one. Otherwise each file is.
    pub is_by_folder: bool,
    /// Whether that choice makes a difference.
    pub has_folders: bool,
    /// Plain files that hold only words, and so are nobody's work.
    pub left_out: usize,
    /// The feedback has the change that mends a program, and not only its line.
    pub gives_changes: bool,
    uploads: Vec<Rc<Upload>>,
    names: Names,
}

impl Class {
    pub fn open(picked: &[PickedFile]) -> Result<Self, Phrase> {
        let uploads = unpack(picked)?.into_iter().map(Rc::new).collect_vec();
        // Otherwise a class of folders with too many files could not be opened at all.
        Self::of(uploads.clone(), false).or_else(|refusal| Self::of(uploads, true).or(Err(refusal)))
    }

    /// The same files, which then have no verdicts.
    pub fn regrouped(&self, is_by_folder: bool) -> Result<Self, Phrase> {
        Self::of(self.uploads.clone(), is_by_folder)
    }

    fn of(uploads: Vec<Rc<Upload>>, is_by_folder: bool) -> Result<Self, Phrase> {
        let paths = uploads.iter().map(|upload| upload.path.as_str()).collect_vec();
        let owned = owners(&paths, is_by_folder);
        let has_folders = owned != owners(&paths, !is_by_folder);
        let (mut files, mut left_out) = (BTreeMap::<Owner, Vec<_>>::new(), 0);
        for (upload, (owner, name)) in uploads.iter().zip(owned) {
            if matches!(upload.contents, Contents::Words(_)) && owner.name == upload.path {
                left_out += 1;
            } else {
                files.entry(owner).or_default().push(StudentFile::new(upload.clone(), name));
            }
        }
        let mut students = files.into_iter().map(|one| Student::new(one.0, one.1)).collect_vec();
        if students.is_empty() {
            return Err(t!(ReportNoFiles));
        } else if students.iter().filter(|one| one.is_waiting()).count() > MAX_STUDENTS
            || students.len() > MAX_ROWS
        {
            return Err(t!(ReportTooMany, n = MAX_STUDENTS));
        }
        let namesakes = students.iter().counts_by(|student| student.name.clone());
        // Aliases in the order of the alphabet would give the names away.
        students.sort_by_cached_key(|student| marks::hash_of(student).to_string());
        for (alias, student) in (1..).zip(&mut students) {
            student.alias = alias;
            if let Some(number) = student.number().filter(|_| namesakes[&student.name] > 1) {
                student.name += &format!(" ({number})");
            }
        }
        students.sort_by_cached_key(|one| (unaccented(&one.owner.name), one.number()));
        let (names, maximum) = (Names::of(&students), DEFAULT_MAXIMUM);
        Ok(Self {
            students,
            maximum,
            is_by_folder,
            has_folders,
            left_out,
            gives_changes: false,
            uploads,
            names,
        })
    }

    /// For the texts of the student at this place.
    pub fn hider(&self, place: usize) -> Hider<'_> {
        self.names.hider(&self.students[place])
    }

    /// The student's mark, out of the maximum.
    pub fn mark(&self, student: &Student) -> Option<f64> {
        student.share().map(|share| share * self.maximum)
    }

    /// The places of the students whose programs have this fingerprint.
    pub fn group(&self, fingerprint: u64) -> Vec<usize> {
        self.students.iter().positions(|one| one.fingerprint() == Some(fingerprint)).collect()
    }

    /// The groups of programs that are not correct, with their fingerprints. The largest is first.
    pub fn mistakes(&self) -> Vec<(u64, Vec<usize>)> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (place, student) in self.students.iter().enumerate() {
            if let Some(fingerprint) = student.fingerprint()
                && student.kind() != Some(VerdictKind::Correct)
            {
                groups.entry(fingerprint).or_default().push(place);
            }
        }
        let mut groups = groups.into_iter().collect_vec();
        groups.sort_by_key(|(_, places)| Reverse(places.len()));
        groups
    }

    /// For each student, the place of another whose program is the same apart from names, comments
    /// and layout.
    pub fn same_as(&self) -> Vec<Option<usize>> {
        let (mut firsts, mut others) = (BTreeMap::new(), vec![None; self.students.len()]);
        for (place, student) in self.students.iter().enumerate() {
            let Some((verdict, shape)) = student.verdict().zip(student.counted().shape) else {
                continue;
            };
            // A name can decide the verdict, and the two are then not the same.
            let first = *firsts.entry((shape, verdict.kind, verdict.score)).or_insert(place);
            if first != place {
                others[place] = Some(first);
                others[first].get_or_insert(place);
            }
        }
        others
    }
}
