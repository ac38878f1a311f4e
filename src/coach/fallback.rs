//! What each of two moves leads to, for where no cause of their difference is found.

use super::Explanation;
use crate::{
    board::{Game, Ray, Squares},
    ideas::{Fact, Sentence},
};

/// An ending of so many squares is told move by move, and a longer one if no edge tells it.
const SHORT_ENDING: usize = 4;
const LONGEST_TOLD: usize = 6;
/// The counts of moves are taken after so many turns.
const TURNS_AHEAD: usize = 2;

/// A sentence for the move and one for the other. A count is quoted only if it favours the better.
pub(super) fn outcomes(explanation: &Explanation) -> Vec<Sentence> {
    let Explanation { played, line, other_line, values, .. } = explanation;
    let (Some(other_line), Some(values)) = (other_line, values) else { return Vec::new() };
    let Some(lead) = values.other.map(|other| values.own.discs() - other.discs()) else {
        return Vec::new();
    };
    let lines = [line, other_line];
    let me = played.side();
    let favour = |[own, other]: [isize; 2]| (own - other) * lead.signum() as isize;
    if lines.iter().all(|line| line.position().is_over()) {
        let kept = |line: &Game, edge: Ray| (line.position().discs(me) & edge.squares()).len();
        let counts = |edge: &Ray| favour(lines.map(|line| kept(line, *edge).cast_signed()));
        let edge = Squares::CORNERS.iter().flat_map(Ray::edges_from).max_by_key(counts);
        let empties = played.before.empty().len();
        if let Some(edge) = edge.filter(|edge| counts(edge) > 2 && empties > SHORT_ENDING) {
            return lines
                .map(|line| Sentence::of(line, Fact::Keeps(me, edge, kept(line, edge))))
                .into();
        }
        if empties <= LONGEST_TOLD {
            return lines.map(|line| Sentence::of(line, Fact::GoesOn)).into();
        }
    }
    let soon = lines.map(|line| line.prefix(TURNS_AHEAD));
    let safe = |line: &Game| [me, me.other()].map(|side| line.position().safe_moves(side));
    let lead_in =
        |at: usize| favour(soon.each_ref().map(|line| safe(line)[at].len().cast_signed()));
    let (own, theirs) = (lead_in(0), -lead_in(1));
    let tell = |line: &Game| {
        let [mine, others] = safe(line);
        Sentence::of(line, Fact::HasSafe(me, mine)).and(line, Fact::HasSafe(me.other(), others))
    };
    let is_telling = own >= 0 && theirs >= 0 && own + theirs > 2;
    if is_telling { soon.iter().map(tell).collect() } else { Vec::new() }
}
