//! A game against the computer, with a coach. It is saved after every move.

mod comments;
mod past;
mod sparring;

use comments::TurnHints;
use past::record_of;
pub(crate) use past::{own_subjects, past_games};

use super::{
    Analysing, Ending, Reporting, Reviewing,
    explained::Explained,
    prelude::*,
    response::{Reaction, Response},
};
use crate::{
    board::{Game, Move, Played, Side, Square, Squares},
    coach::Explanation,
    game::{Clock, Coach, Comment, Level, Match, Occasion, advice},
    message::GameMessage,
    opening::{Archive, BALANCED_MOVES, balanced_start},
    practice::{Change, GameId, SavedGame},
    solver::Stopped,
};

/// What a search has found.
enum SearchResult {
    /// Whether the player's move calls for a comment.
    Comment(Square, Option<Comment>),
    Advice(Option<Explanation>),
    /// The game with the computer's turns played, and any threat that they make.
    Reply(Game, Option<Comment>),
}

/// The game waits while the board shows what the coach is saying.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pause {
    /// The player's move has not been made.
    Doubt,
    /// It has, and the computer has not answered.
    Praise,
}

pub(crate) struct Playing {
    /// It is dropped when the game ends, so that playing on after a take-back saves a new game.
    id: Option<GameId>,
    /// The state that the game was taken up from, until the first save takes its place.
    resumed_from: Option<SavedGame>,
    game: Match,
    /// The games of the opponent whose openings the computer follows.
    archive: Option<Archive>,
    is_resumed: bool,
    work: Work<Result<SearchResult, Stopped>>,
    response: Response,
    explained: Explained,
    coach: Coach,
    pause: Option<Pause>,
    /// The move that the coach is looking at. The board shows it meanwhile.
    weighed: Option<Square>,
    /// The move that the coach has just doubted, which stands if it is played again.
    doubted: Option<Square>,
    hints: Option<TurnHints>,
}

impl Playing {
    pub fn new(game: Match) -> Playing {
        Playing {
            id: None,
            resumed_from: None,
            game,
            archive: None,
            is_resumed: false,
            work: Work::none(),
            response: Response::default(),
            explained: Explained::default(),
            coach: Coach::default(),
            pause: None,
            weighed: None,
            doubted: None,
            hints: None,
        }
    }

    /// The unfinished game that was played in last, if there is one.
    pub fn resumed(world: &World) -> Option<Playing> {
        Playing::going_on(world.progress().game_to_resume()?, world)
    }

    pub(super) fn going_on(saved: &SavedGame, world: &World) -> Option<Playing> {
        let game = saved.game()?;
        let archive =
            game.opponent.clone().and_then(|filter| world.archive()?.filtered(filter).ok());
        Some(Playing {
            resumed_from: Some(saved.clone()),
            archive,
            is_resumed: true,
            ..Playing::new(game)
        })
    }

    #[cfg(feature = "program")]
    pub fn without_coach(mut self) -> Playing {
        self.game.is_coached = false;
        self
    }

    pub fn from_the_start(player: Side, level: Level, world: &mut World) -> Playing {
        Playing::new(Match::new(Game::default(), player, level, world.random.u32(..)))
    }

    /// Plays on from any board, against the strongest level.
    pub(super) fn out(line: Game, player: Side, world: &mut World) -> Playing {
        Playing::new(Match::new(line, player, Level::STRONGEST, world.random.u32(..)))
    }

    fn respond(&mut self, response: Response) {
        self.pause = None;
        self.weighed = None;
        self.explained.note(response.account.as_ref());
        self.response = response;
    }

    fn play(&mut self, square: Square, world: &mut World) {
        let position = self.game.line.position();
        if let Err(illegal) = position.play(square) {
            self.respond(Response::not_legal(position, illegal));
        } else if self.game.is_coached && self.doubted != Some(square) {
            let coach = self.coach.clone();
            self.respond(Response::default());
            self.weighed = Some(square);
            self.work = Work::start(world, move |solver| {
                let comment = coach.on_move(Played::of(position, square), solver)?;
                Ok(SearchResult::Comment(square, comment))
            });
        } else {
            self.make_move(square, world);
        }
    }

    fn comment_on(&mut self, square: Square, comment: Comment, world: &mut World) {
        self.coach.note(&comment);
        if comment.occasion == Occasion::GoodIdea {
            self.make_move(square, world);
            if !self.game.is_over() {
                self.respond(comments::praise(comment));
                self.pause = Some(Pause::Praise);
            }
        } else {
            self.doubted = Some(square);
            self.respond(comments::doubt(comment));
            self.pause = Some(Pause::Doubt);
        }
    }

    fn name_threat(&mut self, threat: Comment) {
        self.coach.note(&threat);
        let mut response = self.response.clone();
        comments::add_threat(threat, &mut response);
        self.respond(response);
    }

    /// The words stay, and the board is the game's again.
    fn end_pause(&mut self) {
        if self.pause.take().is_some() {
            self.response.plies.clear();
            self.response.lit = Squares::NONE;
        }
    }

    fn make_move(&mut self, square: Square, world: &mut World) {
        self.extend_to(self.game.line.clone().then(square), world);
    }

    /// Takes the game to a longer line, and says what the computer did and how it ended.
    fn extend_to(&mut self, line: Game, world: &mut World) {
        let plies = Vec::from_iter(line.plies().skip(self.game.line.moves().len()));
        self.game.line = line;
        self.begin_turn(world);
        let mut response = self.ending().unwrap_or_default();
        let turns = plies.iter().filter_map(|ply| match ply.played {
            played if ply.side() != self.game.player => {
                Some(BoardMessage::Plays(ply.side(), played))
            }
            Move::Pass => Some(BoardMessage::YouPass),
            Move::Place(_) => None,
        });
        response.text.splice(0..0, turns.map(Message::from));
        let remarks = plies.iter().filter_map(|&ply| self.remark_on(ply));
        response.text.extend(remarks.map(Message::from));
        self.respond(Response { plies, ..response });
    }

    fn ending(&self) -> Option<Response> {
        let position = self.game.line.position();
        if !position.is_over() {
            return None;
        }
        let score = position.score(self.game.player);
        let reaction = if self.game.is_won() { Reaction::Solved } else { Reaction::Remark };
        let headline = if self.game.is_lost_on_time() {
            GameMessage::LostOnTime
        } else {
            GameMessage::Ended(score)
        };
        let mut result = Response::remark(headline, BoardMessage::Result(position));
        if let Some(level) = self.next_level().filter(|&next| next != self.game.level) {
            result.add(GameMessage::TryNextLevel(level));
        }
        Some(Response { reaction, ..result })
    }

    /// The opponent for another game, once a whole one is over. A win earns the level above.
    fn next_level(&self) -> Option<Level> {
        let Match { level, .. } = self.game;
        let above = level.above().filter(|_| self.game.is_won());
        (self.game.is_over() && self.game.is_whole()).then_some(above.unwrap_or(level))
    }

    /// After a game from a balanced start comes another such.
    fn rematch(&self, level: Level, world: &mut World) -> Playing {
        let Match { player, is_coached, given, clock, .. } = self.game;
        let clock = clock.map(|clock| Clock::of(clock.allowed()));
        let line = if given == BALANCED_MOVES {
            balanced_start(&mut world.random)
        } else {
            Game::default()
        };
        let game =
            Match { is_coached, clock, ..Match::new(line, player, level, world.random.u32(..)) };
        Playing::sparring(game, self.archive.clone())
    }

    fn begin_turn(&mut self, world: &mut World) {
        self.doubted = None;
        self.hints = None;
        self.save(world);
    }

    fn save(&mut self, world: &mut World) {
        let id = self.id.unwrap_or_else(|| GameId::new(&mut world.random));
        self.id = Some(id).filter(|_| !self.game.is_over());
        let state = SavedGame::new(id, &self.game, world.now(), world.stamp());
        let earlier = self.resumed_from.take().map(SavedGame::superseded);
        world.record(earlier.into_iter().chain([state]).map(Change::Game));
    }

    /// It stands still while the computer or the coach has the word.
    fn watch_the_clock(&mut self, world: &mut World) {
        let is_to_run = self.prompt() == Prompt::YourMove;
        let Some(clock) = self.game.clock.as_mut().filter(|clock| !clock.has_run_out()) else {
            return;
        };
        clock.update(world.now().seconds, is_to_run);
        if clock.has_run_out() {
            self.save(world);
        }
    }

    fn take_back(&mut self, world: &mut World) {
        self.work = Work::none();
        let Some(played) = self.weighed.map(Move::Place).or_else(|| self.game.take_back()) else {
            return self.respond(Response::new(Reaction::Remark, GameMessage::NothingToTakeBack));
        };
        self.begin_turn(world);
        self.respond(Response::new(Reaction::Remark, GameMessage::TakenBack(played)));
    }

    fn ask_for_hint(&mut self, world: &mut World) {
        let position = self.game.line.position();
        match self.hints.as_mut().map(TurnHints::give) {
            Some(hint) => self.respond(hint),
            None => {
                self.work = Work::start(world, move |solver| {
                    advice(position, solver).map(SearchResult::Advice)
                })
            }
        }
    }

    fn prompt(&self) -> Prompt {
        if self.game.is_over() {
            return Prompt::GameOver;
        }
        match self.pause {
            Some(Pause::Doubt) => Prompt::TryAgain,
            Some(Pause::Praise) => Prompt::TakeItIn,
            None if self.game.awaits_reply() || self.work.is_running() => Prompt::Thinking,
            None => Prompt::YourMove,
        }
    }

    fn board(&self) -> Board {
        let Response { plies, lit, .. } = &self.response;
        let line = self.game.line.clone();
        let fresh = plies.len();
        if let Some(square) = self.weighed {
            return Board { fresh: 1, ..Board::bare(line.then(square), Squares::NONE) };
        }
        match self.pause {
            Some(Pause::Doubt) => {
                Board::aside(line.followed_by(plies.iter().map(|ply| ply.played)), fresh, *lit)
            }
            // The computer's choices are not the player's to click on.
            _ if self.game.awaits_reply() => Board { fresh, ..Board::bare(line, *lit) },
            _ => {
                Board { fresh, lit: *lit, allows_overlays: !self.game.is_over(), ..Board::of(line) }
            }
        }
    }
}

impl Activity for Playing {
    fn address(&self) -> Option<Address> {
        let Match { line, player, level, .. } = &self.game;
        let address = if self.game.is_over() {
            Spot::Review.address()
        } else {
            Spot::Game.address().with("level", level.number())
        };
        Some(address.with_game(line).with("you", player.keyword()))
    }

    fn view(&self) -> View {
        let Match { line, player, level, is_coached, .. } = &self.game;
        let is_over = self.game.is_over();
        let title = match &self.game.opponent {
            Some(opponent) => GameMessage::Sparring(opponent.players.clone(), *level),
            None => GameMessage::Title(*level),
        };
        let mut view = View::new(title, self.prompt());
        view.show(self.board());
        view.wanted = Wanted::Square;
        view.show_clock(self.game.clock.filter(|clock| !is_over && !clock.has_run_out()));

        view.state_all(Tone::Strong, self.is_resumed.then_some(GameMessage::Resumed));
        view.state(Tone::Background, GameMessage::Introduction(*player, *level));
        let is_out_of_time = self.game.is_lost_on_time() && !is_over;
        view.state_all(Tone::Bad, is_out_of_time.then_some(GameMessage::TimeIsUp));
        self.response.tell(&mut view);
        if *is_coached && !is_over && self.pause.is_none() && self.weighed.is_none() {
            let mobility = GameMessage::Mobility(line.position(), *player);
            // It is worth saying again unless the response is about the same position.
            let is_news = !self.response.plies.is_empty() || self.response.text.is_empty();
            view.panel.push(Paragraph { is_news, ..Paragraph::news(Tone::Quiet, mobility) });
        }

        match self.pause {
            Some(Pause::Doubt) => view.offer(Action::TryAgain, Prominence::Main),
            Some(Pause::Praise) => view.offer(Action::Proceed, Prominence::Main),
            None => {}
        }
        view.offer(Action::Review, Prominence::main_if(is_over));
        if self.next_level().is_some() {
            view.offer(Action::NewGame, Prominence::Main);
        }
        self.explained.offer(&mut view);
        view.offer(Action::Hint, Prominence::main_if(!is_over));
        view.offer(Action::TakeBack, Prominence::Main);
        view.offer(Action::SwitchCoach, Prominence::main_if(!is_over));
        view.offer(Action::Analyse, Prominence::Main);
        view.offer_all(
            &[Action::Report, Action::ReportAndRetry, Action::Leave],
            Prominence::Dormant,
        );
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        self.watch_the_clock(world);
        if let Some(flow) = self.explained.obey(&command) {
            return flow;
        }
        let can_move = !self.game.awaits_reply() && !self.work.is_running();
        match command {
            Command::Play(_) | Command::Do(Action::Hint) if self.game.is_over() => {
                self.respond(self.ending().unwrap_or_default());
            }
            Command::Play(square) if can_move => self.play(square, world),
            Command::Do(Action::Hint) if can_move => self.ask_for_hint(world),
            Command::Do(Action::TryAgain | Action::Proceed) => self.end_pause(),
            Command::Do(Action::Leave) if self.pause == Some(Pause::Doubt) => self.end_pause(),
            Command::Do(Action::NewGame) => {
                if let Some(level) = self.next_level() {
                    return Flow::replace(self.rematch(level, world));
                }
            }
            Command::Do(Action::TakeBack) => self.take_back(world),
            Command::Do(Action::SwitchCoach) => {
                self.game.is_coached = !self.game.is_coached;
                let headline = GameMessage::Coach { is_on: self.game.is_coached };
                self.respond(Response::new(Reaction::Remark, headline));
            }
            Command::Do(Action::Analyse) => {
                return Flow::open(Analysing::new(self.game.line.clone()));
            }
            Command::Do(Action::Review) => {
                return Flow::open(Reviewing::new(record_of(&self.game, None, world), world));
            }
            Command::Do(action @ (Action::Report | Action::ReportAndRetry)) => {
                // Once the report has been read, `More` must not bring up an earlier move.
                self.explained = Explained::default();
                let record = record_of(&self.game, None, world);
                return Flow::open(Reporting::new(record, action == Action::ReportAndRetry, world));
            }
            Command::Do(Action::Leave) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn advance(&mut self, world: &mut World) -> Flow {
        match self.work.finish() {
            Some(Ok(SearchResult::Comment(square, Some(comment)))) => {
                self.comment_on(square, comment, world)
            }
            Some(Ok(SearchResult::Comment(square, None))) => self.make_move(square, world),
            Some(Ok(SearchResult::Advice(Some(best)))) => {
                self.hints = Some(TurnHints::towards(best));
                self.ask_for_hint(world);
            }
            Some(Ok(SearchResult::Reply(line, threat))) => {
                self.extend_to(line, world);
                if let Some(threat) = threat {
                    self.name_threat(threat);
                }
            }
            Some(Ok(SearchResult::Advice(None)) | Err(_)) | None => {}
        }
        self.watch_the_clock(world);
        Flow::Stay
    }

    /// Leaving does not give back the time that this turn has taken.
    fn close(&mut self, world: &mut World) -> Ending {
        let is_saved = self.id.is_some() || self.resumed_from.is_some();
        if self.game.clock.is_some() && is_saved && !self.game.is_over() {
            self.watch_the_clock(world);
            self.save(world);
        }
        Ending::Done
    }

    /// The computer waits until the player's own move has been shown.
    fn idle(&mut self, world: &mut World) {
        if self.game.awaits_reply() && !self.work.is_running() && self.pause.is_none() {
            let mut game = self.game.clone();
            let archive = self.archive.clone();
            let coach = game.is_coached.then(|| self.coach.clone());
            self.work = Work::start(world, move |solver| {
                game.reply(archive.as_ref(), solver)?;
                let threat = match &coach {
                    Some(coach) => coach.on_turn(game.line.position(), solver)?,
                    None => None,
                };
                Ok(SearchResult::Reply(game.line.clone(), threat))
            });
        }
    }
}
