//! The idea behind a key, read off the same reasons that explain it.

use std::fmt;

use super::{Effect, Reason};
use crate::{
    board::{Square, Squares},
    solver::Aim,
};

/// What a theme is tested on.
struct Proof<'a> {
    key: Effect,
    aim: Aim,
    reasons: &'a [Reason],
}

impl Proof<'_> {
    fn has(&self, test: impl Fn(&Reason) -> bool) -> bool {
        self.reasons.iter().any(test)
    }

    /// Whether the opponent's choices are the point, and not a side effect of a direct threat.
    fn is_a_squeeze(&self) -> bool {
        self.has(|reason| *reason == Reason::Restricts)
            && !self.has(|reason| matches!(reason, Reason::Attacks(_) | Reason::GainsLine(_)))
    }
}

/// An idea, the lesson that teaches it, and how to recognise it.
#[derive(Clone, Copy)]
pub(crate) struct Theme {
    pub name: &'static str,
    pub lesson: &'static str,
    applies: fn(&Proof) -> bool,
}

const fn theme(name: &'static str, lesson: &'static str, applies: fn(&Proof) -> bool) -> Theme {
    Theme { name, lesson, applies }
}

/// The more particular ideas come first.
pub(crate) const THEMES: &[Theme] = &[
    theme("control", "control", |proof| proof.aim == Aim::Control),
    theme("wipe-out", "passing-and-ending", |proof| matches!(proof.aim, Aim::Wipeout { .. })),
    theme("corner-defence", "defending-a-corner", |proof| matches!(proof.aim, Aim::Defend { .. })),
    theme("open-corner", "why-corners", |proof| {
        proof.has(|reason| matches!(reason, Reason::Takes(run) if run.from.is_corner()))
    }),
    theme("wedge", "wedges", is_wedge),
    theme("unbalanced-edge", "unbalanced-edges", attacks_five),
    theme("sacrifice", "corner-sacrifices", |Proof { key, .. }| {
        !key.before.corners_opened_by(key.square).is_empty()
    }),
    theme("edge-attack", "c-squares", |proof| {
        proof.has(|reason| matches!(reason, Reason::Attacks(_)))
    }),
    theme("access", "access", |proof| proof.has(|reason| matches!(reason, Reason::GainsLine(_)))),
    theme("poisoned-disc", "poisoned-moves", |proof| {
        proof.has(|reason| matches!(reason, Reason::Concedes(opening) if opening.poisoned().contains(opening.run.discs[0])))
            && !proof.has(|reason| matches!(reason, Reason::Unstoppable { .. }))
    }),
    theme("forced-pass", "running-out", |proof| {
        matches!(proof.aim, Aim::Pass { .. })
            || proof.has(|reason| {
                matches!(reason, Reason::ForcesPass(_) | Reason::PassAhead { is_theirs: true })
            })
    }),
    theme("no-safe-move", "forcing-a-corner", |proof| {
        proof.has(|reason| matches!(reason, Reason::Concedes(_)))
            && !proof.has(|reason| matches!(reason, Reason::Unstoppable { .. }))
    }),
    theme("x-square", "x-squares", |Proof { key, .. }| key.before.x_squares().contains(key.square)),
    theme("parity", "parity", |proof| {
        proof.has(|reason| matches!(reason, Reason::Parity { is_ours: true, .. }))
    }),
    theme("stable-discs", "stable-discs", stabilises_most),
    theme("quiet-move", "quiet-moves", |proof| {
        proof.is_a_squeeze() && proof.key.new_replies().is_empty()
    }),
    theme("mobility", "frontier", |proof| {
        matches!(proof.aim, Aim::Leave { .. }) || proof.is_a_squeeze() && proof.key.is_tightest()
    }),
    theme("long-plan", "running-out", |proof| proof.aim.moves_left() > Some(2)),
    theme("counting", "counting", |proof| proof.aim.least_score().is_some()),
];

/// The themes of a key, the most particular first.
pub(crate) fn themes_of(key: Effect, aim: Aim, reasons: &[Reason]) -> Vec<Theme> {
    let proof = Proof { key, aim, reasons };
    THEMES.iter().filter(|theme| (theme.applies)(&proof)).copied().collect()
}

/// The squares on either side of one on the edge.
fn along_edge(square: Square) -> Squares {
    let is_in_line = |next: Square| next.row() == square.row() || next.column() == square.column();
    if Squares::RIM.contains(square) {
        (Squares::from(square).neighbours() & Squares::RIM).filter(is_in_line)
    } else {
        Squares::NONE
    }
}

/// The key goes between two enemy discs on an edge, which stay the enemy's, and that edge matters.
fn is_wedge(proof: &Proof) -> bool {
    let key = proof.key;
    let uses_edge = proof.aim.least_score().is_some()
        || proof.has(|reason| matches!(reason, Reason::Attacks(run) if run.anchor == key.square));
    uses_edge
        && !key.square.is_corner()
        && (along_edge(key.square) & key.after.discs(key.side().other())).len() == 2
}

/// In the last few moves nearly every disc becomes stable, which is then no idea at all.
fn stabilises_most(proof: &Proof) -> bool {
    let (key, gain) = (proof.key, proof.key.new_stable().len());
    proof.has(|reason| *reason == Reason::Stabilises)
        && key.before.empty().len() >= 8
        && gain > 3
        && key.rivals().all(|rival| rival.new_stable().len() < gain)
}

/// The prize is won by outflanking an edge of five that started beside the empty corner.
fn attacks_five(proof: &Proof) -> bool {
    let enemy = proof.key.before.discs(proof.key.side().other());
    proof.has(|reason| match reason {
        Reason::Concedes(opening) if opening.run.from.is_corner() && !opening.run.is_diagonal() => {
            let run = &opening.run.discs;
            run.len() >= 5 && run.iter().take_while(|&&disc| enemy.contains(disc)).count() == 5
        }
        Reason::Attacks(run) => run.discs.len() == 5,
        _ => false,
    })
}

impl fmt::Debug for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
