//! The teacher's side of an exercise: writing it, checking it, and making it the task.

mod statement;
mod update;
mod view;

pub use self::statement::statement;
pub use self::update::ExerciseMessage;
pub use self::view::{add_to, gallery_dialog};
use super::running::Running;
use super::source::Source;
use crate::checker::cases::Exercise;
use crate::tasks::exercise::Problem;
use crate::tasks::{Starter, Task};
use crate::ui::{Assets, Context};

pub const ASSETS: Assets =
    Assets { markup: &[include_str!("exercise.html")], styles: &[include_str!("exercise.css")] };

/// The teacher's text is stored apart from every program, so that no Undo brings it into a student's editor.
const SCOPE: &str = "-exercise";

pub struct Authoring {
    source: Source,
    /// It takes the place of the student's editor.
    pub is_in_front: bool,
    state: CheckState,
}

enum CheckState {
    Unchecked,
    /// A link has asked for the check, which starts once the screen is shown.
    Due(Then),
    Checking(Running<Result<Exercise, Problem>>, Then),
    Ready(Box<Task>),
    Invalid(Problem),
}

/// What happens once the exercise has passed its check.
#[derive(Clone, Copy, PartialEq)]
enum Then {
    Stay,
    /// It becomes the task, and a link's program stays in the editor.
    BecomeTask,
    /// It becomes the task, with its starter in the editor.
    Try,
    HandOut,
}

impl Authoring {
    pub fn new(context: &Context) -> Self {
        let source = Source::new(SCOPE.into(), Starter::blank(), context);
        Self { source, is_in_front: false, state: CheckState::Unchecked }
    }

    /// The task of the text as it is now, if that has passed its check.
    pub fn task(&self) -> Option<&Task> {
        if let CheckState::Ready(task) = &self.state { Some(task) } else { None }
    }

    pub fn is_checking(&self) -> bool {
        matches!(self.state, CheckState::Due(_) | CheckState::Checking(..))
    }

    pub fn stop(&mut self, context: &mut Context) {
        if let CheckState::Checking(check, _) = &self.state {
            check.stop(context);
            self.state = CheckState::Unchecked;
        }
    }

    /// Says whether the text was this one's. See [`Source::rescue`].
    pub fn rescue(&mut self, key: &str, text: String, context: &mut Context) -> bool {
        self.source.rescue(key, text, context)
    }
}
