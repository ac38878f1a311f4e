//! A game against the computer.

use super::{MORE, ReviewScreen, WhyScreen, prelude::*};
use crate::{
    board::{Game, Side},
    play::{Match, Order},
    progress::GameId,
    puzzle::Response,
    solver::{Solver, Stopped},
    tui::{
        job::Job,
        widgets::{OVERLAY, Stage},
    },
};

const HINT: Binding =
    Binding::letter('i', "hint", "give a hint: the idea, then the area, then the move");
const TAKE_BACK: Binding = Binding::letter('u', "take back", "take back your last move");
const COACH: Binding = Binding::letter('o', "coach on/off", "switch the coach on or off");
const REVIEW: Binding = Binding::letter('r', "review", "go through the game and find its mistakes");

#[derive(Clone, Copy)]
pub(in crate::tui) enum Action {
    Give(Order),
    Review,
    More,
    Overlay,
}

pub(in crate::tui) struct GameScreen {
    id: Option<GameId>,
    game: Match,
    response: Response,
    job: Option<Job<Result<(Match, Response), Stopped>>>,
    stage: Stage,
    prose: Prose,
}

impl GameScreen {
    pub fn new(id: Option<GameId>, game: Match) -> GameScreen {
        let mut stage = Stage::new(game.game.position());
        stage.show(&game.game);
        GameScreen {
            id,
            game,
            response: Response::remark("", ""),
            job: None,
            stage,
            prose: Prose::default(),
        }
    }

    pub fn playing_out(line: Game, player: Side) -> Flow {
        Flow::open(GameScreen::new(None, Match::playing_out(line, player)))
    }

    fn give(&mut self, order: Order) {
        let mut game = self.game.clone();
        self.job = Some(Job::start(move |limits| {
            let response = game.respond(order, &mut Solver::new(limits).on_all_cores())?;
            Ok((game, response))
        }));
    }
}

impl Commands for GameScreen {
    type Action = Action;

    fn commands(&self) -> Vec<(Binding, Action)> {
        let take_back = (TAKE_BACK, Action::Give(Order::TakeBack));
        if self.game.is_over() {
            return vec![(REVIEW, Action::Review), take_back];
        }
        let more = self.response.account.as_ref().map(|_| (MORE, Action::More));
        let always = [
            (HINT, Action::Give(Order::Hint)),
            take_back,
            (COACH, Action::Give(Order::SwitchCoach)),
            (OVERLAY, Action::Overlay),
        ];
        more.into_iter().chain(always).collect()
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        match action {
            Action::Give(order) => self.give(order),
            Action::More => {
                return self.response.account.as_ref().map_or(Flow::Stay, WhyScreen::open);
            }
            Action::Overlay => self.stage.cycle_overlay(),
            Action::Review => return Flow::open(ReviewScreen::new(self.game.record(None))),
        }
        Flow::Stay
    }
}

impl Screen for GameScreen {
    fn title(&self) -> String {
        format!("A game against level {}", self.game.level)
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Flow {
        let square = if self.prose.input(input) { None } else { self.stage.input(input) };
        if let Some(square) = square.filter(|_| self.job.is_none() && !self.game.awaits_reply()) {
            self.give(Order::Play(square));
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> bool {
        // The computer waits until the player's own move has been shown.
        if !self.stage.tick() && self.job.is_none() && self.game.awaits_reply() {
            self.give(Order::Reply);
        }
        if let Some(Ok((game, response))) = Job::finish(&mut self.job) {
            if game.game != self.game.game {
                context.progress.save_game(&mut self.id, &game);
            }
            if response.plies.is_empty() {
                self.stage.show(&game.game)
            } else {
                self.stage.animate(&response.plies)
            }
            (self.stage.lit, self.game, self.response) = (response.lit, game, response);
            self.prose.rewind();
        }
        self.stage.tick() || self.job.is_some() || self.game.awaits_reply()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let prompt = match (self.game.is_over(), self.game.awaits_reply() || self.job.is_some()) {
            (true, _) => "Press r to review the game",
            (_, true) => "Thinking...",
            _ => "Click, use the arrows, or type as in f5",
        };
        let (panel, mut text) =
            (self.stage.draw(area, buffer, context.look, prompt), Text::default());
        text.add(Tone::Strong, [self.game.introduction()])
            .add_response(&self.response, context.look)
            .add(Tone::Quiet, self.game.mobility());
        self.prose.draw(&text, panel, buffer, context.look);
    }
}
