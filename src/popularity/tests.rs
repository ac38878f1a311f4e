use proptest::prelude::*;

use super::*;
use crate::board::testing::*;

fn most_popular(moves: &str) -> String {
    Popularity::of(game(moves).position()).moves().next().unwrap().to_string()
}

#[test]
fn it_knows_the_main_lines_of_tournament_play() {
    // The perpendicular and the diagonal are each played far more than the parallel.
    let replies = Popularity::of(game("f5").position());
    assert!(replies.share(square("f4")) < 0.1 && replies.share(square("d6")) > 0.3, "{replies:?}");
    assert_eq!(["f5d6c3", "f5f6", "f5f6e6"].map(most_popular), ["d3", "e6", "f4"]);
}

#[test]
fn mirror_images_are_as_popular_as_each_other() {
    assert!(Popularity::of(Position::START).0.iter().all(|&(_, share)| share == 0.25));
}

#[test]
fn draws_follow_the_shares_and_a_sharper_player_keeps_to_the_first() {
    let popularity =
        Popularity(vec![(square("a1"), 0.6), (square("b1"), 0.3), (square("c1"), 0.1)]);
    let random = &mut fastrand::Rng::with_seed(1);
    let mut firsts = |among, sharpness| {
        let draws = (0..2000).map(|_| popularity.draw(squares(among), sharpness, random));
        draws.filter(|&drawn| drawn == Some(square("a1"))).count()
    };
    assert!(firsts("a1 b1 c1", 1.0).abs_diff(1200) < 80);
    assert!(firsts("a1 b1", 2.0).abs_diff(1600) < 80);
    assert_eq!(firsts("b1 c1", 1.0), 0);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_legal_moves_share_everyone_in_any_orientation_and_colour(position in positions()) {
        let popularity = Popularity::of(position);
        let legal = position.legal_moves();
        prop_assert_eq!(Squares::from_iter(popularity.moves()), legal);
        prop_assert!(legal.is_empty() || (popularity.share(legal) - 1.0).abs() < 1e-9);
        for turn in Symmetry::ALL {
            let other = Position::from_pair(turn.discs(position.pair()), position.to_move().other());
            let turned = Popularity::of(other);
            for square in legal {
                prop_assert_eq!(turned.share(turn.square(square)), popularity.share(square));
            }
        }
    }
}
