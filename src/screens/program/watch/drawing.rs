//! One step of a run: its lists as rows of cards, its other variables, and what it has printed.

use super::{Watch, cards, output, stack};
use crate::checker::explanation;
use crate::i18n::{Language, t};
use crate::python::trace::{CardNumbers, Cursor, Item, List, Moment, Place, Variable};
use crate::python::{Failure, Limit};
use crate::ui::Context;
use crate::ui::patch::{Patch, item, list, paragraphs, patch, shown, text};

/// The list that the header shuffles and cuts. It is drawn small, since nothing more happens to it.
const DECK_NAMES: [&str; 2] = ["karte", "cards"];
/// The harness shows a card that a function returns as a variable of this name.
pub const RETURNED: &str = "return";

pub fn view(
    watch: &Watch,
    moment: &Moment,
    source: &str,
    has_given_hands: bool,
    context: &Context,
) -> Patch {
    let language = context.language;
    let state = match watch.trace.failure() {
        None => "done",
        Some(Failure::Limit { limit: Limit::Lines | Limit::Output | Limit::Time, .. }) => "cut",
        Some(_) => "error",
    };
    let failure = watch.failure_here().or(moment.failure.as_ref());
    let remarks = [
        watch.trace.asked_for_input().then(|| t!(InputIsEmpty)),
        watch.trace.slept().then(|| t!(SleepIsSkipped)),
        has_given_hands.then(|| match (watch.trace.changed_source(), watch.trace.hands_line()) {
            (Some(_), _) => t!(HandsOnDealingLines),
            (None, Some(line)) => t!(HandsAfterLine, line = line),
            (None, None) => t!(HandsNotUsed),
        }),
    ];
    item("run")
        .attr("data-trace", state)
        .attr("data-steps", watch.trace.steps())
        .attr_if("data-line", failure.and_then(Failure::line).or(moment.line))
        .part(".table", table(watch, moment, language).shown(watch.trace.steps() > 0))
        .part(".failure-slot", list(failure.map(|failure| explained(failure, source, language))))
        .part(".remarks", paragraphs(language, remarks.into_iter().flatten()))
        .part(".printed", output::view(moment, language))
}

fn explained(failure: &Failure, source: &str, language: Language) -> Patch {
    item("failure")
        .part("h2", text(language.say(explanation::title(failure))))
        .part(".details", paragraphs(language, explanation::details(failure, source)))
}

fn table(watch: &Watch, moment: &Moment, language: Language) -> Patch {
    let is_deck = |one: &List| {
        moment.lists.len() > 1 && one.names.iter().all(|name| DECK_NAMES.contains(&name.as_str()))
    };
    let of_numbers = moment.lists.iter().filter(|one| !cards::holds_cards(one));
    let hands = of_numbers.clone().filter(|one| !is_deck(one));
    let rows =
        of_numbers.clone().map(|one| row(one, moment, language).flag("data-minor", is_deck(one)));
    let is_beside_list = |variable: &&Variable| {
        let mut cursors = of_numbers.clone().flat_map(|one| &one.cursors);
        cursors.any(|cursor| cursor.variable.as_ref() == Some(&variable.name))
    };
    // The calls show each `self`, and a pile shows its names.
    let has_methods = moment.calls.iter().any(|call| call.receiver.is_some());
    let is_self =
        |variable: &&Variable| has_methods && variable.name.rsplit('.').next() == Some("self");
    // Methods call each other several deep, and all their variables would leave the piles no room.
    let is_near = |variable: &&Variable| {
        moment.locals.is_empty()
            || moment.locals.contains(&variable.name)
            || variable.name == RETURNED
    };
    let others = moment
        .variables
        .iter()
        .filter(|variable| is_near(variable) && !is_beside_list(variable) && !is_self(variable));
    let has_objects = has_methods
        || moment.lists.iter().any(cards::holds_cards)
        || moment.variables.iter().any(|variable| CardNumbers::in_text(&variable.text).is_some());
    let scrolls = has_objects && !moment.lists.is_empty();
    let shelf = patch()
        .flag("data-follow", scrolls)
        .attr_if("tabindex", scrolls.then_some(0))
        .part(".pile-rows", cards::piles(moment, language))
        .part(".rows", list(rows));
    let longest_name =
        of_numbers.clone().flat_map(|one| &one.names).map(|name| name.chars().count());
    let bars =
        [!moment.calls.is_empty() || moment.prompt.is_some(), others.clone().next().is_some()];
    let hint = if watch.step() == 0 { t!(NothingHasRun) } else { t!(NoListsYet) };
    patch().part(
        ".lists",
        patch()
            .var("--rows", hands.clone().count())
            .var("--minor-rows", of_numbers.clone().count() - hands.clone().count())
            .var("--bars", bars.iter().filter(|&&is_shown| is_shown).count())
            .var("--longest", hands.map(|one| one.items.len()).max().unwrap_or(0))
            .var("--letters", longest_name.max().unwrap_or(0))
            .flag("data-objects", has_objects)
            .part(".calls", stack::view(moment, language))
            .part(".hint", shown(moment.lists.is_empty() && !has_objects).text(language.say(hint)))
            .part(".shelf", shelf)
            .part(".values", list(others.map(|variable| value(variable, language)))),
    )
}

fn row(one: &List, moment: &Moment, language: Language) -> Patch {
    let walking = moment.variables.iter().filter(|variable| {
        one.cursors.iter().any(|cursor| cursor.variable.as_ref() == Some(&variable.name))
    });
    let slots = one.items.iter().enumerate().map(|(index, card)| {
        let cursor = one.cursors.iter().rfind(|cursor| cursor.index == index);
        slot(card, Place::List { id: one.id, index }, cursor).part("small", text(index.to_string()))
    });
    let unshown = one.length.saturating_sub(one.items.len());
    let rest = if one.length == 0 { t!(EmptyList) } else { t!(MoreItems, n = unshown) };
    item("list-row")
        .key(one.id)
        .attr("data-list", one.names.join(" "))
        .attr("aria-label", one.names.join(", "))
        .flag("aria-current", one.is_changed)
        .part(".names", list(one.names.iter().map(|name| item("code").text(name.as_str()))))
        .part(".slots", list(slots))
        .part(".rest", shown(one.length == 0 || unshown > 0).text(language.say(rest)))
        .part(".walking", list(walking.map(|variable| value(variable, language))))
}

fn slot(card: &Item, place: Place, cursor: Option<&Cursor>) -> Patch {
    let face = patch()
        .attr("data-card", &card.text)
        .attr("aria-label", &card.text)
        .attr("data-id", motion_id(&place))
        .attr_if("data-from", card.came_from.as_ref().map(motion_id))
        .attr("data-digits", card.text.chars().count())
        .flag("data-new", card.is_new)
        .flag("data-odd", !card.is_number || card.text.len() > 3)
        .part("b", text(card.text.as_str()));
    let walker = cursor.map(|cursor| if cursor.is_zip { "zip" } else { "for" });
    item("slot").attr_if("data-cursor", walker).part(".card", face)
}

fn value(variable: &Variable, language: Language) -> Patch {
    let moving = |held: Patch| {
        held.attr("data-id", motion_id(&Place::Variable(variable.name.clone())))
            .attr_if("data-from", variable.came_from.as_ref().map(motion_id))
    };
    let face = cards::face(&variable.text, language).map(moving);
    let held = if face.is_some() { text("") } else { moving(text(variable.text.as_str())) };
    let sign = if variable.name == RETURNED { "" } else { " =" };
    item("value")
        .flag("data-changed", variable.is_changed)
        .part(".variable", text(format!("{}{sign} ", variable.name)))
        .part("strong", held)
        .part(".held", list(face))
}

pub fn motion_id(place: &Place) -> String {
    match place {
        Place::List { id, index } => format!("{id}:{index}"),
        Place::Variable(name) => name.clone(),
    }
}
