//! The ideas by name, each with the lesson that teaches it.

use std::fmt;

macro_rules! ideas {
    ($($idea:ident = $name:literal in $lesson:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Idea {
            $($idea,)*
        }

        impl Idea {
            pub const ALL: &[Idea] = &[$(Idea::$idea,)*];

            /// Also the name of its theme.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Idea::$idea => $name,)*
                }
            }

            pub const fn lesson(self) -> LessonId {
                match self {
                    $(Idea::$idea => LessonId($lesson),)*
                }
            }
        }
    };
}

// Of two stories that rank alike, the earlier idea's is told: the particular before the general.
ideas! {
    WipeOut = "wipe-out" in "passing-and-ending",
    Control = "control" in "control",
    StonerTrap = "stoner-trap" in "stoner-trap",
    UnbalancedEdge = "unbalanced-edge" in "unbalanced-edges",
    Swindle = "swindle" in "swindles",
    Wedge = "wedge" in "wedges",
    EdgeAttack = "edge-attack" in "c-squares",
    DiagonalControl = "diagonal-control" in "diagonals",
    XSquare = "x-square" in "x-squares",
    CSquare = "c-square" in "c-squares",
    PoisonedDisc = "poisoned-disc" in "poisoned-moves",
    NoSafeMove = "no-safe-move" in "forcing-a-corner",
    WaitingMove = "waiting-move" in "tempo",
    CornerDefence = "corner-defence" in "defending-a-corner",
    OpenCorner = "open-corner" in "why-corners",
    FlipOrder = "flip-order" in "counting",
    Reserve = "reserve" in "parity-and-passes",
    Parity = "parity" in "parity",
    Sacrifice = "sacrifice" in "corner-sacrifices",
    ForcedPass = "forced-pass" in "running-out",
    Tempo = "tempo" in "tempo",
    Wall = "wall" in "frontier",
    QuietMove = "quiet-move" in "quiet-moves",
    ContestedSquare = "contested-square" in "contested-square",
    Centre = "centre" in "centre",
    Access = "access" in "access",
    LineControl = "line-control" in "diagonals",
    StableDiscs = "stable-discs" in "stable-discs",
    Mobility = "mobility" in "running-out",
}

/// The id of a shipped lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LessonId(&'static str);

impl LessonId {
    pub const fn new(id: &'static str) -> LessonId {
        LessonId(id)
    }

    pub const fn as_str(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for LessonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}
