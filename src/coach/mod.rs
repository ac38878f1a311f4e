//! Why a move is good or bad: which ideas tell it from another move, and in what order.

mod account;
mod cause;
mod contrast;
pub(crate) mod difficulty;
mod evidence;
mod explanation;
mod finding;
mod hint;
mod missed;
pub(crate) mod openings;
mod rivals;
mod tactic;
#[cfg(test)]
pub(crate) mod tests;
mod theme;
mod thumb;

pub(crate) use account::{Account, Passage, Remark, Secrecy, Voice};
pub(crate) use contrast::{Contrast, Label};
pub(crate) use difficulty::{Impression, View, key_rating, rating};
pub(crate) use explanation::{Explanation, LEAST_ESTIMATED_GAP, Values, explain, explain_among};
pub(crate) use finding::{Finding, Role};
pub(crate) use hint::{HintStep, Quarter};
pub(crate) use missed::Missed;
pub(crate) use tactic::Tactic;
pub(crate) use theme::{THEMES, Theme, find_themes, themes_of};
pub(crate) use thumb::RuleOfThumb;
