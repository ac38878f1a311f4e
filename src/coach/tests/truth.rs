//! What each kind of finding claims, worked out again on the array board.

use super::scene::{Scene, traps};
use crate::{
    board::{Played, Squares, testing::Naive},
    coach::Finding,
    ideas::*,
};

/// The matches below have no arm for the rest, so a new kind has to be checked, and to come up.
pub const KINDS: usize = 82;

pub fn holds(finding: &Finding) -> bool {
    let scene = Scene::of(finding);
    let Scene { me, them, square, before, after, end, .. } = scene;
    let flips = scene.flips();
    let replies = scene.replies();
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
        Point::FlipOrder(FlipOrder::Transposed { disc, affected, .. }) => {
            let side = affected.side();
            let at = affected.square;
            let changed = Naive::of(affected.before.with_flipped((*disc).into()));
            scene
                .board_for(side, at)
                .is_some_and(|board| board.flips(side, at) != changed.flips(side, at))
        }
        Point::FlipOrder(FlipOrder::Swept { filled, run }) => {
            *filled == scene.turns.iter().map(|turn| turn.1).collect() && scene.plays_run(them, run)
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
            let leaves_no_defence = |finish: Played| {
                let board = scene.board_for(me, finish.square);
                let after = board.unwrap().play(me, finish.square);
                let opens = |reply| after.play(them, reply).moves(me);
                after
                    .moves(them)
                    .iter()
                    .map(opens)
                    .all(|moves| moves.is_empty() || moves.meets(Squares::CORNERS))
            };
            finish.is_none_or(leaves_no_defence)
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
        Point::Reserve(Reserve::CouldWait { urgent, extra }) => {
            let is_spoilt = match *extra {
                Some(extra) => extra == end.flips(me, *urgent) - before.flips(me, *urgent),
                None => scene.plays(them, *urgent),
            };
            is_spoilt && !before.moves(them).contains(square)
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
    let me = scene.me;
    let them = scene.them;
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
