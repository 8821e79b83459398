//! The panel that shows a program beside the cards.

use super::fields::chosen;
use super::patch::{Patch, item, list, shown, spans, text};
use super::{Context, Effect, Request};
use crate::i18n::Emphasis;
use crate::listings::{Listing, highlight};
use crate::setup::program_link;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PanelAction {
    Toggle,
    Copy,
    Download,
    /// Takes the program to real Python.
    Run,
}

impl PanelAction {
    pub fn parse(action: &str, value: &str) -> Option<Self> {
        match (action, value) {
            ("code", _) => Some(Self::Toggle),
            ("copy", "program") => Some(Self::Copy),
            ("download", "program") => Some(Self::Download),
            ("open-program", _) => Some(Self::Run),
            _ => None,
        }
    }

    /// `listing` is what the panel shows, if it is open.
    pub fn apply(self, listing: Option<Listing>, context: &mut Context) {
        match (self, listing) {
            (Self::Toggle, _) => context.options.code ^= true,
            (Self::Copy, Some(listing)) => context.effect(Effect::Copy(listing.text())),
            (Self::Download, Some(listing)) => {
                let name = format!("{}.py", listing.name);
                context.effect(Effect::Download { name, text: listing.text() });
            }
            (Self::Run, Some(listing)) => {
                let task = listing.task.unwrap_or("none");
                let link = program_link(&listing.text()).with("task", task);
                context.request(Request::Open(link));
            }
            (Self::Copy | Self::Download | Self::Run, None) => {}
        }
    }
}

/// For the button that opens the panel.
pub fn button(context: &Context) -> Patch {
    shown(context.offers_listings()).attr("aria-pressed", context.options.code)
}

/// `has_methods` adds the choice between the exercise's ways to program War.
pub fn view(listing: &Listing, has_methods: bool, context: &Context) -> Patch {
    let lines = listing.lines.iter().map(|line| {
        spans(highlight(&format!("{}\n", line.code)))
            .template("span")
            .flag("aria-current", line.is_lit)
            .flag("data-focus", line.is_focus)
            .flag("data-folded", line.is_folded)
            .var("--indent", line.indent())
    });
    let variables = listing.variables.iter().map(|(name, value)| {
        spans([Emphasis::Plain.of(format!("{name} = ")), Emphasis::Strong.of(value)])
            .template("span")
    });
    let warning = listing.warning.as_ref().map(|warning| context.language.say(warning));
    item("python")
        .part("h2", text(format!("{}.py", listing.name)))
        .part("select", method_select(has_methods, context))
        .part("[data-action=open-program]", shown(listing.task.is_some()))
        .part("[data-listing]", list(lines))
        .part(".variables", list(variables))
        .part(".remark", shown(warning.is_some()).text(warning.unwrap_or_default()))
}

pub fn method_select(is_shown: bool, context: &Context) -> Patch {
    chosen(context.options.method).shown(is_shown)
}
