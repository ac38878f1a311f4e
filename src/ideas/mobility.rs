//! The balance of both sides' safe moves.

use super::{
    Room, Weight,
    forcing::runs_to,
    prelude::*,
    room::{at_stake, choices, free_pass, opened},
};

/// A smaller difference in the balance is noise.
const LEAST_GAIN: i32 = 3;
const LEAST_LOST: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mobility {
    /// Each side's safe moves a few turns after this move, and after the other.
    Ahead([Room; 2]),
    Behind([Room; 2]),
    /// The move flips these discs, which its player needed for safe moves that the other move
    /// keeps.
    Cramps {
        discs: Squares,
        lost: Squares,
    },
    /// The opponent's safe moves run out first, so that the prize has to be given up.
    Squeezes {
        safe: Squares,
        /// Whether every other move leaves more.
        are_fewest: bool,
        /// The mover's next move against the toughest defence, if that leaves no defence.
        finish: Option<Played>,
        prize: Square,
    },
    /// The opponent's choices under a goal that counts them: those taken away, and those left.
    Leaves {
        closed: Squares,
        left: Squares,
    },
    /// The move leaves too many choices, and these are new.
    Frees {
        opened: Squares,
        left: Squares,
    },
}

impl Recognised for Mobility {
    const NAME: &'static str = "mobility";
    const LESSON: LessonId = LessonId::new("running-out");

    fn merits(study: &mut Study, this: Played, other: Option<Played>) -> Vec<Clue<Self>> {
        let ahead = other.and_then(|other| balance(study, this, other));
        let ahead =
            ahead.map(|(rooms, what_if)| counts(study, this, Mobility::Ahead(rooms), what_if));
        found([squeezes(study, this), leaves(study, this), ahead])
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        let behind = balance(study, other, this).map(|([better, worse], what_if)| {
            counts(study, this, Mobility::Behind([worse, better]), what_if)
        });
        found([frees(study, this, other), cramps(study, this, other), behind])
    }
}

/// The counts after both moves, if all of them favour the better one.
fn balance(study: &mut Study, better: Played, worse: Played) -> Option<([Room; 2], WhatIf)> {
    require(study.is_about_score() && !study.is_ending())?;
    let rooms @ [ahead, behind] = [better, worse].map(|played| Room::after(study, played));
    require(ahead.own >= behind.own && ahead.theirs <= behind.theirs)?;
    require(ahead.balance() >= behind.balance() + LEAST_GAIN)?;
    Some((rooms, free_pass(study, better)))
}

fn cramps(study: &mut Study, this: Played, other: Played) -> Option<Clue<Mobility>> {
    require(study.is_about_score() && !study.is_ending())?;
    let line = study.line(this).prefix(2);
    let me = this.side();
    let here = line.position();
    let there = study.line(other).prefix(2).position();
    let kept = this.before.safe_moves(me) & there.safe_moves(me) & here.empty();
    let lost = kept - here.moves(me) - this.threats();
    require(lost.len() >= LEAST_LOST && here.safe_moves(me).len() < there.safe_moves(me).len())?;
    require(Room::after(study, this).balance() < Room::after(study, other).balance())?;
    let discs: Squares = runs_to(this.before, lost).map(|run| run.discs[0]).collect();
    // Moves that all flip one disc are a single move in hand.
    require((discs - this.flips()).is_empty() && discs.len() >= LEAST_LOST)?;
    let what_if = WhatIf::Twisted(Rule::FreePass.applied_to(me));
    Some(Clue::new(Mobility::Cramps { discs, lost }, discs | lost, line, what_if).minor())
}

fn counts(study: &mut Study, this: Played, point: Mobility, what_if: WhatIf) -> Clue<Mobility> {
    let line = Room::shown(study, this);
    Clue::new(point, this.changed(), line, what_if).weighing(Weight::Last)
}

fn squeezes(study: &mut Study, this: Played) -> Option<Clue<Mobility>> {
    let forcing = study.forcing(this).filter(|forcing| forcing.moves > 2 && forcing.is_squeeze)?;
    let safe = this.safe_replies();
    require(forcing.prize.is_corner() && !this.replies().is_empty())?;
    let are_fewest = this.rivals().all(|rival| rival.safe_replies().len() > safe.len());
    let finish = forcing.line.turn(2).filter(|_| forcing.moves == 3);
    let point = Mobility::Squeezes { safe, are_fewest, finish, prize: forcing.prize };
    Some(forcing.clue(point, safe | forcing.prize))
}

fn leaves(study: &mut Study, this: Played) -> Option<Clue<Mobility>> {
    require(matches!(study.goal_of(this), Some(Goal::Leave(_))) && study.works(this))?;
    let left = this.replies();
    let point = Mobility::Leaves { closed: this.old_replies() - left, left };
    Some(Clue::new(point, left, this.line(), WhatIf::Needless).weighing(Weight::Last))
}

fn frees(study: &mut Study, this: Played, other: Played) -> Option<Clue<Mobility>> {
    // Where one move is left, the ideas about safe moves say it more exactly.
    let is_last_move = matches!(
        study.goal_of(this)?,
        Goal::Corner(..=2)
            | Goal::Square(_, ..=2)
            | Goal::OneOf(_, ..=2)
            | Goal::Pass(1)
            | Goal::Control
    );
    require(!is_last_move)?;
    let what_if = at_stake(study, other, this)?;
    let opened = opened(study, this);
    let left = choices(study, this);
    let clue = Clue::new(Mobility::Frees { opened, left }, left, study.line(this), what_if);
    Some(clue.weighing(Weight::Last))
}
