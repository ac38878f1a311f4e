use super::*;
use crate::board::{Squares, testing::*};

#[test]
fn each_quick_level_beats_the_one_below() {
    for upper in 2..Level::STRONGEST.number() {
        let [level, below] = [upper, upper - 1].map(|number| Level::new(number).unwrap());
        assert!(trial::wins(level, below, 40).unwrap() > 24, "level {upper}");
    }
}

#[test]
fn a_handicap_gives_black_corners_and_the_first_move() {
    assert_eq!(start_with_handicap(2).discs(Side::Black) & Squares::CORNERS, squares("a1 h8"));
    assert_eq!(
        (start_with_handicap(4).discs(Side::Black).len(), start_with_handicap(4).to_move()),
        (6, Side::Black)
    );
}
