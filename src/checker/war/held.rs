//! Looks for a result in the lists that a program holds, which tells `unprinted` from `wrong`.

use super::finding::{Found, FoundIn};
use super::printed::seat_in_name;
use super::run::{HeldList, Item, ItemHands};

/// Whether any two different lists hold these hands.
pub fn holds(lists: &[HeldList], hands: &ItemHands) -> bool {
    holds_by(lists, |seat, items| items == hands[seat])
}

pub fn holds_by(lists: &[HeldList], fits: impl Fn(usize, &[Item]) -> bool) -> bool {
    let fits = &fits;
    let of_seat =
        |seat| lists.iter().filter(move |list| may_be(seat, list) && fits(seat, &list.items));
    of_seat(0).any(|first| of_seat(1).any(|second| are_two(first, second)))
}

/// A list that is named for one player never counts for the other.
fn may_be(seat: usize, list: &HeldList) -> bool {
    seat_in_name(&list.name).is_none_or(|named| named == seat)
}

pub fn are_two(one: &HeldList, other: &HeldList) -> bool {
    !std::ptr::eq(one, other) && (one.identity.is_none() || one.identity != other.identity)
}

/// Follows, from deal to deal, the variables that have held the right hand every time.
#[derive(Default)]
pub struct Places {
    deals: usize,
    /// A pair of lists is right just if each is right for its seat, so the seats are followed apart.
    of_seats: [Vec<Place>; 2],
    /// On some deal, only one list under two names could be taken for the hands.
    has_failed: bool,
}

struct Place {
    scope: String,
    name: String,
    /// The number of deals in a row, from the first, on which it was right.
    streak: usize,
}

impl Places {
    pub fn add(&mut self, lists: &[HeldList], hands: &ItemHands) {
        for (seat, places) in self.of_seats.iter_mut().enumerate() {
            if self.deals == 0 {
                let own = lists.iter().filter(|list| may_be(seat, list));
                places.extend(own.map(|list| Place {
                    scope: list.scope.clone(),
                    name: list.name.clone(),
                    streak: 0,
                }));
            }
            for place in places.iter_mut().filter(|place| place.streak == self.deals) {
                place.streak +=
                    usize::from(place.find(lists).is_some_and(|list| list.items == hands[seat]));
            }
        }
        self.deals += 1;
        let is_right = self.pairs(lists).any(|pair| streak_of(pair) == self.deals);
        self.has_failed |= !is_right;
    }

    /// Whether the same two variables have held the result of every deal.
    pub fn are_right(&self) -> bool {
        self.deals > 0 && !self.has_failed
    }

    /// Whether a variable that has always held a player's hand has that player's name.
    pub fn are_named(&self, lists: &[HeldList]) -> bool {
        let mut right = self.pairs(lists).filter(|pair| streak_of(*pair) == self.deals).flatten();
        right.any(|(place, _)| seat_in_name(&place.name).is_some())
    }

    /// What is in the two variables that stayed right longest. Of equals, those with the players'
    /// names are likelier to be meant, and then those that were made last.
    pub fn found(&self, lists: &[HeldList]) -> Option<Found> {
        let likelihood = |pair: &[(&Place, &HeldList); 2]| {
            let count =
                |is_so: fn(&Place) -> bool| pair.iter().filter(|(place, _)| is_so(place)).count();
            let streaks = pair[0].0.streak + pair[1].0.streak;
            let named = count(|place| seat_in_name(&place.name).is_some());
            (streak_of(*pair), named, streaks, count(|place| place.scope.is_empty()))
        };
        let lists = self.pairs(lists).max_by_key(likelihood)?.map(|(_, list)| list);
        Some(Found {
            hands: lists.map(|list| list.items.clone()),
            source: FoundIn::Variables(lists.map(|list| list.name.clone())),
        })
    }

    fn pairs<'a>(
        &'a self,
        lists: &'a [HeldList],
    ) -> impl Iterator<Item = [(&'a Place, &'a HeldList); 2]> {
        let [firsts, seconds] = self.of_seats.each_ref().map(|places| {
            places.iter().filter_map(|place| Some((place, place.find(lists)?))).collect::<Vec<_>>()
        });
        itertools::iproduct!(firsts, seconds)
            .map(<[_; 2]>::from)
            .filter(|[first, second]| are_two(first.1, second.1))
    }
}

impl Place {
    fn find<'a>(&self, lists: &'a [HeldList]) -> Option<&'a HeldList> {
        lists.iter().find(|list| list.name == self.name && list.scope == self.scope)
    }
}

fn streak_of([(first, _), (second, _)]: [(&Place, &HeldList); 2]) -> usize {
    first.streak.min(second.streak)
}
