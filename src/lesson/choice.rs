//! A question with several answers to choose from, of which the engine finds the true one.

use super::{
    Paragraph, Unproved,
    claim::{Claim, require},
    template::Template,
};
use crate::{board::Position, solver::Solver};

#[derive(Clone, Debug)]
pub(super) struct WrittenOption {
    pub text: Template,
    /// It is the right answer if this holds.
    pub when: Claim,
    pub why: Option<Template>,
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub options: Vec<ChoiceOption>,
    /// The place of the one that is true.
    pub right: usize,
    pub hint: Vec<Paragraph>,
}

#[derive(Clone, Debug)]
pub(crate) struct ChoiceOption {
    pub text: Vec<Paragraph>,
    /// What the author says to a learner who chooses it.
    pub why: Vec<Paragraph>,
}

impl Choice {
    pub(super) fn of(
        written: &[WrittenOption],
        hint: Vec<Paragraph>,
        position: Position,
        solver: &mut Solver,
    ) -> Result<Choice, Unproved> {
        let mut options = Vec::new();
        let mut true_ones = Vec::new();
        for (place, WrittenOption { text, when, why }) in written.iter().enumerate() {
            when.makes_sense(position, solver)
                .map_err(|why| why.within(&format!("option {}", place + 1)))?;
            match when.verify(position, solver) {
                Ok(()) => true_ones.push(place),
                Err(Unproved::False(_)) => {}
                Err(stopped) => return Err(stopped),
            }
            let why = why.as_ref().map(|why| why.fill(position, solver)).transpose()?;
            options.push(ChoiceOption {
                text: text.fill(position, solver)?,
                why: why.unwrap_or_default(),
            });
        }
        require(true_ones.len() == 1, || {
            let numbers = Vec::from_iter(true_ones.iter().map(|place| (place + 1).to_string()));
            let found =
                if numbers.is_empty() { "none is".into() } else { numbers.join(" and ") + " are" };
            format!("exactly one option has to be true, and {found}")
        })?;
        Ok(Choice { options, right: true_ones[0], hint })
    }
}
