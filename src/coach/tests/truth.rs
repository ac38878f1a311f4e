//! Whether a claim is true, on the array board, which shares no code with the coach.

use crate::{
    board::{Game, Move, Ray, Side, Square, Squares, testing::*},
    ideas::{Claim, Fact},
    solver::Goal,
};

/// Up to this many empties, minimax with no pruning is quick enough.
pub const NAIVE_EMPTIES: usize = 7;

/// Each board of a line with its side to move. It panics unless the line is legal.
pub fn replay(line: &Game) -> Vec<(Naive, Side)> {
    let mut boards = vec![(Naive::of(line.start()), line.start().to_move())];
    for &played in line.moves() {
        let (board, side) = boards[boards.len() - 1];
        let after = match played {
            Move::Place(square) => {
                assert!(board.moves(side).contains(square), "{line:?}");
                board.play(side, square)
            }
            Move::Pass => {
                assert!(board.moves(side).is_empty(), "{line:?}");
                board
            }
        };
        boards.push((after, side.other()));
    }
    boards
}

fn empty(board: Naive) -> Squares {
    Squares::ALL - board.discs(Side::Black) - board.discs(Side::White)
}

fn within(some: Squares, all: Squares) -> bool {
    !some.is_empty() && (some - all).is_empty()
}

fn touches(one: Square, other: Square) -> bool {
    one != other && one.row().abs_diff(other.row()) < 2 && one.column().abs_diff(other.column()) < 2
}

fn is_beside_a_corner(board: Naive, square: Square) -> bool {
    (Squares::CORNERS & empty(board)).iter().any(|corner| touches(corner, square))
}

fn is_a_wall(board: Naive, side: Side, discs: Squares) -> bool {
    let named = discs.by_name();
    let is_straight = named.iter().all(|disc| disc.row() == named[0].row())
        || named.iter().all(|disc| disc.column() == named[0].column());
    let is_unbroken = named.windows(2).all(|two| touches(two[0], two[1]));
    named.len() >= 3 && is_straight && is_unbroken && within(discs, board.frontier(side))
}

/// Whether `player` meets a goal of taking or wiping out, whatever the other side does.
fn forces(board: Naive, to_move: Side, player: Side, goal: Goal) -> bool {
    let moves = board.moves(to_move);
    let left = goal.moves_left().unwrap();
    if moves.is_empty() {
        return !board.moves(to_move.other()).is_empty()
            && forces(board, to_move.other(), player, goal);
    }
    let goes_on = |square, goal| forces(board.play(to_move, square), to_move.other(), player, goal);
    if to_move != player {
        return moves.iter().all(|square| goes_on(square, goal));
    }
    let meets_it = |square| match goal {
        Goal::Wipeout(_) => board.play(player, square).discs(player.other()).is_empty(),
        _ => goal.targets().contains(square),
    };
    moves.iter().any(meets_it)
        || left > 1 && moves.iter().any(|at| goes_on(at, goal.within(left - 1)))
}

pub fn holds(claim: &Claim) -> bool {
    let boards = replay(&claim.line);
    if !claim.fact.is_about_a_move() {
        return of_a_position(claim, &boards);
    }
    let Some(Move::Place(square)) = claim.line.moves().last() else { return false };
    of_a_move(claim.fact, boards[boards.len() - 2], *square)
}

fn of_a_move(fact: Fact, (before, me): (Naive, Side), square: Square) -> bool {
    let (them, after, flips) = (me.other(), before.play(me, square), before.flips(me, square));
    let opened = after.moves(them) - before.moves(them);
    match fact {
        Fact::Plays => true,
        Fact::Flips(discs) => within(discs, flips),
        Fact::FlipsOnly(discs) => discs == flips,
        Fact::IsQuiet(discs) => discs == flips && !flips.meets(after.frontier(me)),
        Fact::Exposes(discs) => !discs.is_empty() && discs == flips & after.frontier(me),
        Fact::BreaksWall(wall) => is_a_wall(before, them, wall) && flips.meets(wall),
        Fact::BuildsWall(wall) => is_a_wall(after, me, wall) && (flips | square).meets(wall),
        Fact::Opens(squares) | Fact::OpensOnly(squares) => squares == opened,
        Fact::OpensSafe(squares) => squares == after.safe_moves(them) - before.safe_moves(them),
        Fact::OpensOnlyRisky(squares) => {
            squares == opened && opened.iter().all(|at| is_beside_a_corner(after, at))
        }
        Fact::Beside(corner) => {
            corner.is_corner() && touches(corner, square) && empty(after).contains(corner)
        }
        Fact::Threatens(ray) => after.flips(me, ray.from).contains(ray.at(1).unwrap()),
        Fact::Captures(edge) => edge.is_edge() && (flips & edge.squares()).len() > 1,
        Fact::Wedges(jaws) => {
            let is_a_jaw = |jaw| touches(jaw, square) && Ray::towards(square, jaw).is_edge();
            jaws.len() == 2 && within(jaws, after.discs(them)) && jaws.iter().all(is_a_jaw)
        }
        Fact::Secures(discs) => within(discs, after.stable(me) - before.stable(me)),
        Fact::Clears(ray) => {
            before.discs(them).meets(ray.squares()) && !after.discs(them).meets(ray.squares())
        }
        Fact::Starts(region) => region == before.region(square),
        Fact::Spends(kept) => kept.contains(square) && !kept.meets(before.moves(them)),
        Fact::AttacksUnbalanced(edge) => {
            let five = Squares::from_iter((2..=6).filter_map(|step| edge.at(step)));
            let is_near = touches(square, edge.from) || opened.contains(edge.from);
            is_near
                && within(five, after.discs(them))
                && within(edge.squares() - five, empty(after))
        }
        Fact::WouldRatherPass => {
            empty(before).len() > NAIVE_EMPTIES || -before.score(them) > before.score(me)
        }
        Fact::WipesOut => after.discs(them).is_empty(),
        Fact::IsSafe => before.safe_moves(me).contains(square),
        _ => false,
    }
}

fn of_a_position(claim: &Claim, boards: &[(Naive, Side)]) -> bool {
    let (board, to_move) = boards[boards.len() - 1];
    let turns = claim.line.moves().iter().zip(boards);
    let played_by = |side| {
        let own = turns.clone().filter(move |(_, board)| board.1 == side);
        Squares::from_iter(own.filter_map(|(played, _)| played.square()))
    };
    let is_over = Side::BOTH.iter().all(|&side| board.moves(side).is_empty());
    match claim.fact {
        Fact::Can(side, square) => board.moves(side).contains(square),
        Fact::CanQuietly(side, square) => {
            let flips = board.flips(side, square);
            !flips.is_empty() && !flips.meets(board.play(side, square).frontier(side))
        }
        Fact::Cannot(side, squares) => within(squares, empty(board) - board.moves(side)),
        Fact::StillCan(side, squares) => {
            within(squares, board.moves(side) & boards[0].0.moves(side))
        }
        Fact::BothCan(square) => Side::BOTH.iter().all(|&side| board.moves(side).contains(square)),
        Fact::WouldAlsoFlip(side, square, discs) => within(discs, board.flips(side, square)),
        Fact::WouldExpose(side, square, discs) => {
            within(discs, board.flips(side, square) & board.play(side, square).frontier(side))
        }
        Fact::WouldSpare(side, square, discs) => {
            board.moves(side).contains(square) && !discs.meets(board.flips(side, square))
        }
        Fact::WouldOpen(side, square, moves) => {
            let opened = board.play(side, square).moves(side.other()) - board.moves(side.other());
            board.moves(side).contains(square) && (opened == moves || within(moves, opened))
        }
        Fact::WouldFlipAlong(side, ray, count) => {
            let flips = board.flips(side, ray.from);
            !flips.is_empty() && (flips & ray.squares()).len() == count
        }
        Fact::Has(side, moves) => moves == board.moves(side),
        Fact::HasSafe(side, moves) => moves == board.safe_moves(side),
        Fact::HasCentre(side, discs) => {
            let is_central =
                |disc: Square| [disc.row(), disc.column()].iter().all(|at| (2..6).contains(at));
            discs == (board.discs(side) - board.frontier(side)).filter(is_central)
        }
        Fact::Concedes { side, moves, targets } => {
            let gives = |at| {
                forces(board.play(side, at), side.other(), side.other(), Goal::taking(targets, 1))
            };
            !moves.is_empty() && moves == board.moves(side) && moves.iter().all(gives)
        }
        Fact::ToMoveAgain(edge) => (board.safe_moves(to_move) & edge.squares())
            .iter()
            .all(|at| is_beside_a_corner(board, at)),
        Fact::NoWedge(edge) => {
            let corners = Squares::from(edge.from) | edge.end();
            !empty(board).contains(edge.at(1).unwrap()) && !board.moves(to_move).meets(corners)
        }
        Fact::Forces(side, goal) => side != to_move && forces(board, to_move, side, goal),
        Fact::Gets(side, squares) => within(squares, played_by(side)),
        Fact::GetsLast(side, region, last) => {
            let is_filled = !empty(board).meets(region) && boards[0].0.region(last) == region;
            let is_last =
                claim.line.squares().filter(|&at| region.contains(at)).last() == Some(last);
            is_filled && is_last && played_by(side).contains(last)
        }
        Fact::Passes(side) => claim.line.moves().last() == Some(&Move::Pass) && side != to_move,
        Fact::Keeps(side, edge, count) => {
            is_over && (board.discs(side) & edge.squares()).len() == count
        }
        Fact::GoesOn => is_over,
        Fact::Named(_) => true,
        _ => false,
    }
}
