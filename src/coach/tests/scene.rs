//! A finding's move and line on the array board.

use crate::{
    board::{Game, Ray, Run, Side, Square, Squares, testing::Naive},
    coach::Finding,
    ideas::*,
};

/// The boards round the move in which an idea was seen, and the play from that move on.
pub struct Scene {
    pub me: Side,
    pub them: Side,
    pub square: Square,
    pub before: Naive,
    pub after: Naive,
    /// Each move with its player and the board before it.
    pub turns: Vec<(Side, Square, Naive)>,
    pub end: Naive,
}

impl Scene {
    pub fn of(finding: &Finding) -> Scene {
        let me = finding.seen_in.side();
        let square = finding.seen_in.square;
        let before = Naive::of(finding.seen_in.before);
        let (turns, end) = turns_of(&finding.line);
        let turns = turns.into_iter().skip_while(|turn| turn.1 != square).collect();
        Scene { me, them: me.other(), square, before, after: before.play(me, square), turns, end }
    }

    pub fn flips(&self) -> Squares {
        self.before.flips(self.me, self.square)
    }

    pub fn replies(&self) -> Squares {
        self.after.moves(self.them)
    }

    /// The board on which a side plays a square in the line.
    pub fn board_for(&self, side: Side, square: Square) -> Option<Naive> {
        self.turns.iter().find(|turn| (turn.0, turn.1) == (side, square)).map(|turn| turn.2)
    }

    pub fn plays(&self, side: Side, square: Square) -> bool {
        self.board_for(side, square).is_some()
    }

    pub fn plays_run(&self, side: Side, run: &Run) -> bool {
        self.board_for(side, run.from).is_some_and(|board| traps(board, side, run))
    }

    pub fn players_in(&self, region: Squares) -> Vec<Side> {
        self.turns.iter().filter(|turn| region.contains(turn.1)).map(|turn| turn.0).collect()
    }

    pub fn is_region(&self, region: Squares) -> bool {
        region.first().is_some_and(|square| self.before.region(square) == region)
    }

    pub fn gives(&self, gift: &Gift) -> bool {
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

    pub fn all_concede(&self, concessions: &[Concession]) -> bool {
        let told: Squares = concessions.iter().map(|concession| concession.reply.square).collect();
        told == self.replies() && concessions.iter().all(|concession| self.concedes(concession))
    }

    pub fn concedes(&self, Concession { reply, run }: &Concession) -> bool {
        traps(self.after.play(self.them, reply.square), self.me, run)
    }

    pub fn threatens(&self, run: &Run, is_final: bool) -> bool {
        let still_wins = |reply| {
            let board = self.after.play(self.them, reply);
            let moves = board.moves(self.me);
            moves.is_empty() || moves.contains(run.from) || moves.meets(Squares::CORNERS)
        };
        traps(self.after, self.me, run) && (!is_final || self.replies().iter().all(still_wins))
    }

    pub fn closes(&self, Closing { ray, flipped, is_shut }: &Closing) -> bool {
        let later = self.board_for(self.them, ray.from).unwrap_or(self.after);
        let flips = self.after.flips(self.them, ray.from) | later.flips(self.them, ray.from);
        let along = flips & Squares::from_iter(ray.beyond());
        along.is_empty()
            && (*flipped - self.flips()).is_empty()
            && *is_shut != self.replies().contains(ray.from)
    }

    pub fn exposes(&self, side: Side, Exposure { flipped, run }: &Exposure) -> bool {
        (*flipped - self.flips()).is_empty()
            && run.squares().meets(*flipped)
            && self.plays_run(side, run)
    }

    /// The capture flips the X-square, and then the corner beside it falls.
    pub fn is_poisoned(&self, capture: Square, x_square: Square, edge: Ray) -> bool {
        let poisons = |board: Naive| {
            board.flips(self.them, capture).contains(x_square)
                && board.moves(self.me).contains(edge.end())
        };
        self.board_for(self.them, capture).is_some_and(poisons) && self.plays(self.me, edge.from)
    }

    pub fn has_five(&self, edge: Ray) -> bool {
        (2..=6)
            .filter_map(|step| edge.at(step))
            .all(|disc| self.after.discs(self.them).contains(disc))
    }

    pub fn are_new(&self, opened: Squares) -> bool {
        (opened - (self.replies() - self.before.moves(self.them))).is_empty()
    }

    pub fn gives_way(&self, side: Side, unsafe_move: Square, corner: Square) -> bool {
        self.board_for(side, unsafe_move).is_some_and(|board| board.safe_moves(side).is_empty())
            && self.plays(side.other(), corner)
    }

    pub fn has_room(&self, room: Room) -> bool {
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

pub fn traps(board: Naive, side: Side, run: &Run) -> bool {
    (run.trapped() - board.flips(side, run.from)).is_empty()
        && board.discs(side).contains(run.anchor)
}
