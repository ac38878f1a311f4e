//! A move has to flip a disc that hurts its player.

use super::{Concession, Gift, Weight, no_safe_move::squeeze, prelude::*};

/// A move that flips fewer new frontier discs than this is not spoilt by them.
const LEAST_POISON: usize = 2;
/// A disc that is flipped back later than this is hard to blame on one move.
const LATEST_TURN: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PoisonedDisc {
    /// This reply cannot help flipping a disc of the move's, and no other reply is safe.
    Fatal { concession: Concession, others: Squares },
    /// The opponent's best reply to the other move now has to flip these discs too.
    Spoils { reply: Square, discs: Squares },
    /// The move itself has to flip the disc beside a corner.
    Swallowed(Gift),
    /// The move flips `disc`, and without that the opponent could not flip this run later.
    Backfires { disc: Square, run: Run, is_only_run: bool },
}

impl Recognised for PoisonedDisc {
    const NAME: &'static str = "poisoned-disc";
    const LESSON: LessonId = LessonId::new("poisoned-moves");
    const CAN_BE_ALLOWED: bool = true;

    fn merits(study: &mut Study, this: Played, other: Option<Played>) -> Vec<Clue<Self>> {
        let mut clues = Vec::from_iter(fatal(study, this));
        if let Some(other) =
            other.filter(|_| study.is_about_score() && this.side() == study.player())
        {
            let replies = study.in_order(this.replies() & other.replies());
            clues.extend(
                replies
                    .into_iter()
                    .filter_map(|reply| spoils(study, this, Played::of(other.after, reply))),
            );
        }
        clues
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        let discs = study.in_order(this.flips() - other.flips());
        let mut clues = swallowed(study, this, other);
        clues.extend(discs.into_iter().filter_map(|disc| backfires(study, this, other, disc)));
        clues
    }
}

fn swallowed(study: &mut Study, this: Played, other: Played) -> Vec<Clue<PoisonedDisc>> {
    if !this.flips().meets(this.before.x_squares() | this.before.c_squares()) {
        return Vec::new();
    }
    let gifts = Gift::opened(study, this, other).into_iter();
    let over_it = gifts.filter(|gift| this.flips().contains(gift.run.discs[0]));
    over_it.map(|gift| gift.clue(study, PoisonedDisc::Swallowed)).collect()
}

fn backfires(
    study: &mut Study,
    this: Played,
    other: Played,
    disc: Square,
) -> Option<Clue<PoisonedDisc>> {
    require(study.is_exact())?;
    let line = study.line(this);
    let answer =
        line.placed().skip(1).take(LATEST_TURN).find(|turn| turn.flips().contains(disc))?;
    let run =
        answer.before.runs(answer.square).into_iter().find(|run| run.trapped().contains(disc))?;
    let is_only_run = answer.before.with_flipped(disc.into()).play(answer.square).is_err();
    let behind: Squares =
        run.discs.iter().copied().skip_while(|&trapped| trapped != disc).collect();
    require(is_only_run || behind.len() > 1)?;
    let same_there = study.line(other).taken_by(this.opponent(), answer.square);
    require(same_there.is_none_or(|same| !is_only_run && !same.flips().meets(behind)))?;
    let squares = run.squares();
    let shown = line.through(answer.square);
    let point = PoisonedDisc::Backfires { disc, run, is_only_run };
    let clue = Clue::new(point, squares, shown, WhatIf::Undone(disc.into()));
    Some(clue.about(disc).weighing(Weight::Faint))
}

fn fatal(study: &mut Study, this: Played) -> Option<Clue<PoisonedDisc>> {
    let (forcing, held) = squeeze(study, this)?;
    let was_safe = |concession: &&Concession| held.contains(concession.reply.square);
    let is_poisoned = |concession: &&Concession| {
        let poison = concession.poisoned() & this.changed();
        poison.contains(concession.run.discs[0]) || was_safe(concession) && !poison.is_empty()
    };
    let concession = forcing.concessions.iter().filter(is_poisoned).max_by_key(was_safe)?.clone();
    let reply = concession.reply.square;
    let squares = concession.run.squares();
    let line = this.line().then(reply).then(concession.run.from);
    let point = PoisonedDisc::Fatal { concession, others: this.replies() - reply };
    Some(Clue { line, ..forcing.clue(point, squares | reply) })
}

/// `wanted` is the reply as it would be played after the other move.
fn spoils(study: &mut Study, this: Played, wanted: Played) -> Option<Clue<PoisonedDisc>> {
    let reply = Played::of(this.after, wanted.square);
    let is_extra =
        |run: &Run| !wanted.flips().contains(run.discs[0]) && run.trapped().meets(this.changed());
    let runs = this.after.runs(reply.square).into_iter().filter(is_extra);
    let discs = runs.fold(Squares::NONE, |all, run| all | run.trapped());
    let opens_corner =
        discs.meets(reply.after.x_squares()) && !reply.after.open_corners().is_empty();
    let is_loud = !study.is_ending() && (discs & reply.frontier()).len() >= LEAST_POISON;
    require((opens_corner || is_loud) && discs != reply.flips())?;
    require(study.is_best(wanted) && !study.is_best(reply))?;
    let what_if = WhatIf::Instead(reply.after.with_flipped(discs));
    let point = PoisonedDisc::Spoils { reply: reply.square, discs };
    let clue = Clue::new(point, discs | reply.square, this.line().then(reply.square), what_if);
    Some(clue.about(reply.square).minor())
}
