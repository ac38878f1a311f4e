//! The ideas about each side's choice of moves, in words.

use super::{
    phrase::{all_of, any_of, counted, prize, target},
    teller::{Party, Teller, line_name, outflanks, sentences, some_of},
};
use crate::{
    board::{Played, Square, Squares},
    ideas::{
        Concession, Control, ForcedPass, Mobility, NoSafeMove, PoisonedDisc, QuietMove, Room,
        Tempo, WaitingMove, Wall, WipeOut,
    },
};

impl Teller {
    pub(super) fn no_safe_move(&self, point: &NoSafeMove) -> Vec<String> {
        let Teller { it, them, played, .. } = self;
        match point {
            NoSafeMove::Leaves { lost, concessions } => {
                let (spoilt, gone) =
                    (*lost & played.replies(), *lost - played.replies() - played.square);
                let how = match (spoilt.is_empty(), gone.is_empty()) {
                    (true, true) => "it takes the last one's square".into(),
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
            1 => format!("with only one {}, {choices}", self.choice),
            2..=4 => format!("with only {} to choose from", all_of(*choices)),
            many => format!("with only {}", counted(many, self.choice)),
        };
        sentences![format!("{it} gains a tempo: {opens}, and now {them} must move, {left}.")]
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
                "Three turns on, {} {} to {} {}; {} it is {} to {}.",
                me.does("have"),
                counted(here.own, "safe move"),
                them.own(),
                here.theirs,
                self.otherwise(),
                there.own,
                there.theirs
            )
        };
        match point {
            Mobility::Ahead(rooms) => {
                sentences![format!("{it} wins the fight for mobility."), balance(rooms)]
            }
            Mobility::Behind(rooms) => {
                sentences![
                    format!("{it} loses the fight for mobility{}.", self.greed()),
                    balance(rooms)
                ]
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
                    (Some(reply), Some(finish)) => format!(
                        "After {reply}, {} {}, and every reply opens a corner.",
                        me.does("play"),
                        self.finishing_move(*finish)
                    ),
                    _ => format!("Then {them} must open a corner."),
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
                    "{it} sets up a wipe-out: it leaves {them} only {}, and none saves a disc.",
                    counted(played.replies().len(), "reply")
                ),
                format!("Against the toughest defence, {last} flips all that is left.")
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
                sentences![format!(
                    "{it} loses control: it gives {them} a choice of {}.",
                    some_of(*replies, "move")
                )]
            }
        }
    }
}

/// "a safe move, b8", "3 safe moves: b8, c7 and e8"
fn safe_moves(safe: Squares) -> String {
    match safe.len() {
        1 => format!("one safe move, {safe}"),
        count @ 2..=4 => format!("{} safe moves, {}", super::phrase::number(count), all_of(safe)),
        many => format!("{many} safe moves"),
    }
}

fn new_moves(opened: Squares) -> String {
    match opened.len() {
        ..=4 => format!("new moves at {}", all_of(opened)),
        many => format!("{many} new moves"),
    }
}
