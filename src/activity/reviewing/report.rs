//! A game's review on one page.

use super::{
    annotating::{critiques_of, digest_of},
    retry,
};
use crate::{
    activity::{Solving, prelude::*},
    game::{
        Assessment, Critique, Digest, GameRecord, Learner, Mistake, assess, mistakes_as_puzzles,
    },
    message::ReviewMessage,
    opening::{Departure, names},
    solver::{Budget, Solver, Stopped},
};

struct Findings {
    moves: Vec<Assessment>,
    /// One for each move.
    critiques: Vec<Option<Critique>>,
    mistakes: Vec<Mistake>,
}

pub(crate) struct Reporting {
    record: GameRecord,
    /// Whether the mistakes are to be saved, and played once the page has been read.
    wants_retry: bool,
    work: Work<Result<Findings, Stopped>>,
    page: Vec<Paragraph>,
    retries: Option<Solving>,
}

fn investigate(
    record: &GameRecord,
    solver: &mut Solver,
    budget: Budget,
    learner: Learner,
) -> Result<Findings, Stopped> {
    let side = record.player;
    let moves = assess(record, solver, budget)?;
    let critiques = critiques_of(&moves, side, learner, solver)?;
    let mistakes = mistakes_as_puzzles(&moves, side, usize::MAX, solver)?;
    Ok(Findings { moves, critiques, mistakes })
}

impl Reporting {
    pub fn new(record: GameRecord, wants_retry: bool, world: &mut World) -> Reporting {
        let game = record.clone();
        let budget = world.review_budget;
        let learner = world.learner();
        let work = Work::start(world, move |solver| investigate(&game, solver, budget, learner));
        Reporting { record, wants_retry, work, page: Vec::new(), retries: None }
    }

    fn write(&mut self, Findings { moves, critiques, mistakes }: Findings, world: &mut World) {
        let digest = digest_of(&self.record, &moves, &critiques, world);
        self.page = summary(&self.record, &digest);
        let drill = digest.habit.map(|habit| ReviewMessage::DrillCommand(habit.idea));
        self.page.extend(drill.map(|drill| Paragraph::news(Tone::Plain, drill)));
        for (assessment, critique) in moves.into_iter().zip(critiques) {
            if !assessment.is_by(self.record.player) {
                let text = ReviewMessage::NumberedMove(assessment.into());
                self.page.push(Paragraph::news(Tone::Plain, text));
                continue;
            }
            self.page.push(verdict(assessment, critique.as_ref()));
            for detail in critique.iter().flat_map(|critique| details(critique, world)) {
                self.page.push(Paragraph::news(Tone::Detail, detail));
            }
        }
        let end = self.record.line.position();
        if end.is_over() {
            self.page.push(Paragraph::news(Tone::Plain, BoardMessage::Result(end)));
        }
        let scheduled = retry::schedule_own(&self.record, &mistakes, world);
        self.page.extend(scheduled.map(|notice| Paragraph::news(Tone::Plain, notice)));
        let mut closing = ReviewMessage::FairPuzzles(mistakes.len()).into();
        if self.wants_retry && !mistakes.is_empty() {
            (closing, self.retries) =
                retry::save_and_open(mistakes.iter().map(|each| (&self.record, each)), world);
        }
        self.page.push(Paragraph::news(Tone::Plain, closing));
    }
}

/// A turning point has the two boards of its contrast under it.
fn verdict(assessment: Assessment, critique: Option<&Critique>) -> Paragraph {
    let mut diagrams = Vec::new();
    if assessment.is_turning_point()
        && let Some(contrast) = critique.and_then(|critique| critique.contrast.as_ref())
    {
        for (label, played) in contrast.moves {
            diagrams.push((BoardMessage::Compared(label, played.square).into(), played.after));
        }
    }
    let text = ReviewMessage::NumberedVerdict(assessment.into());
    Paragraph { diagrams, ..Paragraph::news(Tone::Plain, text) }
}

fn details(
    Critique { account, lesson, naturalness, .. }: &Critique,
    world: &World,
) -> Vec<Message> {
    // With no idea to tell, the two lines are the explanation.
    let (brief, rest) = account.passages.split_at(1);
    let shown = if account.brief().finding.is_some() { brief } else { rest };
    let mut details = vec![Message::brief(account)];
    for passage in shown.iter().filter(|passage| passage.has_line()) {
        details.push(CoachMessage::Line(passage.line.clone()).into());
    }
    details.extend(naturalness.map(|own| ReviewMessage::Naturalness(own).into()));
    let lesson = lesson.and_then(|id| world.lesson(id));
    details.extend(lesson.map(|lesson| ReviewMessage::Lesson(lesson).into()));
    details
}

impl Activity for Reporting {
    fn view(&self) -> View {
        let prompt = if self.work.is_running() { Prompt::Thinking } else { Prompt::Read };
        let mut view = View::new(title_of(&self.record), prompt);
        view.panel = self.page.clone();
        view.offer(Action::Return, Prominence::Main);
        view
    }

    fn obey(&mut self, command: Command, _: &mut World) -> Flow {
        match command {
            Command::Do(Action::Return) => self.retries.take().map_or(Flow::Close, Flow::replace),
            Command::Do(Action::Leave) => Flow::Close,
            _ => Flow::Stay,
        }
    }

    fn advance(&mut self, world: &mut World) -> Flow {
        if let Some(Ok(findings)) = self.work.finish() {
            self.write(findings, world);
        }
        Flow::Stay
    }
}

/// The paragraphs that sum a game up, on the review's first page and in its report.
pub(super) fn summary(record: &GameRecord, digest: &Digest) -> Vec<Paragraph> {
    let side = record.player;
    let end = record.line.position();
    let mut page = Vec::new();
    if end.is_over() {
        page.push(Paragraph::news(Tone::Strong, ReviewMessage::Result(end)));
    }
    page.push(Paragraph::news(Tone::Quiet, ReviewMessage::Losses(digest.losses)));
    let departure = Departure::of(&record.line).filter(|departure| departure.ply > record.given);
    page.extend(departure.map(|it| Paragraph::news(Tone::Quiet, ReviewMessage::LeftTheBook(it))));
    let moments = ReviewMessage::Moments { side, moments: digest.moments.clone() };
    page.push(Paragraph::news(Tone::Plain, moments));
    if side.is_some() && (digest.habit.is_some() || digest.moments.len() > 1) {
        page.push(Paragraph::news(Tone::Strong, ReviewMessage::Habit(digest.habit.clone())));
    }
    page
}

pub(super) fn title_of(record: &GameRecord) -> ReviewMessage {
    ReviewMessage::Title { name: record.name.clone(), opening: names::last_named(&record.line) }
}
