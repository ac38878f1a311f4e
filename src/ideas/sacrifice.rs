//! A corner is given up, for a return that can be named.

use super::{
    lines::turn_of, parity::ends_of, prelude::*, room::free_pass, stable_discs::edge_won,
    wedge::jaws,
};
use crate::board::Game;

/// A corner that falls later than this was not given up by this move.
const LATEST_TURN: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sacrifice {
    pub corner: Square,
    pub gain: Gain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Gain {
    /// Another corner, by way of a wedge if there is one.
    Corner {
        corner: Square,
        wedge: Option<Square>,
    },
    /// The last move beside the corner, after which the opponent has to move elsewhere.
    Tempo(Square),
    Edge(Ray),
}

impl Recognised for Sacrifice {
    const NAME: &'static str = "sacrifice";
    const LESSON: LessonId = LessonId::new("corner-sacrifices");

    fn merits(study: &mut Study, this: Played, other: Option<Played>) -> Vec<Clue<Self>> {
        let mut clues = Vec::new();
        for corner in study.in_order(this.before.corners_opened_by(this.square)) {
            if study.is_about_score() {
                clues.extend(for_the_score(study, this, other, corner));
            } else {
                clues.extend(for_the_goal(study, this, corner));
            }
        }
        clues
    }
}

fn for_the_score(
    study: &mut Study,
    this: Played,
    other: Option<Played>,
    corner: Square,
) -> Vec<Clue<Sacrifice>> {
    let line = study.answered(this, corner).unwrap_or_else(|| study.line(this));
    let Some(other) = other else { return Vec::new() };
    if line.taken_by(this.opponent(), corner).is_none() || turn_of(&line, corner) > LATEST_TURN {
        return Vec::new();
    }
    let gains = found([
        for_a_corner(study, this, other, &line, corner),
        for_a_tempo(study, this, &line, corner),
        for_an_edge(study, this, other, &line, corner),
    ]);
    let with_the_corner = |clue: Clue<Gain>| Clue {
        squares: clue.squares | corner,
        ..clue.map(|gain| Sacrifice { corner, gain })
    };
    gains.into_iter().map(with_the_corner).collect()
}

fn for_the_goal(study: &mut Study, this: Played, corner: Square) -> Option<Clue<Sacrifice>> {
    let forcing = study.forcing(this).filter(|forcing| forcing.prize.is_corner())?;
    let rest = study.rest_of(this)?;
    let taken = this.line().then(corner);
    let answer = study.ask(|solver| solver.main_line(taken.position(), rest));
    let line = taken.followed_by(answer);
    let prize = line.squares().last()?;
    let gain = Gain::Corner { corner: prize, wedge: wedge_beside(&line, this, corner) };
    let squares = Squares::from(corner) | prize | this.square;
    let clue = Clue { line, ..forcing.clue(Sacrifice { corner, gain }, squares) };
    // Where the move threatens the prize, the threat is the point.
    Some(if forcing.threat.is_some() { clue.minor() } else { clue })
}

fn wedge_beside(line: &Game, this: Played, corner: Square) -> Option<Square> {
    let is_wedge = |turn: &Played| {
        turn.side() == this.side() && jaws(*turn).is_some_and(|jaws| jaws.contains(corner))
    };
    line.placed().find(is_wedge).map(|turn| turn.square)
}

/// The next corner along an edge from the one that was given.
fn for_a_corner(
    study: &mut Study,
    this: Played,
    other: Played,
    line: &Game,
    given: Square,
) -> Option<Clue<Gain>> {
    let other_line = study.line(other);
    let (edge, taken) = Ray::edges_from(given).find_map(|edge| {
        let taken = line.taken_by(this.side(), edge.end())?;
        let is_along_it = taken.flips().meets(edge.squares());
        let is_a_gain = other_line.taken_by(this.side(), edge.end()).is_none();
        (is_along_it && is_a_gain && taken.before.at(given).is_some()).then_some((edge, taken))
    })?;
    let wedge = wedge_beside(line, this, given).filter(|&wedge| edge.squares().contains(wedge));
    let what_if = WhatIf::Twisted(Rule::Bar(taken.square).applied_to(this.side()));
    let gain = Gain::Corner { corner: taken.square, wedge };
    Some(Clue::new(gain, edge.squares(), line.through(taken.square), what_if))
}

fn for_a_tempo(study: &mut Study, this: Played, line: &Game, given: Square) -> Option<Clue<Gain>> {
    let region = this.before.region_of(given);
    require(region.contains(this.square))?;
    let [_, last] = ends_of(line, region).filter(|[_, last]| last.side() == this.side())?;
    Some(Clue::new(
        Gain::Tempo(last.square),
        region,
        line.through(last.square),
        free_pass(study, this),
    ))
}

/// One of the two edges that meet at the corner.
fn for_an_edge(
    study: &mut Study,
    this: Played,
    other: Played,
    line: &Game,
    given: Square,
) -> Option<Clue<Gain>> {
    require(study.is_exact())?;
    let edge = edge_won(line, &study.line(other), this.side())?;
    require(edge.squares().contains(given))?;
    let what_if = WhatIf::Twisted(Rule::Uncounted(edge.squares()).applied_to(this.side()));
    Some(Clue::new(Gain::Edge(edge), edge.squares(), line.clone(), what_if).minor())
}
