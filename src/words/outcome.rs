//! How a move turns out: its score beside another's, or what becomes of its goal.

use super::{
    phrase::{self, all_of, any_of, counted, number, outcome},
    teller::Party,
};
use crate::{
    board::{Move, Played, Score, Side, Squares},
    coach::{Explanation, Finding, LEAST_ESTIMATED_GAP, Values},
    ideas::WhatIf,
    solver::{Goal, Rule, Twist},
};

/// An estimated gap of so many discs is too rough to put a number on.
const LARGE_GAP: usize = 25;

/// One sentence with the scores. The other move is left out while it is a secret.
pub(super) fn scores(explanation: &Explanation, values: Values, is_secret: bool) -> String {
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
            format!("{square} {}; {other} {}.", result(values.own.discs()), result(theirs))
        }
        (true, None, _) => match best.filter(|&best| best > values.own.discs()) {
            Some(best) => format!(
                "{square} {}, which is {} short of the best.",
                result(values.own.discs()),
                counted((best - values.own.discs()) as usize, "disc")
            ),
            None => format!("With best play, {square} {}.", result(values.own.discs())),
        },
        // The verdict on a goal is proved even where the scores are too far off to work out.
        (false, _, Some(goal)) => match (explanation.is_good, goal) {
            (true, Goal::Draw) => {
                format!("{square} at least draws, against any defence.")
            }
            (true, Goal::Best) => {
                format!("With best play, {square} {}.", result(best.unwrap_or_default()))
            }
            (true, _) => format!("{square} wins, against any defence."),
            (false, Goal::Draw) => format!("With best play, {square} loses."),
            (false, Goal::Best) => {
                format!("With best play, {square} falls short of the best score.")
            }
            (false, _) => format!("With best play, {square} does not win."),
        },
        (false, Some((other, theirs)), None) => {
            let way = if values.own.discs() > theirs { "better" } else { "worse" };
            match values.own.discs().abs_diff(theirs) as usize {
                LARGE_GAP.. => format!("By estimate, {square} is far {way} than {other}."),
                gap => format!(
                    "By estimate, {square} is about {} {way} than {other}.",
                    counted(gap, "disc")
                ),
            }
        }
        (false, None, None) if !explanation.is_good => {
            "By estimate, another move is better.".into()
        }
        (false, None, None) => format!("By estimate, no move is clearly better than {square}."),
    }
}

/// The what-if search that showed a finding to be the cause.
pub(super) fn test_of(finding: &Finding, reader: Option<Side>) -> Option<String> {
    let change = match finding.what_if {
        WhatIf::Needless => return None,
        WhatIf::Undone(discs) => format!("{} had the other colour", all_of(discs)),
        WhatIf::Reopened { anchor, .. } => format!("{anchor} were not flipped"),
        WhatIf::Instead(_) => "this did not happen".into(),
        WhatIf::OtherReply(reply) => format!("the reply {reply} were not allowed"),
        WhatIf::Twisted(Twist { side, rule }) => match (rule, Party::of(side, reader)) {
            (Rule::Admit(square), side) => format!("{side} could play {square} without a flip"),
            (Rule::Bar(square), side) => format!("{side} could never play {square}"),
            (Rule::FreePass, side) => format!("{side} could pass once for free"),
            (Rule::Uncounted(_), _) => "those squares did not count".into(),
        },
    };
    Some(format!(
        "Tested by solving again: if {change}, the choice of move would matter much less."
    ))
}

/// What is left to do, after "can" or "cannot".
fn task(goal: Goal, them: Party) -> String {
    let within = match goal.moves_left() {
        Some(1) => "next move".into(),
        moves => format!("within {} more moves", number(moves.unwrap_or(0).into())),
    };
    match goal {
        Goal::Corner(_) | Goal::Square(..) => {
            format!("take {} {within}", phrase::target(goal.targets()))
        }
        Goal::Pass(_) => format!("leave {them} without a move {within}"),
        Goal::Wipeout(_) => format!("flip all of {} discs {within}", them.own()),
        _ => format!("win while leaving {them} no choice"),
    }
}

/// One sentence on how a move meets or misses a goal that is not about the score.
pub(super) fn goal(explanation: &Explanation, goal: Goal, reader: Option<Side>) -> String {
    let Explanation { played, line, is_good, .. } = explanation;
    let (me, them) = (Party::of(played.side(), reader), Party::of(played.opponent(), reader));
    let (square, replies) = (played.square, played.replies());
    let rest = goal.within(goal.moves_left().map_or(0, |moves| moves.saturating_sub(1)));
    match (goal, line.moves().get(1)) {
        (Goal::Leave(most), _) => {
            format!(
                "{square} leaves {them} {}, and the goal allows {most}.",
                counted(replies.len(), "move")
            )
        }
        (Goal::Defend(_), _) if *is_good => {
            format!("After {square}, {them} cannot force a corner in time.")
        }
        (Goal::Defend(_), _) => {
            format!(
                "{square} lets {them} force a corner: {}.",
                phrase::line(&line.moves()[1..], played.opponent())
            )
        }
        (_, None) if *is_good => format!("{square} meets the goal."),
        _ if *is_good => format!("Whatever {}, {me} can {}.", them.does("play"), task(rest, them)),
        (_, Some(Move::Place(reply))) => {
            format!(
                "{} {square} with {reply}, and then {me} cannot {}.",
                them.does("answer"),
                task(rest, them)
            )
        }
        (_, Some(Move::Pass)) => {
            format!("{square} makes {them} pass, but then {me} cannot {}.", task(rest, them))
        }
        (Goal::Control, _) if played.after.is_over() => {
            format!(
                "{square} ends the game, and it {}.",
                outcome(played.after.score(played.side()))
            )
        }
        _ if played.after.is_over() => format!("{square} ends the game too soon."),
        (Goal::Corner(_) | Goal::Square(..), _) => {
            format!(
                "{square} is not {}, and it was {} last move.",
                phrase::target(goal.targets()),
                me.own()
            )
        }
        _ => format!("{square} falls short, and it was {} last move.", me.own()),
    }
}

/// The verdict on a move of a game, which says whether it is proved.
pub(crate) fn verdict_on(played: Played, best: Squares, values: Values) -> String {
    let (square, best) = (played.square, any_of(best));
    let best_value = values.other.unwrap_or(values.own).discs();
    let result = |value: i32| outcome(Score::new(value));
    match (values.own.is_proved(), (best_value - values.own.discs()).unsigned_abs() as usize) {
        (true, 0) => format!("{square} is a best move: it {}.", result(values.own.discs())),
        (true, loss) => format!(
            "{square} costs {}: it {}, where {best} {}.",
            counted(loss, "disc"),
            result(values.own.discs()),
            result(best_value)
        ),
        (false, 0) => {
            format!("{square} looks best, at about {:+} (an estimate).", values.own.discs())
        }
        (false, loss) if loss < LEAST_ESTIMATED_GAP as usize => {
            format!(
                "{square} looks about as good as {best}, at {:+} (an estimate).",
                values.own.discs()
            )
        }
        (false, loss) => format!(
            "{square} seems to cost about {} against {best} (an estimate).",
            counted(loss, "disc")
        ),
    }
}
