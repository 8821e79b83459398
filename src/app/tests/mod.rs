//! The whole page, driven as a browser would drive it.

mod homework;
mod imports;
mod kept;
mod keys;
mod lessons;
mod links;
mod page;
mod release_1;
mod states;

use super::*;
use crate::listings::testing::programs;
use crate::python::testing::NativePython;
use crate::simulation::Progress;
use crate::ui::testing::{Document, PAGE_ADDRESS, input};
use crate::ui::{Effect, Input};

fn environment(link: &str) -> Environment {
    let address = format!("{PAGE_ADDRESS}#{link}");
    let lessons = ["war", "classes"].map(|name| {
        (name.into(), std::fs::read_to_string(format!("src/lessons/{name}.lesson")).unwrap())
    });
    Environment {
        address,
        programs: programs(),
        lessons: lessons.into(),
        has_python: true,
        kept: [(VISITED_KEY.into(), "1".into())].into(),
        ..Environment::default()
    }
}

fn open(link: &str) -> App {
    App::start(environment(link)).0
}

fn framed(link: &str) -> App {
    App::start(Environment { is_framed: true, ..environment(link) }).0
}

impl App {
    /// Does what [`input`] makes of the text, or pastes what follows `output=`. A run that this
    /// starts is played at once.
    #[track_caller]
    fn user(&mut self, action: &str) -> Vec<PageEffect> {
        let pasted = action.strip_prefix("output=").map(|text| Input::Pasted(text.into()));
        let effects = self.update(Message::Input(pasted.unwrap_or_else(|| input(action)))).unwrap();
        for effect in &effects {
            if let PageEffect::Common(Effect::StartRun(experiment)) = effect {
                let progress = Progress { tally: experiment.play_all(), millis: 1000 };
                self.update(Message::Progress(progress)).unwrap();
            }
        }
        effects
    }

    #[track_caller]
    fn user_all(&mut self, actions: &[&str]) {
        for action in actions {
            self.user(action);
        }
    }

    fn do_jobs(&mut self, mut effects: Vec<PageEffect>, python: &mut NativePython) {
        while let Some(effect) = effects.pop() {
            if let PageEffect::Common(Effect::RunPython(id, job)) = effect {
                effects.extend(self.update(Message::Reply(id, python.run(&job))).unwrap());
            }
        }
    }

    fn navigate(&mut self, link: &str) {
        self.update(Message::Navigated(format!("{PAGE_ADDRESS}#{link}"))).unwrap();
    }

    fn fragment(&self) -> String {
        self.link().to_string()
    }

    fn document(&self) -> Document {
        Document::render(&self.assets(), self.view(), self.language())
    }
}
