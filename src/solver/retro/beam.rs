//! The backward search: one layer for each number of discs, holding the likeliest positions.

use std::collections::BinaryHeap;

use super::{
    likeness::LAYOUT,
    unmove::{CENTRE, has_last_move, has_unexplained_flip},
};
use crate::{
    board::{Discs, Position, Side, Square},
    solver::{Limits, Stopped},
};

/// How a search of one width ended.
pub(super) enum BeamResult {
    /// The squares of a game, from its first move.
    Found(Vec<Square>),
    /// No way back, and no position was dropped.
    Exhausted,
    /// No way back among the positions that were kept.
    TooNarrow,
}

/// A move, and the index in the previous layer of the position that it leads to.
/// It is all that is kept of a finished layer, hence the packing.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Backlink(u32);

impl Backlink {
    fn new(index: usize, square: Square) -> Backlink {
        Backlink((index * 64 + square.index()) as u32)
    }

    fn index(self) -> usize {
        self.0 as usize / 64
    }

    fn square(self) -> Square {
        Square::from_index(self.0 % 64)
    }
}

/// Ordered so that the least likely is on top of a heap.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BeamNode {
    unlikeness: i32,
    link: Backlink,
    discs: Discs,
    black_to_move: bool,
}

impl BeamNode {
    fn new(position: Position, unlikeness: i32, link: Backlink) -> BeamNode {
        let black_to_move = position.to_move() == Side::Black;
        BeamNode { unlikeness, link, discs: position.pair(), black_to_move }
    }

    /// The whole position as one number.
    fn key(self) -> u128 {
        // The centre is always occupied, which leaves its bits free to hold the side.
        let side = if self.black_to_move { CENTRE.0 } else { 0 };
        let occupied = self.discs.mover | self.discs.opponent;
        u128::from(occupied ^ side) << 64 | u128::from(self.discs.mover)
    }

    fn position(self) -> Position {
        Position::from_pair(self.discs, if self.black_to_move { Side::Black } else { Side::White })
    }
}

/// Chooses the positions of the next layer.
struct Beam {
    width: usize,
    kept: BinaryHeap<BeamNode>,
    /// Whole positions by their hash. A collision lets a duplicate in, but loses nothing.
    seen: Vec<u128>,
    dropped_any: bool,
}

impl Beam {
    fn new(width: usize) -> Beam {
        let seen = vec![0; (8 * width).next_power_of_two()];
        Beam { width, kept: BinaryHeap::with_capacity(width), seen, dropped_any: false }
    }

    #[inline(always)]
    fn offer(&mut self, node: BeamNode) {
        let full = self.kept.len() == self.width;
        if full && self.kept.peek().is_some_and(|worst| node.unlikeness >= worst.unlikeness) {
            self.dropped_any = true;
            return;
        }
        let slot = node.discs.hash() as usize & (self.seen.len() - 1);
        if self.seen[slot] == node.key() {
            return;
        }
        self.seen[slot] = node.key();
        if !may_lead_back(node.position()) {
            return;
        }
        if !full {
            self.kept.push(node);
        } else if let Some(mut worst) = self.kept.peek_mut() {
            *worst = node;
            self.dropped_any = true;
        }
    }
}

fn may_lead_back(position: Position) -> bool {
    position == Position::START || !has_unexplained_flip(position) && has_last_move(position)
}

/// Takes moves back from a target with a full centre, keeping `width` positions at each step.
pub(super) fn search(
    target: Position,
    width: usize,
    limits: &Limits,
) -> Result<BeamResult, Stopped> {
    let layout = &*LAYOUT;
    let mut beam = Beam::new(width);
    let mut layer = vec![BeamNode::new(target, 0, Backlink::default())];
    let mut trail: Vec<Vec<Backlink>> = Vec::new();
    for _ in !target.empty() - CENTRE {
        // A heap ends with its likelier half, and taking those first saves replacing nodes.
        for (index, node) in layer.iter().enumerate().rev() {
            limits.check()?;
            let mut predecessors = 0;
            layout.for_each_predecessor(node.position(), |unmove, codes| {
                predecessors += 1;
                let unlikeness = -layout.likeness(unmove.before, codes);
                beam.offer(BeamNode::new(
                    unmove.before,
                    unlikeness,
                    Backlink::new(index, unmove.square),
                ));
            });
            limits.charge(predecessors);
        }
        layer.clear();
        layer.extend(beam.kept.drain());
        trail.push(layer.iter().map(|node| node.link).collect());
    }
    Ok(match layer.iter().position(|node| node.position() == Position::START) {
        Some(start) => BeamResult::Found(follow(&trail, start)),
        None if beam.dropped_any => BeamResult::TooNarrow,
        None => BeamResult::Exhausted,
    })
}

/// The moves from a position of the last layer to the target.
fn follow(trail: &[Vec<Backlink>], mut index: usize) -> Vec<Square> {
    let mut squares = Vec::new();
    for links in trail.iter().rev() {
        squares.push(links[index].square());
        index = links[index].index();
    }
    squares
}
