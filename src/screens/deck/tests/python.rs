//! The listing, the transcript and the script, against a real Python.

use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::super::classes::Class;
use super::*;
use crate::cards::{Card, Pile};
use crate::listings::testing::{AWKWARD_NAMES, LANGUAGES, run, trace};
use crate::setup::{Keyword, program_link};

#[test]
fn the_classes_use_only_what_the_lecture_has_taught() {
    let text = |language| {
        let screen = deck(&format!("code=1&lang={language}"));
        screen.screen.listing(&screen.context).unwrap().text()
    };
    for unknown in ["->", ": int", "isinstance", "super", " f\"", "(f\"", "+=", "#", "deger"] {
        assert!(
            !text("en").contains(unknown) && !as_written("old_maid").contains(unknown),
            "{unknown}"
        );
    }
    for known in [
        "tip=0, deger=0",
        "tiplist",
        "degerlist = [\"narf\"",
        "class papazkacti(Hand)",
        "printdeste",
    ] {
        assert!(text("tr").contains(known), "{known}");
    }
}

#[test]
fn the_lit_lines_are_those_that_the_call_has_run() {
    let start = "hand:empty,maid-hand:one,add:2:AC,maid-hand:pair,add:3:AC,add:3:AS,maid-hand:none";
    let calls = "card:JD compare:AC:KC compare:AC:AS hand:new print:0 print:1 print:2 shuffle:1 shuffle:3 sort:3 \
                 remove:2:AC remove:2:KC pop:2 empty:1 add:1:KC deal:0:3:1 deal:3:3:1 deal:1:3:2 match:2 match:3 match:4";
    let screens: Vec<_> =
        calls.split(' ').map(|call| deck(&format!("code=1&calls={start},{call}"))).collect();
    let listing = |screen: &Driver<DeckScreen>| screen.screen.listing(&screen.context).unwrap();
    let job = |screen: &Driver<DeckScreen>| {
        let typed = screen.screen.session.entries.iter().map(|entry| {
            entry.lines.lines().filter_map(|line| line.strip_prefix(">>> ")).join("\n")
        });
        let sources = [listing(screen).text()].into_iter().chain(typed).collect_vec();
        json!({"sources": sources, "variables": [], "skipped": []})
    };
    for (screen, trace) in screens.iter().zip(trace(&screens.iter().map(job).collect_vec())) {
        let listing = listing(screen);
        let is_def = |&line: &usize| listing.lines[line].code.trim_start().starts_with("def ");
        let method_of = |line: usize| (0..=line).rfind(is_def).unwrap();
        let (methods, lit): (Vec<_>, Vec<_>) = listing.lit_lines().into_iter().partition(is_def);
        let run = trace
            .events
            .iter()
            .map(|event| event.line)
            .filter(|&line| methods.contains(&method_of(line)));
        assert_eq!(run.sorted().dedup().collect_vec(), lit, "{}", screen.link());
    }
}

fn random_call(rng: &mut impl rand::Rng) -> DeckCall {
    let [pile, other, third] = [(); 3].map(|()| rng.random_range(0..4));
    let card = Card::all().nth(rng.random_range(0..52)).unwrap().to_string();
    let name = AWKWARD_NAMES.choose(rng).unwrap();
    let mut calls = vec![
        format!("card:{card}"),
        format!("rename:{pile}:{name}"),
        format!("aces-high:{}", pile % 2),
        format!("compare:{card}:A{}", &card[card.len() - 1..]),
        format!("hand:{name}"),
        format!("maid-hand:{name}"),
        format!("remove:{pile}:{card}"),
        format!("add:{pile}:{card}"),
        format!("deal:{pile}:{}:{other}:{third}", rng.random_range(1..60)),
        format!("deal:0:26:{other}"),
    ];
    calls.extend(
        ["print", "shuffle", "sort", "pop", "empty", "match"].map(|verb| format!("{verb}:{pile}")),
    );
    DeckCall::parse(calls.choose(rng).unwrap()).unwrap()
}

#[test]
fn random_calls_pass_as_a_doctest_and_give_the_same_as_a_script() {
    let mut rng = rand_xoshiro::SplitMix64::seed_from_u64(2020);
    let mut sessions = Vec::new();
    let mut jobs = Vec::new();
    let mut scripts = Vec::new();
    for seed in 0..90 {
        let options = format!("code=1&lang={}", LANGUAGES[seed % 3]);
        let mut screen = deck(&format!("seed={seed}&{options}"));
        for _ in 0..60 {
            // A call that is refused must leave no trace.
            _ = screen.screen.session.run(&[random_call(&mut rng)]);
        }
        let session = screen.screen.session.clone();
        let reopened = deck(&format!("{}&{options}", screen.link()));
        assert_eq!(reopened.screen.session.transcript(), session.transcript());
        let piles: Vec<_> = session.objects.piles.iter().map(|object| &object.variable).collect();
        let program = screen.screen.listing(&screen.context).unwrap().text();
        jobs.push(json!({"program": program, "transcript": session.transcript(), "piles": piles}));
        let script = program::script(&session, &screen.context);
        let shown = piles.iter().map(|pile| format!("{pile}.cards")).join(", ");
        let ending = format!("print([[tuple(vars(c).values()) for c in p] for p in [{shown}]])");
        scripts.push(json!({"program": script + &ending}));
        sessions.push(session);
    }
    for ((session, report), printed) in sessions.iter().zip(run(&jobs)).zip(run(&scripts)) {
        let numbers = |cards: &[Card]| {
            cards.iter().map(|card| (card.suit.number(), card.rank.number())).collect()
        };
        let piles: Vec<Vec<_>> =
            session.objects.piles.iter().map(|object| numbers(object.pile.cards())).collect();
        assert_eq!(report, format!("{piles:?}\n"), "{}", session.transcript());
        let results = session.transcript().replace("\n''\n", "\n\n");
        let is_result = |line: &&str| {
            ![">>> ", "Traceback", "  ..."].iter().any(|start| line.starts_with(start))
        };
        let results = results.lines().filter(is_result).map(|line| format!("{line}\n")).join("");
        assert_eq!(printed, results + &report);
    }
    assert!(sessions.iter().any(|session| session.transcript().contains("IndexError")));
}

#[test]
fn the_diagram_has_the_parents_and_members_of_the_programs() {
    let ask = |class: &Class| {
        let name = class.keyword();
        let is_of_game = class.is_a(Class::CardGame);
        let program = as_written(if is_of_game { "old_maid" } else { "cards" });
        let question = format!(
            "print({name}.__base__.__name__, *sorted(k for k, v in vars({name}).items() if (callable(v) or k[0] != '_') and k not in ('height', 'printDeck')))"
        );
        json!({"program": program + &question})
    };
    for (class, printed) in Class::ALL.iter().zip(run(&Class::ALL.iter().map(ask).collect_vec())) {
        let parent = class.parent().map_or("object", |parent| parent.keyword());
        let members = class.members().iter().sorted().join(" ");
        assert_eq!(printed.lines().last().unwrap(), format!("{parent} {members}"));
    }
}

#[test]
fn a_full_transcript_goes_on_in_real_python() {
    let mut rng = rand_xoshiro::SplitMix64::seed_from_u64(1);
    let mut screen = deck("lang=tr");
    for _ in 0..900 {
        _ = screen.screen.session.run(&[random_call(&mut rng)]);
    }
    assert_eq!(screen.screen.session.calls().len(), 300);
    screen.act("go-on");
    let script = program::script(&screen.screen.session, &screen.context);
    let link = program_link(&script)
        .with("task", "none")
        .with("seed", 42)
        .with("step", "end")
        .with("prompt", "");
    assert_eq!(screen.context.requests, [Request::Open(link)]);
}

#[cfg(feature = "python")]
#[test]
fn the_longest_names_fit_a_link_and_a_script_that_does_not_says_so() {
    let mut rng = rand_xoshiro::SplitMix64::seed_from_u64(1);
    let mut screen = deck("lang=tr");
    let mut name =
        || (0..20).map(|_| rng.sample(rand::distr::Alphanumeric) as char).collect::<String>();
    for suit in (0..4).cycle().take(300) {
        _ = screen
            .screen
            .session
            .run(&[DeckCall::parse(&format!("rename:{suit}:{}", name())).unwrap()]);
    }
    screen.act("go-on");
    assert!(matches!(screen.context.requests.pop(), Some(Request::Open(_))));
    let longer: String = (0..200).map(|_| name()).collect();
    screen.context.programs.get_mut("cards").unwrap().push_str(&longer);
    screen.act("go-on");
    assert_eq!(screen.context.requests, [Request::Alert(t!(TranscriptTooLong))]);
}
