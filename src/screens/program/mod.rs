//! The program screen: a student's own Python moves the cards, and is tested on many deals.

mod absent;
mod controls;
mod deal;
mod evidence;
mod exercise;
mod hint;
mod homework;
mod message;
mod prompt;
mod report;
mod running;
mod source;
#[cfg(test)]
mod tests;
mod update;
mod verdict;
mod view;
mod watch;
mod work;

use std::rc::Rc;

pub use self::absent::AbsentScreen;
use self::deal::{Deal, DealForm};
use self::exercise::Authoring;
use self::hint::HintState;
use self::message::{Message, Move, ProgramDialog};
use self::prompt::{Prompt, Typed};
use self::report::{Place, Report, ReportMessage};
use self::source::Source;
use self::watch::Watch;
use self::work::Work;
use crate::checker::Verdict;
use crate::checker::cases::Exercise;
use crate::homework::CourseWork;
use crate::i18n::t;
use crate::python::trace::Recording;
use crate::setup::{LinkReader, Query, decode_program, parse_flag, parse_step};
use crate::tasks::{Starter, Task};
use crate::ui::patch::{Patch, item};
use crate::ui::{
    Assets, Context, Dialog, Homework, Input, Key, Request, Screen, ScreenInfo, Signal, Status,
};

const TASK_KEY: &str = "kibitz-task-of-war";

const ASSETS: Assets = Assets {
    markup: &[include_str!("program.html")],
    styles: &[include_str!("program.css"), include_str!("controls.css")],
};

pub struct ProgramScreen {
    task: Task,
    source: Source,
    deal: Deal,
    deal_form: DealForm,
    /// The deal that was there before Step through brought a verdict's.
    deal_before_verdict: Option<Deal>,
    /// A verdict's run that is recorded in place of the program's own, and that no link can hold.
    evidence: Option<Recording>,
    /// The step of a link, which is recorded once the screen is shown.
    linked_step: Option<u32>,
    work: Option<Work>,
    watch: Option<Watch>,
    prompt: Prompt,
    verdict: Option<Verdict>,
    hint: Option<HintState>,
    /// The verdict is in front of the recorded run.
    shows_verdict: bool,
    dialog: Option<ProgramDialog>,
    report: Option<Report>,
    authoring: Authoring,
    /// In a SCORM package that has found its course site.
    course_work: Option<CourseWork>,
    /// The text that `course_work` has heard of last.
    sent_text: String,
}

pub struct ProgramLink {
    task: Option<Task>,
    program: Option<String>,
    deal: Deal,
    step: Option<u32>,
    typed: Typed,
    report: Option<Place>,
    /// The teacher's editor is in front.
    edit: bool,
}

fn task_of_stored_text(context: &Context) -> Task {
    context.kept.get(TASK_KEY).and_then(|id| Task::parse(id).ok()).unwrap_or_default()
}

/// The screen has the same place in the page with Python and without.
const fn info(assets: &'static [Assets]) -> ScreenInfo {
    let title = t!(YourProgram);
    ScreenInfo { view: "program", tab: "program", parent: None, title, frame_height: 720, assets }
}

impl Screen for ProgramScreen {
    type Message = Message;
    type Link = ProgramLink;

    const INFO: ScreenInfo = info(&[
        absent::ASSETS,
        ASSETS,
        watch::ASSETS,
        prompt::ASSETS,
        verdict::ASSETS,
        report::ASSETS,
        hint::ASSETS,
        homework::ASSETS,
        exercise::ASSETS,
    ]);

    fn new(context: &mut Context) -> Self {
        let deal = Deal { seed: context.fresh_seed(), hands: None };
        Self {
            task: task_of_stored_text(context),
            source: Source::new(String::new(), Starter::War, context),
            deal_form: DealForm::of(&deal),
            deal,
            deal_before_verdict: None,
            evidence: None,
            linked_step: None,
            work: None,
            watch: None,
            prompt: Prompt::default(),
            verdict: None,
            hint: None,
            shows_verdict: false,
            dialog: None,
            report: None,
            authoring: Authoring::new(context),
            course_work: None,
            sent_text: String::new(),
        }
    }

    /// A recording stays, since it would take a moment to make the same one again.
    fn reset(&mut self, context: &mut Context) {
        if let Some(Work::Testing(_)) = self.work {
            self.stop_work(context);
        }
        self.forget_hint(context);
        self.verdict = None;
        self.shows_verdict = false;
    }

    fn read_link(link: &mut LinkReader) -> ProgramLink {
        ProgramLink {
            task: link.read("task", Task::parse),
            program: link.read("program", decode_program),
            deal: Deal::read(link),
            step: link.read("step", parse_step),
            typed: Typed::read(link),
            edit: link.read("edit", parse_flag).unwrap_or_default(),
            report: link.read("report", Place::parse),
        }
    }

    fn open(&mut self, link: ProgramLink, context: &mut Context) {
        self.authoring.is_in_front = false;
        if self.follow_report_link(link.report, context) {
            return;
        }
        let task = match link.task {
            Some(task) if task.is_own() => self.follow_exercise_link(link.edit, context),
            Some(task) => task,
            None => self.usual_task(link.program.is_some(), context),
        };
        self.change_text(context, |screen, context| {
            screen.choose_storage(context);
            screen.source.open(link.program, task.starter.clone(), context);
            screen.task = task;
            screen.connect_to_site(context);
        });
        self.change_deal(link.deal, context);
        self.leave_evidence(context);
        self.open_typed(link.typed, link.step.is_some(), context);
        self.linked_step = link.step;
        self.watch.iter_mut().for_each(|watch| watch.seek(0));
    }

    fn link(&self) -> Query {
        if self.authoring.is_in_front {
            return Query::new().with("task", Task::own().id).with("edit", 1);
        }
        self.report_link().unwrap_or_else(|| self.link_with(self.source.linked_program()))
    }

    fn shared_link(&self) -> Query {
        if self.authoring.is_in_front {
            return self.link();
        } else if self.shows_report() {
            return Query::new().with("task", self.chosen_task().id);
        }
        self.link_with(self.source.shared_program())
    }

    fn homework(&self, context: &Context) -> Option<Homework> {
        let task =
            if self.authoring.is_in_front { self.authoring.task()? } else { self.chosen_task() };
        if task.is_own() && task.judge.is_none() {
            return None;
        }
        let as_json = |exercise: Rc<Exercise>| -> Box<dyn Fn() -> String> {
            Box::new(move || serde_json::to_string(&*exercise).expect("an exercise is plain data"))
        };
        Some(Homework {
            title: task.title.clone(),
            link: Query::new().with("task", task.id),
            key: task.key() + &task.starter.name(),
            file_name: if task.is_own() {
                context.language.say(&task.file_name)
            } else {
                task.id.into()
            },
            text: (!self.shows_report() && !task.is_own())
                .then(|| self.source.text(context.language)),
            is_graded: task.judge.is_some(),
            exercise: task.exercise().cloned().map(as_json),
        })
    }

    fn parse(input: &Input) -> Option<Message> {
        Message::parse(input)
    }

    fn on_key(&self, key: Key, context: &Context) -> Option<Message> {
        if self.shows_report() {
            return ReportMessage::for_key(key).map(Message::Report);
        }
        Message::for_key(key, self.is_playing(), &context.options)
            .filter(|_| key == Key::Run || !self.authoring.is_in_front)
    }

    fn update(&mut self, message: Message, context: &mut Context) {
        // A homework's score must be that of its own task, and of the student's own text.
        if context.options.homework.is_some()
            && matches!(message, Message::ChooseTask(_) | Message::Report(_) | Message::Exercise(_))
        {
            return context.request(Request::Alert(t!(OneFileInHomework)));
        }
        let message = self.offer_to_exercise(message, context);
        if let Some(message) = message.and_then(|message| self.offer_to_report(message, context)) {
            self.handle(message, context);
        }
    }

    fn signal(&mut self, signal: Signal, context: &mut Context) {
        self.handle_signal(signal, context);
    }

    fn view(&self, context: &Context) -> Patch {
        view::view(self, context)
    }

    fn dialog(&self, context: &Context) -> Option<Dialog> {
        let language = context.language;
        let (name, title, contents) = match self.dialog.as_ref()? {
            ProgramDialog::Deal => ("deal", t!(OwnHands), self.deal_form.view(language)),
            ProgramDialog::Removal => ("removal", t!(SharedComputer), item("removal-dialog")),
            ProgramDialog::Gallery => ("gallery", t!(Examples), exercise::gallery_dialog(context)),
            ProgramDialog::Task => {
                let task = self.shown_task();
                ("task", task.title.clone(), view::task_details(&task, context))
            }
            ProgramDialog::Returning => {
                ("return", t!(ReturnTitle), self.report.as_ref()?.returning_view(language))
            }
            ProgramDialog::Evidence(part) => (
                "evidence",
                t!(EvidenceTitle),
                verdict::evidence::program(self.evidence_of(part)?, language),
            ),
        };
        Some(Dialog { name, title, contents: self.without_names(contents) })
    }

    fn status(&self, context: &Context) -> Status {
        let speed = context.options.speed;
        let watch = self.watch.as_ref();
        Status {
            step_millis: watch.map_or(speed.step_millis(), |watch| watch.step_millis(speed)),
            is_playing: self.is_playing(),
            step: Some(watch.map_or(0, Watch::step)),
            game: None,
        }
    }
}

impl ProgramScreen {
    /// For a link that names no task.
    fn usual_task(&self, has_program: bool, context: &Context) -> Task {
        match (self.chosen_task(), has_program) {
            (task, _) if task.exercise().is_some() => task.clone(),
            (_, true) => Task::default(),
            (_, false) => task_of_stored_text(context),
        }
    }

    /// The task that the top of the screen speaks of.
    fn shown_task(&self) -> Task {
        if self.authoring.is_in_front { Task::own() } else { self.chosen_task().clone() }
    }

    /// The tasks of War share one text, so the browser also keeps which of them it was written for.
    fn note_task_of_text(&self, context: &mut Context) {
        if self.source.holds_edited_war_starter() {
            let is_usual = self.task == Task::default();
            context.keep(TASK_KEY, (!is_usual).then(|| self.task.id.into()));
        }
    }

    fn is_playing(&self) -> bool {
        self.watch.as_ref().is_some_and(Watch::is_playing)
    }

    fn link_with(&self, program: Option<&str>) -> Query {
        let step = match &self.work {
            Some(Work::Recording(_, Move::Seek(step))) if self.watch.is_none() => Some(*step),
            _ => self.linked_step.or(self.watch.as_ref().map(Watch::step).filter(|&step| step > 0)),
        };
        let link = Query::new()
            .with("task", self.task.id)
            .then(self.deal.link())
            .with_some("step", step.filter(|_| self.evidence.is_none()))
            .with_some("program", program);
        self.with_typed(link)
    }
}
