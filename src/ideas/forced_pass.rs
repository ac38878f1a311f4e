//! The opponent has no move, and must pass.

use super::{
    forcing::{run_to, runs_to},
    prelude::*,
};
use crate::board::Move;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ForcedPass {
    /// The opponent had the moves `lost`, against `anchors`, and now has none. The mover plays `next`.
    AtOnce { lost: Squares, anchors: Squares, next: Option<Square> },
    /// The opponent has these replies, and the mover's next move leaves none.
    Soon { replies: Squares, next: Square },
    /// The move leaves these replies, where the goal is to leave none.
    Avoided(Squares),
}

impl Recognised for ForcedPass {
    const NAME: &'static str = "forced-pass";
    const LESSON: &'static str = "running-out";
    const CAN_BE_ALLOWED: bool = true;

    fn merits(study: &mut Study, this: Played, _: Option<Played>) -> Vec<Clue<Self>> {
        found([at_once(study, this).or_else(|| soon(study, this))])
    }

    fn faults(study: &mut Study, this: Played, _: Played) -> Vec<Clue<Self>> {
        let is_due = matches!(study.measure, Measure::Goal(Aim::Pass { moves: 1 }));
        let replies = this.replies();
        let clue = Clue::new(ForcedPass::Avoided(replies), replies, this.line(), WhatIf::Needless);
        found([(is_due && !replies.is_empty()).then_some(clue)])
    }
}

/// With the square of the mover's next move open to the opponent, there would be no pass.
fn let_in(study: &Study, this: Played, square: Square) -> WhatIf {
    match study.is_about_score() {
        true => WhatIf::Twisted(Rule::Admit(square).applied_to(this.opponent())),
        false => WhatIf::Needless,
    }
}

fn at_once(study: &mut Study, this: Played) -> Option<Clue<ForcedPass>> {
    require(this.after.must_pass() && (study.is_about_score() || study.works(this)))?;
    require(!matches!(study.aim_of(this), Some(Aim::Defend { .. })))?;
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
    Some(
        Clue::new(
            ForcedPass::AtOnce { lost, anchors, next },
            squares | this.square,
            shown,
            what_if,
        )
        .forced(true),
    )
}

fn soon(study: &mut Study, this: Played) -> Option<Clue<ForcedPass>> {
    let is_the_goal = matches!(study.aim_of(this), Some(Aim::Pass { .. })) && study.works(this);
    require(is_the_goal || study.is_exact() && this.before.empty().len() > 5)?;
    let line = study.line(this);
    let replies = this.replies();
    let point = ForcedPass::Soon { replies, next: line.turn(2)?.square };
    if is_the_goal {
        return Some(Clue::new(point, replies | this.square, line, WhatIf::Needless));
    }
    require(line.turn(2)?.after.must_pass())?;
    let what_if = let_in(study, this, line.turn(4)?.square);
    Some(Clue::new(point, replies | this.square, line.prefix(5), what_if).minor())
}
