//! A tree of moves from one position, kept as the lines from its root to each of its leaves.

use crate::board::{Game, Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variations {
    /// The main line first, and each other after those that it branches from. There is always one,
    /// and none is the beginning of another.
    lines: Vec<Game>,
}

/// A line as it hangs in the tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    pub line: Game,
    /// How many of its turns belong to a line above it.
    pub shared: usize,
    /// How many times it has left another line. The main line has 0.
    pub depth: usize,
}

/// A tree under a name, with the place in it that was on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedAnalysis {
    pub name: String,
    pub variations: Variations,
    pub shown: Game,
}

impl Variations {
    pub fn new(main_line: Game) -> Variations {
        Variations { lines: vec![main_line] }
    }

    pub fn start(&self) -> Position {
        self.lines[0].start()
    }

    pub fn lines(&self) -> &[Game] {
        &self.lines
    }

    /// The first line that goes through the end of this one.
    pub fn through(&self, line: &Game) -> Option<&Game> {
        self.lines.iter().find(|own| own.begins_with(line))
    }

    /// Whether it has every move of another tree.
    pub fn includes(&self, other: &Variations) -> bool {
        other.lines.iter().all(|line| self.through(line).is_some())
    }

    /// The moves that it has from the end of a line, the main one first.
    pub fn continuations(&self, line: &Game) -> Vec<Move> {
        let going_on = self.lines.iter().filter(|own| own.begins_with(line));
        let next = going_on.filter_map(|own| own.moves().get(line.moves().len()));
        let mut moves = Vec::from_iter(next.copied());
        moves.dedup();
        moves
    }

    /// Adds a line that has the same start.
    pub fn add(&mut self, line: Game) {
        if self.through(&line).is_some() {
            return;
        }
        let places = 0..self.lines.len();
        let nearest = places.max_by_key(|&at| self.lines[at].turns_shared_with(&line)).unwrap_or(0);
        if line.begins_with(&self.lines[nearest]) {
            self.lines[nearest] = line;
        } else {
            self.lines.insert(nearest + 1, line);
        }
    }

    /// Removes the turns of a line after the first `kept`, with all that follows from them.
    pub fn cut(&mut self, line: &Game, kept: usize) {
        let branch = line.prefix(kept + 1);
        let Some(place) = self.lines.iter().position(|own| own.begins_with(&branch)) else {
            return;
        };
        self.lines.retain(|own| !own.begins_with(&branch));
        let stump = line.prefix(kept);
        if self.through(&stump).is_none() {
            self.lines.insert(place, stump);
        }
    }

    pub fn branches(&self) -> Vec<Branch> {
        let mut branches = Vec::new();
        // The turns at which the line in hand has left those above it.
        let mut forks: Vec<usize> = Vec::new();
        for (at, line) in self.lines.iter().enumerate() {
            let shared = at.checked_sub(1).map(|above| self.lines[above].turns_shared_with(line));
            forks.retain(|&fork| Some(fork) < shared);
            forks.extend(shared);
            branches.push(Branch {
                line: line.clone(),
                shared: shared.unwrap_or(0),
                depth: forks.len(),
            });
        }
        branches
    }
}
