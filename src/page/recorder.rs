//! Gives an activity every answer that a pupil could, each on a copy of it, and keeps its views.

use std::{
    collections::{BTreeMap, HashMap},
    ops::RangeInclusive,
    sync::Arc,
};

use super::{
    Code, Material, Order,
    recording::{Extent, Form, Frame, Question, Scene, Verdict},
    sheets, words,
};
use crate::{
    activity::{Activity, Flow, Learning, Memory, Paragraph, Solving, Tone, View, Wanted, World},
    board::{Move, Position, Square, Squares},
    message::{
        Action, BoardMessage, CoachMessage, Command, LessonMessage, Message, PageMessage, Prompt,
        PuzzleMessage,
    },
    notation::Origin,
    practice::Now,
    solver::{Budget, Goal, Limits, Solver, Stopped},
    words::{Text, Words},
};

/// What the moves of one exercise may take, beyond its first. They come to some 25 kB and 3 s.
const MOST_FRAMES: usize = 450;
const MOST_NODES: u64 = 60_000_000;
const MOST_HINTS: usize = 3;
/// Any count or score.
pub(super) const NUMBERS: RangeInclusive<i32> = -64..=64;
/// Several solvers run at once.
const TABLE_MB: usize = 32;

/// Why a puzzle or a step is not on the page.
#[derive(Debug)]
pub(crate) enum Unrecorded {
    /// In the activity's own words.
    Unsound(Box<Message>),
    Stopped(Stopped),
}

/// Why a try at recording an exercise ends.
enum Halt {
    TooLarge,
    Failed(Unrecorded),
}

impl From<Stopped> for Halt {
    fn from(why: Stopped) -> Halt {
        Halt::Failed(Unrecorded::Stopped(why))
    }
}

/// One scene for a puzzle. A lesson has one for each step, and one for its end.
pub(super) fn record(
    material: &Material,
    order: &Order,
) -> Vec<Result<Scene, (Origin, Unrecorded)>> {
    let mut recorder = Recorder::new(order);
    let mut scenes = Vec::new();
    match material {
        Material::Puzzle(puzzle) => {
            let scene =
                recorder.scene(|world| Solving::on_trial(puzzle, world)).and_then(|scene| {
                    let answer = recorder.if_answering(|solver| sheets::keys_of(puzzle, solver))?;
                    Ok(Scene { code: Some(Code::of_puzzle(puzzle)), answer, ..scene })
                });
            scenes.push(scene.map_err(|why| (puzzle.origin.clone(), why)));
        }
        Material::Lesson(lesson) => {
            for at in 0..=lesson.steps.len() {
                let step = lesson.steps.get(at);
                let scene = recorder.scene(|world| Learning::at_step(lesson.clone(), at, world));
                let scene = scene.and_then(|scene| {
                    let Some(step) = step.filter(|step| step.is_exercise()) else {
                        return Ok(scene);
                    };
                    let answer = recorder
                        .if_answering(|solver| sheets::answer_to(step, &scene.opening, solver))?;
                    Ok(Scene { code: Some(Code::of_step(lesson, at)), answer, ..scene })
                });
                let origin = step.map_or(&lesson.origin, |step| &step.origin);
                scenes.push(scene.map_err(|why| (origin.clone(), why)));
            }
        }
    }
    scenes
}

struct Recorder<'a> {
    order: &'a Order,
    world: World<Memory>,
    solver: Solver,
    /// The rest is about the try in hand.
    extent: Extent,
    limits: Limits,
    frames_left: usize,
    /// By the line that ends in the defence.
    defences: HashMap<Vec<Move>, Arc<Frame>>,
    is_in_a_defence: bool,
    /// Whether a line has been ended by `extent`, or has had other defences that it left out.
    has_cut: bool,
}

impl Recorder<'_> {
    fn new(order: &Order) -> Recorder<'_> {
        let world = World::new(Memory::default(), Now::default, 0, Words::for_a_file);
        Recorder {
            order,
            world: World { follows_the_path: false, ..world },
            solver: Solver::default().with_table_mb(TABLE_MB),
            extent: Extent::Whole,
            limits: Limits::default(),
            frames_left: 0,
            defences: HashMap::new(),
            is_in_a_defence: false,
            has_cut: false,
        }
    }

    fn if_answering(
        &mut self,
        answer: impl FnOnce(&mut Solver) -> Result<Vec<Text>, Stopped>,
    ) -> Result<Vec<Text>, Unrecorded> {
        if !self.order.with_answers {
            return Ok(Vec::new());
        }
        self.solver.set_limits(Limits::default().time(self.order.patience));
        answer(&mut self.solver).map_err(Unrecorded::Stopped)
    }

    /// As much of it as fits: all, or all but the other defences, or its first few moves.
    fn scene<A: Activity + Clone>(
        &mut self,
        begin: impl Fn(&mut World) -> A,
    ) -> Result<Scene, Unrecorded> {
        for extent in [Extent::Whole, Extent::OneDefence] {
            if let Some(scene) = self.scene_within(extent, &begin)? {
                return Ok(scene);
            }
        }
        let first = self.scene_within(Extent::Turns(1), &begin)?;
        let mut longest = first.ok_or(Unrecorded::Stopped(Stopped::OutOfTime))?;
        for turns in 2..u8::MAX {
            match self.scene_within(Extent::Turns(turns), &begin)? {
                Some(scene) if longest.extent != Extent::Whole => longest = scene,
                _ => break,
            }
        }
        Ok(longest)
    }

    /// Nothing, if it is too large.
    fn scene_within<A: Activity + Clone>(
        &mut self,
        extent: Extent,
        begin: impl Fn(&mut World) -> A,
    ) -> Result<Option<Scene>, Unrecorded> {
        let is_the_least = extent == Extent::Turns(1);
        self.limits = Limits::default().time(self.order.patience);
        if !is_the_least {
            self.limits = self.limits.within(Budget::Nodes(MOST_NODES));
        }
        self.frames_left = if is_the_least { usize::MAX } else { MOST_FRAMES };
        self.world.most_turns = if let Extent::Turns(turns) = extent { Some(turns) } else { None };
        self.world.tasks.clear();
        self.extent = extent;
        self.defences.clear();
        self.is_in_a_defence = false;
        self.has_cut = false;

        let mut activity = begin(&mut self.world);
        match self.settle(&mut activity).and_then(|()| self.opening(&activity)) {
            Ok(opening) => Ok(Some(Scene {
                title: words(activity.view().title),
                opening,
                goal: goal_in(&activity.view()),
                code: None,
                extent: if self.has_cut { extent } else { Extent::Whole },
                answer: Vec::new(),
            })),
            Err(Halt::TooLarge | Halt::Failed(Unrecorded::Stopped(_))) => Ok(None),
            Err(Halt::Failed(why)) => Err(why),
        }
    }

    fn settle(&mut self, activity: &mut impl Activity) -> Result<(), Halt> {
        loop {
            for task in std::mem::take(&mut self.world.tasks) {
                task.run(&mut self.solver, self.limits.clone());
            }
            // What a stopped task has left must not be taken for an answer.
            self.limits.check()?;
            let _stays = activity.advance(&mut self.world);
            if self.world.tasks.is_empty() {
                return Ok(());
            }
        }
    }

    /// A copy of the activity that has had a command.
    fn after<A: Activity + Clone>(
        &mut self,
        activity: &A,
        command: impl Into<Command>,
    ) -> Result<A, Halt> {
        let mut copy = activity.clone();
        let _stays = copy.obey(command.into(), &mut self.world);
        self.settle(&mut copy)?;
        Ok(copy)
    }

    fn opening<A: Activity + Clone>(&mut self, activity: &A) -> Result<Frame, Halt> {
        let view = activity.view();
        if let Some(error) = view.panel.iter().find(|paragraph| paragraph.tone == Tone::Error) {
            return Err(Halt::Failed(Unrecorded::Unsound(error.text.clone().into())));
        }
        let mut frame = self.still(activity, Verdict::None);
        if let Prompt::NextTurn { .. } = view.prompt {
            let next = self.after(activity, Action::Forward)?;
            frame.next = Some(self.opening(&next)?.into());
        }
        frame.question = self.question(activity)?;
        Ok(frame)
    }

    /// The view alone, without what a page has no use for or shows in its own way.
    fn still<A: Activity + Clone>(&mut self, activity: &A, verdict: Verdict) -> Frame {
        let mut view = activity.view();
        view.panel.retain(|paragraph| {
            use {LessonMessage::*, PuzzleMessage::*};
            !matches!(
                paragraph.text,
                Message::Puzzle(OtherDefences(_) | LessonOnIdea(_))
                    | Message::Lesson(NumberedOption(..) | ChooseAnOption)
                    | Message::Path(_)
            )
        });
        // A phone has room for a few lines under the board, so the answer comes first.
        if matches!(verdict, Verdict::Wrong | Verdict::Right | Verdict::Hint) {
            view.panel.sort_by_key(|paragraph| !paragraph.is_news);
        }
        // There are too many misses to keep the rest of each explanation.
        let has_more =
            view.has_offer(Action::More) && verdict != Verdict::Wrong && !self.is_in_a_defence;
        let View { figure, panel, .. } = Words::embedded().view(view);
        let more = if has_more { self.more(activity) } else { Vec::new() };
        Frame {
            verdict,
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
        let Flow::Open(summary) = activity.clone().obey(Action::Summary.into(), &mut self.world)
        else {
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
        Words::embedded().view(view).panel
    }

    /// The view that an answer has led to, and all that can follow it.
    fn answered<A: Activity + Clone>(&mut self, activity: &A) -> Result<Frame, Halt> {
        let view = activity.view();
        let has_tone = |tone| view.panel.iter().any(|paragraph| paragraph.tone == tone);
        if has_tone(Tone::Wrong) {
            return Ok(self.still(activity, Verdict::Wrong));
        }
        if !matches!(view.wanted, Wanted::Nothing) {
            let verdict = if has_tone(Tone::Right) { Verdict::Right } else { Verdict::None };
            return Ok(Frame {
                question: self.question(activity)?,
                ..self.still(activity, verdict)
            });
        }
        let mut frame = self.still(activity, Verdict::Solved);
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
                let text = words(PageMessage::NoOtherDefences);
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
    ) -> Result<Vec<(Square, Arc<Frame>)>, Halt> {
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
    ) -> Result<Option<Box<Question>>, Halt> {
        let view = activity.view();
        let mut refusals = Vec::new();
        let (form, commands) = match (&view.wanted, view.board()) {
            (Wanted::Square, Some(board)) if view.prompt == Prompt::FindTheMove => {
                let position = board.line.position();
                refusals = refusals_in(position);
                let cost = position.legal_moves().len() + MOST_HINTS;
                self.frames_left = self.frames_left.checked_sub(cost).ok_or(Halt::TooLarge)?;
                (Form::Square, plays(position.legal_moves()))
            }
            (Wanted::Square, _) => (Form::Square, plays(Squares::ALL)),
            (Wanted::Squares, _) => {
                let right = self.right_squares(activity)?;
                (Form::Squares(right), picks(right))
            }
            (Wanted::Number, _) => match options_in(&view) {
                options if options.is_empty() => (Form::Number, counts(NUMBERS)),
                options => {
                    let commands = counts(1..=options.len() as i32);
                    (Form::Options(options), commands)
                }
            },
            _ => return Ok(None),
        };
        let mut answers = BTreeMap::new();
        for (name, command) in commands {
            let answered = self.after(activity, command)?;
            answers.insert(name, self.answered(&answered)?);
        }
        Ok(Some(Question { form, answers, hints: self.hints(activity)?, refusals }.into()))
    }

    /// Until they have nothing more to say.
    fn hints<A: Activity + Clone>(&mut self, activity: &A) -> Result<Vec<Frame>, Halt> {
        let mut hints: Vec<Frame> = Vec::new();
        let mut hinted = activity.clone();
        for _ in 0..MOST_HINTS {
            hinted = self.after(&hinted, Action::Hint)?;
            hints.push(self.still(&hinted, Verdict::Hint));
        }
        hints.dedup_by(|later, earlier| later.text == earlier.text);
        Ok(hints)
    }

    fn right_squares<A: Activity + Clone>(&mut self, activity: &A) -> Result<Squares, Halt> {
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
        Some((square, words(BoardMessage::WhyIllegal(position, position.play(square).err()?))))
    };
    Squares::ALL.iter().filter_map(refusal).collect()
}

fn options_in(view: &View) -> Vec<Text> {
    let is_an_option =
        |own: &&Paragraph| matches!(own.text, Message::Lesson(LessonMessage::NumberedOption(..)));
    view.panel.iter().filter(is_an_option).map(|option| words(option.text.clone())).collect()
}

fn plays(squares: Squares) -> Vec<(String, Command)> {
    squares.iter().map(|square| (square.to_string(), Command::Play(square))).collect()
}

fn counts(numbers: RangeInclusive<i32>) -> Vec<(String, Command)> {
    numbers.map(|number| (number.to_string(), Command::Count(number))).collect()
}

/// One set for each name that `Form::Squares` gives.
fn picks(right: Squares) -> Vec<(String, Command)> {
    let wrong = (!right).iter().map(|square| (square.to_string(), Command::Pick(square.into())));
    let mut picks = Vec::from_iter(wrong);
    let in_order = right.by_name();
    for (place, missing) in in_order.iter().enumerate() {
        for size in place.max(1)..in_order.len() {
            let chosen = in_order.iter().copied().filter(|own| own != missing).take(size);
            picks.push((format!("{missing} {size}"), Command::Pick(chosen.collect())));
        }
    }
    picks.push(("all".into(), Command::Pick(right)));
    picks
}
