//! The answers that a pupil can give, each with the name that the script looks it up by.

use std::ops::RangeInclusive;

use crate::{board::Squares, message::Command};

/// Any count or score.
pub(super) const NUMBERS: RangeInclusive<i32> = -64..=64;

pub(super) fn plays(squares: Squares) -> Vec<(String, Command)> {
    squares.iter().map(|square| (square.to_string(), Command::Play(square))).collect()
}

pub(super) fn counts(numbers: RangeInclusive<i32>) -> Vec<(String, Command)> {
    numbers.map(|number| (number.to_string(), Command::Count(number))).collect()
}

/// One set for each name that an answer can have; see `Form::Squares`.
pub(super) fn picks(right: Squares) -> Vec<(String, Command)> {
    let wrong = (!right).iter().map(|square| (square.to_string(), Command::Pick(square.into())));
    let mut picks = Vec::from_iter(wrong);
    let in_order = right.by_name();
    for (place, missing) in in_order.iter().enumerate() {
        for size in place.max(1)..in_order.len() {
            let chosen = in_order.iter().copied().filter(|own| own != missing).take(size);
            picks.push((format!("{missing} {size}"), Command::Pick(chosen.collect())));
        }
    }
    picks.push(("all".into(), Command::Pick(right)));
    picks
}
