//! Hide names, wherever a name can reach the screen. What Python runs stays as it was handed in.

use super::super::ProgramScreen;
use super::Report;
use crate::ui::patch::Patch;

impl Report {
    pub(super) fn name_of(&self, place: usize) -> String {
        let student = &self.class.students[place];
        if self.hides_names { format!("#{}", student.alias) } else { student.name.clone() }
    }

    /// Words that may quote this student's program or its output.
    pub(super) fn about(&self, place: usize, text: String) -> String {
        if self.hides_names { self.class.hider(place).text(&text) } else { text }
    }

    /// The teacher's comment without its names, if it has any to hide. It cannot be edited then.
    /// One that is being typed stays as it is.
    pub(super) fn hidden_comment(&self, place: usize) -> Option<String> {
        let comment = &self.class.students[place].assessment.comment;
        if self.form.is_in_comment() {
            return None;
        }
        Some(self.about(place, comment.clone())).filter(|hidden| hidden != comment)
    }
}

impl ProgramScreen {
    /// For all that is drawn of a student's program in the editor: its text, its run and its verdict.
    pub(in super::super) fn without_names(&self, view: Patch) -> Patch {
        let report = self.report.as_ref().filter(|report| report.hides_names);
        let Some((report, place)) = report.and_then(|one| Some((one, one.opened()?))) else {
            return view;
        };
        let hider = report.class.hider(place);
        view.map_texts(&|selector, text| match selector {
            "kibitz-editor" | "[data-evidence]" => hider.program(text),
            "[name=task]" | "[name=speed]" => text.into(),
            _ => hider.text(text),
        })
    }
}
