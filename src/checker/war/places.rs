//! Follows, from deal to deal, the places in a program that have held the wanted hands every time.

use super::outcome::{HeldList, Outcome};
use super::printed::Printed;
use super::verdict::Found;
use crate::checker::mistakes::{Goal, Hands};
use crate::checker::output::reading::USUAL_NAMES;

/// How a place may hold a hand.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Plain,
    /// Each two cards are a list of their own.
    Nested,
    /// The top card may have been taken for a turn that was never finished.
    MidTurn,
}

/// A pair of lists is right just if each is right for its seat, so the seats are followed apart.
#[derive(Default)]
pub struct Places {
    deals: usize,
    /// The number of deals in a row, from the first, whose hands were printed last.
    printed_streak: usize,
    lists: [Vec<ListPlace>; 2],
}

struct ListPlace {
    scope: String,
    name: String,
    is_named_for_seat: bool,
    streak: usize,
}

impl Places {
    /// Takes the next deal, and says whether any place has still held the hands on all of them.
    pub fn check(
        &mut self,
        outcome: &Outcome,
        printed: &Printed,
        task: Goal,
        hands: &Hands,
        form: Form,
    ) -> bool {
        if self.deals == 0 {
            self.lists = [0, 1].map(|seat| places_for(seat, outcome));
        }
        let before = self.deals;
        self.deals += 1;
        if self.printed_streak == before && printed.ends_with(hands, form, task).is_some() {
            self.printed_streak += 1;
        }
        for (places, hand) in self.lists.iter_mut().zip(hands) {
            for place in places.iter_mut().filter(|place| place.streak == before) {
                let holds = place.find(outcome).is_some_and(|list| holds(&list.items, hand, form));
                place.streak += usize::from(holds);
            }
        }
        self.printed_streak == self.deals
            || self.best_lists().is_some_and(|pair| streak_of(pair) == self.deals)
    }

    /// What this outcome has in the place that stayed right longest.
    pub fn found(&self, outcome: &Outcome, printed: &Printed) -> Option<Found> {
        let pair = self.best_lists();
        let in_lists = pair.and_then(|[first, second]| {
            let lists = [first.find(outcome)?, second.find(outcome)?];
            Some(Found {
                hands: lists.map(|list| list.items.clone()),
                names: Some(lists.map(|list| list.name.clone())),
            })
        });
        if pair.is_some_and(|pair| streak_of(pair) > self.printed_streak) {
            in_lists.or_else(|| printed.last_hands())
        } else {
            printed.last_hands().or(in_lists)
        }
    }

    /// Of lists that were right equally long, one with the player's name is likelier to be meant,
    /// and then the one that was made last.
    fn best_lists(&self) -> Option<[&ListPlace; 2]> {
        let best = |seat: usize, taken: Option<&ListPlace>| {
            let is_free = |place: &&ListPlace| {
                taken.is_none_or(|taken| taken.name != place.name || taken.scope != place.scope)
            };
            let places = self.lists[seat].iter().filter(is_free);
            places
                .max_by_key(|place| (place.streak, place.is_named_for_seat, place.scope.is_empty()))
        };
        let pair_from = |seat: usize| {
            let one = best(seat, None)?;
            let other = best(1 - seat, Some(one))?;
            Some(if seat == 0 { [one, other] } else { [other, one] })
        };
        [0, 1].into_iter().filter_map(pair_from).max_by_key(|&pair| streak_of(pair))
    }
}

impl ListPlace {
    fn find<'a>(&self, outcome: &'a Outcome) -> Option<&'a HeldList> {
        outcome.lists.iter().find(|list| list.name == self.name && list.scope == self.scope)
    }
}

fn streak_of([first, second]: [&ListPlace; 2]) -> usize {
    first.streak.min(second.streak)
}

/// A list that is named for one player never counts for the other.
fn places_for(seat: usize, outcome: &Outcome) -> Vec<ListPlace> {
    let place = |list: &HeldList| {
        let name = list.name.to_ascii_lowercase();
        // Slovenian has `petrove` and `pavlove`.
        let stems = [[USUAL_NAMES[0], "petr"], [USUAL_NAMES[1], "pavl"]];
        let is_named = stems.map(|stems| stems.iter().any(|stem| name.contains(stem)));
        (is_named[seat] || !is_named[1 - seat]).then(|| ListPlace {
            scope: list.scope.clone(),
            name: list.name.clone(),
            is_named_for_seat: is_named[seat],
            streak: 0,
        })
    };
    outcome.lists.iter().filter_map(place).collect()
}

fn holds(items: &[String], hand: &[u8], form: Form) -> bool {
    let are = |cards: &[u8]| {
        items.len() == cards.len()
            && items.iter().zip(cards).all(|(item, card)| item.parse() == Ok(*card))
    };
    match form {
        Form::Plain => are(hand),
        Form::MidTurn => are(hand) || hand.get(1..).is_some_and(are),
        Form::Nested => {
            let is_pair = |(item, pair): (&String, &[u8])| {
                item.trim_matches(['[', ']', '(', ')']) == format!("{}, {}", pair[0], pair[1])
            };
            2 * items.len() == hand.len() && items.iter().zip(hand.chunks(2)).all(is_pair)
        }
    }
}
