//! A game's review: a summary for the player's side, and then a move at a time.

pub(super) mod annotating;
mod critiques;
mod pages;
mod report;
pub(super) mod retry;

use critiques::Critiques;
use report::title_of;

use super::{
    Analysing, Exploring, Learning, Playing, Solving,
    explained::Explained,
    prelude::*,
    writing::{Content, Writing},
};
use crate::{
    board::{Game, Side},
    game::{
        Analysis, Assessment, Critique, Digest, GameRecord, Learner, Mistake, mistakes_as_puzzles,
        mistakes_by_weight,
    },
    lesson::Lesson,
    message::{FileMessage, ReviewMessage},
    notation::Tags,
    practice::Mode,
    puzzle::Selection,
    solver::Stopped,
};
pub(crate) use report::Reporting;

/// The habit is looked for among so many of the weightiest mistakes.
const MISTAKES_STUDIED: usize = 10;
/// Fewer are studied while the search goes on, so as not to slow it.
const STUDIED_MEANWHILE: usize = 3;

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
    /// The move on show. With none, it is the summary.
    at: Option<usize>,
    critiques: Critiques,
    learner: Learner,
    /// The lesson on the mistake that is on show, or on the summary's habit.
    lesson: Option<Arc<Lesson>>,
    is_comparing: bool,
    /// Whether the mistakes are to be gathered as soon as the ending is solved.
    wants_retry: bool,
    gathering: Work<Result<Vec<Mistake>, Stopped>>,
    /// It finds the mistakes that come back unasked.
    scheduling: Work<Result<Vec<Mistake>, Stopped>>,
    /// What the summary says of those.
    scheduled: Option<Message>,
    /// Whether the review is to be written out, as soon as it is whole.
    wants_a_file: bool,
    annotating: Work<Result<Vec<Option<Critique>>, Stopped>>,
    notice: Option<Message>,
}

#[derive(Clone, Copy)]
enum Direction {
    Forward,
    Back,
}

impl Reviewing {
    pub fn new(record: GameRecord, world: &mut World) -> Reviewing {
        let mut reviewing = Reviewing {
            title: title_of(&record),
            analysis: Analysis::new(&record.line, record.given),
            record,
            assessing: Work::none(),
            focus: None,
            is_assessed: false,
            at: None,
            critiques: Critiques::new(),
            learner: world.learner(),
            lesson: None,
            is_comparing: false,
            wants_retry: false,
            gathering: Work::none(),
            scheduling: Work::none(),
            scheduled: None,
            wants_a_file: false,
            annotating: Work::none(),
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

    fn finish_assessing(&mut self, world: &mut World) {
        self.is_assessed = true;
        if let Some(side) = self.record.own_side {
            let moves = self.moves().to_vec();
            self.scheduling = Work::start(world, move |solver| {
                mistakes_as_puzzles(&moves, Some(side), retry::SCHEDULED_UNASKED, solver)
            });
        }
    }

    fn moves(&self) -> &[Assessment] {
        self.analysis.assessments()
    }

    fn line(&self) -> Game {
        let line = &self.record.line;
        self.at.and_then(|at| line.after_moves(at + 1)).unwrap_or_else(|| line.clone())
    }

    fn on_show(&self) -> Option<&Assessment> {
        self.moves().get(self.at?)
    }

    fn is_judged(&self, assessment: &Assessment) -> bool {
        assessment.is_by(self.record.player) && assessment.ply > self.record.given
    }

    fn critique(&self) -> Option<&Critique> {
        self.critiques.of(self.on_show().filter(|assessment| self.is_judged(assessment))?)
    }

    fn explained(&self) -> Explained {
        Explained::of(self.critique().map(|critique| &critique.account))
    }

    fn digest(&self) -> Digest {
        Digest::of(self.moves(), self.record.player, self.learner, |mistake| {
            self.critiques.of(mistake)?.idea()
        })
    }

    pub(super) fn go_to(&mut self, at: usize) {
        self.at = self.moves().len().checked_sub(1).map(|last| at.min(last));
        self.lesson = None;
    }

    /// Goes to the player's nearest move of a kind, round the ends of the game if need be.
    fn jump(&mut self, direction: Direction, is_wanted: fn(&Assessment) -> bool) {
        let count = self.moves().len();
        let place_at = |distance: usize| match direction {
            Direction::Forward => (self.at.unwrap_or(count - 1) + distance) % count,
            Direction::Back => (self.at.unwrap_or(0) + count - distance) % count,
        };
        let mut moves = (1..=count).map(|distance| &self.moves()[place_at(distance)]);
        match moves.find(|&each| is_wanted(each) && self.is_judged(each)) {
            Some(found) => self.go_to(found.ply - 1),
            None => self.notice = Some(ReviewMessage::NoneFound.into()),
        }
    }

    /// After the last of the key moments comes the summary again.
    fn go_to_next_moment(&mut self) {
        let mut places = self.digest().moments.into_iter().map(|moment| moment.assessment.ply - 1);
        self.at = places.find(|&place| Some(place) > self.at);
        self.lesson = None;
        self.is_comparing = false;
    }

    fn switch_side(&mut self) {
        self.record.player = match self.record.player {
            None => Some(Side::Black),
            Some(Side::Black) => Some(Side::White),
            Some(Side::White) => None,
        };
        self.at = None;
        self.is_comparing = false;
    }

    fn drill(&self, world: &mut World) -> Flow {
        let mode = self.digest().habit.map(|habit| Mode::training(Selection::of_theme(habit.idea)));
        mode.and_then(|mode| Solving::training(mode, world)).map_or(Flow::Stay, Flow::open)
    }

    /// The move on show is explained first, and then the mistakes that the summary is made of.
    fn criticise(&mut self, world: &mut World) {
        let moves = self.analysis.assessments();
        let on_show = self.at.and_then(|at| moves.get(at)).filter(|each| self.is_judged(each));
        let studied = match (self.assessing.is_running(), self.analysis.has_its_ending()) {
            (true, false) => 0,
            (true, true) => STUDIED_MEANWHILE,
            (false, _) => MISTAKES_STUDIED,
        };
        let weightiest = mistakes_by_weight(moves, self.record.player).into_iter().take(studied);
        let has_ended = !self.assessing.is_running();
        self.critiques.advance(on_show.into_iter().chain(weightiest), has_ended, world);
        let lesson = match self.at {
            Some(_) => self.critique().and_then(|critique| critique.lesson),
            None => self.digest().habit.map(|habit| habit.idea.lesson),
        };
        self.lesson = lesson.and_then(|id| world.lesson(id));
    }

    fn write_out(&mut self, world: &mut World) -> Option<Writing> {
        if self.wants_a_file && !self.assessing.is_running() {
            self.wants_a_file = false;
            let (moves, side, learner) = (self.moves().to_vec(), self.record.player, self.learner);
            self.annotating = Work::start(world, move |solver| {
                annotating::critiques_of(&moves, side, learner, solver)
            });
        }
        let critiques = self.annotating.finish()?.ok()?;
        self.notice = None;
        let game = annotating::annotated(&self.record, self.moves(), &critiques, world);
        let title =
            self.record.tags.players().unwrap_or_else(|| world.written(FileMessage::ReviewName));
        Some(Writing::new(&title, Content::Games(vec![game])))
    }

    fn retry(&mut self, world: &mut World) -> Flow {
        if self.wants_retry && self.analysis.has_its_ending() {
            self.wants_retry = false;
            let moves = self.moves().to_vec();
            let side = self.record.player;
            self.gathering = Work::start(world, move |solver| {
                mistakes_as_puzzles(&moves, side, usize::MAX, solver)
            });
        }
        let Some(mistakes) = self.gathering.finish() else { return Flow::Stay };
        let mistakes = mistakes.unwrap_or_default();
        let (notice, run) =
            retry::save_and_open(mistakes.iter().map(|each| (&self.record, each)), world);
        self.notice = Some(notice);
        run.map_or(Flow::Stay, Flow::open)
    }
}

impl Activity for Reviewing {
    fn address(&self) -> Option<Address> {
        let GameRecord { line, tags, player, given, .. } = &self.record;
        let result = tags.result.filter(|_| !line.position().is_over());
        let tags = Tags { given: *given, result, ..tags.clone() };
        let address = Spot::Review.address().with_game(line).with_tags(&tags);
        let address = address.with_any("you", player.map(Side::keyword));
        Some(address.with_any("at", self.at.map(|at| at + 1)))
    }

    fn view(&self) -> View {
        let mut view = View::new(self.title.clone(), Prompt::StepThroughGame);
        view.tell_all(Tone::Accent, self.notice.clone());
        if self.assessing.is_running() || self.at.is_none() && self.critiques.is_working() {
            view.state(Tone::Quiet, ReviewMessage::Working { ply: self.focus.map(|at| at + 1) });
        }
        match self.on_show() {
            Some(assessment) => self.present_move(assessment, &mut view),
            None => self.present_summary(&mut view),
        }
        view.offer_all(&[Action::Analyse, Action::WriteOut], Prominence::Main);
        view.offer_all(&[Action::FirstMove, Action::LastMove], Prominence::Minor);
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        self.notice = None;
        if let Some(flow) = self.explained().obey(&command) {
            return flow;
        }
        match command {
            Command::GoTo(at) => self.go_to(at),
            Command::Do(Action::NextMove) => self.go_to(self.at.map_or(0, |at| at + 1)),
            Command::Do(Action::NextMoment) => self.go_to_next_moment(),
            Command::Do(Action::SwitchSide) => self.switch_side(),
            Command::Do(Action::Drill) => return self.drill(world),
            Command::Do(Action::PreviousMove) => {
                self.go_to(self.at.map_or(usize::MAX, |at| at.saturating_sub(1)))
            }
            Command::Do(Action::FirstMove) => self.go_to(0),
            Command::Do(Action::LastMove) => self.go_to(usize::MAX),
            Command::Do(Action::NextMistake) => {
                self.jump(Direction::Forward, Assessment::is_mistake)
            }
            Command::Do(Action::PreviousMistake) => {
                self.jump(Direction::Back, Assessment::is_mistake)
            }
            Command::Do(Action::TurningPoint) => {
                self.jump(Direction::Forward, Assessment::is_turning_point)
            }
            Command::Do(Action::Deeper) => self.assess(self.at, world),
            Command::Do(Action::Compare) => self.is_comparing = !self.is_comparing,
            Command::Do(Action::Retry) => {
                self.wants_retry = true;
                self.notice = Some(ReviewMessage::Gathering.into());
            }
            Command::Do(Action::WriteOut) => {
                self.wants_a_file = true;
                self.notice = Some(ReviewMessage::Gathering.into());
            }
            Command::Do(Action::Explore) => return Flow::open(Exploring::new(self.line())),
            Command::Do(Action::PlayOut) => {
                if let Some(assessment) = self.on_show()
                    && let Some(before) = self.line().before_last_move()
                {
                    return Flow::open(Playing::out(before, assessment.played.side(), world));
                }
            }
            Command::Do(Action::Analyse) => {
                return Flow::open(Analysing::of_game(self.record.annotated(), self.line()));
            }
            Command::Do(Action::Lesson) => {
                if let Some(lesson) = self.lesson.clone() {
                    return Flow::open(Learning::aside(lesson, world));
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
        if has_ended && !self.is_assessed {
            match self.focus {
                Some(_) => self.assess(None, world),
                None => self.finish_assessing(world),
            }
        }
        if let Some(Ok(mistakes)) = self.scheduling.finish() {
            self.scheduled = retry::schedule_own(&self.record, &mistakes, world);
        }
        self.criticise(world);
        match self.write_out(world) {
            Some(writing) => Flow::open(writing),
            None => self.retry(world),
        }
    }
}
