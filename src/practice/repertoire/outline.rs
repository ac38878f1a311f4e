//! A repertoire as a tree, with a row for each run of moves between two forks or notes.

use super::{Line, Repertoire};
use crate::{
    board::{Game, Side},
    practice::Now,
};

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub side: Side,
    /// From the start to the end of the run.
    pub line: Game,
    /// How many of its turns are in the rows above it, and how many such rows there are.
    pub shared: usize,
    pub depth: usize,
    pub note: Option<String>,
    /// The lines that go through it, and how they stand.
    pub lines: usize,
    pub due: usize,
    pub unlearnt: usize,
    /// If it is the end of a line that has been learnt, the days until that is due.
    pub days: Option<usize>,
    pub is_a_leaf: bool,
}

impl Repertoire {
    /// Each row is followed by those that go on from it.
    pub fn outline(&self, side: Side, now: Now) -> Vec<Node> {
        let own = self.only(Some(side), None);
        let mut nodes = Vec::new();
        own.add_rows(&Vec::from_iter(&own.lines), None, now, &mut nodes);
        nodes
    }

    /// The lines all go on from the row above, and with the same move.
    fn add_rows(&self, lines: &[&Line], above: Option<&Node>, now: Now, nodes: &mut Vec<Node>) {
        let Some(first) = lines.first() else { return };
        let shared = above.map(|node| node.line.moves().len());
        let fork = lines.iter().map(|line| line.moves.turns_shared_with(&first.moves)).min();
        let run = first.moves.prefix(fork.unwrap_or(0));
        let notes = self
            .notes
            .iter()
            .filter(|note| Some(note.line.moves().len()) > shared && run.begins_with(&note.line));
        let note = notes.min_by_key(|note| note.line.moves().len());
        let line = note.map_or(run, |note| note.line.clone());
        let end = line.moves().len();
        let is_a_leaf = lines.len() == 1 && first.moves == line;
        let node = Node {
            side: first.side,
            line,
            shared: shared.unwrap_or(0),
            depth: above.map_or(0, |node| node.depth + 1),
            note: note.map(|note| note.text.clone()),
            lines: lines.len(),
            due: lines.iter().filter(|line| line.is_due(now)).count(),
            unlearnt: lines.iter().filter(|line| line.tries.is_empty()).count(),
            days: first.due_at().filter(|_| is_a_leaf).map(|time| now.days_until(time)),
            is_a_leaf,
        };
        nodes.push(node.clone());
        let mut rest =
            Vec::from_iter(lines.iter().copied().filter(|line| line.moves.moves().len() > end));
        while let Some(next) = rest.first().map(|line| line.moves.moves()[end]) {
            let branch =
                Vec::from_iter(rest.extract_if(.., |line| line.moves.moves()[end] == next));
            self.add_rows(&branch, Some(&node), now, nodes);
        }
    }
}
