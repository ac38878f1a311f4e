//! A judgement in sentences, for the command and the editor alike.

use super::{Judgement, KeyTree, LineFault, Refuted, Soundness};
use crate::{
    board::Move,
    notation::transcript::write_line,
    words::{
        self,
        phrase::{self, and, any_of, counted},
    },
};

/// With more keys than this the idea is lost anyway, and their trees are left out.
const TREES_SHOWN: usize = 4;

impl Judgement {
    /// The verdict and its cause, in one line.
    pub fn headline(&self) -> String {
        let keys = and(self.keys.iter().map(|tree| tree.key));
        let cause = match (self.soundness, &self.line_fault) {
            (Soundness::Unsolvable, _) if self.position.is_over() => "the game is over".into(),
            (Soundness::Unsolvable, _) => {
                format!("no move of {}'s meets the goal", self.position.to_move())
            }
            (Soundness::Short, _) => {
                format!("it can be done sooner, with {}", write_line(&self.line))
            }
            (Soundness::WrongSolution, Some(fault)) => fault.in_words(),
            (Soundness::Cooked, _) => {
                format!("{keys} are {} keys, with {} intended", self.keys.len(), self.intended)
            }
            _ if self.keys.len() < self.intended => format!(
                "{} ({keys}), though {} are intended",
                counted(self.keys.len(), "key"),
                self.intended
            ),
            _ if self.keys.len() == 1 => format!("the only key is {keys}"),
            _ => format!("the keys are {keys}, as intended"),
        };
        format!("{}: {cause}.", self.soundness)
    }

    /// Paragraphs, of which the trees have several lines.
    pub fn evidence(&self) -> Vec<String> {
        let mut text = Vec::from_iter(self.goals_found.as_ref().map(|goals| match &goals[..] {
            [] => "No goal was given, and none of the usual ones has exactly one key here.".into(),
            goals => format!(
                "No goal was given. It is a good puzzle for {}.",
                and(goals.iter().map(|goal| format!("\"{goal}\"")))
            ),
        }));
        let hidden_fault =
            self.line_fault.as_ref().filter(|_| self.soundness != Soundness::WrongSolution);
        text.extend(hidden_fault.map(|fault| format!("Also, {}.", fault.in_words())));
        text.extend(self.keys.iter().take(TREES_SHOWN).map(|tree| self.tree(tree)));
        text.extend((!self.explanation.is_empty()).then(|| self.explanation.join(" ")));
        if self.keys.is_empty() && !self.wrong_moves.is_empty() {
            let lines = self.wrong_moves.iter().map(|wrong| format!("\n  {}", refutation(wrong)));
            text.push(format!("Each move, and what refutes it:{}", lines.collect::<String>()));
        } else if self.tries().next().is_some() {
            text.push(format!(
                "Tries: {}.",
                self.tries().map(refutation).collect::<Vec<_>>().join("; ")
            ));
        }
        let duals = self
            .duals
            .iter()
            .map(|dual| format!("after {}, {}", write_line(&dual.after), any_of(dual.moves)));
        let more = self
            .duals
            .len()
            .checked_sub(TREES_SHOWN + 1)
            .map(|more| format!("and {} more", more + 1));
        text.extend((!self.duals.is_empty()).then(|| {
            format!(
                "Duals: {}.",
                duals.take(TREES_SHOWN).chain(more).collect::<Vec<_>>().join("; ")
            )
        }));
        text.extend(
            (!self.themes.is_empty())
                .then(|| format!("Themes: {}.", and(self.themes.iter().map(|theme| theme.name)))),
        );
        text.extend(self.rating.map(|rating| format!("Difficulty: about {rating} (an estimate).")));
        text
    }

    fn tree(&self, KeyTree { key, threats, defences }: &KeyTree) -> String {
        let (side, them) = (self.position.to_move(), self.position.to_move().other());
        let mut text = match threats {
            Some(threats) if threats.is_empty() => {
                format!("Key {key} threatens nothing: it only waits for {them} to move.")
            }
            Some(threats) => format!("Key {key} threatens {}.", any_of(*threats)),
            None => format!("Key {key}."),
        };
        for &(defence, answers) in defences {
            let answer =
                if answers.is_empty() { "passes or has finished".into() } else { any_of(answers) };
            text += &format!("\n  {}: {side} {answer}", phrase::line(&[defence], them));
        }
        text
    }
}

fn refutation(Refuted { square, reply, is_try }: &Refuted) -> String {
    match reply {
        Some(Move::Place(reply)) if *is_try => format!("{square} fails only to {reply}"),
        Some(Move::Place(reply)) => format!("{square} fails to {reply}"),
        Some(Move::Pass) => format!("{square} forces a pass, but leads nowhere"),
        None => format!("{square} falls short at once"),
    }
}

impl LineFault {
    pub fn in_words(&self) -> String {
        let LineFault { before, played, .. } = self;
        let place = if before.moves().is_empty() {
            "at its first move".into()
        } else {
            format!("after {}", write_line(before.moves()))
        };
        let why = match (self.illegal, self.reply) {
            (Some(illegal), _) => {
                words::why_illegal(before.position(), illegal).trim_end_matches('.').to_owned()
            }
            (None, Some(Move::Place(reply))) => format!("{played} is refuted by {reply}"),
            (None, _) => format!("{played} does not meet the goal"),
        };
        format!("the author's line fails {place}, where {why}")
    }
}
