//! How far estimates are from exact scores, in 0.1 s and in 590,000 nodes on one thread:
//! `cargo bench --bench accuracy -- FILE [OTHER_BUILD]`.
//!
//! The file is of WTHOR games, which have their exact scores at 24 empties, or an OBF file with
//! published scores. `WTH_2025.wtb` also gives the test set of `exact-28.tsv`. Another build of
//! outflank is given each position in turn with this one.

pub mod support;

use std::fs;

use outflank::{Game, Position, Side};
use support::{A_TENTH, Result, THIS_BUILD, arguments, estimate, mean, output, spread};

const GAMES: usize = 300;
const HEADER: usize = 16;
const RECORD: usize = 68;

/// A position, and the exact score of the side to move.
type Case = (Position, f64);

/// `games` has the file's transcripts, one on each line.
fn tournament_cases(path: &str, games: &str) -> Result<Vec<Case>> {
    let bytes = fs::read(path)?;
    let (header, records) = bytes.split_at_checked(HEADER).ok_or("the file is too short")?;
    let solved_empties = usize::from(header[14]);
    let mut cases = Vec::new();
    for (game, record) in games.lines().zip(records.chunks_exact(RECORD)) {
        let is_solved = |position: &Position| {
            position.empty().len() == solved_empties && !position.legal_moves().is_empty()
        };
        let for_black = 2.0 * f64::from(record[7]) - 64.0;
        if let Some(position) = game.parse::<Game>()?.plies().map(|ply| ply.before).find(is_solved)
        {
            cases.push((
                position,
                if position.to_move() == Side::Black { for_black } else { -for_black },
            ));
        }
    }
    Ok(spread(cases, GAMES))
}

fn test_set(games: &str) -> Result<Vec<Case>> {
    let case = |row: &str| {
        let (number, score) = row.split_once('\t').ok_or("a row has no score")?;
        let game = games.lines().nth(number.parse::<usize>()? - 1).ok_or("a game is missing")?;
        let opening = game.get(..2 * 32).ok_or("a game is too short")?;
        Ok((opening.parse::<Game>()?.position(), score.parse()?))
    };
    include_str!("exact-28.tsv").lines().filter(|row| !row.starts_with('#')).map(case).collect()
}

fn published_cases(path: &str) -> Result<Vec<Case>> {
    let case = |(board, scores): (&str, &str)| {
        let best = scores.split([':', ';']).nth(1).ok_or("a position has no score")?;
        Ok((board.parse()?, best.parse()?))
    };
    fs::read_to_string(path)?.lines().filter_map(|line| line.split_once(';')).map(case).collect()
}

fn measure(cases: &[Case], builds: &[&str]) -> Result<()> {
    for limit in [A_TENTH, "--nodes=590000"] {
        let mut errors = vec![Vec::new(); builds.len()];
        for (position, exact) in cases {
            for (build, errors) in builds.iter().zip(&mut errors) {
                errors.push(estimate(build, &position.to_string(), limit)?.1 - exact);
            }
        }
        for (build, errors) in builds.iter().zip(errors) {
            let size = mean(&Vec::from_iter(errors.iter().map(|error| error.abs())));
            let (count, lean) = (cases.len(), mean(&errors));
            println!(
                "{build} {limit}: {size:.2} discs out over {count} positions; lean {lean:+.2}"
            );
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    let arguments = arguments();
    let Some((path, others)) = arguments.split_first() else {
        println!("usage: cargo bench --bench accuracy -- FILE.wtb|FILE.obf [OTHER_BUILD]");
        return Ok(());
    };
    let builds = Vec::from_iter([THIS_BUILD].into_iter().chain(others.iter().map(String::as_str)));
    let name = path.to_lowercase();
    if !name.ends_with(".wtb") {
        return measure(&published_cases(path)?, &builds);
    }
    let games = output(THIS_BUILD, &["convert", path, "--to", "transcript"], "")?;
    if name.ends_with("wth_2025.wtb") {
        measure(&test_set(&games)?, &builds)?;
    }
    measure(&tournament_cases(path, &games)?, &builds)
}
