//! The options that choose among puzzles.

use std::ops::RangeInclusive;

use crate::{
    coach::Theme,
    puzzle::{Selection, ThemeName},
    solver::Goal,
};

#[derive(clap::Args, Clone, Default)]
#[group(id = "selection", multiple = true)]
pub(super) struct Choosing {
    /// Only puzzles with this goal, such as "corner in 2" or win
    #[arg(long, value_name = "G")]
    goal: Option<Goal>,
    /// Only puzzles with this theme, such as wedge or parity
    #[arg(long, value_name = "T")]
    theme: Option<String>,
    /// Only puzzles of this difficulty, such as 900-1200, 1900- or -800
    #[arg(long, value_name = "LOW-HIGH", value_parser = ratings, allow_hyphen_values = true)]
    rating: Option<RangeInclusive<u32>>,
    /// Only so many puzzles
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    pub count: Option<usize>,
}

impl Choosing {
    /// One of the coach's themes may be written with spaces or capitals.
    pub fn selection(&self) -> Selection {
        let named = |name: &String| {
            let known = Theme::named(&name.trim().to_lowercase().replace([' ', '_'], "-"));
            known.map_or_else(|| ThemeName::from(name.clone()), ThemeName::from)
        };
        Selection {
            goal: self.goal,
            theme: self.theme.as_ref().map(named),
            ratings: self.rating.clone(),
        }
    }
}

fn count(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&count| count > 0).ok_or("give a number from 1 up")
}

fn ratings(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let help = "write LOW-HIGH, such as 900-1200; either end may be left out";
    let (low, high) = text.split_once(['-', '–']).ok_or(help)?;
    let end = |text: &str, open: u32| match text.trim() {
        "" => Ok(open),
        number => number.parse().map_err(|_| help),
    };
    let ratings = end(low, 0)?..=end(high, u32::MAX)?;
    if ratings.is_empty() { Err("write the lower rating first") } else { Ok(ratings) }
}
