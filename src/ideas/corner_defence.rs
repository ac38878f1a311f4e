//! A threat to win a corner is stopped.

use super::{Gift, Parry, forcing::run_to, prelude::*};
use crate::board::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CornerDefence {
    /// The opponent threatened to play this run, which takes the corner or forces it.
    Stops { threat: Run, corner: Square, how: Parry },
    /// The opponent can still play the threat, but it no longer forces the corner.
    Blunts { threat: Square, corner: Square, answer: Option<Square> },
    /// The move threatens the prize by this run, and the reply stops that.
    Parried { threat: Run, reply: Square, how: Parry },
    /// The opponent was threatening to force the corner, and still does.
    Ignored { threat: Square, corner: Square },
}

impl Recognised for CornerDefence {
    const NAME: &'static str = "corner-defence";
    const LESSON: LessonId = LessonId::new("defending-a-corner");

    fn merits(study: &mut Study, this: Played, other: Option<Played>) -> Vec<Clue<Self>> {
        found([match study.goal_of(this) {
            Some(Goal::Defend(moves)) => defends(study, this, moves),
            _ => other.and_then(|other| saves_corner(study, this, other)),
        }])
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        found([parried(study, this), ignored(study, this, other)])
    }
}

/// How the opponent would force one of the corners, if the mover did nothing.
fn threat_line(study: &mut Study, this: Played, threat: Goal) -> Option<Game> {
    let idle = this.before.pass();
    let moves = study.ask(|solver| solver.main_line(idle, threat));
    Some(Game::new(idle).followed_by(moves)).filter(|line| line.turn(0).is_some())
}

fn defends(study: &mut Study, this: Played, moves: u8) -> Option<Clue<CornerDefence>> {
    require(study.works(this))?;
    let threat = threat_line(study, this, Goal::Corner(moves))?;
    answer_to(study, this, &threat, moves, WhatIf::Needless)
}

fn saves_corner(study: &mut Study, this: Played, other: Played) -> Option<Clue<CornerDefence>> {
    require(study.is_about_score())?;
    let corner = Gift::all(study, other, this).first()?.run.from;
    let threat =
        threat_line(study, this, Goal::Square(corner, 2)).filter(|_| corner != this.square)?;
    let goal = Goal::Square(corner, 2);
    let holds =
        |study: &mut Study, played: Played| study.ask(|solver| solver.holds(played.after, goal));
    require(holds(study, other) && !holds(study, this))?;
    let what_if = WhatIf::Twisted(Rule::Bar(corner).applied_to(this.opponent()));
    answer_to(study, this, &threat, 2, what_if)
}

fn answer_to(
    study: &mut Study,
    this: Played,
    threat: &Game,
    moves: u8,
    what_if: WhatIf,
) -> Option<Clue<CornerDefence>> {
    let first = threat.turn(0)?.square;
    let corner = threat.squares().last()?;
    let mut runs = threat.start().runs(first);
    runs.sort_few_by_key(|run| std::cmp::Reverse(run.discs.len()));
    let parried = runs.into_iter().find_map(|run| Some((Parry::of(&run, this)?, run)));
    if let Some((how, threat)) = parried {
        let squares = threat.squares() | corner;
        let point = CornerDefence::Stops { threat, corner, how };
        return Some(Clue::new(point, squares, this.line(), what_if).forced(true));
    }
    let mut line = this.line();
    if this.replies().contains(first) {
        let refutation = study
            .ask(|solver| solver.punishment(Played::of(this.after, first), Goal::Corner(moves)));
        line = line.then(first).followed_by(refutation);
    }
    let answer = line.turn(2).map(|turn| turn.square);
    let squares = Squares::from_iter(answer) | first | corner;
    let point = CornerDefence::Blunts { threat: first, corner, answer };
    Some(Clue::new(point, squares, line, what_if).forced(true))
}

fn parried(study: &mut Study, this: Played) -> Option<Clue<CornerDefence>> {
    let targets = study.rest_of(this)?.targets();
    let threat = run_to(this.after.pass(), targets)?;
    // A corner that the move opens itself is a gift, and no threat.
    require(!this.before.corners_opened_by(this.square).contains(threat.from))?;
    let escapes = study.escapes(this);
    let (reply, how) = study
        .in_order(escapes)
        .into_iter()
        .find_map(|reply| Some((reply, Parry::of(&threat, Played::of(this.after, reply))?)))?;
    let squares = threat.squares() | reply;
    let line = this.line().then(reply);
    Some(Clue::new(CornerDefence::Parried { threat, reply, how }, squares, line, WhatIf::Needless))
}

fn ignored(study: &mut Study, this: Played, other: Played) -> Option<Clue<CornerDefence>> {
    let Some(Goal::Defend(moves)) = study.goal_of(this) else { return None };
    let threat = threat_line(study, other, Goal::Corner(moves))?.turn(0)?.square;
    let line = study.answered(this, threat).filter(|_| !threat.is_corner())?;
    let corner = line.squares().last()?;
    let squares = run_to(line.placed().last()?.before, corner)?.squares() | threat;
    Some(Clue::new(CornerDefence::Ignored { threat, corner }, squares, line, WhatIf::Needless))
}
