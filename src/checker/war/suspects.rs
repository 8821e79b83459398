//! Finds the cause of a wrong result, by ruling out each that some deal contradicts.

use super::deals::USUAL_SIZE;
use super::outcome::Outcome;
use super::places::{Form, Places};
use super::prediction::{Prediction, predict, right_result};
use super::printed::Printed;
use super::verdict::Cause;
use crate::checker::mistakes::{Behaviour, Goal, Hands, LoopKind, MISTAKES, RIGHT};
use crate::python::Failure;

/// A program that prints the old hands still holds the new ones, so its verdict is `Unprinted`.
const NEVER_NAMED: &str = "prints-old-hands";

pub struct Suspects(Vec<Suspect>);

/// One way to write a program that has this cause.
struct Suspect {
    cause: Cause,
    behaviour: &'static Behaviour,
    loop_kind: LoopKind,
    task: Goal,
    places: Places,
}

impl Suspects {
    /// The causes that would make this deal go wrong just as it has.
    pub fn new(task: Goal, deal: &Hands, outcome: &Outcome, printed: &Printed) -> Self {
        let mut all = Vec::new();
        let mut add = |cause, behaviour, loop_kind, task| {
            all.push(Suspect { cause, behaviour, loop_kind, task, places: Places::default() });
        };
        for mistake in MISTAKES {
            if mistake.name == NEVER_NAMED || mistake.only_in.is_some_and(|only| only != task) {
                continue;
            }
            for behaviour in mistake.behaviours {
                for &loop_kind in behaviour.loop_kinds {
                    add(Cause::Mistake(mistake.name), behaviour, loop_kind, task);
                }
            }
        }
        let other_task = if task == Goal::Round { Goal::Game } else { Goal::Round };
        add(Cause::OtherTask, &RIGHT, LoopKind::Rounds, other_task);
        add(Cause::FixedSix, &RIGHT, LoopKind::Rounds, task);

        let right = Prediction::Ends(right_result(task, deal));
        all.retain_mut(|suspect| match suspect.predict(deal) {
            Prediction::Unknown => suspect.cause == Cause::FixedSix,
            Prediction::TooLong | Prediction::Stuck => {
                matches!(outcome.failure, Some(Failure::Limit { .. }))
            }
            prediction => prediction != right && suspect.fits(&prediction, outcome, printed),
        });
        // The places are followed anew from the first deal.
        all.iter_mut().for_each(|suspect| suspect.places = Places::default());
        Self(all)
    }

    /// Whether the deal can rule out any. Others are not played, since each may run to a limit.
    pub fn need(&self, deal: &Hands) -> bool {
        let is_open = |suspect: &Suspect| {
            matches!(
                suspect.predict(deal),
                Prediction::TooLong | Prediction::Stuck | Prediction::Unknown
            )
        };
        !self.0.iter().all(is_open)
    }

    pub fn check(&mut self, deal: &Hands, outcome: &Outcome, printed: &Printed) {
        self.0.retain_mut(|suspect| suspect.fits(&suspect.predict(deal), outcome, printed));
    }

    /// The cause, once every deal that is needed has been checked.
    pub fn cause(&self) -> Option<Cause> {
        // They are in the order of their precedence.
        let first = self.0.first()?.cause;
        let is_rival = |cause| matches!(cause, Cause::Mistake(_)) && cause != first;
        if self.0.iter().any(|suspect| is_rival(suspect.cause)) {
            self.0.iter().map(|suspect| suspect.cause).find(|c| !matches!(c, Cause::Mistake(_)))
        } else {
            Some(first)
        }
    }
}

impl Suspect {
    fn predict(&self, deal: &Hands) -> Prediction {
        if self.cause == Cause::FixedSix && deal[0].len() != USUAL_SIZE {
            return Prediction::Unknown;
        }
        predict(self.behaviour, self.loop_kind, self.task, deal)
    }

    fn fits(&mut self, prediction: &Prediction, outcome: &Outcome, printed: &Printed) -> bool {
        let ends = outcome.failure.is_none();
        let raises = matches!(&outcome.failure, Some(Failure::Error(error))
            if Some(error.kind.as_str()) == self.behaviour.may_raise);
        let mut holds = |hands, form| self.places.check(outcome, printed, self.task, hands, form);
        match prediction {
            Prediction::Ends(hands) => ends && holds(hands, Form::Plain),
            Prediction::EndsNested(hands) => ends && holds(hands, Form::Nested),
            Prediction::Raises => raises,
            Prediction::PlaysOn(hands) => {
                // `while peter or pavel` does end at a draw.
                let is_draw = hands.iter().all(Vec::is_empty);
                (raises || (ends && is_draw)) && holds(hands, Form::MidTurn)
            }
            // Only this tells tied cards that stay on top from tied cards that go under.
            Prediction::Stuck => !ends,
            Prediction::TooLong | Prediction::Unknown => true,
        }
    }
}
