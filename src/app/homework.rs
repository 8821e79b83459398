//! Share on the program screen, which also hands the task out as homework.

use std::hash::{Hash, Hasher};

use fnv::FnvHasher;

use super::{App, PageEffect};
use crate::homework::{HomeworkFile, Package};
use crate::i18n::{Phrase, t};
use crate::setup::{MAX_LINK_BYTES, Query, encode_program};
use crate::ui::fields::chosen;
use crate::ui::patch::{Patch, item, patch, shown, text};
use crate::ui::{Control, Homework, Options};

const ROOM_FOR_SEED_AND_STEP: usize = 64;

impl App {
    /// The title of the homework that a student has opened. The page then shows nothing else.
    pub(super) fn homework_title(&self) -> Option<Phrase> {
        self.context.options.homework.as_ref()?;
        Some(self.router.current().homework(&self.context)?.title)
    }

    /// What can be handed out. Only the program screen has something.
    fn homework(&self) -> Option<Homework> {
        self.router.current().homework(&self.context).filter(|_| !self.is_on_lessons_path())
    }

    /// The task in this language, with the programs hidden.
    pub(super) fn homework_link(&self, embed: bool) -> Option<Query> {
        let homework = self.homework()?;
        let task = self.ticked_start(&homework).unwrap_or_else(|| homework.link.clone());
        let mut hasher = FnvHasher::default();
        (self.share.salt, task.to_string(), homework.key).hash(&mut hasher);
        // The teacher's theme is for the projector, and their panels show solutions.
        let mut options = Options {
            embed,
            language: Some(self.language()),
            hide: self.context.options.hide.clone(),
            homework: Some(format!("{:012x}", hasher.finish() >> 16)),
            hints: self.share.hints,
            ..Options::default()
        };
        if options.shows(Control::Python) {
            options.hide.push(Control::Python);
        }
        Some(self.router.view_link().then(task).then(options.link()))
    }

    pub(super) fn start_from_text(&mut self, is_wanted: bool) {
        self.share.starter = self.homework().filter(|_| is_wanted).and_then(|one| with_text(&one));
    }

    fn ticked_start(&self, homework: &Homework) -> Option<Query> {
        self.share.starter.clone().filter(|ticked| Some(ticked) == with_text(homework).as_ref())
    }

    pub(super) fn download_homework(&mut self, as_package: bool) {
        let Some((link, homework)) = self.homework_link(false).zip(self.homework()) else { return };
        let package = (as_package && homework.is_graded).then(|| Package {
            id: link.get("homework").unwrap_or_default().into(),
            title: format!("Kibitz: {}", self.language().say(homework.title)),
        });
        self.effects.push(PageEffect::DownloadHomework(HomeworkFile {
            name: format!("kibitz-{}", homework.file_name),
            link: link.to_string(),
            exercise: homework.exercise.map(|json| json()).unwrap_or_default(),
            package,
        }));
        self.notice = Some(t!(MakingHomework));
        self.warn_of_blocked_download();
    }

    pub(super) fn homework_form(&self) -> Option<Patch> {
        let (link, homework) = self.homework_link(false).zip(self.homework())?;
        // An exercise does not fit into a link.
        let has_links = homework.exercise.is_none();
        let offers_program = has_links && homework.text.is_some();
        let has_own_link = fits(&self.shared_link(false));
        let starter_fits = self.homework_link(true).as_ref().is_some_and(fits);
        let start = homework.text.as_ref().filter(|_| self.ticked_start(&homework).is_some());
        let own_address = if offers_program { self.shared_address() } else { String::new() };
        let form = item("homework-dialog")
            .part(
                ".own-link",
                shown(offers_program && has_own_link).part("input", patch().value(own_address)),
            )
            .part(".too-long", shown(offers_program && !has_own_link))
            .part(".local", shown(has_links && self.is_local()))
            .part("h3", text(self.language().say(t!(Homework, task = homework.title.clone()))))
            .part(
                ".with-text",
                shown(offers_program).part("input", patch().checked(start.is_some())),
            )
            .part("pre", shown(start.is_some()).text(start.map_or("", String::as_str)))
            .part(".hints", shown(homework.is_graded).part("select", chosen(self.share.hints)))
            .part(".starter-too-long", shown(!starter_fits))
            .part(".ways", shown(starter_fits))
            .part(".files", shown(self.has_python))
            .part("[data-value=scorm]", shown(homework.is_graded))
            .part(".links", shown(has_links))
            .part("#homework-link", patch().value(self.context.address(&link)))
            .part("#share-snippet", patch().value(self.snippet()));
        Some(form)
    }
}

fn with_text(homework: &Homework) -> Option<Query> {
    Some(homework.link.clone().with("program", encode_program(homework.text.as_ref()?)))
}

/// The page adds a seed and a step to its address, which then still has to open.
fn fits(link: &Query) -> bool {
    link.to_string().len() + ROOM_FOR_SEED_AND_STEP <= MAX_LINK_BYTES
}
