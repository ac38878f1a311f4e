//! `cargo xtask retag`.

use std::{collections::HashMap, fs, path::PathBuf};

use rayon::prelude::*;

use super::Outcome;
use crate::{
    board::Played,
    coach,
    notation::Source,
    puzzle::{Puzzle, read_file},
    solver::{Solver, Stopped},
};

/// Give mined packs the themes that the coach now finds, and change nothing else in them
#[derive(clap::Args)]
pub(super) struct Args {
    /// The packs to rewrite, as `mine` wrote them: puzzles/library/*.toml
    #[arg(required = true, value_name = "PACK")]
    packs: Vec<PathBuf>,
}

/// By id.
type Themes = HashMap<String, Vec<&'static str>>;

pub(super) fn run(args: &Args) -> Outcome {
    for path in &args.packs {
        let source = Source::open(path)?;
        let puzzles: Vec<Puzzle> = read_file(&source).collect::<Result<_, _>>()?;
        let found = puzzles.par_iter().map_init(Solver::default, themes_of);
        let themes = found.collect::<Result<Option<Themes>, _>>()?;
        let name = path.display();
        let themes = themes.ok_or_else(|| format!("{name} has a puzzle that was not mined"))?;
        let text = with_themes(source.text(), &themes);
        if text == source.text() {
            println!("{name} is up to date.");
        } else {
            fs::write(path, text)?;
            println!("{name} is tagged again.");
        }
    }
    Ok(())
}

/// Nothing, if it lacks what `mine` gives every puzzle. An author's own themes are left alone.
fn themes_of(
    solver: &mut Solver,
    puzzle: &Puzzle,
) -> Result<Option<(String, Vec<&'static str>)>, Stopped> {
    let position = puzzle.position();
    let key = puzzle.solution.first().and_then(|key| key.square());
    let key = key.filter(|&key| position.legal_moves().contains(key));
    let id = puzzle.id.clone().filter(|id| *id == puzzle.stable_id() && puzzle.rating.is_some());
    let (Some(id), Some(goal), Some(key)) = (id, puzzle.goal, key) else { return Ok(None) };
    let explanation = coach::explain(solver, Played::of(position, key), Some(goal))?;
    let names = coach::themes_of(&explanation).iter().map(|theme| theme.name).collect();
    Ok(Some((id, names)))
}

/// `mine` writes a puzzle's id first, and its themes just before its rating.
fn with_themes(pack: &str, themes: &Themes) -> String {
    let mut text = String::new();
    let mut own = None;
    for line in pack.lines().filter(|line| !line.starts_with("themes = ")) {
        if let Some(id) = line.strip_prefix("id = ") {
            own = themes.get(id.trim_matches('"')).filter(|names| !names.is_empty());
        }
        if let Some(names) = own.filter(|_| line.starts_with("rating = ")) {
            text += &format!("themes = {names:?}\n");
        }
        text += &format!("{line}\n");
    }
    text
}
