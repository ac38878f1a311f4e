//! How a move turns out: its score beside another's, or what becomes of its goal.

use super::prelude::*;
use crate::{
    board::{Move, Score, Side},
    coach::{Account, Explanation, Finding, Secrecy, Values},
    ideas::Change,
    solver::{Goal, LEAST_ESTIMATED_GAP},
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
    let own = values.own.discs();
    let result = |value: i32| outcome(Score::new(value));
    let best = best_score(explanation).map(Score::discs);
    match (values.own.is_proved(), other, explanation.goal.filter(|&goal| goal != Goal::Strong)) {
        (true, Some((other, theirs)), _) => {
            text!("{square} {}; {other} {}.", result(own), result(theirs), square, other)
        }
        (true, None, _) => match best.filter(|&best| best > own) {
            Some(best) => text!(
                "{square} {}, which is {} short of the best.",
                result(own),
                counted((best - own) as usize, "disc"),
                square
            ),
            None => text!("With best play, {square} {}.", result(own), square),
        },
        (false, _, Some(goal)) => verdict_on_goal(explanation, goal),
        (false, Some((other, theirs)), None) => {
            let way = if own > theirs { "better" } else { "worse" };
            match own.abs_diff(theirs) as usize {
                gap if gap < LEAST_ESTIMATED_GAP as usize => {
                    text!("By estimate, {square} is about as good as {other}.", square, other)
                }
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
            match values.other.map(|other| (other.discs() - own).max(0) as usize) {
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
        (true, Goal::Best) => match best_score(explanation) {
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

/// The best score, where that is the goal and has been proved.
fn best_score(explanation: &Explanation) -> Option<Score> {
    let best = explanation.judgement.as_ref()?.best_value;
    (explanation.goal == Some(Goal::Best) && best.is_proved()).then(|| Score::new(best.discs()))
}

/// The search that showed a finding to be the cause.
pub(super) fn test_of(finding: &Finding, account: &Account) -> Option<Text> {
    let cause = finding.story.cause;
    let discs = cause.discs.filter(|_| account.secrecy != Secrecy::BetterMove)?;
    let party = |side| Party::of(side, account.reader);
    let me = account.explanation.played.side();
    let change = match cause.change {
        Change::Proof => return None,
        Change::Flip(flips) => text!("{} were not flipped", all_of(flips)),
        Change::Lift(square) => text!("the new disc on {square} were not there", square),
        Change::Reply(squares) => {
            text!("{} could not reply with {}", party(me.other()), any_of(squares))
        }
        Change::FollowUp(square) => text!("{} could not follow with {square}", party(me), square),
        Change::Threat(corner) => text!("{corner} were not threatened", corner),
        Change::Turn(side) => text!("{} could pass once", party(side)),
        Change::Square(square, side) => text!("{} had {square} either way", party(side), square),
    };
    let (how, about) = if finding.is_proved { ("solving", "") } else { ("searching", "about ") };
    Some(text!(
        "Tested by {how} again: if {change}, the two moves would be {about}{} closer.",
        counted(discs as usize, "disc"),
        how,
        change,
        about
    ))
}

/// What is left to do, after "can" or "cannot".
pub(super) fn task(goal: Goal, them: Party) -> Text {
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
pub(super) fn goal(
    explanation: &Explanation,
    goal: Goal,
    reader: Option<Side>,
    turns_said: usize,
) -> Text {
    let Explanation { played, line, is_good, .. } = explanation;
    let me = Party::of(played.side(), reader);
    let them = Party::of(played.opponent(), reader);
    let square = played.square;
    let rest = goal.within(goal.moves_left().map_or(0, |moves| moves.saturating_sub(1)));
    let task = task(rest, them);
    match (goal, line.moves().get(1)) {
        (Goal::Leave(most), _) => {
            let moves = counted(played.replies().len(), "move");
            text!(
                "{square} leaves {them} {moves}, and the goal allows {most}.",
                square,
                them,
                moves,
                most
            )
        }
        (Goal::Defend(_), _) if *is_good && turns_said == 1 => {
            text!("{them} cannot force any corner in time.", them)
        }
        (Goal::Defend(_), _) if *is_good => {
            text!("After {square}, {them} cannot force a corner in time.", square, them)
        }
        (Goal::Defend(_), _) => {
            let attack = turns(played.opponent(), &line.moves()[1..]);
            text!("{square} lets {them} force a corner: {attack}.", square, them, attack)
        }
        (_, None) if *is_good => text!("{square} meets the goal.", square),
        // It may follow a sentence about another move.
        (Goal::OneOfAndWin(..), _) if *is_good => {
            text!(
                "After {square}, whatever {}, {me} can {task}.",
                them.does("play"),
                square,
                me,
                task
            )
        }
        _ if *is_good => text!("Whatever {}, {me} can {task}.", them.does("play"), me, task),
        (_, Some(Move::Place(_))) if turns_said == 2 => text!("Then {me} cannot {task}.", me, task),
        (_, Some(Move::Place(reply))) => text!(
            "{} {square} with {reply}, and then {me} cannot {task}.",
            them.does("answer"),
            square,
            reply,
            me,
            task
        ),
        (_, Some(Move::Pass)) => {
            text!(
                "{square} makes {them} pass, but then {me} cannot {task}.",
                square,
                them,
                me,
                task
            )
        }
        (Goal::Control, _) if played.after.is_over() => {
            let result = outcome(played.after.score(played.side()));
            text!("{square} ends the game, and it {result}.", square, result)
        }
        (Goal::Control, _) => text!("{square} leaves {them} a choice of moves.", square, them),
        _ if played.after.is_over() => text!("{square} ends the game too soon.", square),
        _ if !goal.targets().is_empty() => {
            let target = wanted(goal.targets());
            text!("{square} is not {target}, and it was {} last move.", me.own(), square, target)
        }
        _ => text!("{square} falls short, and it was {} last move.", me.own(), square),
    }
}
