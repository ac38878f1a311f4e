//! A corner is threatened along an edge, against a disc that stands beside it.

use super::{forcing::run_to, prelude::*};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EdgeAttack {
    /// The corner can be taken by this run. If it is not `is_final`, a reply can put that off.
    Threatens { run: Run, is_final: bool },
    /// The move puts a disc on the edge, so that the attack can follow and not be captured.
    /// Made at once, it would be met by `parry`.
    Prepares { attack: Square, run: Run, parry: Option<Square> },
}

impl Recognised for EdgeAttack {
    const NAME: &'static str = "edge-attack";
    const LESSON: LessonId = LessonId::new("c-squares");
    const CAN_BE_ALLOWED: bool = true;

    fn merits(study: &mut Study, this: Played, _: Option<Played>) -> Vec<Clue<Self>> {
        found([threatens(study, this).or_else(|| prepares(study, this))])
    }
}

fn threatens(study: &mut Study, this: Played) -> Option<Clue<EdgeAttack>> {
    let forcing = study.forcing(this)?;
    let run = forcing.threat.clone().filter(|run| run.from.is_corner() && run.ray().is_edge())?;
    let squares = run.squares();
    let is_final = forcing.moves == 2;
    Some(forcing.clue(EdgeAttack::Threatens { run, is_final }, squares))
}

fn prepares(study: &mut Study, this: Played) -> Option<Clue<EdgeAttack>> {
    let forcing = study.forcing(this).filter(|forcing| !forcing.is_squeeze)?;
    let attack = forcing.line.turn(2).filter(|turn| turn.square != forcing.prize)?;
    let run = run_to(attack.after.pass(), forcing.prize)?;
    let edge = run.ray();
    require(forcing.prize.is_corner() && edge.is_edge() && edge.squares().contains(this.square))?;
    let squares = run.squares() | this.square;
    let at_once = this.rivals().find(|rival| rival.square == attack.square);
    let captures = |at_once: Played| {
        let flips_it = |reply| Played::of(at_once.after, reply).flips().contains(at_once.square);
        (at_once.replies() & edge.squares()).filter(flips_it).first()
    };
    let point =
        EdgeAttack::Prepares { attack: attack.square, run, parry: at_once.and_then(captures) };
    Some(forcing.clue(point, squares))
}
