//! The lines that an opening brings, and lines that are made longer or shorter.

use std::{collections::VecDeque, ops::RangeInclusive};

use super::{Line, Repertoire, gaps::replies_to, starting_with_f5};
use crate::{
    board::{Game, Played, Position, Side, Square, Symmetry},
    opening::{Archive, BOOK, names},
    solver::{Budget, Solver, Stopped},
};

/// A chosen opening goes on for so many more of the player's own moves.
const OWN_MOVES_ADDED: usize = 3;
/// A reply that leaves the chosen opening is followed for so many.
const OWN_MOVES_ASIDE: usize = 2;
const MOST_REPLIES: usize = 3;

/// A reply is likely if it has this share. Unless an archive has enough games to tell, so is a book
/// move that has a name.
const LIKELY_SHARE: f64 = 0.12;
const ENOUGH_GAMES: usize = 20;

/// The moves at which lines can be made to end.
pub(crate) const DEPTHS: RangeInclusive<usize> = 4..=40;
/// For a move of the player's that the book does not have.
const FOR_A_MOVE: Budget = Budget::Nodes(600_000);

impl Repertoire {
    /// How many lines a depth would take moves off.
    pub fn longer_than(&self, depth: usize) -> usize {
        let is_cut = |line: &&Line| {
            let shorter =
                line.moves.before_last_move().map(|rest| to_the_last_move_of(line.side, &rest));
            line.moves.squares().count() > depth
                && shorter
                    .is_some_and(|shorter| self.last_noted_move(line) <= shorter.squares().count())
        };
        self.lines.iter().filter(is_cut).count()
    }

    /// Counted from 1; 0 if the line has no note.
    fn last_noted_move(&self, line: &Line) -> usize {
        let notes = self.notes.iter().filter(|note| line.has_note(note));
        notes.map(|note| note.line.squares().count()).max().unwrap_or(0)
    }

    /// The new lines that an opening would bring. There are none unless it is a game from the usual
    /// start.
    pub fn lines_for(&self, side: Side, opening: &Game, archive: Option<&Archive>) -> Vec<Line> {
        let Some(stem) = starting_with_f5(opening) else { return Vec::new() };
        let line = |moves| Line { side, stem: stem.clone(), moves, tries: Vec::new() };
        let is_new =
            |line: &Line| line.has_own_moves() && !self.lines.iter().any(|own| own.includes(line));
        self.plan(side, &stem, archive).into_iter().map(line).filter(is_new).collect()
    }

    /// What the player has chosen already, or else the best in the book.
    fn known_move(&self, position: Position) -> Option<Square> {
        if position == Position::START {
            return Some(Square::F5);
        }
        let best =
            || BOOK.moves(position).first().filter(|_| BOOK.has(position)).map(|best| best.square);
        // In a symmetrical position, the mirror image of a move would start a second line.
        let mut own_moves = self.lines.iter().flat_map(Line::own_moves);
        let as_written = own_moves.find(|own| own.before == position).map(|own| own.square);
        as_written.or(self.moves_in(position).first()).or_else(best)
    }

    /// An opening itself, and the likely ways of leaving it, each with the player's answers.
    fn plan(&self, side: Side, stem: &Game, archive: Option<&Archive>) -> Vec<Game> {
        let theirs = archive.and_then(|archive| archive.against(side));
        // Where another order of moves comes back to the opening, its own move is the answer.
        let mut repertoire = self.clone();
        repertoire.lines.push(Line::new(side, stem.clone()));
        let mut planner = Planner { repertoire, side, archive: theirs.as_ref(), found: Vec::new() };
        planner.follow(stem.clone(), OWN_MOVES_ADDED, MOST_REPLIES);
        for (turn, ply) in stem.plies().enumerate().skip(1).filter(|(_, ply)| ply.side() != side) {
            let so_far = stem.prefix(turn);
            let own = Symmetry::standard_image(ply.after);
            for reply in planner.likely_replies(&so_far, MOST_REPLIES) {
                if Symmetry::standard_image(ply.before.after(reply)) != own {
                    planner.follow(so_far.clone().then(reply), OWN_MOVES_ASIDE, 1);
                }
            }
        }
        planner.found
    }
}

struct Planner<'a> {
    repertoire: Repertoire,
    side: Side,
    archive: Option<&'a Archive>,
    found: Vec<Game>,
}

impl Planner<'_> {
    /// Each reply has one rival fewer than the reply before it, so that the lines stay few.
    fn follow(&mut self, line: Game, own_moves: usize, most_replies: usize) {
        let position = line.position();
        if position.to_move() == self.side {
            match self.repertoire.known_move(position) {
                Some(square) => self.follow(line.then(square), own_moves - 1, most_replies),
                None => self.keep(&line),
            }
            return;
        }
        let replies =
            if own_moves > 0 { self.likely_replies(&line, most_replies) } else { Vec::new() };
        for &reply in &replies {
            self.follow(line.clone().then(reply), own_moves, (most_replies - 1).max(1));
        }
        self.keep(&line);
    }

    /// Keeps a line as far as the player's last move, unless a longer one has it all.
    fn keep(&mut self, line: &Game) {
        let line = to_the_last_move_of(self.side, line);
        if !self.found.iter().any(|own| own.begins_with(&line)) {
            self.found.push(line);
        }
    }

    /// The likeliest first, and only those that the book can answer.
    fn likely_replies(&self, line: &Game, most: usize) -> Vec<Square> {
        let position = line.position();
        let replies = replies_to(position, self.archive);
        let has_enough_games =
            replies.iter().map(|reply| reply.games).sum::<usize>() >= ENOUGH_GAMES;
        let is_named = |square| {
            names::is_on_a_line(Played::of(position, square))
                && BOOK.playable(position).contains(square)
        };
        let likely = replies.into_iter().filter(|reply| {
            reply.share >= LIKELY_SHARE || !has_enough_games && is_named(reply.square)
        });
        let squares = likely.map(|reply| reply.square);
        squares.filter(|&square| BOOK.has(position.after(square))).take(most).collect()
    }
}

fn to_the_last_move_of(side: Side, line: &Game) -> Game {
    let last = line.placed().filter(|played| played.side() == side).last();
    last.map_or_else(|| line.prefix(0), |last| line.through(last.square))
}

/// Makes lines end with a move of the player's: at a depth, or with none as soon as they can. If it
/// is stopped, it can go on.
pub(crate) struct Shaper {
    /// With the lines that are done, so that a position gets one answer.
    repertoire: Repertoire,
    /// The games against Black, and those against White.
    archives: [Option<Archive>; 2],
    depth: Option<usize>,
    to_do: VecDeque<Line>,
    done: Vec<Line>,
}

impl Shaper {
    /// `new` may be a part of the repertoire.
    pub fn new(
        new: &Repertoire,
        depth: Option<usize>,
        mut repertoire: Repertoire,
        archive: Option<&Archive>,
    ) -> Shaper {
        repertoire.lines.extend(new.lines.iter().cloned());
        repertoire.notes.extend(new.notes.iter().cloned());
        let archives = Side::BOTH.map(|side| archive?.against(side));
        Shaper { repertoire, archives, depth, to_do: new.lines.clone().into(), done: Vec::new() }
    }

    pub fn run(&mut self, solver: &mut Solver) -> Result<Vec<Line>, Stopped> {
        while let Some(line) = self.to_do.front() {
            let moves = self.shaped(line, solver)?;
            // A line that is only cut has been learnt as well as it was.
            let tries =
                if line.moves.begins_with(&moves) { line.tries.clone() } else { Vec::new() };
            let stem =
                if line.stem.begins_with(&moves) { moves.clone() } else { line.stem.clone() };
            let shaped = Line { side: line.side, stem, moves, tries };
            self.to_do.pop_front();
            self.repertoire.lines.push(shaped.clone());
            self.done.push(shaped);
        }
        Ok(self.done.clone())
    }

    /// No line is cut short of a note.
    fn shaped(&self, original: &Line, solver: &mut Solver) -> Result<Game, Stopped> {
        let side = original.side;
        let moves = &original.moves;
        let noted = self.repertoire.last_noted_move(original);
        let least = if self.depth.is_some() { noted } else { moves.squares().count() };
        let depth = self.depth.unwrap_or(0).max(least);
        let mut line = moves.after_moves(depth).unwrap_or_else(|| moves.clone());
        loop {
            let is_answered = to_the_last_move_of(side, &line).squares().count() >= least;
            line = line.past_a_pass();
            let position = line.position();
            if position.is_over() || is_answered && line.squares().count() >= depth {
                return Ok(to_the_last_move_of(side, &line));
            }
            let next = if position.to_move() != side {
                let archive = self.archives[usize::from(side == Side::White)].as_ref();
                replies_to(position, archive).first().map(|reply| reply.square)
            } else if let Some(known) = self.repertoire.known_move(position) {
                Some(known)
            } else {
                solver.likely_best(position, FOR_A_MOVE)?.map(|found| found.best())
            };
            line = line.then(next.ok_or(Stopped::OutOfTime)?);
        }
    }
}
