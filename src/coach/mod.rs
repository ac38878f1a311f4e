//! Why a move works or fails: reasons as data from the position, and then as sentences.

mod contrast;
mod describe;
mod difficulty;
mod effect;
mod ending;
mod hint;
mod judge;
pub(crate) mod openings;
pub(crate) mod phrase;
mod reason;
mod right;
#[cfg(test)]
mod tests;
mod theme;
mod words;
mod wrong;

pub(crate) use contrast::Contrast;
pub(crate) use describe::{
    RULES, choices, describe_move, describe_position, goal_in_words, result_in_words, why_illegal,
};
pub(crate) use difficulty::rating;
pub(crate) use effect::Effect;
pub(crate) use hint::Hints;
pub(crate) use judge::{judge_move, reasons_for};
pub(crate) use phrase::Voice;
pub(crate) use reason::Reason;
pub(crate) use right::why_right;
pub(crate) use theme::THEMES;
pub(crate) use theme::{Theme, themes_of};
pub(crate) use words::paragraphs;
pub(crate) use wrong::why_wrong;
