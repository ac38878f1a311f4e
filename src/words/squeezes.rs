//! The ideas about moves that a side would rather not make, in words.

use super::{
    mobility::safe_moves,
    phrase::{any_of, counted, prize, target},
    teller::{Teller, line_name, outflanks, sentences, some_of},
};
use crate::{
    board::Squares,
    ideas::{Concession, NoSafeMove, PoisonedDisc, WaitingMove},
};

impl Teller {
    pub(super) fn no_safe_move(&self, point: &NoSafeMove) -> Vec<String> {
        let Teller { it, them, played, .. } = self;
        match point {
            NoSafeMove::Leaves { lost, concessions } => {
                let (spoilt, gone) =
                    (*lost & played.replies(), *lost - played.replies() - played.square);
                let how = match (spoilt.is_empty(), gone.is_empty()) {
                    (true, true) => format!("{} was the last one", played.square),
                    (true, false) => format!("it takes away {}", some_of(gone, "move")),
                    (false, true) => format!("it makes {} unsafe", some_of(spoilt, "move")),
                    (false, false) => format!(
                        "it takes away {} and makes {} unsafe",
                        some_of(gone, "move"),
                        some_of(spoilt, "move")
                    ),
                };
                sentences![
                    format!("{it} leaves {them} no safe move: {how}."),
                    self.must_concede(concessions)
                ]
            }
            NoSafeMove::Escapes { safe, are_new: true } => self.releases(*safe),
            NoSafeMove::Escapes { safe, are_new: false } => sentences![
                format!(
                    "{it} leaves {them} a safe move: {} had to be taken away.",
                    some_of(*safe, "move")
                ),
                self.escapes_with()
            ],
        }
    }

    pub(super) fn waiting_move(&self, point: &WaitingMove) -> Vec<String> {
        let Teller { it, them, .. } = self;
        match point {
            WaitingMove::Waits(concessions) => sentences![
                format!("{it} is a waiting move: {them} had no safe move, and it gives none."),
                self.must_concede(concessions)
            ],
            WaitingMove::Releases(safe) => sentences![
                format!(
                    "{it} is no waiting move: {them} had no safe move, and now {} {}.",
                    them.verb("have"),
                    some_of(*safe, "move")
                ),
                self.escapes_with()
            ],
        }
    }

    fn releases(&self, safe: Squares) -> Vec<String> {
        sentences![
            format!("{} gives {} {}.", self.it, self.them, safe_moves(safe)),
            self.escapes_with()
        ]
    }

    fn escapes_with(&self) -> String {
        if let Some(corner) = self.reply.filter(|reply| reply.is_corner()) {
            return format!("{} the corner {corner}.", self.them.does("take"));
        }
        let reply = self
            .reply
            .map_or("passes".into(), |reply| format!("{} {reply}", self.them.verb("play")));
        format!("{} {reply}, which gives nothing away.", self.them)
    }

    fn must_concede(&self, concessions: &[Concession]) -> String {
        let them = self.them;
        let targets: Squares = concessions.iter().map(|concession| concession.run.from).collect();
        match concessions {
            [Concession { reply, run }] => {
                format!(
                    "{them} must play {}, and then {} {}.",
                    reply.square,
                    run.from,
                    outflanks(run, self.me)
                )
            }
            [_, _] => format!(
                "{them} must play {}, and both open {}.",
                any_of(self.played.replies()),
                target(targets)
            ),
            [_, _, _] | [_, _, _, _] => format!(
                "{them} must play {}, and each opens {}.",
                any_of(self.played.replies()),
                target(targets)
            ),
            all => format!("Each of {} {} moves opens {}.", them.own(), all.len(), target(targets)),
        }
    }

    pub(super) fn poisoned_disc(&self, point: &PoisonedDisc) -> Vec<String> {
        let Teller { it, them, .. } = self;
        match point {
            PoisonedDisc::Fatal { concession, others } => {
                let (reply, won) = (concession.reply.square, concession.run.from);
                let poison = some_of(concession.poisoned() & self.played.changed(), "disc");
                let rest = match others.len() {
                    0 => format!("{} no other move.", them.does("have")),
                    1 => format!("{} only other move, {others}, is no safer.", them.own()),
                    more => format!("None of {} {more} other moves is safe either.", them.own()),
                };
                sentences![
                    format!(
                        "{it} lays a poisoned disc: {} {reply} must flip {poison}, which opens {}.",
                        them.own(),
                        prize(won)
                    ),
                    rest
                ]
            }
            PoisonedDisc::Spoils { reply, discs } => sentences![format!(
                "{it} poisons {} best move, {reply}: it would now have to flip {} as well.",
                them.own(),
                some_of(*discs, "more disc")
            )],
            PoisonedDisc::Backfires { disc, run, is_only_run } => {
                let when = if self.reply == Some(run.from) { "" } else { " later" };
                let gain = match is_only_run {
                    true => format!("{them} could not play {}{when}", run.from),
                    false => format!(
                        "{} {} would not{when} take {} along {}",
                        them.own(),
                        run.from,
                        counted(run.discs.len(), "disc"),
                        line_name(run.ray())
                    ),
                };
                sentences![
                    format!("{it} has to flip a poisoned disc: {disc}."),
                    format!("Without that flip, {gain}.")
                ]
            }
            PoisonedDisc::Swallowed(gift) => sentences![
                format!(
                    "{it} has to flip a poisoned disc: {}, beside the corner {}.",
                    gift.run.discs[0], gift.run.from
                ),
                self.corner_falls(gift)
            ],
        }
    }
}
