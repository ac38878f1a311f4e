//! Why a move is good or bad: what it is worth, what causes the difference, and what to say.

mod account;
mod contrast;
pub(crate) mod difficulty;
mod evidence;
mod explanation;
mod fallback;
mod finding;
mod hint;
mod inquest;
mod judgement;
mod rivals;
mod stake;
mod tactic;
#[cfg(test)]
pub(crate) mod tests;
mod theme;
mod thumb;

pub(crate) use account::{Account, Passage, Remark, Secrecy, Voice};
pub(crate) use contrast::{Contrast, Label};
pub(crate) use difficulty::{Impression, View, key_rating, rating};
pub(crate) use explanation::{Explanation, Values, explain, explain_judged, explain_versus};
pub(crate) use finding::Finding;
pub(crate) use hint::{HintStep, Pointer, Quarter};
pub(crate) use judgement::{Judge, Judgement, LEAST_ESTIMATED_GAP, SOLVED_EMPTIES, judge};
pub(crate) use tactic::Tactic;
pub(crate) use theme::{THEMES, Theme, find_themes, themes_borne_out, themes_of};
pub(crate) use thumb::RuleOfThumb;
#[cfg(feature = "tools")]
pub(crate) use {evidence::share_explained, explanation::control};
