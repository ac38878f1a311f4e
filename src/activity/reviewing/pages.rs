//! What a review shows: its summary, or one move.

use super::{Reviewing, report::summary};
use crate::{
    activity::{Figure, Grade, Timeline, prelude::*, view::Moment},
    board::{Move, Side, Squares},
    game::Assessment,
    message::{AnalysisMessage, ReviewMessage},
};

impl Reviewing {
    fn timeline(&self) -> Timeline {
        let player = self.record.player;
        let side = player.unwrap_or(Side::Black);
        let moment = |assessment: &Assessment| Moment {
            side: assessment.played.side(),
            square: assessment.played.square,
            discs: assessment.value_for(side).discs(),
            is_exact: assessment.value_for(Side::Black).is_proved(),
            grade: if !assessment.is_mistake_by(player) {
                Grade::Unremarkable
            } else if assessment.is_turning_point() {
                Grade::TurningPoint
            } else {
                Grade::Mistake
            },
        };
        Timeline { moves: self.moves().iter().map(moment).collect(), at: self.at, side }
    }

    fn show_board(&self, lit: Squares, view: &mut View) {
        view.show(Board::without_overlays(self.line(), lit));
        view.timeline = Some(self.timeline());
    }

    pub(super) fn present_summary(&self, view: &mut View) {
        let digest = self.digest();
        if !digest.moments.is_empty() {
            view.prompt = Prompt::Summary;
        }
        self.show_board(Squares::NONE, view);
        view.panel.extend(summary(&self.record, &digest));
        if self.record.player.is_none() {
            view.tell(Tone::Quiet, ReviewMessage::ChooseASide);
        }
        view.offer(Action::NextMoment, Prominence::main_if(!digest.moments.is_empty()));
        if let Some(habit) = digest.habit {
            let example =
                habit.plies.first().and_then(|ply| self.critiques.of(&self.moves()[ply - 1]));
            view.tell_all(
                Tone::Background,
                example.map(|critique| CoachMessage::Meaning(critique.account.clone(), 0)),
            );
            view.tell(Tone::Accent, ReviewMessage::DrillIt(habit.idea));
            view.offer_all(&[Action::Drill, Action::Lesson], Prominence::Main);
        }
        view.state_all(Tone::Background, self.scheduled.clone());
        view.offer_all(&[Action::Retry, Action::SwitchSide], Prominence::Main);
        view.offer(Action::NextMistake, Prominence::Main);
        view.offer_all(
            &[
                Action::NextMove,
                Action::PreviousMove,
                Action::PreviousMistake,
                Action::TurningPoint,
            ],
            Prominence::Minor,
        );
    }

    /// The other side's moves are only shown.
    pub(super) fn present_move(&self, assessment: &Assessment, view: &mut View) {
        let critique = self.critique();
        let contrast = critique.and_then(|critique| critique.contrast.as_ref());
        let lit = critique.map_or(Squares::NONE, |critique| critique.account.brief().lit);
        match contrast.filter(|_| self.is_comparing) {
            Some(contrast) => view.figure = Figure::Comparison(contrast.into()),
            None => self.show_board(lit, view),
        }
        let played = assessment.played;
        let is_unexplained =
            assessment.is_mistake() && critique.is_some_and(|critique| critique.idea().is_none());
        if !self.is_judged(assessment) {
            view.tell(Tone::Strong, BoardMessage::Plays(played.side(), Move::Place(played.square)));
        } else if matches!(view.figure, Figure::Board(_)) {
            let tone = if assessment.is_mistake() { Tone::Bad } else { Tone::Strong };
            view.tell(tone, ReviewMessage::Verdict(assessment.clone().into()));
            view.tell_all(Tone::Plain, critique);
            let naturalness = critique.and_then(|critique| critique.naturalness);
            view.tell_all(Tone::Background, naturalness.map(ReviewMessage::Naturalness));
            view.tell_all(Tone::Quiet, self.lesson.clone().map(ReviewMessage::Lesson));
            if is_unexplained {
                view.tell(Tone::Quiet, ReviewMessage::PlayItOut);
            }
        } else {
            view.state_all(Tone::Background, critique);
        }
        let note = self.record.variations.as_ref().and_then(|tree| tree.note(&self.line()));
        view.tell_all(Tone::Background, note.map(|note| AnalysisMessage::Note(note.into())));

        view.offer_all(&[Action::NextMove, Action::PreviousMove], Prominence::Minor);
        view.offer(Action::NextMoment, Prominence::Main);
        self.explained().offer(view);
        if contrast.is_some() || self.is_comparing {
            view.offer(Action::Compare, Prominence::Main);
        }
        view.offer(Action::NextMistake, Prominence::Main);
        view.offer(Action::PreviousMistake, Prominence::Minor);
        if self.lesson.is_some() {
            view.offer(Action::Lesson, Prominence::Main);
        }
        if !assessment.value.is_proved() {
            view.offer(Action::Deeper, Prominence::Main);
        }
        let further = if is_unexplained { Action::PlayOut } else { Action::TurningPoint };
        view.offer_all(&[Action::Retry, further, Action::Explore], Prominence::Main);
        view.offer(Action::SwitchSide, Prominence::Minor);
    }
}
