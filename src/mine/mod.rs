//! Finding puzzles in games: real ones, or self-play that errs as people do.

mod midgame;
mod recipe;
mod self_play;
#[cfg(test)]
mod tests;
mod worth;

#[cfg(feature = "tools")]
pub(crate) use midgame::{MIDGAME_EMPTIES, clear_key};
pub(crate) use recipe::Request;
pub(crate) use self_play::Pairing;

use std::sync::atomic::{AtomicU64, Ordering};

use fastrand::Rng;

use crate::{
    board::{Game, Move, Played, Ply, Position},
    coach,
    notation::Origin,
    puzzle::{Puzzle, Selection, sound_keys},
    solver::{Goal, Limits, Solver, Stopped},
};

/// Earlier positions than this come up in too many games to be worth keeping.
const FEWEST_MOVES: usize = 14;
const FEWEST_CHOICES: usize = 3;
/// With so few empties, a choice of two is a puzzle too.
const LAST_SQUARES: usize = 3;
/// A request that this many games cannot fill is given up.
const MOST_GAMES: usize = 300_000;

pub(crate) struct Miner {
    solver: Solver,
    /// Up to this many empties, the effect of a key on the result is proved and not estimated.
    exact_empties: usize,
}

impl Miner {
    pub fn new(exact_empties: usize, limits: Limits) -> Miner {
        Miner { solver: Solver::new(limits).with_table_mb(16), exact_empties }
    }

    /// The first puzzle worth keeping in a game. Its neighbours would be near-twins.
    pub fn in_game(&mut self, game: &Game, request: &Request) -> Result<Option<Puzzle>, Stopped> {
        self.solver.check_limits()?;
        for (turn, Ply { before, .. }) in game.plies().enumerate().skip(FEWEST_MOVES) {
            let empties = before.empty().len();
            let fewest_choices = if empties <= LAST_SQUARES { 2 } else { FEWEST_CHOICES };
            if !request.empties.contains(&empties) || before.legal_moves().len() < fewest_choices {
                continue;
            }
            let Some(key) = self.key_in(before, request)? else { continue };
            if let Some(puzzle) = self.if_worth_keeping(key, request)? {
                return Ok(Some(Puzzle { game: game.prefix(turn), ..puzzle }));
            }
        }
        Ok(None)
    }

    /// The puzzle in one place of a self-play job. It depends on the seed and the place alone, so
    /// threads and shards can share the places out in any way.
    pub fn in_self_play(
        &mut self,
        seed: u64,
        place: u64,
        wish: &Selection,
        games_played: &AtomicU64,
    ) -> Result<Option<Puzzle>, Stopped> {
        let mut random =
            Rng::with_seed(Rng::with_seed(seed).u64(..) ^ Rng::with_seed(place).fork().u64(..));
        let request = Request::in_self_play(place, wish, &mut random);
        for _ in 0..MOST_GAMES {
            games_played.fetch_add(1, Ordering::Relaxed);
            if let Some(puzzle) = self.in_new_game(&request, &mut random)? {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    /// Plays one game, and looks through it.
    pub fn in_new_game(
        &mut self,
        request: &Request,
        random: &mut Rng,
    ) -> Result<Option<Puzzle>, Stopped> {
        let game = self_play::game(random, request.pairing, *request.empties.start());
        let found = self.in_game(&game, request)?;
        Ok(found.map(|puzzle| Puzzle { source: Some("outflank self-play".into()), ..puzzle }))
    }

    /// The one key, unless cheaper tests show that it would not be kept.
    fn key_in(&mut self, position: Position, request: &Request) -> Result<Option<Played>, Stopped> {
        let Request { goal, least_rating, .. } = *request;
        let solver = &mut self.solver;
        let is_hard_enough = |key: &Played| coach::key_rating(*key, goal) >= least_rating;
        if goal == Goal::Strong {
            let is_wanted = |key: &Played| {
                let rating = coach::key_rating(*key, goal);
                request.ratings.contains(&rating)
                    && request.squares.contains(key.square)
                    && !puzzle_of(*key, goal, rating).is_too_guessable()
            };
            let Some(key) = midgame::likely_key(position).filter(is_wanted) else {
                return Ok(None);
            };
            return Ok(midgame::stands_clear(key, solver)?.then_some(key));
        }
        if worth::looks_barren(position, goal) || worth::looks_too_easy(position, request) {
            return Ok(None);
        }
        let key = sound_keys(position, goal, 1, solver)?.and_then(|keys| keys.only());
        let key = key.map(|key| Played::of(position, key));
        Ok(key.filter(|&key| worth::is_instructive(key, goal)).filter(is_hard_enough))
    }

    fn if_worth_keeping(
        &mut self,
        key: Played,
        request: &Request,
    ) -> Result<Option<Puzzle>, Stopped> {
        let solver = &mut self.solver;
        let position = key.before;
        let goal = request.goal;
        if position.empty().len() <= self.exact_empties && !worth::keeps_the_result(key, solver)? {
            return Ok(None);
        }
        let rating = coach::rating(solver, key, goal, key.square.into())?;
        if !request.ratings.contains(&rating) {
            return Ok(None);
        }
        let explanation = coach::explain(solver, key, Some(goal))?;
        let themes = coach::themes_of(&explanation);
        if !request.themes.is_empty() && !request.themes.iter().any(|own| themes.contains(own)) {
            return Ok(None);
        }
        if goal == Goal::Strong
            && !(midgame::teaches(&explanation) && midgame::is_confirmed(key, solver)?)
        {
            return Ok(None);
        }
        let themes = themes.into_iter().map(Into::into).collect();
        Ok(Some(Puzzle { themes, ..puzzle_of(key, goal, rating) }))
    }
}

fn puzzle_of(key: Played, goal: Goal, rating: u32) -> Puzzle {
    let puzzle = Puzzle {
        goal: Some(goal),
        solution: vec![Move::Place(key.square)].into(),
        rating: Some(rating),
        ..Puzzle::bare(Game::new(key.before), Origin::named("mined"))
    };
    Puzzle { id: Some(puzzle.stable_id()), ..puzzle }
}
