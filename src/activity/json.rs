//! How the game's own types are written in JSON and read back, in views and by the commands alike.

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, Unexpected},
};

use crate::{
    board::{Game, Move, Position, Score, Side, Square, Squares},
    coach::Theme,
    notation::side_named,
    solver::Goal,
};

macro_rules! written_as_spelt {
    ($($kind:ty),*) => {$(
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

written_as_spelt!(Square, Move, Goal, Theme);

impl Serialize for Squares {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.by_name())
    }
}

impl Serialize for Side {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.keyword())
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i32(self.discs())
    }
}

#[derive(Serialize, Deserialize)]
struct PositionFields {
    board: String,
    to_move: Side,
}

#[derive(Serialize, Deserialize)]
struct GameFields {
    start: Position,
    moves: Vec<Move>,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PositionFields { board: self.board_text(), to_move: self.to_move() }.serialize(serializer)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GameFields { start: self.start(), moves: self.moves().into() }.serialize(serializer)
    }
}

/// Reads a type from its written form, with a function that refuses what is not one.
macro_rules! read_from {
    ($($kind:ident: $form:ty => $read:expr;)*) => {$(
        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$kind, D::Error> {
                let read: fn($form) -> Option<$kind> = $read;
                let refusal = || Error::invalid_value(Unexpected::Other("value"), &stringify!($kind));
                read(<$form>::deserialize(deserializer)?).ok_or_else(refusal)
            }
        }
    )*};
}

read_from! {
    Square: String => |name| name.parse().ok();
    Squares: Vec<Square> => |squares| Some(squares.into_iter().collect());
    Side: String => |name| side_named(&name);
    Move: String => read_move;
    Position: PositionFields => |own| format!("{} {}", own.board, own.to_move.letter()).parse().ok();
    Game: GameFields => read_game;
}

fn read_move(name: String) -> Option<Move> {
    if name == Move::Pass.to_string() {
        Some(Move::Pass)
    } else {
        name.parse().ok().map(Move::Place)
    }
}

fn read_game(GameFields { start, moves }: GameFields) -> Option<Game> {
    let mut game = Game::new(start);
    for played in moves {
        match played {
            Move::Place(square) => game.play(square).ok()?,
            Move::Pass => game.pass().ok()?,
        }
    }
    Some(game)
}
