//! A review as text.

use std::io;

use super::solve_puzzles;
use crate::{
    cli::output::{Failure, say, say_all},
    notation::diagram,
    progress::Progress,
    puzzle::{Home, Puzzle},
    review::{Assessment, assess, mistakes_as_puzzles, opening_of, save_mistakes},
    solver::Solver,
    words::{self, Account, phrase::counted},
};

/// With `retry`, the provable mistakes are then saved and played as puzzles.
pub(in crate::cli) fn review_game(
    game: &Puzzle,
    retry: bool,
    home: &Home,
    progress: &mut Progress,
) -> Result<(), Failure> {
    say_all(
        [game.name()]
            .into_iter()
            .chain(opening_of(&game.game).map(|name| format!("Opening: {name}."))),
    )?;
    let (moves, solver) = (assess(&game.game).map_err(io::Error::other)?, &mut Solver::default());
    for assessment in &moves {
        let Assessment { ply, played, .. } = assessment;
        say(format_args!(
            "{ply:2}. {}: {}{}",
            played.side(),
            assessment.headline(),
            if assessment.is_turning_point() { " A turning point." } else { "" }
        ))?;
        if assessment.is_mistake() {
            let critique = assessment.critique(solver).map_err(io::Error::other)?;
            let boards = critique.contrast.filter(|_| assessment.is_turning_point());
            say_all(boards.map(|contrast| {
                diagram::side_by_side(
                    &contrast.moves.map(|shown| (words::contrast_heading(shown), shown.1.after)),
                )
            }))?;
            let lesson = critique.lesson.map(|id| format!("Lesson: outflank lesson {id}"));
            let Account { brief, more, .. } = &critique.account;
            // With no idea to tell, the two lines are the explanation.
            let shown = if brief.meaning.is_some() { std::slice::from_ref(brief) } else { more };
            let lines = shown.iter().filter(|passage| passage.line.moves().len() > 1);
            let lines = lines.map(|passage| format!("Line: {}.", passage.line_in_words()));
            let text = [brief.text()].into_iter().chain(lines).chain(lesson);
            say_all(text.map(|text| format!("    {text}")))?;
        }
    }
    say_all(game.position().is_over().then(|| words::result_in_words(game.position())))?;
    let puzzles = mistakes_as_puzzles(game, &moves, solver).map_err(io::Error::other)?;
    if retry && !puzzles.is_empty() {
        say(format_args!("Saved in {}.\n", save_mistakes(&puzzles, home)?.display()))?;
        return solve_puzzles(&puzzles, progress).map(drop);
    }
    let how = if puzzles.is_empty() {
        ""
    } else {
        " `outflank review --retry` saves and replays them as puzzles."
    };
    Ok(say(format_args!("Proved: {}.{how}\n", counted(puzzles.len(), "mistake")))?)
}
