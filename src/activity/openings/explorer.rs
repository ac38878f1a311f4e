//! The book's moves in any position, with their names and the games of the player's archive.

use super::choosing;
use crate::{
    activity::{Analysing, SquareScore, free_play, prelude::*},
    board::Game,
    message::{GameMessage, OpeningMessage},
    opening::{Archive, Sheet},
    practice::{Now, Repertoire},
};

#[derive(Clone)]
pub(crate) struct Explorer {
    shown: Game,
    /// With the moves that going forward would play again.
    path: Game,
    archive: Option<Arc<Archive>>,
    sheet: Arc<Sheet>,
    repertoire: Repertoire,
    now: Now,
    /// Whether a drill may have changed the repertoire since it was read.
    is_stale: bool,
    notice: Option<(Tone, Message)>,
}

impl Explorer {
    pub fn new(line: Game, archive: Option<Arc<Archive>>, world: &World) -> Explorer {
        let shown = line.past_a_pass();
        Explorer {
            sheet: Sheet::at_the_end_of(&shown, archive.as_deref()).into(),
            path: shown.clone(),
            shown,
            archive,
            repertoire: world.progress().repertoire(),
            now: world.now(),
            is_stale: false,
            notice: None,
        }
    }

    pub(super) fn saying(self, notice: (Tone, Message)) -> Explorer {
        Explorer { notice: Some(notice), ..self }
    }

    /// A copy to come back to, which reads the repertoire again.
    fn for_later(&self) -> Explorer {
        Explorer { is_stale: true, ..self.clone() }
    }

    fn go_to(&mut self, line: Result<Game, Message>) {
        match line {
            Ok(line) => {
                if !self.path.begins_with(&line) {
                    self.path = line.clone();
                }
                self.sheet = Sheet::at_the_end_of(&line, self.archive.as_deref()).into();
                self.shown = line;
            }
            Err(why) => self.notice = Some((Tone::Bad, why)),
        }
    }

    /// Outside the book, the most played move stands in for the best.
    fn with_best_move(&self) -> Result<Game, Message> {
        let best = self.sheet.moves.first().filter(|best| best.is_known());
        let best = best.ok_or(OpeningMessage::NoBookMove)?;
        free_play::with_move(self.shown.clone(), best.square)
    }

    fn with_next_move(&self) -> Result<Game, Message> {
        let next = self.path.prefix(self.shown.moves().len() + 1);
        if next == self.shown { self.with_best_move() } else { Ok(next.past_a_pass()) }
    }

    fn scores(&self) -> Vec<SquareScore> {
        let best = self.sheet.moves.first().and_then(|best| best.discs());
        let scores = self.sheet.moves.iter().filter_map(|each| {
            let is_best = self.sheet.is_in_book && each.discs() == best;
            Some(SquareScore {
                square: each.square,
                discs: each.discs()?,
                is_exact: false,
                is_best,
            })
        });
        scores.collect()
    }

    fn act(&mut self, action: Action, world: &mut World) -> Flow {
        let list = match action {
            Action::NamedOpenings => Ok(choosing::named_openings(self.archive.clone())),
            Action::AddToRepertoire => {
                choosing::add_opening(&self.shown, self.archive.clone(), world)
            }
            Action::ShowRepertoire => choosing::repertoire(self.archive.clone(), world),
            Action::DrillRepertoire => {
                self.is_stale = true;
                return Flow::Open(choosing::drill_repertoire(None, self.archive.clone(), world));
            }
            Action::Analyse => return Flow::open(Analysing::new(self.shown.clone())),
            Action::Leave => return Flow::Close,
            _ => return Flow::Stay,
        };
        match list {
            Ok(list) => return Flow::Replace(Box::new(list.in_place_of(self.for_later()))),
            Err(why) => self.notice = Some((Tone::Bad, why.into())),
        }
        Flow::Stay
    }
}

impl Activity for Explorer {
    fn view(&self) -> View {
        let position = self.shown.position();
        let mut view = View::new(OpeningMessage::Title(self.sheet.name), Prompt::ExploreOpenings);
        view.show(Board { scores: self.scores(), ..Board::of(self.shown.clone()) });
        view.tell_all(Tone::Accent, free_play::last_pass(&self.shown));
        if position.is_over() {
            view.tell(Tone::Strong, BoardMessage::Result(position));
        } else {
            view.tell(Tone::Plain, OpeningMessage::Moves(self.sheet.clone()));
            view.state(Tone::Quiet, OpeningMessage::AboutValues(self.sheet.clone()));
        }
        if let Some((here, archive)) = self.sheet.results.zip(self.archive.as_ref()) {
            view.tell(
                Tone::Background,
                OpeningMessage::Games { here: here.games, in_all: archive.len() },
            );
        }
        let own_moves = self.repertoire.moves_in(position);
        view.tell_all(
            Tone::Accent,
            (!own_moves.is_empty()).then_some(OpeningMessage::OwnMoves(own_moves)),
        );
        view.state(
            Tone::Background,
            OpeningMessage::RepertoireState {
                lines: self.repertoire.lines.len(),
                due: self.repertoire.due(self.now),
                unlearnt: self.repertoire.unlearnt(),
            },
        );
        if let Some((tone, notice)) = self.notice.clone() {
            view.interrupt(tone, notice);
        }
        view.wanted = Wanted::Moves;
        view.offer_all(
            &[
                Action::NamedOpenings,
                Action::AddToRepertoire,
                Action::DrillRepertoire,
                Action::ShowRepertoire,
                Action::Analyse,
                Action::BestMove,
            ],
            Prominence::Main,
        );
        view.offer_all(
            &[
                Action::NextMove,
                Action::PreviousMove,
                Action::FirstMove,
                Action::Undo,
                Action::Redo,
            ],
            Prominence::Minor,
        );
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        self.notice = None;
        let line = match command {
            Command::Play(square) => free_play::with_move(self.shown.clone(), square),
            Command::Load(text) => free_play::with_text(self.shown.clone(), &text),
            Command::Do(Action::BestMove) => self.with_best_move(),
            Command::Do(Action::NextMove | Action::Redo) => self.with_next_move(),
            Command::Do(Action::PreviousMove | Action::Undo) => {
                self.shown.before_last_move().ok_or(GameMessage::NothingToUndo.into())
            }
            Command::Do(Action::FirstMove) => Ok(self.shown.prefix(0).past_a_pass()),
            Command::Do(action) => return self.act(action, world),
            _ => return Flow::Stay,
        };
        self.go_to(line);
        Flow::Stay
    }

    fn advance(&mut self, world: &mut World) -> Flow {
        if std::mem::take(&mut self.is_stale) {
            self.repertoire = world.progress().repertoire();
            self.now = world.now();
        }
        Flow::Stay
    }
}
