//! A game as a dialogue.

use std::io;

use super::{LOOK_HELP, ask, look, review_game, show_board, tell_notice, why};
use crate::{
    cli::output::{say, say_all},
    play::{Match, Order},
    progress::{GameId, Progress},
    puzzle::Home,
    solver::Solver,
};

const HELP: &str = "A square such as f5: play it\nhint: the idea, the area, then the move\nundo: take your move back\n\
    coach: switch the coach on or off\nreview: go through the game so far\nback: leave the game, which is kept";

/// Returns whether the player came back, and did not leave altogether.
pub(in crate::cli) fn play_game(
    mut id: Option<GameId>,
    mut game: Match,
    progress: &mut Progress,
) -> io::Result<bool> {
    let solver = &mut Solver::default().on_all_cores();
    say(format_args!(
        "{}{} Type a square, or help.",
        if id.is_some() { "Your unfinished game goes on. " } else { "" },
        game.introduction()
    ))?;
    show_board(game.game.position())?;
    let mut account = None;
    loop {
        tell_notice(progress);
        let order = if game.awaits_reply() {
            Order::Reply
        } else {
            let Some(line) = ask("")? else { return Ok(false) };
            match (line.as_str(), line.parse()) {
                ("back", _) => return Ok(true),
                (_, Ok(square)) => Order::Play(square),
                ("hint" | "i", _) => Order::Hint,
                ("undo" | "u", _) => Order::TakeBack,
                ("coach", _) => Order::SwitchCoach,
                (word @ ("review" | "retry"), _) => {
                    review_game(&game.record(None), word == "retry", &Home::locate(), progress)
                        .map_err(io::Error::other)?;
                    continue;
                }
                _ if why::respond(&line, account.as_ref())? => continue,
                _ if look(&line, game.game.position())? => continue,
                _ => {
                    say_all([HELP, why::HELP, LOOK_HELP])?;
                    continue;
                }
            }
        };
        let before = game.game.clone();
        let response = game.respond(order, solver).map_err(io::Error::other)?;
        if game.game != before {
            progress.save_game(&mut id, &game);
        }
        say_all(
            [&response.headline].into_iter().chain(&response.text).filter(|text| !text.is_empty()),
        )?;
        account = response.account.or(account);
        if game.game != before && !game.awaits_reply() {
            show_board(game.game.position())?;
            say_all(
                game.mobility().or(game
                    .is_over()
                    .then(|| "Type review, or retry to replay your mistakes, or quit.".into())),
            )?;
        }
    }
}
