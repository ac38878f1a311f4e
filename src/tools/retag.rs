//! `cargo xtask retag`.

use std::{collections::HashMap, fs, path::PathBuf};

use rayon::prelude::*;

use super::Outcome;
use crate::{
    coach,
    notation::Source,
    puzzle::{Puzzle, read_file},
    solver::{Solver, Stopped},
};

/// Give mined packs the themes and ratings that the coach now finds, and change nothing else in them
#[derive(clap::Args)]
pub(super) struct Args {
    /// The packs to rewrite, as `mine` wrote them: puzzles/library/*.toml
    #[arg(required = true, value_name = "PACK")]
    packs: Vec<PathBuf>,
}

struct CoachLabels {
    themes: Vec<&'static str>,
    rating: u32,
}

pub(super) fn run(args: &Args) -> Outcome {
    for path in &args.packs {
        let source = Source::open(path)?;
        let puzzles: Vec<Puzzle> = read_file(&source).collect::<Result<_, _>>()?;
        let found = puzzles.par_iter().map_init(Solver::default, labels_of);
        let labels = found.collect::<Result<Option<HashMap<_, _>>, _>>()?;
        let name = path.display();
        let labels = labels.ok_or_else(|| format!("{name} has a puzzle that was not mined"))?;
        let text = with_labels(source.text(), &labels);
        if text == source.text() {
            println!("{name} is up to date.");
        } else {
            fs::write(path, text)?;
            println!("{name} is tagged again.");
        }
    }
    Ok(())
}

/// With its id; nothing if it lacks what `mine` gives every puzzle. An author's own are left alone.
fn labels_of(
    solver: &mut Solver,
    puzzle: &Puzzle,
) -> Result<Option<(String, CoachLabels)>, Stopped> {
    let id = puzzle.id.clone().filter(|id| *id == puzzle.stable_id() && puzzle.rating.is_some());
    let (Some(id), Some(goal), Some(key)) = (id, puzzle.goal, puzzle.stated_key()) else {
        return Ok(None);
    };
    let themes = coach::find_themes(solver, key, goal)?.iter().map(|theme| theme.name).collect();
    let rating = coach::rating(solver, key, goal, puzzle.solution.keys())?;
    Ok(Some((id, CoachLabels { themes, rating })))
}

/// `mine` writes a puzzle's id first, and its themes just before its rating.
fn with_labels(pack: &str, labels: &HashMap<String, CoachLabels>) -> String {
    let mut text = String::new();
    let mut own = None;
    for line in pack.lines().filter(|line| !line.starts_with("themes = ")) {
        if let Some(id) = line.strip_prefix("id = ") {
            own = labels.get(id.trim_matches('"'));
        }
        match own.filter(|_| line.starts_with("rating = ")) {
            Some(CoachLabels { themes, rating }) if themes.is_empty() => {
                text += &format!("rating = {rating}\n")
            }
            Some(CoachLabels { themes, rating }) => {
                text += &format!("themes = {themes:?}\nrating = {rating}\n")
            }
            None => text += &format!("{line}\n"),
        }
    }
    text
}
