//! How a move turns out: its score beside another's, or what becomes of its goal.

use super::prelude::*;
use crate::{
    board::{Move, Score, Side},
    coach::{Explanation, Finding, Values},
    ideas::WhatIf,
    solver::{Goal, Rule, Twist},
};

/// An estimated gap of so many discs is too rough to put a number on.
const LARGE_GAP: usize = 25;

/// One sentence with the scores. The other move is left out while it is a secret.
pub(super) fn scores(explanation: &Explanation, values: Values, is_secret: bool) -> Text {
    let square = explanation.played.square;
    let other = explanation
        .other()
        .map(|other| other.square)
        .zip(values.other.map(|value| value.discs()))
        .filter(|_| !is_secret);
    let result = |value: i32| outcome(Score::new(value));
    let best = explanation.best_score.map(Score::discs);
    match (values.own.is_proved(), other, explanation.goal) {
        (true, Some((other, theirs)), _) => {
            text!(
                "{square} {}; {other} {}.",
                result(values.own.discs()),
                result(theirs),
                square,
                other
            )
        }
        (true, None, _) => match best.filter(|&best| best > values.own.discs()) {
            Some(best) => text!(
                "{square} {}, which is {} short of the best.",
                result(values.own.discs()),
                counted((best - values.own.discs()) as usize, "disc"),
                square
            ),
            None => text!("With best play, {square} {}.", result(values.own.discs()), square),
        },
        (false, _, Some(goal)) => verdict_on_goal(explanation, goal),
        (false, Some((other, theirs)), None) => {
            let way = if values.own.discs() > theirs { "better" } else { "worse" };
            match values.own.discs().abs_diff(theirs) as usize {
                LARGE_GAP.. => {
                    text!("By estimate, {square} is far {way} than {other}.", square, way, other)
                }
                gap => text!(
                    "By estimate, {square} is about {} {way} than {other}.",
                    counted(gap, "disc"),
                    square,
                    way,
                    other
                ),
            }
        }
        (false, None, None) if !explanation.is_good => {
            match values.other.map(|other| (other.discs() - values.own.discs()).max(0) as usize) {
                None | Some(0) => "By estimate, another move is better.".into(),
                Some(LARGE_GAP..) => "By estimate, another move is far better.".into(),
                Some(gap) => {
                    text!("By estimate, another move is about {} better.", counted(gap, "disc"))
                }
            }
        }
        (false, None, None) => {
            text!("By estimate, no move is clearly better than {square}.", square)
        }
    }
}

/// The verdict on a goal is proved even where the scores are too far off to work out.
fn verdict_on_goal(explanation: &Explanation, goal: Goal) -> Text {
    let square = explanation.played.square;
    match (explanation.is_good, goal) {
        (true, Goal::Draw) => text!("{square} at least draws, against any defence.", square),
        (true, Goal::Best) => match explanation.best_score {
            Some(best) => text!("With best play, {square} {}.", outcome(best), square),
            None => text!("{square} reaches the best score.", square),
        },
        (true, Goal::WinBy(discs)) => {
            text!("{square} wins by {discs} or more, against any defence.", square, discs)
        }
        (true, _) => text!("{square} wins, against any defence.", square),
        (false, Goal::Draw) => text!("With best play, {square} loses.", square),
        (false, Goal::Best) => {
            text!("With best play, {square} falls short of the best score.", square)
        }
        (false, Goal::WinBy(discs)) => {
            text!("With best play, {square} does not win by {discs}.", square, discs)
        }
        (false, _) => text!("With best play, {square} does not win.", square),
    }
}

/// The what-if search that showed a finding to be the cause.
pub(super) fn test_of(finding: &Finding, reader: Option<Side>) -> Option<Text> {
    let change = match finding.what_if {
        WhatIf::Needless => return None,
        WhatIf::Undone(discs) => text!("{} had the other colour", all_of(discs)),
        WhatIf::Reopened { anchor, .. } => text!("{anchor} were not flipped", anchor),
        WhatIf::Instead(_) => "this did not happen".into(),
        WhatIf::OtherReply(reply) => text!("the reply {reply} were not allowed", reply),
        WhatIf::Twisted(Twist { side, rule }) => match (rule, Party::of(side, reader)) {
            (Rule::Admit(square), side) => {
                text!("{side} could play {square} without a flip", side, square)
            }
            (Rule::Bar(square), side) => text!("{side} could never play {square}", side, square),
            (Rule::FreePass, side) => text!("{side} could pass once for free", side),
            (Rule::Uncounted(_), _) => "those squares did not count".into(),
        },
    };
    Some(text!(
        "Tested by solving again: if {change}, the choice of move would matter much less.",
        change
    ))
}

/// What is left to do, after "can" or "cannot".
fn task(goal: Goal, them: Party) -> Text {
    let within = match goal.moves_left() {
        Some(1) => "next move".into(),
        moves => text!("within {} more moves", number(moves.unwrap_or(0).into())),
    };
    match goal {
        _ if goal.is_only_to_take() => text!("take {} {within}", wanted(goal.targets()), within),
        Goal::OneOfAndWin(targets, _) => {
            text!("take {} {within} and keep the win", wanted(targets), within)
        }
        Goal::Pass(_) => text!("leave {them} without a move {within}", them, within),
        Goal::Wipeout(_) => text!("flip all of {} discs {within}", them.own(), within),
        _ => text!("win while leaving {them} no choice", them),
    }
}

/// One sentence on how a move meets or misses a goal that is not about the score.
pub(super) fn goal(explanation: &Explanation, goal: Goal, reader: Option<Side>) -> Text {
    let Explanation { played, line, is_good, .. } = explanation;
    let me = Party::of(played.side(), reader);
    let them = Party::of(played.opponent(), reader);
    let square = played.square;
    let replies = played.replies();
    let rest = goal.within(goal.moves_left().map_or(0, |moves| moves.saturating_sub(1)));
    match (goal, line.moves().get(1)) {
        (Goal::Leave(most), _) => {
            text!(
                "{square} leaves {them} {}, and the goal allows {most}.",
                counted(replies.len(), "move"),
                square,
                them,
                most
            )
        }
        (Goal::Defend(_), _) if *is_good => {
            text!("After {square}, {them} cannot force a corner in time.", square, them)
        }
        (Goal::Defend(_), _) => {
            text!(
                "{square} lets {them} force a corner: {}.",
                turns(played.opponent(), &line.moves()[1..]),
                square,
                them
            )
        }
        (_, None) if *is_good => text!("{square} meets the goal.", square),
        // It may follow a sentence about another move.
        (Goal::OneOfAndWin(..), _) if *is_good => {
            text!(
                "After {square}, whatever {}, {me} can {}.",
                them.does("play"),
                task(rest, them),
                square,
                me
            )
        }
        _ if *is_good => {
            text!("Whatever {}, {me} can {}.", them.does("play"), task(rest, them), me)
        }
        (_, Some(Move::Place(reply))) => {
            text!(
                "{} {square} with {reply}, and then {me} cannot {}.",
                them.does("answer"),
                task(rest, them),
                square,
                reply,
                me
            )
        }
        (_, Some(Move::Pass)) => {
            text!(
                "{square} makes {them} pass, but then {me} cannot {}.",
                task(rest, them),
                square,
                them,
                me
            )
        }
        (Goal::Control, _) if played.after.is_over() => {
            text!(
                "{square} ends the game, and it {}.",
                outcome(played.after.score(played.side())),
                square
            )
        }
        _ if played.after.is_over() => text!("{square} ends the game too soon.", square),
        _ if !goal.targets().is_empty() => {
            text!(
                "{square} is not {}, and it was {} last move.",
                wanted(goal.targets()),
                me.own(),
                square
            )
        }
        _ => text!("{square} falls short, and it was {} last move.", me.own(), square),
    }
}
