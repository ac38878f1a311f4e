//! How hard a puzzle is likely to be: an estimate, on a scale like a chess rating.
//!
//! A logistic model gives the odds that a tournament player finds the key. It is fitted on endings
//! with one winning move, from the Fédération Française d'Othello's WTHOR database, and carried
//! over to other goals by how far ahead they ask the player to see.

#[cfg(feature = "tools")]
pub(crate) mod fitting;

use crate::{
    board::Played,
    solver::{Goal, Outlook, Solver, Stopped},
};

/// Each feature, and what one unit of it adds to the log-odds of finding the key.
const MODEL: [(&str, f64); FEATURES] = [
    ("constant", 1.842),
    ("plies to see", -0.048),
    ("log of the number of moves", 0.279),
    ("lead over the best rival at a glance", 0.572),
    ("lead over the best rival two plies ahead", 0.537),
    ("log of the number of tempting rivals", -0.152),
    ("how plainly it wins two plies ahead", 0.043),
    ("rivals that leave fewer replies", 0.027),
    ("it forces a pass", 0.577),
    ("it takes a corner", 0.320),
    ("a rival takes a corner", -0.385),
    ("it is an X-square", -0.093),
    ("it opens a corner", -0.008),
    ("its region is odd", 0.010),
    ("it fills a lone square", 0.878),
    ("the opponent could play there too", -0.028),
    ("new stable discs, in eights", 0.631),
];
const FEATURES: usize = 17;

/// The rating given to the tournament players, which fixes the scale.
const TOURNAMENT_PLAYER: f64 = 1900.0;
const POINTS_PER_LOG_ODDS: f64 = 400.0 / std::f64::consts::LN_10;

fn features(impression: &Impression, plies: usize) -> [f64; FEATURES] {
    let Impression { key, glance, far } = impression;
    let position = key.before;
    let square = key.square;
    // Leads saturate: ten discs ahead is hardly plainer than six.
    let squashed = |discs: f64| (discs / 6.0).tanh();
    let tempting_rivals = glance.rivals.iter().filter(|&&rival| rival > glance.own - 4.0).count();
    let tighter_rivals =
        key.rivals().filter(|rival| rival.replies().len() < key.replies().len()).count();
    let flag = |is_so: bool| f64::from(u8::from(is_so));
    let region = position.region_of(square).len();
    [
        1.0,
        plies as f64,
        (position.legal_moves().len() as f64).ln(),
        squashed(glance.lead()),
        squashed(far.lead()),
        (1.0 + tempting_rivals as f64).ln(),
        squashed(far.own / 2.0),
        tighter_rivals.min(4) as f64,
        flag(key.replies().is_empty()),
        flag(square.is_corner()),
        flag(!(position.open_corners() - square).is_empty()),
        flag(position.x_squares().contains(square)),
        flag(!position.corners_opened_by(square).is_empty()),
        flag(region % 2 == 1),
        flag(region == 1),
        flag(key.old_replies().contains(square)),
        key.new_stable().len().min(16) as f64 / 8.0,
    ]
}

/// How hard the whole puzzle is. An ending is played out, so each later turn with only one right
/// move lowers the odds of solving it.
pub(crate) fn rating(
    solver: &mut Solver,
    impression: &Impression,
    goal: Goal,
    keys: usize,
) -> Result<u32, Stopped> {
    if !goal.is_about_score() {
        return Ok(key_rating(impression, goal, keys));
    }
    let chance_of = |log_odds: f64| 1.0 / (1.0 + (-log_odds).exp());
    let key = impression.key;
    let mut chance = chance_of(log_odds(impression, goal, keys));
    let line = key.line().followed_by(solver.line_after(key, goal)?);
    for turn in line.placed().skip(1).filter(|turn| turn.side() == key.side()) {
        let has_choice = turn.rivals().next().is_some();
        if has_choice && solver.key_squares(turn.before, goal)?.len() == 1 {
            chance *= chance_of(log_odds(&Impression::of(turn), goal, 1));
        }
    }
    Ok(on_the_scale((chance / (1.0 - chance)).ln()))
}

/// How hard the first move is, which takes no solving.
pub(crate) fn key_rating(impression: &Impression, goal: Goal, keys: usize) -> u32 {
    on_the_scale(log_odds(impression, goal, keys))
}

fn on_the_scale(log_odds: f64) -> u32 {
    let rating = TOURNAMENT_PLAYER - POINTS_PER_LOG_ODDS * log_odds;
    (rating.clamp(400.0, 3000.0) / 10.0).round() as u32 * 10
}

/// The log-odds that a tournament player finds one of this many keys.
fn log_odds(impression: &Impression, goal: Goal, keys: usize) -> f64 {
    let empties = impression.key.before.empty().len();
    // A short, stated goal is easier than a game, where nobody says that there is a key.
    let (plies, allowance) = match (goal, goal.moves_left().map(usize::from)) {
        (Goal::Leave(_), _) => (2, 550.0),
        (Goal::Defend(moves), _) => {
            (2 * usize::from(moves), 700.0 - 250.0 * f64::from(moves.min(3)))
        }
        (_, Some(moves)) => (2 * moves - 1, 1000.0 - 350.0 * moves.min(4) as f64),
        (Goal::Control, _) => (empties, 100.0),
        _ => (empties, 90.0 * 7_usize.saturating_sub(empties) as f64),
    };
    let log_odds: f64 = MODEL
        .iter()
        .zip(features(impression, plies))
        .map(|((_, weight), value)| weight * value)
        .sum();
    log_odds + (keys.max(1) as f64).ln() + allowance / POINTS_PER_LOG_ODDS
}

/// A rival that is more discs behind than this gets only an upper bound.
const MARGIN: i32 = 8;

/// How the key looks to a search of some depth. All values are in discs.
pub(crate) struct KeyAndRivals {
    pub own: f64,
    /// Best first.
    pub rivals: Vec<f64>,
}

impl KeyAndRivals {
    pub fn at_a_glance(key: Played) -> KeyAndRivals {
        KeyAndRivals::of(key, 1)
    }

    fn of(key: Played, depth: u32) -> KeyAndRivals {
        let outlook = Outlook::of(key.before, depth, MARGIN);
        KeyAndRivals {
            own: outlook.discs_of(key.square).expect("an outlook has every legal move"),
            rivals: outlook.rivals_of(key.square).collect(),
        }
    }

    /// Over the best rival.
    pub fn lead(&self) -> f64 {
        self.own - self.rivals.first().unwrap_or(&-64.0)
    }
}

/// How a key looks beside its rivals to short searches. Mining and rating share it.
pub(crate) struct Impression {
    pub key: Played,
    pub glance: KeyAndRivals,
    /// Two plies ahead.
    pub far: KeyAndRivals,
}

impl Impression {
    pub fn of(key: Played) -> Impression {
        Impression::after(KeyAndRivals::at_a_glance(key), key)
    }

    /// Goes on from a glance that has been taken already.
    pub fn after(glance: KeyAndRivals, key: Played) -> Impression {
        Impression { key, glance, far: KeyAndRivals::of(key, 2) }
    }
}
