//! An attempt on screen: the board, the verdicts, and the solver working behind them.

use std::sync::mpsc::{self, Receiver};

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{OVERLAY, Prose, Stage, Text, draw_contrast};
use crate::{
    board::{Game, Squares},
    coach::Contrast,
    puzzle::{Attempt, Puzzle, Request, Response, Unplayable, Verdict},
    solver::Solver,
    tui::{
        Look,
        input::Input,
        job::Job,
        look::Tone,
        screen::{Binding, Flow},
        screens::{ExploreScreen, GameScreen, MORE, WhyScreen},
    },
    words::phrase,
};

const RETRY: Binding =
    Binding::new(KeyCode::Enter, "try again", "put the board back for another try");
const HINT: Binding =
    Binding::letter('i', "hint", "give a hint: the idea, then the area, then the move");
const COMPARE: Binding =
    Binding::letter('v', "vs best", "show a wrong move beside the best one, on two boards");
const DEFENCE: Binding = Binding::letter('o', "other defence", "go back and meet another defence");
pub(in crate::tui) const EXPLORE: Binding =
    Binding::letter('x', "explore", "play freely for both sides, with undo and redo");
pub(in crate::tui) const PLAY_OUT: Binding =
    Binding::letter('t', "play out", "play the game out from here against the computer");
const RETURN: Binding = Binding::new(KeyCode::Enter, "return", "go back to the board");

#[derive(Clone, Copy)]
pub(in crate::tui) enum AttemptAction {
    Ask(Request),
    Return,
    More,
    Explore,
    PlayOut,
    Overlay,
}

/// What the board area shows.
enum Showing {
    Attempt,
    /// A wrong move and its punishment, until the player is ready to try again.
    Punishment(Game),
    Contrast(Contrast),
}

pub(in crate::tui) struct AttemptPane {
    attempt: Option<Attempt>,
    response: Response,
    job: Option<Job<Result<(Attempt, Response), Unplayable>>>,
    /// Where the job sends its verdict ahead of the reasons.
    first_word: Option<Receiver<Response>>,
    /// Whether the response is only such a verdict, and the board has its move already.
    is_provisional: bool,
    /// What the player asked while the job was still running.
    waiting: Option<Request>,
    has_note: bool,
    showing: Showing,
    stage: Stage,
    prose: Prose,
}

impl AttemptPane {
    pub fn new(puzzle: &Puzzle) -> AttemptPane {
        let own = puzzle.clone();
        AttemptPane {
            attempt: None,
            response: Response::remark("", ""),
            job: Some(Job::start(move |limits| {
                Attempt::begin(&own, &mut Solver::new(limits).on_all_cores())
            })),
            first_word: None,
            is_provisional: false,
            waiting: None,
            has_note: false,
            showing: Showing::Attempt,
            stage: Stage::new(puzzle.position()),
            prose: Prose::default(),
        }
    }

    /// Lights squares until the first answer.
    pub fn lighting(mut self, lit: Squares) -> AttemptPane {
        self.stage.lit = lit;
        self
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// Leaves the reason for the solution to an author's note, and keeps the engine's one key away.
    pub fn with_note(self, has_note: bool) -> AttemptPane {
        AttemptPane { has_note, ..self }
    }

    /// Whether nothing has been said about a move yet.
    pub fn is_untouched(&self) -> bool {
        self.response.headline.is_empty()
    }

    pub fn commands(&self) -> Vec<(Binding, AttemptAction)> {
        let Some(attempt) = &self.attempt else { return Vec::new() };
        if let Showing::Contrast(_) = self.showing {
            return vec![
                (RETURN, AttemptAction::Return),
                (Binding { label: "", ..COMPARE }, AttemptAction::Return),
            ];
        }
        let offers = [
            (matches!(self.showing, Showing::Punishment(_)), RETRY, AttemptAction::Return),
            (self.response.account.is_some(), MORE, AttemptAction::More),
            (!attempt.is_finished(), HINT, AttemptAction::Ask(Request::Hint)),
            (
                attempt.is_finished() && attempt.other_defences().is_some(),
                DEFENCE,
                AttemptAction::Ask(Request::Defence(None)),
            ),
            (attempt.can_compare(), COMPARE, AttemptAction::Ask(Request::Compare)),
            (true, EXPLORE, AttemptAction::Explore),
            (true, OVERLAY, AttemptAction::Overlay),
            (true, PLAY_OUT, AttemptAction::PlayOut),
        ];
        offers
            .into_iter()
            .filter(|offer| offer.0)
            .map(|(_, binding, action)| (binding, action))
            .collect()
    }

    pub fn act(&mut self, action: AttemptAction) -> Flow {
        match (action, &self.showing, &self.attempt) {
            (AttemptAction::Ask(request), ..) => self.ask(request),
            (AttemptAction::Return, ..) => _ = self.put_back(),
            (AttemptAction::More, ..) => {
                return self.response.account.as_ref().map_or(Flow::Stay, WhyScreen::open);
            }
            (AttemptAction::Overlay, ..) => self.stage.cycle_overlay(),
            (AttemptAction::Explore, Showing::Punishment(line), _) => {
                return Flow::open(ExploreScreen::new(line.clone()));
            }
            (AttemptAction::Explore, _, Some(attempt)) => {
                return Flow::open(ExploreScreen::new(attempt.line().clone()));
            }
            (AttemptAction::PlayOut, _, Some(attempt)) => {
                return GameScreen::playing_out(
                    attempt.line().clone(),
                    attempt.line().start().to_move(),
                );
            }
            (AttemptAction::Explore | AttemptAction::PlayOut, _, None) => {}
        }
        Flow::Stay
    }

    pub fn input(&mut self, input: &Input) {
        if self.prose.input(input) {
            return;
        }
        // A click on the punished board only puts it back, but typing goes straight on.
        if self.put_back() && matches!(input, Input::Click(_) | Input::Key(KeyCode::Char(' '))) {
            return;
        }
        let is_open = self.attempt.as_ref().is_some_and(|attempt| !attempt.is_finished());
        if !is_open {
            self.stage.skip();
        } else if let Some(square) = self.stage.input(input) {
            self.ask(Request::Play(square));
        }
    }

    /// Closes whatever Esc should close before it leaves. Returns whether there was anything.
    pub fn dismiss(&mut self) -> bool {
        let was_thinking = self.attempt.is_some() && self.job.take().is_some();
        (self.first_word, self.waiting) = (None, None);
        if std::mem::take(&mut self.is_provisional) {
            self.response = Response::remark("", "");
            self.show_attempt();
        }
        let is_comparing = matches!(self.showing, Showing::Contrast(_));
        was_thinking || self.stage.clear_typing() || is_comparing && self.put_back()
    }

    fn put_back(&mut self) -> bool {
        let was_away =
            !matches!(std::mem::replace(&mut self.showing, Showing::Attempt), Showing::Attempt);
        if was_away {
            self.show_attempt();
        }
        was_away
    }

    fn show_attempt(&mut self) {
        if let Some(attempt) = &self.attempt {
            self.stage.show(attempt.line());
            self.stage.lit = if attempt.is_finished() { self.response.lit } else { Squares::NONE };
        }
    }

    fn ask(&mut self, request: Request) {
        let Some(mut attempt) = self.attempt.clone().filter(|_| self.job.is_none()) else {
            self.waiting = Some(request);
            return;
        };
        self.put_back();
        let (sender, first_word) = mpsc::channel();
        self.first_word = Some(first_word);
        self.job = Some(Job::start(move |limits| {
            let mut solver = Solver::new(limits).on_all_cores();
            if let Request::Play(square) = request
                && let Some(verdict) = attempt.first_word(square, &mut solver)?
            {
                // Nobody listens once the job is dropped.
                drop(sender.send(verdict));
            }
            let response = attempt.respond(request, &mut solver)?;
            Ok((attempt, response))
        }));
    }

    /// Returns whether anything is still moving.
    pub fn tick(&mut self) -> bool {
        match Job::finish(&mut self.job) {
            Some(Ok((attempt, response))) => self.present(attempt, response),
            Some(Err(why)) => {
                self.response = Response::remark(
                    "This cannot be played.",
                    format!("{}.", phrase::capitalised(&why.to_string())),
                )
            }
            None => self.show_first_word(),
        }
        if let Some(request) = self.waiting.take_if(|_| self.job.is_none()) {
            self.ask(request);
        }
        self.stage.tick() | self.job.is_some()
    }

    fn show_first_word(&mut self) {
        if let Some(verdict) = self.first_word.as_ref().and_then(|verdict| verdict.try_recv().ok())
        {
            self.stage.animate(&verdict.plies);
            self.stage.lit = Squares::NONE;
            self.prose.rewind();
            (self.response, self.is_provisional) = (verdict, true);
        }
    }

    fn present(&mut self, attempt: Attempt, mut response: Response) {
        self.first_word = None;
        if self.has_note && self.attempt.as_ref().is_none_or(|before| !before.was_solved()) {
            response.yield_to_note();
        }
        if let Some(contrast) =
            response.contrast.clone().filter(|_| response.verdict == Verdict::Remark)
        {
            self.showing = Showing::Contrast(contrast);
        } else {
            if response.verdict == Verdict::Wrong {
                let mut line = attempt.line().clone();
                response.plies.iter().for_each(|ply| _ = line.push(ply.played));
                self.showing = Showing::Punishment(line);
            }
            match std::mem::take(&mut self.is_provisional) {
                true => self.stage.follow_with(&response.plies[1..]),
                false => self.stage.animate(&response.plies),
            }
            if self.attempt.is_some() {
                self.stage.lit = response.lit;
            }
            self.prose.rewind();
            self.response = response;
        }
        self.attempt = Some(attempt);
    }

    /// Draws the board, and beside it the coach's words between `before` and `after`.
    pub fn draw(
        &mut self,
        [before, after]: [Text; 2],
        area: Rect,
        buffer: &mut Buffer,
        look: Look,
    ) {
        if let Showing::Contrast(contrast) = &self.showing {
            let used = 2 + draw_contrast(
                contrast,
                Rect { y: area.y + 1, height: area.height - 1, ..area },
                buffer,
                look,
            );
            let rest = Rect { y: area.y + used, height: area.height.saturating_sub(used), ..area };
            return Prose::default().draw(
                Text::default().add(Tone::Plain, self.response.text.first()),
                rest,
                buffer,
                look,
            );
        }
        let prompt = match (
            &self.job,
            &self.showing,
            self.attempt.as_ref().is_none_or(Attempt::is_finished),
        ) {
            (Some(_), ..) if self.is_provisional => "Finding the reason...",
            (Some(_), ..) => "Proving it... (Esc stops)",
            (_, Showing::Punishment(_), _) => "Press Enter to try again",
            (.., true) => "",
            (.., false) => "Click, use the arrows, or type as in h5",
        };
        let panel = self.stage.draw(area, buffer, look, prompt);
        let text = self.text(before, after, look);
        let below = text.height(panel.width, look).saturating_add(1).min(panel.height);
        self.prose.draw(&text, panel, buffer, look);
        if let Some(contrast) = &self.response.contrast {
            draw_contrast(
                contrast,
                Rect { y: panel.y + below, height: panel.height - below, ..panel },
                buffer,
                look,
            );
        }
    }

    fn text(&self, before: Text, after: Text, look: Look) -> Text {
        let (mut text, open) =
            (Text::default(), self.attempt.as_ref().filter(|attempt| !attempt.is_finished()));
        if open.is_some() {
            text.append(before);
            text.add(Tone::Strong, open.map(Attempt::task)).add_response(&self.response, look);
        } else {
            text.add_headline(&self.response, look).append(before);
            text.add(Tone::Plain, &self.response.text);
        }
        let others =
            self.attempt.as_ref().filter(|_| open.is_none()).and_then(Attempt::other_defences);
        text.add(Tone::Quiet, others.map(|others| format!("Press o to meet {others}.")));
        text.append(after);
        text
    }
}
