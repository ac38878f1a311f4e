//! Gives an activity every answer that a pupil could, each on a copy of it, and keeps its views.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use super::recording::{
    AnswerForm, AnswerOutcome, Extent, Frame, NUMBERS, RecordedQuestion, Scene, counts, picks,
    plays,
};
use crate::{
    activity::{Activity, Flow, Paragraph, Tone, Urgency, View, Wanted, World, settle},
    board::{Move, Position, Square, Squares},
    browser::{options_in, say},
    coach::HintStep,
    message::{
        Action, BoardMessage, CoachMessage, Command, LessonMessage, Message, PageMessage, Prompt,
        PuzzleMessage,
    },
    solver::{Budget, Goal, Limits, Solver, Stopped},
    words::{Text, Words},
};

/// The limits of one exercise: some 25 kB and three seconds. Its first move is always recorded.
const MOST_FRAMES: usize = 450;
const MOST_NODES: u64 = 60_000_000;
const MOST_HINTS: usize = HintStep::ALL.len();

/// Why a puzzle or a step is not on the page.
#[derive(Debug)]
pub(crate) enum Unrecorded {
    /// In the activity's own words.
    Unsound(Box<Message>),
    /// It has used up its time, its nodes or its frames.
    Stopped(Stopped),
}

impl From<Stopped> for Unrecorded {
    fn from(why: Stopped) -> Unrecorded {
        Unrecorded::Stopped(why)
    }
}

struct Recorder<'a> {
    world: &'a mut World,
    solver: &'a mut Solver,
    extent: Extent,
    limits: Limits,
    frames_left: usize,
    /// By the line that ends in the defence.
    defences: HashMap<Vec<Move>, Arc<Frame>>,
    is_in_a_defence: bool,
    /// Whether `extent` has ended a line, or has left other defences out.
    has_cut: bool,
}

/// The scene has no number, no codes and no answer yet.
pub(super) fn record(
    mut activity: impl Activity + Clone,
    world: &mut World,
    solver: &mut Solver,
    extent: Extent,
    patience: Limits,
) -> Result<Scene, Unrecorded> {
    let (limits, frames_left) = match extent {
        Extent::Turns(1) => (patience, usize::MAX),
        _ => (patience.within(Budget::Nodes(MOST_NODES)), MOST_FRAMES),
    };
    let mut recorder = Recorder {
        world,
        solver,
        extent,
        limits,
        frames_left,
        defences: HashMap::new(),
        is_in_a_defence: false,
        has_cut: false,
    };
    recorder.run_tasks(&mut activity)?;
    let view = activity.view();
    let opening = recorder.opening(&activity)?;
    Ok(Scene {
        opening,
        goal: goal_in(&view),
        title: say(view.title),
        number: 0,
        codes: None,
        extent: if recorder.has_cut { extent } else { Extent::Whole },
        answer: Vec::new(),
    })
}

impl Recorder<'_> {
    fn run_tasks(&mut self, activity: &mut impl Activity) -> Result<(), Unrecorded> {
        settle(activity, self.world, |task| {
            if task.urgency != Urgency::Ahead {
                task.run(self.solver, self.limits.clone());
            }
        });
        // What a stopped task has left must not be taken for an answer.
        Ok(self.limits.check()?)
    }

    /// A copy of the activity that has had a command.
    fn after<A: Activity + Clone>(
        &mut self,
        activity: &A,
        command: impl Into<Command>,
    ) -> Result<A, Unrecorded> {
        let mut copy = activity.clone();
        let _stays = copy.obey(command.into(), self.world);
        self.run_tasks(&mut copy)?;
        Ok(copy)
    }

    fn opening<A: Activity + Clone>(&mut self, activity: &A) -> Result<Frame, Unrecorded> {
        let view = activity.view();
        if let Some(error) = view.panel.iter().find(|paragraph| paragraph.tone == Tone::Error) {
            return Err(Unrecorded::Unsound(error.text.clone().into()));
        }
        let mut frame = self.still(activity, AnswerOutcome::None);
        if let Prompt::NextTurn { .. } = view.prompt {
            let next = self.after(activity, Action::Forward)?;
            frame.next = Some(self.opening(&next)?.into());
        }
        frame.question = self.question(activity)?;
        Ok(frame)
    }

    /// The view alone, without what a page has no use for or shows in its own way.
    fn still<A: Activity + Clone>(&mut self, activity: &A, outcome: AnswerOutcome) -> Frame {
        let mut view = activity.view();
        view.panel.retain(|paragraph| {
            use {LessonMessage::*, PuzzleMessage::*};
            !matches!(
                paragraph.text,
                Message::Puzzle(OtherDefences(_))
                    | Message::Lesson(NumberedOption(..) | ChooseAnOption)
            )
        });
        // A phone has room for a few lines under the board, so the answer comes first.
        if outcome != AnswerOutcome::Solved {
            view.panel.sort_by_key(|paragraph| !paragraph.is_news);
        }
        // There are too many misses to keep the rest of each explanation.
        let has_more = view.has_offer(Action::More)
            && outcome != AnswerOutcome::Wrong
            && !self.is_in_a_defence;
        let View { figure, panel, .. } = Words::in_a_browser().view(view);
        let more = if has_more { self.more(activity) } else { Vec::new() };
        Frame {
            outcome,
            figure,
            text: panel,
            more,
            question: None,
            next: None,
            defences: Vec::new(),
        }
    }

    /// Only an explanation with an idea in it has more that is worth its room.
    fn more<A: Activity + Clone>(&mut self, activity: &A) -> Vec<Paragraph<Text>> {
        let Flow::Open(summary) = activity.clone().obey(Action::Summary.into(), self.world) else {
            return Vec::new();
        };
        let mut view = summary.view();
        let has_an_idea = |paragraph: &Paragraph| {
            matches!(&paragraph.text, Message::Coach(CoachMessage::NumberedPassage(account, _))
                if !account.explanation.findings.is_empty())
        };
        if !view.panel.iter().any(has_an_idea) {
            return Vec::new();
        }
        view.panel.retain(|paragraph| {
            !matches!(
                paragraph.text,
                Message::Coach(CoachMessage::HowToStepThrough | CoachMessage::Squares(_))
            )
        });
        Words::in_a_browser().view(view).panel
    }

    /// The view that an answer has led to, and all that can follow it.
    fn answered<A: Activity + Clone>(&mut self, activity: &A) -> Result<Frame, Unrecorded> {
        let view = activity.view();
        let has_tone = |tone| view.panel.iter().any(|paragraph| paragraph.tone == tone);
        if has_tone(Tone::Wrong) {
            return Ok(self.still(activity, AnswerOutcome::Wrong));
        }
        if !matches!(view.wanted, Wanted::Nothing) {
            let outcome =
                if has_tone(Tone::Right) { AnswerOutcome::Right } else { AnswerOutcome::None };
            let question = self.question(activity)?;
            return Ok(Frame { question, ..self.still(activity, outcome) });
        }
        let mut frame = self.still(activity, AnswerOutcome::Solved);
        let untried = view.panel.iter().find_map(|paragraph| match paragraph.text {
            Message::Puzzle(PuzzleMessage::OtherDefences(untried)) => Some(untried),
            _ => None,
        });
        let is_cut_short =
            |own: &Paragraph| matches!(own.text, Message::Page(PageMessage::EndsEarly));
        self.has_cut |= view.panel.iter().any(is_cut_short);
        match (self.extent, untried) {
            (Extent::Whole, Some(untried)) if !self.is_in_a_defence => {
                frame.defences = self.defences(activity, untried)?;
            }
            (Extent::OneDefence, Some(_)) => {
                self.has_cut = true;
                let text = say(PageMessage::NoOtherDefences);
                frame.text.push(Paragraph {
                    tone: Tone::Quiet,
                    text,
                    is_news: true,
                    diagrams: Vec::new(),
                });
            }
            _ => {}
        }
        Ok(frame)
    }

    fn defences<A: Activity + Clone>(
        &mut self,
        solved: &A,
        untried: Squares,
    ) -> Result<Vec<(Square, Arc<Frame>)>, Unrecorded> {
        self.is_in_a_defence = true;
        let mut defences = Vec::new();
        for square in untried.by_name() {
            let meeting = self.after(solved, Command::Meet(square))?;
            let line =
                meeting.view().board().map(|board| board.line.moves().to_vec()).unwrap_or_default();
            let frame = match self.defences.get(&line) {
                Some(known) => known.clone(),
                None => Arc::new(self.answered(&meeting)?),
            };
            self.defences.insert(line, frame.clone());
            defences.push((square, frame));
        }
        self.is_in_a_defence = false;
        Ok(defences)
    }

    fn question<A: Activity + Clone>(
        &mut self,
        activity: &A,
    ) -> Result<Option<Box<RecordedQuestion>>, Unrecorded> {
        let view = activity.view();
        let mut refusals = Vec::new();
        let (form, commands) = match (&view.wanted, view.board()) {
            (Wanted::Square, Some(board)) if view.prompt == Prompt::FindTheMove => {
                let position = board.line.position();
                refusals = refusals_in(position);
                let cost = position.legal_moves().len() + MOST_HINTS;
                self.frames_left = self.frames_left.checked_sub(cost).ok_or(Stopped::OutOfTime)?;
                (AnswerForm::Square, plays(position.legal_moves()))
            }
            (Wanted::Square, _) => (AnswerForm::Square, plays(Squares::ALL)),
            (Wanted::Squares, _) => {
                let right = self.right_squares(activity)?;
                (AnswerForm::Squares(right), picks(right))
            }
            (Wanted::Number, _) => match options_in(&view) {
                options if options.is_empty() => (AnswerForm::Number, counts(NUMBERS)),
                options => {
                    let commands = counts(1..=options.len() as i32);
                    (AnswerForm::Options(options), commands)
                }
            },
            _ => return Ok(None),
        };
        let mut answers = BTreeMap::new();
        for (name, command) in commands {
            let answered = self.after(activity, command)?;
            answers.insert(name, self.answered(&answered)?);
        }
        Ok(Some(RecordedQuestion { form, answers, hints: self.hints(activity)?, refusals }.into()))
    }

    /// Each hint that adds something to those before it.
    fn hints<A: Activity + Clone>(&mut self, activity: &A) -> Result<Vec<Frame>, Unrecorded> {
        let mut hints: Vec<Frame> = Vec::new();
        let mut hinted = activity.clone();
        for _ in 0..MOST_HINTS {
            hinted = self.after(&hinted, Action::Hint)?;
            hints.push(self.still(&hinted, AnswerOutcome::Hint));
        }
        hints.dedup_by(|later, earlier| later.text == earlier.text);
        // Each hint repeats those before it, so what it adds goes under its heading.
        for at in (1..hints.len()).rev() {
            let earlier = hints[at - 1].text.clone();
            hints[at].text.sort_by_key(|paragraph| earlier.contains(paragraph));
        }
        Ok(hints)
    }

    fn right_squares<A: Activity + Clone>(&mut self, activity: &A) -> Result<Squares, Unrecorded> {
        let mut right = Squares::NONE;
        for square in Squares::ALL {
            let panel = self.after(activity, Command::Pick(square.into()))?.view().panel;
            let is_a_refusal =
                |own: &Paragraph| matches!(own.text, Message::Lesson(LessonMessage::NotThese(_)));
            if !panel.iter().any(is_a_refusal) {
                right = right | square;
            }
        }
        Ok(right)
    }
}

fn goal_in(view: &View) -> Option<Goal> {
    view.panel.iter().find_map(|paragraph| match paragraph.text {
        Message::Puzzle(PuzzleMessage::Task { goal, .. }) => Some(goal),
        _ => None,
    })
}

fn refusals_in(position: Position) -> Vec<(Square, Text)> {
    let refusal = |square| {
        Some((square, say(BoardMessage::WhyIllegal(position, position.play(square).err()?))))
    };
    Squares::ALL.iter().filter_map(refusal).collect()
}
