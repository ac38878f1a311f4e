//! What to look for, and the mixture that `mine` gives when it is asked for nothing.

use std::{cmp::Reverse, ops::RangeInclusive};

use fastrand::Rng;

use super::{Pairing, midgame::MIDGAME_EMPTIES};
use crate::{
    board::Squares,
    coach::Theme,
    ideas::Idea,
    puzzle::{CATALOGUE, Item, Listing, Selection},
    solver::Goal,
};

/// What one puzzle is to be.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub goal: Goal,
    /// It has to have one of these, if there are any.
    pub themes: Vec<Theme>,
    pub empties: RangeInclusive<usize>,
    /// Where the key of a `strong move` may be.
    pub squares: Squares,
    /// Of the first move alone.
    pub least_rating: u32,
    /// Of the whole puzzle.
    pub ratings: RangeInclusive<u32>,
    pub pairing: Pairing,
}

/// Each kind of puzzle, with its share of a hundred. The rare themes are asked for by name.
const MIXTURE: [(Goal, Option<Theme>, u64); 27] = [
    (Goal::Corner(2), None, 16),
    (Goal::Corner(2), Some(Theme::of(Idea::NoSafeMove)), 8),
    (Goal::Corner(2), Some(Theme::of(Idea::EdgeAttack)), 3),
    (Goal::Corner(2), Some(Theme::of(Idea::PoisonedDisc)), 2),
    (Goal::Corner(2), Some(Theme::of(Idea::Wedge)), 2),
    (Goal::Corner(2), Some(Theme::of(Idea::DiagonalControl)), 2),
    (Goal::Defend(1), Some(Theme::of(Idea::XSquare)), 1),
    (Goal::Corner(2), Some(Theme::of(Idea::UnbalancedEdge)), 1),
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
    (Goal::Win, Some(Theme::of(Idea::Parity)), 5),
    (Goal::Win, Some(Theme::of(Idea::Sacrifice)), 3),
    (Goal::Draw, None, 1),
    (Goal::Best, None, 5),
];

/// In empty squares, either way.
const STAGE_LEEWAY: usize = 4;
/// Under a goal with so many times fewer models than the commonest, a wish takes minutes to meet.
const RARE_GOAL: usize = 4;

/// The goal and the theme that the mixture has for a place.
fn kind_at(place: u64) -> (Goal, Option<Theme>) {
    let mut kinds =
        MIXTURE.iter().flat_map(|&(goal, theme, share)| (0..share).map(move |_| (goal, theme)));
    // The stride mixes the kinds, so that any run of places has some of each.
    let at = place % 100 * 37 % 100;
    kinds.nth(at as usize).unwrap_or((Goal::Corner(2), None))
}

/// The library's puzzles that fit a wish, those of the commonest goal first. There are none unless
/// it names a theme or a difficulty.
fn models_for(wish: &Selection) -> Vec<&'static Listing> {
    if wish.theme.is_none() && wish.ratings.is_none() {
        return Vec::new();
    }
    let mut by_goal = Vec::<Vec<&Listing>>::new();
    for listing in CATALOGUE.iter().filter(|listing| wish.admits(&Item::Listed(listing))) {
        match by_goal.iter_mut().find(|models| models[0].goal == listing.goal) {
            Some(models) => models.push(listing),
            None => by_goal.push(vec![listing]),
        }
    }
    by_goal.sort_by_key(|models| Reverse(models.len()));
    let fewest = by_goal.first().map_or(0, Vec::len) / RARE_GOAL;
    by_goal.into_iter().filter(|models| models.len() >= fewest).flatten().collect()
}

impl Request {
    /// Any position of a game in which the goal can be searched quickly.
    pub fn anywhere(goal: Goal) -> Request {
        let empties = match goal {
            _ if goal.is_about_score() => 4..=16,
            Goal::OneOfAndWin(..) => 6..=16,
            Goal::Control => 6..=24,
            Goal::Strong => MIDGAME_EMPTIES,
            _ => 10..=60,
        };
        let pairing = match goal {
            Goal::Wipeout(_) | Goal::Control | Goal::Pass(_) => Pairing::Mismatch,
            Goal::Strong => Pairing::People,
            _ => Pairing::Open,
        };
        Request {
            goal,
            themes: Vec::new(),
            squares: Squares::ALL,
            empties,
            least_rating: 0,
            ratings: 0..=u32::MAX,
            pairing,
        }
    }

    /// For a game that is given. With no goal, it is the one that the library has most of.
    pub fn in_games(wish: &Selection) -> Request {
        let commonest = models_for(wish).first().and_then(|model| model.goal);
        Request::anywhere(wish.goal.or(commonest).unwrap_or(Goal::Corner(2))).narrowed_to(wish)
    }

    fn narrowed_to(self, wish: &Selection) -> Request {
        let theme = wish.theme.as_ref().and_then(|name| Theme::named(name.as_str()));
        let ratings = wish.ratings.clone().unwrap_or(self.ratings);
        let empties = wish.empties.clone().unwrap_or(self.empties);
        Request { empties, themes: theme.map_or(self.themes, |theme| vec![theme]), ratings, ..self }
    }

    /// For one place of a self-play job. A theme or a difficulty is looked for under the goal and
    /// at the stage of one of the library's puzzles that has it.
    pub(super) fn in_self_play(place: u64, wish: &Selection, random: &mut Rng) -> Request {
        let models = models_for(wish);
        let Some(model) = random.choice(models) else {
            return Request::for_place(place, wish.goal, random).narrowed_to(wish);
        };
        let usual = Request::anywhere(model.goal.unwrap_or(Goal::Corner(2)));
        let latest = (model.empties() + STAGE_LEEWAY).min(*usual.empties.end());
        let earliest = model.empties().min(latest).saturating_sub(STAGE_LEEWAY);
        let empties =
            earliest.max(if usual.goal == Goal::Strong { *usual.empties.start() } else { 2 })
                ..=latest;
        Request { empties, ..usual }.narrowed_to(wish)
    }

    /// Each place gets its own stage of the game, so that the puzzles spread over all of them.
    fn for_place(place: u64, goal: Option<Goal>, random: &mut Rng) -> Request {
        let (goal, theme) = match goal {
            Some(goal) => (goal, None),
            None => kind_at(place),
        };
        let usual = Request::anywhere(goal);
        if (goal, theme) == (Goal::Win, None) && random.u8(..3) == 0 {
            // Puzzles for strong players are too rare to leave to chance.
            return Request { empties: 10..=15, least_rating: random.u32(1650..1800), ..usual };
        }
        let all = &usual.empties;
        if goal == Goal::Strong {
            return Request { empties: *all.start()..=random.usize(all.clone()), ..usual };
        }
        let latest = match goal {
            _ if goal.is_about_score() => {
                random.usize(*all.start() + usize::from(theme.is_some())..=*all.end())
            }
            Goal::Wipeout(_) | Goal::Control | Goal::Pass(_) | Goal::OneOfAndWin(..) => *all.end(),
            _ => random.usize(24..=46),
        };
        let earliest = if goal.is_about_score() {
            latest
        } else if theme.is_some() || matches!(goal, Goal::Control | Goal::OneOfAndWin(..)) {
            *all.start()
        } else {
            random.usize(10..=latest.min(36) - 12)
        };
        Request { themes: Vec::from_iter(theme), empties: earliest..=latest, ..usual }
    }
}
