//! Why a move is good or bad: what it is worth, what causes the difference, and what to say.

mod account;
mod advantage;
mod difficulty;
mod evidence;
mod explain;
mod explanation;
mod hint;
mod inquest;
mod judgement;
mod rivals;
#[cfg(test)]
pub(crate) mod tests;
mod theme;

pub(crate) use account::{Account, Passage, Remark, Secrecy, Voice};
pub(crate) use advantage::Advantage;
#[cfg(feature = "program")]
pub(crate) use difficulty::key_rating;
pub(crate) use difficulty::rating;
pub(crate) use explain::{explain, explain_judged, explain_versus};
pub(crate) use explanation::{Contrast, Explanation, Finding, Label, Values};
pub(crate) use hint::{HintStep, Pointer, Quarter};
pub(crate) use judgement::{Judge, Judgement, SOLVED_EMPTIES, judge};
pub(crate) use rivals::{RuleOfThumb, Tactic};
pub(crate) use theme::{THEMES, Theme, find_themes, themes_borne_out, themes_of};
#[cfg(feature = "tools")]
pub(crate) use {difficulty::obviousness, evidence::share_explained, explain::control};
