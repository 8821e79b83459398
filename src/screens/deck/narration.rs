//! The latest call in words, and the cards that it has taken off the table.

use super::call::{DeckCall, PileMethod, renaming_cards};
use super::objects::CallResult;
use super::session::Session;
use crate::cards::Card;
use crate::i18n::{Phrase, t};
use crate::listings::literal;

/// What the call has done.
pub fn deed(session: &Session) -> Phrase {
    let printed = |card: &Card| session.objects.printed(*card, session.language);
    let object = &session.objects.piles[session.receiver().unwrap_or(0)];
    let name = &object.variable;
    let Some(call) = &session.latest().call else { return t!(DeckMade) };
    match (call, &session.latest().result) {
        (DeckCall::MakeCard(card), _) => {
            t!(CardMade, made = literal::card(*card), card = printed(card))
        }
        (DeckCall::RenameSuit(suit, _), _) => {
            t!(SuitRenamed, card = printed(&renaming_cards(*suit)[1]))
        }
        (DeckCall::AcesHigh(true), _) => t!(AcesMadeHigh),
        (DeckCall::AcesHigh(false), _) => t!(AcesMadeLow),
        (DeckCall::Compare(first, second), _) => {
            let truth = literal::truth(first.compare(*second, session.objects.aces).is_lt());
            t!(Compared, first = printed(first), second = printed(second), truth = truth)
        }
        (DeckCall::MakeHand { .. }, _) => {
            t!(HandMade, name = name, class = object.class.name(session.language))
        }
        (DeckCall::Remove(_, card), CallResult::Truth(false)) => t!(NotFound, card = printed(card)),
        (DeckCall::Remove(_, card), _) | (_, CallResult::Popped(Some(card))) => {
            t!(PileGives, name = name, card = printed(card))
        }
        (DeckCall::Add(_, card), _) => t!(PileTakes, name = name, card = printed(card)),
        (DeckCall::Deal { .. }, _) => t!(PileDeals, name = name, n = session.moves()),
        (DeckCall::On(_, PileMethod::Print), _) => t!(PilePrinted, name = name),
        (DeckCall::On(_, PileMethod::Shuffle), _) => t!(PileShuffled, name = name),
        (DeckCall::On(_, PileMethod::Sort), _) => t!(PileSorted, name = name),
        (DeckCall::On(_, PileMethod::Match), _) => t!(PileMatches, name = name),
        (DeckCall::On(_, PileMethod::IsEmpty), CallResult::Truth(false)) => {
            t!(PileNotEmpty, name = name)
        }
        (DeckCall::On(_, PileMethod::IsEmpty | PileMethod::Pop), _) => t!(PileEmpty, name = name),
    }
}

/// What else there is to learn from it.
pub fn remark(session: &Session) -> Option<Phrase> {
    Some(match (session.latest().call.as_ref()?, &session.latest().result) {
        (DeckCall::MakeCard(_), _) => t!(FillerExplained),
        (DeckCall::RenameSuit(..), _) => t!(ListIsShared),
        (DeckCall::Compare(..), _) => t!(SuitCountsFirst),
        (_, CallResult::Popped(None)) => t!(NothingToPop),
        (_, CallResult::Pairs(pairs)) => t!(PairsFound, n = pairs.len()),
        _ if session.calls_parent() => t!(CallsParent),
        _ => return None,
    })
}

/// The cards that the call has removed from a pile without adding them to another.
pub fn spotlight(session: &Session) -> Vec<Card> {
    match (&session.latest().call, &session.latest().result) {
        (_, CallResult::Popped(Some(card)))
        | (Some(DeckCall::Remove(_, card)), CallResult::Truth(true)) => vec![*card],
        (_, CallResult::Pairs(pairs)) => pairs.last().into_iter().flatten().copied().collect(),
        _ => Vec::new(),
    }
}
