//! A learner's strength, by Glicko-2.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{
    schedule::Try,
    time::{DAY, Now},
};
use crate::{
    coach::{THEMES, Theme},
    puzzle::ThemeName,
};

/// So many of the weakest themes get extra practice, once each has been met so often.
const WEAK_THEMES: usize = 3;
const LEAST_ATTEMPTS: u32 = 3;
/// A rating is shown after so many rated puzzles, and while it is no more unsure than this.
pub(crate) const SETTLING_ATTEMPTS: u32 = 10;
const SETTLED_DEVIATION: f64 = 160.0;
/// How unsure a puzzle's own rating is taken to be.
const PUZZLE_DEVIATION: f64 = 100.0;
/// That of a new player. No rating becomes less sure than this.
const WIDEST_DEVIATION: f64 = 500.0;
/// Rating points to a unit of Glicko-2's own scale, which the volatility is on.
const GLICKO_SCALE: f64 = 173.7178;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Skill {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    /// The rated attempts, and those of them that were solved with no miss or hint.
    pub attempts: u32,
    pub solved: u32,
    /// When the last of them was, in seconds since 1970.
    pub rated_at: Option<i64>,
}

/// Most who start are beginners, and the wide deviation lets the others rise quickly.
impl Default for Skill {
    fn default() -> Skill {
        Skill { deviation: WIDEST_DEVIATION, ..Skill::starting_at(1000.0) }
    }
}

impl Skill {
    fn starting_at(rating: f64) -> Skill {
        Skill { rating, deviation: 200.0, volatility: 0.06, attempts: 0, solved: 0, rated_at: None }
    }

    pub fn is_settled(self) -> bool {
        self.attempts >= SETTLING_ATTEMPTS && self.deviation <= SETTLED_DEVIATION
    }

    /// The lower end of what the player's strength is likely to be.
    pub fn least_likely(self) -> f64 {
        self.rating - self.deviation
    }

    /// Each whole day away is a rating period with no games, which leaves the rating less sure.
    fn deviation_at(self, time: i64) -> f64 {
        let days = self.rated_at.map_or(0, |then| time.saturating_sub(then).max(0) / DAY);
        let drift = self.volatility * GLICKO_SCALE * (days as f64).sqrt();
        self.deviation.hypot(drift).min(WIDEST_DEVIATION)
    }

    fn after(self, puzzle_rating: u32, Try { time, is_clean }: Try) -> Skill {
        let player = Glicko2Rating {
            rating: self.rating,
            deviation: self.deviation_at(time),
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
            attempts: self.attempts.saturating_add(1),
            solved: self.solved.saturating_add(is_clean.into()),
            rated_at: self.rated_at.max(Some(time)),
        }
    }
}

/// The player's ratings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Skills {
    pub overall: Skill,
    pub themes: BTreeMap<ThemeName, Skill>,
}

impl Skills {
    pub fn at(&self, theme: Theme) -> Option<Skill> {
        self.themes.get(&theme.into()).copied()
    }

    /// Takes in the first attempt at a puzzle with this rating and these themes.
    pub(super) fn rate(&mut self, rating: u32, themes: &[ThemeName], result: Try) {
        // A theme that is new to the player starts from what is known of them.
        let new = Skill::starting_at(self.overall.rating);
        for theme in themes {
            let skill = self.themes.entry(theme.clone()).or_insert(new);
            *skill = skill.after(rating, result);
        }
        self.overall = self.overall.after(rating, result);
    }

    /// The same ratings, as unsure as the time since their last attempts has made them.
    pub fn aged_to(&self, now: Now) -> Skills {
        let mut aged = self.clone();
        for skill in aged.themes.values_mut().chain([&mut aged.overall]) {
            skill.deviation = skill.deviation_at(now.seconds);
            skill.rated_at = skill.rated_at.map(|then| then.max(now.seconds));
        }
        aged
    }

    /// The themes that the player has met a few times and does worse at, the weakest first.
    pub fn weak_themes(&self) -> Vec<Theme> {
        let is_weak =
            |skill: &Skill| skill.attempts >= LEAST_ATTEMPTS && skill.rating < self.overall.rating;
        let rated = |&theme: &Theme| Some((theme, self.at(theme).filter(is_weak)?.rating));
        let mut weak =
            Vec::from_iter(THEMES.iter().filter(|theme| theme.is_an_idea()).filter_map(rated));
        weak.sort_by(|a, b| a.1.total_cmp(&b.1));
        weak.into_iter().take(WEAK_THEMES).map(|(theme, _)| theme).collect()
    }
}
