//! The rules and measures again, on a plain array and sharing no code, to test against.

use super::{Position, Side, Square, Squares};

const AXES: [(i32, i32); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

type Coordinates = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Naive([[Option<Side>; 8]; 8]);

fn cells() -> impl Iterator<Item = Coordinates> {
    (0..8).flat_map(|row| (0..8).map(move |column| (column, row)))
}

fn directions() -> impl Iterator<Item = Coordinates> {
    AXES.into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)])
}

fn on_board((x, y): Coordinates) -> bool {
    (0..8).contains(&x) && (0..8).contains(&y)
}

fn ray((x, y): Coordinates, (dx, dy): Coordinates) -> impl Iterator<Item = Coordinates> {
    (1..).map(move |n| (x + n * dx, y + n * dy)).take_while(|&cell| on_board(cell))
}

fn touching(cell: Coordinates) -> impl Iterator<Item = Coordinates> {
    directions().filter_map(move |direction| ray(cell, direction).next())
}

fn square((x, y): Coordinates) -> Square {
    Square::new(x as u8, y as u8).unwrap()
}

fn cell(square: Square) -> Coordinates {
    (square.column().into(), square.row().into())
}

fn set(keep: impl Fn(Coordinates) -> bool) -> Squares {
    cells().filter(|&cell| keep(cell)).map(square).collect()
}

impl Naive {
    pub fn of(position: Position) -> Naive {
        let mut board = [[None; 8]; 8];
        for (x, y) in cells() {
            board[y as usize][x as usize] = position.at(square((x, y)));
        }
        Naive(board)
    }

    fn at(&self, (x, y): Coordinates) -> Option<Side> {
        self.0[y as usize][x as usize]
    }

    pub fn flips(&self, side: Side, from: Square) -> Squares {
        let mut flips = Vec::new();
        for direction in directions().filter(|_| self.at(cell(from)).is_none()) {
            let line: Vec<Coordinates> = ray(cell(from), direction).collect();
            let run = line.iter().take_while(|&&at| self.at(at) == Some(side.other())).count();
            if line.get(run).is_some_and(|&at| self.at(at) == Some(side)) {
                flips.extend(&line[..run]);
            }
        }
        flips.into_iter().map(square).collect()
    }

    pub fn moves(&self, side: Side) -> Squares {
        set(|at| !self.flips(side, square(at)).is_empty())
    }

    pub fn play(mut self, side: Side, at: Square) -> Naive {
        for (x, y) in self.flips(side, at).iter().chain([at]).map(cell) {
            self.0[y as usize][x as usize] = Some(side);
        }
        self
    }

    pub fn safe_moves(&self, side: Side) -> Squares {
        let can_take = |board: &Naive, at| !board.flips(side.other(), square(at)).is_empty();
        self.moves(side).filter(|at| {
            let after = self.play(side, at);
            [(0, 0), (7, 0), (0, 7), (7, 7)]
                .into_iter()
                .all(|corner| !can_take(&after, corner) || can_take(self, corner))
        })
    }

    pub fn frontier(&self, side: Side) -> Squares {
        set(|at| self.at(at) == Some(side) && touching(at).any(|next| self.at(next).is_none()))
    }

    pub fn stable(&self, side: Side) -> Squares {
        let mut stable = Squares::NONE;
        for _ in 0..64 {
            let safe_on = |at: Coordinates, (dx, dy): Coordinates| {
                let ways = [(dx, dy), (-dx, -dy)];
                let full = ways.iter().flat_map(|&way| ray(at, way)).all(|c| self.at(c).is_some());
                full || ways.iter().any(|&way| {
                    ray(at, way).next().is_none_or(|next| stable.contains(square(next)))
                })
            };
            stable =
                set(|at| self.at(at) == Some(side) && AXES.iter().all(|&axis| safe_on(at, axis)));
        }
        stable
    }

    pub fn region(&self, from: Square) -> Squares {
        let mut found = vec![cell(from)];
        let mut next = 0;
        while let Some(&at) = found.get(next) {
            let new: Vec<Coordinates> =
                touching(at).filter(|c| self.at(*c).is_none() && !found.contains(c)).collect();
            found.extend(new);
            next += 1;
        }
        found.into_iter().map(square).collect()
    }

    /// The score with best play, by minimax with no pruning.
    pub fn score(&self, side: Side) -> i32 {
        let best = self.moves(side).iter().map(|at| -self.play(side, at).score(side.other())).max();
        best.unwrap_or_else(|| {
            if !self.moves(side.other()).is_empty() {
                return -self.score(side.other());
            }
            self.final_score(side)
        })
    }

    pub fn final_score(&self, side: Side) -> i32 {
        let count = |side| self.discs(side).len() as i32;
        match (count(side), count(side.other())) {
            (own, other) if own > other => 64 - 2 * other,
            (own, other) if own < other => 2 * own - 64,
            _ => 0,
        }
    }

    pub fn discs(&self, side: Side) -> Squares {
        set(|at| self.at(at) == Some(side))
    }
}
