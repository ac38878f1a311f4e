//! What a repertoire lacks: the likely replies that it has no answer to, and where real games have
//! left it.

use std::collections::HashSet;

use super::{Repertoire, starting_with_f5};
use crate::{
    board::{Discs, Game, Played, Position, Side, Square, Squares, Symmetry},
    opening::{Archive, names::step_of},
    popularity::Popularity,
};

/// Beside an archive's games, the estimate of what people play counts as so many.
const GAMES_OF_THE_ESTIMATE: f64 = 2.0;
/// A position that is in fewer of the player's games than this is not worth preparing for.
const LEAST_CHANCE: f64 = 0.005;
const MOST_GAPS: usize = 10;

#[derive(Clone, Copy, Debug)]
pub(super) struct Reply {
    pub square: Square,
    pub share: f64,
    /// In the archive.
    pub games: usize,
}

/// The likeliest first. Of moves that are mirror images, one stands for all.
pub(super) fn replies_to(position: Position, archive: Option<&Archive>) -> Vec<Reply> {
    if position == Position::START {
        return vec![Reply { square: Square::F5, share: 1.0, games: 0 }];
    }
    let practice = archive.map(|archive| archive.practice(position));
    let in_all = practice.as_ref().map_or(0, |practice| practice.in_all.games);
    let popularity = Popularity::of(position);
    let reply = |square| {
        let images =
            Squares::from_iter(Symmetry::keeping(position).map(|turn| turn.square(square)));
        let games = practice.as_ref().map_or(0, |practice| practice.of_move(square).games);
        let expected = games as f64 + GAMES_OF_THE_ESTIMATE * popularity.share(images);
        let share = expected / (in_all as f64 + GAMES_OF_THE_ESTIMATE);
        (images.first() == Some(square)).then_some(Reply { square, share, games })
    };
    let mut replies = Vec::from_iter(position.legal_moves().iter().filter_map(reply));
    replies.sort_by(|one, other| other.share.total_cmp(&one.share));
    replies
}

/// A line that ends with a reply which the repertoire does not answer.
#[derive(Clone, Debug)]
pub(crate) struct Gap {
    pub side: Side,
    pub line: Game,
    /// The share of the player's games with that colour in which it would come.
    pub chance: f64,
    /// The archive's games with the reply, and those in which it could have been played.
    pub games: usize,
    pub of: usize,
}

/// How far a game has kept to the repertoire.
#[derive(Clone, Debug)]
pub(crate) struct Parting {
    pub side: Side,
    /// The game from f5, up to and with the move that left the repertoire, if one did.
    pub line: Game,
    /// Nothing, if the game came to the end of a line.
    pub left_by: Option<Side>,
    /// What the repertoire has in place of that move.
    pub expected: Squares,
}

/// The moves of one side's lines, however they are turned and in whatever order they come.
struct Coverage {
    steps: HashSet<[Discs; 2]>,
    /// The positions from which a line goes on.
    continued: HashSet<Discs>,
}

fn key_of(position: Position) -> Discs {
    Symmetry::standard_image(position).pair()
}

impl Coverage {
    fn of(repertoire: &Repertoire, side: Side) -> Coverage {
        let lines = repertoire.lines.iter().filter(|line| line.side == side);
        let steps = HashSet::from_iter(lines.flat_map(|line| line.moves.placed().map(step_of)));
        Coverage { continued: steps.iter().map(|[before, _]| *before).collect(), steps }
    }

    fn goes_on_from(&self, position: Position) -> bool {
        self.continued.contains(&key_of(position))
    }

    fn moves_in(&self, position: Position) -> Squares {
        position.legal_moves().filter(|square| {
            let played = Played::of(position, square);
            self.steps.contains(&step_of(played)) || self.goes_on_from(played.after)
        })
    }

    fn parting(&self, game: &Game, side: Side) -> Option<Parting> {
        let game = starting_with_f5(game)?;
        let mut last = None;
        for played in game.placed().take_while(|played| self.goes_on_from(played.before)) {
            let expected = self.moves_in(played.before);
            if !expected.contains(played.square) {
                let line = game.through(played.square);
                return Some(Parting { side, line, left_by: Some(played.side()), expected });
            }
            last = Some(played.square);
        }
        Some(Parting { side, line: game.through(last?), left_by: None, expected: Squares::NONE })
    }
}

impl Repertoire {
    /// The likeliest first. Where a line ends, nothing is missing.
    pub fn gaps(&self, side: Side, archive: Option<&Archive>) -> Vec<Gap> {
        let coverage = Coverage::of(self, side);
        let mut gaps = Vec::new();
        let mut layer = vec![(Game::default().then(Square::F5), 1.0)];
        while !layer.is_empty() {
            let mut longer = Vec::<(Game, f64)>::new();
            for (line, chance) in layer {
                let position = line.position();
                if !coverage.goes_on_from(position) {
                    continue;
                }
                let covered = coverage.moves_in(position);
                let is_own_turn = position.to_move() == side;
                let replies = replies_to(position, archive.filter(|_| !is_own_turn));
                let of = replies.iter().map(|reply| reply.games).sum();
                for Reply { square, share, games } in replies {
                    let line = line.clone().then(square).past_a_pass();
                    let chance = if is_own_turn { chance } else { chance * share };
                    if covered.contains(square) {
                        longer.push((line, chance));
                    } else if !is_own_turn && chance >= LEAST_CHANCE {
                        gaps.push(Gap { side, line, chance, games, of });
                    }
                }
            }
            layer = merged(longer);
        }
        gaps.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        gaps.truncate(MOST_GAPS);
        gaps
    }

    /// For each game that has the usual start, if the player has lines for their side of it.
    pub fn partings<'a>(
        &self,
        games: impl IntoIterator<Item = (&'a Game, Side)>,
    ) -> Vec<Option<Parting>> {
        let [black, white] = Side::BOTH.map(|side| Coverage::of(self, side));
        let parting = |(game, side)| match side {
            Side::Black => black.parting(game, side),
            Side::White => white.parting(game, side),
        };
        games.into_iter().map(parting).collect()
    }
}

/// Lines that come to one position go on as one, if that is likely enough.
fn merged(lines: Vec<(Game, f64)>) -> Vec<(Game, f64)> {
    let mut all = Vec::<(Discs, Game, f64)>::new();
    for (line, chance) in lines {
        let key = key_of(line.position());
        match all.iter_mut().find(|(own, ..)| *own == key) {
            Some((_, _, total)) => *total = (*total + chance).min(1.0),
            None => all.push((key, line, chance)),
        }
    }
    let likely = all.into_iter().filter(|(_, _, chance)| *chance >= LEAST_CHANCE);
    likely.map(|(_, line, chance)| (line, chance)).collect()
}
