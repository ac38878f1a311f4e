//! A corner is threatened along an edge, against a disc that stands beside it.

use super::{forcing::run_to, prelude::*};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EdgeAttack {
    /// The corner can be taken by this run. If it is not `is_final`, a reply can put that off.
    Threatens { run: Run, is_final: bool },
    /// The move puts a disc on the edge, so that the attack can follow and not be captured.
    Prepares { attack: Square, run: Run },
}

impl Recognised for EdgeAttack {
    const NAME: &'static str = "edge-attack";
    const LESSON: &'static str = "c-squares";
    const CAN_BE_ALLOWED: bool = true;

    fn merits(study: &mut Study, this: Played, _: Option<Played>) -> Vec<Clue<Self>> {
        found([threatens(study, this).or_else(|| prepares(study, this))])
    }
}

fn threatens(study: &mut Study, this: Played) -> Option<Clue<EdgeAttack>> {
    let forcing = study.forcing(this)?;
    let run = forcing.threat.clone().filter(|run| run.from.is_corner() && run.ray().is_edge())?;
    let (squares, is_final) = (run.squares(), forcing.moves == 2);
    Some(forcing.clue(EdgeAttack::Threatens { run, is_final }, squares))
}

fn prepares(study: &mut Study, this: Played) -> Option<Clue<EdgeAttack>> {
    let forcing = study.forcing(this).filter(|forcing| !forcing.is_squeeze)?;
    let attack = forcing.line.turn(2).filter(|turn| turn.square != forcing.prize)?;
    let run = run_to(attack.after.pass(), forcing.prize)?;
    let edge = run.ray();
    require(forcing.prize.is_corner() && edge.is_edge() && edge.squares().contains(this.square))?;
    let squares = run.squares() | this.square;
    Some(forcing.clue(EdgeAttack::Prepares { attack: attack.square, run }, squares))
}
