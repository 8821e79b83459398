//! Finds the cause of a wrong result, by ruling out each that some deal contradicts.

use itertools::Itertools;

use super::deals::{USUAL_SIZE, right_result};
use super::finding::{Case, Cause, Found, FoundIn};
use super::held;
use super::prediction::{Prediction, predict};
use super::printed::Printed;
use super::run::{FEW_PASSES, Item, ItemHands, Outcome, Program, Request, Run, items_of};
use super::trial::Dealing;
use crate::checker::mistakes::{Behaviour, Goal, Hands, LoopKind, MISTAKES, RIGHT};
use crate::python::Failure;

/// A program that prints the old hands still holds the new ones, so its verdict is `unprinted`.
const NEVER_NAMED: &str = "prints-old-hands";
/// Most suspects are ruled out by the first few deals.
const BATCHES: [usize; 2] = [60, 500];
/// Each run that reaches a limit ends its job.
const MAX_JOBS: usize = 8;

/// One way to write a program that has this cause.
struct Suspect {
    cause: Cause,
    plays: Play,
    goal: Goal,
}

#[derive(Clone, Copy)]
enum Play {
    ByTheRules,
    Mistaken(&'static Behaviour, LoopKind),
}

/// The one cause that makes a program do what this one does on every deal, if there is one.
pub async fn cause(
    program: &Program<'_>,
    dealing: &Dealing,
    case: &Case,
    outcome: &Outcome,
) -> Option<Cause> {
    let mut suspects = first_suspects(program.goal, case, outcome)?;
    let is_printed = matches!(case.found, Some(Found { source: FoundIn::Output(_), .. }));
    let runs = dealing.runs();
    let mut done = 0;
    for size in BATCHES.into_iter().pad_using(MAX_JOBS, |_| usize::MAX) {
        // A deal on which every suspect runs to a limit rules out none, and would take long.
        let is_telling = |run: &Run| {
            !suspects.is_empty()
                && run
                    .hands
                    .as_ref()
                    .is_none_or(|deal| suspects.iter().any(|one| one.predict(deal).is_definite()))
        };
        let places =
            (done..runs.len()).filter(|&place| is_telling(&runs[place])).take(size).collect_vec();
        if places.is_empty() {
            break;
        }
        let request = Request {
            runs: places.iter().map(|&place| runs[place].clone()).collect(),
            max_passes: FEW_PASSES,
            expects_errors: true,
            wants_lists: !is_printed,
            looks: dealing.looks(),
            ..Request::default()
        };
        for (place, outcome) in places.into_iter().zip(program.ask(request).await.ok()?.outcomes) {
            done = place + 1;
            let printed = Printed::read(&outcome.printed);
            if let [deal] = &dealing.deals(&runs[place], &outcome, &printed)[..] {
                suspects.retain(|suspect| suspect.fits(&suspect.predict(deal), &outcome, &printed));
            }
        }
        program.python.show_progress(done, runs.len());
    }
    // They are in the order of their precedence, and two mistakes that both fit name neither.
    let causes = suspects.iter().map(|suspect| suspect.cause).dedup().collect_vec();
    let (mistakes, others): (Vec<Cause>, Vec<Cause>) =
        causes.iter().partition(|cause| matches!(cause, Cause::Mistake(_)));
    if mistakes.len() == 1 { mistakes.first() } else { others.first() }.copied()
}

/// The causes that would make this deal go wrong just as it has.
fn first_suspects(goal: Goal, case: &Case, outcome: &Outcome) -> Option<Vec<Suspect>> {
    let deal = case.deal.as_ref()?;
    let possible = MISTAKES
        .iter()
        .filter(|one| one.name != NEVER_NAMED && one.only_in.is_none_or(|only| only == goal));
    let mut all = Vec::new();
    for mistake in possible {
        for behaviour in mistake.behaviours {
            let plays = behaviour.loop_kinds.iter().map(|&kind| Play::Mistaken(behaviour, kind));
            all.extend(plays.map(|plays| Suspect {
                cause: Cause::Mistake(mistake.name),
                plays,
                goal,
            }));
        }
    }
    all.push(Suspect { cause: Cause::OtherTask, plays: Play::ByTheRules, goal: goal.other() });
    if case.run.hands.is_some() {
        all.push(Suspect { cause: Cause::FixedSix, plays: Play::ByTheRules, goal });
    }
    let right = Prediction::Ends(right_result(goal, deal)?.hands);
    let printed = Printed::read(&outcome.printed);
    all.retain(|suspect| match suspect.predict(deal) {
        // A program for six cards cannot tell how deep its calls may go.
        Prediction::Unknown => suspect.cause == Cause::FixedSix && !is_too_deep(outcome),
        Prediction::TooLong | Prediction::Stuck => outcome.has_reached_limit(),
        prediction => prediction != right && suspect.fits(&prediction, outcome, &printed),
    });
    Some(all)
}

fn is_too_deep(outcome: &Outcome) -> bool {
    matches!(&outcome.failure, Some(Failure::Error(error)) if error.kind == "RecursionError")
}

impl Suspect {
    fn predict(&self, deal: &Hands) -> Prediction {
        match self.plays {
            Play::Mistaken(behaviour, loop_kind) => predict(behaviour, loop_kind, self.goal, deal),
            Play::ByTheRules if self.cause == Cause::FixedSix && deal[0].len() != USUAL_SIZE => {
                Prediction::Unknown
            }
            Play::ByTheRules => right_result(self.goal, deal)
                .map_or(Prediction::TooLong, |right| Prediction::Ends(right.hands)),
        }
    }

    fn fits(&self, prediction: &Prediction, outcome: &Outcome, printed: &Printed) -> bool {
        let behaviour =
            if let Play::Mistaken(behaviour, _) = self.plays { behaviour } else { &RIGHT };
        let ends = outcome.failure.is_none();
        let raises = matches!(&outcome.failure, Some(Failure::Error(error)) if Some(error.kind.as_str()) == behaviour.may_raise);
        let has = |hands: &ItemHands| {
            printed.ends_with(hands) || held::holds(outcome.held_lists(), hands)
        };
        match prediction {
            Prediction::Ends(hands) => ends && has(&items_of(hands)),
            Prediction::EndsNested(hands) => {
                ends && has(&hands.each_ref().map(|hand| nested(hand)))
            }
            Prediction::Raises => raises,
            Prediction::PlaysOn(hands) => {
                let hands = items_of(hands);
                // The top card may have been taken for the turn that was never finished.
                let is_mid_turn = |seat: usize, items: &[Item]| {
                    items == hands[seat] || hands[seat].get(1..) == Some(items)
                };
                // `while peter or pavel` does end at a draw.
                let is_draw = hands.iter().all(Vec::is_empty);
                (raises || (ends && is_draw))
                    && (has(&hands) || held::holds_by(outcome.held_lists(), is_mid_turn))
            }
            // Only this tells tied cards that stay on top from tied cards that go under.
            Prediction::Stuck => !ends,
            Prediction::TooLong | Prediction::Unknown => true,
        }
    }
}

/// Each two cards as a list of their own.
fn nested(hand: &[u8]) -> Vec<Item> {
    hand.chunks(2).map(|pair| Item::Other(format!("[{}]", pair.iter().format(", ")))).collect()
}
