//! Whatever is written is read back whole, and no damage loses a record in silence.

use proptest::{collection::vec, prelude::*};

use super::*;

/// From the usual start or from a later board, and often very short.
fn any_game() -> impl Strategy<Value = Game> {
    let lengths = prop_oneof![games(1..=3), games(4..=60)];
    (lengths, 0..40usize, any::<bool>()).prop_map(|(game, turns, is_set_up)| {
        if is_set_up && turns < game.moves().len() { ending(&game, turns) } else { game }
    })
}

/// Each way of writing a game, and what it must read back as.
fn written(game: &Game, format: u8) -> (String, String) {
    let end = game.position();
    let moves = transcript::write(game);
    let text = match (format, game.start()) {
        (0, _) => return (format!("{end};"), end.to_string()),
        (1, _) => {
            return (
                format!("{}\n{} to move", diagram::write(end), end.to_move()),
                end.to_string(),
            );
        }
        (2, _) => ggf::write(game, &Tags::default()),
        (3, Position::START) => {
            format!("[Event \"e\"]\n\n{} *", transcript::write_line(game.moves()))
        }
        (4, Position::START) => format!("{{\"moves\": \"{moves}\"}}"),
        (5, Position::START) => format!("https://example.org/?kifu={moves}"),
        _ => line_of(game),
    };
    (text, line_of(game))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_mixture_of_formats_reads_back(records in vec((any_game(), 0..10u8), 1..8)) {
        let (texts, expected): (Vec<_>, Vec<_>) = records.iter().map(|(game, format)| written(game, *format)).unzip();
        prop_assert_eq!(lines(&texts.join("\n")), expected);
    }

    #[test]
    fn ggf_keeps_the_names(game in any_game(), names in vec(prop::sample::select(&["Zoë", "a\\", "(b) c;", "d4", "e, f"][..]), 3)) {
        let name = |at: usize| Some(names[at].to_owned());
        let tags = Tags { black: name(0), white: name(1), event: name(2), date: Some("2024.05.01".into()), ..Tags::default() };
        let record = only(&ggf::write(&game, &tags));
        let result = tags.result_at(game.position());
        prop_assert_eq!((record.game, record.tags), (game, Tags { result, ..tags }));
    }

    #[test]
    fn a_typo_anywhere_in_a_row_loses_no_row(
        all in vec(games(8..=60), 3),
        layout in prop::sample::select(&["#", "Anna,Ben,#", "Game 2: #", "Ben won with # on Monday", "#;Anna;Ben"][..]),
        place: prop::sample::Index,
        typo in prop::sample::select(&["", "f", "x", "9", "ff", "5"][..]),
        cut in 0..2usize,
    ) {
        let mut moves = Vec::from_iter(all.iter().map(transcript::write));
        let at = place.index(moves[1].len());
        moves[1].replace_range(at..at + cut, typo);
        let read = lines(&Vec::from_iter(moves.iter().map(|own| layout.replace('#', own))).join("\n"));
        prop_assert_eq!(read.len(), 3, "{:?}", read);
        prop_assert_eq!([&read[0], &read[2]], [&moves[0], &moves[2]]);
        prop_assert!(read[1] == "error" || read[1].len() == moves[1].len(), "{:?}", read);
    }
}
