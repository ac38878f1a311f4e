//! The two models of a learner: Glicko-2 for their strength, and FSRS for their memory.

use chrono::DateTime;
use rs_fsrs::{Card, FSRS, Parameters, Rating};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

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
    pub(super) fn starting_at(rating: f64) -> Skill {
        Skill { rating, deviation: 200.0, volatility: 0.06, attempts: 0, solved: 0 }
    }

    pub(super) fn after(self, puzzle_rating: u32, is_clean: bool) -> Skill {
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

/// When a puzzle should come back, given the time of each attempt and whether it was clean.
/// One that has never been missed does not.
pub(super) fn next_review(history: &[(i64, bool)]) -> Option<i64> {
    let scheduler = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
    let mut card: Option<Card> = None;
    for &(time, is_clean) in history.iter().skip_while(|&&(_, is_clean)| is_clean) {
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
