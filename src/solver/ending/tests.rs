use fastrand::Rng;

use super::{EMPTIES, EndingSearch, LocalTable};
use crate::{
    board::{
        Discs,
        kernel::{Kernel, Portable, with_each_kernel},
    },
    solver::fitting::self_play::random_position,
};

/// It takes the wide paths on any processor.
#[derive(Clone, Copy)]
struct PortableButWide;

impl Kernel for PortableButWide {
    const IS_WIDE: bool = true;
}

fn bound_and_nodes(kernel: impl Kernel, discs: Discs, target: i32) -> (i32, u64) {
    let mut table = LocalTable::default();
    let mut search = EndingSearch::new(kernel, &mut table);
    (search.bound(discs, target), search.nodes)
}

fn minimax(discs: Discs) -> i32 {
    match discs.moves().iter().map(|square| -minimax(discs.play(square))).max() {
        Some(score) => score,
        None if discs.is_over() => discs.final_score().discs(),
        None => -minimax(discs.pass()),
    }
}

#[test]
fn every_kernel_finds_the_score_with_the_same_bounds_and_nodes() {
    let random = &mut Rng::with_seed(1);
    for round in 0..3000 {
        let empties = if round % 20 == 0 { EMPTIES } else { random.usize(5..=7) };
        let mut discs = random_position(empties, random).pair();
        if round % 3 == 1 {
            // A side with few discs often has to pass, and the game often ends early.
            let kept = discs.mover & random.u64(..) & random.u64(..);
            discs = Discs { mover: kept, opponent: discs.opponent | discs.mover ^ kept };
        }
        if discs.empty().len() > EMPTIES {
            continue;
        }
        let score = (empties < EMPTIES).then(|| minimax(discs));
        for target in
            [0, 2].map(|step| score.unwrap_or(0) + step).into_iter().filter(|&own| own > -64)
        {
            let expected = bound_and_nodes(Portable, discs, target);
            assert!(score.is_none_or(|score| score == expected.0), "{discs:?}");
            assert_eq!(bound_and_nodes(PortableButWide, discs, target), expected, "{discs:?}");
            with_each_kernel!(|kernel| assert_eq!(
                bound_and_nodes(kernel, discs, target),
                expected
            ));
        }
    }
}
