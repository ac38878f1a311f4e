//! The last four squares for a wide kernel, which plays all six orders of the last three at once.
//!
//! That flips more discs than `last.rs` does, but leaves the processor fewer branches to guess. Each
//! loop over the lanes has no branch, not even a check for overflow, so that the compiler makes
//! vectors of it.

use std::hint::select_unpredictable as either;

use crate::board::{Discs, Square};

pub(super) const LANES: usize = 8;
/// The lanes that start a pair, of which both have the same first move.
const PAIRS: u8 = 0b0101_0101;

/// For each move, where each lane finds its square among the three. The last pair is a spare.
const ORDERS: [[u64; LANES]; 3] =
    [[0, 0, 8, 8, 16, 16, 0, 0], [8, 16, 0, 16, 0, 8, 8, 16], [16, 8, 16, 0, 8, 0, 16, 8]];

/// As `array::from_fn`, which would not be inlined.
macro_rules! in_lanes {
    (|$lane:ident| $value:expr) => {{
        let mut lanes = [0; LANES];
        for ($lane, value) in lanes.iter_mut().enumerate() {
            *value = $value;
        }
        lanes
    }};
}

/// A bit for each lane in which something holds.
macro_rules! lanes_where {
    (|$lane:ident| $holds:expr) => {{
        let mut lanes = 0_u8;
        let mut $lane = 0;
        while $lane < LANES {
            lanes |= u8::from($holds) << $lane;
            $lane += 1;
        }
        lanes
    }};
}

/// Whether the mover reaches the target; `None` if there is no move.
#[inline(always)]
pub(super) fn four_reach(discs: Discs, target: i32, [a, b, c, d]: [Square; 4]) -> Option<bool> {
    let four = (a.index() | b.index() << 8 | c.index() << 16 | d.index() << 24) as u64;
    let mut flips = [0; 4];
    let mut legal = 0_u8;
    for (lane, flips) in flips.iter_mut().enumerate() {
        *flips = discs.flips_in_a_lane(four >> (8 * lane) & 63);
        legal |= u8::from(*flips != 0) << lane;
    }
    if legal == 0 {
        return None;
    }
    while legal != 0 {
        let lane = legal.trailing_zeros() as usize % 4;
        legal &= legal - 1;
        let before = (1 << (8 * lane)) - 1;
        let three = four & before | four >> 8 & !before;
        let child = discs.after_in_a_lane(four >> (8 * lane) & 63, flips[lane]);
        if leads_to(child, target, three) {
            return Some(true);
        }
    }
    Some(false)
}

/// Whether the side that has just moved reaches the target.
#[inline(always)]
fn leads_to(mut discs: Discs, target: i32, three: u64) -> bool {
    let mut has_passed = false;
    loop {
        match three_reach(discs, if has_passed { target } else { 2 - target }, three) {
            Some(reaches) => return reaches == has_passed,
            None if has_passed => return discs.final_score().discs() >= target,
            None => (discs, has_passed) = (discs.pass(), true),
        }
    }
}

/// `three` has a square in each of its low bytes.
#[inline(always)]
fn three_reach(discs: Discs, target: i32, three: u64) -> Option<bool> {
    let square = |turn: usize, lane: usize| three.wrapping_shr(ORDERS[turn][lane] as u32) & 63;
    let first = in_lanes!(|lane| discs.flips_in_a_lane(square(0, lane)));
    let is_legal = lanes_where!(|lane| first[lane] != 0);
    if is_legal == 0 {
        return None;
    }
    let child = |lane: usize| discs.after_in_a_lane(square(0, lane), first[lane]);
    let replies = in_lanes!(|lane| child(lane).flips_in_a_lane(square(1, lane)));
    let either_reply = in_lanes!(|lane| replies[lane] | replies[lane ^ 1]);
    let is_passed = |lane: usize| either_reply[lane] == 0;
    let second = in_lanes!(|lane| {
        let after_a_pass = child(lane).pass().flips_in_a_lane(square(1, lane));
        either(is_passed(lane), after_a_pass, replies[lane])
    });
    let shares = in_lanes!(|lane| {
        let placed = either(is_passed(lane), 1 << square(1, lane), 0);
        let own = child(lane).opponent ^ second[lane] | placed;
        share_after_the_last(own, square(2, lane), is_passed(lane))
    });

    let needed = i64::from(32 + target / 2);
    let goes_on = lanes_where!(|lane| second[lane] != 0);
    let reaches = lanes_where!(|lane| shares[lane] >= needed);
    let in_pair = |lanes: u8| lanes | lanes >> 1;
    let (has_a_win, has_a_loss) = (in_pair(goes_on & reaches), in_pair(goes_on & !reaches));
    let wins_by_play = has_a_win & (!has_a_loss | lanes_where!(|lane| is_passed(lane)));
    let is_ahead = lanes_where!(|lane| share_of(child(lane).opponent, 2) >= needed);
    let wins_at_once = !has_a_win & !has_a_loss & is_ahead;
    Some((wins_by_play | wins_at_once) & is_legal & PAIRS != 0)
}

/// A side's part of the 64 squares if the game ends with one or two empty, which go to the winner.
#[inline(always)]
fn share_of(own: u64, empties: i64) -> i64 {
    let count = i64::from(own.count_ones());
    count + (count + empties - 32).max(0).min(empties)
}

/// The same after the last square has been played, if either side can.
#[inline(always)]
fn share_after_the_last(own: u64, square: u64, is_their_turn: bool) -> i64 {
    let discs = Discs { mover: own, opponent: !own ^ 1 << square };
    let won = i64::from(discs.flips_in_a_lane(square).count_ones());
    let lost = i64::from(discs.pass().flips_in_a_lane(square).count_ones());
    let count = i64::from(own.count_ones());
    let otherwise = either(lost > 0, count - lost, share_of(own, 1));
    either((won > 0) & !(is_their_turn & (lost > 0)), count + 1 + won, otherwise)
}
