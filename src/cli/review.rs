//! `outflank review`

use std::{io, time::Duration};

use rayon::prelude::*;
use serde_json::json;

use super::{
    json,
    options::{hold_all, seconds, side},
    prelude::*,
};
use crate::{
    activity::{GameList, Reporting, World, annotated, critiques_of, past_games},
    board::Side,
    coach::{Judgement, Tactic},
    game::{Assessment, Critique, Digest, GameRecord, Learner, REVIEW_TIME, TotalLoss, assess},
    message::ReviewMessage,
    notation::{Origin, ReadError, Roster, pgn, sgf},
    opening::names,
    plain::{converse, tell_notice},
    puzzle::Puzzle,
    solver::{Budget, Solver},
    words::Words,
};

/// Find a game's mistakes, and replay them as puzzles
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank review e6f4c3c6c4d6f6b4b3g6a5a2e3")]
pub(super) struct Args {
    /// A file of games, - for standard input, or a game itself [default: the games that you have played here]
    input: Option<String>,
    /// Only the games of players whose names contain this, and only their side of each
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Keep to this side's mistakes
    #[arg(long, value_name = "black|white", value_parser = side, conflicts_with = "json")]
    side: Option<Side>,
    /// In the line dialogue: save each provable mistake among your own puzzles, and replay it
    #[arg(long, conflicts_with = "json")]
    retry: bool,
    /// The seconds to spend on each game; its last 20 empty squares are solved whatever that takes [default: 10]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    time: Option<Duration>,
    /// Leave the first N moves unjudged, such as the 8 of an XOT game
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    from: usize,
    /// Print each game with the coach's words as comments, and the better lines as variations
    #[arg(long, value_name = "FORMAT", ignore_case = true, conflicts_with_all = ["json", "retry"])]
    to: Option<AnnotatedFormat>,
    /// Print one JSON object for each move
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum AnnotatedFormat {
    Pgn,
    Sgf,
}

/// One run of the command, which takes the games one at a time.
struct Reviewer<'a> {
    args: &'a Args,
    world: World,
    /// The games that the full screen is to list, if it is used.
    listed: Option<Vec<GameRecord>>,
    count: usize,
    /// The games that have no move to judge.
    too_short: usize,
    roster: Roster,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let is_full_screen = env.is_full_screen() && !args.json && args.to.is_none();
    let review_budget = Budget::Time(args.time.unwrap_or(REVIEW_TIME));
    let mut world = env.world();
    world.review_budget = review_budget;
    let mut reviewer = Reviewer {
        args,
        world,
        listed: is_full_screen.then(Vec::new),
        count: 0,
        too_short: 0,
        roster: Roster::default(),
    };
    let review = |read: &Puzzle| reviewer.review(read.clone().into());
    let status = match &args.input {
        Some(input) if is_full_screen => {
            PlyOption::default().for_records(hold_all(input, env), review)?
        }
        Some(input) => PlyOption::default().for_each(input, env, review)?,
        None => reviewer.review_own_games()?,
    };
    let origin = Origin::named(args.input.as_deref().unwrap_or("your games"));
    if reviewer.count > 0 {
        reviewer.warn_of_namesakes(&origin);
    } else if status == Status::Done {
        return Err(reviewer.nothing_to_review(origin).into());
    }
    if let Some(games) = reviewer.listed.filter(|games| !games.is_empty()) {
        env.run(|world| {
            world.review_budget = review_budget;
            Some(GameList::to_review(games, world))
        })?;
    }
    Ok(status)
}

impl Reviewer<'_> {
    fn warn_of_namesakes(&self, origin: &Origin) {
        let Some(name) = &self.args.player else { return };
        let players = self.roster.fitting(name);
        if players.len() > 1 {
            let listed = self.roster.list(&players);
            warn(format_args!("note: {origin}: that name fits several players: {listed}"));
        }
    }

    fn nothing_to_review(&self, origin: Origin) -> ReadError {
        if self.too_short > 0 {
            let cause = match self.args.from {
                0 => "there are only given moves here".into(),
                from => format!("--from {from} leaves no move to review"),
            };
            return ReadError::new(origin, cause, "give a longer game, or a smaller --from");
        }
        if let Some(name) = &self.args.player
            && !self.roster.is_empty()
        {
            return self.roster.nobody(name, origin);
        }
        let help = "give a game or a file of games, or finish one in `outflank play`";
        ReadError::new(origin, "there is no such game to review", help)
    }

    /// All of them for the full screen's list, and otherwise the latest.
    fn review_own_games(&mut self) -> Result<Status, Failure> {
        let mut games = past_games(&self.world);
        tell_notice(&mut self.world);
        if self.listed.is_none() {
            games.truncate(1);
        }
        for game in games {
            self.review(game)?;
        }
        Ok(Status::Done)
    }

    fn review(&mut self, mut record: GameRecord) -> Result<Status, Failure> {
        if record.line.squares().next().is_none() {
            let help = "`outflank explain` describes a position";
            let cause = "there are no moves here to review";
            return Err(ReadError::new(record.origin, cause, help).into());
        }
        self.roster.add(&record.tags);
        if self.args.player.as_ref().is_some_and(|name| !record.tags.has_player(name)) {
            return Ok(Status::Done);
        }
        record.given = record.given.max(self.args.from);
        if record.line.squares().count() <= record.given {
            warn(format_args!(
                "note: {}: this game has no move after its first {}, so it is skipped",
                record.origin, record.given
            ));
            self.too_short += 1;
            return Ok(Status::Done);
        }
        let named = self.args.player.as_ref().and_then(|name| record.tags.side_of(name));
        record.player = self.args.side.or(named).or(record.player);
        self.count += 1;
        if let Some(listed) = &mut self.listed {
            listed.push(record);
        } else if let Some(format) = self.args.to {
            print_annotated(&record, format, &self.world)?;
        } else if self.args.json {
            print_json(&record, self.count, self.world.review_budget)?;
        } else {
            converse(Reporting::new(record, self.args.retry, &mut self.world), &mut self.world)?;
        }
        Ok(Status::Done)
    }
}

fn print_annotated(record: &GameRecord, format: AnnotatedFormat, world: &World) -> io::Result<()> {
    let solver = &mut Solver::default().on_all_cores();
    let moves = assess(record, solver, world.review_budget).map_err(io::Error::other)?;
    let critiques = critiques_of(&moves, record.player, Learner::Practised, solver)
        .map_err(io::Error::other)?;
    let game = annotated(record, &moves, &critiques, world);
    say(match format {
        AnnotatedFormat::Pgn => pgn::write(&game),
        AnnotatedFormat::Sgf => sgf::write(&game),
    })
}

fn print_json(record: &GameRecord, number: usize, budget: Budget) -> io::Result<()> {
    let mut solver = Solver::default().on_all_cores();
    let all = assess(record, &mut solver, budget).map_err(io::Error::other)?;
    drop(solver);
    let moves = &all[record.given.min(all.len())..];
    let critique =
        |assessment: &Assessment| assessment.critique(&mut Solver::default(), Learner::Practised);
    let critiques: Result<Vec<Critique>, _> =
        moves.par_iter().with_max_len(1).map(critique).collect();
    let critiques = critiques.map_err(io::Error::other)?;
    let idea_of = |mistake: &Assessment| critiques[mistake.ply - 1 - record.given].idea();
    let digest = Digest::of(&all, record.player, Learner::Practised, idea_of);
    for (assessment, Critique { account, .. }) in moves.iter().zip(&critiques) {
        let mut text = Words::in_dialogue().sentences(account, 0);
        text.push(words(ReviewMessage::Verdict(assessment.clone().into())));
        let Judgement { played, best, value, .. } = **assessment;
        let ply = assessment.ply;
        let moment = digest.moments.iter().position(|moment| moment.assessment.ply == ply);
        let tactic = assessment.tactic.map(|tactic| match tactic {
            Tactic::Missed(_) => "missed-corner",
            Tactic::Allowed(_) => "allowed-corner",
        });
        let own = json!({
            "loss": assessment.loss(),
            "exact": value.is_proved(),
            "score": value.discs(),
            "error": value.error(),
            "mistake": assessment.is_mistake(),
            "moment": moment.map(|at| at + 1),
            "book": assessment.is_book && !assessment.is_given,
            "total_loss": TotalLoss::of(&all[..ply], played.side()).discs,
            "tactic": tactic,
            "opening": names::last_named(&record.line.prefix(ply)),
            "text": json::strings(text),
        });
        let game_move = json::game_move(number, ply, played, best);
        json::print(&json::merged([game_move, own, json::reasons(account)]))?;
    }
    Ok(())
}
