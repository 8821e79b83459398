//! A step of a run as a sentence, for screen readers.

use itertools::Itertools;

use super::rows::RETURNED;
use super::{Watch, cards, stack, terminal};
use crate::checker::explanation;
use crate::i18n::{Language, Phrase, t};
use crate::listings::literal;
use crate::python::trace::{Item, List, Moment, Wants};
use crate::ui::Context;

/// Quicker steps than this are not read out, but only the one at which the play stops.
const MIN_ANNOUNCED_MILLIS: u32 = 1000;
const MAX_SPOKEN_OUTPUT: usize = 400;

pub fn narration(watch: &Watch, moment: &Moment, context: &Context) -> String {
    if watch.is_playing() && watch.step_millis(context.options.speed) < MIN_ANNOUNCED_MILLIS {
        return String::new();
    }
    let language = context.language;
    let mut phrases = vec![match (moment.line, &moment.prompt) {
        (Some(line), _) => t!(SpokenLine, line = line),
        (None, Some(call)) => t!(SpokenCall, code = call),
        (None, None) if moment.skipped > 0 => t!(LinesSkipped, n = moment.skipped),
        (None, None) => t!(NothingHasRun),
    }];
    let has_objects = moment.lists.iter().any(holds_objects) || !moment.calls.is_empty();
    let before = if has_objects { watch.trace.at(watch.step() - 1) } else { Moment::default() };
    if moment.calls != before.calls {
        phrases.extend(stack::spoken(moment, language));
    }
    phrases.extend(moment.condition.iter().map(|condition| {
        t!(SpokenCondition, code = &condition.text, value = literal::truth(condition.is_true))
    }));
    for list in moment.lists.iter().filter(|list| list.is_changed) {
        if holds_objects(list) {
            let earlier = before.lists.iter().find(|earlier| earlier.id == list.id);
            phrases.extend(changes(list, earlier.map_or(&[], |earlier| &earlier.items), language));
            continue;
        }
        let items = list.items.iter().map(|item| &item.text).join(", ");
        phrases.push(t!(SpokenValue, name = list.names.join(", "), value = format!("[{items}]")));
    }
    for variable in moment.variables.iter().filter(|variable| variable.is_changed) {
        let value = cards::spoken(variable.details.card, &variable.text, language);
        phrases.push(match variable.name.as_str() {
            RETURNED => t!(SpokenReturn, value = value),
            name => t!(SpokenValue, name = name, value = value),
        });
    }
    let text = new_output(watch, moment);
    if !text.is_empty() {
        phrases.push(t!(SpokenOutput, text = text));
    }
    let is_asking = watch.stop_for_typing().is_some_and(|stop| stop.place.wants == Wants::Answer);
    let has_ended = watch.is_at_end() && moment.prompt.is_none() && watch.trace.failure().is_none();
    match watch.failure_here().or(moment.failure.as_ref()) {
        Some(failure) => phrases.push(t!(Titled, title = explanation::title(failure), text = "")),
        None if is_asking => phrases.push(t!(SpokenQuestion)),
        None => phrases.extend(has_ended.then(|| t!(SpokenEnd))),
    }
    phrases.iter().map(|phrase| context.language.say(phrase)).join(" ")
}

fn holds_objects(list: &List) -> bool {
    list.pile.is_some() || list.items.iter().any(|item| !item.details.fields.is_empty())
}

/// The end of what the step has printed. Where something can be typed, it is of all the steps
/// since something was typed last, because the run goes through those at once.
fn new_output(watch: &Watch, moment: &Moment) -> String {
    let earlier = watch.trace.stops().iter().rfind(|stop| stop.step < watch.step());
    let is_dialogue =
        watch.stop_for_typing().is_some() && (earlier.is_some() || watch.trace.is_waiting());
    let start = match earlier {
        _ if !is_dialogue => moment.printed_before,
        Some(stop) => watch.trace.printed_at(stop.step).len(),
        None => 0,
    };
    let printed = moment.printed.get(start..).unwrap_or_default().trim();
    let start = printed.char_indices().nth_back(MAX_SPOKEN_OUTPUT).map_or(0, |(start, _)| start);
    terminal::plain(&printed[start..])
}

/// Only the cards that have come and gone, since a whole deck takes a minute to read out.
fn changes(list: &List, earlier: &[Item], language: Language) -> Vec<Phrase> {
    let only_in = |these: &[Item], those: &[Item]| {
        let mut others = those.iter().map(|item| &item.text).collect_vec();
        let alone = these.iter().filter(|item| {
            let same = others.iter().position(|other| **other == item.text);
            same.map(|index| others.swap_remove(index)).is_none()
        });
        alone.map(|item| cards::spoken(item.details.card, &item.text, language)).join(", ")
    };
    let name = cards::title(list);
    let (gained, lost) = (only_in(&list.items, earlier), only_in(earlier, &list.items));
    let has_moved = list.items.iter().zip(earlier).any(|(now, before)| now.text != before.text);
    let phrases = [
        (gained.is_empty() && lost.is_empty() && has_moved).then(|| t!(SpokenOrder, name = name)),
        (!lost.is_empty()).then(|| t!(SpokenLoss, name = name, cards = &lost)),
        (!gained.is_empty()).then(|| t!(SpokenGain, name = name, cards = &gained)),
    ];
    phrases.into_iter().flatten().collect()
}
