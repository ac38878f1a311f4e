//! How the game's own types are written in JSON, in views and by the commands alike.

use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::{
    board::{Game, Move, Position, Score, Side, Square, Squares},
    coach::Theme,
    solver::{Goal, Value},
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

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(Some(2))?;
        fields.serialize_entry("board", &self.board_text())?;
        fields.serialize_entry("to_move", &self.to_move())?;
        fields.end()
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(Some(2))?;
        fields.serialize_entry("start", &self.start())?;
        fields.serialize_entry("moves", self.moves())?;
        fields.end()
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kind = if self.is_proved() { "proved" } else { "estimated" };
        serializer.collect_map([(kind, self.discs())])
    }
}
