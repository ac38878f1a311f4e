//! The choices before a game.

use super::{begin, prelude::*};
use crate::{
    activity::Playing,
    board::{Game, Side},
    game::{Level, MOST_HANDICAP, Match, start_with_handicap},
    opening::balanced_start,
    practice::GameTally,
    tui::{
        layout::wide_page,
        widgets::{BoardView, Scale},
    },
};

const START: Binding = Binding::new(KeyCode::Enter, Control::StartGame);
const MORE: Binding = Binding::new(KeyCode::Right, Control::Change);
const LESS: Binding = Binding::minor(KeyCode::Left, Control::ChangeBack);
const ROWS: [Row; 5] = [Row::Opponent, Row::Side, Row::Handicap, Row::Coach, Row::Start];
const MENU_WIDTH: u16 = 38;

#[derive(Clone, Copy)]
enum Row {
    Opponent,
    Side,
    Handicap,
    Coach,
    Start,
}

#[derive(Clone, Copy)]
pub(in crate::tui) enum Deed {
    Start,
    Change(i8),
}

pub(in crate::tui) struct NewGameScreen {
    level: Level,
    side: Side,
    handicap: u8,
    is_balanced: bool,
    is_coached: bool,
    tally: GameTally,
    menu: Menu,
}

impl Default for NewGameScreen {
    fn default() -> NewGameScreen {
        NewGameScreen {
            level: Level::DEFAULT,
            tally: GameTally::default(),
            side: Side::Black,
            handicap: 0,
            is_balanced: false,
            is_coached: true,
            menu: Menu::default(),
        }
    }
}

impl NewGameScreen {
    fn start(&self, context: &mut Context) -> Flow {
        let line = if self.is_balanced {
            balanced_start(&mut context.world.random)
        } else {
            Game::new(start_with_handicap(self.handicap))
        };
        let game = Match::new(line, self.side, self.level, context.world.random.u32(..));
        begin(Playing::new(None, Match { is_coached: self.is_coached, ..game }), context)
    }

    /// A balanced start and a handicap rule each other out.
    fn change(&mut self, row: Row, step: i8) {
        let cycled = |value: u8, count: u8| (value + count).wrapping_add_signed(step) % count;
        match row {
            Row::Opponent => {
                let number = 1 + cycled(self.level.number() - 1, Level::STRONGEST.number());
                self.level = Level::new(number).unwrap_or(self.level);
            }
            Row::Side => self.side = self.side.other(),
            Row::Handicap => {
                self.handicap = cycled(self.handicap, MOST_HANDICAP + 1);
                self.is_balanced = false;
            }
            Row::Coach => self.is_coached = !self.is_coached,
            Row::Start => {
                self.is_balanced = !self.is_balanced;
                self.handicap = 0;
            }
        }
    }

    fn label(&self, row: Row) -> MenuMessage {
        match row {
            Row::Opponent => MenuMessage::Opponent(self.level),
            Row::Side => MenuMessage::YouPlay(self.side),
            Row::Handicap => MenuMessage::Handicap(self.handicap),
            Row::Coach => MenuMessage::Coach { is_on: self.is_coached },
            Row::Start => MenuMessage::Start { is_balanced: self.is_balanced },
        }
    }
}

impl Commands for NewGameScreen {
    type Deed = Deed;

    fn commands(&self) -> Vec<(Binding, Deed)> {
        vec![(START, Deed::Start), (MORE, Deed::Change(1)), (LESS, Deed::Change(-1))]
    }

    fn act(&mut self, deed: Deed, context: &mut Context) -> Flow {
        match deed {
            Deed::Start => self.start(context),
            Deed::Change(step) => {
                self.change(ROWS[self.menu.chosen], step);
                Flow::Stay
            }
        }
    }
}

impl Screen for NewGameScreen {
    fn title(&self, context: &Context) -> Text {
        context.look.say(MenuMessage::NewGame)
    }

    fn refresh(&mut self, context: &mut Context) {
        let tally = context.world.store.game_tally();
        if tally.beaten != self.tally.beaten {
            self.level = tally.level_to_beat(self.level);
        }
        self.tally = tally;
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        let is_clicked = self.menu.input(input, ROWS.len());
        if is_clicked { self.act(Deed::Change(1), context) } else { Flow::Stay }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let look = context.look;
        let rows = ROWS.map(|row| self.label(row));
        let [left, preview] = split_columns(wide_page(area), MENU_WIDTH);
        let [list, rest] = split_rows(left, ROWS.len() as u16);
        let board = BoardView::of(start_with_handicap(self.handicap));
        board.draw(preview.as_position(), Scale::fitting(preview.as_size()), buffer, look);
        self.menu.draw(ROWS.len(), |at| look.say(rows[at].clone()).to_string(), list, buffer, look);
        let mut panel = Panel::new(look);
        panel
            .add(
                Tone::Plain,
                MenuMessage::AboutLevel(self.level, self.tally.beaten.contains(&self.level)),
            )
            .add(Tone::Quiet, MenuMessage::AboutCoach);
        Prose::default().draw(&panel, below(rest, 1), buffer);
    }
}
