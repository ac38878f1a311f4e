//! What to practise next.

use fastrand::Rng;

use super::{Entry, History, Now};
use crate::{
    board::Symmetry,
    coach::Theme,
    puzzle::{CATALOGUE, Listing, Puzzle},
};

/// A puzzle this far below the player's rating is solved three times in four.
const COMFORT: f64 = 190.0;
/// The share of puzzles that are taken from the player's weakest themes.
const WEAK_SHARE: f64 = 0.35;
/// A weak theme is practised only if it has so many puzzles within so many points of the player.
const LEAST_STOCK: usize = 10;
const STOCK_RANGE: f64 = 150.0;
const STREAK_START: f64 = 550.0;
const STREAK_STEP: f64 = 70.0;
/// Puzzles within so many points of the rating that is wanted are all as likely.
const JITTER: u32 = 80;
/// Past so many puzzles that have been tried, an untried one is too far from the rating.
const MOST_PASSED_OVER: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The same for the identities of the repeats, which need not have an id.
    repeated: Vec<String>,
    is_repeat: bool,
    streak: u32,
    has_slipped: bool,
}

impl Trainer {
    pub fn new(mode: Mode, seed: u64) -> Trainer {
        Trainer {
            mode,
            random: Rng::with_seed(seed),
            served: Vec::new(),
            repeated: Vec::new(),
            is_repeat: false,
            streak: 0,
            has_slipped: false,
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Whether the last puzzle served is one that was missed before.
    pub fn is_repeat(&self) -> bool {
        self.is_repeat
    }

    /// How many puzzles were solved before the first miss or hint.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    pub fn has_slipped(&self) -> bool {
        self.has_slipped
    }

    /// Whether there may be another puzzle. A streak has none until this one is solved.
    pub fn has_next(&self) -> bool {
        match self.mode {
            Mode::Adaptive(_) => true,
            Mode::Daily => self.served.is_empty(),
            Mode::Streak => !self.has_slipped && self.streak as usize == self.served.len(),
        }
    }

    /// Takes in whether the last puzzle was solved with no miss or hint.
    pub fn finish(&mut self, is_clean: bool) {
        self.has_slipped |= !is_clean;
        if !self.has_slipped {
            self.streak = self.served.len() as u32;
        }
    }

    pub fn next(&mut self, history: &dyn History, now: Now) -> Option<Puzzle> {
        let puzzle = match self.mode {
            _ if !self.has_next() => None,
            Mode::Daily => daily(now.day)?.puzzle().ok(),
            Mode::Streak => {
                self.near(STREAK_START + STREAK_STEP * f64::from(self.streak), None, history)
            }
            Mode::Adaptive(theme) => {
                // Repeats come at most every other time.
                let repeat = if self.is_repeat { None } else { self.repeat(theme, history, now) };
                self.is_repeat = repeat.is_some();
                repeat.or_else(|| self.adaptive(theme, history, now))
            }
        }?;
        self.served.extend(puzzle.id.clone());
        Some(puzzle)
    }

    /// A missed puzzle that is due. It comes back turned or in the other colour, so that it is the
    /// idea that is remembered and not the square.
    fn repeat(&mut self, theme: Option<Theme>, history: &dyn History, now: Now) -> Option<Puzzle> {
        let is_wanted = |entry: &Entry| {
            !self.repeated.contains(&entry.identity)
                && theme.is_none_or(|theme| entry.themes.contains(&theme.into()))
        };
        let missed = history.first_due(now, &is_wanted)?;
        let puzzle = puzzle_of(&missed, history)?;
        self.repeated.push(missed.identity);
        // What its author wrote may name squares and colours.
        let puzzle = Puzzle { hint: None, notes: None, ..puzzle };
        let turned = puzzle.clone().transformed(Symmetry::ALL[self.random.usize(1..8)]);
        // On a symmetrical board, a goal that names a square can turn into another puzzle.
        let turned = if turned.identity() == puzzle.identity() { turned } else { puzzle };
        Some(if self.random.bool() { turned.recoloured() } else { turned })
    }

    fn adaptive(
        &mut self,
        theme: Option<Theme>,
        history: &dyn History,
        now: Now,
    ) -> Option<Puzzle> {
        let skills = history.skills().aged_to(now);
        let weak = self.random.choice(skills.weak_themes());
        let weak = weak.filter(|_| self.random.f64() < WEAK_SHARE);
        let theme = theme.or(weak.filter(|&weak| is_stocked(weak, skills.overall.rating)));
        let skill = theme.and_then(|theme| skills.at(theme)).unwrap_or(skills.overall);
        // While the rating is unsure, even odds tell most about it.
        let comfort = COMFORT * ((300.0 - skill.deviation) / 150.0).clamp(0.0, 1.0);
        self.near(skill.rating - comfort, theme, history)
    }

    /// The untried puzzle nearest a rating, give or take. When all are tried, the nearest again.
    fn near(&mut self, rating: f64, theme: Option<Theme>, history: &dyn History) -> Option<Puzzle> {
        let mut ranked: Vec<(u32, &Listing)> = Vec::new();
        for listing in CATALOGUE.iter() {
            let was_last = self.served.last().is_some_and(|last| last == listing.id);
            if !was_last && theme.is_none_or(|theme| listing.has_theme(theme)) {
                let distance = listing.rating.abs_diff(rating as u32) + self.random.u32(..JITTER);
                ranked.push((distance, listing));
            }
        }
        ranked.sort_unstable_by_key(|&(distance, _)| distance);
        let is_new = |listing: &&Listing| {
            !self.served.iter().any(|id| id == listing.id) && !history.has_tried_id(listing.id)
        };
        let nearest = || ranked.iter().map(|&(_, listing)| listing);
        nearest().take(MOST_PASSED_OVER).find(is_new).or(nearest().next())?.puzzle().ok()
    }
}

/// The puzzle of an attempt. If its id no longer leads to it, as when it was opened by path or has
/// been changed, it is made again from what the attempt holds.
fn puzzle_of(entry: &Entry, history: &dyn History) -> Option<Puzzle> {
    let find = |id: &str| {
        let listed = Listing::find(id).and_then(|listing| listing.puzzle().ok());
        listed.or_else(|| history.library().find(id).cloned())
    };
    let found = entry.puzzle.as_deref().and_then(find);
    found.filter(|puzzle| puzzle.identity() == entry.identity).or_else(|| {
        let bare = Puzzle::of_identity(&entry.identity)?;
        Some(Puzzle { themes: entry.themes.clone(), rating: entry.rating, ..bare })
    })
}

/// Whether a theme has enough puzzles near a rating. A rare one would serve far too easy or hard ones.
fn is_stocked(theme: Theme, rating: f64) -> bool {
    let is_near = |listing: &&Listing| (f64::from(listing.rating) - rating).abs() <= STOCK_RANGE;
    let near = CATALOGUE.iter().filter(is_near);
    near.filter(|listing| listing.has_theme(theme)).count() >= LEAST_STOCK
}

/// The same for everyone on a date, from the middle half of the difficulties.
fn daily(day: i32) -> Option<&'static Listing> {
    let half = (CATALOGUE.len() / 2).max(1);
    CATALOGUE.get(CATALOGUE.len() / 4 + day.unsigned_abs() as usize * 7919 % half)
}
