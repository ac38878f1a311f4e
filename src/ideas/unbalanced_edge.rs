//! An edge of five is attacked from its open end: if that corner is taken, a wedge wins the other.

use super::{Weight, prelude::*, wedge::jaws};
use crate::board::{Game, Position, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum UnbalancedEdge {
    /// The move offers the corner at the start of the edge, for a wedge and the one at its end.
    Attacked { edge: Ray, wedge: Square },
    /// The opponent has taken the corner at the open end, and the move is the wedge.
    Broken { edge: Ray },
}

impl Recognised for UnbalancedEdge {
    const NAME: &'static str = "unbalanced-edge";
    const LESSON: LessonId = LessonId::new("unbalanced-edges");
    const CAN_BE_ALLOWED: bool = true;
    const CAN_BE_A_PLAN: bool = true;

    fn merits(study: &mut Study, this: Played, _: Option<Played>) -> Vec<Clue<Self>> {
        let edges = study.in_order(Squares::CORNERS).into_iter().flat_map(Ray::edges_from);
        edges
            .filter_map(|edge| attacked(study, this, edge).or_else(|| broken(study, this, edge)))
            .collect()
    }
}

/// How many discs a side has in a row from the far C-square of an edge, beside an empty corner.
fn far_run(position: Position, side: Side, edge: Ray) -> usize {
    let from_far_end = Ray::towards(edge.end(), edge.from);
    if position.at(edge.end()).is_some() {
        0
    } else {
        from_far_end.run_of(position.discs(side)).len()
    }
}

fn attacked(study: &mut Study, this: Played, edge: Ray) -> Option<Clue<UnbalancedEdge>> {
    let near = edge.from;
    let far = edge.end();
    let wedge = edge.at(1)?;
    require(far_run(this.after, this.opponent(), edge) == 5 && this.after.at(wedge).is_none())?;
    require(this.replies().contains(near))?;
    require(!this.old_replies().contains(near) || this.square.adjacent_corner() == Some(near))?;
    let offered = this.line().then(near);
    require(offered.position().legal_moves().contains(wedge))?;
    let line = wins_corner(study, offered, wedge, far)?;
    require(study.is_about_score() || study.forcing(this)?.targets.contains(far))?;
    let what_if = WhatIf::Twisted(Rule::Bar(wedge).applied_to(this.side()));
    let point = UnbalancedEdge::Attacked { edge, wedge };
    Some(Clue::new(point, edge.squares() | this.square, line, what_if).forced(true))
}

/// The line continued with a move that forces a corner in two, if it does.
fn wins_corner(study: &mut Study, line: Game, square: Square, corner: Square) -> Option<Game> {
    let position = line.position();
    let goal = Goal::Square(corner, 2);
    require(study.ask(|solver| solver.works(Played::of(position, square), goal)))?;
    let rest = study.ask(|solver| solver.line_after(Played::of(position, square), goal));
    Some(line.then(square).followed_by(rest))
}

fn broken(study: &mut Study, this: Played, edge: Ray) -> Option<Clue<UnbalancedEdge>> {
    require(edge.at(1) == Some(this.square) && jaws(this).is_some())?;
    require(far_run(this.after, this.opponent(), edge) == 5)?;
    let forcing = study.forcing(this).filter(|forcing| forcing.targets.contains(edge.end()))?;
    Some(forcing.clue(UnbalancedEdge::Broken { edge }, edge.squares()).weighing(Weight::Aside))
}
