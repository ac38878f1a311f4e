//! The flipped discs on which a later move depends, and how to say so. Several ideas share these.

use super::prelude::*;

/// The discs that a side would flip from a square at the end of a line.
pub(super) fn flips_in(line: &Game, side: Side, square: Square) -> Squares {
    line.position().with_turn(side).flips(square)
}

/// The discs that the last move of a line flips, and on which a side's flips from a square depend.
pub(super) fn levers(line: &Game, side: Side, square: Square) -> Squares {
    let Some(last) = line.placed().last() else { return Squares::NONE };
    let position = last.after.with_turn(side);
    let matters =
        |disc: Square| position.with_flipped(disc.into()).flips(square) != position.flips(square);
    last.flips().filter(matters)
}

/// The [`levers`], if without them the side could not play there at all.
pub(super) fn opening(line: &Game, side: Side, square: Square) -> Squares {
    let discs = levers(line, side, square);
    let is_needed = !line.position().with_flipped(discs).moves(side).contains(square);
    if is_needed { discs } else { Squares::NONE }
}

/// The discs at the far ends of the opponent's moves on some squares, before a move was played.
pub(super) fn anchors(played: Played, squares: Squares) -> Squares {
    played.before.pass().runs_to(squares).map(|run| run.anchor).collect()
}

/// Says that a side's move to come would give the other no new move, if that is so.
pub(super) fn as_spare(line: &Game, side: Side, square: Square) -> Option<Fact> {
    let opened = Played::of(line.position().with_turn(side), square).new_replies();
    opened.is_empty().then_some(Fact::WouldOpen(side, square, opened))
}

/// Says what some of a move's flips would open to the other side, if they open anything.
pub(super) fn harm(spoilt: Played, discs: Squares) -> Option<Fact> {
    let opened = spoilt.new_replies() - spoilt.after.with_flipped(discs).legal_moves();
    (!opened.is_empty()).then_some(Fact::WouldOpen(spoilt.side(), spoilt.square, opened))
}

/// A fact about the end of a line, after the flips that bring it about if there are any.
pub(super) fn because(line: &Game, levers: Squares, fact: Fact) -> Sentence {
    match levers {
        Squares::NONE => Sentence::of(line, fact),
        _ => Sentence::of(line, Fact::Flips(levers)).so(line, fact),
    }
}
