//! The coach sees each idea in the lesson that teaches it, however the board is turned.

use rayon::prelude::*;

use super::Course;
use crate::{
    board::{Played, Position, Symmetry, testing::*},
    coach,
    ideas::Idea,
    solver::{Goal, Solver},
};

/// The idea; the lesson and its step; the move and its goal; and whether the idea is for the move.
const EXAMPLES: [(&str, &str, usize, &str, &str, bool); 38] = [
    ("open-corner", "counting", 6, "h1", "win", true),
    ("edge-attack", "c-squares", 5, "h6", "corner in 2", true),
    ("edge-attack", "defending-a-corner", 3, "g3", "", false),
    ("access", "access", 2, "c2", "f1 in 2", true),
    ("access", "access", 7, "b8", "corner in 2", true),
    ("wedge", "wedges", 8, "f6", "h8 in 3", true),
    ("corner-defence", "defending-a-corner", 8, "h5", "defend 2", true),
    ("corner-defence", "access", 5, "f5", "corner in 2", false),
    ("no-safe-move", "greed", 6, "h2", "corner in 2", true),
    ("no-safe-move", "greed", 5, "c3", "", false),
    ("poisoned-disc", "poisoned-moves", 8, "g7", "corner in 2", true),
    ("poisoned-disc", "poisoned-moves", 6, "a3", "", false),
    ("waiting-move", "tempo", 7, "c8", "corner in 2", true),
    ("wedge", "wedges", 1, "e8", "", true),
    ("wedge", "wedges", 3, "b8", "", false),
    ("unbalanced-edge", "unbalanced-edges", 2, "b2", "", true),
    ("unbalanced-edge", "unbalanced-edges", 8, "b2", "win", true),
    ("stoner-trap", "stoner-trap", 2, "g7", "", true),
    ("stoner-trap", "stoner-trap", 6, "a6", "a1 in 3", true),
    ("stoner-trap", "stoner-trap", 8, "b7", "h8 in 4", true),
    ("sacrifice", "corner-sacrifices", 3, "b2", "", true),
    ("x-square", "x-squares", 1, "b2", "", false),
    ("c-square", "c-squares", 1, "b8", "", false),
    ("diagonal-control", "diagonals", 1, "g2", "", true),
    ("line-control", "counting", 8, "h2", "", true),
    ("quiet-move", "quiet-moves", 1, "f5", "", true),
    ("contested-square", "contested-square", 4, "f7", "", true),
    ("wall", "frontier", 8, "c4", "", false),
    ("mobility", "running-out", 4, "a7", "corner in 3", true),
    ("tempo", "tempo", 2, "h2", "", true),
    ("parity", "parity", 3, "a2", "", true),
    ("parity", "parity", 4, "g2", "", false),
    ("reserve", "parity-and-passes", 4, "g2", "", false),
    ("swindle", "swindles", 4, "g8", "win", true),
    ("stable-discs", "counting", 3, "a7", "", true),
    ("forced-pass", "running-out", 6, "a3", "pass in 1", true),
    ("wipe-out", "passing-and-ending", 8, "c5", "wipeout in 1", true),
    ("control", "control", 8, "h1", "control", true),
];

/// In their lessons' positions the coach finds another cause first. The library has cases of both.
const TOLD_OTHERWISE: [Idea; 2] = [Idea::FlipOrder, Idea::Centre];

/// The names of the first two findings that are for a move, or against it.
fn ideas_of(played: Played, goal: Option<Goal>, is_for: bool) -> Vec<&'static str> {
    let solver = &mut Solver::default();
    let findings = coach::explain(solver, played, goal).unwrap().findings.into_iter().take(2);
    findings
        .filter(|found| found.is_for_the_move() == is_for)
        .map(|found| found.idea().name())
        .collect()
}

#[test]
fn the_ideas_are_found_in_their_lessons_in_all_symmetries_and_both_colours() {
    let course = Course::shipped();
    let has_an_example = |idea: &Idea| EXAMPLES.iter().any(|example| example.0 == idea.name());
    assert!(Idea::ALL.iter().all(|idea| has_an_example(idea) != TOLD_OTHERWISE.contains(idea)));
    let faults = EXAMPLES.par_iter().filter_map(|&(idea, lesson, step, name, goal, is_for)| {
        let position = course.find(lesson).unwrap().steps[step - 1].setup.position();
        let recoloured = Position::from_pair(position.pair(), position.to_move().other());
        let mut first = None;
        for (turn, position) in
            Symmetry::ALL.into_iter().flat_map(|turn| [(turn, position), (turn, recoloured)])
        {
            let goal = goal.parse().ok().map(|goal| match goal {
                Goal::Square(target, moves) => Goal::Square(turn.square(target), moves),
                other => other,
            });
            let found = ideas_of(
                Played::of(turn.position(position), turn.square(square(name))),
                goal,
                is_for,
            );
            if !found.contains(&idea) || *first.get_or_insert(found.clone()) != found {
                return Some(format!("{lesson} {step}, {name}, {turn:?}: {found:?}, for {idea}"));
            }
        }
        None
    });
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}
