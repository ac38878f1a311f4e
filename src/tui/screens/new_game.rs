//! The choices before a game.

use super::{GameScreen, prelude::*};
use crate::{
    board::{Game, Side},
    play::{Level, Match, start_with_handicap},
    tui::widgets::Menu,
    words::phrase::counted,
};

const START: Binding = Binding::new(KeyCode::Enter, "start", "start the game");
const MORE: Binding =
    Binding::new(KeyCode::Right, "change", "change the chosen setting; Up and Down choose");
const LESS: Binding = Binding::new(KeyCode::Left, "", "change it the other way");
const ROWS: usize = 4;

#[derive(Clone, Copy)]
pub(in crate::tui) enum Action {
    Start,
    Change(i8),
}

pub(in crate::tui) struct NewGameScreen {
    level: Level,
    side: Side,
    handicap: u8,
    is_coached: bool,
    menu: Menu,
}

impl Default for NewGameScreen {
    fn default() -> NewGameScreen {
        NewGameScreen {
            level: Level::DEFAULT,
            side: Side::Black,
            handicap: 0,
            is_coached: true,
            menu: Menu::default(),
        }
    }
}

impl Commands for NewGameScreen {
    type Action = Action;

    fn commands(&self) -> Vec<(Binding, Action)> {
        vec![(START, Action::Start), (MORE, Action::Change(1)), (LESS, Action::Change(-1))]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        let Action::Change(step) = action else {
            let mut game = Match::new(
                Game::new(start_with_handicap(self.handicap)),
                self.side,
                self.level,
                fastrand::u32(..),
            );
            game.is_coached = self.is_coached;
            return Flow::open(GameScreen::new(None, game));
        };
        let cycled = |value: u8, count: u8| (value + count).wrapping_add_signed(step) % count;
        match self.menu.chosen {
            0 => {
                self.level =
                    Level::new(1 + cycled(self.level.number() - 1, Level::STRONGEST.number()))
                        .unwrap_or(self.level)
            }
            1 => self.side = self.side.other(),
            2 => self.handicap = cycled(self.handicap, 5),
            _ => self.is_coached = !self.is_coached,
        }
        Flow::Stay
    }
}

impl Screen for NewGameScreen {
    fn title(&self) -> String {
        "A new game".into()
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        if self.menu.input(input, ROWS) { self.act(Action::Change(1), context) } else { Flow::Stay }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let rows: [String; ROWS] = [
            format!("Opponent   level {}", self.level),
            format!("You play   {}", self.side),
            format!("Handicap   {} for Black", counted(self.handicap.into(), "corner")),
            format!("Coach      {}", if self.is_coached { "on" } else { "off" }),
        ];
        let (area, mut text) = (page(area), Text::default());
        self.menu.draw(
            ROWS,
            |at| rows[at].clone(),
            Rect { width: 44, height: ROWS as u16, ..area },
            buffer,
            context.look,
        );
        text.add(Tone::Plain, [format!("This level {}.", self.level.description())]);
        text.add(Tone::Quiet, ["The coach warns you before you give up a corner or a proved win, and counts both sides' moves."]);
        Prose::default().draw(
            &text,
            Rect { y: area.y + 5, height: area.height - 5, ..area },
            buffer,
            context.look,
        );
    }
}
