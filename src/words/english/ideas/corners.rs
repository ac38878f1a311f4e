//! The ideas about winning and keeping corners, in words.

use super::prelude::*;
use crate::{
    board::{Played, Run, Squares},
    ideas::{Access, CSquare, CornerDefence, Fall, Gift, OpenCorner, Parry, XSquare},
};

impl Teller {
    pub(super) fn open_corner(&self, point: &OpenCorner) -> Vec<Text> {
        let Teller { it, me, played, .. } = self;
        match point {
            OpenCorner::Takes { run, stable: None } => sentences![
                text!("{it} takes the open corner: it {}.", outflanks(run, *me), it),
                "A disc on a corner can never be flipped."
            ],
            OpenCorner::Takes { stable: Some(stable), .. } => sentences![text!(
                "{it} takes the corner while it is open{}; {} {me} would not get it.",
                if *stable > 1 {
                    text!(", and makes {stable} discs stable", stable)
                } else {
                    Text::EMPTY
                },
                self.otherwise(),
                it,
                me
            )],
            OpenCorner::Gives(gift) => {
                let how = match gift.run.trapped() & played.flips() {
                    flipped if flipped.is_empty() => {
                        text!("it fills the gap in {}", line_name(gift.run.ray()))
                    }
                    flipped => text!(
                        "it flips {} on {}",
                        some_of(flipped, "disc"),
                        line_name(gift.run.ray())
                    ),
                };
                sentences![
                    text!("{it} opens the corner {}: {how}.", gift.run.from, it, how),
                    self.corner_falls(gift)
                ]
            }
            OpenCorner::Leaves(gift) => {
                sentences![
                    text!("{it} leaves the corner {} open.", gift.run.from, it),
                    self.corner_falls(gift)
                ]
            }
        }
    }

    pub(super) fn x_square(&self, point: &XSquare) -> Vec<Text> {
        let Teller { it, them, .. } = self;
        match point {
            XSquare::Costs(gift) => sentences![
                text!("{it} is an X-square, and gives away the corner {}.", gift.run.from, it),
                self.corner_falls(gift)
            ],
            XSquare::Safe { corner } => sentences![text!(
                "{it} is an X-square, but a safe one: {} no disc on the diagonal to {corner}.",
                them.does("have"),
                it,
                corner
            )],
        }
    }

    pub(super) fn c_square(&self, point: &CSquare) -> Vec<Text> {
        let Teller { it, them, .. } = self;
        match point {
            CSquare::Costs(gift) => sentences![
                text!("{it} is a C-square, and gives away the corner {}.", gift.run.from, it),
                self.corner_falls(gift)
            ],
            CSquare::Safe { edge } => sentences![text!(
                "{it} is a C-square, but a safe one: {} no disc on {}.",
                them.does("have"),
                line_name(*edge),
                it
            )],
        }
    }

    /// How the opponent gets the corner.
    pub(super) fn corner_falls(&self, Gift { run, fall, .. }: &Gift) -> Text {
        let them = self.them;
        let corner = run.from;
        let anchor = run.anchor;
        let line = line_name(run.ray());
        let sure = self.with_best_play();
        let takes = them.verb("take");
        match *fall {
            Fall::AtOnce => {
                text!("{} {corner}, which {}.", them.does("play"), outflanks(run, them), corner)
            }
            Fall::After(attack) if attack == anchor => {
                text!(
                    "{} {line} at {attack}, and {sure} {takes} {corner}.",
                    them.does("attack"),
                    line,
                    attack,
                    sure,
                    takes,
                    corner
                )
            }
            Fall::After(attack) => {
                text!(
                    "{} {attack} to get a disc on {line}, at {anchor}, and {sure} {takes} {corner}.",
                    them.does("play"),
                    attack,
                    line,
                    anchor,
                    sure,
                    takes,
                    corner
                )
            }
            Fall::Later | Fall::AtLeisure => {
                text!(
                    "With a disc on {anchor}, {them} can take {corner} along {line}, and need not hurry.",
                    anchor,
                    them,
                    corner,
                    line
                )
            }
        }
    }

    /// Whether the opponent can do anything about a threat.
    pub(super) fn threat_stands(&self, run: &Run, is_final: bool) -> Text {
        let them = self.them;
        let target = run.from;
        let replies = self.played.replies();
        let is_stopped = |reply| !self.played.after.after(reply).legal_moves().contains(target);
        match replies.only() {
            _ if !is_final => match (self.reply, self.last) {
                (Some(reply), Some(last)) if last == target => {
                    text!("{them} can put that off with {reply}, but not for long.", them, reply)
                }
                (Some(reply), Some(last)) => {
                    text!(
                        "{them} can stop that with {reply}, but then {last} falls instead.",
                        them,
                        reply,
                        last
                    )
                }
                _ => text!("{them} can put that off, but not for long.", them),
            },
            _ if replies.is_empty() => {
                text!("{} no move, so {target} cannot be saved.", them.does("have"), target)
            }
            _ if replies.iter().any(is_stopped) => {
                text!("{them} can stop that only by giving up another corner.", them)
            }
            Some(only) => {
                text!("{} only reply, {only}, does not stop {target}.", them.own(), only, target)
            }
            None => text!(
                "None of {} {} stops {target}.",
                them.own(),
                counted(replies.len(), "reply"),
                target
            ),
        }
    }

    /// "flips e4, which gives you a disc on the diagonal"
    fn gains_anchor(&self, run: &Run) -> Text {
        let line = line_name(run.ray());
        if run.anchor == self.played.square {
            text!(
                "puts {} disc on {line}, behind {}",
                self.me.own(),
                run.discs[run.discs.len() - 1],
                line
            )
        } else if self.played.flips().contains(run.anchor) {
            text!("flips {}, which gives {} a disc on {line}", run.anchor, self.me, line)
        } else {
            text!("clears the way along {line} to {} disc on {}", self.me.own(), run.anchor, line)
        }
    }

    pub(super) fn access(&self, point: &Access) -> Vec<Text> {
        let Teller { it, me, them, played, .. } = self;
        match point {
            Access::Reaches(run) => sentences![text!(
                "{} access to {}: it {}.",
                me.does("have"),
                run.from,
                outflanks(run, *me)
            )],
            Access::Threatens { run, is_final } => sentences![
                text!(
                    "{it} gains access to {}: it {}.",
                    prize(run.from),
                    self.gains_anchor(run),
                    it
                ),
                self.threat_stands(run, *is_final)
            ],
            Access::Gains { run, prize: Some(won) } => sentences![
                text!("{it} gains access to {}: it {}.", run.from, self.gains_anchor(run), it),
                text!("{} comes next, and leads to {}.", run.from, prize(*won))
            ],
            Access::Gains { run, prize: None } => sentences![text!(
                "{it} gains access to {}, {} best next move: it {}.",
                run.from,
                me.own(),
                self.gains_anchor(run),
                it
            )],
            Access::Denies { square, anchors, is_best_reply } => sentences![text!(
                "{it} denies {them} access to {square}{}: it flips {}, which {them} needs to play there.",
                if *is_best_reply {
                    text!(", the best reply {}", self.otherwise())
                } else {
                    Text::EMPTY
                },
                all_of(*anchors),
                it,
                them,
                square
            )],
            Access::Gives { run, is_only_earlier } => {
                let reply = run.from;
                let answer = Played::of(played.after, run.from);
                let cause = match run.trapped() & played.flips() {
                    flipped if flipped.is_empty() => Text::EMPTY,
                    flipped => text!(", by flipping {}", some_of(flipped, "disc")),
                };
                let when = if *is_only_earlier { " at once" } else { "" };
                let threat = (answer.threats() & Squares::CORNERS & !played.replies()).only();
                let gain = match (threat, answer.new_stable().len()) {
                    (_, stable @ 3..) if !is_only_earlier => {
                        text!(
                            "{} {stable} discs stable with {reply}.",
                            them.does("make"),
                            stable,
                            reply
                        )
                    }
                    (Some(corner), _) => {
                        text!(
                            "With {reply}, {} the corner {corner}.",
                            them.does("threaten"),
                            reply,
                            corner
                        )
                    }
                    _ => text!("{}, that is {} reply.", self.with_best_play(), them.own()),
                };
                sentences![
                    text!(
                        "{it} gives {them} access to {}{when}{cause}.",
                        prize(reply),
                        it,
                        them,
                        when,
                        cause
                    ),
                    gain
                ]
            }
            Access::Spoils { disc, target } => sentences![text!(
                "{it} spoils {} access to {}: it flips {disc}, the disc that {me} had to outflank.",
                me.own(),
                if self.secret == Some(*target) {
                    "a better square".into()
                } else {
                    prize(*target)
                },
                it,
                disc,
                me
            )],
        }
    }

    pub(super) fn corner_defence(&self, point: &CornerDefence) -> Vec<Text> {
        let Teller { it, me, them, .. } = self;
        match point {
            CornerDefence::Stops { threat, corner, how } => {
                let first = threat.from;
                let danger = if first == *corner {
                    text!(
                        "{it} defends the corner {corner}, which {them} could reach along {}.",
                        line_name(threat.ray()),
                        it,
                        corner,
                        them
                    )
                } else {
                    text!(
                        "{it} defends the corner {corner}, which {them} threatened to force with {first}.",
                        it,
                        corner,
                        them,
                        first
                    )
                };
                let cure = match how {
                    Parry::Occupies => "It takes that square first.".into(),
                    Parry::FlipsAnchor(anchor) => {
                        text!(
                            "It flips {anchor}, the disc that {them} needed for {first}.",
                            anchor,
                            them,
                            first
                        )
                    }
                };
                sentences![danger, cure]
            }
            CornerDefence::Blunts { threat, corner, answer } => sentences![
                text!(
                    "{it} defends the corner {corner}, which {them} threatened to force with {threat}.",
                    it,
                    corner,
                    them,
                    threat
                ),
                match answer {
                    Some(answer) =>
                        text!("Now {me} can meet {threat} with {answer}.", me, threat, answer),
                    None if self.played.replies().contains(*threat) =>
                        text!("Now {threat} forces nothing.", threat),
                    None => text!("Now {them} cannot play {threat}.", them, threat),
                }
            ],
            CornerDefence::Parried { threat, how: Parry::Occupies, .. } => {
                sentences![text!(
                    "{it} threatens {}, but {} by taking it first.",
                    prize(threat.from),
                    them.does("defend"),
                    it
                )]
            }
            CornerDefence::Parried { threat, reply, how: Parry::FlipsAnchor(anchor) } => {
                sentences![
                    text!(
                        "{it} threatens {}, but {} with {reply}.",
                        prize(threat.from),
                        them.does("defend"),
                        it,
                        reply
                    ),
                    text!(
                        "That flips {} disc on {anchor}, so {} has nothing to outflank against.",
                        me.own(),
                        threat.from,
                        anchor
                    )
                ]
            }
            CornerDefence::Ignored { threat, corner } => sentences![text!(
                "{it} does not defend the corner {corner}: {} {threat}, and then it cannot be saved.",
                them.does("play"),
                it,
                corner,
                threat
            )],
        }
    }
}
