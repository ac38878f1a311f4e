//! `outflank review`

use std::io;

use serde_json::json;

use super::{
    Env,
    args::Ply,
    json,
    output::{Failure, Status, say, warn},
    plain,
};
use crate::{
    coach::Tactic,
    notation::{Origin, ReadError},
    puzzle::{Puzzle, hold_all, read_input},
    review::{assess, critiques, opening_of},
    tui,
};

/// Find a game's mistakes, and replay them as puzzles
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank review e6f4c3c6c4d6f6b4b3g6a5a2e3")]
pub(super) struct Args {
    /// A file of games, - for standard input, or a game itself [default: the games that you have played here]
    input: Option<String>,
    /// Only the games of players whose names contain this
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// In the line dialogue: save each provable mistake among your own puzzles, and replay it
    #[arg(long, conflicts_with = "json")]
    retry: bool,
    /// Print one JSON object for each move
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let (mut progress, mut listed, mut count) = (env.progress(), Vec::new(), 0);
    let own = if args.input.is_none() { progress.finished_games() } else { Vec::new() };
    progress.take_notice().into_iter().for_each(warn);
    let is_full_screen = env.is_full_screen() && !args.json;
    let mut review = |game: &Puzzle| {
        if game.game.squares().next().is_none() {
            return Err(ReadError::new(
                game.origin.clone(),
                "there are no moves here to review",
                "`outflank explain` describes a position",
            )
            .into());
        }
        if args.player.as_ref().is_none_or(|name| game.tags.has_player(name)) {
            count += 1;
            match (is_full_screen, args.json) {
                (true, _) => listed.push(game.clone()),
                (_, true) => print_json(game, count)?,
                _ => plain::review_game(game, args.retry, &env.home, &mut progress)?,
            }
        }
        Ok(Status::Done)
    };
    let status = match &args.input {
        Some(input) if is_full_screen => {
            Ply::default().for_records(hold_all(read_input(input, &env.home), input), review)?
        }
        Some(input) => Ply::default().for_each(input, env, review)?,
        None => own
            .iter()
            .take(if is_full_screen { usize::MAX } else { 1 })
            .try_fold(Status::Done, |_, game| review(game))?,
    };
    if count == 0 && status == Status::Done {
        let origin = Origin::named(args.input.as_deref().unwrap_or("your games"));
        return Err(ReadError::new(
            origin,
            "there is no such game to review",
            "give a game or a file of games, or finish one in `outflank play`",
        )
        .into());
    }
    if !listed.is_empty() {
        tui::run(env.context(), tui::Start::Review(listed))?;
    }
    Ok(status)
}

fn print_json(game: &Puzzle, number: usize) -> io::Result<()> {
    let moves = assess(&game.game).map_err(io::Error::other)?;
    for (assessment, critique) in moves.iter().zip(critiques(&moves).map_err(io::Error::other)?) {
        let tactic = assessment.tactic.map(|tactic| match tactic {
            Tactic::Missed(_) => "missed-corner",
            Tactic::Allowed(..) => "allowed-corner",
        });
        let text = [critique.account.brief.sentences.clone(), vec![assessment.headline()]].concat();
        let mut fields = json!({
            "game": number, "ply": assessment.ply, "move": assessment.played.square.to_string(),
            "best": json::squares(assessment.best), "loss": assessment.loss(), "exact": assessment.value.is_proved(),
            "score": assessment.value.discs(), "mistake": assessment.is_mistake(), "tactic": tactic,
            "opening": opening_of(&game.game.prefix(assessment.ply)), "text": text,
        });
        json::merge(&mut fields, json::explanation(&critique.explanation, &critique.account));
        say(json::about(assessment.played.before, fields))?;
    }
    Ok(())
}
