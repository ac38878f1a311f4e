//! The first screen.

use std::sync::Arc;

use ratatui::layout::Size;

use super::{begin, first_screen, prelude::*, settings::SettingsScreen};
use crate::{
    activity::{Editing, Learning, Playing, Solving, record_of},
    board::Position,
    game::GameRecord,
    lesson::Lesson,
    message::HomeEntry,
    notation::{Origin, ReadError, Source},
    practice::{History, Mode},
    puzzle::{Puzzle, read_source},
    store::SavedGame,
    tui::{
        Start,
        layout::{GAP, centred},
        widgets::{BoardView, Scale},
    },
};

const OPEN: Binding = Binding::new(KeyCode::Enter, Control::OpenEntry);
const NARROWEST_MENU: u16 = 32;
const WIDEST_MENU: u16 = 44;
const WIDEST_BOARD: u16 = 62;

#[derive(Default)]
pub(in crate::tui) struct HomeScreen {
    entries: Vec<HomeEntry>,
    next_lesson: Option<Arc<Lesson>>,
    unfinished: Option<SavedGame>,
    finished: Vec<SavedGame>,
    /// Why what was pasted could not be read.
    refusal: Option<String>,
    menu: Menu,
}

impl HomeScreen {
    /// Games are reviewed, and a board or a puzzle is edited.
    fn open_pasted(&mut self, text: &str, context: &mut Context) -> Flow {
        let records = read_source(Source::new(Origin::named("pasted"), text));
        let records = records.filter(|read| !read.as_ref().is_err_and(ReadError::is_skip));
        let is_game = |read: &Puzzle| read.goal.is_none() && !read.game.moves().is_empty();
        let start = match Result::<Vec<Puzzle>, _>::from_iter(records) {
            Ok(games) if games.iter().all(is_game) => {
                Start::Review(games.into_iter().map(GameRecord::from).collect())
            }
            Ok(boards) => Start::Edit(boards.into_iter().take(1).collect()),
            Err(error) => {
                self.refusal = Some(error.in_brief());
                return Flow::Stay;
            }
        };
        Flow::Open(first_screen(start, context))
    }
}

impl Commands for HomeScreen {
    type Deed = ();

    fn commands(&self) -> Vec<(Binding, ())> {
        vec![(OPEN, ())]
    }

    fn act(&mut self, (): (), context: &mut Context) -> Flow {
        let world = &mut context.world;
        let mut train = |mode| Solving::training(mode, world).map(Start::activity);
        let start = match self.entries[self.menu.chosen] {
            HomeEntry::Train | HomeEntry::TrainDue => train(Mode::Adaptive(None)),
            HomeEntry::Daily => train(Mode::Daily),
            HomeEntry::Streak => train(Mode::Streak),
            HomeEntry::FirstLesson | HomeEntry::NextLesson => {
                self.next_lesson.clone().map(|lesson| Start::activity(Learning::new(lesson, world)))
            }
            HomeEntry::Resume => {
                let saved = self.unfinished.clone();
                saved.map(|saved| Start::activity(Playing::new(Some(saved.id), saved.game)))
            }
            HomeEntry::Games => {
                let record =
                    |saved: &SavedGame| record_of(&saved.game, Some(saved.date.clone()), world);
                Some(Start::Review(self.finished.iter().map(record).collect()))
            }
            HomeEntry::Puzzles => Some(Start::Library),
            HomeEntry::Lessons => Some(Start::Course),
            HomeEntry::NewGame => Some(Start::NewGame),
            HomeEntry::Progress => Some(Start::Stats),
            HomeEntry::Editor => return begin(Editing::blank(None, world), context),
            HomeEntry::Settings => return Flow::open(SettingsScreen::default()),
            HomeEntry::Quit => return Flow::Close,
        };
        start.map_or(Flow::Stay, |start| Flow::Open(first_screen(start, context)))
    }
}

impl Screen for HomeScreen {
    fn title(&self, context: &Context) -> Text {
        context.look.say(MenuMessage::Home)
    }

    fn refresh(&mut self, context: &mut Context) {
        use HomeEntry::*;
        let store = &context.world.store;
        let places = store.places();
        self.next_lesson = places.next_lesson(store.course()).cloned();
        self.unfinished = store.unfinished_game();
        self.finished = store.finished_games();
        let lesson = self
            .next_lesson
            .as_ref()
            .map(|_| if places.0.is_empty() { FirstLesson } else { NextLesson });
        let resume = self.unfinished.as_ref().map(|_| Resume);
        // The one thing to do now comes first: what is due, then a game under way, then the course.
        let is_due = store.first_due((context.world.clock)(), &|_| true).is_some();
        let first =
            if is_due { [Some(TrainDue), resume, lesson] } else { [resume, lesson, Some(Train)] };
        self.entries = first.into_iter().flatten().collect();
        self.entries.extend([Puzzles, Lessons, NewGame, Daily, Streak]);
        if !self.finished.is_empty() {
            self.entries.push(Games);
        }
        self.entries.extend([Progress, Editor, Settings, Quit]);
        self.menu.chosen = 0;
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        self.refusal = None;
        if let Input::Paste(text) = input {
            return self.open_pasted(text, context);
        }
        let is_clicked = self.menu.input(input, self.entries.len());
        if is_clicked { self.act((), context) } else { Flow::Stay }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let look = context.look;
        let widest = (area.width - NARROWEST_MENU - GAP).min(WIDEST_BOARD);
        let scale = Scale::fitting(Size::new(widest, area.height - 2));
        let size = scale.size();
        let area = centred(area, (size.width + GAP + WIDEST_MENU).min(area.width));
        let [board, side] = split_columns(below(area, (area.height - size.height) / 2), size.width);
        BoardView::of(Position::START).draw(board.as_position(), scale, buffer, look);
        let mut panel = Panel::new(look);
        panel.add(Tone::Good, Message::verbatim("outflank"));
        match &self.refusal {
            Some(refusal) => panel.add(Tone::Bad, Message::verbatim(refusal)),
            None => panel.add(Tone::Plain, MenuMessage::Motto),
        };
        if let Some(HomeEntry::FirstLesson | HomeEntry::NextLesson) = self.entries.first() {
            panel.add_all(Tone::Quiet, self.next_lesson.clone().map(MenuMessage::NextLesson));
        }
        Prose::default().draw(&panel, side, buffer);
        let row = |at: usize| look.say(MenuMessage::Entry(self.entries[at])).to_string();
        let list = below(side, panel.height(side.width) + 1);
        self.menu.draw(self.entries.len(), row, list, buffer, look);
    }
}
