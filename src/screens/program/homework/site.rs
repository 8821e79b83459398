//! Keeps a SCORM course site up to date with the student's score and text.

use super::super::ProgramScreen;
use crate::homework::{CourseWork, Delivery, Outcome};
use crate::i18n::{Phrase, t};
use crate::setup::Query;
use crate::ui::{Context, Effect, Request};

/// It names what has not arrived, so that the next visit sends it.
const UNSENT_KEY: &str = "kibitz-unsent";
/// Each sending is a request to the site's server.
const TYPING_PAUSE_MILLIS: u32 = 2_000;
const RETRY_MILLIS: u32 = 10_000;

impl ProgramScreen {
    /// The site's record wins over the browser's, except over work that is marked as not sent.
    pub(super) fn take_over_from_site(&mut self, context: &mut Context) {
        let Some(work) = &mut self.course_work else { return };
        let unsent = Query::parse(context.kept.get(UNSENT_KEY).map_or("", String::as_str));
        let score = unsent.get("score").and_then(|score| score.parse().ok());
        let own_text = unsent.get("text").map(|_| self.source.text(context.language));
        // The text that loses stays within reach of Undo.
        match (&own_text, work.saved.text()) {
            (Some(own), of_site) => {
                if of_site.as_ref().is_some_and(|of_site| of_site != own) {
                    context.request(Request::Notice(t!(SiteHasOtherText)));
                }
                self.source.put_aside(of_site, context);
            }
            (None, Some(of_site)) => self.source.replace(of_site, context),
            (None, None) => self.source.start_again(context),
        }
        self.sent_text = self.source.text(context.language);
        if score.is_some() || own_text.is_some() {
            work.resume(score, own_text.as_deref());
            self.send_to_site(0, context);
        }
    }

    pub(in super::super) fn send_score(&mut self, score: u8, context: &mut Context) {
        self.send_text(context);
        self.course_work.iter_mut().for_each(|work| work.add_score(score));
        self.send_to_site(0, context);
    }

    /// Does nothing unless the text has changed.
    pub(in super::super) fn send_text(&mut self, context: &mut Context) {
        let Some(work) = &mut self.course_work else { return };
        let text = self.source.text(context.language);
        if text != self.sent_text {
            work.set_text(&text);
            self.sent_text = text;
            self.send_to_site(TYPING_PAUSE_MILLIS, context);
        }
    }

    pub(in super::super) fn take_delivery(&mut self, delivery: Delivery, context: &mut Context) {
        let Some(work) = &mut self.course_work else { return };
        work.take(delivery);
        mark_unsent(work, context);
        if work.outcome != Outcome::Arrived {
            self.send_to_site(RETRY_MILLIS, context);
        }
    }

    fn send_to_site(&self, after_millis: u32, context: &mut Context) {
        if let Some(work) = self.course_work.as_ref().filter(|work| work.is_for_credit) {
            mark_unsent(work, context);
            context.effect(Effect::SendToSite { sending: work.sending(), after_millis });
        }
    }
}

fn mark_unsent(work: &CourseWork, context: &mut Context) {
    let unsent = Query::new()
        .with_some("score", work.unsent_score())
        .with_some("text", work.has_unsent_text().then_some(1));
    context.keep(UNSENT_KEY, Some(unsent.to_string()).filter(|marks| !marks.is_empty()));
}

/// Says what the course site has, and whether the student should do something about that.
pub fn remark(work: &CourseWork) -> (Phrase, bool) {
    if !work.is_for_credit {
        return (t!(NotForCredit), true);
    }
    let what = work.unsent_score().map_or(t!(TextNotSent), |score| t!(ScoreNotSent, score = score));
    let score = match (work.outcome, work.unsent_score(), work.saved.score) {
        (Outcome::Failed, ..) => return (what.then(t!(SiteDoesNotAnswer)), true),
        (Outcome::LoggedOut, ..) => return (what.then(t!(LoggedOut)), true),
        (_, Some(score), _) => t!(SendingScore, score = score),
        (_, None, Some(score)) => t!(BestScore, score = score),
        (_, None, None) => t!(TestsAreReported),
    };
    if work.is_text_too_long {
        (score.then(t!(TextDoesNotFit)), true)
    } else if work.wanted.is_text_outdated() {
        (score.then(t!(TextIsOutdated)), true)
    } else {
        (score, false)
    }
}
