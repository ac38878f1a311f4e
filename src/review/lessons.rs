//! What can be learnt from one move of a game: the words, the two boards and the lesson.

use super::{Assessment, Tactic};
use crate::{
    board::Score,
    coach::{
        self, Contrast, Effect, Voice,
        phrase::{any_of, counted, outcome},
    },
    solver::{Aim, Solver, Stopped},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Critique {
    pub text: Vec<String>,
    pub contrast: Option<Contrast>,
    /// The id of the lesson that covers the mistake.
    pub lesson: Option<&'static str>,
}

impl Assessment {
    /// The verdict in one sentence, which says whether it is proved.
    pub fn headline(&self) -> String {
        let (square, best) = (self.played.square, any_of(self.best));
        match (self.is_exact, self.loss()) {
            (true, 0) => {
                format!("{square} is a best move: it {}.", outcome(Score::new(self.value)))
            }
            (true, loss) => format!(
                "{square} costs {}: it {}, where {best} {}.",
                counted(loss as usize, "disc"),
                outcome(Score::new(self.value)),
                outcome(Score::new(self.best_value))
            ),
            (false, 0) => format!("{square} looks best, at about {:+} (an estimate).", self.value),
            (false, loss) => format!(
                "{square} seems to cost about {} against {best} (an estimate).",
                counted(loss as usize, "disc")
            ),
        }
    }

    /// The facts are proved, even where the loss is only an estimate.
    pub fn critique(&self, solver: &mut Solver) -> Result<Critique, Stopped> {
        let played = self.played;
        let mut critique = match self.tactic {
            Some(tactic) => self.about_tactic(tactic, solver)?,
            None => Critique::default(),
        };
        let Some(best) = self
            .best
            .first()
            .filter(|_| self.loss() > 0)
            .map(|best| Effect::of(played.before, best))
        else {
            critique.text.extend(coach::describe_move(played).into_iter().take(1));
            return Ok(Critique { lesson: None, ..critique });
        };
        critique.contrast = Some(Contrast([
            ("Played", played),
            (if self.is_exact { "Best" } else { "Likely best" }, best),
        ]));
        critique.text.push(difference(played, best));
        let mut lesson = advice(played, best);
        if self.is_exact && self.is_mistake() {
            let aim = Aim::Best(Score::new(self.best_value));
            let ((_, wrong), right) =
                (coach::reasons_for(solver, played, aim)?, coach::why_right(solver, best, aim)?);
            lesson =
                coach::themes_of(best, aim, &right).first().map_or(lesson, |theme| theme.lesson);
            // The first reason of each is the score, which the headline has given.
            for (effect, reasons) in [(played, &wrong), (best, &right)] {
                let told = coach::paragraphs(effect, reasons, Voice::Named)
                    .into_iter()
                    .zip(reasons)
                    .skip(1);
                let new = told
                    .filter(|(_, reason)| reason.is_about_the_ending())
                    .map(|(text, _)| format!("{}: {text}", effect.square));
                critique.text.extend(new);
            }
        }
        critique.lesson = self.is_mistake().then_some(critique.lesson.unwrap_or(lesson));
        Ok(critique)
    }

    fn about_tactic(&self, tactic: Tactic, solver: &mut Solver) -> Result<Critique, Stopped> {
        let (played, mut critique) = (self.played, Critique::default());
        match tactic {
            Tactic::Missed(keys) => {
                critique.text.push(format!(
                    "Missed, and proved: {} would have forced a corner in two moves.",
                    any_of(keys)
                ));
                for key in keys.iter().take(1).map(|key| Effect::of(played.before, key)) {
                    let reasons = coach::why_right(solver, key, Aim::corner(2))?;
                    critique.lesson = coach::themes_of(key, Aim::corner(2), &reasons)
                        .first()
                        .map(|theme| theme.lesson);
                    critique
                        .text
                        .extend(coach::paragraphs(key, &reasons, Voice::Named).into_iter().take(2));
                }
            }
            Tactic::Allowed(moves, _) => {
                let (_, reasons) = coach::reasons_for(solver, played, Aim::Defend { moves })?;
                critique.text = coach::paragraphs(played, &reasons, Voice::Named);
                critique.lesson = Some(match played.square {
                    square if played.before.x_squares().contains(square) => "x-squares",
                    square if played.before.c_squares().contains(square) => "c-squares",
                    _ => "defending-a-corner",
                });
            }
        }
        Ok(critique)
    }
}

fn difference(played: Effect, best: Effect) -> String {
    let (side, them) = (played.side(), played.side().other());
    format!(
        "After {}, {them} has {} ({} safe) and {side} has {} on the frontier. After {} it would be {} ({} safe) and {}.",
        played.square,
        counted(played.replies().len(), "move"),
        played.safe_replies().len(),
        counted(played.frontier().len(), "disc"),
        best.square,
        best.replies().len(),
        best.safe_replies().len(),
        best.frontier().len()
    )
}

/// The lesson on what most plainly sets the two moves apart.
fn advice(played: Effect, best: Effect) -> &'static str {
    match played.square {
        square if played.before.x_squares().contains(square) => "x-squares",
        _ if best.square.is_corner() => "why-corners",
        square if played.before.c_squares().contains(square) => "c-squares",
        _ if played.flips().len() > best.flips().len() + 2 => "greed",
        _ if played.frontier().len() > best.frontier().len() + 1 => "frontier",
        _ if played.before.empty().len() > 48 => "opening-principles",
        _ if played.replies().len() > best.replies().len() => "quiet-moves",
        _ => "tempo",
    }
}
