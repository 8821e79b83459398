//! The timeline and the buttons of the program screen.

use super::ProgramScreen;
use super::watch::Watch;
use crate::i18n::t;
use crate::ui::fields::chosen;
use crate::ui::patch::{Patch, item, list, patch, sentence, shown};
use crate::ui::timeline::Slider;
use crate::ui::{Context, Control};

pub fn view(screen: &ProgramScreen, context: &Context) -> Patch {
    let Context { options, language, .. } = context;
    let can_run = context.python.absence().is_none();
    let has_end = options.shows(Control::End);
    let has_deal = options.shows(Control::Deal) && !screen.task.is_own();
    let seed = sentence(*language, t!(SeedIs, seed = screen.deal.seed.to_string()));
    patch()
        .part(".timeline", timeline(screen.watch.as_ref(), can_run, context))
        .part("[data-action=run]", patch().enabled(can_run))
        .part("[data-action=step]", patch().enabled(can_run))
        .part(
            "[data-action=end]",
            shown(has_end).enabled(can_run).flag("data-playing", screen.is_playing()),
        )
        .part("[data-action=test]", patch().enabled(can_run && screen.task.judge.is_some()))
        .part(
            "[data-value=deal]",
            shown(has_deal).part("small", seed.shown(screen.deal.hands.is_none())),
        )
        .part("[name=speed]", chosen(options.speed))
}

fn timeline(watch: Option<&Watch>, can_run: bool, context: &Context) -> Patch {
    let Context { options, language, .. } = context;
    let slider = watch.map_or(Slider { step: 0, steps: 0 }, Watch::slider);
    let has_slider = options.shows(Control::Timeline);
    let passes = watch.iter().flat_map(|watch| watch.trace.loop_passes());
    let is_at_start = watch.is_some_and(|watch| watch.step() == 0);
    let input = slider
        .input()
        .attr("aria-valuetext", language.say(slider.position()))
        .flag("disabled", watch.is_none());
    slider
        .scale()
        .var("--digits", language.number(slider.steps).len().max(2))
        .part("[data-action=restart]", patch().enabled(can_run && !is_at_start))
        .part("[data-action=back]", patch().enabled(can_run && !is_at_start))
        .part(".track", shown(has_slider).var("--at", slider.step))
        .part("input", input)
        .part(".passes", list(passes.map(|step| item("mark").var("--at", step))))
        .part(".position", sentence(*language, slider.position()).shown(has_slider))
        .part(
            "[data-action=over]",
            patch().enabled(can_run && !watch.is_some_and(Watch::is_at_end)),
        )
        .part("[data-action=pause]", patch().enabled(watch.is_some_and(Watch::is_playing)))
        .part(
            "[data-action=skip]",
            shown(options.shows(Control::End))
                .enabled(can_run && !watch.is_some_and(Watch::is_at_end)),
        )
}
