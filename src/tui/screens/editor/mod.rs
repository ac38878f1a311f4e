//! Composing a puzzle, with a verdict that follows every change.

mod dialog;
mod repairs;

use std::path::PathBuf;

use super::{PuzzleScreen, prelude::*};
use crate::{
    board::{Game, Position, Side, Square, Squares, Symmetry},
    notation::{Origin, Source},
    puzzle::{Draft, Judgement, Puzzle, Soundness, judge, read_source},
    solver::{Solver, Stopped},
    tui::{
        job::Job,
        widgets::{Prompt, Stage},
    },
    words,
};
use dialog::Dialog;
use repairs::RepairChoice;

/// What choosing a square does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tui) enum Tool {
    Paint(Option<Side>),
    Play,
}

#[derive(Clone, Copy)]
pub(in crate::tui) enum Action {
    Use(Tool),
    SwitchTurn,
    Transform(Symmetry),
    SwapColours,
    Reset,
    Undo,
    Redo,
    AskGoal,
    AskTitle,
    Repair,
    ApplyRepair,
    Try,
    Save,
}

const COMMANDS: [(Binding, Action); 16] = [
    (Binding::letter('l', "goal", "set the goal"), Action::AskGoal),
    (Binding::letter('t', "turn", "give the move to the other side"), Action::SwitchTurn),
    (
        Binding::letter('i', "repair", "find the smallest changes that make it sound"),
        Action::Repair,
    ),
    (Binding::letter('v', "try", "solve it as a player would"), Action::Try),
    (Binding::letter('s', "save", "save it among your own puzzles, or in its file"), Action::Save),
    (Binding::letter('u', "undo", "take back a change"), Action::Undo),
    (Binding::letter('y', "redo", "make it again"), Action::Redo),
    (
        Binding::letter('x', "", "paint black discs; a second click removes one"),
        Action::Use(Tool::Paint(Some(Side::Black))),
    ),
    (Binding::letter('o', "", "paint white discs"), Action::Use(Tool::Paint(Some(Side::White)))),
    (Binding::letter('.', "", "remove discs"), Action::Use(Tool::Paint(None))),
    (Binding::letter('p', "", "play legal moves"), Action::Use(Tool::Play)),
    (Binding::letter('r', "", "rotate the board"), Action::Transform(Symmetry::TurnRight)),
    (Binding::letter('m', "", "mirror it"), Action::Transform(Symmetry::MirrorColumns)),
    (Binding::letter('w', "", "swap the colours"), Action::SwapColours),
    (Binding::letter('n', "", "give the puzzle a title"), Action::AskTitle),
    (
        Binding::letter('z', "", "go back to the start of a game; or paste any board or game"),
        Action::Reset,
    ),
];
const APPLY: Binding =
    Binding::new(KeyCode::Enter, "apply", "make the chosen repair; the arrows choose");

pub(in crate::tui) struct EditorScreen {
    draft: Draft,
    /// Where it is saved, if it has a file.
    path: Option<PathBuf>,
    tool: Tool,
    /// The puzzle that the verdict, or the job that is finding it, is about.
    judged: Option<Puzzle>,
    job: Option<Job<Result<Judgement, Stopped>>>,
    judgement: Option<Judgement>,
    repairs: Option<RepairChoice>,
    dialog: Option<Dialog>,
    message: Option<(Tone, String)>,
    stage: Stage,
    prose: Prose,
}

impl EditorScreen {
    pub fn of(puzzle: Puzzle) -> EditorScreen {
        let path = puzzle.origin.path.clone().filter(|path| {
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
        });
        // A copy of a shipped puzzle must not claim its id.
        let puzzle = Puzzle { id: puzzle.id.filter(|_| path.is_some()), ..puzzle };
        EditorScreen {
            stage: Stage::new(puzzle.position()),
            draft: Draft::new(puzzle),
            path: path.as_deref().map(PathBuf::from),
            tool: Tool::Paint(Some(Side::Black)),
            judged: None,
            job: None,
            judgement: None,
            repairs: None,
            dialog: None,
            message: None,
            prose: Prose::default(),
        }
    }

    pub fn blank(path: Option<PathBuf>) -> EditorScreen {
        EditorScreen {
            path,
            ..EditorScreen::of(Puzzle::bare(Game::default(), Origin::named("New puzzle")))
        }
    }

    fn apply_tool(&mut self, square: Square) {
        let position = self.draft.puzzle().position();
        match self.tool {
            Tool::Paint(disc) => {
                self.draft.paint(square, disc.filter(|_| position.at(square) != disc))
            }
            Tool::Play => {
                self.message = self
                    .draft
                    .play(square)
                    .err()
                    .map(|illegal| (Tone::Bad, words::why_illegal(position, illegal)))
            }
        }
    }

    fn paste(&mut self, text: &str) {
        match read_source(&Source::new(Origin::named("pasted"), text)).into_iter().next() {
            Some(Ok(pasted)) => {
                self.message =
                    pasted.assumed.map(|assumed| (Tone::Strong, format!("Note: {assumed}.")));
                self.draft.change(|puzzle| {
                    (puzzle.game, puzzle.goal, puzzle.solution) =
                        (pasted.game, pasted.goal.or(puzzle.goal), pasted.solution)
                });
            }
            Some(Err(error)) => self.message = Some((Tone::Bad, error.in_brief())),
            None => {}
        }
    }

    fn text(&self) -> Text {
        let (mut text, puzzle) = (Text::default(), self.draft.puzzle());
        if let Some((tone, message)) = &self.message {
            text.add(*tone, [message]);
        }
        if let Some(dialog) = &self.dialog {
            text.add(Tone::Strong, [dialog.question()]).add(Tone::Plain, dialog.detail());
            return text;
        }
        let goal = puzzle.goal.or(self.judgement.as_ref().map(|judgement| judgement.goal));
        text.add(
            Tone::Strong,
            goal.map(|goal| {
                format!("Goal: {goal}{}", if puzzle.goal.is_none() { " (a guess)" } else { "" })
            }),
        );
        match &self.judgement {
            Some(judgement) => {
                let tone =
                    if judgement.soundness == Soundness::Sound { Tone::Good } else { Tone::Bad };
                text.add(tone, [words::phrase::capitalised(&judgement.headline())])
                    .add(Tone::Plain, judgement.evidence())
            }
            None => text.add(Tone::Quiet, ["Checking..."]),
        };
        text
    }
}

impl Commands for EditorScreen {
    type Action = Action;

    fn commands(&self) -> Vec<(Binding, Action)> {
        match (&self.dialog, &self.repairs) {
            (Some(_), _) => Vec::new(),
            (None, Some(_)) => vec![(APPLY, Action::ApplyRepair)],
            (None, None) => COMMANDS.to_vec(),
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        let puzzle = self.draft.puzzle().clone();
        let goal = puzzle.goal.or(self.judgement.as_ref().map(|judgement| judgement.goal));
        self.message = None;
        match action {
            Action::Use(tool) => self.tool = tool,
            Action::SwitchTurn => self.draft.set_position(puzzle.position().pass()),
            Action::Transform(symmetry) => self.draft.transform(symmetry),
            Action::SwapColours => self.draft.swap_colours(),
            Action::Reset => self.draft.set_position(Position::START),
            Action::Undo => self.draft.undo(),
            Action::Redo => self.draft.redo(),
            Action::AskGoal => {
                self.dialog = Some(Dialog::Goal(Prompt::suggesting(
                    goal.map(|goal| goal.to_string()).unwrap_or_default(),
                )))
            }
            Action::AskTitle => {
                self.dialog =
                    Some(Dialog::Title(Prompt::suggesting(puzzle.title.unwrap_or_default())))
            }
            Action::Try => return Flow::open(PuzzleScreen::on_trial(puzzle.for_goal(goal))),
            Action::Save => {
                self.draft.change(|puzzle| puzzle.goal = goal);
                self.dialog = Some(Dialog::ask_for_name(&puzzle, self.path.as_deref()));
            }
            Action::Repair => match self.judgement.clone() {
                Some(judgement) if judgement.soundness != Soundness::Sound => {
                    self.repairs = Some(RepairChoice::search(puzzle, judgement))
                }
                Some(_) => {
                    self.message =
                        Some((Tone::Strong, "It is sound: there is nothing to repair.".into()))
                }
                None => self.message = Some((Tone::Strong, "Wait for the verdict first.".into())),
            },
            Action::ApplyRepair => {
                if let Some(mended) = self.repairs.take().and_then(|choice| choice.chosen()) {
                    self.draft.change(|puzzle| *puzzle = mended);
                }
            }
        }
        Flow::Stay
    }
}

impl Screen for EditorScreen {
    fn title(&self) -> String {
        format!(
            "Editing: {}{}",
            self.draft.puzzle().name(),
            if self.draft.is_saved() { "" } else { " (not saved)" }
        )
    }

    fn is_typing(&self) -> bool {
        self.dialog.is_some()
    }

    fn has_unsaved_work(&self) -> bool {
        !self.draft.is_saved() && !matches!(self.dialog, Some(Dialog::Discard))
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        if let Some(dialog) = self.dialog.take() {
            return self.answer(dialog, input, context);
        }
        match (&mut self.repairs, input, self.tool) {
            (Some(choice), ..) => choice.input(input),
            (None, Input::Paste(text), _) => self.paste(text),
            (None, &Input::Drag(point), Tool::Paint(disc)) => {
                self.stage
                    .square_dragged_to(point)
                    .into_iter()
                    .for_each(|square| self.draft.paint(square, disc));
            }
            _ if self.prose.input(input) => {}
            _ => {
                self.message = None;
                self.stage.input(input).into_iter().for_each(|square| self.apply_tool(square));
            }
        }
        Flow::Stay
    }

    fn tick(&mut self, _: &mut Context) -> bool {
        if self.judged.as_ref() != Some(self.draft.puzzle()) {
            let puzzle = self.judged.insert(self.draft.puzzle().clone()).clone();
            self.job = Some(Job::start(move |limits| {
                judge(&puzzle, &mut Solver::new(limits).on_all_cores())
            }));
            self.judgement = None;
            self.prose.rewind();
        }
        if let Some(judgement) = Job::finish(&mut self.job) {
            self.judgement = judgement.ok();
        }
        self.repairs.as_mut().is_some_and(RepairChoice::tick) | self.job.is_some()
    }

    fn leave(&mut self, _: &mut Context) -> Flow {
        if self.dialog.take().is_some() | self.repairs.take().is_some() | self.stage.clear_typing()
        {
            return Flow::Stay;
        }
        self.dialog = (!self.draft.is_saved()).then_some(Dialog::Discard);
        if self.dialog.is_some() { Flow::Stay } else { Flow::Close }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let own = self.draft.puzzle().position();
        let shown = self
            .repairs
            .as_ref()
            .and_then(RepairChoice::chosen)
            .map_or(own, |mended| mended.position());
        self.stage.show(&Game::new(shown));
        self.stage.lit = Squares::ALL.filter(|square| shown.at(square) != own.at(square));
        let tools = [
            (Tool::Paint(Some(Side::Black)), "x black"),
            (Tool::Paint(Some(Side::White)), "o white"),
            (Tool::Paint(None), ". remove"),
            (Tool::Play, "p play"),
        ];
        let tools =
            tools.map(
                |(tool, name)| {
                    if tool == self.tool { format!("[{name}]") } else { format!(" {name} ") }
                },
            );
        let panel = self.stage.draw(area, buffer, context.look, &tools.join(" "));
        match &mut self.repairs {
            Some(choice) => choice.draw(panel, buffer, context.look),
            None => {
                let text = self.text();
                self.prose.draw(&text, panel, buffer, context.look);
            }
        }
    }
}
