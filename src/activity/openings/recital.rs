//! One line of the repertoire as it is being played, on a board that is turned at random.

use fastrand::Rng;

use crate::{
    board::{Game, Move, Played, Position, Square, Symmetry},
    coach::Judgement,
    game::{Assessment, Critique, Learner, Scoresheet},
    opening::BOOK,
    practice::Line,
    solver::{Budget, LEAST_ESTIMATED_GAP, Solver, Stopped},
};

pub(super) struct Recital {
    pub line: Line,
    pub board: Game,
    /// The turns still to come, as they are on this board.
    rest: Vec<Move>,
    /// How many of the board's last turns are news.
    pub fresh: usize,
}

impl Recital {
    /// Black's first move is made for the player: it is what turns the board.
    pub fn new(line: Line, random: &mut Rng) -> Recital {
        let turns = Symmetry::keeping(Position::START);
        let turn = random.choice(Vec::from_iter(turns)).unwrap_or(Symmetry::Identity);
        let rest = line.moves.turned(turn).moves().to_vec();
        let mut recital = Recital { line, board: Game::default(), rest, fresh: 0 };
        recital.play_on();
        recital
    }

    /// Nothing, once the line is over.
    pub fn expected(&self) -> Option<Played> {
        Some(Played::of(self.board.position(), self.rest.first()?.square()?))
    }

    /// Plays the expected move, and then the turns that are not the player's to find.
    fn play_on(&mut self) {
        self.fresh = 0;
        while let Some(&next) = self.rest.first() {
            let is_to_find =
                next != Move::Pass && self.board.position().to_move() == self.line.side;
            if is_to_find && self.fresh > 0 {
                break;
            }
            self.rest.remove(0);
            self.board.push(next);
            self.fresh += 1;
        }
    }

    /// Goes on if this is the line's move, or its mirror image on a symmetrical board.
    pub fn accepts(&mut self, square: Square) -> bool {
        let Some(Played { before, square: expected, .. }) = self.expected() else { return false };
        let fits = |turn: &Symmetry| turn.square(expected) == square;
        let Some(turn) = Symmetry::keeping(before).find(fits) else { return false };
        self.rest = self.rest.iter().map(|played| played.turned(turn)).collect();
        self.play_on();
        true
    }
}

/// How a move compares with the line's own.
pub(super) struct Judged {
    pub assessment: Assessment,
    /// Only a mistake has one.
    pub critique: Option<Critique>,
}

pub(super) fn judge(
    played: Played,
    expected: Square,
    solver: &mut Solver,
    budget: Budget,
) -> Result<Option<Judged>, Stopped> {
    let sheet = match Scoresheet::from_the_book(played.before) {
        Some(sheet) => sheet,
        None => {
            let mut sheet = Scoresheet::new(played.before);
            sheet.improve(solver, budget, |_| {})?;
            sheet
        }
    };
    let ply = 61 - played.before.empty().len();
    let Some((own, wanted)) = sheet.assess(played.square, ply).zip(sheet.assess(expected, ply))
    else {
        return Ok(None);
    };
    let judgement = Judgement::of(played, own.value, expected.into(), wanted.value);
    let assessment = Assessment { judgement, ..own };
    if assessment.loss() <= LEAST_ESTIMATED_GAP
        || BOOK.playable(played.before).contains(played.square)
    {
        return Ok(Some(Judged { assessment, critique: None }));
    }
    let critique = assessment.critique(solver, Learner::Practised)?;
    Ok(Some(Judged { assessment, critique: Some(critique) }))
}
