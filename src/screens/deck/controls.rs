//! The slider through the latest call, and the buttons for the objects and their methods.

use super::call::DeckCall;
use super::session::Session;
use crate::cards::Aces;
use crate::i18n::t;
use crate::ui::patch::{Patch, item, list, patch, sentence, shown, text};
use crate::ui::timeline::Slider;
use crate::ui::{Control, Options};

pub fn follow(session: &Session, options: &Options) -> Patch {
    let slider = Slider { step: session.moves_shown() as u32, steps: session.moves() as u32 };
    let label = if session.is_playing {
        t!(Pause)
    } else if matches!(session.latest().call, Some(DeckCall::Deal { .. })) {
        t!(CardByCard)
    } else {
        t!(SwapBySwap)
    };
    slider
        .scale()
        .shown(slider.steps > 0)
        .var("--at", slider.step)
        .part(
            "[data-value=play]",
            text(session.language.say(label)).shown(options.shows(Control::End)),
        )
        .part(".track", shown(options.shows(Control::Timeline)))
        .part("input", slider.input())
        .part(
            ".position",
            sentence(session.language, slider.position()).shown(options.shows(Control::Timeline)),
        )
}

/// A card, the deck and each hand.
pub fn objects(session: &Session) -> Patch {
    let button = |value: String, name: &str, object| {
        item("object")
            .text(name)
            .attr("data-value", value)
            .attr("aria-pressed", session.selected == object)
    };
    let piles = session.objects.piles.iter().enumerate();
    let piles =
        piles.map(|(number, pile)| button(number.to_string(), &pile.variable, Some(number)));
    list([button("card".into(), "card", None)].into_iter().chain(piles))
}

/// The buttons of a pile, and the method that each calls.
const METHODS: [(&str, &str); 9] = [
    ("[data-action=shuffle]", "shuffle"),
    ("[data-action=sort]", "sort"),
    ("[data-action=pop]", "popCard"),
    ("[data-value=remove]", "removeCard"),
    ("[data-value=deal]", "deal"),
    ("[data-value=empty]", "isEmpty"),
    ("[data-value=print]", "__str__"),
    ("[data-value=add]", "addCard"),
    ("[data-value=match]", "removeMatches"),
];

/// Only what the chosen object has is offered.
pub fn methods(session: &Session, options: &Options) -> Patch {
    let class = session.objects.piles[session.selected_pile()].class;
    let language = session.language;
    let of_pile =
        METHODS.into_iter().fold(shown(session.selected.is_some()), |row, (button, name)| {
            let owner = class.find(name).defined_in;
            let is_offered =
                owner.members().contains(&name) && (name != "deal" || options.shows(Control::Deal));
            let inherited = (owner != class)
                .then(|| language.say(t!(InheritedFrom, class = owner.name(language))));
            row.part(
                button,
                shown(is_offered)
                    .flag("data-inherited", owner != class)
                    .attr_if("title", inherited),
            )
        });
    let aces = patch().attr("aria-pressed", session.objects.aces == Aces::High);
    patch()
        .part(".of-pile", of_pile)
        .part(".of-card", shown(session.selected.is_none()).part("[data-value=aces-high]", aces))
}
