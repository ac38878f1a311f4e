//! `cargo xtask measure-coach`.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    time::{Duration, Instant},
};

use rayon::prelude::*;

use super::{Outcome, games::games_in};
use crate::{
    board::Game,
    coach::{self, Account, Secrecy, Voice},
    game::{Analysis, Assessment},
    ideas::{Idea, Story},
    solver::{Budget, Solver, Stopped},
    words::{Text, Words},
};

const FOR_A_GAME: Budget = Budget::Nodes(15_000_000);
/// Each stage, and the most empties that it has.
const STAGES: [(&str, usize); 5] =
    [("to 12", 12), ("13 to 22", 22), ("23 to 32", 32), ("33 to 42", 42), ("43 and up", 60)];
const MIDGAME_EMPTIES: usize = 23;

/// Explain the mistakes of tournament games, and set each kind of reason beside its control
#[derive(clap::Args)]
pub(super) struct Args {
    /// WTHOR files
    #[arg(required = true, value_name = "FILE.wtb")]
    files: Vec<PathBuf>,
    /// How many games to take, evenly spread
    #[arg(long, default_value_t = 300)]
    games: usize,
    /// Also print each mistake with what is said of it
    #[arg(long)]
    show: bool,
}

struct ExplainedMistake {
    empties: usize,
    stories: Vec<Story>,
    /// What the same questions find against the better move.
    control: Vec<Story>,
    time: Duration,
    shown: String,
}

pub(super) fn run(args: &Args) -> Outcome {
    let games = games_in(&args.files)?;
    let step = games.len().div_ceil(args.games.max(1)).max(1);
    let games = Vec::from_iter(games.into_iter().step_by(step));
    let cases: Vec<Vec<ExplainedMistake>> =
        games.par_iter().map(cases_in).collect::<Result<_, _>>()?;
    let cases = Vec::from_iter(cases.into_iter().flatten());
    for case in cases.iter().filter(|_| args.show) {
        println!("{}", case.shown);
    }
    println!("{} mistakes in {} games", cases.len(), games.len());
    println!(
        "{:12} {:>8} {:>8} {:>8} {:>8} {:>9} {:>9}",
        "empties", "mistakes", "reason", "control", "of gap", "median", "99%"
    );
    let mut fewest = 0;
    for (name, most) in STAGES {
        report_stage(name, cases.iter().filter(|case| (fewest..=most).contains(&case.empties)));
        fewest = most + 1;
    }
    report_stage("midgame", cases.iter().filter(|case| case.empties >= MIDGAME_EMPTIES));
    report_ideas(&cases);
    Ok(())
}

fn cases_in(game: &Game) -> Result<Vec<ExplainedMistake>, Stopped> {
    let mut analysis = Analysis::new(game, 0);
    analysis.improve(&mut Solver::default(), FOR_A_GAME, |_| {})?;
    let is_wanted = |each: &&Assessment| each.is_mistake() && !each.is_decided();
    analysis.assessments().iter().filter(is_wanted).map(case_of).collect()
}

fn case_of(mistake: &Assessment) -> Result<ExplainedMistake, Stopped> {
    let solver = &mut Solver::default();
    let started = Instant::now();
    let explanation = coach::explain_judged(solver, mistake)?;
    let time = started.elapsed();
    let against = explanation.findings.iter().filter(|finding| !finding.is_for_the_move());
    let stories = Vec::from_iter(against.map(|finding| finding.story.clone()));
    let account = Account::of(explanation, Voice::Named, Secrecy::Nothing);
    let text = Text::joined(Words::in_dialogue().sentences(&account, 0), " ");
    let ideas = Vec::from_iter(stories.iter().map(|story| story.idea.name())).join(" ");
    let played = mistake.played;
    let empties = played.before.empty().len();
    let shown = format!("{}\t{}\t{empties}\t{ideas}\t{text}", played.before, played.square);
    Ok(ExplainedMistake {
        empties,
        stories,
        control: coach::control(solver, mistake)?,
        time,
        shown,
    })
}

fn report_stage<'a>(name: &str, cases: impl Iterator<Item = &'a ExplainedMistake>) {
    let cases = Vec::from_iter(cases);
    let mut times = Vec::from_iter(cases.iter().map(|case| case.time));
    times.sort();
    let Some(last) = times.len().checked_sub(1) else { return };
    let percent = |count: usize| 100.0 * count as f64 / cases.len() as f64;
    let explained = cases.iter().filter(|case| !case.stories.is_empty()).count();
    let controls = cases.iter().filter(|case| !case.control.is_empty()).count();
    let shares: f64 = cases.iter().map(|case| coach::share_explained(&case.stories)).sum();
    println!(
        "{name:12} {:8} {:7.1}% {:7.1}% {:7.1}% {:9.0?} {:9.0?}",
        cases.len(),
        percent(explained),
        percent(controls),
        100.0 * shares / explained.max(1) as f64,
        times[last / 2],
        times[last * 99 / 100],
    );
}

fn report_ideas(cases: &[ExplainedMistake]) {
    let mut counts: BTreeMap<Idea, [usize; 3]> = BTreeMap::new();
    for case in cases {
        let columns = [&case.stories[..case.stories.len().min(1)], &case.stories, &case.control];
        for (column, stories) in columns.into_iter().enumerate() {
            for story in stories {
                counts.entry(story.idea).or_default()[column] += 1;
            }
        }
    }
    println!("{:18} {:>8} {:>8} {:>8} {:>8}", "idea", "first", "found", "control", "ratio");
    for (idea, [first, found, control]) in counts {
        let ratio = found as f64 / control.max(1) as f64;
        println!("{:18} {first:8} {found:8} {control:8} {ratio:8.1}", idea.name());
    }
}
