//! Every question that the solver answers. The searches themselves are in the folders.
//!
//! `Goal::Best` means the best from the position given, or from the one before the move given.

use std::fmt;

#[cfg(feature = "program")]
use super::Forecast;
use super::{
    Budget, Effort, Estimate, Goal, Inquiry, Keys, Leaders, Limits, Outlook, Solution, Standing,
    Stopped,
    exact::{DEFAULT_TABLE_MB, Exact},
    limits::Meter,
    proof::{Aim, Lines, Memo, Prover},
    selective::Selective,
};
use crate::board::{Game, Move, Played, Ply, Position, Score, Square, Squares};

/// A check looks for the answer to every move that is not strong, so each gets a short search.
const NODES_FOR_A_REPLY: u64 = 20_000;

/// Proves goals. It keeps what it has learnt between calls, which changes no answer.
///
/// ```
/// use outflank::{Game, Keys, Solver};
///
/// let mut game = Game::default();
/// for square in "e6 f4 c3 c6 c4 d6 f6 b4 b3 g6 a5 a2".split(' ') {
///     game.play(square.parse()?)?;
/// }
/// let solution = Solver::default().solve(game.position(), "corner in 2".parse()?, Keys::All)?;
/// assert_eq!(solution.keys[0].to_string(), "a3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    meter: Meter,
    memo: Memo,
    exact: Exact,
    selective: Selective,
    /// The last that were found, since one puzzle asks for them many times.
    leaders: Option<(Position, Leaders)>,
}

impl Solver {
    /// The most memory that the table of exact scores takes, unless another size is set.
    pub const DEFAULT_TABLE_MB: usize = DEFAULT_TABLE_MB;

    /// A solver that gives up at the limits.
    pub fn new(limits: Limits) -> Solver {
        Solver { meter: Meter::new(limits), ..Solver::default() }
    }

    /// Lets a search for scores use up to this many threads. The default is one.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Solver {
        self.exact.set_threads(threads.clamp(1, 256));
        self
    }

    #[cfg(feature = "program")]
    pub(crate) fn on_all_cores(self) -> Solver {
        self.with_threads(cores())
    }

    /// Sets the most memory for the table of exact scores, which grows only as problems need it.
    #[must_use]
    pub fn with_table_mb(mut self, megabytes: usize) -> Solver {
        self.exact.table_bytes = megabytes.saturating_mul(1 << 20);
        self
    }

    /// Replaces the limits for the calls to come.
    pub fn set_limits(&mut self, limits: Limits) {
        self.meter.set_limits(limits);
        self.exact.start_new_problem();
    }

    /// Runs a search that may spend no more than a budget. It gives `None` if that runs out, and
    /// an error if the solver's own limits are reached.
    pub(crate) fn within<T>(
        &mut self,
        budget: Budget,
        search: impl FnOnce(&mut Solver) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let limits = self.meter.limits.clone();
        self.meter.set_limits(limits.within(budget));
        let result = search(self);
        self.meter.set_limits(limits);
        self.check_limits()?;
        Ok(result.ok())
    }

    pub(crate) fn check_limits(&self) -> Result<(), Stopped> {
        self.meter.limits.check()
    }

    /// How many positions it has visited so far.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes
    }

    /// Proves or disproves a goal for the side to move.
    pub fn solve(
        &mut self,
        position: Position,
        goal: Goal,
        wanted: Keys,
    ) -> Result<Solution, Stopped> {
        let aim = self.aim(position, goal)?;
        self.lines().solution(position, aim, wanted)
    }

    /// The squares that meet a goal. This is [`solve`](Solver::solve) without the line.
    pub fn key_squares(&mut self, position: Position, goal: Goal) -> Result<Squares, Stopped> {
        let aim = self.aim(position, goal)?;
        self.prover().keys(position.pair(), aim)
    }

    /// The opponent's answer to a move that fails the goal, which is empty if none is needed.
    ///
    /// It is `None` if there is nothing to refute: the move is a key, or is illegal.
    pub fn refute(
        &mut self,
        position: Position,
        goal: Goal,
        square: Square,
    ) -> Result<Option<Vec<Move>>, Stopped> {
        let aim = self.aim(position, goal)?;
        if !position.legal_moves().contains(square)
            || self.prover().works(position.pair(), aim, square)?
        {
            return Ok(None);
        }
        self.punishment(Played::of(position, square), goal).map(Some)
    }

    /// The score of the side to move when both sides play perfectly.
    pub fn score(&mut self, position: Position) -> Result<Score, Stopped> {
        self.exact.score(position, &mut self.meter)
    }

    /// The exact score of every move, or of the forced pass, best first.
    pub fn move_scores(&mut self, position: Position) -> Result<Vec<(Move, Score)>, Stopped> {
        let mut scores = Vec::new();
        for played in position.options() {
            scores.push((played, -self.score(Ply::new(position, played).after)?));
        }
        scores.sort_by_key(|&(played, score)| (-score, played));
        Ok(scores)
    }

    /// Whether the side to move scores at least this many discs. It is quicker than the score.
    pub(crate) fn scores_at_least(
        &mut self,
        position: Position,
        discs: i32,
    ) -> Result<bool, Stopped> {
        self.exact.reaches(position.pair(), discs, &mut self.meter)
    }

    /// A move that scores at least so much: the same one however the solver is set up.
    pub(crate) fn first_move_reaching(
        &mut self,
        position: Position,
        least: Score,
    ) -> Result<Option<Square>, Stopped> {
        self.exact.first_move_reaching(position, least, &mut self.meter)
    }

    /// The least final score that meets the goal, if the score alone decides it.
    pub(crate) fn least_score(
        &mut self,
        position: Position,
        goal: Goal,
    ) -> Result<Option<Score>, Stopped> {
        Ok(self.aim(position, goal)?.least_score())
    }

    /// Estimates every move a few plies ahead. It depends on the position alone.
    ///
    /// A move that is over `margin` discs worse than the best gets only an upper bound.
    pub(crate) fn outlook(&mut self, position: Position, depth: u32, margin: i32) -> Outlook {
        let outlook = Outlook::of(position, depth, margin);
        self.meter.add_finished(outlook.nodes);
        outlook
    }

    /// Forgets the earlier estimates, and makes room for those that a budget will pay for.
    ///
    /// A budget in nodes gets one thread, so that the estimates are always the same.
    pub(crate) fn start_estimating(&mut self, budget: Budget) {
        let is_timed = matches!(budget, Budget::Time(_));
        self.selective.helpers = if is_timed { self.exact.threads() - 1 } else { 0 };
        self.selective.start_afresh(budget.likely_nodes());
    }

    /// Searches one step harder. What a stopped search had found is kept.
    pub(crate) fn deepen(&mut self, inquiry: &mut Inquiry) -> Result<(), Stopped> {
        self.selective.deepen(inquiry, &mut self.meter)
    }

    /// The best of some moves after one effort, and its value in discs; `None` if none is legal.
    pub(crate) fn best_of(
        &mut self,
        position: Position,
        moves: Squares,
        effort: Effort,
    ) -> Result<Option<(Square, f64)>, Stopped> {
        let Some(mut inquiry) = Inquiry::new(position, moves) else { return Ok(None) };
        if effort == Effort::FULL {
            return self.solved_best_of(position, moves, inquiry.best()).map(Some);
        }
        // A shorter search first puts the moves in order.
        if let Effort::Plies(plies) = effort {
            self.selective.search(
                &mut inquiry,
                Effort::Plies(plies.div_ceil(2)),
                &mut self.meter,
            )?;
        }
        self.selective.search(&mut inquiry, effort, &mut self.meter)?;
        Ok(Some((inquiry.best(), inquiry.estimate().discs())))
    }

    fn solved_best_of(
        &mut self,
        position: Position,
        moves: Squares,
        likeliest: Square,
    ) -> Result<(Square, f64), Stopped> {
        let mut best = (likeliest, -self.score(position.after(likeliest))?.discs());
        for square in (moves & position.legal_moves()) - likeliest {
            if !self.scores_at_least(position.after(square), -best.1)? {
                best = (square, -self.score(position.after(square))?.discs());
            }
        }
        Ok((best.0, best.1.into()))
    }

    /// A line continued with the moves that the estimates so far have found best, to this many
    /// turns.
    pub(crate) fn likely_line(&self, mut line: Game, turns: usize) -> Game {
        while line.moves().len() < turns {
            let position = line.position();
            let best = self.selective.best_known(position.pair()).map(Move::Place);
            let Some(next) = position.options().find(|&own| Some(own) == best || own == Move::Pass)
            else {
                break;
            };
            line.push(next);
        }
        line
    }

    /// The best move that a budget finds; `None` if there is no move.
    pub(crate) fn likely_best(
        &mut self,
        position: Position,
        budget: Budget,
    ) -> Result<Option<Inquiry>, Stopped> {
        let Some(mut inquiry) = Inquiry::new(position, position.legal_moves()) else {
            return Ok(None);
        };
        self.within(budget, |solver| {
            solver.start_estimating(budget);
            while inquiry.can_deepen() {
                solver.deepen(&mut inquiry)?;
            }
            Ok(())
        })?;
        Ok(Some(inquiry))
    }

    /// Estimates every move, as well as a budget allows.
    #[cfg(feature = "program")]
    pub(crate) fn forecast(
        &mut self,
        position: Position,
        budget: Budget,
    ) -> Result<Forecast, Stopped> {
        let forecast = self.within(budget, |solver| {
            solver.start_estimating(budget);
            Ok(Forecast::of(position, &mut solver.selective, &mut solver.meter))
        })?;
        forecast.ok_or(Stopped::OutOfTime)
    }

    /// The keys of `strong move`, and the next best.
    pub(crate) fn leaders(&mut self, position: Position) -> Result<Leaders, Stopped> {
        if let Some((_, known)) = self.leaders.as_ref().filter(|(own, _)| *own == position) {
            return Ok(known.clone());
        }
        let leaders = self.leaders_checked(position, Leaders::USUAL_NODES)?;
        self.leaders = Some((position, leaders.clone()));
        Ok(leaders)
    }

    /// The same with other nodes. A close call is searched again, for longer.
    pub(crate) fn leaders_checked(
        &mut self,
        position: Position,
        nodes: u64,
    ) -> Result<Leaders, Stopped> {
        let first = self.leaders_after(position, nodes)?;
        if !first.is_a_close_call() {
            return Ok(first);
        }
        self.leaders_after(position, Leaders::SECOND_OPINION * nodes)
    }

    /// The same after one search.
    pub(crate) fn leaders_after(
        &mut self,
        position: Position,
        nodes: u64,
    ) -> Result<Leaders, Stopped> {
        Leaders::of(position, nodes, &mut self.selective, &mut self.meter)
    }

    /// What a move is worth to the search that judges `strong move`.
    pub(crate) fn estimate_beside_leaders(&mut self, played: Played) -> Result<Estimate, Stopped> {
        let Played { before, square, .. } = played;
        let leaders = self.leaders(before)?;
        let found = leaders.estimate_of(before, square, &mut self.selective, &mut self.meter)?;
        Ok(found.expect("a played move is legal"))
    }

    /// Whether the side to move can force the goal.
    pub(crate) fn holds(&mut self, position: Position, goal: Goal) -> Result<bool, Stopped> {
        if goal == Goal::Strong {
            return Ok(!position.legal_moves().is_empty());
        }
        let aim = self.aim(position, goal)?;
        self.prover().holds(position.pair(), aim)
    }

    /// Whether a move meets the goal, or keeps it within the player's power.
    pub(crate) fn works(&mut self, played: Played, goal: Goal) -> Result<bool, Stopped> {
        let aim = self.aim(played.before, goal)?;
        self.prover().stands(aim, played.square, played.after.pair())
    }

    /// The goal with the fewest moves that can still be forced; `None` if it cannot be at all.
    pub(crate) fn quickest(
        &mut self,
        position: Position,
        goal: Goal,
    ) -> Result<Option<Goal>, Stopped> {
        let aim = self.aim(position, goal)?;
        Ok(self.prover().quickest(position, aim)?.map(|quickest| quickest.as_rest_of(goal)))
    }

    /// Where the goal stands after the player's turn, which may be a pass.
    pub(crate) fn rest_of(&mut self, goal: Goal, ply: Ply) -> Result<Standing, Stopped> {
        let aim = self.aim(ply.before, goal)?;
        Ok(self.prover().rest_of(aim, ply)?.map(|rest| rest.as_rest_of(goal)))
    }

    /// The replies that make a move fail. There are none if it fails as it stands.
    pub(crate) fn refutations(&mut self, played: Played, goal: Goal) -> Result<Squares, Stopped> {
        let aim = self.aim(played.before, goal)?;
        self.prover().refutations(played, aim)
    }

    /// One key, with no work done for a second.
    pub(crate) fn first_key(
        &mut self,
        position: Position,
        goal: Goal,
    ) -> Result<Option<Square>, Stopped> {
        let aim = self.aim(position, goal)?;
        self.lines().first_key(position, aim)
    }

    /// The key to show: the quickest or highest scoring, then the most forcing.
    pub(crate) fn clearest_key(
        &mut self,
        position: Position,
        goal: Goal,
    ) -> Result<Option<Square>, Stopped> {
        if goal == Goal::Strong {
            return Ok(self.leaders(position)?.moves.first().map(|&(square, _)| square));
        }
        let aim = self.aim(position, goal)?;
        self.lines().clearest_key(position, aim)
    }

    /// The most stubborn answer of the opponent, who is to move; `None` once the game is over.
    pub(crate) fn toughest_defence(
        &mut self,
        position: Position,
        goal: Goal,
    ) -> Result<Option<Move>, Stopped> {
        let aim = self.aim(position, goal)?;
        self.lines().toughest_defence(position, aim)
    }

    /// The whole solution from here, or nothing if the goal cannot be forced.
    pub(crate) fn main_line(
        &mut self,
        position: Position,
        goal: Goal,
    ) -> Result<Vec<Move>, Stopped> {
        let aim = self.aim(position, goal)?;
        self.lines().main_line(position, aim)
    }

    /// The play that follows a key, to the end of the goal, against the toughest defence.
    pub(crate) fn line_after(&mut self, played: Played, goal: Goal) -> Result<Vec<Move>, Stopped> {
        let aim = self.aim(played.before, goal)?;
        self.lines().line_after(played.ply(), aim)
    }

    /// What the opponent plays against a wrong move. Empty if the move fails as it stands.
    pub(crate) fn punishment(&mut self, played: Played, goal: Goal) -> Result<Vec<Move>, Stopped> {
        if goal == Goal::Strong {
            let reply = self.leaders_after(played.after, NODES_FOR_A_REPLY)?.moves.first().copied();
            let reply = reply.map(|(square, _)| Move::Place(square));
            return Ok(Vec::from_iter(reply.or(played.after.options().next())));
        }
        let aim = self.aim(played.before, goal)?;
        self.lines().punishment(played, aim)
    }

    /// The aim of a goal at its start. Only `best` and `strong move` need a search for it.
    fn aim(&mut self, position: Position, goal: Goal) -> Result<Aim, Stopped> {
        Ok(match goal {
            Goal::Corner(moves) => Aim::corner(moves),
            Goal::Square(square, moves) => Aim::Reach { targets: square.into(), moves },
            Goal::Pass(moves) => Aim::Pass { moves },
            Goal::Wipeout(moves) => Aim::Wipeout { moves },
            Goal::Leave(most) => Aim::Leave { most },
            Goal::Defend(moves) => Aim::Defend { moves },
            Goal::Win => Aim::AtLeast(Score::WIN),
            Goal::Draw => Aim::AtLeast(Score::DRAW),
            Goal::Best => Aim::Best(self.score(position)?),
            Goal::Control => Aim::Control,
            Goal::Strong => Aim::Strong(self.leaders(position)?.squares()),
            // Scores are even.
            Goal::WinBy(discs) => Aim::AtLeast(Score::new(i32::from(discs) + i32::from(discs % 2))),
            Goal::OneOf(targets, moves) => Aim::Reach { targets, moves },
            Goal::OneOfAndWin(targets, moves) => Aim::ReachAndWin { targets, moves },
        })
    }

    fn prover(&mut self) -> Prover<'_> {
        Prover { meter: &mut self.meter, memo: &mut self.memo, exact: &mut self.exact }
    }

    fn lines(&mut self) -> Lines<'_> {
        Lines { prover: self.prover() }
    }
}

/// Shows the settings and the count of nodes, and not the tables.
///
/// ```
/// let solver = outflank::Solver::default().with_threads(2);
/// assert!(format!("{solver:?}").contains("threads: 2"));
/// ```
impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("limits", &self.meter.limits)
            .field("threads", &self.exact.threads())
            .field("table_mb", &(self.exact.table_bytes >> 20))
            .field("nodes", &self.meter.nodes)
            .finish_non_exhaustive()
    }
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, Into::into)
}
