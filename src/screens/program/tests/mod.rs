//! The program screen, with the machine's own Python in place of the sandbox.

mod classes;
mod testing;
mod text;
mod values;
mod watching;

use super::*;
use crate::python::testing::NativePython;
use crate::setup::encode_program;
use crate::ui::testing::{Document, Driver};
use crate::ui::{Effect, PythonState};

pub(super) fn case(name: &str) -> String {
    std::fs::read_to_string(format!("tests/cases/programs/{name}.py")).unwrap()
}

fn link_to(source: &str, rest: &str) -> String {
    format!("program={}&{rest}", encode_program(source))
}

pub(super) struct Student {
    pub(super) driver: Driver<ProgramScreen>,
    pub(super) python: NativePython,
}

impl Student {
    pub(super) fn open(source: &str, rest: &str) -> Self {
        let mut student = Self { driver: Driver::new(), python: NativePython::start() };
        student.driver.context.python = PythonState::Ready;
        let effects = student.driver.navigate(&link_to(source, rest));
        student.do_jobs(effects);
        student
    }

    pub(super) fn act(&mut self, action: &str) -> Document {
        let effects = self.driver.act(action);
        self.do_jobs(effects);
        self.driver.document()
    }

    pub(super) fn do_jobs(&mut self, mut effects: Vec<Effect>) {
        while let Some(effect) = effects.pop() {
            if let Effect::RunPython(id, job) = effect {
                let reply = self.python.run(&job);
                effects.extend(self.driver.signal(Signal::Reply(id, reply.into())));
            }
        }
    }

    fn step(&self) -> u32 {
        self.driver.screen.status(&self.driver.context).step.unwrap()
    }
}

impl Document {
    pub(super) fn list(&self, name: &str) -> String {
        self.values(&format!("[data-list~={name}] [data-card]"), "data-card")
    }

    fn source(&self) -> String {
        self.values("kibitz-editor", "value")
    }
}
