//! The field under the output, and the buttons beside it.

use super::super::watch::Watch;
use super::Prompt;
use crate::i18n::{Language, t};
use crate::python::trace::Wants;
use crate::ui::patch::{Patch, patch, shown, text};

/// Adds to the patch of the output's pane.
pub fn add_to(pane: Patch, prompt: &Prompt, watch: &Watch, language: Language) -> Patch {
    let stop = watch.stop_for_typing();
    let (name, sign, label, hint) = match stop.map(|stop| stop.place.wants) {
        Some(Wants::Answer) => ("answer", "›", t!(AnswerField), t!(AnswerHint)),
        Some(Wants::MoreLines) => ("prompt", "...", t!(BlockField), t!(BlockHint)),
        _ => ("prompt", ">>>", t!(PromptField), t!(PromptHint)),
    };
    let is_first = watch.recording.lines.is_empty() && watch.recording.answers.is_empty();
    let hint = match stop.and_then(|stop| watch.typed_at(stop)) {
        Some(earlier) => Some(t!(TypeInsteadOf, earlier = earlier.trim_matches(char::is_control))),
        None => (is_first || sign != ">>>").then_some(hint),
    };
    let field = patch()
        .attr_if("name", stop.map(|_| name))
        .attr("aria-label", language.say(label))
        .attr_if("placeholder", hint.map(|hint| language.say(hint)))
        .value(&prompt.text);
    pane.flag("data-in-use", !is_first || watch.trace.is_waiting())
        .flag("data-enlarged", prompt.is_enlarged)
        .part(".entry", shown(stop.is_some()).part("span", text(sign)).part("input", field))
        .part("[data-action=take-back]", shown(!is_first))
        .part("[data-action=enlarge-output]", patch().attr("aria-pressed", prompt.is_enlarged))
}
