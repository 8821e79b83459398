use super::WarGame;
use crate::listings::testing::{LANGUAGES, as_written};
use crate::screens::play::tests::{assert_programs_print_their_games, awkward_names, war};
use crate::ui::testing::Driver;
use crate::ui::{Effect, Signal};

#[test]
fn what_a_link_leaves_out_has_its_default() {
    for (given, meant) in [
        ("", "hands=6,1,5,3,1,3/2,6,5,2,4,4"),
        ("tie=war", "hands=6,1,5,3,1,3/2,6,5,2,4,4&tie=war"),
        ("seed=0", "seed=0"),
        ("deck=6x2", "seed=777"),
        ("hands=1/2&deck=standard", "hands=1/2&deck=standard"),
        ("hands=A,K/10,2", "hands=A,K/10,2"),
        ("hands=Bor:1/Ana:2&names=Ana,Bor", "names=Ana,Bor&hands=2/1"),
        ("seed=42&step=99999999999999999999", "seed=42&step=16"),
    ] {
        assert_eq!(war(given).link(), format!("game=war&{meant}"));
    }
}

#[test]
fn typed_hands_stay_until_the_user_gives_them_up() {
    for (link, actions, meant) in [
        ("", &["open deal", "seed=5", "apply"][..], "seed=5"),
        ("", &["open rules", "deck=3x2"], "seed=0&deck=3x2"),
        ("", &["open rules", "preset ordinary"], "seed=0&deck=standard&tie=war"),
        ("seed=5", &["open deal", "hands=1/2", "apply"], "hands=1/2"),
        ("seed=5", &["open deal", "hands=1/2", "seed=", "apply"], "hands=1/2"),
        (
            "seed=5&pickup=shuffle",
            &["open deal", "hands=1/2", "apply"],
            "seed=5&hands=1/2&pickup=shuffle",
        ),
        ("seed=5", &["open deal", "hands=1/2", "seed=7", "apply"], "seed=7&hands=1/2"),
        ("hands=1/2", &["open deal", "seed=7", "apply"], "seed=7&hands=1/2"),
        ("hands=1/2", &["open deal", "seed=7", "deal-from-seed", "apply"], "seed=7"),
        ("hands=1/2", &["open rules", "preset ordinary"], "hands=1/2&deck=standard&tie=war"),
        ("hands=1/2", &["open rules", "deck=3x2"], "hands=1/2&deck=3x2"),
        ("hands=1/2", &["deal", "deal", "open deal", "bring-back", "apply"], "hands=1/2"),
        (
            "seed=5",
            &["open deal", "hands=bor = [1]\nana = [2]", "names=Ana, Bor", "apply"],
            "names=Ana,Bor&hands=2/1",
        ),
        ("seed=5&hide=deal", &["open rules", "preset ordinary"], "seed=5&tie=war"),
    ] {
        let mut table = war(link);
        table.act_all(actions);
        assert_eq!(table.link(), format!("game=war&{meant}"), "{actions:?}");
    }
}

#[test]
fn the_dialog_says_when_a_seed_deals_nothing_and_offers_lost_hands() {
    let mut table = war("hands=1/2");
    table.act("open deal");
    assert!(!table.document().has(".hands-stay, [data-action=bring-back]"));
    table.act("seed=7");
    assert!(table.document().has(".hands-stay"));
    table.act_all(&["deal-from-seed", "apply", "open deal"]);
    assert!(table.document().has("[data-action=bring-back]"));
}

#[test]
fn letters_are_shown_and_kept_without_changing_the_deck() {
    let mut table = war("seed=1");
    table.act_all(&["open deal", "hands=A 2 3\nK 4", "apply", "open deal"]);
    assert_eq!(table.link(), "game=war&hands=A,2,3/K,4");
    assert_eq!(
        table.document().values("[name=hands]", "value"),
        "peter = [A, 2, 3]\npavel = [K, 4]"
    );
    assert_eq!(
        table.act("copy deal"),
        [Effect::Copy("peter = [14, 2, 3]\npavel = [13, 4]\n".into())]
    );
    table.act("deal");
    assert_eq!(table.document().all("[data-card]").len(), 12);
    assert_eq!(war("deck=standard").document().text("[data-value=rules]"), "Other deck");
}

#[test]
fn a_war_is_predicted_pair_by_pair() {
    let mut table = war("hands=3,1,2/3,1,5&tie=war&predict=1");
    let sentences = ["step", "step", "back", "step", "step"].map(|button| {
        table.act(button);
        let document = table.document();
        format!("{} {}", document.text(".first .list"), document.text(".sentence"))
    });
    let tie = "peter = [1, 2] 3 against 3. Who takes the cards, and in which order?";
    let war = "peter = [] 3 against 3: a war! Now 2 against 5. Who takes the cards?";
    let end = "peter = [] 3 against 3: a war! 5 beats 2, so Pavel takes all 6 cards.";
    assert_eq!(sentences, [tie, war, tie, war, end]);
}

#[test]
fn the_output_keeps_a_turn_that_was_played_before_from_a_class_that_predicts() {
    let mut table = war("hands=2,1/1,2&output=1&step=2");
    table.act_all(&["restart", "predict", "step"]);
    assert_eq!(table.screen.printout.text(), "[2, 1]\n[1, 2]\n\n");
}

#[test]
fn the_programs_use_only_what_the_class_has_met() {
    for link in ["method=turns", "method=rounds", "method=one-round", "tie=war&pickup=stack"] {
        let text = |language| {
            let table = war(&format!("{link}&code=1&lang={language}"));
            table.screen.listing(&table.context).unwrap().text()
        };
        for unknown in ["+=", "sep=", "seed", "#", "def ", "petrov"] {
            assert!(!text("en").contains(unknown), "{link}: {unknown}");
        }
        assert!(text("sl").contains("petrov") && !text("sl").contains("_card"), "{link}");
    }
}

#[test]
fn each_kind_of_turn_has_its_sentence_and_its_sign() {
    for (link, sentence, sign) in [
        ("hands=3,1/2,1", "3 beats 2, so Peter takes both cards.", ">"),
        ("hands=K,1/A,1", "14 beats 13, so Pavel takes both cards.", "<"),
        ("hands=K,2/A,2", "Ace beats King, so Pavel takes both cards.", "<"),
        ("hands=3,1/3,1", "3 against 3 is a tie, so both cards leave the game.", "="),
        (
            "hands=3,1,2/3,1,5&tie=war",
            "3 against 3: a war! 5 beats 2, so Pavel takes all 6 cards.",
            "<",
        ),
        ("hands=3,1/3,1&tie=war", "3 against 3 means a war, but a hand has too few cards.", "="),
    ] {
        let document = war(&format!("{link}&step=1")).document();
        assert_eq!([document.text(".sentence"), document.text(".sign")], [sentence, sign]);
    }
}

#[test]
fn the_cards_shrink_with_their_number() {
    let size = |deck| war(&format!("deck={deck}")).document().values(".felt", "data-size");
    assert_eq!(["7x2", "13x2", "13x4", "53x1"].map(size), ["small", "medium", "large", "huge"]);
}

#[test]
fn one_round_prints_the_four_lines_of_the_exercise() {
    let table = war("lang=sl&output=1&method=one-round&step=9");
    let lines = "Peter v začetku:  [6, 1, 5, 3, 1, 3]\nPavel v začetku:  [2, 6, 5, 2, 4, 4]\n\n\
        Peter na koncu:  [6, 2, 3, 2]\nPavel na koncu:  [6, 1, 4, 1, 4, 3]\n";
    assert_eq!(table.screen.printout.text(), lines);
}

#[test]
fn the_three_methods_play_the_game_on_the_table() {
    let deals =
        (0..30).map(|seed| format!("seed={seed}&deck={}", ["6x2", "standard", "7x2"][seed % 3]));
    let deals = deals.chain(
        ["hands=5/5", "hands=/", "hands=0,255/3,3", "seed=18446744073709551615"].map(String::from),
    );
    assert_programs_print_their_games::<WarGame>(deals.enumerate().flat_map(|(number, deal)| {
        let rest = format!("{deal}&lang={}&{}", LANGUAGES[number % 3], awkward_names(number, 2));
        ["turns", "rounds", "one-round"].map(|method| format!("{rest}&method={method}"))
    }));
}

#[test]
fn the_general_program_plays_under_any_rules() {
    let rules = itertools::iproduct!(
        ["winner", "loser", "first", "stack", "sorted", "shuffle"],
        ["lose", "draw", "last"],
        ["discard", "war&down=0", "war&down=1", "war&down=2", "war&down=3"],
        ["deck=5x3", "deck=standard", "deck=2x6", "hands=6,2/6,3,4,5,9"]
    );
    let links = rules.enumerate().map(|(seed, (pickup, short, tie, deal))| {
        format!("{deal}&seed={seed}&pickup={pickup}&short={short}&tie={tie}")
    });
    assert_programs_print_their_games::<WarGame>(links);
}

#[test]
fn a_program_is_its_file_with_only_the_data_changed() {
    for (method, file) in
        [("turns", "war_turns"), ("rounds", "war_rounds"), ("one-round", "war_one_round")]
    {
        let text = as_written(file).replace("seed(42)", "seed(7)");
        let download = Effect::Download { name: format!("{file}.py"), text };
        assert_eq!(
            war(&format!("method={method}&code=1&seed=7")).act("download program"),
            [download]
        );
    }
}

#[test]
fn the_panel_says_where_its_program_parts_from_the_table() {
    for (link, warning) in [
        ("method=one-round&step=6", None),
        ("method=one-round&step=7", Some("This program has ended")),
        (
            "method=one-round&hands=1,2/3",
            Some("The program for one round needs two hands of the same size"),
        ),
        ("hands=3,1/2,4&pickup=first", Some("This game never ends")),
    ] {
        let shown = war(&format!("code=1&{link}")).document().texts(".python .remark");
        assert_eq!(shown.len(), usize::from(warning.is_some()), "{link}");
        assert!(shown.concat().starts_with(warning.unwrap_or("")), "{link}");
    }
}

#[test]
fn the_output_says_when_its_program_has_ended() {
    let remark = |step| {
        war(&format!("output=1&method=one-round&step={step}")).document().texts("#output .remark")
    };
    assert_eq!(remark(6), [""; 0]);
    assert_eq!(remark(7), ["This program has ended: it plays only the first round."]);
}

#[test]
fn the_table_uses_the_variables_of_the_program_beside_it() {
    for (link, divider, list) in [
        ("method=rounds", "new_peter", "peter = ["),
        ("method=rounds&down=2", "new_peter", "peter = ["),
        ("method=one-round&hands=6,1,5/2,6", "won this round", "peter = ["),
        ("method=rounds&lang=sl", "novi_peter", "peter = ["),
        ("method=rounds&hide=python", "won this round", "ana = ["),
    ] {
        let document = war(&format!("code=1&step=1&names=Ana,Bor&{link}")).document();
        assert_eq!(document.values("[data-divider]", "data-divider"), divider, "{link}");
        assert!(document.text(".first .list").starts_with(list), "{link}");
    }
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(400))]

    #[test]
    fn the_checker_takes_the_pages_own_output(
        seed: u32,
        deck in "6x2|3x3|13x2|10x1",
        method in "turns|rounds|one-round",
        language in "en|sl|tr",
        names in r"Peter,Pavel|Oyuncu%201,Oyuncu%202|R2D2,C-3PO|1,2|Ana,Ana",
        rounds in 1..9usize,
    ) {
        use crate::checker::output::{Doubt, Conclusion, check};

        let mut table = war(&format!(
            "seed={seed}&deck={deck}&method={method}&lang={language}&names={names}&output=1&speed=instant"
        ));
        table.act_all(&vec!["round"; rounds]);
        let printed = table.screen.printout.text();
        let verdict = check(&printed).verdict;
        let is_taken = matches!(verdict, Conclusion::Correct(_) | Conclusion::Unreadable(Doubt::OnlyEmptyHands));
        proptest::prop_assert!(is_taken, "{verdict:?}\n{printed}");
    }
}

#[test]
fn a_result_says_why_the_game_has_ended() {
    for (link, verdict) in [
        ("seed=42", "Pavel wins: Peter has no cards left."),
        ("hands=5/5", "A draw: both hands are empty."),
        ("hands=5,1,1/5,2&tie=war", "Peter wins: Pavel cannot finish the war."),
        ("hands=5,1,1/5,2&tie=war&short=draw", "A draw: the war cannot be finished."),
    ] {
        assert_eq!(war(&format!("{link}&step=end")).document().text(".verdict"), verdict);
    }
}

#[test]
fn a_chain_of_wars_is_counted_and_all_its_cards_are_drawn() {
    let double = war("seed=7&deck=standard&tie=war&step=3").document().text(".sentence");
    assert_eq!(
        double,
        "7 against 7 starts 2 wars in a row! 5 beats 2, so Pavel takes all 10 cards."
    );
    let tied = "1,0,0,0,2,0,0,0,3,0,0,0";
    let triple = war(&format!("hands={tied},9/{tied},4&tie=war&down=3&step=1")).document();
    assert!(triple.text(".sentence").contains("3 wars in a row"));
    assert_eq!(triple.all(".laid .card").len(), 26);
}

#[test]
fn closing_the_deal_dialog_keeps_what_was_typed() {
    let typed = |table: &Driver<_>| table.document().values("[name=hands]", "value");
    let mut table = war("seed=5");
    table.act_all(&["open deal", "hands=1 2 oops"]);
    table.signal(Signal::CloseDialog);
    table.act("open deal");
    assert_eq!((typed(&table), table.link()), ("1 2 oops".into(), "game=war&seed=5".into()));
    // After another deal the field shows that deal, and a button brings the text back.
    table.signal(Signal::CloseDialog);
    table.act_all(&["deal", "open deal"]);
    assert!(typed(&table).starts_with("peter = ["));
    table.act("bring-back");
    assert_eq!(typed(&table), "1 2 oops");
}
