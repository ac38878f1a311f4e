//! A game's review: the board, the moves, the graph, and what each mistake teaches.

use std::sync::mpsc::{self, Receiver};

use super::{ExploreScreen, LessonScreen, MORE, PuzzleScreen, WhyScreen, prelude::*};
use crate::{
    board::{Game, Played},
    coach::Contrast,
    puzzle::Puzzle,
    review::{
        Assessment, Critique, assess_backwards, mistakes_as_puzzles, opening_of, save_mistakes,
    },
    solver::{Solver, Stopped},
    tui::{
        job::Job,
        widgets::{EXPLORE, Stage, Timeline, draw_contrast},
    },
};

#[derive(Clone, Copy)]
pub(in crate::tui) enum Action {
    Step(isize),
    /// To the next move in a direction that passes a test.
    Jump(isize, fn(&Assessment) -> bool),
    Compare,
    More,
    Lesson(&'static str),
    Retry,
    Explore,
}

const MOVES: [(Binding, Action); 6] = [
    (Binding::new(KeyCode::Right, "", "the next move"), Action::Step(1)),
    (Binding::new(KeyCode::Left, "", "the move before"), Action::Step(-1)),
    (
        Binding::letter('n', "next mistake", "the next mistake"),
        Action::Jump(1, Assessment::is_mistake),
    ),
    (Binding::letter('p', "", "the mistake before"), Action::Jump(-1, Assessment::is_mistake)),
    (
        Binding::letter(
            'r',
            "retry",
            "replay the proved mistakes as puzzles, and save them among your own",
        ),
        Action::Retry,
    ),
    (
        Binding::letter('t', "turning point", "the next turning point"),
        Action::Jump(1, Assessment::is_turning_point),
    ),
];
const COMPARE: Binding =
    Binding::letter('v', "vs best", "show the move beside the best, on two boards, or go back");
const LESSON: Binding = Binding::letter('l', "lesson", "open the lesson that covers this mistake");

pub(in crate::tui) struct ReviewScreen {
    game: Puzzle,
    moves: Vec<Played>,
    assessments: Vec<Option<Assessment>>,
    results: Receiver<Assessment>,
    assessing: Option<Job<Result<(), Stopped>>>,
    /// The move on show, and whether its critique has been asked for.
    at: usize,
    is_asked: bool,
    critique: Option<Critique>,
    criticising: Option<Job<Result<Critique, Stopped>>>,
    wants_retry: bool,
    gathering: Option<Job<Result<Vec<Puzzle>, Stopped>>>,
    next: Option<Flow>,
    message: Option<String>,
    is_comparing: bool,
    graph: Rect,
    stage: Stage,
    prose: Prose,
}

impl ReviewScreen {
    pub fn new(game: Puzzle) -> ReviewScreen {
        let (moves, played, (sender, results)) =
            (Vec::from_iter(game.game.placed()), game.game.clone(), mpsc::channel());
        let mut screen = ReviewScreen {
            assessments: vec![None; moves.len()],
            results,
            assessing: Some(Job::start(move |limits| {
                assess_backwards(&played, &limits, |result| drop(sender.send(result)))
            })),
            at: 0,
            is_asked: false,
            critique: None,
            criticising: None,
            wants_retry: false,
            gathering: None,
            next: None,
            message: None,
            is_comparing: false,
            graph: Rect::default(),
            stage: Stage::new(game.position()),
            prose: Prose::default(),
            moves,
            game,
        };
        screen.go_to(usize::MAX);
        screen
    }

    fn go_to(&mut self, at: usize) {
        self.at = at.min(self.moves.len().saturating_sub(1));
        (self.is_asked, self.critique, self.criticising) = (false, None, None);
        self.stage = Stage::bare(&self.line(), Default::default());
        self.prose.rewind();
    }

    fn line(&self) -> Game {
        self.game.game.after_moves(self.at + 1).unwrap_or_else(|| self.game.game.clone())
    }

    fn assessment(&self) -> Option<&Assessment> {
        self.assessments.get(self.at)?.as_ref()
    }

    fn contrast(&self) -> Option<&Contrast> {
        self.critique.as_ref()?.contrast.as_ref()
    }

    fn lesson(&self) -> Option<&'static str> {
        self.critique.as_ref()?.lesson
    }

    /// Gathers the puzzles once every move is assessed, and then saves and opens them.
    fn retry(&mut self, context: &Context) {
        if self.assessing.is_none() && std::mem::take(&mut self.wants_retry) {
            let (game, moves) =
                (self.game.clone(), Vec::from_iter(self.assessments.iter().flatten().cloned()));
            self.gathering = Some(Job::start(move |limits| {
                mistakes_as_puzzles(&game, &moves, &mut Solver::new(limits).on_all_cores())
            }));
        }
        match Job::finish(&mut self.gathering) {
            Some(Ok(puzzles)) if !puzzles.is_empty() => {
                let saved = save_mistakes(&puzzles, &context.home);
                self.message = Some(saved.map_or_else(
                    |error| error.in_brief(),
                    |_| "The puzzles are saved among your own.".into(),
                ));
                self.next = PuzzleScreen::in_list(puzzles.into_iter().map(Into::into).collect(), 0)
                    .map(Flow::open);
            }
            Some(_) => self.message = Some("No mistake here is proved.".into()),
            None => {}
        }
    }

    fn text(&self, context: &Context) -> Text {
        let mut text = Text::default();
        text.add(Tone::Accent, &self.message);
        match self.assessment() {
            Some(assessment) => text.add(
                if assessment.is_mistake() { Tone::Bad } else { Tone::Strong },
                [assessment.headline()],
            ),
            None => text.add(Tone::Quiet, ["Working back from the end..."]),
        };
        let lesson = self.lesson().and_then(|id| context.course().find(id));
        text.add(Tone::Plain, self.critique.as_ref().map(|critique| critique.account.brief.text()))
            .add(
                Tone::Quiet,
                lesson.map(|lesson| format!("Press l for the lesson: {}.", lesson.title)),
            );
        text
    }
}

impl Commands for ReviewScreen {
    type Action = Action;

    fn commands(&self) -> Vec<(Binding, Action)> {
        let compare =
            (self.contrast().is_some() || self.is_comparing).then_some((COMPARE, Action::Compare));
        let lesson = self.lesson().map(|id| (LESSON, Action::Lesson(id)));
        let more = self.critique.as_ref().map(|_| (MORE, Action::More));
        let (steps, others) = MOVES.split_at(4);
        let about_the_move = [more, compare, lesson].into_iter().flatten();
        let commands = steps.iter().copied().chain(about_the_move).chain(others.iter().copied());
        commands.chain([(EXPLORE, Action::Explore)]).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        self.message = None;
        match action {
            Action::Step(step) => self.go_to(self.at.saturating_add_signed(step)),
            Action::Jump(step, is_wanted) => {
                let count = self.moves.len().cast_signed();
                let mut round = (1..=count).map(|distance| {
                    (self.at.cast_signed() + step * distance).rem_euclid(count).cast_unsigned()
                });
                match round.find(|&at| self.assessments[at].as_ref().is_some_and(is_wanted)) {
                    Some(at) => self.go_to(at),
                    None => self.message = Some("None has been found.".into()),
                }
            }
            Action::Compare => self.is_comparing = !self.is_comparing,
            Action::More => {
                return self
                    .critique
                    .as_ref()
                    .map_or(Flow::Stay, |critique| WhyScreen::open(&critique.account));
            }
            Action::Retry => {
                (self.wants_retry, self.message) = (true, Some("Gathering the mistakes...".into()))
            }
            Action::Explore => return Flow::open(ExploreScreen::new(self.line())),
            Action::Lesson(id) => return LessonScreen::open_by_id(id, context),
        }
        Flow::Stay
    }
}

impl Screen for ReviewScreen {
    fn title(&self) -> String {
        format!(
            "Review: {}{}",
            self.game.name(),
            opening_of(&self.game.game).map(|name| format!(" ({name})")).unwrap_or_default()
        )
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Flow {
        match *input {
            Input::Key(KeyCode::Home) => self.go_to(0),
            Input::Key(KeyCode::End) => self.go_to(usize::MAX),
            Input::Click(point) if self.graph.contains(point) => {
                self.go_to(
                    usize::from(point.x - self.graph.x)
                        * Timeline::moves_per_column(self.moves.len(), self.graph.width),
                );
            }
            _ => self.prose.input_with_arrows(input),
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> bool {
        Job::finish(&mut self.assessing);
        for assessment in self.results.try_iter() {
            let at = assessment.ply - 1;
            self.assessments[at] = Some(assessment);
        }
        if let Some(assessment) = self.assessment().cloned().filter(|_| !self.is_asked) {
            self.criticising = Some(Job::start(move |limits| {
                assessment.critique(&mut Solver::new(limits).on_all_cores())
            }));
            self.is_asked = true;
        }
        if let Some(Ok(critique)) = Job::finish(&mut self.criticising) {
            self.stage.lit = critique.account.brief.lit;
            self.critique = Some(critique);
        }
        self.retry(context);
        self.assessing.is_some() || self.criticising.is_some() || self.gathering.is_some()
    }

    fn take_flow(&mut self) -> Option<Flow> {
        self.next.take()
    }

    fn leave(&mut self, _: &mut Context) -> Flow {
        if std::mem::take(&mut self.is_comparing) { Flow::Stay } else { Flow::Close }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (look, text) = (context.look, self.text(context));
        let below = |area: Rect, rows: u16| Rect {
            y: area.y + rows,
            height: area.height.saturating_sub(rows),
            ..area
        };
        if let Some(contrast) = self.contrast().filter(|_| self.is_comparing) {
            let used = draw_contrast(
                contrast,
                Rect { height: area.height - 6, ..below(area, 1) },
                buffer,
                look,
            );
            return self.prose.draw(&text, below(area, used + 2), buffer, look);
        }
        let panel = self.stage.draw(area, buffer, look, "Left and Right step through the game");
        let (graph_rows, move_rows) = if panel.height > 30 { (10, 7) } else { (6, 2) };
        let timeline = Timeline { moves: &self.moves, assessments: &self.assessments, at: self.at };
        self.graph = Rect { height: graph_rows, ..panel };
        timeline.draw_graph(self.graph, buffer, look);
        timeline.draw_moves(Rect { height: move_rows, ..below(panel, graph_rows) }, buffer, look);
        self.prose.draw(&text, below(panel, graph_rows + move_rows + 1), buffer, look);
    }
}
