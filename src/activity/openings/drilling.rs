//! A round of the repertoire's lines, played from memory. A new move is shown the first time.

use std::collections::{HashSet, VecDeque};

use super::recital::{self, Judged, Recital};
use crate::{
    activity::{
        Analysing,
        explained::Explained,
        prelude::*,
        response::{Reaction, Response},
    },
    board::{Discs, Game, Played, Side, Square, Squares},
    game::Critique,
    message::{AnalysisMessage, DrillTally, OpeningMessage},
    opening::names::step_of,
    practice::{Change, Line, Now, Repertoire, Try},
    solver::Stopped,
};

/// The share of a review's budget that goes on judging a move outside the book.
const FOR_A_MOVE: f64 = 0.04;

/// The notes on the last move of each side are shown.
const NOTED_TURNS: usize = 2;

/// How the line in hand is going.
#[derive(Clone, Copy, Default)]
struct LineSoFar {
    /// A move was new, and was shown before it was asked for.
    is_guided: bool,
    has_lapsed: bool,
    /// Whether the move that is wanted now is lit.
    is_revealed: bool,
}

pub(super) struct Drilling {
    /// What the round keeps to.
    side: Option<Side>,
    stem: Option<Game>,
    repertoire: Repertoire,
    queue: VecDeque<Line>,
    /// Nothing, once the round is over.
    recital: Option<Recital>,
    so_far: LineSoFar,
    /// The moves that the player has met.
    met: HashSet<[Discs; 2]>,
    tally: DrillTally,
    scene: usize,
    now: Now,
    judging: Work<Result<Option<Judged>, Stopped>>,
    response: Response,
    /// A mistake and its answer, while they are on the board.
    punishment: Option<Game>,
}

impl Drilling {
    pub fn new(side: Option<Side>, stem: Option<Game>, world: &mut World) -> Drilling {
        let now = world.now();
        let repertoire = world.progress().repertoire();
        let recited = Vec::from_iter(world.progress().recited_lines());
        let mut drilling = Drilling {
            queue: repertoire.only(side, stem.as_ref()).round(now).into(),
            met: recited.iter().flat_map(Line::own_moves).map(step_of).collect(),
            side,
            stem,
            repertoire,
            recital: None,
            so_far: LineSoFar::default(),
            tally: DrillTally::default(),
            scene: 0,
            now,
            judging: Work::none(),
            response: Response::default(),
            punishment: None,
        };
        drilling.begin_line(world);
        drilling
    }

    fn own_lines(&self) -> Repertoire {
        self.repertoire.only(self.side, self.stem.as_ref())
    }

    /// With nothing due, it is some lines at random.
    pub fn at_once(side: Option<Side>, stem: Option<Game>, world: &mut World) -> Drilling {
        let mut drilling = Drilling::new(side, stem, world);
        if drilling.recital.is_none() {
            drilling.queue = drilling.own_lines().any_round(&mut world.random).into();
            drilling.begin_line(world);
        }
        drilling
    }

    fn begin_line(&mut self, world: &mut World) {
        self.recital = self.queue.pop_front().map(|line| Recital::new(line, &mut world.random));
        self.so_far = LineSoFar::default();
        self.scene += 1;
        self.begin_turn(world);
        if self.recital.is_none() {
            self.repertoire = world.progress().repertoire();
        }
    }

    /// Says what the opponent did, and then shows a new move or ends the line.
    fn begin_turn(&mut self, world: &mut World) {
        self.response = Response::default();
        self.so_far.is_revealed = false;
        let Some(recital) = &self.recital else { return };
        let Recital { board, fresh, line, .. } = recital;
        let is_opening = board.moves().len() == *fresh;
        for ply in board.plies().skip(board.moves().len() - fresh) {
            if is_opening || ply.side() != line.side {
                self.response.add(BoardMessage::Plays(ply.side(), ply.played));
            }
        }
        let Some(expected) = recital.expected() else { return self.end_line(world) };
        let is_new = self.met.insert(step_of(expected));
        if is_new {
            self.so_far = LineSoFar { is_guided: true, is_revealed: true, ..self.so_far };
            self.response.add(OpeningMessage::NewMove(expected.square));
        }
    }

    /// A line that was shown or forgotten comes back later in the round.
    fn end_line(&mut self, world: &mut World) {
        let is_clean = !self.so_far.is_guided && !self.so_far.has_lapsed;
        if is_clean {
            self.save(true, world);
            self.tally.recalled += 1;
        }
        let Some(Recital { line, .. }) = &self.recital else { return };
        let days = line.due_at().filter(|_| is_clean).map(|time| self.now.days_until(time));
        let reaction = if is_clean { Reaction::Solved } else { Reaction::Remark };
        self.response = Response::new(reaction, OpeningMessage::LineIsDone { days });
        if !is_clean {
            self.queue.push_back(line.clone());
        }
    }

    fn save(&mut self, is_clean: bool, world: &mut World) {
        self.now = world.now();
        let Some(Recital { line, .. }) = &mut self.recital else { return };
        let recall = Try { time: self.now.seconds, is_clean };
        world.record([Change::recall(line, recall)]);
        line.tries.push(recall);
    }

    /// The move is forgotten, unless it was on show.
    fn lapse(&mut self, world: &mut World) {
        if !self.so_far.has_lapsed && !self.so_far.is_guided {
            self.save(false, world);
        }
        self.so_far = LineSoFar { has_lapsed: true, is_revealed: true, ..self.so_far };
    }

    fn play(&mut self, square: Square, world: &mut World) {
        let Some(recital) = &mut self.recital else { return };
        let Some(expected) = recital.expected() else { return };
        let position = expected.before;
        if recital.accepts(square) {
            return self.begin_turn(world);
        }
        recital.fresh = 0;
        if let Err(illegal) = position.play(square) {
            self.response = Response::not_legal(position, illegal);
        } else if self.repertoire.moves_in(position).contains(square) {
            self.response = Response::new(Reaction::Remark, OpeningMessage::OtherLine(square));
        } else {
            let played = Played::of(position, square);
            let budget = world.review_budget.times(FOR_A_MOVE);
            self.judging = Work::start(world, move |solver| {
                recital::judge(played, expected.square, solver, budget)
            });
            self.lapse(world);
        }
    }

    fn reveal(&mut self, world: &mut World) {
        let Some(expected) = self.recital.as_ref().and_then(Recital::expected) else { return };
        if !self.so_far.is_revealed {
            self.tally.shown += 1;
        }
        self.response = Response::new(Reaction::Remark, OpeningMessage::TheMoveIs(expected.square));
        self.lapse(world);
    }

    fn take_in(&mut self, Judged { assessment, critique }: Judged) {
        let Some(recital) = &self.recital else { return };
        let Some(Critique { account, .. }) = critique else {
            self.tally.other_moves += 1;
            self.response =
                Response::new(Reaction::Remark, OpeningMessage::GoodButNotYours(assessment.into()));
            return;
        };
        self.tally.mistakes += 1;
        let turns = account.explanation.line.moves().iter().take(2).copied();
        self.punishment = Some(recital.board.clone().followed_by(turns));
        self.response = Response::new(Reaction::Wrong, OpeningMessage::Mistake(assessment.into()));
        self.response.explain(account);
    }

    fn explained(&self) -> Explained {
        Explained::of(self.response.account.as_ref())
    }

    fn line_page(&self, recital: &Recital) -> View {
        let Line { side, stem, .. } = recital.line.clone();
        // A line that another opening brought may also go through the one that was asked for.
        let stem = self.stem.clone().unwrap_or(stem);
        let title = OpeningMessage::DrillTitle { side, stem, left: self.queue.len() };
        let mut view = View::new(title, Prompt::Recall);
        let expected = recital.expected();
        let lit = expected
            .filter(|_| self.so_far.is_revealed)
            .map_or(Squares::NONE, |own| own.square.into());
        view.show(Board {
            lit,
            fresh: recital.fresh,
            allows_overlays: false,
            ..Board::of(recital.board.clone())
        });
        view.state_all(Tone::Strong, expected.map(|_| OpeningMessage::Recall(side)));
        self.response.tell(&mut view);
        if let Some(line) = &self.punishment {
            let fresh = line.moves().len() - recital.board.moves().len();
            view.show(Board::aside(line.clone(), fresh, self.response.lit));
            view.prompt = Prompt::TryAgain;
            view.offer(Action::TryAgain, Prominence::Main);
        }
        // A note could give the move away.
        if expected.is_none() || self.so_far.is_revealed {
            let passed =
                recital.board.plies().skip(recital.board.moves().len().saturating_sub(NOTED_TURNS));
            let notes = passed.flat_map(|ply| self.repertoire.notes_on(ply.after));
            view.state_all(Tone::Accent, notes.map(AnalysisMessage::Note));
        }
        self.explained().offer(&mut view);
        if expected.is_some() {
            view.wanted = Wanted::Square;
            view.offer(Action::ShowMove, Prominence::Main);
        } else {
            view.prompt = Prompt::GoOn;
            view.tell(Tone::Quiet, BoardMessage::Transcript(recital.board.moves().to_vec()));
            view.offer_all(&[Action::GoOn, Action::Analyse], Prominence::Main);
        }
        if self.judging.is_running() {
            view.prompt = Prompt::Thinking;
        }
        view
    }

    fn closing_page(&self) -> View {
        let mut view = View::new(OpeningMessage::DrillIsOver, Prompt::WhatNext);
        let lines = self.own_lines();
        if self.tally.recalled > 0 {
            view.tell(Tone::Strong, OpeningMessage::Tally(self.tally));
        }
        let unlearnt = lines.unlearnt();
        let due = lines.due(self.now);
        view.tell(
            Tone::Plain,
            OpeningMessage::RepertoireState { lines: lines.lines.len(), due, unlearnt },
        );
        let has_work = due + unlearnt > 0;
        if !has_work && let Some(time) = lines.lines.iter().filter_map(Line::due_at).min() {
            view.tell(Tone::Plain, OpeningMessage::NextDue { days: self.now.days_until(time) });
        }
        if !lines.lines.is_empty() {
            view.tell(Tone::Accent, OpeningMessage::AnotherRound { has_work });
            view.offer(Action::AnotherRound, Prominence::Main);
        }
        view
    }
}

impl Activity for Drilling {
    fn address(&self) -> Option<Address> {
        Some(Spot::Repertoire.address())
    }

    fn view(&self) -> View {
        let mut view = match &self.recital {
            Some(recital) => self.line_page(recital),
            None => self.closing_page(),
        };
        view.offer(Action::Leave, Prominence::Dormant);
        View { scene: self.scene, ..view }
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        if let Some(flow) = self.explained().obey(&command) {
            return flow;
        }
        let was_punished = self.punishment.take().is_some();
        let finished = self.recital.as_ref().filter(|recital| recital.expected().is_none());
        match (command, finished) {
            (Command::Do(Action::Leave), _) if !was_punished => return Flow::Close,
            _ if self.judging.is_running() => {}
            (Command::Play(square), _) => self.play(square, world),
            (Command::Do(Action::ShowMove), _) => self.reveal(world),
            (Command::Do(Action::GoOn), Some(_)) => self.begin_line(world),
            (Command::Do(Action::Analyse), Some(recital)) => {
                return Flow::open(Analysing::new(recital.board.clone()));
            }
            (Command::Do(Action::AnotherRound), _) => {
                return Flow::replace(Drilling::at_once(self.side, self.stem.clone(), world));
            }
            _ => {}
        }
        Flow::Stay
    }

    fn advance(&mut self, _: &mut World) -> Flow {
        if let Some(Ok(Some(judged))) = self.judging.finish() {
            self.take_in(judged);
        }
        Flow::Stay
    }
}
