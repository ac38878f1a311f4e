//! The first screen.

use std::sync::Arc;

use ratatui::layout::{Position as Point, Size};

use super::{
    CourseScreen, EditorScreen, GameScreen, LessonScreen, NewGameScreen, PuzzleList, PuzzleScreen,
    StatsScreen, prelude::*, reviewing, settings::SettingsScreen,
};
use crate::{
    board::Position,
    lesson::Lesson,
    notation::{Origin, Source},
    play::Match,
    progress::{GameId, Mode},
    puzzle::{Puzzle, read_source},
    tui::widgets::{BoardView, Menu, Scale},
};

const OPEN: Binding = Binding::new(
    KeyCode::Enter,
    "open",
    "open the chosen entry; the arrows choose. Or paste a game or a board",
);

enum Entry {
    Lesson(Arc<Lesson>),
    Course,
    Puzzles,
    Resume(GameId, Box<Match>),
    NewGame,
    Games(Vec<Puzzle>),
    Train(Mode),
    Stats,
    Editor,
    Settings,
    Quit,
}

#[derive(Default)]
pub(in crate::tui) struct HomeScreen {
    entries: Vec<(Entry, &'static str)>,
    /// Why what was pasted could not be read.
    refusal: Option<String>,
    menu: Menu,
}

impl Commands for HomeScreen {
    type Action = ();

    fn commands(&self) -> Vec<(Binding, ())> {
        vec![(OPEN, ())]
    }

    fn act(&mut self, (): (), context: &mut Context) -> Flow {
        match &self.entries[self.menu.chosen].0 {
            Entry::Lesson(lesson) => Flow::open(LessonScreen::new(lesson.clone(), context)),
            Entry::Course => Flow::open(CourseScreen::default()),
            Entry::Puzzles => Flow::open(PuzzleList::library()),
            Entry::Editor => Flow::open(EditorScreen::blank(None)),
            Entry::Resume(id, game) => Flow::open(GameScreen::new(Some(*id), (**game).clone())),
            Entry::NewGame => Flow::open(NewGameScreen::default()),
            Entry::Games(games) => Flow::Open(reviewing(games.clone())),
            Entry::Train(mode) => {
                PuzzleScreen::training(*mode, context).map_or(Flow::Stay, Flow::open)
            }
            Entry::Stats => Flow::open(StatsScreen::default()),
            Entry::Settings => Flow::open(SettingsScreen::default()),
            Entry::Quit => Flow::Close,
        }
    }
}

impl Screen for HomeScreen {
    fn title(&self) -> String {
        "Othello puzzles and strategy".into()
    }

    fn refresh(&mut self, context: &mut Context) {
        let label = if context.progress.places().is_empty() {
            "Start with the first lesson"
        } else {
            "Go on with the course"
        };
        let next = context
            .next_lesson()
            .map(|at| (Entry::Lesson(context.course().lessons[at].clone()), label));
        let unfinished = context
            .progress
            .unfinished_game()
            .map(|(id, game)| (Entry::Resume(id, Box::new(game)), "Go on with your game"));
        let finished = Some(context.progress.finished_games()).filter(|games| !games.is_empty());
        let is_due = !context.progress.due().is_empty();
        let train = Some((
            Entry::Train(Mode::Adaptive(None)),
            if is_due { "Train: missed ones are due" } else { "Train" },
        ));
        // The one thing to do now comes first: what is due, then a game under way, then the course.
        let first = if is_due { [train, unfinished, next] } else { [unfinished, next, train] };
        let entries = first.into_iter().chain([
            Some((Entry::Puzzles, "All puzzles")),
            Some((Entry::Course, "All lessons")),
            Some((Entry::NewGame, "Play a new game")),
            Some((Entry::Train(Mode::Daily), "The daily puzzle")),
            Some((Entry::Train(Mode::Streak), "A streak")),
            finished.map(|games| (Entry::Games(games), "Review your games")),
            Some((Entry::Stats, "Your progress")),
            Some((Entry::Editor, "Compose a puzzle")),
            Some((Entry::Settings, "Settings")),
            Some((Entry::Quit, "Quit")),
        ]);
        self.entries = entries.flatten().collect();
        self.menu.chosen = 0;
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        self.refusal = None;
        if let Input::Paste(text) = input {
            return match Result::<Vec<Puzzle>, _>::from_iter(
                read_source(&Source::new(Origin::named("pasted"), text))
                    .into_iter()
                    .filter(|read| !read.as_ref().is_err_and(|error| error.is_skip())),
            ) {
                Ok(games)
                    if games
                        .iter()
                        .all(|game| game.goal.is_none() && !game.game.moves().is_empty()) =>
                {
                    Flow::Open(reviewing(games))
                }
                Ok(boards) => boards
                    .into_iter()
                    .next()
                    .map_or(Flow::Stay, |first| Flow::open(EditorScreen::of(first))),
                Err(error) => {
                    self.refusal = Some(error.in_brief());
                    Flow::Stay
                }
            };
        }
        if self.menu.input(input, self.entries.len()) { self.act((), context) } else { Flow::Stay }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let scale = Scale::fitting(Size::new((area.width - 34).min(62), area.height - 2));
        let (size, width) = (scale.size(), (area.width - scale.size().width - 2).min(44));
        let origin = Point::new(
            area.x + (area.width - size.width - 2 - width) / 2,
            area.y + (area.height - size.height) / 2,
        );
        BoardView::of(Position::START).draw(origin, scale, buffer, context.look);
        let mut text = Text::default();
        text.add(Tone::Good, ["outflank"]).add(
            Tone::Plain,
            ["Learn to win corners by taking away your opponent's moves. Every answer is proved, and explained."].into_iter().filter(|_| self.refusal.is_none())).add(Tone::Bad, &self.refusal);
        if let Some((Entry::Lesson(lesson), _)) = self.entries.first() {
            text.add(Tone::Quiet, [format!("Next lesson: {}", lesson.title)]);
        }
        let panel = Rect::new(origin.x + size.width + 2, origin.y, width, area.bottom() - origin.y);
        let below = text.height(width, context.look) + 1;
        Prose::default().draw(&text, panel, buffer, context.look);
        let rows = Rect { y: panel.y + below, height: panel.height.saturating_sub(below), ..panel };
        self.menu.draw(
            self.entries.len(),
            |at| self.entries[at].1.into(),
            rows,
            buffer,
            context.look,
        );
    }
}
