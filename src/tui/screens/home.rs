//! The first screen.

use ratatui::layout::Size;

use super::{first_screen, game_list::GameList, open, prelude::*, settings::SettingsScreen};
use crate::{
    activity::{Surveying, World, begin_entry, home_entries},
    board::Position,
    game::GameRecord,
    message::{EditorMessage, HomeEntry, ProgressMessage},
    puzzle::{Puzzle, read_pasted},
    store::{own_subjects, past_games},
    tui::{
        Start,
        layout::{GAP, centred},
        widgets::{BoardView, Scale},
    },
};

const OPEN: Binding = Binding::new(KeyCode::Enter, Control::OpenEntry);
const NARROWEST_MENU: u16 = 40;
const WIDEST_MENU: u16 = 44;

#[derive(Default)]
pub(in crate::tui) struct HomeScreen {
    entries: Vec<HomeEntry>,
    /// How far the player has come. Nothing, before their first day.
    progress: Vec<ProgressMessage>,
    /// Why what was pasted could not be read, or why an entry leads nowhere.
    refusal: Option<String>,
    menu: Menu,
}

impl HomeScreen {
    fn open_games(&mut self, context: &Context) -> Flow {
        let games = past_games(&context.world);
        if games.is_empty() {
            self.refusal = Some(context.look.say(MenuMessage::NoGamesYet).to_string());
            return Flow::Stay;
        }
        Flow::open(GameList::new(games))
    }

    /// Games are reviewed, and a board or a puzzle is edited.
    fn open_pasted(&mut self, text: &str, context: &mut Context) -> Flow {
        let is_game = |read: &Puzzle| read.goal.is_none() && !read.game.moves().is_empty();
        let start = match Result::<Vec<Puzzle>, _>::from_iter(read_pasted(text)) {
            Ok(none) if none.is_empty() => {
                self.refusal = Some(context.look.say(EditorMessage::NothingToLoad).to_string());
                return Flow::Stay;
            }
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
        let start = match &self.entries[self.menu.chosen] {
            HomeEntry::Games => return self.open_games(context),
            HomeEntry::Report => {
                let subjects = own_subjects(&context.world);
                Start::activity(Surveying::start(None, subjects, &mut context.world))
            }
            HomeEntry::Puzzles => Start::Library,
            HomeEntry::Lessons => Start::Course,
            HomeEntry::NewGame => Start::NewGame,
            HomeEntry::Progress => Start::Stats,
            HomeEntry::Settings => return Flow::open(SettingsScreen::default()),
            HomeEntry::Quit => return Flow::Close,
            entry => return open(begin_entry(entry, &mut context.world), context),
        };
        Flow::Open(first_screen(start, context))
    }
}

impl Screen for HomeScreen {
    fn title(&self, context: &Context) -> Text {
        context.look.say(MenuMessage::Home)
    }

    fn refresh(&mut self, context: &mut Context) {
        let world: &World = &context.world;
        let standing = world.standing();
        self.entries = home_entries(&standing, world);
        let days = world.store.days((world.clock)());
        let lessons = ProgressMessage::lessons(&standing, world.store.course());
        self.progress =
            if days.in_all > 0 { vec![lessons, ProgressMessage::Days(days)] } else { Vec::new() };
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
        let widest = area.width - NARROWEST_MENU - GAP;
        let scale = Scale::fitting(Size::new(widest, area.height - 2));
        let size = scale.size();
        let area = centred(area, (size.width + GAP + WIDEST_MENU).min(area.width));
        let [board, side] = split_columns(area, size.width);
        let board = below(board, (area.height - size.height) / 2);
        BoardView::of(Position::START).draw(board.as_position(), scale, buffer, look);

        let mut panel = Panel::new(look);
        let progress = Text::joined(self.progress.iter().map(|line| look.say(line.clone())), "\n");
        match &self.refusal {
            Some(refusal) => panel.push(Tone::Bad, refusal.as_str().into()),
            None if progress.is_empty() => panel.push(Tone::Plain, look.say(MenuMessage::Motto)),
            None => panel.push(Tone::Plain, progress),
        }
        panel.add(Tone::Accent, MenuMessage::YourNextStep);
        let rows = panel.height(side.width) + self.entries.len() as u16;
        let side = below(side, side.height.saturating_sub(rows) / 2);
        Prose::default().draw(&panel, side, buffer);
        let row = |at: usize| look.say(MenuMessage::Entry(self.entries[at].clone())).to_string();
        let list = below(side, panel.height(side.width));
        self.menu.draw(self.entries.len(), row, list, buffer, look);
    }
}
