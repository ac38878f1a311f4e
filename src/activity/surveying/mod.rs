//! A report on many games: one page that sums them up, and then the worst examples on the board.

mod opponent;
mod pages;

use std::time::Duration;

use super::{
    Analysing, Ending, Learning, RepertoireTree, Solving, explained::Explained, prelude::*,
    reviewing::retry,
};
use crate::{
    coach::Theme,
    game::{
        Case, Critique, ExaminedGames, GameKey, GameRecord, Learner, Mistake, Scouting, Slip,
        Subject, Survey, examine_all, unexamined,
    },
    lesson::Lesson,
    message::ReviewMessage,
    notation::Tags,
    practice::{Mode, Parting},
    puzzle::Selection,
    solver::Stopped,
};

/// The report is summed up again each time that its games have grown by one part in so many.
const REFRESHES: usize = 50;

/// How long a player who cannot stop it waits for a report, before they get what there is.
const PATIENCE: Duration = Duration::from_secs(60);

/// A move to look at.
struct Example {
    /// The habit that it shows. With none, it is a win that was thrown away.
    idea: Option<Theme>,
    case: Case,
    /// Its place among those of its kind, counted from 1.
    number: usize,
    /// How many there are of its kind.
    of: usize,
}

#[derive(Clone)]
pub(crate) enum Whose {
    /// With the name that the player has in a file.
    Own(Option<String>),
    Opponent(String),
}

impl Whose {
    pub fn name(&self) -> Option<&str> {
        match self {
            Whose::Own(name) => name.as_deref(),
            Whose::Opponent(name) => Some(name),
        }
    }
}

pub(crate) struct Surveying {
    whose: Whose,
    subjects: Vec<Subject>,
    /// Only for an opponent's games.
    scoutings: Vec<Arc<Scouting>>,
    /// Only for the player's own.
    partings: Vec<(Tags, Parting)>,
    examined: ExaminedGames,
    examining: Work<(), (GameKey, Vec<Slip>)>,
    /// How many games have come in since the sums were made.
    uncounted: usize,
    survey: Arc<Survey>,
    lessons: Vec<(Theme, Arc<Lesson>)>,
    examples: Vec<Example>,
    /// The example on show. With none, it is the first page.
    at: Option<usize>,
    explaining: Work<Result<Critique, Stopped>>,
    critique: Option<Critique>,
    gathering: Work<Result<Vec<(GameRecord, Mistake)>, Stopped>>,
    notice: Option<Message>,
}

fn examples_in(survey: &Survey) -> Vec<Example> {
    let of_habits = survey.chief_habits().iter().map(|habit| (Some(habit.idea), &habit.examples));
    let mut examples = Vec::new();
    for (idea, cases) in of_habits.chain([(None, &survey.wins_thrown)]) {
        for (case, number) in cases.iter().cloned().zip(1..) {
            examples.push(Example { idea, case, number, of: cases.len() });
        }
    }
    examples
}

impl Surveying {
    /// It goes on to examine the games that the store has nothing on.
    pub fn start(whose: Whose, subjects: Vec<Subject>, world: &mut World) -> Surveying {
        let mut surveying =
            Surveying::as_it_stands(whose, subjects, world.files.examined_games(), world);
        surveying.examine_the_rest(world);
        surveying
    }

    fn examine_the_rest(&mut self, world: &mut World) {
        let mut wanted = unexamined(&self.subjects, &self.examined);
        if !wanted.is_empty() {
            let urgency = Urgency::OpenEnded(PATIENCE);
            self.examining = Work::with_urgency(urgency, world, move |_, limits, reporter| {
                examine_all(&mut wanted, limits, |key, slips| reporter.report((key, slips)));
            });
        }
    }

    pub fn as_it_stands(
        whose: Whose,
        subjects: Vec<Subject>,
        examined: ExaminedGames,
        world: &World,
    ) -> Surveying {
        let mut surveying = Surveying {
            whose,
            subjects,
            scoutings: Vec::new(),
            partings: Vec::new(),
            examined,
            examining: Work::none(),
            uncounted: 0,
            survey: Arc::default(),
            lessons: Vec::new(),
            examples: Vec::new(),
            at: None,
            explaining: Work::none(),
            critique: None,
            gathering: Work::none(),
            notice: None,
        };
        surveying.look_at_the_openings(world);
        surveying.sum_up(world);
        surveying
    }

    fn sum_up(&mut self, world: &World) {
        self.uncounted = 0;
        self.survey = Survey::of(&self.subjects, &self.examined).into();
        self.examples = examples_in(&self.survey);
        let ideas = self.survey.chief_habits().iter().map(|habit| habit.idea);
        self.lessons = ideas.filter_map(|idea| Some((idea, world.lesson(idea.lesson)?))).collect();
    }

    /// Keeps the games that have come in.
    fn collect(&mut self, world: &mut World) {
        for (key, slips) in self.examining.early_results() {
            world.files.keep_examined(&key, &slips);
            self.examined.insert(key, slips);
            self.uncounted += 1;
        }
    }

    fn stop(&mut self, world: &mut World) {
        self.collect(world);
        self.examining = Work::none();
        self.sum_up(world);
    }

    fn example(&self) -> Option<&Example> {
        self.examples.get(self.at?)
    }

    fn is_own(&self) -> bool {
        matches!(self.whose, Whose::Own(_))
    }

    /// The habit to work on: that of the example on show, or from the first page the costliest.
    fn idea(&self) -> Option<Theme> {
        self.examples.get(self.at.unwrap_or(0))?.idea.filter(|_| self.is_own())
    }

    fn lesson_on(&self, idea: Theme) -> Option<Arc<Lesson>> {
        self.lessons.iter().find(|(own, _)| *own == idea).map(|(_, lesson)| lesson.clone())
    }

    fn explained(&self) -> Explained {
        Explained::of(self.critique.as_ref().map(|critique| &critique.account))
    }

    /// Beyond either end of the examples is the first page.
    fn go_to(&mut self, at: Option<usize>, world: &mut World) {
        self.at = at.filter(|&at| at < self.examples.len());
        self.critique = None;
        self.explaining = match self.example().map(|example| example.case.assessment()) {
            Some(assessment) => {
                Work::start(world, move |solver| assessment.critique(solver, Learner::Practised))
            }
            None => Work::none(),
        };
    }

    fn next_habit(&self) -> Option<usize> {
        let starts = self.examples.iter().enumerate().filter(|(_, example)| example.number == 1);
        starts.map(|(at, _)| at).find(|&at| Some(at) > self.at)
    }

    /// Starts to make puzzles of the examples.
    fn gather(&mut self, world: &mut World) {
        let cases = Vec::from_iter(self.examples.iter().map(|example| example.case.clone()));
        self.notice = Some(ReviewMessage::Gathering.into());
        self.gathering = Work::start(world, move |solver| {
            let mut mistakes = Vec::new();
            for case in &cases {
                mistakes.extend(case.as_mistake(solver)?.map(|own| (case.record.clone(), own)));
            }
            Ok(mistakes)
        });
    }

    fn retry(&mut self, world: &mut World) -> Flow {
        let Some(Ok(mistakes)) = self.gathering.finish() else { return Flow::Stay };
        let mistakes = mistakes.iter().map(|(record, mistake)| (record, mistake));
        let (notice, run) = retry::save_and_open(mistakes, world);
        self.notice = Some(notice);
        run.map_or(Flow::Stay, Flow::open)
    }
}

impl Activity for Surveying {
    fn address(&self) -> Option<Address> {
        self.whose.name().is_none().then(|| Spot::Report.address())
    }

    fn view(&self) -> View {
        self.page()
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        self.notice = None;
        if let Some(flow) = self.explained().obey(&command) {
            return flow;
        }
        let Command::Do(action) = command else { return Flow::Stay };
        match (action, self.idea()) {
            (Action::Stop | Action::Leave, _) if self.examining.is_running() => self.stop(world),
            (Action::Claim, _) => self.claim(world),
            (Action::TheirLines | Action::Spar, _) => {
                self.stop(world);
                let list =
                    if action == Action::TheirLines { self.their_lines() } else { self.sparring() };
                return list.map_or(Flow::Stay, Flow::open);
            }
            _ if self.examining.is_running() => {}
            (Action::Partings, _) if self.is_own() => {
                let archive = world.archive().cloned();
                return Flow::open(RepertoireTree::beside(self.subjects.clone(), archive, world));
            }
            (Action::NextExample, _) => self.go_to(Some(self.at.map_or(0, |at| at + 1)), world),
            (Action::PreviousMove, _) => {
                self.go_to(self.at.and_then(|at| at.checked_sub(1)), world)
            }
            (Action::Resume, _) if self.at.is_none() => self.examine_the_rest(world),
            (Action::NextHabit, _) => self.go_to(self.next_habit(), world),
            (Action::Retry, _) if self.is_own() => self.gather(world),
            (Action::Drill, Some(idea)) => {
                let round = Solving::training(Mode::training(Selection::of_theme(idea)), world);
                return round.map_or(Flow::Stay, Flow::open);
            }
            (Action::Lesson, Some(idea)) => {
                let lesson = self.lesson_on(idea).map(|lesson| Learning::aside(lesson, world));
                return lesson.map_or(Flow::Stay, Flow::open);
            }
            (Action::Analyse, _) => {
                if let Some(Example { case, .. }) = self.example() {
                    return Flow::open(Analysing::of_game(case.record.annotated(), case.line()));
                }
            }
            (Action::Leave, _) if self.at.is_some() => self.go_to(None, world),
            (Action::Leave, _) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn advance(&mut self, world: &mut World) -> Flow {
        let has_ended = self.examining.finish().is_some();
        self.collect(world);
        if has_ended || self.uncounted > self.survey.examined / REFRESHES {
            self.sum_up(world);
        }
        if let Some(found) = self.explaining.finish() {
            self.critique = found.ok();
        }
        self.retry(world)
    }

    fn resume(&mut self, world: &mut World) {
        self.look_at_the_openings(world);
    }

    fn close(&mut self, world: &mut World) -> Ending {
        self.collect(world);
        Ending::Done
    }
}
