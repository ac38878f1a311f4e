//! A fast path for taking a square in two moves, which is what most puzzles ask.
//!
//! It gives the answers of the general search in `search.rs`, without its dispatch on the aim.

use crate::board::{
    Discs, Square, Squares,
    kernel::{Kernel, with_best_kernel},
};

/// The moves that take a target now, or force one with the next move, and the nodes visited.
pub(super) fn keys_in_two(discs: Discs, targets: Squares) -> (Squares, u64) {
    with_best_kernel!(|kernel| kernel.compiled(
        #[inline(always)]
        || {
            let moves = kernel.moves(discs);
            let mut keys = moves & targets;
            let mut nodes = 1;
            for square in moves - targets {
                if every_reply_concedes(kernel, kernel.play(discs, square), targets, &mut nodes) {
                    keys = keys | square;
                }
            }
            (keys, nodes)
        }
    ))
}

/// The opponent is to move in `discs`.
#[inline(always)]
fn every_reply_concedes(
    kernel: impl Kernel,
    discs: Discs,
    targets: Squares,
    nodes: &mut u64,
) -> bool {
    *nodes += 1;
    let mut replies = kernel.moves(discs);
    let threats = kernel.moves(discs.pass()) & targets;
    if let Some(target) = threats.first() {
        replies = replies & possible_parries(kernel, discs.pass(), target);
    } else if replies.is_empty() {
        return false;
    }
    // A reply beside a target is the least likely to escape, so those are tried last.
    let beside = targets.neighbours();
    for group in [replies - beside, replies & beside] {
        for reply in group {
            *nodes += 1;
            let after = kernel.play(discs, reply);
            let moves = kernel.moves(after);
            if !(moves.meets(targets)
                || moves.is_empty() && concedes_after_pass(after.pass(), targets))
            {
                return false;
            }
        }
    }
    true
}

/// The squares from which a threat to play `target` might be stopped: the target itself, and
/// those from which a disc at the end of one of its runs might be flipped.
#[inline(always)]
fn possible_parries(kernel: impl Kernel, discs: Discs, target: Square) -> Squares {
    let anchors = kernel.flips(discs, target).neighbours() & target.lines() & Squares(discs.mover);
    let through_own_discs = kernel.moves(Discs { mover: anchors.0, opponent: discs.mover });
    anchors.neighbours() | through_own_discs | target
}

/// The player had to pass, which is no move, so the opponent goes again.
#[cold]
fn concedes_after_pass(discs: Discs, targets: Squares) -> bool {
    let concedes = |reply: Square| {
        let after = discs.play(reply);
        after.moves().meets(targets)
            || after.moves().is_empty() && concedes_after_pass(after.pass(), targets)
    };
    !discs.moves().is_empty() && discs.moves().iter().all(concedes)
}
