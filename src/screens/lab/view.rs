//! The lab: its form, and the figures of the latest run beside those of the one before.

use super::findings::Findings;
use super::run::{Run, RunState};
use super::{LabScreen, form, histogram};
use crate::i18n::{Language, t};
use crate::setup::Keyword;
use crate::simulation::Record;
use crate::simulation::statistics::{Lengths, interval};
use crate::ui::Context;
use crate::ui::patch::{Patch, item, list, paragraphs, patch, sentence, shown, text};

pub fn view(lab: &LabScreen, context: &Context) -> Patch {
    let language = context.language;
    let findings = match &lab.run {
        Some(run) => run.findings(),
        None => Findings { headline: t!(LabTitle), details: Some(t!(LabHow)) },
    };
    let asked = lab.run.as_ref().map_or(&lab.question, |run| &run.question);
    let is_running = lab.run.as_ref().is_some_and(|run| run.state == RunState::Running);
    // A small screen scrolls to the answer once, when the run starts.
    let has_just_started = is_running && lab.run.as_ref().is_some_and(|run| run.tally.games() == 0);
    let summary = patch()
        // Screen readers wait for the answer, and are not read every count on the way.
        .flag("aria-busy", is_running)
        .part(".status", text(asked.description(language)))
        .part("h2", sentence(language, findings.headline).flag("data-focus", has_just_started))
        .part(".details", paragraphs(language, findings.details));
    let figures = lab.run.as_ref().map(|run| figures(run, lab.previous.as_ref(), context));
    item("lab")
        .attr_if("data-lab", lab.run.as_ref().map(|run| run.state.keyword()))
        .part(".question", form::view(lab, is_running, context))
        .part(".summary", summary)
        .part(".figures", list(figures))
}

fn records(run: &Run, context: &Context) -> Patch {
    let labelled = [
        (Record::Shortest, t!(WatchShortest)),
        (Record::Longest, t!(WatchLongest)),
        (Record::Endless, t!(WatchEndless)),
        (Record::Unfinished, t!(WatchUnfinished)),
    ];
    list(labelled.into_iter().filter_map(|(record, label)| {
        let link = context.watch_link(run.question.game.link_to(run.tally.record(record)?)?, 0);
        Some(link.template("watch").key(record as u32).text(context.language.say(label)))
    }))
}

fn figures(run: &Run, previous: Option<&Run>, context: &Context) -> Patch {
    let language = context.language;
    let previous = previous.filter(|old| old.question != run.question);
    let comparable = previous.filter(|old| old.question.game.name() == run.question.game.name());
    let lengths = Lengths::of(&run.tally.lengths);
    let chart = lengths.map(|lengths| histogram::of(run, lengths.median, comparable, language));
    let before = previous
        .map(|old| t!(BeforeWas, run = old.description(language)).then(old.findings().headline));
    item("figures")
        .part("progress", patch().attr("max", run.planned).attr("value", run.tally.games()))
        .part(".rate", stat("games", run.tally.games()).text(progress(run, language)))
        .part(".bar", bar(run))
        .part(".bar.old", comparable.map_or(shown(false), bar))
        .part(".endings", endings(run, comparable, language))
        .part(".hooks", list(losses(run)))
        .part(".lengths", shown(lengths.is_some()))
        .part("h3", text(language.say(&run.wording().lengths_title)))
        .part(
            ".measures",
            list(lengths.into_iter().flat_map(|new| measures(run, new, comparable, language))),
        )
        .part(".chart", list(chart))
        .part(".previous", before.map_or(shown(false), |before| sentence(language, before)))
        .part(".records", records(run, context))
}

fn stat(name: &str, value: impl ToString) -> Patch {
    patch().attr("data-stat", name).attr("data-value", value)
}

fn progress(run: &Run, language: Language) -> String {
    let games = run.tally.games();
    let count = match run.state {
        RunState::Done => t!(GamesPlayed, n = games),
        RunState::Running => t!(CountOf, n = games, all = run.planned),
        RunState::Stopped => t!(StoppedAt, n = games, all = run.planned),
    };
    let rate = t!(Rate, n = u64::from(games) * 1000 / u64::from(run.millis.max(1)));
    let mut parts = vec![language.say(count), language.say(rate)];
    if run.is_sample() {
        parts.push(language.say(t!(IntervalsAre)));
    } else if run.state == RunState::Done {
        parts.push(language.say(t!(Exact)));
    }
    parts.join(" · ")
}

fn bar(run: &Run) -> Patch {
    let endings = run.endings().into_iter().filter(|ending| ending.count > 0);
    list(endings.map(|ending| {
        item("mark")
            .attr("data-shade", ending.shade)
            .var("--share", format!("{:.1}", 1000.0 * run.share(ending.count)))
    }))
}

fn endings(run: &Run, previous: Option<&Run>, language: Language) -> Patch {
    let old_endings = previous.map(Run::endings).unwrap_or_default();
    list(run.endings().into_iter().enumerate().map(|(place, ending)| {
        let [low, high] =
            interval(ending.count, run.tally.games()).map(|end| language.percent(end));
        let old = previous.zip(old_endings.iter().find(|old| old.stat == ending.stat));
        let old = old.map(|(run, old)| {
            language.say(t!(Before, value = language.percent(run.share(old.count))))
        });
        stat(&ending.stat, ending.count)
            .template("ending")
            .shown(run.wording().is_duel || place < run.by_seat().len() || ending.count > 0)
            .part("i", patch().attr("data-shade", ending.shade))
            .part(".label", text(language.say(&ending.label)))
            .part("strong", text(language.percent(run.share(ending.count))))
            .part(".number", text(language.number(ending.count)).shown(ending.count > 0))
            .part(".interval", shown(run.is_sample()).text(format!("{low}–{high}")))
            .part(".old", text(old.unwrap_or_default()))
    }))
}

/// In War a seat's losses are the other's wins, and need no place of their own.
fn losses(run: &Run) -> impl Iterator<Item = Patch> {
    let wins = if run.wording().is_duel { run.by_seat() } else { &[] };
    wins.iter()
        .rev()
        .enumerate()
        .map(|(seat, count)| stat(&format!("losses-{seat}"), count).template("span"))
}

fn measures(run: &Run, new: Lengths, previous: Option<&Run>, language: Language) -> Vec<Patch> {
    let old = previous.and_then(|old| Lengths::of(&old.tally.lengths));
    let before = |value: fn(Lengths) -> f64, places| {
        old.map(|old| language.say(t!(Before, value = language.decimal(value(old), places))))
    };
    let whole = |name, label, value: fn(Lengths) -> f64| {
        measure(
            stat(name, value(new)),
            language.say(label),
            language.decimal(value(new), 0),
            before(value, 0),
        )
    };
    let margin = new.margin.filter(|_| run.is_sample());
    let margin = margin.map(|margin| format!("±{}", language.decimal(margin, 2)));
    let mean = stat("mean", format!("{:.9}", new.mean))
        .part(".interval", text(margin.unwrap_or_default()));
    vec![
        whole("median", t!(Median), |lengths| lengths.median.into()),
        measure(
            mean,
            language.say(t!(Mean)),
            language.decimal(new.mean, 1),
            before(|lengths| lengths.mean, 1),
        ),
        whole("longest", t!(Longest), |lengths| lengths.longest.into()),
    ]
}

fn measure(hooks: Patch, label: String, value: String, before: Option<String>) -> Patch {
    hooks
        .template("measure")
        .part(".label", text(label))
        .part("strong", text(value))
        .part(".old", text(before.unwrap_or_default()))
}
