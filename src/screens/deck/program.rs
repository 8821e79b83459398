//! The classes as Python: beside the cards with the latest call's lines lit, and as a whole program.

use super::call::{DeckCall, PileMethod};
use super::objects::CallResult;
use super::session::Session;
use crate::cards::Pile;
use crate::i18n::{Phrase, t};
use crate::listings::{CLASS_NAMES, Listing, classes};
use crate::setup::{MAX_LINK_BYTES, Query, program_link};
use crate::ui::Context;

/// For the language, the theme and the other options that the page adds to a link.
const OPTIONS_BYTES: usize = 200;

fn classes_listing(context: &Context) -> Listing {
    let mut listing = Listing::new("cards", &context.programs);
    classes::fill_in_words(&mut listing, context.language);
    listing
}

/// Opens the program screen at the prompt that follows the script.
pub fn link(session: &Session, context: &Context) -> Result<Query, Phrase> {
    let link = program_link(&script(session, context))
        .with("task", "none")
        .with("seed", session.seed)
        .with("step", "end")
        .with("prompt", "");
    let fits = link.to_string().len() + OPTIONS_BYTES <= MAX_LINK_BYTES;
    if fits { Ok(link) } else { Err(t!(TranscriptTooLong)) }
}

/// The classes and the calls. A script prints no value by itself, and would end at an error.
pub fn script(session: &Session, context: &Context) -> String {
    let mut listing = classes_listing(context);
    listing.translate(&CLASS_NAMES, context.language);
    let mut script = listing.text() + "\n\n";
    for entry in &session.entries {
        for typed in entry.lines.lines().filter_map(|line| line.strip_prefix(">>> ")) {
            script += &match entry.result {
                CallResult::Truth(_) | CallResult::Pairs(_) => format!("print({typed})\n"),
                CallResult::Popped(None) => format!(
                    "try:\n    {typed}\nexcept IndexError as error:\n    print(\"IndexError:\", error)\n"
                ),
                _ if typed.starts_with("str(") => format!("print({typed})\n"),
                _ => format!("{typed}\n"),
            };
        }
    }
    script
}

pub fn listing(session: &Session, context: &Context) -> Listing {
    let mut listing = classes_listing(context);
    let member = session.latest().member;
    let not_run = lines_not_run(session);
    listing.focus_block(&member.marker(), &not_run);
    if session.calls_parent() {
        listing.focus_block("Deck.__str__", &not_run);
    }
    if !session.excerpt.is_empty() {
        let mut markers: Vec<_> = session.excerpt.iter().map(|member| member.marker()).collect();
        // `__lt__` cannot be understood without its helper.
        if markers.iter().any(|marker| marker == "Card.__lt__") {
            markers.push("Card.height".into());
        }
        listing.fold_all_but(&markers);
    }
    for (variable, value) in session.moment().variables {
        listing.show(variable, value);
    }
    listing.translate(&CLASS_NAMES, context.language);
    listing
}

/// The markers of the branches that the latest call has not taken, or not yet.
fn lines_not_run(session: &Session) -> Vec<&'static str> {
    let latest = session.latest();
    let Some(call) = &latest.call else { return Vec::new() };
    let pile = session.objects.receiver(call).and_then(|pile| session.before.piles.get(pile));
    let cards = pile.map_or(0, |object| object.pile.cards().len());
    let has_run = match (call, &latest.result) {
        (DeckCall::Compare(first, second), _) => {
            vec![("by-suit", first.suit != second.suit), ("by-rank", first.suit == second.suit)]
        }
        (DeckCall::Remove(..), &CallResult::Truth(found)) => {
            vec![("found", found), ("not-found", !found)]
        }
        (DeckCall::On(_, PileMethod::Print), _) => vec![
            ("print-empty-hand", cards == 0),
            ("print-hand", cards > 0),
            ("each-card", cards > 0),
            ("later-card", cards > 1),
        ],
        (_, CallResult::Swaps(_)) => vec![("each-card", session.moves_shown() > 0)],
        (_, CallResult::Pairs(pairs)) => {
            vec![("each-card", cards > 0), ("pair", !pairs.is_empty())]
        }
        (DeckCall::Deal { count, .. }, _) => vec![
            ("each-card", session.moves_shown() > 0),
            ("ran-out", *count > cards && session.follow.is_none()),
        ],
        _ => Vec::new(),
    };
    has_run.into_iter().filter(|(_, has_run)| !has_run).map(|(marker, _)| marker).collect()
}
