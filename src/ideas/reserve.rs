//! A square that the opponent cannot enter is kept for last; one that both can play is urgent.

use super::{Weight, lines::turn_of, prelude::*};

const LARGEST_REGION: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reserve {
    /// The move starts this odd region, which the opponent cannot enter. Best play keeps it.
    Spent { region: Squares, is_for_the_end: bool },
    /// The move leaves the opponent a square that both sides could play.
    Urgent(Square),
    /// Best play makes this move later. The other one could not wait: the opponent takes its
    /// square, or else it has to flip `extra` discs by then.
    CouldWait { urgent: Square, extra: Option<Squares> },
}

impl Recognised for Reserve {
    const NAME: &'static str = "reserve";
    const LESSON: LessonId = LessonId::new("parity-and-passes");

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        let spent = spent(study, this, other).into_iter().flatten();
        spent.chain(found([urgent(study, this, other), could_wait(study, this, other)])).collect()
    }
}

fn spent(study: &mut Study, this: Played, other: Played) -> Option<[Clue<Reserve>; 2]> {
    let region = this.before.region_of(this.square);
    require(study.is_exact() && region.len() % 2 == 1 && region.len() <= LARGEST_REGION)?;
    require(!region.meets(this.old_replies() | other.square))?;
    let kept = study.line(other);
    let first = kept.placed_in(region).next()?;
    require(first.side() == this.side() && !other.replies().meets(region))?;
    let is_for_the_end = kept.moves().len() - turn_of(&kept, first.square) <= region.len() + 2;
    require(is_for_the_end || turn_of(&kept, first.square) > 2)?;
    // It could not wait if the opponent could take it, and a pass in its place would have kept it.
    let what_ifs = [
        WhatIf::Twisted(Rule::Admit(this.square).applied_to(this.opponent())),
        WhatIf::Instead(this.before.pass()),
    ];
    let point = Reserve::Spent { region, is_for_the_end };
    let line = study.line(this);
    Some(what_ifs.map(|what_if| Clue::new(point.clone(), region, line.clone(), what_if)))
}

fn urgent(study: &mut Study, this: Played, other: Played) -> Option<Clue<Reserve>> {
    let square = other.square;
    require(study.is_about_score() && this.old_replies().contains(square) && !square.is_corner())?;
    let line = study.answered(this, square)?;
    // If the opponent takes the move's own square in the other line, neither is the more urgent.
    require(study.answered(other, this.square).is_none())?;
    let what_if = if study.is_exact() {
        WhatIf::Twisted(Rule::Bar(square).applied_to(this.opponent()))
    } else {
        WhatIf::OtherReply(square)
    };
    let clue = Clue::new(Reserve::Urgent(square), square.into(), line.prefix(2), what_if);
    Some(clue.about(square).weighing(Weight::Last))
}

fn could_wait(study: &mut Study, this: Played, other: Played) -> Option<Clue<Reserve>> {
    require(
        study.is_about_score() && !(this.old_replies() | other.replies()).contains(this.square),
    )?;
    study.line(other).taken_by(this.side(), this.square)?;
    let urgent = other.square;
    let line = study.line(this);
    let (extra, what_if, shown) = match line.taken_by(this.opponent(), urgent) {
        Some(_) => {
            require(study.is_exact() && !urgent.is_corner())?;
            let barred = WhatIf::Twisted(Rule::Bar(urgent).applied_to(this.opponent()));
            (None, barred, line.through(urgent))
        }
        None => {
            let answered = line.prefix(2).position();
            require(!study.is_ending() && answered.legal_moves().contains(urgent))?;
            let late = Played::of(answered, urgent);
            let extra = late.flips() - other.flips();
            require(extra.meets(late.frontier()) && late.flips().len() > other.flips().len())?;
            (Some(extra), WhatIf::Instead(late.after.with_flipped(extra)), line.prefix(2))
        }
    };
    let clue = Clue::new(Reserve::CouldWait { urgent, extra }, this.square.into(), shown, what_if);
    Some(clue.about(urgent).weighing(Weight::Last))
}
