//! A spare move that opens nothing, and leaves the opponent to move where neither side wants to.

use super::{
    Weight,
    lines::share_of,
    prelude::*,
    room::{at_stake, choices, opened, with_either_pass},
};

/// An opponent with more good moves than this is in no hurry.
const MOST_CHOICES: usize = 6;
/// A side that runs out of safe moves later than this does so for many reasons.
const LATEST_TURN: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tempo {
    /// The move adds nothing to the opponent's choices. One may be new, in place of one that is
    /// gone.
    Gained { choices: Squares, opened: Option<Square> },
    /// The move hands the opponent a spare move, which captures these edge discs if any.
    Given { reply: Square, captured: Squares },
    /// The opponent is the first to run out of safe moves, and this one opens the corner.
    Outlasts { unsafe_move: Square, corner: Square },
    /// The mover is.
    RunsOut { unsafe_move: Square, corner: Square },
}

impl Recognised for Tempo {
    const NAME: &'static str = "tempo";
    const LESSON: LessonId = LessonId::new("tempo");
    const CAN_BE_ALLOWED: bool = true;

    fn merits(study: &mut Study, this: Played, other: Option<Played>) -> Vec<Clue<Self>> {
        let Some(other) = other else { return Vec::new() };
        let outlasts =
            first_to_give_way(study, this, other, false).into_iter().flat_map(with_either_pass);
        gained(study, this, other).into_iter().chain(outlasts).collect()
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        let runs_out =
            first_to_give_way(study, this, other, true).into_iter().flat_map(with_either_pass);
        given(study, this, other).into_iter().chain(runs_out).collect()
    }
}

fn gained(study: &mut Study, this: Played, other: Played) -> Option<Clue<Tempo>> {
    let choices = choices(study, this);
    let new = opened(study, this);
    let had = this.before.safe_moves(this.opponent()).len();
    require(new.is_empty() || new.len() == 1 && choices.len() <= had && study.is_about_score())?;
    require((1..=MOST_CHOICES).contains(&choices.len()) && !choices.meets(Squares::CORNERS))?;
    require(opened(study, other).len() > new.len() && !this.square.is_corner())?;
    // Inside the board, a spare move is one that fills a hole.
    let open_sides = (Squares::from(this.square).neighbours() & this.after.empty()).len();
    let fills_a_hole = open_sides <= 2 && !this.before.x_squares().contains(this.square);
    require(Squares::RIM.contains(this.square) || fills_a_hole)?;
    let what_if = at_stake(study, this, other)?;
    let point = Tempo::Gained { choices, opened: new.first() };
    Some(Clue::new(point, this.changed() | choices, this.line(), what_if).minor())
}

/// The best reply is new, and costs the opponent nothing: it opens at most one move in return.
fn given(study: &mut Study, this: Played, other: Played) -> Option<Clue<Tempo>> {
    require(study.is_about_score())?;
    let mut new = study.in_order(this.new_replies() - other.replies() - Squares::CORNERS);
    new.retain(|&reply| {
        reply != other.square && opened(study, Played::of(this.after, reply)).len() <= 1
    });
    let reply = new.into_iter().find(|&reply| study.answered(this, reply).is_some())?;
    let answer = Played::of(this.after, reply);
    let captured = answer.flips() & Squares::RIM;
    let captured = if captured.contains(this.square) { captured } else { Squares::NONE };
    require(!answer.replies().is_empty() && is_extra_move(study, this, other, reply))?;
    let what_if = if study.is_exact() {
        WhatIf::Twisted(Rule::Bar(reply).applied_to(this.opponent()))
    } else {
        WhatIf::OtherReply(reply)
    };
    let clue = Clue::new(
        Tempo::Given { reply, captured },
        captured | reply,
        this.line().then(reply),
        what_if,
    );
    Some(clue.about(reply).minor())
}

/// Whether a reply is one more move than the opponent gets after the other move.
fn is_extra_move(study: &mut Study, this: Played, other: Played, reply: Square) -> bool {
    let them = this.opponent();
    let other_line = study.line(other);
    if !study.is_ending() {
        let is_transposed = study.line(this).prefix(3).position().empty()
            == other_line.prefix(3).position().empty();
        return !is_transposed && other_line.prefix(4).taken_by(them, reply).is_none();
    }
    let region = this.before.region_of(reply);
    let share = |line| share_of(line, them, region);
    other_line.taken_by(them, reply).is_none() && share(&study.line(this)) > share(&other_line)
}

/// The first turn of a move's line at which a side has only unsafe moves, and the corner that it
/// loses.
fn giving_way(study: &mut Study, played: Played) -> Option<(Played, Square)> {
    let line = study.line(played);
    let has_no_safe_move = |turn: &Played| turn.before.safe_moves(turn.side()).is_empty();
    let turn = line.prefix(LATEST_TURN).placed().skip(1).find(has_no_safe_move)?;
    let opened = turn.before.corners_opened_by(turn.square);
    let corner = line
        .placed()
        .find(|taken| taken.side() == turn.opponent() && opened.contains(taken.square))?;
    Some((turn, corner.square))
}

fn first_to_give_way(
    study: &mut Study,
    this: Played,
    other: Played,
    is_mover: bool,
) -> Option<Clue<Tempo>> {
    require(study.is_about_score() && this.side() == study.player())?;
    let side = if is_mover { this.side() } else { this.opponent() };
    let (turn, corner) = giving_way(study, this).filter(|(turn, _)| turn.side() == side)?;
    require(giving_way(study, other).is_none_or(|(turn, _)| turn.side() != side))?;
    let unsafe_move = turn.square;
    let point = if is_mover {
        Tempo::RunsOut { unsafe_move, corner }
    } else {
        Tempo::Outlasts { unsafe_move, corner }
    };
    let squares = Squares::from(unsafe_move) | corner;
    let line = study.line(this).through(corner);
    Some(Clue::new(point, squares, line, WhatIf::Needless).about(corner).weighing(Weight::Last))
}
