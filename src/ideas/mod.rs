//! The game's ideas: one file for each, with what it finds in a move and the lesson that teaches
//! it.
//!
//! An idea only offers [`Clue`]s. The coach keeps those that pass the rules of evidence.

// What the ideas share.
mod clue;
mod forcing;
mod gift;
mod lesson_id;
mod lines;
mod room;
mod study;

// The ideas.
mod access;
mod c_square;
mod control;
mod corner_defence;
mod diagonal_control;
mod edge_attack;
mod flip_order;
mod forced_pass;
mod line_control;
mod mobility;
mod no_safe_move;
mod open_corner;
mod parity;
mod poisoned_disc;
mod quiet_move;
mod reserve;
mod sacrifice;
mod stable_discs;
mod stoner_trap;
mod swindle;
mod tempo;
mod unbalanced_edge;
mod waiting_move;
mod wall;
mod wedge;
mod wipe_out;
mod x_square;

pub(crate) use clue::{Clue, Payoff, Weight, WhatIf};
pub(crate) use forcing::{Concession, Parry};
pub(crate) use gift::{Fall, Gift};
pub(crate) use lesson_id::LessonId;
pub(crate) use lines::{Closing, Exposure};
pub(crate) use room::Room;
pub(crate) use sacrifice::Gain;
pub(crate) use study::{EXACT_EMPTIES, Measure, Study};

use crate::board::Played;

/// What an idea's file provides. The type itself holds what there is to say about one case of it.
trait Recognised: Sized {
    /// Also the name of its theme.
    const NAME: &'static str;
    /// The id of the lesson that teaches it.
    const LESSON: LessonId;
    /// Whether a move is to blame if the opponent's best reply has one of this idea's merits.
    const CAN_BE_ALLOWED: bool = false;
    /// Whether a forced case of it is worth naming even where another move scores more.
    const CAN_BE_A_PLAN: bool = false;

    /// What a move achieves. `other` is the move that it is compared with.
    fn merits(_study: &mut Study, _this: Played, _other: Option<Played>) -> Vec<Clue<Self>> {
        Vec::new()
    }

    /// What a move allows or spoils.
    fn faults(_study: &mut Study, _this: Played, _other: Played) -> Vec<Clue<Self>> {
        Vec::new()
    }
}

/// One row of [`IDEAS`]: what an idea's file provides, with its cases as [`Point`]s.
pub(crate) struct Idea {
    pub name: &'static str,
    pub lesson: LessonId,
    pub can_be_allowed: bool,
    pub can_be_a_plan: bool,
    pub merits: fn(&mut Study, Played, Option<Played>) -> Vec<Clue<Point>>,
    pub faults: fn(&mut Study, Played, Played) -> Vec<Clue<Point>>,
}

impl std::fmt::Debug for Idea {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

macro_rules! ideas {
    ($($file:ident :: $idea:ident,)*) => {
        $(pub(crate) use $file::$idea;)*

        /// One case of an idea, as a typed message.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum Point {
            $($idea($idea),)*
        }

        $(impl $idea {
            pub(crate) const IDEA: Idea = Idea {
                name: $idea::NAME,
                lesson: $idea::LESSON,
                can_be_allowed: $idea::CAN_BE_ALLOWED,
                can_be_a_plan: $idea::CAN_BE_A_PLAN,
                merits: |study, this, other| Clue::all_as($idea::merits(study, this, other), Point::$idea),
                faults: |study, this, other| Clue::all_as($idea::faults(study, this, other), Point::$idea),
            };
        })*

        pub(crate) const IDEAS: &[Idea] = &[$($idea::IDEA,)*];
    };
}

// Among clues of one weight, the earlier idea is told first: the particular before the general.
ideas! {
    wipe_out::WipeOut,
    control::Control,
    stoner_trap::StonerTrap,
    unbalanced_edge::UnbalancedEdge,
    swindle::Swindle,
    wedge::Wedge,
    edge_attack::EdgeAttack,
    diagonal_control::DiagonalControl,
    x_square::XSquare,
    c_square::CSquare,
    poisoned_disc::PoisonedDisc,
    no_safe_move::NoSafeMove,
    waiting_move::WaitingMove,
    corner_defence::CornerDefence,
    open_corner::OpenCorner,
    flip_order::FlipOrder,
    reserve::Reserve,
    parity::Parity,
    sacrifice::Sacrifice,
    forced_pass::ForcedPass,
    tempo::Tempo,
    wall::Wall,
    quiet_move::QuietMove,
    access::Access,
    line_control::LineControl,
    stable_discs::StableDiscs,
    mobility::Mobility,
}

/// What every idea's file imports.
mod prelude {
    pub(super) use super::{Clue, LessonId, Measure, Payoff, Recognised, Study, WhatIf};
    pub(super) use crate::{
        board::{Played, Ray, Run, SortFew, Square, Squares},
        solver::{Goal, Rule},
    };

    /// Those of a few tries that found something.
    pub(super) fn found<T>(tries: impl IntoIterator<Item = Option<T>>) -> Vec<T> {
        tries.into_iter().flatten().collect()
    }

    /// Lets a search for a clue stop with `?` at a condition that fails.
    pub(super) fn require(condition: bool) -> Option<()> {
        condition.then_some(())
    }
}
