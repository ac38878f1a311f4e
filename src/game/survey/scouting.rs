//! How to meet a player: what they usually open with, where they leave good play, and where they
//! score badly.

use std::{cmp::Reverse, collections::HashSet};

use super::{FEWEST_GAMES, Subject};
use crate::{
    board::{Game, Played, Position, Side, Square, Symmetry},
    opening::{Archive, Archivist, BOOK, GameFilter, Results},
    solver::Outlook,
};

const LONGEST_LINE: usize = 20;
const ANSWER_PLIES: u32 = 10;
const LISTED: usize = 3;
/// What was played once is not looked at.
const REPEATED: usize = 2;
/// A usual line is in one in so many of their games with its colour.
const USUAL_ONE_IN: usize = 12;
/// A bad score is so many standard errors under their usual one.
const CLEARLY_WORSE: f64 = 1.5;

/// A line that starts with f5, and their games that have its last move in its last position.
#[derive(Clone, Debug)]
pub(crate) struct ScoutedLine {
    pub line: Game,
    /// Their colour, which the results are for.
    pub side: Side,
    pub results: Results,
    /// Their games in which the move could have been played.
    pub chances: usize,
    /// The move that seems best against a weak one.
    pub answer: Option<Square>,
}

impl ScoutedLine {
    fn last_move(&self) -> Option<Played> {
        self.line.placed().last()
    }

    /// If the last move is theirs and is no book move: the book's best, and the discs between them.
    pub fn better_move(&self) -> Option<(Square, f64)> {
        let Played { before, square, .. } =
            self.last_move().filter(|last| last.side() == self.side)?;
        if !BOOK.has(before) || BOOK.playable(before).contains(square) {
            return None;
        }
        let moves = BOOK.moves(before);
        let own = moves.iter().find(|each| each.square == square)?;
        Some((moves[0].square, moves[0].discs - own.discs))
    }
}

/// What their games with one colour show.
#[derive(Clone, Debug)]
pub(crate) struct Scouting {
    pub side: Side,
    pub results: Results,
    /// Each list has its most telling line first.
    pub usual_lines: Vec<ScoutedLine>,
    pub weak_moves: Vec<ScoutedLine>,
    pub weak_lines: Vec<ScoutedLine>,
}

impl Subject {
    /// Their games with one colour or with both, or nothing if there is none.
    pub fn archive_of(player: &str, side: Option<Side>, subjects: &[Subject]) -> Option<Archive> {
        let mut archivist = Archivist::default();
        for Subject { record, .. } in subjects {
            archivist.add_distinct(&record.line, &record.tags);
        }
        let filter = GameFilter { players: vec![player.into()], side, years: None };
        archivist.finish().filtered(filter).ok()
    }
}

impl Scouting {
    /// One for each colour that they have had from the usual start. Given moves are nobody's choice.
    pub fn of(player: &str, subjects: &[Subject]) -> Vec<Scouting> {
        let chosen = Vec::from_iter(subjects.iter().filter(|own| own.record.given == 0).cloned());
        let with = |side| Scouting::with(side, &Subject::archive_of(player, Some(side), &chosen)?);
        Side::BOTH.into_iter().filter_map(with).collect()
    }

    fn with(side: Side, archive: &Archive) -> Option<Scouting> {
        let results = archive.practice(Position::START).of_the_player;
        let lines = repeated_lines(archive, side);
        (results.games > 0).then(|| Scouting {
            side,
            results,
            usual_lines: usual_among(&lines, results),
            weak_moves: weak_moves_among(&lines),
            weak_lines: weak_lines_among(&lines, results),
        })
    }

    pub fn lines(&self) -> impl Iterator<Item = &ScoutedLine> {
        self.usual_lines.iter().chain(&self.weak_moves).chain(&self.weak_lines)
    }
}

/// Shorter lines first. A position that several orders of moves reach goes on by the commonest.
fn repeated_lines(archive: &Archive, side: Side) -> Vec<ScoutedLine> {
    let mut all = Vec::new();
    let mut layer = vec![Game::default().then(Square::F5)];
    for _ in 1..LONGEST_LINE {
        let mut longer = Vec::new();
        for line in layer {
            let position = line.position();
            let practice = archive.practice(position);
            let is_theirs = position.to_move() == side;
            let is_repeated = |square| practice.of_move(square).games >= REPEATED;
            for square in position.legal_moves().filter(is_repeated) {
                let results = practice.of_move(square);
                longer.push(ScoutedLine {
                    line: line.clone().then(square).past_a_pass(),
                    side,
                    results: if is_theirs { results } else { results.reversed() },
                    chances: practice.in_all.games,
                    answer: None,
                });
            }
        }
        longer.sort_by_key(|own| Reverse(own.results.games));
        let mut seen = HashSet::new();
        let lines = longer.iter().map(|own| own.line.clone());
        layer =
            lines.filter(|line| seen.insert(Symmetry::standard_image(line.position()))).collect();
        all.extend(longer);
    }
    all
}

/// Each is followed for as long as it stays usual.
fn usual_among(lines: &[ScoutedLine], in_all: Results) -> Vec<ScoutedLine> {
    let usual =
        Vec::from_iter(lines.iter().filter(|own| own.results.games * USUAL_ONE_IN >= in_all.games));
    let goes_on = |own: &ScoutedLine| {
        let end = Symmetry::standard_image(own.line.position());
        let mut last_moves = usual.iter().filter_map(|other| other.last_move());
        last_moves.any(|last| Symmetry::standard_image(last.before) == end)
    };
    let mut ends = Vec::from_iter(usual.iter().copied().filter(|own| !goes_on(own)).cloned());
    ends.sort_by_key(|own| Reverse(own.results.games));
    ends.truncate(LISTED + 1);
    ends
}

fn weak_moves_among(lines: &[ScoutedLine]) -> Vec<ScoutedLine> {
    // A slip is worth more the more often it comes, and the surer it is to come.
    let worth = |own: &ScoutedLine| {
        let games = own.results.games as f64;
        Some(own.better_move()?.1 * games * games / own.chances as f64)
    };
    let answered = |own: ScoutedLine| ScoutedLine { answer: answer_in(own.line.position()), ..own };
    foremost(lines, worth).into_iter().map(answered).collect()
}

/// The worst moves lead out of the book.
fn answer_in(position: Position) -> Option<Square> {
    if BOOK.has(position) {
        BOOK.moves(position).first().map(|best| best.square)
    } else {
        Outlook::of(position, ANSWER_PLIES, 0).moves.first().map(|&(square, _)| square)
    }
}

fn weak_lines_among(lines: &[ScoutedLine], in_all: Results) -> Vec<ScoutedLine> {
    let shortfall = |ScoutedLine { results, .. }: &ScoutedLine| {
        let points = in_all.percentage()? as f64 - results.percentage()? as f64;
        let standard_errors = points / 50.0 * (results.finished() as f64).sqrt();
        (results.finished() >= FEWEST_GAMES && standard_errors >= CLEARLY_WORSE)
            .then_some(standard_errors)
    };
    foremost(lines, shortfall)
}

/// The few with the highest measure, of which none goes on from another.
fn foremost(
    lines: &[ScoutedLine],
    measure: impl Fn(&ScoutedLine) -> Option<f64>,
) -> Vec<ScoutedLine> {
    let mut measured = Vec::from_iter(lines.iter().filter_map(|own| Some((measure(own)?, own))));
    measured.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut chosen = Vec::<ScoutedLine>::new();
    for (_, own) in measured {
        let is_akin = |other: &ScoutedLine| {
            own.line.begins_with(&other.line) || other.line.begins_with(&own.line)
        };
        if chosen.len() < LISTED && !chosen.iter().any(is_akin) {
            chosen.push(own.clone());
        }
    }
    chosen
}
