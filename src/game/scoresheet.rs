//! A score for every move of a position: estimates that deepen, and then exact scores.

use super::{Assessment, FIRST_LOOK, MOST_EFFORT};
use crate::{
    board::{Game, Move, Played, Position, Score, Side, Square, Squares, Symmetry},
    coach::Judgement,
    ideas::EXACT_EMPTIES,
    opening::BOOK,
    solver::{Budget, Effort, Estimate, Goal, Inquiry, Solver, Spending, Stopped, Value},
};

/// An estimated line is shown for no more turns than this. Its later ones have had little search.
const ESTIMATED_TURNS: usize = 10;

/// The book's values are taken to be as sure as the deepest search that has been measured.
const BOOK_EFFORT: Effort = Effort::Plies(14);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveScore {
    pub square: Square,
    estimate: Estimate,
    exact: Option<Score>,
}

impl MoveScore {
    pub fn value(self) -> Value {
        self.exact.map_or(Value::Estimated(self.estimate), Value::Proved)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Scoresheet {
    pub position: Position,
    /// Best first.
    pub moves: Vec<MoveScore>,
    /// What every estimate has had.
    pub effort: Effort,
    /// The best move and the play after it.
    pub line: Game,
    /// What is needed to go on with each estimate. Moves that are mirror images share one.
    inquiries: Vec<Inquiry>,
    /// If a search was stopped, its budget, for the next call with the same solver to go on with.
    stopped: Option<Spending>,
}

/// A move, and its mirror images if the board is symmetrical.
fn twins(position: Position, square: Square) -> Squares {
    Symmetry::keeping(position).map(|turn| turn.square(square)).collect()
}

impl Scoresheet {
    /// Every move at a glance.
    pub fn new(position: Position) -> Scoresheet {
        let inquiry = |square| Inquiry::of_move(Played::of(position, square));
        let distinct =
            position.legal_moves().filter(|own| twins(position, own).first() == Some(own));
        let mut sheet = Scoresheet {
            position,
            moves: Vec::new(),
            effort: Effort::Plies(1),
            stopped: None,
            line: Game::new(position),
            inquiries: distinct.iter().map(inquiry).collect(),
        };
        sheet.take_estimates();
        sheet
    }

    /// `None` if the book does not have the position.
    pub fn from_the_book(position: Position) -> Option<Scoresheet> {
        let doubt = Estimate::of_discs(0, BOOK_EFFORT, position.empty().len());
        let scored = BOOK.moves(position).into_iter().map(|each| MoveScore {
            square: each.square,
            estimate: doubt.moved_to(each.discs),
            exact: None,
        });
        let sheet = Scoresheet {
            moves: scored.collect(),
            effort: BOOK_EFFORT,
            ..Scoresheet::new(position)
        };
        BOOK.has(position).then_some(sheet)
    }

    pub fn is_exact(&self) -> bool {
        self.moves.iter().all(|each| each.exact.is_some())
    }

    pub fn is_an_ending(&self) -> bool {
        self.position.empty().len() <= EXACT_EMPTIES
    }

    /// The moves that have the highest score, to the nearest disc.
    pub fn best(&self) -> Squares {
        let top = self.moves.first().map(|best| best.value().discs());
        let best = self.moves.iter().filter(|each| Some(each.value().discs()) == top);
        best.map(|each| each.square).collect()
    }

    /// Searches until the budget is spent or every score is exact, and reports each time that it
    /// knows more. An ending is solved whatever that takes.
    pub fn improve(
        &mut self,
        solver: &mut Solver,
        budget: Budget,
        report: impl Fn(&Scoresheet),
    ) -> Result<(), Stopped> {
        if self.stopped.is_none() {
            solver.start_estimating(budget);
        }
        self.estimate_up_to(FIRST_LOOK, solver, &report)?;
        if self.is_an_ending() {
            return self.solve(solver, &report);
        }
        let spending = self.stopped.take().unwrap_or(budget.start(solver.nodes()));
        let rest = budget.times(1.0 - spending.share(solver.nodes()));
        let searched = solver.within(rest, |solver| {
            self.estimate_up_to(MOST_EFFORT, solver, &report)?;
            self.solve(solver, &report)
        });
        searched.map(drop).inspect_err(|_| self.stopped = Some(spending))
    }

    fn estimate_up_to(
        &mut self,
        most: Effort,
        solver: &mut Solver,
        report: &impl Fn(&Scoresheet),
    ) -> Result<(), Stopped> {
        while self.effort < most && !self.inquiries.is_empty() {
            let effort = self.effort;
            for inquiry in self.inquiries.iter_mut().filter(|inquiry| inquiry.effort() == effort) {
                solver.deepen(inquiry)?;
            }
            self.effort =
                self.inquiries.iter().map(Inquiry::effort).fold(Effort::FULL, Effort::min);
            self.take_estimates();
            let turns = ESTIMATED_TURNS.min(self.effort.plies(self.position.empty().len()));
            self.line = solver.likely_line(self.line.clone(), turns);
            report(self);
        }
        Ok(())
    }

    fn take_estimates(&mut self) {
        let scored = |inquiry: &Inquiry| {
            let estimate = inquiry.estimate();
            let squares = twins(self.position, inquiry.best()).iter();
            squares.map(move |square| MoveScore { square, estimate, exact: None })
        };
        self.moves = self.inquiries.iter().flat_map(scored).collect();
        self.line = Game::new(self.position);
        self.put_in_order();
    }

    /// The line stays, if it starts with the move that is now first.
    fn put_in_order(&mut self) {
        self.moves.sort_by(|a, b| b.value().unrounded().total_cmp(&a.value().unrounded()));
        let best = self.moves.first().map(|best| Move::Place(best.square));
        if self.line.moves().first() != best.as_ref() {
            self.line = Game::new(self.position).followed_by(best);
        }
    }

    fn solve(&mut self, solver: &mut Solver, report: &impl Fn(&Scoresheet)) -> Result<(), Stopped> {
        while let Some(unsolved) = self.moves.iter_mut().find(|each| each.exact.is_none()) {
            unsolved.exact = Some(-solver.score(self.position.after(unsolved.square))?);
            self.put_in_order();
            if self.is_exact() {
                self.line = self.line.prefix(1);
            }
            report(self);
        }
        let first = self.line.prefix(1);
        let rest = solver.main_line(first.position(), Goal::Best)?;
        self.line = first.followed_by(rest);
        report(self);
        Ok(())
    }

    /// What its position is worth to a side, in discs.
    fn worth_to(&self, side: Side) -> Option<f64> {
        let discs = self.moves.first()?.value().unrounded();
        Some(if side == self.position.to_move() { discs } else { -discs })
    }

    /// Takes a move's estimate from the sheet of the position after it, if that is as deep.
    pub fn learn_from_sequel(&mut self, square: Square, sequel: &Scoresheet) {
        let is_deeper = sequel.is_exact() || sequel.effort >= self.effort;
        let Some(discs) = sequel.worth_to(self.position.to_move()).filter(|_| is_deeper) else {
            return;
        };
        let twins = twins(self.position, square);
        for each in self.moves.iter_mut().filter(|each| twins.contains(each.square)) {
            each.estimate = each.estimate.moved_to(discs);
        }
        self.put_in_order();
    }

    /// Shifts every estimate to agree with a deeper sheet, where `square` is the move that led
    /// here.
    pub fn learn_from_earlier(&mut self, square: Square, earlier: &Scoresheet) {
        let is_deeper = earlier.is_exact() || earlier.effort > self.effort;
        let side = earlier.position.to_move();
        let known = earlier.moves.iter().find(|each| each.square == square && is_deeper);
        let Some((known, own)) = known.zip(self.worth_to(side)) else { return };
        let surprise = known.value().unrounded() - own;
        let shift = if side == self.position.to_move() { surprise } else { -surprise };
        for each in &mut self.moves {
            each.estimate =
                each.estimate.moved_to((each.estimate.discs() + shift).clamp(-64.0, 64.0));
        }
    }

    /// The verdict on a legal move. It is proved only if every move's score is.
    pub fn assess(&self, square: Square, ply: usize) -> Option<Assessment> {
        let value = |each: &MoveScore| match each.value() {
            value if self.is_exact() => value,
            value => Value::Estimated(each.estimate.moved_to(value.unrounded())),
        };
        let own = value(self.moves.iter().find(|each| each.square == square)?);
        let played = Played::of(self.position, square);
        let mut judgement = Judgement::of(played, own, self.best(), value(self.moves.first()?));
        if self.line.squares().next().is_some_and(|first| self.best().contains(first)) {
            judgement.best_line = self.line.clone();
        }
        Some(Assessment { ply, judgement, tactic: None, is_given: false })
    }
}
