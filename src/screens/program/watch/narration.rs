//! A step of a run as a sentence, for screen readers.

use itertools::Itertools;

use super::drawing::RETURNED;
use super::{Watch, cards, stack, terminal};
use crate::checker::explanation;
use crate::i18n::{Language, Phrase, t};
use crate::listings::literal;
use crate::python::trace::{Item, List, Moment};
use crate::ui::Context;

/// Quicker steps than this are not read out, but only the one at which the play stops.
const MIN_ANNOUNCED_MILLIS: u32 = 1000;
const MAX_SPOKEN_OUTPUT: usize = 200;

pub fn narration(watch: &Watch, moment: &Moment, context: &Context) -> String {
    if watch.is_playing() && watch.step_millis(context.options.speed) < MIN_ANNOUNCED_MILLIS {
        return String::new();
    }
    let language = context.language;
    let mut phrases = vec![match (moment.line, &moment.prompt) {
        (Some(line), _) => t!(SpokenLine, line = line),
        (None, Some(call)) => t!(SpokenCall, code = call),
        (None, None) => t!(NothingHasRun),
    }];
    let has_objects = moment.lists.iter().any(cards::holds_cards) || !moment.calls.is_empty();
    let before = if has_objects { watch.trace.at(watch.step() - 1) } else { Moment::default() };
    if moment.calls != before.calls {
        phrases.extend(stack::spoken(moment, language));
    }
    phrases.extend(moment.condition.iter().map(|condition| {
        t!(SpokenCondition, code = &condition.text, value = literal::truth(condition.is_true))
    }));
    for list in moment.lists.iter().filter(|list| list.is_changed) {
        if cards::holds_cards(list) {
            let earlier = before.lists.iter().find(|earlier| earlier.id == list.id);
            phrases.extend(changes(list, earlier.map_or(&[], |earlier| &earlier.items), language));
            continue;
        }
        let items = list.items.iter().map(|item| &item.text).join(", ");
        phrases.push(t!(SpokenValue, name = list.names.join(", "), value = format!("[{items}]")));
    }
    for variable in moment.variables.iter().filter(|variable| variable.is_changed) {
        let value = cards::spoken(&variable.text, language);
        phrases.push(match variable.name.as_str() {
            RETURNED => t!(SpokenReturn, value = value),
            name => t!(SpokenValue, name = name, value = value),
        });
    }
    let printed = moment.printed.get(moment.printed_before..).unwrap_or_default().trim();
    let text = terminal::plain(&printed.chars().take(MAX_SPOKEN_OUTPUT).collect::<String>());
    if !text.is_empty() {
        phrases.push(t!(SpokenOutput, text = text));
    }
    match watch.failure_here().or(moment.failure.as_ref()) {
        Some(failure) => phrases.push(t!(Titled, title = explanation::title(failure), text = "")),
        None => phrases.extend(watch.is_at_end().then(|| t!(SpokenEnd))),
    }
    phrases.iter().map(|phrase| context.language.say(phrase)).join(" ")
}

/// Only the cards that have come and gone, since a whole deck takes a minute to read out.
fn changes(list: &List, earlier: &[Item], language: Language) -> Vec<Phrase> {
    let only_in = |these: &[Item], those: &[Item]| {
        let mut others = those.iter().map(|item| &item.text).collect_vec();
        let alone = these.iter().filter(|item| {
            let same = others.iter().position(|other| **other == item.text);
            same.map(|index| others.swap_remove(index)).is_none()
        });
        alone.map(|item| cards::spoken(&item.text, language)).join(", ")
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
