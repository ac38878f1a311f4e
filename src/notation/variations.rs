//! A tree of moves from one position, kept as the lines from its root to each of its leaves, and
//! the notes on its moves.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{printable, source::clean, transcript};
use crate::board::{Game, Move, Position};

pub(crate) const MOST_LINES: usize = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variations {
    /// The main line first, and each other after those that it branches from. There is always one,
    /// and none is the beginning of another.
    lines: Vec<Game>,
    /// By the transcript of the line that each stands after.
    notes: BTreeMap<String, String>,
}

/// A note as it is kept: safe to print, and with no space at the ends of its lines.
pub(crate) fn tidy_note(text: &str) -> String {
    let text = printable(&clean(text, ' '));
    Vec::from_iter(text.trim().lines().map(str::trim_end)).join("\n")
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

impl Variations {
    pub fn new(main_line: Game) -> Variations {
        Variations { lines: vec![main_line], notes: BTreeMap::new() }
    }

    pub fn start(&self) -> Position {
        self.lines[0].start()
    }

    pub fn lines(&self) -> &[Game] {
        &self.lines
    }

    pub fn main_line(&self) -> &Game {
        &self.lines[0]
    }

    /// Whether it is one line with no notes, which any format can hold.
    pub fn is_bare(&self) -> bool {
        self.lines.len() == 1 && self.notes.is_empty()
    }

    /// Each with the transcript of its line.
    pub fn notes(&self) -> &BTreeMap<String, String> {
        &self.notes
    }

    pub fn note(&self, line: &Game) -> Option<&str> {
        self.notes.get(&transcript::write(line)).map(String::as_str)
    }

    /// An empty text removes the note.
    pub fn set_note(&mut self, line: &Game, text: &str) {
        match tidy_note(text) {
            note if note.is_empty() => self.notes.remove(&transcript::write(line)),
            note => self.notes.insert(transcript::write(line), note),
        };
    }

    /// Writes under the note that is there, unless that has this text already.
    pub fn add_note(&mut self, line: &Game, text: &str) {
        let earlier = self.note(line).unwrap_or_default();
        if !format!("\n{earlier}\n").contains(&format!("\n{}\n", tidy_note(text))) {
            self.set_note(line, &format!("{earlier}\n{text}"));
        }
    }

    /// Each note, with the line that it stands after.
    pub fn noted_lines(&self) -> impl Iterator<Item = (Game, &str)> {
        self.notes.iter().filter_map(|(moves, note)| {
            let mut line = Game::new(self.start());
            transcript::play_text(&mut line, moves).ok()?;
            Some((line, note.as_str()))
        })
    }

    /// Takes in the lines and the notes of another tree that has the same start.
    pub fn merge(&mut self, other: &Variations) {
        for line in &other.lines {
            self.add(line.clone().past_a_pass());
        }
        for (line, note) in other.noted_lines() {
            self.add_note(&line, note);
        }
    }

    /// Puts a line first at every fork on its way.
    pub fn promote(&mut self, line: &Game) {
        self.lines.sort_by_key(|own| Reverse(own.turns_shared_with(line)));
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
        let moves = transcript::write(&branch);
        self.notes.retain(|noted, _| !noted.starts_with(&moves));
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
