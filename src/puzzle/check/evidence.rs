//! The pieces of a verdict: each key's tree, each wrong move's refutation, duals, and a false line.

use crate::{
    board::{Game, IllegalMove, Move, Played, Ply, Position, Square, Squares},
    puzzle::AuthorsLines,
    solver::{Goal, Solver, Standing, Stopped},
};

/// A key, each defence to it, and the answers to each.
#[derive(Clone, Debug)]
pub(crate) struct KeyTree {
    pub key: Move,
    /// The moves that would go on if the opponent did nothing. Where that can be asked, and there
    /// are none, the key only waits.
    pub threats: Option<Squares>,
    pub defences: Vec<(Move, Squares)>,
}

impl KeyTree {
    pub(super) fn of(
        position: Position,
        goal: Goal,
        key: Move,
        solver: &mut Solver,
    ) -> Result<KeyTree, Stopped> {
        let ply = Ply::new(position, key);
        let mut tree = KeyTree { key, threats: None, defences: Vec::new() };
        let Standing::Open(rest) = solver.rest_of(goal, ply)? else { return Ok(tree) };
        if rest.moves_left().is_some() && key != Move::Pass {
            tree.threats = Some(solver.key_squares(ply.after.pass(), rest)?);
        }
        let least_score = solver.least_score(position, goal)?;
        for defence in ply.after.options() {
            let next = Ply::new(ply.after, defence).after;
            // Against a weak defence most moves keep a score, so one answer says enough.
            let answers = match least_score {
                Some(least) => solver.first_move_reaching(next, least)?.into_iter().collect(),
                None => solver.key_squares(next, rest)?,
            };
            tree.defences.push((defence, answers));
        }
        Ok(tree)
    }
}

/// A first move that fails.
#[derive(Clone, Debug)]
pub(crate) struct Refuted {
    pub square: Square,
    /// Nothing, if the move fails as it stands.
    pub reply: Option<Move>,
    /// Whether that is the only reply that refutes it.
    pub is_try: bool,
}

impl Refuted {
    pub(super) fn of(
        position: Position,
        goal: Goal,
        square: Square,
        solver: &mut Solver,
    ) -> Result<Refuted, Stopped> {
        let played = Played::of(position, square);
        let refutations = solver.refutations(played, goal)?;
        let reply = match refutations.only() {
            Some(only) => Some(Move::Place(only)),
            None => solver.punishment(played, goal)?.first().copied(),
        };
        Ok(Refuted { square, reply, is_try: refutations.len() == 1 })
    }
}

/// A later turn of the solution at which more than one move is good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dual {
    pub after: Vec<Move>,
    pub moves: Squares,
}

/// The duals after each first defence, and further along the main line.
pub(super) fn duals(
    position: Position,
    mut goal: Goal,
    keys: &[KeyTree],
    line: &[Move],
    solver: &mut Solver,
) -> Result<Vec<Dual>, Stopped> {
    let branches = keys.iter().flat_map(|tree| {
        tree.defences.iter().map(|&(defence, moves)| Dual { after: vec![tree.key, defence], moves })
    });
    let mut duals: Vec<Dual> = branches.filter(|dual| dual.moves.len() > 1).collect();
    let mut game = Game::new(position);
    for turn in line.chunks_exact(2) {
        let own = game.push(turn[0]);
        let Standing::Open(rest) = solver.rest_of(goal, own)? else { break };
        goal = rest;
        let reply = game.push(turn[1]);
        let moves = solver.key_squares(reply.after, goal)?;
        let dual = Dual { after: game.moves().to_vec(), moves };
        if moves.len() > 1 && !duals.contains(&dual) {
            duals.push(dual);
        }
    }
    Ok(duals)
}

/// Where an author's line goes wrong.
#[derive(Clone, Debug)]
pub(crate) struct LineFault {
    /// Which of the author's lines it is, counted from 0.
    pub place: usize,
    /// The line up to there.
    pub before: Game,
    pub played: Move,
    /// Why the move cannot be played; otherwise it is legal and fails to `reply`.
    pub illegal: Option<IllegalMove>,
    pub reply: Option<Move>,
}

pub(super) fn first_fault(
    position: Position,
    goal: Goal,
    lines: &AuthorsLines,
    solver: &mut Solver,
) -> Result<Option<LineFault>, Stopped> {
    for (place, line) in lines.all().iter().enumerate() {
        if let Some(fault) = line_fault(position, goal, place, line, solver)? {
            return Ok(Some(fault));
        }
    }
    Ok(None)
}

/// A line may stop early, or go on legally after the goal is met.
fn line_fault(
    position: Position,
    goal: Goal,
    place: usize,
    line: &[Move],
    solver: &mut Solver,
) -> Result<Option<LineFault>, Stopped> {
    let mut game = Game::new(position);
    let mut goal_left = Some(goal);
    for &played in line {
        if game.position().must_pass() && played != Move::Pass {
            game.push(Move::Pass);
        }
        let before = game.clone();
        let now = game.position();
        let outcome = match played {
            Move::Place(square) => game.play(square),
            Move::Pass => game.pass(),
        };
        if let Err(illegal) = outcome {
            let illegal = Some(illegal);
            return Ok(Some(LineFault { place, before, played, illegal, reply: None }));
        }
        // The defender's moves need only be legal.
        if now.to_move() != position.to_move() {
            continue;
        }
        let Some(square) = played.square() else { continue };
        let Some(goal) = goal_left else { continue };
        let own = Played::of(now, square);
        if !solver.works(own, goal)? {
            let reply = solver.punishment(own, goal)?.first().copied();
            return Ok(Some(LineFault { place, before, played, illegal: None, reply }));
        }
        goal_left = match solver.rest_of(goal, Ply::new(now, played))? {
            Standing::Open(rest) => Some(rest),
            _ => None,
        };
    }
    Ok(None)
}
