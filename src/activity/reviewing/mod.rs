//! A game's review, a move at a time: its worth, and what each mistake teaches.

mod report;
mod retry;

pub(crate) use report::Reporting;

use super::{
    Exploring, Figure, Grade, Learning, Timeline, explained::Explained, prelude::*, view::Moment,
};
use crate::{
    board::{Game, Side, Squares},
    game::{Analysis, Assessment, Critique, GameRecord, Mistake, opening_of, proved_mistakes},
    ideas::EXACT_EMPTIES,
    lesson::Lesson,
    message::ReviewMessage,
    solver::Stopped,
};

pub(crate) struct Reviewing {
    record: GameRecord,
    title: ReviewMessage,
    analysis: Analysis,
    /// It reports the whole analysis each time that it knows more.
    assessing: Work<Result<(), Stopped>, Analysis>,
    /// The move that is being looked at more deeply, if one is.
    focus: Option<usize>,
    /// Whether the game as a whole has had its budget.
    is_assessed: bool,
    /// The move on show.
    at: usize,
    teaching: Teaching,
    criticising: Work<Result<Critique, Stopped>>,
    is_comparing: bool,
    /// Whether the mistakes are to be gathered as soon as the ending is solved.
    wants_retry: bool,
    gathering: Work<Result<Vec<Mistake>, Stopped>>,
    notice: Option<Message>,
}

/// What the move on show teaches.
#[derive(Default)]
struct Teaching {
    /// The verdict that the critique was asked for. A deeper search may change it.
    asked_for: Option<Verdict>,
    critique: Option<Critique>,
    explained: Explained,
    lesson: Option<Arc<Lesson>>,
}

/// The best moves, whether that is proved, and whether the move is a mistake.
type Verdict = (Squares, bool, bool);

fn title_of(record: &GameRecord) -> ReviewMessage {
    ReviewMessage::Title { name: record.name.clone(), opening: opening_of(&record.line) }
}

impl Reviewing {
    /// Opens at the last move, which is the first to be solved.
    pub fn new(record: GameRecord, world: &mut World) -> Reviewing {
        let analysis = Analysis::new(&record.line);
        let mut reviewing = Reviewing {
            title: title_of(&record),
            record,
            at: analysis.assessments().len().saturating_sub(1),
            analysis,
            assessing: Work::none(),
            focus: None,
            is_assessed: false,
            teaching: Teaching::default(),
            criticising: Work::none(),
            is_comparing: false,
            wants_retry: false,
            gathering: Work::none(),
            notice: None,
        };
        reviewing.assess(None, world);
        reviewing
    }

    /// Starts work on one move, or else on the whole game, in place of any that is going on.
    fn assess(&mut self, focus: Option<usize>, world: &mut World) {
        let mut analysis = self.analysis.clone();
        let budget = world.review_budget;
        self.focus = focus;
        self.assessing = Work::reporting(world, move |solver, _, reporter| {
            let report = |analysis: &Analysis| reporter.report_only(analysis.clone());
            match focus {
                Some(at) => analysis.look_deeper(at, solver, budget.times(0.5), report),
                None => analysis.improve(solver, budget, report),
            }
        });
    }

    fn moves(&self) -> &[Assessment] {
        self.analysis.assessments()
    }

    fn line(&self) -> Game {
        self.record.line.after_moves(self.at + 1).unwrap_or_else(|| self.record.line.clone())
    }

    fn assessment(&self, at: usize) -> Option<&Assessment> {
        self.moves().get(at)
    }

    fn go_to(&mut self, at: usize) {
        self.at = at.min(self.moves().len().saturating_sub(1));
        self.teaching = Teaching::default();
        self.criticising = Work::none();
    }

    /// Goes to the nearest move of a kind in one direction, round the ends of the game if need be.
    fn jump(&mut self, is_forward: bool, is_wanted: fn(&Assessment) -> bool) {
        let count = self.moves().len();
        let steps =
            (1..=count).map(|distance| if is_forward { distance } else { count - distance });
        let mut places = steps.map(|steps| (self.at + steps) % count);
        match places.find(|&at| self.assessment(at).is_some_and(is_wanted)) {
            Some(at) => self.go_to(at),
            None => self.notice = Some(ReviewMessage::NoneFound.into()),
        }
    }

    fn timeline(&self) -> Timeline {
        let moment = |assessment: &Assessment| Moment {
            square: assessment.played.square,
            value: assessment.value_for(Side::Black),
            grade: if assessment.is_turning_point() {
                Grade::TurningPoint
            } else if assessment.is_mistake() {
                Grade::Mistake
            } else {
                Grade::Unremarkable
            },
        };
        Timeline { moves: self.moves().iter().map(moment).collect(), at: self.at }
    }

    fn criticise(&mut self, world: &mut World) {
        let Some(assessment) = self.assessment(self.at).cloned() else { return };
        let is_proved = assessment.value.is_proved();
        let verdict = Some((assessment.as_good_as_any(), is_proved, assessment.is_mistake()));
        // An ending is explained exactly, so its explanation waits for an exact verdict.
        let is_ready = is_proved || assessment.played.before.empty().len() > EXACT_EMPTIES;
        if is_ready && self.teaching.asked_for != verdict {
            self.teaching = Teaching { asked_for: verdict, ..Teaching::default() };
            self.criticising = Work::start(world, move |solver| assessment.critique(solver));
        }
        if let Some(Ok(critique)) = self.criticising.finish() {
            self.teaching.explained.note(Some(&critique.account));
            self.teaching.lesson = critique.lesson.and_then(|id| world.lesson(id));
            self.teaching.critique = Some(critique);
        }
    }

    fn retry(&mut self, world: &mut World) -> Flow {
        if self.wants_retry && self.analysis.has_its_ending() {
            self.wants_retry = false;
            let moves = self.moves().to_vec();
            self.gathering = Work::start(world, move |solver| proved_mistakes(&moves, solver));
        }
        let Some(mistakes) = self.gathering.finish() else { return Flow::Stay };
        let (notice, run) =
            retry::save_and_open(&self.record, &mistakes.unwrap_or_default(), world);
        self.notice = Some(notice);
        run.map_or(Flow::Stay, Flow::open)
    }
}

impl Activity for Reviewing {
    fn view(&self) -> View {
        let Teaching { critique, explained, lesson, .. } = &self.teaching;
        let mut view = View::new(self.title.clone(), Prompt::StepThroughGame);
        let contrast = critique.as_ref().and_then(|critique| critique.contrast.as_ref());
        if let Some(contrast) = contrast.filter(|_| self.is_comparing) {
            view.figure = Figure::Comparison(contrast.into());
        } else {
            let lit =
                critique.as_ref().map_or(Squares::NONE, |critique| critique.account.brief().lit);
            view.show(Board { allows_overlays: false, ..Board::bare(self.line(), lit) });
            view.timeline = Some(self.timeline());
        }

        view.tell_all(Tone::Accent, self.notice.clone());
        if self.assessing.is_running() {
            view.state(Tone::Quiet, ReviewMessage::Working { ply: self.focus.map(|at| at + 1) });
        }
        match self.assessment(self.at) {
            Some(assessment) => {
                let tone = if assessment.is_mistake() { Tone::Bad } else { Tone::Strong };
                view.tell(tone, ReviewMessage::Verdict(assessment.clone()));
            }
            None => view.state(Tone::Plain, ReviewMessage::NoMoves),
        }
        view.tell_all(
            Tone::Plain,
            critique.as_ref().map(|critique| Message::brief(&critique.account)),
        );
        view.tell_all(Tone::Quiet, lesson.clone().map(ReviewMessage::Lesson));

        view.offer_all(&[Action::NextMove, Action::PreviousMove], Prominence::Minor);
        view.offer(Action::NextMistake, Prominence::Main);
        view.offer(Action::PreviousMistake, Prominence::Minor);
        explained.offer(&mut view);
        if contrast.is_some() || self.is_comparing {
            view.offer(Action::Compare, Prominence::Main);
        }
        if lesson.is_some() {
            view.offer(Action::Lesson, Prominence::Main);
        }
        if self.assessment(self.at).is_some_and(|assessment| !assessment.value.is_proved()) {
            view.offer(Action::Deeper, Prominence::Main);
        }
        view.offer_all(&[Action::Retry, Action::TurningPoint, Action::Explore], Prominence::Main);
        view.offer_all(&[Action::FirstMove, Action::LastMove], Prominence::Minor);
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        self.notice = None;
        if let Some(flow) = self.teaching.explained.obey(&command) {
            return flow;
        }
        match command {
            Command::GoTo(at) => self.go_to(at),
            Command::Do(Action::NextMove) => self.go_to(self.at + 1),
            Command::Do(Action::PreviousMove) => self.go_to(self.at.saturating_sub(1)),
            Command::Do(Action::FirstMove) => self.go_to(0),
            Command::Do(Action::LastMove) => self.go_to(usize::MAX),
            Command::Do(Action::NextMistake) => self.jump(true, Assessment::is_mistake),
            Command::Do(Action::PreviousMistake) => self.jump(false, Assessment::is_mistake),
            Command::Do(Action::TurningPoint) => self.jump(true, Assessment::is_turning_point),
            Command::Do(Action::Deeper) => self.assess(Some(self.at), world),
            Command::Do(Action::Compare) => self.is_comparing = !self.is_comparing,
            Command::Do(Action::Retry) => {
                self.wants_retry = true;
                self.notice = Some(ReviewMessage::Gathering.into());
            }
            Command::Do(Action::Explore) => return Flow::open(Exploring::new(self.line())),
            Command::Do(Action::Lesson) => {
                if let Some(lesson) = self.teaching.lesson.clone() {
                    return Flow::open(Learning::new(lesson, world));
                }
            }
            Command::Do(Action::Leave) if self.is_comparing => self.is_comparing = false,
            Command::Do(Action::Leave) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn advance(&mut self, world: &mut World) -> Flow {
        let has_ended = self.assessing.finish().is_some();
        if let Some(analysis) = self.assessing.early_results().pop() {
            self.analysis = analysis;
        }
        if has_ended {
            self.is_assessed |= self.focus.is_none();
            if !self.is_assessed {
                self.assess(None, world);
            }
        }
        self.criticise(world);
        self.retry(world)
    }
}
