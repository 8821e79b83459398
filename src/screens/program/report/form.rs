//! The fields for a mark, a comment and the maximum. What is typed counts and is stored at once.

use strum::{IntoStaticStr, VariantArray};

use super::{Arrival, Pane, Report};
use crate::i18n::{Language, Phrase, t};
use crate::marking::marks::{
    self, Assessment, HIGHEST_MAXIMUM, mark_text, parse_mark, parse_maximum,
};
use crate::ui::Context;
use crate::ui::fields::refusal;
use crate::ui::patch::{Patch, item, patch, shown, text};

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Field {
    Mark,
    Comment,
    Maximum,
}

#[derive(Default)]
pub struct Form {
    /// The typed text and the earlier value, which comes back if the text is refused.
    mark: Option<(String, Option<f64>)>,
    maximum: Option<(String, f64)>,
    last_field: Option<Field>,
    /// While the whole group is marked: the others, with what they had before.
    group: Option<Vec<(usize, Assessment)>>,
}

impl Form {
    pub fn is_in_comment(&self) -> bool {
        self.last_field == Some(Field::Comment)
    }

    pub fn is_in_mark(&self) -> bool {
        self.last_field == Some(Field::Mark)
    }
}

/// With the language's decimal mark.
pub fn written(mark: f64, language: Language) -> String {
    mark_text(mark).replace('.', &language.say(t!(DecimalMark)))
}

impl Report {
    fn others_in_group(&self, place: usize) -> Vec<(usize, Assessment)> {
        let group = self.class.students[place].fingerprint().map(|one| self.class.group(one));
        let others = group.into_iter().flatten().filter(|&other| other != place);
        others.map(|other| (other, self.class.students[other].assessment.clone())).collect()
    }

    /// A group that has been marked as one goes on being so.
    pub(super) fn start_form(&mut self) {
        let Some(place) = self.selected else { return };
        let (own, others) = (&self.class.students[place].assessment, self.others_in_group(place));
        let is_shared =
            !own.is_empty() && !others.is_empty() && others.iter().all(|other| other.1 == *own);
        self.form = Form { group: is_shared.then_some(others), ..Form::default() };
    }

    pub(super) fn type_in(
        &mut self,
        field: Field,
        text: String,
        is_finished: bool,
        context: &mut Context,
    ) {
        let is_locked = field == Field::Comment
            && self.selected.is_some_and(|place| self.hidden_comment(place).is_some());
        if is_locked {
            return;
        }
        self.form.last_field = Some(field);
        match (field, self.selected.filter(|_| self.pane == Pane::Student)) {
            (Field::Maximum, _) => {
                let before = self.form.maximum.take().map_or(self.class.maximum, |draft| draft.1);
                let typed = parse_maximum(&text);
                self.set_maximum(typed.unwrap_or(before), context);
                self.form.maximum = (!is_finished || typed.is_none()).then_some((text, before));
            }
            // Leaving the field as it was does not make the test's mark the teacher's.
            (Field::Mark, Some(place))
                if self.form.mark.is_some()
                    || text != self.mark_in_field(place, context.language) =>
            {
                let own = self.class.students[place].assessment.clone();
                let before = self.form.mark.take().map_or(own.share, |draft| draft.1);
                let typed = self.share_in(&text);
                self.assess(place, Assessment { share: typed.unwrap_or(before), ..own }, context);
                self.form.mark = (!is_finished || typed.is_none()).then_some((text, before));
            }
            (Field::Comment, Some(place)) => {
                let share = self.class.students[place].assessment.share;
                self.assess(place, Assessment { share, comment: text }, context);
            }
            _ => {}
        }
    }

    /// Nothing if the text is no mark. An empty one brings back the test's mark.
    fn share_in(&self, text: &str) -> Option<Option<f64>> {
        if text.trim().is_empty() {
            return Some(None);
        }
        let share = parse_mark(text)? / self.class.maximum;
        (share <= 1.0).then_some(Some(share))
    }

    pub(super) fn set_maximum(&mut self, maximum: f64, context: &mut Context) {
        if maximum != self.class.maximum {
            (self.class.maximum, self.form.mark, self.form.maximum) = (maximum, None, None);
            context.keep(&marks::maximum_key(&self.task.key()), Some(mark_text(maximum)));
        }
    }

    fn assess(&mut self, place: usize, assessment: Assessment, context: &mut Context) {
        let others: Vec<_> = self.form.group.iter().flatten().map(|other| other.0).collect();
        for place in others.into_iter().chain([place]) {
            self.give(place, assessment.clone(), context);
        }
    }

    fn give(&mut self, place: usize, assessment: Assessment, context: &mut Context) {
        let student = &mut self.class.students[place];
        context.keep(&marks::key(&self.task.key(), student), assessment.stored());
        student.assessment = assessment;
    }

    /// Taking the tick away gives the others back what they had.
    pub(super) fn mark_for_group(&mut self, is_on: bool, context: &mut Context) {
        let Some(place) = self.selected else { return };
        for (other, before) in self.form.group.take().into_iter().flatten() {
            self.give(other, before, context);
        }
        if is_on {
            self.form.group = Some(self.others_in_group(place));
            self.assess(place, self.class.students[place].assessment.clone(), context);
        }
    }

    /// Those of every class and every task.
    pub(super) fn forget_marks(&mut self, context: &mut Context) {
        let keys = context.kept.keys().filter(|key| key.starts_with(marks::KEY_START));
        keys.cloned().collect::<Vec<_>>().iter().for_each(|key| context.keep(key, None));
        self.class.load_marks(&self.task.key(), &context.kept);
        (self.form, self.returning.asks_to_forget) = (Form::default(), false);
    }

    fn mark_in_field(&self, place: usize, language: Language) -> String {
        let mark = self.class.mark(&self.class.students[place]);
        mark.map(|mark| written(mark, language)).unwrap_or_default()
    }

    pub(super) fn mark_refusal(&self, language: Language) -> Option<Phrase> {
        let (text, _) = self.form.mark.as_ref().filter(|_| self.pane == Pane::Student)?;
        self.share_in(text)
            .is_none()
            .then(|| t!(MarkRefused, maximum = written(self.class.maximum, language)))
    }

    pub(super) fn maximum_refusal(&self) -> Option<Phrase> {
        let (text, _) = self.form.maximum.as_ref()?;
        parse_maximum(text).is_none().then(|| t!(MaximumRefused, n = HIGHEST_MAXIMUM))
    }

    pub(super) fn maximum_field(&self, language: Language) -> Patch {
        let typed = self.form.maximum.as_ref().map(|draft| draft.0.clone());
        let value = typed.unwrap_or_else(|| written(self.class.maximum, language));
        patch().value(value).flag("aria-invalid", self.maximum_refusal().is_some())
    }

    /// Each student has fields of their own, so Undo in a field never brings another's text.
    pub(super) fn form_view(&self, place: usize, language: Language) -> Patch {
        let (student, maximum) = (&self.class.students[place], self.class.maximum);
        let typed = self.form.mark.as_ref().map(|draft| draft.0.clone());
        let refused = self.mark_refusal(language);
        let mark = patch()
            .value(typed.unwrap_or_else(|| self.mark_in_field(place, language)))
            .flag("aria-invalid", refused.is_some())
            .flag("data-awaited", self.arrival == Some(Arrival::AtMark));
        let proposal = match student.proposed_share() {
            Some(share) => Some(t!(MarkOfTest, mark = written(share * maximum, language))),
            None => (!student.is_waiting()).then(|| t!(NoMarkOfTest)),
        };
        let hidden = self.hidden_comment(place);
        let comment = patch().flag("readonly", hidden.is_some());
        let others = self.form.group.clone().unwrap_or_else(|| self.others_in_group(place));
        let own_count = others
            .iter()
            .filter(|other| !other.1.is_empty() && other.1 != student.assessment)
            .count();
        let mut for_group = t!(MarkForGroup, n = others.len());
        if own_count > 0 && self.form.group.is_none() {
            for_group = for_group.then(t!(MarkForGroupReplaces, n = own_count));
        }
        item("mark-form")
            .key(place as u32)
            .part("[name=mark]", mark)
            .part(
                ".out-of",
                text(language.say(t!(MarkOutOf, maximum = written(maximum, language)))),
            )
            .part(".proposal", text(proposal.map(|one| language.say(one)).unwrap_or_default()))
            .part(".refusal", refusal(refused.as_ref(), language))
            .part(
                "[name=comment]",
                comment.value(hidden.unwrap_or(student.assessment.comment.clone())),
            )
            .part(".for-group", shown(!others.is_empty()))
            .part(".for-group span", text(language.say(for_group)))
            .part("[name=for-group]", patch().checked(self.form.group.is_some()))
    }
}
