//! What to look for, and the mixture that `mine` gives when it is asked for nothing.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::Pairing;
use crate::{
    coach::Theme,
    ideas::{
        EdgeAttack, NoSafeMove, Parity, PoisonedDisc, QuietMove, Sacrifice, UnbalancedEdge, Wedge,
        XSquare,
    },
    solver::Goal,
};

/// What one puzzle is to be.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub goal: Goal,
    pub theme: Option<Theme>,
    pub empties: RangeInclusive<usize>,
    /// Of the first move alone.
    pub least_rating: u32,
    pub pairing: Pairing,
}

/// Each kind of puzzle, with its share of a hundred. The rare themes are asked for by name.
const MIXTURE: [(Goal, Option<Theme>, u64); 27] = [
    (Goal::Corner(2), None, 16),
    (Goal::Corner(2), Some(Theme::of(&NoSafeMove::IDEA)), 8),
    (Goal::Corner(2), Some(Theme::of(&EdgeAttack::IDEA)), 3),
    (Goal::Corner(2), Some(Theme::of(&PoisonedDisc::IDEA)), 2),
    (Goal::Corner(2), Some(Theme::of(&Wedge::IDEA)), 2),
    (Goal::Corner(2), Some(Theme::of(&QuietMove::IDEA)), 2),
    (Goal::Corner(2), Some(Theme::of(&XSquare::IDEA)), 1),
    (Goal::Corner(2), Some(Theme::of(&UnbalancedEdge::IDEA)), 1),
    (Goal::Corner(1), None, 4),
    (Goal::Corner(3), None, 8),
    (Goal::Corner(4), None, 1),
    (Goal::Defend(1), None, 5),
    (Goal::Defend(2), None, 6),
    (Goal::Leave(1), None, 1),
    (Goal::Leave(2), None, 2),
    (Goal::Leave(3), None, 2),
    (Goal::Leave(5), None, 2),
    (Goal::Pass(1), None, 2),
    (Goal::Pass(2), None, 2),
    (Goal::Wipeout(1), None, 1),
    (Goal::Wipeout(2), None, 1),
    (Goal::Control, None, 2),
    (Goal::Win, None, 12),
    (Goal::Win, Some(Theme::of(&Parity::IDEA)), 5),
    (Goal::Win, Some(Theme::of(&Sacrifice::IDEA)), 3),
    (Goal::Draw, None, 1),
    (Goal::Best, None, 5),
];

impl Request {
    /// Any position of a game in which the goal can be searched quickly.
    pub fn anywhere(goal: Goal) -> Request {
        let empties = match goal {
            Goal::Win | Goal::Draw | Goal::Best => 4..=16,
            Goal::Control => 6..=24,
            _ => 10..=60,
        };
        let pairing = match goal {
            Goal::Wipeout(_) | Goal::Control | Goal::Pass(_) => Pairing::Mismatch,
            _ => Pairing::Open,
        };
        Request { goal, theme: None, empties, least_rating: 0, pairing }
    }

    /// Each place gets its own stage of the game, so that the puzzles spread over all of them.
    pub(super) fn for_place(place: u64, goal: Option<Goal>, random: &mut Rng) -> Request {
        let kinds =
            MIXTURE.iter().flat_map(|&(goal, theme, share)| (0..share).map(move |_| (goal, theme)));
        // The stride mixes the kinds, so that any run of places has some of each.
        let (goal, theme) = goal
            .map(|goal| (goal, None))
            .or_else(|| kinds.clone().nth((place % 100 * 37 % 100) as usize))
            .unwrap_or((Goal::Corner(2), None));
        let usual = Request::anywhere(goal);
        if (goal, theme) == (Goal::Win, None) && random.u8(..3) == 0 {
            // Puzzles for strong players are too rare to leave to chance.
            return Request { empties: 10..=15, least_rating: random.u32(1650..1800), ..usual };
        }
        let all = &usual.empties;
        let latest = match goal {
            Goal::Win | Goal::Draw | Goal::Best => {
                random.usize(*all.start() + usize::from(theme.is_some())..=*all.end())
            }
            Goal::Wipeout(_) | Goal::Control | Goal::Pass(_) => *all.end(),
            _ => random.usize(24..=46),
        };
        let earliest = if matches!(goal, Goal::Win | Goal::Draw | Goal::Best) {
            latest
        } else if theme.is_some() || goal == Goal::Control {
            *all.start()
        } else {
            random.usize(10..=latest.min(36) - 12)
        };
        Request { theme, empties: earliest..=latest, ..usual }
    }
}
