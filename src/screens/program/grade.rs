//! In a SCORM package each test goes to the course site's gradebook.

use crate::checker::Verdict;
use crate::i18n::{Phrase, t};
use crate::tasks::Task;
use crate::ui::{Context, Effect};

/// A site that starts a new attempt has forgotten the earlier score.
const BEST_SCORE_KEY: &str = "kibitz-best-score";

pub fn report(verdict: &Verdict, task: &Task, context: &mut Context) {
    let kept = context.kept.get(BEST_SCORE_KEY).and_then(|score| score.parse().ok());
    let Some(gradebook) = &mut context.gradebook else { return };
    if gradebook.is_connected && gradebook.task == task.id {
        let grade = gradebook.add(verdict.score.max(kept.unwrap_or(0)));
        context.keep(BEST_SCORE_KEY, Some(grade.score.to_string()));
        context.effect(Effect::ReportGrade(grade));
    }
}

/// Says what the course site gets, so that nobody counts on a score that it does not have.
pub fn remark(task: &Task, context: &Context) -> Option<Phrase> {
    let gradebook = context.gradebook.as_ref()?;
    let graded = Task::parse(&gradebook.task).ok().filter(|task| task.judge.is_some())?;
    Some(if !gradebook.is_connected {
        t!(NothingIsReported)
    } else if *task != graded {
        t!(OtherTaskIsGraded, task = graded.title)
    } else if gradebook.has_failed {
        t!(ReportFailed)
    } else {
        gradebook.best_score.map_or(t!(TestsAreReported), |score| t!(BestScore, score = score))
    })
}
