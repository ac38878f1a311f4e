//! All that the coach has to say about one move, as data.

use super::Judgement;
use crate::{
    board::{Game, Played, Position, Square, Squares},
    ideas::{Claim, Focus, Idea, Measure, Merit, Sentence, Story, Study},
    solver::{Goal, Solver, Stopped, Value},
};

/// What a move and the one that it is compared with score for their player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Values {
    pub own: Value,
    pub other: Option<Value>,
}

#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub played: Played,
    /// With none, the move is judged by the score.
    pub goal: Option<Goal>,
    /// `None` under a goal that is not about the score.
    pub judgement: Option<Judgement>,
    /// Whether it meets the goal, or scores as much as any move.
    pub is_good: bool,
    /// The decisive one first. There is none if no cause was found.
    pub findings: Vec<Finding>,
    /// The move and the best play after it. It has the reply that the first finding names.
    pub line: Game,
    /// The same for the move that it is compared with.
    pub other_line: Option<Game>,
    /// `None` under a goal that is not about the score.
    pub values: Option<Values>,
    /// For a goal met in two moves: how each defence still lets the player in.
    pub defences: Vec<Sentence>,
}

impl Explanation {
    /// The move that this one is compared with.
    pub fn other(&self) -> Option<Played> {
        self.other_line.as_ref()?.turn(0)
    }

    /// The finding that says why the move is the better of the two, or the worse.
    pub fn decisive(&self) -> Option<&Finding> {
        self.findings.first().filter(|finding| self.is_good || finding.versus.is_some())
    }

    /// The two moves side by side, the worse first.
    pub fn contrast(&self, worse: Label) -> Option<Contrast> {
        let better = match self.values {
            Some(Values { own: Value::Estimated(_), .. })
                if self.goal.is_none_or(|goal| goal == Goal::Strong) =>
            {
                Label::LikelyBest
            }
            _ => Label::Best,
        };
        let other_line = self.other_line.as_ref()?;
        let lines = if self.is_good { [other_line, &self.line] } else { [&self.line, other_line] };
        let is_proved = self.values.is_some_and(|values| values.own.is_proved());
        let ends = is_proved.then(|| lines.map(Game::position));
        Some(Contrast { moves: [(worse, lines[0].turn(0)?), (better, lines[1].turn(0)?)], ends })
    }
}

/// A story that has passed the rules of evidence.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub story: Story,
    /// Which of the story's two moves is the explained one.
    pub own: Focus,
    /// The move that it is compared with.
    pub versus: Option<Square>,
    /// Whether it rests on a forced line or an exact search, and not on the evaluation.
    pub is_proved: bool,
}

impl Finding {
    /// What a move achieves by force, whatever the other moves do.
    pub(super) fn of_merit(merit: Merit) -> Finding {
        Finding { story: merit.into_story(), own: Focus::Better, versus: None, is_proved: true }
    }

    pub fn idea(&self) -> Idea {
        self.story.idea
    }

    pub fn is_for_the_move(&self) -> bool {
        self.own == Focus::Better
    }

    /// Whether the idea is seen in the play of the move itself, and not in the other move's.
    pub fn is_about_the_move(&self) -> bool {
        self.own == self.story.focus
    }

    /// Whether the move itself has the idea.
    pub fn is_achieved(&self) -> bool {
        self.is_for_the_move() && self.is_about_the_move()
    }

    pub fn own_part(&self) -> &[Sentence] {
        self.story.part(self.own)
    }

    pub fn other_part(&self) -> &[Sentence] {
        self.story.part(if self.is_for_the_move() { Focus::Worse } else { Focus::Better })
    }

    /// The play that shows the idea, from the position before the move.
    pub fn line(&self) -> Option<&Game> {
        line_of(self.story.part(self.story.focus))
    }

    #[cfg(feature = "program")]
    pub fn squares(&self) -> Squares {
        squares_of(self.story.part(self.story.focus))
    }
}

pub(super) fn claims_of(sentences: &[Sentence]) -> impl Iterator<Item = &Claim> {
    sentences.iter().flat_map(|sentence| &sentence.claims)
}

/// The longest line that some sentences speak of.
pub(super) fn line_of(sentences: &[Sentence]) -> Option<&Game> {
    claims_of(sentences).map(|claim| &claim.line).max_by_key(|line| line.moves().len())
}

pub(super) fn squares_of(sentences: &[Sentence]) -> Squares {
    claims_of(sentences).fold(Squares::NONE, |all, claim| all | claim.squares())
}

/// Why a move is one of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Played,
    Tempting,
    Best,
    LikelyBest,
    /// An author chose it.
    Chosen,
}

/// Two moves from one position, to be shown side by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Contrast {
    pub moves: [(Label, Played); 2],
    /// In an ending, the final board after each with best play.
    pub ends: Option<[Position; 2]>,
}

impl Contrast {
    /// With `is_ending`, both moves are played out.
    pub fn of(
        solver: &mut Solver,
        moves: [(Label, Played); 2],
        is_ending: bool,
    ) -> Result<Contrast, Stopped> {
        let mut study = Study::new(solver, moves[0].1.before, Measure::Exact);
        let ends = is_ending.then(|| moves.map(|(_, played)| study.line(played).position()));
        study.finish(Contrast { moves, ends })
    }
}
