//! One position under study: what its moves are worth, and how the play goes on after them.

use std::collections::HashMap;

use super::forcing::Forcing;
use crate::{
    board::{Game, Move, Played, Position, Score, Side, SortFew, Square, Squares, Symmetry},
    solver::{Effort, Estimate, Goal, Solver, Stopped, Value},
};

/// Up to so many empties a position is solved, and above them it is estimated.
pub(crate) const EXACT_EMPTIES: usize = 20;
/// An estimate looks so many plies ahead of the studied position, so fewer from a later one.
const DEPTH: usize = 9;
/// No estimate looks fewer plies ahead than this.
const LEAST_DEPTH: usize = 6;
/// Below so many empties there are fewer moves, so every four empties less add a ply.
const DEEPER_FROM: usize = 30;
/// An estimated line is not worth following further.
const ESTIMATED_TURNS: usize = 9;
/// Estimates that are this many discs apart do not tell two replies apart.
const TOLERANCE: i32 = 2;
/// With fewer empties than this, discs and regions decide, and counts of moves say little.
const MIDGAME_EMPTIES: usize = 15;

/// After so many nodes, about two seconds, a study starts no more tests of cause.
const NODE_BUDGET: u64 = 40_000_000;

/// What makes one move better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    /// A goal that is not about the score.
    Goal(Goal),
    Exact,
    Estimate,
}

impl Measure {
    /// The score, as well as it can be known.
    pub fn of_score(position: Position) -> Measure {
        if position.empty().len() <= EXACT_EMPTIES { Measure::Exact } else { Measure::Estimate }
    }
}

/// Its answers are the same in every orientation and for either colour, while it is within budget.
///
/// A stopped search makes every later answer meaningless, so nothing that was learnt from a study
/// may be used unless [`Study::finish`] allows it.
pub(crate) struct Study<'a> {
    solver: &'a mut Solver,
    pub measure: Measure,
    position: Position,
    orientation: Symmetry,
    estimates: HashMap<Position, (i32, Option<Square>)>,
    best_moves: HashMap<Position, Option<Square>>,
    pub(super) forcings: HashMap<(Position, Square), Option<Forcing>>,
    stopped: Option<Stopped>,
    nodes_at_start: u64,
}

impl<'a> Study<'a> {
    pub fn new(solver: &'a mut Solver, position: Position, measure: Measure) -> Study<'a> {
        Study {
            nodes_at_start: solver.nodes(),
            solver,
            measure,
            position,
            orientation: Symmetry::standardising(position),
            estimates: HashMap::new(),
            best_moves: HashMap::new(),
            forcings: HashMap::new(),
            stopped: None,
        }
    }

    /// Passes on what was learnt, unless a search was stopped on the way.
    pub fn finish<T>(self, learnt: T) -> Result<T, Stopped> {
        self.stopped.map_or(Ok(learnt), Err)
    }

    /// The solver's answer to a question, or the default once a search has been stopped.
    pub fn ask<T: Default>(
        &mut self,
        question: impl FnOnce(&mut Solver) -> Result<T, Stopped>,
    ) -> T {
        if self.stopped.is_some() {
            return T::default();
        }
        question(self.solver).unwrap_or_else(|why| {
            self.stopped = Some(why);
            T::default()
        })
    }

    pub fn is_over_budget(&self) -> bool {
        self.solver.nodes() - self.nodes_at_start > NODE_BUDGET
    }

    pub fn player(&self) -> Side {
        self.position.to_move()
    }

    pub fn is_about_score(&self) -> bool {
        !matches!(self.measure, Measure::Goal(_))
    }

    /// Whether a corner that is lost can be what goes wrong with a move.
    pub fn minds_corners(&self) -> bool {
        self.is_about_score()
            || matches!(
                self.measure,
                Measure::Goal(
                    Goal::Corner(_) | Goal::Square(..) | Goal::OneOf(..) | Goal::Defend(_)
                )
            )
    }

    pub fn is_exact(&self) -> bool {
        self.measure == Measure::Exact
    }

    pub fn is_ending(&self) -> bool {
        self.is_about_score() && self.position.empty().len() < MIDGAME_EMPTIES
    }

    /// What a move has to achieve under a goal. Against a defence, the opponent has a goal too.
    pub fn goal_of(&self, played: Played) -> Option<Goal> {
        match self.measure {
            Measure::Goal(goal) if played.side() == self.player() => Some(goal),
            Measure::Goal(Goal::Defend(moves)) => Some(Goal::Corner(moves)),
            _ => None,
        }
    }

    /// Squares in an order that turns with the board, to break ties by.
    pub fn in_order(&self, squares: Squares) -> Vec<Square> {
        let mut squares = Vec::from_iter(squares);
        squares.sort_few_by_key(|&square| self.orientation.square(square));
        squares
    }

    /// Whether a move meets its goal.
    pub fn works(&mut self, played: Played) -> bool {
        self.goal_of(played).is_some_and(|goal| self.ask(|solver| solver.works(played, goal)))
    }

    /// The score of the side to move, in discs.
    pub fn value(&mut self, position: Position) -> i32 {
        match self.measure {
            Measure::Estimate => self.estimate(position).0,
            _ => self.ask(|solver| solver.score(position)).discs(),
        }
    }

    /// The score of a move to its player.
    pub fn worth(&mut self, played: Played) -> i32 {
        -self.value(played.after)
    }

    /// The same, marked as proved or estimated.
    pub fn appraisal(&mut self, played: Played) -> Value {
        let discs = self.worth(played);
        if self.measure == Measure::Estimate {
            let empties = played.before.empty().len();
            Value::Estimated(Estimate::of_discs(discs, Effort::Plies(DEPTH as u8), empties))
        } else {
            Value::Proved(Score::new(discs))
        }
    }

    /// Whether a side scores at least so much, which is quicker to tell than the score.
    pub fn scores(&mut self, side: Side, position: Position, least: i32) -> bool {
        if side != position.to_move() {
            !self.scores(side.other(), position, 1 - least)
        } else if self.measure == Measure::Estimate {
            self.value(position) >= least
        } else {
            self.ask(|solver| solver.scores_at_least(position, least))
        }
    }

    /// Whether no move scores more, as far as can be told.
    pub fn is_best(&mut self, played: Played) -> bool {
        let tolerance = if self.is_exact() { 0 } else { TOLERANCE };
        let least = self.value(played.before) - tolerance;
        self.scores(played.side(), played.after, least)
    }

    pub fn best_move(&mut self, position: Position) -> Option<Square> {
        if self.measure == Measure::Estimate {
            return self.estimate(position).1;
        }
        if let Some(&known) = self.best_moves.get(&position) {
            return known;
        }
        let best = self.ask(|solver| {
            let score = solver.score(position)?;
            solver.first_move_reaching(position, score)
        });
        self.best_moves.insert(position, best);
        best
    }

    fn estimate(&mut self, position: Position) -> (i32, Option<Square>) {
        if position.is_over() {
            return (position.score(position.to_move()).discs(), None);
        } else if position.must_pass() {
            return (-self.estimate(position.pass()).0, None);
        } else if let Some(&known) = self.estimates.get(&position) {
            return known;
        }
        let played = self.position.empty().len().saturating_sub(position.empty().len());
        let extra = DEEPER_FROM.saturating_sub(self.position.empty().len()) / 4;
        let depth = (DEPTH + extra).saturating_sub(played).max(LEAST_DEPTH);
        let best = if position == self.position {
            self.best_by_its_line()
        } else {
            self.look_ahead(position, depth, 0).first().copied()
        };
        let estimate = best.map_or((0, None), |(square, discs)| (discs, Some(square)));
        self.estimates.insert(position, estimate);
        estimate
    }

    /// The best of the first moves, by the same estimates that they are compared by.
    fn best_by_its_line(&mut self) -> Option<(Square, i32)> {
        let moves = self.in_order(self.position.legal_moves()).into_iter().rev();
        let worths = moves.map(|square| (square, self.worth(Played::of(self.position, square))));
        worths.max_by_key(|&(_, worth)| worth)
    }

    /// The moves with their estimates, best first. Those `margin` discs behind get only a bound.
    pub fn look_ahead(
        &mut self,
        position: Position,
        depth: usize,
        margin: i32,
    ) -> Vec<(Square, i32)> {
        let moves = self.ask(|solver| {
            solver.check_limits()?;
            Ok(solver.outlook(position, depth as u32, margin).moves)
        });
        let rounded =
            |(square, estimate): (Square, Estimate)| (square, estimate.discs().round() as i32);
        moves.into_iter().map(rounded).collect()
    }

    /// A line continued with the best scoring moves: to the end, or as far as estimates are any
    /// use.
    pub fn play_on(&mut self, mut line: Game) -> Game {
        while self.is_exact() || line.moves().len() < ESTIMATED_TURNS {
            let position = line.position();
            if position.must_pass() {
                line.push(Move::Pass);
            } else if let Some(square) = self.best_move(position) {
                line.push(Move::Place(square));
            } else {
                break;
            }
        }
        line
    }

    /// A move and the best play after it. Under a goal, that is its solution or its refutation.
    pub fn line(&mut self, played: Played) -> Game {
        if self.is_about_score() {
            return self.play_on(played.line());
        }
        let Some(goal) = self.goal_of(played) else { return played.line() };
        let rest = if self.works(played) {
            self.ask(|solver| solver.line_after(played, goal))
        } else {
            self.ask(|solver| solver.punishment(played, goal))
        };
        played.line().followed_by(rest)
    }

    /// A line as good as this best one, in which a side later takes a region of one square.
    /// Which of equal moves a line has must not decide a reason.
    pub fn filling(&mut self, region: Squares, line: &Game, side: Side) -> Option<Game> {
        let square = region.only().filter(|_| self.is_exact())?;
        let can_take =
            |turn: Position| turn.to_move() == side && turn.legal_moves().contains(square);
        let mut turns = line.plies().map(|ply| ply.before).enumerate().skip(1);
        let (at, _) =
            turns.find(|&(_, turn)| can_take(turn) && self.is_best(Played::of(turn, square)))?;
        Some(self.play_on(line.prefix(at).then(square)))
    }

    /// The line with this reply in it, if no reply is better. Under a goal, it must refute the
    /// move.
    pub fn answered(&mut self, played: Played, reply: Square) -> Option<Game> {
        if !played.replies().contains(reply) {
            return None;
        }
        let answer = Played::of(played.after, reply);
        let line = played.line().then(reply);
        match self.measure {
            Measure::Goal(Goal::Defend(_)) => {
                let rest = self.works(answer).then(|| self.line(answer))?;
                Some(played.line().followed_by(rest.moves().iter().copied()))
            }
            Measure::Goal(_) => self.escapes(played).contains(reply).then_some(line),
            _ => self.is_best(answer).then(|| self.play_on(line)),
        }
    }

    /// The solution of a move that meets its goal, against this reply, if no defence lasts longer.
    pub fn resisted(&mut self, played: Played, reply: Square) -> Option<Game> {
        let rest = self.rest_of(played)?;
        let line = played.line().then(reply);
        let solution = self.ask(|solver| solver.main_line(line.position(), rest));
        let line = line.followed_by(solution);
        (line.moves().len() >= self.line(played).moves().len()).then_some(line)
    }

    /// What is left of a move's goal once it is played, if the opponent gets to answer.
    pub fn rest_of(&mut self, played: Played) -> Option<Goal> {
        let goal = self.goal_of(played)?;
        self.ask(|solver| Ok(solver.rest_of(goal, played.ply())?.rest()))
    }

    /// The replies that put a move's goal out of reach.
    pub fn escapes(&mut self, played: Played) -> Squares {
        let Some(rest) = self.rest_of(played) else { return Squares::NONE };
        self.ask(|solver| solver.escapes(played.after, rest))
    }

    /// The reply of the best line, unless the opponent has none.
    pub fn reply(&mut self, played: Played) -> Option<Played> {
        if self.is_about_score() {
            self.best_move(played.after).map(|reply| Played::of(played.after, reply))
        } else {
            self.line(played).turn(1)
        }
    }
}
