//! What the analysis board shows.

use super::{Analysing, Query};
use crate::{
    activity::{Figure, SquareScore, exploring, notes, prelude::*},
    board::{Game, Squares},
    coach::Contrast,
    game::{Assessment, Critique, Scoresheet},
    message::{AnalysisMessage, EditorMessage, ReviewMessage},
    opening::{BOOK, names},
};

const MINOR_ACTIONS: [Action; 9] = [
    Action::NextMove,
    Action::PreviousMove,
    Action::NextVariation,
    Action::PreviousVariation,
    Action::FirstMove,
    Action::LastMove,
    Action::Undo,
    Action::Redo,
    Action::RemoveVariation,
];

fn scores_of(sheet: &Scoresheet) -> Vec<SquareScore> {
    let best = sheet.best();
    let scores = sheet.moves.iter().map(|each| SquareScore {
        square: each.square,
        discs: each.value().discs(),
        is_exact: each.value().is_proved(),
        is_best: best.contains(each.square),
    });
    scores.collect()
}

impl Analysing {
    /// The verdict on the move that is on the board, once there is one.
    fn verdict(&self) -> Option<&Assessment> {
        self.searches
            .assessment
            .as_ref()
            .filter(|own| Some(own.played) == self.shown.placed().last())
    }

    fn critique(&self) -> Option<&Critique> {
        self.verdict().and(self.searches.critique())
    }

    pub(super) fn contrast(&self) -> Option<&Contrast> {
        self.critique()?.contrast.as_ref()
    }

    pub(super) fn page(&self) -> View {
        let title = AnalysisMessage::Title {
            name: self.stored_as.is_some().then(|| self.kept.name.clone()),
            opening: names::last_named(&self.shown),
            is_changed: self.stored_as.is_some() && self.variations != self.kept.variations,
        };
        let mut view = View::new(title, Prompt::Analyse);
        let sheet = self.searches.sheet(self.shown.position());
        let critique = self.critique();
        let reason =
            critique.map(|own| own.account.brief()).filter(|brief| brief.finding.is_some());
        let lit = reason.map_or(Squares::NONE, |reason| reason.lit);
        view.show(Board { lit, scores: scores_of(&sheet), ..Board::of(self.shown.clone()) });
        view.offer(Action::Leave, Prominence::Dormant);
        if let Some(Query::Name(suggestion)) = &self.query {
            view.ask(EditorMessage::AskName, AnalysisMessage::AskName, suggestion);
        } else if let Some(Query::Note) = self.query {
            notes::ask(&self.shown, self.variations.note(&self.shown), &mut view);
        } else if let Some(contrast) = self.contrast().filter(|_| self.is_comparing) {
            view.figure = Figure::Comparison(contrast.into());
            view.state_all(Tone::Background, critique);
            view.offer(Action::Compare, Prominence::Main);
            self.explained().offer(&mut view);
        } else {
            self.offer(&sheet, &mut view);
            self.narrate(sheet, &mut view);
        }
        if let Some((tone, notice)) = self.notice.clone() {
            view.interrupt(tone, notice);
        }
        view
    }

    fn narrate(&self, sheet: Arc<Scoresheet>, view: &mut View) {
        let position = self.shown.position();
        view.tell_all(Tone::Accent, exploring::last_pass(&self.shown));
        view.tell_all(
            Tone::Accent,
            self.variations.note(&self.shown).map(|note| AnalysisMessage::Note(note.into())),
        );
        if position.is_over() {
            view.tell(Tone::Strong, BoardMessage::Result(position));
        } else {
            let is_searching = self.searches.is_scoring();
            view.tell(
                Tone::Strong,
                AnalysisMessage::Standing { sheet: sheet.clone(), is_searching },
            );
            view.tell(Tone::Plain, self.line_ahead(&sheet));
            view.tell(Tone::Plain, AnalysisMessage::Scores(sheet));
        }
        if let Some(assessment) = self.verdict() {
            let tone = if assessment.is_mistake() { Tone::Bad } else { Tone::Strong };
            view.tell(tone, ReviewMessage::Verdict(assessment.clone().into()));
            view.tell_all(Tone::Plain, self.critique());
        }
        if !self.way_forward().moves().is_empty() {
            let branches = self.variations.branches();
            view.tell(Tone::Plain, AnalysisMessage::Tree { branches, shown: self.shown.clone() });
        } else {
            view.state(Tone::Background, AnalysisMessage::Welcome);
        }
        if BOOK.has(position) {
            view.tell(Tone::Background, AnalysisMessage::BookMoves(BOOK.playable(position)));
        }
        view.tell_all(Tone::Background, self.games.as_ref().map(|(_, games)| games.clone()));
    }

    fn line_ahead(&self, sheet: &Scoresheet) -> AnalysisMessage {
        let Some(followed) = &self.followed else {
            return AnalysisMessage::BestLine(sheet.line.clone());
        };
        let rest = followed.moves()[self.shown.moves().len()..].iter().copied();
        AnalysisMessage::RestOfLine(Game::new(self.shown.position()).followed_by(rest))
    }

    fn offer(&self, sheet: &Scoresheet, view: &mut View) {
        view.wanted = Wanted::Moves;
        view.offer(Action::BestMove, Prominence::Main);
        self.explained().offer(view);
        view.offer(Action::Compare, Prominence::main_if(self.contrast().is_some()));
        let can_search_on = !self.searches.is_scoring() && !sheet.is_exact();
        view.offer(Action::SearchOn, Prominence::main_if(can_search_on));
        let is_a_variation = !self.variations.main_line().begins_with(&self.shown);
        view.offer_all(&[Action::WriteNote, Action::SaveAnalysis], Prominence::Main);
        view.offer(Action::Promote, Prominence::main_if(is_a_variation));
        view.offer(
            Action::ListGames,
            if self.games.is_some() { Prominence::Main } else { Prominence::Minor },
        );
        view.offer_all(
            &[
                Action::PlayOut,
                Action::MakePuzzle,
                Action::OpenSaved,
                Action::Openings,
                Action::WriteOut,
            ],
            Prominence::Main,
        );
        view.offer_all(&MINOR_ACTIONS, Prominence::Minor);
    }
}
