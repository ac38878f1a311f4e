//! The opponent is left with no move, no choice or no disc.

use super::{
    frontier::{flips_and_opens, is_quiet, takes_the_centre},
    levers::anchors,
    prelude::*,
};
use crate::board::Move;

/// Where the score counts, a wipe-out is looked for this many moves ahead.
const WIPE_OUT_MOVES: u8 = 3;
/// A pass that comes later than this is not the move's doing.
const LATEST_TURN: usize = 5;

pub(super) fn wipe_out(study: &mut Study, lead: &Game, played: Played) -> Option<Merit> {
    let most = match study.goal_of(played) {
        Some(Goal::Wipeout(moves)) => moves,
        None if study.is_about_score() => WIPE_OUT_MOVES,
        _ => return None,
    };
    let moves =
        (1..=most).find(|&moves| study.ask(|solver| solver.works(played, Goal::Wipeout(moves))))?;
    let rest = study.ask(|solver| solver.line_after(played, Goal::Wipeout(moves)));
    let ends = Sentence::of(&lead.clone().followed_by(rest), Fact::WipesOut);
    let sentences = match moves {
        1 => vec![ends],
        _ => vec![Sentence::of(lead, Fact::Forces(played.side(), Goal::Wipeout(moves - 1))), ends],
    };
    Some(Merit::new(Idea::WipeOut, Stark, sentences))
}

/// The moves that a move takes from the opponent, other than its own square.
fn closed(played: Played) -> Squares {
    played.old_replies() - played.replies() - played.square
}

/// The flips by which a move takes moves away from the opponent, or else the moves that it gives.
fn effect(played: Played) -> Fact {
    match closed(played) {
        Squares::NONE => Fact::Opens(played.new_replies()),
        closed => Fact::Flips(anchors(played, closed)),
    }
}

/// Says a move's effect, and then all the moves that are left.
fn leaves(lead: &Game, played: Played) -> Sentence {
    let has = Fact::Has(played.opponent(), played.replies());
    let how = effect(played);
    let is_all_new = matches!(how, Fact::Opens(new) if !new.is_empty() && new == played.replies());
    if is_all_new { Sentence::of(lead, has) } else { Sentence::of(lead, how).so(lead, has) }
}

/// How a move meets a goal that counts the opponent's replies.
pub(super) fn of_a_goal(study: &mut Study, lead: &Game, played: Played) -> Option<Merit> {
    let goal = study.goal_of(played).filter(|goal| goal.counts_replies())?;
    require(study.works(played))?;
    let left = leaves(lead, played);
    Some(match goal {
        Goal::Control => Merit::new(Idea::Control, Stark, [left.named(Idea::Control)]),
        _ if played.replies().is_empty() => Merit::new(Idea::ForcedPass, Stark, [left]),
        Goal::Pass(_) => {
            let rest = study.ask(|solver| solver.line_after(played, goal));
            let line = lead.clone().followed_by(rest);
            let passes = Sentence::of(&line, Fact::Has(played.opponent(), Squares::NONE));
            let ends = line.position().moves(played.opponent()).is_empty().then_some(passes);
            Merit::new(Idea::ForcedPass, Stark, [left].into_iter().chain(ends))
        }
        _ => match takes_the_centre(lead, played) {
            Some(central) => Merit::new(Idea::Centre, Stark, [central]),
            None if is_quiet(played) => {
                let quiet = flips_and_opens(&Continuation { played, line: lead.clone() });
                Merit::new(Idea::QuietMove, Stark, [quiet])
            }
            None => {
                let mut how = Sentence::of(lead, effect(played));
                if !closed(played).is_empty() {
                    let cannot = Fact::Cannot(played.opponent(), closed(played));
                    how = how.so(lead, cannot).named(Idea::Mobility);
                }
                Merit::new(Idea::Mobility, Plain, [how])
            }
        },
    })
}

/// One side has to pass soon after one move, and not after the other.
pub(super) fn forced(_: &mut Study, pair: &Pair) -> Vec<Story> {
    let pass_in = |choice: &Continuation, side: Side| {
        choice.line.plies().position(|ply| ply.played == Move::Pass && ply.side() == side)
    };
    let story = |side: Side| {
        let is_theirs = side == pair.them();
        let [short, other] =
            if is_theirs { [&pair.better, &pair.worse] } else { [&pair.worse, &pair.better] };
        let turn = pass_in(short, side).filter(|&turn| turn <= LATEST_TURN)?;
        require(pass_in(other, side).is_none_or(|later| later > turn + 2))?;
        let instead = other.line.turn(turn).filter(|played| played.side() == side)?;
        let flips = Change::Flip(short.played.flips() | other.played.flips());
        let next = short.line.turn(turn + 1)?;
        let cause = pair.cause([flips, pair.no_reply(), Change::FollowUp(next.square)])?;
        let passes = Sentence::of(&short.line.prefix(turn + 1), Fact::Passes(side))
            .so(&short.line.prefix(turn + 2), Fact::Plays);
        let plays =
            Sentence::of(&other.line.prefix(turn), Fact::Has(side, instead.before.legal_moves()));
        let plainness = if turn <= 2 { Plain } else { Faint };
        Some(if is_theirs {
            Story::merit(Idea::ForcedPass, plainness, cause).better([passes]).worse([plays])
        } else {
            Story::fault(Idea::ForcedPass, plainness, cause).worse([passes]).better([plays])
        })
    };
    found([pair.them(), pair.me()].map(story))
}
