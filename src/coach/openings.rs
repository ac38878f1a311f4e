//! The usual names of the common openings, as in Robert Gatliff's list.

use std::sync::LazyLock;

use crate::{
    board::{Game, Position, Squares, Symmetry},
    notation::transcript,
};

static OPENINGS: LazyLock<Vec<(&str, Game)>> = LazyLock::new(|| {
    let rows = include_str!("openings.tsv").lines().skip(1).filter_map(|row| row.split_once('\t'));
    rows.filter_map(|(moves, name)| Some((name, transcript::read_game(moves).ok()?))).collect()
});

#[cfg(feature = "program")]
pub(crate) fn lines() -> impl ExactSizeIterator<Item = &'static Game> {
    OPENINGS.iter().map(|(_, game)| game)
}

/// The name as the list spells it.
pub(crate) fn spelling(name: &str) -> Option<&'static str> {
    OPENINGS.iter().map(|&(own, _)| own).find(|own| own.eq_ignore_ascii_case(name))
}

/// The opening that is exactly this position, in any orientation.
pub(crate) fn name_of(position: Position) -> Option<&'static str> {
    let images = Symmetry::ALL.map(|symmetry| symmetry.position(position));
    OPENINGS.iter().find(|(_, game)| images.contains(&game.position())).map(|&(name, _)| name)
}

/// The moves that go on with a named opening from this position.
pub(crate) fn next_moves(name: &str, position: Position) -> Squares {
    let plies = OPENINGS.iter().filter(|(own, _)| *own == name).flat_map(|(_, game)| game.plies());
    let turned = plies.flat_map(|ply| Symmetry::ALL.map(|symmetry| (ply, symmetry)));
    let matching = turned.filter(|(ply, symmetry)| symmetry.position(ply.before) == position);
    matching.filter_map(|(ply, symmetry)| Some(symmetry.square(ply.played.square()?))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::testing::*;

    #[test]
    fn every_listed_opening_is_legal_and_is_named_in_any_orientation() {
        assert_eq!(OPENINGS.len(), include_str!("openings.tsv").lines().count() - 1);
        assert_eq!(name_of(game("f5d6c3d3c4").position()), Some("Tiger"));
        assert_eq!(next_moves("Tiger", game("f5d6").position()), squares("c3"));
        assert_eq!(next_moves("Tiger", Position::START), Position::START.legal_moves());
    }
}
