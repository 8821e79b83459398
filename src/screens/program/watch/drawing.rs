//! One step of a run: its table of lists and variables, why it has stopped, and what it has printed.

use super::super::{ProgramScreen, prompt};
use super::{Watch, cards, output, rows, stack};
use crate::checker::explanation;
use crate::i18n::{Language, Phrase, t};
use crate::listings::literal::HAND_VARIABLES;
use crate::python::trace::{List, Moment, Variable, Wants};
use crate::python::{Failure, Limit};
use crate::ui::patch::{Patch, item, list, paragraphs, patch, shown, text};

/// The list that the header shuffles and cuts. It is drawn small, since nothing more happens to it.
const DECK_NAMES: [&str; 2] = ["karte", "cards"];
/// More rows than this lie in two columns, if none is wider than so many cards.
const MAX_FULL_ROWS: usize = 4;
const SHORT_ROW: usize = 7;

pub fn view(
    screen: &ProgramScreen,
    watch: &Watch,
    moment: &Moment,
    source: &str,
    language: Language,
) -> Patch {
    let trace = &watch.trace;
    let is_asking = watch.stop_for_typing().is_some_and(|stop| stop.place.wants == Wants::Answer);
    let state = match trace.failure() {
        Some(Failure::Limit { limit: Limit::Lines | Limit::Output | Limit::Time, .. })
            if !is_asking =>
        {
            "cut"
        }
        _ if is_asking || trace.is_waiting() => "waiting",
        Some(_) => "error",
        None => "done",
    };
    let failure = watch.failure_here().or(moment.failure.as_ref());
    let explanation = failure.and_then(|failure| explained(failure, moment, source, language));
    let has_table = trace.steps() > 0 || !trace.stops().is_empty();
    item("run")
        // While Python goes on with the run, it is not known how that will end.
        .attr_if("data-trace", (!screen.is_recording()).then_some(state))
        .attr("data-steps", trace.steps())
        .attr_if("data-line", failure.and_then(Failure::line).or(moment.line))
        .part(".table", table(watch, moment, language).shown(has_table))
        .part(".failure-slot", list(explanation))
        .part(".remarks", paragraphs(language, remarks(screen, watch, moment)))
        .part(
            ".printed",
            prompt::add_to(output::view(moment, language), &screen.prompt, watch, language),
        )
}

fn remarks(screen: &ProgramScreen, watch: &Watch, moment: &Moment) -> Vec<Phrase> {
    let trace = &watch.trace;
    let has_given_hands = screen.deal.hands.is_some() && screen.evidence.is_none();
    let stop_here = trace.stops().iter().rfind(|stop| stop.step == watch.step());
    let is_full = stop_here.is_some_and(|stop| stop.place.wants == Wants::Time);
    let cut_after = trace.stops().iter().find_map(|stop| stop.place.cut_after);
    let (lists, variables) = moment.hidden;
    let remarks = [
        (lists > 0).then(|| t!(ListsLeftOut, n = lists)),
        (variables > 0).then(|| t!(VariablesLeftOut, n = variables)),
        is_full.then(|| match trace.unfinished().filter(|_| watch.is_at_end()) {
            Some(_) if screen.is_recording() => t!(StillRunning),
            Some(_) => t!(StoppedByUser),
            None => t!(RecordingEndsHere),
        }),
        (moment.skipped > 0).then(|| t!(LinesSkipped, n = moment.skipped)),
        cut_after.map(|lines| t!(ProgramWasCut, n = lines)),
        trace.differs().then(|| t!(RunDiffers)),
        trace.slept().then(|| t!(SleepIsSkipped)),
        has_given_hands.then(|| match (trace.changed_source(), trace.hands_line()) {
            (Some(_), _) => t!(HandsOnDealingLines),
            (None, Some(line)) => t!(HandsAfterLine, line = line),
            (None, None) => t!(HandsNotUsed),
        }),
    ];
    remarks.into_iter().flatten().collect()
}

/// An error in a line at the prompt is in the output already, so it needs a box only for advice.
fn explained(
    failure: &Failure,
    moment: &Moment,
    source: &str,
    language: Language,
) -> Option<Patch> {
    let (title, details) = match (failure, &moment.prompt) {
        (Failure::Error(error), Some(typed))
            if error.line.is_none() && moment.failure.is_some() =>
        {
            (t!(ErrorAtPrompt), vec![explanation::advice_on_line(error, typed, source)?])
        }
        _ => (explanation::title(failure), explanation::details(failure, source)),
    };
    Some(
        item("failure")
            .part("h2", text(language.say(title)))
            .part(".details", paragraphs(language, details)),
    )
}

fn table(watch: &Watch, moment: &Moment, language: Language) -> Patch {
    let has_faces = watch.trace.has_faces();
    let has_row =
        |name: &&str| moment.lists.iter().flat_map(|one| &one.names).any(|own| own == name);
    let is_deck = |one: &List| {
        HAND_VARIABLES.iter().any(has_row)
            && one.names.iter().all(|name| DECK_NAMES.contains(&name.as_str()))
    };
    let in_rows = moment.lists.iter().filter(|one| !cards::is_fanned(one, has_faces));
    let hands = in_rows.clone().filter(|one| !is_deck(one));
    let drawn = in_rows
        .clone()
        .map(|one| rows::row(one, moment, language).flag("data-minor", is_deck(one)));
    let is_beside_list =
        |variable: &&Variable| in_rows.clone().any(|one| rows::is_walking(variable, one));
    // The calls show each `self`, and a pile shows its names.
    let has_methods = moment.calls.iter().any(|call| call.receiver.is_some());
    let is_self =
        |variable: &&Variable| has_methods && variable.name.rsplit('.').next() == Some("self");
    // Methods call each other several deep, and all their variables would leave the piles no room.
    let is_near = |variable: &&Variable| {
        moment.locals.is_empty()
            || moment.locals.contains(&variable.name)
            || variable.name == rows::RETURNED
    };
    let others = moment
        .variables
        .iter()
        .filter(|variable| is_near(variable) && !is_beside_list(variable) && !is_self(variable));
    let has_objects = has_methods
        || moment.lists.iter().any(|one| cards::is_fanned(one, has_faces))
        || moment.variables.iter().any(|variable| variable.details.card.is_some());
    let scrolls = has_objects && !moment.lists.is_empty();
    let shelf = patch()
        .flag("data-follow", scrolls)
        .attr_if("tabindex", scrolls.then_some(0))
        .part(".pile-rows", cards::piles(moment, has_faces, language))
        .part(".rows", list(drawn));
    // Each name but the first has an equals sign in front of it.
    let names = in_rows.clone().flat_map(|one| cards::visible_names(one).into_iter().enumerate());
    let longest_name = names.map(|(index, name)| name.chars().count() + 2 * index.min(1));
    let longest_row = hands.clone().map(|one| rows::width(one, moment)).max().unwrap_or(0);
    let has_piles = in_rows.clone().count() < moment.lists.len();
    // Right above the prompt, the output shows the line that was typed last.
    let is_at_prompt = watch.stop_for_typing().is_some() && !watch.recording.lines.is_empty();
    let typed = moment.prompt.as_deref().filter(|_| !is_at_prompt);
    let bars = [!moment.calls.is_empty() || typed.is_some(), others.clone().next().is_some()];
    let hint = match (watch.step(), watch.trace.steps()) {
        (0, 0) => t!(TryThePrompt),
        (0, _) => t!(NothingHasRun),
        _ => t!(NoListsYet),
    };
    patch().part(
        ".lists",
        patch()
            .var("--rows", hands.clone().count())
            .var("--minor-rows", in_rows.clone().count() - hands.clone().count())
            .var("--bars", bars.iter().filter(|&&is_shown| is_shown).count())
            .var("--longest", longest_row)
            .flag(
                "data-two-columns",
                hands.count() > MAX_FULL_ROWS && longest_row <= SHORT_ROW && !has_piles,
            )
            .flag("data-has-piles", has_piles)
            .part(".scroll-hint", text(language.say(t!(ScrollForLists, n = moment.lists.len()))))
            .var("--letters", longest_name.max().unwrap_or(0))
            .flag("data-objects", has_objects)
            .part(".calls", stack::view(moment, typed, language))
            .part(".hint", shown(moment.lists.is_empty() && !has_objects).text(language.say(hint)))
            .part(".shelf", shelf)
            .part(".values", list(others.map(|variable| rows::value(variable, moment, language)))),
    )
}
