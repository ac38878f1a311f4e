//! What a move is worth beside the best one. Every verdict on a score comes from here.

use crate::{
    board::{Game, Played, Score, Squares, Symmetry},
    opening::BOOK,
    solver::{Budget, Effort, Goal, Inquiry, LEAST_ESTIMATED_GAP, Solver, Stopped, Value},
};

/// A move that is judged alone is solved up to this many empties.
pub(crate) const SOLVED_EMPTIES: usize = 22;
/// With more empties, no new step of deepening starts after this much has been spent.
const USUAL_SEARCH: Budget = Budget::Nodes(600_000);
/// A step that is still running is stopped here.
const LONGEST_SEARCH: Budget = Budget::Nodes(4_000_000);
/// The later turns of an estimated line have had too little search to be kept.
const TURNS_KEPT: usize = 6;

/// When the rest of the game shows that a move was misjudged, its rivals were probably misjudged
/// the same way. They are moved by this share of the surprise.
const SHARED_SURPRISE: f64 = 0.5;

/// Values are for the side that plays the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Judgement {
    pub played: Played,
    pub value: Value,
    /// The move, and as much of the play after it as the search has kept.
    pub line: Game,
    pub best: Squares,
    pub best_value: Value,
    /// The same for one of the best moves.
    pub best_line: Game,
    /// A book move is as good as any, and the best moves are then the book's.
    pub is_book: bool,
}

impl Judgement {
    /// For values that come with no play.
    pub fn of(played: Played, value: Value, best: Squares, best_value: Value) -> Judgement {
        let turn = Symmetry::standardising(played.before);
        let first = best.iter().min_by_key(|&square| turn.square(square));
        let best_line = Game::new(played.before).then(first.unwrap_or(played.square));
        Judgement {
            played,
            value,
            line: played.line(),
            best,
            best_value,
            best_line,
            is_book: false,
        }
    }

    /// In discs: how far the move is behind the best.
    pub fn loss(&self) -> i32 {
        let is_best = self.best.contains(self.played.square);
        if is_best { 0 } else { self.best_value.discs() - self.value.discs() }
    }

    /// An estimate does not tell near equals apart.
    pub fn is_as_good_as_any(&self) -> bool {
        let least = if self.value.is_proved() { 1 } else { LEAST_ESTIMATED_GAP };
        self.loss() < least
    }

    /// The value of its move beside another's. A move keeps the value by which it was found better.
    pub(super) fn value_beside(&self, other: &Judgement) -> (Played, Value) {
        let is_its_best = other.best_line.turn(0) == Some(self.played);
        (self.played, if is_its_best { other.best_value } else { self.value })
    }

    fn turned(self, turn: Symmetry) -> Judgement {
        Judgement {
            played: self.played.turned(turn),
            line: self.line.turned(turn),
            best: turn.squares(self.best),
            best_line: self.best_line.turned(turn),
            ..self
        }
    }
}

/// Judges a move by itself, the same in every orientation and on every machine.
pub(crate) fn judge(solver: &mut Solver, played: Played) -> Result<Judgement, Stopped> {
    if played.before.empty().len() <= SOLVED_EMPTIES {
        return solve(solver, played);
    }
    let turn = Symmetry::standardising(played.before);
    let mut judge = Judge::new(played.turned(turn));
    solver.start_estimating(LONGEST_SEARCH);
    let spending = USUAL_SEARCH.start(solver.nodes());
    solver.within(LONGEST_SEARCH, |solver| {
        while judge.effort() < Effort::FULL && spending.share(solver.nodes()) < 1.0 {
            judge.deepen(solver)?;
        }
        Ok(())
    })?;
    Ok(judge.judgement(None).turned(turn.inverse()))
}

/// Judges a move by the search that finds the keys of `strong move`, so that the two agree.
pub(super) fn judge_beside_leaders(
    solver: &mut Solver,
    played: Played,
) -> Result<Judgement, Stopped> {
    let value = Value::Estimated(solver.estimate_beside_leaders(played)?);
    let (best, best_value) = solver.leaders(played.before)?.moves[0];
    Ok(Judgement::of(played, value, best.into(), Value::Estimated(best_value)))
}

fn solve(solver: &mut Solver, played: Played) -> Result<Judgement, Stopped> {
    let score = -solver.score(played.after)?;
    let best_score = solver.score(played.before)?;
    let best = solver.key_squares(played.before, Goal::Best)?;
    Ok(Judgement::of(played, Value::Proved(score), best, Value::Proved(best_score)))
}

/// What is known of some moves: the search, and the line that it has found.
#[derive(Clone, Debug)]
struct Contender {
    inquiry: Inquiry,
    line: Game,
}

/// A judgement in the making, which can be deepened.
#[derive(Clone, Debug)]
pub(crate) struct Judge {
    pub played: Played,
    /// The move, and any that is its mirror image.
    twins: Squares,
    book_moves: Squares,
    own: Contender,
    /// `None` if there was no other choice.
    rivals: Option<Contender>,
    solved: Option<Judgement>,
}

impl Judge {
    pub fn new(played: Played) -> Judge {
        let position = played.before;
        let image = Symmetry::standard_image(played.after);
        let twins = position
            .legal_moves()
            .filter(|square| Symmetry::standard_image(position.after(square)) == image);
        let contender = |inquiry: Inquiry| Contender {
            line: Game::new(position).then(inquiry.best()),
            inquiry,
        };
        Judge {
            played,
            twins,
            book_moves: BOOK.playable(position),
            own: contender(Inquiry::of_move(played)),
            rivals: Inquiry::new(position, position.legal_moves() - twins).map(contender),
            solved: None,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.solved.is_some()
    }

    /// The least that any of its moves has had.
    pub fn effort(&self) -> Effort {
        let own = self.own.inquiry.effort();
        self.rivals.as_ref().map_or(own, |rivals| own.min(rivals.inquiry.effort()))
    }

    /// Brings the move and its rivals to the same, greater effort.
    pub fn deepen(&mut self, solver: &mut Solver) -> Result<(), Stopped> {
        let effort = self.effort();
        for Contender { inquiry, line } in [&mut self.own].into_iter().chain(&mut self.rivals) {
            if inquiry.effort() == effort {
                let searched = solver.deepen(inquiry);
                let turns = TURNS_KEPT.min(effort.plies(line.start().empty().len()));
                *line = solver.likely_line(line.prefix(0).then(inquiry.best()), turns);
                searched?;
            }
        }
        Ok(())
    }

    pub fn solve(&mut self, solver: &mut Solver) -> Result<(), Stopped> {
        self.solved = Some(solve(solver, self.played)?);
        Ok(())
    }

    /// `sequel` is what the rest of the game says that the move was worth, if the game went on.
    pub fn judgement(&self, sequel: Option<Value>) -> Judgement {
        let searched = self.searched(sequel);
        if self.book_moves.contains(self.played.square) {
            return Judgement { best: self.book_moves, is_book: true, ..searched };
        }
        searched
    }

    fn searched(&self, sequel: Option<Value>) -> Judgement {
        if let Some(solved) = &self.solved {
            return solved.clone();
        }
        let own = self.own.inquiry.estimate();
        let carried = sequel.map_or(own.discs(), Value::unrounded);
        // Nothing beats taking every disc, however early that is.
        let all = sequel.filter(|&sequel| sequel == Value::Proved(Score::new(64)));
        let value = all.unwrap_or(Value::Estimated(own.moved_to(carried)));
        let line = self.own.line.clone();
        let alone = Judgement {
            played: self.played,
            value,
            best: self.twins,
            best_value: value,
            best_line: line.clone(),
            line,
            is_book: false,
        };
        let Some(Contender { inquiry, line }) = &self.rivals else { return alone };
        let rival = inquiry.estimate();
        let shifted = rival.discs() + SHARED_SURPRISE * (carried - own.discs());
        let best_value = Value::Estimated(rival.moved_to(shifted.clamp(-64.0, 64.0)));
        if best_value.discs() <= value.discs() {
            return alone;
        }
        Judgement { best: inquiry.best().into(), best_value, best_line: line.clone(), ..alone }
    }
}
