//! The dialog Return marks: the worksheet, the feedback zip and the plain CSV.

use itertools::Itertools;

use super::Report;
use super::form::written;
use crate::i18n::{Language, Phrase, t};
use crate::marking::worksheet::{Plan, Site, Worksheet};
use crate::marking::{Student, feedback_zip};
use crate::ui::fields::{option, refusal};
use crate::ui::files::PickedFile;
use crate::ui::patch::{Patch, item, list, paragraphs, patch, shown, text};
use crate::ui::{Context, Effect, Request};

/// A longer list of names ends in an ellipsis.
const MAX_NAMES: usize = 30;

#[derive(Default)]
pub struct Returning {
    /// Or why the one that was picked last is refused.
    worksheet: Option<Result<Worksheet, Phrase>>,
    confirms_columns: bool,
    replaces_grades: bool,
    pub asks_to_forget: bool,
}

pub enum Choice {
    GradeColumn(Option<usize>),
    CommentColumn(Option<usize>),
    ConfirmsColumns(bool),
    ReplacesGrades(bool),
    GivesChanges(bool),
    AsksToForget(bool),
}

impl Report {
    fn worksheet(&self) -> Option<&Worksheet> {
        self.returning.worksheet.as_ref()?.as_ref().ok()
    }

    pub(super) fn open_worksheet(&mut self, file: &PickedFile, context: &mut Context) {
        let sheet = file.bytes.as_deref().ok_or(t!(SubmissionUnreadable)).and_then(Worksheet::read);
        let sheet = sheet.and_then(|sheet| sheet.check(&self.class).map(|()| sheet));
        self.returning = Returning { worksheet: Some(sheet), ..Returning::default() };
        self.take_worksheets_maximum(context);
    }

    fn take_worksheets_maximum(&mut self, context: &mut Context) {
        if let Some(maximum) = self.worksheet().and_then(Worksheet::maximum) {
            self.set_maximum(maximum, context);
        }
    }

    pub(super) fn choose(&mut self, choice: Choice, context: &mut Context) {
        let returning = &mut self.returning;
        match (choice, &mut returning.worksheet) {
            (Choice::ConfirmsColumns(is_so), _) => returning.confirms_columns = is_so,
            (Choice::ReplacesGrades(is_so), _) => returning.replaces_grades = is_so,
            (Choice::GivesChanges(is_so), _) => self.class.gives_changes = is_so,
            (Choice::AsksToForget(is_so), _) => returning.asks_to_forget = is_so,
            (Choice::GradeColumn(column), Some(Ok(sheet))) => {
                sheet.grade = column.filter(|column| sheet.grade_choices.contains(column));
                self.take_worksheets_maximum(context);
            }
            (Choice::CommentColumn(column), Some(Ok(sheet))) => {
                sheet.comment = column.filter(|column| comment_choices(sheet).contains(column));
            }
            _ => {}
        }
    }

    /// Nothing until the worksheet can be downloaded.
    fn plan_to_return(&self) -> Option<(&Worksheet, Plan)> {
        let sheet = self.worksheet().filter(|sheet| sheet.grade.is_some())?;
        let plan = sheet.plan(&self.class, self.returning.replaces_grades);
        let is_sure = !sheet.is_guessed || self.returning.confirms_columns;
        (is_sure && !plan.filled.is_empty()).then_some((sheet, plan))
    }

    pub(super) fn download_worksheet(&self, context: &mut Context) {
        let plan = self.plan_to_return();
        if let Some(text) =
            plan.and_then(|(sheet, plan)| sheet.filled(&self.class, &plan, context.language))
        {
            context.effect(Effect::Download { name: "kibitz-marks.csv".into(), text });
        }
    }

    pub(super) fn download_feedback(&self, context: &mut Context) {
        match feedback_zip(&self.class, context.language) {
            Ok(bytes) => {
                context.effect(Effect::DownloadBytes { name: "kibitz-feedback.zip", bytes })
            }
            Err(_) => context.request(Request::Notice(t!(DownloadFailed))),
        }
    }

    pub fn returning_view(&self, language: Language) -> Patch {
        let refused = self.returning.worksheet.as_ref().and_then(|sheet| sheet.as_ref().err());
        let (waiting, all) = (self.count(Student::is_waiting), self.class.students.len());
        let marked = self.count(|student| student.share().is_some());
        let tally = t!(ReturnTally, n = marked, all = all);
        let tally = if waiting > 0 { tally.then(t!(ReturnWaiting, n = waiting)) } else { tally };
        let without_hint = self.count(Student::waits_for_hint);
        let tally = match without_hint {
            0 => tally,
            n => tally.then(t!(ReturnHintsAreComing, n = n)),
        };
        let asks = self.returning.asks_to_forget;
        item("returning")
            .part(".tally", text(language.say(tally)))
            .part("[name=give-changes]", patch().checked(self.class.gives_changes))
            .part(".worksheet-advice", shown(self.worksheet().is_none()))
            .part(".refusal", refusal(refused, language))
            .part(".plan-slot", list(self.worksheet().map(|sheet| self.plan_view(sheet, language))))
            .part("[data-value=feedback]", patch().enabled(waiting < all))
            .part("[data-value=ask]", shown(!asks))
            .part(".forgetting", shown(asks))
            .part("[data-value=no]", patch().flag("data-awaited", asks))
    }

    fn plan_view(&self, sheet: &Worksheet, language: Language) -> Patch {
        let plan = sheet.plan(&self.class, self.returning.replaces_grades);
        let columns = |name, none, choices: &[usize], chosen: Option<usize>| {
            let options =
                choices.iter().map(|&column| option(column, sheet.header[column].clone()));
            let options = list([option("", language.say(none))].into_iter().chain(options));
            patch().part(name, options.value(chosen.map(|one| one.to_string()).unwrap_or_default()))
        };
        let grade = columns("select", t!(ReturnChooseColumn), &sheet.grade_choices, sheet.grade);
        let comment = columns("select", t!(ReturnNoColumn), &comment_choices(sheet), sheet.comment);
        let upload = match sheet.site {
            Site::Moodle if sheet.comment.is_some() => t!(ReturnToMoodle),
            Site::Moodle => t!(ReturnToMoodle).then(t!(ReturnWithoutComments)),
            Site::Canvas => t!(ReturnToCanvas),
        };
        let account = sheet.maximum().map(|maximum| self.account(&plan, maximum, language));
        let replace = language.say(t!(ReturnReplaceGrades, n = plan.graded.len()));
        item("return-plan")
            .part(".grade-column", grade.shown(sheet.is_guessed || sheet.grade_choices.len() > 1))
            .part(".comment-column", comment.shown(sheet.is_guessed))
            .part(".confirm", shown(sheet.is_guessed))
            .part("[name=confirm-columns]", patch().checked(self.returning.confirms_columns))
            .part(".account", paragraphs(language, account.unwrap_or_default()))
            .part(".replace", shown(!plan.graded.is_empty()))
            .part(".replace span", text(replace))
            .part("[name=replace-grades]", patch().checked(self.returning.replaces_grades))
            .part("[data-value=worksheet]", patch().enabled(self.plan_to_return().is_some()))
            .part(".upload", text(language.say(upload)))
    }

    /// How many rows are filled, and who is left out and why.
    fn account(&self, plan: &Plan, maximum: f64, language: Language) -> Vec<Phrase> {
        let names =
            |places: &[usize]| places.iter().map(|&place| self.name_of(place)).collect_vec();
        let graded = if self.returning.replaces_grades { &[][..] } else { &plan.graded };
        let absent =
            plan.absent.iter().map(|name| if self.hides_names { "#".into() } else { name.clone() });
        let lists = [
            (t!(LeftOutUnmarked), names(&plan.unmarked)),
            (t!(LeftOutGraded), names(graded)),
            (t!(LeftOutLocked), names(&plan.locked)),
            (t!(LeftOutNotInWorksheet), names(&plan.not_in_worksheet)),
            (t!(LeftOutAbsent), absent.collect()),
            (t!(ReturnReplacesComments), names(&plan.commented)),
        ];
        let lists =
            lists.into_iter().filter(|(_, names)| !names.is_empty()).map(|(reason, names)| {
                let rest = (names.len() > MAX_NAMES).then_some("…");
                let some = names.iter().take(MAX_NAMES).map(String::as_str).chain(rest).join("; ");
                t!(ReturnNames, reason = reason, n = names.len(), names = some)
            });
        let filled = t!(ReturnFills, n = plan.filled.len(), maximum = written(maximum, language));
        [filled].into_iter().chain(lists).collect()
    }
}

/// Moodle's comments come after the grade, its maximum, whether it can change, and its date.
fn comment_choices(sheet: &Worksheet) -> Vec<usize> {
    (sheet.grade.unwrap_or(0) + 4..sheet.header.len()).collect()
}
