//! The two runs as one table, with the same words in every language. The separator and the decimal
//! mark are those of the language, so that a spreadsheet in that language reads the numbers.

use serde::Serialize;

use super::LabScreen;
use super::question::Question;
use super::run::Run;
use crate::i18n::{Language, t};
use crate::setup::Keyword;
use crate::simulation::statistics::{Lengths, interval};

/// The names of the fields are the header.
#[derive(Clone, Default, Serialize)]
struct Row {
    run: &'static str,
    link: String,
    state: &'static str,
    stat: String,
    steps: Option<usize>,
    value: String,
    share: Option<String>,
    low_95: Option<String>,
    high_95: Option<String>,
}

impl LabScreen {
    pub(super) fn csv(&self, language: Language) -> String {
        const IN_MEMORY: &str = "text is written to memory";
        let mut writer = csv::WriterBuilder::new()
            .delimiter(language.csv_separator())
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::new());
        for (name, run) in [("latest", &self.run), ("previous", &self.previous)] {
            for row in run.iter().flat_map(|run| rows(name, run, language)) {
                writer.serialize(row).expect(IN_MEMORY);
            }
        }
        String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect(IN_MEMORY)
    }
}

fn rows(name: &'static str, run: &Run, language: Language) -> Vec<Row> {
    let mark = language.say(t!(DecimalMark));
    let decimal = |value: f64| format!("{value:.9}").replace('.', &mark);
    // The players get the usual names, so that no user's text can become a formula.
    let question = Question { game: run.question.game.anonymous(), ..run.question };
    let link = format!("view=lab&{}", question.link());
    let start = Row { run: name, link, state: run.state.keyword(), ..Row::default() };
    let figure = |stat: &str, value: String| Row { stat: stat.into(), value, ..start.clone() };
    let with_interval = |row: Row, ends: Option<[f64; 2]>| match ends.filter(|_| run.is_sample()) {
        Some([low, high]) => {
            Row { low_95: Some(decimal(low)), high_95: Some(decimal(high)), ..row }
        }
        None => row,
    };
    let counted = |stat: &str, count: u32| {
        let row = Row { share: Some(decimal(run.share(count))), ..figure(stat, count.to_string()) };
        with_interval(row, Some(interval(count, run.tally.games())))
    };

    let mut rows = vec![figure("games", run.tally.games().to_string())];
    rows.extend(run.endings().iter().map(|ending| counted(&ending.stat, ending.count)));
    if let Some(Lengths { shortest, median, longest, mean, margin }) =
        Lengths::of(&run.tally.lengths)
    {
        let ends = margin.map(|margin| [(mean - margin).max(0.0), mean + margin]);
        rows.push(with_interval(figure("mean", decimal(mean)), ends));
        for (stat, steps) in [("shortest", shortest), ("median", median), ("longest", longest)] {
            rows.push(figure(stat, steps.to_string()));
        }
    }
    let lengths = run.tally.lengths.iter().enumerate().filter(|&(_, &count)| count > 0);
    rows.extend(
        lengths.map(|(steps, &count)| Row { steps: Some(steps), ..counted("length", count) }),
    );
    rows
}
