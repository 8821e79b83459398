//! The lab against the stepping engine, and against known and published results.

use crate::games::old_maid::{KING_OF_SPADES, OldMaid};
use crate::games::war::{Down, Pack, Pickup, Rules, Tie, War};
use crate::games::{Game, Outcome};
use crate::simulation::simulator::Simulator;
use crate::simulation::statistics::Lengths;
use crate::simulation::{
    Experiment, ExperimentError, Record, RecordedDeal, Scope, Subject, Tally, census,
};
use crate::testing::{all_rules, seeded, war};
use proptest::prelude::*;

const STACK: Rules =
    Rules { tie: Tie::War, down: Down::Zero, pickup: Pickup::Stack, ..Rules::CLASSROOM };
const FIRST: Rules = Rules { pickup: Pickup::First, ..Rules::CLASSROOM };

fn pack(text: &str) -> Pack {
    text.parse().unwrap()
}

fn run(subject: Subject, scope: Scope) -> Tally {
    let experiment = Experiment::new(subject, scope).unwrap();
    let tally = experiment.play_all();
    assert_eq!(tally.games(), experiment.games());
    tally
}

fn census(deck: &str, rules: Rules) -> Tally {
    run(Subject::War(pack(deck), rules), Scope::Census)
}

fn counts(tally: &Tally) -> [u32; 5] {
    [tally.by_seat[0], tally.by_seat[1], tally.draws, tally.endless, tally.unfinished]
}

fn turns(tally: &Tally) -> u64 {
    (0..).zip(&tally.lengths).map(|(turns, &games)| turns * u64::from(games)).sum()
}

/// How the stepping engine ends a deal, and after how many steps.
fn on_the_table(subject: Subject, deal: &RecordedDeal) -> (Outcome, u32) {
    fn end(mut game: impl Game) -> (Outcome, u32) {
        (game.play_to_end(), game.steps())
    }
    match (subject, deal) {
        (Subject::War(_, rules), RecordedDeal::Cards(cards)) => {
            let (first, second) = cards.split_at(cards.len() / 2);
            end(war(first, second, rules))
        }
        (Subject::War(pack, rules), RecordedDeal::Seed(seed)) => end(War::deal(pack, rules, *seed)),
        (Subject::OldMaid { players, maid }, RecordedDeal::Seed(seed)) => {
            end(OldMaid::deal(players, maid, *seed).unwrap())
        }
        (Subject::OldMaid { .. }, RecordedDeal::Cards(_)) => panic!("Old Maid needs a seed"),
    }
}

/// Plays one game of a sample in the lab and on the table, and gives its outcome.
fn compare_game(subject: Subject, simulator: &mut Simulator, number: u32) -> Outcome {
    let (mut tally, mut expected) = (Tally::default(), Tally::default());
    simulator.play(number..number + 1, &mut tally);
    let records = [Record::Longest, Record::Endless, Record::Unfinished];
    let deal = records.into_iter().find_map(|record| tally.record(record)).unwrap();
    let (outcome, steps) = on_the_table(subject, deal);
    expected.add(outcome, steps, 1, RecordedDeal::Seed(0));
    assert_eq!(
        (counts(&tally), &tally.lengths),
        (counts(&expected), &expected.lengths),
        "{subject:?} {deal:?}"
    );
    outcome
}

fn sampler(subject: Subject, seed: u64) -> Simulator {
    Simulator::new(Experiment::new(subject, Scope::Sample { games: 1000, seed }).unwrap())
}

fn distinct_orders(mut cards: Vec<u8>) -> Vec<Vec<u8>> {
    cards.sort_unstable();
    let firsts = (0..cards.len()).filter(|&place| place == 0 || cards[place] != cards[place - 1]);
    let starting_with = |place: usize| {
        let mut rest = cards.clone();
        let first = rest.remove(place);
        distinct_orders(rest).into_iter().map(move |rest| [&[first], &rest[..]].concat())
    };
    if cards.is_empty() { vec![Vec::new()] } else { firsts.flat_map(starting_with).collect() }
}

fn compare_censuses(decks: &[&str]) {
    for deck in decks {
        let deals = distinct_orders(pack(deck).values());
        for rules in all_rules().into_iter().filter(|rules| !rules.has_chance()) {
            let (subject, mut expected) = (Subject::War(pack(deck), rules), Tally::default());
            for deal in &deals {
                let (outcome, steps) = on_the_table(subject, &RecordedDeal::Cards(deal.clone()));
                expected.add(outcome, steps, 1, RecordedDeal::Cards(deal));
            }
            let tally = census(deck, rules);
            assert_eq!(
                (counts(&tally), tally.lengths),
                (counts(&expected), expected.lengths),
                "{deck} {rules:?}"
            );
        }
    }
}

#[test]
fn a_census_agrees_with_the_engine_under_every_rule_set() {
    compare_censuses(&["2x1", "3x1", "1x5", "1x208", "5x1", "3x2", "2x4", "3x3"]);
}

#[test]
#[ignore = "slow"]
fn larger_censuses_agree_with_the_engine_under_every_rule_set() {
    compare_censuses(&["4x1", "6x1", "7x1", "2x2", "4x2", "2x3", "2x5", "2x6", "2x7"]);
}

#[test]
fn the_classroom_game_always_ends() {
    let tally = census("6x2", Rules::CLASSROOM);
    assert_eq!(counts(&tally), [3_089_959, 3_089_959, 1_304_482, 0, 0]);
    let lengths = Lengths::of(&tally.lengths).unwrap();
    assert_eq!((turns(&tally), lengths.median, lengths.longest), (115_465_692, 14, 70));
}

#[test]
#[ignore = "slow"]
fn with_one_more_rank_it_need_not() {
    let tally = census("7x2", Rules::CLASSROOM);
    assert_eq!(counts(&tally), [293_029_289, 293_029_289, 94_843_770, 178_052, 0]);
    assert_eq!((turns(&tally), tally.lengths.len() - 1), (14_006_122_984, 145));
}

#[test]
#[ignore = "slow"]
fn with_the_first_players_card_first_it_mostly_does_not() {
    let tally = census("6x2", FIRST);
    assert_eq!(counts(&tally), [790_474, 792_385, 720, 5_900_821, 0]);
    assert_eq!((turns(&tally), tally.lengths.len() - 1), (15_885_826, 30));
}

/// Delahaye and Mathieu, `cristal-smac/bataille`.
#[test]
fn published_censuses() {
    assert_eq!(census("5x1", STACK).endless, 30);
    let tally = census("8x1", STACK);
    let lengths = Lengths::of(&tally.lengths).unwrap();
    assert_eq!((tally.endless, (lengths.mean * 100.0).round(), lengths.longest), (0, 1053.0, 26));
}

#[test]
fn a_census_knows_its_size_and_its_limits() {
    let sizes = ["1x208", "7x2", "20x1", "standard"].map(|deck| census::deals(pack(deck)));
    assert_eq!(sizes, [Some(1), Some(681_080_400), Some(2_432_902_008_176_640_000), None]);
    assert_eq!(["7x2", "standard", "208x1"].map(|deck| census::digits(pack(deck))), [9, 50, 394]);
    let error = |deck, rules| Experiment::new(Subject::War(pack(deck), rules), Scope::Census).err();
    assert_eq!(error("13x1", STACK), Some(ExperimentError::TooLarge));
    assert_eq!(
        error("3x1", Rules { pickup: Pickup::Shuffle, ..STACK }),
        Some(ExperimentError::HasChance)
    );
}

#[test]
fn games_around_the_turn_limit_end_as_on_the_table() {
    let subject = Subject::War(pack("69x3"), Rules { pickup: Pickup::Loser, ..Rules::ORDINARY });
    let mut simulator = sampler(subject, 1);
    let outcomes =
        [4, 5, 6, 7].map(|number| compare_game(subject, &mut simulator, number).to_string());
    assert_eq!(outcomes, ["endless", "unfinished", "unfinished", "endless"]);
}

#[test]
fn a_seed_keeps_its_figures_in_every_release() {
    let sample = |subject| run(subject, Scope::Sample { games: 1000, seed: 42 });
    assert_eq!(
        counts(&sample(Subject::War(Pack::CLASSROOM, Rules::CLASSROOM))),
        [447, 399, 154, 0, 0]
    );
    let old_maid = sample(Subject::OldMaid { players: 3, maid: KING_OF_SPADES });
    assert_eq!(old_maid.by_seat[..3], [404, 232, 364]);
}

#[test]
fn a_sample_with_chance_plays_the_seeds_of_the_table() {
    let shuffled = Rules { pickup: Pickup::Shuffle, ..Rules::ORDINARY };
    let old_maid = Subject::OldMaid { players: 4, maid: KING_OF_SPADES };
    // The seeds of the last sample wrap round to 0, and those of the one before pass 2^32.
    let wrapping = 15_817_289_833_210_771;
    assert_eq!(super::sample::seed(wrapping, 512), 0);
    for subject in [Subject::War(Pack::CLASSROOM, shuffled), old_maid] {
        for (seed, units) in [(0, 3..50), (4, 294_967_270..294_967_320), (wrapping, 490..540)] {
            let mut expected = Tally::default();
            for number in units.clone() {
                let seed = super::sample::seed(seed, number);
                let (outcome, steps) = on_the_table(subject, &RecordedDeal::Seed(seed));
                expected.add(outcome, steps, 1, RecordedDeal::Seed(seed));
            }
            let mut tally = Tally::default();
            sampler(subject, seed).play(units, &mut tally);
            assert_eq!(tally, expected);
        }
    }
}

fn subjects() -> impl Strategy<Value = Subject> {
    let packs = (1..14u8, 2..7u8).prop_map(|(ranks, copies)| Pack::new(ranks, copies).unwrap());
    prop_oneof![
        8 => (packs, prop::sample::select(all_rules())).prop_map(|(pack, rules)| Subject::War(pack, rules)),
        1 => (2..=8usize).prop_map(|players| Subject::OldMaid { players, maid: KING_OF_SPADES }),
    ]
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn sampled_games_end_as_on_the_table(subject in subjects(), seed: u64) {
        let mut simulator = sampler(subject, seed);
        (0..20).for_each(|number| _ = compare_game(subject, &mut simulator, number));
    }

    #[test]
    fn portions_in_any_order_add_up_to_the_same(subject in subjects(), seed: u64, portion in 1..20u32) {
        let whole = run(subject, Scope::Sample { games: 40, seed });
        let (mut simulator, mut sum) = (sampler(subject, seed), Tally::default());
        for start in (0..40).step_by(portion as usize).rev() {
            let mut part = Tally::default();
            simulator.play(start..40.min(start + portion), &mut part);
            sum.merge(&part);
        }
        prop_assert_eq!(&sum, &whole);
        if let Some(lengths) = Lengths::of(&whole.lengths) {
            let steps = |record| on_the_table(subject, whole.record(record).unwrap()).1;
            prop_assert_eq!([Record::Shortest, Record::Longest].map(steps), [lengths.shortest, lengths.longest]);
        }
    }
}
