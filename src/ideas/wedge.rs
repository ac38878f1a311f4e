//! A disc between two enemy discs on an edge, where it cannot be captured; and the gap for one.

use super::{forcing::runs_to, lines::turn_of, prelude::*};
use crate::board::Game;

/// A wedge that comes later than this is not this move's doing.
const LATEST_TURN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wedge {
    /// The move is one, between these discs, and wins the corner if there is one.
    Driven { between: Squares, corner: Option<Square> },
    /// The move leaves a gap, and the opponent wedges there, at once or after a preparation.
    Gap { gap: Square, preparation: Option<Square>, corner: Option<Square> },
}

impl Recognised for Wedge {
    const NAME: &'static str = "wedge";
    const LESSON: LessonId = LessonId::new("wedges");
    const CAN_BE_ALLOWED: bool = true;
    const CAN_BE_A_PLAN: bool = true;

    fn merits(study: &mut Study, this: Played, _: Option<Played>) -> Vec<Clue<Self>> {
        found([driven(study, this)])
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        let beside = Ray::edges_from(this.square).filter_map(|edge| {
            edge.beyond().find(|&square| !this.after.discs(this.side()).contains(square))
        });
        let gaps = study.in_order(beside.collect());
        gaps.into_iter().filter_map(|square| gap(study, this, other, square)).collect()
    }
}

/// The two enemy discs next to a move on an edge, if it stands between them once it is played.
pub(super) fn jaws(played: Played) -> Option<Squares> {
    let beside: Squares = Ray::edges_from(played.square).filter_map(|edge| edge.at(1)).collect();
    let jaws = beside & played.after.discs(played.opponent());
    (jaws.len() == 2 && !played.square.is_corner()).then_some(jaws)
}

/// The runs by which a wedge threatens the corners of its edge.
fn threats(wedge: Played) -> impl Iterator<Item = Run> {
    runs_to(wedge.after.pass(), Squares::CORNERS).filter(move |run| run.anchor == wedge.square)
}

fn driven(study: &mut Study, this: Played) -> Option<Clue<Wedge>> {
    let between = jaws(this)?;
    let line = study.line(this);
    let is_taken = |run: &Run| line.taken_by(this.side(), run.from).is_some();
    let threat = threats(this).max_by_key(|run| (is_taken(run), run.discs.len()));
    let squares = threat.as_ref().map_or(Squares::NONE, Run::squares) | between | this.square;
    if !study.is_about_score() {
        let forcing = study.forcing(this)?;
        let corner =
            threat.map(|run| run.from).filter(|&corner| forcing.targets.contains(corner))?;
        return Some(forcing.clue(Wedge::Driven { between, corner: Some(corner) }, squares));
    }
    // No move along the edge can flip the wedge, so only taking the corner first can stop it.
    let is_open_to_them = |run: &Run| this.replies().contains(run.from);
    let is_won = |run: &Run| is_taken(run) || !study.is_exact() && !is_open_to_them(run);
    let Some(run) = threat.filter(is_won) else { return used_as_anchor(this, between, &line) };
    let corner = run.from;
    let what_if = WhatIf::Twisted(Rule::Bar(corner).applied_to(this.side()));
    let point = Wedge::Driven { between, corner: Some(corner) };
    Some(Clue::new(point, squares, line.through(corner), what_if).forced(!is_open_to_them(&run)))
}

/// A wedge that wins no corner still counts if its player later flips along the edge up to it.
fn used_as_anchor(this: Played, between: Squares, line: &Game) -> Option<Clue<Wedge>> {
    let ends_on_it = |run: &Run| run.anchor == this.square && run.ray().is_edge();
    let uses_it = |turn: &Played| {
        turn.side() == this.side() && turn.before.runs(turn.square).iter().any(ends_on_it)
    };
    let used = line.placed().skip(1).find(uses_it)?;
    let point = Wedge::Driven { between, corner: None };
    let what_if = WhatIf::Undone(this.square.into());
    Some(Clue::new(point, between | this.square, line.through(used.square), what_if).minor())
}

fn gap(study: &mut Study, this: Played, other: Played, gap: Square) -> Option<Clue<Wedge>> {
    require(this.after.at(gap).is_none())?;
    require(study.is_about_score() || matches!(study.measure, Measure::Goal(Goal::Defend(_))))?;
    let line = study.answered(this, gap).unwrap_or_else(|| study.line(this));
    let wedge =
        line.taken_by(this.opponent(), gap).filter(|_| turn_of(&line, gap) <= LATEST_TURN)?;
    let between = jaws(wedge).filter(|jaws| (*jaws - this.after.discs(this.side())).is_empty())?;
    let other_line = if study.is_about_score() { study.line(other) } else { other.line() };
    let falls = |line: &Game, corner| line.taken_by(this.opponent(), corner).is_some();
    let threat = threats(wedge).find(|run| falls(&line, run.from) && !falls(&other_line, run.from));
    let what_if = match study.measure {
        Measure::Goal(_) => WhatIf::Needless,
        Measure::Exact => WhatIf::Twisted(Rule::Bar(gap).applied_to(this.opponent())),
        Measure::Estimate if threat.is_some() || wedge.before != this.after => WhatIf::Needless,
        Measure::Estimate => WhatIf::OtherReply(gap),
    };
    let squares = threat.as_ref().map_or(Squares::NONE, Run::squares) | between | gap;
    let preparation = line.turn(1).map(|reply| reply.square).filter(|&reply| reply != gap);
    let corner = threat.map(|run| run.from);
    let shown = line.through(corner.unwrap_or(gap));
    let clue = Clue::new(Wedge::Gap { gap, preparation, corner }, squares, shown, what_if);
    Some(if corner.is_some() || preparation.is_none() { clue } else { clue.minor() })
}
