//! The six classes, and the way that the latest call has taken through them.

use super::call::{DeckCall, PileMethod};
use super::classes::{CLASS_ATTRIBUTES, Class};
use super::session::Session;
use crate::i18n::t;
use crate::listings::CLASS_NAMES;
use crate::setup::Keyword;
use crate::ui::patch::{Patch, item, list, patch, sentence, sentence_if, shown, text};

pub fn view(session: &Session) -> Patch {
    let mut path: Vec<_> = session.latest().member.search().collect();
    path.extend(session.calls_parent().then_some(Class::Deck));
    let column = |classes: [Class; 3]| list(classes.map(|class| class_box(class, &path, session)));
    patch()
        .part(".cards-and-games", column([Class::Card, Class::CardGame, Class::OldMaidGame]))
        .part(".deck-and-hands", column([Class::Deck, Class::Hand, Class::OldMaidHand]))
}

/// A class under the arrow to its parent. `path` has the classes that the call has gone through.
fn class_box(class: Class, path: &[Class], session: &Session) -> Patch {
    let language = session.language;
    let member = session.latest().member;
    let step = path.iter().position(|&other| other == class).map(|place| place + 1);
    let has_run = step.is_some() && class.members().contains(&member.name);
    let goes_on = step.is_some_and(|step| step < path.len());
    let note = match step {
        None => String::new(),
        Some(1) => expression(session),
        Some(_) if class == member.defined_in => language.say(t!(FoundHere)),
        Some(_) if has_run => language.say(t!(CalledHere)),
        Some(_) => language.say(t!(NotHere)),
    };
    let reason = goes_on.then(|| {
        if has_run { t!(CallsParent) } else { t!(OnToParent, class = class.name(language)) }
    });
    let parent = class
        .parent()
        .map(|parent| t!(ChildOf, class = class.name(language), parent = parent.name(language)));
    let arrow = shown(parent.is_some())
        .attr_if("data-taken", goes_on.then_some(if has_run { "call" } else { "search" }))
        .part(".unseen", sentence_if(language, parent))
        .part(".reason", sentence_if(language, reason));
    let group = |belongs: &dyn Fn(&str) -> bool| {
        let names = class.members().iter().filter(|name| belongs(name));
        let members: Vec<_> = names
            .map(|&name| {
                item("code")
                    .text(CLASS_NAMES.translate(name, language))
                    .flag("data-called", has_run && name == member.name)
            })
            .collect();
        shown(!members.is_empty()).part("span", list(members))
    };
    let is_attribute = |name: &str| CLASS_ATTRIBUTES.contains(&name);
    // A new element for each call starts the motion again.
    item("class")
        .key(session.entries.len() as u32 * 8 + class as u32)
        .attr("data-class", class.keyword())
        .attr_if("data-visit", step)
        .var("--visit", step.unwrap_or(0))
        .part(".to-parent", arrow)
        .part("h2", text(class.name(language)))
        .part(
            ".visit",
            shown(step.is_some())
                .part("b", text(step.unwrap_or(0).to_string()))
                .part("span", text(note)),
        )
        .part(".attributes", group(&is_attribute))
        .part(
            ".added",
            group(&|name| !is_attribute(name) && !class.overrides(name))
                .part("small", shown(class.parent().is_some())),
        )
        .part(".overridden", group(&|name| class.overrides(name)))
        .part(".absent", sentence(language, t!(NotHere)).shown(step.is_some() && !has_run))
}

/// What has set Python looking, without its arguments.
fn expression(session: &Session) -> String {
    let member = session.latest().member;
    let name = CLASS_NAMES.translate(member.name, session.language);
    let variable = &session.objects.piles[session.receiver().unwrap_or(0)].variable;
    match session.latest().call {
        None | Some(DeckCall::MakeCard(_) | DeckCall::MakeHand { .. }) => {
            format!("{}()", member.called_on.name(session.language))
        }
        Some(DeckCall::RenameSuit(..)) => format!("card1.{name}"),
        Some(DeckCall::AcesHigh(_)) => format!("Card.{name}"),
        Some(DeckCall::Compare(..)) => "<".into(),
        Some(DeckCall::On(_, PileMethod::Print)) => format!("print({variable})"),
        Some(_) => format!("{variable}.{name}"),
    }
}
