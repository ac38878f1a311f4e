//! Composing a puzzle, with a verdict that follows every change.

mod draft;
mod questions;
mod repairing;

use std::path::{Path, PathBuf};

use draft::Draft;
use questions::Query;
use repairing::Repairing;

use super::{Analysing, Ending, Solving, prelude::*};
use crate::{
    board::{Game, Position, Squares, Symmetry},
    message::{CheckMessage, Detail, EditorMessage},
    notation::Origin,
    puzzle::{Puzzle, Soundness, Verdict, judge, read_pasted},
    solver::{Goal, Stopped},
};

const MAIN_ACTIONS: [Action; 8] = [
    Action::SetGoal,
    Action::SwitchTurn,
    Action::Repair,
    Action::Try,
    Action::Save,
    Action::Details,
    Action::Undo,
    Action::Redo,
];
const MINOR_ACTIONS: [Action; 6] = [
    Action::Rotate,
    Action::Mirror,
    Action::SwapColours,
    Action::SetTitle,
    Action::Reset,
    Action::Analyse,
];

pub(crate) struct Editing {
    draft: Draft,
    /// Where it is saved, if it has a file.
    path: Option<PathBuf>,
    /// Whether that file has held it, and is not only a name for a new one.
    is_in_a_file: bool,
    /// The puzzle that the verdict, or the work that is finding it, is about.
    judged: Option<Puzzle>,
    judging: Work<Result<Verdict, Stopped>>,
    verdict: Option<Arc<Verdict>>,
    /// Whether the last command changed what the verdict is about.
    has_changed: bool,
    repairing: Option<Repairing>,
    question: Option<Query>,
    notices: Vec<(Tone, Message)>,
}

/// The file that a puzzle came from, if it is of the one kind that the editor writes.
pub(super) fn file_to_save_in(puzzle: &Puzzle) -> Option<&Path> {
    let path = puzzle.origin.path.as_deref()?;
    path.extension()?.eq_ignore_ascii_case("toml").then_some(path)
}

/// A puzzle that comes from no file, with nothing but its game.
pub(super) fn new_puzzle(game: Game, world: &World) -> Puzzle {
    Puzzle::bare(game, Origin::named(&world.written(EditorMessage::NewPuzzle)))
}

impl Editing {
    pub fn new(puzzle: Puzzle) -> Editing {
        let path = file_to_save_in(&puzzle).map(PathBuf::from);
        // A copy of a shipped puzzle must not claim its id.
        let id = puzzle.id.filter(|_| path.is_some());
        // What a file holds has an id. A position from earlier in its game has none.
        let is_in_a_file = id.is_some();
        Editing {
            draft: Draft::new(Puzzle { id, ..puzzle }),
            is_in_a_file,
            path,
            judged: None,
            judging: Work::none(),
            verdict: None,
            has_changed: false,
            repairing: None,
            question: None,
            notices: Vec::new(),
        }
    }

    /// The usual start, to be saved under this name if one is given.
    pub fn blank(path: Option<PathBuf>, world: &World) -> Editing {
        Editing { path, ..Editing::new(new_puzzle(Game::default(), world)) }
    }

    pub(super) fn changed_to(mut self, puzzle: Puzzle) -> Editing {
        self.draft.write_solution(puzzle);
        self
    }

    pub(super) fn saying(mut self, warning: EditorMessage) -> Editing {
        self.warn(warning);
        self
    }

    /// The author's, or else the one that the verdict is about.
    fn goal(&self) -> Option<Goal> {
        self.draft.puzzle().goal.or(self.verdict.as_ref().map(|verdict| verdict.goal))
    }

    fn refuse(&mut self, why: impl Into<Message>) {
        self.notices.push((Tone::Bad, why.into()));
    }

    fn load(&mut self, text: &str) {
        let mut records = read_pasted(text);
        let Puzzle { game, goal, solution, assumed, .. } = match records.next() {
            Some(Ok(puzzle)) => puzzle,
            Some(Err(error)) => return self.refuse(error),
            None => return self.refuse(EditorMessage::NothingToLoad),
        };
        if let Some(assumed) = assumed {
            self.warn(EditorMessage::Assumed(assumed));
        }
        if records.next().is_some() {
            self.warn(EditorMessage::OnlyTheFirst);
        }
        let old = self.draft.puzzle().clone();
        self.draft.write_solution(Puzzle { game, goal: goal.or(old.goal), solution, ..old });
    }

    fn warn(&mut self, warning: EditorMessage) {
        self.notices.push((Tone::Strong, warning.into()));
    }

    fn turn(&mut self, symmetry: Symmetry) {
        self.draft.change(|puzzle| puzzle.transformed(symmetry).with_words_turned(symmetry));
        if let Some(word) = self.draft.puzzle().direction_named() {
            self.warn(EditorMessage::DirectionIsKept(word));
        }
    }

    /// Says what has not come along, when a command has made another puzzle of it.
    fn warn_of_losses(&mut self, old: &Puzzle) {
        let new = self.draft.puzzle();
        if new.is_the_same_problem_as(old) {
            return;
        }
        let id = old.id.is_some() && new.id.is_none();
        let rating = old.rating.is_some() && new.rating.is_none();
        let has_words = new.hint.is_some() || new.notes.is_some() || !new.themes.is_empty();
        let is_first_change = old.identity() == self.draft.saved().identity();
        if id || rating {
            self.warn(EditorMessage::LabelsAreDropped { id, rating });
        }
        if has_words && is_first_change {
            self.warn(EditorMessage::OldWordsAreKept);
        }
    }

    fn repair(&mut self, world: &mut World) {
        match self.verdict.clone() {
            Some(verdict) if verdict.soundness != Soundness::Sound => {
                self.repairing = Some(Repairing::new(self.draft.puzzle().clone(), verdict, world));
            }
            Some(_) => self.warn(EditorMessage::NothingToRepair),
            None => self.warn(EditorMessage::WaitForTheVerdict),
        }
    }

    fn choose_repair(&mut self, mut repairing: Repairing, command: &Command) {
        match *command {
            Command::Do(Action::Apply) => {
                if let Some(mended) = repairing.mended() {
                    self.draft.change(|_| mended.clone());
                }
            }
            Command::Do(Action::Leave) => {}
            Command::GoTo(at) => {
                repairing.choose(at);
                self.repairing = Some(repairing);
            }
            _ => self.repairing = Some(repairing),
        }
    }

    fn act(&mut self, action: Action, world: &mut World) -> Flow {
        let position = self.draft.puzzle().position();
        let goal = self.goal();
        match action {
            Action::SwitchTurn => self.draft.set_position(position.pass()),
            Action::Rotate => self.turn(Symmetry::TurnRight),
            Action::Mirror => self.turn(Symmetry::MirrorColumns),
            Action::SwapColours => {
                self.draft.change(|puzzle| puzzle.recoloured().with_words_recoloured())
            }
            Action::Details => self.question = Some(Query::WhichDetail(0)),
            Action::SetDetail(detail) => self.ask_for(detail),
            Action::Reset => self.draft.set_position(Position::START),
            Action::Undo => self.draft.undo(),
            Action::Redo => self.draft.redo(),
            Action::SetGoal => {
                let spelling = goal.map(|goal| goal.to_string());
                self.question = Some(Query::Goal(spelling.unwrap_or_default()));
            }
            Action::SetTitle => {
                let title = self.draft.puzzle().title.clone();
                self.question = Some(Query::Title(title.unwrap_or_default()));
            }
            Action::Save => {
                self.draft.change(|puzzle| Puzzle { goal, ..puzzle });
                self.question = Some(Query::Name(self.suggested_name(world)));
            }
            Action::Analyse => return Flow::open(Analysing::new(self.draft.puzzle().game.clone())),
            Action::Repair => self.repair(world),
            Action::Try => {
                let puzzle = self.draft.puzzle().clone().for_goal(goal);
                return Flow::open(Solving::on_trial(&puzzle, None, world));
            }
            Action::Leave => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn carry_out(&mut self, command: Command, world: &mut World) -> Flow {
        if let Some(question) = self.question.take() {
            self.answer(question, command, world);
            return Flow::Stay;
        }
        if let Some(repairing) = self.repairing.take() {
            self.choose_repair(repairing, &command);
            return Flow::Stay;
        }
        let position = self.draft.puzzle().position();
        match command {
            Command::Do(action) => return self.act(action, world),
            Command::Paint(squares, disc) => self.draft.paint(squares, disc, false),
            Command::PaintOn(squares, disc) => self.draft.paint(squares, disc, true),
            Command::Play(square) => {
                if let Err(illegal) = self.draft.play(square) {
                    self.refuse(BoardMessage::WhyIllegal(position, illegal));
                }
            }
            Command::Load(text) => self.load(&text),
            _ => {}
        }
        Flow::Stay
    }

    fn is_verdict_stale(&self) -> bool {
        self.judged.as_ref() != Some(self.draft.puzzle())
    }

    /// A line that it shows to be false is dropped, unless the author wrote it for this puzzle.
    fn take_verdict(&mut self, verdict: Option<Verdict>) {
        self.verdict = verdict.map(Arc::new);
        let fault = self.verdict.as_ref().and_then(|verdict| verdict.line_fault.as_ref());
        let Some(fault) = fault else { return };
        if let Some(line) = self.draft.drop_inherited_line(fault.place) {
            self.warn(EditorMessage::LineIsDropped(line));
        }
    }

    fn present_verdict(&self, view: &mut View) {
        let from = view.panel.len();
        let is_guess = self.draft.puzzle().goal.is_none();
        view.state_all(
            Tone::Strong,
            self.goal().map(|goal| EditorMessage::Goal { goal, is_guess }),
        );
        match &self.verdict {
            Some(verdict) => {
                let tone =
                    if verdict.soundness == Soundness::Sound { Tone::Good } else { Tone::Bad };
                view.state(tone, EditorMessage::Verdict(verdict.clone()));
                view.state_all(Tone::Plain, CheckMessage::evidence(verdict));
            }
            None => view.state(Tone::Quiet, EditorMessage::Checking),
        }
        for paragraph in &mut view.panel[from..] {
            paragraph.is_news = self.has_changed;
        }
        view.wanted = Wanted::Discs;
        view.offer_all(&MAIN_ACTIONS, Prominence::Main);
        view.offer_all(&MINOR_ACTIONS, Prominence::Minor);
        view.offer_all(&Detail::ALL.map(Action::SetDetail), Prominence::Dormant);
    }
}

impl Activity for Editing {
    fn address(&self) -> Option<Address> {
        let address = Spot::Edit.address().with_puzzle(self.draft.puzzle());
        Some(address.with_any("unsaved", self.has_unsaved_work().then_some(1)))
    }

    fn view(&self) -> View {
        let puzzle = self.draft.puzzle();
        let title =
            EditorMessage::Title { name: puzzle.heading(), is_saved: self.draft.is_saved() };
        let mut view = View::new(title, Prompt::Edit);
        let own = puzzle.position();
        let shown =
            self.repairing.as_ref().and_then(Repairing::mended).map_or(own, Puzzle::position);
        let lit = Squares::ALL.filter(|square| shown.at(square) != own.at(square));
        view.show(Board { lit, allows_overlays: false, ..Board::of(Game::new(shown)) });
        for (tone, notice) in &self.notices {
            view.tell(*tone, notice.clone());
        }
        match (&self.question, &self.repairing) {
            (Some(question), _) => question.present(puzzle, &mut view),
            (None, Some(repairing)) => repairing.present(&mut view),
            (None, None) => self.present_verdict(&mut view),
        }
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        let problem = |puzzle: &Puzzle| {
            (puzzle.position(), puzzle.goal, puzzle.solution.clone(), puzzle.solutions)
        };
        let before = self.draft.puzzle().clone();
        let is_a_change = !matches!(command, Command::Do(Action::Undo | Action::Redo));
        // The warnings from the start of a stroke of paint stay while it goes on.
        if !matches!(command, Command::PaintOn(..)) {
            self.notices.clear();
        }
        let flow = self.carry_out(command, world);
        self.has_changed = problem(self.draft.puzzle()) != problem(&before);
        if self.has_changed && is_a_change {
            self.warn_of_losses(&before);
        }
        flow
    }

    fn advance(&mut self, world: &mut World) -> Flow {
        let finished = self.judging.finish();
        if let Some(verdict) = finished
            && !self.is_verdict_stale()
        {
            self.take_verdict(verdict.ok());
        }
        // Taking the verdict may itself have changed the draft.
        if self.is_verdict_stale() {
            let puzzle = self.draft.puzzle().clone();
            self.judged = Some(puzzle.clone());
            self.verdict = None;
            self.judging = Work::start(world, move |solver| judge(&puzzle, solver));
        }
        if let Some(repairing) = &mut self.repairing {
            repairing.advance();
        }
        Flow::Stay
    }

    fn has_unsaved_work(&self) -> bool {
        !self.draft.is_saved()
    }

    fn close(&mut self, world: &mut World) -> Ending {
        if !self.draft.is_saved() {
            world.farewells.push(EditorMessage::ChangesWereLost.into());
        }
        Ending::Done
    }
}
