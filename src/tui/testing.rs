//! A player at the screen, for the tests of both faces.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect};
use tempfile::TempDir;

use super::{App, Input, Look, keys::keys};
use crate::{
    activity::{Activity, View, Wanted, World},
    board::Side,
    message::{Action, Command},
    store::{Home, world_in},
};

pub(crate) const PLAIN: Look = Look { colour: false, unicode: false, ..Look::FULL };

pub(crate) struct Player {
    pub(super) app: App,
    pub area: Rect,
    folder: TempDir,
}

impl Player {
    pub fn new<A: Into<Box<dyn Activity>>>(
        look: Look,
        begin: impl FnOnce(&mut World) -> A,
    ) -> Player {
        let folder = tempfile::tempdir().unwrap();
        let mut world = world_in(&Home(folder.path().into()));
        world.review_budget = crate::activity::QUICK_REVIEW;
        let app = App::new(begin(&mut world).into(), world, look, None);
        let mut player = Player { app, area: Rect::new(0, 0, 80, 24), folder };
        player.wait();
        player
    }

    pub fn home(&self) -> Home {
        Home(self.folder.path().into())
    }

    pub fn view(&self) -> Option<View> {
        self.app.stack.top_view()
    }

    fn wait(&mut self) {
        while self.app.tick().is_some() {
            self.app.skip_animation();
            std::thread::sleep(Duration::from_millis(2));
        }
        self.buffer();
    }

    pub(super) fn send(&mut self, input: Input) -> &mut Player {
        self.app.handle(input);
        self.wait();
        self
    }

    pub fn types(&mut self, keys: &str) -> &mut Player {
        for key in keys.chars() {
            self.send(Input::Key(match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '→' => KeyCode::Right,
                '↓' => KeyCode::Down,
                key => KeyCode::Char(key),
            }));
        }
        self
    }

    /// Presses the keys that give a command.
    pub fn gives(&mut self, command: &Command) -> &mut Player {
        match command {
            Command::GoAlong { .. } | Command::Filter { .. } => panic!("no key gives {command:?}"),
            Command::Do(Action::Leave) => self.send(Input::Key(KeyCode::Esc)),
            Command::Do(action) => self.send(Input::Key(keys(*action)[0])),
            Command::Play(square) if matches!(self.view().unwrap().wanted, Wanted::Discs) => {
                self.types(&format!("p{square}\n"))
            }
            Command::Play(square) => self.types(&format!("{square}\n")),
            Command::Pick(squares) => {
                let each: String = squares.iter().map(|square| format!("{square}\n")).collect();
                self.types(&each).types("s")
            }
            Command::Paint(squares, disc) => {
                let tool = match disc {
                    Some(Side::Black) => "x",
                    Some(Side::White) => "o",
                    None => ".",
                };
                let each: String = squares.iter().map(|square| format!("{square}\n")).collect();
                self.types(tool).types(&each)
            }
            Command::Count(number) => self.types(&format!("{number}\n")),
            Command::Answer(text) => self.types(text).types("\n"),
            Command::Confirm(yes) => self.types(if *yes { "y" } else { "n" }),
            Command::Load(text) => self.send(Input::Paste(text.clone())),
            Command::Meet(_) => self.types("o"),
            Command::Search(text) => self.types(text),
            &Command::GoTo(row) => self.send(Input::Key(KeyCode::Home)).types(&"↓".repeat(row)),
            &Command::Select(option) => {
                let list = self.view().unwrap().choices().unwrap().clone();
                let options = list.row(list.chosen).unwrap().choice.clone().unwrap();
                let steps = (0..).position(|steps| options.stepped(steps) == option).unwrap();
                self.types(&"→".repeat(steps))
            }
            Command::PaintOn(..) | Command::StepThrough(_) => {
                panic!("{command:?} has no keys of its own")
            }
        }
    }

    pub fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.area);
        self.app.draw(self.area, &mut buffer);
        buffer
    }

    pub fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let row = |row: Rect| {
            row.positions().map(|at| buffer[at].symbol()).collect::<String>().trim_end().to_owned()
        };
        self.area.rows().map(row).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Player {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }
}
