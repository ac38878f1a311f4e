//! What each kind of finding claims, worked out again on the array board.

use crate::{
    board::{Game, Played, Ray, Run, Side, Square, Squares, testing::Naive},
    coach::Finding,
    ideas::*,
};

/// The matches below have no arm for the rest, so a new kind has to be checked, and to come up.
pub const KINDS: usize = 80;

/// The boards round the move in which an idea was seen, and the play from that move on.
struct Scene {
    me: Side,
    them: Side,
    square: Square,
    before: Naive,
    after: Naive,
    /// Each move with its player and the board before it.
    turns: Vec<(Side, Square, Naive)>,
    end: Naive,
}

impl Scene {
    fn of(finding: &Finding) -> Scene {
        let (me, square) = (finding.seen_in.side(), finding.seen_in.square);
        let before = Naive::of(finding.seen_in.before);
        let (turns, end) = turns_of(&finding.line);
        let turns = turns.into_iter().skip_while(|turn| turn.1 != square).collect();
        Scene { me, them: me.other(), square, before, after: before.play(me, square), turns, end }
    }

    fn flips(&self) -> Squares {
        self.before.flips(self.me, self.square)
    }

    fn replies(&self) -> Squares {
        self.after.moves(self.them)
    }

    /// The board on which a side plays a square in the line.
    fn board_for(&self, side: Side, square: Square) -> Option<Naive> {
        self.turns.iter().find(|turn| (turn.0, turn.1) == (side, square)).map(|turn| turn.2)
    }

    fn plays(&self, side: Side, square: Square) -> bool {
        self.board_for(side, square).is_some()
    }

    fn plays_run(&self, side: Side, run: &Run) -> bool {
        self.board_for(side, run.from).is_some_and(|board| traps(board, side, run))
    }

    fn players_in(&self, region: Squares) -> Vec<Side> {
        self.turns.iter().filter(|turn| region.contains(turn.1)).map(|turn| turn.0).collect()
    }

    fn is_region(&self, region: Squares) -> bool {
        region.first().is_some_and(|square| self.before.region(square) == region)
    }

    fn gives(&self, gift: &Gift) -> bool {
        let corner = gift.run.from;
        corner.is_corner()
            && match gift.fall {
                Fall::AtOnce => {
                    self.plays(self.them, corner) && traps(self.after, self.them, &gift.run)
                }
                Fall::AtLeisure => traps(self.after, self.them, &gift.run),
                Fall::Later => {
                    self.replies().contains(corner) && self.plays_run(self.them, &gift.run)
                }
                Fall::After(attack) => {
                    self.plays(self.them, attack) && self.plays_run(self.them, &gift.run)
                }
            }
    }

    fn all_concede(&self, concessions: &[Concession]) -> bool {
        let told: Squares = concessions.iter().map(|concession| concession.reply.square).collect();
        told == self.replies() && concessions.iter().all(|concession| self.concedes(concession))
    }

    fn concedes(&self, Concession { reply, run }: &Concession) -> bool {
        traps(self.after.play(self.them, reply.square), self.me, run)
    }

    fn threatens(&self, run: &Run, is_final: bool) -> bool {
        let still_wins = |reply| {
            let board = self.after.play(self.them, reply);
            let moves = board.moves(self.me);
            moves.is_empty() || moves.contains(run.from) || moves.meets(Squares::CORNERS)
        };
        traps(self.after, self.me, run) && (!is_final || self.replies().iter().all(still_wins))
    }

    fn closes(&self, Closing { ray, flipped, is_shut }: &Closing) -> bool {
        let along = self.after.flips(self.them, ray.from) & Squares::from_iter(ray.beyond());
        along.is_empty()
            && (*flipped - self.flips()).is_empty()
            && *is_shut != self.replies().contains(ray.from)
    }

    fn exposes(&self, side: Side, Exposure { flipped, run }: &Exposure) -> bool {
        (*flipped - self.flips()).is_empty()
            && run.squares().meets(*flipped)
            && self.plays_run(side, run)
    }

    /// The capture flips the X-square, and then the corner beside it falls.
    fn is_poisoned(&self, capture: Square, x_square: Square, edge: Ray) -> bool {
        let poisons = |board: Naive| {
            board.flips(self.them, capture).contains(x_square)
                && board.moves(self.me).contains(edge.end())
        };
        self.board_for(self.them, capture).is_some_and(poisons) && self.plays(self.me, edge.from)
    }

    fn has_five(&self, edge: Ray) -> bool {
        (2..=6)
            .filter_map(|step| edge.at(step))
            .all(|disc| self.after.discs(self.them).contains(disc))
    }

    fn are_new(&self, opened: Squares) -> bool {
        (opened - (self.replies() - self.before.moves(self.them))).is_empty()
    }

    fn gives_way(&self, side: Side, unsafe_move: Square, corner: Square) -> bool {
        self.board_for(side, unsafe_move).is_some_and(|board| board.safe_moves(side).is_empty())
            && self.plays(side.other(), corner)
    }

    fn has_room(&self, room: Room) -> bool {
        let count = |side| self.end.safe_moves(side).len();
        (count(self.me), count(self.them)) == (room.own, room.theirs)
    }
}

fn turns_of(line: &Game) -> (Vec<(Side, Square, Naive)>, Naive) {
    let mut board = Naive::of(line.start());
    let mut turns = Vec::new();
    for played in line.placed() {
        turns.push((played.side(), played.square, board));
        board = board.play(played.side(), played.square);
    }
    (turns, board)
}

fn traps(board: Naive, side: Side, run: &Run) -> bool {
    (run.trapped() - board.flips(side, run.from)).is_empty()
        && board.discs(side).contains(run.anchor)
}

pub fn holds(finding: &Finding) -> bool {
    let scene = Scene::of(finding);
    let Scene { me, them, square, before, after, end, .. } = scene;
    let (flips, replies) = (scene.flips(), scene.replies());
    match &finding.point {
        Point::OpenCorner(OpenCorner::Takes { run, stable }) => {
            let made_stable = (after.stable(me) - before.stable(me)).len();
            square.is_corner()
                && traps(before, me, run)
                && stable.is_none_or(|count| count == made_stable)
        }
        Point::OpenCorner(OpenCorner::Gives(gift)) => {
            scene.gives(gift) && !before.moves(them).contains(gift.run.from)
        }
        Point::OpenCorner(OpenCorner::Leaves(gift)) => {
            scene.gives(gift) && before.moves(them).contains(gift.run.from)
        }
        Point::XSquare(XSquare::Costs(gift)) => {
            scene.gives(gift) && gift.run.discs[0] == square && gift.run.is_diagonal()
        }
        Point::XSquare(XSquare::Safe { corner }) => {
            after.is_beside(*corner, me) && !replies.contains(*corner)
        }
        Point::CSquare(CSquare::Costs(gift)) => {
            scene.gives(gift) && gift.run.discs[0] == square && !gift.run.is_diagonal()
        }
        Point::CSquare(CSquare::Safe { edge }) => {
            edge.at(1) == Some(square) && !after.discs(them).meets(edge.squares())
        }
        Point::EdgeAttack(EdgeAttack::Threatens { run, is_final }) => {
            scene.threatens(run, *is_final) && !run.is_diagonal()
        }
        Point::EdgeAttack(EdgeAttack::Prepares { attack, run, parry }) => {
            parry.is_none_or(|parry| before.play(me, *attack).flips(them, parry).contains(*attack))
                && scene
                    .board_for(me, *attack)
                    .is_some_and(|board| traps(board.play(me, *attack), me, run))
                && scene.plays(me, run.from)
        }
        Point::Access(Access::Reaches(run)) => run.from == square && traps(before, me, run),
        Point::Access(Access::Threatens { run, is_final }) => scene.threatens(run, *is_final),
        Point::Access(Access::Gains { run, prize }) => {
            !before.moves(me).contains(run.from)
                && scene.plays_run(me, run)
                && prize.is_none_or(|prize| scene.plays(me, prize))
        }
        Point::Access(Access::Denies { square, anchors, .. }) => {
            before.moves(them).contains(*square)
                && !replies.contains(*square)
                && (*anchors - flips).is_empty()
        }
        Point::Access(Access::Gives { run, .. }) => {
            scene.are_new(run.from.into()) && scene.plays_run(them, run)
        }
        Point::Access(Access::Spoils { disc, target }) => {
            flips.contains(*disc)
                && before.is_beside(*target, them)
                && !after.moves(me).contains(*target)
        }
        Point::CornerDefence(CornerDefence::Stops { threat, .. }) => {
            traps(before, them, threat) && !replies.contains(threat.from)
        }
        Point::CornerDefence(CornerDefence::Blunts { threat, answer, .. }) => {
            before.moves(them).contains(*threat)
                && answer.is_none_or(|answer| scene.plays(me, answer))
        }
        Point::CornerDefence(CornerDefence::Parried { threat, reply, .. }) => {
            traps(after, me, threat)
                && scene.plays(them, *reply)
                && !end.moves(me).contains(threat.from)
        }
        Point::CornerDefence(CornerDefence::Ignored { threat, corner }) => {
            before.moves(them).contains(*threat)
                && scene.plays(them, *threat)
                && scene.plays(them, *corner)
        }
        Point::NoSafeMove(NoSafeMove::Leaves { lost, concessions }) => {
            scene.all_concede(concessions)
                && !lost.is_empty()
                && (*lost - before.moves(them)).is_empty()
        }
        Point::NoSafeMove(NoSafeMove::Escapes { safe, are_new }) => {
            safe.iter().any(|reply| scene.plays(them, reply)) && scene.are_new(*safe) == *are_new
        }
        Point::WaitingMove(WaitingMove::Waits(concessions)) => scene.all_concede(concessions),
        Point::WaitingMove(WaitingMove::Releases(safe)) => {
            safe.iter().any(|reply| scene.plays(them, reply))
        }
        Point::PoisonedDisc(PoisonedDisc::Fatal { concession, others }) => {
            let reply = concession.reply.square;
            scene.concedes(concession)
                && after.flips(them, reply).meets(flips | square)
                && *others == replies - reply
        }
        Point::PoisonedDisc(PoisonedDisc::Backfires { disc, run, .. }) => {
            flips.contains(*disc) && run.discs.contains(disc) && scene.plays_run(them, run)
        }
        Point::PoisonedDisc(PoisonedDisc::Spoils { reply, discs }) => {
            (*discs - after.flips(them, *reply)).is_empty()
        }
        Point::PoisonedDisc(PoisonedDisc::Swallowed(gift)) => {
            scene.gives(gift) && flips.contains(gift.run.discs[0])
        }
        Point::Wedge(Wedge::Driven { between, corner }) => {
            let is_tight = between.len() == 2 && (*between - after.discs(them)).is_empty();
            is_tight
                && corner.is_none_or(|corner| after.moves(me).contains(corner))
                && replies.iter().all(|reply| !after.flips(them, reply).contains(square))
        }
        Point::Wedge(Wedge::Gap { gap, corner, .. }) => {
            scene.plays(them, *gap)
                && end.discs(them).contains(*gap)
                && corner.is_none_or(|corner| scene.plays(them, corner))
        }
        Point::UnbalancedEdge(UnbalancedEdge::Attacked { edge, wedge }) => {
            scene.has_five(*edge)
                && scene.plays(them, edge.from)
                && scene.plays(me, *wedge)
                && scene.plays(me, edge.end())
        }
        Point::UnbalancedEdge(UnbalancedEdge::Broken { edge }) => {
            scene.has_five(*edge) && after.moves(me).contains(edge.end())
        }
        Point::StonerTrap(StonerTrap::Set { edge, attack, capture }) => {
            !replies.contains(edge.from)
                && scene.plays(me, *attack)
                && scene.is_poisoned(*capture, square, *edge)
        }
        Point::StonerTrap(StonerTrap::Sprung { edge, x_square, capture }) => {
            scene.is_poisoned(*capture, *x_square, *edge)
        }
        Point::Sacrifice(Sacrifice { corner, gain }) => {
            let is_gained = match gain {
                Gain::Corner { corner, wedge } => {
                    [Some(*corner), *wedge].into_iter().flatten().all(|at| scene.plays(me, at))
                }
                Gain::Tempo(last) => {
                    scene.players_in(before.region(*corner)).last() == Some(&me)
                        && scene.plays(me, *last)
                }
                Gain::Edge(edge) => (end.discs(me) & edge.squares()).len() >= 4,
            };
            scene.are_new((*corner).into()) && scene.plays(them, *corner) && is_gained
        }
        Point::DiagonalControl(DiagonalControl::Takes(closing)) => {
            scene.closes(closing) && closing.ray.is_diagonal()
        }
        Point::DiagonalControl(DiagonalControl::Cuts(run)) => {
            scene.threatens(run, true) && flips.contains(run.anchor)
        }
        Point::DiagonalControl(DiagonalControl::Exposes(exposure))
        | Point::LineControl(LineControl::Exposes(exposure)) => scene.exposes(them, exposure),
        Point::LineControl(LineControl::Takes(closing)) => {
            scene.closes(closing) && !closing.ray.is_diagonal()
        }
        Point::DiagonalControl(DiagonalControl::Prepares { disc, next }) => {
            let closes = |board: Naive| {
                let corner = next.adjacent_corner().unwrap();
                !board.play(me, *next).flips(them, corner).contains(*next)
            };
            flips.contains(*disc) && scene.board_for(me, *next).is_some_and(closes)
        }
        Point::LineControl(LineControl::Prepares(exposure)) => scene.exposes(me, exposure),
        Point::FlipOrder(FlipOrder::TooEarly { in_time, run, kept }) => {
            run.from == square && traps(Naive::of(in_time.before), me, run) && !flips.meets(*kept)
        }
        Point::FlipOrder(FlipOrder::TooLate { run, kept }) => {
            let later = scene.board_for(me, run.from);
            traps(before, me, run)
                && later.is_some_and(|board| !board.flips(me, run.from).meets(*kept))
        }
        Point::FlipOrder(FlipOrder::Transposed { filled, lost }) => {
            *filled == scene.turns.iter().map(|turn| turn.1).collect()
                && (*lost - end.discs(them)).is_empty()
        }
        Point::FlipOrder(FlipOrder::Cuts { disc, run, .. }) => {
            traps(before, me, run) && flips.contains(*disc) && !traps(after, me, run)
        }
        Point::QuietMove(QuietMove::Quiet { opened, choices }) => {
            !flips.meets(after.frontier(me)) && scene.are_new(*opened) && choices[0] < choices[1]
        }
        Point::QuietMove(QuietMove::Quietens { reply, spared }) => {
            scene.plays(them, *reply) && !after.flips(them, *reply).meets(*spared)
        }
        Point::QuietMove(QuietMove::Loud { exposed, opened }) => {
            *exposed == flips & after.frontier(me) && scene.are_new(*opened)
        }
        Point::Tempo(Tempo::Given { reply, captured }) => {
            scene.are_new((*reply).into())
                && scene.plays(them, *reply)
                && (*captured - after.flips(them, *reply)).is_empty()
        }
        Point::Wall(Wall::Breaks { through, opened }) => {
            (*through - (flips & before.frontier(them))).is_empty() && scene.are_new(*opened)
        }
        Point::Wall(Wall::Builds { wall, opened }) => {
            (*wall - after.frontier(me)).is_empty() && scene.are_new(*opened)
        }
        Point::Mobility(Mobility::Ahead([here, there])) => {
            scene.has_room(*here) && here.own >= there.own && here.theirs <= there.theirs
        }
        Point::Mobility(Mobility::Behind([here, there])) => {
            scene.has_room(*here) && here.own <= there.own && here.theirs >= there.theirs
        }
        Point::Mobility(Mobility::Cramps { discs, lost }) => {
            (*discs - flips).is_empty()
                && (*lost - before.safe_moves(me)).is_empty()
                && !end.moves(me).meets(*lost)
        }
        Point::Mobility(Mobility::Squeezes { safe, finish, prize, .. }) => {
            let leaves_none = |finish: Played| {
                let board = scene.board_for(me, finish.square);
                board.is_some_and(|board| board.play(me, finish.square).safe_moves(them).is_empty())
            };
            finish.is_none_or(leaves_none)
                && *safe == after.safe_moves(them)
                && scene.plays(me, *prize)
        }
        Point::Mobility(Mobility::Leaves { closed, left }) => {
            *left == replies && *closed == before.moves(them) - replies
        }
        Point::Mobility(Mobility::Frees { opened, left }) => {
            scene.are_new(*opened) && (*left - replies).is_empty()
        }
        Point::Tempo(Tempo::Gained { choices, opened }) => {
            *choices - before.moves(them) == Squares::from_iter(*opened)
                && (after.safe_moves(them) - *choices).is_empty()
        }
        Point::Tempo(Tempo::Outlasts { unsafe_move, corner }) => {
            scene.gives_way(them, *unsafe_move, *corner)
        }
        Point::Tempo(Tempo::RunsOut { unsafe_move, corner }) => {
            scene.gives_way(me, *unsafe_move, *corner)
        }
        Point::Parity(point) => parity_holds(&scene, point),
        Point::Reserve(Reserve::Spent { region, .. }) => {
            scene.is_region(*region) && !before.moves(them).meets(*region)
        }
        Point::Reserve(Reserve::Urgent(urgent)) => {
            (before.moves(me) & before.moves(them)).contains(*urgent) && scene.plays(them, *urgent)
        }
        Point::Swindle(Swindle { region, first, second, share }) => {
            let is_shut_out = |board: Naive| !board.play(me, *first).moves(them).contains(*second);
            let taken = scene.players_in(*region).into_iter().filter(|&side| side == me).count();
            scene.is_region(*region)
                && scene.board_for(me, *first).is_some_and(is_shut_out)
                && (taken == *share || !finding.is_proved)
        }
        Point::StableDiscs(StableDiscs::Secures(discs)) => {
            (*discs - (after.stable(me) - before.stable(me))).is_empty()
        }
        Point::StableDiscs(StableDiscs::WinsEdge { edge, own, otherwise, .. }) => {
            (end.discs(me) & edge.squares()).len() == *own && own > otherwise
        }
        Point::StableDiscs(StableDiscs::LosesEdge { edge, own, otherwise, .. }) => {
            (end.discs(me) & edge.squares()).len() == *own && own < otherwise
        }
        Point::ForcedPass(ForcedPass::AtOnce { lost, anchors, .. }) => {
            replies.is_empty()
                && *lost == before.moves(them) - square
                && (*anchors - flips).is_empty()
        }
        Point::ForcedPass(ForcedPass::Soon { replies: told, next }) => {
            *told == replies && scene.plays(me, *next)
        }
        Point::ForcedPass(ForcedPass::Later { side, next, moves }) => {
            let made = scene.turns.iter().filter(|turn| turn.0 != *side).count();
            let board = scene.board_for(side.other(), *next);
            board.is_some_and(|board| board.moves(*side).is_empty())
                && made == moves[0]
                && made > moves[1]
        }
        Point::ForcedPass(ForcedPass::Avoided(told)) | Point::Control(Control::Loses(told)) => {
            *told == replies && !replies.is_empty()
        }
        Point::WipeOut(WipeOut::With(last)) => scene.plays(me, *last) && end.discs(them).is_empty(),
        Point::WipeOut(WipeOut::Survivors(left)) => *left == after.discs(them),
        Point::Control(Control::Keeps(reply)) => {
            replies == Squares::from_iter(*reply)
                && scene.turns.iter().all(|turn| turn.0 == me || turn.2.moves(them).len() == 1)
        }
    }
}

fn parity_holds(scene: &Scene, point: &Parity) -> bool {
    let (me, them) = (scene.me, scene.them);
    let (region, size_is_odd, ends) = match *point {
        Parity::Turned { last } => {
            return scene.turns.last().is_some_and(|turn| (turn.0, turn.1) == (me, last));
        }
        Parity::Odd { region } => (region, true, [me, me]),
        Parity::Waits { region } => (region, false, [them, me]),
        Parity::Even { region } => (region, false, [me, them]),
        Parity::Cedes { region } => (region, true, [them, them]),
        Parity::WrongSquare { region, theirs, .. } => {
            if theirs != region.filter(|square| scene.plays(them, square)) {
                return false;
            }
            (region, region.len() % 2 == 1, [me, them])
        }
    };
    let players = scene.players_in(region);
    scene.is_region(region)
        && (players.len(), region.len() % 2 == 1) == (region.len(), size_is_odd)
        && [players[0], players[players.len() - 1]] == ends
}
