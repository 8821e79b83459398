//! The places where a program may have its `print`.

use super::behaviour::LoopKind;

/// How often a program prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Turns,
    Rounds,
    End,
    /// It prints the round's new lists as they grow.
    Growing,
}

/// How a program loops, and where in that loop it prints.
#[derive(Clone, Copy, PartialEq)]
pub struct PrintMode {
    pub loop_kind: LoopKind,
    pub pace: Pace,
    pub silence: Silence,
}

/// What a program leaves out whose `print` a tie does not reach.
#[derive(Clone, Copy, PartialEq)]
pub enum Silence {
    Never,
    /// The `print` comes after the appends.
    AfterTie,
    /// The `print` comes before the pops.
    BeforeTie,
}

impl PrintMode {
    pub const EACH_TURN: Self = Self::new(LoopKind::Turns, Pace::Turns);
    pub const EACH_ROUND: Self = Self::new(LoopKind::Rounds, Pace::Rounds);
    pub const AT_END: Self = Self::new(LoopKind::Turns, Pace::End);
    pub const GROWING: Self = Self::new(LoopKind::Rounds, Pace::Growing);

    /// Of two that fit an output equally well, the earlier is reported.
    pub const ALL: [Self; 8] = [
        Self::EACH_ROUND,
        Self::EACH_TURN,
        Self::AT_END,
        Self::new(LoopKind::Rounds, Pace::End),
        Self::GROWING,
        Self { silence: Silence::AfterTie, ..Self::GROWING },
        Self { silence: Silence::AfterTie, ..Self::EACH_TURN },
        Self { silence: Silence::BeforeTie, ..Self::EACH_TURN },
    ];

    const fn new(loop_kind: LoopKind, pace: Pace) -> Self {
        Self { loop_kind, pace, silence: Silence::Never }
    }

    /// Few programs leave turns out of a game that they print by turns.
    pub fn is_rare(self) -> bool {
        self.pace == Pace::Turns && self.silence != Silence::Never
    }
}
