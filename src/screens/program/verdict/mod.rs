//! The verdict of a test: in words, and as the deal that goes wrong.

pub mod checks;
pub mod summary;

use self::summary::Summary;
use super::task::ProgramTask;
use crate::checker::mistakes::Hands;
use crate::checker::war::{Case, Verdict, deal_count};
use crate::i18n::{Language, Phrase, t};
use crate::listings::literal;
use crate::python::Failure;
use crate::setup::{Keyword, WarSetup, hands_text};
use crate::ui::patch::{Patch, item, list, paragraphs, patch, sentence, shown, text};
use crate::ui::{Assets, Context};

pub const ASSETS: Assets = Assets {
    markup: &[include_str!("verdict.html")],
    styles: &[include_str!("verdict.css"), include_str!("checks.css")],
};

/// A program that multiplies its cards can end with thousands.
const MAX_SHOWN_CARDS: usize = 60;

pub fn view(verdict: &Verdict, task: ProgramTask, source: &str, context: &Context) -> Patch {
    let language = context.language;
    let Summary { status, title, details } = Summary::of(verdict, task, source);
    let case = verdict.case();
    let has_played_all = matches!(verdict, Verdict::Correct { .. } | Verdict::Unprinted(_));
    let can_be_stepped = match verdict {
        Verdict::Broken(Failure::Error(error)) => !error.is_syntax,
        Verdict::Classes(_) => false,
        _ => case.is_none(),
    };
    let shown_in_detail = match verdict {
        Verdict::Classes(report) => Some(checks::view(report, source, language)),
        _ => case.map(|case| evidence(case, has_played_all, language)),
    };
    item("verdict")
        .attr("data-result", verdict.kind().keyword())
        .attr_if("data-mistake", verdict.mistake())
        .attr_if("data-line", verdict.line())
        .attr_if("data-deals", has_played_all.then(deal_count))
        .attr_if("data-hands", case.map(|case| hands_text(&case.deal)))
        .part(".status", sentence(language, status))
        .part("h2", text(language.say(title)))
        .part(".details", paragraphs(language, details))
        .part(".case-slot", list(shown_in_detail))
        .part(".offers", list(can_be_stepped.then(|| item("step-through"))))
}

fn evidence(case: &Case, is_unprinted: bool, language: Language) -> Patch {
    let texts =
        |hands: &Hands| hands.each_ref().map(|hand| hand.iter().map(u8::to_string).collect());
    let expected = texts(&case.expected);
    let mut columns = vec![
        column(t!(CaseDealt), &texts(&case.deal), None, language),
        column(t!(CaseExpected), &expected, None, language),
    ];
    if let Some(found) = case.found.as_ref().filter(|_| case.failure.is_none()) {
        let heading = match &found.names {
            Some([first, second]) => t!(CaseFoundIn, first = first, second = second),
            None => t!(CaseFoundPrinted),
        };
        columns.push(column(heading, &found.hands, Some(&expected), language));
    }
    let [first, second] = case.deal.each_ref().map(|hand| literal::list(hand));
    let words = if is_unprinted {
        t!(SmallestUnprintedDeal, first = first, second = second)
    } else {
        t!(SmallestWrongDeal, first = first, second = second)
    };
    let found = case.found.iter().flat_map(|found| &found.hands).map(Vec::len);
    let longest = found.chain(case.deal.iter().chain(&case.expected).map(Vec::len)).max();
    item("case")
        .var("--longest", longest.unwrap_or(0))
        .part(".columns", list(columns))
        .part(".sentence", sentence(language, words))
}

fn column(
    heading: Phrase,
    hands: &[Vec<String>; 2],
    expected: Option<&[Vec<String>; 2]>,
    language: Language,
) -> Patch {
    let rows = (0..2).map(|seat| {
        let hand = &hands[seat];
        let cards = hand.iter().take(MAX_SHOWN_CARDS).map(|card| {
            item("number-card")
                .attr("aria-label", card)
                .attr("data-digits", card.chars().count())
                .flag("data-odd", card.parse::<u8>().is_err())
                .part("b", text(card.as_str()))
        });
        let unshown = hand.len().saturating_sub(MAX_SHOWN_CARDS);
        let rest = if hand.is_empty() { t!(EmptyList) } else { t!(MoreItems, n = unshown) };
        let is_wrong = expected.is_some_and(|expected| expected[seat] != *hand);
        item("case-hand")
            .flag("data-differs", is_wrong)
            .part("strong", text(WarSetup::USUAL_NAMES[seat]))
            .part(".cards", list(cards))
            .part(".rest", shown(hand.is_empty() || unshown > 0).text(language.say(rest)))
            .part(".cross", shown(is_wrong))
    });
    item("case-column").part("h3", sentence(language, heading)).part(".hands", patch().list(rows))
}
