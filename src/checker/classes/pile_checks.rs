//! The checks of `Deck`, `Hand` and `OldMaidHand`.

use itertools::Itertools;

use super::Check;
use super::card_checks::card;
use super::game::NAMES;
use super::outline::Outline;
use super::program::Run;
use super::results::{ClassMistake, FailedCalls, Row};
use super::scenario::{Expected, Scenario, keeps_cards};
use super::value::{Numbers, Value, numbers};
use crate::cards::{Card, Hand};

/// The first is the simplest pair, and the second shows whether colours count.
const HANDS_TO_MATCH: [&str; 7] = [
    "5C 5S",
    "5C 5D",
    "AC AS 2C 2S 3C 3S",
    "9D 4C 9H",
    "7C 7D 7H 7S",
    "",
    "KH 2C QS 8D 2S 10H KD 3C 8H QC JD 10D 6S",
];

/// Writes the calls of the checks in one program's names.
pub struct Calls<'a> {
    pub outline: &'a Outline,
    /// What the 52 cards print as, once that check has passed.
    pub card_texts: &'a [String],
    /// The lesson's hand prints with the help of `isEmpty`, whose mistake must not show there again.
    pub knows_empty: bool,
}

fn cards(codes: &str) -> Vec<Card> {
    codes.split_whitespace().map(card).collect()
}

impl Calls<'_> {
    /// A scenario that starts by making a pile, and that pile's variable.
    fn with_pile(&self, class: &str) -> (Scenario, String) {
        let variable = self.outline.variable(if class == "Deck" { "deck" } else { "hand" });
        (Scenario::new().run(self.make(&variable, class, "frank")), variable)
    }

    fn make(&self, variable: &str, class: &str, name: &str) -> String {
        let argument = if class == "Deck" { String::new() } else { format!("\"{name}\"") };
        format!("{variable} = {}({argument})", self.outline.class(class))
    }

    fn set_cards(&self, pile: &str, class: &str, cards: &[Card]) -> String {
        self.outline.set_cards(pile, class, &self.outline.card_list(cards))
    }

    /// Two new piles must not share their cards.
    fn new_piles(&self, class: &str, size: usize) -> (Scenario, String) {
        let (scenario, pile) = self.with_pile(class);
        let other = self.outline.variable("other");
        let [own, others] = [&pile, &other].map(|name| self.outline.cards(name, class));
        let scenario = scenario
            .expect(format!("{}({own})", self.outline.builtin("len")), Expected::number(size))
            .run(self.make(&other, class, "ana"))
            .expect(format!("{own} is {others}"), Expected::Truth(false));
        (scenario, pile)
    }

    /// Without texts for the cards, a pile's own would only repeat that mistake.
    fn printing(&self, class: &str) -> Option<Scenario> {
        self.outline.written(class, "__str__").filter(|_| !self.card_texts.is_empty())?;
        let (mut scenario, pile) = self.with_pile(class);
        let mut held = Card::all().zip(self.card_texts).collect_vec();
        if class != "Deck" {
            held = held.into_iter().step_by(9).collect();
            let cards = held.iter().map(|(card, _)| *card).collect_vec();
            scenario = scenario.run(self.set_cards(&pile, class, &cards));
        }
        let texts = held.iter().map(|(_, text)| text.to_string()).collect();
        Some(scenario.expect(
            format!("{}({pile})", self.outline.builtin("str")),
            Expected::TextWithCards(texts),
        ))
    }

    pub fn deck(&self) -> Vec<Scenario> {
        let (scenario, deck) = self.new_piles("Deck", 52);
        let full =
            scenario.expect(self.outline.cards(&deck, "Deck"), Expected::in_any_order(Card::all()));
        [full].into_iter().chain(self.printing("Deck")).collect()
    }

    pub fn shuffle(&self) -> Vec<Scenario> {
        let outline = self.outline;
        let (whole, deck) = self.with_pile("Deck");
        let (shuffle, held) =
            (outline.call(&deck, "Deck", "shuffle", ""), outline.cards(&deck, "Deck"));
        let (three, variable) = (cards("AC 2C 3C"), outline.variable("three"));
        let counted = (self.with_pile("Deck").0)
            .run(format!("{variable} = {}", outline.card_list(&three)))
            .run(outline.set_cards(&deck, "Deck", &format!("{variable}[:]")))
            .run(shuffle.clone())
            .expect(held.clone(), Expected::EvenOrders(three.into_iter().map(numbers).collect()));
        vec![whole.run(shuffle).expect(held, Expected::in_any_order(Card::all())), counted]
    }

    pub fn remove_card(&self) -> Vec<Scenario> {
        let removing = |card: Card| {
            let (scenario, deck) = self.with_pile("Deck");
            let remove = self.outline.call(&deck, "Deck", "removeCard", &self.outline.card(card));
            let left = self.outline.cards(&deck, "Deck");
            scenario
                .expect(remove.clone(), Expected::Truth(true))
                .expect(remove, Expected::Truth(false))
                .expect(left, Expected::in_any_order(Card::all().filter(|&other| other != card)))
        };
        cards("JD AC KS").into_iter().map(removing).collect()
    }

    pub fn pop_card(&self) -> Vec<Scenario> {
        let (scenario, deck) = self.with_pile("Deck");
        let two = cards("3C JD");
        let call = |method| self.outline.call(&deck, "Deck", method, "");
        let gives = |card| Expected::Exactly(Value::Card(numbers(card)));
        vec![
            scenario
                .run(self.set_cards(&deck, "Deck", &two))
                .expect(call("popCard"), gives(two[1]))
                .expect(call("isEmpty"), Expected::Truth(false))
                .expect(call("popCard"), gives(two[0]))
                .expect(call("isEmpty"), Expected::Truth(true)),
        ]
    }

    pub fn hand(&self) -> Vec<Scenario> {
        let outline = self.outline;
        let (new, hand) = self.new_piles("Hand", 0);
        let new = new
            .expect(
                format!("{}({hand}, {})", outline.builtin("isinstance"), outline.class("Deck")),
                Expected::Truth(true),
            )
            .expect(
                format!("{hand}.{}", outline.name_attribute()),
                Expected::Exactly(Value::Text("frank".into())),
            );
        let two = cards("JD 3C");
        let add = |card| outline.call(&hand, "Hand", "addCard", &outline.card(card));
        let adding = (self.with_pile("Hand").0.run(add(two[0])).run(add(two[1])))
            .expect(outline.cards(&hand, "Hand"), Expected::Exactly(Value::of_cards(&two)));
        [new, adding]
            .into_iter()
            .chain(self.printing("Hand").filter(|_| self.knows_empty))
            .collect()
    }

    pub fn deal(&self) -> Vec<Scenario> {
        let outline = self.outline;
        let dealing = |pile: &str, count: usize, players: usize| {
            let all = cards(pile);
            let (mut scenario, deck) = self.with_pile("Deck");
            scenario = scenario.run(self.set_cards(&deck, "Deck", &all));
            let hands = NAMES[..players]
                .iter()
                .map(|name| outline.variable(&name.to_lowercase()))
                .collect_vec();
            for (hand, name) in hands.iter().zip(NAMES) {
                scenario = scenario.run(self.make(hand, "Hand", name));
            }
            let arguments = format!("[{}], {count}", hands.join(", "));
            scenario = scenario.run(outline.call(&deck, "Deck", "deal", &arguments));
            let [from_last, from_first] =
                [true, false].map(|from_last| dealt(&all, count, players, from_last));
            let piles = hands.iter().map(|hand| outline.cards(hand, "Hand"));
            let piles = piles.chain([outline.cards(&deck, "Deck")]);
            for (pile, (usual, other)) in piles.zip(from_last.iter().zip(&from_first)) {
                scenario = scenario.expect(
                    pile,
                    Expected::Either([usual, other].map(|cards| Value::of_cards(cards))),
                );
            }
            scenario
        };
        vec![
            dealing("AC 2C 3C 4C", 3, 2),
            dealing("AC 2C 3C", 10, 2),
            dealing("AC 2C 3C 4C 5C 6C 7C 8C", 7, 3),
        ]
    }

    pub fn remove_matches(&self) -> Vec<Scenario> {
        let matching = |codes: &str| {
            let mut right = Hand::new("");
            cards(codes).into_iter().for_each(|card| right.add(card));
            let pairs = right.remove_matches();
            let left = cards(codes).into_iter().filter(|card| !pairs.as_flattened().contains(card));
            let (scenario, hand) = self.with_pile("OldMaidHand");
            scenario
                .run(self.set_cards(&hand, "Hand", &cards(codes)))
                .expect(
                    self.outline.call(&hand, "OldMaidHand", "removeMatches", ""),
                    Expected::number(pairs.len()),
                )
                .expect(self.outline.cards(&hand, "Hand"), Expected::in_any_order(left))
        };
        HANDS_TO_MATCH.map(matching).into()
    }
}

/// Each hand, and then the deck, after a deal from one end of the deck.
fn dealt(deck: &[Card], count: usize, players: usize, from_last: bool) -> Vec<Vec<Card>> {
    let mut piles = vec![Vec::new(); players];
    let mut deck = deck.to_vec();
    for turn in 0..count.min(deck.len()) {
        piles[turn % players].push(deck.remove(if from_last { deck.len() - 1 } else { 0 }));
    }
    piles.push(deck);
    piles
}

pub fn judge(check: Check, runs: &[Run]) -> Option<FailedCalls> {
    let wrong = runs.iter().find(|run| run.is_wrong())?;
    let rows = &wrong.rows;
    let last = &rows.last()?.got;
    let shares = rows.iter().any(|row| row.code.contains(" is ") && row.got == Value::Truth(true));
    let mistake = match check {
        Check::Deck | Check::Hand if shares => Some(ClassMistake::SharedCards),
        Check::Deck => lacks_whole_ranks(last).then_some(ClassMistake::RankMissing),
        Check::Hand => {
            let starts_full = rows.get(1).is_some_and(|row| row.got == Value::Number(52));
            starts_full.then_some(ClassMistake::HandStartsFull)
        }
        Check::Shuffle => shuffle_mistake(rows.last()?),
        Check::RemoveMatches => matching_mistake(runs),
        _ => None,
    };
    Some(FailedCalls::of_run(wrong, mistake))
}

fn lacks_whole_ranks(got: &Value) -> bool {
    let Some(held) = got.cards().filter(|held| held.iter().all_unique()) else { return false };
    let lacking =
        Card::all().map(numbers).filter(|card| !held.contains(card)).counts_by(|(_, rank)| rank);
    (1..=2).contains(&lacking.len()) && lacking.values().all(|&suits| suits == 4)
}

fn shuffle_mistake(row: &Row) -> Option<ClassMistake> {
    match (&row.expected, &row.got) {
        (Expected::EvenOrders(cards), Value::Tally(tally)) => {
            (keeps_cards(cards, tally) && tally.len() > 1).then_some(ClassMistake::BiasedShuffle)
        }
        (_, got) => {
            let held = got.cards()?;
            (held.len() == 52 && !held.iter().all_unique())
                .then_some(ClassMistake::CardsOverwritten)
        }
    }
}

fn matching_mistake(runs: &[Run]) -> Option<ClassMistake> {
    let left = runs.iter().map(|run| run.rows.get(3)?.got.cards()).collect::<Option<Vec<_>>>()?;
    let skips =
        |(codes, left): (&&str, &Vec<Numbers>)| left_by_changing_loop(cards(codes)) == *left;
    let pairs_by_rank = |(codes, left): (&&str, &Vec<Numbers>)| {
        let held = cards(codes).into_iter().counts_by(|card| card.rank.number());
        let unpaired = held.into_iter().filter(|(_, count)| count % 2 == 1).map(|(rank, _)| rank);
        unpaired.sorted().eq(left.iter().map(|&(_, rank)| rank).sorted())
    };
    if HANDS_TO_MATCH.iter().zip(&left).all(pairs_by_rank) {
        Some(ClassMistake::ColourIgnored)
    } else {
        HANDS_TO_MATCH.iter().zip(&left).all(skips).then_some(ClassMistake::RemovesWhileLooping)
    }
}

/// What is left by a loop over the very list that it removes pairs from.
fn left_by_changing_loop(mut cards: Vec<Card>) -> Vec<Numbers> {
    let mut index = 0;
    while let Some(&card) = cards.get(index) {
        if cards.contains(&card.partner()) {
            cards.retain(|&other| other != card && other != card.partner());
        }
        index += 1;
    }
    cards.into_iter().map(numbers).collect()
}
