//! What a report shows: its first page, or one example.

use super::{Example, Surveying};
use crate::{
    activity::prelude::*,
    board::Squares,
    message::{ReviewMessage, SurveyMessage},
};

impl Surveying {
    pub(super) fn page(&self) -> View {
        let prompt = if self.is_own() { Prompt::Survey } else { Prompt::Scouting };
        let mut view = View::new(SurveyMessage::Title(self.whose.name().map(String::from)), prompt);
        view.scene = self.at.map_or(0, |at| at + 1);
        view.tell_all(Tone::Accent, self.notice.clone());
        match self.example() {
            Some(example) => self.example_page(example, &mut view),
            None => self.first_page(&mut view),
        }
        self.offer(&mut view);
        if view.offers.is_empty() {
            view.prompt = Prompt::End;
        }
        let is_stopped = !self.examining.is_running() && self.survey.examined < self.subjects.len();
        if is_stopped && self.at.is_none() {
            view.offer(Action::Resume, Prominence::Main);
        }
        if self.whose.name().is_some() && self.at.is_none() {
            view.offer(
                Action::Claim,
                if self.is_own() { Prominence::Minor } else { Prominence::Main },
            );
        }
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn offer(&self, view: &mut View) {
        if !self.scoutings.is_empty() && self.at.is_none() {
            let has_lines = self.scoutings.iter().any(|own| own.lines().next().is_some());
            view.offer(Action::TheirLines, Prominence::main_if(has_lines));
            view.offer(Action::Spar, Prominence::Main);
        }
        if self.examining.is_running() {
            return view.offer(Action::Stop, Prominence::Main);
        }
        if !self.examples.is_empty() {
            view.offer(Action::NextExample, Prominence::Main);
            if self.idea().is_some() {
                view.offer_all(&[Action::Drill, Action::Lesson], Prominence::Main);
            }
            self.explained().offer(view);
            view.offer(Action::NextHabit, Prominence::Main);
            if self.is_own() {
                view.offer(Action::Retry, Prominence::Main);
            }
            view.offer(Action::Analyse, Prominence::main_if(self.at.is_some()));
        }
        if self.at.is_some() {
            view.offer(Action::PreviousMove, Prominence::Minor);
        } else if !self.partings.is_empty() {
            view.offer(Action::Partings, Prominence::Main);
        }
    }

    fn first_page(&self, view: &mut View) {
        let survey = || self.survey.clone();
        let done = self.survey.examined + self.uncounted;
        let of = self.subjects.len();
        if self.examining.is_running() {
            view.state(Tone::Accent, SurveyMessage::Progress { done, of });
        } else if done < of {
            view.state(Tone::Accent, SurveyMessage::Stopped { done, of });
        }
        view.state(Tone::Plain, SurveyMessage::Results(survey()));
        if !self.scoutings.is_empty() {
            view.state(Tone::Accent, SurveyMessage::HowToMeet);
        }
        view.state_all(Tone::Plain, self.scoutings.iter().cloned().map(SurveyMessage::Scouting));
        view.state(Tone::Strong, SurveyMessage::HabitsHeading(survey()));
        view.state(Tone::Plain, SurveyMessage::HabitTable(survey()));
        for habit in self.survey.chief_habits() {
            view.state(Tone::Plain, SurveyMessage::HabitInFull(habit.clone()));
            if self.is_own() {
                view.state(
                    Tone::Plain,
                    SurveyMessage::HowToMend(habit.idea, self.lesson_on(habit.idea)),
                );
            }
        }
        if !self.examining.is_running() {
            view.state_all(Tone::Accent, self.idea().map(SurveyMessage::HowToGoOn));
        }
        view.state_all(
            Tone::Plain,
            [SurveyMessage::Stages, SurveyMessage::WinsThrown, SurveyMessage::Openings]
                .map(|part| part(survey())),
        );
        view.state(Tone::Plain, SurveyMessage::Partings(self.partings.clone()));
        view.state_all(Tone::Quiet, [SurveyMessage::Unexplained(survey()), SurveyMessage::HowSure]);
    }

    fn example_page(&self, Example { idea, case, number, of }: &Example, view: &mut View) {
        let critique = self.critique.as_ref();
        let lit = critique.map_or(Squares::NONE, |critique| critique.account.brief().lit);
        view.show(Board::without_overlays(case.line(), lit));
        view.title = SurveyMessage::Example { idea: *idea, number: *number, of: *of }.into();
        view.prompt = Prompt::NextExample;
        view.state(Tone::Quiet, SurveyMessage::Whereabouts(case.clone().into()));
        view.state(Tone::Bad, ReviewMessage::Verdict(case.assessment().into()));
        view.state_all(Tone::Plain, critique);
        view.state_all(
            Tone::Background,
            self.idea().and_then(|idea| self.lesson_on(idea)).map(ReviewMessage::Lesson),
        );
        view.comparison = critique.and_then(|critique| critique.contrast.as_ref()).map(Into::into);
    }
}
