//! A story that has passed the rules of evidence.

use crate::{
    board::{Game, Square, Squares},
    ideas::{Claim, Focus, Idea, Merit, Sentence, Story},
};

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
