//! The ideas about moves that a side would rather not make, in words.

use super::prelude::*;
use crate::{
    board::Squares,
    ideas::{Concession, NoSafeMove, PoisonedDisc, WaitingMove},
};

impl Teller {
    pub(super) fn no_safe_move(&self, point: &NoSafeMove) -> Vec<Text> {
        let Teller { it, them, played, .. } = self;
        match point {
            NoSafeMove::Leaves { lost, concessions } => {
                let spoilt = *lost & played.replies();
                let gone = *lost - played.replies() - played.square;
                let how = match (spoilt.is_empty(), gone.is_empty()) {
                    (true, true) => text!("{} was the last one", played.square),
                    (true, false) => text!("it takes away {}", some_of(gone, "move")),
                    (false, true) => text!("it makes {} unsafe", some_of(spoilt, "move")),
                    (false, false) => text!(
                        "it takes away {} and makes {} unsafe",
                        some_of(gone, "move"),
                        some_of(spoilt, "move")
                    ),
                };
                sentences![
                    text!("{it} leaves {them} no safe move: {how}.", it, them, how),
                    self.must_concede(concessions)
                ]
            }
            NoSafeMove::Escapes { safe, are_new: true } => self.releases(*safe),
            NoSafeMove::Escapes { safe, are_new: false } => sentences![
                text!(
                    "{it} leaves {them} a safe move: {} had to be taken away.",
                    some_of(*safe, "move"),
                    it,
                    them
                ),
                self.escapes_with()
            ],
        }
    }

    pub(super) fn waiting_move(&self, point: &WaitingMove) -> Vec<Text> {
        let Teller { it, them, .. } = self;
        match point {
            WaitingMove::Waits(concessions) => sentences![
                text!(
                    "{it} is a waiting move: {them} had no safe move, and it gives none.",
                    it,
                    them
                ),
                self.must_concede(concessions)
            ],
            WaitingMove::Releases(safe) => sentences![
                text!(
                    "{it} is no waiting move: {them} had no safe move, and now {} {}.",
                    them.verb("have"),
                    some_of(*safe, "move"),
                    it,
                    them
                ),
                self.escapes_with()
            ],
        }
    }

    fn releases(&self, safe: Squares) -> Vec<Text> {
        sentences![
            text!("{} gives {} {}.", self.it, self.them, safe_moves(safe)),
            self.escapes_with()
        ]
    }

    fn escapes_with(&self) -> Text {
        if let Some(corner) = self.reply.filter(|reply| reply.is_corner()) {
            return text!("{} the corner {corner}.", self.them.does("take"), corner);
        }
        let reply = self
            .reply
            .map_or("passes".into(), |reply| text!("{} {reply}", self.them.verb("play"), reply));
        text!("{} {reply}, which gives nothing away.", self.them, reply)
    }

    fn must_concede(&self, concessions: &[Concession]) -> Text {
        let them = self.them;
        let targets: Squares = concessions.iter().map(|concession| concession.run.from).collect();
        match concessions {
            [Concession { reply, run }] => {
                text!(
                    "{them} must play {}, and then {} {}.",
                    reply.square,
                    run.from,
                    outflanks(run, self.me),
                    them
                )
            }
            [_, _] => text!(
                "{them} must play {}, and both open {}.",
                any_of(self.played.replies()),
                target(targets),
                them
            ),
            [_, _, _] | [_, _, _, _] => text!(
                "{them} must play {}, and each opens {}.",
                any_of(self.played.replies()),
                target(targets),
                them
            ),
            all => text!("Each of {} {} moves opens {}.", them.own(), all.len(), target(targets)),
        }
    }

    pub(super) fn poisoned_disc(&self, point: &PoisonedDisc) -> Vec<Text> {
        let Teller { it, them, .. } = self;
        match point {
            PoisonedDisc::Fatal { concession, others } => {
                let reply = concession.reply.square;
                let won = concession.run.from;
                let poison = some_of(concession.poisoned() & self.played.changed(), "disc");
                let rest = match others.len() {
                    0 => text!("{} no other move.", them.does("have")),
                    1 => text!("{} only other move, {others}, is no safer.", them.own(), others),
                    more => {
                        text!("None of {} {more} other moves is safe either.", them.own(), more)
                    }
                };
                sentences![
                    text!(
                        "{it} lays a poisoned disc: {} {reply} must flip {poison}, which opens {}.",
                        them.own(),
                        prize(won),
                        it,
                        reply,
                        poison
                    ),
                    rest
                ]
            }
            PoisonedDisc::Spoils { reply, discs } => sentences![text!(
                "{it} poisons what was {} best move, {reply}: it would now have to flip {} as well.",
                them.own(),
                some_of(*discs, "more disc"),
                it,
                reply
            )],
            PoisonedDisc::Backfires { disc, run, is_only_run } => {
                let when = if self.reply == Some(run.from) { "" } else { " later" };
                let gain = if *is_only_run {
                    text!("{them} could not play {}{when}", run.from, them, when)
                } else {
                    text!(
                        "{} {} would not{when} take {} along {}",
                        them.own(),
                        run.from,
                        counted(run.discs.len(), "disc"),
                        line_name(run.ray()),
                        when
                    )
                };
                sentences![
                    text!("{it} has to flip a poisoned disc: {disc}.", it, disc),
                    text!("Without that flip, {gain}.", gain)
                ]
            }
            PoisonedDisc::Swallowed(gift) => sentences![
                text!(
                    "{it} has to flip a poisoned disc: {}, beside the corner {}.",
                    gift.run.discs[0],
                    gift.run.from,
                    it
                ),
                self.corner_falls(gift)
            ],
        }
    }
}
