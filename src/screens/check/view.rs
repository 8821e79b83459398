//! The check screen as a whole: the pasted text, and the verdict on it.

use super::pasted::PastedOutput;
use super::summary::OutputSummary;
use super::{CheckScreen, HANDS_WITH_TIE, evidence};
use crate::checker::output::{Analysis, Conclusion, Goal};
use crate::i18n::{Language, t};
use crate::setup::{Keyword, Setup, WarSetup};
use crate::ui::Context;
use crate::ui::patch::{Patch, item, paragraphs, patch, sentence, sentence_if, shown, text};

/// Later lines go without numbers, which would take as long to lay out as the text itself.
const NUMBERED_LINES: usize = 2000;
const WIDEST_LINE: usize = 2000;

pub fn view(screen: &CheckScreen, context: &Context) -> Patch {
    let CheckScreen { output, cleared, task } = screen;
    let language = context.language;
    let unshown = output.unshown.lines().count();
    let sample_or_clear = match cleared {
        Some(_) => t!(UndoClear),
        None if output.is_blank() => t!(Example),
        None => t!(Clear),
    };
    item("check")
        .part("[data-action=sample-output]", text(language.say(sample_or_clear)))
        .part(".lines", editor(output, language))
        .part(".remark", shown(unshown > 0).text(language.say(t!(LinesUnshown, n = unshown))))
        .part("[name=task]", patch().value(task.map_or("", Goal::keyword)))
        .part(".result", result(output.report.as_ref(), *task, context))
}

fn editor(output: &PastedOutput, language: Language) -> Patch {
    let lines = output.text.split('\n');
    let count = lines.clone().count();
    let columns = lines.map(str::len).max().unwrap_or(0);
    let numbers: String = (1..=count.min(NUMBERED_LINES)).map(|line| format!("{line}\n")).collect();
    let marker = match output.report.as_ref().and_then(Analysis::line) {
        Some(line) => {
            patch().var("--at", line).attr("data-number", line).flag("aria-current", true)
        }
        None => shown(false),
    };
    let field = patch()
        .attr("placeholder", placeholder(language))
        .flag("readonly", !output.unshown.is_empty())
        .value(&output.text);
    patch()
        .var("--lines", count)
        .var("--columns", columns.min(WIDEST_LINE))
        .part(".gutter", text(numbers))
        .part(".marker", marker)
        .part("textarea", field)
}

/// The shape of the required task's four lines.
fn placeholder(language: Language) -> String {
    let line = |label| language.say(label) + " […]\n";
    let start = WarSetup::USUAL_NAMES.map(|name| line(t!(PrintedAtStart, name = name)));
    let end = WarSetup::USUAL_NAMES.map(|name| line(t!(PrintedAtEnd, name = name)));
    format!("{}\n{}", start.concat(), end.concat())
}

/// The link to the game that the verdict is about, at the turn that it speaks of.
fn watch_link(verdict: &Conclusion, context: &Context) -> Option<Patch> {
    let (deal, turn) = match verdict {
        Conclusion::Correct(checked) => (&checked.deal, checked.last.turns),
        Conclusion::Wrong(fault) => {
            (&fault.deal, fault.tie_turn.unwrap_or(fault.expected().unwrap_or(&fault.before).turns))
        }
        Conclusion::Unreadable(_) => return None,
    };
    let link = context.watch_link(WarSetup::new(0).with_hands(deal.clone()).link(), turn);
    Some(link.text(context.language.say(t!(WatchOnTable))))
}

fn result(report: Option<&Analysis>, task: Option<Goal>, context: &Context) -> Patch {
    let language = context.language;
    let verdict = report.map(|report| &report.verdict);
    let OutputSummary { status, title, details, remark } = OutputSummary::of(report, task);
    let lacks_tie = matches!(verdict, Some(Conclusion::Correct(checked)) if !checked.last.had_tie);
    let hooks = match verdict {
        Some(Conclusion::Correct(checked)) => {
            patch().attr("data-verdict", "correct").flag("data-unfinished", checked.is_unfinished)
        }
        Some(Conclusion::Wrong(fault)) => patch()
            .attr("data-verdict", "wrong")
            .attr("data-line", fault.line)
            .attr_if("data-mistake", fault.mistakes.first().filter(|_| fault.mistakes.len() == 1)),
        Some(Conclusion::Unreadable(_)) => patch().attr("data-verdict", "unreadable"),
        None => patch(),
    };
    let exhibits = verdict.map(|verdict| evidence::of(verdict, language)).unwrap_or_default();
    let tied_hands = if lacks_tie { HANDS_WITH_TIE } else { "" };
    let watch = verdict.and_then(|verdict| watch_link(verdict, context)).unwrap_or(shown(false));
    hooks
        .attr_if("data-untested", lacks_tie.then_some("tie"))
        .part(".status", sentence(language, status))
        .part("h2", text(language.say(title)))
        .part(".details", paragraphs(language, details))
        .part(".offer", shown(lacks_tie).part("pre", text(tied_hands)))
        .part(".evidence", shown(!exhibits.is_empty()).list(exhibits))
        .part(".footer p", sentence_if(language, remark))
        .part(".watch", watch)
}
