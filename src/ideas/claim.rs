//! What the coach asserts, as data. Each claim names its position by the line that leads there.

use super::Idea;
use crate::{
    board::{Game, Played, Ray, Side, Square, Squares},
    solver::Goal,
};

/// Something that anyone can check on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    // About the last move of the claim's line.
    Plays,
    /// These are among its flips.
    Flips(Squares),
    /// These are all of its flips.
    FlipsOnly(Squares),
    /// These are all of its flips, and none of them touches an empty square.
    IsQuiet(Squares),
    /// These are those of its flips that touch an empty square.
    Exposes(Squares),
    /// It flips one of these enemy discs, which stand in a row and all touch an empty square.
    BreaksWall(Squares),
    /// It completes such a row of its own discs.
    BuildsWall(Squares),
    /// These are all the moves that it gives the opponent.
    Opens(Squares),
    /// The same, where the point is that they are few.
    OpensOnly(Squares),
    /// These are all the safe moves that the opponent has, and did not have.
    OpensSafe(Squares),
    /// These are all the moves that it gives the opponent, and each is next to an empty corner.
    OpensOnlyRisky(Squares),
    /// It is next to this empty corner.
    Beside(Square),
    /// Its player could go on to take the ray's first square, by flipping along the ray.
    Threatens(Ray),
    /// It flips two discs or more along this edge.
    Captures(Ray),
    /// It stands between these two enemy discs on an edge.
    Wedges(Squares),
    /// These discs of its player's are stable now, and were not.
    Secures(Squares),
    /// It takes the last enemy discs off this line.
    Clears(Ray),
    /// It is played in this region of empty squares.
    Starts(Squares),
    /// It is played on one of these squares, none of which the opponent could play.
    Spends(Squares),
    /// It offers the ray's corner, where the opponent has an unbalanced edge open on that side.
    AttacksUnbalanced(Ray),
    WipesOut,
    /// It opens no corner.
    IsSafe,
    /// It is best, and its player would score more by passing. The story's cause has shown that.
    WouldRatherPass,

    // About the position at the end of the line, whoever is to move there.
    Can(Side, Square),
    /// It can, and would flip no disc that touches an empty square.
    CanQuietly(Side, Square),
    Cannot(Side, Squares),
    /// It can play each of these, as it could at the start.
    StillCan(Side, Squares),
    BothCan(Square),
    /// A move there would flip these discs among others.
    WouldAlsoFlip(Side, Square, Squares),
    /// The same, and each of them touches an empty square.
    WouldExpose(Side, Square, Squares),
    /// It can play there, and would flip none of these enemy discs.
    WouldSpare(Side, Square, Squares),
    /// A move there would give the other side these new moves among others, or else none at all.
    WouldOpen(Side, Square, Squares),
    /// A move on the ray's first square would flip this many discs in its row, column or diagonal.
    WouldFlipAlong(Side, Ray, usize),
    /// These are all its moves.
    Has(Side, Squares),
    /// These are all its safe moves.
    HasSafe(Side, Squares),
    /// These are all its discs in the middle sixteen squares that touch no empty square.
    HasCentre(Side, Squares),
    /// These are all its moves, and after each the other side can take one of the targets.
    Concedes {
        side: Side,
        moves: Squares,
        targets: Squares,
    },
    /// The side to move has no safe move on this edge, except next to an empty corner.
    ToMoveAgain(Ray),
    /// The gap next to the ray's corner is filled, and neither corner of the edge is open.
    NoWedge(Ray),
    /// The opponent is to move, and this side meets the goal against any defence.
    Forces(Side, Goal),

    // About the whole line.
    /// The side plays all of these squares.
    Gets(Side, Squares),
    /// The side fills this region, with a move on that square.
    GetsLast(Side, Squares, Square),
    /// The side passes in the last turn.
    Passes(Side),
    /// The game is over, and the side has this many discs on the edge.
    Keeps(Side, Ray, usize),
    /// The line is told move by move.
    GoesOn,

    /// The word for what has just been said.
    Named(Idea),
}

/// How a claim follows the one before it in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    Start,
    /// It starts a sentence, and its move is one that might be played.
    If,
    Then,
    And,
    So,
    But,
    /// It is about the move to come that has just been named.
    Which,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub link: Link,
    /// From the position before the explained move.
    pub line: Game,
    pub fact: Fact,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sentence {
    pub claims: Vec<Claim>,
}

impl Fact {
    pub fn is_about_a_move(self) -> bool {
        use Fact::*;
        matches!(
            self,
            Plays
                | Flips(_)
                | FlipsOnly(_)
                | IsQuiet(_)
                | Exposes(_)
                | BreaksWall(_)
                | BuildsWall(_)
                | Opens(_)
                | OpensOnly(_)
                | OpensSafe(_)
                | OpensOnlyRisky(_)
                | Beside(_)
                | Threatens(_)
                | Captures(_)
                | Wedges(_)
                | Secures(_)
                | Clears(_)
                | Starts(_)
                | Spends(_)
                | AttacksUnbalanced(_)
                | WipesOut
                | IsSafe
                | WouldRatherPass
        )
    }

    /// The side that it says can or does play somewhere.
    pub fn side(self) -> Option<Side> {
        use Fact::*;
        match self {
            Can(side, _)
            | CanQuietly(side, _)
            | Cannot(side, _)
            | WouldAlsoFlip(side, ..)
            | WouldExpose(side, ..)
            | WouldSpare(side, ..)
            | WouldOpen(side, ..)
            | WouldFlipAlong(side, ..)
            | Gets(side, _) => Some(side),
            _ => None,
        }
    }

    /// The squares to look at.
    pub fn squares(self) -> Squares {
        use Fact::*;
        match self {
            Flips(squares)
            | FlipsOnly(squares)
            | IsQuiet(squares)
            | Exposes(squares)
            | BreaksWall(squares)
            | BuildsWall(squares)
            | Opens(squares)
            | OpensOnly(squares)
            | OpensSafe(squares)
            | OpensOnlyRisky(squares)
            | Wedges(squares)
            | Secures(squares)
            | Starts(squares)
            | Spends(squares)
            | Cannot(_, squares)
            | StillCan(_, squares)
            | Has(_, squares)
            | HasSafe(_, squares)
            | HasCentre(_, squares)
            | Gets(_, squares)
            | GetsLast(_, squares, _) => squares,
            Concedes { moves, .. } => moves,
            Beside(square) | Can(_, square) | CanQuietly(_, square) | BothCan(square) => {
                square.into()
            }
            WouldAlsoFlip(_, square, others)
            | WouldExpose(_, square, others)
            | WouldSpare(_, square, others)
            | WouldOpen(_, square, others) => others | square,
            Threatens(ray) | WouldFlipAlong(_, ray, _) => ray.from.into(),
            Clears(ray)
            | Captures(ray)
            | AttacksUnbalanced(ray)
            | NoWedge(ray)
            | ToMoveAgain(ray)
            | Keeps(_, ray, _) => ray.squares(),
            Plays | WipesOut | IsSafe | WouldRatherPass | Forces(..) | Passes(_) | GoesOn
            | Named(_) => Squares::NONE,
        }
    }
}

impl Claim {
    /// The move that it is about, if it is about one.
    pub fn subject(&self) -> Option<Played> {
        self.line.placed().last().filter(|_| self.fact.is_about_a_move())
    }

    /// The squares to light.
    pub fn squares(&self) -> Squares {
        let along = |side: Side, ray: Ray| {
            let runs = self.line.position().with_turn(side).runs(ray.from).into_iter();
            runs.filter(|run| ray.squares().contains(run.anchor))
                .fold(Squares::NONE, |all, run| all | run.squares())
        };
        let subject = self.subject();
        let run = match (self.fact, subject) {
            (Fact::Threatens(ray), Some(played)) => along(played.side(), ray),
            (Fact::WouldFlipAlong(side, ray, _), _) => along(side, ray),
            (Fact::Concedes { side, moves, targets }, _) if moves.len() == 1 => {
                let boards =
                    moves.iter().map(|only| self.line.position().with_turn(side).after(only));
                let runs = boards.flat_map(|board| board.runs_to(targets));
                runs.fold(Squares::NONE, |all, run| all | run.squares())
            }
            _ => Squares::NONE,
        };
        self.fact.squares() | run | Squares::from_iter(subject.map(|played| played.square))
    }
}

impl Sentence {
    pub fn of(line: &Game, fact: Fact) -> Sentence {
        Sentence { claims: Vec::new() }.with(Link::Start, line, fact)
    }

    /// Says that the last move of the line is played, and that it is a wedge if it is one.
    pub fn playing(line: &Game) -> Sentence {
        let jaws = line.placed().last().and_then(Played::jaws);
        Sentence::of(line, jaws.map_or(Fact::Plays, Fact::Wedges))
    }

    /// "If" the last move of the line is played.
    pub fn supposing(line: &Game) -> Sentence {
        Sentence { claims: Vec::new() }.if_played(line)
    }

    pub fn if_played(self, line: &Game) -> Sentence {
        self.with(Link::If, line, Fact::Plays)
    }

    pub fn then(self, line: &Game, fact: Fact) -> Sentence {
        self.with(Link::Then, line, fact)
    }

    pub fn and(self, line: &Game, fact: Fact) -> Sentence {
        self.with(Link::And, line, fact)
    }

    pub fn so(self, line: &Game, fact: Fact) -> Sentence {
        self.with(Link::So, line, fact)
    }

    pub fn but(self, line: &Game, fact: Fact) -> Sentence {
        self.with(Link::But, line, fact)
    }

    /// Adds something more about a move to come, if there is anything.
    pub fn which(self, fact: Option<Fact>) -> Sentence {
        self.on_the_same_line(Link::Which, fact)
    }

    /// Adds another fact about the last claim's line, if there is one.
    pub fn also(self, fact: Option<Fact>) -> Sentence {
        self.on_the_same_line(Link::And, fact)
    }

    pub fn named(self, idea: Idea) -> Sentence {
        self.also(Some(Fact::Named(idea)))
    }

    fn on_the_same_line(self, link: Link, fact: Option<Fact>) -> Sentence {
        let Some(fact) = fact else { return self };
        let line = self.claims[self.claims.len() - 1].line.clone();
        self.with(link, &line, fact)
    }

    fn with(mut self, link: Link, line: &Game, fact: Fact) -> Sentence {
        self.claims.push(Claim { link, line: line.clone(), fact });
        self
    }
}
