//! The two models of a learner: Glicko-2 for their strength, and FSRS for their memory.

use std::collections::BTreeMap;

use chrono::DateTime;
use rs_fsrs::{Card, FSRS, Parameters, Rating};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{Entry, Try};
use crate::{
    coach::{THEMES, Theme},
    puzzle::ThemeName,
};

/// So many of the weakest themes get extra practice, once each has been met so often.
const WEAK_THEMES: usize = 3;
const LEAST_ATTEMPTS: u32 = 3;
/// How unsure a puzzle's own rating is taken to be.
const PUZZLE_DEVIATION: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Skill {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    /// The rated attempts, and those of them that were solved with no miss or hint.
    pub attempts: u32,
    pub solved: u32,
}

/// Most who start are beginners, and the wide deviation lets the others rise quickly.
impl Default for Skill {
    fn default() -> Skill {
        Skill { deviation: 500.0, ..Skill::starting_at(1000.0) }
    }
}

impl Skill {
    fn starting_at(rating: f64) -> Skill {
        Skill { rating, deviation: 200.0, volatility: 0.06, attempts: 0, solved: 0 }
    }

    fn after(self, puzzle_rating: u32, is_clean: bool) -> Skill {
        let player = Glicko2Rating {
            rating: self.rating,
            deviation: self.deviation,
            volatility: self.volatility,
        };
        let puzzle = Glicko2Rating {
            rating: puzzle_rating.min(4000).into(),
            deviation: PUZZLE_DEVIATION,
            ..player
        };
        let outcome = if is_clean { Outcomes::WIN } else { Outcomes::LOSS };
        let (Glicko2Rating { rating, deviation, volatility }, _) =
            glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
        Skill {
            rating,
            deviation,
            volatility,
            attempts: self.attempts + 1,
            solved: self.solved + u32::from(is_clean),
        }
    }
}

/// The player's ratings.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Skills {
    pub overall: Skill,
    pub themes: BTreeMap<ThemeName, Skill>,
}

impl Skills {
    pub fn at(&self, theme: Theme) -> Option<Skill> {
        self.themes.get(&theme.into()).copied()
    }

    /// The ratings after an attempt, if it moves them. Only the first at a rated puzzle does.
    pub fn after(&self, entry: &Entry, earlier: &[Try]) -> Option<Skills> {
        let rating = entry.rating.filter(|_| earlier.is_empty())?;
        let mut themes = self.themes.clone();
        for theme in &entry.themes {
            // A theme that is new to the player starts from what is known of them.
            let known = self.themes.get(theme).copied();
            let skill = known.unwrap_or(Skill::starting_at(self.overall.rating));
            themes.insert(theme.clone(), skill.after(rating, entry.is_clean()));
        }
        Some(Skills { overall: self.overall.after(rating, entry.is_clean()), themes })
    }

    /// The themes that the player has met a few times and does worse at, the weakest first.
    pub fn weak_themes(&self) -> Vec<Theme> {
        let is_weak =
            |skill: &Skill| skill.attempts >= LEAST_ATTEMPTS && skill.rating < self.overall.rating;
        let rated = |&theme: &Theme| Some((theme, self.at(theme).filter(is_weak)?.rating));
        let mut weak = Vec::from_iter(THEMES.iter().filter_map(rated));
        weak.sort_by(|a, b| a.1.total_cmp(&b.1));
        weak.into_iter().take(WEAK_THEMES).map(|(theme, _)| theme).collect()
    }
}

/// When a puzzle should come back, in seconds since 1970. One that has never been missed does not.
pub(crate) fn next_review(tries: &[Try]) -> Option<i64> {
    let scheduler = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
    let mut card: Option<Card> = None;
    for &Try { time, is_clean } in tries.iter().skip_while(|earlier| earlier.is_clean) {
        let known = card.unwrap_or_default();
        // A clock that was set back must not make time run backwards.
        let time = DateTime::from_timestamp(time.clamp(0, 1 << 36), 0)?;
        let time = if known.reps > 0 { time.max(known.last_review) } else { time };
        card = Some(
            scheduler.next(known, time, if is_clean { Rating::Good } else { Rating::Again }).card,
        );
    }
    card.map(|card| card.due.timestamp())
}
