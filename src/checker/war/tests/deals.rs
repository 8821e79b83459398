use itertools::Itertools;

use crate::checker::mistakes::{Goal, Hands};
use crate::checker::war::deals::{DEAL_COUNT, deals, right_result};

#[test]
fn the_deals_are_different_and_sorted_by_size() {
    assert_eq!(deals().iter().unique().count(), DEAL_COUNT);
    assert_eq!(deals().len(), 1000);
    assert!(deals().iter().all(|[first, second]| first.len() == second.len()));
    let sizes = deals().iter().map(|deal| deal[0].len());
    assert_eq!(sizes.clone().dedup().collect_vec(), (1..=26).collect_vec());
    assert_eq!(sizes.filter(|&size| size == 6).count(), 100);
}

#[test]
fn all_small_deals_come_first_in_order() {
    let small = &deals()[..819];
    assert!(small.iter().flatten().flatten().all(|card| (1..=3).contains(card)));
    assert!(small.is_sorted_by_key(|deal| (deal[0].len(), deal.clone())));
    assert_eq!(small[818], [[3, 3, 3], [3, 3, 3]]);
}

#[test]
fn the_exercises_examples_and_cards_of_two_digits_are_dealt() {
    assert!(deals().contains(&[vec![6, 1, 5, 3, 1, 3], vec![2, 6, 5, 2, 4, 4]]));
    assert!(deals().contains(&[vec![2, 4, 2, 5, 5, 6], vec![1, 6, 3, 1, 3, 4]]));
    let is_mixed = |deal: &&Hands| [8, 10].iter().all(|card| deal.concat().contains(card));
    assert!(deals().iter().filter(is_mixed).count() > 50);
}

#[test]
fn no_deal_takes_over_100_turns() {
    for deal in deals() {
        assert!(right_result(Goal::Game, deal).unwrap().turns <= 100, "{deal:?}");
    }
}
