use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::app::testing::{open, seeded};
use crate::app::{Model, Surroundings, view};

const FRESH: u64 = 777;

fn tidied(parameters: &str) -> String {
    let (link, problems) = Link::parse(parameters, FRESH);
    assert_eq!(problems, [], "{parameters}");
    link.fragment()
}

#[test]
fn what_a_link_leaves_out_has_its_default() {
    for (given, meant) in [
        ("", "game=war&hands=6,1,5,3,1,3/2,6,5,2,4,4"),
        ("tie=war", "game=war&hands=6,1,5,3,1,3/2,6,5,2,4,4&tie=war"),
        ("seed=0", "game=war&seed=0"),
        ("deck=6x2", "game=war&seed=777"),
        ("hands=1/2&deck=standard", "game=war&hands=1/2&deck=standard"),
        ("hands=A,K/10,2", "game=war&hands=14,13/10,2&deck=standard"),
        ("hands=Bor:1/Ana:2&names=Ana,Bor", "game=war&names=Ana,Bor&hands=2/1"),
        ("game=old-maid&hands=1/2", "game=old-maid&seed=777"),
        ("seed=1&step=99999999999999999999", "game=war&seed=1&step=end"),
    ] {
        assert_eq!(tidied(given), meant);
    }
}

#[test]
fn case_escapes_and_foreign_keys_make_no_difference() {
    let clean = tidied("game=old-maid&seed=5&maid=QC&names=Ana Marija,Çağrı");
    let messy = "?id=7&SEED=1&Game=Old-Maid&amp;maid=qc#names=Ana+Marija%2C%20%C3%87a%C4%9Fr%C4%B1,&&seed=5";
    assert_eq!(tidied(&query::of_link(&format!("https://example.org/a=b{messy}"))), clean);
    assert_eq!(foreign_query("?id=7&SEED=1&x"), "?id=7&x");
}

#[test]
fn a_bad_value_is_named_and_the_rest_is_used() {
    for (key, value, allowed) in [
        ("seed", "18446744073709551616", "18446744073709551615"),
        ("deck", "105x2", "208"),
        ("deck", "big", "6x2"),
        ("tie", "maybe", "discard, war"),
        ("down", "4", "0, 1, 2, 3"),
        ("maid", "1S", "C, D, H, S"),
        ("names", "Solo", "two names"),
        ("names", &format!("{},b", "a".repeat(41)), "40"),
        ("hands", "1,2", "two"),
        ("step", "-1", "end"),
        ("lang", "xx", "en, sl, tr"),
        ("hide", "deal,cards", "timeline"),
    ] {
        let (link, problems) = Link::parse(&format!("speed=fast&{key}={value}"), FRESH);
        let message = Language::default().say(problems[0].clone());
        assert!(message.contains(&format!("{key}=")) && message.contains(allowed), "{message}");
        assert_eq!(link.fragment(), tidied("speed=fast"));
    }
}

#[test]
fn a_link_past_the_limit_is_refused() {
    let padded = |length: usize| format!("seed=1&x={}", "y".repeat(length - 9));
    assert_eq!(tidied(&padded(LONGEST_LINK)), "game=war&seed=1");
    assert_eq!(Link::parse(&padded(LONGEST_LINK + 1), FRESH).1, [Text::LinkTooLong.into()]);
}

fn parameter() -> impl Strategy<Value = String> {
    let words = "war old-maid 0 1 2 3 42 end standard 5x3 stack shuffle last QC 10h fast sl tr dark rounds \
        deal,end 1,2,3/3,2,1 A,K/Q /5 Ana,Bor a,b,c,d,e deck check lab all";
    let value = prop_oneof![3 => select(words.split(' ').collect::<Vec<_>>()).prop_map(String::from), 1 => r"\PC{0,6},[ -~]{0,6}"];
    (select(Key::ALL), value).prop_map(|((_, key), value)| query::join([(key, value)]))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_written_link_reads_back_the_same(parameters in vec(parameter(), 0..40)) {
        let model = open(&parameters.join("&"));
        let reopened = open(&model.fragment());
        prop_assert_eq!(&reopened.problems, &[]);
        prop_assert_eq!(reopened.link(), model.link());
    }

    #[test]
    fn any_text_opens_a_page(text in r"((seed|hands|names|deck|step)=|[&%+,/0-9]|\PC){0,30}") {
        let model = open(&text);
        prop_assert!(!view::page(&model).0.parts.is_empty());
        prop_assert_eq!(open(&model.fragment()).link(), model.link());
    }
}

#[test]
fn the_teachers_links_open_without_a_complaint() {
    let guide = std::fs::read_to_string("docs/teaching.md").unwrap();
    let links: Vec<_> =
        guide.split(":8080/#").skip(1).filter_map(|rest| rest.split(')').next()).collect();
    assert!(links.len() > 20);
    for link in links {
        let model = open(link);
        assert_eq!(model.problems, [], "{link}");
        let calls = query::pairs(link).find(|(key, _)| key == "calls").unwrap_or_default().1;
        assert_eq!(model.link().get(Key::Calls), calls);
    }
}

#[test]
fn an_address_adds_to_a_downloaded_game_or_replaces_its_deal() {
    for (parameters, shown) in [
        ("speed=fast", "game=war&hands=3,1/2,4&step=1&speed=fast&lang=sl"),
        ("seed=42", "game=war&seed=42&lang=sl"),
        ("game=old-maid&seed=1", "game=old-maid&seed=1"),
    ] {
        let built_in = "game=war&hands=3,1/2,4&step=1&lang=sl".into();
        let around =
            Surroundings { built_in, parameters: parameters.into(), ..Surroundings::default() };
        assert_eq!(Model::new(around).fragment(), shown);
    }
}
