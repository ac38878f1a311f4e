//! The opening lines that a player means to know by heart, their notes, and when each is due.

mod gaps;
mod outline;
mod planning;
#[cfg(test)]
mod tests;

use fastrand::Rng;

pub(crate) use gaps::{Gap, Parting};
pub(crate) use outline::Node;
pub(crate) use planning::{DEPTHS, Shaper};

use super::{
    progress::Change,
    schedule::{Try, next_recall},
    time::{Now, Stamp},
};
use crate::{
    board::{Game, Played, Position, Side, Square, Squares, Symmetry},
    notation::{Annotated, Tags, Variations, with_squares_changed},
};

/// A round has at most so many lines that are due, and so many new ones.
const DUE_IN_A_ROUND: usize = 10;
const NEW_IN_A_ROUND: usize = 5;

/// One way in which a chosen opening can go. It starts with f5, and ends with the player's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub side: Side,
    /// The opening as it was chosen.
    pub stem: Game,
    pub moves: Game,
    /// Each time that it was played from memory, in order.
    pub tries: Vec<Try>,
}

impl Line {
    /// One that is its own opening.
    pub fn new(side: Side, moves: Game) -> Line {
        Line { side, stem: moves.clone(), moves, tries: Vec::new() }
    }

    /// In seconds since 1970. Nothing, if it has not been learnt yet.
    pub fn due_at(&self) -> Option<i64> {
        next_recall(&self.tries)
    }

    pub fn is_due(&self, now: Now) -> bool {
        self.due_at().is_some_and(|time| time <= now.seconds)
    }

    /// The player's moves, but for the first of the game, which leaves no choice.
    pub fn own_moves(&self) -> impl Iterator<Item = Played> {
        self.moves.placed().skip(1).filter(|played| played.side() == self.side)
    }

    pub(super) fn has_own_moves(&self) -> bool {
        self.own_moves().next().is_some()
    }

    pub fn has_note(&self, note: &Note) -> bool {
        self.side == note.side && self.moves.begins_with(&note.line)
    }

    /// Whether it is for the same side as another, and has all of that one's moves.
    fn includes(&self, other: &Line) -> bool {
        self.side == other.side && self.moves.begins_with(&other.moves)
    }
}

/// What the player has written about the end of a line that starts with f5.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    pub side: Side,
    pub line: Game,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Repertoire {
    /// In the order in which they were chosen.
    pub lines: Vec<Line>,
    pub notes: Vec<Note>,
}

/// Each symmetry that makes the second position of the first.
fn turns_between(from: Position, to: Position) -> impl Iterator<Item = Symmetry> {
    let may_fit = from.empty().len() == to.empty().len();
    Symmetry::ALL.into_iter().filter(move |turn| may_fit && turn.position(from) == to)
}

impl Repertoire {
    /// The lines of a tree as they are written, so that one may end with the opponent's move.
    /// Nothing, unless the tree has the usual start.
    pub fn of_tree(side: Side, tree: &Variations) -> Option<Repertoire> {
        let line = |written| Some(Line::new(side, starting_with_f5(written)?));
        let note = |(written, text): (Game, &str)| {
            let turn = turn_to_f5(tree.through(&written)?)?;
            let text = with_squares_changed(text, |square| turn.square(square));
            Some(Note { side, line: written.turned(turn), text })
        };
        let lines = tree.lines().iter().map(line).collect::<Option<_>>()?;
        Some(Repertoire { lines, notes: tree.noted_lines().filter_map(note).collect() })
    }

    /// One for each side that has lines.
    pub fn trees(&self) -> Vec<Annotated> {
        let tree = |side| {
            let Repertoire { lines, notes } = self.only(Some(side), None);
            let mut variations = Variations::new(lines.first()?.moves.clone());
            lines.into_iter().for_each(|line| variations.add(line.moves));
            notes.iter().for_each(|note| variations.set_note(&note.line, &note.text));
            let tags = Tags::of_repertoire(side);
            Some(Annotated { game: variations.main_line().clone(), variations, tags })
        };
        Side::BOTH.into_iter().filter_map(tree).collect()
    }

    pub fn due(&self, now: Now) -> usize {
        self.lines.iter().filter(|line| line.is_due(now)).count()
    }

    pub fn unlearnt(&self) -> usize {
        self.lines.iter().filter(|line| line.tries.is_empty()).count()
    }

    /// The lines of one side, and of those the ones that belong to an opening or come to its position.
    pub fn only(&self, side: Option<Side>, opening: Option<&Game>) -> Repertoire {
        let is_of = |line: &Line, opening: &Game| {
            let mut plies = line.moves.plies();
            line.stem == *opening
                || line.moves.begins_with(opening)
                || plies.any(|ply| turns_between(ply.after, opening.position()).next().is_some())
        };
        self.keeping(|line| {
            side.is_none_or(|side| line.side == side) && opening.is_none_or(|own| is_of(line, own))
        })
    }

    /// The lines of one side that begin with some moves.
    pub fn branch(&self, side: Side, moves: &Game) -> Repertoire {
        self.keeping(|line| line.side == side && line.moves.begins_with(moves))
    }

    /// Some of its lines, with the notes that are on them.
    pub(super) fn keeping(&self, is_wanted: impl Fn(&Line) -> bool) -> Repertoire {
        let lines = Vec::from_iter(self.lines.iter().filter(|line| is_wanted(line)).cloned());
        let is_on_a_line = |note: &&Note| lines.iter().any(|line| line.has_note(note));
        Repertoire { notes: self.notes.iter().filter(is_on_a_line).cloned().collect(), lines }
    }

    /// The longest overdue first, and then new ones.
    pub fn round(&self, now: Now) -> Vec<Line> {
        let mut due = Vec::from_iter(self.lines.iter().filter(|line| line.is_due(now)));
        due.sort_by_cached_key(|line| line.due_at());
        let unlearnt = self.lines.iter().filter(|line| line.tries.is_empty());
        due.into_iter().take(DUE_IN_A_ROUND).chain(unlearnt.take(NEW_IN_A_ROUND)).cloned().collect()
    }

    /// For a player who has nothing due.
    pub fn any_round(&self, random: &mut Rng) -> Vec<Line> {
        let mut lines = self.lines.clone();
        random.shuffle(&mut lines);
        lines.truncate(DUE_IN_A_ROUND);
        lines
    }

    /// The player's moves in a position, however that is turned.
    pub fn moves_in(&self, position: Position) -> Squares {
        let turned = |played: Played| {
            turns_between(played.before, position).map(move |turn| turn.square(played.square))
        };
        self.lines.iter().flat_map(Line::own_moves).flat_map(turned).collect()
    }

    /// The notes on a position, with the squares that they name turned as it is.
    pub fn notes_on(&self, position: Position) -> impl Iterator<Item = String> {
        self.notes.iter().filter_map(move |Note { line, text, .. }| {
            let turn = turns_between(line.clone().past_a_pass().position(), position).next()?;
            Some(with_squares_changed(text, |square| turn.square(square)))
        })
    }

    /// Writes each note under any that is at its place, and returns those that have changed.
    pub fn take_in(&mut self, notes: &[Note]) -> Vec<Note> {
        let before = self.notes.clone();
        for note in notes {
            match self.notes.iter_mut().find(|own| (own.side, &own.line) == (note.side, &note.line))
            {
                // It is a later stage of the same note.
                Some(own) if note.text.contains(&own.text) => own.text.clone_from(&note.text),
                Some(own) if own.text.contains(&note.text) => {}
                Some(own) => own.text += &format!("\n{}", note.text),
                None => self.notes.push(note.clone()),
            }
        }
        self.notes.iter().filter(|note| !before.contains(note)).cloned().collect()
    }

    /// The changes that take some lines out and put others in. No line stays that a longer one includes.
    pub fn changes(
        &self,
        gone: &[Line],
        new: Vec<Line>,
        mut stamp: impl FnMut() -> Stamp,
    ) -> Vec<Change> {
        let is_among = |lines: &[Line], line: &Line| {
            lines.iter().any(|own| own.side == line.side && own.moves == line.moves)
        };
        let mut after =
            Vec::from_iter(self.lines.iter().filter(|own| !is_among(gone, own)).cloned());
        for line in new.into_iter().filter(Line::has_own_moves) {
            if !after.iter().any(|own| own.includes(&line)) {
                after.retain(|own| !line.includes(own));
                after.push(line);
            }
        }
        let removed = self.lines.iter().filter(|own| !is_among(&after, own));
        let mut changes = Vec::from_iter(removed.map(|line| Change::line_removed(line, stamp())));
        for line in after.iter().filter(|own| !is_among(&self.lines, own)) {
            changes.push(Change::line(line, stamp()));
            changes.extend(line.tries.iter().map(|&recall| Change::recall(line, recall)));
        }
        changes
    }
}

fn turn_to_f5(game: &Game) -> Option<Symmetry> {
    let first = game.squares().next();
    let mut turns = turns_between(game.start(), Position::START);
    turns.find(|turn| first.is_none_or(|first| turn.square(first) == Square::F5))
}

/// The same game in the orientation in which lines are kept.
pub(crate) fn starting_with_f5(game: &Game) -> Option<Game> {
    Some(game.turned(turn_to_f5(game)?))
}
