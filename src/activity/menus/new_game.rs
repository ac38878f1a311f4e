//! The choices before a game.

use super::endings::CLOCKS;
use crate::{
    activity::{Playing, prelude::*},
    board::{Game, Side, Squares},
    game::{Clock, Level, MOST_HANDICAP, Match, start_with_handicap},
    message::{GameOption, MenuMessage},
    opening::balanced_start,
    practice::GameTally,
};

pub(crate) struct NewGame {
    level: Level,
    side: Side,
    handicap: u8,
    is_coached: bool,
    is_balanced: bool,
    /// In seconds.
    clock: Option<u32>,
    tally: GameTally,
    chosen: usize,
}

impl NewGame {
    pub fn new(world: &World) -> NewGame {
        let tally = world.progress().game_tally();
        NewGame {
            level: tally.level_to_beat(Level::DEFAULT),
            side: Side::Black,
            handicap: 0,
            is_coached: true,
            is_balanced: false,
            clock: None,
            tally,
            chosen: 0,
        }
    }

    /// For each row, the option that is taken and all that there are.
    fn rows(&self) -> [(GameOption, Vec<GameOption>); 6] {
        use GameOption::*;
        [
            (Opponent(self.level), Level::all().map(Opponent).collect()),
            (Colour(self.side), Side::BOTH.map(Colour).into()),
            (Handicap(self.handicap), (0..=MOST_HANDICAP).map(Handicap).collect()),
            (Coach(self.is_coached), vec![Coach(true), Coach(false)]),
            (BalancedStart(self.is_balanced), vec![BalancedStart(false), BalancedStart(true)]),
            (GameOption::Clock(self.clock), CLOCKS.map(GameOption::Clock).into()),
        ]
    }

    /// A balanced start and a handicap rule each other out.
    fn take(&mut self, option: GameOption) {
        match option {
            GameOption::Opponent(level) => self.level = level,
            GameOption::Colour(side) => self.side = side,
            GameOption::Handicap(corners) => {
                self.handicap = corners;
                self.is_balanced &= corners == 0;
            }
            GameOption::Clock(seconds) => self.clock = seconds,
            GameOption::Coach(is_on) => self.is_coached = is_on,
            GameOption::BalancedStart(is_balanced) => {
                self.is_balanced = is_balanced;
                if is_balanced {
                    self.handicap = 0;
                }
            }
        }
    }

    fn start(&self, world: &mut World) -> Playing {
        let line = if self.is_balanced {
            balanced_start(&mut world.random)
        } else {
            Game::new(start_with_handicap(self.handicap))
        };
        let game = Match::new(line, self.side, self.level, world.random.u32(..));
        Playing::new(Match {
            is_coached: self.is_coached,
            clock: self.clock.map(Clock::of),
            ..game
        })
    }
}

impl Activity for NewGame {
    fn address(&self) -> Option<Address> {
        Some(Spot::NewGame.address())
    }

    fn view(&self) -> View {
        let rows = self.rows();
        let start = Game::new(start_with_handicap(self.handicap));
        let mut view = View::new(MenuMessage::NewGame, Prompt::SetUpGame);
        view.show(Board::without_overlays(start, Squares::NONE));
        view.list_options(&rows, self.chosen, MenuMessage::OptionName, MenuMessage::Option);
        let about = match rows[self.chosen].0 {
            GameOption::Coach(_) => MenuMessage::AboutCoach,
            _ => MenuMessage::AboutLevel(self.level, self.tally.beaten.contains(&self.level)),
        };
        view.state(Tone::Plain, about);
        view.offer(Action::StartGame, Prominence::Main);
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        let rows = self.rows();
        match command {
            Command::GoTo(at) => self.chosen = at.min(rows.len() - 1),
            Command::Select(option) => {
                if let Some(&option) = rows[self.chosen].1.get(option) {
                    self.take(option);
                }
            }
            Command::Do(Action::StartGame) => return Flow::replace(self.start(world)),
            Command::Do(Action::Leave) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }
}
