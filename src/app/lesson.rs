//! Carries out a lesson on the real screens.
//!
//! A lesson has screens of its own, so it does not change the user's games and texts. To show any place
//! in it, the page opens the link of that part and repeats the presses up to there. Page Up does the same.
//!
//! The page is "off the path" while the screen shows the user's own changes instead of what the lesson has set up.

use super::router::Router;
use super::{App, PageEffect};
use crate::lessons::{Action, LessonPart, LessonPosition};
use crate::listings::WAR_NAMES;
use crate::setup::{Query, program_link};
use crate::ui::{Effect, Input, Options, Signal, Speed};

pub struct OpenLesson {
    pub position: LessonPosition,
    /// The user has used the screen, so the next press has to set it up again before it goes on.
    is_touched: bool,
    /// The user has changed what the screen shows, so the next press only returns to the lesson.
    pub is_off_path: bool,
    /// The screens and the options that the user had before the lesson.
    own_screens: Router,
    own_options: Options,
}

impl App {
    pub(super) fn open_lesson(&mut self, position: LessonPosition) {
        self.enter_lesson(position);
        self.replay(position);
    }

    /// Opens a lesson on the screen that the user had changed before a reload.
    pub(super) fn open_lesson_off_path(&mut self, position: LessonPosition, screen: &Query) {
        self.enter_lesson(position);
        self.open_in_lesson(screen, false);
        self.lesson.iter_mut().for_each(|lesson| lesson.is_off_path = true);
    }

    fn enter_lesson(&mut self, position: LessonPosition) {
        if self.lesson.is_none() {
            self.leave_screen();
            self.signal_all(|| Signal::Stop);
            let own_screens = std::mem::replace(&mut self.router, Router::new(&mut self.context));
            let own_options = self.context.options.clone();
            self.lesson = Some(OpenLesson {
                position,
                is_touched: false,
                is_off_path: false,
                own_screens,
                own_options,
            });
        }
        self.is_welcoming = false;
    }

    pub(super) fn leave_lesson(&mut self) {
        let Some(lesson) = self.lesson.take() else { return };
        self.leave_screen();
        self.signal_all(|| Signal::Stop);
        self.router = lesson.own_screens;
        self.context.options = self.context.options.with_panels_of(&lesson.own_options);
    }

    /// Does something with the user's own screens, also during a lesson.
    pub(super) fn with_own_screens(&mut self, act: impl FnOnce(&mut Self)) {
        let swap = |app: &mut Self| {
            if let Some(lesson) = &mut app.lesson {
                std::mem::swap(&mut lesson.own_screens, &mut app.router);
            }
        };
        swap(self);
        act(self);
        swap(self);
    }

    pub(super) fn is_on_lessons_path(&self) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| !lesson.is_off_path)
    }

    /// The link to this place in the lesson. It names no panels, because each part opens its own.
    pub(super) fn lesson_link(&self, options: &Options) -> Option<Query> {
        let place = self.lesson.as_ref()?.position.link(&self.lessons);
        Some(place.then(options.with_panels_of(&Options::default()).link()))
    }

    pub(super) fn click_in_lesson(&mut self, forward: bool) {
        let Some(&OpenLesson { position, is_touched, is_off_path, .. }) = self.lesson.as_ref()
        else {
            return;
        };
        let target =
            if forward { position.next(&self.lessons) } else { position.previous(&self.lessons) };
        if is_off_path {
            return self.replay(position);
        }
        match target {
            None => self.pass_clicker_on(forward),
            Some(next) if forward && next.part == position.part => {
                if is_touched || self.status().is_playing {
                    self.replay(position);
                }
                self.carry_out_slide(next);
                self.effect(Effect::Animate);
            }
            Some(other) => self.replay(other),
        }
    }

    /// What the screen shows, to be compared after the user has acted on it.
    pub(super) fn screen_link(&self) -> Query {
        self.router.link().then(Options::default().with_panels_of(&self.context.options).link())
    }

    /// Records that the user has used the screen. An answer to Predict plays the same step as the
    /// next press would, so it counts as that press.
    pub(super) fn note_own_move(&mut self, input: Option<&Input>, link_before: &Query) {
        let Some(position) = self.lesson.as_ref().map(|lesson| lesson.position) else { return };
        let is_guess = matches!(input, Some(Input::Press { action, .. }) if action == "guess");
        let steps = |next: &LessonPosition| {
            self.part(*next).slides[next.slide].actions == [Action::Press(Input::press("step", ""))]
        };
        let answered = position.next(&self.lessons).filter(|next| is_guess && steps(next));
        // A link does not hold what is typed into an editor.
        let has_typed = matches!(input, Some(Input::Typing { .. } | Input::Pasted(_)));
        let has_changed = self.screen_link() != *link_before || (has_typed && !self.has_dialog());
        let Some(lesson) = &mut self.lesson else { return };
        match answered {
            Some(next) if !lesson.is_off_path => lesson.position = next,
            _ => {
                lesson.is_touched = true;
                lesson.is_off_path |= has_changed;
            }
        }
    }

    fn part(&self, position: LessonPosition) -> &LessonPart {
        &self.lessons[position.lesson].parts[position.part]
    }

    fn replay(&mut self, position: LessonPosition) {
        self.leave_screen();
        let link = self.part_link(position, Query::new());
        self.open_in_lesson(&link, true);
        // A press that starts a playback must reach its end at once.
        let speed = std::mem::replace(&mut self.context.options.speed, Speed::Instant);
        for slide in 0..=position.slide {
            self.carry_out_slide(LessonPosition { slide, ..position });
        }
        self.context.options.speed = speed;
        self.effects.retain(|effect| *effect != PageEffect::Common(Effect::Animate));
    }

    fn carry_out_slide(&mut self, position: LessonPosition) {
        for action in self.part(position).slides[position.slide].actions.clone() {
            match action {
                Action::With(changes) => {
                    self.open_in_lesson(&self.part_link(position, changes), false)
                }
                Action::Press(input) => {
                    let tab = self.router.current_tab();
                    let is_known = self.router.screen(tab).input(&input, &mut self.context);
                    debug_assert!(is_known, "a lesson presses {input:?}");
                    self.collect_from(tab);
                }
            }
        }
        if let Some(lesson) = &mut self.lesson {
            lesson.position = position;
            lesson.is_touched = false;
            lesson.is_off_path = false;
        }
    }

    fn part_link(&self, position: LessonPosition, changes: Query) -> Query {
        let part = self.part(position);
        let listing = part.program.as_ref().and_then(|name| self.context.programs.get(name));
        let program = listing.map(|code| program_link(&WAR_NAMES.translate(code, self.language())));
        program.unwrap_or_default().then(part.link.clone()).then(changes)
    }
}
