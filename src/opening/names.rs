//! The usual names of the common openings, as in Robert Gatliff's list.

use std::{cmp::Reverse, collections::HashMap, sync::LazyLock};

use crate::{
    board::{Discs, Game, Played, Position, Squares, Symmetry},
    notation::transcript,
};

/// No named opening is longer.
const MOST_TURNS: usize = 21;

/// The moves, the usual name, and any other names with commas between them.
fn rows() -> impl Iterator<Item = [&'static str; 3]> {
    include_str!("openings.tsv").lines().skip(1).map(|row| {
        let mut cells = row.split('\t');
        std::array::from_fn(|_| cells.next().unwrap_or_default())
    })
}

static OPENINGS: LazyLock<Vec<(&str, Game)>> = LazyLock::new(|| {
    rows().filter_map(|[moves, name, _]| Some((name, transcript::read_game(moves).ok()?))).collect()
});

/// Each move of each line, as the positions before and after it in their standard orientation, with
/// the name of the main line that has it: the one with the most offshoots, or else the shortest.
static STEPS: LazyLock<HashMap<[Discs; 2], &str>> = LazyLock::new(|| {
    let offshoots = |game| OPENINGS.iter().filter(|(_, other)| other.begins_with(game)).count();
    let mut main_last = Vec::from_iter(OPENINGS.iter().rev());
    main_last.sort_by_cached_key(|(_, game)| (offshoots(game), Reverse(game.moves().len())));
    let steps =
        |(name, game): &'static (&str, Game)| game.placed().map(|played| (step_of(played), *name));
    main_last.into_iter().flat_map(steps).collect()
});

/// A move as the positions before and after it, which are the same however it is turned.
pub(crate) fn step_of(played: Played) -> [Discs; 2] {
    [played.before, played.after].map(|position| Symmetry::standard_image(position).pair())
}

/// The main named opening that a move makes, or is on the way to. Any first move leads to all.
pub(crate) fn next_named(played: Played) -> Option<&'static str> {
    STEPS.get(&step_of(played)).copied().filter(|_| played.before.empty().len() < 60)
}

/// Whether a move is one of those that make up a named opening.
pub(crate) fn is_on_a_line(played: Played) -> bool {
    STEPS.contains_key(&step_of(played))
}

/// The last named opening that a game is in or has passed through.
pub(crate) fn last_named(game: &Game) -> Option<&'static str> {
    let later = game.plies().take(MOST_TURNS).map(|ply| ply.after);
    let positions = [game.start()].into_iter().chain(later);
    positions.filter_map(name_of).last()
}

pub(crate) fn all() -> &'static [(&'static str, Game)] {
    &OPENINGS
}

#[cfg(feature = "program")]
pub(crate) fn lines() -> impl ExactSizeIterator<Item = &'static Game> {
    OPENINGS.iter().map(|(_, game)| game)
}

pub(crate) fn other_names(name: &str) -> Vec<&'static str> {
    let cells = rows().filter(|[_, own, _]| *own == name).map(|[.., others]| others);
    cells.flat_map(|others| others.split_terminator(", ")).collect()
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
        assert_eq!(all().iter().map(|(_, line)| line.moves().len()).max(), Some(MOST_TURNS));
        assert_eq!(
            (other_names("Bat"), other_names("Tiger")),
            (vec!["Cow Bat", "Cambridge"], vec![])
        );
        assert_eq!(next_moves("Tiger", game("f5d6").position()), squares("c3"));
        let leads_to = |name| next_named(Played::of(game("f5d6").position(), square(name)));
        assert_eq!(["c3", "c4"].map(leads_to), [Some("Tiger"), Some("Cat")]);
        assert_eq!(next_moves("Tiger", Position::START), Position::START.legal_moves());
    }
}
