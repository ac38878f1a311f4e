//! Reasons where the goal is the final score: the proof first, then what the best line shows.

use super::{Effect, reason::Reason, right::run_to};
use crate::{
    board::{Game, Move, Score, Square},
    solver::{Aim, Solver, Stopped},
};

/// A larger region is not filled in one go, so its parity says little.
const LARGEST_COUNTED_REGION: usize = 7;

pub(super) fn why_right(
    solver: &mut Solver,
    played: Effect,
    aim: Aim,
) -> Result<Vec<Reason>, Stopped> {
    let Some(score) = score_of(solver, played, aim)? else {
        return Ok(vec![Reason::Secures(aim.least_score().unwrap_or_default()), Reason::Restricts]);
    };
    let mut rival: Option<(Square, Score)> = None;
    for other in played.rivals() {
        if let Some(score) = score_of(solver, other, Aim::AtLeast(Score::DRAW))?
            && rival.is_none_or(|(_, best)| score > best)
        {
            rival = Some((other.square, score));
        }
    }
    let mut reasons = vec![Reason::Scores { score, rival }];
    let line = best_line(solver, played, score)?;
    if played.after.must_pass() {
        reasons.push(Reason::ForcesPass(None));
    }
    if played.square.is_corner() || played.new_stable().len() > 3 {
        reasons.push(Reason::Stabilises);
    }
    reasons.extend(
        parity(played, &line)
            .filter(|reason| matches!(reason, Reason::Parity { is_ours: true, .. })),
    );
    if !played.after.must_pass() {
        reasons.extend(pass_ahead(played, &line, true));
        reasons.extend(played.is_tightest().then_some(Reason::Restricts));
    }
    let offered = played.before.corners_opened_by(played.square);
    reasons.extend(run_to(played.after, offered).map(Reason::GivesCorner));
    Ok(reasons)
}

pub(super) fn why_wrong(
    solver: &mut Solver,
    played: Effect,
    aim: Aim,
    reply: Option<Square>,
) -> Result<Vec<Reason>, Stopped> {
    let score = score_of(solver, played, aim)?;
    let mut reasons = vec![Reason::Loses { score, aim, reply }];
    if let Some(score) = score {
        let line = best_line(solver, played, score)?;
        reasons.extend(
            parity(played, &line)
                .filter(|reason| matches!(reason, Reason::Parity { is_ours: false, .. })),
        );
        reasons.extend(pass_ahead(played, &line, false));
    }
    if played.rival_replies().is_some_and(|(fewest, _)| played.replies().len() > fewest + 1) {
        reasons.push(Reason::Restricts);
    }
    Ok(reasons)
}

fn score_of(solver: &mut Solver, played: Effect, aim: Aim) -> Result<Option<Score>, Stopped> {
    Ok(solver.score_for(played.after, aim)?.map(|score| -score))
}

/// Best play for both sides after the move, to the end of the game.
fn best_line(solver: &mut Solver, played: Effect, score: Score) -> Result<Game, Stopped> {
    let mut game = Game::new(played.before);
    let ply = game.push(Move::Place(played.square));
    for next in solver.line_after(ply, Aim::Best(score))? {
        game.push(next);
    }
    Ok(game)
}

/// Parity, where it goes by the book: whoever starts an odd region ends it, and not an even one.
fn parity(played: Effect, line: &Game) -> Option<Reason> {
    let region = played.before.region_of(played.square);
    let in_region = |played: Move| played.square().is_some_and(|square| region.contains(square));
    let is_ours = line.plies().filter(|ply| in_region(ply.played)).last()?.side() == played.side();
    let is_filled = !line.position().empty().meets(region);
    let counts =
        (2..=LARGEST_COUNTED_REGION).contains(&region.len()) && region != played.before.empty();
    (counts && is_filled && is_ours == (region.len() % 2 == 1))
        .then_some(Reason::Parity { region, is_ours })
}

/// The first pass of the line, if it falls to the side asked about and before the very end.
fn pass_ahead(played: Effect, line: &Game, is_theirs: bool) -> Option<Reason> {
    let pass = line.plies().find(|ply| ply.played == Move::Pass)?;
    let counts = pass.before.empty().len() > 1 && (pass.side() != played.side()) == is_theirs;
    counts.then_some(Reason::PassAhead { is_theirs })
}
