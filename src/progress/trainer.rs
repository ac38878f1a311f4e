//! What to practise next.

use fastrand::Rng;

use super::{Progress, Skills};
use crate::{
    board::Symmetry,
    coach::{THEMES, Theme},
    puzzle::{CATALOGUE, Draft, Library, Listing, Puzzle},
};

/// A puzzle this far below the player's rating is solved three times in four.
const COMFORT: f64 = 190.0;
/// The share of puzzles that are taken from the player's weakest themes, and how many those are.
const WEAK_SHARE: f64 = 0.35;
const WEAK_THEMES: usize = 3;
/// A weak theme is practised only if it has so many puzzles within so many points of the player.
const LEAST_STOCK: usize = 10;
const STOCK_RANGE: f64 = 150.0;
const STREAK_START: f64 = 550.0;
const STREAK_STEP: f64 = 70.0;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Mode {
    Adaptive(Option<Theme>),
    Daily,
    Streak,
}

/// One sitting.
pub(crate) struct Trainer {
    mode: Mode,
    random: Rng,
    /// The ids served so far, so that a skipped puzzle does not come straight back.
    served: Vec<String>,
    was_review: bool,
    streak: u32,
    is_over: bool,
}

impl Skills {
    /// The themes that the player has met a few times and does worse at, the weakest first.
    pub fn weak_themes(&self) -> Vec<Theme> {
        let skill = |theme: &Theme| {
            self.themes
                .get(theme.name)
                .filter(|skill| skill.attempts >= 3 && skill.rating < self.overall.rating)
        };
        let mut weak: Vec<_> =
            THEMES.iter().filter_map(|theme| Some((*theme, skill(theme)?.rating))).collect();
        weak.sort_by(|a, b| a.1.total_cmp(&b.1));
        weak.into_iter().take(WEAK_THEMES).map(|(theme, _)| theme).collect()
    }
}

impl Trainer {
    pub fn new(mode: Mode, seed: u64) -> Trainer {
        Trainer {
            mode,
            random: Rng::with_seed(seed),
            served: Vec::new(),
            was_review: false,
            streak: 0,
            is_over: false,
        }
    }

    pub fn title(&self) -> String {
        match self.mode {
            Mode::Adaptive(_) if self.was_review => "One that you missed".into(),
            Mode::Adaptive(theme) => {
                theme.map_or("Training".into(), |theme| format!("Training: {}", theme.name))
            }
            Mode::Daily => "The daily puzzle".into(),
            Mode::Streak => format!("Streak: {} so far", self.streak),
        }
    }

    /// Whether [`next`](Trainer::next) may have another puzzle. A streak has none until this one is solved.
    pub fn has_next(&self) -> bool {
        match self.mode {
            Mode::Adaptive(_) => true,
            Mode::Daily => self.served.is_empty(),
            Mode::Streak => !self.is_over && self.streak as usize == self.served.len(),
        }
    }

    /// Takes in how the puzzle went, and returns what to say about it.
    pub fn finish(&mut self, is_clean: bool, progress: &mut Progress) -> Option<String> {
        let Mode::Streak = self.mode else { return None };
        self.is_over |= !is_clean;
        if !self.is_over {
            self.streak = self.served.len() as u32;
            progress.save_streak(self.streak);
        }
        Some(format!(
            "{} {}.",
            if self.is_over { "The streak ends at" } else { "Your streak is" },
            self.streak
        ))
    }

    pub fn next(&mut self, progress: &mut Progress) -> Option<Puzzle> {
        let puzzle = match self.mode {
            _ if !self.has_next() => None,
            Mode::Daily => daily(chrono::Local::now().date_naive().to_epoch_days())?.puzzle().ok(),
            Mode::Streak => {
                self.near(STREAK_START + STREAK_STEP * f64::from(self.streak), None, progress)
            }
            Mode::Adaptive(theme) => {
                self.review(theme, progress).or_else(|| self.adaptive(theme, progress))
            }
        }?;
        self.served.extend(puzzle.id.clone());
        Some(puzzle)
    }

    /// A missed puzzle that is due, at most every other time. It comes back turned or in the other
    /// colour, so that it is the idea that is remembered and not the square.
    fn review(&mut self, theme: Option<Theme>, progress: &mut Progress) -> Option<Puzzle> {
        let due = if std::mem::take(&mut self.was_review) { Vec::new() } else { progress.due() };
        let own = std::cell::LazyCell::new(|| Library::load(&progress.home));
        let find = |id: &String| {
            Listing::find(id)
                .and_then(|listing| listing.puzzle().ok())
                .or_else(|| own.find(id).cloned())
        };
        let mut puzzles = due.iter().filter(|id| !self.served.contains(id)).filter_map(find);
        let puzzle = puzzles.find(|puzzle| {
            theme.is_none_or(|theme| puzzle.themes.iter().any(|own| own == theme.name))
        })?;
        // What its author wrote may name squares and colours.
        let mut draft = Draft::new(Puzzle { hint: None, notes: None, ..puzzle });
        draft.transform(Symmetry::ALL[self.random.usize(1..8)]);
        if self.random.bool() {
            draft.swap_colours();
        }
        self.was_review = true;
        Some(draft.puzzle().clone())
    }

    fn adaptive(&mut self, theme: Option<Theme>, progress: &mut Progress) -> Option<Puzzle> {
        let skills = progress.skills();
        let weak =
            self.random.choice(skills.weak_themes()).filter(|_| self.random.f64() < WEAK_SHARE);
        let theme = theme.or(weak.filter(|&weak| is_stocked(weak, skills.overall.rating)));
        let skill =
            theme.and_then(|theme| skills.themes.get(theme.name)).unwrap_or(&skills.overall);
        // While the rating is unsure, even odds tell most about it.
        let comfort = COMFORT * ((300.0 - skill.deviation) / 150.0).clamp(0.0, 1.0);
        self.near(skill.rating - comfort, theme, progress)
    }

    /// The untried puzzle nearest a rating, give or take. When all are tried, the nearest again.
    fn near(
        &mut self,
        rating: f64,
        theme: Option<Theme>,
        progress: &mut Progress,
    ) -> Option<Puzzle> {
        let fits = |listing: &&Listing| {
            theme.is_none_or(|theme| listing.themes().any(|own| own == theme.name))
        };
        let fitting = CATALOGUE
            .iter()
            .filter(fits)
            .filter(|listing| self.served.last().is_none_or(|last| last != listing.id));
        let mut ranked: Vec<(u32, &Listing)> = fitting
            .map(|listing| {
                (listing.rating.abs_diff(rating as u32) + self.random.u32(..80), listing)
            })
            .collect();
        ranked.sort_unstable_by_key(|&(distance, _)| distance);
        let mut new = ranked
            .iter()
            .take(400)
            .filter(|(_, listing)| !self.served.iter().any(|id| id == listing.id));
        new.find(|(_, listing)| !progress.has_tried_id(listing.id))
            .or(ranked.first())?
            .1
            .puzzle()
            .ok()
    }
}

/// Whether a theme has enough puzzles near a rating. A rare one would serve far too easy or hard ones.
fn is_stocked(theme: Theme, rating: f64) -> bool {
    let is_near = |listing: &&Listing| (f64::from(listing.rating) - rating).abs() <= STOCK_RANGE;
    let near = CATALOGUE.iter().filter(is_near);
    near.filter(|listing| listing.themes().any(|own| own == theme.name)).count() >= LEAST_STOCK
}

/// The same for everyone on a date, from the middle half of the difficulties.
fn daily(day: i32) -> Option<&'static Listing> {
    CATALOGUE.get(
        CATALOGUE.len() / 4 + day.unsigned_abs() as usize * 7919 % (CATALOGUE.len() / 2).max(1),
    )
}
