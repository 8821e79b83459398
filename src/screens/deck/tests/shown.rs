//! What the diagram, the table and the buttons show after a call.

use super::*;

#[test]
fn a_call_climbs_to_the_nearest_class_that_has_its_method() {
    for (call, origin, visits, called) in [
        ("print:0", "__str__ is defined in Deck.", "1 print(deck)", "Deck"),
        ("print:1", "__str__ is overridden in Hand.", "1 print(a)", "Hand"),
        (
            "add:2:AC,print:2",
            "__str__ is inherited from Hand.",
            "3 called here, 2 found here, 1 print(b)",
            "Deck Hand",
        ),
        ("sort:2", "sort is inherited from Deck.", "3 found here, 2 not here, 1 b.sort", "Deck"),
        ("match:2", "removeMatches is defined in OldMaidHand.", "1 b.removeMatches", "OldMaidHand"),
        ("card:AC", "__init__ is defined in Card.", "1 Card()", "Card"),
        ("rename:1:x", "suitList belongs to the class Card.", "1 card1.suitList", "Card"),
    ] {
        let document = deck(&format!("calls=hand:a,maid-hand:b,{call}&code=1")).document();
        assert_eq!(document.text(".origin"), origin);
        assert_eq!(document.texts(".visit").join(", "), visits);
        assert_eq!(document.values("[data-class]:has([data-called])", "data-class"), called);
        let member = origin.split(' ').next().unwrap();
        assert!(document.texts("[data-listing] [aria-current]")[0].contains(member), "{call}");
    }
}

#[test]
fn the_result_of_a_call_is_said_and_its_cards_are_shown() {
    for (calls, deed, cards) in [
        ("card:3C", "Card(0, 3) prints as 3 of Clubs.", "3"),
        ("compare:AC:KC", "Ace of Clubs < King of Clubs is True", "A K"),
        ("compare:AC:AC", "Ace of Clubs < Ace of Clubs is False", "A A"),
        ("aces-high:1,compare:AC:KC", "Ace of Clubs < King of Clubs is False", "A K"),
        ("rename:1:Baklava", "card2 is the King of Baklava", "J K"),
        ("remove:0:QC", "Queen of Clubs is removed from deck", "Q"),
        ("remove:0:QC,remove:0:QC", "Queen of Clubs is not there", ""),
        ("pop:0", "King of Spades is removed from deck", "K"),
        ("hand:a,pop:1", "a is empty", ""),
        ("empty:0", "deck is not empty", ""),
        ("hand:a,deal:0:999:1", "deck deals 52 cards", ""),
    ] {
        let document = deck(&format!("calls={calls}")).document();
        assert!(document.text(".deed").contains(deed), "{calls}");
        assert_eq!(document.texts(".spotlight b, .labelled-cards b").join(" "), cards, "{calls}");
    }
}

#[test]
fn a_cards_numbers_index_the_name_lists() {
    let document = deck("calls=rename:1:Baklava,card:JD&lang=tr").document();
    assert_eq!(document.texts(".card-numbers p"), ["tiplist[1]", "degerlist[11]"]);
    assert_eq!(document.texts(".card-numbers [aria-current]"), ["1 Baklava", "11 Vale"]);
    assert_eq!(document.texts(".rank-names li")[0], "0 narf");
}

#[test]
fn only_the_chosen_objects_methods_are_offered() {
    let of_deck = "shuffle sort popCard removeCard… deal… isEmpty print";
    let mut screen = deck("calls=hand:a,maid-hand:b,card:AC");
    assert_eq!(
        screen.document().values(".methods button", "data-value"),
        "card rename compare aces-high"
    );
    for (pile, own) in [(0, ""), (1, " addCard…"), (2, " addCard… removeMatches")] {
        screen.act(&format!("choose {pile}"));
        assert_eq!(screen.document().texts(".methods button").join(" "), format!("{of_deck}{own}"));
    }
    assert_eq!(screen.document().texts(".methods button:not([data-inherited])"), ["removeMatches"]);
}

#[test]
fn a_link_can_choose_the_methods_in_the_panel_until_the_next_call() {
    const SHOWN: &str = "[data-listing] > :not([data-folded])";
    let mut screen = deck("seed=1&code=1&methods=Deck.popCard");
    let lines = screen.document().texts(SHOWN);
    assert_eq!(lines, ["class Deck:", "def popCard(self):", "return self.cards.pop()"]);
    assert!(screen.link().ends_with("methods=Deck.popCard"));
    screen.act("shuffle");
    assert!(!screen.document().has("[data-folded]"));
    for inherited_or_unknown in ["Hand.deal", "OldMaidGame.play", "deal", ""] {
        assert!(crate::screens::deck::classes::parse_members(inherited_or_unknown).is_err());
    }
}
