//! The choices before a game, and a list of games to review.

use super::endings::CLOCKS;
use crate::{
    activity::{Playing, Reviewing, Surveying, prelude::*},
    board::{Game, Side, Squares},
    game::{Clock, GameRecord, Level, MOST_HANDICAP, Match, Subject, start_with_handicap},
    message::{GameOption, MenuMessage},
    notation::{Repeats, name_key, one_line_of},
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
        view.list(rows.len(), self.chosen, |at| {
            let (taken, options) = &rows[at];
            ListRow::choice(MenuMessage::OptionName(*taken), taken, options, MenuMessage::Option)
        });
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

/// Many games, narrowed down by a player's name.
pub(crate) struct GameList {
    games: Vec<GameRecord>,
    search: String,
    /// The places of the games that fit the search.
    shown: Vec<usize>,
    /// The one player whom the search fits. A last row then offers a report on their games.
    player: Option<String>,
    chosen: usize,
}

impl GameList {
    /// A single game is reviewed at once.
    pub fn to_review(mut games: Vec<GameRecord>, world: &mut World) -> Box<dyn Activity> {
        if games.len() == 1 {
            return Box::new(Reviewing::new(games.remove(0), world));
        }
        let shown = (0..games.len()).collect();
        Box::new(GameList { games, search: String::new(), shown, player: None, chosen: 0 })
    }

    fn game(&self) -> Option<&GameRecord> {
        self.shown.get(self.chosen).map(|&at| &self.games[at])
    }

    fn search_for(&mut self, name: &str) {
        let fits = |&at: &usize| name.is_empty() || self.games[at].tags.has_player(name);
        self.shown = (0..self.games.len()).filter(fits).collect();
        self.search = name.into();
        self.chosen = 0;
        self.player = self.only_player().filter(|_| !name.is_empty());
    }

    fn subjects(&self) -> impl Iterator<Item = (&GameRecord, Side)> {
        let games = self.shown.iter().map(|&at| &self.games[at]);
        games.filter_map(|game| Some((game, game.tags.side_of(&self.search)?)))
    }

    fn only_player(&self) -> Option<String> {
        let mut names = self.subjects().filter_map(|(game, side)| match side {
            Side::Black => game.tags.black.as_ref(),
            Side::White => game.tags.white.as_ref(),
        });
        let first = names.next()?;
        names.all(|name| name_key(name) == name_key(first)).then(|| first.clone())
    }

    fn rows(&self) -> usize {
        self.shown.len() + usize::from(self.player.is_some())
    }

    /// A game that a file has twice counts once. Those that were played here all count.
    fn report(&self, world: &mut World) -> Flow {
        let mut repeats = Repeats::default();
        let distinct = self.subjects().filter(|(game, _)| {
            game.own_side.is_some()
                || repeats.earlier(&game.line, &game.tags, &game.origin).is_none()
        });
        let subjects = distinct.map(|(game, side)| Subject { record: game.clone(), side });
        Flow::open(Surveying::start(self.player.clone(), subjects.collect(), world))
    }

    /// The review keeps to the side of the player who was searched for.
    fn review(&self, world: &mut World) -> Flow {
        let Some(mut game) = self.game().cloned() else { return Flow::Stay };
        if game.player.is_none() && !self.search.is_empty() {
            game.player = game.tags.side_of(&self.search);
        }
        Flow::open(Reviewing::new(game, world))
    }
}

impl Activity for GameList {
    fn address(&self) -> Option<Address> {
        self.games.iter().all(|game| game.own_side.is_some()).then(|| Spot::Games.address())
    }

    fn view(&self) -> View {
        let title = MenuMessage::Games { shown: self.shown.len(), of: self.games.len() };
        let mut view = View::new(title, Prompt::SearchGames);
        let row = |at: usize| match self.shown.get(at) {
            Some(&game) => ListRow::new(MenuMessage::Game(Box::new(self.games[game].clone()))),
            None => ListRow::new(MenuMessage::ReportOn(self.player.clone().unwrap_or_default())),
        };
        let list = List::new(self.rows(), self.chosen, row);
        view.wanted = Wanted::Choice(List { search: Some(self.search.clone()), ..list });
        view.offer(Action::Open, Prominence::Main);
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        match command {
            Command::GoTo(at) => self.chosen = at.min(self.rows().saturating_sub(1)),
            Command::Search(name) => self.search_for(&one_line_of(&name)),
            Command::Do(Action::Open) if self.player.is_some() && self.game().is_none() => {
                return self.report(world);
            }
            Command::Do(Action::Open) => return self.review(world),
            Command::Do(Action::Leave) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }
}
