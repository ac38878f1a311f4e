//! A game against the computer, with a coach. It is saved after every move.

use super::{
    GameId, Reporting, Reviewing,
    explained::Explained,
    prelude::*,
    response::{Response, Verdict},
};
use crate::{
    board::{Game, Move, Played, Side, Square},
    coach::{Account, Explanation, HintStep, Quarter, Secrecy, Voice},
    game::{GameRecord, Level, Match, Warning, advice},
    message::GameMessage,
    notation::{Origin, Tags},
    solver::Stopped,
};

/// What a search was asked for.
enum Found {
    /// Whether the player's move calls for a warning.
    Warning(Square, Option<Warning>),
    Advice(Option<Explanation>),
    /// The game with the computer's turns played.
    Reply(Game),
}

pub(crate) struct Playing {
    id: Option<GameId>,
    game: Match,
    is_resumed: bool,
    work: Work<Result<Found, Stopped>>,
    response: Response,
    explained: Explained,
    /// The move that the coach has just warned against, which stands if it is played again.
    warned: Option<Square>,
    /// The best move and its reasons, once a hint has been asked for in this turn.
    advice: Option<Explanation>,
    hints_this_turn: usize,
}

/// A match as a game to review.
pub(crate) fn record_of(game: &Match, date: Option<String>, world: &World) -> GameRecord {
    let name = |side| {
        let opponent = GameMessage::OpponentName(game.level);
        Some(world.written(if side == game.player { GameMessage::YourName } else { opponent }))
    };
    let event = Some(world.written(GameMessage::Event));
    let tags = Tags { black: name(Side::Black), white: name(Side::White), event, date };
    GameRecord::new(game.line.clone(), tags, Origin::named(&world.written(GameMessage::YourGame)))
}

impl Playing {
    /// With an id, it is a game from the store that goes on.
    pub fn new(id: Option<GameId>, game: Match) -> Playing {
        Playing {
            id,
            game,
            is_resumed: id.is_some(),
            work: Work::none(),
            response: Response::default(),
            explained: Explained::default(),
            warned: None,
            advice: None,
            hints_this_turn: 0,
        }
    }

    /// Plays on from any board, against the strongest level.
    pub(super) fn out(line: Game, player: Side, world: &mut World) -> Playing {
        Playing::new(None, Match::new(line, player, Level::STRONGEST, world.random.u32(..)))
    }

    fn respond(&mut self, response: Response) {
        self.explained.note(response.account.as_ref());
        self.response = response;
    }

    fn play(&mut self, square: Square, world: &mut World) {
        let position = self.game.line.position();
        if let Err(illegal) = position.play(square) {
            let why = BoardMessage::WhyIllegal(position, illegal);
            self.respond(Response::remark(BoardMessage::NotLegal, why));
        } else if self.game.is_coached && self.warned != Some(square) {
            self.work = Work::start(world, move |solver| {
                Ok(Found::Warning(square, Warning::against(Played::of(position, square), solver)?))
            });
        } else {
            self.go_on_to(self.game.line.clone().then(square), world);
        }
    }

    fn warn(&mut self, square: Square, warning: Warning) {
        let mut response = Response::new(Verdict::Wrong, GameMessage::AreYouSure);
        if warning.throws_away_a_win {
            response.add(GameMessage::ThrowsAwayTheWin);
        }
        response.explain(Account::of(warning.explanation, Voice::You, Secrecy::BetterMove));
        response.add(GameMessage::PlayAgainToInsist(square));
        response.lit = response.lit | square;
        self.warned = Some(square);
        self.respond(response);
    }

    /// Takes the game to a longer line, and says what the computer did and how it ended.
    fn go_on_to(&mut self, line: Game, world: &mut World) {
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
        self.respond(Response { plies, ..response });
    }

    fn ending(&self) -> Option<Response> {
        let position = Some(self.game.line.position()).filter(|position| position.is_over())?;
        let score = position.score(self.game.player);
        let verdict = if score.discs() > 0 { Verdict::Solved } else { Verdict::Remark };
        let result = Response::remark(GameMessage::Ended(score), BoardMessage::Result(position));
        Some(Response { verdict, ..result })
    }

    fn begin_turn(&mut self, world: &mut World) {
        self.warned = None;
        self.advice = None;
        self.hints_this_turn = 0;
        self.id = world.store.save_game(self.id, &self.game, (world.clock)());
    }

    fn take_back(&mut self, world: &mut World) {
        self.work = Work::none();
        let Some(played) = self.game.take_back() else {
            return self.respond(Response::new(Verdict::Remark, GameMessage::NothingToTakeBack));
        };
        self.begin_turn(world);
        self.respond(Response::new(Verdict::Remark, GameMessage::TakenBack(played)));
    }

    fn ask_for_hint(&mut self, world: &mut World) {
        let position = self.game.line.position();
        match self.advice.clone() {
            Some(best) => self.hint(best),
            None => {
                self.work =
                    Work::start(world, move |solver| advice(position, solver).map(Found::Advice));
            }
        }
    }

    /// The idea if there is one, then the area, and then the move with its reason.
    fn hint(&mut self, best: Explanation) {
        self.advice = Some(best.clone());
        let all = [HintStep::Idea, HintStep::Area, HintStep::Move];
        let steps = if best.findings.is_empty() { &all[1..] } else { &all[..] };
        self.hints_this_turn = steps.len().min(self.hints_this_turn + 1);
        let step = steps[self.hints_this_turn - 1];
        let headline = CoachMessage::Hint { number: self.hints_this_turn, of: steps.len(), step };
        let mut response = Response::new(Verdict::Remark, headline);
        let square = best.played.square;
        match step {
            HintStep::Idea => response.add(CoachMessage::Idea(best.into())),
            HintStep::Area => {
                response.add(CoachMessage::Area(Quarter::of(square)));
                response.lit = Quarter::of(square).squares();
            }
            HintStep::Move => {
                response.add(GameMessage::Try(square));
                response.explain(Account::of(best, Voice::You, Secrecy::Nothing));
                response.lit = response.lit | square;
            }
        }
        self.respond(response);
    }
}

impl Activity for Playing {
    fn view(&self) -> View {
        let Match { line, player, level, is_coached, .. } = &self.game;
        let is_over = self.game.is_over();
        let prompt = if is_over {
            Prompt::GameOver
        } else if self.game.awaits_reply() || self.work.is_running() {
            Prompt::Thinking
        } else {
            Prompt::YourMove
        };
        let mut view = View::new(GameMessage::Title(*level), prompt);
        let Response { plies, lit, .. } = &self.response;
        let board = Board::of(line.clone());
        view.show(Board { fresh: plies.len(), lit: *lit, allows_overlays: !is_over, ..board });
        view.wanted = Wanted::Square;

        view.state_all(Tone::Strong, self.is_resumed.then_some(GameMessage::Resumed));
        view.state(Tone::Strong, GameMessage::Introduction(*player, *level));
        self.response.tell(&mut view);
        if *is_coached && !is_over {
            let mobility = GameMessage::Mobility(line.position(), *player);
            // It is worth saying again unless the response is about the same position.
            let is_news = !plies.is_empty() || self.response.text.is_empty();
            view.panel.push(Paragraph { is_news, ..Paragraph::news(Tone::Quiet, mobility) });
        }

        view.offer(Action::Review, Prominence::main_if(is_over));
        self.explained.offer(&mut view);
        view.offer(Action::Hint, Prominence::main_if(!is_over));
        view.offer(Action::TakeBack, Prominence::Main);
        view.offer(Action::SwitchCoach, Prominence::main_if(!is_over));
        view.offer_all(
            &[Action::Report, Action::ReportAndRetry, Action::Leave],
            Prominence::Dormant,
        );
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        if let Some(flow) = self.explained.obey(&command) {
            return flow;
        }
        let is_players_turn = !self.game.awaits_reply();
        match command {
            Command::Play(_) | Command::Do(Action::Hint) if self.game.is_over() => {
                self.respond(self.ending().unwrap_or_default());
            }
            Command::Play(square) if is_players_turn && !self.work.is_running() => {
                self.play(square, world);
            }
            Command::Do(Action::Hint) if is_players_turn => self.ask_for_hint(world),
            Command::Do(Action::TakeBack) => self.take_back(world),
            Command::Do(Action::SwitchCoach) => {
                self.game.is_coached = !self.game.is_coached;
                let headline = GameMessage::Coach { is_on: self.game.is_coached };
                self.respond(Response::new(Verdict::Remark, headline));
            }
            Command::Do(Action::Review) => {
                return Flow::open(Reviewing::new(record_of(&self.game, None, world), world));
            }
            Command::Do(action @ (Action::Report | Action::ReportAndRetry)) => {
                // After the report, more about some earlier move would be taken for more about it.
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
            Some(Ok(Found::Warning(square, Some(warning)))) => self.warn(square, warning),
            Some(Ok(Found::Warning(square, None))) => {
                self.go_on_to(self.game.line.clone().then(square), world);
            }
            Some(Ok(Found::Advice(Some(best)))) => self.hint(best),
            Some(Ok(Found::Reply(line))) => self.go_on_to(line, world),
            Some(Ok(Found::Advice(None)) | Err(_)) | None => {}
        }
        Flow::Stay
    }

    /// The computer waits until the player's own move has been shown.
    fn idle(&mut self, world: &mut World) {
        if self.game.awaits_reply() && !self.work.is_running() {
            let mut game = self.game.clone();
            self.work = Work::start(world, move |solver| {
                game.reply(solver)?;
                Ok(Found::Reply(game.line))
            });
        }
    }
}
