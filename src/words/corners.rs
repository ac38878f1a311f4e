//! The ideas about winning and keeping corners, in words.

use super::{
    phrase::{all_of, counted, prize},
    teller::{Teller, line_name, outflanks, sentences, some_of},
};
use crate::{
    board::{Played, Run, Squares},
    ideas::{Access, CSquare, CornerDefence, Fall, Gift, OpenCorner, Parry, XSquare},
};

impl Teller {
    pub(super) fn open_corner(&self, point: &OpenCorner) -> Vec<String> {
        let Teller { it, me, played, .. } = self;
        match point {
            OpenCorner::Takes { run, stable: None } => sentences![
                format!("{it} takes the open corner: it {}.", outflanks(run, *me)),
                "A disc on a corner can never be flipped."
            ],
            OpenCorner::Takes { stable: Some(stable), .. } => sentences![format!(
                "{it} takes the corner while it is open{}; {} {me} would not get it.",
                if *stable > 1 {
                    format!(", and makes {stable} discs stable")
                } else {
                    String::new()
                },
                self.otherwise(),
            )],
            OpenCorner::Gives(gift) => {
                let how = match gift.run.trapped() & played.flips() {
                    flipped if flipped.is_empty() => {
                        format!("it fills the gap in {}", line_name(gift.run.ray()))
                    }
                    flipped => format!(
                        "it flips {} on {}",
                        some_of(flipped, "disc"),
                        line_name(gift.run.ray())
                    ),
                };
                sentences![
                    format!("{it} opens the corner {}: {how}.", gift.run.from),
                    self.corner_falls(gift)
                ]
            }
            OpenCorner::Leaves(gift) => {
                sentences![
                    format!("{it} leaves the corner {} open.", gift.run.from),
                    self.corner_falls(gift)
                ]
            }
        }
    }

    pub(super) fn x_square(&self, point: &XSquare) -> Vec<String> {
        let Teller { it, them, .. } = self;
        match point {
            XSquare::Costs(gift) => sentences![
                format!("{it} is an X-square, and gives away the corner {}.", gift.run.from),
                self.corner_falls(gift)
            ],
            XSquare::Safe { corner } => sentences![format!(
                "{it} is an X-square, but a safe one: {} no disc on the diagonal to {corner}.",
                them.does("have")
            )],
        }
    }

    pub(super) fn c_square(&self, point: &CSquare) -> Vec<String> {
        let Teller { it, them, .. } = self;
        match point {
            CSquare::Costs(gift) => sentences![
                format!("{it} is a C-square, and gives away the corner {}.", gift.run.from),
                self.corner_falls(gift)
            ],
            CSquare::Safe { edge } => sentences![format!(
                "{it} is a C-square, but a safe one: {} no disc on {}.",
                them.does("have"),
                line_name(*edge)
            )],
        }
    }

    /// How the opponent gets the corner.
    pub(super) fn corner_falls(&self, Gift { run, fall, .. }: &Gift) -> String {
        let (them, corner, anchor, line) = (self.them, run.from, run.anchor, line_name(run.ray()));
        let (sure, takes) = (self.with_best_play(), them.verb("take"));
        match *fall {
            Fall::AtOnce => {
                format!("{} {corner}, which {}.", them.does("play"), outflanks(run, them))
            }
            Fall::After(attack) if attack == anchor => {
                format!("{} {line} at {attack}, and {sure} {takes} {corner}.", them.does("attack"))
            }
            Fall::After(attack) => {
                format!(
                    "{} {attack} to get a disc on {line}, at {anchor}, and {sure} {takes} {corner}.",
                    them.does("play")
                )
            }
            Fall::Later | Fall::AtLeisure => {
                format!(
                    "With a disc on {anchor}, {them} can take {corner} along {line}, and need not hurry."
                )
            }
        }
    }

    /// Whether the opponent can do anything about a threat.
    pub(super) fn threat_stands(&self, run: &Run, is_final: bool) -> String {
        let (them, target) = (self.them, run.from);
        let replies = self.played.replies();
        let is_stopped = |reply| !self.played.after.after(reply).legal_moves().contains(target);
        match replies.only() {
            _ if !is_final => match (self.reply, self.last) {
                (Some(reply), Some(last)) if last == target => {
                    format!("{them} can put that off with {reply}, but not for long.")
                }
                (Some(reply), Some(last)) => {
                    format!("{them} can stop that with {reply}, but then {last} falls instead.")
                }
                _ => format!("{them} can put that off, but not for long."),
            },
            _ if replies.is_empty() => {
                format!("{} no move, so {target} cannot be saved.", them.does("have"))
            }
            _ if replies.iter().any(is_stopped) => {
                format!("{them} can stop that only by giving up another corner.")
            }
            Some(only) => format!("{} only reply, {only}, does not stop {target}.", them.own()),
            None => format!(
                "None of {} {} stops {target}.",
                them.own(),
                counted(replies.len(), "reply")
            ),
        }
    }

    /// "flips e4, which gives you a disc on the diagonal"
    fn gains_anchor(&self, run: &Run) -> String {
        let line = line_name(run.ray());
        if run.anchor == self.played.square {
            format!(
                "puts {} disc on {line}, behind {}",
                self.me.own(),
                run.discs[run.discs.len() - 1]
            )
        } else if self.played.flips().contains(run.anchor) {
            format!("flips {}, which gives {} a disc on {line}", run.anchor, self.me)
        } else {
            format!("clears the way along {line} to {} disc on {}", self.me.own(), run.anchor)
        }
    }

    pub(super) fn access(&self, point: &Access) -> Vec<String> {
        let Teller { it, me, them, played, .. } = self;
        match point {
            Access::Reaches(run) => sentences![format!(
                "{} access to {}: it {}.",
                me.does("have"),
                run.from,
                outflanks(run, *me)
            )],
            Access::Threatens { run, is_final } => sentences![
                format!("{it} gains access to {}: it {}.", prize(run.from), self.gains_anchor(run)),
                self.threat_stands(run, *is_final)
            ],
            Access::Gains { run, prize: Some(won) } => sentences![
                format!("{it} gains access to {}: it {}.", run.from, self.gains_anchor(run)),
                format!("{} comes next, and leads to {}.", run.from, prize(*won))
            ],
            Access::Gains { run, prize: None } => sentences![format!(
                "{it} gains access to {}, {} best next move: it {}.",
                run.from,
                me.own(),
                self.gains_anchor(run)
            )],
            Access::Denies { square, anchors, is_best_reply } => sentences![format!(
                "{it} denies {them} access to {square}{}: it flips {}, which {them} needs to play there.",
                if *is_best_reply {
                    format!(", the best reply {}", self.otherwise())
                } else {
                    String::new()
                },
                all_of(*anchors)
            )],
            Access::Gives { run, is_only_earlier } => {
                let (reply, answer) = (run.from, Played::of(played.after, run.from));
                let cause = match run.trapped() & played.flips() {
                    flipped if flipped.is_empty() => String::new(),
                    flipped => format!(", by flipping {}", some_of(flipped, "disc")),
                };
                let when = if *is_only_earlier { " at once" } else { "" };
                let threat = (answer.threats() & Squares::CORNERS & !played.replies()).only();
                let gain = match (threat, answer.new_stable().len()) {
                    (_, stable @ 3..) if !is_only_earlier => {
                        format!("{} {stable} discs stable with {reply}.", them.does("make"))
                    }
                    (Some(corner), _) => {
                        format!("With {reply}, {} the corner {corner}.", them.does("threaten"))
                    }
                    _ => format!("{}, that is {} reply.", self.with_best_play(), them.own()),
                };
                sentences![
                    format!("{it} gives {them} access to {}{when}{cause}.", prize(reply)),
                    gain
                ]
            }
            Access::Spoils { disc, target } => sentences![format!(
                "{it} spoils {} access to {}: it flips {disc}, the disc that {me} had to outflank.",
                me.own(),
                if self.secret == Some(*target) {
                    "a better square".into()
                } else {
                    prize(*target)
                }
            )],
        }
    }

    pub(super) fn corner_defence(&self, point: &CornerDefence) -> Vec<String> {
        let Teller { it, me, them, .. } = self;
        match point {
            CornerDefence::Stops { threat, corner, how } => {
                let first = threat.from;
                let danger = match first == *corner {
                    true => format!(
                        "{it} defends the corner {corner}, which {them} could reach along {}.",
                        line_name(threat.ray())
                    ),
                    false => format!(
                        "{it} defends the corner {corner}, which {them} threatened to force with {first}."
                    ),
                };
                let cure = match how {
                    Parry::Occupies => "It takes that square first.".into(),
                    Parry::FlipsAnchor(anchor) => {
                        format!("It flips {anchor}, the disc that {them} needed for {first}.")
                    }
                };
                sentences![danger, cure]
            }
            CornerDefence::Blunts { threat, corner, answer } => sentences![
                format!(
                    "{it} defends the corner {corner}, which {them} threatened to force with {threat}."
                ),
                match answer {
                    Some(answer) => format!("Now {me} can meet {threat} with {answer}."),
                    None if self.played.replies().contains(*threat) =>
                        format!("Now {threat} forces nothing."),
                    None => format!("Now {them} cannot play {threat}."),
                }
            ],
            CornerDefence::Parried { threat, how: Parry::Occupies, .. } => {
                sentences![format!(
                    "{it} threatens {}, but {} by taking it first.",
                    prize(threat.from),
                    them.does("defend")
                )]
            }
            CornerDefence::Parried { threat, reply, how: Parry::FlipsAnchor(anchor) } => {
                sentences![
                    format!(
                        "{it} threatens {}, but {} with {reply}.",
                        prize(threat.from),
                        them.does("defend")
                    ),
                    format!(
                        "That flips {} disc on {anchor}, so {} has nothing to outflank against.",
                        me.own(),
                        threat.from
                    )
                ]
            }
            CornerDefence::Ignored { threat, corner } => sentences![format!(
                "{it} does not defend the corner {corner}: {} {threat}, and then it cannot be saved.",
                them.does("play")
            )],
        }
    }
}
