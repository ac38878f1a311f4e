//! How hard a puzzle is likely to be: an estimate, on a scale like a chess rating.
//!
//! A logistic model gives the odds that a tournament player finds the key. It is fitted on endings
//! with one winning move, from the Fédération Française d'Othello's WTHOR database, and carried
//! over to other goals by how far ahead they ask the player to see.

#[cfg(feature = "tools")]
pub(crate) mod fitting;

use crate::{
    board::Played,
    solver::{Goal, Solver},
};

/// Each feature, and what one unit of it adds to the log-odds of finding the key.
const MODEL: [(&str, f64); FEATURES] = [
    ("constant", 1.817),
    ("plies to see", -0.061),
    ("log of the number of moves", 0.451),
    ("lead over the best rival at a glance", 0.149),
    ("lead over the best rival three plies ahead", 0.467),
    ("lead over the best rival five plies ahead", 0.530),
    ("log of the number of tempting rivals", -0.329),
    ("how plainly it wins three plies ahead", -0.012),
    ("rivals that leave fewer replies", 0.003),
    ("it forces a pass", 0.807),
    ("it takes a corner", 0.285),
    ("a rival takes a corner", -0.312),
    ("it is an X-square", 0.023),
    ("it opens a corner", 0.005),
    ("its region is odd", 0.027),
    ("it fills a lone square", 0.805),
    ("the opponent could play there too", -0.034),
    ("new stable discs, in eights", 0.521),
];
const FEATURES: usize = 18;

/// The rating given to the tournament players, which fixes the scale.
const TOURNAMENT_PLAYER: f64 = 1900.0;
const POINTS_PER_LOG_ODDS: f64 = 400.0 / std::f64::consts::LN_10;

/// How the key looks to a search of some depth.
struct View {
    discs: f64,
    /// Over the best rival, in discs.
    lead: f64,
    tempting_rivals: usize,
}

impl View {
    fn of(key: Played, depth: u32, solver: &mut Solver) -> View {
        let outlook = solver.outlook(key.before, depth, 8);
        let discs = outlook.discs_of(key.square).expect("an outlook has every legal move");
        let rivals = || outlook.rivals_of(key.square);
        View {
            discs,
            lead: discs - rivals().next().unwrap_or(-64.0),
            tempting_rivals: rivals().filter(|&rival| rival > discs - 4.0).count(),
        }
    }
}

fn features(key: Played, plies: usize) -> [f64; FEATURES] {
    let position = key.before;
    let square = key.square;
    let mut solver = Solver::default();
    // Leads saturate: ten discs ahead is hardly plainer than six.
    let squashed = |discs: f64| (discs / 6.0).tanh();
    let [glance, near, far] = [1, 3, 5].map(|depth| View::of(key, depth, &mut solver));
    let flag = |is_so: bool| f64::from(u8::from(is_so));
    let region = position.region_of(square).len();
    [
        1.0,
        plies as f64,
        (position.legal_moves().len() as f64).ln(),
        squashed(glance.lead),
        squashed(near.lead),
        squashed(far.lead),
        (1.0 + glance.tempting_rivals as f64).ln(),
        squashed(near.discs / 2.0),
        key.rivals().filter(|rival| rival.replies().len() < key.replies().len()).count().min(4)
            as f64,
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

pub(crate) fn rating(key: Played, goal: Goal, keys: usize) -> u32 {
    let empties = key.before.empty().len();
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
    let log_odds: f64 =
        MODEL.iter().zip(features(key, plies)).map(|((_, weight), value)| weight * value).sum();
    let rating = TOURNAMENT_PLAYER
        - POINTS_PER_LOG_ODDS * (log_odds + (keys.max(1) as f64).ln())
        - allowance;
    (rating.clamp(400.0, 3000.0) / 10.0).round() as u32 * 10
}
