//! What the program is asked to do: the statement, the text to start from, and the test.

use strum::{IntoStaticStr, VariantArray};

use crate::checker::classes::ClassTest;
use crate::checker::mistakes::Goal;
use crate::checker::war::{Test, Verdict, deal_count};
use crate::i18n::{Language, Phrase, t};
use crate::listings::{CLASS_NAMES, WAR_NAMES};
use crate::python::{Job, Reply};
use crate::ui::patch::{Patch, item, paragraphs};

/// The exercise's header.
const WAR_HEADER: &str = include_str!("starters/war.py");
/// The lesson's classes without their bodies.
const CLASS_OUTLINE: &str = include_str!("starters/classes.py");

#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ProgramTask {
    #[default]
    Round,
    Game,
    Classes,
    /// The program is only run.
    None,
}

/// Tasks with the same starter share a text, so that a change between them leaves the editor alone.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Starter {
    War,
    Classes,
}

impl ProgramTask {
    pub fn test(self, source: &str) -> Option<TaskTest> {
        Some(match self {
            Self::Round => TaskTest::War(Box::new(Test::new(source, Goal::Round))),
            Self::Game => TaskTest::War(Box::new(Test::new(source, Goal::Game))),
            Self::Classes => TaskTest::Classes(Box::new(ClassTest::new(source))),
            Self::None => return None,
        })
    }

    pub fn starter(self) -> Starter {
        if self == Self::Classes { Starter::Classes } else { Starter::War }
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::Round => t!(TaskRound),
            Self::Game => t!(TaskGame),
            Self::Classes => t!(TaskClasses),
            Self::None => t!(TaskNone),
        }
    }

    pub fn statement(self) -> Phrase {
        match self {
            Self::Round => t!(TaskRoundStatement),
            Self::Game => t!(TaskGameStatement),
            Self::Classes => t!(TaskClassesStatement),
            Self::None => t!(TaskNoneStatement),
        }
    }

    pub fn file_name(self, language: Language) -> String {
        let name = match self {
            Self::Round | Self::Game => language.say(t!(WarFileName)),
            Self::Classes => language.say(t!(ClassesFileName)),
            Self::None => "program".into(),
        };
        format!("{name}.py")
    }

    /// The contents of the dialog behind More.
    pub fn details(self, language: Language) -> Patch {
        let tested = t!(HowWarIsTested, n = deal_count());
        let own = match self {
            Self::Round => vec![t!(WarTurnRules), t!(TaskRoundDetails), tested],
            Self::Game => vec![t!(WarTurnRules), t!(TaskGameDetails), tested],
            Self::Classes => vec![
                t!(TaskClassesCards),
                t!(TaskClassesPiles),
                t!(TaskClassesGame),
                t!(HowClassesAreTested),
            ],
            Self::None => Vec::new(),
        };
        let all = [self.statement()].into_iter().chain(own);
        item("task-dialog").part(".statement", paragraphs(language, all))
    }
}

impl Starter {
    pub fn text(self, language: Language) -> String {
        if self == Self::Classes {
            return CLASS_NAMES.translate(CLASS_OUTLINE, language);
        }
        let header = WAR_NAMES.translate(WAR_HEADER, language);
        format!("{header}\n# {}\n", language.say(t!(StarterComment)))
    }
}

pub enum TaskTest {
    War(Box<Test>),
    Classes(Box<ClassTest>),
}

impl TaskTest {
    pub fn job(&self) -> Job {
        match self {
            Self::War(test) => test.job(),
            Self::Classes(test) => test.job(),
        }
    }

    pub fn percent_done(&self) -> usize {
        let (done, all) = match self {
            Self::War(test) => test.progress(),
            Self::Classes(test) => test.progress(),
        };
        100 * done / all
    }

    /// Takes the reply to `job`. Without a verdict, there is another job to run.
    pub fn take(&mut self, reply: &Reply) -> Option<Verdict> {
        match self {
            Self::War(test) => test.take(reply),
            Self::Classes(test) => {
                Some(test.take(reply)?.map_or_else(Verdict::Broken, Verdict::Classes))
            }
        }
    }
}
