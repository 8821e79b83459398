//! One student: their files, the program that counts, and their mark.

use std::rc::Rc;

use super::marks::Assessment;
use super::owners::Owner;
use super::same_as::shape;
use super::unpack::{Contents, Upload};
use crate::checker::hint::{Change, Hint};
use crate::checker::{OTHER_TASK, Verdict, VerdictKind};
use crate::i18n::{Phrase, t};
use crate::python::Modules;

/// More would keep the rest of the class waiting.
const MAX_PROGRAMS: usize = 50;

pub struct Student {
    pub(super) owner: Owner,
    /// The owner's name, with the site's number if another student has the same.
    pub name: String,
    /// Stands for the name while names are hidden. They count from 1.
    pub alias: usize,
    pub files: Vec<StudentFile>,
    pub assessment: Assessment,
    /// For the program that counts, once the search is over.
    pub hint: Option<Hint>,
    /// The place of the file that counts.
    counted: usize,
    is_waiting: bool,
}

pub struct StudentFile {
    pub upload: Rc<Upload>,
    /// Its path among the student's files.
    pub name: String,
    pub verdict: Option<Verdict>,
    /// Equal for programs that are equal apart from names, comments and layout.
    pub shape: Option<u64>,
}

impl StudentFile {
    pub(super) fn new(upload: Rc<Upload>, name: &str) -> Self {
        let mut file = Self { upload, name: name.into(), verdict: None, shape: None };
        file.shape = file.program().and_then(shape);
        file
    }

    pub fn program(&self) -> Option<&str> {
        if let Contents::Program(text) = &self.upload.contents { Some(text) } else { None }
    }

    /// Why it cannot be tested, if it cannot.
    pub fn problem(&self) -> Option<Phrase> {
        match &self.upload.contents {
            Contents::Program(_) => None,
            Contents::Words(_) => Some(t!(SubmissionOnlyWords)),
            Contents::Unusable(reason) => Some(reason.clone()),
        }
    }

    /// The best file has the highest. Of equal programs the longest is likeliest to be the work.
    fn rank(&self) -> impl Ord + use<> {
        let tested = self.verdict.as_ref().filter(|one| one.kind != VerdictKind::Untestable);
        let rank = tested.map(|verdict| (verdict.score, is_other_task(verdict)));
        let reason = self.problem().filter(|reason| *reason != t!(SubmissionOnlyWords));
        let was_meant_as_program = reason.map(|reason| reason != t!(SubmissionNotPython));
        (rank, self.program().map(str::len), was_meant_as_program)
    }
}

fn is_other_task(verdict: &Verdict) -> bool {
    verdict.mistake.as_ref().is_some_and(|mistake| mistake.name == OTHER_TASK)
}

impl Student {
    /// There is at least one file.
    pub(super) fn new(owner: Owner, files: Vec<StudentFile>) -> Self {
        let (name, assessment) = (owner.name.clone(), Assessment::default());
        let mut student = Self {
            owner,
            name,
            alias: 0,
            files,
            assessment,
            hint: None,
            counted: 0,
            is_waiting: false,
        };
        student.forget_verdicts();
        student
    }

    /// The course site's number for the student.
    pub fn number(&self) -> Option<u64> {
        self.owner.id.map(|(_, number)| number)
    }

    pub fn counted(&self) -> &StudentFile {
        &self.files[self.counted]
    }

    pub fn other_files(&self) -> impl Iterator<Item = &StudentFile> {
        self.files.iter().filter(|file| !std::ptr::eq(*file, self.counted()))
    }

    fn has_too_many_programs(&self) -> bool {
        self.files.iter().filter_map(StudentFile::program).count() > MAX_PROGRAMS
    }

    /// Some program of theirs has not been tested yet.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// The programs that wait for their test, with their places among the files.
    pub fn untested(&self) -> impl Iterator<Item = (usize, &str)> {
        let files = self.files.iter().enumerate();
        let files = files.take_while(|_| self.is_waiting).filter(|one| one.1.verdict.is_none());
        files.filter_map(|(place, file)| Some((place, file.program()?)))
    }

    pub fn set_verdict(&mut self, place: usize, verdict: Verdict) {
        self.files[place].verdict = Some(verdict);
        self.choose_counted();
    }

    pub fn forget_verdicts(&mut self) {
        self.files.iter_mut().for_each(|file| file.verdict = None);
        self.hint = None;
        self.is_waiting = !self.has_too_many_programs();
        self.choose_counted();
    }

    fn choose_counted(&mut self) {
        let is_waiting = self.untested().next().is_some();
        self.is_waiting = is_waiting;
        let places = (0..self.files.len()).rev();
        self.counted = places.max_by_key(|&place| self.files[place].rank()).unwrap_or(0);
    }

    /// The student's other `.py` files in the folder of this one, and below it.
    pub fn modules(&self, program: &StudentFile) -> Modules {
        let folder = &program.name[..program.name.rfind('/').map_or(0, |end| end + 1)];
        let module = |file: &StudentFile| {
            let path = file.name.strip_prefix(folder).filter(|path| path.ends_with(".py"))?;
            let stays_inside = !path.split('/').any(|part| ["", ".", ".."].contains(&part));
            stays_inside.then_some((path.to_owned(), file.program()?.to_owned()))
        };
        self.files.iter().filter(|file| file.name != program.name).filter_map(module).collect()
    }

    /// Of the program that counts, once it is known which does.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.counted().verdict.as_ref().filter(|_| !self.is_waiting)
    }

    /// Why nothing of theirs is tested.
    pub fn problem(&self) -> Option<Phrase> {
        let is_skipped = !self.is_waiting && self.verdict().is_none();
        let too_many = || t!(SubmissionTooManyPrograms, n = MAX_PROGRAMS);
        is_skipped.then(|| self.counted().problem().unwrap_or_else(too_many))
    }

    /// Nothing while the student waits.
    pub fn kind(&self) -> Option<VerdictKind> {
        (!self.is_waiting).then(|| self.verdict().map_or(VerdictKind::Untestable, |one| one.kind))
    }

    pub fn waits_for_hint(&self) -> bool {
        let can_be_mended = self.kind().is_some_and(VerdictKind::can_be_mended);
        can_be_mended && self.hint.is_none() && !self.solves_other_task()
    }

    /// The change that is proved to mend their program.
    pub fn change(&self) -> Option<&Change> {
        if let Some(Hint::Found(change)) = &self.hint { Some(change) } else { None }
    }

    pub fn solves_other_task(&self) -> bool {
        self.verdict().is_some_and(is_other_task)
    }

    /// The test's mark, as a share of the maximum. Work that could not be tested has none.
    pub fn proposed_share(&self) -> Option<f64> {
        let verdict = self.verdict().filter(|one| one.kind != VerdictKind::Untestable)?;
        (!is_other_task(verdict)).then(|| f64::from(verdict.score) / 100.0)
    }

    pub fn share(&self) -> Option<f64> {
        self.assessment.share.or(self.proposed_share())
    }

    pub fn needs_a_look(&self) -> bool {
        !self.is_waiting && self.share().is_none()
    }

    /// Equal for the students of a group, whose programs have the same results on every case.
    pub fn fingerprint(&self) -> Option<u64> {
        self.verdict().filter(|one| one.kind != VerdictKind::Untestable)?.fingerprint
    }
}
