//! The ideas about each side's choice of moves, in words.

use super::prelude::*;
use crate::{
    board::{Played, Square, Squares},
    ideas::{Mobility, QuietMove, Room, Tempo, Wall},
};

impl Teller {
    pub(super) fn tempo(&self, point: &Tempo) -> Vec<Text> {
        let Teller { it, me, them, .. } = self;
        let gives_way = |side: &Party, unsafe_move, corner| {
            text!(
                "{}, {} out of safe moves first: {unsafe_move} has to open the corner {corner}.",
                self.with_best_play(),
                side.does("run"),
                unsafe_move,
                corner
            )
        };
        match point {
            Tempo::Gained { choices, opened } => self.spare_move(choices, *opened),
            Tempo::Given { reply, captured } if captured.is_empty() => sentences![text!(
                "{it} gives {them} a tempo: it opens {reply}, a spare move that hands the turn straight back.",
                it,
                them,
                reply
            )],
            Tempo::Given { reply, captured } => sentences![text!(
                "{it} gives {them} a tempo: {} {} with {reply} at no cost, and {me} must move again.",
                them.does("capture"),
                some_of(*captured, "edge disc"),
                it,
                them,
                reply,
                me
            )],
            Tempo::Outlasts { unsafe_move, corner } => sentences![
                text!("{it} wins the fight for tempo.", it),
                gives_way(them, unsafe_move, corner)
            ],
            Tempo::RunsOut { unsafe_move, corner } => sentences![
                text!("{it} loses the fight for tempo.", it),
                gives_way(me, unsafe_move, corner)
            ],
        }
    }

    fn spare_move(&self, choices: &Squares, opened: Option<Square>) -> Vec<Text> {
        let Teller { it, them, .. } = self;
        let opens =
            opened.map_or("it opens nothing new".into(), |new| text!("it opens only {new}", new));
        let left = match choices.len() {
            1 => text!(", with only one {}, {choices}", self.choice, choices),
            2..=4 => text!(", with only {} as {}s", all_of(*choices), self.choice),
            many => text!(" and use up one of {}", counted(many, self.choice)),
        };
        sentences![text!(
            "{it} gains a tempo: {opens}, and now {them} must move{left}.",
            it,
            opens,
            them,
            left
        )]
    }

    pub(super) fn quiet_move(&self, point: &QuietMove) -> Vec<Text> {
        match *point {
            QuietMove::Quiet { opened, choices } => self.quiet(opened, choices),
            QuietMove::Quietens { reply, spared } => sentences![
                text!("{} makes {reply} a quieter move for {}.", self.it, self.them, reply),
                text!(
                    "{}, {reply} would have to flip {} as well, which adds to {} frontier.",
                    self.otherwise(),
                    some_of(spared, "more disc"),
                    self.them.own(),
                    reply
                )
            ],
            QuietMove::Loud { exposed, opened } => sentences![text!(
                "{} is no quiet move: it flips {} on the frontier, and gives {} {}.",
                self.it,
                some_of(exposed, "disc"),
                self.them,
                new_moves(opened)
            )],
        }
    }

    fn quiet(&self, opened: Squares, [own, other]: [usize; 2]) -> Vec<Text> {
        let Teller { it, them, played, .. } = self;
        let gives = match opened.len() {
            0 => text!(", and gives {them} nothing new", them),
            _ => Text::EMPTY,
        };
        let lead = text!(
            "{it} is a quiet move: it flips only {}, away from the frontier{gives}.",
            all_of(played.flips()),
            it,
            gives
        );
        let counts = self.other.map(|square| {
            text!(
                "{} {}, against {other} after {square}.",
                them.does("have"),
                counted(own, self.choice),
                other,
                square
            )
        });
        [lead].into_iter().chain(counts).collect()
    }

    pub(super) fn wall(&self, point: &Wall) -> Vec<Text> {
        let Teller { it, me, them, .. } = self;
        match point {
            Wall::Breaks { through, opened } => sentences![text!(
                "{it} breaks through {} wall at {}, and gives {them} {}.",
                them.own(),
                all_of(*through),
                new_moves(*opened),
                it,
                them
            )],
            Wall::Builds { wall, opened } => {
                let names = wall.by_name();
                sentences![text!(
                    "{it} builds a wall of {} discs from {} to {}, and gives {them} {}.",
                    me.own(),
                    names[0],
                    names[names.len() - 1],
                    new_moves(*opened),
                    it,
                    them
                )]
            }
        }
    }

    pub(super) fn mobility(&self, point: &Mobility) -> Vec<Text> {
        let Teller { it, me, them, .. } = self;
        let balance = |[here, there]: &[Room; 2]| {
            text!(
                "Three turns on, {} {} and {them} {}; {}, {} {} and {them} {}.",
                me.does("have"),
                counted(here.own, "safe move"),
                here.theirs,
                self.otherwise(),
                me.does("have"),
                there.own,
                there.theirs,
                them
            )
        };
        match point {
            Mobility::Ahead(rooms) => {
                sentences![text!("{it} gains mobility.", it), balance(rooms)]
            }
            Mobility::Behind(rooms) => {
                sentences![text!("{it} loses mobility{}.", self.greed(), it), balance(rooms)]
            }
            Mobility::Cramps { discs, lost } => sentences![
                text!("{it} spoils {} own mobility.", me.own(), it),
                text!(
                    "It flips {}, which {me} needed in order to play {} later.",
                    some_of(*discs, "disc"),
                    some_of(*lost, "move"),
                    me
                )
            ],
            Mobility::Squeezes { safe, prize: won, .. } if safe.is_empty() => sentences![
                text!("{it} wins on mobility: {} no safe move.", them.does("have"), it),
                text!(
                    "Whatever {}, {} a corner: {won} against the toughest defence.",
                    them.does("play"),
                    me.does("win"),
                    won
                )
            ],
            Mobility::Squeezes { safe, are_fewest, finish, .. } => {
                let lead = if *are_fewest {
                    text!(
                        "{it} wins on mobility: it leaves {them} only {}.",
                        safe_moves(*safe),
                        it,
                        them
                    )
                } else {
                    text!(
                        "{it} wins on mobility: {} out of safe moves first.",
                        them.does("run"),
                        it
                    )
                };
                let end = match (self.reply, finish) {
                    (Some(reply), Some(finish)) if !finish.safe_replies().is_empty() => text!(
                        "After {reply}, {} {}, and {them} cannot save the corner.",
                        me.does("play"),
                        finish.square,
                        reply,
                        them
                    ),
                    (Some(reply), Some(finish)) => text!(
                        "After {reply}, {} {}, and every reply opens a corner.",
                        me.does("play"),
                        self.finishing_move(*finish),
                        reply
                    ),
                    _ => text!("Once those are used up, {them} must open a corner.", them),
                };
                sentences![lead, end]
            }
            Mobility::Leaves { closed, left } => {
                let how = if closed.is_empty() {
                    "it opens the fewest new moves".into()
                } else {
                    text!("it takes away {}", some_of(*closed, "move"))
                };
                sentences![
                    text!("{it} cuts {} mobility: {how}.", them.own(), it, how),
                    text!("{} only {} left.", them.does("have"), some_of(*left, "move"))
                ]
            }
            Mobility::Frees { opened, left } => {
                let how = if opened.is_empty() {
                    "it takes too little away".into()
                } else {
                    text!("it opens {}", some_of(*opened, "new move"))
                };
                sentences![
                    text!("{it} leaves {them} too much mobility: {how}.", it, them, how),
                    text!("{} {}.", them.does("have"), counted(left.len(), self.choice))
                ]
            }
        }
    }

    /// "g2, which takes away h3"
    fn finishing_move(&self, finish: Played) -> Text {
        let square = finish.square;
        let had = finish.before.safe_moves(finish.opponent());
        match had - square {
            _ if finish.before.x_squares().contains(square)
                && !finish.replies().meets(Squares::CORNERS) =>
            {
                text!("the X-square {square}, which is safe by then", square)
            }
            Squares::NONE if had.is_empty() => text!("the waiting move {square}", square),
            Squares::NONE => text!("{square} before {} can", self.them, square),
            lost => text!("{square}, which spoils {}", some_of(lost, "safe move"), square),
        }
    }

    /// How much more of the frontier the move takes on than the other, if that is a lot.
    fn greed(&self) -> Text {
        let exposed = |played: Played| (played.flips() & played.frontier()).len();
        let other = self.other.map(|other| Played::of(self.played.before, other));
        match other.filter(|&other| exposed(self.played) >= exposed(other) + 2) {
            Some(other) => text!(
                ": it flips {} on the frontier, where {} flips {}",
                counted(exposed(self.played), "disc"),
                other.square,
                counted(exposed(other), "such disc")
            ),
            None => Text::EMPTY,
        }
    }
}

fn new_moves(opened: Squares) -> Text {
    match opened.len() {
        ..=4 => text!("new moves at {}", all_of(opened)),
        many => text!("{many} new moves", many),
    }
}
