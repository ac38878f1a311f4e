//! Messages about a board, and the coach's.

use std::sync::Arc;

use crate::{
    board::{Game, IllegalMove, Measure, Move, Played, Ply, Position, Side, Square, Squares},
    coach::{Account, Contrast, Explanation, HintStep, Label, Quarter},
    ideas::EXACT_EMPTIES,
    solver::Goal,
};

/// Plain statements, which judge nothing.
#[derive(Clone, Debug)]
pub(crate) enum BoardMessage {
    #[cfg(feature = "program")]
    Rule(super::Rule),
    #[cfg(feature = "program")]
    Side(Side),
    /// A goal in a word or three, for a list or a title.
    #[cfg(feature = "program")]
    GoalName(Goal),
    /// Whose move it is, and what they are asked to do.
    ToMove(Side, Option<Goal>),
    Result(Position),
    /// In seconds.
    TimeLeft(u32),
    NotLegal,
    WhyIllegal(Position, IllegalMove),
    Plays(Side, Move),
    YouPass,
    /// Each turn with its player.
    Line(Game),
    Transcript(Vec<Move>),

    Turn(Position),
    /// A side's moves, and which of them open a corner.
    Choices(Position, Side),
    Holdings(Position, Side),
    RegionSizes(Vec<usize>),
    Flips(Played),
    NewStable(Played),
    FrontierChange(Played),

    /// The heading of one of two boards, and the counts under it.
    Compared(Label, Square),
    BestPlayEnds(Side, Position),
    FlipCount(Played),
    StableCount(Played),
    ReplyCount(Played),
    FrontierCount(Played),
}

impl BoardMessage {
    /// The counts that a player would take of a position.
    pub fn describing(position: Position) -> Vec<BoardMessage> {
        if position.is_over() {
            return vec![BoardMessage::Result(position)];
        }
        let mut messages = vec![BoardMessage::Turn(position)];
        for side in [position.to_move(), position.to_move().other()] {
            messages.push(BoardMessage::Choices(position, side));
            messages.push(BoardMessage::Holdings(position, side));
        }
        let sizes = Vec::from_iter(position.regions().into_iter().map(Squares::len));
        if sizes.len() > 1 {
            messages.push(BoardMessage::RegionSizes(sizes));
        }
        messages
    }

    /// What a move changes on the board.
    pub fn describing_move(played: Played) -> Vec<BoardMessage> {
        let mut messages = vec![BoardMessage::Flips(played)];
        if played.after.is_over() {
            messages.push(BoardMessage::Result(played.after));
            return messages;
        }
        if !played.replies().is_empty() {
            messages.push(BoardMessage::Choices(played.after, played.opponent()));
        }
        if !played.new_stable().is_empty() {
            messages.push(BoardMessage::NewStable(played));
        }
        let has_changed = played.before.frontier(played.side()).len() != played.frontier().len();
        if has_changed && played.before.empty().len() > EXACT_EMPTIES {
            messages.push(BoardMessage::FrontierChange(played));
        }
        messages
    }

    /// The counts under one of two boards. An ending compares discs, and a midgame frontiers.
    pub fn counts(contrast: &Contrast, which: usize) -> [BoardMessage; 3] {
        let played = contrast.moves[which].1;
        let flips = BoardMessage::FlipCount(played);
        match contrast.ends {
            Some(ends) => {
                let end = BoardMessage::BestPlayEnds(played.side(), ends[which]);
                [end, flips, BoardMessage::StableCount(played)]
            }
            None => [BoardMessage::ReplyCount(played), flips, BoardMessage::FrontierCount(played)],
        }
    }
}

/// A number with an account is the place of one of its passages.
#[derive(Clone, Debug)]
pub(crate) enum CoachMessage {
    Passage(Arc<Account>, usize),
    NumberedPassage(Arc<Account>, usize),
    /// What the name of a passage's idea means. Nothing, if it has no idea.
    Meaning(Arc<Account>, usize),
    /// How a passage's idea was shown to be the cause. Nothing, if that took no test.
    Test(Arc<Account>, usize),
    Squares(Squares),
    Line(Game),
    HowToStepThrough,
    NothingExplained,
    WhyNot(Option<Square>),
    WouldGiveItAway,
    /// A row of the list, which typing the square chooses.
    Candidate(Square),
    NoSuchLine {
        lines: usize,
    },

    Point {
        number: usize,
        of: usize,
    },
    /// The part of a line that has been shown, where it starts with another move than the explained.
    Instead(Game),
    ToCome(Side, Vec<Move>),

    Hint {
        number: usize,
        of: usize,
        step: HintStep,
    },
    /// What to look for to find a good move, without its square.
    Idea(Arc<Explanation>),
    Area(Quarter),
}

/// What stands under a board or a graph. A `char` is the mark that a legend explains.
#[derive(Clone, Debug)]
pub(crate) enum Caption {
    ToMove(Side),
    MovesAgain(Side),
    MustPass(Side),
    Plays(Side, Square),
    GameOver,
    /// Under a board that shows what would follow a wrong move.
    OnlyIf,

    LegalMoves(char, Side),
    /// Whose scores are on the squares, and whether any is exact and any estimated.
    Scores {
        side: Side,
        has_exact: bool,
        has_estimates: bool,
    },
    SafeMoves(Position, Side),
    WouldFlip(Square, Squares),
    PointAtAMove,
    Counts(char, Measure, Position),
    RegionSizes,
    Replies,
    /// Whose lead the graph shows, and the move from which it is exact.
    Graph {
        side: Side,
        exact_from: Option<usize>,
    },
}

impl Caption {
    /// For a turn that is being played.
    pub fn of_turn(ply: Ply) -> Caption {
        match ply.played {
            Move::Pass => Caption::MustPass(ply.side()),
            Move::Place(square) => Caption::Plays(ply.side(), square),
        }
    }

    /// For the end of a line.
    pub fn after(line: &Game) -> Caption {
        let position = line.position();
        let side = position.to_move();
        match line.moves().last() {
            _ if position.is_over() => Caption::GameOver,
            _ if position.must_pass() => Caption::MustPass(side),
            Some(Move::Pass) => Caption::MovesAgain(side),
            _ => Caption::ToMove(side),
        }
    }
}
