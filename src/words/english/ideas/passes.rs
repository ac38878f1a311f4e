//! The ideas that leave a side no move, no disc or no choice, in words.

use super::prelude::*;
use crate::{
    board::Squares,
    ideas::{Control, ForcedPass, WipeOut},
};

impl Teller {
    pub(super) fn forced_pass(&self, point: &ForcedPass) -> Vec<Text> {
        let Teller { it, me, them, .. } = self;
        match point {
            ForcedPass::AtOnce { lost, anchors, next } => {
                let how = if lost.is_empty() {
                    text!("it opens no move for {them}", them)
                } else if !anchors.is_empty() {
                    text!(
                        "it flips {}, which {them} needed for {}",
                        some_of(*anchors, "disc"),
                        some_of(*lost, "move"),
                        them
                    )
                } else {
                    text!("it takes away {}, and opens nothing", some_of(*lost, "move"))
                };
                let again =
                    next.map(|next| text!("So {} again, at {}.", me.does("move"), prize(next)));
                [text!("{it} forces a pass: {how}.", it, how)].into_iter().chain(again).collect()
            }
            ForcedPass::Soon { replies, next } => {
                let reply = self.reply.map_or("a pass".into(), Text::from);
                sentences![
                    text!(
                        "{it} plays for a forced pass: it leaves {them} only {}.",
                        some_of(*replies, "move"),
                        it,
                        them
                    ),
                    text!(
                        "After {reply}, {} {next}, and {} out of moves.",
                        me.does("play"),
                        them.does("run"),
                        reply,
                        next
                    )
                ]
            }
            ForcedPass::Later { side, next, moves: [more, fewer] } => {
                let (verb, passer, mover) = if *side == self.played.side() {
                    ("runs into", me, them)
                } else {
                    ("leads to", them, me)
                };
                sentences![
                    text!(
                        "{it} {verb} a forced pass: later {passer} cannot play {next}, or anywhere else.",
                        it,
                        verb,
                        passer,
                        next
                    ),
                    text!(
                        "So {} {more} of the moves that are left, against {fewer} {}.",
                        mover.does("get"),
                        self.otherwise(),
                        more,
                        fewer
                    )
                ]
            }
            ForcedPass::Avoided(replies) => {
                let new = self.played.new_replies();
                let how = match (some_of(*replies - new, "move"), some_of(new, "new move")) {
                    (kept, _) if new.is_empty() => text!("it does not take away {kept}", kept),
                    (_, opened) if new == *replies => text!("it opens {opened}", opened),
                    (kept, opened) => {
                        text!("it does not take away {kept}, and it opens {opened}", kept, opened)
                    }
                };
                sentences![text!("{it} forces no pass: {how}.", it, how)]
            }
        }
    }

    pub(super) fn wipe_out(&self, point: &WipeOut) -> Vec<Text> {
        let Teller { it, them, played, .. } = self;
        match point {
            WipeOut::With(last) if *last == played.square => sentences![text!(
                "{it} is a wipe-out: it flips all that {} left, and the game is over.",
                them.does("have"),
                it
            )],
            WipeOut::With(last) => sentences![
                text!(
                    "{it} sets up a wipe-out: it leaves {them} only {}, and no reply spreads out enough.",
                    counted(played.after.discs(played.opponent()).len(), "disc"),
                    it,
                    them
                ),
                match self.reply {
                    Some(reply) => text!(
                        "The toughest defence is {reply}, and in the end {last} flips all that is left.",
                        reply,
                        last
                    ),
                    None => text!("Then {last} flips all that is left.", last),
                }
            ],
            WipeOut::Survivors(left) => {
                sentences![text!(
                    "{it} is no wipe-out: {} {}.",
                    them.does("keep"),
                    some_of(*left, "disc"),
                    it
                )]
            }
        }
    }

    pub(super) fn control(&self, point: &Control) -> Vec<Text> {
        let Teller { it, them, .. } = self;
        match point {
            Control::Keeps(reply) => {
                let played = self.played;
                let opens = match played.new_replies().first() {
                    Some(new) => text!("opens only {new}", new),
                    None => "opens nothing".into(),
                };
                let how = match played.old_replies() - played.replies() {
                    Squares::NONE => opens,
                    gone => text!("takes away {}, and {opens}", some_of(gone, "move"), opens),
                };
                let now = reply.map_or("pass".into(), |reply| text!("play {reply}", reply));
                sentences![
                    text!("{it} keeps control: it {how}.", it, how),
                    text!(
                        "{them} must {now}, and never {} a choice after that.",
                        them.verb("get"),
                        them,
                        now
                    )
                ]
            }
            Control::Loses(replies) => {
                let exposed = self.played.flips() & self.played.frontier();
                let how = if exposed.is_empty() {
                    Text::EMPTY
                } else {
                    text!("flips {} on the frontier, and ", some_of(exposed, "disc"))
                };
                sentences![text!(
                    "{it} loses control: it {how}leaves {them} a choice of {}.",
                    some_of(*replies, "move"),
                    it,
                    how,
                    them
                )]
            }
        }
    }
}
