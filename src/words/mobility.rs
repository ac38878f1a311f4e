//! The ideas about each side's choice of moves, in words.

use super::{
    phrase::{all_of, counted},
    teller::{Party, Teller, sentences, some_of},
};
use crate::{
    board::{Played, Square, Squares},
    ideas::{Mobility, QuietMove, Room, Tempo, Wall},
};

impl Teller {
    pub(super) fn tempo(&self, point: &Tempo) -> Vec<String> {
        let Teller { it, me, them, .. } = self;
        let gives_way = |side: &Party, unsafe_move, corner| {
            format!(
                "{}, {} out of safe moves first: {unsafe_move} has to open the corner {corner}.",
                self.with_best_play(),
                side.does("run")
            )
        };
        match point {
            Tempo::Gained { choices, opened } => self.spare_move(choices, *opened),
            Tempo::Given { reply, captured } if captured.is_empty() => sentences![format!(
                "{it} gives {them} a tempo: it opens {reply}, a spare move that hands the turn straight back."
            )],
            Tempo::Given { reply, captured } => sentences![format!(
                "{it} gives {them} a tempo: {} {} with {reply} at no cost, and {me} must move again.",
                them.does("capture"),
                some_of(*captured, "edge disc")
            )],
            Tempo::Outlasts { unsafe_move, corner } => sentences![
                format!("{it} wins the fight for tempo."),
                gives_way(them, unsafe_move, corner)
            ],
            Tempo::RunsOut { unsafe_move, corner } => sentences![
                format!("{it} loses the fight for tempo."),
                gives_way(me, unsafe_move, corner)
            ],
        }
    }

    fn spare_move(&self, choices: &Squares, opened: Option<Square>) -> Vec<String> {
        let Teller { it, them, .. } = self;
        let opens =
            opened.map_or("it opens nothing new".into(), |new| format!("it opens only {new}"));
        let left = match choices.len() {
            1 => format!(", with only one {}, {choices}", self.choice),
            2..=4 => format!(", with only {} as {}s", all_of(*choices), self.choice),
            many => format!(" and use up one of {}", counted(many, self.choice)),
        };
        sentences![format!("{it} gains a tempo: {opens}, and now {them} must move{left}.")]
    }

    pub(super) fn quiet_move(&self, point: &QuietMove) -> Vec<String> {
        match *point {
            QuietMove::Quiet { opened, choices } => self.quiet(opened, choices),
            QuietMove::Quietens { reply, spared } => sentences![
                format!("{} makes {reply} a quieter move for {}.", self.it, self.them),
                format!(
                    "{}, {reply} would have to flip {} as well, which adds to {} frontier.",
                    self.otherwise(),
                    some_of(spared, "more disc"),
                    self.them.own()
                )
            ],
            QuietMove::Loud { exposed, opened } => sentences![format!(
                "{} is no quiet move: it flips {} on the frontier, and gives {} {}.",
                self.it,
                some_of(exposed, "disc"),
                self.them,
                new_moves(opened)
            )],
        }
    }

    fn quiet(&self, opened: Squares, [own, other]: [usize; 2]) -> Vec<String> {
        let Teller { it, them, played, .. } = self;
        let gives = match opened.len() {
            0 => format!(", and gives {them} nothing new"),
            _ => String::new(),
        };
        let lead = format!(
            "{it} is a quiet move: it flips only {}, away from the frontier{gives}.",
            all_of(played.flips())
        );
        let counts = self.other.map(|square| {
            format!(
                "{} {}, against {other} after {square}.",
                them.does("have"),
                counted(own, self.choice)
            )
        });
        [lead].into_iter().chain(counts).collect()
    }

    pub(super) fn wall(&self, point: &Wall) -> Vec<String> {
        let Teller { it, me, them, .. } = self;
        match point {
            Wall::Breaks { through, opened } => sentences![format!(
                "{it} breaks through {} wall at {}, and gives {them} {}.",
                them.own(),
                all_of(*through),
                new_moves(*opened)
            )],
            Wall::Builds { wall, opened } => {
                let names = wall.by_name();
                sentences![format!(
                    "{it} builds a wall of {} discs from {} to {}, and gives {them} {}.",
                    me.own(),
                    names[0],
                    names[names.len() - 1],
                    new_moves(*opened)
                )]
            }
        }
    }

    pub(super) fn mobility(&self, point: &Mobility) -> Vec<String> {
        let Teller { it, me, them, .. } = self;
        let balance = |[here, there]: &[Room; 2]| {
            format!(
                "Three turns on, {} {} and {them} {}; {}, {} {} and {them} {}.",
                me.does("have"),
                counted(here.own, "safe move"),
                here.theirs,
                self.otherwise(),
                me.does("have"),
                there.own,
                there.theirs
            )
        };
        match point {
            Mobility::Ahead(rooms) => {
                sentences![format!("{it} gains mobility."), balance(rooms)]
            }
            Mobility::Behind(rooms) => {
                sentences![format!("{it} loses mobility{}.", self.greed()), balance(rooms)]
            }
            Mobility::Cramps { discs, lost } => sentences![
                format!("{it} spoils {} own mobility.", me.own()),
                format!(
                    "It flips {}, which {me} needed in order to play {} later.",
                    some_of(*discs, "disc"),
                    some_of(*lost, "move")
                )
            ],
            Mobility::Squeezes { safe, prize: won, .. } if safe.is_empty() => sentences![
                format!("{it} wins on mobility: {} no safe move.", them.does("have")),
                format!(
                    "Whatever {}, {} a corner: {won} against the toughest defence.",
                    them.does("play"),
                    me.does("win")
                )
            ],
            Mobility::Squeezes { safe, are_fewest, finish, .. } => {
                let lead = match are_fewest {
                    true => format!(
                        "{it} wins on mobility: it leaves {them} only {}.",
                        safe_moves(*safe)
                    ),
                    false => format!(
                        "{it} wins on mobility: {} out of safe moves first.",
                        them.does("run")
                    ),
                };
                let end = match (self.reply, finish) {
                    (Some(reply), Some(finish)) if !finish.safe_replies().is_empty() => format!(
                        "After {reply}, {} {}, and {them} cannot save the corner.",
                        me.does("play"),
                        finish.square
                    ),
                    (Some(reply), Some(finish)) => format!(
                        "After {reply}, {} {}, and every reply opens a corner.",
                        me.does("play"),
                        self.finishing_move(*finish)
                    ),
                    _ => format!("Once those are used up, {them} must open a corner."),
                };
                sentences![lead, end]
            }
            Mobility::Leaves { closed, left } => {
                let how = match closed.is_empty() {
                    true => "it opens the fewest new moves".into(),
                    false => format!("it takes away {}", some_of(*closed, "move")),
                };
                sentences![
                    format!("{it} cuts {} mobility: {how}.", them.own()),
                    format!("{} only {} left.", them.does("have"), some_of(*left, "move"))
                ]
            }
            Mobility::Frees { opened, left } => {
                let how = match opened.is_empty() {
                    true => "it takes too little away".into(),
                    false => format!("it opens {}", some_of(*opened, "new move")),
                };
                sentences![
                    format!("{it} leaves {them} too much mobility: {how}."),
                    format!("{} {}.", them.does("have"), counted(left.len(), self.choice))
                ]
            }
        }
    }

    /// "g2, which takes away h3"
    fn finishing_move(&self, finish: Played) -> String {
        let (square, had) = (finish.square, finish.before.safe_moves(finish.opponent()));
        match had - square {
            _ if finish.before.x_squares().contains(square)
                && !finish.replies().meets(Squares::CORNERS) =>
            {
                format!("the X-square {square}, which is safe by then")
            }
            Squares::NONE if had.is_empty() => format!("the waiting move {square}"),
            Squares::NONE => format!("{square} before {} can", self.them),
            lost => format!("{square}, which spoils {}", some_of(lost, "safe move")),
        }
    }

    /// How much more of the frontier the move takes on than the other, if that is a lot.
    fn greed(&self) -> String {
        let exposed = |played: Played| (played.flips() & played.frontier()).len();
        let other = self.other.map(|other| Played::of(self.played.before, other));
        match other.filter(|&other| exposed(self.played) >= exposed(other) + 2) {
            Some(other) => format!(
                ": it flips {} on the frontier, where {} flips {}",
                counted(exposed(self.played), "disc"),
                other.square,
                counted(exposed(other), "such disc")
            ),
            None => String::new(),
        }
    }
}

/// "one safe move, b8", "two safe moves, b8 and c7"
pub(super) fn safe_moves(safe: Squares) -> String {
    match safe.len() {
        1 => format!("one safe move, {safe}"),
        count @ 2..=4 => format!("{} safe moves, {}", super::phrase::number(count), all_of(safe)),
        count => counted(count, "safe move"),
    }
}

fn new_moves(opened: Squares) -> String {
    match opened.len() {
        ..=4 => format!("new moves at {}", all_of(opened)),
        many => format!("{many} new moves"),
    }
}
