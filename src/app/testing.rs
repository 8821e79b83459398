//! Helpers for the page's native tests.

use proptest::test_runner::{Config, RngSeed};

use super::keyword::Keyword;
use super::{Action, Effect, Message, Model, Program, Surroundings};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2020), failure_persistence: None, ..Config::default() }
}

pub fn open(parameters: &str) -> Model {
    let page = "https://example.org/kibitz.html".into();
    let source = |name| std::fs::read_to_string(format!("python/{name}.py")).unwrap();
    let programs = Program::ALL.iter().map(|&(program, name)| (program, source(name))).collect();
    Model::new(Surroundings {
        page,
        programs,
        parameters: parameters.into(),
        ..Surroundings::default()
    })
}

impl Model {
    /// Presses a button such as `round` or `open rules`.
    pub fn click(&mut self, button: &str) -> Vec<Effect> {
        let (action, value) = button.split_once(' ').unwrap_or((button, ""));
        self.update(Message::Press(Action::from_keyword(action).unwrap(), value.into()))
    }

    pub fn fill(&mut self, field: &str, value: &str) -> Vec<Effect> {
        self.update(Message::Change { field: field.into(), value: value.into() })
    }

    pub fn fragment(&self) -> String {
        self.link().fragment()
    }
}
