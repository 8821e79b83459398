use itertools::Itertools;

use super::*;
use crate::games::Game;
use crate::games::war::{Hands, Rules, War};
use crate::listings::testing::programs;
use crate::tasks::tests::Class;

fn class(name: &str) -> Class {
    let samples = gallery(&programs(), Language::default());
    Class::of(&samples.iter().find(|sample| sample.name.ends_with(name)).unwrap().text)
}

fn hands(literals: [&str; 2]) -> Hands {
    literals.map(|literal| serde_json::from_str(literal).unwrap())
}

#[test]
fn every_sample_passes_its_check_in_every_language_and_is_in_the_page() {
    let page = std::fs::read_to_string("index.html").unwrap();
    let mut titles = Vec::new();
    for language in Language::all() {
        for sample in gallery(&programs(), language) {
            assert_eq!(Class::of(&sample.text).task.exercise().unwrap().title, sample.title);
            assert!(page.contains(&format!("{}.exercise", sample.name)));
            titles.push(sample.title);
        }
    }
    assert!(titles.len() == 24 && titles.iter().all_unique());
}

#[test]
fn a_turn_with_wars_is_the_engines() {
    for case in &class("war-turn").task.exercise().unwrap().cases {
        let [peter, pavel] = hands([&case.inputs[0].1, &case.inputs[1].1]);
        let mut war = War::from_hands([&peter, &pavel], Rules::ORDINARY, 0).unwrap();
        war.step();
        let [peter, pavel] = war.values();
        assert_eq!(case.expected[0].1, format!("({peter:?}, {pavel:?})"), "{}", case.text);
    }
}

#[test]
fn a_round_with_ties_kept_is_the_engines_turns_with_the_tied_cards_given_back() {
    for case in &class("ties-kept").task.exercise().unwrap().cases {
        let [peter, pavel] = hands([&case.inputs[0].1, &case.inputs[1].1]);
        let mut expected = Hands::default();
        for (first, second) in peter.into_iter().zip(pavel) {
            let mut war = War::from_hands([&[first], &[second]], Rules::CLASSROOM, 0).unwrap();
            war.step();
            let won = if war.values().concat().is_empty() {
                [vec![first], vec![second]]
            } else {
                war.values()
            };
            expected.iter_mut().zip(won).for_each(|(hand, cards)| hand.extend(cards));
        }
        assert_eq!(hands([&case.expected[0].1, &case.expected[1].1]), expected, "{}", case.text);
    }
}
