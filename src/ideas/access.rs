//! A square is opened or closed by the disc at the far end of a line.

use super::{
    Weight,
    forcing::{Forcing, run_to},
    prelude::*,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    /// The move is the square that the goal asks for.
    Reaches(Run),
    /// The move gains the far end of this run to the prize. If it is not `is_final`, a reply can
    /// put that off.
    Threatens { run: Run, is_final: bool },
    /// The move gains the far end of this run, for the player's next move, which wins the prize if
    /// any.
    Gains { run: Run, prize: Option<Square> },
    /// The move flips the far end of every run from a square that the opponent wants.
    Denies { square: Square, anchors: Squares, is_best_reply: bool },
    /// The move lets the opponent onto a square by this run. After the other move that comes later,
    /// or never.
    Gives { run: Run, is_only_earlier: bool },
    /// The move flips the enemy disc beside the target that was there to be outflanked.
    Spoils { disc: Square, target: Square },
}

impl Recognised for Access {
    const NAME: &'static str = "access";
    const LESSON: LessonId = LessonId::new("access");
    const CAN_BE_ALLOWED: bool = true;

    fn merits(study: &mut Study, this: Played, other: Option<Played>) -> Vec<Clue<Self>> {
        // That the opponent's reply gains or denies an ordinary square is too far from the move.
        let other = other.filter(|_| this.side() == study.player());
        found([
            reaches(study, this),
            threatens(study, this).or_else(|| gains(study, this, other)),
            other.and_then(|other| denies(study, this, other)),
        ])
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        found([
            gives(study, this, other),
            spoils(study, this, other),
            shuts_out(study, this, other),
        ])
    }
}

fn reaches(study: &mut Study, this: Played) -> Option<Clue<Access>> {
    let targets = study.goal_of(this)?.targets();
    let run = run_to(this.before, (targets - Squares::CORNERS) & this.square)?;
    let squares = run.squares();
    Some(Clue::new(Access::Reaches(run), squares, this.line(), WhatIf::Needless))
}

fn threatens(study: &mut Study, this: Played) -> Option<Clue<Access>> {
    let forcing = study.forcing(this)?;
    let run =
        forcing.threat.clone().filter(|run| !(run.from.is_corner() && run.ray().is_edge()))?;
    let squares = run.squares();
    let is_final = forcing.moves == 2;
    Some(forcing.clue(Access::Threatens { run, is_final }, squares))
}

fn gains(study: &mut Study, this: Played, other: Option<Played>) -> Option<Clue<Access>> {
    let forcing = study.forcing(this);
    // In two moves the next one takes the prize, which is a threat or a squeeze and no preparation.
    let is_a_step = |forcing: &Forcing| forcing.moves > 2 && !forcing.is_squeeze;
    require(forcing.as_ref().map_or(study.is_about_score(), is_a_step))?;
    let line = study.line(this);
    let next = line.turn(2)?;
    require(!this.before.legal_moves().contains(next.square))?;
    let runs = next.before.runs(next.square);
    let anchors: Squares = runs.iter().map(|run| run.anchor).collect();
    require(forcing.is_some() || (anchors - this.changed()).is_empty())?;
    let gained = runs.into_iter().filter(|run| this.changed().contains(run.anchor));
    let run = gained.max_by_key(|run| run.discs.len())?;
    let squares = run.squares();
    if let Some(forcing) = forcing {
        let prize = Some(forcing.prize);
        return Some(forcing.clue(Access::Gains { run, prize }, squares | forcing.prize));
    }
    require(this.threats().contains(next.square))?;
    let without = study.line(other?).prefix(2).position();
    require(
        without.at(next.square).is_some() || !without.moves(this.side()).contains(next.square),
    )?;
    let what_if = if study.is_exact() {
        WhatIf::Twisted(Rule::Bar(next.square).applied_to(this.side()))
    } else {
        WhatIf::Undone(anchors)
    };
    require(!study.is_exact() || study.line(other?).taken_by(this.side(), next.square).is_none())?;
    let clue = Clue::new(Access::Gains { run, prize: None }, squares, line.prefix(3), what_if);
    Some(clue.about(next.square).minor())
}

fn denies(study: &mut Study, this: Played, other: Played) -> Option<Clue<Access>> {
    let closed = this.old_replies() - this.replies() - this.square;
    let mut wanted = study.in_order(closed & other.replies()).into_iter();
    let square = match study.measure {
        Measure::Goal(Goal::Leave(_)) if this.new_replies().len() < closed.len() => wanted.next(),
        Measure::Goal(_) => None,
        Measure::Exact => wanted.find(|&square| study.answered(other, square).is_some()),
        Measure::Estimate => wanted.find(|&square| study.best_move(other.after) == Some(square)),
    }?;
    let runs = this.before.pass().runs(square);
    let anchors: Squares = runs.iter().map(|run| run.anchor).collect();
    let squares = runs.iter().fold(Squares::NONE, |all, run| all | run.squares());
    require((anchors - this.flips()).is_empty())?;
    let let_in = this.after.with_flipped(anchors).play(square).ok()?;
    let what_if = if study.is_about_score() { WhatIf::Instead(let_in) } else { WhatIf::Needless };
    let point = Access::Denies { square, anchors, is_best_reply: study.is_about_score() };
    let clue = Clue::new(point, squares, this.line(), what_if).about(square);
    // Under a goal that counts the replies, taking one away is the whole point.
    Some(if study.is_about_score() { clue.minor() } else { clue })
}

fn gives(study: &mut Study, this: Played, other: Played) -> Option<Clue<Access>> {
    require(study.is_about_score())?;
    let reply = study.reply(this)?.square;
    require(this.new_replies().contains(reply) && !other.replies().contains(reply))?;
    let run = run_to(this.after, reply)?;
    let squares = run.squares();
    let line = this.line().then(reply);
    let other_line = study.line(other);
    let same_move = other_line.taken_by(this.side(), this.square);
    let same_reply = other_line.taken_by(this.opponent(), reply);
    let comes_anyway =
        same_move.zip(same_reply).is_some_and(|(played, answer)| played.after == answer.before);
    require(!comes_anyway)?;
    let is_only_earlier = same_reply.is_some();
    let clue =
        Clue::new(Access::Gives { run, is_only_earlier }, squares, line, WhatIf::OtherReply(reply));
    Some(clue.about(reply).weighing(Weight::Last))
}

fn spoils(study: &mut Study, this: Played, other: Played) -> Option<Clue<Access>> {
    require(!study.is_about_score())?;
    let threat = study.forcing(other)?.threat?;
    let target = threat.from;
    let disc = threat.discs[0];
    let beside = Squares::from(target).neighbours();
    require(this.flips().contains(disc) && !this.after.discs(this.opponent()).meets(beside))?;
    let squares = Squares::from(target) | disc;
    Some(Clue::new(Access::Spoils { disc, target }, squares, study.line(this), WhatIf::Needless))
}

/// The mover gets a square in the best line, and in this one has flipped what it needed for that.
fn shuts_out(study: &mut Study, this: Played, other: Played) -> Option<Clue<Access>> {
    require(study.is_exact())?;
    let line = study.line(this);
    let best_line = study.line(other);
    let closed = this.before.legal_moves() - this.threats() - this.square;
    let is_lost = |turn: &Played| {
        turn.side() == this.side()
            && closed.contains(turn.square)
            && line.taken_by(this.side(), turn.square).is_none()
    };
    let target = best_line.placed().find(is_lost)?.square;
    let run = run_to(this.before, target)?;
    let disc = Some(run.discs[0]).filter(|&disc| this.flips().contains(disc))?;
    let what_if = WhatIf::Twisted(Rule::Admit(target).applied_to(this.side()));
    let clue =
        Clue::new(Access::Spoils { disc, target }, Squares::from(target) | disc, line, what_if);
    Some(clue.about(target).weighing(Weight::Last))
}
