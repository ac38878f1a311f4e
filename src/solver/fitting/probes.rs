//! Games that the search plays against itself, with what each effort made of every position.
//!
//! In the ending the truth is the exact score. Before that, it is the exact score that the game
//! reaches there, or its result if it ends sooner, so it includes the players' own mistakes.

use fastrand::Rng;
use rayon::prelude::*;

use super::random_play::random_position;
use crate::{
    board::{Position, Score, Side, Square, kernel::with_best_kernel},
    solver::{
        Effort, Goal, Inquiry, Solver, Stopped,
        estimate::{
            DISC, Patterns, SHIPPED,
            effort::{EFFORTS, MEASURED_PLIES},
            value::is_lopsided,
        },
        limits::Meter,
        selective::Selective,
    },
};

const TABLE_NODES: u64 = 1 << 21;

/// How games start, and how much is spent on them.
#[derive(Clone, Copy)]
pub(super) struct GameKind {
    start: fn(&mut Rng) -> Position,
    plies: usize,
    solved_empties: usize,
    /// For a search to the end, at this many empties. They are slow, so there is one in a stage.
    confidences: &'static [(usize, u8)],
}

impl GameKind {
    pub const CLOSE: GameKind = GameKind {
        start: |random| random_position(random.usize(44..=56), random),
        plies: MEASURED_PLIES,
        solved_empties: 24,
        confidences: &[(7, 4), (11, 4), (15, 4), (19, 4), (23, 4), (27, 2), (31, 0)],
    };

    /// These are far slower to solve and differ more, so the time goes on games and not on depth.
    pub const LOPSIDED: GameKind = GameKind {
        start: lopsided_position,
        plies: 8,
        solved_empties: 19,
        confidences: &[(7, 4), (11, 4), (15, 4), (19, 3), (23, 0)],
    };
}

/// One position's values for the mover, in eighths of a disc.
pub(super) struct Probe {
    pub empties: usize,
    side: Side,
    /// By the column of the effort.
    pub values: [Option<i32>; EFFORTS],
    pub truth: i32,
}

/// Notes the value of each effort, and gives the best move of the greatest.
fn search(
    glance: &Inquiry,
    empties: usize,
    kind: GameKind,
    values: &mut [Option<i32>],
    selective: &mut Selective,
) -> Result<Square, Stopped> {
    let meter = &mut Meter::default();
    let mut inquiry = glance.clone();
    selective.start_afresh(TABLE_NODES);
    for effort in (2..=kind.plies.min(empties) as u8).map(Effort::Plies) {
        selective.search(&mut inquiry, effort, meter)?;
        values[effort.column()] = Some(inquiry.estimate().eighths());
    }
    let Some(&(_, confidence)) = kind.confidences.iter().find(|&&(at, _)| at == empties) else {
        return Ok(inquiry.best());
    };
    // In play a search to the end follows only a short one, so it must not gain by the table above.
    let mut inquiry = glance.clone();
    selective.start_afresh(TABLE_NODES);
    while inquiry.effort() < Effort::ToTheEnd(confidence) {
        selective.deepen(&mut inquiry, meter)?;
        if (Effort::ToTheEnd(0)..Effort::FULL).contains(&inquiry.effort()) {
            values[inquiry.effort().column()] = Some(inquiry.estimate().eighths());
        }
    }
    Ok(inquiry.best())
}

/// Early ones are rare, so a stage gets many tries before another is drawn.
fn lopsided_position(random: &mut Rng) -> Position {
    const TRIES: usize = 200;
    let looks_lopsided = |position: &Position| {
        let glance = Inquiry::new(*position, position.legal_moves()).map(|it| it.estimate());
        glance.is_some_and(|glance| is_lopsided(glance.eighths()) && !glance.is_proved_wipe_out())
    };
    loop {
        let empties = random.usize(25..=56);
        let mut tries = (0..TRIES).map(|_| random_position(empties, random));
        if let Some(position) = tries.find(looks_lopsided) {
            return position;
        }
    }
}

/// Gives the probes that wait for one their truth, from the score of one side.
fn settle(probes: &mut [Probe], side: Side, score: Score) {
    for probe in probes {
        probe.truth = if probe.side == side { score } else { -score }.discs() * DISC;
    }
}

fn game(kind: GameKind, seed: u64) -> Result<Vec<Probe>, Stopped> {
    let mut position = (kind.start)(&mut Rng::with_seed(seed));
    let mut selective = Selective::default();
    let mut solver = Solver::default();
    let mut probes: Vec<Probe> = Vec::new();
    let mut settled = 0;
    while position.empty().len() > 4 && !position.is_over() {
        let empties = position.empty().len();
        let Some(inquiry) = Inquiry::new(position, position.legal_moves()) else {
            position = position.pass();
            continue;
        };
        if inquiry.estimate().is_proved_wipe_out() {
            position = position.after(inquiry.best());
            continue;
        }
        let discs = position.pair();
        let mut values = [None; EFFORTS];
        values[0] =
            Some(with_best_kernel!(|kernel| SHIPPED.evaluate(kernel, discs, &Patterns::of(discs))));
        values[1] = Some(inquiry.estimate().eighths());
        let mut best = search(&inquiry, empties, kind, &mut values, &mut selective)?;
        let side = position.to_move();
        probes.push(Probe { empties, side, values, truth: 0 });
        if empties <= kind.solved_empties {
            settle(&mut probes[settled..], side, solver.score(position)?);
            settled = probes.len();
            best = solver.first_key(position, Goal::Best)?.unwrap_or(best);
        }
        position = position.after(best);
    }
    // A game that ended early is where the estimates were furthest out, so it has to count.
    settle(&mut probes[settled..], position.to_move(), solver.score(position)?);
    Ok(probes)
}

pub(super) fn of_games(kind: GameKind, seed: u64, games: u64) -> Result<Vec<Probe>, Stopped> {
    let mut random = Rng::with_seed(seed);
    let seeds = Vec::from_iter((0..games).map(|_| random.u64(..)));
    let played = seeds.into_par_iter().with_max_len(1).map(|seed| game(kind, seed));
    let games: Vec<Vec<Probe>> = played.collect::<Result<_, _>>()?;
    Ok(games.into_iter().flatten().collect())
}
