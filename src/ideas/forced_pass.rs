//! The opponent has no move, and must pass.

use super::{
    Weight,
    forcing::{run_to, runs_to},
    lines::share_of,
    prelude::*,
};
use crate::board::{Move, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ForcedPass {
    /// The opponent had the moves `lost`, against `anchors`, and now has none. The mover plays
    /// `next`.
    AtOnce { lost: Squares, anchors: Squares, next: Option<Square> },
    /// The opponent has these replies, and the mover's next move leaves none.
    Soon { replies: Squares, next: Square },
    /// Best play leaves `side` with no move, and the other side plays `next` too.
    /// That one gets so many of the moves that are left, and so many after the other move.
    Later { side: Side, next: Square, moves: [usize; 2] },
    /// The move leaves these replies, where the goal is to leave none.
    Avoided(Squares),
}

impl Recognised for ForcedPass {
    const NAME: &'static str = "forced-pass";
    const LESSON: LessonId = LessonId::new("running-out");
    const CAN_BE_ALLOWED: bool = true;

    fn merits(study: &mut Study, this: Played, other: Option<Played>) -> Vec<Clue<Self>> {
        let mut clues = found([at_once(study, this).or_else(|| soon(study, this))]);
        if let Some(other) = other {
            clues.extend(later(study, this, other, this.opponent()));
        }
        clues
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        let is_due = matches!(study.measure, Measure::Goal(Goal::Pass(1)));
        let replies = this.replies();
        let clue = Clue::new(ForcedPass::Avoided(replies), replies, this.line(), WhatIf::Needless);
        let avoided = (is_due && !replies.is_empty()).then_some(clue);
        avoided.into_iter().chain(later(study, this, other, this.side())).collect()
    }
}

/// With the square of the mover's next move open to the opponent, there would be no pass.
fn let_in(study: &Study, this: Played, square: Square) -> WhatIf {
    if study.is_about_score() {
        WhatIf::Twisted(Rule::Admit(square).applied_to(this.opponent()))
    } else {
        WhatIf::Needless
    }
}

fn at_once(study: &mut Study, this: Played) -> Option<Clue<ForcedPass>> {
    require(this.after.must_pass() && (study.is_about_score() || study.works(this)))?;
    require(!matches!(study.goal_of(this), Some(Goal::Defend(_))))?;
    let line = study.line(this);
    let next = line.turn(2).map(|turn| turn.square);
    let lost = this.old_replies() - this.square;
    let anchors: Squares = runs_to(this.before.pass(), lost).map(|run| run.anchor).collect();
    let anchors = if (anchors - this.flips()).is_empty() { anchors } else { Squares::NONE };
    let run = next.and_then(|next| run_to(this.after.pass(), next));
    let squares =
        run.filter(|run| run.from.is_corner()).map_or(lost | anchors, |run| run.squares());
    let what_if = next.map_or(WhatIf::Needless, |next| let_in(study, this, next));
    let shown = if next.is_some() { line.prefix(3) } else { this.line().followed_by([Move::Pass]) };
    let point = ForcedPass::AtOnce { lost, anchors, next };
    Some(
        Clue::new(point, squares | this.square, shown, what_if)
            .forced(true)
            .paying(Payoff::Pass(3)),
    )
}

fn soon(study: &mut Study, this: Played) -> Option<Clue<ForcedPass>> {
    let is_the_goal = matches!(study.goal_of(this), Some(Goal::Pass(_))) && study.works(this);
    require(is_the_goal || study.is_exact() && this.before.empty().len() > 5)?;
    let line = study.line(this);
    let replies = this.replies();
    let point = ForcedPass::Soon { replies, next: line.turn(2)?.square };
    if is_the_goal {
        return Some(Clue::new(point, replies | this.square, line, WhatIf::Needless));
    }
    require(line.turn(2)?.after.must_pass())?;
    let what_if = let_in(study, this, line.turn(4)?.square);
    Some(
        Clue::new(point, replies | this.square, line.prefix(5), what_if)
            .minor()
            .paying(Payoff::Pass(5)),
    )
}

/// The passes of a side in the best line, if they cost it moves that it has after the other move.
fn later(study: &mut Study, this: Played, other: Played, side: Side) -> Vec<Clue<ForcedPass>> {
    if !study.is_exact() {
        return Vec::new();
    }
    let line = study.line(this);
    let other_line = study.line(other);
    let moves = [&line, &other_line].map(|line| share_of(line, side.other(), Squares::ALL));
    if moves[0] <= moves[1] {
        return Vec::new();
    }
    let follows_pass = |turns: &&[Played]| turns[0].side() != side && turns[1].side() != side;
    let turns = Vec::from_iter(line.placed());
    let extra = turns.windows(2).filter(follows_pass);
    let clue = |next: Square| {
        let what_if = WhatIf::Twisted(Rule::Admit(next).applied_to(side));
        let point = ForcedPass::Later { side, next, moves };
        Clue::new(point, next.into(), line.clone(), what_if).about(next).weighing(Weight::Faint)
    };
    extra.map(|turns| clue(turns[1].square)).collect()
}
