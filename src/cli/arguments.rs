//! Arguments that several commands share: boards, and the options that choose puzzles.

use std::{collections::BTreeSet, ffi::OsString, ops::RangeInclusive, path::Path};

use crate::{
    coach::{THEMES, Theme},
    notation::{self, Origin, ReadError, closest},
    puzzle::{Puzzle, Selection, ThemeName},
    solver::Goal,
};

#[derive(clap::Args, Clone, Default)]
#[group(id = "selection", multiple = true)]
pub(super) struct Choosing {
    /// Only puzzles with this goal, such as "corner in 2" or win
    #[arg(long, value_name = "G")]
    goal: Option<Goal>,
    /// Only puzzles with this theme, such as wedge or parity. `list` takes several
    #[arg(long = "theme", value_name = "T")]
    themes: Vec<String>,
    /// Only puzzles of this difficulty, such as 900-1200, 1900- or -800
    #[arg(long, value_name = "LOW-HIGH", value_parser = ratings, allow_hyphen_values = true)]
    rating: Option<RangeInclusive<u32>>,
    /// Only puzzles with so many empty squares, such as 8-12 or 10
    #[arg(long, value_name = "LOW-HIGH", value_parser = empties, allow_hyphen_values = true)]
    empties: Option<RangeInclusive<usize>>,
    /// Only so many puzzles
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    pub count: Option<usize>,
}

impl Choosing {
    /// One for each theme, or one with none. It is an error if a theme is not the coach's, and none of
    /// `own` has it either.
    pub fn selections(&self, own: &[Puzzle]) -> Result<Vec<Selection>, ReadError> {
        let any = Selection {
            goal: self.goal,
            theme: None,
            ratings: self.rating.clone(),
            empties: self.empties.clone(),
        };
        if self.themes.is_empty() {
            return Ok(vec![any]);
        }
        let names = self.themes.iter().flat_map(|names| names.split(','));
        names
            .map(|name| Ok(Selection { theme: Some(theme_among(name, own)?), ..any.clone() }))
            .collect()
    }

    pub fn selection(&self) -> Result<Selection, ReadError> {
        let refusal = |_| {
            ReadError::new(Origin::named("--theme"), "only `list` takes several themes", "give one")
        };
        let [only] = self.selections(&[])?.try_into().map_err(refusal)?;
        Ok(only)
    }
}

fn theme_among(name: &str, own: &[Puzzle]) -> Result<ThemeName, ReadError> {
    if let Some(theme) = Theme::spelt(name) {
        return Ok(theme.into());
    }
    if own.iter().any(|puzzle| puzzle.has_theme(name.trim())) {
        return Ok(name.to_owned().into());
    }
    let declared = own.iter().flat_map(|puzzle| &puzzle.themes).map(ThemeName::as_str);
    let names = BTreeSet::from_iter(THEMES.iter().map(|theme| theme.name).chain(declared));
    let guess =
        closest(name, names.iter().copied()).map(|meant| format!("did you mean {meant}?\n"));
    let help =
        format!("{}the themes are {}", guess.unwrap_or_default(), Vec::from_iter(names).join(", "));
    Err(ReadError::new(Origin::named("--theme"), format!("there is no theme \"{name}\""), help))
}

pub(super) fn count(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&count| count > 0).ok_or("give a number from 1 up")
}

fn ratings(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    range(text, "write LOW-HIGH, such as 900-1200; either end may be left out")
}

fn empties(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let both_ends = text.trim().parse::<u32>().map_or(text.into(), |only| format!("{only}-{only}"));
    let empties =
        range(&both_ends, "write a number or LOW-HIGH, such as 8-12; either end may be left out")?;
    Ok(*empties.start() as usize..=*empties.end() as usize)
}

fn range(text: &str, help: &'static str) -> Result<RangeInclusive<u32>, &'static str> {
    let (low, high) = text.split_once(['-', '–']).ok_or(help)?;
    let end = |text: &str, open: u32| match text.trim() {
        "" => Ok(open),
        number => number.parse().map_err(|_| help),
    };
    let range = end(low, 0)?..=end(high, u32::MAX)?;
    if range.is_empty() { Err("write the lower number first") } else { Ok(range) }
}

/// A number of minutes, as seconds.
pub(super) fn minutes(text: &str) -> Result<u32, &'static str> {
    let minutes = text.trim().replace(',', ".").parse::<f64>().ok();
    let minutes = minutes.filter(|minutes| (0.05..=600.0).contains(minutes));
    minutes
        .map(|minutes| (minutes * 60.0).round() as u32)
        .ok_or("give minutes from 0.05 to 600, such as 5 or 2.5")
}

/// A board can start with dashes, so it gets a space in front to keep it from looking like a flag.
/// If the shell has split off its side to move, that is joined on again.
pub(super) fn protect_boards(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let is_board = |text: &str| notation::resembles_board(text) || text.trim().contains('\n');
    let is_side = |next: &OsString| next.to_str().and_then(notation::side_named).is_some();
    let mut args = args.peekable();
    let mut protected = Vec::new();
    while let Some(arg) = args.next() {
        let arg = match arg.to_str() {
            Some(board) if is_board(board) && !Path::new(board).exists() => {
                let side = args.next_if(|next| board.len() == 64 && is_side(next));
                let guard = if board.starts_with('-') { " " } else { "" };
                format!("{guard}{board} {}", side.unwrap_or_default().to_string_lossy()).into()
            }
            // Clap quotes a bad argument, so escape codes in it would reach the terminal.
            Some(text) if text.contains('\x1b') => notation::printable(text).into(),
            _ => arg,
        };
        protected.push(arg);
    }
    protected
}
