//! The timeline and the buttons under the table.

use super::PlayScreen;
use super::game::TableGame;
use super::playback::PlaybackGoal;
use crate::i18n::{Language, Phrase, t};
use crate::setup::Setup;
use crate::ui::fields::{chosen, option};
use crate::ui::patch::{Patch, item, list, patch, sentence, shown, text};
use crate::ui::timeline::Slider;
use crate::ui::{Context, Control, python_panel};

pub fn timeline<G: TableGame>(screen: &PlayScreen<G>, context: &Context) -> Patch {
    let Context { options, language, .. } = context;
    let table = &screen.table;
    let outline = &table.replay.outline;
    let slider = Slider { step: table.step(), steps: table.known_steps() };
    let has_slider = options.shows(Control::Timeline);
    let marks = |steps: &[u32]| list(steps.iter().map(|step| item("mark").var("--at", step)));
    // A class that is asked to predict must not see the ties coming.
    let ties = outline.ties.partition_point(|&tie| tie <= slider.step || !options.predict);
    let rounds = outline.round_ends.partition_point(|&end| end <= slider.steps);
    // With a visitor the timeline grows, which must not move the buttons beside it.
    let widest = if table.visitor.is_some() { slider.steps.max(10) } else { slider.steps };
    slider
        .scale()
        .var("--digits", language.number(widest).len())
        .part("[data-action=restart]", patch().enabled(!table.is_at_deal()))
        .part("[data-action=back]", patch().enabled(!table.is_at_deal()))
        .part(".track", shown(has_slider).var("--at", slider.step))
        .part("input", slider.input().attr("aria-valuetext", language.say(slider.position())))
        .part(".rounds", marks(&outline.round_ends[..rounds]))
        .part(".ties", marks(&outline.ties[..ties]))
        .part(".position", sentence(*language, slider.position()).shown(has_slider))
        .part("[data-action=pause]", patch().enabled(screen.playback.is_some()))
        .part(
            "[data-action=skip]",
            shown(options.shows(Control::End))
                .enabled(table.outcome().is_none() && !table.awaits_pick()),
        )
}

fn deal_button<G: TableGame>(setup: &G::Setup, language: Language) -> Patch {
    let seed = sentence(language, t!(SeedIs, seed = setup.seed().to_string()));
    patch()
        .part("span", text(language.say(G::DEAL_LABEL)))
        .part("small", seed.shown(G::is_dealt_from_seed(setup)))
}

fn seat_select<G: TableGame>(screen: &PlayScreen<G>, context: &Context) -> Patch {
    if !G::HAS_SEATS || !context.options.shows(Control::Deal) {
        return shown(false).list([]);
    }
    let (own, language) = (screen.table.seat(), context.language);
    let nobody = language.say(if own.is_some() { t!(JustWatch) } else { t!(TakeASeat) });
    let names = screen.table.setup.names().iter().enumerate();
    let seats = names.map(|(seat, name)| option(seat, language.say(t!(YouPlay, name = name))));
    list([option("", nobody)].into_iter().chain(seats))
        .value(own.map(|seat| seat.to_string()).unwrap_or_default())
}

/// The words of the middle button.
fn round_label<G: TableGame>(screen: &PlayScreen<G>) -> Phrase {
    let table = &screen.table;
    let is_paused =
        screen.playback.is_none() && table.offered_choice().is_none() && table.outcome().is_none();
    match table.visitor {
        None => t!(OneRound),
        Some(_) if is_paused => t!(PlayOn),
        Some(_) => t!(PickForMe),
    }
}

pub fn buttons<G: TableGame>(screen: &PlayScreen<G>, context: &Context) -> Patch {
    let Context { options, language, .. } = context;
    let setup = &screen.table.setup;
    let is_over = screen.table.outcome().is_some();
    let has_deal = options.shows(Control::Deal);
    let has_rules = options.shows(Control::Rules);
    let play_button = |goal| {
        let is_playing = screen.playback.is_some_and(|playback| playback.goal == goal);
        patch().enabled(!is_over).flag("data-playing", is_playing)
    };
    let toggle = |is_on: bool| patch().attr("aria-pressed", is_on);
    let is_seated = screen.table.visitor.is_some();
    let others_play = screen.playback.is_some_and(|playback| playback.goal == PlaybackGoal::Round);
    let round = if is_seated && others_play {
        patch().enabled(false)
    } else {
        play_button(PlaybackGoal::Round)
    };
    let python = if is_seated { shown(false) } else { python_panel::button(context) };
    patch()
        .flag("data-seated", is_seated)
        .flag("data-over", is_over && has_deal)
        .part("[data-action=deal]", shown(has_deal))
        .part("[data-action=round]", round.part("span", text(language.say(round_label(screen)))))
        .part(
            "[data-action=end]",
            play_button(PlaybackGoal::End).shown(options.shows(Control::End)),
        )
        .part("[data-action=step]", patch().enabled(!is_over))
        .part("[data-value=deal]", deal_button::<G>(setup, *language).shown(has_deal))
        .part("[data-value=rules]", sentence(*language, G::rules_label(setup)).shown(has_rules))
        .part("[data-value=examples]", shown(has_deal && has_rules && !options.embed))
        .part("[name=speed]", chosen(options.speed))
        .part("[data-action=predict]", toggle(options.predict).shown(G::CAN_PREDICT))
        .part("[data-action=output]", toggle(options.output))
        .part("[data-action=code]", python)
        .part("[name=seat]", seat_select(screen, context))
        .part("[data-action=all-cards]", toggle(screen.table.shows_all).shown(is_seated))
}
