//! Tells the formats apart by their content.

use super::{
    Fault, Record, Source, diagram, ggf, one_line, pgn,
    properties::{self, Properties},
    sgf, transcript,
};

/// The format shows within so many lines that are not comments.
const LINES_SAMPLED: usize = 60;

fn sample(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().map(str::trim);
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).take(LINES_SAMPLED)
}

/// Whether this is one of outflank's own files, however broken.
pub(crate) fn is_toml(source: &Source) -> bool {
    let is_key = |key: &str| key.trim().chars().all(|c| c.is_alphanumeric() || "_-\"".contains(c));
    let is_setting = |line: &str| {
        line.starts_with("[[")
            || line.split_once('=').is_some_and(|(key, _)| is_key(key) && !key.is_empty())
    };
    let is_game = sample(source.text())
        .next()
        .is_some_and(|line| properties::opens_game(line) || pgn::is_tag(line));
    !is_game && sample(source.text()).any(is_setting)
        || source.name().to_lowercase().ends_with(".toml")
            && records(source.text()).iter().all(Result::is_err)
}

/// Every board or game in a text, in order. There is always a record or a fault.
pub(crate) fn records(text: &str) -> Vec<Result<Record, Fault>> {
    let records = if sample(text).any(pgn::is_tag) {
        pgn::read(text)
    } else if sample(text).next().is_some_and(properties::opens_game) {
        properties::read(text).map(|game| ggf_or_sgf(&game?)).collect()
    } else if sample(text).any(one_line::resembles_board) {
        one_line::read(text)
    } else if diagram::is_among(sample(text)) {
        diagram::read(text)
    } else {
        transcript::read(text)
    };
    if !records.is_empty() {
        return records;
    }
    let cause = if text.trim().is_empty() { "this is empty" } else { "no board or game is here" };
    let help = "give a puzzle file, a board (eight rows, or 64 of X, O and - and then the side \
                to move), or moves such as f5d6c3";
    vec![Err(Fault::new(0..0, cause, help))]
}

/// Only GGF has a board, and it names its game where SGF gives a number.
fn ggf_or_sgf(game: &Properties) -> Result<Record, Fault> {
    let is_ggf = game.value("BO").is_some()
        || game.value("GM").is_some_and(|name| name.parse::<u32>().is_err());
    if is_ggf { ggf::record(game) } else { sgf::record(game) }
}
