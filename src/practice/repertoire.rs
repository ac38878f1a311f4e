//! The opening lines that a player means to know by heart, and when each is due.

use std::{cmp::Reverse, collections::HashSet};

use fastrand::Rng;

use super::{
    schedule::{Try, next_recall},
    time::Now,
};
use crate::{
    board::{Game, Played, Position, Side, Square, Squares, Symmetry},
    opening::{Archive, BOOK, Sheet},
};

/// A chosen opening goes on for so many more of the player's own moves.
const OWN_MOVES_ADDED: usize = 3;

/// A reply that leaves the chosen opening is followed for so many.
const OWN_MOVES_ASIDE: usize = 2;

const MOST_REPLIES: usize = 3;

/// A round has at most so many lines that are due, and so many new ones.
const DUE_IN_A_ROUND: usize = 10;
const NEW_IN_A_ROUND: usize = 5;

/// A reply is likely if it is within so many discs of the best, or has a name. Where an archive has
/// enough games, it is likely if one in so many has it.
const LIKELY_LOSS: f64 = 1.5;
const ENOUGH_GAMES: usize = 20;
const LIKELY_ONE_IN: usize = 8;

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
    /// In seconds since 1970. Nothing, if it has not been learnt yet.
    pub fn due_at(&self) -> Option<i64> {
        next_recall(&self.tries)
    }

    pub fn is_of(&self, side: Side, stem: &Game) -> bool {
        self.side == side && self.stem == *stem
    }

    pub fn is_due(&self, now: Now) -> bool {
        self.due_at().is_some_and(|time| time <= now.seconds)
    }

    /// The player's moves, but for the first of the game, which leaves no choice.
    pub fn own_moves(&self) -> impl Iterator<Item = Played> {
        self.moves.placed().skip(1).filter(|played| played.side() == self.side)
    }

    /// What it has the player do in a position, however that is turned.
    pub fn moves_in(&self, position: Position) -> Squares {
        let turned = self.own_moves().flat_map(|played| Symmetry::ALL.map(|turn| (played, turn)));
        let fitting = turned.filter(|(played, turn)| turn.position(played.before) == position);
        fitting.map(|(played, turn)| turn.square(played.square)).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Repertoire {
    /// In the order in which they were chosen.
    pub lines: Vec<Line>,
}

/// An opening that was chosen, and how its lines stand.
#[derive(Clone, Debug)]
pub(crate) struct Chosen {
    pub side: Side,
    pub stem: Game,
    pub lines: usize,
    pub unlearnt: usize,
    pub due: usize,
}

impl Repertoire {
    pub fn openings(&self, now: Now) -> Vec<Chosen> {
        let chosen = |lines: &[Line]| Chosen {
            side: lines[0].side,
            stem: lines[0].stem.clone(),
            lines: lines.len(),
            unlearnt: lines.iter().filter(|line| line.tries.is_empty()).count(),
            due: lines.iter().filter(|line| line.is_due(now)).count(),
        };
        let mut lines = self.lines.clone();
        lines
            .sort_by_key(|line| self.lines.iter().position(|own| own.is_of(line.side, &line.stem)));
        lines.chunk_by(|a, b| a.is_of(b.side, &b.stem)).map(chosen).collect()
    }

    pub fn due(&self, now: Now) -> usize {
        self.lines.iter().filter(|line| line.is_due(now)).count()
    }

    pub fn unlearnt(&self) -> usize {
        self.lines.iter().filter(|line| line.tries.is_empty()).count()
    }

    /// The lines of one side, and of those the ones that belong to an opening or go through it.
    pub fn only(&self, side: Option<Side>, opening: Option<&Game>) -> Repertoire {
        let is_wanted = |line: &&Line| {
            side.is_none_or(|side| line.side == side)
                && opening.is_none_or(|own| line.stem == *own || line.moves.begins_with(own))
        };
        Repertoire { lines: self.lines.iter().filter(is_wanted).cloned().collect() }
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

    /// The player's moves in a position, by any of the lines.
    pub fn moves_in(&self, position: Position) -> Squares {
        self.lines.iter().flat_map(|line| line.moves_in(position)).collect()
    }

    /// The new lines that an opening would bring. There are none unless it is a game from the usual
    /// start.
    pub fn lines_for(&self, side: Side, opening: &Game, archive: Option<&Archive>) -> Vec<Line> {
        let Some(stem) = starting_with_f5(opening) else { return Vec::new() };
        let line = |moves| Line { side, stem: stem.clone(), moves, tries: Vec::new() };
        let is_new = |line: &Line| {
            let has_it = |own: &Line| own.side == side && own.moves.begins_with(&line.moves);
            line.own_moves().next().is_some() && !self.lines.iter().any(has_it)
        };
        self.plan(side, &stem, archive).into_iter().map(line).filter(is_new).collect()
    }

    /// The lines of an opening that others need too, each as a line of the first that needs it.
    pub fn shared_lines(&self, side: Side, stem: &Game, archive: Option<&Archive>) -> Vec<Line> {
        let of_the_side = self.only(Some(side), None).lines.into_iter();
        let (mut own, mut others): (Vec<Line>, Vec<Line>) =
            of_the_side.partition(|line| line.stem == *stem);
        let mut heirs = Vec::from_iter(others.iter().map(|line| line.stem.clone()));
        heirs.dedup();
        let count = others.len();
        for heir in heirs {
            for needed in self.plan(side, &heir, archive) {
                let has_it = |line: &Line| line.moves.begins_with(&needed);
                if let Some(at) = own.iter().position(has_it).filter(|_| !others.iter().any(has_it))
                {
                    others.push(Line { stem: heir.clone(), ..own.remove(at) });
                }
            }
            let is_within = |line: &mut Line| {
                heir.begins_with(stem)
                    && line.moves.begins_with(&heir)
                    && !others.iter().any(|other| other.moves.begins_with(&line.moves))
            };
            let within = Vec::from_iter(own.extract_if(.., is_within));
            others.extend(within.into_iter().map(|line| Line { stem: heir.clone(), ..line }));
        }
        others.split_off(count)
    }

    /// An opening itself, and the likely ways of leaving it, each with the player's answers.
    fn plan(&self, side: Side, stem: &Game, archive: Option<&Archive>) -> Vec<Game> {
        let mut planner = Planner { repertoire: self, side, archive, found: Vec::new() };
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

/// The same game in the orientation in which lines are kept.
pub(crate) fn starting_with_f5(game: &Game) -> Option<Game> {
    let mut turned = Symmetry::ALL.into_iter().map(|turn| game.turned(turn));
    turned.find(|game| {
        game.start() == Position::START
            && game.squares().next().is_none_or(|first| first == Square::F5)
    })
}

struct Planner<'a> {
    repertoire: &'a Repertoire,
    side: Side,
    archive: Option<&'a Archive>,
    found: Vec<Game>,
}

impl Planner<'_> {
    /// Each reply has one rival fewer than the reply before it, so that the lines stay few.
    fn follow(&mut self, line: Game, own_moves: usize, most_replies: usize) {
        let position = line.position();
        if position.to_move() == self.side {
            match self.own_move(position) {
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
        let own_moves = line.placed().filter(|played| played.side() == self.side);
        let Some(last) = own_moves.last() else { return };
        let line = line.through(last.square);
        if !self.found.iter().any(|own| own.begins_with(&line)) {
            self.found.push(line);
        }
    }

    /// What the player has chosen already, or else the best in the book.
    fn own_move(&self, position: Position) -> Option<Square> {
        if position == Position::START {
            return Some(Square::F5);
        }
        let best =
            || BOOK.moves(position).first().filter(|_| BOOK.has(position)).map(|best| best.square);
        self.repertoire.moves_in(position).first().or_else(best)
    }

    /// The likeliest first, and only those that the book can answer.
    fn likely_replies(&self, line: &Game, most: usize) -> Vec<Square> {
        let position = line.position();
        if position == Position::START {
            return vec![Square::F5];
        }
        let Sheet { mut moves, results, .. } = Sheet::at_the_end_of(line, self.archive);
        let best = moves.first().and_then(|best| best.value).unwrap_or_default();
        let games = results.map_or(0, |results| results.games);
        if games >= ENOUGH_GAMES {
            moves.sort_by_key(|each| Reverse(each.results.map(|results| results.games)));
            moves.retain(|each| each.results.is_some_and(|own| own.games * LIKELY_ONE_IN >= games));
        } else {
            moves.retain(|each| {
                each.leads_to.is_some() || each.value.is_some_and(|own| best - own <= LIKELY_LOSS)
            });
            moves.sort_by_key(|each| each.leads_to.is_none());
        }
        let mut seen = HashSet::new();
        let is_distinct =
            |square: &Square| seen.insert(Symmetry::standard_image(position.after(*square)));
        let squares = moves.iter().map(|each| each.square);
        squares
            .filter(|&square| BOOK.has(position.after(square)))
            .filter(is_distinct)
            .take(most)
            .collect()
    }
}
