//! The reasons for calling an output neither right nor wrong.

/// Why nothing can be said for sure. An unnamed number is a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// There are fewer than two pairs of hands.
    TooFew { hands: usize },
    /// There are too few, since the program has stopped with an error.
    Crashed,
    /// There are too few, since the program was stopped with Ctrl+C.
    Interrupted,
    /// The hands are right up to a Ctrl+C, and by the rules this game never ends.
    EndlessGame,
    /// The text is a program, and not its output.
    Program,
    /// The text has cards with the names of their suits.
    OldMaid,
    /// This line has a card that is not a plain number.
    FaceCards(u32),
    /// The text seems to start after the deal, or in the middle of a pair.
    CutAtStart,
    /// The text may stop in the middle of this line's hand.
    CutAtEnd(u32),
    /// After the deal there are only the first cards that are won.
    FirstWinningsOnly,
    /// This line has hands without the cards on the table.
    MidTurn(u32),
    /// The hands all come up in the right game, but turns are left out before this line.
    SkipsTurns(u32),
    /// These two empty lists may be a round's new lists, or wrong hands.
    EmptyLists(u32),
    /// This line has a hand without a partner, or more than two hands.
    Unpaired(u32),
    /// This list is never closed.
    Unfinished(u32),
    /// This line may or may not hold a hand, or start with a card, and the verdict depends on it.
    TwoReadings(u32),
    /// The program is started again here.
    SeveralRuns(u32),
    /// The deal has too many cards, or something that is not a card.
    BadDeal(u32),
    /// The hands are right, but this traceback is before them. Some editors mix up the order.
    ErrorFirst(u32),
    /// A program that does nothing would print the same.
    OnlyEmptyHands,
    /// No fault was found before the limit of the text or of the turns.
    Limit,
}

impl Doubt {
    pub(super) fn line(self) -> Option<u32> {
        match self {
            Self::Unpaired(line)
            | Self::Unfinished(line)
            | Self::TwoReadings(line)
            | Self::SeveralRuns(line)
            | Self::BadDeal(line)
            | Self::FaceCards(line)
            | Self::CutAtEnd(line)
            | Self::MidTurn(line)
            | Self::SkipsTurns(line)
            | Self::EmptyLists(line)
            | Self::ErrorFirst(line) => Some(line),
            Self::TooFew { .. }
            | Self::Crashed
            | Self::Interrupted
            | Self::EndlessGame
            | Self::Program
            | Self::OldMaid
            | Self::CutAtStart
            | Self::FirstWinningsOnly
            | Self::OnlyEmptyHands
            | Self::Limit => None,
        }
    }
}
