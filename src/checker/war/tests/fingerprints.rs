use super::*;

/// A round in which `winner` decides, for the cards `a` and `b`, that Peter wins.
fn fingerprint(winner: &str, ending: &str) -> u64 {
    let source = format!(
        "peter = [1]\npavel = [2]\nfirst, second = [], []\nfor a, b in zip(peter, pavel):\n    \
         if {winner}:\n        first += [a, b]\n    elif b > a:\n        second += [b, a]\n{ending}"
    );
    verdict(&source, Goal::Round).fingerprint.unwrap()
}

#[test]
fn programs_have_one_fingerprint_just_if_they_end_alike_on_every_deal() {
    const PRINT: &str = "print(first)\nprint(second)";
    let unnamed = fingerprint("a > b + 1", PRINT);
    assert_eq!(unnamed, fingerprint("b < a - 1", "print('Peter:', first, 'Pavel:', second)"));
    // These two differ only on large deals, long after the first that goes wrong.
    assert_ne!(unnamed, fingerprint("a > b + 1 or a == 12 > b", PRINT));
    assert_eq!(fingerprint("a >= b", PRINT), fingerprint("not a < b", PRINT));
    assert_ne!(fingerprint("a >= b", PRINT), fingerprint("a > b", PRINT));
}
