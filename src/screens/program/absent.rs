//! What stands in for the program screen in a build without Python.

use std::convert::Infallible;

use crate::i18n::{Language, Phrase, t};
use crate::setup::{LinkReader, Query};
use crate::tasks::Task;
use crate::ui::patch::{Patch, item, list, sentence};
use crate::ui::{Assets, Context, Input, Screen, ScreenInfo};

pub const ASSETS: Assets =
    Assets { markup: &[include_str!("absent.html")], styles: &[include_str!("absent.css")] };

/// It keeps its link, so that the address still works in a copy that has Python.
pub struct AbsentScreen(Query);

/// Says why there is no Python, and offers the output checker.
pub fn notice(reason: &Phrase, language: Language) -> Patch {
    item("python-missing").part(".reason", sentence(language, reason))
}

impl Screen for AbsentScreen {
    type Message = Infallible;
    type Link = Query;

    const INFO: ScreenInfo = super::info(&[ASSETS]);

    fn new(_: &mut Context) -> Self {
        Self(Query::new())
    }

    fn read_link(link: &mut LinkReader) -> Query {
        let task = link.read("task", Task::parse);
        let query = Query::new().with_some("task", task.map(|task| task.id));
        ["seed", "hands", "step", "program"].into_iter().fold(query, |query, key| {
            query.with_some(key, link.read(key, |text| Ok(text.to_string())))
        })
    }

    fn open(&mut self, link: Query, _: &mut Context) {
        self.0 = link;
    }

    fn link(&self) -> Query {
        self.0.clone()
    }

    fn parse(_: &Input) -> Option<Infallible> {
        None
    }

    fn update(&mut self, _: Infallible, _: &mut Context) {}

    fn view(&self, context: &Context) -> Patch {
        list([notice(&t!(PythonAbsent), context.language)])
            .template("without-python")
            .attr("data-python", "missing")
    }
}
