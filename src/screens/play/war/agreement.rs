//! Holds all that the page shows of each step against a traced `python3`.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, iproduct};
use serde_json::json;

use super::WarGame;
use crate::games::Outcome;
use crate::listings::testing::{LANGUAGES, ListingTrace, TracedLine, take_until_all_ran, trace};
use crate::screens::play::PlayScreen;
use crate::screens::play::tests::war;
use crate::ui::testing::Driver;

type WarDriver = Driver<PlayScreen<WarGame>>;

const VARIABLES: &str = "peter pavel new_peter new_pavel peter_card pavel_card peter_cards pavel_cards \
                         novi_peter novi_pavel petrova pavlova petrove pavlove";

/// Every `name = value` on the table and in the panel, and the card under each cursor.
fn shown_variables(table: &WarDriver) -> BTreeMap<String, String> {
    let document = table.document();
    let assignments = document.texts(".list > span").into_iter().filter(|text| !text.is_empty());
    let lists =
        assignments.map(|text| text.split(" = ").map(String::from).collect_tuple().unwrap());
    let mut variables: BTreeMap<_, _> = lists.collect();
    variables.extend(table.screen.listing(&table.context).unwrap().variables);
    for card in document.all("[data-cursor]") {
        assert_eq!(
            variables[&*card.attr("data-cursor").unwrap()],
            *card.attr("aria-label").unwrap()
        );
    }
    let hands = table.screen.table.game().values().map(|hand| hand.iter().join(" "));
    assert_eq!(document.piles(), hands);
    variables
}

fn holds(event: &TracedLine, variables: &BTreeMap<String, String>) -> bool {
    variables.iter().all(|(name, value)| event.variables.get(name) == Some(value))
}

fn assert_agrees(table: &mut WarDriver, trace: &ListingTrace) {
    let mut events = &trace.events[..];
    loop {
        let mut predicted = Vec::new();
        while table.screen.table.is_predicting() {
            predicted.push((shown_variables(table), table.screen.printout.text()));
            table.act("step");
        }
        let place = format!("{}&{}", table.link(), table.context.options.link());
        let lit = table.screen.listing(&table.context).unwrap().lit_lines();
        let variables = shown_variables(table);
        if lit.is_empty() {
            assert!(
                events.is_empty() && variables.is_empty(),
                "{place}: the program has not ended"
            );
            return;
        }
        let step = take_until_all_ran(&mut events, lit.clone());
        assert_eq!(step.iter().map(|event| event.line).collect::<BTreeSet<_>>(), lit, "{place}");
        let printed =
            |event: &TracedLine| trace.printed.chars().take(event.printed).collect::<String>();
        let last = step.last().unwrap();
        assert!(holds(last, &variables), "{place}: {variables:?} against {:?}", last.variables);
        assert_eq!(table.screen.printout.text(), printed(last), "{place}");
        for (variables, output) in predicted {
            let moment = step.iter().find(|event| holds(event, &variables));
            assert_eq!(moment.map(printed), Some(output), "{place}: {variables:?}");
        }
        if table.screen.table.outcome().is_some() {
            return;
        }
        table.act("step");
    }
}

#[test]
fn the_lists_the_lit_lines_and_the_output_are_the_programs_at_every_step() {
    let exercise = iproduct!(
        ["", "seed=42", "seed=0", "hands=6,1,5/2,6", "hands=5/5", "hands=/", "deck=5x1&seed=3"],
        ["turns", "rounds", "one-round"]
    );
    let other_rules = iproduct!(
        ["winner", "loser", "first", "stack", "sorted", "shuffle"],
        ["discard", "war&down=0", "war&down=2&short=last", "war&short=draw"]
    );
    let links = exercise.map(|(deal, method)| format!("{deal}&method={method}")).chain(
        other_rules.enumerate().map(|(seed, (pickup, tie))| {
            format!("deck=3x4&seed={seed}&pickup={pickup}&tie={tie}&method=one-round")
        }),
    );
    // Each deal has three links, and so one language.
    let links = links
        .zip(LANGUAGES.iter().flat_map(|language| [language; 3]).cycle())
        .map(|(link, language)| format!("{link}&lang={language}&code=1&output=1&predict=1"));
    let ends = |table: &WarDriver| {
        !matches!(table.screen.table.replay.outline.outcome, Some(Outcome::Endless { .. }))
    };
    let mut tables = links.map(|link| war(&link)).filter(ends).collect_vec();
    assert!(tables.len() > 35);
    let job = |table: &WarDriver| {
        let source = table.screen.listing(&table.context).unwrap().text();
        json!({"sources": [source], "variables": VARIABLES.split(' ').collect_vec(), "skipped": []})
    };
    let traces = trace(&tables.iter().map(job).collect_vec());
    for (table, trace) in tables.iter_mut().zip(&traces) {
        assert_agrees(table, trace);
    }
}
