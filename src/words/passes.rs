//! The ideas that leave a side no move, no disc or no choice, in words.

use super::{
    phrase::{counted, prize},
    teller::{Teller, sentences, some_of},
};
use crate::{
    board::Squares,
    ideas::{Control, ForcedPass, WipeOut},
};

impl Teller {
    pub(super) fn forced_pass(&self, point: &ForcedPass) -> Vec<String> {
        let Teller { it, me, them, .. } = self;
        match point {
            ForcedPass::AtOnce { lost, anchors, next } => {
                let how = match lost.is_empty() {
                    true => format!("it opens no move for {them}"),
                    false if !anchors.is_empty() => format!(
                        "it flips {}, which {them} needed for {}",
                        some_of(*anchors, "disc"),
                        some_of(*lost, "move")
                    ),
                    false => format!("it takes away {}, and opens nothing", some_of(*lost, "move")),
                };
                let again =
                    next.map(|next| format!("So {} again, at {}.", me.does("move"), prize(next)));
                [format!("{it} forces a pass: {how}.")].into_iter().chain(again).collect()
            }
            ForcedPass::Soon { replies, next } => {
                let reply = self.reply.map_or("a pass".into(), |reply| reply.to_string());
                sentences![
                    format!(
                        "{it} plays for a forced pass: it leaves {them} only {}.",
                        some_of(*replies, "move")
                    ),
                    format!(
                        "After {reply}, {} {next}, and {} out of moves.",
                        me.does("play"),
                        them.does("run")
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
                    format!(
                        "{it} {verb} a forced pass: later {passer} cannot play {next}, or anywhere else."
                    ),
                    format!(
                        "So {} {more} of the moves that are left, against {fewer} {}.",
                        mover.does("get"),
                        self.otherwise()
                    )
                ]
            }
            ForcedPass::Avoided(replies) => {
                let new = self.played.new_replies();
                let how = match (some_of(*replies - new, "move"), some_of(new, "new move")) {
                    (kept, _) if new.is_empty() => format!("it does not take away {kept}"),
                    (_, opened) if new == *replies => format!("it opens {opened}"),
                    (kept, opened) => {
                        format!("it does not take away {kept}, and it opens {opened}")
                    }
                };
                sentences![format!("{it} forces no pass: {how}.")]
            }
        }
    }

    pub(super) fn wipe_out(&self, point: &WipeOut) -> Vec<String> {
        let Teller { it, them, played, .. } = self;
        match point {
            WipeOut::With(last) if *last == played.square => sentences![format!(
                "{it} is a wipe-out: it flips all that {} left, and the game is over.",
                them.does("have")
            )],
            WipeOut::With(last) => sentences![
                format!(
                    "{it} sets up a wipe-out: it leaves {them} only {}, and no reply spreads out enough.",
                    counted(played.after.discs(played.opponent()).len(), "disc")
                ),
                match self.reply {
                    Some(reply) => format!(
                        "The toughest defence is {reply}, and in the end {last} flips all that is left."
                    ),
                    None => format!("Then {last} flips all that is left."),
                }
            ],
            WipeOut::Survivors(left) => {
                sentences![format!(
                    "{it} is no wipe-out: {} {}.",
                    them.does("keep"),
                    some_of(*left, "disc")
                )]
            }
        }
    }

    pub(super) fn control(&self, point: &Control) -> Vec<String> {
        let Teller { it, them, .. } = self;
        match point {
            Control::Keeps(reply) => {
                let played = self.played;
                let opens = match played.new_replies().first() {
                    Some(new) => format!("opens only {new}"),
                    None => "opens nothing".into(),
                };
                let how = match played.old_replies() - played.replies() {
                    Squares::NONE => opens,
                    gone => format!("takes away {}, and {opens}", some_of(gone, "move")),
                };
                let now = reply.map_or("pass".into(), |reply| format!("play {reply}"));
                sentences![
                    format!("{it} keeps control: it {how}."),
                    format!(
                        "{them} must {now}, and never {} a choice after that.",
                        them.verb("get")
                    )
                ]
            }
            Control::Loses(replies) => {
                let exposed = self.played.flips() & self.played.frontier();
                let how = match exposed.is_empty() {
                    true => String::new(),
                    false => format!("flips {} on the frontier, and ", some_of(exposed, "disc")),
                };
                sentences![format!(
                    "{it} loses control: it {how}leaves {them} a choice of {}.",
                    some_of(*replies, "move")
                )]
            }
        }
    }
}
