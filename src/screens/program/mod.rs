//! The program screen: a student's own Python moves the cards, and is tested on many deals.

mod absent;
mod controls;
mod deal;
mod explanation;
mod grade;
mod message;
mod report;
mod source;
mod task;
#[cfg(test)]
mod tests;
mod update;
mod verdict;
mod view;
mod watch;
mod work;

pub use self::absent::AbsentScreen;
use self::deal::{Deal, DealForm};
use self::message::{Message, Move, ProgramDialog};
use self::report::{Place, Report};
use self::source::Source;
use self::task::{ProgramTask, TaskTest};
use self::watch::Watch;
use crate::checker::classes::Evidence;
use crate::checker::war::Verdict;
use crate::i18n::{Phrase, t};
use crate::setup::{Keyword, LinkReader, Query, decode_program, parse_step};
use crate::ui::patch::Patch;
use crate::ui::{
    Assets, Context, Dialog, Homework, Input, Key, Screen, ScreenInfo, Signal, Status,
};

const ASSETS: Assets = Assets {
    markup: &[include_str!("program.html")],
    styles: &[include_str!("program.css"), include_str!("controls.css")],
};

pub struct ProgramScreen {
    task: ProgramTask,
    source: Source,
    deal: Deal,
    deal_form: DealForm,
    /// The failed check whose calls are recorded, in place of the program's own run.
    stepped_check: Option<Evidence>,
    python: Python,
    work: Option<Work>,
    /// The job of `work` has gone to Python.
    is_work_sent: bool,
    watch: Option<Watch>,
    verdict: Option<Verdict>,
    /// The verdict is in front of the recorded run.
    shows_verdict: bool,
    dialog: Option<ProgramDialog>,
    report: Option<Report>,
}

#[derive(PartialEq)]
enum Python {
    Unasked,
    Loading { percent: u8 },
    Ready,
    Missing(Phrase),
}

/// What Python is busy with.
enum Work {
    /// With the move that the user has asked for, which has to wait for the recording.
    Recording(Move),
    Testing(TaskTest),
}

pub struct ProgramLink {
    task: ProgramTask,
    program: Option<String>,
    deal: Deal,
    step: Option<u32>,
    report: Option<Place>,
}

/// The screen has the same place in the page with Python and without.
const fn info(assets: &'static [Assets]) -> ScreenInfo {
    let title = t!(YourProgram);
    ScreenInfo { view: "program", tab: "program", parent: None, title, frame_height: 720, assets }
}

impl Screen for ProgramScreen {
    type Message = Message;
    type Link = ProgramLink;

    const INFO: ScreenInfo =
        info(&[absent::ASSETS, ASSETS, watch::ASSETS, verdict::ASSETS, report::ASSETS]);

    fn new(context: &mut Context) -> Self {
        let deal = Deal { seed: context.fresh_seed(), hands: None };
        Self {
            task: ProgramTask::default(),
            source: Source::new(context),
            deal_form: DealForm::of(&deal),
            deal,
            stepped_check: None,
            python: Python::Unasked,
            work: None,
            is_work_sent: false,
            watch: None,
            verdict: None,
            shows_verdict: false,
            dialog: None,
            report: None,
        }
    }

    /// Python and a recording stay, since it would take a moment to get the same ones again.
    fn reset(&mut self, context: &mut Context) {
        if let Some(Work::Testing(_)) = self.work {
            self.stop_work(context);
        }
        self.verdict = None;
        self.shows_verdict = false;
    }

    fn read_link(link: &mut LinkReader) -> ProgramLink {
        ProgramLink {
            task: link.read("task", ProgramTask::parse).unwrap_or_default(),
            program: link.read("program", decode_program),
            deal: Deal::read(link),
            step: link.read("step", parse_step),
            report: link.read("report", Place::parse),
        }
    }

    fn open(&mut self, link: ProgramLink, context: &mut Context) {
        if self.follow_report_link(link.report, context) {
            return;
        }
        self.change_text(context, |screen, context| {
            screen.task = link.task;
            screen.source.open(link.program, link.task, context);
        });
        self.change_deal(link.deal, context);
        self.leave_check(context);
        match link.step {
            Some(step) => self.make_move(Move::Seek(step), context),
            None => self.watch.iter_mut().for_each(|watch| watch.seek(0)),
        }
    }

    fn link(&self) -> Query {
        self.report_link().unwrap_or_else(|| self.link_with(self.source.linked_program()))
    }

    fn shared_link(&self) -> Query {
        self.link_with(self.source.shared_program())
    }

    fn homework(&self, with_text: bool) -> Option<Homework> {
        let program = self.source.shared_program().filter(|_| with_text);
        let link = Query::new().with("task", self.task.keyword()).with_some("program", program);
        Some(Homework { title: self.task.title(), link })
    }

    fn parse(input: &Input) -> Option<Message> {
        Message::parse(input)
    }

    fn on_key(&self, key: Key, context: &Context) -> Option<Message> {
        Message::for_key(key, self.is_playing(), &context.options).filter(|_| !self.shows_report())
    }

    fn update(&mut self, message: Message, context: &mut Context) {
        if let Some(message) = self.offer_to_report(message, context) {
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
        let (title, contents) = match self.dialog? {
            ProgramDialog::Deal => (t!(OwnHands), self.deal_form.view(context.language)),
            ProgramDialog::Task => (self.task.title(), self.task.details(context.language)),
        };
        Some(Dialog { name: self.dialog?.keyword(), title, contents })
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
    fn is_playing(&self) -> bool {
        self.watch.as_ref().is_some_and(Watch::is_playing)
    }

    fn link_with(&self, program: Option<&str>) -> Query {
        let step = match &self.work {
            Some(Work::Recording(Move::Seek(step))) => Some(*step),
            _ => self.watch.as_ref().map(Watch::step).filter(|&step| step > 0),
        };
        Query::new()
            .with("task", self.task.keyword())
            .then(self.deal.link())
            .with_some("step", step.filter(|_| self.stepped_check.is_none()))
            .with_some("program", program)
    }
}
