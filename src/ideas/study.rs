//! One position under study: what its moves are worth, and how the play goes on after them.

use std::collections::HashMap;

use super::forcing::Forcing;
use crate::{
    board::{Game, Move, Played, Position, Ray, Score, Side, Square, Squares, Symmetry},
    solver::{Effort, Estimate, Goal, LEAST_ESTIMATED_GAP, Solver, Stopped, Value},
};

/// Up to this many empties a position is always solved.
pub(crate) const EXACT_EMPTIES: usize = 20;
/// Up to this many, a position that has been solved is given its exact lines.
const EXACT_LINES: usize = 24;
/// An estimated line is not worth following further.
const ESTIMATED_TURNS: usize = 8;
/// This many positions are looked through for an equally good line.
const MOST_TRIES: u32 = 24;
/// Estimates that are this many discs apart do not tell two replies apart.
const TOLERANCE: f64 = 2.0;

/// What makes one move better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    /// A goal that is not about the score.
    Goal(Goal),
    Exact,
    Estimate,
}

impl Measure {
    /// The score, as well as it can be known at once.
    pub fn of_score(position: Position) -> Measure {
        if position.empty().len() <= EXACT_EMPTIES { Measure::Exact } else { Measure::Estimate }
    }

    /// For a score that has been proved. A wipe-out is proved long before a line could be solved.
    pub fn of_proved_score(position: Position) -> Measure {
        if position.empty().len() <= EXACT_LINES { Measure::Exact } else { Measure::Estimate }
    }
}

/// Every change is tried with a rough search, and those that are to be told with a fine one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Grain {
    Rough,
    Fine,
}

impl Grain {
    /// For the positions that follow a move in one with this many empties.
    fn effort(self, empties: usize) -> Effort {
        match (self, empties) {
            (Grain::Rough, ..=13) | (Grain::Fine, ..=EXACT_EMPTIES) => Effort::FULL,
            (Grain::Rough, ..=19) | (Grain::Fine, ..=24) => Effort::ToTheEnd(0),
            (Grain::Rough, _) => Effort::Plies(10),
            (Grain::Fine, _) => Effort::Plies(13),
        }
    }
}

/// The searches of one position. Its answers are the same in every orientation and for either
/// colour.
///
/// A stopped search makes every later answer meaningless, so nothing that was learnt from a study
/// may be used unless [`Study::finish`] allows it.
pub(crate) struct Study<'a> {
    solver: &'a mut Solver,
    pub measure: Measure,
    position: Position,
    pub(super) orientation: Symmetry,
    /// The best of some moves, and its value.
    searches: HashMap<(Position, Squares, Grain), Option<(Square, f64)>>,
    best_moves: HashMap<Position, Option<Square>>,
    pub(super) forcings: HashMap<(Position, Square), Option<Forcing>>,
    stopped: Option<Stopped>,
}

impl<'a> Study<'a> {
    pub fn new(solver: &'a mut Solver, position: Position, measure: Measure) -> Study<'a> {
        Study {
            solver,
            measure,
            position,
            orientation: Symmetry::standardising(position),
            searches: HashMap::new(),
            best_moves: HashMap::new(),
            forcings: HashMap::new(),
            stopped: None,
        }
    }

    /// Takes the replies and later moves of a line for the best ones.
    pub fn follow(&mut self, line: &Game) {
        for played in line.placed().skip(1) {
            self.best_moves.insert(played.before, Some(played.square));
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

    pub fn player(&self) -> Side {
        self.position.to_move()
    }

    pub fn is_about_score(&self) -> bool {
        !matches!(self.measure, Measure::Goal(_))
    }

    pub fn is_exact(&self) -> bool {
        self.measure == Measure::Exact
    }

    /// In discs: the least lead that makes one move better than another.
    pub fn least_gap(&self) -> i32 {
        if self.is_exact() { 1 } else { LEAST_ESTIMATED_GAP }
    }

    /// Whether the size of a cause comes from exact searches.
    pub fn proves_causes(&self) -> bool {
        self.is_exact() && Grain::Fine.effort(self.position.empty().len()) == Effort::FULL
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
        squares.sort_by_key(|&square| self.orientation.square(square));
        squares
    }

    /// Each edge from each of its corners, in an order that turns with the board.
    pub(super) fn edges(&self) -> Vec<Ray> {
        let back = self.orientation.inverse();
        let edges = Squares::CORNERS.iter().flat_map(Ray::edges_from);
        let turned =
            |edge: Ray| Some(Ray::towards(back.square(edge.from), back.square(edge.at(1)?)));
        edges.filter_map(turned).collect()
    }

    /// Whether a move meets its goal.
    pub fn works(&mut self, played: Played) -> bool {
        self.goal_of(played).is_some_and(|goal| self.ask(|solver| solver.works(played, goal)))
    }

    /// What a position is worth to a side, if the one to move has to keep off some squares.
    pub(super) fn weigh(
        &mut self,
        side: Side,
        position: Position,
        ruled_out: Squares,
        grain: Grain,
    ) -> f64 {
        let discs = match self.search(position, position.legal_moves() - ruled_out, grain) {
            Some((_, discs)) => discs,
            None if position.pass().legal_moves().is_empty() || self.stopped.is_some() => {
                position.score(position.to_move()).discs().into()
            }
            None => self.weigh(position.to_move(), position.pass(), Squares::NONE, grain),
        };
        if side == position.to_move() { discs } else { -discs }
    }

    fn search(
        &mut self,
        position: Position,
        moves: Squares,
        grain: Grain,
    ) -> Option<(Square, f64)> {
        if let Some(&known) = self.searches.get(&(position, moves, grain)) {
            return known;
        }
        let effort = grain.effort(self.position.empty().len());
        let turn = self.orientation;
        let best =
            self.ask(|solver| solver.best_of(turn.position(position), turn.squares(moves), effort));
        let best = best.map(|(square, discs)| (turn.inverse().square(square), discs));
        self.searches.insert((position, moves, grain), best);
        best
    }

    /// The score of the side to move, in discs.
    pub fn value(&mut self, position: Position) -> i32 {
        match self.measure {
            Measure::Estimate => {
                self.weigh(position.to_move(), position, Squares::NONE, Grain::Fine).round() as i32
            }
            _ => self.ask(|solver| solver.score(position)).discs(),
        }
    }

    /// The score of a move to its player.
    pub fn worth(&mut self, played: Played) -> i32 {
        -self.value(played.after)
    }

    /// A score in discs, marked as proved or estimated.
    pub fn appraisal(&self, discs: i32) -> Value {
        if self.measure == Measure::Estimate {
            let empties = self.position.empty().len();
            Value::Estimated(Estimate::of_discs(discs, Grain::Fine.effort(empties), empties))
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
        let Played { before, square, after } = played;
        if self.is_exact() {
            let best = self.value(before);
            return self.scores(played.side(), after, best);
        }
        let mut best_of = |moves| self.search(before, moves, Grain::Rough).map(|(_, discs)| discs);
        best_of(square.into()).map(|discs| discs + TOLERANCE) >= best_of(before.legal_moves())
    }

    pub fn best_move(&mut self, position: Position) -> Option<Square> {
        if let Some(&known) = self.best_moves.get(&position) {
            return known;
        }
        let best = if self.measure == Measure::Estimate {
            let is_near = position.empty().len() + 1 >= self.position.empty().len();
            let grain = if is_near { Grain::Fine } else { Grain::Rough };
            self.search(position, position.legal_moves(), grain).map(|(square, _)| square)
        } else {
            self.ask(|solver| {
                let score = solver.score(position)?;
                solver.first_move_reaching(position, score)
            })
        };
        self.best_moves.insert(position, best);
        best
    }

    /// The best of some moves, by a rough search.
    pub fn likeliest_of(&mut self, position: Position, moves: Squares) -> Option<Square> {
        self.search(position, moves, Grain::Rough).map(|(square, _)| square)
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
            self.prefer_both_of_a_pair(played);
            return self.play_on(played.line());
        }
        let Some(goal) = self.goal_of(played) else { return played.line() };
        // A goal that is forced in two moves shows the same line that its story tells.
        if let Some(forcing) = self.forcing(played).filter(|forcing| forcing.moves == 2) {
            return forcing.line;
        }
        let rest = if self.works(played) {
            self.ask(|solver| solver.line_after(played, goal))
        } else {
            self.ask(|solver| solver.punishment(played, goal))
        };
        let line = played.line().followed_by(rest);
        match self.best_moves.get(&played.after) {
            Some(&Some(reply)) if line.turn(1).is_none_or(|own| own.square != reply) => {
                played.line().then(reply)
            }
            _ => line,
        }
    }

    /// Of equally good lines, the one to show has the player take both squares of a small region.
    fn prefer_both_of_a_pair(&mut self, played: Played) {
        let mut tries = MOST_TRIES;
        let partner = (played.before.region_of(played.square) - played.square).only();
        if let Some(partner) = partner.filter(|&partner| !played.replies().contains(partner))
            && self.is_exact()
            && self.play_on(played.line()).taken_by(played.side(), partner).is_none()
            && let Some(line) = self.best_line_taking(played.line(), partner, &mut tries)
        {
            self.follow(&line);
        }
    }

    /// A best line that goes on from this one until its first player takes the square.
    fn best_line_taking(&mut self, line: Game, square: Square, tries: &mut u32) -> Option<Game> {
        let line = line.past_a_pass();
        let position = line.position();
        if !position.empty().contains(square) {
            return line.taken_by(line.start().to_move(), square).map(|_| line.clone());
        }
        *tries = tries.checked_sub(1)?;
        self.in_order(position.legal_moves()).into_iter().find_map(|next| {
            self.is_best(Played::of(position, next)).then_some(())?;
            self.best_line_taking(line.clone().then(next), square, tries)
        })
    }

    /// Whether no reply to a move is better than this one. Under a goal, it must refute the move.
    pub fn is_answer(&mut self, played: Played, reply: Square) -> bool {
        if !played.replies().contains(reply) {
            return false;
        }
        let answer = Played::of(played.after, reply);
        match self.measure {
            Measure::Goal(Goal::Defend(_)) => self.works(answer),
            Measure::Goal(goal) => {
                self.ask(|solver| solver.refutations(played, goal)).contains(reply)
            }
            _ => self.best_move(played.after) == Some(reply) || self.is_best(answer),
        }
    }
}
